"""Everything that the page shows at one moment."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hearts.app.core.nodes import Child, Node
from hearts.storage.settings import Settings
from hearts.table.scene import Event, Scene
from hearts.table.table_view import TableView


class AtTable(NamedTuple):
    scene: Scene
    seen: TableView
    slots: Mapping[str, Node] = {}  # by the id of an element of the table that holds nothing else
    is_own_game: bool = False  # so the page may show a picture of it while the next visit starts


class AtHome(NamedTuple):
    """The home screen is plain HTML, to be there before Python; these complete it."""

    level: str  # "" if the opponents' levels differ
    button: str
    slots: Mapping[str, Node]


class OnPage(NamedTuple):
    """A whole screen of nodes, such as a lobby."""

    phase: str
    content: Node


Screen = AtTable | AtHome | OnPage


class Sheet(NamedTuple):
    """What the dialog shows."""

    title: str
    content: Sequence[Child]
    size: str = ""  # or "narrow", "wide"
    article: str = ""  # a page of the site, such as `rules.html#moon`, to show after the content


class Notice(NamedTuple):
    text: str
    choices: Sequence[tuple[str, object]] = ()  # labels with their intents
    is_brief: bool = False  # it goes by itself


class Frame(NamedTuple):
    mode: str
    screen: Screen
    sheet: Sheet | None
    sheet_key: str  # changes when another panel opens
    notices: Mapping[str, Notice]  # by topic
    settings: Settings
    events: Sequence[Event]  # since the frame before, to be spoken and sounded
    cost_of_closing: str  # whom closing or reloading the page would interrupt; "" if nobody
    has_unstored_data: bool  # so the browser should ask before it closes the page
