"""The one form for choosing a game and its house rules: alone, or for a table of friends."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.app.core import widgets
from hearts.app.core.intents import Edit
from hearts.app.core.nodes import Child, Node, node
from hearts.game.cards import DECK, cards_in, code, codes, parse_card
from hearts.game.errors import HeartsError, MalformedError
from hearts.game.rules import MAX_VALUE, RANGES, Rules
from hearts.game.variants import VARIANTS, variant_of
from hearts.records.typed import parse_hand
from hearts.storage.settings import with_variant
from hearts.words import in_english
from hearts.words import settings as words
from hearts.words.cards import card_label, card_name
from hearts.words.table.rules import RULE_TEXTS, VARIANT_TEXTS

_VARIANT, _ADD_CARD = "variant", "add-card"


class _Rule(NamedTuple):
    key: str
    card: str = ""  # whose value, for the rule `values`


class RulesForm:
    def __init__(self, *, has_length: bool = True) -> None:
        self._left_out = () if has_length else ("target", "hands", "exact_target_halves", "ties")
        self._problem = ("", "")  # a rule, and what was wrong with the last try at it
        self._cards: list[str] = []  # those that have a field for their value

    def handle(self, intent: object, rules: Rules) -> Rules | None:
        """The rules that `intent` leads to, if it belongs to this form and is possible."""
        if not isinstance(intent, Edit) or not isinstance(intent.field, _Rule):
            return None
        self._problem = "", ""
        try:
            return self._changed(rules, intent.field, intent.value)
        except HeartsError as error:
            self._problem = intent.field.key, words.NOT_CHANGED(cause=error)
            return None

    def games(self, rules: Rules) -> Node:
        chosen = variant_of(rules)
        options = (
            node(
                "label",
                node(
                    "input",
                    intent=_Rule(_VARIANT),
                    type="radio",
                    name=_VARIANT,
                    value=name,
                    checked=name == chosen,
                ),
                node("span", node("b", text.name()), node("span.note", text.line())),
            )
            for name, text in VARIANT_TEXTS.items()
            if name in VARIANTS or name == chosen
        )
        return node("div.picks", *options, role="radiogroup", aria_label=words.GAME())

    def house_rules(self, rules: Rules) -> Iterator[Child]:
        for key, text in RULE_TEXTS.items():
            if key in self._left_out:
                continue
            control = self._control(rules, key)
            is_wide = bool(text.choices) or key in ("values", "removed")
            yield widgets.labelled(
                f"set-{key}", text.label(), control, text.explanation(), stacked=is_wide
            )
            if key == "values":
                yield self._values(rules)
            yield widgets.problem(self._problem[1]) if self._problem[0] == key else None
        yield node(
            "datalist", node("option", value="50"), node("option", value="100"), id="targets"
        )

    def _control(self, rules: Rules, key: str) -> Node:
        field, value = _Rule(key), getattr(rules, key)
        if choices := RULE_TEXTS[key].choices:
            return widgets.select(((name, label()) for name, label in choices), value, field)
        if key == "seats":
            counts = map(str, range(RANGES[key][0], RANGES[key][1] + 1))
            return widgets.select(((count, count) for count in counts), str(value), field)
        if key in RANGES:
            suggested = "targets" if key == "target" else None
            shown = str(value or "")
            return node(
                "input.number", intent=field, value=shown, inputmode="numeric", list=suggested
            )
        if key == "removed":
            shown = " ".join(map(card_label, cards_in(DECK ^ rules.deck)))
            return node(
                "input", intent=field, value=shown, autocapitalize="off", spellcheck="false"
            )
        if key == "values":
            cards = ((code(card), card_name(card)) for card in cards_in(rules.deck))
            return widgets.select([("", words.CHOOSE_A_CARD()), *cards], "", _Rule(_ADD_CARD))
        return widgets.switch(value, field)

    def _values(self, rules: Rules) -> Node | None:
        self._cards = list(dict.fromkeys([*self._cards, *dict(rules.values)]))
        fields = [
            node(
                "label",
                widgets.mini(card := parse_card(text)),
                node(
                    "input.number",
                    intent=_Rule("values", text),
                    value=str(rules.card_values[card]),
                    aria_label=words.VALUE_OF(card=card_name(card)),
                ),
            )
            for text in self._cards
        ]
        return node("div.values", *fields) if fields else None

    def _changed(self, rules: Rules, field: _Rule, value: object) -> Rules:
        key, typed = field.key, str(value).strip()
        if key == _VARIANT:
            self._cards = []
            return with_variant(rules, typed)
        if key == _ADD_CARD:
            self._cards += [typed] if typed else []
            return rules
        changes: dict[str, object] = {key: value}
        if key == "values":
            values = {text: points for text, points in rules.values if text != field.card}
            given = {field.card: _number(typed, -MAX_VALUE, MAX_VALUE)} if typed else {}
            changes = {key: values | given}
        elif key == "removed":
            changes = {key: codes(parse_hand(in_english(typed)))}
        elif key in RANGES:
            changes = {key: None if key == "hands" and not typed else _number(typed, *RANGES[key])}
            changes |= {"removed": None} if key == "seats" else {}
        return Rules.from_json(rules.to_json() | changes)


def _number(typed: str, low: int, high: int) -> int:
    digits = typed.lstrip("+-−")
    if digits.isdecimal() and len(digits) < 9:
        number = -int(digits) if typed[0] in "-−" else int(digits)
        if low <= number <= high:
            return number
    raise MalformedError("settings.not_a_number", low=low, high=high)
