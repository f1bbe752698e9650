"""Puts the whole site together, in memory."""

import json
import re
from collections.abc import Mapping, Sequence

from hearts.site.articles import ARTICLES
from hearts.site.bundler import script, styles
from hearts.site.bundles import bundle_sources, packed_bundles, python_sources
from hearts.site.counting import counting_styles
from hearts.site.deck import deck_styles
from hearts.site.files import (
    LICENCE,
    WEB,
    Files,
    deflated,
    digest,
    hashed_name,
    with_plain_line_ends,
)
from hearts.site.game_page import (
    FIRST_STYLES,
    SiteOptions,
    hero,
    index_page,
    language_script,
    single_file,
)
from hearts.site.languages import ENGLISH, Language, translations
from hearts.site.online import DEFAULT_LOBBY, online_assets, online_licences
from hearts.site.packages import PYSCRIPT, package_files
from hearts.site.pages import pages
from hearts.site.portraits import portrait_styles
from hearts.site.runtime import pyscript_bytecode, runtime_files
from hearts.site.sharing import FRAME_ALLOW, open_graph, posters
from hearts.site.templates import integrity

_TABLE_STYLES = ("table", "seats", "cards", "minis", "result", "panels", "article", "coach")
_PAGE_STYLES = ("themes", "base", "minis", "article", "embed-preview")
_NOT_FOR_THE_GAME = {"pages.css", "embed-preview.js", "icon-192.png", "icon-512.png"}
_UNKNOWN_RELEASE = "0" * 12
# Browsers keep the compiled code of a plain file, so a packed twin is only for hosts that need it.
_TWINS = {name: f"{name}.bin" for name in ("pyodide.asm.wasm", "pyodide.asm.js", "table.css")}
# Under `core.autocrlf`, git would otherwise give these folders' files other line ends.
_LEFT_ALONE_BY_GIT = {f"{folder}/.gitattributes": b"* -text\n" for folder in ("assets", "licences")}


def assemble(
    relays: Sequence[str] = (), address: str = "", storage: str = "", lobby: str = DEFAULT_LOBBY
) -> Files:
    """`relays` are the brokers for online play; with none, the site has no online play.

    `address` is where the site will be, if that is known. `storage` names the players' data, in
    place of the page's path. `lobby` names the queue of Play now; with "", there is none.
    """
    languages = translations()
    offered = [ENGLISH, *languages]
    names = {one.code: one.name for one in offered}
    options = SiteOptions(relays, address, storage, names, lobby if relays else "")
    bundles = bundle_sources()
    if not relays:
        del bundles["online"]
    runtime = runtime_files(python_sources(bundles))
    bundles["game"] |= pyscript_bytecode()
    packed = packed_bundles(bundles)
    reader = packed.pop("language")
    assets = {
        "first.css": styles(*FIRST_STYLES).encode(),
        "table.css": (styles(*_TABLE_STYLES) + counting_styles() + deck_styles()).encode(),
        "art.css": portrait_styles().encode(),
        "pages.css": styles(*_PAGE_STYLES).encode(),
        "loader.js": script("loader.js").encode(),
        "sounds.js": script("sounds.js", as_module=True).encode(),
        "embed-preview.js": script("embed-preview.js", values={"allow": FRAME_ALLOW}).encode(),
        **{path.name: path.read_bytes() for path in sorted(WEB.glob("icons/icon*"))},
        **(online_assets() if relays else {}),
        **{f"{name}.bin": data for name, data in packed.items()},
    }
    hashed = with_plain_line_ends(runtime | assets)
    hashed |= {twin: hashed[name] for name, twin in _TWINS.items()}
    # Many hosts compress neither archives nor WebAssembly, so every `.bin` travels packed.
    sent = {
        n: deflated(data) if n.endswith((".bin", ".zip")) else data for n, data in hashed.items()
    }
    # The runtime's files find each other by name, so it is their folder that carries the hash.
    folder = f"assets/runtime-{digest({name: sent[name] for name in runtime})}"
    paths = {
        name: f"{folder}/{name.replace('.zip', '.bin')}"
        if name in runtime
        else hashed_name(name, data)
        for name, data in sent.items()
    }

    for language in languages:
        bundle, program = f"{language.code}.bin", f"{language.code}.js"
        hashed[bundle] = language.bundle(reader)
        sent[bundle] = deflated(hashed[bundle])
        paths[bundle] = hashed_name(bundle, sent[bundle])
        listing: dict[str, object] = {name: {"path": language.folder + name} for name in ARTICLES}
        listing["language.bin"] = {"path": paths[bundle], "size": len(hashed[bundle])}
        hashed[program] = sent[program] = language_script(language, listing).encode()
        paths[program] = hashed_name(program, sent[program])

    # Every page names its release, and the release is a hash of everything, pages included.
    worker = script("service-worker.js")
    unstamped = _fixed_names(_UNKNOWN_RELEASE, options, offered, paths, hashed) | {
        "worker": worker.encode()
    }
    release = digest(sent | unstamped)
    named = _fixed_names(release, options, offered, paths, hashed)
    site = {paths[name]: data for name, data in sent.items()} | named

    # An invitation needs an address that friends can open, so the single file has no online play.
    alone = {n: data for n, data in hashed.items() if n not in ("online.bin", *_TWINS.values())}
    alone |= {
        n: data
        for n, data in named.items()
        if n.rpartition("/")[2] in ARTICLES or n.startswith("licences/")
    }
    return site | {
        "service-worker.js": (_worker_facts(release, site, languages, paths) + worker).encode(),
        "hearts.html": single_file(release, options, alone, languages),
        ".nojekyll": b"",
        **_LEFT_ALONE_BY_GIT,
    }


