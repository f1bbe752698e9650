"""Mouse and touch on the hand. A finger lifts a card first, so that a slip plays nothing."""

from collections.abc import Callable
from typing import Any

from pyscript import document

from hearts.game.cards import CardId, parse_card
from page.browser import listen
from page.dom import Element, by_id

_DRAG_STARTS = 10  # pixels
_DRAG_PLAYS = 0.55  # upwards, in card heights


class Pointer:
    def __init__(self, choose: Callable[[CardId], None], on_lift: Callable[[CardId], None]) -> None:
        self._choose = choose
        self._on_lift = on_lift
        self._hand = by_id("hand")
        self._by_touch = False
        self._press: tuple[Element, int, float, float] | None = None
        self._dragged = False
        listen(self._hand, "pointerdown", self._down)
        listen(self._hand, "pointermove", self._move)
        listen(self._hand, "pointerup", self._up)
        listen(self._hand, "pointercancel", self._up)
        listen(self._hand, "click", self._click)

    def _down(self, event: Any) -> None:
        self._by_touch = event.pointerType != "mouse"
        self._dragged = False
        button = event.target.closest("[data-card]")
        if button and event.isPrimary and event.button == 0 and _is_playable(button):
            self._press = button, event.pointerId, event.clientX, event.clientY

    def _move(self, event: Any) -> None:
        if self._press is None or event.pointerId != self._press[1]:
            return
        button, pointer, x, y = self._press
        if not event.buttons or not button.isConnected:
            self._press = None
            return
        across, down = event.clientX - x, event.clientY - y
        if not self._dragged and abs(across) + abs(down) > _DRAG_STARTS:
            self._dragged = True
            button.setPointerCapture(pointer)
        if self._dragged:
            button.style.zIndex = "4"
            button.firstChild.style.transform = f"translate({across}px,{down}px)"

    def _up(self, event: Any) -> None:
        if self._press is None or event.pointerId != self._press[1]:
            return
        button, _, _, y = self._press
        self._press = None
        if self._dragged:
            if event.type == "pointerup" and y - event.clientY > button.offsetHeight * _DRAG_PLAYS:
                self._choose(parse_card(button.dataset.card))
            button.removeAttribute("style")
            button.firstChild.removeAttribute("style")

    def _click(self, event: Any) -> None:
        button = event.target.closest("[data-card]")
        by_pointer = event.detail > 0
        if not button or (by_pointer and self._dragged):
            return
        card = parse_card(button.dataset.card)
        if by_pointer and self._by_touch and not _is_one_tap():
            if _is_playable(button) and not button.hasAttribute("data-lifted"):
                self._put_down()
                button.toggleAttribute("data-lifted", True)
                self._on_lift(card)
                return
        elif event.detail > 1:
            return  # the second half of a double click, perhaps on a card that slid under it
        self._put_down()
        self._choose(card)

    def _put_down(self) -> None:
        for lifted in self._hand.querySelectorAll("[data-lifted]"):
            lifted.removeAttribute("data-lifted")


def _is_one_tap() -> bool:
    """Say whether a finger plays as a mouse does, without lifting first."""
    is_turn = document.body.dataset.phase == "playing"
    return bool(is_turn and document.documentElement.hasAttribute("data-one-tap"))


def _is_playable(button: Element) -> bool:
    is_turn = document.body.dataset.phase == "playing"
    return bool(is_turn and button.getAttribute("aria-disabled") == "false")
