"""The cards given to `Game.deal`, in any of the forms that it takes."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from hearts.game.deal import Deal
from hearts.game.errors import MalformedError, quoted, within
from hearts.game.rules import Rules
from hearts.library.cards import CardSet, CardsLike, mask_from
from hearts.library.files import FilePath, read_text
from hearts.records import fields
from hearts.records.deals import parse_deal, parse_hands, seated_hands
from hearts.records.record import seat_names

DealLike: TypeAlias = "Iterable[CardsLike] | Mapping[Any, CardsLike] | FilePath"


def deal_from(hands: DealLike, names: Sequence[str], rules: Rules) -> Deal:
    """Read hands by seat or by label, a text of the whole deal, or the file that holds one."""
    if isinstance(hands, os.PathLike) or (isinstance(hands, str) and _is_file_name(hands)):
        text = read_text(hands)
        with within("in_file", name=os.fspath(hands)):
            return parse_deal(text, names, rules)
    if isinstance(hands, str):
        return parse_deal(hands, names, rules)
    if isinstance(hands, Mapping):
        texts = [f"{_label(key, rules)}: {CardSet(cards)}" for key, cards in hands.items()]
        texts += [""] * (rules.seats - len(texts))
    elif isinstance(hands, Iterable) and not isinstance(hands, CardSet):
        texts = [cards if isinstance(cards, str) else str(CardSet(cards)) for cards in hands]
    else:
        raise MalformedError(
            "not_a_deal", f"expected a hand for each seat, a deal or its file, not {quoted(hands)}"
        )
    if len(texts) != rules.seats:
        return tuple(map(mask_from, texts))  # the game refuses it
    deal = tuple(map(mask_from, seated_hands(texts, names, ())))
    return deal if all(deal) else parse_hands(texts, names, rules)


def _is_file_name(text: str) -> bool:
    # Unlike `Path.is_file`, this takes a text that is too long to be a name.
    exists = os.path.isfile(text)  # noqa: PTH113
    return exists or re.fullmatch(r"(?i).*\.(?:pbn|txt)", text) is not None


def _label(key: object, rules: Rules) -> str:
    if isinstance(key, str):
        return "South" if key.upper() == "S" else key  # not spades
    return seat_names(rules.seats)[fields.field({"seat": key}, "seat", fields.seat, rules.seats)]
