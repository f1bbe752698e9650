"""Finds puzzles in robot play. The coach proposes each answer, and Master's playouts confirm it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from zlib import crc32

from hearts.coach.puzzles import Puzzle, Solution, confirmed, from_seat_zero
from hearts.coach.values import CLEAR, may_end_the_game
from hearts.game.actions import PlayCard
from hearts.game.cards import CardId, cards_in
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
from hearts.training.playouts import Playouts

MARGIN = 1.8  # the severity by which the coach must put the answer ahead of every other card
LEAST_CHOICES = 3
# A rival card is dismissed once the playouts put it `CLEAR` behind by this many standard errors.
TRIALS, ERRORS = (48, 160), 1.0
PER_IDEA = 450  # posed puzzles, so that the rarer ideas get their turn
_HANDS_PER_PASS = 5  # passes are dear to weigh; an odd number takes each direction in turn
_LEAST_LEAD = 9  # in the network's scores; most puzzles have more, and few other plays
_NORMAL_SEATS = (1, 3)  # weaker players get into trouble, and let moons build up


def turns_on_totals(puzzle: Puzzle) -> bool:
    """Whether the coach would choose another card at the start of a game."""
    if not may_end_the_game(puzzle.view):
        return False
    level = puzzle._replace(view=puzzle.view._replace(totals=puzzle.view.rules.zeros))
    return not puzzle.answers >> finished(level.solve()).answer & 1


class Miner:
    """With `late`, it plays hands that can end a game, and keeps what turns on the totals."""

    def __init__(self, playouts: Playouts, known: Sequence[Puzzle], *, late: bool = False) -> None:
        self._playouts = playouts
        self._late = late
        self._ids = {puzzle.id for puzzle in known}
        self._found = Counter(
            puzzle.idea
            for puzzle in known
            if puzzle.is_posed and puzzle.real_choices >= LEAST_CHOICES
        )

    def mine(self, seed: str, number: int) -> Iterator[Puzzle]:
        """Play a hand, and yield at most one puzzle from each seat."""
        hand = Hand.dealt(seeded_deal(seed, number), STANDARD.direction(number), STANDARD)
        totals = _late_totals(Random(f"{seed} {number}")) if self._late else STANDARD.zeros
        seats = {0, 1, 2, 3}
        while hand.to_act:
            seat = hand.to_act[0]
            view = view_of(hand, seat, totals)
            candidates = self._candidates(from_seat_zero(view), number) if seat in seats else ()
            if found := next(filter(None, map(self._tried, candidates)), None):
                seats.remove(seat)
                self._ids.add(found.id)
                self._found[found.idea] += 1
                yield found
            is_normal = seat in _NORMAL_SEATS or view.is_passing or view.legal.bit_count() == 1
            hand = hand.act(
                seat, choose("normal", view) if is_normal else PlayCard(_glance(view)[0])
            )

    def _candidates(self, view: SeatView, number: int) -> list[Puzzle]:
        if view.is_passing:
            is_searched = not self._late and number % _HANDS_PER_PASS == 0
            best = choose("master", view).cards if is_searched else 0
            return [Puzzle(view, best ^ 1 << card, card, None, "") for card in cards_in(best)]
        if len(Outlook(view).candidates()) < LEAST_CHOICES:
            return []
        card, lead = _glance(view)
        if self._late and _glance(view._replace(totals=view.rules.zeros))[0] == card:
            return []
        return [Puzzle(view, 0, card, None, "")] if self._late or lead >= _LEAST_LEAD else []

    def _tried(self, puzzle: Puzzle) -> Puzzle | None:
        solution = finished(puzzle.solve())
        puzzle = puzzle._replace(answer=solution.answer)
        right = puzzle.answers
        rivals = [one for card, one in solution.options.items() if not right >> card & 1]
        is_guessable = 2 * right.bit_count() > puzzle.choices.bit_count()
        if rivals[0].severity < MARGIN or is_guessable or puzzle.id in self._ids:
            return None
        puzzle = confirmed(puzzle, solution)
        has_room = turns_on_totals(puzzle) if self._late else self._found[puzzle.idea] < PER_IDEA
        if not (puzzle.idea and has_room and self._holds_up(puzzle, solution)):
            return None
        return graded(puzzle)

    def _holds_up(self, puzzle: Puzzle, solution: Solution) -> bool:
        """Whether the answer stays clear of its nearest rivals when Masters finish the hand."""
        view, seen = puzzle.view, set()
        doubtful = []
        for card, option in solution.options.items():
            twins = puzzle._replace(answer=card).answers
            if twins != puzzle.answers and twins not in seen:
                seen.add(twins)
                doubtful.append(option.cards)
        del doubtful[3:]
        for deals in TRIALS:
            seed = crc32(f"{view.held} {view.board.gone} {deals}".encode())
            options = [solution.options[puzzle.answer].cards, *doubtful]
            results = self._playouts.compare(view, options, deals, seed)
            best, doubtful = next(results), []
            for cards, other in zip(options[1:], results, strict=True):
                gap = other.severity - best.severity
                if gap.mean() < CLEAR:
                    return False
                if gap.mean() - ERRORS * gap.std() / deals**0.5 < CLEAR:
                    doubtful.append(cards)
            if not doubtful:
                return True
        return False


def _glance(view: SeatView) -> tuple[CardId, float]:
    """The card that Master's network likes best, and by how much."""
    outlook = Outlook(view)
    cards = outlook.candidates()
    scores = finished(score_cards(finished(load_network("master")), outlook, cards))
    top, *rest = sorted(scores, reverse=True)
    return cards[scores.index(top)], (top - max(rest, default=top)) / ACTIVATION_UNIT


def _late_totals(rng: Random) -> tuple[int, ...]:
    """One seat is near the target, and the others are close enough to each other to matter."""
    leader = rng.randrange(55, 88)
    totals = [rng.randrange(84, 100), *(min(leader + rng.randrange(16), 99) for _ in range(3))]
    rng.shuffle(totals)
    return tuple(totals)
