"""One puzzle after another, at the real table. Its address is an idea, a grade and the puzzle."""

from hearts.app.coach.puzzles.attempt import Ask, Attempt
from hearts.app.coach.puzzles.puzzle_box import ANY, OWN, PuzzleBox
from hearts.app.coach.still import answer, typed_choices
from hearts.app.core import widgets
from hearts.app.core.activity import Mode
from hearts.app.core.address import route
from hearts.app.core.frame import AtTable, OnPage, Screen
from hearts.app.core.intents import Choose, Press, Typed
from hearts.app.core.nodes import Child, Node, node
from hearts.app.play.new_games import against, players_for, practice_game
from hearts.app.play.practice import set_up_practice
from hearts.coach.imagined import likely_matches
from hearts.coach.puzzle_progress import Listing, Progress
from hearts.game.actions import action_for
from hearts.game.cards import CardId, holds
from hearts.game.legality import refusal
from hearts.storage.settings import Settings
from hearts.table import narration
from hearts.table.presenter import present
from hearts.table.table_view import TableView
from hearts.words import app as app_words
from hearts.words.coach import progress
from hearts.words.coach import puzzles as words
from hearts.words.table.speech import sentence


class PuzzleMode(Mode):
    name = "puzzle"
    _listing: Listing | None = None
    _attempt: Attempt | None = None
    _is_fetching = True

    def open(self) -> None:
        self._box = PuzzleBox(self.context)
        self._series = self.route.argument(0) or ANY, self.route.argument(1) or ANY
        self._posed: set[str] = set()
        self.scope.spawn(self._begin())

    def screen(self) -> Screen:
        if (attempt := self._attempt) is None:
            return OnPage("loading", self._nothing_to_solve())
        seen = attempt.seen
        counts = not (seen.view.is_passing or attempt.shows_hands)
        scene = present(
            seen, attempt.screen_state(), self.context.settings._replace(tracker=counts)
        )
        return AtTable(scene, seen, {"side": attempt.side(self._box.rating)})

    def history_changed(self) -> None:
        if self._series[0] == OWN:
            self.context.navigation.reopen(self)

    def handle(self, intent: object) -> None:
        if self._is_fetching:
            return
        if (attempt := self._attempt) is None:
            if intent is Ask.TRY_AGAIN:
                self._pose(self._listing)
            return
        match intent:
            case Choose(card) if not attempt.is_over:
                self._pick(attempt, card)
            case Ask.REVEAL if not attempt.is_over:
                self._box.results.add(Progress.mark(attempt.puzzle.id, solved=False))
                attempt.reveal()
                self.context.say(attempt.spoken)
            case Ask.SKIP:
                self._pose(self._next())
            case Ask.TURN_HANDS if attempt.is_over:
                attempt.shows_hands = not attempt.shows_hands
            case Ask.PLAY_ON if attempt.is_over:
                self._play_on(attempt)
            case Press.CONTINUE if attempt.is_over:
                self.handle(Ask.SKIP)
            case Typed(line):
                self._typed(attempt, line)

    def _typed(self, attempt: Attempt, line: str) -> None:
        if cards := typed_choices(line):
            self.handle(Choose(cards[0]))
        elif line.strip().lower() in ("", "n", "next"):
            self.handle(Press.CONTINUE)
        else:
            attempt.remark = answer(self.context, attempt.seen, False, line)

    async def _begin(self) -> None:
        await self._box.load()
        if self._series[0] == OWN:
            await self._box.load_own(self.scope)
        self._pose(self._box.find(self.route.argument(2)) or self._next())

    def _next(self) -> Listing | None:
        following = self._box.next_of(*self._series, self._posed)
        if self._listing and following and following.id in self._posed:
            self._posed = {self._listing.id}  # every one has had its turn: go round again
            return self._box.next_of(*self._series, self._posed)
        return following

    def _pose(self, listing: Listing | None) -> None:
        self._listing, self._attempt, self._is_fetching = listing, None, listing is not None
        place = route("puzzle", *self._series, *([listing.id] if listing else []))
        self.context.navigation.rename(self, place)
        if listing:
            self._posed.add(listing.id)
            self.scope.spawn(self._fetch(listing))

    async def _fetch(self, listing: Listing) -> None:
        if puzzle := await self._box.fetch(listing):
            view = puzzle.view
            solution = await self.scope.sliced(puzzle.solve())
            (deal,) = await self.scope.sliced(likely_matches(view))
            players = players_for(self._opponents(), view.rules)
            seen = TableView(view, puzzle.id, 0, (0,), players, (), None)
            attempt = self._attempt = Attempt(puzzle, solution, seen, deal)
            if self._box.progress.has_solved(listing):  # as after a reload
                attempt.tried(solution.answer)
                self.context.say(attempt.spoken)
            else:
                trick = view.board.trick
                on_table = [sentence(narration.spoken_trick(seen, trick))] if trick else []
                self.context.say(" ".join([*on_table, attempt.task]))
        self._is_fetching = False

    def _opponents(self) -> Settings:
        return against("master", self.context.settings.rules, self.context.settings)

    def _pick(self, attempt: Attempt, card: CardId) -> None:
        puzzle, view = attempt.puzzle, attempt.puzzle.view
        if holds(puzzle.choices, card):
            self._box.results.add(Progress.mark(puzzle.id, solved=attempt.tried(card)))
            self.context.say(attempt.spoken)
        else:
            error = None if view.is_passing else refusal(card, view.held, view.board, view.rules)
            attempt.remark = str(error or words.PICK_ANOTHER())
            self.context.say(attempt.remark)

    def _play_on(self, attempt: Attempt) -> None:
        """Go on from the answer as a practice hand, on the deal that "All hands" shows."""
        cards = attempt.solution.options[attempt.solution.answer].cards
        match = attempt.deal.act(0, action_for(attempt.puzzle.view.phase, cards))
        game = practice_game(match, 0, self._opponents(), self.scope.now())
        self.context.navigation.go(set_up_practice(self.context, game))

    def _nothing_to_solve(self) -> Node:
        content: list[Child]
        if self._is_fetching:
            left = self._box.games_to_search
            text = progress.RATING_GAMES(left) if left else app_words.LOADING()
            content = [widgets.text(text, role="status")]
        elif self._listing:
            retry = widgets.button(app_words.TRY_AGAIN(), Ask.TRY_AGAIN, "primary")
            content = [widgets.problem(app_words.DID_NOT_LOAD()), retry]
        else:
            others = widgets.go(words.ALL_PUZZLES(), "puzzles", style="primary")
            content = [widgets.text(words.ALL_SOLVED(), role="status"), others]
        back = widgets.button(app_words.BACK(), Press.BACK, "plain")
        return node("div.card-page.paper", *content, back)
