"""One puzzle after another, at the real table. Its address is a theme, a grade and the puzzle."""

from enum import Enum, auto

from hearts.app.coach.puzzles.puzzle_box import ANY, PuzzleBox
from hearts.app.coach.still import answer, typed_choices
from hearts.app.core import widgets
from hearts.app.core.activity import Mode
from hearts.app.core.address import route
from hearts.app.core.frame import AtTable, OnPage, Screen
from hearts.app.core.intents import Choose, Press, Typed
from hearts.app.core.nodes import Child, Node, node
from hearts.app.play.new_games import against, players_for
from hearts.coach.puzzle_progress import Listing, Progress
from hearts.coach.puzzles import Puzzle
from hearts.game.cards import CardId, cards_in, holds
from hearts.game.legality import refusal
from hearts.table import narration
from hearts.table.presenter import ScreenState, present
from hearts.table.scene import Framing, StillPosition
from hearts.table.table_view import TableView
from hearts.words import app as app_words
from hearts.words import tenths
from hearts.words.cards import card_name, card_names
from hearts.words.coach import study as words
from hearts.words.coach.puzzles import explanation, grade_name, theme_name
from hearts.words.menu import PUZZLES
from hearts.words.table.speech import sentence


class _Intent(Enum):
    REVEAL = auto()
    SKIP = auto()
    TRY_AGAIN = auto()


