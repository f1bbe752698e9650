"""The inputs of the networks: their names, order and scale, seen from the deciding seat.

features.py works out each by name, and so does hearts/training/native/features.h, whose structs are
made from these tables. A change here means training afresh.

A positive entry is a count's multiplier. `FLAG` is a yes or no, and `n * FLAG` is n of them, given
as the bits of one number. "Out" cards are those unplayed in other hands, and ranks count only among
the cards not yet played. Points are scaled to a pack of 26, and pack.py says which cards are heavy,
light or a bonus. A seat's tricks and points are its side's. An empty slot is all zeros.
"""

from collections.abc import Mapping

from hearts.robots.neural.network import FEATURE_UNIT

FLAG = -1

# A suit is HOLDING, then OPPONENT for each of the five other slots.
HOLDING = {
    "suit": 4 * FLAG,
    "has_live_heavy": FLAG,
    "has_live_bonus": FLAG,
    "is_led": FLAG,
    "ours_from_bottom": 8 * FLAG,
    "ours_from_top": 5 * FLAG,
    "honours": 8 * FLAG,  # for jack to ace: ours, out
    "length": 4,
    "length_over": 5 * FLAG,  # 0 to 4
    "out": 2,
    "none_out": FLAG,
    "at_most_one_out": FLAG,
    "at_most_two_out": FLAG,
    "at_most_four_out": FLAG,
    "out_under_lowest": 4,
    "out_under_second_lowest": 4,
    "out_under_third_lowest": 4,
    "out_over_highest": 4,
    "out_over_second_highest": 4,
    "passed": 8,
    "passed_height": 1,  # 2 for the two to 14 for the ace, of the highest; 0 for no cards
    "received": 8,
    "received_height": 1,
    "received_depth": 1,  # 14 for the two to 2 for the ace, of the lowest; 0 for no cards
    "received_and_held": 8,
    "our_leads": 8,
    "our_plays": 6,
    "we_showed_out": FLAG,
    "out_over_winner": 4,
    "points_held": 1,
    "points_out": 1,
    "bonus_live": 1,
    "is_harmless": FLAG,
}
OPPONENT = {
    "showed_out": FLAG,
    "plays": 6,
    "height": 1,
    "depth": 1,
    "out_under_its_lowest": 4,
    "out_over_its_last": 4,
    "leads": 8,
    "discards": 8,
    "first_discard": FLAG,
    "known": 8,  # cards that we passed to it, and it still holds
    "known_height": 1,
    "skipped": 4,  # these three are explained in outlook.Trail
    "unducked": 4,
    "topped": 4,
}
# The table is MOMENT, then SEAT for each of the six slots, then SETTING.
MOMENT = {
    "pick": 3 * FLAG,  # three or more cards to choose, two, one
    "pass_offset": 4 * FLAG,  # hold, left, further, right
    "place_in_trick": 4 * FLAG,  # first, second, later, last
    "tricks": 2,  # scaled to a hand of 13
    "stage": 4 * FLAG,  # at least 1, 4, 7 and 10 tricks
    "hearts_broken": FLAG,
    "heavy_out": FLAG,
    "heavy_held": FLAG,
    "heavy_down": FLAG,
    "bonus_held": FLAG,
    "bonus_down": FLAG,
    "light_down": 8,
    "no_scorer": FLAG,
    "no_moon": FLAG,
    "four_to_pick": FLAG,
    "cards_held": 1,
    "seats_to_come": 4,
    "heavy_points_out": 1,
    "heavy_points_held": 1,
    "light_points_out": 1,
    "bonus_live": 1,
    "kitty_unseen": 6,
}
SEAT = {
    "light_taken": 2,
    "took_heavy": FLAG,
    "took_bonus": FLAG,
    "sole_scorer": FLAG,
    "moon_light": 3,
    "is_winning": FLAG,
    "tricks": 3,
    "sun_is_on": FLAG,
    "known_heavy": FLAG,
    "heavy_spared": FLAG,
    "points_spared": 6,
    "bold_plays": 6,
    "known_bonus": FLAG,
    "progress": 1,  # through the last 80 points to the target, in fours
    "nearness": 1,  # through the last 27
    "heavy_would_end": FLAG,
    "at_target": FLAG,
    "behind": 1,  # the best of the others, in fours
    "behind_at_end": 1,
    "leads_at_end": FLAG,
    "would_halve": FLAG,
    "is_partner": FLAG,
    "gets_our_pass": FLAG,
    "will_open": FLAG,
    "has_kitty": FLAG,
}
SETTING = {
    "more_break_hearts": FLAG,
    "first_trick_points": FLAG,
    "has_bonus": FLAG,
    "moon_subtracts": FLAG,
    "moon_is_best": FLAG,
    "sun": FLAG,
    "exact_target_halves": FLAG,
    "ties_play_on": FLAG,
    "from_costliest": 6 * FLAG,  # for that card and the two above it: received, known
    "game_progress": 1,
    "heavy_guards": 4,
    "sole_scorer_is_winning": FLAG,
    # In training, these two make a reckless moon shooter to practise against.
    "is_greedy": FLAG,
    "greed": 6,
    "seats": 3 * FLAG,  # three, five, six
    "moonless": FLAG,
    "last_hand": FLAG,
    "few_hands_left": 1,
}
CARD = {
    "suit": 4 * FLAG,
    "rank": 2,
    "is_heavy": FLAG,
    "over_live_heavy": FLAG,
    "under_heavy_out": FLAG,
    "under_own_heavy": FLAG,
    "is_bonus": FLAG,
    "catches_bonus": FLAG,
    "higher": 3,
    "lower": 3,
    "none_higher": FLAG,
    "at_most_one_higher": FLAG,
    "none_lower": FLAG,
    "at_most_one_lower": FLAG,
    "at_most_two_lower": FLAG,
    "share_beaten": 1,  # in sixteenths
    "own_above": 6,
    "own_below": 6,
    "is_our_highest": FLAG,
    "is_our_lowest": FLAG,
    "gap_below": 4,  # cards out between it and our next
    "gap_above": 4,
    "is_passed": FLAG,
    "leads": FLAG,
    "discards": FLAG,
    "ducks": FLAG,
    "overtakes": FLAG,
    "highest_loser": FLAG,
    "sure_to_win": FLAG,
    "sure_to_lose": FLAG,
    "voids_behind": 8,  # from here to heavy_behind, only for a card that leads or overtakes
    "seats_behind": 6,
    "known_higher_behind": FLAG,
    "known_lower_behind": FLAG,
    "heavy_behind": FLAG,
    "was_received": FLAG,
    # What happens if the trick goes to whoever is winning it once this card is down.
    "light_taken": 8,
    "points_taken": 2,
    "points_given": 2,
    "feeds_moon": FLAG,
    "stops_moon": FLAG,
    "wins_game": FLAG,
    "loses_game": FLAG,
    "lead_gained": 1,
    "king_or_ace": FLAG,
    "penalty": 2,
    "bonus": 2,
    "is_light": FLAG,
    "points_out_above": 1,
    "points_out_below": 1,
    "own_points_above": 1,
    "own_points_below": 1,
    "points_down": 2,
    "partner_takes": FLAG,
    "points_to_partner": 2,
    "overtakes_partner": FLAG,
    "partner_behind": FLAG,
    "partner_void_behind": FLAG,
    "passes_to_partner": FLAG,
    "taker_is_sure": FLAG,
    "points_to_leader": 2,
}
# The belief network reads these in place of CARD: an unseen card is UNSEEN, then HOLDER for each of
# the five other slots.
UNSEEN = {
    "rank": 2,
    "penalty": 2,
    "bonus": 2,
    "is_heavy": FLAG,
    "over_live_heavy": FLAG,
    "under_live_heavy": FLAG,
    "higher": 3,
    "lower": 3,
    "none_higher": FLAG,
    "none_lower": FLAG,
    "top_ranks": 4 * FLAG,  # jack to ace
    "low_ranks": 3 * FLAG,  # two to four
    "over_received": FLAG,
    "under_received": FLAG,
    "suit": 4 * FLAG,
    "own_above": 6,
}
HOLDER = {
    "may_hold": FLAG,
    "skipped": FLAG,
    "unducked": FLAG,
    "topped": FLAG,
    "over_its_highest": FLAG,
    "under_its_lowest": FLAG,
    "over_its_last": FLAG,
    "gave_to_us": FLAG,
}


def width(table: Mapping[str, int]) -> int:
    return sum(max(1, -scale) for scale in table.values())


def encoded(table: Mapping[str, int], /, **values: int) -> list[int]:
    features = []
    for name, scale in table.items():
        if scale > 0:
            features.append(scale * values[name])
        elif scale == FLAG:
            features.append(FEATURE_UNIT if values[name] else 0)
        else:
            bits = values[name]
            features += [FEATURE_UNIT * (bits >> bit & 1) for bit in range(-scale)]
    return features
