"""The game's own page, in its two forms: `index.html`, and the single file `hearts.html`."""

import base64
import json
import re
from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from hearts.site.articles import ARTICLES
from hearts.site.bundler import script, styles
from hearts.site.deck import face, index_styles
from hearts.site.files import BuildError, Files, deflated, web_text
from hearts.site.languages import Language
from hearts.site.online import policy_sources
from hearts.site.runtime import lock_file
from hearts.site.templates import filled, integrity, policy, unindented
from hearts.words import Message
from hearts.words import page as page_words
from hearts.words.app import DEAL
from hearts.words.cards import card_name
from hearts.words.table.labels import LEVELS, PASSES

FIRST_STYLES = ("themes", "base", "shell", "welcome")
_IN_HTML = {**page_words.IN_HTML, **LEVELS, "deal": DEAL}

# PyScript assumes that it, and the interpreter, have web addresses. In the single file they don't.
_PYSCRIPT_PATCHES = {
    r'import\("\./error-[\w-]+\.js"\)': "Promise.resolve({notOnDOM(){},notify(){}})",
    r"(?<=\{url:\w\w\}=)import\.meta": '{url:"https://embedded.invalid/"}',
    re.escape(r"|[a-z0-9-]+:\/\/)/i.test("): "|blob:)/i.test(",
}


class SiteOptions(NamedTuple):
    relays: Sequence[str]
    address: str
    storage: str
    languages: Mapping[str, str]  # each one's own name, by its code
    lobby: str = ""


def hero() -> str:
    """Three cards for the welcome screen, drawn without the deck's style sheet."""
    return "".join(face(card) for card in ("2C", "7D", "AH"))


def index_page(
    release: str, options: SiteOptions, paths: Mapping[str, str], files: Files, tags: str
) -> bytes:
    """`paths` gives each of `files` its address."""
    head = (
        f'{tags}<link rel="stylesheet" href="{paths["first.css"]}">'
        f'<link rel="icon" href="{paths["icon.svg"]}">'
        f'<link rel="apple-touch-icon" href="{paths["icon-192.png"]}">'
        '<link rel="manifest" href="manifest.json">'
        f'<script defer blocking="render" src="{paths["loader.js"]}"></script>'
    )
    gate = script("gate.js", old_syntax=True)
    allowed = policy(
        script=f"'self' blob: 'unsafe-eval' '{integrity(gate.encode())}'",
        style="'self' blob:",
        img="'self' data:",
        connect=f"'self' blob: {policy_sources(options.relays)}".strip(),
        worker="'self'",
        manifest="'self'",
    )
    facts = {"release": release, "worker": "service-worker.js", **options._asdict()}
    return _page(allowed, head, f"{_site_data(facts, paths, files)}<script>{gate}</script>")


def single_file(
    release: str, options: SiteOptions, files: Files, languages: Sequence[Language]
) -> bytes:
    """The whole game in one page, which needs no server and no origin."""
    embedded = {
        name: _patched(data) if name.startswith("core-") else data
        for name, data in files.items()
        if name.endswith((".bin", ".html", ".zip", "table.css", "art.css", "sounds.js"))
        or name.startswith(("core-", "interpreter.", "pyodide."))
    }
    gate = script("gate.js", old_syntax=True)
    loader = script("loader.js", swaps={"source-network.js": "source-embedded.js"})
    programs = [
        gate,
        *(language_script(one, _blocks_of(one, embedded)) for one in languages),
        loader,
    ]
    style = styles(*FIRST_STYLES)
    allowed = policy(
        script="blob: 'unsafe-eval' " + " ".join(f"'{integrity(p.encode())}'" for p in programs),
        style=f"blob: '{integrity(style.encode())}'",
        img="data:",
        connect="blob:",
    )
    icon = quote(files["icon.svg"].decode())
    head = f'<style>{style}</style><link rel="icon" href="data:image/svg+xml,{icon}">'
    facts = {"release": release, **options._replace(relays=(), address="", lobby="")._asdict()}
    data = _site_data(facts, {}, embedded)
    blocks = "".join(
        f'<script type="text/plain" id="file:{name}">{_packed(content)}</script>\n'
        for name, content in sorted(embedded.items())
    )
    licences = "".join(
        f"\n== {name} ==\n{escape(files[name].decode(), quote=False)}"
        for name in sorted(files)
        if name.startswith("licences/")
    )
    scripts = data + "".join(f"<script>{program}</script>" for program in programs) + blocks
    return _page(allowed, head, f"{scripts}<template>{licences}</template>")


def language_script(language: Language, files: Mapping[str, object]) -> str:
    """What turns the page into this language. `files` replace, or join, those that it lists."""
    messages = [*_IN_HTML.values(), *page_words.IN_SCRIPTS.values()]
    with language.spoken() as catalogue:
        assert catalogue
        data = {
            "code": language.code,
            "texts": {message.text: catalogue.template(message) for message in messages},
            "words": _script_words(catalogue.template),
            "files": files,
            "indices": index_styles(),
        }
    return script("language.js", old_syntax=True, values={"json": _as_script(data)})


def _blocks_of(language: Language, embedded: Files) -> dict[str, object]:
    blocks = {name: language.folder + name for name in ARTICLES}
    blocks["language.bin"] = f"{language.code}.bin"
    return {name: {"block": block, "size": len(embedded[block])} for name, block in blocks.items()}


def _page(allowed: str, head: str, scripts: str) -> bytes:
    template = unindented(web_text("index.html"))
    parts = {"hero": hero(), "table": unindented(web_text("table.html"))}
    parts |= {f"say_{name}": escape(message()) for name, message in _IN_HTML.items()}
    return filled(template, policy=allowed, head=head, scripts=scripts, **parts).encode()


def _site_data(facts: Mapping[str, object], paths: Mapping[str, str], files: Files) -> str:
    listing = {
        name: {"path": paths.get(name), "size": len(data)} for name, data in sorted(files.items())
    }
    data = {**facts, "files": listing, "articles": list(ARTICLES), "lock": lock_file()}
    data |= {"folder": "", "words": _script_words(lambda message: message.text)}
    return f'<script type="application/json" id="site">{_as_script(data)}</script>'


def _script_words(template: Callable[[Message], str]) -> dict[str, str]:
    said = {name: template(message) for name, message in page_words.IN_SCRIPTS.items()}
    return said | {"passLeft": PASSES["left"](), "cards": ",".join(map(card_name, range(52)))}


def _as_script(data: object) -> str:
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def _patched(pyscript: bytes) -> bytes:
    text = pyscript.decode()
    for pattern, replacement in _PYSCRIPT_PATCHES.items():
        text, count = re.subn(pattern, replacement, text)
        if count != 1:
            raise BuildError(f"the single file's patch {pattern} matches PyScript {count} times")
    return text.encode()


def _packed(data: bytes) -> str:
    return base64.b64encode(deflated(data)).decode()
