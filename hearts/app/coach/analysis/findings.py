"""What the coach makes of a game, worked out in slices: the step on show first, then the rest."""

from collections.abc import Callable

from hearts.app.coach.analysis.cursor import Cursor
from hearts.app.coach.analysis.stops import Stop
from hearts.app.core.events import Scope
from hearts.coach.reading import Reading, read_cards
from hearts.coach.review import Decision, HandReview, judge, review_hand
from hearts.game.cards import Cards
from hearts.game.view import SeatView
from hearts.table.names import shown_names
from hearts.words.coach.reasons import Advice, advice


class Findings:
    def __init__(self, board: Cursor, scope: Scope, on_news_here: Callable[[], None]) -> None:
        self.reviews: dict[int, HandReview] = {}
        self._board = board
        self._scope = scope
        self._on_news_here = on_news_here
        self._judged: dict[tuple[SeatView, Cards], Decision] = {}
        self._readings: dict[SeatView, Reading] = {}
        self._is_working = False

    @property
    def is_whole(self) -> bool:
        return len(self.reviews) == len(self._board.game.match.hands)

    def at(self, stop: Stop) -> Decision | None:
        return self._judged.get((stop.view, stop.played)) if stop.is_choice else None

    def here(self) -> Decision | None:
        return self.at(self._board.stop)

    def advice(self) -> Advice | None:
        """What the coach says of the decision on show."""
        decision, names = self.here(), shown_names(self._board.game.players)
        return advice(decision.view, decision.comparison, names) if decision else None

    def reading(self) -> Reading | None:
        return self._readings.get(self._board.stop.view)

    def mistakes(self) -> list[tuple[int, int, Decision]]:
        """Each with its hand and step, in order, as far as the game has been reviewed."""
        return [
            (hand, step, decision)
            for hand, review in sorted(self.reviews.items())
            if review.costly
            for step, stop in enumerate(self._board.stops_in_game(hand))
            if (decision := self.at(stop)) and stop.played and decision.verdict != "good"
        ]

    def next_mistake(self) -> tuple[int, int] | None:
        """After the step on show, going round."""
        board = self._board
        places = [(hand, step) for hand, step, _ in self.mistakes()]
        now = board.hand, board.branch if board.line else board.step
        return next((place for place in places if place > now), places[0] if places else None)

    def catch_up(self) -> None:
        if not self._is_working:
            self._scope.spawn(self._work())

    async def _work(self) -> None:
        self._is_working = True
        board, game = self._board, self._board.game
        while True:
            await self._scope.let_others_run()
            stop = board.stop
            hands = (board.hand, *range(len(game.match.hands)))
            hand = next((index for index in hands if index not in self.reviews), None)
            if stop.is_choice and self.at(stop) is None:
                self._keep(await self._scope.sliced(judge(stop.view, stop.played)))
                if board.stop is stop:
                    self._on_news_here()
            elif stop.view not in self._readings:
                self._readings[stop.view] = await self._scope.sliced(read_cards(stop.view))
            elif hand is None:
                break
            else:
                review = await self._scope.sliced(review_hand(game.match, hand, game.seat))
                self.reviews[hand] = review
                for decision in review.decisions:
                    self._keep(decision)
        self._is_working = False

    def _keep(self, decision: Decision) -> None:
        self._judged[decision.view, decision.played] = decision
