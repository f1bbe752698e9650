"""Looking back from the table: the game's score sheet, and this hand's tricks and pass."""

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.charts import totals_chart
from hearts.app.core.frame import AtTable, Sheet
from hearts.app.core.nodes import Child, Node, node
from hearts.game.board import Trick, trick_cards, winning_play
from hearts.game.cards import cards_in
from hearts.game.match import Row
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import bonus, points
from hearts.table import narration
from hearts.table.result import totals_graph
from hearts.table.table_view import TableView
from hearts.words import history as words
from hearts.words import signed
from hearts.words.cards import card_name
from hearts.words.table import labels, results
from hearts.words.table.rules import DIRECTIONS


class ScoresPanel(Panel):
    def sheet(self) -> Sheet:
        mode = self.context.navigation.mode
        screen = mode.screen()
        if not isinstance(screen, AtTable):
            return Sheet(words.SCORE_SHEET(), [widgets.text(words.NO_GAME())], "narrow")
        return Sheet(words.SCORE_SHEET(), score_sheet(screen.seen, bool(mode.last_hand)))


class Tricks(Panel):
    def sheet(self) -> Sheet:
        screen = self.context.navigation.mode.screen()
        if not isinstance(screen, AtTable):
            return Sheet(words.TRICKS(), [widgets.text(words.NO_GAME())], "narrow")
        seen, view = screen.seen, screen.seen.view
        hide = self.context.settings.hide_points and not view.board.is_over
        content: list[Child] = [widgets.text(words.NO_TRICK())]
        if tricks := view.board.tricks:
            rows = [_trick_row(seen, number, trick, hide) for number, trick in enumerate(tricks, 1)]
            outcome = narration.trick_outcome(seen, tricks[-1], hide_points=hide)
            content = [
                widgets.text(words.LAST_TRICK(outcome=outcome)),
                widgets.grid([words.TRICK(), *_names(seen)], reversed(rows)),
                widgets.note(words.TRICKS_NOTE()),
            ]
        for cards, title in (
            (view.passed, words.PASSED_TO(name=seen.name(seen.receiver))),
            (view.received, words.RECEIVED_FROM(name=seen.name(seen.giver))),
            (view.kitty, labels.KITTY()),
        ):
            if cards:
                content += [widgets.heading(title), widgets.minis(cards_in(cards))]
        return Sheet(words.TRICKS(), content)


def score_sheet(seen: TableView, stops_early: bool = False) -> list[Child]:
    """Lay out the hands' scores. A game that `stops_early` ends whatever its rules' target."""
    if not seen.sheet and not seen.start:
        return [widgets.text(words.NO_SCORES())]
    rules, rows = seen.view.rules, []
    before = seen.start or rules.zeros
    if seen.start:
        rows.append(widgets.row(words.START(), ([signed(before[seat])] for seat in seen.seats)))
    for index, row in enumerate(seen.sheet):
        cells: list[list[Child]] = []
        for seat in seen.seats:
            notes = [results.FEATS[_feat(row, rules)]()] if row.shooter in rules.side(seat) else []
            notes += [results.HALVED()] * (before[seat] + row.scores[seat] != row.totals[seat])
            cells.append([signed(row.scores[seat]), *(node("small", note) for note in notes)])
        direction = node("small", DIRECTIONS[rules.direction(index)]())
        rows.append(widgets.row([str(index + 1), direction], cells))
        before = row.totals
    foot = widgets.row(words.TOTAL(), ([signed(before[seat])] for seat in seen.seats))
    return [
        totals_chart(totals_graph(seen, stops_early=stops_early)) if seen.sheet else None,
        widgets.grid([words.HAND(), *_names(seen)], rows, foot),
    ]


def _feat(row: Row, rules: Rules) -> str:
    """Tell a sun from a moon: only a sun leads by twice a moon and every card that helps."""
    lead = max(row.scores) - row.scores[row.shooter or 0]
    return (
        "sun" if rules.sun and lead == 2 * rules.moon_points - bonus(rules.deck, rules) else "moon"
    )


def _names(seen: TableView) -> list[str]:
    return [seen.names[seat] for seat in seen.seats]


def _trick_row(seen: TableView, number: int, trick: Trick, hide_points: bool) -> Node:
    cards, winner = dict(trick), winning_play(trick)[0]
    value = 0 if hide_points else points(trick_cards(trick), seen.view.rules)

    def cell(seat: Seat) -> list[Child]:
        has_won = seat == winner
        notes = [words.LED()] * (seat == trick[0][0]) + [signed(value, "+")] * (
            has_won and value != 0
        )
        return [
            widgets.mini(cards[seat], words.TOOK(card=card_name(cards[seat])) * has_won),
            node("small", ", ".join(notes) or "\u00a0"),
        ]

    return widgets.row(str(number), map(cell, seen.seats))
