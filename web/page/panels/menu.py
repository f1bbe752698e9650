"""The menu."""

import loader

from page.app import App
from page.dom import Element, el


def show(app: App) -> None:
    def item(label: str, action: str) -> Element:
        return el("button", label, data_action=action)

    def page(label: str, name: str) -> Element:
        return el("a", label, href=name, data_article=True)

    def toggle_sound() -> None:
        app.change_settings({"sound": not app.visit.preferences.settings.sound})
        sound.textContent = sound_label()

    def sound_label() -> str:
        return "Mute the sound" if app.visit.preferences.settings.sound else "Turn the sound on"

    sound = app.dialog.button(sound_label(), toggle_sound)
    is_busy = app.table or app.shared
    elsewhere = (
        el("a", "Download the game as one file", href="hearts.html", download=True),
        el("a", "Put it in your blog", href="embed.html", target="_blank"),
    )
    items = el(
        "nav.menu",
        item("Leave the table" if app.shared else "New game", "new-game") if is_busy else None,
        item("Play with friends", "open-table") if len(loader.relays) and not app.shared else None,
        item("Back to my game", "home") if app.visit.options.is_aside and not app.shared else None,
        item("Daily deal", "daily"),
        item("Puzzles", "puzzles"),
        item("Settings", "settings"),
        sound,
        item("Statistics and history", "history"),
        el("hr"),
        page("Rules and strategy", "rules.html"),
        item("Guided hand", "guide"),
        item("Keys and commands", "help"),
        el("hr"),
        item("Set up a deal", "own-deal"),
        item("Export and import", "files"),
        *(() if loader.isSingleFile else elsewhere),
        page("Credits", "credits.html"),
        aria_label="Menu",
    )
    app.dialog.show("Menu", items, size="narrow")
