"""Starts a language's catalogue, or brings it up to date with the messages in hearts/words.

python -m tools.catalogues [CODE]...

With no code, it updates them all. Then it lists what is left to do, as the tests would.
"""

import re
import sys
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_keywords
from babel.messages.pofile import read_po, write_po

from hearts.site.files import PACKAGE, WEB
from hearts.site.gettext_files import placeholder_fault
from hearts.site.languages import CATALOGUE, ENGLISH
from hearts.words.language.grammar import forms_of
from hearts.words.site import ARTICLES

LANGUAGES = WEB / "languages"
KEYWORDS = parse_keywords(["Message:1,1t", "Message:1,2c,2t", "Plural:1,2"])
# What a page's translation must keep: its tags, cards and diagrams.
MARKUP = re.compile(r"<[a-z][^>]*>|\{\{.*?\}\}|\[\w[CDHS]\]")
NO_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def folders():
    return sorted(path.parent for path in LANGUAGES.glob(f"*/{CATALOGUE}"))


@cache
def template():
    catalog = Catalog(project="Hearts", creation_date=NO_DATE)
    found = extract_from_dir(PACKAGE / "words", keywords=KEYWORDS, comment_tags=["Translators:"])
    for name, line, message, comments, context in found:
        if message:  # not a lookup by a computed text
            catalog.add(message, None, [(name, line)], auto_comments=comments, context=context)
    return catalog


def read(folder):
    with (folder / CATALOGUE).open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalog, folder):
    for message in catalog:
        message.flags.discard("python-format")  # Babel's guess at "{a}% of"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / CATALOGUE).open("wb") as file:
        write_po(file, catalog, width=100, include_lineno=False, ignore_obsolete=True)


def update(folder):
    if (folder / CATALOGUE).exists():
        catalog = read(folder)
    else:
        catalog = Catalog(folder.name, header_comment="", project="Hearts", fuzzy=False)
    catalog.update(template(), update_creation_date=False)
    write(catalog, folder)


def each(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def catalogue_faults(catalog):
    wanted, found = (
        {(message.context, tuple(each(message.id))): message for message in one if message.id}
        for one in (template(), catalog)
    )
    faults = [f"missing: {key[1][0]}" for key in wanted.keys() - found.keys()]
    faults += [f"stale: {key[1][0]}" for key in found.keys() - wanted.keys()]
    texts = (text for message in found.values() for text in each(message.string))
    forms = {name for text in texts for name in forms_of(text)}
    for (_, source), message in found.items():
        said = each(message.string)
        if not all(said) or len(said) != (catalog.num_plurals if message.pluralizable else 1):
            faults.append(f"missing: {source[0]}")
        elif message.fuzzy:
            faults.append(f"stale: {source[0]}")
        elif any(placeholder_fault(text, source, forms) for text in said):
            faults.append(f"mismatched placeholder: {source[0]}")
    return sorted(faults)


def stamp(name):
    """The first line of a translated page, which says what English it was made from."""
    english = (ENGLISH.source / name).read_text(encoding="utf-8")
    return f"<!-- from {sha256(english.encode()).hexdigest()[:8]} -->"


def page_faults(folder):
    faults = []
    for name in ARTICLES:
        if not (folder / name).exists():
            faults.append(f"missing: {name}")
            continue
        english, text = ((one / name).read_text("utf-8") for one in (ENGLISH.source, folder))
        if not text.startswith(stamp(name)):
            faults.append(f"stale: {name}; bring it up to date, and start it with {stamp(name)}")
        if sorted(MARKUP.findall(english)) != sorted(MARKUP.findall(text)):
            faults.append(f"mismatched tags, cards or diagrams: {name}")
    return faults


def main(codes):
    for folder in [LANGUAGES / code for code in codes] or folders():
        update(folder)
        for fault in catalogue_faults(read(folder)) + page_faults(folder):
            print(f"{folder.name}: {fault}")


if __name__ == "__main__":
    main(sys.argv[1:])
