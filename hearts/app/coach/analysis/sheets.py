"""The analysis's two panels: what has no room beside a small table, and sharing."""

from enum import Enum, auto

from hearts.app.coach.analysis import commentary
from hearts.app.coach.analysis.commentary import Jump, Navigate
from hearts.app.coach.analysis.cursor import Cursor
from hearts.app.coach.analysis.diagram import text_diagram
from hearts.app.coach.analysis.mode import Analysis
from hearts.app.coach.analysis.picture import picture
from hearts.app.coach.sharing import as_study, link_fields
from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit
from hearts.app.core.nodes import Child, Node, node
from hearts.app.panels.links import Remarks, packed
from hearts.records.study import MAX_NOTE, MAX_QUESTION, THE_PASS
from hearts.table.names import shown_names
from hearts.words.coach import study as words


class _OverAnalysis(Panel):
    def sheet(self) -> Sheet:
        mode = self.context.navigation.mode
        if isinstance(mode, Analysis) and mode.board:
            return self.about(mode, mode.board)
        return Sheet(words.ANALYSIS(), [widgets.text(words.NOTHING_OPEN())], "narrow")

    def about(self, analysis: Analysis, board: Cursor) -> Sheet:
        raise NotImplementedError


class Overview(_OverAnalysis):
    def about(self, analysis: Analysis, board: Cursor) -> Sheet:
        content = commentary.overview(board, analysis.findings, analysis.shows_hands)
        return Sheet(words.ANALYSIS(), list(content))

    def handle(self, intent: object) -> None:
        if isinstance(intent, Jump) or intent is Navigate.TURN_HANDS:
            self.context.navigation.close_panel()


class _Intent(Enum):
    KIND = auto()
    QUESTION = auto()
    NOTES = auto()
    PICTURE = auto()


class Share(_OverAnalysis):
    _kind = "position"

    def handle(self, intent: object) -> None:
        mode = self.context.navigation.mode
        if not (isinstance(mode, Analysis) and mode.board):
            return
        match intent:
            case Edit(_Intent.KIND, str(kind)):
                self._kind = kind
            case Edit(_Intent.QUESTION, str(text)):
                mode.remarks = mode.remarks._replace(question=text)
            case Edit(_Intent.NOTES, str(text)):
                mode.remarks = mode.remarks._replace(notes=text)
            case _Intent.PICTURE:
                names = shown_names(mode.board.game.players)
                drawing = picture(mode.board.stop, names, mode.remarks.question)
                self.context.device.download_picture("hearts-position.png", drawing)

    def about(self, analysis: Analysis, board: Cursor) -> Sheet:
        site, game = self.context.device.site, board.game
        kinds = [
            kind for kind in words.KINDS if kind != "position" or not board.stop.view.board.is_over
        ]
        kind = self._kind if self._kind in kinds else kinds[0]
        remarks, names = analysis.remarks, shown_names(game.players)
        choice = widgets.select(((k, words.KINDS[k]()) for k in kinds), kind, _Intent.KIND)
        content: list[Child] = [widgets.labelled("share-kind", words.WHAT_TO_SHARE(), choice)]
        hand = game.match._replace(hands=game.match.hands[: board.hand + 1])
        view = board.stop.view
        at = THE_PASS if view.is_passing else len(view.board.plays)
        if kind == "position":
            study = as_study(game._replace(match=board.stop.match), at, remarks)
            diagram = text_diagram(board.stop, names, shows_hands=analysis.shows_hands)
            diagram = f"{diagram}\n{remarks.question}".strip()
            content += [
                _remarks(remarks),
                *link_fields(site, "study", study),
                widgets.copyable(words.DIAGRAM(), diagram, words.COPY_DIAGRAM()),
                widgets.button(words.SAVE_PICTURE(), _Intent.PICTURE, "plain"),
            ]
        else:
            study = as_study(game._replace(match=board.line or hand), at, remarks)
            text = packed(game._replace(match=hand) if kind == "hand" else game, kind, board.hand)
            content += link_fields(site, "game", text)
        if kind != "game":
            content.insert(1, widgets.go(words.ADD_TO_STUDY(), "add-chapter", study, style="plain"))
        return Sheet(words.SHARE(), content)


def _remarks(remarks: Remarks) -> Node:
    def field(tag: str, intent: _Intent, label: str, value: str, limit: int) -> Node:
        control = node(tag, intent=intent, value=value, maxlength=limit, data_live=True)
        return widgets.labelled(intent.name.lower(), label, control, stacked=True)

    return widgets.stack(
        field("input", _Intent.QUESTION, words.QUESTION(), remarks.question, MAX_QUESTION),
        field("textarea", _Intent.NOTES, words.NOTES(), remarks.notes, MAX_NOTE),
    )
