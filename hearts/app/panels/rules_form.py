"""The one form for choosing a game and its house rules: alone, for a challenge or with friends."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.app.core import widgets
from hearts.app.core.intents import Edit
from hearts.app.core.nodes import Child, Node, node
from hearts.app.panels.refused import RefusedEntries
from hearts.game.cards import DECK, cards_in, code, codes, parse_card
from hearts.game.errors import HeartsError, MalformedError
from hearts.game.rules import MAX_PASSES, MAX_VALUE, RANGES, Rules, directions_for
from hearts.game.variants import VARIANTS, variant_of
from hearts.records.typed import parse_hand
from hearts.storage.own_rules import OwnRules, after_choosing, own_rules_in, with_own_rules
from hearts.words import in_english
from hearts.words import settings as words
from hearts.words.cards import card_label, card_name
from hearts.words.table.labels import HAND, PASSES
from hearts.words.table.rules import RULE_TEXTS, VARIANT_TEXTS

_VARIANT, _ADD_CARD = "variant", "add-card"
_OWN_ORDER = "list"  # the choice of `passing` that leads to a list of directions
_TYPED = ("target", "hands", "removed", "values")


class _Rule(NamedTuple):
    key: str
    card: str = ""  # whose value, for the rule `values`
    place: int | None = None  # in the list of directions, for the rule `passing`


class RulesForm:
    """Without `own_rules`, it takes whatever the first rules change in their variant for them."""

    def __init__(self, *, has_length: bool = True, own_rules: OwnRules | None = None) -> None:
        self.own_rules = own_rules
        self.refused = RefusedEntries()
        self._left_out = () if has_length else ("target", "hands", "exact_target_halves", "ties")
        self._cards: list[str] = []  # those that have a field for their value

    @property
    def has_refusal(self) -> bool:
        """Whether a field holds something that was refused, so that the form must not go on."""
        return bool(self.refused.summary)

    def handle(self, intent: object, rules: Rules) -> Rules | None:
        """Return the rules that `intent` leads to, if it belongs to this form and is possible."""
        if not isinstance(intent, Edit) or not isinstance(field := intent.field, _Rule):
            return None
        typed = str(intent.value).strip()
        own_rules = self.own_rules = (
            own_rules_in(rules) if self.own_rules is None else self.own_rules
        )
        self.refused.edited(field)
        if field.key == _VARIANT:
            self._cards = []
            self.refused.clear()
            return with_own_rules(typed, own_rules) if typed in VARIANTS else None
        if field.key == _ADD_CARD:
            self._cards += [typed] if typed else []
            return None
        try:
            changed = Rules.from_json(rules.to_json() | _changes(rules, field, intent.value))
        except HeartsError as error:
            kept = typed if field.key in _TYPED else None
            self.refused.add(field, RULE_TEXTS[field.key].label(), error, kept)
            return None
        self.own_rules = after_choosing(own_rules, field.key, changed)
        return changed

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
            control = self.refused.in_place(_control(rules, key))
            is_wide = bool(text.choices) or key in ("values", "removed")
            yield widgets.labelled(
                f"set-{key}", text.label(), control, text.explanation(), stacked=is_wide
            )
            fields = [_Rule(key)]
            if key == "values":
                yield self._values(rules)
                fields += [_Rule(key, card) for card in self._cards]
            elif key == "passing":
                yield _order_of_passes(rules)
            yield self.refused.problem(*fields)
        yield node(
            "datalist", node("option", value="50"), node("option", value="100"), id="targets"
        )

    def _values(self, rules: Rules) -> Node | None:
        self._cards = list(dict.fromkeys([*self._cards, *dict(rules.values)]))
        given, fields = dict(rules.values), []
        for text in self._cards:
            card = parse_card(text)
            field = node(
                "input.number",
                intent=_Rule("values", text),
                value=str(given.get(text, rules.card_values[card])),
                aria_label=words.VALUE_OF(card=card_name(card)),
            )
            fields.append(node("label", widgets.mini(card), self.refused.in_place(field)))
        return node("div.values", *fields) if fields else None


def _control(rules: Rules, key: str) -> Node:
    field, value = _Rule(key), getattr(rules, key)
    if choices := RULE_TEXTS[key].choices:
        chosen = value if isinstance(value, str) else _OWN_ORDER
        return widgets.select(((name, label()) for name, label in choices), chosen, field)
    if key in ("seats", "pass_size"):
        counts = map(str, range(RANGES[key][0], RANGES[key][1] + 1))
        return widgets.select(((count, count) for count in counts), str(value), field)
    if key in RANGES:
        suggested, shown = "targets" if key == "target" else None, str(value or "")
        return node("input.number", intent=field, value=shown, inputmode="numeric", list=suggested)
    if key == "removed":
        shown = " ".join(map(card_label, cards_in(DECK ^ rules.deck)))
        return node("input", intent=field, value=shown, autocapitalize="off", spellcheck="false")
    if key == "values":
        cards = ((code(card), card_name(card)) for card in cards_in(rules.deck))
        return widgets.select([("", words.CHOOSE_A_CARD()), *cards], "", _Rule(_ADD_CARD))
    return widgets.switch(value, field)


def _order_of_passes(rules: Rules) -> Node | None:
    """Offer a direction for each hand of the player's own order, and one more to lengthen it."""
    if isinstance(rules.passing, str):
        return None
    directions = [(direction, PASSES[direction]()) for direction in directions_for(rules.seats)]
    fields = []
    for place, direction in enumerate((*rules.passing, "")[:MAX_PASSES]):
        choices = directions + [("", words.START_AGAIN())] * bool(place)
        control = widgets.select(choices, direction, _Rule("passing", place=place))
        fields.append(widgets.labelled(f"set-pass-{place}", HAND(number=place + 1), control))
    return widgets.stack(*fields)


def _changes(rules: Rules, field: _Rule, value: object) -> dict[str, object]:
    """Return the rules that a field's new value sets, as a record writes them."""
    key, typed = field.key, str(value).strip()
    if field.place is not None:
        order = list(rules.directions)
        return {key: order[: field.place] + ([typed, *order[field.place + 1 :]] if typed else [])}
    if key == "passing" and typed == _OWN_ORDER:
        return {key: list(rules.directions)}
    if key == "values":
        values = {text: points for text, points in rules.values if text != field.card}
        return {
            key: values | ({field.card: _number(typed, -MAX_VALUE, MAX_VALUE)} if typed else {})
        }
    if key == "removed":
        return {key: codes(parse_hand(in_english(typed)))}
    if key == "seats":
        return {key: _number(typed, *RANGES[key]), "removed": None}
    if key == "kitty" and not value and rules.kitty_size:
        return {key: value, "removed": None}  # those that were removed leave unequal hands
    if key in RANGES:
        return {key: None if key == "hands" and not typed else _number(typed, *RANGES[key])}
    return {key: value}


def _number(typed: str, low: int, high: int) -> int:
    digits = typed.lstrip("+-−")
    if digits.isdecimal() and len(digits) < 9:
        number = -int(digits) if typed[0] in "-−" else int(digits)
        if low <= number <= high:
            return number
    raise MalformedError("settings.not_a_number", low=low, high=high)
