"""A guest's side of the wire: repeats its request until the host's state shows it."""

from collections.abc import Sequence

from hearts.game.cards import Cards
from hearts.game.errors import HeartsError
from hearts.online import fields, messages
from hearts.online.audit import Verdict
from hearts.online.fields import Json
from hearts.online.ledger import Ledger
from hearts.online.messages import OtherVersionError, Request, State
from hearts.online.party import AWAY_TICKS, HEARTBEAT_TICKS, TICK_MS, Services
from hearts.online.room import AWAY, Reaction, Room
from hearts.online.seating import HOST, HOST_SEAT
from hearts.online.views import Move, foreseen
from hearts.table.clock import Timer
from hearts.table.seat_view import SeatView


def new_guest(name: str, secret: bytes) -> Json:
    """The save of someone about to join. `secret` is 32 random bytes, for the shuffles."""
    return {"name": name, "number": 0, "heard": 0, "ledger": Ledger(secret.hex()).to_json()}


class GuestSide:
    def __init__(self, saved: Json, services: Services) -> None:
        self.refusal: str | None = None  # why the host will not have this guest
        self._services = services
        self._name = fields.text(saved.get("name"))
        self._number = messages.first_number(
            fields.number(saved.get("number")), services.clock.now()
        )
        self._heard = fields.number(saved.get("heard"))  # the host's highest number
        self._ledger = Ledger.from_json(saved.get("ledger"))
        self._message = fields.optional(fields.mapping, saved.get("state"))
        self._state = None if self._message is None else State.from_json(self._message)
        self._state_number = fields.number(self._message.get("n")) if self._message else 0
        self._move = fields.optional(Move.from_json, saved.get("move"))
        self._wanted: int | None = None
        self._reaction: Reaction | None = None
        self._is_answered = False
        self._silence = self._idle = 0
        self._ticker = Timer(services.clock)

    @property
    def is_host_away(self) -> bool:
        return self._silence >= AWAY_TICKS

    @property
    def room(self) -> Room | None:
        room = self._state.room if self._state else None
        if room and self.is_host_away:
            host = room.sitters[HOST_SEAT]._replace(presence=AWAY)
            return room._replace(sitters=(host, *room.sitters[1:]))
        return room

    @property
    def seen(self) -> SeatView | None:
        room, seen = self.room, self._state.seen if self._state else None
        if room is None or seen is None:
            return None
        seen = seen._replace(away=room.away)
        return foreseen(seen, self._move.cards) if self._move else seen

    @property
    def is_playing(self) -> bool:
        if self._state is None:
            return False
        room, seen, _ = self._state
        return bool(room.awaited or (seen and not seen.winners))

    @property
    def verdicts(self) -> Sequence[Verdict]:
        return self._ledger.verdicts

    def start(self) -> None:
        self._save()
        self._archive()
        self._send()
        self._services.changed()

    def stop(self) -> None:
        self._ticker.stop()

    def leave(self) -> None:
        self._send(leaving=True)
        self.stop()

    def reconnected(self) -> None:
        if self._ticker.is_running:
            self._send()

    def act(self, cards: Cards) -> None:
        if self._state and (seen := self.seen) and seen.view.legal:
            self._move = Move.made(self._state.room.deals - 1, seen.view, cards)
            self._save()
            self._send()
            self._services.changed()

    def go_on(self) -> None:
        if self._state:
            self._wanted = self._state.room.deals
            self._send()

    def react(self, key: str) -> None:
        self._reaction = Reaction(self._number + 1, key)
        self._send()

    def hold(self, held: bool) -> None:
        """The robots are the host's."""

    def receive(self, sender: str, text: str) -> None:
        if self.refusal:
            return
        try:
            number, message = messages.decode(text, messages.MAX_ANSWER)
            kind = fields.one_of(
                message.get("kind"), (messages.STATE, messages.ALIVE, *messages.REFUSALS)
            )
            answers = fields.number(message.get("answers"))
            # A state may have been overtaken by a mere sign of life, and still be news.
            is_news = kind == messages.STATE and number > self._state_number
            state = State.from_json(message) if is_news else None
        except OtherVersionError as error:
            number, kind, answers, state = error.number, messages.OTHER_VERSION, 0, None
        except HeartsError:
            return
        was_host_away = self.is_host_away
        if number > self._heard:
            self._heard, self._silence = number, 0
            if answers == self._number:
                self._is_answered, self._reaction = True, None
            if kind in messages.REFUSALS:
                self.refusal = kind
                self.stop()
        if state:
            self._state_number, self._message = number, message
            self._take(state)
        if state or self.refusal or was_host_away != self.is_host_away:
            self._services.changed()

    def _take(self, state: State) -> None:
        asked = self._request()
        self._state = state
        room, seen, _ = state
        if self._move and not (seen and self._move.answers(room.deals - 1, seen.view)):
            self._ledger.note_own(self._move, state)
            self._move = None
        if room.awaited or self._wanted != room.deals:
            self._wanted = None
        is_proved = self._ledger.take(state)
        self._save()
        if is_proved:
            self._archive()
        request = self._request()
        shuffle = request.pledge, request.reveal
        if is_proved or (any(shuffle) and shuffle != (asked.pledge, asked.reveal)):
            self._send()

    def _request(self) -> Request:
        pledge = reveal = None
        if self._state and (room := self._state.room).seat in room.awaited:
            reveal = self._ledger.reveal(room.deals)
            pledge = None if reveal else (room.deals, self._ledger.pledge(room.deals, room.seat))
        return Request(
            name=self._name,
            release=self._services.release,
            seen=self._state_number,
            checked=self._ledger.checked,
            move=self._move,
            wanted=self._wanted,
            pledge=pledge,
            reveal=reveal,
            reaction=self._reaction,
        )

    def _send(self, *, leaving: bool | None = None) -> None:
        if self.refusal:
            return
        self._number += 1
        self._is_answered, self._idle = False, 0
        self._ticker.start(TICK_MS, self._tick)
        request = self._request()._replace(leaving=leaving)
        self._services.send(HOST, messages.encode(self._number, request.to_json()))

    def _tick(self) -> None:
        self._ticker.start(TICK_MS, self._tick)
        self._silence += 1
        self._idle += 1
        if self._idle >= HEARTBEAT_TICKS or not (self._is_answered or self.is_host_away):
            self._send()
        if self._silence == AWAY_TICKS:
            self._services.changed()

    def _save(self) -> None:
        self._services.save(
            {
                "name": self._name,
                "number": self._number,
                "heard": self._heard,
                "ledger": self._ledger.to_json(),
                "state": self._message,
                "move": self._move and self._move.to_json(),
            }
        )

    def _archive(self) -> None:
        game = self._ledger.game
        if game and game.match.winners:
            self._services.archive(game._replace(time=self._services.clock.now()))
