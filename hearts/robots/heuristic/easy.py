"""Easy: sees only its own cards and the trick on the table, and keeps its head down."""

from hearts.game.board import winning_play
from hearts.game.cards import CardId, Cards, cards_in, holds, mask_of, rank_of, suit_of
from hearts.game.view import SeatView
from hearts.robots import Thinking
from hearts.robots.roles import roles_of


def think(view: SeatView, seed: int) -> Thinking:
    yield from ()
    return _choice(view)


def _choice(view: SeatView) -> Cards:
    # The sort is stable, so among equal ranks hearts and spades count as higher.
    rising = sorted(cards_in(view.legal), key=rank_of)
    if view.is_passing:
        return mask_of(rising[-view.rules.pass_size :])
    rules, trick = view.rules, view.board.trick
    harmless = _without(roles_of(rules).heavy_cards, rising)
    if not trick:
        return 1 << harmless[0]
    winner, top = winning_play(trick)
    if winner == rules.partner(view.seat):
        rising = _without(rules.penalty_cards, harmless)
    if suit_of(rising[0]) != suit_of(top):
        return 1 << rising[-1]
    losers = [card for card in rising if card < top]
    return 1 << (losers[-1] if losers else harmless[0])


def _without(unwanted: Cards, cards: list[CardId]) -> list[CardId]:
    """Leave out the unwanted cards, unless that would leave none."""
    return [card for card in cards if not holds(unwanted, card)] or cards
