"""The site's languages. Each but English is a folder in web/languages: a catalogue, and pages."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from hearts import words
from hearts.site.files import WEB, BuildError, Files, pack, unpack
from hearts.site.gettext_files import compiled_catalogue
from hearts.words.language.catalogue import COMPILED, Catalogue
from hearts.words.site import LANGUAGE_NAME

CATALOGUE = "messages.po"
_LATER = ("studies/", "editor/", "course/")  # their words come with the bundle "studies"
_FOLDER = "hearts/words/language"


class Language(NamedTuple):
    code: str
    source: Path  # the folder of its pages
    compiled: bytes = b""
    later: frozenset[str] = frozenset()  # the keys of the texts that a first visit does not fetch

    @property
    def folder(self) -> str:
        """Of its pages in the site."""
        return f"{self.code}/" if self.compiled else ""

    @property
    def name(self) -> str:
        with self.spoken():
            return LANGUAGE_NAME()

    @contextmanager
    def spoken(self) -> Iterator[Catalogue | None]:
        """Messages are said in this language within, and in English after."""
        catalogue = Catalogue(**json.loads(self.compiled)) if self.compiled else None
        words.use(catalogue)
        try:
            yield catalogue
        finally:
            words.use(None)

    def bundle(self, program: bytes) -> bytes:
        """Its catalogue, with the packed `program` that reads it."""
        first = json.loads(self.compiled) | {"texts": self.texts(later=False)}
        first["later"] = f"{self.code}.json" if self.later else ""
        return pack(unpack(program) | {f"{_FOLDER}/{COMPILED}": _written(first)})

    def texts(self, *, later: bool) -> dict[str, list[str]]:
        texts = json.loads(self.compiled)["texts"]
        return {key: forms for key, forms in texts.items() if (key in self.later) == later}


ENGLISH = Language("en", WEB / "articles")


def translation(folder: Path) -> Language:
    if not re.fullmatch("[a-z]{2,3}", folder.name) or folder.name == ENGLISH.code:
        raise BuildError(f"{folder}: name the folder by its language's code, such as it or fil")
    compiled = compiled_catalogue(folder / CATALOGUE, _LATER if WEB in folder.parents else ())
    later = frozenset(compiled.pop("later"))
    return Language(folder.name, folder, _written(compiled), later)


def translations() -> list[Language]:
    return [translation(path.parent) for path in sorted(WEB.glob(f"languages/*/{CATALOGUE}"))]


def later_texts() -> Files:
    """Each language's file of the texts that its first bundle leaves out."""
    return {f"{_FOLDER}/{one.code}.json": _written(one.texts(later=True)) for one in translations()}


def _written(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
