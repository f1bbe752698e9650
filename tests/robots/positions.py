"""Legal hands that lead to a described position, with everything else filled in at random."""

import random
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from hearts.game.actions import PassCards, PlayCard
from hearts.game.cards import (
    DECK,
    POINT_CARDS,
    SUIT_CARDS,
    cards_in,
    mask_of,
    parse_card,
    rank_of,
    suit_of,
)
from hearts.game.hand import Hand
from hearts.game.legality import legal_plays
from hearts.game.rules import Rules
from hearts.game.view import SeatView, view_of
from hearts.robots import finished
from hearts.robots.heuristic import easy
from tests.support import cards


def scorers(view):
    return [seat for seat, pile in enumerate(view.board.taken) if pile & POINT_CARDS]


def two_have_points(view):
    return len(scorers(view)) >= 2


class Position(NamedTuple):
    """Seats count from the trick's leader, so the robot's is the number of cards down."""

    down: str
    holds: str  # the robot's only cards in these suits
    tricks: range = range(4, 10)  # how many may have been finished
    fits: Callable[[SeatView], object] = two_have_points
    rules: Rules = Rules()
    totals: tuple[int, ...] = (0, 0, 0, 0)
    shooter: int | None = None  # plays high in the earlier tricks
    elsewhere: str = ""  # cards that other seats still hold
    void: str = ""  # a card of a suit that the robot lacks


@cache
def fillings(position, count):
    """The robot's view in `count` hands: half played sensibly so far, half at random."""
    rng = random.Random(position.down + position.holds)
    views = []
    while len(views) < count:
        view = _attempt(position, rng, sensible=len(views) % 2)
        if view and position.fits(view):
            views.append(view)
    return views


def _attempt(position, rng, sensible):
    down, own = [parse_card(text) for text in position.down.split()], cards(position.holds)
    leader = rng.randrange(4)
    robot = (leader + len(down)) % 4
    own_suits = sum({SUIT_CARDS[suit_of(card)] for card in cards_in(own | cards(position.void))})
    hands = [0] * 4
    hands[robot] = own
    for offset, card in enumerate(down):
        hands[(leader + offset) % 4] = 1 << card
    for card in cards_in(cards(position.elsewhere)):
        hands[(robot + rng.randint(1, 3)) % 4] |= 1 << card
    reserved = sum(hands)
    rest = rng.sample(cards_in(DECK ^ reserved), 52 - reserved.bit_count())
    for seat in range(4):
        while hands[seat].bit_count() < 13:
            hands[seat] |= 1 << rest.pop()
    if (hands[robot] & own_suits & ~own).bit_count() > 2 + 2 * (own_suits.bit_count() > 13):
        return None
    hand = _after_a_pass(hands, position.rules, rng)
    shooter = None if position.shooter is None else (leader + position.shooter) % 4
    # Nearly every attempt fails, so this loop spares itself the checks of `Hand.play`.
    board, rules, seat = hand.board, position.rules, hand.to_act[0]
    for _ in range(4 * rng.choice(position.tricks)):
        options = legal_plays(hands[seat], board, rules) & ~reserved
        if not options:
            return None
        if seat == shooter:
            card = max(cards_in(options), key=rank_of)
        elif sensible:
            view = SeatView(seat, rules, "hold", rules.zeros, hands[seat], 0, 0, board, options)
            card = finished(easy.think(view, 0)).bit_length() - 1
        else:
            card = rng.choice(cards_in(options))
        hands[seat] ^= 1 << card
        board = board.after(seat, card)
        seat = board.turn
    hand = hand._replace(board=board)
    for offset, card in enumerate(down):
        seat = (leader + offset) % 4
        if not hand.legal(seat) >> card & 1:
            return None
        hand = hand.act(seat, PlayCard(card))
    totals = tuple(position.totals[seat - leader] for seat in range(4))
    view = view_of(hand, robot, totals)
    return view if view.legal & own == own == view.held & own_suits else None


def _after_a_pass(hands, rules, rng):
    """A hand whose pass leaves the seats with `hands`."""
    direction = rng.choice(rules.directions)
    if direction == "hold":
        return Hand.dealt(hands, direction, rules)
    received = [mask_of(rng.sample(cards_in(held), 3)) for held in hands]
    passes = [received[rules.receiver(seat, direction)] for seat in range(4)]
    deal = tuple(hands[seat] ^ received[seat] | passes[seat] for seat in range(4))
    return Hand.dealt(deal, direction, rules)._replace(passes=tuple(map(PassCards, passes)))