def _fixed_names(
    release: str,
    options: SiteOptions,
    offered: Sequence[Language],
    paths: Mapping[str, str],
    hashed: Files,
) -> Files:
    """The files whose addresses people link to."""

    beside = {
        name: data
        for language in offered
        for name, data in pages(language, offered, release, paths).items()
    }
    articles = {name: beside[name] for name in ARTICLES}
    element = script(
        "embed.js", values={"hero": hero(), "allow": FRAME_ALLOW, "posters": posters(offered)}
    )
    # A language's script lists its other files.
    unlisted = {f"{one.code}.bin" for one in offered} | _NOT_FOR_THE_GAME
    listed = {name: data for name, data in hashed.items() if name not in unlisted}
    addresses = {**paths, **{name: name for name in articles}}
    files = {
        **beside,
        "index.html": index_page(
            release,
            options,
            addresses,
            listed | articles,
            open_graph(options.address, paths["icon-512.png"]),
        ),
        "embed.js": f"{element}// {release}\n".encode(),
        **{f"licences/{name}": data for name, data in online_licences().items() if options.relays},
        "licences/hearts.txt": LICENCE.read_bytes(),
        "licences/pyscript.txt": package_files(PYSCRIPT)["LICENSE"],
        **{f"licences/{path.name}": path.read_bytes() for path in WEB.glob("licences/[!.]*.txt")},
    }
    return with_plain_line_ends(files)


def _worker_facts(
    release: str, site: Files, languages: Sequence[Language], paths: Mapping[str, str]
) -> str:
    """What the service worker stores, with each file's hash. A page names its release instead."""
    hashes = {
        path: "" if re.fullmatch(r"(?!assets/).*\.(html|js)", path) else integrity(data)
        for path, data in sorted(site.items())
    }
    twins = {
        paths[name]: {"path": paths[twin], "integrity": hashes.pop(paths[twin])}
        for name, twin in _TWINS.items()
    }
    by_language = {}
    for one in languages:
        own = [path for path in hashes if path.startswith(one.folder)]
        own += [paths[f"{one.code}.bin"], paths[f"{one.code}.js"]]
        by_language[one.folder] = {path: hashes.pop(path) for path in own}
    facts = {
        "RELEASE": release,
        "FILES": hashes,
        "LANGUAGES": by_language,
        "TWINS": twins,
    }
    return "".join(f"const {n} = {json.dumps(fact, indent=0)};\n" for n, fact in facts.items())
