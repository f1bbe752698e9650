"""Reading the cards: who probably holds those that matter, who is short, and what shows it."""

from collections import Counter
from collections.abc import Generator, Iterator
from typing import NamedTuple

from hearts.coach.certainties import possible_cards
from hearts.coach.ideas import Fact
from hearts.coach.ideas.candidate import costliest, still_out
from hearts.coach.ideas.moons import sole_scorer
from hearts.coach.ideas.totals import LiveTotals
from hearts.coach.values import point_scale
from hearts.game.board import winning_play
from hearts.game.cards import SUIT_CARDS, SUITS, CardId, Cards, cards_in, holds, suit_of
from hearts.game.rules import Seat
from hearts.game.scoring import penalty, pooled
from hearts.game.view import SeatView
from hearts.robots.neural.beliefs import Beliefs, beliefs
from hearts.robots.neural.pack import ABOVE, BELOW, pack_of

_MOST_CARDS = 5
_BREWING = 4  # points in one pile and none in any other, in a pack of 26
_WORTH_AIMING = 8  # points between the best placed opponent and the next, in the same pack
_SHORT = 0.5  # of an even share of a suit


class Whereabouts(NamedTuple):
    card: CardId
    chances: list[tuple[Seat | None, float]]  # the likeliest first; None is the kitty


class Reading(NamedTuple):
    warnings: list[Fact]  # a moon, and the totals
    cards: list[Whereabouts]
    evidence: list[Fact]
    suits: list[Fact]  # who is void or short


def read_cards(view: SeatView) -> Generator[None, None, Reading]:
    warnings = [*_moon(view), *_aim(view)]
    if view.is_passing or view.board.is_over:
        return Reading(warnings * view.is_passing, [], [], [])
    chances = yield from beliefs(view)
    cards = [_whereabouts(view, card, chances[card]) for card in _key_cards(view)]
    return Reading(warnings, cards, list(evidence(view)), list(_suits(view, chances)))


def evidence(view: SeatView) -> Iterator[Fact]:
    """What the pass and the play have shown about the costliest card, and other passed cards."""
    out, rules = still_out(view), view.rules
    if passed := view.passed & out:
        receiver = rules.receiver(view.seat, view.direction)
        yield from (Fact("passed", card, seat=receiver) for card in cards_in(passed)[::-1])
    queen = costliest(view, out)
    if queen is None or holds(view.passed, queen):
        return
    possible, seen = possible_cards(view), Counter(_signs(view, queen))
    for (kind, seat), times in seen.items():
        if seat != view.seat and holds(possible[seat], queen):
            yield Fact(kind, queen, suit_of(queen), seat, times)


def _signs(view: SeatView, queen: CardId) -> Iterator[tuple[str, Seat]]:
    board, rules = view.board, view.rules
    for number, trick in enumerate(filter(None, [*board.tricks, board.trick])):
        leader, led = trick[0]
        if holds(BELOW[queen], led) and number:
            yield "led_below", leader
        for index, (seat, card) in enumerate(trick[1:], 1):
            winner, top = winning_play(trick[:index])
            if winner == rules.partner(seat):
                continue
            is_discard = suit_of(card) != suit_of(led) and (number or rules.first_trick_points)
            if is_discard or (holds(ABOVE[queen], top) and suit_of(card) == suit_of(top)):
                yield "held_back", seat
            elif holds(BELOW[queen] & BELOW[top], card):
                yield "ducked", seat


def _key_cards(view: SeatView) -> list[CardId]:
    """The heavy cards and bonuses still out, then those that can catch one, then the top heart."""
    out, pack = still_out(view), pack_of(view.rules)
    value = view.rules.card_values.__getitem__
    cards = sorted(cards_in(out & (pack.heavy | pack.bonus)), key=lambda card: -abs(value(card)))
    if (queen := costliest(view, out | view.held)) is not None:
        cards += cards_in(out & ABOVE[queen])[::-1][:2]
    cards += cards_in(out & pack.light)[-1:]
    return list(dict.fromkeys(cards))[:_MOST_CARDS]


def _whereabouts(view: SeatView, card: CardId, row: list[float]) -> Whereabouts:
    holders = [
        (s if s < view.rules.seats else None, chance) for s, chance in enumerate(row) if chance
    ]
    if len(holders) == 1:
        holders = [(holders[0][0], 1.0)]
    return Whereabouts(card, sorted(holders, key=lambda holder: -holder[1]))


def _suits(view: SeatView, chances: Beliefs) -> Iterator[Fact]:
    out, possible, seats = still_out(view), possible_cards(view), view.rules.seats
    for suit in reversed(SUITS):
        cards: Cards = out & SUIT_CARDS[suit]
        if not cards:
            yield from [Fact("none_out", suit=suit)] * bool(view.held & SUIT_CARDS[suit])
            continue
        for seat in ((view.seat + step) % seats for step in range(1, seats)):
            expected = sum(chances[card][seat] for card in cards_in(cards))
            even = cards.bit_count() / (seats - 1)
            if not possible[seat] & cards:
                yield from [Fact("is_void", suit=suit, seat=seat)] * bool(possible[seat])
            elif even >= 1 and expected < min(_SHORT * even, 1):
                yield Fact("is_short", suit=suit, seat=seat)


def _moon(view: SeatView) -> Iterator[Fact]:
    if (seat := sole_scorer(view)) is not None:
        pile = pooled(view.taken, view.rules)[seat] & view.rules.penalty_cards
        taken, is_over = penalty(pile, view.rules), pile == view.rules.penalty_cards
        if taken >= _BREWING * point_scale(view.rules) and pile.bit_count() > 1 and not is_over:
            yield Fact("moon_brewing", seat=seat, n=taken)


def _aim(view: SeatView) -> Iterator[Fact]:
    now, rules = LiveTotals(view), view.rules
    if (last := now.near_the_end) is not None and now.lead and (last != now.rival or now.lead > 0):
        kind = "aim_to_end" if now.lead > 0 else "spare_the_last"
        yield Fact(kind, seat=last, n=now.totals[last], of=rules.target)
    others = [now.totals[s] for s in range(rules.seats) if s not in (view.seat, now.rival)]
    margin = min(others) - now.totals[now.rival]
    if not rules.teams and any(view.totals) and margin >= _WORTH_AIMING * point_scale(rules):
        yield Fact(
            "aim_at_rival" if now.lead > 0 else "aim_at_leader",
            seat=now.rival,
            n=now.totals[now.rival],
        )
