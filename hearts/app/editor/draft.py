"""What has been typed or tapped in the editor, kept so that it survives a reload."""

import contextlib
import re

from hearts.game.cards import CardId, Cards, cards_in, code, parse_card
from hearts.game.errors import HeartsError
from hearts.game.rules import Rules
from hearts.records.typed import parse_hand
from hearts.storage.document import Document
from hearts.storage.store import CACHE, BufferedStore
from hearts.words import in_english

PLAYS = "plays"
_MAX_KEPT = 20_000


class Draft:
    """Texts by key: `hand-0`, `name-0` and `total-0` for each seat, `passed`, `plays` and so on."""

    def __init__(self, store: BufferedStore, usual_rules: Rules) -> None:
        self._document = Document(store, f"{CACHE}editor", "hearts-draft", 1)
        self._values, self.rules = self._document.values(), usual_rules
        with contextlib.suppress(HeartsError):
            if "rules" in self._values:
                self.rules = Rules.from_json(self._values["rules"])

    def __getitem__(self, key: str) -> str:
        return str(self._values.get(key, ""))

    def __setitem__(self, key: str, text: str) -> None:
        self._keep(self._values | {key: text[:_MAX_KEPT]})

    def set_rules(self, rules: Rules) -> None:
        self.rules = rules
        self._keep(self._values | {"rules": rules.to_json()})

    def clear_cards(self) -> None:
        self._keep({k: v for k, v in self._values.items() if k.startswith(("name", "rules"))})

    def cards(self, key: str) -> Cards:
        """The cards of a field, or none while it cannot be read."""
        with contextlib.suppress(HeartsError):
            return sum({1 << c for c in self.plays()}) if key == PLAYS else read_cards(self[key])
        return 0

    def plays(self) -> list[CardId]:
        """Read the cards played, in their order. Each is one word."""
        words = re.findall(r"[^\s,;/|]+", re.sub(r"(?m)^\s*\d+[.):]\s", "", self[PLAYS]))
        return [parse_card(in_english(word)) for word in words]

    def toggle(self, key: str, card: CardId) -> None:
        """Add a tapped card to a field, or take it out. What cannot be read stays as typed."""
        try:
            cards = self.plays() if key == PLAYS else cards_in(read_cards(self[key]))
        except HeartsError:
            self[key] = f"{self[key]} {code(card)}"
            return
        cards = [one for one in cards if one != card] if card in cards else [*cards, card]
        self[key] = " ".join(map(code, cards if key == PLAYS else sorted(cards)))

    def _keep(self, values: dict[str, object]) -> None:
        self._values = values
        self._document.replace(values)


def read_cards(text: str) -> Cards:
    return parse_hand(in_english(text))
