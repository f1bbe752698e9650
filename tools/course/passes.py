"""Questions on the pass. Each hand is made so that three cards, and no others, must go."""

from random import Random
from typing import NamedTuple

from hearts.coach.review import advise
from hearts.game.cards import cards_in, rank_of
from hearts.game.match import Match
from hearts.game.rules import STANDARD
from hearts.records.study import THE_PASS, StudyStep
from hearts.robots import finished
from hearts.words import Message
from hearts.words.course import lessons as say
from tools.course.shapes import deal_around, drawn, span

_DEALS = 400
_LEAD = 3.0  # in a short trial against the likeliest rivals, before a full one
GUARDS, HIGH_SPADES = span("2-J", "S"), span("Q-A", "S")
QUEEN, CATCHERS = span("Q", "S"), span("K-A", "S")


class PassExercise(NamedTuple):
    answer: list  # the shape of the three cards
    rest: list
    note: Message
    reply: Message  # to a pass that keeps one of the three, and gives no spade in its place
    # Only high spades are always worth 2 points to pass. With hearts, the lowest is given.
    gives_one: bool = True

    def step(self, held, answer):
        others = held & ~answer
        replies = (
            (others & HIGH_SPADES, say.PASSES_GUARDED),
            (others & GUARDS, say.SPENDS_GUARD),
            (others & ~GUARDS & ~HIGH_SPADES, self.reply),
        )
        said = tuple((cards, reply.text) for cards, reply in replies if cards)
        question = say.WHICH_TWO if self.gives_one else say.WHICH_THREE
        given = answer & -answer if self.gives_one else 0
        return StudyStep(THE_PASS, question.text, (answer,), self.note.text, said, given)

    def positions(self, playouts, seed):
        """Yield games and their steps, where the answer seems clearly best."""
        rng = Random(seed)
        for _ in range(_DEALS):
            answer = drawn(self.answer, rng)
            held = answer | drawn(self.rest, rng, answer)
            rules = STANDARD._replace(starts_at=rng.randint(1, 3))
            match, step = Match(rules).deal(deal_around([held], rng)), self.step(held, answer)
            if finished(advise(match.view(0))).best == answer:
                instead = 1 << max(cards_in(held & ~answer & ~span("2-A", "S")), key=rank_of)
                rivals = [answer ^ 1 << kept | instead for kept in cards_in(answer ^ step.picked)]
                right, *wrong = playouts.compare(match.view(0), [answer, *rivals], 250, seed=0)
                if min(one.points.mean() for one in wrong) - right.points.mean() >= _LEAD:
                    yield match, step


PASS_SPADES = PassExercise(
    [(HIGH_SPADES, 3)],
    [(GUARDS, 1), (span("2-8", "H"), 3), (span("2-T", "CD"), 6)],
    say.PASSED_SPADES,
    say.KEEPS_HIGH_SPADE,
    gives_one=False,
)
DANGER_FIRST = PASS_SPADES._replace(
    rest=[(GUARDS, 1), (span("4-9", "D"), 2), (span("2-8", "CH"), 7)], note=say.DANGER_FIRST
)
TWO_SPADES = PassExercise(
    [(QUEEN, 1), (CATCHERS, 1), (span("K-A", "H"), 1)],
    [(GUARDS, 1), (span("2-9", "CD"), 9)],
    say.PASSED_UNGUARDED,
    say.KEEPS_HIGH_SPADE,
)
GUARDED = PassExercise(
    [(span("T-A", "H"), 3)],
    [(CATCHERS, 1), (GUARDS, 4), (span("2-7", "CD"), 5)],
    say.GUARDED,
    say.KEEPS_HIGH_HEART,
)
VOID = PassExercise(
    [(span("9-A", "H"), 3)], [(GUARDS, 3), (span("2-T", "CD"), 7)], say.MADE_VOID, say.NO_VOID_YET
)
