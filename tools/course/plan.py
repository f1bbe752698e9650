"""Each lesson's exercises: which positions fit, and what is said about them."""

from collections.abc import Callable
from typing import NamedTuple

from hearts.game.cards import HEARTS, POINT_CARDS, SPADES, cards_in, holds, rank_of, suit_of
from hearts.words import Message
from hearts.words.course import lessons as say
from tools.course import passes
from tools.course.facts import CATCHERS, GUARDS, QUEEN, Facts


class Exercise(NamedTuple):
    fits: Callable  # of a position's `Facts`
    note: Message
    question: Message | None = None  # None for the plain one
    reply: Callable = Facts.fault  # of the facts and a wrong card
    answers: Callable | None = None  # of the facts; None for the puzzle's own
    totals: Callable | None = None  # of the facts: those that make it a question of the score


def always(message):
    return lambda facts, card: message


def losers(f):
    return f.those(lambda card: not f.beats(card))


def only_hearts_rank(f, pick):
    """Whether the highest cards held, or the lowest, are all hearts."""
    rank = pick(map(rank_of, cards_in(f.held)))
    return all(suit_of(c) == HEARTS for c in cards_in(f.held) if rank_of(c) == rank)


def may_drop_queen(f):
    is_plain = f.scorers[1:] and max(f.standings) <= 6  # so the totals on show keep their order
    return f.discards and f.is_last and f.has_queen and is_plain


def standing(*, mine, winner, others):
    """Make the totals that give these standings, counting the points taken in this hand."""

    def totals(f):
        rest = iter(others)
        wanted = [mine, *(winner if seat == f.winner else next(rest) for seat in (1, 2, 3))]
        return tuple(total - taken for total, taken in zip(wanted, f.standings, strict=True))

    return totals


WIN = Exercise(
    lambda f: f.follows and f.is_last and not f.has_points and suit_of(f.best) < HEARTS,
    say.WON,
    say.WIN_IT,
    always(say.TOO_LOW_TO_WIN),
    lambda f: f.those(f.beats),
)
ALL_FOLLOW = WIN._replace(
    fits=lambda f: WIN.fits(f) and all(suit_of(c) == suit_of(f.best) for _, c in f.view.board.trick)
)
LOSE = Exercise(
    lambda f: f.follows and f.is_last, say.LOST, say.LOSE_IT, always(say.WINS_IT), losers
)
THROW = Exercise(
    lambda f: f.discards and f.is_last and f.view.board.tricks,
    say.CANNOT_WIN,
    say.THROW_HIGHEST,
    always(say.HAVE_HIGHER),
    lambda f: f.of_rank(max),
)
DODGE = Exercise(
    lambda f: f.follows and f.is_last and f.has_points,
    say.DODGED,
    say.DODGE_POINTS,
    always(say.TAKES_POINTS),
    losers,
)
GIVE = Exercise(
    lambda f: f.discards and f.best == QUEEN,
    say.GAVE_QUEEN,
    say.GIVE_MOST,
    lambda f, card: say.ONLY_ONE_POINT if holds(POINT_CARDS, card) else say.NO_POINT_AT_ALL,
    lambda f: [QUEEN],
)
FIRST = THROW._replace(
    fits=lambda f: f.discards and not f.view.board.tricks and only_hearts_rank(f, max),
    note=say.NO_POINTS_FIRST,
    question=say.FIRST_TRICK,
)
UNBROKEN = Exercise(
    lambda f: f.leads and only_hearts_rank(f, min) and f.view.legal != f.held,
    say.UNBROKEN,
    say.LEAD_LOWEST,
    always(say.HAVE_LOWER),
    lambda f: f.of_rank(min),
)
BROKEN = UNBROKEN._replace(
    fits=lambda f: (
        f.leads and only_hearts_rank(f, min) and f.view.board.hearts_broken(f.view.rules)
    ),
    note=say.BROKEN,
)
DUCK = Exercise(
    lambda f: f.idea == "duck" and f.follows and losers(f)[1:] and f.is_only(losers(f)[-1]),
    say.DUCKED,
)
SHED = Exercise(
    lambda f: (
        f.scorers != [0]
        and f.held.bit_count() > 3
        and f.idea in ("shed_high", None)
        and f.beats(f.best)
        and f.best == f.choices[-1]
        and suit_of(f.best) < HEARTS
        and rank_of(f.best) > 8
        and not f.has_points
    ),
    say.SHED,
)
FREE_TRICK = Exercise(lambda f: SHED.fits(f) and f.is_last and losers(f), say.FREE_TRICK)
TOO_LATE = Exercise(
    lambda f: f.idea == "duck" and f.has_points and f.those(f.beats) and not f.beats(f.best),
    say.TOO_LATE_TO_SHED,
)
EXIT = Exercise(lambda f: f.idea == "get_off_lead" and f.must_lose(f.best), say.EXITED)
WINNER_FIRST = Exercise(
    lambda f: (
        f.leads
        and f.scorers[1:]
        and f.must_win(f.best)
        and f.rivals(f.best)[1:]
        and all(f.must_lose(card) for card in f.choices if not holds(f.puzzle.answers, card))
    ),
    say.WINNER_FIRST,
)
PLAY_VOID = Exercise(
    lambda f: f.idea == "make_void" and f.has_queen and f.empties(f.best),
    say.PLAYED_VOID,
    reply=lambda f, c: None if f.empties(c) else f.fault(c) if c == QUEEN else say.NO_VOID,
)
FLUSH = Exercise(
    lambda f: f.leads and f.queen_is_out and holds(GUARDS, f.best) and not f.held & CATCHERS,
    say.FLUSHED,
)
NO_FLUSH = Exercise(
    lambda f: (
        f.leads and f.queen_is_out and f.held & CATCHERS and f.guards and suit_of(f.best) != SPADES
    ),
    say.NO_FLUSH,
)
DISCARD_HER = Exercise(lambda f: f.best == QUEEN and f.discards, say.DROPPED)
DUCK_WITH_HER = Exercise(lambda f: f.best == QUEEN and f.follows and f.top > QUEEN, say.DROPPED)
HOLD_HER = Exercise(
    lambda f: QUEEN in f.choices and f.beats(QUEEN) and f.best != QUEEN and not f.is_last, say.HELD
)
AVOID = Exercise(
    lambda f: (
        f.leads
        and not (f.meets_void(f.best) or f.has_queen)
        and all(f.meets_void(c) != holds(f.puzzle.answers, c) for c in f.choices)
        and not any(map(f.must_win, f.choices))
    ),
    say.AVOIDED,
    reply=always(say.LEADS_TO_VOID),
)
HARMLESS = Exercise(
    lambda f: f.leads and f.choices[4:] and f.meets_void(f.best) and f.must_lose(f.best),
    say.VOID_IS_HARMLESS,
)


