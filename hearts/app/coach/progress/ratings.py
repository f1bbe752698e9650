"""What the coach found in each past game. It is only a cache: the history can give it again."""

import contextlib
import json
from collections.abc import Generator
from itertools import islice
from typing import NamedTuple

from hearts.app.core.context import Context
from hearts.app.core.events import Scope
from hearts.coach import rating
from hearts.coach.puzzles import Puzzle, from_mistake
from hearts.coach.review import Decision, review_hand
from hearts.game.errors import HeartsError
from hearts.robots import master_knows
from hearts.storage.game import DEALT_AGAIN, GUIDED, HINT, OWN_DEAL, PUBLIC, UNDO, SavedGame
from hearts.storage.statistics import Summary
from hearts.storage.store import CACHE

GAMES = 100  # the newest, and so some thousand hands
_KEY = f"{CACHE}ratings"


class Rated(NamedTuple):
    given_up: list[float]  # by hand; none if the game does not count
    topics: dict[str, float]
    mistakes: list[str]  # the worst, as puzzles' lines


class Ratings:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._games: list[str] = []  # the oldest first
        self._rated: dict[str, Rated] = {}
        with contextlib.suppress(ValueError, KeyError, TypeError):
            kept = json.loads(context.keeper.store.get(_KEY) or "")
            if kept["release"] == context.device.site.release:  # another may have another coach
                self._rated = {key: Rated(*fields) for key, fields in kept["games"].items()}

    @property
    def done(self) -> list[Rated]:
        """The oldest first."""
        return [self._rated[key] for key in self._games if key in self._rated]

    @property
    def left(self) -> int:
        return len(self._games) - len(self.done)

    def mistakes(self) -> list[Puzzle]:
        return [Puzzle.from_line(line) for rated in self._rated.values() for line in rated.mistakes]

    async def catch_up(self, scope: Scope) -> None:
        """Rate the newest games first, in short slices. Fails if the history does."""
        history = self._context.keeper.history
        summaries = [one for one in await history.recent(0, GAMES) if one.place is not None]
        self._games = [_key(one) for one in reversed(summaries)]
        self._rated = {key: rated for key, rated in self._rated.items() if key in self._games}
        self._keep()
        for summary in summaries:
            if _key(summary) not in self._rated:
                try:
                    rated = await scope.sliced(_rate(await history.game(summary.id)))
                except HeartsError:
                    rated = Rated([], {}, [])
                self._rated[_key(summary)] = rated
                self._keep()

    def _keep(self) -> None:
        kept = {"release": self._context.device.site.release, "games": self._rated}
        self._context.keeper.store.set(_KEY, json.dumps(kept))


def _key(summary: Summary) -> str:
    return f"{summary.id} {summary.actions}"


def _rate(game: SavedGame) -> Generator[float, None, Rated]:
    # Version 1 marked a helped game without saying which decisions had the help.
    is_untold = {HINT, UNDO}.intersection(game.marks) and not game.helped
    given_up = []
    decisions: list[Decision] = []
    first = int(OWN_DEAL in game.marks or GUIDED in game.marks)  # that hand's cards were known
    if (
        master_knows(game.match.rules)
        and not is_untold
        and {DEALT_AGAIN, PUBLIC}.isdisjoint(game.marks)
    ):
        for index in range(first, len(game.match.sheet)):
            review = yield from review_hand(game.match, index, game.seat)
            helped = {plays for hand, plays in game.helped if hand == index}
            if (points := rating.counted(review, helped)) is not None:
                given_up.append(round(points, 2))
            decisions += [d for d in review.decisions if _plays(d) not in helped]
    worst = sorted(decisions, key=lambda decision: -decision.cost)
    puzzles = [puzzle.to_line() for puzzle in islice(filter(None, map(from_mistake, worst)), 2)]
    topics = {topic: round(points, 2) for topic, points in rating.by_topic(decisions).items()}
    return Rated(given_up, topics, puzzles)


def _plays(decision: Decision) -> int:
    return -1 if decision.view.is_passing else len(decision.view.board.plays)
