"""What a card makes certain. A network only estimates, and 3% is false where the answer is no."""

from functools import lru_cache

from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import CardId, Cards, cards_in, holds
from hearts.game.rules import Seat
from hearts.game.view import SeatView
from hearts.robots.counting import count_cards, narrowed
from hearts.robots.neural.pack import ABOVE, BELOW, pack_of
from hearts.robots.roles import scoring_sides


def is_settled(view: SeatView) -> bool:
    """Whether the score no longer depends on this seat's card."""
    rules, taken = view.rules, view.taken
    if takes_the_rest(view):
        return True
    if rules.sun and len({rules.side(seat) for seat, pile in enumerate(taken) if pile}) == 1:
        return False
    return not (rules.penalty_cards | rules.bonus_cards) & ~sum(taken)


def takes_the_rest(view: SeatView) -> bool:
    """Whether the seat is on lead, and nothing still out beats any of its cards."""
    out = view.rules.deck & ~(view.board.gone | view.held | view.kitty)
    is_on_lead = not view.is_passing and not view.board.trick
    return is_on_lead and not any(out & ABOVE[card] for card in cards_in(view.held))


def seats_behind(view: SeatView) -> list[Seat]:
    seats = view.rules.seats
    return [(view.seat + step) % seats for step in range(1, seats - len(view.board.trick))]


@lru_cache(maxsize=1)
def possible_cards(view: SeatView) -> tuple[Cards, ...]:
    """By seat, and then for a kitty, what it may hold."""
    return narrowed(count_cards(view)).possible


def takers(view: SeatView, card: CardId) -> set[Seat]:
    """The seats that might take the trick once `card` is down."""
    winner, top = winning_play((*view.board.trick, (view.seat, card)))
    possible, behind = possible_cards(view), seats_behind(view)
    rivals = {seat for seat in behind if possible[seat] & ABOVE[top]}
    cannot_duck = {seat for seat in rivals if not possible[seat] & BELOW[top]}
    only_theirs = ABOVE[top] & view.rules.deck & ~view.board.gone
    for seat in set(range(len(possible))) - cannot_duck:
        only_theirs &= ~possible[seat]
    return rivals if only_theirs else rivals | {winner}


def chances_after(
    view: SeatView, card: CardId, queen: float, moon: float, rival_moon: float, win: float
) -> tuple[float, float, float, float]:
    """The same chances, with 0 or 1 for those that are no longer in doubt."""
    rules, pack = view.rules, pack_of(view.rules)
    side, costliest = rules.side(view.seat), pack.costliest(rules.deck)
    if not rules.has_moon:
        moon = rival_moon = 0.0
    if view.is_passing:
        return queen, moon, rival_moon, win
    taken, trick = view.taken, trick_cards(view.board.trick) | 1 << card
    may_take = {rules.side(seat) for seat in takers(view, card)}
    if takes_the_rest(view) and not (
        rules.kitty_size and view.board.tricks_played and not view.kitty
    ):
        trick, moon = rules.deck & ~sum(taken), float(rules.has_moon)  # as if one trick had it all
    if holds(sum(taken), costliest):
        queen = float(any(holds(taken[seat], costliest) for seat in side))
    elif holds(trick, costliest) and (len(may_take) == 1 or side not in may_take):
        queen = float(side in may_take)
    scorers = set(scoring_sides(view))
    shooters = {one for one in rules.sides if scorers <= {one}}
    if trick & rules.penalty_cards:
        shooters &= may_take
    return queen, moon if side in shooters else 0.0, rival_moon if shooters - {side} else 0.0, win
