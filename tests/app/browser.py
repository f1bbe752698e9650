"""A pretend browser: one profile's storage and clock, and tabs that run the real app."""

import heapq
import itertools
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from hearts.app.coach.puzzles import puzzle_box
from hearts.app.core.app import App
from hearts.app.core.device import Site
from hearts.app.core.events import Pending
from hearts.app.core.intents import Arrived, Stored
from hearts.game.errors import HeartsError
from hearts.site.puzzle_parts import puzzle_bundles
from hearts.storage.store import CACHE, MemoryStore, StoreFullError

# The puzzles' parts are made by the build, so they cannot be read from the source as code is.
_PARTS = tempfile.TemporaryDirectory()
puzzle_box.PARTS = Path(_PARTS.name)

SITE = Site("https://example.test/hearts/", "release", articles=("rules.html", "passing.html"))


class FakeClock:
    def __init__(self):
        self.time = 1_700_000_000_000
        self._due = []
        self._order = itertools.count()

    def now(self):
        return self.time

    def after(self, milliseconds, callback):
        entry = [self.time + milliseconds, next(self._order), callback]
        heapq.heappush(self._due, entry)
        return lambda: entry.__setitem__(2, None)

    def step(self, until=float("inf")):
        """Run the next timer; False if there is none by then."""
        while self._due and self._due[0][0] <= until:
            due, _, callback = heapq.heappop(self._due)
            if callback:
                self.time = max(self.time, due)
                callback()
                return True
        return False

    def run(self):
        while self.step():
            pass

    def advance(self, milliseconds):
        end = self.time + milliseconds
        while self.step(end):
            pass
        self.time = end


class SmallStore(MemoryStore):
    """Like localStorage, it always accepts a text no longer than the one that it replaces."""

    limit = 10**9

    @property
    def size(self):
        return sum(map(len, self._texts.values()))

    def set(self, key, text):
        growth = len(text) - len(self.get(key) or "")
        if growth > 0 and self.size + growth > self.limit:
            raise StoreFullError("full")
        super().set(key, text)


class FakeDatabase:
    """`fault` makes writes fail, or with "blocked", everything."""

    def __init__(self):
        self.rows, self.revision, self.note, self.fault = {}, 0, "", ""

    def state(self):
        return self.revision, self.note

    def put(self, entries, revision, note):
        if self.fault:
            raise HeartsError(f"storage.{self.fault}")
        if revision != self.revision:
            return False
        self.rows |= {entry.id: entry for entry in entries}
        self.revision, self.note = revision + len(entries), note
        return True

    def summaries(self, skip, limit):
        rows = sorted(self.rows.values(), key=lambda row: (row.time, row.id), reverse=True)
        return [row.summary for row in rows[skip : skip + limit]]

    def texts(self, ids):
        return [self.rows[key].text if key in self.rows else None for key in ids]

    def clear(self):
        self.rows, self.revision = {}, self.revision + 1


class Profile:
    def __init__(self, site=SITE):
        self.site = site
        self.clock = FakeClock()
        self.store = SmallStore()
        self.database = FakeDatabase()
        self.devices = []
        self.unreachable = set()  # bundles that fail to load
        self.load_time = 0
        self.is_persistent = True
        self.services = {}
        self.asks_to_persist = 0
        self.other_paths = {}  # profiles of other copies on this origin
        self.former = []  # profiles under the site's other names

    @property
    def today(self):
        return f"{datetime.fromtimestamp(self.clock.time // 1000, UTC):%Y-%m-%d}"


class _TabClock:
    def __init__(self, device):
        self._device, self.now = device, device.profile.clock.now

    def after(self, milliseconds, callback):
        return self._device.profile.clock.after(
            milliseconds, lambda: self._device.is_closed or callback()
        )


