"""Compiles a gettext catalogue, and refuses a translation that would go wrong in play."""

import re
from collections.abc import Collection, Sequence
from gettext import c2py
from pathlib import Path
from string import Formatter
from typing import Any

from hearts.game.errors import quoted
from hearts.site.files import BuildError
from hearts.site.packages import POLIB, python_module
from hearts.words.language.catalogue import PLURAL_RANGE, key_of
from hearts.words.language.grammar import forms_of


def compiled_catalogue(path: Path, later: tuple[str, ...] = ()) -> dict[str, Any]:
    """The arguments of a `Catalogue`. A message that is empty or fuzzy stays in English.

    Messages that are used only in the folders `later` of hearts/words are listed under "later".
    """
    catalogue = _parsed(path)
    count, plurals = _plural_rule(path, catalogue.metadata.get("Plural-Forms", ""))
    entries = [(entry, entry.msgstr_plural or {0: entry.msgstr}) for entry in catalogue]
    forms = {name for _, said in entries for text in said.values() for name in forms_of(text)}
    texts, later_keys = {}, []
    for entry, said in entries:
        if entry.obsolete or entry.fuzzy or not any(said.values()):
            continue
        source = [entry.msgid, entry.msgid_plural] if entry.msgid_plural else [entry.msgid]
        wanted = range(count if entry.msgid_plural else 1)
        place = f"{path}, line {entry.linenum}: the translation of {quoted(entry.msgid, 60)}"
        if sorted(said) != list(wanted) or not all(said.values()):
            raise BuildError(f"{place} needs {len(wanted)} plural forms, and none may be empty")
        for text in said.values():
            if fault := placeholder_fault(text, source, forms):
                raise BuildError(f"{place} {fault}")
        key = key_of(entry.msgid, entry.msgid_plural or entry.msgctxt or "")
        texts[key] = [said[index] for index in wanted]
        if entry.occurrences and all(name.startswith(later) for name, _ in entry.occurrences):
            later_keys.append(key)
    return {"texts": texts, "plurals": plurals, "later": later_keys}


def placeholder_fault(translation: str, source: Sequence[str], forms: Collection[str]) -> str:
    """What is wrong with a translation's placeholders, or "". `forms` are the language's own."""
    try:
        wanted = {found for text in source for found in _placeholders(text)}
        given = [_placeholders(text) for text in forms_of(translation).values()]
    except ValueError:
        return "has a placeholder that is not written as {name} or {name:form}"
    names = {name for name, _ in wanted}
    spare = {"n"} if len(source) > 1 else set()  # "one point" leaves its number out
    for found in given:
        if unknown := {name for name, _ in found} - names:
            return f"has the placeholder {{{min(unknown)}}}, which the English does not"
        if lacking := names - spare - {name for name, _ in found}:
            return f"lacks the placeholder {{{min(lacking)}}}"
        for name, form in sorted(found - wanted):
            if form.lower() not in forms and form.count("/") != 2:
                return f"asks for {{{name}:{form}}}, but no text has that form"
    return ""


def _placeholders(text: str) -> set[tuple[str, str]]:
    """Each one's name, with what follows its colon."""
    found = set()
    for _, name, form, conversion in Formatter().parse(text):
        if conversion or "{" in (form or ""):
            raise ValueError(text)
        if name is not None:
            found.add((name, form or ""))
    return found


def _parsed(path: Path) -> Any:
    # polib drops a text's first and last characters without seeing that they are quotes.
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if re.match(rb'\s*(msg|")', line) and not re.fullmatch(rb'\s*(msg\S+\s+)?".*"\s*', line):
            raise BuildError(f"{path}, line {number}: expected a text in quotes")
    try:
        return python_module(POLIB).pofile(str(path))
    except UnicodeError:
        raise BuildError(f"{path} is not in the charset that its header names") from None
    except OSError as error:  # with the file and the line
        raise BuildError(str(error)) from None


def _plural_rule(path: Path, header: str) -> tuple[int, list[int]]:
    """How many plural forms the language has, and which one each small number takes."""
    try:
        settings = dict(part.strip().split("=", 1) for part in header.split(";") if part.strip())
        count, form_for = int(settings["nplurals"]), c2py(settings["plural"])
        plurals = list(map(form_for, range(PLURAL_RANGE)))
        if set(plurals) <= set(range(count)):
            return count, plurals
    except (ArithmeticError, KeyError, ValueError):
        pass
    raise BuildError(f"{path}: its header needs a valid Plural-Forms")
