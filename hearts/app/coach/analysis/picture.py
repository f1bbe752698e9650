"""A position as a picture that stands alone: the seats in their order of play, then the hand."""

import textwrap
from collections.abc import Iterator, Sequence

from hearts.app.coach.analysis.stops import Stop
from hearts.app.core.nodes import Node, node
from hearts.game.cards import DIAMONDS, HEARTS, SUIT_SYMBOLS, CardId, suit_of
from hearts.game.scoring import points, pooled
from hearts.table import house_rules
from hearts.table.card_order import in_order
from hearts.words import signed
from hearts.words.cards import rank_label
from hearts.words.coach import study as words
from hearts.words.table import labels

_WIDTH, _HEIGHT, _MARGIN = 1200, 630, 50
_CARD = 112, 156


def picture(stop: Stop, names: Sequence[str], question: str) -> Node:
    view = stop.view
    title = words.DIAGRAM_HEAD(
        game=house_rules.game_name(view.rules),
        hand=len(stop.match.hands),
        passing=labels.PASSES[view.direction](),
    )
    held = in_order(view.held, "ascending")
    step = min(_CARD[0] + 8, (_WIDTH - 2 * _MARGIN - _CARD[0]) / max(len(held) - 1, 1))
    left = (_WIDTH - step * (len(held) - 1) - _CARD[0]) / 2
    return node(
        "svg",
        node("rect", width=_WIDTH, height=_HEIGHT, fill="#125c40"),
        _text(title, _WIDTH / 2, 56, 28),
        *_seats(stop, names),
        *_question(question),
        *(_card(card, left + step * index, 430) for index, card in enumerate(held)),
        width=_WIDTH,
        height=_HEIGHT,
        font_family="system-ui, sans-serif",
    )


def _question(text: str) -> Iterator[Node]:
    """Write a question between the trick and the hand, in smaller type if it is long."""
    text = " ".join(text.split())
    width, size = (64, 30) if len(text) <= 64 else (84, 22) if len(text) <= 150 else (120, 16)
    lines = textwrap.wrap(text, width)
    for number, line in enumerate(lines):
        middle = 391 + 1.2 * size * (number - (len(lines) - 1) / 2)
        yield _text(line, _WIDTH / 2, middle + size / 3, size, "#f4c556")


def _seats(stop: Stop, names: Sequence[str]) -> Iterator[Node]:
    view, board, count = stop.view, stop.view.board, len(names)
    trick = board.plays[-count:] if stop.resting else board.trick
    first, played = trick[0][0] if trick else view.seat, dict(trick)
    for place in range(count):
        seat = (first + place) % count
        centre = _MARGIN + (_WIDTH - 2 * _MARGIN) * (place + 0.5) / count
        taken = signed(points(pooled(view.taken, view.rules)[seat], view.rules), "+")
        colour = "#f4c556" if seat == view.seat else "#f6f3e8"
        yield _text(names[seat], centre, 130, 26 if count > 4 else 30, colour)
        yield _text(
            words.PICTURE_SCORE(total=signed(view.totals[seat]), points=taken), centre, 166, 22
        )
        x, (width, height) = centre - _CARD[0] / 2, _CARD
        empty = node("rect", x=x, y=195, width=width, height=height, rx=10, fill="#0c4531")
        yield _card(played[seat], x, 195) if seat in played else empty


def _card(card: CardId, x: float, y: float) -> Node:
    colour = "#c8202f" if suit_of(card) in (DIAMONDS, HEARTS) else "#1b1d24"
    return node(
        "g",
        node("rect", width=_CARD[0], height=_CARD[1], rx=10, fill="#fffefa", stroke="#0006"),
        _text(rank_label(card), 32, 48, 40, colour),
        _text(SUIT_SYMBOLS[suit_of(card)] + "\ufe0e", 32, 94, 46, colour),
        transform=f"translate({x:.1f} {y})",
        font_weight="bold",
    )


def _text(text: str, x: float, y: float, size: int, colour: str = "#f6f3e8") -> Node:
    return node("text", text, x=x, y=y, font_size=size, fill=colour, text_anchor="middle")
