// Works out the features that hearts/robots/neural/feature_table.py names, as features.py does from
// a View. The compiler is given feature_table.h: a struct and a `put_` function for each table.
#pragma once
#include "feature_table.h"
#include "table.h"

enum {
    SUIT_FEATURES = HOLDING_WIDTH + (SEATS - 1) * OPPONENT_WIDTH,
    TABLE_FEATURES = MOMENT_WIDTH + SEATS * SEAT_WIDTH + SETTING_WIDTH,
    CARD_FEATURES = CARD_WIDTH,
};
_Static_assert(UNSEEN_WIDTH + (SEATS - 1) * HOLDER_WIDTH == CARD_FEATURES, "the networks share one shape");

// The acting seat's summary of the table, shared by the three kinds of feature.
typedef struct {
    Cards hand, live, unseen, known, taken[SEATS];
    int seat, partner, receiver, scorers, standing[SEATS], lead;
    int sole_scorers;  // a bit for each seat
} Outlook;

// How many points `seat` is ahead of the best other side.
static inline int lead_of(const Setup *s, int seat, const int *standing) {
    int best = INT32_MAX;
    for (int other = 0; other < s->seats; other++)
        if (!same_side(s, seat, other)) best = min(best, standing[other]);
    return best - standing[seat];
}

static Outlook look(const Table *t) {
    const Setup *s = &t->setup;
    int seat = t->turn;
    Outlook o = {.seat = seat, .hand = t->hands[seat], .partner = s->sides < s->seats ? seat ^ 2 : -1};
    o.live = t->unplayed ^ seen_kitty(t);
    o.unseen = o.live & ~o.hand;
    o.known = t->passed[seat] & o.live;
    o.receiver = seat_after(s, seat, s->pass_offset);
    for (int other = 0; other < s->seats; other++) {
        Cards taken = o.taken[other] = side_taken(t, other, seen_kitty(t));
        if (taken & s->penalties) o.sole_scorers |= 1 << other, o.scorers += other < s->sides;
        o.standing[other] = s->totals[other] + points_in(s, taken);
    }
    if (o.scorers != 1 || !has_moon(s)) o.sole_scorers = 0;
    o.lead = lead_of(s, seat, o.standing);
    return o;
}

static inline Feature *put_nothing(Feature *out, int width) { return (Feature *)memset(out, 0, width * sizeof *out) + width; }
static inline int one_of_four(int step, int seats) { return step == seats - 1 ? 3 : min(step, 2); }

static inline int rank_of_highest(Cards cards) { return cards ? highest(cards) % 13 + 2 : 0; }

static inline int rank_from_lowest(Cards cards) { return cards ? 14 - lowest(cards) % 13 : 0; }
static inline Cards but_lowest(Cards cards) { return cards & (cards - 1); }
static inline int out_under(Cards own, Cards unseen) { return own ? count(unseen & below(lowest(own))) : 0; }
static inline int out_over(Cards own, Cards unseen) { return own ? count(unseen & above(highest(own))) : 0; }

// For four cards from `start`, a bit for being in `first` and then one for `second`.
static inline int interleaved(Cards first, Cards second, int start) {
    int bits = 0;
    for (int i = 0; i < 4; i++) bits |= (has(first, start + i) | has(second, start + i) << 1) << 2 * i;
    return bits;
}

