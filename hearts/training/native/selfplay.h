// Plays a shard of hands in step, and turns them into an actor-critic gradient. Nothing is learned
// off-policy, so the activations from playing serve the backward pass too.
#pragma once
#include "curriculum.h"
#include "networks.h"

enum { SHARD = 32, MOST_DECISIONS = MOST_PICKS + 49, MOST_ROWS = SHARD * MOST_DECISIONS };

typedef struct {
    int seat, chosen;  // among its own candidates
    float advantage, weight, returns[SEATS], guesses[GUESSES];  // returns are by slot
    float chances[LARGEST_HAND];  // in a rehearsal: the teacher's, and then the learner's less those
} Decision;

typedef struct {
    Table table;
    int frozen_seats, picks, decisions, rows[MOST_DECISIONS];
    int opening, slips[SEATS];  // the pass and this many plays are made with slips, and not learnt from
    Table before_pick[MOST_PICKS];
} Episode;

typedef struct {
    Choices learner, frozen;
    Tower critic;
    Slopes slopes;
    Episode *episodes;
    Decision *decisions;
} Workspace;

static Workspace take_workspace(Arena *arena) {
    Workspace w;
    w.learner = take_choices(arena, MOST_ROWS);
    w.frozen = take_choices(arena, SHARD);
    w.critic = take_tower(arena, CRITIC, MOST_ROWS);
    w.slopes = take_slopes(arena);
    w.episodes = take(arena, SHARD * sizeof(Episode));
    w.decisions = take(arena, MOST_ROWS * sizeof(Decision));
    return w;
}

static int best_choice(const Choices *c, int row) {
    int best = c->first_card[row];
    for (int i = best + 1; i < c->first_card[row + 1]; i++)
        if (c->scores[i * HEAD] > c->scores[best * HEAD]) best = i;
    return best;
}

// Returns the logarithm of the softmax's denominator.
static float softmax(const Choices *c, int row, float chances[LARGEST_HAND]) {
    int first = c->first_card[row], length = c->first_card[row + 1] - first;
    float top = c->scores[best_choice(c, row) * HEAD], sum = 0;
    for (int i = 0; i < length; i++)
        sum += chances[i] = expf(fmaxf(c->scores[(first + i) * HEAD] - top, -30));
    for (int i = 0; i < length; i++) chances[i] /= sum;
    return top + logf(sum);
}

static int sample_choice(const Choices *c, int row, Random *random) {
    float chances[LARGEST_HAND], left = random_fraction(random);
    int first = c->first_card[row], i = first;
    softmax(c, row, chances);
    while (i + 1 < c->first_card[row + 1] && (left -= chances[i - first]) >= 0) i++;
    return i;
}

// A person's slip: any card at all, or more often one that the network half likes.
static int slip(const Choices *c, int row, Random *random) {
    float noise = chance(random, 30) ? 1e4f : 3 + 9 * random_fraction(random), top = -INFINITY;
    int best = 0;
    for (int i = c->first_card[row]; i < c->first_card[row + 1]; i++) {
        float liking = c->scores[i * HEAD] - noise * logf(-logf(random_fraction(random) + 0x1p-26f) + 1e-9f);
        if (liking > top) top = liking, best = i;
    }
    return best;
}

// How often each seat slips, in a hundred decisions.
static void choose_slips(Random *random, int slips[SEATS]) {
    for (int seat = 0; seat < SEATS; seat++) slips[seat] = chance(random, 35) ? random_below(random, 70) : 0;
}

static void show_critic(Workspace *w, int row, const Table *t, const Cards *hands, int frozen_seats) {
    Feature features[4 * OPEN_SUIT_FEATURES];
    Half *joined = at(w->critic.joined, row, SUIT_CODES).data;
    for (int suit = 0; suit < 4; suit++) open_suit_features(t, hands, suit, features + suit * OPEN_SUIT_FEATURES);
    store_features(features, 4 * OPEN_SUIT_FEATURES, at(w->critic.suits, row, 0).data);
    memcpy(joined, at(w->learner.tower.joined, row, SUIT_CODES).data, TABLE_FEATURES * sizeof(Half));
    secret_features(t, hands, frozen_seats, features);
    store_features(features, SECRET_FEATURES, joined + TABLE_FEATURES);
    hidden_facts(t, hands, w->decisions[row].guesses + GUESSED_RETURNS);
}

// The other seats' passes do not depend on this one's, so the critic may see them all in advance.
// That takes their noise out of the pick's advantage.
static void show_critic_the_pass(Workspace *w, const Episode *e) {
    for (int i = 0; i < e->picks; i++) {
        const Table *t = &e->before_pick[i];
        Cards hands[SEATS] = {0};
        for (int seat = 0; seat < t->setup.seats; seat++) {
            Cards passed = seat == t->turn ? t->passed[seat] : e->table.passed[seat];
            hands[seat] |= t->setup.deal[seat] & ~passed;
            hands[seat_after(&t->setup, seat, t->setup.pass_offset)] |= passed;
        }
        show_critic(w, e->rows[i], t, hands, e->frozen_seats);
    }
}

