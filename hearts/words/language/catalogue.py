"""One language's messages, as the build compiles them."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from hearts.words import Message, Plural
from hearts.words.language.grammar import phrase
from hearts.words.language.typed import Vocabulary

COMPILED = "catalogue.json"
# Every language's plural rule repeats with each hundred after the first.
PLURAL_RANGE = 200


def key_of(text: str, context: str = "") -> str:
    """As in gettext's own compiled files."""
    return f"{context}\x04{text}" if context else text


class Catalogue:
    def __init__(
        self, texts: Mapping[str, Sequence[str]], plurals: Sequence[int], later: str = ""
    ) -> None:
        """`texts` has each message's plural forms, and `plurals` the form for each small number.

        `later` names a file of more texts, which arrives with the code that says them.
        """
        self._texts = dict(texts)
        self._later = later
        self._plurals = plurals

    @classmethod
    def installed(cls) -> "Catalogue":
        """The one that the page has fetched."""
        return cls(**json.loads(Path(__file__).with_name(COMPILED).read_bytes()))

    def template(self, message: Message) -> str:
        return (self._forms(key_of(*message)) or message)[0]

    def say(self, message: Message, facts: Mapping[str, object]) -> str:
        return phrase(self.template(message), facts)

    def count(self, message: Plural, number: int, facts: Mapping[str, object]) -> str:
        forms = self._forms(key_of(message.one, message.many))
        if forms is None:
            return phrase(message[number != 1], facts)
        return phrase(forms[self._plurals[min(number, 100 + number % 100)]], facts)

    def in_english(self, typed: str) -> str:
        return self._vocabulary.in_english(typed)

    def _forms(self, key: str) -> Sequence[str] | None:
        if key not in self._texts and self._later:
            path = Path(__file__).with_name(self._later)
            if path.exists():
                self._texts |= json.loads(path.read_bytes())
                self._later = ""
        return self._texts.get(key)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary()
