"""A `#game=` link. A game or a hand opens in the analysis, and a position as a study."""

from hearts.app.coach.sharing import as_study
from hearts.app.coach.still import usual_question
from hearts.app.core.activity import Mode
from hearts.app.core.address import OWN_GAME, Route, route
from hearts.app.core.frame import OnPage
from hearts.app.core.nodes import node
from hearts.app.panels.links import GameLink, Remarks, analysis_route, read_link
from hearts.game.errors import HeartsError
from hearts.records.study import THE_PASS
from hearts.words import app as words


class SharedLink(Mode):
    def open(self) -> None:
        context = self.context
        try:
            link = GameLink.read(self.route.argument())
            context.navigation.redirect(_goal(link))
        except HeartsError as error:
            context.navigation.redirect(OWN_GAME)
            text = words.BAD_LINK(cause=error)
            context.scope.post(lambda: context.notices.show_here("link", text))
            return
        if link.remarks is None:
            context.notices.show("notes", words.NOTES_ARE_DAMAGED(), seconds=20)

    def screen(self) -> OnPage:
        return OnPage("loading", node("div"))


def _goal(link: GameLink) -> Route:
    kind, game, hand_index = read_link(link.game)
    if kind != "position":
        return analysis_route(game, hand_index)
    remarks, view = link.remarks or Remarks(), game.match.view(game.seat)
    if view.legal and not any(remarks):
        remarks = Remarks(usual_question(view))
    at = THE_PASS if view.is_passing else len(view.board.plays)
    return route("study=", as_study(game, at, remarks))