static void record_decision(Workspace *w, Episode *e, int row, int chosen) {
    w->decisions[row].seat = e->table.turn;
    w->decisions[row].chosen = chosen - w->learner.first_card[row];
    e->rows[e->decisions++] = row;
    if (is_passing(&e->table)) e->before_pick[e->picks++] = e->table;
    else show_critic(w, row, &e->table, e->table.hands, e->frozen_seats);
}

// Plays forced cards. Returns the candidates of the next real decision, or none at the hand's end.
static Cards next_decision(Table *t) {
    while (!is_over(t)) {
        Cards candidates = candidate_cards(t);
        if (candidates & (candidates - 1)) return candidates;
        apply_card(t, lowest(candidates));
    }
    return 0;
}

static void start_episode(Episode *e, const Setup *setup, int frozen_seats) {
    start_hand(&e->table, setup);
    e->frozen_seats = frozen_seats;
    e->picks = e->decisions = e->opening = 0;
}

static void start_training_episodes(Workspace *w, const Games *games, int frozen_plays, Random *random) {
    for (Episode *e = w->episodes; e < w->episodes + SHARD; e++) {
        Setup setup = training_setup(random, games);
        // People lead Master into positions that its own play never reaches, so some hands start there.
        int strays = chance(random, 25);
        if (strays && chance(random, 30)) make_odd(random, &setup);
        start_episode(e, &setup, frozen_plays ? half_of_the_sides(random, &setup) : 0);
        if (strays) e->opening = 1 + random_below(random, setup.seats * setup.hand_size / 2);
        choose_slips(random, e->slips);
    }
}

// With `random` the learner explores and is recorded; otherwise it plays its best card, as the
// frozen network always does.
static void play_episodes(Workspace *w, const Network *learner, const Network *frozen, Random *random) {
    w->learner.rows = w->learner.evaluated = 0;
    for (int waiting = SHARD; waiting;) {
        Choices *sides[SHARD];
        int rows[SHARD];
        w->frozen.rows = w->frozen.evaluated = waiting = 0;
        for (int i = 0; i < SHARD; i++) {
            Episode *e = &w->episodes[i];
            Cards candidates = next_decision(&e->table);
            sides[i] = !candidates ? NULL : e->opening || e->frozen_seats >> e->table.turn & 1 ? &w->frozen : &w->learner;
            if (candidates) rows[i] = add_choice(sides[i], &e->table, candidates), waiting++;
        }
        policy_forward(learner, &w->learner);
        policy_forward(frozen, &w->frozen);
        for (int i = 0; i < SHARD; i++) {
            if (!sides[i]) continue;
            int explores = random && sides[i] == &w->learner;
            int chosen = explores ? sample_choice(sides[i], rows[i], random) : best_choice(sides[i], rows[i]);
            Episode *e = &w->episodes[i];
            if (explores) record_decision(w, e, rows[i], chosen);
            if (e->opening && chance(random, e->slips[e->table.turn])) chosen = slip(sides[i], rows[i], random);
            if (e->opening && !is_passing(&e->table)) e->opening--;
            apply_card(&e->table, sides[i]->cards[chosen]);
        }
    }
}

// Mirrored by hearts.training.simulator.LossSettings and TrainingSums.
typedef struct { float lambda, entropy_bonus, guess_weight, late_discount; } Lesson;
typedef struct { double decisions, entropy, moons; } Tally;

// Lambda-returns, backwards through the hand. Each seat's picks lead straight to the play.
static void assign_returns(Workspace *w, const Episode *e, const Outcome *outcome, const Lesson *lesson) {
    const Setup *s = &e->table.setup;
    float returns[SEATS] = {0}, at_first_play[SEATS] = {0}, lambda = lesson->lambda;
    hand_rewards(s, outcome, lesson->late_discount, returns);
    for (int i = e->decisions - 1; i >= 0; i--) {
        if (i == e->picks - 1) memcpy(at_first_play, returns, sizeof returns);
        if (i < e->picks && (i + 1) % s->pass_size == 0) memcpy(returns, at_first_play, sizeof returns);
        Decision *d = &w->decisions[e->rows[i]];
        const float *values = w->critic.head + e->rows[i] * HEAD;
        d->advantage = returns[d->seat] - values[0];
        memcpy(d->returns, values, sizeof d->returns);  // so that an empty slot has no error
        for (int step = 0; step < s->seats; step++) {
            float *target = &returns[seat_after(s, d->seat, step)];
            int slot = SLOTS[s->seats][step];
            d->returns[slot] = *target;
            *target = lambda * *target + (1 - lambda) * values[slot];
        }
        for (int j = 0; j < GUESSED_RETURNS; j++)
            d->guesses[j] = STEPS[s->seats][GUESSED_SLOTS[j]] < 0 ? 0 : d->returns[GUESSED_SLOTS[j]];
    }
}

