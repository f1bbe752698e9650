// One hand of Hearts under any house rules. Cards are suit * 13 + rank, as in hearts.game.
#pragma once
#include <stdint.h>
#include <string.h>

typedef uint64_t Cards;

enum { CLUBS, DIAMONDS, HEARTS, SPADES };
enum { JACK = 13 + 9, QUEEN = 39 + 10, PASS_PICKS = 12 };
enum { MOON_ADD, MOON_SUBTRACT, MOON_BEST };

#define BIT(card) ((Cards)1 << (card))
#define SUIT(suit) ((Cards)0x1fff << 13 * (suit))
#define DECK (BIT(52) - 1)
#define PENALTIES (SUIT(HEARTS) | BIT(QUEEN))

static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline int lowest(Cards cards) { return __builtin_ctzll(cards); }
static inline int highest(Cards cards) { return 63 - __builtin_clzll(cards); }
static inline int has(Cards cards, int card) { return cards >> card & 1; }
static inline Cards below(int card) { return (BIT(card) - 1) & SUIT(card / 13); }
static inline Cards above(int card) { return ~(BIT(card + 1) - 1) & SUIT(card / 13); }
static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
static inline int clamp(int value, int low, int high) { return max(low, min(value, high)); }

// Everything that is fixed before the pass. Mirrored by hearts.training.simulator.Setup.
typedef struct {
    Cards deal[4];
    int totals[4];
    int greed[4];  // 0 to 4: how much extra a seat is paid for a moon
    int pass_offset, target;
    int queen_breaks_hearts, first_trick_points, jack_of_diamonds, moon, sun;
    int exact_target_halves, ties_play_on;
} Setup;

// What a seat's play has shown to everyone.
typedef struct {
    Cards played, taken;
    Cards skipped;  // it ducked, and these would have been higher losers
    Cards unducked;  // it overtook, and these would have ducked
    Cards topped;  // it was free to shed any card of the suit, and these are higher
    int tricks, voids, first_discard, queen_spared, hearts_spared, bold_plays;
    int leads[4], discards[4], last[4];
} Trail;

typedef struct {
    Setup setup;
    Cards hands[4], passed[4], received[4], played, trick;
    Trail trails[4];
    int picks, plays, turn, winner, winning_card, hearts_broken;
} Table;

static inline int is_passing(const Table *t) { return t->picks < PASS_PICKS; }
static inline int is_over(const Table *t) { return t->plays == 52; }

static void begin_play(Table *t) {
    t->picks = PASS_PICKS;
    for (int seat = 0; seat < 4; seat++) {
        t->received[seat] = t->passed[(seat - t->setup.pass_offset) & 3];
        t->hands[seat] |= t->received[seat];
        if (has(t->hands[seat], 0)) t->turn = seat;
    }
}

static void start_hand(Table *t, const Setup *setup) {
    memset(t, 0, sizeof *t);
    t->setup = *setup;
    for (int seat = 0; seat < 4; seat++) {
        t->hands[seat] = setup->deal[seat];
        t->trails[seat].first_discard = -1;
    }
    if (!setup->pass_offset) begin_play(t);
}

static Cards legal_cards(const Table *t) {
    Cards hand = t->hands[t->turn], legal;
    if (is_passing(t)) return hand;
    if (!t->plays) return BIT(0);
    if (!t->trick) legal = t->hearts_broken ? hand : hand & ~SUIT(HEARTS);
    else legal = hand & SUIT(t->winning_card / 13);
    if (!legal && t->plays < 4 && !t->setup.first_trick_points) legal = hand & ~PENALTIES;
    return legal ? legal : hand;
}

static inline Cards special_cards(const Table *t) {
    return BIT(QUEEN) | (t->setup.jack_of_diamonds ? BIT(JACK) : 0);
}

static inline int points_in(const Table *t, Cards cards) {
    return count(cards & SUIT(HEARTS)) + 13 * has(cards, QUEEN) -
           10 * (t->setup.jack_of_diamonds && has(cards, JACK));
}

