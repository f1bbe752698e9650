"""A position as its seat saw it, with cards to pick from."""

from collections.abc import Callable, Coroutine, Iterator, Sequence
from functools import partial
from typing import Any

from hearts.game.cards import (
    DECK,
    SUIT_CARDS,
    SUIT_NAMES,
    SUITS,
    Card,
    Cards,
    cards_in,
    holds,
    spoken,
)
from hearts.game.rules import PASS_OFFSETS
from hearts.game.scoring import points
from hearts.game.view import View
from hearts.table.presenter import in_order
from hearts.table.wording import counted, rank_label
from page.app import App
from page.dom import Element, el, face, flag, focus, mini, minis, set_attributes, suit_symbol


class Position:
    def __init__(
        self,
        app: App,
        view: View,
        names: Sequence[str],
        choices: Cards,
        on_pick: Callable[[Card], Coroutine[Any, Any, None] | None],
    ) -> None:
        self._view, self._names, self._choices = view, names, choices
        self._buttons = {
            card: app.dialog.on(
                el(
                    "button",
                    face(card),
                    aria_label=spoken(card),
                    aria_pressed="false",
                    aria_disabled=flag(not holds(choices, card)),
                ),
                partial(on_pick, card),
            )
            for card in in_order(view.held, app.visit.preferences.settings.order)
        }

    def parts(self, question: str = "") -> list[Element]:
        view = self._view
        if view.is_passing:
            question = question or f"Which three do you pass {view.direction}?"
        question = question or f"Which card do you {'play' if view.board.trick else 'lead'}?"
        hand = el("div.pick", *self._buttons.values(), role="group", aria_label=question)
        asking = [el("p.question", question), hand]
        if view.is_passing:
            return asking
        return [self._seats(), el("dl.still-out", *self._unseen()), *asking]

    def earlier_tricks(self) -> Element:
        view = self._view
        if view.is_passing:
            return None
        earlier = [
            el("li", el("small", f"{self._names[trick[0][0]]} led"), minis(c for _, c in trick))
            for trick in view.board.tricks
        ]
        earlier += [
            el("li", el("small", text), minis(cards_in(cards))) for text, cards in self._pass()
        ]
        summary = "Earlier tricks and the pass" if view.passed else "Earlier tricks"
        details = el("details", el("summary", summary), el("ol.earlier", *earlier))
        return details if earlier else None

    def press(self, cards: Cards) -> None:
        for card, button in self._buttons.items():
            set_attributes(button, aria_pressed=flag(holds(cards, card)))

    def take_focus(self) -> None:
        focus(next(b for card, b in self._buttons.items() if holds(self._choices, card)))

    def _seats(self) -> Element:
        view, board = self._view, self._view.board
        played, voids, seats = dict(board.trick), board.voids(), []
        leader = board.trick[0][0] if board.trick else view.seat
        for seat in ((leader + step) % 4 for step in range(4)):
            lacks = " or ".join(SUIT_NAMES[s] for s in SUITS if voids[seat] & SUIT_CARDS[s])
            seats.append(
                el(
                    "li",
                    el("b", self._names[seat]),
                    mini(played[seat]) if seat in played else el("span.mini.awaited"),
                    el("small", counted(points(board.taken[seat], view.rules), "point")),
                    el("small", f"no {lacks}") if lacks and seat != view.seat else None,
                    data_own=seat == view.seat,
                )
            )
        return el("ol.around", *seats, aria_label="This trick, in the order of play")

    def _unseen(self) -> Iterator[Element]:
        unseen = DECK & ~self._view.held & ~self._view.board.gone
        for suit in SUITS:
            ranks = " ".join(map(rank_label, cards_in(unseen & SUIT_CARDS[suit])))
            symbol = el("span", suit_symbol(suit), role="img", aria_label=SUIT_NAMES[suit])
            yield el("div", el("dt", symbol, " out"), el("dd", ranks or "none"))

    def _pass(self) -> Iterator[tuple[str, Cards]]:
        view, offset = self._view, PASS_OFFSETS[self._view.direction]
        if offset:
            yield f"To {self._names[(view.seat + offset) % 4]}", view.passed
            yield f"From {self._names[(view.seat - offset) % 4]}", view.received
