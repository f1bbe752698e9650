"""A game against robots, saved at every move, which follows itself from tab to tab."""

from collections.abc import Iterable

from hearts.app.core.bundles import WithoutMaster
from hearts.app.core.frame import OnPage, Screen
from hearts.app.core.intents import Stored
from hearts.app.core.nodes import node
from hearts.app.play.table_mode import TableMode
from hearts.game.errors import HeartsError
from hearts.storage.game import Player, SavedGame
from hearts.storage.saves import SaveSlot
from hearts.table.clock import Timer
from hearts.table.scene import Framing
from hearts.table.solo import Solo
from hearts.table.table_view import TableView
from hearts.words import keeping as words

# Longer than any pause, so that of two tabs showing one game only one moves its robots.
OTHER_TAB_MS = 4000
TABS_NOTICE_SECONDS = 8


class RobotGame(TableMode):
    allows_help = True
    slot: SaveSlot
    _solo: Solo | None = None
    _is_recorded = False

    def save_key(self) -> str:
        raise NotImplementedError

    def begin(self, saved: SavedGame | None) -> None:
        """Take up what is saved at `save_key`, or start something, or go elsewhere."""
        raise NotImplementedError

    def after_the_end(self) -> None:
        self.context.navigation.back()

    def framing(self, seen: TableView, resting: bool) -> Framing:
        return Framing()

    def record_result(self, game: SavedGame) -> None:
        """Keep the result. Called with the last card, and whenever the finished game is resumed."""

    def make_room(self, game: SavedGame) -> bool:
        """Move `game` out of a slot that another tab has filled. Return whether that was done."""
        return False

    @property
    def game(self) -> SavedGame | None:
        return self._solo.host.game if self._solo else None

    def open(self) -> None:
        self._following = Timer(self.scope)
        self.use_slot(self.save_key())
        self.begin(self._load())

    def use_slot(self, key: str) -> None:
        self.slot = SaveSlot(self.context.keeper.store, self.context.keeper.saves, key)

    def screen(self) -> Screen:
        return self.at_table() or OnPage("loading", node("div"))

    def start(self, game: SavedGame) -> None:
        """Play `game` in place of the one that this tab last saw in the slot."""
        if self._save(game):
            self.resume(game)
            self._protect(game)

    def resume(self, game: SavedGame) -> None:
        solo = Solo(game, self, self.context.preferences, self.scope, self.can_think)
        self.sit_down(solo)
        self._solo = solo
        self._is_recorded = False
        self._present()
        self.set_watched(self._is_watched)

    def stand_up(self) -> None:
        if self._solo:
            self._solo.robots.stop()
        self._solo = None
        super().stand_up()

    def handle(self, intent: object) -> None:
        if isinstance(intent, Stored):
            self._notice_other_tabs()
        elif intent is WithoutMaster.PLAY_HARD:
            self._replace_master()
        else:
            super().handle(intent)

    def set_watched(self, is_watched: bool) -> None:
        super().set_watched(is_watched)
        if self.table:
            self.table.pause(not is_watched)

    def bundle_arrived(self) -> None:
        if self._solo:
            self._solo.robots.update()

    def seat_players(self, players: Iterable[Player]) -> None:
        if self._solo:
            self._solo.host.seat_players(tuple(players))

    def game_changed(self) -> None:
        if self.game and self._save(self.game):
            self._following.stop()
            self._present()
            self._protect(self.game)

    def _protect(self, game: SavedGame) -> None:
        """Ask for lasting storage at a game's end; in a frame, which may lose it, at once."""
        if game.is_over and game.last_hand:
            self.context.keeper.persistence.ask()
        elif self.context.device.site.is_framed:
            self.context.keeper.persistence.ask_once()

    def _present(self) -> None:
        if self.game and self.table:
            if self.game.is_over and not self._is_recorded:
                self._is_recorded = True
                self.record_result(self.game)
            self.table.refresh()
            self.bundle_arrived()

    def _load(self) -> SavedGame | None:
        try:
            return self.slot.load()
        except HeartsError as error:
            self.context.keeper.tell_of_set_aside(words.SAVE_UNREADABLE(cause=error))
            return None

    def _save(self, game: SavedGame) -> bool:
        """Save `game`. If another tab has moved it on, follow that instead, and return False."""
        if self.slot.is_stale and (self._is_stored(game) or not self.make_room(game)):
            if self._solo:
                self._solo.robots.stop()
            self.scope.post(self._follow)
            return False
        # A finished game that has been deleted elsewhere stays deleted.
        if not (game.is_over and self.slot.is_empty and self._is_recorded):
            self.slot.save(game)
        return True

    def _is_stored(self, game: SavedGame) -> bool:
        stored = self.context.keeper.saves.get(self.slot.key)
        return stored is not None and (stored.id == game.id or bool(game.last_hand))

    def _notice_other_tabs(self) -> None:
        if self.slot.is_stale and self.game and self._is_stored(self.game):
            self._follow()

    def _follow(self) -> None:
        self._following.start(OTHER_TAB_MS, self.bundle_arrived)
        self.context.notices.show("tabs", words.MOVED_ON_ELSEWHERE(), seconds=TABS_NOTICE_SECONDS)
        saved = self._load()
        if saved:
            self.resume(saved)
        elif self.game:
            self.start(self.game)

    def can_think(self, level: str) -> bool:
        return not self._following.is_running and self.context.bundles.can_think(level)

    def _replace_master(self) -> None:
        self.context.bundles.stop_wanting_master()
        if game := self.game:
            players = (p._replace(level="hard") if p.level == "master" else p for p in game.players)
            self.seat_players(players)
