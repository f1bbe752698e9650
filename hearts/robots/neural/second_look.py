"""Plays out the cards when the network's choice takes a risk that it seldom meets in training.

Hard's simulated players are weaker than the network, but they have no blind spots: a plain blunder
shows in their results. They shoot moons badly, so they are not asked about those.
"""

from collections.abc import Generator

from hearts.game.cards import (
    POINT_CARDS,
    QUEEN_OF_SPADES,
    SUIT_CARDS,
    CardId,
    cards_in,
    holds,
    suit_of,
)
from hearts.game.scoring import penalty
from hearts.game.view import SeatView
from hearts.robots.montecarlo.sampling import STARTING_DEALS
from hearts.robots.montecarlo.search import Option, Search, Tally
from hearts.robots.neural.outlook import ABOVE, Outlook

PLAYOUTS = 2048
# In a hand that can end the game, a cost is mostly the chance of winning: 2 in 100 make a point.
LATE_POINT_WORTH = 0.2
WIN_WORTH = 50
_PROSPECTS_OF_A_WIN = 90
# By kind of risk, how many points better another card must come out.
_CLEARLY = {"dead suit": 2.0, "own queen": 0.5, "moon stop": 2.0, "game end": 2.0}
_MOONS_STOPPED, _LIVE_MOON = 0.3, 0.02  # shares of the deals
_FEW_TAKERS = 4  # unseen cards in the exits' suits: two seats discard them in two tricks


def may_end_the_game(view: SeatView) -> bool:
    return max(view.totals) + view.rules.moon_points >= view.rules.target


def risk_taken(outlook: Outlook, card: CardId) -> str | None:
    """The kind of misplay that `card` could be."""
    view, unseen, trick = outlook.view, outlook.unseen, outlook.trick
    to_come = penalty(unseen | outlook.hand | trick, view.rules)
    if view.is_passing or not to_come:
        return None
    if not trick and not unseen & SUIT_CARDS[suit_of(card)]:
        has_exit = any(unseen & ABOVE[other] for other in cards_in(view.legal))
        return "dead suit" if has_exit else None
    if not trick and _may_strand(outlook, card):
        return "dead suit"
    overtakes = not trick or holds(ABOVE[outlook.winning_card], card)
    if card == QUEEN_OF_SPADES:
        if overtakes and (trick or not unseen & ABOVE[card]):
            return "own queen"
        if trick and max(outlook.standing) + to_come >= view.rules.target:
            return "game end"
    feeds = not overtakes and (trick | 1 << card) & POINT_CARDS
    is_late = view.board.tricks_played >= 5
    return "moon stop" if feeds and is_late and outlook.sole_scorer == outlook.winner else None


def _may_strand(outlook: Outlook, lead: CardId) -> bool:
    """Whether nobody has to take `lead`, and the discards could leave only dead suits in hand."""
    view, unseen = outlook.view, outlook.unseen
    out = {card: unseen & SUIT_CARDS[suit_of(card)] for card in cards_in(view.legal)}
    exits = [card for card in out if unseen & ABOVE[card] and suit_of(card) != suit_of(lead)]
    if all(out.values()) or all(out[card] & ~ABOVE[card] for card in exits):
        return False
    lacking = [
        holds(void, lead) for seat, void in enumerate(view.board.voids()) if seat != view.seat
    ]
    can_be_ducked = sum(lacking) >= 2 and bool(out[lead] & ~ABOVE[lead])
    return can_be_ducked and sum({out[card] for card in exits}).bit_count() <= _FEW_TAKERS


def second_look(
    outlook: Outlook, cards: list[CardId], choice: CardId
) -> Generator[None, None, dict[CardId, float] | None]:
    """If `choice` is a plain misplay, what each card costs against the best. Otherwise None."""
    view, risk = outlook.view, risk_taken(outlook, choice)
    if risk is None or len(cards) < 2:
        return None
    may_shoot = set(outlook.scorers) <= {view.seat}
    if may_shoot and risk == "dead suit":
        return None
    options = [Option(1 << card) for card in cards]
    options += [Option(1 << choice, shooting=True)] * may_shoot
    deals = PLAYOUTS // len(options) // STARTING_DEALS * STARTING_DEALS
    search = Search(view, 0)
    yield
    found = yield from search.tally(options, deals)
    if may_shoot and found[-1].moons > _LIVE_MOON * deals:
        return None
    tallies = dict(zip(cards, found, strict=False))
    losses = {card: _loss(view, tally) for card, tally in tallies.items()}
    best = min(cards, key=losses.__getitem__)
    stopped = tallies[choice].moons_against - tallies[best].moons_against
    if losses[choice] - losses[best] < _CLEARLY[risk]:
        return None
    if risk == "moon stop" and stopped < _MOONS_STOPPED * deals:
        return None
    return {card: loss - losses[best] for card, loss in losses.items()}


def _loss(view: SeatView, tally: Tally) -> float:
    points = (tally.scores[view.seat] - sum(tally.scores) / 4) / tally.deals
    if not may_end_the_game(view):
        return points
    chance = tally.prospects / tally.deals / _PROSPECTS_OF_A_WIN
    return LATE_POINT_WORTH * points - WIN_WORTH * chance
