"""Works out the features that feature_table.py names. Its twin is training/native/features.h."""

from hearts.game.cards import HEARTS, JACK, KING, SUIT_CARDS, CardId, Cards, Suit, cards_in
from hearts.game.rules import Seat
from hearts.game.scoring import points
from hearts.robots.neural.feature_table import (
    CARD,
    HOLDING,
    MOMENT,
    OPPONENT,
    SEAT,
    SETTING,
    encoded,
    width,
)
from hearts.robots.neural.network import FEATURE_UNIT
from hearts.robots.neural.outlook import MOST_HANDS_LEFT, Outlook
from hearts.robots.neural.pack import ABOVE, BELOW

_NO_OPPONENT, _NO_SEAT = [0] * width(OPPONENT), [0] * width(SEAT)
_count = int.bit_count


def suit_features(outlook: Outlook, suit: Suit) -> list[int]:
    view, pack, cards = outlook.view, outlook.pack, SUIT_CARDS[suit]
    own, unseen = outlook.hand & cards, outlook.unseen & cards
    passed, received = outlook.passed & cards, view.received & cards
    held, out, mine = cards_in(own), _count(unseen), outlook.trails[view.seat]
    is_led = outlook.trick and outlook.winning_card // 13 == suit
    live = own | unseen
    under = [*(_count(unseen & BELOW[card]) for card in held[:3]), 0, 0, 0]
    over = [*(_count(unseen & ABOVE[card]) for card in held[:-3:-1]), 0, 0]
    features = encoded(
        HOLDING,
        suit=1 << suit,
        has_live_heavy=live & pack.heavy,
        has_live_bonus=live & pack.bonus,
        is_led=is_led,
        ours_from_bottom=sum(1 << _count(live & BELOW[card]) for card in held),
        ours_from_top=sum(1 << _count(live & ABOVE[card]) for card in held),
        honours=_interleaved(own, unseen, 13 * suit + JACK),
        length=len(held),
        length_over=(1 << len(held)) - 1,
        out=out,
        none_out=out == 0,
        at_most_one_out=out <= 1,
        at_most_two_out=out <= 2,
        at_most_four_out=out <= 4,
        out_under_lowest=under[0],
        out_under_second_lowest=under[1],
        out_under_third_lowest=under[2],
        out_over_highest=over[0],
        out_over_second_highest=over[1],
        passed=_count(passed),
        passed_height=_height(passed),
        received=_count(received),
        received_height=_height(received),
        received_depth=_depth(received),
        received_and_held=_count(received & own),
        our_leads=mine.leads[suit],
        our_plays=_count(mine.played & cards),
        we_showed_out=mine.voids[suit],
        out_over_winner=_count(unseen & ABOVE[outlook.winning_card]) if is_led else 0,
        points_held=pack.worth(own & view.rules.penalty_cards),
        points_out=pack.worth(unseen & view.rules.penalty_cards),
        bonus_live=-pack.worth(live & pack.bonus),
        is_harmless=not live & view.rules.penalty_cards,
    )
    for seat in outlook.slots[1:]:
        if seat is None:
            features += _NO_OPPONENT
            continue
        trail = outlook.trails[seat]
        played = trail.played & cards
        known = outlook.known & cards if seat == outlook.receiver else 0
        features += encoded(
            OPPONENT,
            showed_out=trail.voids[suit],
            plays=_count(played),
            height=_height(played),
            depth=_depth(played),
            out_under_its_lowest=_count(unseen & BELOW[_lowest(played)]) if played else 0,
            out_over_its_last=_count(unseen & ABOVE[trail.last[suit]]) if played else 0,
            leads=trail.leads[suit],
            discards=trail.discards[suit],
            first_discard=trail.first_discard == suit,
            known=_count(known),
            known_height=_height(known),
            skipped=_count(unseen & trail.skipped),
            unducked=_count(unseen & trail.unducked),
            topped=_count(unseen & trail.topped),
        )
    return features


