"""What a host decides and runs: seats, rules, robots, the turn clock and the chat."""

from collections.abc import Sequence

from hearts.game.actions import Phase, action_for
from hearts.game.cards import Cards
from hearts.game.errors import IllegalError
from hearts.game.rules import Rules, Seat
from hearts.online import chat, messages
from hearts.online.audit import Verdict
from hearts.online.chat import Line
from hearts.online.dealer import Dealer
from hearts.online.room import (
    AWAY,
    COVERED,
    HERE,
    REACTIONS,
    ROBOT,
    TURN_CLOCKS,
    Claim,
    Reaction,
    Room,
    Sitter,
)
from hearts.online.seating import name_at, resized
from hearts.online.side import Services
from hearts.online.visitors import Visitor, Visitors
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.robots import choose
from hearts.storage.game import SavedGame
from hearts.table.robot_driver import RobotDriver
from hearts.table.table_view import TableView, table_view_of

WARNING_SECONDS = 10
_STAND_IN = "normal"  # plays the card of someone whose time is up, and needs no time to think


class HostedTable:
    """`HostSide` adds the messages."""

    verdicts: Sequence[Verdict] = ()  # the host has nobody to check

    def __init__(self, saved: Json, services: Services) -> None:
        self.dealer = Dealer.from_json(saved.get("table"), services, self._changed)
        self.claim = field(saved, "claim", Claim.from_json, default=Claim())
        self.lines: list[Line] = []
        self._services = services
        self._number = messages.first_number(
            field(saved, "number", fields.number), services.clock.now()
        )
        self._visitors = Visitors.from_json(saved)
        for owner in self.dealer.owners:
            if owner and owner != services.own:
                self._visitors.setdefault(owner, Visitor())
        self._turn_clock = field(saved, "turn_clock", fields.number, default=0)
        self._waited: tuple[object, int] = None, 0  # for which move, and for how many ticks
        self._reactions: dict[Seat, Reaction] = {}
        self._reacted_this_tick: set[Seat] = set()
        self._spoke_at: dict[Seat, int] = {}
        self._heir: tuple[Seat, str] | None = None
        self._robots: RobotDriver | None = None
        self._is_running = self._held = False

    @property
    def room(self) -> Room:
        dealer, shuffle = self.dealer, self.dealer.shuffle
        seats, members = range(dealer.rules.seats), list(dealer.owners)
        if self._heir:
            members[self._heir[0]] = self._heir[1]
        return Room(
            seat=dealer.own_seat,
            sitters=tuple(map(self._sitter, seats)),
            rules=dealer.rules,
            deals=dealer.deals,
            awaited=dealer.awaited,
            commitments=shuffle.commitments if shuffle and shuffle.sealed else None,
            reactions=tuple(map(self._reactions.get, seats)),
            host=dealer.own_seat,
            claim=self.claim,
            heir=self._heir[0] if self._heir else None,
            turn_clock=self._turn_clock,
            hurried=self._overdue(WARNING_SECONDS),
            benched=tuple(s for s in seats if (one := self._visitor_at(s)) and one.is_benched),
            watchers=len(self._visitors.watchers),
            members=tuple(members),
        )

    @property
    def seen(self) -> TableView | None:
        game = self.dealer.game
        return game and table_view_of(game, self.dealer.own_seat)._replace(away=self.room.away)

    @property
    def is_playing(self) -> bool:
        return not self.dealer.is_between_games

    @property
    def record(self) -> SavedGame | None:
        game = self.dealer.game
        if game is None or not game.match.sheet:
            return None
        finished = game.match._replace(hands=game.match.hands[: len(game.match.sheet)])
        return game._replace(match=finished, seat=self.dealer.own_seat)

    def act(self, cards: Cards) -> None:
        if self.dealer.host and not self._heir:
            self.dealer.host.act(
                self.dealer.own_seat, action_for(self.dealer.host.game.match.hand.phase, cards)
            )

    def go_on(self) -> None:
        if not self._heir:
            self.dealer.begin_shuffle()
            self._changed()

    def react(self, key: str) -> None:
        self._react(self.dealer.own_seat, key)
        self._changed()

    def say(self, text: str) -> bool:
        is_said = self._say(self.dealer.own_seat, text, chat.GAP_MS)
        self._changed()
        return is_said

    def rename(self, name: str) -> None:
        self.dealer.rename(self.dealer.own_seat, name)
        self._changed()

    def hold(self, held: bool) -> None:
        self._held = held
        self.wake()

    def wake(self) -> None:
        if self.dealer.host and self._is_running and not self._heir:
            services = self._services
            self._robots = self._robots or RobotDriver(
                self.dealer.host, services.clock, services.pause, services.can_think
            )
            self._robots.hold(self._held)

    def set_rules(self, rules: Rules) -> None:
        """Raises if the people here would not fit."""
        if self.dealer.is_in_lobby:
            chairs = resized(self.dealer.chairs, rules.seats)
            if chairs is None:
                people = sum(map(bool, self.dealer.owners))
                raise IllegalError("friends.errors.too_many_people", n=people, seats=rules.seats)
            self.dealer.rules, self.dealer.chairs = rules, chairs
            self._changed()

    def set_level(self, seat: Seat, level: str) -> None:
        self.dealer.chairs[seat] = self.dealer.chairs[seat]._replace(level=level)
        self._changed()

    def set_turn_clock(self, seconds: int) -> None:
        if seconds in TURN_CLOCKS:
            self._turn_clock, self._waited = seconds, (None, 0)
            self._changed()

    def swap(self, first: Seat, second: Seat) -> None:
        if self.dealer.is_in_lobby and self.dealer.own_seat not in (first, second):
            chairs = self.dealer.chairs
            chairs[first], chairs[second] = chairs[second], chairs[first]
            self._changed()

    def remove(self, seat: Seat) -> None:
        if visitor := self._visitor_at(seat):
            visitor.barred = messages.REMOVED
            self.dealer.vacate(seat)
            self._changed()

    def cover(self, seat: Seat) -> None:
        """Let a robot play for someone until they are back, or if they are here, until they ask."""
        if visitor := self._visitor_at(seat):
            visitor.is_benched = not visitor.is_away
            self.dealer.cover(seat, True)
            self._changed()

    def recall(self, seat: Seat) -> None:
        if (visitor := self._visitor_at(seat)) and visitor.is_benched:
            visitor.is_benched = False
            self.dealer.cover(seat, False)
            self._changed()

    def return_to_lobby(self) -> None:
        if self.dealer.is_between_games:
            self._dismiss_robots()
            self.dealer.host = None
            self._changed()

    def _changed(self) -> None:
        raise NotImplementedError

    def _react(self, seat: Seat, key: str) -> None:
        if key in REACTIONS and seat not in self._reacted_this_tick:
            self._reacted_this_tick.add(seat)
            self._number += 1
            self._reactions[seat] = Reaction(self._number, key)

    def _say(self, seat: Seat, text: str, gap: int) -> bool:
        now = self._services.clock.now()
        if 0 <= now - self._spoke_at.get(seat, -gap) < gap:
            return False
        if text := chat.clean_line(text):
            self._spoke_at[seat] = now
            self._number += 1
            line = Line(self._number, name_at(self.dealer.chairs, seat), text)
            self.lines = [*self.lines, line][-chat.KEPT_LINES :]
        return True

    @property
    def _move_awaited(self) -> object:
        game = self.dealer.game
        hand = game.match.hand if game else None
        return hand and (self.dealer.deals, hand.phase is Phase.PASSING, len(hand.board.plays))

    def _overdue(self, margin: int) -> tuple[Seat, ...]:
        """The people on turn who have no more than `margin` seconds left."""
        game, (move, ticks) = self.dealer.game, self._waited
        if not (game and self._turn_clock and ticks >= self._turn_clock - margin):
            return ()
        on_turn = game.match.hand.to_act if move == self._move_awaited else ()
        return tuple(seat for seat in on_turn if seat in self.dealer.people)

    def _run_turn_clock(self) -> None:
        if not (self._turn_clock and (host := self.dealer.host)) or self._heir:
            return
        warned, move = self._overdue(WARNING_SECONDS), self._move_awaited
        self._waited = move, self._waited[1] + 1 if move == self._waited[0] else 0
        for seat in self._overdue(0):
            host.act(seat, choose(_STAND_IN, host.game.match.view(seat), host.game.robot_seed))
        if self._overdue(WARNING_SECONDS) != warned:
            self._changed()

    def _visitor_at(self, seat: Seat) -> Visitor | None:
        return self._visitors.get(self.dealer.chairs[seat].owner or "")

    def _sitter(self, seat: Seat) -> Sitter:
        chair = self.dealer.chairs[seat]
        presence, release = (HERE, self._services.release) if chair.owner else (ROBOT, "")
        if visitor := self._visitor_at(seat):
            release = visitor.release
            presence = COVERED if chair.covered else AWAY if visitor.is_away else HERE
        return Sitter(name_at(self.dealer.chairs, seat), presence, chair.level, release)

    def _dismiss_robots(self) -> None:
        if self._robots:
            self._robots.stop()
        self._robots = None
