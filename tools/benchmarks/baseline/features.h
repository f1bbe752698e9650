// What the baseline sees: flat lists, with none of Master's shared suit encoder or game score.
#pragma once
#include "../../../hearts/training/native/networks.h"

enum { STATE = 384, OPTION = 64, OPEN_STATE = 448 };

static Feature *put_cards(Feature *out, Cards cards) {
    for (int card = 0; card < 52; card++) FLAG(has(cards, card));
    return out;
}

static Feature *put_progress(Feature *out, const Table *t, const Outlook *o) {
    for (int step = 0; step < 4; step++) {
        int seat = (o->seat + step) & 3;
        PUT(2 * count(t->trails[seat].taken & SUIT(HEARTS)));
        FLAG(has(t->trails[seat].taken, QUEEN));
        FLAG(seat == o->sole_scorer);
        FLAG(t->trick && seat == t->winner);
    }
    for (int i = 0; i < 4; i++) FLAG(!is_passing(t) && t->plays % 4 == i);
    for (int i = 0; i < 4; i++) FLAG(t->setup.pass_offset == i);
    for (int i = 0; i < 3; i++) FLAG(is_passing(t) && count(t->passed[o->seat]) == i);
    PUT(2 * (t->plays / 4));
    FLAG(t->hearts_broken);
    FLAG(has(t->played, QUEEN));
    FLAG(has(t->trick, QUEEN));
    PUT(8 * count(t->trick & SUIT(HEARTS)));
    return out;
}

static void state_features(const Table *t, const Outlook *o, Half *row) {
    Feature features[STATE] = {0}, *out = put_progress(features, t, o);
    out = put_cards(put_cards(put_cards(put_cards(out, o->hand), o->unseen), o->known), t->trick);
    for (int suit = 0; suit < 4; suit++) {
        Cards own = o->hand & SUIT(suit), unseen = o->unseen & SUIT(suit);
        Cards passed = t->passed[o->seat] & SUIT(suit), received = t->received[o->seat] & SUIT(suit);
        FLAG(t->trick && t->winning_card / 13 == suit);
        FLAG(!own);
        PUT(4 * count(own));
        PUT(2 * count(unseen));
        out = put_exits(out, own, unseen);
        PUT(own ? 4 * count(unseen & above(highest(own))) : 0);
        PUT(8 * count(passed));
        PUT(rank_of_highest(passed));
        PUT(8 * count(received));
        PUT(rank_of_highest(received));
        for (int step = 1; step < 4; step++) {
            const Trail *trail = &t->trails[(o->seat + step) & 3];
            Cards played = trail->played & SUIT(suit);
            FLAG(trail->voids >> suit & 1);
            PUT(6 * count(played));
            PUT(played ? 14 - lowest(played) % 13 : 0);
            PUT(rank_of_highest(played));
            PUT(8 * trail->leads[suit]);
            PUT(8 * trail->discards[suit]);
        }
    }
    for (int card = QUEEN; card < 52; card++) FLAG(has(t->received[o->seat], card));
    for (int step = 1; step < 4; step++) FLAG(t->setup.pass_offset == step && has(o->known, QUEEN));
    store_features(features, STATE, row);
}

static void option_features(const Table *t, const Outlook *o, int card, Half *row) {
    Feature features[OPTION] = {0};
    card_features(t, o, card, features);
    features[CARD_FEATURES + card % 13] = ON;
    features[CARD_FEATURES + 13] = 4 * count(o->hand & SUIT(card / 13));
    store_features(features, OPTION, row);
}

// For the critic. A card picked to pass already counts as its receiver's.
static void open_features(const Table *t, const Outlook *o, Half *row) {
    Feature features[OPEN_STATE];
    Cards hands[4];
    for (int seat = 0; seat < 4; seat++)
        hands[seat] = t->hands[seat] | (t->passed[(seat - t->setup.pass_offset) & 3] & ~t->played);
    for (int suit = 0; suit < 4; suit++) open_suit_features(t, hands, suit, features + suit * SUIT_FEATURES);
    secret_features(t, hands, 0, features + 4 * SUIT_FEATURES);
    put_progress(features + 4 * SUIT_FEATURES + SECRET_FEATURES, t, o);
    store_features(features, OPEN_STATE, row);
}
