// The policy and the critic. Both are towers: one encoder shared by the four suits, two hidden
// layers and a linear head. The policy then scores each candidate card.
#pragma once
#include <stdlib.h>

#include "critic.h"
#include "matrix.h"

enum { SUIT_CODE = 64, SUIT_CODES = 4 * SUIT_CODE, CONTEXT = 96, SCORER = 64, TRUNK = 224, HEAD = TILE_COLUMNS };
enum { ENCODER, FIRST, SECOND, TOWER_HEAD, TOWER_LAYERS };
enum { POLICY = 0, CARD = TOWER_LAYERS, CARD_HIDDEN, CARD_SCORE, CRITIC, LAYERS = CRITIC + TOWER_LAYERS };

static const int SHAPES[LAYERS][2] = {
    {SUIT_FEATURES, SUIT_CODE},
    {SUIT_CODES + TABLE_FEATURES, TRUNK},
    {TRUNK, TRUNK},
    {TRUNK, CONTEXT + GUESSES},
    {SUIT_CODE + CARD_FEATURES, CONTEXT},
    {CONTEXT, SCORER},
    {SCORER, HEAD},  // only the first output is used; the rest fill the tile
    {OPEN_SUIT_FEATURES, SUIT_CODE},
    {SUIT_CODES + TABLE_FEATURES + SECRET_FEATURES, 192},
    {192, 96},
    {96, HEAD},
};

typedef struct { Layer layers[LAYERS]; } Network;

// Bump allocation from a block that Python owns. With a null block it only measures.
typedef struct { uintptr_t next; } Arena;

static void *take(Arena *arena, size_t bytes) {
    uintptr_t start = (arena->next + 63) & ~(uintptr_t)63;
    arena->next = start + bytes;
    return (void *)start;
}

static Matrix take_matrix(Arena *arena, int rows, int width) {
    return (Matrix){take(arena, (size_t)(rows + TILE_ROWS) * width * sizeof(Half)), width};
}

static Network take_network(Arena *arena) {
    Network network;
    for (int i = 0, offset = 0; i < LAYERS; i++) {
        int inputs = SHAPES[i][0], outputs = SHAPES[i][1];
        Layer *layer = &network.layers[i];
        *layer = (Layer){.inputs = inputs, .outputs = outputs, .offset = offset};
        layer->weights = take(arena, inputs * outputs * sizeof(Half));
        layer->transposed = take(arena, inputs * outputs * sizeof(Half));
        layer->biases = take(arena, outputs * sizeof(float));
        offset += (inputs + 1) * outputs;
    }
    return network;
}

static inline void store_features(const Feature *restrict features, int length, Half *restrict out) {
    for (int i = 0; i < length; i++) out[i] = narrow(features[i] * (1.0f / ON));
}

// A tower's activations, one row a decision. `joined` is the suit codes, then the table features.
typedef struct { Matrix suits, joined, first, second; float *head; } Tower;

static Tower take_tower(Arena *arena, int tower, int rows) {
    Tower t;
    t.suits = take_matrix(arena, rows, 4 * SHAPES[tower + ENCODER][0]);
    t.joined = take_matrix(arena, rows, SHAPES[tower + FIRST][0]);
    t.first = take_matrix(arena, rows, SHAPES[tower + FIRST][1]);
    t.second = take_matrix(arena, rows, SHAPES[tower + SECOND][1]);
    t.head = take(arena, (size_t)(rows + TILE_ROWS) * SHAPES[tower + TOWER_HEAD][1] * sizeof(float));
    return t;
}

static void tower_forward(const Layer *layers, const Tower *t, int row, int rows) {
    for (int suit = 0; suit < 4; suit++)
        forward_relu(&layers[ENCODER], at(t->suits, row, suit * layers[ENCODER].inputs), rows, NULL,
                     at(t->joined, row, suit * SUIT_CODE));
    forward_relu(&layers[FIRST], at(t->joined, row, 0), rows, NULL, at(t->first, row, 0));
    forward_relu(&layers[SECOND], at(t->first, row, 0), rows, NULL, at(t->second, row, 0));
    forward_linear(&layers[TOWER_HEAD], at(t->second, row, 0), rows,
                   t->head + row * layers[TOWER_HEAD].outputs);
}

static inline void move_row(Matrix m, int from, int to) {
    memmove(at(m, to, 0).data, at(m, from, 0).data, m.stride * sizeof(Half));
}

