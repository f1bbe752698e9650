"""A made-up language: English without one plain letter, and 40% longer."""

import math
import re
import string

from babel.messages import Catalog

from hearts.site.languages import ENGLISH
from hearts.words.site import ARTICLES
from tools.catalogues import MARKUP, each, stamp, template, write

CODE = "qps"
GROWTH = 0.4
_LETTERS = "áƀçðéƒĝĥíĵķļṁñóþǫŕšţúṽŵẋýž"
_ACCENTS = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_KEPT = re.compile(rf"({MARKUP.pattern}|</\w+>|\{{\w+(?::,)?\}})")
_WORD = re.compile("([A-Za-z]+)")
_INDICES = "J Q K A"  # a card has room for one letter in any language


def pseudo(text):
    """The words themselves grow, as German's do, so that they are no easier to wrap."""
    parts = _KEPT.split(text)
    prose = "".join(parts[::2])
    letters = len("".join(_WORD.findall(prose)))
    extra, seen = math.ceil(len(prose) * GROWTH) * (text != _INDICES), 0

    def longer(found):
        nonlocal seen
        word, before = found[0], extra * seen // letters
        seen += len(word)
        tail = (word.lower() * extra)[: extra * seen // letters - before]
        return (word + tail).translate(_ACCENTS)

    parts[::2] = [_WORD.sub(longer, part) for part in parts[::2]]
    return "".join(parts)


def write_pseudo_language(parent):
    """Makes its folder as a translator would."""
    folder = parent / CODE
    catalog = Catalog("en", fuzzy=False)
    for message in filter(lambda message: message.id, template()):
        said = tuple(map(pseudo, each(message.id)))
        catalog.add(message.id, said if message.pluralizable else said[0], context=message.context)
    write(catalog, folder)
    for name in ARTICLES:
        english = (ENGLISH.source / name).read_text(encoding="utf-8")
        (folder / name).write_text(f"{stamp(name)}\n{pseudo(english)}", encoding="utf-8")
    return folder
