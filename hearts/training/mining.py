"""Finds puzzles in robot play, and has Master's playouts confirm each answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from zlib import crc32

from hearts.coach.puzzles import Puzzle, confirmed, from_seat_zero
from hearts.coach.values import CLEAR
from hearts.game.actions import PlayCard
from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import CardId, cards_in
from hearts.game.deal import seeded_deal
from hearts.game.hand import Hand
from hearts.game.rules import STANDARD
from hearts.game.scoring import points
from hearts.game.view import SeatView, view_of
from hearts.robots import choose, finished
from hearts.robots.neural.master import score_cards
from hearts.robots.neural.network import ACTIVATION_UNIT
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.weights_file import load_network
from hearts.training.difficulty import graded
from hearts.training.playouts import Playouts

MARGIN = 1.8  # the severity by which a proposed answer must lead every other card
LEAST_CHOICES = 3
# A rival card is dismissed once the playouts put it `CLEAR` behind by this many standard errors.
TRIALS, ERRORS = (48, 160), 1.0
PER_IDEA = 450  # posed puzzles, so that the rarer ideas get their turn
_RIVALS = 3  # of the coach's next best cards are played out
_SHARE_OF_PASSES = 0.2  # are searched, since they are dear to weigh
_LEAST_LEAD = 9  # in the network's scores; most puzzles have more, and few other plays
_NORMAL_SEATS = (1, 3)  # weaker players get into trouble, and let moons build up
_LEAST_AT_STAKE = 13  # points, in a trick that is given late totals
_FIRST_LOOK = 16  # deals


class Miner:
    """With `late`, it gives positions totals near a game's end, and keeps what turns on them."""

    def __init__(self, playouts: Playouts, known: Sequence[Puzzle], *, late: bool = False) -> None:
        self._playouts = playouts
        self._late = late
        self._ids = {puzzle.id for puzzle in known}
        rich = (one for one in known if one.is_posed and one.real_choices >= LEAST_CHOICES)
        self._found = Counter(puzzle.idea for puzzle in rich)

    def mine(self, seed: str, number: int) -> Iterator[Puzzle]:
        """Play a hand, and yield at most one puzzle from each seat."""
        hand = Hand.dealt(seeded_deal(seed, number), STANDARD.direction(number), STANDARD)
        rng, seats = Random(f"{seed} {number}"), {0, 1, 2, 3}
        search = self._late_puzzles if self._late else self._puzzles
        while hand.to_act:
            seat = hand.to_act[0]
            view = view_of(hand, seat)
            has_choices = seat in seats and view.legal.bit_count() >= LEAST_CHOICES
            found = next(search(from_seat_zero(view), rng), None) if has_choices else None
            if found and found.id not in self._ids:
                seats.remove(seat)
                self._ids.add(found.id)
                self._found[found.idea] += 1
                yield graded(found)
            is_plain = view.is_passing or view.legal.bit_count() == 1
            is_normal = is_plain or self._late or seat in _NORMAL_SEATS
            hand = hand.act(
                seat, choose("normal", view) if is_normal else PlayCard(_glance(view)[0])
            )

    def _puzzles(self, view: SeatView, rng: Random) -> Iterator[Puzzle]:
        """Puzzles whose answer the coach proposes."""
        if view.is_passing:
            best = choose("master", view).cards if rng.random() < _SHARE_OF_PASSES else 0
            picks = [best ^ 1 << card for card in cards_in(best)]
        else:
            is_rich = len(Outlook(view).candidates()) >= LEAST_CHOICES
            picks = [0] if is_rich and _glance(view)[1] >= _LEAST_LEAD else []
        for picked in picks:
            solution = finished(Puzzle(view, picked, 0, None, "").solve())
            puzzle = Puzzle(view, picked, solution.answer, None, "")
            distinct, right = Outlook(view, picked).candidates(), puzzle.answers
            rivals = [
                card for card in solution.options if card in distinct and not right >> card & 1
            ]
            is_guessable = 2 * right.bit_count() > puzzle.choices.bit_count()
            if solution.options[rivals[0]].severity >= MARGIN and not is_guessable:
                puzzle = confirmed(puzzle, solution)
                has_room = puzzle.idea and self._found[puzzle.idea] < PER_IDEA
                if has_room and self._holds_up(puzzle, rivals[:_RIVALS]):
                    yield puzzle

    def _late_puzzles(self, view: SeatView, rng: Random) -> Iterator[Puzzle]:
        """Puzzles whose answer is best for the game, while another card takes fewer points.

        The playouts propose the answer. If the coach does not see it, the puzzle is not yet posed.
        """
        late = _with_late_totals(view, rng)
        if late is None or len(cards := Outlook(late).candidates()) < LEAST_CHOICES:
            return
        results = self._playouts.compare(late, [1 << card for card in cards], _FIRST_LOOK, 0)
        means = {
            c: (r.severity.mean(), r.points.mean()) for c, r in zip(cards, results, strict=True)
        }
        answer, *rivals = sorted(cards, key=means.__getitem__)
        is_clear = means[rivals[0]][0] - means[answer][0] >= MARGIN
        if is_clear and min(means[card][1] for card in rivals) < means[answer][1]:
            puzzle = Puzzle(late, 0, answer, None, "")
            if self._holds_up(puzzle, rivals):
                yield confirmed(puzzle, finished(puzzle.solve()))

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


def _with_late_totals(view: SeatView, rng: Random) -> SeatView | None:
    """If a trick has much at stake, make its winner so far about to end the game, or its leader."""
    trick, rules = view.board.trick, view.rules
    dearest = max(map(rules.card_values.__getitem__, cards_in(view.legal)))
    at_stake = points(trick_cards(trick), rules) + dearest
    if not trick or at_stake < _LEAST_AT_STAKE:
        return None
    winner, lowest = winning_play(trick)[0], rng.randrange(60, 85)
    standing = [lowest + rng.randrange(15) for _ in range(rules.seats)]
    last = winner if rng.random() < 0.7 else rng.choice([s for s in (1, 2, 3) if s != winner])
    standing[winner] = lowest
    standing[last] = rules.target - rng.randint(1, min(at_stake, 13))
    taken = (points(pile, rules) for pile in view.taken)
    return view._replace(totals=tuple(a - b for a, b in zip(standing, taken, strict=True)))


def _glance(view: SeatView) -> tuple[CardId, float]:
    """The card that Master's network likes best, and by how much."""
    outlook = Outlook(view)
    cards = outlook.candidates()
    scores = finished(score_cards(finished(load_network("master")), outlook, cards))
    top, *rest = sorted(scores, reverse=True)
    return cards[scores.index(top)], (top - max(rest, default=top)) / ACTIVATION_UNIT