def passed_her(f):
    can_catch = f.follows and f.view.legal & CATCHERS and not f.is_last
    return can_catch and f.queen_is_out and holds(f.view.passed, QUEEN)


HAS_PLAYED = Exercise(
    lambda f: passed_her(f) and f.holder_has_played() and holds(CATCHERS, f.best),
    say.HOLDER_HAS_PLAYED,
)
TO_PLAY = Exercise(
    lambda f: passed_her(f) and not f.holder_has_played() and f.best < QUEEN, say.HOLDER_TO_PLAY
)
STOP = Exercise(
    lambda f: f.scorers == [f.winner] and f.has_points and f.beats(f.best) and losers(f),
    say.STOPPED,
    say.LOOK_AT_POINTS,
    lambda f, card: None if f.beats(card) else say.LETS_MOON,
)
NO_MOON = Exercise(lambda f: TOO_LATE.fits(f) and f.scorers[1:], say.NO_MOON, say.LOOK_AT_POINTS)
SHOOT = Exercise(
    lambda f: f.idea == "go_for_moon" and f.leads and f.scorers == [0] and f.must_win(f.best),
    say.SHOOTING,
    say.LOOK_AT_POINTS,
    always(say.RISKS_MOON),
)
SHOOT_EARLY = SHOOT._replace(fits=lambda f: SHOOT.fits(f) and f.standings[0] < 20)
MOON_GONE = Exercise(
    lambda f: (
        f.leads
        and f.must_lose(f.best)
        and f.scorers[1:]
        and f.standings[0] > 4
        and f.those(f.must_win)
    ),
    say.MOON_IS_GONE,
    say.LOOK_AT_POINTS,
)
HIT_LEADER = Exercise(
    may_drop_queen,
    say.HIT_LEADER,
    say.LOOK_AT_TOTALS,
    always(say.SPARES_LEADER),
    lambda f: [QUEEN],
    standing(mine=78, winner=71, others=(86, 93)),
)
PROLONG = Exercise(
    may_drop_queen,
    say.PROLONGED,
    say.LOOK_AT_TOTALS,
    always(say.ENDS_IT_BADLY),
    lambda f: f.those(lambda card: card != QUEEN),
    standing(mine=64, winner=88, others=(55, 72)),
)
NOT_THE_LEADER = PROLONG._replace(note=say.NOT_THE_LEADER)
END_IT = HIT_LEADER._replace(
    note=say.ENDED,
    reply=always(say.LETS_IT_GO_ON),
    totals=standing(mine=61, winner=89, others=(70, 76)),
)

EXERCISES = {
    "tricks": (ALL_FOLLOW, LOSE, WIN, THROW, LOSE),
    "points": (DODGE, GIVE, FIRST, UNBROKEN, BROKEN),
    "duck": (DUCK, DUCK, DUCK, FREE_TRICK, DUCK),
    "shed": (SHED, SHED, TOO_LATE, SHED, SHED),
    "exit": (EXIT, EXIT, EXIT, WINNER_FIRST, EXIT),
    "pass": (passes.PASS_SPADES, passes.TWO_SPADES, passes.GUARDED, passes.PASS_SPADES),
    "void": (passes.VOID, PLAY_VOID, passes.DANGER_FIRST, PLAY_VOID, PLAY_VOID),
    "flush": (FLUSH, FLUSH, FLUSH, NO_FLUSH, FLUSH),
    "queen": (DISCARD_HER, DUCK_WITH_HER, HOLD_HER, DISCARD_HER, DUCK_WITH_HER),
    "count": (AVOID, AVOID, HARMLESS, AVOID, AVOID),
    "passed": (TO_PLAY, HAS_PLAYED, TO_PLAY, HAS_PLAYED),
    "stop": (STOP, STOP, NO_MOON, STOP),
    "moon": (SHOOT, SHOOT_EARLY, SHOOT_EARLY, MOON_GONE, SHOOT),
    "leader": (HIT_LEADER, HIT_LEADER, NOT_THE_LEADER, HIT_LEADER),
    "last": (PROLONG, PROLONG, END_IT, PROLONG),
}
