// One hand of any game of the family. Cards are suit * 13 + rank, as in hearts.game.
#pragma once
#include <stdint.h>
#include <string.h>

typedef uint64_t Cards;

enum { CLUBS, DIAMONDS, HEARTS, SPADES };
enum { SEATS = 6, LARGEST_HAND = 17, MOST_PICKS = 4 * SEATS };  // the most that any game has
enum { STANDARD_POINTS = 26, NO_TARGET = 1000000, MOST_HANDS_LEFT = 16 };
enum { MOON_ADD, MOON_SUBTRACT, MOON_BEST, MOON_NONE };

#define BIT(card) ((Cards)1 << (card))
#define SUIT(suit) ((Cards)0x1fff << 13 * (suit))

static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline int lowest(Cards cards) { return __builtin_ctzll(cards); }
static inline int highest(Cards cards) { return 63 - __builtin_clzll(cards); }
static inline int has(Cards cards, int card) { return cards >> card & 1; }
static inline Cards below(int card) { return (BIT(card) - 1) & SUIT(card / 13); }
static inline Cards above(int card) { return ~(BIT(card + 1) - 1) & SUIT(card / 13); }
static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
static inline int clamp(int value, int low, int high) { return max(low, min(value, high)); }

// Everything that is fixed before the pass. Mirrored by hearts.training.setups.Setup.
typedef struct {
    Cards deal[SEATS], deck, penalties, heavy, bonus, worth_one, breakers;
    int totals[SEATS];
    int greed[SEATS];  // 0 to 4: how much extra a seat is paid for a moon
    int seats, sides, hand_size, pass_offset, pass_size;
    int opener;  // -1 for the holder of the lowest club
    int target, hands_left, pack_size, top_value, moon_points;
    int lead_hearts_freely, first_trick_points, moon, sun, exact_target_halves, halved_at, ties_play_on;
    int game;  // which of the training games has these rules
    int8_t values[52];
} Setup;

// By the number of seats, each seat's slot, clockwise from the acting one, as in pack.py.
static const int SLOTS[SEATS + 1][SEATS] = {[3] = {0, 1, 5}, {0, 1, 3, 5}, {0, 1, 2, 4, 5}, {0, 1, 2, 3, 4, 5}};
static const int STEPS[SEATS + 1][SEATS] = {
    [3] = {0, 1, -1, -1, -1, 2}, {0, 1, -1, 2, -1, 3}, {0, 1, 2, -1, 3, 4}, {0, 1, 2, 3, 4, 5}};

static inline int seat_after(const Setup *s, int seat, int step) { return seat + step - (seat + step >= s->seats) * s->seats; }
static inline int same_side(const Setup *s, int a, int b) { return a == b || a - b == s->sides || b - a == s->sides; }
static inline int has_moon(const Setup *s) { return s->moon != MOON_NONE && s->penalties; }

// -1 for an empty slot.
static inline int seat_in_slot(const Setup *s, int seat, int slot) {
    return STEPS[s->seats][slot] < 0 ? -1 : seat_after(s, seat, STEPS[s->seats][slot]);
}

static inline int points_in(const Setup *s, Cards cards) {
    int sum = count(cards & s->worth_one);
    for (cards &= (s->penalties | s->bonus) ^ s->worth_one; cards; cards &= cards - 1) sum += s->values[lowest(cards)];
    return sum;
}

// Points of this game as those of a pack of 26, rounded down.
static inline int scaled(const Setup *s, int points) {
    if (s->pack_size == STANDARD_POINTS) return points;
    return (points * STANDARD_POINTS - (points < 0) * (s->pack_size - 1)) / s->pack_size;
}

static inline int worth(const Setup *s, Cards cards) { return cards ? scaled(s, points_in(s, cards)) : 0; }

// The card of the highest value; of equals, the lowest.
static inline int costliest(const Setup *s, Cards cards) {
    int best = lowest(cards);
    for (; cards; cards &= cards - 1)
        if (s->values[lowest(cards)] > s->values[best]) best = lowest(cards);
    return best;
}

