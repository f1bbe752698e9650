"""HTML for notebooks. The styles are inline, since notebooks strip style sheets."""

from collections.abc import Iterable, Sequence
from html import escape

from hearts.game.cards import DIAMONDS, HEARTS, CardId, Cards, holds, suit_of
from hearts.words.cards import card_label, card_name

_CARD = (
    "display:inline-block;min-width:2.1em;margin:1px;padding:.55em .15em;text-align:center;"
    "font:600 15px system-ui,sans-serif;background:#fff;border:1px solid #999;border-radius:5px;"
)
_CELL = "text-align:left;vertical-align:middle;padding:2px 8px"


def cards(shown: Iterable[CardId], dimmed: Cards = 0) -> str:
    return "".join(_card(card, holds(dimmed, card)) for card in shown) or "–"


def table(caption: str, header: Sequence[str], rows: Iterable[tuple[str, Sequence[str]]]) -> str:
    """Draw a table. Each row is a label, as text, and its cells, as HTML."""

    def line(cells: Iterable[str], tag: str) -> str:
        return "".join(f'<{tag} style="{_CELL}">{cell}</{tag}>' for cell in cells)

    head = f"<tr>{line(map(escape, header), 'th')}</tr>" if header else ""
    body = "".join(
        f"<tr>{line([escape(label)], 'th')}{line(cells, 'td')}</tr>" for label, cells in rows
    )
    return f"<div><p>{escape(caption)}</p><table>{head}{body}</table></div>"


def _card(card: CardId, dimmed: bool) -> str:
    colour = "#c1121f" if suit_of(card) in (DIAMONDS, HEARTS) else "#111"
    style = f"{_CARD}color:{colour}{';opacity:.45' * dimmed}"
    return f'<span title="{card_name(card)}" style="{style}">{card_label(card)}</span>'
