"""A table as one person is shown it, apart from their cards."""

from typing import NamedTuple

from hearts.game.match import Row
from hearts.game.rules import Rules, Seat
from hearts.game.seat_hand import PublicHand
from hearts.online.identity import PersonId
from hearts.online.peer import Peer
from hearts.online.results import sheet_of
from hearts.online.shared_hand import SharedHand
from hearts.online.table_state import REMOVED, TableState
from hearts.words import Message

HERE, AWAY, COVERED, ROBOT = "here", "away", "covered", "robot"


class Chair(NamedTuple):
    name: str
    presence: str
    level: str  # of the robot that plays, or would play, here
    person: PersonId = ""
    release: str = ""  # "" for a robot, or if not known yet
    runner: Seat | None = None  # whose browser plays the robot, and so sees its cards
    removers: tuple[Seat, ...] = ()  # who ask for this person to be removed


class Room(NamedTuple):
    seat: Seat | None  # of the one who is shown it; None for a watcher
    chairs: tuple[Chair, ...]
    rules: Rules
    arranger: Seat
    turn_clock: int
    watchers: int
    is_public: bool
    is_in_lobby: bool
    is_playing: bool  # from a game's first shuffle to its last result
    awaited: tuple[Seat, ...]  # the people whose pages must act next
    sheet: tuple[Row, ...]
    carried: tuple[Row, ...]  # in a lobby: the sheet of a game that it will go on with
    hand: PublicHand | None  # once it has been dealt
    lacks_a_level: bool  # the common robot plays this hand for one that not every page has

    @property
    def away(self) -> tuple[Seat, ...]:
        return tuple(s for s, one in enumerate(self.chairs) if one.presence in (AWAY, COVERED))

    @property
    def waited_for(self) -> list[Seat]:
        """The people who are out of touch while the table needs them."""
        away = [seat for seat, chair in enumerate(self.chairs) if chair.presence == AWAY]
        return [seat for seat in away if seat in self.awaited or not self.awaited]

    @property
    def company(self) -> tuple[str, ...]:
        """The other people's names."""
        return tuple(c.name for seat, c in enumerate(self.chairs) if c.person and seat != self.seat)


def shown_name(table: TableState, name: str) -> str:
    """A stranger's name is shown in the reader's language."""
    animal, _, number = name.partition(" ")
    return f"{Message(animal)()} {number}" if table.is_public and number else name


def room_of(peer: Peer) -> Room:
    table, company, current = peer.chain.table, peer.company, peer.log.current
    seats = {person.id: person.seat for person in table.people}
    level = company.level

    def chair(seat: Seat, name: str) -> Chair:
        person = table.at(seat)
        runner = seats[table.holders[seat]] if table.hand and table.robot_level(seat) else None
        if person is None:
            return Chair(name, ROBOT, table.levels[seat], runner=runner)
        presence = COVERED if person.absence else AWAY if company.is_away(person.id) else HERE
        status = company.statuses.get(person.id)
        removers = tuple(
            seats[key]
            for key in table.present
            if key in level
            and (wishes := level[key].wishes)
            and person.id in wishes.charges
            and wishes.charges[person.id].ground == REMOVED
        )
        release = status.release if status else ""
        return Chair(name, presence, table.levels[seat], person.id, release, runner, removers)

    is_level = current is not None and current.is_current
    moves = current.hand.moves if current and is_level else None
    steps = current.awaited if current and is_level else ()
    return Room(
        seat=seats.get(peer.me.id),
        chairs=tuple(
            chair(seat, shown_name(table, player.name)) for seat, player in enumerate(table.players)
        ),
        rules=table.rules,
        arranger=seats[table.arranger],
        turn_clock=table.turn_clock,
        watchers=company.watchers,
        is_public=table.is_public,
        is_in_lobby=not table.game,
        is_playing=table.hand is not None,
        awaited=tuple(sorted({seats[step.person] for step in steps if step.person in seats})),
        sheet=sheet_of(peer.chain.outcomes, table.rules),
        carried=sheet_of(table.carried, table.rules),
        hand=moves.public if moves else None,
        lacks_a_level=bool(current and moves and _lacks_a_level(current.hand)),
    )


def _lacks_a_level(hand: SharedHand) -> bool:
    levels = ((hand.table.robot_level(s), runner) for s, runner in enumerate(hand.table.holders))
    return any(level and hand.editions.due(level, key).level != level for level, key in levels)