// What a seat's play has shown to everyone.
typedef struct {
    Cards played, taken;
    Cards skipped;  // it ducked, and these would have been higher losers
    Cards unducked;  // it overtook, and these would have ducked
    Cards topped;  // it was free to shed any card of the suit, and these are higher
    int tricks, voids, first_discard, heavy_spared, points_spared, bold_plays;
    int leads[4], discards[4], last[4];
} Trail;

typedef struct {
    Setup setup;
    Cards hands[SEATS], passed[SEATS], received[SEATS], kitty, unplayed, trick;
    Trail trails[SEATS];
    int picks_left, tricks, place, turn, winner, winning_card, first_winner, hearts_broken;
} Table;

static inline int is_passing(const Table *t) { return t->picks_left > 0; }
static inline int is_over(const Table *t) { return t->tricks == t->setup.hand_size; }

static void begin_play(Table *t) {
    const Setup *s = &t->setup;
    t->turn = s->opener;
    for (int seat = 0; seat < s->seats; seat++) {
        t->received[seat] = t->passed[(seat + s->seats - s->pass_offset) % s->seats];
        t->hands[seat] |= t->received[seat];
        if (s->opener < 0 && has(t->hands[seat], lowest(s->deck ^ t->kitty))) t->turn = seat;
    }
}

static void start_hand(Table *t, const Setup *setup) {
    memset(t, 0, sizeof *t);
    t->setup = *setup;
    t->kitty = t->unplayed = setup->deck;
    t->first_winner = -1;
    t->hearts_broken = setup->lead_hearts_freely;
    for (int seat = 0; seat < setup->seats; seat++) {
        t->kitty ^= t->hands[seat] = setup->deal[seat];
        t->trails[seat].first_discard = -1;
    }
    if (setup->pass_offset) t->picks_left = setup->seats * setup->pass_size;
    else begin_play(t);
}

static Cards legal_cards(const Table *t) {
    Cards hand = t->hands[t->turn], legal;
    if (is_passing(t)) return hand;
    if (!t->tricks && !t->trick && t->setup.opener < 0) return hand & -hand;
    if (!t->trick) legal = t->hearts_broken ? hand : hand & ~SUIT(HEARTS);
    else legal = hand & SUIT(t->winning_card / 13);
    if (!legal && t->trick && !t->tricks && !t->setup.first_trick_points) legal = hand & ~t->setup.penalties;
    return legal ? legal : hand;
}

static inline Cards seen_kitty(const Table *t) { return t->first_winner == t->turn ? t->kitty : 0; }

// The legal cards, with only the highest of each run of interchangeable ones.
static Cards candidate_cards(const Table *t) {
    const Setup *s = &t->setup;
    Cards legal = legal_cards(t), candidates = legal;
    if (is_passing(t)) return legal;
    Cards live = (t->unplayed ^ seen_kitty(t)) | (t->trick ? BIT(t->winning_card) : 0);
    for (Cards rest = legal; rest; rest &= rest - 1) {
        int card = lowest(rest);
        Cards higher = live & above(card), twin = higher & -higher & legal;
        if (twin && s->values[lowest(twin)] == s->values[card] && !(twin & s->breakers) == !has(s->breakers, card))
            candidates ^= BIT(card);
    }
    return candidates;
}

static void note_play(Table *t, int card) {
    const Setup *s = &t->setup;
    Trail *trail = &t->trails[t->turn];
    int suit = card / 13, led = t->winning_card / 13, best = t->winning_card;
    Cards heavy_out = has(s->heavy, card) ? 0 : s->heavy & t->unplayed;
    if (!t->trick) {
        trail->leads[suit] += t->tricks > 0;
        trail->bold_plays += count(above(card) & t->unplayed) < count(below(card) & t->unplayed);
    } else if (suit != led) {
        trail->voids |= 1 << led;
        trail->discards[suit]++;
        trail->topped |= above(card);
        if (trail->first_discard < 0) trail->first_discard = suit;
        if (t->tricks) {
            trail->heavy_spared |= heavy_out != 0;
            trail->points_spared += !has(s->penalties, card);
        }
    } else {
        if (card < best) trail->skipped |= above(card) & below(best);
        else if (t->tricks) trail->unducked |= below(best);
        if (!t->tricks || (card > best && t->place == s->seats - 1)) trail->topped |= above(card);
        trail->heavy_spared |= (heavy_out & below(best)) != 0;
        trail->bold_plays += card > best && (t->trick & s->penalties);
    }
    trail->last[suit] = card;
    trail->played |= BIT(card);
}