def table_features(outlook: Outlook) -> list[int]:
    view, rules, pack = outlook.view, outlook.view.rules, outlook.pack
    hand, unseen, trick, passing = outlook.hand, outlook.unseen, outlook.trick, view.is_passing
    tricks, place = divmod(len(view.board.plays), rules.seats)
    tricks = 13 * tricks // rules.hand_size
    to_pick = rules.pass_size - _count(outlook.passed) if passing else 0
    features = encoded(
        MOMENT,
        pick=passing << max(0, 3 - to_pick),
        pass_offset=1 << _one_of_four(rules.offset(view.direction), rules.seats),
        place_in_trick=(not passing) << _one_of_four(place, rules.seats),
        tricks=tricks,
        stage=(1 << (tricks + 2) // 3) - 1,
        hearts_broken=view.board.hearts_broken(rules),
        heavy_out=unseen & pack.heavy,
        heavy_held=hand & pack.heavy,
        heavy_down=trick & pack.heavy,
        bonus_held=hand & pack.bonus,
        bonus_down=trick & pack.bonus,
        light_down=pack.worth(trick & pack.light),
        no_scorer=rules.has_moon and not outlook.scorers,
        no_moon=not rules.has_moon or len(outlook.scorers) > 1,
        four_to_pick=to_pick == 4,
        cards_held=_count(hand),
        seats_to_come=rules.seats - 1 - place,
        heavy_points_out=pack.worth(unseen & pack.heavy),
        heavy_points_held=pack.worth(hand & pack.heavy),
        light_points_out=pack.worth(unseen & pack.light),
        bonus_live=-pack.worth(outlook.live & pack.bonus),
        kitty_unseen=0 if view.kitty else rules.kitty_size,
    )
    for seat in outlook.slots:
        features += _NO_SEAT if seat is None else _seat_features(outlook, seat)
    from_costliest = 0
    if pack.heavy:
        top = pack.costliest(pack.heavy)
        suit = SUIT_CARDS[top // 13]
        from_costliest = _interleaved(view.received & suit, outlook.known & suit, top)
    own_heavy = hand & pack.heavy
    return features + encoded(
        SETTING,
        more_break_hearts=rules.breakers != SUIT_CARDS[HEARTS],
        first_trick_points=rules.first_trick_points,
        has_bonus=pack.bonus,
        moon_subtracts=rules.moon == "subtract",
        moon_is_best=rules.moon == "best",
        sun=rules.sun,
        exact_target_halves=rules.exact_target_halves,
        ties_play_on=rules.ties == "play_on",
        from_costliest=from_costliest,
        game_progress=_clamp(80 - pack.scaled(outlook.target - max(outlook.standing)), 0, 80) // 4,
        heavy_guards=_count(hand & BELOW[pack.costliest(own_heavy)]) if own_heavy else 0,
        sole_scorer_is_winning=trick and outlook.winner in outlook.sole_scorers,
        is_greedy=False,
        greed=0,
        seats=(1, 0, 2, 4)[rules.seats - 3],
        moonless=not rules.has_moon,
        last_hand=outlook.hands_left == 1,
        few_hands_left=MOST_HANDS_LEFT - outlook.hands_left,
    )


def _seat_features(outlook: Outlook, seat: Seat) -> list[int]:
    view, rules, pack = outlook.view, outlook.view.rules, outlook.pack
    trail, taken, alone = outlook.trails[seat], outlook.taken[seat], seat in outlook.sole_scorers
    light = pack.worth(taken & pack.light)
    tricks = sum(outlook.trails[one].tricks for one in rules.side(seat))
    known = outlook.known if seat == outlook.receiver else 0
    room, lead = outlook.target - outlook.standing[seat], outlook.lead_of(seat, outlook.standing)
    behind, is_other = pack.scaled(-lead), seat != view.seat
    end_in_sight = outlook.hands_left == 1 or max(outlook.standing) + pack.size >= outlook.target
    return encoded(
        SEAT,
        light_taken=light,
        took_heavy=taken & pack.heavy,
        took_bonus=taken & pack.bonus,
        sole_scorer=alone,
        moon_light=light * alone,
        is_winning=outlook.trick and seat == outlook.winner,
        tricks=tricks,
        sun_is_on=rules.sun and tricks == view.board.tricks_played,
        known_heavy=known & pack.heavy,
        heavy_spared=trail.heavy_spared and outlook.live & pack.heavy,
        points_spared=trail.points_spared,
        bold_plays=trail.bold_plays if alone or not outlook.scorers else 0,
        known_bonus=known & pack.bonus,
        progress=_clamp(80 - pack.scaled(room), 0, 80) // 4,
        nearness=_clamp(27 - pack.scaled(room), 0, 27),
        heavy_would_end=room <= max(rules.card_values),
        at_target=room <= 0,
        behind=_clamp(behind, -60, 60) // 4,
        behind_at_end=_clamp(behind, -16, 16) if end_in_sight else 0,
        leads_at_end=end_in_sight and lead > 0,
        would_halve=rules.exact_target_halves and room == 0,
        is_partner=is_other and seat in outlook.side,
        gets_our_pass=is_other and seat == outlook.receiver,
        will_open=not view.board.plays and seat == rules.opener(view.hand_index),
        has_kitty=rules.kitty_size and seat == view.board.first_winner,
    )


def card_features(outlook: Outlook, card: CardId) -> list[int]:
    view, rules, pack = outlook.view, outlook.view.rules, outlook.pack
    hand, unseen, trick, suit, bit = (
        outlook.hand,
        outlook.unseen,
        outlook.trick,
        card // 13,
        1 << card,
    )
    above, below, passing, penalties = (
        ABOVE[card],
        BELOW[card],
        view.is_passing,
        rules.penalty_cards,
    )
    own_above, own_below = hand & above, hand & below
    higher, lower = _count(unseen & above), _count(unseen & below)
    leads = not passing and not trick
    follows = bool(trick) and outlook.winning_card // 13 == suit
    ducks = follows and card < outlook.winning_card
    contends = leads or (follows and not ducks)
    to_come = outlook.clockwise[1 : rules.seats - _count(trick)]
    behind = to_come if contends else []
    voids_behind = sum(outlook.trails[seat].voids[suit] for seat in behind)
    known_behind = outlook.known if outlook.receiver in behind else 0
    partner = outlook.clockwise[2] if rules.teams else None

    down = 0 if passing else trick | bit
    taker = view.seat if contends or passing else outlook.winner
    top = card if contends else outlook.winning_card
    standing, cost, is_ours = list(outlook.standing), pack.worth(down), taker in outlook.side
    for seat in rules.side(taker):
        standing[seat] += points(down, rules)
    ends, lead = max(standing) >= outlook.target, outlook.lead_of(view.seat, standing)
    lead_before = outlook.lead_of(view.seat, outlook.standing)
    moon_at_stake = bool(down & penalties and outlook.sole_scorers)
    return encoded(
        CARD,
        suit=1 << suit,
        rank=card % 13,
        is_heavy=bit & pack.heavy,
        over_live_heavy=below & outlook.live & pack.heavy,
        under_heavy_out=above & unseen & pack.heavy,
        under_own_heavy=own_above & pack.heavy,
        is_bonus=bit & pack.bonus,
        catches_bonus=below & (unseen | trick) & pack.bonus,
        higher=higher,
        lower=lower,
        none_higher=higher == 0,
        at_most_one_higher=higher <= 1,
        none_lower=lower == 0,
        at_most_one_lower=lower <= 1,
        at_most_two_lower=lower <= 2,
        share_beaten=FEATURE_UNIT * lower // (lower + higher) if higher else FEATURE_UNIT,
        own_above=_count(own_above),
        own_below=_count(own_below),
        is_our_highest=not own_above,
        is_our_lowest=not own_below,
        gap_below=_count(unseen & below & ABOVE[own_below.bit_length() - 1]) if own_below else 0,
        gap_above=_count(unseen & above & BELOW[_lowest(own_above)]) if own_above else 0,
        is_passed=passing,
        leads=leads,
        discards=trick and not follows,
        ducks=ducks,
        overtakes=follows and not ducks,
        highest_loser=ducks and not own_above & BELOW[outlook.winning_card],
        sure_to_win=contends and (not higher or voids_behind == len(behind)),
        sure_to_lose=leads and higher and not lower,
        voids_behind=voids_behind,
        seats_behind=len(behind),
        known_higher_behind=known_behind & above,
        known_lower_behind=known_behind & below,
        heavy_behind=len(behind) and pack.heavy & (unseen & ~outlook.known | known_behind),
        was_received=view.received & bit,
        light_taken=pack.worth(down & pack.light) * is_ours,
        points_taken=cost * is_ours,
        points_given=cost * (not is_ours),
        feeds_moon=moon_at_stake and taker in outlook.sole_scorers,
        stops_moon=moon_at_stake and taker not in outlook.sole_scorers,
        wins_game=ends and lead >= 0,
        loses_game=ends and lead < 0,
        lead_gained=_clamp(pack.scaled(lead - lead_before), 0, 13),
        king_or_ace=card % 13 >= KING,
        penalty=pack.worth(bit & penalties),
        bonus=-pack.worth(bit & pack.bonus),
        is_light=bit & pack.light,
        points_out_above=pack.worth(unseen & above & penalties),
        points_out_below=pack.worth(unseen & below & penalties),
        own_points_above=pack.worth(own_above & penalties),
        own_points_below=pack.worth(own_below & penalties),
        points_down=pack.worth(trick),
        partner_takes=taker == partner,
        points_to_partner=cost * (taker == partner),
        overtakes_partner=trick and contends and outlook.winner == partner,
        partner_behind=not passing and partner in to_come,
        partner_void_behind=partner is not None
        and partner in behind
        and outlook.trails[partner].voids[suit],
        passes_to_partner=passing and outlook.receiver == partner,
        taker_is_sure=not passing and not (to_come and unseen & ABOVE[top]),
        points_to_leader=cost
        * (not is_ours and outlook.standing[taker] == outlook.standing[view.seat] + lead_before),
    )


def _one_of_four(step: int, seats: int) -> int:
    """A number of seats clockwise, as none, one, more, or all the way to the seat before."""
    return 3 if step == seats - 1 else min(step, 2)


def _interleaved(first: Cards, second: Cards, start: CardId) -> int:
    """For four cards from `start`, a bit for being in `first` and then one for `second`."""
    first, second = first >> start, second >> start
    return sum((first >> i & 1 | (second >> i & 1) << 1) << 2 * i for i in range(4))


def _clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def _lowest(cards: Cards) -> CardId:
    return (cards & -cards).bit_length() - 1


def _height(cards: Cards) -> int:
    return (cards.bit_length() - 1) % 13 + 2 if cards else 0


def _depth(cards: Cards) -> int:
    return 14 - _lowest(cards) % 13 if cards else 0
