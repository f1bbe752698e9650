"""Tells a person what happens at their table: by notices, aloud, and in bubbles by the plates."""

from hearts.app.core.address import Route, route
from hearts.app.core.context import Context
from hearts.app.core.events import Scope
from hearts.app.core.intents import Go
from hearts.app.friends import verdicts
from hearts.app.friends.intents import GoOn, Remove, TableIntent
from hearts.app.friends.relays import DOWN
from hearts.app.friends.seat import OwnSeat
from hearts.game.rules import Seat
from hearts.online.chat import ChatLine
from hearts.online.public_table import MOST_TIMEOUTS
from hearts.online.room import AWAY, COVERED, HERE, Room
from hearts.online.table_state import STALLED
from hearts.table.clock import Timer
from hearts.words.cards import listed
from hearts.words.friends import checks, queue
from hearts.words.friends import table as words

Choice = tuple[str, object]

_BUBBLE_MS = 5000
_BUBBLE_LENGTH = 32
_PASSING_SECONDS = 8
_LONG_SECONDS = 30


class News:
    def __init__(self, context: Context, scope: Scope, seat: OwnSeat) -> None:
        self.bubbles: dict[Seat, str] = {}
        self.has_unread = False
        self._context = context
        self._seat = seat
        self._timers = [Timer(scope) for _ in range(6)]
        self._room: Room | None = None  # as last told
        self._lines: set[str] = set()
        self._accused: set[str] | None = None
        self._redeals: tuple[str, int] | None = None
        self._shown: dict[str, str] = {}  # so that a dismissed notice stays away until it changes
        self._from_afar = f"table {seat.save.key}"

    def withdraw(self) -> None:
        for topic in self._shown:
            self._context.notices.withdraw(topic)
        self._shown = {
            topic: self._shown.get(topic, "") for topic in ("release", "edition", "seen")
        }

    def tell_from_afar(self, table: Route) -> None:
        """Say that the table is still there, while another mode is on the screen."""
        member = self._seat.member
        seen, names = member.seen, member.room.company if member.room else ()
        text = words.SOMEONE_THERE(names=listed(names)) if names else words.STILL_OPEN()
        if names and seen and seen.view.legal:
            text = words.YOUR_TURN_THERE()
        self._notify(self._from_afar, text, (words.BACK_TO_IT(), Go(table)))

    def tell(self, *, shows_plates: bool) -> None:
        member = self._seat.member
        room = member.room
        if room is None:
            return
        self._notify("absence", *self._hold_up(room))
        self._notify("hurry", words.HURRY() if member.is_hurried else "")
        is_out = room.is_public and member.peer.playing.timeouts >= MOST_TIMEOUTS
        self._notify("out-of-time", queue.OUT_OF_TIME() if is_out else "")
        self._notify("removal", *self._removal(room))
        self._notify("release", self._other_releases(room), seconds=_LONG_SECONDS)
        stand_in = words.COMMON_ROBOT() if room.lacks_a_level else ""
        self._notify("edition", stand_in, seconds=_LONG_SECONDS)
        names = member.seen_by if member.peer.is_present else []
        seen = words.CARDS_SEEN(len(names), names=listed(names)) if names else ""
        self._notify("seen", seen, seconds=_LONG_SECONDS)
        self._tell_of_cheats()
        self._tell_of_new_deal()
        before, self._room = self._room, room
        if before and before.chairs != room.chairs:
            self._tell_changes(before, room)
        for line in member.peer.chat.lines:
            if line.id not in self._lines:
                self._quote(room, line, shows_plates)
        self._lines = {line.id for line in member.peer.chat.lines}

    def _hold_up(self, room: Room) -> tuple[str, Choice | None]:
        """What the table is waiting for."""
        member = self._seat.member
        if self._seat.relays == DOWN:
            return words.NO_RELAY(), None
        if room.seat is not None and (missing := member.missing):
            names = listed([chair.name for chair in room.chairs if chair.person in missing])
            return words.CANNOT_GO_ON(names=names), (words.GO_ON(), GoOn.ALONE)
        needed = room.chairs if room.is_playing else room.chairs[room.arranger :][:1]
        away = [chair.name for chair in needed if chair.presence == AWAY]
        if not (away and (room.is_playing or room.is_in_lobby)):
            return "", None
        count, names = len(away), listed(away)
        if not member.peer.is_present:
            return words.AWAY(count, names=names), None
        if not member.peer.company.still_awaited:
            return words.AWAY_AGREED(count, names=names), None
        line = words.AWAY_ROBOT_SOON if room.is_playing else words.AWAY
        return line(count, names=names), (words.GO_ON_WITHOUT(names=names), TableIntent.GO_ON)

    def _removal(self, room: Room) -> tuple[str, Choice | None]:
        for seat, chair in enumerate(room.chairs):
            is_judge = self._seat.member.peer.is_present and seat != room.seat
            if chair.removers and is_judge and room.seat not in chair.removers:
                asker = room.chairs[chair.removers[0]].name
                text = words.WANTS_TO_REMOVE(asker=asker, name=chair.name)
                return text, (words.REMOVE(), Remove(chair.person))
        return "", None

    def _other_releases(self, room: Room) -> str:
        own = "", self._context.device.site.release
        names = [chair.name for chair in room.chairs if chair.release not in own]
        return words.OTHER_RELEASE(len(names), names=listed(names)) if names else ""

    def _tell_of_cheats(self) -> None:
        member = self._seat.member
        faults = {key: fault for key, (fault, *_) in member.peer.referee.caught.items()}
        faults |= {o.fault.person: o.fault for o in member.peer.chain.outcomes if o.fault}
        for key, fault in faults.items() if self._accused is not None else ():
            if key not in (self._accused or ()):
                reason = verdicts.accusation(member, fault)
                self._notify("verdict", checks.FAILED_BECAUSE(reason=reason))
        self._accused = set(faults)

    def _tell_of_new_deal(self) -> None:
        table = self._seat.member.peer.chain.table
        before, self._redeals = self._redeals, (table.game, table.serial - table.hand_index)
        if before and table.game and before[0] == table.game and before != self._redeals:
            self._context.notices.show("dealt-again", words.DEALT_AGAIN(), seconds=_LONG_SECONDS)

    def _tell_changes(self, before: Room, room: Room) -> None:
        table = self._seat.member.peer.chain.table
        was = {chair.person: chair for chair in before.chairs if chair.person}
        now = {chair.person: chair for chair in room.chairs if chair.person}
        for key in was.keys() - now.keys():
            self._context.say(words.HAS_LEFT(name=was[key].name))
        for key, chair in now.items():
            person = table.person(key)
            if person is None or person.seat == room.seat:
                continue
            if key not in was:
                self._context.say(words.HAS_JOINED(name=chair.name))
            elif chair.presence == HERE != was[key].presence:
                self._context.say(words.IS_BACK(name=chair.name))
            elif chair.presence == COVERED != was[key].presence and room.is_playing:
                line = words.STALLED if person.absence == STALLED else words.ROBOT_PLAYS_FOR
                self._context.notices.show(
                    "stand-in", line(name=chair.name), seconds=_PASSING_SECONDS
                )

    def _quote(self, room: Room, line: ChatLine, shows_plates: bool) -> None:
        seat = next((s for s, one in enumerate(room.chairs) if one.person == line.person), None)
        if seat is None or (seat != room.seat and is_muted(self._seat, line)):
            return
        text, panel = spoken(line), self._context.navigation.address.panel
        said = words.SAYS(name=room.chairs[seat].name, text=text)
        self.has_unread |= bool(line.text)
        if shows_plates or panel == route("people") or seat == room.seat:
            self._context.say(said)
        else:
            reply = words.REPLY(), Go(route("people"))
            self._context.notices.show("chat", said, reply, seconds=_PASSING_SECONDS)
        self.bubbles[seat] = text if len(text) <= _BUBBLE_LENGTH else f"{text[:_BUBBLE_LENGTH]}…"
        self._timers[seat].start(_BUBBLE_MS, lambda: self.bubbles.__delitem__(seat))

    def _notify(
        self, topic: str, text: str, choice: Choice | None = None, seconds: int = 0
    ) -> None:
        if text != self._shown.get(topic, ""):
            self._shown[topic] = text
            self._context.notices.show(topic, text, *filter(None, [choice]), seconds=seconds)


def is_muted(seat: OwnSeat, line: ChatLine) -> bool:
    return seat.save.is_muted or line.person in seat.save.muted


def spoken(line: ChatLine) -> str:
    if not line.reaction:
        return line.text
    face, label = words.REACTIONS[line.reaction]
    return f"{face} {label()}"
