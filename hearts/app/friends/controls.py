"""Carries out what a seated person asks for, apart from their cards."""

from hearts.app.core.bundles import WithoutMaster
from hearts.app.core.context import Context
from hearts.app.core.intents import Edit
from hearts.app.friends import parts
from hearts.app.friends.intents import Ask, Cover, Field, Level, MoveOn, React, Recall, Remove
from hearts.game.rules import Seat
from hearts.online.guest_side import GuestSide
from hearts.online.host_side import HostSide
from hearts.online.room import AWAY
from hearts.robots import LEVELS
from hearts.words.friends import lobby as words


def as_guest(context: Context, guest: GuestSide, intent: object) -> None:
    match intent:
        case Ask.GO_ON if guest.can_take_over:
            guest.take_over()
        case Ask.SIT_DOWN:
            guest.watch(False)
        case Ask.COME_BACK:
            guest.come_back()
        case React(key):
            context.navigation.close_panel()
            guest.react(key)


def as_host(context: Context, host: HostSide, intent: object) -> None:
    sitters = dict(enumerate(host.room.sitters))
    match intent:
        case React(key):
            context.navigation.close_panel()
            host.react(key)
        case Edit(Level(seat), str(level)) if seat in sitters and level in LEVELS:
            host.set_level(seat, level)
        case Edit(Field.TURN_CLOCK, str(seconds)) if seconds.isdecimal():
            host.set_turn_clock(int(seconds))
        case MoveOn(seat) if seat in sitters:
            _move_on(context, host, seat)
        case Remove(name):
            context.navigation.close_panel()
            for seat in (seat for seat, one in sitters.items() if one.name == name):
                host.remove(seat)
        case Cover(seat) if seat in sitters:
            host.cover(seat)
        case Recall(seat) if seat in sitters:
            host.recall(seat)
        case Ask.COVER_ABSENT:
            for seat in (seat for seat, one in sitters.items() if one.presence == AWAY):
                host.cover(seat)
        case Ask.REARRANGE:
            context.navigation.close_panel()
            host.return_to_lobby()
        case WithoutMaster.PLAY_HARD:
            context.bundles.stop_wanting_master()
            for seat in (seat for seat, one in sitters.items() if one.level == "master"):
                host.set_level(seat, "hard")


def _move_on(context: Context, host: HostSide, seat: Seat) -> None:
    count = host.room.rules.seats
    goal = (seat + 1) % count
    goal = (goal + (goal == host.room.host)) % count
    host.swap(seat, goal)
    room = host.room
    context.say(words.MOVED_TO(name=room.sitters[goal].name, place=parts.description(room, goal)))
