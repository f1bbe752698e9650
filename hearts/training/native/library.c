// The functions that hearts.training.simulator calls. Python owns all memory, and zeroes it.
#include "beliefs.h"
#include "rehearsal.h"

int shard_size(void) { return SHARD; }
int layer_count(void) { return LAYERS; }
int policy_layer_count(void) { return CRITIC; }
int layer_inputs(int layer) { return SHAPES[layer][0]; }
int layer_outputs(int layer) { return SHAPES[layer][1]; }
int table_bytes(void) { return sizeof(Table); }

int network_bytes(void) {
    Arena arena = {0};
    take_network(&arena);
    return sizeof(Network) + 64 + arena.next;
}

int workspace_bytes(void) {
    Arena arena = {0};
    take_workspace(&arena);
    return 64 + arena.next;
}

void load_network(Network *network, const float *parameters) {
    *network = take_network(&(Arena){(uintptr_t)(network + 1)});
    for (int i = 0; i < LAYERS; i++) load_layer(&network->layers[i], parameters);
}

// Plays a shard of training hands and adds the gradient of their loss to `gradient`. With
// `frozen_plays`, the frozen network takes half of the sides, chosen at random, at every table.
void learn_shard(void *memory, const Games *games, const Network *learner, const Network *frozen,
                 int frozen_plays, uint64_t seed, const Lesson *lesson, Tally *tally, float *gradient) {
    Workspace w = take_workspace(&(Arena){(uintptr_t)memory});
    Random random = {seed};
    start_training_episodes(&w, games, frozen_plays, &random);
    play_episodes(&w, learner, frozen, &random);
    learn_from_episodes(&w, learner, lesson, &random, tally, gradient);
}

// The teacher plays a shard of training hands. Adds the gradient of the learner's cross-entropy.
void rehearse_shard(void *memory, const Games *games, const Network *learner, const Network *teacher,
                    uint64_t seed, float weight, float *gradient) {
    Workspace w = take_workspace(&(Arena){(uintptr_t)memory});
    Random random = {seed};
    start_training_episodes(&w, games, 0, &random);
    play_episodes(&w, teacher, teacher, &random);
    learn_from_teacher(&w, learner, weight, &random, gradient);
}

// Plays a shard of first hands twice, half of the sides against the rest and then the other way
// round, and gives the first network's margin on each.
void duel_shard(void *memory, const Games *games, const Network *first, const Network *second,
                uint64_t seed, float *margins) {
    Workspace w = take_workspace(&(Arena){(uintptr_t)memory});
    memset(margins, 0, SHARD * sizeof(float));
    for (int swap = 0; swap < 2; swap++) {
        Random random = {seed};
        for (int i = 0; i < SHARD; i++) {
            Setup setup = dealt_setup(&random, games);
            start_episode(&w.episodes[i], &setup, half_of_the_sides(&random, &setup) ^ swap * ((1 << setup.seats) - 1));
        }
        play_episodes(&w, first, second, NULL);
        for (int i = 0; i < SHARD; i++) {
            const Episode *e = &w.episodes[i];
            Outcome outcome = score_hand(&e->table);
            int theirs = count(e->frozen_seats), ours = e->table.setup.seats - theirs;
            for (int seat = 0; seat < ours + theirs; seat++)
                margins[i] += outcome.scores[seat] * (e->frozen_seats >> seat & 1 ? 0.5f / theirs : -0.5f / ours);
        }
    }
}

int most_positions(void) { return MOST_ROWS; }

int wander_shard(void *memory, const Games *games, const Network *network, uint64_t seed, int odd_percent, Position *found) {
    Workspace w = take_workspace(&(Arena){(uintptr_t)memory});
    return wander(&w, games, network, &(Random){seed}, odd_percent, found);
}

void redeal_positions(int length, Position *positions, const float (*chances)[HOLDERS], uint64_t seed) {
    Random random = {seed};
    for (int i = 0; i < length; i++) redeal(&positions[i], chances, &random);
}

void play_out_positions(void *memory, const Network *network, int length, const Position *positions,
                        const uint8_t *cards, Ending *endings) {
    Workspace w = take_workspace(&(Arena){(uintptr_t)memory});
    play_out(&w, network, length, positions, cards, endings);
}

void play_positions_until_turn(void *memory, const Network *network, int length, Position *positions) {
    Workspace w = take_workspace(&(Arena){(uintptr_t)memory});
    for (int i = 0; i < length; i += SHARD) play_until_turn(&w, network, min(SHARD, length - i), positions + i);
}

