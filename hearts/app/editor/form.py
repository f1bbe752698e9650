"""The editor's page: a pack to tap, and a field for each thing that can be given."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hearts.app.core import widgets
from hearts.app.core.intents import Press
from hearts.app.core.nodes import Child, Node, Value, node
from hearts.app.editor.draft import PLAYS, Draft
from hearts.app.editor.position import compass, direction_in, directions
from hearts.game.cards import SUIT_CARDS, CardId, cards_in, code, holds
from hearts.table import house_rules
from hearts.words import app as app_words
from hearts.words import menu
from hearts.words.coach.study import ADD_TO_STUDY
from hearts.words.editor import labels as words
from hearts.words.table.labels import PASSES


class EditorAsks(Enum):
    TARGET = auto()
    FILE = auto()
    BOARD = auto()
    COACH = auto()
    ADD_TO_STUDY = auto()
    CLEAR = auto()


class DraftField(NamedTuple):
    key: str


class Tap(NamedTuple):
    card: CardId


class Status(NamedTuple):
    text: str = ""
    is_problem: bool = False
    card: CardId | None = None  # the one at fault


def card_fields(draft: Draft, names: Sequence[str]) -> dict[str, str]:
    """Label each field that holds cards, by its key."""
    has_pass = direction_in(draft) != "hold"
    return {
        "hand-0": words.YOUR_HAND(),
        **({"passed": words.PASSED(), "received": words.RECEIVED()} if has_pass else {}),
        PLAYS: words.TRICKS(),
        **{f"hand-{seat}": name for seat, name in enumerate(names) if seat},
        **({"kitty": words.KITTY()} if draft.rules.kitty_size else {}),
    }


def page(draft: Draft, names: Sequence[str], target: str, status: Status, boards: Child) -> Node:
    fields, rules = card_fields(draft, names), draft.rules

    def typed(*keys: str) -> list[Node]:
        return [_field(draft, key, fields[key]) for key in keys if key in fields]

    def choice(key: str, label: str, choices: list[tuple[str, str]], value: str) -> Node:
        return widgets.labelled(key, label, widgets.select(choices, value, DraftField(key)))

    passes = [(one, PASSES[one]()) for one in directions(rules)]
    leaders = [("", words.WORK_IT_OUT()), *((str(seat), name) for seat, name in enumerate(names))]
    picker = node("input", intent=EditorAsks.FILE, type="file")
    targets = widgets.select(fields.items(), target, EditorAsks.TARGET)
    return node(
        "div.paper",
        node(
            "header",
            node("h1", menu.EDITOR()),
            widgets.button(app_words.LEAVE(), Press.BACK, "plain"),
        ),
        widgets.note(words.HOW()),
        widgets.labelled("target", words.TAPS_GO_TO(), targets),
        _pack(draft, target, status.card),
        *typed("hand-0"),
        choice("direction", words.THE_PASS(), passes, direction_in(draft)),
        _section(
            words.PASS_AND_TRICKS(),
            *typed("passed", "received", PLAYS),
            choice("leader", words.LEADER(), leaders, draft["leader"]),
        ),
        _section(
            words.OTHER_HANDS(),
            widgets.note(words.ABOUT_OTHERS()),
            *typed(*(f"hand-{seat}" for seat in range(1, rules.seats)), "kitty"),
            _field(draft, "whole", words.WHOLE_DEAL()),
            widgets.labelled("deal-file", words.A_FILE(), picker, stacked=True),
            boards,
        ),
        _section(words.NAMES_AND_TOTALS(), *_seat_fields(draft, names)),
        widgets.buttons(
            widgets.go(words.RULES(game=house_rules.game_name(rules)), "editor-rules"),
            widgets.button(ADD_TO_STUDY(), EditorAsks.ADD_TO_STUDY),
            widgets.button(words.CLEAR(), EditorAsks.CLEAR),
        ),
        node(
            "footer",
            node("p.problem" if status.is_problem else "p.note", status.text, role="status"),
            widgets.buttons(
                widgets.button(words.ASK(), EditorAsks.COACH), widgets.primary(words.PLAY())
            ),
        ),
        id="editor",
    )


def _pack(draft: Draft, target: str, at_fault: CardId | None) -> Node:
    chosen = draft.cards(target)

    def key(card: CardId) -> Node:
        return widgets.button(
            widgets.mini(card),
            Tap(card),
            aria_pressed=widgets.flag(holds(chosen, card)),
            data_card=code(card),
            data_problem=card == at_fault,
        )

    suits = (cards_in(draft.rules.deck & cards) for cards in reversed(SUIT_CARDS))
    return node("div.pack", *(node("div", *map(key, cards)) for cards in suits))


def _seat_fields(draft: Draft, names: Sequence[str]) -> list[Node]:
    return [
        node(
            "div.pair",
            _field(draft, f"name-{seat}", words.NAME_OF(seat=place), placeholder=names[seat]),
            _field(draft, f"total-{seat}", words.TOTAL_OF(seat=place), placeholder="0"),
        )
        for seat, place in enumerate(compass(draft.rules))
    ]


def _section(title: str, *content: Child) -> Node:
    return node("details", node("summary", title), widgets.stack(*content))


def _field(draft: Draft, key: str, label: str, **attributes: Value) -> Node:
    control = node(
        "textarea" if key in (PLAYS, "whole") else "input",
        intent=DraftField(key),
        value=draft[key],
        data_live=True,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        **attributes,
    )
    return widgets.labelled(f"editor-{key}", label, control, stacked=True)
