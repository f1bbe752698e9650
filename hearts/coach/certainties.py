"""What a card makes certain. A network only estimates, and 3% is false where the answer is no."""

from functools import lru_cache
from itertools import combinations

from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import POINT_CARDS, QUEEN_OF_SPADES, CardId, Cards, cards_in, holds
from hearts.game.rules import Seat
from hearts.game.view import SeatView
from hearts.robots.counting import count_cards
from hearts.robots.neural.outlook import ABOVE, BELOW
from hearts.robots.neural.standard import SEATS


def is_settled(view: SeatView) -> bool:
    """Whether the score no longer depends on this seat's card."""
    rules, taken = view.rules, view.board.taken
    if takes_the_rest(view):
        return True
    if rules.sun and sum(map(bool, taken)) == 1:
        return False
    return not (rules.penalty_cards | rules.bonus_cards) & ~sum(taken)


def takes_the_rest(view: SeatView) -> bool:
    """Whether the seat is on lead, and nothing still out beats any of its cards."""
    out = ~(view.board.gone | view.held)
    is_on_lead = not view.is_passing and not view.board.trick
    return is_on_lead and not any(out & ABOVE[card] for card in cards_in(view.held))


def seats_behind(view: SeatView) -> list[Seat]:
    return [(view.seat + step) % 4 for step in range(1, 4 - len(view.board.trick))]


@lru_cache(maxsize=1)
def possible_cards(view: SeatView) -> tuple[Cards, ...]:
    """By seat, what it may hold. Seats that need all the cards open to them leave none over."""
    count = count_cards(view)
    possible = list(count.possible)
    others = [seat for seat in SEATS if seat != view.seat]
    for group in (*combinations(others, 1), *combinations(others, 2)):
        theirs = possible[group[0]] | possible[group[-1]]
        if theirs.bit_count() == sum(count.sizes[seat] for seat in group):
            possible = [c if s in group else c & ~theirs for s, c in enumerate(possible)]
    return tuple(possible)


def takers(view: SeatView, card: CardId) -> set[Seat]:
    """The seats that might take the trick once `card` is down."""
    winner, top = winning_play((*view.board.trick, (view.seat, card)))
    possible, behind = possible_cards(view), seats_behind(view)
    rivals = {seat for seat in behind if possible[seat] & ABOVE[top]}
    cannot_duck = {seat for seat in rivals if not possible[seat] & BELOW[top]}
    only_theirs = ABOVE[top] & ~view.board.gone
    for seat in set(SEATS) - cannot_duck:
        only_theirs &= ~possible[seat]
    return rivals if only_theirs else rivals | {winner}


def chances_after(
    view: SeatView, card: CardId, queen: float, moon: float, rival_moon: float, win: float
) -> tuple[float, float, float, float]:
    """The same chances, with 0 or 1 for those that are no longer in doubt."""
    if view.is_passing:
        return queen, moon, rival_moon, win
    taken, trick = view.board.taken, trick_cards(view.board.trick) | 1 << card
    may_take = takers(view, card)
    if takes_the_rest(view):
        trick, moon = ~sum(taken), 1.0  # as if one trick held every card
    if holds(sum(taken), QUEEN_OF_SPADES):
        queen = float(holds(taken[view.seat], QUEEN_OF_SPADES))
    elif holds(trick, QUEEN_OF_SPADES) and (len(may_take) == 1 or view.seat not in may_take):
        queen = float(view.seat in may_take)
    scorers = {seat for seat in SEATS if taken[seat] & POINT_CARDS}
    shooters = {seat for seat in SEATS if scorers <= {seat}}
    if trick & POINT_CARDS:
        shooters &= may_take
    return (
        queen,
        moon if view.seat in shooters else 0.0,
        rival_moon if shooters - {view.seat} else 0.0,
        win,
    )
