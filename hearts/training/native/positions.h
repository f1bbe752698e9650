// Single decisions taken out of their hands: finding them, and playing out each of their cards.
#pragma once
#include "selfplay.h"

// Mirrored by hearts.training.positions.POSITION and ENDING.
typedef struct {
    Setup setup;
    Cards candidates;
    uint8_t moves[MOST_PICKS + 52], length, seat, favourite, is_pass;
} Position;

// For the side that decided, and named as in hearts.coach.values.Option.
typedef struct { float severity, points, queen, moon, rival_moon, win, loses_trick; } Ending;

enum { HOLDERS = SEATS + 1 };  // a kitty comes after the last seat

static void set_up(Table *t, const Position *position) {
    start_hand(t, &position->setup);
    for (int i = 0; i < position->length; i++) apply_card(t, position->moves[i]);
}

// Shuffles the cards that the seat to play cannot see, by Metropolis's rule, so that a deal is as
// likely as the product of its cards' `chances`. Three cards go round at a time, since voids can
// forbid every swap of two.
static void redeal(Position *position, const float chances[52][HOLDERS], Random *random) {
    Table t;
    set_up(&t, position);
    int cards[52], were[52], holders[52], becomes[52], length = 0, seats = t.setup.seats;
    for (int holder = 0; holder <= seats; holder++) {
        Cards hidden = holder == seats ? t.kitty ^ seen_kitty(&t) : holder == t.turn ? 0 : t.hands[holder];
        for (hidden &= ~t.passed[t.turn]; hidden; hidden &= hidden - 1) {
            cards[length] = were[length] = lowest(hidden);
            holders[length++] = holder;
        }
    }
    for (int tries = 24 * length; tries; tries--) {
        uint64_t bits = next_random(random);
        int a = (bits & 0xffff) * length >> 16, b = (bits >> 16 & 0xffff) * length >> 16;
        int c = bits >> 63 ? b : (int)((bits >> 32 & 0xffff) * length >> 16);
        if (a == b || a == c) continue;
        int to_a = cards[b], to_c = cards[a], to_b = c == b ? to_c : cards[c];
        float now = chances[cards[a]][holders[a]] * chances[cards[b]][holders[b]];
        float then = chances[to_a][holders[a]] * chances[to_b][holders[b]];
        if (c != b) now *= chances[cards[c]][holders[c]], then *= chances[to_c][holders[c]];
        if (random_fraction(random) * now < then) cards[a] = to_a, cards[b] = to_b, cards[c] = to_c;
    }
    for (int card = 0; card < 52; card++) becomes[card] = card;
    for (int i = 0; i < length; i++) becomes[were[i]] = cards[i];
    for (int i = 0; i < position->length; i++) position->moves[i] = becomes[position->moves[i]];
    for (int seat = 0; seat < seats; seat++) {
        position->setup.deal[seat] = 0;
        for (Cards rest = t.setup.deal[seat]; rest; rest &= rest - 1) position->setup.deal[seat] |= BIT(becomes[lowest(rest)]);
    }
}

// Plays forced cards, noting them. Returns the candidates of the next real decision, if any.
static Cards walk_to_decision(Table *t, Position *position) {
    while (!is_over(t)) {
        Cards candidates = candidate_cards(t);
        if (candidates & (candidates - 1)) return candidates;
        apply_card(t, position->moves[position->length++] = lowest(candidates));
    }
    return 0;
}

