"""Intents in, frames out."""

from hearts.app.core import other_copies
from hearts.app.core.address import Query
from hearts.app.core.bundles import MORE, WithoutMaster
from hearts.app.core.device import Device
from hearts.app.core.events import EventQueue
from hearts.app.core.frame import Frame
from hearts.app.core.intents import (
    Arrived,
    Copy,
    Dismiss,
    Edit,
    Go,
    PageHidden,
    Press,
    SetLevel,
    Setting,
    Stored,
    Typed,
)
from hearts.app.core.navigation import Navigator
from hearts.storage.settings import KEY as SETTINGS_KEY
from hearts.words import app as words
from hearts.words import in_english


class App:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._queue = EventQueue(device.clock, self._draw)
        self._navigator = Navigator(device, self._queue)
        self.context = self._navigator.context

    def start(self, query: Query, fragment: str) -> None:
        def begin() -> None:
            for store, database in self._device.former:
                from hearts.app.core.merge_storage import merge_storage

                self.context.scope.spawn(merge_storage(self.context, store, database))
            self.context.keeper.start()
            self._navigator.start(query, fragment)
            self.context.scope.spawn(other_copies.offer(self.context))
            # At once, so that the menu opens without a wait, and if the connection is then lost.
            self.context.scope.spawn(self.context.bundles.load(*MORE))

        self._queue.post(begin)

    def send(self, intent: object) -> None:
        self._queue.post(lambda: self._handle(intent))

    def _handle(self, intent: object) -> None:
        navigator, context = self._navigator, self.context
        match intent:
            case Go(route, query):
                navigator.go(route, query)
            case Arrived(query, fragment):
                navigator.arrive(query, fragment)
            case Press.BACK:
                navigator.back()
            case Typed(line):
                self._offer(Typed(in_english(line)))
            case Dismiss(topic):
                context.notices.withdraw(topic)
            case other_copies.AnswerOffer():
                context.scope.spawn(other_copies.carry_out(context, intent))
            case Copy(text):
                context.scope.spawn(self._copy(text))
            case Edit(Setting(key), value):
                context.change_settings({key: value})
            case SetLevel(level):
                context.change_settings({"levels": [level] * len(context.settings.levels)})
            case WithoutMaster.TRY_AGAIN:
                context.bundles.fetch_master()
            case PageHidden():
                context.keeper.prepare_for_closing()
            case Stored(key):
                context.keeper.retry()
                if key in (SETTINGS_KEY, ""):
                    context.preferences.reload()
                    context.change_settings({})
                self._offer(intent)
            case Press.CONTINUE if navigator.panel:
                navigator.panel.handle(intent)
            case _:
                self._offer(intent)

    def _offer(self, intent: object) -> None:
        navigator = self._navigator
        if navigator.panel:
            navigator.panel.handle(intent)
        is_for_all = isinstance(intent, Stored | WithoutMaster)
        for mode in navigator.open_modes if is_for_all else (navigator.mode,):
            mode.handle(intent)

    async def _copy(self, text: str) -> None:
        is_copied = await self._device.copy(text)
        self.context.notices.show(
            "copy", (words.COPIED if is_copied else words.NOT_COPIED)(), seconds=4
        )

    def _draw(self) -> None:
        navigator, context = self._navigator, self.context
        context.keeper.check()
        mode, panel = navigator.mode, navigator.panel
        screen, sheet = mode.screen(), panel.sheet() if panel else None
        navigator.keep_home_behind(screen)
        costs = (other.cost_of_leaving() for other in navigator.open_modes)
        events, context.events = context.events, []
        self._device.draw(
            Frame(
                mode=mode.name,
                screen=screen,
                sheet=sheet,
                sheet_key=f"{panel.route.name}:{type(panel).__name__}" if panel else "",
                notices=dict(context.notices.shown),
                settings=context.settings,
                events=events,
                cost_of_closing=next(filter(None, costs), ""),
                has_unstored_data=context.keeper.store.is_holding,
            )
        )
