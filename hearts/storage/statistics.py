"""A player's figures, folded one game at a time so that their size never grows with history."""

from typing import Any, NamedTuple

from hearts.game.cards import QUEEN_OF_SPADES, holds
from hearts.game.scoring import place_of, pooled
from hearts.game.variants import variant_of
from hearts.storage.game import SavedGame
from hearts.storage.settings import MAX_SEATS

ALL = "all"
GIVEN_TOTALS = "given-totals"  # the mark of a game that did not start from 0
MAX_PLOT_POINTS = 40


class Summary(NamedTuple):
    """All that the history list and the statistics need of a game."""

    id: str
    time: int
    level: str  # the robots' level; else "mixed", or "people" if there were any
    place: int | None  # from 0; None while unfinished
    total: int
    hands: int
    points: int  # the sum of the hands' scores
    queens: int
    moons_shot: int
    moons_suffered: int
    marks: list[str]
    actions: int  # deals and cards played
    variant: str = ""  # "" in version 1

    @classmethod
    def of(cls, game: SavedGame) -> "Summary":
        match, seat = game.match, game.seat
        levels = {player.level for other, player in enumerate(game.players) if other != seat}
        level = "people" if None in levels else str(levels.pop()) if len(levels) == 1 else "mixed"
        rules = match.rules
        finished = match.hands[: len(match.sheet)]
        return cls(
            id=game.id,
            time=game.time,
            level=level,
            place=place_of(seat, match.totals, rules) if match.winners else None,
            total=match.totals[seat],
            hands=len(match.sheet),
            points=sum(row.scores[seat] for row in match.sheet),
            queens=sum(
                holds(pooled(h.board.taken, rules)[seat], QUEEN_OF_SPADES) for h in finished
            ),
            moons_shot=sum(row.shooter in rules.side(seat) for row in match.sheet),
            moons_suffered=sum(row.shooter not in (None, *rules.side(seat)) for row in match.sheet),
            marks=[*game.marks, *([GIVEN_TOTALS] if match.start else [])],
            actions=sum(1 + len(hand.board.plays) for hand in match.hands),
            variant=variant_of(rules),
        )


class Figures:
    def __init__(self, stored: dict[str, Any] | None = None) -> None:
        self.games = self.helped = self.helped_wins = 0
        self.hands = self.points = self.queens = self.moons_shot = self.moons_suffered = 0
        self.streak = self.best_streak = 0
        self.places = [0] * MAX_SEATS
        self.games_per_point = 1
        self.plot: list[list[int]] = []  # [points, hands] for each run of games
        vars(self).update(stored or {})

    @property
    def points_per_hand(self) -> list[float]:
        return [points / hands for points, hands in self.plot]

    def add(self, game: Summary) -> None:
        """Count a finished game. Games must come in the order played."""
        if game.place is None:
            return
        won = game.place == 0
        if self.games == self.games_per_point * MAX_PLOT_POINTS:
            pairs = zip(self.plot[::2], self.plot[1::2], strict=True)
            self.plot = [[a[0] + b[0], a[1] + b[1]] for a, b in pairs]
            self.games_per_point *= 2
        if self.games % self.games_per_point == 0:
            self.plot.append([0, 0])
        self.plot[-1][0] += game.points
        self.plot[-1][1] += game.hands
        self.games += 1
        self.places[game.place] += 1
        self.helped += bool(game.marks)
        self.helped_wins += bool(game.marks) and won
        self.hands += game.hands
        self.points += game.points
        self.queens += game.queens
        self.moons_shot += game.moons_shot
        self.moons_suffered += game.moons_suffered
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


Statistics = dict[tuple[str, str], Figures]  # by variant, and by level or `ALL`


def count_game(statistics: Statistics, game: Summary) -> None:
    if game.place is not None:
        for key in ((game.variant, ALL), (game.variant, game.level)):
            if key not in statistics:
                statistics[key] = Figures()
            statistics[key].add(game)
