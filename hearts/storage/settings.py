"""What a player has chosen, stored as one flat object that includes the house rules."""

import contextlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from hearts.game.errors import MalformedError, quoted
from hearts.game.rules import STANDARD, Rules
from hearts.game.variants import variant_of
from hearts.robots import LEVELS
from hearts.storage.document import Document
from hearts.storage.own_rules import (
    OF_THE_GAME,
    OwnRules,
    own_rules_in,
    read_own_rules,
    rule_values,
    with_own_rules,
)
from hearts.storage.store import BufferedStore

KEY = "settings"
FORMAT = "hearts-settings"
VERSION = 1
MAX_NAME = 16
MAX_SEATS = 6

CHOICES = {
    "pace": ("slow", "normal", "fast", "instant"),
    "order": ("ascending", "descending", "by_rank"),
    "theme": ("classic", "light", "dark", "high-contrast"),
    "back": ("blue", "red", "plum"),
}


class Settings(NamedTuple):
    rules: Rules = STANDARD
    levels: tuple[str, ...] = ("normal",) * (MAX_SEATS - 1)  # from seat 1
    names: tuple[str, ...] = ("",) * MAX_SEATS  # "" for the usual name
    characters: tuple[str, ...] = ("",) * MAX_SEATS  # who of the cast sits there; "" for anyone
    pace: str = "normal"
    order: str = "ascending"
    theme: str = "classic"
    back: str = "blue"
    four_colour: bool = False
    plain_deck: bool = False
    sound: bool = True
    tracker: bool = False
    auto_play: bool = False
    auto_finish: bool = False
    wait_after_trick: bool = False
    letter_keys: bool = True
    one_tap: bool = False
    hide_points: bool = False
    large_print: bool = False
    reactions: bool = True
    coach_me: bool = False
    language: str = ""  # its code; "" for the browser's
    own_rules: OwnRules | None = None  # None until a rule is chosen, and in older settings

    def value(self, key: str) -> object:
        """Return one setting or rule, as it is stored."""
        if key in Rules._fields:
            return rule_values(self.rules)[key]
        return getattr(self, key)

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        """Apply `changes`. The rules change together, since some are possible only with others."""
        rules = {key: value for key, value in changes.items() if key in Rules._fields}
        others = {k: _checked(k, value) for k, value in changes.items() if k not in rules}
        if rules:
            others["rules"] = Rules.from_json(self.rules.to_json() | rules)
        return self._replace(**others)

    def with_usable(self, values: Mapping[str, object]) -> "Settings":
        """Apply `values`, passing over any that is damaged or from a later release."""
        with contextlib.suppress(MalformedError):
            return self.changed(values)
        game = {key: value for key, value in values.items() if key in OF_THE_GAME}
        settings = self
        for changes in (game, *({key: value} for key, value in values.items())):
            with contextlib.suppress(MalformedError):
                settings = settings.changed(changes)
        return settings


def _checked(key: str, value: Any) -> Any:
    if key == "own_rules":
        return read_own_rules(value)
    if key in ("levels", "names", "characters") and isinstance(value, list | tuple):
        # Seats beyond the fourth may be missing.
        if key == "levels" and 3 <= len(value) < MAX_SEATS and all(v in LEVELS for v in value):
            return (*value, *value)[: MAX_SEATS - 1]
        if key != "levels" and 4 <= len(value) <= MAX_SEATS and all(type(v) is str for v in value):
            return (*(clean_name(name, "") for name in value), "", "")[:MAX_SEATS]
    elif (
        value in CHOICES.get(key, ())
        or (key == "language" and type(value) is str)
        or type(value) is type(Settings._field_defaults.get(key)) is bool
    ):
        return value
    raise MalformedError("storage.bad_setting", key=quoted(key), found=quoted(value))


def clean_name(text: str, fallback: str) -> str:
    """Make a name from anywhere into one short printable line."""
    # The two joiners are unprintable, yet emoji and several scripts need them.
    printable = (
        c if c.isprintable() or c in "\u200c\u200d" else " " for c in text[: 20 * MAX_NAME]
    )
    return " ".join("".join(printable).split())[:MAX_NAME].strip() or fallback


class Preferences:
    """The stored settings, seen through one visit's query options."""

    def __init__(self, store: BufferedStore) -> None:
        self.document = Document(store, KEY, FORMAT, VERSION)
        self.settings = Settings()
        self._overrides: dict[str, object] = {}
        self.reload()

    @property
    def own_rules(self) -> OwnRules:
        """The house rules that the player has chosen, whichever game is picked."""
        stored = Settings().with_usable(self.document.values())
        return own_rules_in(stored.rules) if stored.own_rules is None else stored.own_rules

    def override(self, values: Mapping[str, object]) -> None:
        """Use these without storing them. `variant` stands for its rules."""
        self._overrides = {key: value for key, value in values.items() if key != "variant"}
        if "variant" in values:
            rules = with_own_rules(str(values["variant"]), self.own_rules)
            self._overrides = rule_values(rules) | self._overrides
        self.reload()

    def reload(self) -> None:
        self.settings = Settings().with_usable(self.document.values() | self._overrides)

    def change(self, changes: Mapping[str, object]) -> None:
        """Store each of `changes`, even one that a query option had already brought about."""
        self.settings = self.settings.changed(changes)
        keys = set(changes)
        if keys.intersection(OF_THE_GAME):
            keys.update(OF_THE_GAME)
        if keys:
            self.document.update({key: self.settings.value(key) for key in sorted(keys)})
            self._overrides = {k: v for k, v in self._overrides.items() if k not in keys}

    def change_rules(self, rules: Rules, own_rules: OwnRules) -> None:
        """Store the next game's rules, leaving out what only this visit's query options ask for."""
        before, values = rule_values(self.settings.rules), rule_values(rules)
        changes = {key: value for key, value in values.items() if value != before[key]}
        if variant_of(rules) != variant_of(self.settings.rules):
            changes = values
        self.change(changes | {"own_rules": {key: list(rule) for key, rule in own_rules.items()}})

    def restore(self, values: Mapping[str, object]) -> bool:
        """Take a backup's values for whatever the player has not chosen here."""
        stored = self.document.values()
        has_own_game = not stored.keys().isdisjoint(OF_THE_GAME)
        unset = {
            key: value
            for key, value in values.items()
            if key not in stored and not (has_own_game and key in OF_THE_GAME)
        }
        if unset:
            self.document.update(unset)
            self.reload()
        return bool(unset)