// Writes HEAD outputs for each candidate of at most MOST_ROWS positions. For the coach's network,
// `opinions` has `width` features for each candidate, which take the place of its first ones.
void rate_positions(void *memory, const Network *network, int length, const Position *positions,
                    int width, const Feature *opinions, float *outputs) {
    Workspace w = take_workspace(&(Arena){(uintptr_t)memory});
    for (int i = 0; i < length; i++) {
        Table t;
        set_up(&t, &positions[i]);
        add_choice(&w.learner, &t, positions[i].candidates);
        for (int card = w.learner.first_card[i]; card < w.learner.first_card[i + 1]; card++)
            store_features(opinions + card * width, width, at(w.learner.card_inputs, card, SUIT_CODE).data);
        if (i % 64 == 63 || i == length - 1) policy_forward(network, &w.learner);
    }
    memcpy(outputs, w.learner.scores, w.learner.first_card[length] * HEAD * sizeof(float));
}

// Follows `rate_positions`: adds the gradient of a loss with these slopes at its outputs.
void teach_positions(void *memory, const Network *network, int length, const float *slopes, float *gradient) {
    Workspace w = take_workspace(&(Arena){(uintptr_t)memory});
    const int *first_card = w.learner.first_card;
    for (int row = 0; row < length; row += CHUNK_ROWS) {
        int rows = min(CHUNK_ROWS, length - row), cards = first_card[row + rows] - first_card[row];
        for (int i = 0; i < cards; i++)
            narrow_tile_row(slopes + (first_card[row] + i) * HEAD, at(w.slopes.scores, i, 0).data);
        for (int r = 0; r < rows; r++) memset(at(w.slopes.head, r, CONTEXT).data, 0, GUESSES * sizeof(Half));
        policy_backward(network, &w.learner, row, rows, &w.slopes, gradient);
        memset(w.slopes.scores.data, 0, cards * HEAD * sizeof(Half));  // self-play sets only one column
    }
}

void teach_beliefs(void *memory, const Network *network, int length, const Position *positions, float *gradient) {
    Workspace w = take_workspace(&(Arena){(uintptr_t)memory});
    for (int row = 0; row < length; row += BELIEF_ROWS)
        learn_holders(&w, network, min(BELIEF_ROWS, length - row), positions + row, gradient);
}

// One table at a time, so that each part can be compared with the engine and the robot.

void table_start(Table *t, const Setup *setup) { start_hand(t, setup); }
void table_apply(Table *t, int card) { apply_card(t, card); }
int table_turn(const Table *t) { return t->turn; }
Cards table_legal(const Table *t) { return legal_cards(t); }
Cards table_candidates(const Table *t) { return candidate_cards(t); }
void table_outcome(const Table *t, Outcome *outcome) { *outcome = score_hand(t); }

void table_rewards(const Table *t, float *rewards) {
    Outcome outcome = score_hand(t);
    hand_rewards(&t->setup, &outcome, 0, rewards);
}

// The four suits' features, the table's, then each candidate's. Returns how many were written.
int table_all_features(const Table *t, Feature *features) {
    Feature *out = features;
    Outlook outlook = look(t);
    for (int suit = 0; suit < 4; suit++, out += SUIT_FEATURES) suit_features(t, &outlook, suit, out);
    table_features(t, &outlook, out);
    out += TABLE_FEATURES;
    for (Cards rest = candidate_cards(t); rest; rest &= rest - 1, out += CARD_FEATURES)
        card_features(t, &outlook, lowest(rest), out);
    return out - features;
}

void table_unseen_features(const Table *t, int card, Feature *features) {
    Outlook outlook = look(t);
    unseen_features(t, &outlook, card, features);
}

// Writes the candidates' scores, and adds the gradient of the sum of weights[i] * scores[i].
void table_scores(const Table *t, void *memory, const Network *network, const float *weights,
                  float *scores, float *gradient) {
    Workspace w = take_workspace(&(Arena){(uintptr_t)memory});
    add_choice(&w.learner, t, candidate_cards(t));
    policy_forward(network, &w.learner);
    for (int i = 0; i < w.learner.first_card[1]; i++) {
        scores[i] = w.learner.scores[i * HEAD];
        *at(w.slopes.scores, i, 0).data = narrow(weights[i]);
    }
    memset(at(w.slopes.head, 0, CONTEXT).data, 0, GUESSES * sizeof(Half));
    policy_backward(network, &w.learner, 0, 1, &w.slopes, gradient);
}
