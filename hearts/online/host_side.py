"""The host's side of the wire: takes guests' requests, saves, and sends each its own state."""

import contextlib
from collections.abc import Callable, Sequence

from hearts.game.cards import Cards
from hearts.game.errors import HeartsError, IllegalError
from hearts.game.rules import SEATS, Rules, Seat
from hearts.online import fields, messages
from hearts.online.audit import Verdict
from hearts.online.dealer import Dealer
from hearts.online.fields import Json
from hearts.online.messages import OtherVersionError, Request
from hearts.online.party import AWAY_TICKS, TICK_MS, Services
from hearts.online.room import AWAY, COVERED, HERE, REACTIONS, ROBOT, Reaction, Room, Sitter
from hearts.online.seating import HOST, HOST_SEAT, Chair, distinct_name, name_at
from hearts.online.views import view_to_json
from hearts.table.clock import Timer
from hearts.table.host import Host
from hearts.table.robot_driver import RobotDriver
from hearts.table.seat_view import SeatView, seat_view_of

_REMEMBERED_VISITORS = 40


class _Visitor:
    """Anyone who has written to the table, seated or not."""

    def __init__(self, number: int = 0, removed: bool = False) -> None:
        self.number = number  # of their newest request
        self.removed = removed
        self.release = ""
        self.checked = 0
        self.silence = 0
        self.reacted = 0  # the number of their last reaction
        self.state: Json | None = None  # the newest sent
        self.state_number = 0  # of the first message that carried it


def new_table(name: str, rules: Rules, levels: Sequence[str]) -> Json:
    """The save of a table that has just been opened."""
    chairs = [Chair(level) for level in (levels[0], *levels)]
    chairs[HOST_SEAT] = Chair(levels[0], HOST, distinct_name(name, chairs, HOST_SEAT))
    table = {"chairs": list(map(list, chairs)), "rules": rules.to_json(), "deals": 0}
    return {"number": 0, "visitors": [], "table": table | {"sittings": []}}


