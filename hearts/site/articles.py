"""The rules, strategy and credits pages: HTML with a few marks for cards and diagrams."""

import json
import re
from html import escape
from pathlib import Path

from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import SUIT_CODES, SUIT_SYMBOLS, CardId, parse_card, suit_of
from hearts.game.rules import STANDARD
from hearts.game.scoring import penalty
from hearts.game.variants import VARIANTS
from hearts.records.record import Record
from hearts.site.files import WEB, BuildError, web_text
from hearts.site.templates import unindented
from hearts.table.house_rules import departures
from hearts.words import Message
from hearts.words import site as words
from hearts.words.cards import card_label, card_name, rank_label, series
from hearts.words.course.labels import LESSON_ON
from hearts.words.course.lessons import TITLES
from hearts.words.site import ARTICLES as ARTICLES
from hearts.words.table.rules import BETWEEN_VALUES, RULE_TEXTS, VARIANT_TEXTS


def article(name: str, folder: Path = WEB / "articles", game: str = "./") -> tuple[str, str]:
    """A page's title and its `<article>`. `game` is the game's address from there.

    `[QS]` names a card in a sentence; `{{hand QS *4S}}` draws cards, a star marking one;
    `{{trick West 5S You QS}}` draws a trick; `{{replay FILE}}` draws a record's tricks;
    `{{lessons duck shed}}` links to lessons. The marks are the same in every language.
    """
    if not (folder / name).is_file():
        raise BuildError(f"{folder} lacks the page {name}")
    source = re.sub(r"<!--.*?-->\n", "", (folder / name).read_text(encoding="utf-8"))
    text = re.sub(r"\[(\w[CDHS])\]", _card_name, source)
    text = re.sub(r"\{\{(\w+) ?(.*?)\}\}", lambda found: _MARKS[found[1]](found[2].split()), text)
    text = text.replace('href="#/lesson/', f'href="{game}#/lesson/')
    # In a frame, a link to another site would otherwise take the game's place.
    text = text.replace('<a href="https:', '<a target="_blank" rel="noopener" href="https:')
    heading, _, body = text.partition("\n")
    links = "".join(
        f'<a href="{page}"{" aria-current=page" * (page == name)}>{escape(label())}</a>'
        for page, label in ARTICLES.items()
    )
    nav = f'<nav aria-label="{escape(words.LEARN())}">{links}</nav>'
    html = f"<article>{heading}{nav}{body}</article>"
    return re.sub("<.*?>", "", heading), unindented(html)


def _spoken_as(card: CardId, style: str, content: str, extra: str = "") -> str:
    label = escape(words.MARKED(card=card_name(card)) if extra else card_name(card))
    return (
        f'<span class="{style}" data-suit="{SUIT_CODES[suit_of(card)]}" role="img" '
        f'aria-label="{label}"{extra}>{content}\ufe0e</span>'
    )


def _card_name(found: re.Match[str]) -> str:
    card = parse_card(found[1])
    return _spoken_as(card, "card-name", card_label(card))


def _mini(card: CardId, marked: bool) -> str:
    content = f"{rank_label(card)}<br>{SUIT_SYMBOLS[suit_of(card)]}"
    return _spoken_as(card, "mini", content, " data-marked" * marked)


def _typed_mini(word: str) -> str:
    return _mini(parse_card(word.lstrip("*")), word.startswith("*"))


def _hand(marks: list[str]) -> str:
    return f'<div class="minis">{"".join(map(_typed_mini, marks))}</div>'


def _trick(marks: list[str]) -> str:
    plays = zip(marks[::2], marks[1::2], strict=True)
    return _trick_of([(name, _typed_mini(word)) for name, word in plays])


def _trick_of(plays: list[tuple[str, str]]) -> str:
    cards = "".join(f"<span>{escape(Message(name)())}{mini}</span>" for name, mini in plays)
    return f'<div class="diagram-trick">{cards}</div>'


def _replay(marks: list[str]) -> str:
    """The engine replays the record, so an example cannot break a rule or miscount."""
    match, players = Record.from_json(json.loads(web_text(f"articles/{marks[0]}")))
    parts = []
    for number, trick in enumerate(match.hand.board.tricks, 1):
        winner = winning_play(trick)[0]
        points = penalty(trick_cards(trick), match.rules)
        outcome = words.TAKEN_BY(points, name=Message(players[winner])())
        parts.append(f"<p><b>{words.TRICK(number=number)}</b> {escape(outcome)}</p>")
        parts.append(_trick_of([(players[s], _mini(card, s == winner)) for s, card in trick]))
    return "".join(parts)


def _lessons(names: list[str]) -> str:
    labels = (escape(LESSON_ON(title=TITLES[name]())) for name in names)
    links = map('<a data-route href="#/lesson/{}">{}</a>'.format, names, labels)
    return f"<p>{'<br>'.join(links)}</p>"


def _house_rules(_: list[str]) -> str:
    entries = []
    for key, text in RULE_TEXTS.items():
        standard = getattr(STANDARD, key)
        labels = {value: label() for value, label in text.choices}
        lines = [text.explanation()]
        if labels:
            lines.insert(0, words.CHOICES(choices=series([*labels.values()], BETWEEN_VALUES)))
        if standard not in (None, ()):
            lines.append(words.STANDARD(choice=labels.get(standard, standard or words.OFF())))
        entries.append(f"<dt>{text.label()}</dt><dd>{' '.join(lines)}</dd>")
    return f"<dl>{''.join(entries)}</dl>"


def _variants(_: list[str]) -> str:
    """Told from each game's rules, so the page cannot disagree with the engine."""
    entries = []
    for name, rules in VARIANTS.items():
        if rules != STANDARD:
            lines = departures(rules, STANDARD)
            lines += [words.PLAYED_TO(target=rules.target)] * (rules.target != STANDARD.target)
            entries.append(f"<dt>{VARIANT_TEXTS[name].name()}</dt><dd>{' '.join(lines)}</dd>")
    return f"<dl>{''.join(entries)}</dl>"


_MARKS = {
    "hand": _hand,
    "trick": _trick,
    "replay": _replay,
    "lessons": _lessons,
    "house_rules": _house_rules,
    "variants": _variants,
}
