"""The player's own game at this address; while there is none, the home screen."""

import contextlib

from hearts.app.core import widgets
from hearts.app.core.address import OWN_GAME
from hearts.app.core.context import Context
from hearts.app.core.frame import Screen
from hearts.app.core.intents import Press, Stored, TakeOver
from hearts.app.core.nodes import node
from hearts.app.core.options import query_for
from hearts.app.play.home import coach_me_switch, home_screen
from hearts.app.play.new_games import new_game, players_for, taken_over, with_robots
from hearts.app.play.robot_game import TABS_NOTICE_SECONDS, RobotGame
from hearts.game.errors import HeartsError
from hearts.storage.game import SavedGame
from hearts.storage.saves import SaveName
from hearts.words import app as app_words
from hearts.words import keeping as words


def play_as_own_game(context: Context, game: SavedGame) -> None:
    """Play `game` as an own game: at this address if that is free, and else at one beside it."""
    navigation, name = context.navigation, context.navigation.options.save_name
    context.keeper.clear_finished(name.key)
    key = context.keeper.saves.add(with_robots(game, context.settings), name)
    navigation.redirect(OWN_GAME, query_for(SaveName.of(key), navigation.address.query))
    if key != name.key:
        context.notices.show("tabs", words.KEPT_BESIDE(), seconds=TABS_NOTICE_SECONDS)


class OwnGame(RobotGame):
    _first_game = ""  # its id. A beginner is offered "Coach me" at its end

    def save_key(self) -> str:
        return self.context.navigation.options.save_name.key

    def begin(self, saved: SavedGame | None) -> None:
        self._names = self.context.settings.names
        if saved:
            self.resume(saved)

    def screen(self) -> Screen:
        table = self.at_table()
        if table is None:
            return home_screen(self.context, None)
        if self.game and self.game.is_over and self.game.id == self._first_game:
            offer = coach_me_switch(self.context), widgets.note(app_words.ABOUT_COACH_ME())
            table = table._replace(slots={"result-extra": node("div.offer", *offer)})
        return table._replace(is_own_game=True)

    def handle(self, intent: object) -> None:
        if intent is Press.CONTINUE and self.table is None:
            self.after_the_end()
        elif isinstance(intent, TakeOver):
            self._take_over(intent)
        else:
            super().handle(intent)
        if isinstance(intent, Stored):
            self.history_changed()

    def history_changed(self) -> None:
        if self.game and self.game.is_over and self.slot.is_empty:
            self.stand_up()  # the result went with the history

    def after_the_end(self) -> None:
        if self.slot.is_stale:
            self.context.keeper.clear_finished(self.slot.key)
        seed = self.context.navigation.options.save_name.seed
        self.start(new_game(self.context.settings, seed, self.scope.now()))

    def _take_over(self, hand: TakeOver) -> None:
        seed = self.context.navigation.options.save_name.seed
        game = taken_over(hand, self.context.settings, seed, self.scope.now())
        if self.table:  # another tab has begun a game here meanwhile
            self.make_room(game)
        self.start(game)
        # The cards are in the hand already, and must not fly in again.
        self.context.events = [event for event in self.context.events if event.kind != "dealt"]
        if hand.has_passed:
            self.handle(Press.CONTINUE)

    def record_result(self, game: SavedGame) -> None:
        self.context.keeper.archive(game)
        if not self.context.settings.coach_me:
            self.scope.spawn(self._note_if_first(game))

    async def _note_if_first(self, game: SavedGame) -> None:
        with contextlib.suppress(HeartsError):
            if all(one.id == game.id for one in await self.context.keeper.history.recent(0, 2)):
                self._first_game = game.id

    def make_room(self, game: SavedGame) -> bool:
        navigation = self.context.navigation
        key = self.context.keeper.saves.add(game, navigation.options.save_name)
        if key != self.slot.key:
            self.use_slot(key)
            query = query_for(SaveName.of(key), navigation.address.query)
            navigation.rename(self, self.route, query)
            self.context.notices.show("tabs", words.HAS_OWN_ADDRESS(), seconds=TABS_NOTICE_SECONDS)
        return True

    def settings_changed(self) -> None:
        settings, game = self.context.settings, self.game
        before, self._names = self._names, settings.names
        if game and not game.is_over and before != settings.names:
            seats = game.match.rules.seats
            named = players_for(settings, game.match.rules, game.seat)
            players = list(game.players)
            for place in range(seats):
                seat = (game.seat + place) % seats
                # A character of another level joins with the next game, as that level does.
                if (
                    before[place] != settings.names[place]
                    and named[seat].level == players[seat].level
                ):
                    players[seat] = named[seat]
            self.seat_players(players)
        super().settings_changed()
