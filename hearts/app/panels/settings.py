"""The settings. Each change is stored as it is made."""

from enum import Enum, auto

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Setting
from hearts.app.core.nodes import Node
from hearts.storage.settings import CHOICES
from hearts.words import settings as words

# With the language, "More", the way to the next game and the cross, twelve controls at most.
FIRST = (
    "pace",
    "theme",
    "large_print",
    "plain_deck",
    "four_colour",
    "sound",
    "coach_me",
    "tracker",
)
UNDER_MORE = (
    *("order", "back", "reactions", "one_tap", "hide_points"),
    *("auto_play", "auto_finish", "wait_after_trick", "letter_keys"),
)


class _Intent(Enum):
    LANGUAGE = auto()
    RELOAD = auto()


class SettingsPanel(Panel):
    _reload_costs = ""

    def handle(self, intent: object) -> None:
        match intent:
            case Edit(_Intent.LANGUAGE, str(code)):
                self.context.change_settings({"language": code})
                costs = [mode.cost_of_leaving() for mode in self.context.navigation.open_modes]
                costs.append("" if self._is_all_stored else words.RELOAD_LOSES())
                self._reload_costs = " ".join(filter(None, costs))
                if not self._reload_costs:
                    self._reload()
            case _Intent.RELOAD:
                self._reload()

    def sheet(self) -> Sheet:
        content = [
            self._language(),
            *map(self._field, FIRST),
            widgets.folded(words.MORE(), *map(self._field, UNDER_MORE)),
            widgets.go(words.NEXT_GAME(), "setup", style="plain"),
        ]
        return Sheet(words.SETTINGS(), content)

    @property
    def _is_all_stored(self) -> bool:
        return self.context.device.site.keeps_data and not self.context.keeper.store.is_holding

    def _reload(self) -> None:
        """Reload in the chosen language, which goes in the address only if it cannot be stored."""
        code = self.context.settings.language
        query = [pair for pair in self.context.navigation.address.query if pair[0] != "lang"]
        if code and not self._is_all_stored:
            query.append(("lang", code))
        self.context.device.restart(tuple(query))

    def _language(self) -> Node:
        names, code = self.context.device.site.languages, self.context.settings.language
        choices = [("", words.AUTOMATIC()), *names.items()]
        control = widgets.select(choices, code if code in names else "", _Intent.LANGUAGE)
        waiting = (
            widgets.text(f"{words.ON_RELOAD()} {self._reload_costs}", role="alert"),
            widgets.button(words.RELOAD(), _Intent.RELOAD, "plain"),
        )
        field = widgets.labelled("set-language", words.LANGUAGE(), control)
        return widgets.stack(field, *(waiting if self._reload_costs else ()))

    def _field(self, key: str) -> Node:
        value = getattr(self.context.settings, key)
        if key in CHOICES:
            choices = ((choice, words.CHOICES[choice]()) for choice in CHOICES[key])
            control = widgets.select(choices, value, Setting(key))
        else:
            control = widgets.switch(value, Setting(key))
        explanation = words.EXPLANATIONS[key]() if key in words.EXPLANATIONS else ""
        return widgets.labelled(f"set-{key}", words.LABELS[key](), control, explanation)
