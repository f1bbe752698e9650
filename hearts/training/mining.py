"""Finds puzzles in robot play, and measures each answer's margin with Master's playouts."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from zlib import crc32

from hearts.coach.certainties import chances_after, takers
from hearts.coach.puzzles import GRADES, Puzzle, from_seat_zero
from hearts.coach.review import advise
from hearts.coach.values import per_cent, weigh_cards
from hearts.game.cards import CardId, Cards, cards_in
from hearts.game.deal import seeded_deal
from hearts.game.hand import Hand
from hearts.game.rules import Rules
from hearts.game.view import SeatView, view_of
from hearts.robots import choose, finished
from hearts.robots.neural.outlook import Outlook
from hearts.training.difficulty import answers, grade_of, rating_of
from hearts.training.playouts import Playouts, Results

MARGIN = 2.0  # points, over every other card
FIRST_DEALS = 32
# Each later trial has its own deals, so the luck that carries a position through the first cannot
# flatter its figures. A card leaves once it is ERRORS standard errors beyond the margin.
LATER_DEALS, ERRORS = (256, 1024), 3.0
PER_IDEA = {"easy": 120, "medium": 250, "hard": 250}  # most positions are easy, and alike
_HANDS_PER_PASS = 5  # passes are dear to play out; an odd number takes each direction in turn
_NORMAL_SEATS = (1, 3)  # weaker players get into trouble, and let moons build up
_POINTS_AT_STAKE = {"queen": -13, "stop": -13, "shoot": 26}
_EVENTS = {"queen": "queen", "stop": "rival_moon", "shoot": "moon", "lead": "loses_trick"}


class Miner:
    def __init__(self, playouts: Playouts, known: Sequence[Puzzle], themes: Container[str]) -> None:
        self._themes = themes
        self._playouts = playouts
        self._ids = {puzzle.id for puzzle in known}
        self._found = Counter(map(_shelf_of, known))

    def mine(self, seed: str, number: int) -> Iterator[Puzzle]:
        """At most one puzzle from each seat of a hand."""
        rules = Rules()
        hand = Hand.dealt(seeded_deal(seed, number), rules.direction(number), rules)
        seats = {0, 1, 2, 3}
        while hand.to_act:
            seat = hand.to_act[0]
            view = view_of(hand, seat)
            is_searched = seat in seats and not (view.is_passing and number % _HANDS_PER_PASS)
            if is_searched and (puzzle := self._puzzle_in(from_seat_zero(view))):
                seats.remove(seat)
                self._ids.add(puzzle.id)
                self._found[_shelf_of(puzzle)] += 1
                yield puzzle
            hand = hand.act(seat, choose("normal" if seat in _NORMAL_SEATS else "master", view))

    def _puzzle_in(self, view: SeatView) -> Puzzle | None:
        if not view.is_passing:
            return self._tried(view, 0) if view.legal.bit_count() > 1 else None
        best = finished(advise(view)).best if "pass" in self._themes else 0
        return next(filter(None, (self._tried(view, best ^ 1 << c) for c in cards_in(best))), None)

    def _tried(self, view: SeatView, picked: Cards) -> Puzzle | None:
        # Sampled deals ignore what the play so far suggests. The coach does not; both must agree.
        answer, *rest = weighed = finished(weigh_cards(Outlook(view, picked)))
        if not rest or weighed[rest[0]].cost < MARGIN:
            return None
        choices = (view.legal ^ picked).bit_count()
        if 2 * answers(view, answer).bit_count() > choices:
            return None  # a guess would do
        grade = grade_of(view, answer)
        if grade == GRADES[0] and choices == 2:
            return None  # too plain
        cards = [answer, *rest]
        ranked = self._clear_of_the_rest(view, picked, cards, (FIRST_DEALS,), 0.0)
        if not ranked or not self._wanted(view, picked, grade, ranked):
            return None
        ranked = self._clear_of_the_rest(view, picked, cards, LATER_DEALS, ERRORS)
        puzzle = self._wanted(view, picked, grade, ranked) if ranked else None
        return puzzle and puzzle._replace(rating=rating_of(view, picked, answer))

    def _wanted(
        self, view: SeatView, picked: Cards, grade: str, ranked: dict[CardId, Results]
    ) -> Puzzle | None:
        """The puzzle, if it is new, a theme and a fact explain it, and its shelf has room."""
        options = {card: round(float(found.points.mean()), 1) for card, found in ranked.items()}
        themes = (
            ["pass"] if picked else ["shoot", "stop", "queen"] + ["lead"] * (not view.board.trick)
        )
        for theme in themes:
            odds = _odds(theme, *list(ranked.values())[:2])
            if odds is not None and theme in self._themes:
                puzzle = hedged(Puzzle(theme, grade, view, picked, options, odds))
                has_room = self._found[_shelf_of(puzzle)] < PER_IDEA[grade]
                if puzzle.facts() and has_room and puzzle.id not in self._ids:
                    return puzzle
        return None

    def _clear_of_the_rest(
        self,
        view: SeatView,
        picked: Cards,
        cards: list[CardId],
        trials: Sequence[int],
        errors: float,
    ) -> dict[CardId, Results]:
        """Every card's results, the best first; nothing if another comes near `cards[0]`."""
        answer, *doubtful = cards
        found = {}
        for deals in trials:
            seed = crc32(f"{view.held} {view.board.gone} {deals}".encode())
            options = [picked | 1 << card for card in (answer, *doubtful)]
            results = self._playouts.compare(view, options, deals, seed)
            found[answer], tried, doubtful = next(results), doubtful, []
            for card, found[card] in zip(tried, results, strict=True):
                gap = found[card].points - found[answer].points
                spare, error = gap.mean() - MARGIN, errors * gap.std() / deals**0.5
                if spare < error * (deals / trials[-1]) ** 0.5:
                    return {}  # it would not be clear even on the most deals
                doubtful += [card] * bool(spare < error)
            if not doubtful:
                break
        ranked = sorted(found, key=lambda card: found[card].points.mean())
        is_clear = found[ranked[1]].points.mean() - found[answer].points.mean() >= MARGIN
        return {card: found[card] for card in ranked} if is_clear else {}


