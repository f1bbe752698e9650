"""The pages beside the game, which each language has in its own folder."""

import json
from collections.abc import Mapping, Sequence
from html import escape

from hearts.game.variants import VARIANTS
from hearts.site.articles import ARTICLES, article
from hearts.site.bundler import script
from hearts.site.files import Files, web_text
from hearts.site.languages import Language
from hearts.site.templates import filled, integrity, policy, unindented
from hearts.storage.settings import CHOICES
from hearts.words import settings as setting_words
from hearts.words import site as words
from hearts.words.cards import listed
from hearts.words.page import IN_HTML
from hearts.words.table.labels import LEVELS
from hearts.words.table.rules import VARIANT_TEXTS

_PLAIN = {"style": "'self'", "img": "'self'"}


def pages(
    language: Language, offered: Sequence[Language], release: str, paths: Mapping[str, str]
) -> Files:
    """By their paths in the site. `paths` gives each asset its own."""
    up = "../" * bool(language.folder)
    game = f"{up or './'}?lang={language.code}"
    names = {one: one.name for one in offered}

    def page(name: str, title: str, content: str, **allowed: str) -> bytes:
        links = "".join(
            f'<a href="{up}{one.folder}{name}" lang="{one.code}">{escape(own_name)}</a>'
            for one, own_name in names.items()
            if one != language
        )
        return filled(
            unindented(web_text("article.html")),
            code=language.code,
            policy=policy(**allowed, **_PLAIN),
            release=release,
            title=title,
            game=escape(IN_HTML["title"]()),
            styles=up + paths["pages.css"],
            icon=up + paths["icon.svg"],
            home=game,
            play=escape(words.PLAY()),
            content=content,
            languages=f'<nav aria-label="{escape(words.OTHER_LANGUAGES())}">{links}</nav>',
        ).encode()

    with language.spoken():
        files = {name: page(name, *article(name, language.source, game)) for name in ARTICLES}
        preview = _embed_preview(names, f"{up}embed.js", up + paths["embed-preview.js"])
        title = escape(words.EMBED_TITLE())
        files["embed.html"] = page("embed.html", title, preview, script="'self'", frame="'self'")
        if language.folder:
            onward = script("to-game.js")
            allowed = f"'{integrity(onward.encode())}'"
            title = escape(words.PLAY())
            files["index.html"] = page(
                "index.html", title, f"<script>{onward}</script>", script=allowed
            )
        files["manifest.json"] = _manifest(up, paths)
    return {language.folder + name: data for name, data in files.items()}


def _embed_preview(languages: Mapping[Language, str], element: str, program: str) -> str:
    def options(labels: Mapping[str, str]) -> str:
        pairs = {"": words.IN_EMBED["any"](), **labels}.items()
        return "".join(f'<option value="{value}">{escape(text)}</option>' for value, text in pairs)

    def setting(key: str) -> str:
        return options({value: setting_words.CHOICES[value]() for value in CHOICES[key]})

    def code(name: str) -> str:
        return f"<code>{name}</code>"

    events = words.EVENTS(
        hand_over=code("hand-over"),
        game_over=code("game-over"),
        detail=code("detail"),
        fields=listed([code(name) for name in ("hand", "scores", "totals", "winners")]),
    )
    return filled(
        unindented(web_text("embed.html")),
        levels=options({level: label() for level, label in LEVELS.items()}),
        variants=options({name: VARIANT_TEXTS[name].name() for name in VARIANTS}),
        themes=setting("theme"),
        paces=setting("pace"),
        languages=options({one.code: name for one, name in languages.items()}),
        events=events,
        element=element,
        script=program,
        **{f"say_{name}": escape(message()) for name, message in words.IN_EMBED.items()},
    )


def _manifest(up: str, paths: Mapping[str, str]) -> bytes:
    icons = [
        {
            "src": up + paths[f"icon-{size}.png"],
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": IN_HTML["title"](),
        "short_name": IN_HTML["title"](),
        "description": words.APP_DESCRIPTION(),
        "start_url": up or "./",
        "scope": up or "./",
        "display": "standalone",
        "background_color": "#125c40",
        "theme_color": "#0c4531",
        "icons": icons,
    }
    return json.dumps(manifest).encode()  # one line, so there is no line end for git to change
