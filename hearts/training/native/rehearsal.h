// Holds the learner to a teacher's choices, so that learning other games does not wear one away.
#pragma once
#include "selfplay.h"

// The teacher has played the episodes. Pulls the learner's chances for each decision towards its.
static void learn_from_teacher(Workspace *w, const Network *learner, float weight, Random *random, float *gradient) {
    static const float ALWAYS_KEPT = 0.1f;  // a gap in the chances; smaller ones are sampled
    Choices *c = &w->learner;
    int rows = c->rows, kept = 0;
    for (int row = 0; row < rows; row++) softmax(c, row, w->decisions[row].chances);
    for (c->evaluated = 0; c->evaluated < rows;) {
        c->rows = min(rows, c->evaluated + 64);
        policy_forward(learner, c);
    }
    for (int row = 0; row < rows; row++) {
        Decision d = w->decisions[row];
        float chances[LARGEST_HAND], gap = 0;
        softmax(c, row, chances);
        for (int i = 0; i < c->first_card[row + 1] - c->first_card[row]; i++)
            gap += fabsf(d.chances[i] = chances[i] - d.chances[i]);
        float share = fminf(1, gap / ALWAYS_KEPT);
        if (random_fraction(random) >= share) continue;
        d.weight = weight / share;
        move_choice(learner, c, row, kept);
        w->decisions[kept++] = d;
    }
    for (int row = 0; row < kept; row += CHUNK_ROWS) {
        int length = min(CHUNK_ROWS, kept - row);
        for (int r = 0; r < length; r++) {
            const Decision *d = &w->decisions[row + r];
            int first = c->first_card[row + r];
            for (int i = first; i < c->first_card[row + r + 1]; i++)
                *at(w->slopes.scores, i - c->first_card[row], 0).data = narrow(d->weight * d->chances[i - first]);
            memset(at(w->slopes.head, r, CONTEXT).data, 0, GUESSES * sizeof(Half));
        }
        policy_backward(learner, c, row, length, &w->slopes, gradient);
    }
}