class PuzzleMode(Mode):
    name = "puzzle"
    _listing: Listing | None = None
    _puzzle: Puzzle | None = None
    _is_fetching = True

    def open(self) -> None:
        self._box = PuzzleBox(self.context)
        self._series = self.route.argument(0) or ANY, self.route.argument(1) or ANY
        self._posed: set[str] = set()
        self.scope.spawn(self._begin())

    def screen(self) -> Screen:
        if (puzzle := self._puzzle) is None:
            return OnPage("loading", self._nothing_to_solve())
        seen = self._seen(puzzle)
        still = StillPosition(choosable=True)
        if self._is_solved:
            costs = {card: _cost(puzzle, card) for card in cards_in(puzzle.choices)}
            still = StillPosition(costs=costs, best=1 << puzzle.answer)
        framing = Framing(
            label=words.PUZZLE(grade=grade_name(puzzle.grade)),
            heading=PUZZLES(),
            back=app_words.LEAVE(),
            button=words.NEXT_PUZZLE() * self._is_solved,
        )
        remark = self._remark or ("" if self._is_solved else _question(puzzle))
        local = ScreenState(
            chosen=puzzle.picked, remark=remark or " ", tone="turn", framing=framing, still=still
        )
        scene = present(
            seen, local, self.context.settings._replace(tracker=not seen.view.is_passing)
        )
        return AtTable(scene, seen, {"side": self._side(puzzle)})

    def handle(self, intent: object) -> None:
        if self._is_fetching:
            return
        if (puzzle := self._puzzle) is None:
            if intent is _Intent.TRY_AGAIN:
                self._pose(self._listing)
            return
        match intent:
            case Choose(card) if not self._is_solved:
                self._pick(puzzle, card)
            case _Intent.REVEAL if not self._is_solved:
                self._box.results.add(Progress.mark(puzzle.id, solved=False))
                self._show_answer(
                    puzzle, words.THE_ANSWER(card=card_name(puzzle.answer)), "inaccuracy"
                )
            case _Intent.SKIP:
                self._pose(self._next())
            case Press.CONTINUE if self._is_solved:
                self.handle(_Intent.SKIP)
            case Typed(line) if cards := typed_choices(line):
                self.handle(Choose(cards[0]))
            case Typed(line) if line.strip().lower() in ("", "n", "next"):
                self.handle(Press.CONTINUE)
            case Typed(line):
                self._remark = answer(self.context, self._seen(puzzle), False, line)

    async def _begin(self) -> None:
        await self._box.load()
        self._pose(self._box.find(self.route.argument(2)) or self._next())

    def _next(self) -> Listing | None:
        following = self._box.next_of(*self._series, self._posed)
        if self._listing and following and following.id in self._posed:
            self._posed = {self._listing.id}  # every one has had its turn: go round again
            return self._box.next_of(*self._series, self._posed)
        return following

    def _pose(self, listing: Listing | None) -> None:
        self._listing, self._puzzle, self._is_fetching = listing, None, listing is not None
        place = route("puzzle", *self._series, *([listing.id] if listing else []))
        self.context.navigation.rename(self, place)
        if listing:
            self._posed.add(listing.id)
            self.scope.spawn(self._fetch(listing))

    async def _fetch(self, listing: Listing) -> None:
        puzzle = self._puzzle = await self._box.fetch(listing)
        self._is_fetching = self._is_solved = False
        self._remark, self._headline, self._verdict = "", "", ""
        if puzzle and self._box.progress.has_solved(listing):  # as after a reload
            self._show_answer(puzzle, words.RIGHT(card=card_name(puzzle.answer)), "good")
        elif puzzle:
            seen, trick = self._seen(puzzle), puzzle.view.board.trick
            on_table = [sentence(narration.spoken_trick(seen, trick))] if trick else []
            self.context.say(" ".join([*on_table, _task(puzzle)]))

    def _seen(self, puzzle: Puzzle) -> TableView:
        rules = puzzle.view.rules
        players = players_for(against("master", rules, self.context.settings), rules)
        return TableView(puzzle.view, puzzle.id, 0, (0,), players, (), None)

    def _pick(self, puzzle: Puzzle, card: CardId) -> None:
        view = puzzle.view
        if not holds(puzzle.choices, card):
            error = None if view.is_passing else refusal(card, view.held, view.board, view.rules)
            self._remark = str(error or words.PICK_ANOTHER())
            self.context.say(self._remark)
            return
        is_right = puzzle.same_as(card) == puzzle.answer
        self._box.results.add(Progress.mark(puzzle.id, solved=is_right))
        if is_right:
            self._show_answer(puzzle, words.RIGHT(card=card_name(card)), "good")
        else:
            self._remark, self._verdict = "", "mistake"
            self._headline = words.WRONG(card=card_name(card), cost=tenths(_cost(puzzle, card)))
            self.context.say(self._headline)

    def _show_answer(self, puzzle: Puzzle, headline: str, verdict: str) -> None:
        self._is_solved, self._remark, self._headline, self._verdict = True, "", headline, verdict
        self.context.say(f"{headline} {self._explanation(puzzle)}")

    def _explanation(self, puzzle: Puzzle) -> str:
        return explanation(puzzle, [player.name for player in self._seen(puzzle).players])

    def _side(self, puzzle: Puzzle) -> Node:
        headline = node("b.verdict", self._headline, data_verdict=self._verdict)
        judgement = node(
            "div.judgement",
            node("p.place", headline if self._headline else node("b", _task(puzzle))),
            widgets.text(self._explanation(puzzle)) if self._is_solved else None,
            widgets.note(self._about(puzzle) if self._is_solved else words.ABOUT_PUZZLES()),
            tabindex=0,
        )
        choices = widgets.buttons(
            widgets.go(words.ALL_PUZZLES(), "puzzles"),
            widgets.go(words.TRICKS(), "tricks") if puzzle.view.board.tricks else None,
            None if self._is_solved else widgets.button(words.SHOW_ANSWER(), _Intent.REVEAL),
            None if self._is_solved else widgets.button(words.SKIP(), _Intent.SKIP),
            compact=True,
        )
        return node("div.study", judgement, choices)

    def _about(self, puzzle: Puzzle) -> str:
        theme, yours = theme_name(puzzle.theme), self._box.rating
        if not puzzle.rating or yours is None:
            return theme
        return words.PUZZLE_RATED(theme=theme, rating=puzzle.rating, yours=yours)

    def _nothing_to_solve(self) -> Node:
        content: list[Child]
        if self._is_fetching:
            content = [widgets.text(app_words.LOADING(), role="status")]
        elif self._listing:
            retry = widgets.button(app_words.TRY_AGAIN(), _Intent.TRY_AGAIN, "primary")
            content = [widgets.problem(app_words.DID_NOT_LOAD()), retry]
        else:
            others = widgets.go(words.ALL_PUZZLES(), "puzzles", style="primary")
            content = [widgets.text(words.ALL_SOLVED(), role="status"), others]
        back = widgets.button(app_words.BACK(), Press.BACK, "plain")
        return node("div.card-page.paper", *content, back)


def _cost(puzzle: Puzzle, card: CardId) -> float:
    return round(puzzle.options[puzzle.same_as(card)] - puzzle.options[puzzle.answer], 1)


def _question(puzzle: Puzzle) -> str:
    if puzzle.picked:
        return words.WHICH_THIRD()
    return words.WHICH_PLAY() if puzzle.view.board.trick else words.WHICH_LEAD()


def _task(puzzle: Puzzle) -> str:
    return (
        words.PASSING_TWO(cards=card_names(puzzle.picked)) if puzzle.picked else words.FIND_BEST()
    )
