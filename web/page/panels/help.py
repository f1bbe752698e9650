"""The list of keys and commands, and the log of announcements."""

from hearts.table.commands import COMMANDS
from page.app import App
from page.dom import Element, el

_KEYS = (
    ("Left, Right", "Move through your hand by card"),
    ("Up, Down", "Move by suit"),
    ("Enter, Space", "Choose or play the card"),
    ("/", "Go to the command field; Escape comes back"),
)


def show_keys(app: App) -> None:
    def table(heads: tuple[str, ...], rows: list[tuple[str, ...]]) -> Element:
        head = el("thead", el("tr", *(el("th", text, scope="col") for text in heads)))
        body = (
            el("tr", *(el("td", el("kbd", key)) for key in row[:-1]), el("td", row[-1]))
            for row in rows
        )
        return el("table.sheet.keys", head, el("tbody", *body))

    app.dialog.show(
        "Keys and commands",
        table(("Key", "Does"), list(_KEYS)),
        el(
            "p",
            "In the command field, type a card such as qs or 10h to play it, or three cards to "
            "pass them. An empty line presses the main button. The field works in a screen "
            "reader's browse mode, and takes each key or word below.",
        ),
        table(("Key", "Word", "Gives"), [(c.key, c.word, c.meaning) for c in COMMANDS]),
        el("div.buttons", el("button", "Open the message log", data_action="log")),
    )


def show_log(app: App) -> None:
    lines = [el("li", text) for text in reversed(app.speech.log)]
    note = el("p.note", "The newest message is first." if lines else "Nothing has happened yet.")
    app.dialog.show("Messages", note, el("ul.log", *lines) if lines else None)
