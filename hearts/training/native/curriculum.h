// Which hands are dealt in training, and what their results are worth.
#pragma once
#include <math.h>

#include "table.h"

typedef struct { uint64_t state; } Random;

static inline uint64_t next_random(Random *random) {  // SplitMix64
    uint64_t z = random->state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

static inline int random_below(Random *random, int limit) { return (next_random(random) >> 32) * limit >> 32; }
static inline int chance(Random *random, int percent) { return random_below(random, 100) < percent; }
static inline float random_fraction(Random *random) { return (next_random(random) >> 40) * 0x1p-24f; }

// The games to draw from: setups with no cards dealt. Mirrored by hearts.training.setups.Games.
typedef struct { const Setup *setups; int length; } Games;

static inline int random_card(Random *random, Cards cards) {
    for (int skip = random_below(random, count(cards)); skip; skip--) cards &= cards - 1;
    return lowest(cards);
}

// One of the games, with its cards dealt and no points scored.
static Setup dealt_setup(Random *random, const Games *games) {
    Setup setup = games->setups[random_below(random, games->length)];
    int deck[52], length = 0;
    for (Cards rest = setup.deck; rest; rest &= rest - 1) deck[length++] = lowest(rest);
    for (int i = 0; i < setup.seats * setup.hand_size; i++) {
        int j = random_below(random, length);
        setup.deal[i % setup.seats] |= BIT(deck[j]);
        deck[j] = deck[--length];
    }
    return setup;
}

static void add_to_side(const Setup *s, int *totals, int side, int points) {
    for (int seat = side; seat < s->seats; seat += s->sides) totals[seat] += points;
}

// Totals from some hand of a made-up game, in which penalties fall at random and in lumps.
static void invent_totals(Random *random, Setup *s) {
    int totals[SEATS] = {0}, late = chance(random, 35), longest = s->target == NO_TARGET ? 8 : 60;
    for (int hands = 1; most(s, totals) < s->target && hands < longest; hands++) {
        if (late || !random_below(random, hands)) memcpy(s->totals, totals, sizeof totals);
        int side = 0;
        for (Cards rest = s->penalties | s->bonus; rest; rest &= rest - 1) {
            if (has(s->heavy | s->bonus, lowest(rest)) || lowest(rest) % 13 == 0 || chance(random, 30))
                side = random_below(random, s->sides);
            add_to_side(s, totals, side, s->values[lowest(rest)]);
        }
    }
}

// Totals that real games seldom reach: one side is near the target, and the others are anywhere.
static void invent_lopsided_totals(Random *random, Setup *s) {
    if (s->target == NO_TARGET) return invent_totals(random, s);
    int spread = chance(random, 50) ? s->target : min(s->target, 1 + s->pack_size * 9 / 8);
    int nearest = random_below(random, s->sides);
    memset(s->totals, 0, sizeof s->totals);
    for (int side = 0; side < s->sides; side++) {
        int range = side == nearest ? min(s->target, 1 + s->pack_size * 3 / 4) : spread;
        add_to_side(s, s->totals, side, s->target - 1 - random_below(random, range));
    }
}

static Setup training_setup(Random *random, const Games *games) {
    Setup setup = dealt_setup(random, games);
    if (chance(random, 50) || setup.hands_left < 4) {
        if (chance(random, 15)) invent_lopsided_totals(random, &setup);
        else invent_totals(random, &setup);
    }
    if (has_moon(&setup) && chance(random, 25))
        add_to_side(&setup, setup.greed, random_below(random, setup.sides), 1 + random_below(random, 4));
    return setup;
}

// A bit for each seat of half of the sides, rounded down.
static int half_of_the_sides(Random *random, const Setup *s) {
    int sides = 0;
    while (count(sides) < s->sides / 2) sides |= 1 << random_below(random, s->sides);
    return s->sides < s->seats ? sides | sides << s->sides : sides;
}

// One seat gets a long suit, and the game may be near its end.
static void make_odd(Random *random, Setup *s) {
    int seat = random_below(random, s->seats), suit = random_below(random, 4);
    for (int swaps = 2 + random_below(random, 4); swaps; swaps--) {
        int wanted = 13 * suit + random_below(random, 13), spare = random_card(random, s->deal[seat]);
        for (int other = 0; other < s->seats; other++)
            if (other != seat && has(s->deal[other], wanted)) {
                s->deal[other] ^= BIT(wanted) | BIT(spare);
                s->deal[seat] ^= BIT(wanted) | BIT(spare);
            }
    }
    if (chance(random, 30)) invent_lopsided_totals(random, s);
}

// A softmax of the totals that sharpens as hands run out. hearts/coach/chances.py has its twin.
static void win_chances(const Setup *s, const int *totals, int hands_played, int game_over, float *chances) {
    float scale = (float)s->pack_size / STANDARD_POINTS, sum = 0;
    float growth = fmaxf(1.4f * points_in(s, s->deck) / s->sides, scale);  // of the highest total, in a hand
    float hands_left = 1.2f + max(0, s->target - most(s, totals)) / growth;
    hands_left = fminf(hands_left, s->hands_left < MOST_HANDS_LEFT ? max(1, s->hands_left - hands_played) : 50);
    float spread = (s->sides == 2 ? 10 : 6) * scale * sqrtf(hands_left);
    for (int seat = 0; seat < s->seats; seat++) {
        int behind = totals[seat] - least(s, totals);
        chances[seat] = game_over ? !behind : expf(-behind / spread);
        sum += seat < s->sides ? chances[seat] : 0;
    }
    for (int seat = 0; seat < s->seats; seat++) chances[seat] /= sum;
}

static inline int may_end_the_game(const Setup *s) {
    return s->hands_left == 1 || most(s, s->totals) + s->moon_points * (1 + s->sun) >= s->target;
}

// Early in a game to 100 the two terms add up to about one for each point. The points keep play
// sensible in a game that is already won or lost.
static const float POINT_WORTH = 0.6f, WIN_WORTH = 35, GREED_WORTH = 13, REWARD_UNIT = 8;

// `late_discount` is the share of the points' worth that is lost when this hand could be the last.
static void hand_rewards(const Setup *s, const Outcome *outcome, float late_discount, float *rewards) {
    float before[SEATS], after[SEATS], mean = 0;
    float point_worth = POINT_WORTH * STANDARD_POINTS / s->pack_size * (may_end_the_game(s) ? 1 - late_discount : 1);
    win_chances(s, s->totals, 0, 0, before);
    win_chances(s, outcome->totals, 1, outcome->game_over, after);
    for (int seat = 0; seat < s->seats; seat++) mean += (float)outcome->scores[seat] / s->seats;
    for (int seat = 0; seat < s->seats; seat++) {
        int shot = outcome->shooter >= 0 && same_side(s, seat, outcome->shooter);
        rewards[seat] = (point_worth * (mean - outcome->scores[seat]) + WIN_WORTH * (after[seat] - before[seat]) +
                         GREED_WORTH * s->greed[seat] * shot) / REWARD_UNIT;
    }
}
