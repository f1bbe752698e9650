"""Draws a Scene: only the parts that differ from the one before."""

from collections.abc import Sequence

from pyscript import document

from hearts.game.cards import SUIT_CODES, cards_in, suit_of
from hearts.storage.settings import Settings
from hearts.table.clock import PACES
from hearts.table.scene import Event, Scene, TablePhase
from hearts.words.cards import card_label, rank_label
from hearts.words.table import labels, speech
from page.browser import spawn
from page.dom import Element, by_id, el, flag, focus, set_attributes, suit_symbol
from page.table.cards import Cards, marked_face
from page.table.finale import Finale
from page.table.motion import Motion, spot_of
from page.table.portraits import load_art
from page.table.result import ResultSheet
from page.table.seats import Seats, holdings

_BUTTONS = {
    TablePhase.PASSING: "pass",
    TablePhase.HAND_OVER: "next-hand",
    TablePhase.GAME_OVER: "next-hand",
}


class Screen:
    def __init__(self) -> None:
        self.scene: Scene | None = None
        self.motion = Motion()
        self._seats = Seats()
        self.cards = Cards(self._seats, self.motion)
        self._table = by_id("table")
        self._table.inert = False
        self._result = ResultSheet()
        self._finale = Finale(self.motion, self._seats, self._result)
        self._primary: Element = None
        for element in self._table.querySelectorAll("[data-text]"):
            element.textContent = labels.FIXED[element.dataset.text]()
        for element in document.querySelectorAll("#table[data-label], #table [data-label]"):
            set_attributes(element, aria_label=labels.FIXED[element.dataset.label]())
        spawn(load_art())

    def apply(self, settings: Settings) -> None:
        """Apply the settings that change how the page looks and feels."""
        set_attributes(
            document.documentElement,
            data_theme=settings.theme,
            data_back=settings.back,
            data_four_colour=settings.four_colour,
            data_plain_deck=settings.plain_deck,
            data_pace=settings.pace,
            data_large_print=settings.large_print,
            data_one_tap=settings.one_tap,
        )
        self.motion.set_travel(PACES[settings.pace].travel)

    def show_section(self, name: str, phase: str, primary: Element) -> None:
        """Show one of the page's sections other than the table."""
        was_loading = document.body.dataset.phase == "loading"
        self.scene = None
        self.cards.clear()
        self._switch_to(name)
        self._set_primary(primary)
        document.body.dataset.phase = phase
        if primary and not was_loading and self._focus_is_lost():
            focus(primary)

    def show(self, scene: Scene, events: Sequence[Event]) -> None:
        before, self.scene = self.scene, scene
        kinds = {event.kind for event in events}

        def changed(*fields: str) -> bool:
            return before is None or any(getattr(before, f) != getattr(scene, f) for f in fields)

        same_hand = None if changed("deal_key", "seat", "values", "is_still") else before
        origins = self.cards.places_of_leavers(scene) if same_hand else {}
        if "hand-over" in kinds:
            self._finale.note_places()
        if before is None:
            self._switch_to("table")
        if same_hand is None:
            self._seats.hush()
        if changed("heading", "direction", "rules_summary", "hearts_broken", "hand_size"):
            self._draw_bar(scene)
        if changed("label", "back", "is_still"):
            self._draw_framing(scene)
        # A refusal may be the last one again, with something else said in between.
        if changed("prompt", "tone", "pointing") or "refused" in kinds:
            self.say(scene.prompt, scene.tone, scene.pointing.plan)
        if changed("phase", "button", "button_ready", "laid_out", "result"):
            self._draw_phase(scene)
        if changed("can_undo", "can_hint"):
            set_attributes(by_id("hint"), aria_disabled=flag(not scene.can_hint))
            set_attributes(by_id("undo"), aria_disabled=flag(not scene.can_undo))
            by_id("undo-last").hidden = not scene.can_undo
        if changed("tracker", "removed", "kitty"):
            self._draw_aids(scene)
        if scene.phase is TablePhase.PASSING and changed("hand", "phase"):
            chosen = [marked_face(item.card, scene) for item in scene.hand if item.chosen]
            set_attributes(by_id("slots"), data_count=scene.pass_size)
            by_id("slots").replaceChildren(
                *chosen, *(el("span") for _ in range(scene.pass_size - len(chosen)))
            )
        if not (scene.result and same_hand):
            self._finale.skip()
        if changed("result"):
            self._result.draw(scene.result, is_new=not (same_hand and same_hand.result))
        self._seats.draw(scene)
        self.cards.draw(same_hand, scene, origins, dealt="dealt" in kinds)
        for event in events:
            if event.card is not None and (button := self.cards.button(event.card)):
                self.motion.shake(button.firstChild)
        if "dealt" in kinds:  # online, a deal may come just as a finger does
            self.motion.shield(by_id("hand").parentNode)
        if self.motion.is_on and kinds & {"broken", "queen", "hand-over"}:
            self.motion.before_paint(lambda: self._celebrate(kinds))
        if changed("phase", "button", "deal_key"):
            document.body.dataset.phase = scene.phase.value
            if scene.result:
                self.motion.before_paint(self._keep_focus)
            else:  # at once, or a key pressed meanwhile would miss the hand
                self._keep_focus()

    def say(self, text: str, tone: str, plan: str = "") -> None:
        prompt = by_id("prompt")
        if plan and text.startswith(plan):
            prompt.replaceChildren(el("b", plan), text.removeprefix(plan))
        else:
            prompt.textContent = text
        prompt.dataset.tone = tone

    def _switch_to(self, name: str) -> None:
        for section in document.querySelectorAll("main > section:not(#failure)"):
            section.hidden = section.id != name

    def _set_primary(self, button: Element) -> None:
        for other in document.querySelectorAll("[data-action=continue]"):
            other.removeAttribute("data-action")
        if button:
            button.dataset.action = "continue"
        self._primary = button

    def _draw_bar(self, scene: Scene) -> None:
        set_attributes(self._table, data_direction=scene.direction, data_size=scene.hand_size)
        by_id("heading").textContent = scene.heading
        by_id("direction").lastChild.textContent = labels.PASSES[scene.direction]()
        by_id("rules-summary").textContent = scene.rules_summary
        broken, is_broken = by_id("broken"), scene.hearts_broken
        told = speech.BROKEN() if is_broken else speech.UNBROKEN()
        set_attributes(broken, data_broken=is_broken, hidden=is_broken is None, aria_label=told)
        set_attributes(broken.querySelector("use"), href="#i-broken" if is_broken else "#i-heart")
        broken.lastChild.textContent = labels.BROKEN() if is_broken else labels.UNBROKEN()

    def _draw_framing(self, scene: Scene) -> None:
        set_attributes(self._table, data_still=scene.is_still)
        by_id("side").hidden = not scene.is_still
        by_id("banner").hidden = not (scene.label or scene.back)
        by_id("label").textContent = scene.label
        by_id("back").hidden = not scene.back
        by_id("back").lastChild.textContent = scene.back

    def _draw_phase(self, scene: Scene) -> None:
        set_attributes(self._table, data_state=scene.phase, data_over=scene.result is not None)
        by_id("passing").hidden = scene.phase is not TablePhase.PASSING
        by_id("laid-out").hidden = not scene.laid_out
        by_id("result").hidden = scene.result is None
        name = _BUTTONS.get(scene.phase, "next-trick") if scene.button else None
        by_id("next-trick").hidden = name != "next-trick"
        button = by_id(name) if name else None
        self._set_primary(button)
        if button:
            button.lastChild.textContent = scene.button
            set_attributes(button, aria_disabled=flag(not scene.button_ready))

    def _draw_aids(self, scene: Scene) -> None:
        removed, tracker = by_id("removed"), by_id("tracker")
        removed.hidden = not scene.removed
        if scene.removed:
            cards = " ".join(map(card_label, cards_in(scene.removed)))
            removed.textContent = labels.REMOVED(cards=cards)
        tracker.hidden = scene.tracker is None
        if scene.tracker:
            tracker.replaceChildren(el("i", scene.tracker.caption), *holdings(scene.tracker.cards))
            set_attributes(tracker, aria_label=scene.tracker.description)
        by_id("kitty").hidden = scene.kitty is None
        if kitty := scene.kitty:
            faces = [
                el("b", rank_label(card) + suit_symbol(suit), data_suit=SUIT_CODES[suit])
                for card, suit in zip(kitty.cards, map(suit_of, kitty.cards), strict=True)
            ]
            backs = [el("span.back") for _ in range(kitty.size - len(faces))]
            by_id("kitty").replaceChildren(kitty.caption, *faces, *backs)
            set_attributes(by_id("kitty"), aria_label=kitty.description)

    def _celebrate(self, kinds: set[str]) -> None:
        if "broken" in kinds:
            centre = spot_of(by_id("trick"))
            self.motion.burst(centre, 10, centre.width * 0.6)
            self.motion.pulse(by_id("broken"))
        if "queen" in kinds and (queen := by_id("trick").querySelector("[data-card=QS]")):
            self.motion.pulse(queen)
        if "hand-over" in kinds and self.scene and self.scene.result:
            self._finale.play(self.scene, self.scene.result)

    def _focus_is_lost(self) -> bool:
        active = document.activeElement
        return active == document.body or bool(active.matches("[hidden], [hidden] *"))

    def _keep_focus(self) -> None:
        """Move the focus to the next useful control, if the focused one has gone."""
        if (scene := self.scene) is None:
            return
        if self._focus_is_lost() or (scene.result and document.activeElement.closest(".near")):
            if scene.hand:
                self.cards.focus_hand()
            elif self._primary:
                focus(self._primary)
