"""One person's place at the table: takes their intents, keeps time, and emits Scenes."""

from collections.abc import Callable, Sequence

from hearts.game.actions import Action, PassCards, Phase, PlayCard, action_for
from hearts.game.cards import CardId, Cards, holds
from hearts.game.legality import refusal
from hearts.game.scoring import points
from hearts.storage.settings import Preferences, Settings
from hearts.table import narration
from hearts.table.clock import PACES, Clock, Timer
from hearts.table.connection import Connection
from hearts.table.presenter import Interlude, ScreenState, phase_of, present
from hearts.table.scene import Event, Framing, Pointing, Scene, TablePhase
from hearts.table.table_view import TableView
from hearts.words.cards import card_name, card_names
from hearts.words.table import labels, prompts, speech
from hearts.words.table.speech import sentence

Show = Callable[[Scene, Sequence[Event]], None]


class Table:
    def __init__(
        self, connection: Connection, preferences: Preferences, clock: Clock, show: Show
    ) -> None:
        self._connection = connection
        self._preferences = preferences
        self._show = show
        self._timer = Timer(clock)
        self._seen: TableView | None = None
        self._local = ScreenState()  # the part that outlasts a Scene; `_emit` asks for the rest
        self._is_paused = False
        self._owes_outcome = False  # the hand ended here, and its result has yet to be told
        self._turn_told: object = None
        # Gets each choice of the person's, and is to `commit` it now, later or never.
        self.on_choice: Callable[[Action], None] = self.commit

    @property
    def seen(self) -> TableView:
        return self._seen or self._connection.table_view()

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @property
    def framing(self) -> Framing:
        return self._connection.framing(self.seen, self._local.resting)

    @property
    def is_resting(self) -> bool:
        """Whether a finished trick is still on the table."""
        return self._local.resting

    @property
    def is_showing_cards(self) -> bool:
        return self._local.interlude is not None

    @property
    def phase(self) -> TablePhase:
        return phase_of(self.seen, self._framed())

    @property
    def chosen(self) -> Cards:
        return (
            self._connection.chosen & self.seen.view.held if self.phase is TablePhase.PASSING else 0
        )

    @property
    def can_hint(self) -> bool:
        return self.phase.is_turn and self._connection.can_hint()

    @property
    def has_advice(self) -> bool:
        """Whether a hint's words are still on show."""
        return bool(self._local.pointing.plan)

    def refresh(self) -> None:
        """Show the host's present state."""
        before, now = self._seen, self._connection.table_view()
        self._seen = now
        if before and before.position == now.position:
            self._emit([])
            return
        earlier, self._local = self._local, ScreenState()
        if before is None:
            events = self._arrive()
        elif now.skipped_from and now.view.board.is_over:
            events = self._skip_to_end()
        elif _is_behind(now, before):
            events = narration.undone(before, now)
        else:
            events = self._advance(before, earlier.interlude)
        self._owes_outcome = now.view.board.is_over and (before is not None or self._local.resting)
        if not (earlier.interlude and earlier.interlude is self._local.interlude):
            self._plan(PACES[self.settings.pace].rest * any(e.kind == "dealt" for e in events))
        self._emit(events)

    def settings_changed(self) -> None:
        self._plan(0)
        self._emit([])

    def pause(self, paused: bool) -> None:
        """Stop or restart whatever moves on by itself, as when a dialog covers the table."""
        if paused != self._is_paused:
            self._is_paused = paused
            if self._seen:
                self._plan(0)

    def close(self) -> None:
        self._timer.stop()

    def choose(self, card: CardId) -> None:
        """Pick a card to pass, put it back, or play it. Out of turn, nothing happens."""
        view = self.seen.view
        if self.phase is TablePhase.PASSING:
            self._toggle(card)
        elif self.phase is TablePhase.PLAYING:
            if reason := refusal(card, view.held, view.board, view.rules):
                self.refuse(str(reason), card)
            else:
                self.on_choice(PlayCard(card))

    def pass_cards(self, cards: Cards) -> None:
        if self.phase is not TablePhase.PASSING:
            return
        if missing := cards & ~self.seen.view.held:
            self.refuse(prompts.NOT_HELD(card=card_name(missing.bit_length() - 1)))
        elif cards.bit_count() != self.seen.view.rules.pass_size:
            self.refuse(prompts.CHOOSE_TO_PASS(self.seen.view.rules.pass_size))
        else:
            self.on_choice(PassCards(cards))

    def commit(self, action: Action) -> None:
        self._connection.act(action)

    def go_on(self) -> None:
        """Act on the primary button."""
        if self._local.interlude:
            self._move_on()
        elif self._local.resting:
            if self._awaits_key:
                self._move_on()
                self._note_gathered()
        elif self.phase is TablePhase.PASSING:
            self.pass_cards(self.chosen)
        elif self.phase.shows_result:
            self._connection.go_on()

    def undo(self) -> None:
        if self._connection.can_undo():
            self._connection.undo()
            self._note_gathered()
        else:
            self.refuse(prompts.NOTHING_TO_UNDO())

    def hint(self, cards: Cards, reason: str, pointing: Pointing) -> None:
        self._local = ScreenState(hinted=cards, remark=reason, tone="answer", pointing=pointing)
        self.note_help()
        self._emit([Event("hint", speech.HINT(cards=card_names(cards), reason=reason))])

    def note_help(self) -> None:
        """Mark the present decision as made with help."""
        self._connection.note_hint()

    def refuse(self, reason: str, card: CardId | None = None) -> None:
        self._local = self._local._replace(remark=reason, tone="refusal", pointing=Pointing())
        self._emit([Event("refused", sentence(reason), card)])

    @property
    def _awaits_key(self) -> bool:
        return self.settings.wait_after_trick or self.framing.waits

    def _framed(self) -> ScreenState:
        return self._local._replace(framing=self.framing)

    def _arrive(self) -> list[Event]:
        seen = self.seen
        board = seen.view.board
        is_ungathered = len(board.plays) not in (0, self._connection.gathered) and not board.trick
        if not (is_ungathered and self._awaits_key):
            return narration.happenings(None, seen)
        self._local = ScreenState(resting=True)
        told = narration.trick_outcome(seen, seen.last_trick, hide_points=self.settings.hide_points)
        return [*narration.on_the_table(seen, seen.last_trick), Event("trick", sentence(told))]

    def _advance(self, before: TableView, showing: Interlude | None) -> list[Event]:
        seen, view = self.seen, self.seen.view
        events = narration.happenings(before, seen, hide_points=self.settings.hide_points)
        kinds = {event.kind for event in events}
        has_time = PACES[self.settings.pace].rest > 0
        if "trick" in kinds and not view.board.trick:
            self._local = ScreenState(resting=has_time or self._awaits_key)
        elif has_time and view.held.bit_count() == view.rules.hand_size:
            if "received" in kinds:
                caption = prompts.PASSED_YOU(view.rules.pass_size, name=seen.name(seen.giver))
                self._local = ScreenState(interlude=Interlude(view.received, caption, seen.giver))
            elif "played" in kinds:  # a friend has led; the cards that arrived keep their time
                self._local = ScreenState(interlude=showing)
        return events

    def _skip_to_end(self) -> list[Event]:
        cards, reason = narration.early_finish(self.seen)
        if not PACES[self.settings.pace].rest:
            return [Event("finished")]
        self._local = ScreenState(interlude=Interlude(cards, reason, self.seen.last_trick[0][0]))
        return [Event("finished", sentence(reason))]

    def _won_kitty(self) -> Interlude | None:
        """Return the kitty to lay out, if this seat has just taken it with the first trick."""
        view = self.seen.view
        if not (view.kitty and view.board.tricks_played == 1 and PACES[self.settings.pace].show):
            return None
        value = 0 if self.settings.hide_points else points(view.kitty, view.rules)
        return Interlude(view.kitty, prompts.KITTY_COUNTS(value) if value else prompts.YOUR_KITTY())

    def _toggle(self, card: CardId) -> None:
        view, size = self.seen.view, self.seen.view.rules.pass_size
        chosen = self.chosen ^ 1 << card
        if size == 1:
            chosen &= 1 << card  # a second choice takes the first one's place
        if not holds(view.held, card):
            self.refuse(prompts.NOT_HELD(card=card_name(card)))
        elif chosen.bit_count() > size:
            self.refuse(prompts.ALL_ARE_CHOSEN(count=size), card)
        else:
            self._local = self._local._replace(remark="", tone="", pointing=Pointing())
            self._connection.choose(chosen)
            ready = speech.READY_BY_KEY if self.settings.letter_keys else speech.READY
            how = ready(size, button=labels.PASSES[view.direction]())
            self._emit([Event("chosen", how if chosen.bit_count() == size else "")])

    def _plan(self, wait: int) -> None:
        """Set up whatever happens next without the person's doing."""
        settings = self.settings
        pace = PACES[settings.pace]
        legal = self.seen.view.legal
        self._timer.stop()
        held = True
        if self._is_paused:
            pass
        elif self._local.interlude:
            self._timer.start(pace.show, self._move_on)
        elif self._local.resting:
            if not self._awaits_key:
                self._timer.start(pace.rest, self._move_on)
        elif wait:
            self._timer.start(wait, lambda: self._plan(0))
        elif settings.auto_finish and self._connection.can_finish():
            self._timer.start(pace.pause, self._finish)
        else:
            held = False
            if settings.auto_play and legal.bit_count() == 1:
                self._timer.start(
                    pace.pause, lambda: self._connection.act(action_for(Phase.PLAYING, legal))
                )
        self._connection.hold(held)

    def _move_on(self) -> None:
        """Clear away the resting trick or the interlude."""
        events = [Event("gathered")] if self._local.resting else []
        self._local = ScreenState(interlude=self._won_kitty() if self._local.resting else None)
        self._plan(0)
        self._emit(events)

    def _note_gathered(self) -> None:
        if self._awaits_key:
            self._connection.note_gathered(len(self._connection.table_view().view.board.plays))

    def _finish(self) -> None:
        self._connection.finish()
        self._note_gathered()

    def _emit(self, events: list[Event]) -> None:
        seen = self.seen
        local = self._framed()._replace(
            chosen=self.chosen,
            can_undo=self._connection.can_undo(),
            awaits_key=self._awaits_key,
            can_hint=self.can_hint,
        )
        scene = present(seen, local, self.settings)
        if scene.result and self._owes_outcome:
            self._owes_outcome = False
            events += narration.outcome(
                seen, scene.result, ends_game=scene.phase is TablePhase.GAME_OVER
            )
        turn = seen.position if scene.phase is TablePhase.PLAYING else None
        if turn and turn != self._turn_told:
            events.append(Event("turn", sentence(narration.your_turn(seen))))
        self._turn_told = turn
        self._show(scene, events)


def _is_behind(now: TableView, before: TableView) -> bool:
    """Say whether the same hand has gone back, as by undo."""
    if (now.game_id, now.hand_index) != (before.game_id, before.hand_index):
        return False
    has_unpassed = bool(before.view.passed) and not now.view.passed
    return has_unpassed or len(now.view.board.plays) < len(before.view.board.plays)
