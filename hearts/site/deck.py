"""Draws the card faces, as one style sheet of SVG backgrounds."""

from collections.abc import Iterator
from html import escape
from urllib.parse import quote

from hearts.game.cards import code
from hearts.site.files import web_text
from hearts.words.cards import rank_label

_INKS = {"C": "#1b1d24", "D": "#c8202f", "H": "#c8202f", "S": "#1b1d24"}
_FOUR_COLOUR_INKS = {"C": "#12722f", "D": "#1556c0"}

# Filled shapes, 100 high and centred on the origin.
_SUITS = {
    "C": "M-5 8C-8 2-10-3-13-8A23 23 0 1 1 13-8C10-3 8 2 5 8L9-3A23 23 0 1 1 4 20C5 34 9 43 17 50"
    "H-17C-9 43-5 34-4 20A23 23 0 1 1-9-3ZM-13-12H13V16H-13Z",
    "D": "M0-50Q18-23 41 0Q18 23 0 50Q-18 23-41 0Q-18-23 0-50Z",
    "H": "M0 48C-12 29-47 6-47-20C-47-36-36-46-24-46C-12-46-3-38 0-27C3-38 12-46 24-46"
    "C36-46 47-36 47-20C47 6 12 29 0 48Z",
    "S": "M0-50C12-30 45-12 45 11C45 25 35 33 24 33C15 33 8 28 4 21C5 34 9 43 17 50H-17"
    "C-9 43-5 34-4 21C-8 28-15 33-24 33C-35 33-45 25-45 11C-45-12-12-30 0-50Z",
}
# Centre lines, 34 by 54: indices that need no font and stay bold at any size.
_RANKS = {
    "2": "M2 13C3-4 32-4 32 14C32 29 8 36 2 54H33",
    "3": "M3 0H31L15 21C40 20 39 54 16 54C9 54 4 51 1 46",
    "4": "M26 54V0L-1 39H36",
    "5": "M30 0H6L3 24C18 15 33 22 33 37C33 56 9 59 1 47",
    "6": "M27 0C9 0 1 17 1 37A16 17 0 0 0 33 37A16 17 0 0 0 1 37",
    "7": "M1 0H33C22 16 14 34 12 54",
    "8": "M17 24A13.5 12 0 0 1 17 0A13.5 12 0 0 1 17 24A16 15 0 0 0 17 54A16 15 0 0 0 17 24",
    "9": "M7 54C25 54 33 37 33 17A16 17 0 0 0 1 17A16 17 0 0 0 33 17",
    "T": "M-3 0V54M27 0C18 0 15 8 15 27S18 54 27 54S39 46 39 27S36 0 27 0",
    "J": "M16 0H29V39C29 59 3 59 2 41",
    "Q": "M17 0C5 0 0 9 0 27S5 54 17 54S34 45 34 27S29 0 17 0M19 39L37 57",
    "K": "M3 0V54M32 0L3 33M14 22L34 54",
    "A": "M-1 54L17 0L35 54M5 39H29",
    "B": "M3 0H16C34 0 34 25 16 25H3H18C38 25 38 54 18 54H3Z",
    "D": "M3 0H12C40 0 40 54 12 54H3Z",
    "R": "M3 54V0H16C37 0 37 29 16 29H3M18 29L33 54",
    "V": "M-1 0L17 54L35 0",
}
# The upper pips of each number card as (column, height above the centre); most have a twin below.
_CORNERS = [(-1, 112), (1, 112)]
_MIDDLES = [(-1, 0), (1, 0)]
_PIPS = {
    "2": [(0, 100)],
    "3": [(0, 100), (0, 0)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": [*_CORNERS, *_MIDDLES],
    "7": [*_CORNERS, *_MIDDLES, (0, 56)],
    "8": [*_CORNERS, *_MIDDLES, (0, 56)],
    "9": [*_CORNERS, (-1, 39), (1, 39), (0, 0)],
    "T": [*_CORNERS, (-1, 37), (1, 37), (0, 75)],
}
_COLUMN = 34  # from the centre to an outer pip
# Paper laid over a court figure's corner, to keep the index clear, and half of the frame.
_COURT_CORNER = (
    "<path d='M-100-152H-52V-38Q-52-24-66-24H-100Z' fill='#fffefa'/>"
    "<path d='M-91 143.5V-24H-66Q-52-24-52-38V-143.5H91' fill='none' stroke='#27458f'"
    " stroke-width='2' stroke-linejoin='round'/>"
)


def pips(rank: str) -> list[tuple[int, int, int]]:
    """A number card's pips, as the centre and the height of each."""
    size = 56 if rank in "23" else 44 if rank in "456" else 38
    upper = [(column * _COLUMN, -height, size) for column, height in _PIPS[rank]]
    return upper + [(x, -y, size) for x, y, _ in upper if y and (x or rank != "7")]


def face(card: str, ink: str | None = None, index: str = "") -> str:
    """The SVG of a card's indices and pips; a court's figure goes beneath it."""
    rank, suit = card[0], card[1]
    ink = ink or _INKS[suit]
    corner = f"<g transform='translate(-103-149)'>{_index(index or rank, ink)}</g>"
    corner += _pip(card, -86, -61, 45)
    middle = _pip(card, 0, 0, 135 if suit == "S" else 110) if rank == "A" else ""
    for x, y, size in pips(rank) if rank in _PIPS else ():
        middle += _pip(card, x, y, -size if y > 0 else size)
    twice = f"<g id='h{card}'>{corner}</g><use href='#h{card}' transform='rotate(180)'/>"
    return _svg(card, ink, twice + middle)


def plain_face(card: str, ink: str | None = None, index: str = "") -> str:
    """The SVG of a card of the plain deck. Its index fills the strip that shows in a fan."""
    ink = ink or _INKS[card[1]]
    rank = _index(index or card[0], ink)
    drawn = f"<g transform='translate(-91-146)scale(1.9 1.7)'>{rank}</g>"
    return _svg(card, ink, drawn + _pip(card, -59, -2, 74) + _pip(card, 64, 110, 84))


def _svg(card: str, ink: str, content: str) -> str:
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='-120 -168 240 336' fill='{ink}'>"
        f"<defs><path id='s{card}' d='{_SUITS[card[1]]}'/></defs>{content}</svg>"
    )


