"""What the coach found in each past game. It is only a cache: the history can give it again."""

import contextlib
import json
from collections.abc import Generator
from itertools import islice
from typing import NamedTuple

from hearts.app.core.context import Context
from hearts.app.core.events import Scope
from hearts.coach import rating
from hearts.coach.habits import lost_by_idea
from hearts.coach.puzzles import Puzzle, from_mistake
from hearts.coach.review import Decision, review_hand
from hearts.game.errors import HeartsError
from hearts.storage.game import GUIDED, HINT, OWN_DEAL, UNDO, SavedGame
from hearts.storage.statistics import Summary
from hearts.storage.store import RATINGS

GAMES = 100  # the newest, and so some thousand hands
_PUZZLES_PER_GAME = 2


class Example(NamedTuple):
    """A fault in a past game."""

    severity: float
    cost: float
    hand: int  # from 0
    moment: int  # as `Decision.moment`
    trick: int
    game_id: str


class Rated(NamedTuple):
    given_up: list[float]  # by hand; none if the game does not count
    lost: list[dict[str, float]]  # by hand, and then by idea
    worst: dict[str, Example]  # by idea
    mistakes: list[str]  # the worst, as puzzles' lines


class Ratings:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._games: list[str] = []  # the oldest first
        self._rated: dict[str, Rated] = {}
        with contextlib.suppress(ValueError, KeyError, TypeError, AttributeError):
            kept = json.loads(context.keeper.store.get(RATINGS) or "")
            if kept["release"] == context.device.site.release:  # another may have another coach
                self._rated = {key: _read(*fields) for key, fields in kept["games"].items()}

    @property
    def done(self) -> list[Rated]:
        """The games of the history that have been rated so far, the oldest first."""
        return [self._rated[key] for key in self._games if key in self._rated]

    @property
    def left(self) -> int:
        return len(self._games) - len(self.done)

    def mistakes(self) -> list[Puzzle]:
        return [Puzzle.from_line(line) for rated in self.done for line in rated.mistakes]

    def examples(self, idea: str, count: int) -> list[Example]:
        """The worst faults against an idea, one from a game at most."""
        found = (rated.worst[idea] for rated in self.done if idea in rated.worst)
        return sorted(found, reverse=True)[:count]

    async def catch_up(self, scope: Scope) -> None:
        """Rate the newest games first, in short slices. Fails if the history does."""
        history = self._context.keeper.history
        summaries = [one for one in await history.recent(0, GAMES) if one.place is not None]
        self._games = [_key(one) for one in reversed(summaries)]
        if self._rated.keys() - self._games:
            self._rated = {key: rated for key, rated in self._rated.items() if key in self._games}
            self._keep()
        for summary in summaries:
            if _key(summary) not in self._rated:
                try:
                    rated = await scope.sliced(_rate(await history.game(summary.id), summary.id))
                except HeartsError:
                    rated = Rated([], [], {}, [])
                if _key(summary) not in self._games:
                    return  # the history has changed meanwhile
                self._rated[_key(summary)] = rated
                self._keep()

    def _keep(self) -> None:
        kept = {"release": self._context.device.site.release, "games": self._rated}
        self._context.keeper.store.set(RATINGS, json.dumps(kept, separators=(",", ":")))


def _key(summary: Summary) -> str:
    return f"{summary.id} {summary.actions}"


def _read(
    given_up: list[float],
    lost: list[dict[str, float]],
    worst: dict[str, list[object]],
    mistakes: list[str],
) -> Rated:
    return Rated(
        given_up, lost, {idea: Example._make(one) for idea, one in worst.items()}, mistakes
    )


def _rate(game: SavedGame, game_id: str) -> Generator[float, None, Rated]:
    rated = Rated([], [], {}, [])
    # Version 1 marked a helped game without saying which decisions had the help.
    if {HINT, UNDO}.intersection(game.marks) and not game.helped:
        return rated
    faults: list[tuple[int, Decision]] = []
    first = int(OWN_DEAL in game.marks or GUIDED in game.marks)  # that hand's cards were known
    for index in range(first, len(game.match.sheet)):
        review = yield from review_hand(game.match, index, game.seat)
        helped = {plays for hand, plays in game.helped if hand == index}
        own = rating.unaided(review, helped)
        if (points := rating.counted(review, helped)) is not None:
            rated.given_up.append(round(points, 2))
            rated.lost.append(lost_by_idea(own))
        faults += [(index, decision) for decision in own if decision.verdict != "good"]
    faults.sort(key=lambda fault: -fault[1].severity)
    for hand, one in faults:
        yield 1.0
        if idea := one.idea:
            example = Example(one.severity, one.cost, hand, one.moment, one.trick, game_id)
            rated.worst.setdefault(idea, example)
    puzzles = filter(None, (from_mistake(decision) for _, decision in faults))
    rated.mistakes.extend(puzzle.to_line() for puzzle in islice(puzzles, _PUZZLES_PER_GAME))
    return rated
