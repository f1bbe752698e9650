"""Carries out what a seated person asks for, apart from their cards."""

from hearts.app.core.bundles import WithoutMaster
from hearts.app.core.context import Context
from hearts.app.core.intents import Edit
from hearts.app.friends import parts
from hearts.app.friends.intents import (
    Avoid,
    Field,
    Level,
    MoveOn,
    Mute,
    React,
    Remove,
    Spare,
    TableIntent,
)
from hearts.app.friends.joining import remember_name
from hearts.app.friends.relays import Visit
from hearts.app.friends.seat import OwnSeat
from hearts.game.rules import Seat
from hearts.online import arranging
from hearts.online.member import Member
from hearts.online.room import Room
from hearts.online.table_state import TURN_CLOCKS
from hearts.robots import LEVELS
from hearts.storage.settings import clean_name
from hearts.words.friends import lobby as words


def carry_out(context: Context, seat: OwnSeat, visit: Visit, intent: object) -> None:
    member, room, save = seat.member, seat.member.room, seat.save
    match intent:
        case Edit(Field.NAME, str(text)) if name := clean_name(text, ""):
            remember_name(context, name)
            member.rename(name)
        case Edit(Field.MUTE, bool(is_muted)):
            save.is_muted = is_muted
            seat.write()
        case Mute(person):
            save.muted = tuple({*save.muted} ^ {person})
            seat.write()
        case Avoid(person) if person in visit.avoided:
            visit.avoided.remove(person)
        case Avoid(person):
            visit.avoided.append(person)
        case React(key):
            context.navigation.close_panel()
            member.say(reaction=key)
        case TableIntent.WATCH | TableIntent.SIT_DOWN:
            member.want_seat(intent is TableIntent.SIT_DOWN)
        case Edit(Level(place), str(level)) if level in LEVELS:
            member.arrange(lambda table: arranging.with_level(table, place, level))
        case Edit(Field.TURN_CLOCK, str(seconds)) if seconds in map(str, TURN_CLOCKS):
            member.set_turn_clock(int(seconds))
        case MoveOn(place) if room and place < room.rules.seats:
            _move_on(context, member, room, place)
        case Remove(person):
            context.navigation.close_panel()
            member.remove(person)
        case Spare(person):
            member.remove(person, is_wanted=False)
        case TableIntent.GO_ON:
            member.go_on_without_the_away()
        case TableIntent.REARRANGE:
            context.navigation.close_panel()
            member.return_to_lobby()
        case WithoutMaster.PLAY_HARD:
            # The others check this page's robots, so it cannot put another in Master's place.
            context.notices.show_here("master-needed", words.MASTER_IS_NEEDED())


def _move_on(context: Context, member: Member, room: Room, seat: Seat) -> None:
    count = room.rules.seats
    goal = (seat + 1) % count
    goal = (goal + (goal == room.arranger)) % count
    member.arrange(lambda table: arranging.with_seats_swapped(table, seat, goal))
    context.say(words.MOVED_TO(name=room.chairs[seat].name, place=parts.place(room, goal)))
