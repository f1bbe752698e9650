"""A few hands with a robot file on the player's left. `hearts serve --robot` answers for it."""

import json
import re
from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol, cast

from hearts.app.core.address import OWN_GAME
from hearts.app.core.events import Pending
from hearts.app.play.new_games import new_game
from hearts.app.play.robot_game import RobotGame
from hearts.game.cards import Cards, parse_cards
from hearts.game.errors import HeartsError
from hearts.game.view import SeatView
from hearts.records import fields
from hearts.records.files import parse_json
from hearts.records.views import view_to_request
from hearts.storage.game import ROBOT_FILE, Player, SavedGame
from hearts.storage.saves import side_key
from hearts.table.scene import Framing
from hearts.table.table_view import TableView
from hearts.words import app as app_words
from hearts.words import robot_file as words

HANDS = 4
_NOTICE = "robot"


class RobotServer(Protocol):
    def ask(self, request: str) -> Pending[str]:
        """Send an engine protocol request, and return the answer, or "" if none came."""


class Stuck(Enum):
    TRY_AGAIN = auto()


class RobotFile(RobotGame):
    name = "practice"

    def save_key(self) -> str:
        return side_key("robot", self.route.argument())

    def begin(self, saved: SavedGame | None) -> None:
        if not re.fullmatch(r"[\w-]{1,16}", self.route.argument(), re.ASCII):
            self.context.navigation.redirect(OWN_GAME)
        elif saved:
            self.resume(saved)
        else:
            self.after_the_end()

    def after_the_end(self) -> None:
        seed = self.context.navigation.options.save_name.seed
        game = new_game(self.context.settings, seed, self.scope.now())
        you, _, *others = game.players
        players = you, Player(self.route.argument()), *others
        hands = min(HANDS, game.match.rules.hands or HANDS)
        self.start(game._replace(players=players, marks=(ROBOT_FILE,), last_hand=hands))

    def framing(self, seen: TableView, resting: bool) -> Framing:
        return Framing(
            label=words.LABEL(name=self.route.argument()),
            back=app_words.LEAVE(),
            button=words.PLAY_AGAIN(),
            last_hand=self.last_hand,
        )

    def resume(self, game: SavedGame) -> None:
        super().resume(game)
        if self._solo:
            self._solo.robots.seat_external_robot(self._ask)

    def handle(self, intent: object) -> None:
        if intent is Stuck.TRY_AGAIN and self.game:
            self.resume(self.game)
        else:
            super().handle(intent)

    def _ask(self, view: SeatView, decide: Callable[[Cards], None]) -> None:
        self.context.notices.withdraw(_NOTICE)
        self.scope.spawn(self._fetch(view, decide))

    async def _fetch(self, view: SeatView, decide: Callable[[Cards], None]) -> None:
        server = cast(RobotServer, self.context.device.service("robot_file"))
        text = await server.ask(json.dumps(view_to_request(view)))
        try:
            answer = fields.mapping(parse_json(text))
            if "error" not in answer:
                decide(parse_cards(answer.get("cards")))
                return
            trouble = words.FAILED(error=answer["error"])
        except HeartsError:
            trouble = words.NO_ANSWER(name=self.route.argument())
        self.context.notices.show_here(_NOTICE, trouble, (app_words.TRY_AGAIN(), Stuck.TRY_AGAIN))