def hedged(puzzle: Puzzle) -> Puzzle:
    """Every playout, or none, reads as 100% or 0% only if the cards settle the matter."""
    odds = []
    for card, share in zip(puzzle.options, puzzle.odds, strict=False):
        if puzzle.theme == "lead":
            may_take = takers(puzzle.view, card)
            is_sure = may_take == {0} or 0 not in may_take
        else:
            queen, moon, rival_moon, _ = chances_after(puzzle.view, card, 0.5, 0.5, 0.5, 0.5)
            is_sure = {"queen": queen, "shoot": moon, "stop": rival_moon}[puzzle.theme] != 0.5
        odds.append(share if is_sure else min(max(share, 1), 99))
    return puzzle._replace(odds=tuple(odds))


def _shelf_of(puzzle: Puzzle) -> tuple[str, ...]:
    """Its theme and grade, and its idea: the first fact of its explanation."""
    return puzzle.theme, puzzle.grade, *(fact.kind for fact in puzzle.facts()[:1])


def _odds(theme: str, best: Results, second: Results) -> tuple[int, ...] | None:
    """The theme's odds with the best two cards, or None if they do not explain the gap."""
    if theme == "pass":
        return ()
    first, other = (float(getattr(each, _EVENTS[theme]).mean()) for each in (best, second))
    if theme == "lead":
        explains = first >= 0.85 and first - other >= 0.25
    else:
        gap = float(second.points.mean() - best.points.mean())
        explains = (first - other) * _POINTS_AT_STAKE[theme] >= 0.7 * gap
    if not explains or (theme == "shoot" and first < 0.5):
        return None
    return per_cent(first), per_cent(other)
