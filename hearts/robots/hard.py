"""Hard: plays its options out on deals that fit what it has seen, and keeps the best."""

from itertools import combinations

from hearts.game.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    POINT_CARDS,
    QUEEN_OF_SPADES,
    SPADES,
    SUIT_CARDS,
    cards_in,
    mask_of,
    rank_of,
    suit_of,
)
from hearts.game.rules import PASS_SIZE, SEATS
from hearts.game.scoring import points
from hearts.game.view import View
from hearts.robots import Thinking
from hearts.robots.lanes import union
from hearts.robots.normal import pass_order
from hearts.robots.sampling import STARTING_DEALS
from hearts.robots.search import Option, Search, Tally

# Each round of a search: its playouts, shared among the options; then how many options go on
# to the next, and how many points behind the best they may be.
_PLAY_ROUNDS = ((4096, 4, 1), (6144, 1, 0))
_PASS_ROUNDS = ((8192, 12, 3), (8192, 1, 0))

_POINT = 48  # values are whole numbers, in this fraction of a point
_MOON_DREAD = 6  # extra points: real shooters plan better than simulated ones


def think(view: View, seed: int) -> Thinking:
    options = _pass_options(view) if view.is_passing else _play_options(view)
    search = Search(view, seed)
    weights = _rival_weights(view)
    values = dict.fromkeys(options, 0)
    deals_so_far = 0
    for playouts, places, slack in _PASS_ROUNDS if view.is_passing else _PLAY_ROUNDS:
        if len({option.cards for option in options}) == 1:
            break
        yield
        deals = playouts // len(options) // STARTING_DEALS * STARTING_DEALS
        tallies = yield from search.tally(options, deals)
        deals_so_far += deals
        for option, tally in zip(options, tallies, strict=True):
            values[option] += _value(tally, weights)
        options.sort(key=values.__getitem__, reverse=True)
        cutoff = values[options[0]] - slack * _POINT * deals_so_far
        options = [option for option in options[:places] if values[option] >= cutoff]
    return options[0].cards


def _rival_weights(view: View) -> list[int]:
    """What a point to each seat is worth to us: most when it goes to the leading rival."""
    best = min(view.totals[seat] for seat in SEATS if seat != view.seat)
    interest = [max(8, 48 - (total - best)) for total in view.totals]
    interest[view.seat] = 0
    weights = [_POINT * share // sum(interest) for share in interest]
    weights[view.seat] = -sum(weights)
    return weights


def _value(tally: Tally, weights: list[int]) -> int:
    hand = sum(weight * score for weight, score in zip(weights, tally.scores, strict=True))
    return hand + _POINT * (tally.prospects - _MOON_DREAD * tally.moons_against)


def _play_options(view: View) -> list[Option]:
    """Of cards that nothing in play separates, only the highest is tried."""
    in_play = ~union(view.board.taken) & ~view.legal
    cards = cards_in(view.legal)
    distinct = [
        1 << card
        for card, above in zip(cards, [*cards[1:], None], strict=True)
        if above is None
        or suit_of(above) != suit_of(card)
        or in_play & (1 << above) - (1 << card)
        or points(1 << above, view.rules) != points(1 << card, view.rules)
    ]
    moon_is_on = not any(
        view.board.taken[seat] & POINT_CARDS for seat in SEATS if seat != view.seat
    )
    plans = (False, True) if moon_is_on else (False,)
    return [Option(cards, shooting) for shooting in plans for cards in reversed(distinct)]


def _pass_options(view: View) -> list[Option]:
    """A shortlist from the 286 passes: dangerous cards, whole suits, and a shooter's losers."""
    held = view.held
    order = pass_order(held, view.rules.jack_of_diamonds)
    wanted = held & SUIT_CARDS[SPADES] & -(1 << QUEEN_OF_SPADES)
    for suit in (CLUBS, DIAMONDS, HEARTS):
        wanted |= mask_of(cards_in(held & SUIT_CARDS[suit])[-1:])
    shortlist = sorted(order, key=lambda card: not wanted >> card & 1)[:7]
    passes = [mask_of(cards) for cards in combinations(shortlist, PASS_SIZE)]
    passes.append(mask_of(order[:PASS_SIZE]))
    for suit in (CLUBS, DIAMONDS, HEARTS):
        top = mask_of(cards_in(held & SUIT_CARDS[suit])[-PASS_SIZE:])
        if top:
            others = [card for card in shortlist if not top >> card & 1][:4]
            room = PASS_SIZE - top.bit_count()
            passes += [top | mask_of(cards) for cards in combinations(others, room)]
    # A low heart is a shooter's worst card: it can hardly be lost without a point.
    losers = sorted(order, key=lambda card: rank_of(card) - 4 * (suit_of(card) == HEARTS))[:5]
    options = [Option(cards) for cards in dict.fromkeys(passes)]
    return options + [Option(mask_of(cards), True) for cards in combinations(losers, PASS_SIZE)]