// Plays a card, or picks one to pass. Seats pick in order, each its whole pass.
static void apply_card(Table *t, int card) {
    const Setup *s = &t->setup;
    t->hands[t->turn] &= ~BIT(card);
    if (is_passing(t)) {
        t->passed[t->turn] |= BIT(card);
        t->turn += --t->picks_left % s->pass_size == 0;
        if (!is_passing(t)) begin_play(t);
        return;
    }
    note_play(t, card);
    if (!t->trick || has(above(t->winning_card), card)) t->winner = t->turn, t->winning_card = card;
    t->hearts_broken |= has(s->breakers, card);
    t->unplayed ^= BIT(card);
    t->trick |= BIT(card);
    t->turn = seat_after(s, t->turn, 1);
    if (++t->place < s->seats) return;
    if (!t->tricks++) t->first_winner = t->winner;
    t->trails[t->winner].taken |= t->trick;
    t->trails[t->winner].tricks++;
    t->trick = t->place = 0;
    t->turn = t->winner;
}

// What a seat's side has taken, with as much of the kitty as is given.
static inline Cards side_taken(const Table *t, int seat, Cards kitty) {
    const Setup *s = &t->setup;
    Cards taken = t->trails[seat].taken;
    if (s->sides < s->seats) taken |= t->trails[seat ^ 2].taken;
    return t->first_winner >= 0 && same_side(s, seat, t->first_winner) ? taken | kitty : taken;
}

typedef struct { int scores[SEATS], totals[SEATS], shooter, game_over; } Outcome;

static inline int least(const Setup *s, const int *by_seat) {
    int found = by_seat[0];
    for (int seat = 1; seat < s->seats; seat++) found = min(found, by_seat[seat]);
    return found;
}

static inline int most(const Setup *s, const int *by_seat) {
    int found = by_seat[0];
    for (int seat = 1; seat < s->seats; seat++) found = max(found, by_seat[seat]);
    return found;
}

static Outcome settle(const Table *t, int shooter, int subtract) {
    const Setup *s = &t->setup;
    Outcome result = {.shooter = shooter};
    int is_sun = shooter >= 0 && s->sun && side_taken(t, shooter, t->kitty) == s->deck, tied = 0;
    int prize = s->moon_points * (1 + is_sun);
    for (int seat = 0; seat < s->seats; seat++) {
        int score = points_in(s, side_taken(t, seat, t->kitty));
        if (shooter >= 0) score += (same_side(s, seat, shooter) ? -s->moon_points - subtract * prize : !subtract * prize);
        int total = s->totals[seat] + score;
        result.scores[seat] = score;
        result.totals[seat] = s->exact_target_halves && total == s->halved_at ? total / 2 : total;
    }
    for (int side = 0; side < s->sides; side++) tied += result.totals[side] == least(s, result.totals);
    result.game_over = (s->hands_left == 1 || most(s, result.totals) >= s->target) && !(s->ties_play_on && tied > 1);
    return result;
}

static Outcome score_hand(const Table *t) {
    const Setup *s = &t->setup;
    int shooter = -1;
    for (int side = 0; side < s->sides; side++)
        if (has_moon(s) && !(s->penalties & ~side_taken(t, side, t->kitty))) shooter = side;
    Outcome result = settle(t, shooter, s->moon == MOON_SUBTRACT);
    if (shooter >= 0 && s->moon == MOON_BEST && result.game_over && result.totals[shooter] > least(s, result.totals))
        return settle(t, shooter, 1);
    return result;
}
