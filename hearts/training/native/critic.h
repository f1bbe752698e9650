// What only training sees: every hand, from the acting seat's side of the table.
#pragma once
#include "features.h"

enum { OPEN_HAND = 22, OPEN_SUIT_FEATURES = 12 + SEATS * OPEN_HAND, SECRETS = 8, SECRET_FEATURES = SEATS * SECRETS };
enum { GUESSES = 32, GUESSED_RETURNS = 4 };
// The slots that the policy makes guesses about: its own, the next, the opposite and the last.
static const int GUESSED_SLOTS[GUESSED_RETURNS] = {0, 1, 3, 5};

#define PUT(value) (*out++ = (Feature)(value))
#define FLAG(condition) PUT((condition) ? ON : 0)

// Whether `owned` has each of the lowest, or highest, `length` of the `live` cards.
static inline Feature *put_bottom(Feature *out, Cards live, Cards owned, int length) {
    for (; length--; live &= live - 1) FLAG(live & -live & owned);
    return out;
}

static inline Feature *put_top(Feature *out, Cards live, Cards owned, int length) {
    while (length--) {
        Cards top = live ? BIT(highest(live)) : 0;
        FLAG(top & owned);
        live ^= top;
    }
    return out;
}

static inline Feature *put_exits(Feature *out, Cards owned, Cards others) {
    for (int i = 0; i < 3; i++, owned &= owned - 1)
        PUT(owned ? 4 * count(others & below(lowest(owned))) : 0);
    return out;
}

// `hands` is where the cards lie; during the pass it differs from the table's own.
static void open_suit_features(const Table *t, const Cards *hands, int suit, Feature *out) {
    const Setup *s = &t->setup;
    Cards live = (t->unplayed ^ t->kitty) & SUIT(suit), special = live & (live & s->heavy ? s->heavy : s->bonus);
    int pivot = special ? costliest(s, special) : 0;
    for (int i = 0; i < 4; i++) FLAG(suit == i);
    FLAG(live & s->heavy);
    FLAG(live & s->bonus);
    FLAG(t->trick && t->winning_card / 13 == suit);
    PUT(2 * count(live));
    PUT(worth(s, live & s->penalties));
    PUT(worth(s, live & s->heavy));
    PUT(-worth(s, live & s->bonus));
    PUT(2 * worth(s, t->kitty & SUIT(suit)));
    for (int slot = 0; slot < SEATS; slot++) {
        int seat = seat_in_slot(s, t->turn, slot);
        if (seat < 0) {
            out = put_nothing(out, OPEN_HAND);
            continue;
        }
        Cards own = hands[seat] & live, others = live ^ own;
        PUT(4 * count(own));
        for (int i = 0; i < 3; i++) FLAG(count(own) <= i);
        out = put_bottom(out, live, own, 5);
        out = put_top(out, live, own, 5);
        out = put_exits(out, own, others);
        PUT(own ? 3 * count(others & below(highest(own))) : 0);
        PUT(own & special ? ON * points_in(s, own & special) / points_in(s, special) : 0);
        PUT(special ? 4 * count(own & below(pivot)) : 0);
        PUT(special ? 8 * count(own & above(pivot)) : 0);
        // The actor cannot pass on what it is about to receive.
        if (!slot && is_passing(t)) PUT(rank_of_highest(own & ~t->hands[seat]));
        else FLAG(t->trails[seat].voids >> suit & 1);
    }
}

static void secret_features(const Table *t, const Cards *hands, int frozen_seats, Feature *out) {
    const Setup *s = &t->setup;
    for (int slot = 0; slot < SEATS; slot++) {
        int seat = seat_in_slot(s, t->turn, slot);
        if (seat < 0) {
            out = put_nothing(out, SECRETS);
            continue;
        }
        int waiting = t->trick && STEPS[s->seats][slot] < s->seats - t->place;
        Cards following = hands[seat] & SUIT(t->winning_card / 13);
        PUT(6 * s->greed[seat]);
        FLAG(frozen_seats >> seat & 1);
        FLAG(hands[seat] & s->heavy);
        FLAG(s->deal[seat] & s->heavy & t->unplayed);
        FLAG(waiting && !following);
        FLAG(waiting && !following && (hands[seat] & s->heavy));
        FLAG(waiting && following && lowest(following) > t->winning_card);
        FLAG(waiting && following && highest(following) > t->winning_card);
    }
}

// Facts that the policy is asked to guess on the side, which teaches it to read the play. The
// first guesses, left to the caller, are the seats' returns.
static void hidden_facts(const Table *t, const Cards *hands, float *out) {
    for (int i = 1; i < GUESSED_RETURNS; i++) {
        int seat = seat_in_slot(&t->setup, t->turn, GUESSED_SLOTS[i]);
        Cards hand = hands[seat < 0 ? seat_after(&t->setup, t->turn, 2) : seat];
        *out++ = (hand & t->setup.heavy) != 0;
        for (int suit = 0; suit < 4; suit++) {
            *out++ = 0.25f * count(hand & SUIT(suit));
            *out++ = !(hand & SUIT(suit));
        }
    }
    *out = 0;
}
