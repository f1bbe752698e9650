"""Keys: arrows through the hand, one-letter commands, and the command field."""

from collections.abc import Callable
from typing import Any

from pyscript import document

from hearts.game.cards import CardId, parse_card, suit_of
from hearts.table.commands import BY_NAME
from page.browser import listen
from page.dom import by_id, focus
from page.table.screen import Screen


def neighbour(hand: list[CardId], card: CardId, key: str) -> CardId | None:
    """Find where an arrow key leads: sideways by card, up and down to a suit's first card."""
    if key in ("Home", "End"):
        return hand[0 if key == "Home" else -1]
    if key in ("ArrowLeft", "ArrowRight"):
        return hand[(hand.index(card) + (1 if key == "ArrowRight" else -1)) % len(hand)]
    if key in ("ArrowUp", "ArrowDown"):
        suits = list(dict.fromkeys(map(suit_of, hand)))
        suit = suits[(suits.index(suit_of(card)) + (1 if key == "ArrowDown" else -1)) % len(suits)]
        return next(other for other in hand if suit_of(other) == suit)
    return None


class Keyboard:
    def __init__(
        self, screen: Screen, run: Callable[[str], None], letters_on: Callable[[], bool]
    ) -> None:
        self._screen = screen
        self._run = run
        self._letters_on = letters_on
        self._field = by_id("command")
        listen(document, "keydown", self._key)
        listen(by_id("hand"), "focusin", self._card_focused)

    def _card_focused(self, event: Any) -> None:
        self._screen.cards.set_current(parse_card(event.target.dataset.card))

    def _key(self, event: Any) -> None:
        scene = self._screen.scene
        # A browser's autofill sends keydown events that have no key.
        key = getattr(event, "key", None)
        if not key or not scene or by_id("panel").open or event.isComposing:
            return
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        target = event.target
        card = target.getAttribute("data-card")
        if event.repeat and key in ("Enter", " "):
            pass  # a held key must not play the next card too
        elif target.id == "command":
            if key == "Enter":
                typed, self._field.value = self._field.value, ""
                self._run(typed)
            elif key == "Escape":
                self._field.blur()
                self._screen.cards.focus_hand()
            else:
                return
        elif card and (
            (goal := neighbour([item.card for item in scene.hand], parse_card(card), key))
            is not None
        ):
            focus(self._screen.cards.button(goal))
        elif key in ("Enter", " ") and target.tagName == "BODY":
            self._run("next")
        elif not self._letters_on() or len(key) != 1:
            return
        elif key == "/":
            focus(self._field)
        elif key.lower() in BY_NAME:
            if not event.repeat:
                self._run(key)
        else:
            return
        event.preventDefault()
