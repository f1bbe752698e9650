"""A position as plain text, for a forum or a letter."""

from collections.abc import Sequence

from hearts.app.coach.analysis.stops import Stop
from hearts.game.cards import SUIT_CARDS, SUIT_SYMBOLS, SUITS, Cards, cards_in
from hearts.game.scoring import points
from hearts.game.view import SeatView
from hearts.table import house_rules
from hearts.words import signed
from hearts.words.cards import card_label, rank_label
from hearts.words.coach import study as words
from hearts.words.table import labels


def text_diagram(stop: Stop, names: Sequence[str], *, shows_hands: bool) -> str:
    view, board = stop.view, stop.view.board
    game, pass_ = house_rules.game_name(view.rules), labels.PASSES[view.direction]()
    lines = [words.DIAGRAM_HEAD(game=game, hand=len(stop.match.hands), passing=pass_)]
    for seat, name in enumerate(names):
        taken, total = signed(points(view.taken[seat], view.rules)), signed(view.totals[seat])
        line = words.DIAGRAM_SEAT(name=name, points=taken, total=total)
        is_shown = shows_hands or seat == view.seat
        lines.append(f"{line}  {_by_suit(stop.match.hand.held(seat))}" if is_shown else line)
    if view.received:
        given, got = (" ".join(map(card_label, cards_in(c))) for c in (view.passed, view.received))
        lines.append(words.DIAGRAM_PASS(name=names[view.seat], passed=given, received=got))
    if view.rules.kitty_size:
        lines.append(_kitty(view))
    for number, trick in enumerate(filter(None, [*board.tricks, board.trick]), 1):
        cards = " ".join(card_label(card) for _, card in trick)
        lines.append(words.DIAGRAM_TRICK(number=number, name=names[trick[0][0]], cards=cards))
    return "\n".join(lines)


def _kitty(view: SeatView) -> str:
    cards = " ".join(map(card_label, cards_in(view.kitty))) or " ".join("?" * view.rules.kitty_size)
    return labels.KITTY_CARDS(cards=cards)


def _by_suit(cards: Cards) -> str:
    ranks = ([rank_label(card) for card in cards_in(cards & SUIT_CARDS[suit])] for suit in SUITS)
    holdings = (" ".join(reversed(of_suit)) or "–" for of_suit in ranks)
    return "  ".join(
        reversed([f"{symbol} {held}" for symbol, held in zip(SUIT_SYMBOLS, holdings, strict=True)])
    )