// Plays a shard of training hands in which some seats slip, and writes down every decision.
// `odd_percent` of them are made odd, so that rare positions come up.
static int wander(Workspace *w, const Games *games, const Network *network, Random *random, int odd_percent, Position *found) {
    Position now[SHARD];
    int slips[SHARD][SEATS], total = 0;
    for (int i = 0; i < SHARD; i++) {
        now[i] = (Position){.setup = training_setup(random, games)};
        if (odd_percent && chance(random, odd_percent)) make_odd(random, &now[i].setup);
        start_hand(&w->episodes[i].table, &now[i].setup);
        choose_slips(random, slips[i]);
    }
    Choices *c = &w->frozen;
    do {
        c->rows = c->evaluated = 0;
        for (int i = 0; i < SHARD; i++)
            if ((now[i].candidates = walk_to_decision(&w->episodes[i].table, &now[i])))
                add_choice(c, &w->episodes[i].table, now[i].candidates);
        policy_forward(network, c);
        for (int i = 0, row = 0; i < SHARD; i++) {
            if (!now[i].candidates) continue;
            Table *t = &w->episodes[i].table;
            int chosen = best_choice(c, row);
            now[i].seat = t->turn, now[i].is_pass = is_passing(t);
            now[i].favourite = c->cards[chosen];
            found[total++] = now[i];
            if (chance(random, slips[i][t->turn])) chosen = slip(c, row, random);
            apply_card(t, now[i].moves[now[i].length++] = c->cards[chosen]);
            row++;
        }
    } while (c->rows);
    return total;
}

// Has the network play on from each position, until its `seat` must act or the hand is over.
static void play_until_turn(Workspace *w, const Network *network, int length, Position *positions) {
    Choices *c = &w->frozen;
    for (int i = 0; i < length; i++) set_up(&w->episodes[i].table, &positions[i]);
    do {
        int rows[SHARD];
        c->rows = c->evaluated = 0;
        for (int i = 0; i < length; i++) {
            Table *t = &w->episodes[i].table;
            rows[i] = is_over(t) || t->turn == positions[i].seat ? -1 : add_choice(c, t, candidate_cards(t));
        }
        policy_forward(network, c);
        for (int i = 0; i < length; i++)
            if (rows[i] >= 0)
                apply_card(&w->episodes[i].table, positions[i].moves[positions[i].length++] = c->cards[best_choice(c, rows[i])]);
    } while (c->rows);
}

static Ending ending_of(const Table *t, int seat, int card) {
    static const float WORTH_OF_A_WIN = 50, WORTH_OF_A_LATE_POINT = 0.2f;  // as the coach counts them
    const Setup *s = &t->setup;
    Outcome outcome = score_hand(t);
    Cards taken = side_taken(t, seat, t->kitty);
    float chances[SEATS], points = outcome.scores[seat] + (float)points_in(s, s->deck) / s->sides;
    for (int other = 0; other < s->seats; other++) points -= (float)outcome.scores[other] / s->seats;
    win_chances(s, outcome.totals, 1, outcome.game_over, chances);
    float severity = points * STANDARD_POINTS / s->pack_size;
    int shot = outcome.shooter >= 0 && same_side(s, seat, outcome.shooter);
    return (Ending){
        .severity = may_end_the_game(s) ? WORTH_OF_A_LATE_POINT * severity - WORTH_OF_A_WIN * chances[seat] : severity,
        .points = points,
        .queen = has(taken, costliest(s, s->deck)),
        .moon = shot,
        .rival_moon = outcome.shooter >= 0 && !shot,
        .win = chances[seat],
        .loses_trick = !has(t->trails[seat].taken, card),
    };
}

// Plays each position's card, and has the network finish the hand. A table that ends takes the
// next position at once, which keeps the batch full.
static void play_out(Workspace *w, const Network *network, int length, const Position *positions,
                     const uint8_t *cards, Ending *endings) {
    int jobs[SHARD], next = 0;
    Choices *c = &w->frozen;
    for (int i = 0; i < SHARD; i++) jobs[i] = -1;
    do {
        c->rows = c->evaluated = 0;
        for (int i = 0; i < SHARD; i++) {
            Table *t = &w->episodes[i].table;
            Cards candidates = 0;
            while (jobs[i] < 0 ? next < length : !(candidates = next_decision(t))) {
                if (jobs[i] < 0) {
                    set_up(t, &positions[jobs[i] = next++]);
                    apply_card(t, cards[jobs[i]]);
                    continue;
                }
                endings[jobs[i]] = ending_of(t, positions[jobs[i]].seat, cards[jobs[i]]);
                jobs[i] = -1;
            }
            if (candidates) add_choice(c, t, candidates);
        }
        policy_forward(network, c);
        for (int i = 0, row = 0; i < SHARD; i++)
            if (jobs[i] >= 0) apply_card(&w->episodes[i].table, c->cards[best_choice(c, row++)]);
    } while (c->rows);
}
