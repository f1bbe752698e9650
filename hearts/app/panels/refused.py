"""Entries that a form has refused. A typed one stays in its field until it is put right."""

from typing import NamedTuple

from hearts.app.core import widgets
from hearts.app.core.nodes import Node, node
from hearts.app.core.notices import Notices
from hearts.game.errors import HeartsError
from hearts.words import settings as words

_NOTICE_SECONDS = 12


class _Refused(NamedTuple):
    label: str
    error: HeartsError
    typed: str | None  # None for a switch or a list, which goes back to what it was


class RefusedEntries:
    def __init__(self) -> None:
        self._by_field: dict[object, _Refused] = {}

    @property
    def summary(self) -> str:
        """A sentence for each typed entry that has yet to be put right."""
        typed = (one for one in self._by_field.values() if one.typed is not None)
        return " ".join(words.ENTRY_REFUSED(field=one.label, cause=one.error) for one in typed)

    def add(self, field: object, label: str, error: HeartsError, typed: str | None) -> None:
        self._by_field[field] = _Refused(label, error, typed)

    def edited(self, field: object) -> None:
        """Forget the refusal at `field`, and any that left nothing in its own field."""
        kept = self._by_field.items()
        self._by_field = {f: one for f, one in kept if f != field and one.typed is not None}

    def clear(self) -> None:
        self._by_field = {}

    def in_place(self, control: Node) -> Node:
        """Return `control`, holding what was typed there if that was refused."""
        refused = self._by_field.get(control.intent)
        if refused is None or refused.typed is None:
            return control
        marked = {"value": refused.typed, "aria_invalid": "true"}
        return control._replace(attributes=control.attributes | marked)

    def problem(self, *fields: object) -> Node | None:
        """Say what is wrong at these fields, if anything."""
        errors = (self._by_field[field].error for field in fields if field in self._by_field)
        return widgets.problem(" ".join(words.NOT_CHANGED(cause=error) for error in errors))

    def tell_on_closing(self, notices: Notices) -> None:
        """Say what was left unchanged, now that its form has gone."""
        notices.show("refused", self.summary, seconds=_NOTICE_SECONDS)

    def reminder(self) -> Node | None:
        """Repeat the refusals beside the form's button, which may be far below their fields."""
        return node("p.problem", self.summary) if self.summary else None