static void teach_policy(Workspace *w, const Network *network, int row, int rows, const Lesson *lesson,
                         float *gradient) {
    const Choices *c = &w->learner;
    for (int r = 0; r < rows; r++) {
        const Decision *d = &w->decisions[row + r];
        int first = c->first_card[row + r], length = c->first_card[row + r + 1] - first;
        float chances[LARGEST_HAND], surprises[LARGEST_HAND], entropy = 0, scale = softmax(c, row + r, chances);
        for (int i = 0; i < length; i++) {
            surprises[i] = scale - c->scores[(first + i) * HEAD];
            entropy += chances[i] * surprises[i];
        }
        for (int i = 0; i < length; i++)
            *at(w->slopes.scores, first + i - c->first_card[row], 0).data =
                narrow(d->weight * (d->advantage * (chances[i] - (i == d->chosen)) -
                                    lesson->entropy_bonus * chances[i] * (surprises[i] - entropy)));
        const float *guesses = c->tower.head + (row + r) * (CONTEXT + GUESSES) + CONTEXT;
        for (int j = 0; j < GUESSES; j++)
            at(w->slopes.head, r, CONTEXT).data[j] = narrow(lesson->guess_weight * (guesses[j] - d->guesses[j]));
    }
    policy_backward(network, c, row, rows, &w->slopes, gradient);
}

// Most decisions have next to no slope, so those are sampled, and weighted to make up for it.
// Moves the chosen ones to the front, and returns how many there are.
static int keep_telling_decisions(Workspace *w, const Network *network, Random *random, Tally *tally) {
    static const float ALWAYS_KEPT = 0.25f, LEAST_SHARE = 0.06f;
    int rows = w->learner.rows, kept = 0;
    float squares = 0;
    for (int row = 0; row < rows; row++) squares += w->decisions[row].advantage * w->decisions[row].advantage;
    for (int row = 0; row < rows; row++) {
        Decision d = w->decisions[row];
        float chances[LARGEST_HAND];
        softmax(&w->learner, row, chances);
        tally->entropy -= logf(chances[d.chosen]);
        d.advantage /= sqrtf(squares / rows) + 1e-6f;
        d.weight = 1 / fminf(1, fmaxf(LEAST_SHARE, fabsf(d.advantage) * (1 - chances[d.chosen]) / ALWAYS_KEPT));
        if (random_fraction(random) * d.weight >= 1) continue;
        move_choice(network, &w->learner, row, kept);
        w->decisions[kept++] = d;
    }
    return kept;
}

// Neighbouring decisions have much the same returns, so the critic learns from one in this many.
enum { CRITIC_STRIDE = 3 };

static void teach_critic(Workspace *w, const Network *network, int row, int rows, float *gradient) {
    for (int r = 0; r < rows; r++) {
        int source = CRITIC_STRIDE * (row + r);
        move_tower_row(network->layers + CRITIC, &w->critic, source, row + r);
        Half *slopes = at(w->slopes.head, r, 0).data;
        memset(slopes, 0, HEAD * sizeof(Half));
        for (int j = 0; j < SEATS; j++)
            slopes[j] = narrow(w->critic.head[(row + r) * HEAD + j] - w->decisions[source].returns[j]);
    }
    trunk_backward(network->layers + CRITIC, &w->critic, row, rows, &w->slopes, gradient);
    encoder_backward(network->layers + CRITIC, &w->critic, row, rows, &w->slopes, gradient);
}

static void learn_from_episodes(Workspace *w, const Network *network, const Lesson *lesson,
                                Random *random, Tally *tally, float *gradient) {
    int rows = w->learner.rows;
    for (int i = 0; i < SHARD; i++) show_critic_the_pass(w, &w->episodes[i]);
    for (int row = 0; row < rows; row += 64)
        tower_forward(network->layers + CRITIC, &w->critic, row, min(64, rows - row));
    for (int i = 0; i < SHARD; i++) {
        Outcome outcome = score_hand(&w->episodes[i].table);
        assign_returns(w, &w->episodes[i], &outcome, lesson);
        tally->moons += outcome.shooter >= 0;
    }
    for (int row = 0, kept = rows / CRITIC_STRIDE; row < kept; row += CHUNK_ROWS)
        teach_critic(w, network, row, min(CHUNK_ROWS, kept - row), gradient);
    for (int row = 0, kept = keep_telling_decisions(w, network, random, tally); row < kept; row += CHUNK_ROWS)
        teach_policy(w, network, row, min(CHUNK_ROWS, kept - row), lesson, gradient);
    tally->decisions += rows;
}
