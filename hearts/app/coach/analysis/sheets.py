"""The analysis's two panels: what has no room beside a small table, and sharing."""

from enum import Enum, auto

from hearts.app.coach.analysis import commentary
from hearts.app.coach.analysis.commentary import Jump, Navigate
from hearts.app.coach.analysis.cursor import Cursor
from hearts.app.coach.analysis.diagram import text_diagram
from hearts.app.coach.analysis.mode import Analysis
from hearts.app.coach.analysis.picture import picture
from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit
from hearts.app.core.nodes import Child, Node, node
from hearts.app.panels.links import MAX_NOTES, MAX_QUESTION, Remarks, packed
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
                drawing = picture(mode.board.stop, shown_names(mode.board.game.players))
                self.context.device.download_picture("hearts-position.png", drawing)

    def about(self, analysis: Analysis, board: Cursor) -> Sheet:
        site, game = self.context.device.site, board.game
        kinds = [
            kind for kind in words.KINDS if kind != "position" or not board.stop.view.board.is_over
        ]
        kind = self._kind if self._kind in kinds else kinds[0]
        match = {
            "position": board.stop.match,
            "hand": game.match._replace(hands=game.match.hands[: board.hand + 1]),
            "game": game.match,
        }[kind]
        text = packed(game._replace(match=match), kind, board.hand)
        text += analysis.remarks.suffix if kind == "position" else ""
        choice = widgets.select(((k, words.KINDS[k]()) for k in kinds), kind, _Intent.KIND)
        content: list[Child] = [
            widgets.labelled("share-kind", words.WHAT_TO_SHARE(), choice),
            _remarks(analysis.remarks) if kind == "position" else None,
            widgets.note(words.NOTHING_UPLOADED()),
            widgets.copyable(words.LINK(), f"{site.address}#game={text}", words.COPY_LINK()),
        ]
        if not site.is_single_file:
            script = f"{site.address.rpartition('/')[0]}/embed.js"
            element = f'<hearts-game position="{text}"></hearts-game>'
            line = f'<script src="{script}" async></script>{element}'
            content.append(widgets.copyable(words.SNIPPET(), line, words.COPY_SNIPPET()))
        if kind == "position":
            names = shown_names(game.players)
            diagram = text_diagram(board.stop, names, shows_hands=analysis.shows_hands)
            content.append(widgets.copyable(words.DIAGRAM(), diagram, words.COPY_DIAGRAM()))
            content.append(widgets.button(words.SAVE_PICTURE(), _Intent.PICTURE, "plain"))
        return Sheet(words.SHARE(), content)


def _remarks(remarks: Remarks) -> Node:
    def field(tag: str, intent: _Intent, label: str, value: str, limit: int) -> Node:
        control = node(tag, intent=intent, value=value, maxlength=limit, data_live=True)
        return widgets.labelled(intent.name.lower(), label, control, stacked=True)

    return widgets.stack(
        field("input", _Intent.QUESTION, words.QUESTION(), remarks.question, MAX_QUESTION),
        field("textarea", _Intent.NOTES, words.NOTES(), remarks.notes, MAX_NOTES),
    )
