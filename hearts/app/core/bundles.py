"""The parts of the game that are fetched on first use."""

from collections.abc import Callable
from enum import Enum, auto

from hearts.app.core.device import Device
from hearts.app.core.events import Pending, Scope
from hearts.app.core.notices import Notices
from hearts.table.clock import Timer
from hearts.words import app as words

MORE = ("panels",)
COACH = ("coach", "master", *MORE)
_SLOW_MS = 6000
_RETRY_MS = 15_000


class WithoutMaster(Enum):
    TRY_AGAIN = auto()
    PLAY_HARD = auto()  # for the mode to carry out


class Bundles:
    def __init__(
        self, device: Device, scope: Scope, notices: Notices, on_arrival: Callable[[], None]
    ) -> None:
        self._device = device
        self._scope = scope
        self._notices = notices
        self._on_arrival = on_arrival
        self._loaded: set[str] = set()
        self._on_the_way: dict[str, Pending[bool]] = {}
        self._wants_master = False
        self._master_timer = Timer(scope)

    def has(self, *names: str) -> bool:
        return self._loaded.issuperset(names)

    async def load(self, *names: str) -> bool:
        """Fetch the bundles not yet here, and return whether all arrived. A later call retries."""
        wanted = {name: self._request(name) for name in names if name not in self._loaded}
        for name, download in wanted.items():
            if await download and name not in self._loaded:
                self._loaded.add(name)
                self._scope.post(self._on_arrival)
        return self.has(*names)

    def can_think(self, level: str) -> bool:
        """Say whether this level can play now. If not, fetch it; `Mode.bundle_arrived` follows."""
        if level != "master" or self.has("master"):
            return True
        if not self._wants_master:
            self.fetch_master()
        return False

    def fetch_master(self) -> None:
        self._wants_master = True
        self._notices.withdraw("master")
        self._master_timer.start(_SLOW_MS, lambda: self._tell(words.MASTER_IS_SLOW()))
        self._scope.spawn(self._wait_for_master())

    def stop_wanting_master(self) -> None:
        self._wants_master = False
        self._master_timer.stop()
        self._notices.withdraw("master")

    def _request(self, name: str) -> Pending[bool]:
        async def forget_when_done(download: Pending[bool]) -> None:
            await download
            del self._on_the_way[name]

        download = self._on_the_way.get(name)
        if download is None:
            download = self._on_the_way[name] = self._device.load(name)
            self._scope.spawn(forget_when_done(download))
        return download

    async def _wait_for_master(self) -> None:
        if await self.load("master"):
            self.stop_wanting_master()
        elif self._wants_master:
            self._tell(words.MASTER_DID_NOT_LOAD())
            self._master_timer.start(_RETRY_MS, lambda: self._scope.spawn(self._wait_for_master()))

    def _tell(self, text: str) -> None:
        self._notices.show(
            "master",
            text,
            (words.TRY_AGAIN(), WithoutMaster.TRY_AGAIN),
            (words.PLAY_HARD_INSTEAD(), WithoutMaster.PLAY_HARD),
        )
