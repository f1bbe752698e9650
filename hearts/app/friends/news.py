"""Tells a person what happens at their table: by notices, aloud, and in bubbles by the plates."""

from hearts.app.core.address import Route, route
from hearts.app.core.context import Context
from hearts.app.core.events import Scope
from hearts.app.core.intents import Go
from hearts.app.friends.intents import Ask
from hearts.app.friends.relays import DOWN, UP
from hearts.app.friends.seat import OwnSeat, company
from hearts.game.rules import Seat
from hearts.online.audit import FAILED
from hearts.online.room import AWAY, HERE, ROBOT, Room
from hearts.table.clock import Timer
from hearts.words.cards import listed
from hearts.words.friends import checks, lobby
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
        self._lines = set(seat.side.lines)
        self._verdict = seat.side.verdicts[-1] if seat.side.verdicts else None
        self._shown: dict[str, str] = {}  # so that a dismissed notice stays away until it changes
        self._from_afar = f"table {seat.save.key}"

    def withdraw(self) -> None:
        for topic in self._shown:
            self._context.notices.withdraw(topic)
        self._shown = {topic: self._shown.get(topic, "") for topic in ("release", "sleep")}

    def tell_from_afar(self, table: Route) -> None:
        """While another mode is on the screen."""
        side = self._seat.side
        seen, names = side.seen, company(side.room)
        text = words.SOMEONE_THERE(names=listed(names)) if names else words.STILL_OPEN()
        if names and seen and seen.view.legal:
            text = words.YOUR_TURN_THERE()
        self._notify(self._from_afar, text, (words.BACK_TO_IT(), Go(table)))

    def tell(self, *, shows_plates: bool) -> None:
        seat = self._seat
        room = seat.side.room
        if room is None:
            return
        self._notify("absence", *self._hold_up(room))
        self._notify("hurry", words.HURRY() if room.seat in room.hurried else "")
        benched = words.BENCHED() if room.seat in room.benched else ""
        self._notify("benched", benched, (words.TAKE_SEAT_BACK(), Ask.COME_BACK))
        self._notify("release", self._other_releases(room), seconds=_LONG_SECONDS)
        may_sleep = seat.host and company(room) and not seat.stays_awake
        self._notify("sleep", words.MAY_SLEEP() if may_sleep else "", seconds=_LONG_SECONDS)
        if seat.host and seat.host.other_version_called:
            self._notify("version", words.OTHER_VERSION_CALLED())
        self._tell_verdict()
        before, self._room = self._room, room
        if before and before != room:
            self._tell_changes(before, room, shows_plates)
        self._tell_chat(room, shows_plates, is_backlog=before is None)

    def _hold_up(self, room: Room) -> tuple[str, Choice | None]:
        """What the table is waiting for. Without the host, nothing is known of the others."""
        seat, guest, host = self._seat, self._seat.guest, room.sitters[room.host].name
        if seat.relays == DOWN:
            return words.NO_RELAY(), None
        if guest and guest.refusal:
            return lobby.ENDINGS[guest.refusal][1](), None
        if guest and guest.is_host_gone and seat.relays == UP:
            if guest.can_take_over:
                return words.HOST_GONE_GO_ON(name=host), (words.GO_ON(), Ask.GO_ON)
            return words.HOST_GONE(name=host), (lobby.LEAVE(), Ask.LEAVE)
        if guest and guest.is_host_away:
            return words.HOST_AWAY(name=host), None
        others = (one for place, one in enumerate(room.sitters) if place != room.seat)
        names = [one.name for one in others if one.presence == AWAY]
        if not (names and seat.side.is_playing):
            return "", None
        cover = (words.LET_A_ROBOT_PLAY(), Ask.COVER_ABSENT) if seat.host else None
        return words.AWAY(len(names), names=listed(names)), cover

    def _other_releases(self, room: Room) -> str:
        own = "", self._context.device.site.release
        others = (one for seat, one in enumerate(room.sitters) if seat != room.seat)
        names = [one.name for one in others if one.release not in own]
        return words.OTHER_RELEASE(len(names), names=listed(names)) if names else ""

    def _tell_verdict(self) -> None:
        verdicts = self._seat.side.verdicts
        if verdicts and verdicts[-1] is not self._verdict:
            self._verdict = verdict = verdicts[-1]
            if verdict.outcome == FAILED:
                self._notify("verdict", checks.FAILED_BECAUSE(reason=verdict.reason))
            else:
                self._context.say(checks.OUTCOMES[verdict.outcome]())

    def _tell_changes(self, before: Room, room: Room, shows_plates: bool) -> None:
        if before.claim.reign != room.claim.reign:
            name = room.sitters[room.host].name
            text = words.YOU_HOST_NOW() if self._seat.host else words.HOSTS_NOW(name=name)
            self._context.notices.show("new-host", text, seconds=_PASSING_SECONDS)
        for line in comings_and_goings(before, room):
            self._context.say(line)
        for seat, reaction in enumerate(room.reactions):
            if reaction and reaction not in before.reactions and reaction.key in words.REACTIONS:
                face, label = words.REACTIONS[reaction.key]
                self._quote(room, room.sitters[seat].name, f"{face} {label()}", shows_plates)

    def _tell_chat(self, room: Room, shows_plates: bool, *, is_backlog: bool) -> None:
        lines = self._seat.side.lines
        for line in lines:
            if line not in self._lines and not is_backlog:
                self._quote(room, line.name, line.text, shows_plates)
                self.has_unread |= not self._seat.save.is_muted
        self._lines = set(lines)

    def _quote(self, room: Room, name: str, text: str, shows_plates: bool) -> None:
        seat = next((s for s, one in enumerate(room.sitters) if one.name == name), None)
        if seat is None or (self._seat.save.is_muted and seat != room.seat):
            return
        said, panel = words.SAYS(name=name, text=text), self._context.navigation.address.panel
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


def comings_and_goings(before: Room, now: Room) -> list[str]:
    def people(room: Room) -> dict[str, tuple[str, str]]:
        """By who they are, where the host tells it, so that a new name is no new person."""
        return {
            (room.members and room.members[seat]) or one.name: (one.name, one.presence)
            for seat, one in enumerate(room.sitters)
            if one.presence != ROBOT and seat != room.seat
        }

    was, is_now = people(before), people(now)
    names_before, names_now = ({name for name, _ in each.values()} for each in (was, is_now))
    gone = [name for key, (name, _) in was.items() if key not in is_now and name not in names_now]
    lines = [words.HAS_LEFT(name=name) for name in gone]
    for key, (name, presence) in is_now.items():
        if key not in was:
            lines += [] if name in names_before else [words.HAS_JOINED(name=name)]
        elif presence not in (was[key][1], AWAY):
            lines.append((words.IS_BACK if presence == HERE else words.ROBOT_PLAYS_FOR)(name=name))
    return lines