def _pip(card: str, x: int, y: int, size: int) -> str:
    """A negative `size` turns it upside down."""
    return f"<use href='#s{card}' transform='translate({x} {y})scale({size / 100})'/>"


def _index(letters: str, ink: str) -> str:
    if letters not in _RANKS:
        style = "font-family='sans-serif' font-size='76' font-weight='700' text-anchor='middle'"
        return f"<text x='17' y='57' {style}>{escape(letters)}</text>"
    return (
        f"<path d='{_RANKS[letters]}' fill='none' stroke='{ink}' stroke-width='10.5'"
        " stroke-linecap='round' stroke-linejoin='round'/>"
    )


def _figure(card: str) -> str:
    corners = f"{_COURT_CORNER}<g transform='rotate(180)'>{_COURT_CORNER}</g>"
    return web_text(f"courts/{card}.svg").rstrip().removesuffix("</svg>") + f"{corners}</svg>"


def _inked(card: str, root: str = "", index: str = "") -> Iterator[str]:
    """The rules for a card's ink, in each deck and each set of colours."""
    for deck, draw in ("", face), (":root[data-plain-deck]", plain_face):
        for colours, inks in ("", _INKS), ("[data-four-colour]", _FOUR_COLOUR_INKS):
            if ink := inks.get(card[1]):
                selector = f"{root}{deck}{colours} [data-face='{card}']::before".lstrip()
                yield f"{selector}{{background-image:{svg_url(draw(card, ink, index))}}}"


def index_styles() -> str:
    """Overrides for the cards whose index is another in the language in use."""
    indices = {code(number): rank_label(number) for number in range(52)}
    others = {card: i for card, i in indices.items() if card[0] in "JQKA" and i != card[0]}
    return "".join(rule for card, index in others.items() for rule in _inked(card, "html", index))


def deck_styles() -> str:
    """Plain properties: a custom one would be parsed again, all of it, whenever a card moves."""
    deck = list(map(code, range(52)))
    figures = (
        f"[data-face='{card}']{{background-image:{svg_url(_figure(card))}}}"
        for card in deck
        if card[0] in "JQK"
    )
    # Like with like, which compresses better.
    return "\n".join([*(rule for card in deck for rule in _inked(card)), *figures])


def svg_url(svg: str) -> str:
    text = quote(svg.replace('"', "'"), safe=" '<>/=:;,().-")
    return f'url("data:image/svg+xml,{text}")'
