"""Finds puzzles in robot play, and has Master's playouts confirm each answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from zlib import crc32

from hearts.coach.puzzles import Puzzle, confirmed, from_seat_zero
from hearts.coach.values import CLEAR
from hearts.game.actions import PlayCard
from hearts.game.cards import CardId, Cards, cards_in
from hearts.game.deal import seeded_deal
from hearts.game.hand import Hand
from hearts.game.rules import STANDARD
from hearts.game.view import SeatView, view_of
from hearts.robots import choose, finished
from hearts.robots.neural.master import score_cards
from hearts.robots.neural.network import ACTIVATION_UNIT
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.weights_file import load_network
from hearts.training.difficulty import graded
from hearts.training.late_positions import HANDS_PER_BATCH, LatePositions
from hearts.training.playouts import Playouts
from hearts.training.simulator import Floats

MARGIN = 1.8  # the severity by which a proposed answer must lead every other card
LEAST_CHOICES = 3
# A rival card is dismissed once the playouts put it `CLEAR` behind by this many standard errors.
TRIALS, ERRORS = (48, 160), 1.0
PER_IDEA = 450  # posed puzzles, so that the rarer ideas get their turn
_RIVALS = 3  # of the coach's next best cards are played out
_SHARE_OF_PASSES = 0.2  # are searched, since they are dear to weigh
_LEAST_LEAD = 9  # in the network's scores; most puzzles have more, and few other plays
_NORMAL_SEATS = (1, 3)  # weaker players get into trouble, and let moons build up


class Miner:
    def __init__(self, master: Floats, coach: Floats, known: Sequence[Puzzle]) -> None:
        self._playouts, self._late = Playouts(master), LatePositions(master, coach)
        self._ids = {puzzle.id for puzzle in known}
        rich = (one for one in known if one.is_posed and one.real_choices >= LEAST_CHOICES)
        self._found = Counter(puzzle.idea for puzzle in rich)

    def mine(self, seed: str, number: int) -> Iterator[Puzzle]:
        """Play a hand, and yield at most one puzzle from each seat."""
        hand = Hand.dealt(seeded_deal(seed, number), STANDARD.direction(number), STANDARD)
        rng, seats = Random(f"{seed} {number}"), {0, 1, 2, 3}
        while hand.to_act:
            seat = hand.to_act[0]
            view = view_of(hand, seat)
            has_choices = seat in seats and view.legal.bit_count() >= LEAST_CHOICES
            found = next(self._puzzles(from_seat_zero(view), rng), None) if has_choices else None
            if found and found.id not in self._ids:
                seats.remove(seat)
                yield self._kept(found)
            is_normal = view.is_passing or view.legal.bit_count() == 1 or seat in _NORMAL_SEATS
            hand = hand.act(
                seat, choose("normal", view) if is_normal else PlayCard(_glance(view)[0])
            )

    def mine_late(self, seed: str, number: int) -> Iterator[Puzzle]:
        """Yield puzzles that turn on the totals. The first hand of each batch plays all of it."""
        for view in () if number % HANDS_PER_BATCH else self._late.search(f"{seed} {number}"):
            puzzle, rivals = _proposed(from_seat_zero(view), 0)
            is_wanted = self._has_room(puzzle) and puzzle.id not in self._ids
            if is_wanted and finished(puzzle.turns_on_totals()) and self._holds_up(puzzle, rivals):
                yield self._kept(puzzle)

    def _has_room(self, puzzle: Puzzle) -> bool:
        return puzzle.idea is not None and self._found[puzzle.idea] < PER_IDEA

    def _kept(self, puzzle: Puzzle) -> Puzzle:
        self._ids.add(puzzle.id)
        self._found[puzzle.idea] += 1
        return graded(puzzle)

    def _puzzles(self, view: SeatView, rng: Random) -> Iterator[Puzzle]:
        """Puzzles whose answer the coach proposes."""
        if view.is_passing:
            best = choose("master", view).cards if rng.random() < _SHARE_OF_PASSES else 0
            picks = [best ^ 1 << card for card in cards_in(best)]
        else:
            is_rich = len(Outlook(view).candidates()) >= LEAST_CHOICES
            picks = [0] if is_rich and _glance(view)[1] >= _LEAST_LEAD else []
        for picked in picks:
            puzzle, rivals = _proposed(view, picked)
            if self._has_room(puzzle) and self._holds_up(puzzle, rivals):
                yield puzzle

    def _holds_up(self, puzzle: Puzzle, rivals: list[CardId]) -> bool:
        """Whether the answer stays clear of `rivals` when Masters finish the hand."""
        view = puzzle.view
        for deals in TRIALS:
            seed = crc32(f"{view.held} {view.board.gone} {deals}".encode())
            options = [puzzle.picked | 1 << card for card in (puzzle.answer, *rivals)]
            results = self._playouts.compare(view, options, deals, seed)
            best, doubtful = next(results), []
            for card, other in zip(rivals, results, strict=True):
                gap = other.severity - best.severity
                if gap.mean() < CLEAR:
                    return False
                if gap.mean() - ERRORS * gap.std() / deals**0.5 < CLEAR:
                    doubtful.append(card)
            if not (rivals := doubtful):
                return True
        return False


def _proposed(view: SeatView, picked: Cards) -> tuple[Puzzle, list[CardId]]:
    """The coach's puzzle here and the next best cards. It has no idea unless it is fit to pose."""
    solution = finished(Puzzle(view, picked, 0, None, "").solve())
    puzzle = Puzzle(view, picked, solution.answer, None, "")
    distinct, right = Outlook(view, picked).candidates(), puzzle.answers
    rivals = [card for card in solution.options if card in distinct and not right >> card & 1]
    is_guessable = 2 * right.bit_count() > puzzle.choices.bit_count()
    is_fit = solution.options[rivals[0]].severity >= MARGIN and not is_guessable
    return confirmed(puzzle, solution) if is_fit else puzzle, rivals[:_RIVALS]


def _glance(view: SeatView) -> tuple[CardId, float]:
    """The card that Master's network likes best, and by how much."""
    outlook = Outlook(view)
    cards = outlook.candidates()
    scores = finished(score_cards(finished(load_network("master")), outlook, cards))
    top, *rest = sorted(scores, reverse=True)
    return cards[scores.index(top)], (top - max(rest, default=top)) / ACTIVATION_UNIT
