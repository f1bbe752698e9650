// Teaches the beliefs' network: for each unseen card, a softmax over who may hold it.
#pragma once
#include "positions.h"

enum { BELIEF_ROWS = CHUNK_ROWS * LARGEST_HAND / 52 };  // so that their cards fit the slopes

// The slopes of one card's log loss. The first output, the viewer's own slot, stands for the kitty.
static void holder_slopes(const Table *t, int card, const float *outputs, float slopes[HEAD]) {
    const Setup *s = &t->setup;
    float top = -INFINITY, sum = 0;
    Cards hands[SEATS] = {t->kitty ^ seen_kitty(t)};
    for (int step = 1; step < s->seats; step++) {
        int seat = seat_after(s, t->turn, step);
        if (!(t->trails[seat].voids >> card / 13 & 1)) hands[SLOTS[s->seats][step]] = t->hands[seat] & ~t->passed[t->turn];
    }
    memset(slopes, 0, HEAD * sizeof(float));
    for (int slot = 0; slot < SEATS; slot++)
        if (hands[slot]) top = fmaxf(top, outputs[slot]);
    // The network learns only what the sizes of the hands leave unsaid.
    for (int slot = 0; slot < SEATS; slot++)
        if (hands[slot]) sum += slopes[slot] = count(hands[slot]) * expf(outputs[slot] - top);
    for (int slot = 0; slot < SEATS; slot++) slopes[slot] = slopes[slot] / sum - has(hands[slot], card);
}

// Adds the gradient for at most BELIEF_ROWS positions, each as its `seat` sees it.
static void learn_holders(Workspace *w, const Network *network, int rows, const Position *positions, float *gradient) {
    static _Thread_local Table tables[BELIEF_ROWS];
    Choices *c = &w->learner;
    c->rows = c->evaluated = 0;
    for (int row = 0; row < rows; row++) {
        Table *t = &tables[row];
        set_up(t, &positions[row]);
        t->turn = positions[row].seat;
        Outlook o = look(t);
        add_rows(c, t, o.unseen & ~o.known, unseen_features);
    }
    policy_forward(network, c);
    for (int row = 0; row < rows; row++) {
        memset(at(w->slopes.head, row, CONTEXT).data, 0, GUESSES * sizeof(Half));
        for (int i = c->first_card[row]; i < c->first_card[row + 1]; i++) {
            float slopes[HEAD];
            holder_slopes(&tables[row], c->cards[i], c->scores + i * HEAD, slopes);
            narrow_tile_row(slopes, at(w->slopes.scores, i, 0).data);
        }
    }
    policy_backward(network, c, 0, rows, &w->slopes, gradient);
    memset(w->slopes.scores.data, 0, c->first_card[rows] * HEAD * sizeof(Half));  // self-play sets only one column
}