static void move_tower_row(const Layer *layers, const Tower *t, int from, int to) {
    int width = layers[TOWER_HEAD].outputs;
    move_row(t->suits, from, to);
    move_row(t->joined, from, to);
    move_row(t->first, from, to);
    move_row(t->second, from, to);
    memmove(t->head + to * width, t->head + from * width, width * sizeof(float));
}

// Slopes for one chunk of CHUNK_ROWS decisions, small enough to stay in the cache.
typedef struct {
    Matrix head, second, first, codes;
    Matrix scores, card_hidden, card, card_codes;
    Panels *panels;
} Slopes;

static Slopes take_slopes(Arena *arena) {
    Slopes s;
    s.head = take_matrix(arena, CHUNK_ROWS, CONTEXT + GUESSES);
    s.second = take_matrix(arena, CHUNK_ROWS, TRUNK);
    s.first = take_matrix(arena, CHUNK_ROWS, TRUNK);
    s.codes = take_matrix(arena, CHUNK_ROWS, SUIT_CODES);
    s.scores = take_matrix(arena, LARGEST_HAND * CHUNK_ROWS, HEAD);
    s.card_hidden = take_matrix(arena, LARGEST_HAND * CHUNK_ROWS, SCORER);
    s.card = take_matrix(arena, LARGEST_HAND * CHUNK_ROWS, CONTEXT);
    s.card_codes = take_matrix(arena, LARGEST_HAND * CHUNK_ROWS, SUIT_CODE);
    s.panels = take(arena, sizeof(Panels));
    return s;
}

static void backward(const Layer *layer, Matrix in, Matrix out_slopes, int rows, int width,
                     Matrix in_slopes, const Slopes *s, float *gradient) {
    backward_weights(layer, in, out_slopes, rows, s->panels, gradient);
    backward_inputs(layer, in, out_slopes, rows, width, in_slopes);
}

// From `s->head` down to `s->codes`. The policy adds to those before the encoder takes them.
static void trunk_backward(const Layer *layers, const Tower *t, int row, int rows, const Slopes *s,
                           float *gradient) {
    backward(&layers[TOWER_HEAD], at(t->second, row, 0), s->head, rows, t->second.stride, s->second, s, gradient);
    backward(&layers[SECOND], at(t->first, row, 0), s->second, rows, t->first.stride, s->first, s, gradient);
    backward(&layers[FIRST], at(t->joined, row, 0), s->first, rows, SUIT_CODES, s->codes, s, gradient);
}

static void encoder_backward(const Layer *layers, const Tower *t, int row, int rows,
                             const Slopes *s, float *gradient) {
    Matrix suits = {at(t->suits, row, 0).data, layers[ENCODER].inputs}, codes = {s->codes.data, SUIT_CODE};
    backward_weights(&layers[ENCODER], suits, codes, 4 * rows, s->panels, gradient);
}

// The policy's activations. Decision `row` owns candidates first_card[row] to first_card[row + 1].
typedef struct {
    Tower tower;
    Matrix card_inputs, card, card_hidden;
    float *scores;
    const float **contexts;
    int *first_card, *cards;
    int rows, evaluated;
} Choices;

static Choices take_choices(Arena *arena, int rows) {
    Choices c = {.tower = take_tower(arena, POLICY, rows)};
    size_t cards = LARGEST_HAND * (size_t)rows;
    c.card_inputs = take_matrix(arena, cards, SUIT_CODE + CARD_FEATURES);
    c.card = take_matrix(arena, cards, CONTEXT);
    c.card_hidden = take_matrix(arena, cards, SCORER);
    c.scores = take(arena, (cards + TILE_ROWS) * HEAD * sizeof(float));
    c.contexts = take(arena, cards * sizeof(float *));
    c.first_card = take(arena, (rows + 1) * sizeof(int));
    c.cards = take(arena, cards * sizeof(int));
    return c;
}

typedef void Describe(const Table *t, const Outlook *o, int card, Feature *out);

