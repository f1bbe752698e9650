"""All that the app asks of the world outside it. web/page has the browser's; tests have a fake."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from hearts.app.core.address import Address, Query
from hearts.app.core.events import Pending
from hearts.app.core.frame import Frame
from hearts.app.core.nodes import Node
from hearts.storage.history import Database
from hearts.storage.store import Store
from hearts.table.clock import Clock


class Site(NamedTuple):
    address: str  # of the page, without query or fragment
    release: str
    relays: tuple[str, ...] = ()  # none without online play
    lobby: str = ""  # the name of the queue for strangers; "" without one
    articles: tuple[str, ...] = ()
    is_single_file: bool = False
    is_framed: bool = False
    keeps_data: bool = True  # False where the browser blocks storage
    languages: Mapping[str, str] = {"en": "English"}  # each one's own name, by its code
    folder: str = ""  # of the pages in the language in use, as `fr/`
    list_separator: str = ","  # what a spreadsheet on this device expects between cells


class Device(Protocol):
    site: Site
    clock: Clock
    store: Store
    database: Database
    former: Sequence[tuple[Store, Database]]  # data under other names that this site has had

    def draw(self, frame: Frame) -> None: ...

    def other_paths(self) -> Pending[list[str]]:
        """List the other paths of this origin under which a copy of the game stores anything."""

    def storage_at(self, path: str) -> tuple[Store, Database]: ...

    def today(self) -> str:
        """Return the player's own date, as year-month-day."""

    def date_of(self, time: int) -> str:
        """Write a time's date as the player's locale does."""

    def load(self, bundle: str) -> Pending[bool]:
        """Fetch code or data that the first card does not need. False if it did not arrive."""

    def service(self, module: str) -> object:
        """Return the `service` of a loaded bundle's module in web/page, such as the relays."""

    def push_address(self, address: Address) -> None: ...

    def replace_address(self, address: Address) -> None: ...

    def pop_address(self, address: Address) -> None:
        """Go back one step, to `address`, without an `Arrived`."""

    def put_behind(self, address: Address) -> None:
        """Make `address` the step before this one, if Back would otherwise leave the page."""

    def restart(self, query: Query) -> None:
        """Load the page again, at the same screen."""

    def download(self, name: str, parts: Sequence[str]) -> None:
        """Offer a text file, whose type follows from the end of its name."""

    def download_picture(self, name: str, svg: Node) -> None:
        """Offer a drawing as a PNG file."""

    def copy(self, text: str) -> Pending[bool]: ...

    def ask_to_persist(self) -> Pending[bool]:
        """Ask the browser not to clear the site's storage by itself, and return its answer."""
