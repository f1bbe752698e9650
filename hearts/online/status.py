"""What to tell a person about the connection and the other people, in words."""

from typing import NamedTuple

from hearts.game.rules import Seat
from hearts.online import messages
from hearts.online.audit import FAILED, FAIR, PARTLY
from hearts.online.room import AWAY, COVERED, HERE, ROBOT, Room
from hearts.online.seating import HOST_SEAT
from hearts.table.wording import listed

NO_RELAY = "No relay answers. Check the connection. Nothing is lost, and this page keeps trying."
NO_HOST = (
    "The host is not answering. Their page may be asleep, or the table may be closed. "
    "This page keeps trying."
)
OTHER_VERSION_CALLED = (
    "Someone tried to join from a different release of the game, which cannot play with this one. "
    "You both need the newest."
)
REFUSALS = {
    messages.FULL: ("The table is full", "Four people are already seated."),
    messages.REMOVED: ("You have no seat here", "The host has taken you off this table."),
    messages.CLOSED: (
        "The table is closed",
        "The host has left. Finished games are in your history.",
    ),
    messages.OTHER_VERSION: (
        "A different release",
        "The host has a different release of the game, which cannot play with this one. "
        "You both need the newest: leave the table, reload, and accept the update.",
    ),
}
OUTCOMES = {FAIR: "Deal checked: fair", PARTLY: "Deal partly checked", FAILED: "Deal check failed"}


class Absence(NamedTuple):
    text: str
    coverable: tuple[Seat, ...] = ()  # the seats that this person may hand to robots


def absence(room: Room, *, is_playing: bool) -> Absence:
    """Whom the table is waiting for. Without the host, nothing is known of the others."""
    host = room.sitters[HOST_SEAT]
    if host.presence == AWAY:
        return Absence(f"{host.name}, the host, is away. The table waits until they are back.")
    seats = tuple(
        s for s, one in enumerate(room.sitters) if one.presence == AWAY and s != room.seat
    )
    if not seats or not is_playing:
        return Absence("")
    names = listed([room.sitters[seat].name for seat in seats])
    text = f"{names} {'is' if len(seats) == 1 else 'are'} away."
    return Absence(text, seats if room.seat == HOST_SEAT else ())


def other_releases(room: Room, release: str) -> str:
    others = (one for seat, one in enumerate(room.sitters) if seat != room.seat)
    names = [one.name for one in others if one.release not in ("", release)]
    if not names:
        return ""
    verb = "has" if len(names) == 1 else "have"
    return f"{listed(names)} {verb} a different release of the game. You can still play together."


def description(room: Room, seat: Seat) -> str:
    """Where a seat is from this person's own, and who is in it."""
    one = room.sitters[seat]
    place = ("You", "On your left", "Opposite", "On your right")[(seat - room.seat) % 4]
    state = {HERE: "", AWAY: "away", COVERED: "robot standing in", ROBOT: "robot"}[one.presence]
    return " · ".join(filter(None, [place, "host" * (seat == HOST_SEAT), state]))


def comings_and_goings(before: Room, now: Room) -> list[str]:
    was, is_now = (
        {one.name: one.presence for one in room.sitters[1:] if one.presence != ROBOT}
        for room in (before, now)
    )
    lines = [f"{name} has left." for name in was if name not in is_now]
    for name, presence in is_now.items():
        if name not in was:
            lines.append(f"{name} has joined.")
        elif presence != was[name] and presence != AWAY:
            lines.append(f"{name} is back." if presence == HERE else f"A robot plays for {name}.")
    return lines