static void suit_features(const Table *t, const Outlook *o, int suit, Feature *out) {
    const Setup *s = &t->setup;
    Cards own = o->hand & SUIT(suit), unseen = o->unseen & SUIT(suit), live = own | unseen;
    Cards passed = t->passed[o->seat] & SUIT(suit), received = t->received[o->seat] & SUIT(suit);
    const Trail *mine = &t->trails[o->seat];
    int out_there = count(unseen), from_bottom = 0, from_top = 0;
    for (Cards rest = own; rest; rest = but_lowest(rest)) {
        from_bottom |= 1 << count((own | unseen) & below(lowest(rest)));
        from_top |= 1 << count((own | unseen) & above(lowest(rest)));
    }
    out = put_holding(out, (HoldingFeatures){
        .suit = 1 << suit,
        .has_live_heavy = live & s->heavy,
        .has_live_bonus = live & s->bonus,
        .is_led = t->trick && t->winning_card / 13 == suit,
        .ours_from_bottom = from_bottom,
        .ours_from_top = from_top,
        .honours = interleaved(own, unseen, 13 * suit + 9),
        .length = count(own),
        .length_over = (1 << count(own)) - 1,
        .out = out_there,
        .none_out = out_there == 0,
        .at_most_one_out = out_there <= 1,
        .at_most_two_out = out_there <= 2,
        .at_most_four_out = out_there <= 4,
        .out_under_lowest = out_under(own, unseen),
        .out_under_second_lowest = out_under(but_lowest(own), unseen),
        .out_under_third_lowest = out_under(but_lowest(but_lowest(own)), unseen),
        .out_over_highest = out_over(own, unseen),
        .out_over_second_highest = own ? out_over(own ^ BIT(highest(own)), unseen) : 0,
        .passed = count(passed),
        .passed_height = rank_of_highest(passed),
        .received = count(received),
        .received_height = rank_of_highest(received),
        .received_depth = rank_from_lowest(received),
        .received_and_held = count(received & own),
        .our_leads = mine->leads[suit],
        .our_plays = count(mine->played & SUIT(suit)),
        .we_showed_out = mine->voids >> suit & 1,
        .out_over_winner = t->trick ? count(unseen & above(t->winning_card)) : 0,
        .points_held = worth(s, own & s->penalties),
        .points_out = worth(s, unseen & s->penalties),
        .bonus_live = -worth(s, live & s->bonus),
        .is_harmless = !(live & s->penalties),
    });
    for (int slot = 1; slot < SEATS; slot++) {
        int other = seat_in_slot(s, o->seat, slot);
        if (other < 0) {
            out = put_nothing(out, OPPONENT_WIDTH);
            continue;
        }
        const Trail *trail = &t->trails[other];
        Cards played = trail->played & SUIT(suit);
        Cards known = other == o->receiver ? o->known & SUIT(suit) : 0;
        out = put_opponent(out, (OpponentFeatures){
            .showed_out = trail->voids >> suit & 1,
            .plays = count(played),
            .height = rank_of_highest(played),
            .depth = rank_from_lowest(played),
            .out_under_its_lowest = out_under(played, unseen),
            .out_over_its_last = played ? count(unseen & above(trail->last[suit])) : 0,
            .leads = trail->leads[suit],
            .discards = trail->discards[suit],
            .first_discard = trail->first_discard == suit,
            .known = count(known),
            .known_height = rank_of_highest(known),
            .skipped = count(unseen & trail->skipped),
            .unducked = count(unseen & trail->unducked),
            .topped = count(unseen & trail->topped),
        });
    }
}

static Feature *seat_features(const Table *t, const Outlook *o, int seat, Feature *out) {
    const Setup *s = &t->setup;
    const Trail *trail = &t->trails[seat];
    Cards taken = o->taken[seat], known = seat == o->receiver ? o->known : 0;
    int light = worth(s, taken & s->penalties & ~s->heavy), alone = o->sole_scorers >> seat & 1;
    int tricks = trail->tricks + (s->sides < s->seats ? t->trails[seat ^ 2].tricks : 0);
    int room = s->target - o->standing[seat], lead = lead_of(s, seat, o->standing), behind = scaled(s, -lead);
    int end_in_sight = s->hands_left == 1 || most(s, o->standing) + s->pack_size >= s->target;
    return put_seat(out, (SeatFeatures){
        .light_taken = light,
        .took_heavy = taken & s->heavy,
        .took_bonus = taken & s->bonus,
        .sole_scorer = alone,
        .moon_light = light * alone,
        .is_winning = t->trick && seat == t->winner,
        .tricks = tricks,
        .sun_is_on = s->sun && tricks == t->tricks,
        .known_heavy = known & s->heavy,
        .heavy_spared = trail->heavy_spared && (o->live & s->heavy),
        .points_spared = trail->points_spared,
        .bold_plays = alone || !o->scorers ? trail->bold_plays : 0,
        .known_bonus = known & s->bonus,
        .progress = clamp(80 - scaled(s, room), 0, 80) / 4,
        .nearness = clamp(27 - scaled(s, room), 0, 27),
        .heavy_would_end = room <= s->top_value,
        .at_target = room <= 0,
        .behind = (clamp(behind, -60, 60) + 60) / 4 - 15,
        .behind_at_end = end_in_sight ? clamp(behind, -16, 16) : 0,
        .leads_at_end = end_in_sight && lead > 0,
        .would_halve = s->exact_target_halves && room == 0,
        .is_partner = seat == o->partner,
        .gets_our_pass = seat != o->seat && seat == o->receiver,
        .will_open = !t->tricks && !t->trick && seat == s->opener,
        .has_kitty = t->kitty && seat == t->first_winner,
    });
}