// The legal cards, with only the highest of each run of interchangeable ones.
static Cards candidate_cards(const Table *t) {
    Cards legal = legal_cards(t), candidates = legal;
    if (is_passing(t)) return legal;
    Cards live = (DECK & ~t->played) | (t->trick ? BIT(t->winning_card) : 0);
    Cards plain = legal & ~special_cards(t);
    for (Cards rest = plain; rest; rest &= rest - 1) {
        Cards higher = live & above(lowest(rest));
        if (higher & -higher & plain) candidates ^= rest & -rest;
    }
    return candidates;
}

static void note_play(Table *t, int card) {
    Trail *trail = &t->trails[t->turn];
    int suit = card / 13, led = t->winning_card / 13, best = t->winning_card;
    int queen_out = !has(t->played | BIT(card), QUEEN);
    if (!t->trick) {
        trail->leads[suit] += t->plays > 0;
        trail->bold_plays += count(above(card) & ~t->played) < count(below(card) & ~t->played);
    } else if (suit != led) {
        trail->voids |= 1 << led;
        trail->discards[suit]++;
        trail->topped |= above(card);
        if (trail->first_discard < 0) trail->first_discard = suit;
        if (t->plays >= 4) {
            trail->queen_spared |= queen_out;
            trail->hearts_spared += !has(PENALTIES, card);
        }
    } else {
        if (card < best) trail->skipped |= above(card) & below(best);
        else if (t->plays >= 4) trail->unducked |= below(best);
        if (t->plays < 4 || (card > best && t->plays % 4 == 3)) trail->topped |= above(card);
        trail->queen_spared |= queen_out && best > QUEEN;
        trail->bold_plays += card > best && (t->trick & PENALTIES);
    }
    trail->last[suit] = card;
    trail->played |= BIT(card);
}

// Plays a card, or picks one of the three to pass. Seats pick in order, all three at once.
static void apply_card(Table *t, int card) {
    t->hands[t->turn] &= ~BIT(card);
    if (is_passing(t)) {
        t->passed[t->turn] |= BIT(card);
        t->turn = ++t->picks / 3;
        if (!is_passing(t)) begin_play(t);
        return;
    }
    note_play(t, card);
    if (!t->trick || has(above(t->winning_card), card)) t->winner = t->turn, t->winning_card = card;
    t->hearts_broken |= card / 13 == HEARTS || (card == QUEEN && t->setup.queen_breaks_hearts);
    t->played |= BIT(card);
    t->trick |= BIT(card);
    t->turn = (t->turn + 1) & 3;
    if (++t->plays % 4) return;
    t->trails[t->winner].taken |= t->trick;
    t->trails[t->winner].tricks++;
    t->trick = 0;
    t->turn = t->winner;
}

typedef struct { int scores[4], totals[4], shooter, game_over; } Outcome;

static inline int least(const int v[4]) { return min(min(v[0], v[1]), min(v[2], v[3])); }
static inline int most(const int v[4]) { return max(max(v[0], v[1]), max(v[2], v[3])); }

static Outcome settle(const Table *t, int shooter, int subtract) {
    const Setup *setup = &t->setup;
    Outcome result = {.shooter = shooter};
    int prize = shooter >= 0 && setup->sun && t->trails[shooter].tricks == 13 ? 52 : 26, tied = 0;
    for (int seat = 0; seat < 4; seat++) {
        int score = points_in(t, t->trails[seat].taken);
        if (seat == shooter) score -= 26 + subtract * prize;
        else if (shooter >= 0 && !subtract) score += prize;
        int total = setup->totals[seat] + score;
        result.scores[seat] = score;
        result.totals[seat] = setup->exact_target_halves && total == setup->target ? total / 2 : total;
    }
    for (int seat = 0; seat < 4; seat++) tied += result.totals[seat] == least(result.totals);
    result.game_over = most(result.totals) >= setup->target && !(setup->ties_play_on && tied > 1);
    return result;
}

static Outcome score_hand(const Table *t) {
    int shooter = -1;
    for (int seat = 0; seat < 4; seat++)
        if ((t->trails[seat].taken & PENALTIES) == PENALTIES) shooter = seat;
    Outcome result = settle(t, shooter, t->setup.moon == MOON_SUBTRACT);
    if (shooter >= 0 && t->setup.moon == MOON_BEST && result.game_over &&
        result.totals[shooter] > least(result.totals))
        return settle(t, shooter, 1);
    return result;
}
