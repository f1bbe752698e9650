"""The page around the table: draws each Frame, and turns the fixed buttons into intents."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import loader
from pyscript import document, window

from hearts.app.core import widgets
from hearts.app.core.address import route
from hearts.app.core.frame import AtHome, AtTable, Frame, Notice
from hearts.app.core.intents import (
    Choose,
    Dismiss,
    Go,
    PageHidden,
    Press,
    SetLevel,
    Stored,
    TakeOver,
    Typed,
)
from hearts.app.core.nodes import Node, node
from hearts.game.cards import CardId, mask_of
from hearts.storage.settings import Settings
from hearts.table.clock import Clock
from hearts.words import app as words
from hearts.words.cards import card_name
from hearts.words.table import prompts
from page.browser import listen
from page.dialog import Dialog
from page.dom import Element, by_id, focus, set_attributes
from page.embedding import tell_hand_over
from page.mount import Mount
from page.speech import Speech
from page.table.keyboard import Keyboard
from page.table.pointer import Pointer
from page.table.screen import Screen
from page.table.sound import Sound

_STEPS = {"ArrowLeft": Press.PREVIOUS, "ArrowRight": Press.NEXT}
_MOUNTED = "#panel-content, #lobby, #messages, #panel-notices, [data-mounted]"


def intent_of(action: str) -> object:
    """Read a `data-action` of the page's own HTML: a fixed button, or a screen by name."""
    if action in (known.value for known in Press):
        return Press(action)
    return Go(route("friends" if action == "open-table" else action))


