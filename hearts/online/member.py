"""One person at a table: what they see, and all that they can ask for."""

from collections.abc import Callable, Sequence
from random import Random

from hearts.game.actions import Action
from hearts.online import arranging, records
from hearts.online.chain import voters
from hearts.online.entries import LogStep
from hearts.online.group import Work
from hearts.online.identity import PersonId
from hearts.online.invitation import TICKET_BYTES, Invitation
from hearts.online.playing import HURRY_MS
from hearts.online.pump import Pump
from hearts.online.results import HandOutcome
from hearts.online.room import Room, room_of, shown_name
from hearts.online.seat_view import own_turn, table_view
from hearts.online.services import Services
from hearts.online.table_state import REMOVED, TableState
from hearts.records.fields import Json
from hearts.robots import finished
from hearts.storage.game import SavedGame
from hearts.table.clock import Timer
from hearts.table.slices import run_in_slices
from hearts.table.table_view import TableView


class Member:
    def __init__(self, invitation: Invitation, saved: Json, services: Services) -> None:
        """Raises `HeartsError` if the save is damaged."""
        self.pump = Pump(invitation, saved, services, self._refresh)
        self.peer = self.pump.peer
        self.room: Room | None = None  # None until the table has answered
        self.seen: TableView | None = None  # None in the lobby, for a watcher, and before a deal
        self._services = services
        self._shown: object = None
        self._record: tuple[object, SavedGame | None] = None, None
        self._filing, self._is_filing = Timer(services.clock), False

    @property
    def ban(self) -> str | None:
        """Why this person may not sit here again."""
        return dict(self.peer.chain.table.banned).get(self.peer.me.id) if self.room else None

    @property
    def is_arranger(self) -> bool:
        return self.peer.is_present and self.peer.chain.table.arranger == self.peer.me.id

    @property
    def is_arranging(self) -> bool:
        """Whether a change that this person has made to the lobby is still to be signed."""
        return bool(self.pump.duties.arrangements)

    @property
    def is_hurried(self) -> bool:
        turn = own_turn(self.peer)
        time_left = self.peer.playing.time_left(*turn) if turn else None
        return time_left is not None and time_left <= HURRY_MS

    @property
    def missing(self) -> list[PersonId]:
        """Those without whom the game cannot go on, if they are too many to be voted out."""
        peer = self.peer
        if not (self.room and self.room.is_playing and peer.is_connected):
            return []
        counted = voters(peer.chain.table, peer.company.farewells)
        charged = peer.company.charges() | peer.referee.charges
        lost = [key for key in counted if key in charged or peer.company.is_away(key)]
        return lost if 2 * len(lost) >= len(counted) else []

    @property
    def seen_by(self) -> list[str]:
        """The others whose browsers have been given this person's cards in this hand."""
        log, own = self.peer.log.current, self.peer.me.id
        if not (log and log.is_current and self.room and self.room.seat is not None):
            return []
        holders = log.hand.past_holders.get(self.room.seat, ())
        names = (log.hand.people[key].name for key in holders if key != own)
        return [shown_name(log.hand.table, name) for name in names]

    @property
    def record(self) -> SavedGame | None:
        """The latest finished hands of the game on the table."""
        game = self.peer.chain.games.get(self.peer.chain.table.game) if self.room else None
        if game is not self._record[0]:
            parts = finished(self._saved_games(game.table, game.outcomes)) if game else []
            self._record = game, parts[-1] if parts else None
        return self._record[1]

    def act(self, action: Action) -> None:
        """Pass or play. Nothing happens out of turn; an illegal action raises."""
        turn = own_turn(self.peer)
        own = turn[0].keyring.seat_hand(turn[1].seat) if turn else None
        if turn and own and (moves := turn[0].hand.moves):
            own.check(action, moves.public)
            self.peer.playing.choose(*turn, action)
            self.peer.wake()

    def go_on(self) -> None:
        """Start the game, or ask for the next hand or a rematch. One person's asking is enough."""
        peer, table = self.peer, self.peer.chain.table
        if not table.game:
            self.arrange(lambda now: arranging.started(now, peer.chain, peer.company))
        elif peer.is_present:
            seen = self.seen
            is_result = seen is not None and seen.view.board.is_over
            index = (
                seen.hand_index + 1 if seen and is_result else table.hand_index + (not table.hand)
            )
            peer.call(table.game, index)
            peer.wake()

    def go_on_without_the_away(self) -> None:
        """Agree not to wait for them. It takes all the others, and lapses if they return."""
        self.peer.company.stop_waiting()
        self.peer.wake()

    def arrange(self, change: Callable[[TableState], TableState]) -> None:
        """Change the lobby, if this person arranges it. Raises if the change is impossible."""
        if self.is_arranger and not self.peer.chain.table.game:
            change(self.peer.chain.table)
            self.pump.duties.arrangements.append(change)
            self.peer.wake()

    def set_turn_clock(self, seconds: int) -> None:
        if not self.peer.chain.table.game:
            self.arrange(lambda table: table._replace(turn_clock=seconds))
        elif self.is_arranger:
            self._want(turn_clock=seconds)

    def can_remove(self, key: PersonId) -> bool:
        """Whether this person may remove another, or in a game, ask the rest to."""
        table = self.peer.chain.table
        if table.is_public or not self.peer.is_present:
            return False
        return (
            len(table.present) > 2 or key not in table.present if table.game else self.is_arranger
        )

    def remove(self, key: PersonId, *, is_wanted: bool = True) -> None:
        """In the lobby the arranger decides. In a game, all the others must ask for it."""
        if key == self.peer.me.id:
            return
        if not self.peer.chain.table.game:
            self.arrange(lambda table: table.without(key, REMOVED))
        else:
            others = [one for one in self.peer.wants.unwanted if one != key]
            self._want(unwanted=[*others, *[key] * is_wanted])

    def return_to_lobby(self) -> None:
        self._want(wants_lobby=True)

    def rename(self, name: str) -> None:
        self._want(name=name)

    def want_seat(self, is_wanted: bool) -> None:
        self.peer.playing.timeouts = 0
        self._want(wants_seat=is_wanted)

    def say(self, text: str = "", reaction: str = "") -> bool:
        """Send a chat line or a reaction. False if it is too soon after the last."""
        peer = self.peer
        line = peer.chat.say(peer.chain.table, peer.courier.next_count(), text, reaction)
        peer.courier.post([line] if line else [])
        peer.wake()
        return line is not None

    def offer_seat(self) -> str:
        """A ticket with which another device can take this seat over, once."""
        self._want(
            offered=self.peer.wants.offered or self._services.random_bytes(TICKET_BYTES).hex()
        )
        return self.peer.wants.offered

    def connected(self, is_up: bool) -> None:
        if is_up and not self.peer.is_connected:
            self.peer.company.excuse()
        self.peer.is_connected = is_up
        self.peer.courier.ask_around()
        self.peer.wake()

    def stand_up(self) -> None:
        """Give the seat to a robot, with the keys that the others need to go on in this hand."""
        peer, log = self.peer, self.peer.log.current
        if not peer.is_present or len(peer.chain.table.present) == 1:
            return
        step = LogStep(peer.me.id, "shares")
        is_due = (
            log and log.is_current and log.hand.may_share(peer.me.id) and not log.has_step(step)
        )
        if log and is_due and (content := finished(log.keyring.content(step))):
            peer.author.write(log, step, log.hand.deck_head, content)
        person = peer.chain.table.person(peer.me.id)
        farewell = peer.me.sign("farewell", since=person and person.since)
        peer.wants.farewell, peer.wants.wants_seat = farewell.text, False
        peer.company.hear_farewell(farewell)
        peer.courier.post([farewell.text])
        peer.flush(must_save=True)

    def leave(self) -> None:
        """Say goodbye and stop. The finished hands go into the history."""
        peer = self.peer
        if self.room:
            self.stand_up()
            game = peer.chain.games.get(peer.chain.table.game)
            table = game.table if game and not self.room.is_playing else peer.chain.table
            self._archive(finished(self._saved_games(table, records.known_outcomes(peer))))
        self.stop()

    def stop(self) -> None:
        """Fall silent, as if the page had closed."""
        self.pump.stop()
        self._filing.stop()

    def own_game(self) -> SavedGame | None:
        """The game as this person's own, with robots in the other seats. None if it is over."""
        rng, now = Random(self._services.random_bytes(16)), self._services.clock.now()
        return records.own_game(self.peer, rng, now)

    def _want(self, **changes: object) -> None:
        vars(self.peer.wants).update(changes)
        self.peer.save_soon()

    def _refresh(self) -> None:
        peer = self.peer
        if peer.is_ready and peer.chain.head:
            self.room = room_of(peer)
            self.seen = table_view(peer, self.room, self.seen)
            self._file_finished_game()
        state = (
            *(self.room, self.seen, self.pump.damage, peer.moved_here, peer.wants.handed),
            *(
                tuple(peer.chat.lines),
                tuple(peer.referee.findings.items()),
                len(peer.referee.caught),
            ),
            self.room and (self.is_hurried, self.missing, peer.chain.head, peer.is_called),
            self.room and (peer.referee.is_checking_any, peer.company.still_awaited),
        )
        if state != self._shown:
            self._shown = state
            self._services.changed()

    def _file_finished_game(self) -> None:
        wants = self.peer.wants
        games = self.peer.chain.games.items()
        key = next((k for k, g in games if not g.table.hand and k not in wants.archived), None)

        def file(parts: list[SavedGame]) -> None:
            self._archive(parts)
            self._is_filing = False
            self._want(archived=[*wants.archived, key])

        if key and not self._is_filing:
            self._is_filing, game = True, self.peer.chain.games[key]
            run_in_slices(self._saved_games(game.table, game.outcomes), self._filing, file)

    def _archive(self, parts: list[SavedGame]) -> None:
        for part in parts:
            self._services.archive(part)

    def _saved_games(
        self, table: TableState, outcomes: Sequence[HandOutcome]
    ) -> Work[list[SavedGame]]:
        """Someone who has been put out of a game keeps it as it stood when they last sat in it."""
        own = self.peer.me.id
        earlier = (one.decision.table for one in reversed(self.peer.chain.agreements))
        tables = (one for one in (table, *earlier) if one.game == table.game and one.person(own))
        return records.saved_games(next(tables, table), outcomes, own, self._services.clock.now())
