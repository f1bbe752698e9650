"""What still positions share, where there is no game to drive: costs, steps and typed commands."""

from collections.abc import Mapping

from hearts.app.core import widgets
from hearts.app.core.address import route
from hearts.app.core.context import Context
from hearts.app.core.intents import Press
from hearts.app.core.nodes import Node
from hearts.app.play.table_mode import COMMAND_PANELS
from hearts.coach.reasons import CLOSE, turns_on_totals
from hearts.coach.values import Option
from hearts.game.cards import CardId, cards_in
from hearts.game.view import SeatView
from hearts.table.commands import BY_NAME, typed_cards
from hearts.table.connection import Connection
from hearts.table.scene import StillPosition
from hearts.table.table import Table
from hearts.table.table_view import TableView
from hearts.words.coach import puzzles
from hearts.words.coach import study as words


def usual_question(view: SeatView) -> str:
    if view.is_passing:
        return puzzles.WHAT_TO_PASS()
    return puzzles.WHICH_PLAY() if view.board.trick else puzzles.WHICH_LEAD()


class _Still(Connection):
    def __init__(self, seen: TableView) -> None:
        self._seen = seen

    def table_view(self) -> TableView:
        return self._seen


def priced(view: SeatView, options: Mapping[CardId, Option]) -> StillPosition:
    """A still position in which each of these cards shows what its option costs."""
    chances = {
        card: round(100 * option.win_cost)
        for card, option in options.items()
        if turns_on_totals(view, option) and option.severity >= CLOSE
    }
    return StillPosition({card: option.cost for card, option in options.items()}, chances)


def step_button(press: Press, *, is_possible: bool) -> Node:
    label = words.STEP_FORWARD() if press is Press.NEXT else words.STEP_BACK()
    icon, off = widgets.icon(press.value), widgets.flag(not is_possible)
    return widgets.button(
        icon, press, aria_label=label, title=label, aria_disabled=off, data_repeats=True
    )


def typed_choices(line: str) -> list[CardId]:
    return [] if line.strip().lower() in BY_NAME else cards_in(typed_cards(line.strip().lower()))


def answer(context: Context, seen: TableView, resting: bool, line: str) -> str:
    """Says the answer to a question about the table, and returns it."""
    command = BY_NAME.get(line.strip().lower())
    if command and command.word in COMMAND_PANELS:
        context.navigation.go(route(COMMAND_PANELS[command.word]))
        return ""
    if command and command.word == "trick" and resting:
        command = BY_NAME["last"]
    text = words.NO_SUCH_COMMAND()
    if command and command.answer:
        text = command.answer(
            Table(_Still(seen), context.preferences, context.scope, lambda *_: None)
        )
    context.say(text)
    return text