class Shell:
    def __init__(self, send: Callable[[object], None], clock: Clock) -> None:
        self._send = send
        self._clock = clock
        self._screen = Screen()
        self._dialog = Dialog(send)
        self._speech = Speech()
        self._sound = Sound()
        self._page = Mount(by_id("lobby"), send)
        self._notices = Mount(by_id("messages"), send)
        self._panel_notices = Mount(by_id("panel-notices"), send)
        self._slots: dict[str, Mount] = {}
        for slot in by_id("table").querySelectorAll("[data-mounted]"):
            slot.replaceChildren()  # left from the picture of the last visit
        self._frame: Frame | None = None
        self._settings = Settings()
        self._covered: Element = None  # the screen's primary button, while a panel has its own
        Pointer(lambda card: send(Choose(card)), self._lifted)
        Keyboard(self._screen, lambda line: send(Typed(line)), lambda: self._settings.letter_keys)
        listen(document, "click", self._clicked)
        listen(document, "keyup", self._unlock_sound)
        listen(window, "keydown", self._key, capture=True)
        listen(by_id("levels"), "change", lambda event: send(SetLevel(event.target.value)))
        listen(window, "storage", self._stored)
        listen(document, "visibilitychange", self._visibility_changed)
        listen(window, "beforeunload", self._closing)

    def take_early_wishes(self) -> None:
        """Send on what the player chose, pressed or opened while Python was loading."""
        level, action, article = loader.takeWishes()
        if level:
            self._send(SetLevel(level))
        if hand := json.loads(loader.takeFirstHand()):
            self._send(TakeOver(bytes(hand["key"]), mask_of(hand["chosen"]), hand["has_passed"]))
        if article:
            self._open_article(article)
        elif action and self._frame and isinstance(self._frame.screen, AtHome):
            self._send(intent_of(action))
        if self._frame and isinstance(self._frame.screen, AtTable) and self._settings.sound:
            self._sound.prepare()

    def draw(self, frame: Frame) -> None:
        before, self._frame = self._frame, frame
        if before is None or frame.settings != before.settings:
            self._settings = frame.settings
            self._screen.apply(frame.settings)
        if before is None or (before.mode, before.cost_of_closing) != (
            frame.mode,
            frame.cost_of_closing,
        ):
            set_attributes(
                document.body, data_mode=frame.mode, data_shared=bool(frame.cost_of_closing)
            )
        if self._covered:
            self._covered.dataset.action, self._covered = "continue", None
        if before and before.sheet and not frame.sheet:
            self._dialog.draw(None, "")  # first, so that the screen can take the focus
        if before is None or frame.screen != before.screen or frame.events:
            self._draw_screen(frame, before)
        if frame.sheet:
            self._dialog.draw(frame.sheet, frame.sheet_key)
            self._give_way_to_panel()
        if before is None or (frame.notices, frame.sheet_key) != (before.notices, before.sheet_key):
            self._draw_notices(frame)
        if frame.events:
            self._tell(frame)

    def _draw_notices(self, frame: Frame) -> None:
        """Draw them above the screen, or if brief, in an open panel, which would hide them."""
        above: list[Node] = []
        inside: list[Node] = []
        for topic, notice in frame.notices.items():
            (inside if frame.sheet and notice.is_brief else above).append(_notice(topic, notice))
        self._notices.draw(above)
        self._panel_notices.draw(inside)

    def _draw_screen(self, frame: Frame, before: Frame | None) -> None:
        screen, earlier = frame.screen, before.screen if before else None
        is_another = type(screen) is not type(earlier)
        if is_another:
            self._page.draw(())
        if isinstance(screen, AtTable):
            was_own = isinstance(earlier, AtTable) and earlier.is_own_game
            if is_another or was_own != screen.is_own_game:
                set_attributes(by_id("table"), data_saved=screen.is_own_game)
            self._screen.show(screen.scene, frame.events)
            self._fill(screen.slots)
        elif isinstance(screen, AtHome):
            by_id("start").textContent = screen.button
            loader.showLevels(screen.level)
            self._fill(screen.slots)
            if is_another:
                self._screen.show_section("welcome", "welcome", by_id("start"))
        else:
            if is_another:
                self._screen.show_section("lobby", screen.phase, None)
            self._page.draw([screen.content])
            document.body.dataset.phase = screen.phase
            if document.activeElement == document.body:
                focus(
                    self._page.element.querySelector("[data-action=continue]") or self._page.element
                )

    def _fill(self, slots: Mapping[str, Node]) -> None:
        for name in slots.keys() - self._slots.keys():
            self._slots[name] = Mount(by_id(name), self._send)
            set_attributes(by_id(name), data_mounted=True)
        for name, mount in self._slots.items():
            mount.draw([slots[name]] if name in slots else [])

    def _give_way_to_panel(self) -> None:
        """Unmark the screen's primary button while a panel has its own."""
        if self._dialog.has_primary:
            self._covered = document.querySelector("main [data-action=continue]")
            if self._covered:
                self._covered.removeAttribute("data-action")

    def _tell(self, frame: Frame) -> None:
        if lines := [event.text for event in frame.events if event.text]:
            self._speech.say(" ".join(lines), is_covered=frame.sheet is not None)
        kinds = {event.kind for event in frame.events}
        if self._settings.sound:
            self._clock.after(0, lambda: self._sound.play(kinds, self._screen.motion.travel))
        if "hand-over" in kinds and isinstance(frame.screen, AtTable):
            tell_hand_over(frame.screen.seen)

    def _open_article(self, address: str) -> None:
        name, _, section = address.replace(".html", "").partition("#")
        parts = filter(
            None, ["rules" if name == "rules" else "read", name * (name != "rules"), section]
        )
        self._send(Go(route(*parts)))

    def _lifted(self, card: CardId) -> None:
        text = prompts.TAP_AGAIN(card=card_name(card))
        self._screen.say(text, "turn")
        self._speech.say(text, is_covered=False)

    def _clicked(self, event: Any) -> None:
        self._unlock_sound(event)
        if article := loader.articleClicked(event):
            self._open_article(article)
            return
        source = event.target.closest("[data-action]")
        if not source or not source.isConnected or source.closest(f"{_MOUNTED}, #notices"):
            return
        # A double click must not press whatever its first half put under the pointer.
        if event.detail < 2 or source.dataset.action == "undo":
            self._send(intent_of(source.dataset.action))

    def _key(self, event: Any) -> None:
        frame, step = self._frame, _STEPS.get(getattr(event, "key", ""))
        if not step or not frame or frame.mode != "analysis" or frame.sheet:
            return
        is_plain = not (event.altKey or event.ctrlKey or event.metaKey or event.shiftKey)
        if is_plain and event.target.tagName not in ("INPUT", "SELECT"):
            event.preventDefault()
            event.stopPropagation()
            self._send(step)

    def _unlock_sound(self, _: Any) -> None:
        if self._settings.sound:
            self._sound.unlock()

    def _stored(self, event: Any) -> None:
        key = event.key if isinstance(event.key, str) else loader.prefix
        if key.startswith(loader.prefix) and not key.startswith(f"{loader.prefix}cache:"):
            self._send(Stored(key.removeprefix(loader.prefix)))

    def _visibility_changed(self, _: Any) -> None:
        if document.hidden:
            self._send(PageHidden())

    def _closing(self, event: Any) -> None:
        if self._frame and self._frame.has_unstored_data:
            event.preventDefault()


def _hook(intent: object) -> str | None:
    """Return the public `data-action` of an intent whose value is a text."""
    value = getattr(intent, "value", None)
    return value if isinstance(value, str) else None


def _notice(topic: str, notice: Notice) -> Node:
    choices = (widgets.button(*choice, data_action=_hook(choice[1])) for choice in notice.choices)
    dismiss = words.DISMISS()
    return node(
        "div.notice.paper.brief" if notice.is_brief else "div.notice.paper",
        widgets.text(notice.text, *choices),
        widgets.button(
            widgets.icon("close"), Dismiss(topic), "icon", aria_label=dismiss, title=dismiss
        ),
    )