class HostSide:
    verdicts: Sequence[Verdict] = ()  # the host has nobody to check

    def __init__(
        self,
        saved: Json,
        services: Services,
        pause: Callable[[], int],
        is_loaded: Callable[[str], bool],
    ) -> None:
        self.dealer = Dealer.from_json(saved.get("table"), services, self._changed)
        self.other_version_called = False
        self._services = services
        self._number = messages.first_number(
            fields.number(saved.get("number")), services.clock.now()
        )
        self._visitors = {
            chair.owner: _Visitor() for chair in self.dealer.chairs[1:] if chair.owner
        }
        for item in fields.sequence(saved.get("visitors")):
            key, number, removed = fields.sequence(item, 3)
            self._visitors[fields.text(key)] = _Visitor(fields.number(number), fields.flag(removed))
        self._reactions: list[Reaction | None] = [None] * 4
        self._reacted_this_tick: set[Seat] = set()
        self._ticker = Timer(services.clock)
        self._drive: Callable[[Host], RobotDriver] = lambda host: RobotDriver(
            host, services.clock, pause, is_loaded
        )
        self._robots: RobotDriver | None = None
        self._held = False
        self._archived = ""

    @property
    def room(self) -> Room:
        dealer, shuffle = self.dealer, self.dealer.shuffle
        return Room(
            seat=HOST_SEAT,
            sitters=tuple(map(self._sitter, SEATS)),
            rules=dealer.rules,
            deals=dealer.deals,
            awaited=dealer.awaited,
            commitments=shuffle.commitments if shuffle and shuffle.sealed else None,
            reactions=tuple(self._reactions),
        )

    @property
    def seen(self) -> SeatView | None:
        game = self.dealer.game
        return seat_view_of(game, HOST_SEAT)._replace(away=self.room.away) if game else None

    @property
    def is_playing(self) -> bool:
        return not self.dealer.is_between_games

    def start(self) -> None:
        self._ticker.start(TICK_MS, self._tick)
        self._changed()

    def stop(self) -> None:
        self._ticker.stop()
        self._dismiss_robots()

    def leave(self) -> None:
        for chair in self.dealer.chairs[1:]:
            if chair.owner:
                self._send(chair.owner, messages.CLOSED)
        self.stop()

    def reconnected(self) -> None:
        for visitor in self._visitors.values():
            visitor.state = None
        self._tell_guests()

    def act(self, cards: Cards) -> None:
        if self.dealer.host:
            self.dealer.host.act(HOST_SEAT, cards)

    def go_on(self) -> None:
        self.dealer.begin_shuffle()
        self._changed()

    def react(self, key: str) -> None:
        self._react(HOST_SEAT, key)
        self._changed()

    def hold(self, held: bool) -> None:
        self._held = held
        self.wake()

    def wake(self) -> None:
        if self.dealer.host and self._ticker.is_running:
            self._robots = self._robots or self._drive(self.dealer.host)
            self._robots.hold(self._held)

    # The host's own controls.

    def rename(self, name: str) -> None:
        chairs = self.dealer.chairs
        chairs[HOST_SEAT] = chairs[HOST_SEAT]._replace(name=distinct_name(name, chairs, HOST_SEAT))
        self._changed()

    def set_rules(self, rules: Rules) -> None:
        if self.dealer.is_in_lobby:
            self.dealer.rules = rules
            self._changed()

    def set_level(self, seat: Seat, level: str) -> None:
        self.dealer.chairs[seat] = self.dealer.chairs[seat]._replace(level=level)
        self._changed()

    def swap(self, first: Seat, second: Seat) -> None:
        if self.dealer.is_in_lobby and HOST_SEAT not in (first, second):
            chairs = self.dealer.chairs
            chairs[first], chairs[second] = chairs[second], chairs[first]
            self._changed()

    def remove(self, seat: Seat) -> None:
        owner = self.dealer.chairs[seat].owner
        if self.dealer.is_in_lobby and owner in self._visitors:
            self._visitors[owner].removed = True
            self.dealer.vacate(seat)
            self._changed()
            self._send(owner, messages.REMOVED)

    def cover(self, seat: Seat) -> None:
        """Let a robot play for someone who is away, until they are back."""
        if self._sitter(seat).presence == AWAY:
            self.dealer.cover(seat, True)
            self._changed()

    def return_to_lobby(self) -> None:
        if self.dealer.is_between_games:
            self._dismiss_robots()
            self.dealer.host = None
            self._changed()

    # The guests' messages.

    def receive(self, sender: str, text: str) -> None:
        visitor = self._visitors.get(sender) or _Visitor()
        try:
            number, content = messages.decode(text, messages.MAX_REQUEST)
            request = Request.from_json(content)
        except OtherVersionError:
            self._send(sender, messages.OTHER_VERSION)
            if not self.other_version_called:
                self.other_version_called = True
                self._services.changed()
            return
        except HeartsError:
            return
        if number <= visitor.number or sender == HOST:
            return
        visitor.number = number
        self._remember(sender, visitor)
        sent = self._number
        before = self._standing(visitor)
        visitor.release, visitor.checked, visitor.silence = request.release, request.checked, 0
        seat = self.dealer.seat_of(sender)
        if seat is None and not (visitor.removed or request.leaving):
            seat = self.dealer.sit(sender, request.name)
            visitor.state = None
        if seat is not None:
            self._grant(seat, visitor, request)
        if self._standing(visitor) != before:
            self._changed()
        if request.leaving:
            return
        if seat is None:
            self._send(sender, messages.REMOVED if visitor.removed else messages.FULL)
        elif visitor.state_number <= sent:
            if visitor.state and request.seen < visitor.state_number:
                self._send(sender, messages.STATE, visitor.state)
            else:
                self._send(sender, messages.ALIVE)

    def _standing(self, visitor: _Visitor) -> object:
        """All that a request can change, to tell a mere heartbeat from news."""
        dealer = self.dealer
        table = tuple(dealer.chairs), dealer.shuffle, tuple(self._reactions)
        return table, visitor.release, visitor.checked, visitor.silence >= AWAY_TICKS

    def _grant(self, seat: Seat, visitor: _Visitor, request: Request) -> None:
        dealer = self.dealer
        if request.leaving and dealer.is_between_games:
            dealer.vacate(seat)
            return
        dealer.cover(seat, bool(request.leaving))
        if request.wanted == dealer.deals and dealer.is_dealt_in(seat):
            dealer.begin_shuffle()
        if dealer.shuffle and request.pledge and request.pledge[0] == dealer.deals:
            dealer.shuffle = dealer.shuffle.committed(seat, request.pledge[1])
        if dealer.shuffle and request.reveal:
            dealer.shuffle = dealer.shuffle.revealed(seat, request.reveal)
        if request.reaction and request.reaction.number > visitor.reacted:
            visitor.reacted = request.reaction.number
            self._react(seat, request.reaction.key)
        host, move = dealer.host, request.move
        if host and move and move.answers(dealer.deals - 1, host.game.match.view(seat)):
            with contextlib.suppress(IllegalError):
                host.act(seat, move.cards)

    def _react(self, seat: Seat, key: str) -> None:
        if key in REACTIONS and seat not in self._reacted_this_tick:
            self._reacted_this_tick.add(seat)
            self._number += 1
            self._reactions[seat] = Reaction(self._number, key)

    def _remember(self, key: str, visitor: _Visitor) -> None:
        self._visitors[key] = visitor
        if len(self._visitors) > _REMEMBERED_VISITORS:
            unseated = (other for other in self._visitors if self.dealer.seat_of(other) is None)
            del self._visitors[next(unseated)]

    def _tick(self) -> None:
        self._ticker.start(TICK_MS, self._tick)
        self._reacted_this_tick.clear()
        for visitor in self._visitors.values():
            visitor.silence += 1
        if any(visitor.silence == AWAY_TICKS for visitor in self._visitors.values()):
            self._changed()

    def _changed(self) -> None:
        """Save before sending, so that nobody sees what a reload could take back."""
        self.dealer.settle()
        visitors = [(key, one.number, one.removed) for key, one in self._visitors.items()]
        self._services.save(
            {"number": self._number, "visitors": visitors, "table": self.dealer.to_json()}
        )
        self._tell_guests()
        game = self.dealer.finished_game
        if game and game.id != self._archived:
            self._archived = game.id
            self._services.archive(game)
        self._services.changed()
        self.wake()

    def _tell_guests(self) -> None:
        dealer, room = self.dealer, self.room.to_json()
        for seat, chair in enumerate(dealer.chairs):
            if chair.owner not in self._visitors:
                continue
            visitor = self._visitors[chair.owner]
            game = dealer.game if dealer.is_dealt_in(seat) else None
            state: Json = {
                "room": room | {"seat": seat},
                "view": view_to_json(seat_view_of(game, seat)) if game else None,
                "proof": dealer.proof_for(chair.owner, visitor.checked),
            }
            if state != visitor.state:
                self._send(chair.owner, messages.STATE, state)
                visitor.state, visitor.state_number = state, self._number

    def _send(self, key: str, kind: str, content: Json | None = None) -> None:
        self._number += 1
        answered = self._visitors[key].number if key in self._visitors else 0
        message = {"kind": kind, "answers": answered, **(content or {})}
        self._services.send(key, messages.encode(self._number, message))

    def _sitter(self, seat: Seat) -> Sitter:
        chair = self.dealer.chairs[seat]
        presence, release = (HERE, self._services.release) if chair.owner else (ROBOT, "")
        if chair.owner in self._visitors:
            visitor = self._visitors[chair.owner]
            release = visitor.release
            presence = COVERED if chair.covered else AWAY if visitor.silence >= AWAY_TICKS else HERE
        return Sitter(name_at(self.dealer.chairs, seat), presence, chair.level, release)

    def _dismiss_robots(self) -> None:
        if self._robots:
            self._robots.stop()
        self._robots = None
