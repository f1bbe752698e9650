"""The guided hand, of the standard game: each rule, explained at the moment that it matters."""

from hearts.game.board import trick_cards
from hearts.game.cards import HEARTS, QUEEN_OF_SPADES, SUIT_CARDS, holds
from hearts.table.scene import Framing
from hearts.table.table_view import TableView
from hearts.words.cards import suit_name
from hearts.words.table import guide as words

SEED = "guide-1784"  # a deal with high cards to pass and a short suit to run out of


def framing(seen: TableView, resting: bool) -> Framing:
    return Framing(
        label=words.LABEL(),
        back=words.BACK(),
        tip=_tip(seen, resting),
        last_hand=1,
        title=words.ENDING(),
        subtitle=words.WHAT_NEXT(),
        waits=True,
    )


def _tip(seen: TableView, resting: bool) -> str:
    view = seen.view
    if view.is_passing:
        return words.PASS()
    if resting:
        cards = trick_cards(seen.last_trick)
        if holds(cards, QUEEN_OF_SPADES):
            return words.QUEEN()
        return words.HEARTS() if cards & SUIT_CARDS[HEARTS] else words.TRICK()
    if view.board.is_over:
        return ""
    if not view.board.plays:
        return words.OPENING()
    return _on_turn(seen) if view.legal else words.CLOCKWISE()


def _on_turn(seen: TableView) -> str:
    view = seen.view
    led = view.board.led_suit
    if led is None:
        if view.board.hearts_broken(view.rules):
            return words.LEAD_ANY()
        return words.LEAD() if view.held & ~SUIT_CARDS[HEARTS] else words.ONLY_HEARTS()
    if view.held & SUIT_CARDS[led]:
        return words.FOLLOW(suit=suit_name(led))
    if not view.board.tricks_played:
        return words.FIRST_DISCARD()
    return words.DISCARD(suit=suit_name(led))
