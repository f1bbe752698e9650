"""What a guest knows and wants: as it is shown, saved and put into a request."""

from collections.abc import Sequence

from hearts.online import chat, messages
from hearts.online.audit import Verdict
from hearts.online.auditor import Auditor
from hearts.online.chat import Line
from hearts.online.messages import Request, State
from hearts.online.room import AWAY, Claim, Reaction, Room
from hearts.online.side import AWAY_TICKS, GONE_TICKS, Services
from hearts.online.views import Move, Spectacle, foreseen
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.storage.game import SavedGame
from hearts.table.clock import Timer
from hearts.table.table_view import TableView


class GuestState:
    """`GuestSide` adds the messages."""

    def __init__(self, saved: Json, services: Services) -> None:
        self.refusal: str | None = None
        self.claim = field(saved, "claim", Claim.from_json, default=Claim())
        self.is_watching = field(saved, "watching", fields.flag, default=False)
        self.can_watch = False  # when told that the table is full
        self.lines: list[Line] = []
        self._services = services
        self._name = field(saved, "name", fields.text)
        self._number = messages.first_number(
            field(saved, "number", fields.number), services.clock.now()
        )
        self._heard = field(saved, "heard", fields.number)  # the host's highest number
        self._auditor = field(saved, "ledger", Auditor.from_json)
        self._message = field(saved, "state", fields.mapping, default=None)
        self._state = None if self._message is None else State.from_json(self._message)
        self._state_number = fields.number(self._message.get("n")) if self._message else 0
        known = fields.list_of(lambda owner: fields.optional(fields.text, owner))
        # Those whose word on who hosts is taken.
        self._known: tuple[str | None, ...] = field(saved, "known", known, default=())
        self._move = field(saved, "move", Move.from_json, default=None)
        self._ticket = field(saved, "ticket", fields.text, default=None)
        self._offer: str | None = None
        self._wanted: int | None = None
        self._reaction: Reaction | None = None
        self._line: tuple[int, str] | None = None
        self._spoke_at = -chat.GAP_MS
        self._is_back = self._is_answered = False
        self._silence = self._idle = 0
        self._ticker = Timer(services.clock)

    @property
    def is_host_away(self) -> bool:
        return self._silence >= AWAY_TICKS

    @property
    def is_host_gone(self) -> bool:
        return self._silence >= GONE_TICKS

    @property
    def can_take_over(self) -> bool:
        return self.is_host_gone and self._is_member

    @property
    def room(self) -> Room | None:
        room = self._state.room if self._state else None
        if room and self.is_host_away:
            sitters = list(room.sitters)
            sitters[room.host] = sitters[room.host]._replace(presence=AWAY)
            return room._replace(sitters=tuple(sitters), hurried=())
        return room

    @property
    def seen(self) -> TableView | None:
        room, seen = self.room, self._state.seen if self._state else None
        if room is None or seen is None:
            return None
        seen = seen._replace(away=room.away)
        return foreseen(seen, self._move.cards) if self._move else seen

    @property
    def spectacle(self) -> Spectacle | None:
        return self._state.spectacle if self._state else None

    @property
    def is_playing(self) -> bool:
        state = self._state
        if state is None or state.room.seat is None:
            return False
        return bool(state.room.awaited or (state.seen and not state.seen.winners))

    @property
    def record(self) -> SavedGame | None:
        return self._auditor.game

    @property
    def verdicts(self) -> Sequence[Verdict]:
        return self._auditor.verdicts

    @property
    def _is_current(self) -> bool:
        """False from a change of host until the new one's first state."""
        return self._state is not None and self._state.room.claim.reign == self.claim.reign

    @property
    def _is_member(self) -> bool:
        room = self._state.room if self._state else None
        if room is None or room.seat is None or not room.is_lasting:
            return False
        return room.members[room.seat] == self._services.own

    @property
    def _basis(self) -> tuple[int, int]:
        return (self._state.room.claim.since if self._state else 0), self._auditor.checked

    def _request(self) -> Request:
        pledge = reveal = None
        room = self._state.room if self._state and self._is_current else None
        if room and room.seat is not None and room.seat in room.awaited:
            reveal = self._auditor.reveal(room.deals)
            pledge = None if reveal else (room.deals, self._auditor.pledge(room.deals, room.seat))
        return Request(
            name=self._name,
            release=self._services.release,
            seen=self._state_number,
            checked=self._auditor.checked if room else 0,
            move=self._move,
            wanted=self._wanted,
            pledge=pledge,
            reveal=reveal,
            reaction=self._reaction,
            edition=messages.EDITION,
            since=self.claim.since,
            read=self.lines[-1].number if self.lines and room else 0,
            line=self._line,
            watching=self.is_watching,
            back=self._is_back,
            offer=self._offer,
            ticket=self._ticket,
        )

    def _save(self) -> None:
        self._services.save(
            {
                "name": self._name,
                "number": self._number,
                "heard": self._heard,
                "ledger": self._auditor.to_json(),
                "state": self._message,
                "move": self._move and self._move.to_json(),
                "claim": self.claim,
                "known": self._known,
                "watching": self.is_watching,
                "ticket": self._ticket,
            }
        )