class _TabStore:
    """Tells the other tabs of each change, a moment later."""

    def __init__(self, device):
        self._device, self._store = device, device.profile.store
        self.get, self.keys = self._store.get, self._store.keys

    def set(self, key, text):
        if self._store.get(key) != text:
            self._store.set(key, text)
            self._tell(key)

    def remove(self, key):
        if self._store.get(key) is not None:
            self._store.remove(key)
            self._tell(key)

    def _tell(self, key):
        for other in self._device.profile.devices:
            if other is not self._device and not key.startswith(CACHE):
                other.clock.after(0, lambda other=other: other.app.send(Stored(key)))


class _TabDatabase:
    """Answers a moment later, as IndexedDB does."""

    def __init__(self, device, profile=None):
        self._device, self._profile = device, profile or device.profile

    def __getattr__(self, name):
        database = self._profile.database

        def answer(*arguments):
            if database.fault == "blocked":
                raise HeartsError("storage.blocked")
            return getattr(database, name)(*arguments)

        return lambda *arguments: self._device.later(lambda: answer(*arguments))


class FakeDevice:
    """One load of the page. `history` is the tab's, and `place` the present entry in it."""

    def __init__(self, profile, history, place):
        self.profile, self.site = profile, profile.site
        self.history, self.place = history, place
        self.is_closed = False
        self.clock, self.store, self.database = _TabClock(self), _TabStore(self), _TabDatabase(self)
        self.frames, self.downloads, self.clipboard = [], [], ""
        self.restarts = []
        named = [other for other in profile.former if other.store.keys()]
        self.former = [(other.store, _TabDatabase(self, other)) for other in named]
        profile.devices.append(self)
        self.app = App(self)

    def start(self):
        self.app.start(*self._address())

    def close(self):
        self.is_closed = True
        self.profile.devices.remove(self)

    def arrive(self):
        self.app.send(Arrived(*self._address()))

    def later(self, work, milliseconds=0):
        pending = Pending()

        def settle():
            try:
                value = work()
            except HeartsError as error:
                pending.reject(error)
            else:
                pending.resolve(value)

        self.clock.after(milliseconds, settle)
        return pending

    def draw(self, frame):
        self.frames.append(frame)

    def other_paths(self):
        return self.later(lambda: list(self.profile.other_paths))

    def storage_at(self, path):
        other = self.profile.other_paths[path]
        return other.store, _TabDatabase(self, other)

    def today(self):
        return self.profile.today

    def date_of(self, time):
        return f"day {time // 86_400_000}"

    def load(self, bundle):
        if bundle.startswith("puzzles"):
            for name, data in puzzle_bundles()[bundle].items():
                (puzzle_box.PARTS / Path(name).name).write_bytes(data)
        return self.later(lambda: bundle not in self.profile.unreachable, self.profile.load_time)

    def service(self, module):
        return self.profile.services[module](self)

    def push_address(self, address):
        self.place += 1
        self.history[self.place :] = [_text(address)]

    def replace_address(self, address):
        self.history[self.place] = _text(address)

    def pop_address(self, address):
        self.place = max(self.place - 1, 0)
        self.replace_address(address)

    def put_behind(self, address):
        if not self.place and not self.site.is_framed:
            self.history, self.place = [_text(address), self.history[0]], 1

    def restart(self, query):
        self.restarts.append(query)

    def download(self, name, parts):
        self.downloads.append((name, "".join(parts)))

    def download_picture(self, name, svg):
        self.downloads.append((name, svg))

    def copy(self, text):
        self.clipboard = text
        return self.later(lambda: True)

    def ask_to_persist(self):
        self.profile.asks_to_persist += 1
        return self.later(lambda: self.profile.is_persistent)

    def _address(self):
        query, mark, fragment = self.history[self.place].partition("#")
        return tuple(parse_qsl(query.lstrip("?"), keep_blank_values=True)), mark + fragment


def _text(address):
    return f"?{urlencode(address.query)}".rstrip("?") + address.fragment
