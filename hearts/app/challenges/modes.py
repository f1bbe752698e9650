"""Playing a challenge, and following a link to one or to a result."""

from hearts.app.challenges.book import ChallengeBook
from hearts.app.core.activity import Mode
from hearts.app.core.address import HOME, route
from hearts.app.core.frame import OnPage
from hearts.app.core.nodes import node
from hearts.app.play.robot_game import RobotGame
from hearts.storage.game import SavedGame
from hearts.storage.saves import side_key
from hearts.table.scene import Framing
from hearts.table.table_view import TableView
from hearts.words import app as app_words
from hearts.words import challenges as words


class PlayChallenge(RobotGame):
    name = "challenge"
    allows_help = False

    def save_key(self) -> str:
        return side_key("challenge", self.route.argument())

    def begin(self, saved: SavedGame | None) -> None:
        book = ChallengeBook(self.context)
        challenge = book.find(self.route.argument())
        if saved:
            self.resume(saved)
        elif challenge and not book.has_played(challenge):
            self.start(book.begin(challenge)._replace(time=self.scope.now()))
        else:
            self.context.navigation.redirect(HOME)
            self.after_the_end()

    def framing(self, seen: TableView, resting: bool) -> Framing:
        return Framing(
            label=words.CHALLENGE(),
            back=app_words.LEAVE(),
            button=words.SEE_THE_TABLE(),
            last_hand=self.last_hand,
        )

    def record_result(self, game: SavedGame) -> None:
        book = ChallengeBook(self.context)
        if challenge := book.find(self.route.argument()):
            book.has_played(challenge)

    def after_the_end(self) -> None:
        self.context.navigation.go(route("standings", self.route.argument()))


class FollowLink(Mode):
    """Notes what a `#challenge=` or `#result=` link holds, and opens its challenge."""

    name = "challenge"

    def open(self) -> None:
        context = self.context
        pasted = ChallengeBook(context).add_links(self.route.path[:100_000])
        context.navigation.redirect(HOME)
        for challenge in pasted.challenges[:1]:
            context.navigation.go(route("standings", challenge.id))
        for _, error in pasted.faults[:1]:
            context.notices.show("link", app_words.BAD_LINK(cause=error))

    def screen(self) -> OnPage:
        return OnPage("loading", node("div"))
