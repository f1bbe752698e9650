"""Works out the features that feature_table.py names. Its twin is training/native/features.h."""

from hearts.game.cards import (
    HEARTS,
    JACK,
    JACK_OF_DIAMONDS,
    KING,
    POINT_CARDS,
    QUEEN_OF_SPADES,
    SUIT_CARDS,
    CardId,
    Cards,
    Suit,
    cards_in,
)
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
)
from hearts.robots.neural.network import FEATURE_UNIT
from hearts.robots.neural.outlook import ABOVE, BELOW, Outlook
from hearts.robots.neural.standard import PASS_OFFSETS

_QUEEN: Cards = 1 << QUEEN_OF_SPADES
_JACK: Cards = 1 << JACK_OF_DIAMONDS
_count = int.bit_count


def suit_features(outlook: Outlook, suit: Suit) -> list[int]:
    view, cards = outlook.view, SUIT_CARDS[suit]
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
        has_live_queen=outlook.live_specials & cards & _QUEEN,
        has_live_jack=outlook.live_specials & cards & _JACK,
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
    )
    for seat in outlook.clockwise[1:]:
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
    view, rules, hand, trick = outlook.view, outlook.view.rules, outlook.hand, outlook.trick
    tricks, place = divmod(len(view.board.plays), 4)
    jack = outlook.specials & _JACK
    features = encoded(
        MOMENT,
        pick=view.is_passing << _count(outlook.passed),
        pass_offset=1 << PASS_OFFSETS[view.direction],
        place_in_trick=(not view.is_passing) << place,
        tricks=tricks,
        stage=(1 << (tricks + 2) // 3) - 1,
        hearts_broken=view.board.hearts_broken(rules),
        queen_out=outlook.unseen & _QUEEN,
        queen_held=hand & _QUEEN,
        queen_down=trick & _QUEEN,
        jack_held=hand & jack,
        jack_down=trick & jack,
        hearts_down=_count(trick & SUIT_CARDS[HEARTS]),
        no_scorer=not outlook.scorers,
        no_moon=len(outlook.scorers) > 1,
    )
    for seat in outlook.clockwise:
        features += _seat_features(outlook, seat)
    return features + encoded(
        SETTING,
        queen_breaks_hearts=rules.queen_breaks_hearts,
        first_trick_points=rules.first_trick_points,
        jack_counts=jack,
        moon_subtracts=rules.moon == "subtract",
        moon_is_best=rules.moon == "best",
        sun=rules.sun,
        exact_target_halves=rules.exact_target_halves,
        ties_play_on=rules.ties == "play_on",
        top_spades=_interleaved(view.received, outlook.known, QUEEN_OF_SPADES),
        game_progress=_clamp(80 - rules.target + max(outlook.standing), 0, 80) // 4,
        queen_guards=_count(hand & BELOW[QUEEN_OF_SPADES]) if hand & _QUEEN else 0,
        sole_scorer_is_winning=trick and outlook.sole_scorer == outlook.winner,
        is_greedy=False,
        greed=0,
    )


def _seat_features(outlook: Outlook, seat: Seat) -> list[int]:
    view, rules, trail = outlook.view, outlook.view.rules, outlook.trails[seat]
    taken, jack = view.board.taken[seat], outlook.specials & _JACK
    hearts, alone = _count(taken & SUIT_CARDS[HEARTS]), seat == outlook.sole_scorer
    known = outlook.known if seat == outlook.receiver else 0
    room, behind = rules.target - outlook.standing[seat], -_lead(outlook.standing, seat)
    end_in_sight = max(outlook.standing) + 26 >= rules.target
    return encoded(
        SEAT,
        hearts=hearts,
        took_queen=taken & _QUEEN,
        took_jack=taken & jack,
        sole_scorer=alone,
        moon_hearts=hearts * alone,
        is_winning=outlook.trick and seat == outlook.winner,
        tricks=trail.tricks,
        sun_is_on=rules.sun and trail.tricks == len(view.board.plays) // 4,
        known_queen=known & _QUEEN,
        queen_spared=trail.queen_spared and not outlook.played & _QUEEN,
        hearts_spared=trail.hearts_spared,
        bold_plays=trail.bold_plays if alone or not outlook.scorers else 0,
        known_jack=known & jack,
        progress=_clamp(80 - room, 0, 80) // 4,
        nearness=_clamp(27 - room, 0, 27),
        queen_would_end=room <= 13,
        at_target=room <= 0,
        behind=_clamp(behind, -60, 60) // 4,
        behind_at_end=_clamp(behind, -16, 16) if end_in_sight else 0,
        leads_at_end=end_in_sight and behind < 0,
        would_halve=rules.exact_target_halves and room == 0,
    )


def card_features(outlook: Outlook, card: CardId) -> list[int]:
    view, trick, suit, bit = outlook.view, outlook.trick, card // 13, 1 << card
    hand, unseen, specials = outlook.hand, outlook.unseen, outlook.live_specials
    above, below, passing = ABOVE[card], BELOW[card], view.is_passing
    own_above, own_below = hand & above, hand & below
    higher, lower = _count(unseen & above), _count(unseen & below)
    leads = not passing and not trick
    follows = bool(trick) and outlook.winning_card // 13 == suit
    ducks = follows and card < outlook.winning_card
    contends = leads or (follows and not ducks)
    behind = outlook.clockwise[1 : 4 - _count(trick)] if contends else []
    voids_behind = sum(outlook.trails[seat].voids[suit] for seat in behind)
    known_behind = outlook.known if outlook.receiver in behind else 0
    queen_may_follow = unseen & _QUEEN and (known_behind or not outlook.known & _QUEEN)

    down = 0 if passing else trick | bit
    taker, cost = view.seat if contends else outlook.winner, points(down, view.rules)
    standing = list(outlook.standing)
    standing[taker] += cost
    ends, lead = max(standing) >= view.rules.target, _lead(standing, view.seat)
    moon_at_stake = down & POINT_CARDS and outlook.sole_scorer is not None
    return encoded(
        CARD,
        suit=1 << suit,
        rank=card % 13,
        is_queen=bit == _QUEEN,
        over_live_queen=below & specials & _QUEEN,
        under_queen_out=above & unseen & _QUEEN,
        under_own_queen=above & hand & _QUEEN,
        is_jack=bit & specials & _JACK,
        catches_jack=below & outlook.specials & (unseen | trick) & _JACK,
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
        queen_behind=len(behind) and queen_may_follow,
        was_received=view.received & bit,
        hearts_taken=_count(down & SUIT_CARDS[HEARTS]) * contends,
        points_taken=cost * contends,
        points_given=cost * (not contends),
        feeds_moon=moon_at_stake and taker == outlook.sole_scorer,
        stops_moon=moon_at_stake and taker != outlook.sole_scorer,
        wins_game=ends and lead >= 0,
        loses_game=ends and lead < 0,
        lead_gained=_clamp(lead - _lead(outlook.standing, view.seat), 0, 13),
        king_or_ace=card % 13 >= KING,
    )


def _interleaved(first: Cards, second: Cards, start: CardId) -> int:
    """For four cards from `start`, a bit for being in `first` and then one for `second`."""
    first, second = first >> start, second >> start
    return sum((first >> i & 1 | (second >> i & 1) << 1) << 2 * i for i in range(4))


def _clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def _lead(standing: list[int], seat: Seat) -> int:
    return min(standing[:seat] + standing[seat + 1 :]) - standing[seat]


def _lowest(cards: Cards) -> CardId:
    return (cards & -cards).bit_length() - 1


def _height(cards: Cards) -> int:
    return (cards.bit_length() - 1) % 13 + 2 if cards else 0


def _depth(cards: Cards) -> int:
    return 14 - _lowest(cards) % 13 if cards else 0