static void table_features(const Table *t, const Outlook *o, Feature *out) {
    const Setup *s = &t->setup;
    Cards light = s->penalties ^ s->heavy, own_heavy = o->hand & s->heavy;
    int tricks = 13 * t->tricks / s->hand_size, passing = is_passing(t);
    int to_pick = passing ? s->pass_size - count(t->passed[o->seat]) : 0;
    out = put_moment(out, (MomentFeatures){
        .pick = passing << max(0, 3 - to_pick),
        .pass_offset = 1 << one_of_four(s->pass_offset, s->seats),
        .place_in_trick = !passing << one_of_four(t->place, s->seats),
        .tricks = tricks,
        .stage = (1 << (tricks + 2) / 3) - 1,
        .hearts_broken = t->hearts_broken,
        .heavy_out = o->unseen & s->heavy,
        .heavy_held = own_heavy,
        .heavy_down = t->trick & s->heavy,
        .bonus_held = o->hand & s->bonus,
        .bonus_down = t->trick & s->bonus,
        .light_down = worth(s, t->trick & light),
        .no_scorer = has_moon(s) && o->scorers == 0,
        .no_moon = !has_moon(s) || o->scorers > 1,
        .four_to_pick = to_pick == 4,
        .cards_held = count(o->hand),
        .seats_to_come = s->seats - 1 - t->place,
        .heavy_points_out = worth(s, o->unseen & s->heavy),
        .heavy_points_held = worth(s, own_heavy),
        .light_points_out = worth(s, o->unseen & light),
        .bonus_live = -worth(s, o->live & s->bonus),
        .kitty_unseen = count(t->kitty ^ seen_kitty(t)),
    });
    for (int slot = 0; slot < SEATS; slot++) {
        int seat = seat_in_slot(s, o->seat, slot);
        out = seat < 0 ? put_nothing(out, SEAT_WIDTH) : seat_features(t, o, seat, out);
    }
    int top = s->heavy ? costliest(s, s->heavy) : 0;
    Cards its_suit = s->heavy ? SUIT(top / 13) : 0;
    put_setting(out, (SettingFeatures){
        .more_break_hearts = s->breakers != SUIT(HEARTS),
        .first_trick_points = s->first_trick_points,
        .has_bonus = s->bonus,
        .moon_subtracts = s->moon == MOON_SUBTRACT,
        .moon_is_best = s->moon == MOON_BEST,
        .sun = s->sun,
        .exact_target_halves = s->exact_target_halves,
        .ties_play_on = s->ties_play_on,
        .from_costliest = interleaved(t->received[o->seat] & its_suit, o->known & its_suit, top),
        .game_progress = clamp(80 - scaled(s, s->target - most(s, o->standing)), 0, 80) / 4,
        .heavy_guards = own_heavy ? count(o->hand & below(costliest(s, own_heavy))) : 0,
        .sole_scorer_is_winning = t->trick && (o->sole_scorers >> t->winner & 1),
        .is_greedy = s->greed[o->seat],
        .greed = s->greed[o->seat],
        .seats = (int[]){1, 0, 2, 4}[s->seats - 3],
        .moonless = !has_moon(s),
        .last_hand = s->hands_left == 1,
        .few_hands_left = MOST_HANDS_LEFT - s->hands_left,
    });
}

