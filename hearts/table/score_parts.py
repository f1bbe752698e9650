"""What a seat's score for a finished hand is made of."""

from collections.abc import Iterator

from hearts.game.cards import SUIT_CARDS, Cards, cards_in
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import bonus, points, pooled
from hearts.table.card_order import suits_in_order
from hearts.table.scene import ScorePart
from hearts.table.table_view import TableView
from hearts.words import signed
from hearts.words.table import results as words

_COUNTED_SINGLY = 3  # where more cards of a suit count, they are added up together


def feat(seen: TableView) -> str:
    """Name what was shot in the hand that has just ended: "moon", "sun" or ""."""
    board, rules = seen.view.board, seen.view.rules
    if seen.sheet[-1].shooter is None:
        return ""
    return "sun" if rules.sun and rules.deck in pooled(board.taken, rules) else "moon"


def moon_points(seen: TableView, seat: Seat) -> int:
    """Return what a moon or sun added to this seat's score, or took off it."""
    row, rules = seen.sheet[-1], seen.view.rules
    if row.shooter is None:
        return 0
    return row.scores[seat] - bonus(pooled(seen.view.board.taken, rules)[seat], rules)


def score_parts(seen: TableView, seat: Seat) -> tuple[ScorePart, ...]:
    """Return the seat's cards that count, and then whatever else does. They sum to its score."""
    rules, taken = seen.view.rules, seen.view.board.taken
    counting = rules.penalty_cards | rules.bonus_cards
    is_shot = seen.sheet[-1].shooter is not None
    scoring = rules.bonus_cards if is_shot else counting
    groups = [taken[seat] & counting & ~scoring, *_groups(taken[seat] & scoring, rules)]
    parts = [ScorePart(points(g & scoring, rules), "", tuple(cards_in(g))) for g in groups if g]
    partner = rules.partner(seat)
    if partner is not None and (shared := points(taken[partner] & scoring, rules)):
        told = seen.about(partner, words.FROM_PARTNER, points=signed(shared, "+"))
        parts.append(ScorePart(shared, told))
    if shot := moon_points(seen, seat):
        told = words.FOR_FEAT[feat(seen)](points=signed(shot, "+"))
        parts.append(ScorePart(shot, told if parts else words.ALL_FOR_FEAT[feat(seen)]()))
    if len(parts) == 1:  # the score beside it says the same
        return tuple(parts)
    return tuple(p._replace(text=p.text or signed(p.points, "+")) if p.points else p for p in parts)


def _groups(cards: Cards, rules: Rules) -> Iterator[Cards]:
    for suit in suits_in_order(cards):
        counting = (rules.penalty_cards | rules.bonus_cards) & SUIT_CARDS[suit]
        if counting.bit_count() <= _COUNTED_SINGLY:
            yield from (1 << card for card in cards_in(cards & counting))
        else:
            yield cards & counting & rules.penalty_cards
            yield cards & counting & rules.bonus_cards