// Adds a decision with a row for each of `candidates`.
static inline int add_rows(Choices *c, const Table *t, Cards candidates, Describe *describe) {
    int row = c->rows++, next = c->first_card[row];
    Outlook outlook = look(t);
    Feature features[4 * SUIT_FEATURES];
    for (int suit = 0; suit < 4; suit++) suit_features(t, &outlook, suit, features + suit * SUIT_FEATURES);
    store_features(features, 4 * SUIT_FEATURES, at(c->tower.suits, row, 0).data);
    table_features(t, &outlook, features);
    store_features(features, TABLE_FEATURES, at(c->tower.joined, row, SUIT_CODES).data);
    for (; candidates; candidates &= candidates - 1, next++) {
        c->cards[next] = lowest(candidates);
        c->contexts[next] = c->tower.head + row * (CONTEXT + GUESSES);
        describe(t, &outlook, c->cards[next], features);
        store_features(features, CARD_FEATURES, at(c->card_inputs, next, SUIT_CODE).data);
    }
    c->first_card[row + 1] = next;
    return row;
}

static int add_choice(Choices *c, const Table *t, Cards candidates) { return add_rows(c, t, candidates, card_features); }

// Scores the candidates of every decision added since the last call.
static void policy_forward(const Network *network, Choices *c) {
    const Layer *layers = network->layers;
    int first = c->first_card[c->evaluated], cards = c->first_card[c->rows] - first;
    tower_forward(layers + POLICY, &c->tower, c->evaluated, c->rows - c->evaluated);
    for (int row = c->evaluated; row < c->rows; row++)
        for (int i = c->first_card[row]; i < c->first_card[row + 1]; i++)
            memcpy(at(c->card_inputs, i, 0).data,
                   at(c->tower.joined, row, c->cards[i] / 13 * SUIT_CODE).data, SUIT_CODE * sizeof(Half));
    forward_relu(&layers[CARD], at(c->card_inputs, first, 0), cards, c->contexts + first, at(c->card, first, 0));
    forward_relu(&layers[CARD_HIDDEN], at(c->card, first, 0), cards, NULL, at(c->card_hidden, first, 0));
    forward_linear(&layers[CARD_SCORE], at(c->card_hidden, first, 0), cards, c->scores + first * HEAD);
    c->evaluated = c->rows;
}

// Moves a decision down to `to`, with its candidates after those of the decision before.
static void move_choice(const Network *network, Choices *c, int from, int to) {
    int next = c->first_card[to];
    move_tower_row(network->layers + POLICY, &c->tower, from, to);
    for (int i = c->first_card[from]; i < c->first_card[from + 1]; i++, next++) {
        move_row(c->card_inputs, i, next);
        move_row(c->card, i, next);
        move_row(c->card_hidden, i, next);
        c->scores[next * HEAD] = c->scores[i * HEAD];
        c->cards[next] = c->cards[i];
    }
    c->first_card[to + 1] = next;
}

// The caller has filled `s->scores` and the guesses in `s->head`.
static void policy_backward(const Network *network, const Choices *c, int row, int rows,
                            const Slopes *s, float *gradient) {
    const Layer *layers = network->layers;
    const int *first_card = c->first_card + row;
    int first = first_card[0], cards = first_card[rows] - first;
    backward(&layers[CARD_SCORE], at(c->card_hidden, first, 0), s->scores, cards, SCORER, s->card_hidden, s, gradient);
    backward(&layers[CARD_HIDDEN], at(c->card, first, 0), s->card_hidden, cards, CONTEXT, s->card, s, gradient);
    backward(&layers[CARD], at(c->card_inputs, first, 0), s->card, cards, SUIT_CODE, s->card_codes, s, gradient);
    for (int r = 0; r < rows; r++) {
        float sums[CONTEXT] = {0};
        for (int i = first_card[r]; i < first_card[r + 1]; i++)
            for (int j = 0; j < CONTEXT; j++) sums[j] += widen(at(s->card, i - first, 0).data[j]);
        for (int j = 0; j < CONTEXT; j += TILE_COLUMNS) narrow_tile_row(sums + j, at(s->head, r, j).data);
    }
    trunk_backward(layers + POLICY, &c->tower, row, rows, s, gradient);
    for (int r = 0; r < rows; r++)
        for (int i = first_card[r]; i < first_card[r + 1]; i++) {
            Half *restrict code = at(s->codes, r, c->cards[i] / 13 * SUIT_CODE).data;
            const Half *restrict extra = at(s->card_codes, i - first, 0).data;
            for (int j = 0; j < SUIT_CODE; j++) code[j] = narrow(widen(code[j]) + widen(extra[j]));
        }
    encoder_backward(layers + POLICY, &c->tower, row, rows, s, gradient);
}