static void card_features(const Table *t, const Outlook *o, int card, Feature *out) {
    const Setup *s = &t->setup;
    int suit = card / 13, passing = is_passing(t);
    Cards own = o->hand & SUIT(suit), unseen = o->unseen & SUIT(suit), bit = BIT(card);
    Cards own_above = own & above(card), own_below = own & below(card), light = s->penalties ^ s->heavy;
    int higher = count(unseen & above(card)), lower = count(unseen & below(card));
    int leads = !passing && !t->trick, follows = t->trick && t->winning_card / 13 == suit;
    int ducks = follows && card < t->winning_card, contends = leads || (follows && !ducks);
    int to_come = s->seats - 1 - t->place, behind = contends ? to_come : 0, voids_behind = 0;
    int partner_behind = o->partner >= 0 && !passing && to_come >= 2;
    Cards known_behind = 0;
    for (int step = 1; step <= behind; step++) {
        int other = seat_after(s, o->seat, step);
        voids_behind += t->trails[other].voids >> suit & 1;
        if (other == o->receiver) known_behind = o->known;
    }

    Cards down = passing ? 0 : t->trick | bit;
    int taker = contends || passing ? o->seat : t->winner, points = points_in(s, down), standing[SEATS];
    int cost = scaled(s, points), is_ours = same_side(s, taker, o->seat);
    for (int seat = 0; seat < s->seats; seat++) standing[seat] = o->standing[seat] + points * same_side(s, seat, taker);
    int ends = most(s, standing) >= s->target, lead = points ? lead_of(s, o->seat, standing) : o->lead;
    int moon_at_stake = (down & s->penalties) && o->sole_scorers, to_sole_scorer = o->sole_scorers >> taker & 1;
    put_card(out, (CardFeatures){
        .suit = 1 << suit,
        .rank = card % 13,
        .is_heavy = bit & s->heavy,
        .over_live_heavy = below(card) & o->live & s->heavy,
        .under_heavy_out = above(card) & unseen & s->heavy,
        .under_own_heavy = own_above & s->heavy,
        .is_bonus = bit & s->bonus,
        .catches_bonus = below(card) & (unseen | t->trick) & s->bonus,
        .higher = higher,
        .lower = lower,
        .none_higher = higher == 0,
        .at_most_one_higher = higher <= 1,
        .none_lower = lower == 0,
        .at_most_one_lower = lower <= 1,
        .at_most_two_lower = lower <= 2,
        .share_beaten = unseen ? ON * lower / (lower + higher) : ON,
        .own_above = count(own_above),
        .own_below = count(own_below),
        .is_our_highest = !own_above,
        .is_our_lowest = !own_below,
        .gap_below = out_over(own_below, unseen & below(card)),
        .gap_above = out_under(own_above, unseen & above(card)),
        .is_passed = passing,
        .leads = leads,
        .discards = t->trick && !follows,
        .ducks = ducks,
        .overtakes = follows && !ducks,
        .highest_loser = ducks && !(own_above & below(t->winning_card)),
        .sure_to_win = contends && (!higher || voids_behind == behind),
        .sure_to_lose = leads && higher && !lower,
        .voids_behind = voids_behind,
        .seats_behind = behind,
        .known_higher_behind = known_behind & above(card),
        .known_lower_behind = known_behind & below(card),
        .heavy_behind = behind && (s->heavy & ((o->unseen & ~o->known) | known_behind)),
        .was_received = t->received[o->seat] & bit,
        .light_taken = worth(s, down & light) * is_ours,
        .points_taken = cost * is_ours,
        .points_given = cost * !is_ours,
        .feeds_moon = moon_at_stake && to_sole_scorer,
        .stops_moon = moon_at_stake && !to_sole_scorer,
        .wins_game = ends && lead >= 0,
        .loses_game = ends && lead < 0,
        .lead_gained = clamp(scaled(s, lead - o->lead), 0, 13),
        .king_or_ace = card % 13 >= 11,
        .penalty = worth(s, bit & s->penalties),
        .bonus = -worth(s, bit & s->bonus),
        .is_light = bit & light,
        .points_out_above = worth(s, unseen & above(card) & s->penalties),
        .points_out_below = worth(s, unseen & below(card) & s->penalties),
        .own_points_above = worth(s, own_above & s->penalties),
        .own_points_below = worth(s, own_below & s->penalties),
        .points_down = worth(s, t->trick),
        .partner_takes = taker == o->partner,
        .points_to_partner = cost * (taker == o->partner),
        .overtakes_partner = t->trick && contends && t->winner == o->partner,
        .partner_behind = partner_behind,
        .partner_void_behind = partner_behind && contends && (t->trails[o->partner].voids >> suit & 1),
        .passes_to_partner = passing && o->receiver == o->partner,
        .taker_is_sure = !passing && !(to_come && (o->unseen & above(contends ? card : t->winning_card))),
        .points_to_leader = cost * (!is_ours && o->standing[taker] == o->standing[o->seat] + o->lead),
    });
}

static void unseen_features(const Table *t, const Outlook *o, int card, Feature *out) {
    const Setup *s = &t->setup;
    Cards bit = BIT(card), live_heavy = o->live & s->heavy;
    int suit = card / 13, higher = count(o->unseen & above(card)), lower = count(o->unseen & below(card));
    out = put_unseen(out, (UnseenFeatures){
        .rank = card % 13,
        .penalty = worth(s, bit & s->penalties),
        .bonus = -worth(s, bit & s->bonus),
        .is_heavy = bit & s->heavy,
        .over_live_heavy = below(card) & live_heavy,
        .under_live_heavy = above(card) & live_heavy,
        .higher = higher,
        .lower = lower,
        .none_higher = !higher,
        .none_lower = !lower,
        .top_ranks = 1 << card % 13 >> 9,
        .low_ranks = 1 << card % 13,
        .over_received = below(card) & t->received[o->seat],
        .under_received = above(card) & t->received[o->seat],
        .suit = 1 << suit,
        .own_above = count(o->hand & above(card)),
    });
    for (int slot = 1; slot < SEATS; slot++) {
        int other = seat_in_slot(s, o->seat, slot);
        if (other < 0) {
            out = put_nothing(out, HOLDER_WIDTH);
            continue;
        }
        const Trail *trail = &t->trails[other];
        Cards played = trail->played & SUIT(suit);
        out = put_holder(out, (HolderFeatures){
            .may_hold = !(trail->voids >> suit & 1),
            .skipped = bit & trail->skipped,
            .unducked = bit & trail->unducked,
            .topped = bit & trail->topped,
            .over_its_highest = played && !(played & above(card)),
            .under_its_lowest = played && !(played & below(card)),
            .over_its_last = played && card > trail->last[suit],
            .gave_to_us = t->received[o->seat] && seat_after(s, other, s->pass_offset) == o->seat,
        });
    }
}
