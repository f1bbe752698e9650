"""Who probably holds each unseen card, by a network that has watched robots of every level."""

from collections.abc import Generator
from math import exp
from operator import mul
from random import Random

from hearts.game.cards import SUIT_CARDS, SUITS, CardId, Cards, cards_in, holds
from hearts.game.view import SeatView
from hearts.robots.counting import Count, count_cards, narrowed
from hearts.robots.montecarlo.dealers import Dealer
from hearts.robots.neural.feature_table import HOLDER, UNSEEN, encoded, width
from hearts.robots.neural.features import suit_features, table_features
from hearts.robots.neural.network import ACTIVATION_UNIT
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.pack import ABOVE, BELOW, SLOTS
from hearts.robots.neural.weights_file import load_network

# By unseen card, its chance of lying with each seat, and then with the kitty if there is one.
Beliefs = dict[CardId, list[float]]

_LEAST_ODDS = 1e-3  # against the likeliest holder: people do what no robot would
# The network learnt from players who slip, and balancing flattens its odds further. Without this,
# its chances against robots fall up to 9 in 100 short.
_SHARPNESS = 1.15
_MOST_ROUNDS, _NEAR_ENOUGH = 500, 1e-4
_SWAPS_PER_CARD = 12
_NO_HOLDER = [0] * width(HOLDER)


def beliefs(view: SeatView) -> Generator[None, None, Beliefs]:
    """Work out where the unseen cards lie. What is impossible is exactly 0.

    Each card's chances add up to 1, and each seat's to its number of cards. Until the pass is
    complete nothing has been shown, and the chances are the even ones, for the hands as dealt.
    """
    count, outlook = narrowed(count_cards(view)), Outlook(view)
    odds = _possible(view, count)
    unknown = [] if view.is_passing else [card for card, row in odds.items() if sum(row) > 1]
    if unknown:
        network = yield from load_network("beliefs")
        rows = yield from network.outputs(
            [suit_features(outlook, suit) for suit in SUITS],
            table_features(outlook),
            [(card // 13, unseen_features(outlook, card)) for card in unknown],
        )
        # The kitty has the output of the first slot, which is the viewer's own.
        seats = view.rules.seats
        slots = [SLOTS[seats][(seat - view.seat) % seats] for seat in range(seats)] + [0]
        for card, row in zip(unknown, rows, strict=True):
            scores = [_SHARPNESS * row[slot] / ACTIVATION_UNIT for slot in slots]
            top = max(score for score, may in zip(scores, odds[card], strict=False) if may)
            odds[card] = [
                may and max(exp(score - top), _LEAST_ODDS)
                for score, may in zip(scores, odds[card], strict=False)
            ]
    return (yield from _balanced(odds, count))


def even_beliefs(view: SeatView) -> Generator[None, None, Beliefs]:
    """The chances that follow from the certain facts alone, as a yardstick."""
    count = narrowed(count_cards(view))
    return _balanced(_possible(view, count), count)


def likely_deal(view: SeatView, chances: Beliefs, rng: Random) -> tuple[Cards, ...]:
    """Draw the unplayed cards of each seat, and of any kitty, leaning to the likely holders."""
    hands = list(Dealer(count_cards(view), view.seat, rng).deal())
    holder = {c: seat for seat, hand in enumerate(hands) for c in cards_in(hand) if c in chances}
    cards = list(holder)
    for _ in range(_SWAPS_PER_CARD * len(cards)):
        one, two = rng.choice(cards), rng.choice(cards)
        first, second = holder[one], holder[two]
        now = chances[one][first] * chances[two][second]
        if first != second and rng.random() * now < chances[one][second] * chances[two][first]:
            holder[one], holder[two] = second, first
            hands[first] ^= 1 << one | 1 << two
            hands[second] ^= 1 << one | 1 << two
    return tuple(hands)


def unseen_features(outlook: Outlook, card: CardId) -> list[int]:
    """Describe an unseen card. Its twin is in training/native/features.h."""
    view, pack, bit, suit = outlook.view, outlook.pack, 1 << card, card // 13
    above, below, live_heavy = ABOVE[card], BELOW[card], outlook.live & pack.heavy
    higher, lower = (outlook.unseen & above).bit_count(), (outlook.unseen & below).bit_count()
    features = encoded(
        UNSEEN,
        rank=card % 13,
        penalty=pack.worth(bit & view.rules.penalty_cards),
        bonus=-pack.worth(bit & pack.bonus),
        is_heavy=bit & pack.heavy,
        over_live_heavy=below & live_heavy,
        under_live_heavy=above & live_heavy,
        higher=higher,
        lower=lower,
        none_higher=not higher,
        none_lower=not lower,
        top_ranks=1 << card % 13 >> 9,
        low_ranks=1 << card % 13,
        over_received=below & view.received,
        under_received=above & view.received,
        suit=1 << suit,
        own_above=(outlook.hand & above).bit_count(),
    )
    giver = view.rules.giver(view.seat, view.direction)
    for seat in outlook.slots[1:]:
        if seat is None:
            features += _NO_HOLDER
            continue
        trail = outlook.trails[seat]
        played = trail.played & SUIT_CARDS[suit]
        features += encoded(
            HOLDER,
            may_hold=not trail.voids[suit],
            skipped=bit & trail.skipped,
            unducked=bit & trail.unducked,
            topped=bit & trail.topped,
            over_its_highest=played and not played & above,
            under_its_lowest=played and not played & below,
            over_its_last=played and card > trail.last[suit],
            gave_to_us=seat == giver,
        )
    return features


def _possible(view: SeatView, count: Count) -> Beliefs:
    """Give each unseen card odds of 1 with whoever may hold it, and 0 with the others."""
    unseen = count.unplayed & ~count.possible[view.seat] & ~view.kitty
    return {c: [float(holds(cards, c)) for cards in count.possible] for c in cards_in(unseen)}


def _balanced(odds: Beliefs, count: Count) -> Generator[None, None, Beliefs]:
    """Scale cards and holders in turn until both add up: Sinkhorn's method."""
    rows = list(odds.values())
    factors = [1.0] * len(count.sizes)
    for index in range(_MOST_ROUNDS if rows else 0):
        if index % 8 == 0:
            yield
        rows = [list(map(mul, row, factors)) for row in rows]
        rows = [
            [one / total for one in row] for row, total in zip(rows, map(sum, rows), strict=True)
        ]
        sums = [sum(column) for column in zip(*rows, strict=True)]
        factors = [size / held if held else 1 for size, held in zip(count.sizes, sums, strict=True)]
        if max(abs(factor - 1) for factor in factors) < _NEAR_ENOUGH:
            break
    return dict(zip(odds, rows, strict=True))
