"""A `#game=` link. A game or a hand opens in the analysis; a position is there to be played."""

from hearts.app.core.address import OWN_GAME, route
from hearts.app.core.frame import Screen
from hearts.app.core.intents import Choose, Go, Press, Typed
from hearts.app.panels.links import GameLink, Remarks, analysis_route, read_link
from hearts.app.play.new_games import practice_game
from hearts.app.play.practice import Practice
from hearts.game.errors import HeartsError
from hearts.storage.game import SavedGame
from hearts.storage.saves import short_hash, side_key
from hearts.table.scene import Framing, TablePhase
from hearts.table.table_view import TableView
from hearts.words import app as words


class SharedLink(Practice):
    _position: SavedGame | None = None  # until the reader acts; so far, nothing is saved
    remarks = Remarks()

    def open(self) -> None:
        context = self.context
        try:
            link = GameLink.read(self.route.argument())
            self._shared = read_link(link.game)
        except HeartsError as error:
            context.navigation.redirect(OWN_GAME)
            text = words.BAD_LINK(cause=error)
            context.scope.post(lambda: context.notices.show_here("link", text))
            return
        self._link, self.remarks = link.game + link.suffix, link.remarks or Remarks()
        super().open()
        if link.remarks is None:
            context.notices.show_here("notes", words.NOTES_ARE_DAMAGED())

    def save_key(self) -> str:
        return side_key("practice", short_hash(self._link))

    def begin(self, saved: SavedGame | None) -> None:
        context = self.context
        kind, game, hand_index = self._shared
        if kind != "position":
            context.navigation.redirect(analysis_route(game, hand_index))
        elif saved and not saved.is_over:
            self.resume(saved)
        else:
            practice = practice_game(game.match, game.seat, context.settings, self.scope.now())
            pairs = zip(practice.players, game.players, strict=True)
            players = tuple(player._replace(name=named.name) for player, named in pairs)
            self._position = practice._replace(id=short_hash(self._link), players=players)
            self.resume(self._position)
        if self.remarks.notes and self.table:
            read = words.READ_NOTES(), Go(route("notes"))
            context.notices.show_here("notes", words.HAS_NOTES(), read)

    def framing(self, seen: TableView, resting: bool) -> Framing:
        question = self.remarks.question if self._is_held else ""
        return super().framing(seen, resting)._replace(label=words.SHARED_POSITION(), tip=question)

    def screen(self) -> Screen:
        table = self.at_table()
        if table and self._is_held and table.scene.phase is TablePhase.WAITING:
            held = table.scene._replace(button=words.PLAY_ON(), button_ready=True)
            return table._replace(scene=held)
        return super().screen()

    def handle(self, intent: object) -> None:
        if self._position and (intent is Press.CONTINUE or isinstance(intent, Choose | Typed)):
            self._position = None
            self.set_watched(self._is_watched)
            self.bundle_arrived()
        super().handle(intent)

    def set_watched(self, is_watched: bool) -> None:
        super().set_watched(is_watched)
        if self.table and self._is_held:
            self.table.pause(True)

    def can_think(self, level: str) -> bool:
        return not self._is_held and super().can_think(level)

    @property
    def _is_held(self) -> bool:
        return self._position is not None
