"""Whole deals that fit what one seat has seen, and how two choices play out on one of them."""

from collections.abc import Generator, Sequence
from random import Random

from hearts.coach.values import against_the_table
from hearts.game.actions import PassCards, PlayCard, action_for
from hearts.game.cards import Cards, cards_in, mask_of, rank_of
from hearts.game.match import Match
from hearts.game.rules import RANGES, Rules
from hearts.game.view import SeatView
from hearts.robots import think
from hearts.robots.neural.beliefs import beliefs, likely_deal

_DEALS_TRIED = 8


def likely_matches(view: SeatView, count: int = 1) -> Generator[None, None, list[Match]]:
    """Draw games that stand at `view`, with the hidden cards where they probably lie."""
    chances = yield from beliefs(view)
    rng, matches = Random(view.held ^ view.board.gone << 52), []
    for _ in range(count):
        matches.append(match_at(view, likely_deal(view, chances, rng)))
        yield
    return matches


def demonstrate(view: SeatView, better: Cards, worse: Cards) -> Generator[None, None, list[Match]]:
    """Return a hand as Masters finish it after each choice, on a likely deal.

    The deal is the first of a few in which the better choice does better, if there is one.
    """
    tried = []
    for start in (yield from likely_matches(view, _DEALS_TRIED)):
        lines = []
        for cards in (better, worse):
            lines.append(
                (
                    yield from finished_by_masters(
                        start.act(view.seat, action_for(view.phase, cards))
                    )
                )
            )
        tried.append(lines)
        first, second = (_result(line, view) for line in lines)
        if first < second:
            return lines
    return tried[0]


def match_at(view: SeatView, unplayed: Sequence[Cards]) -> Match:
    """Make a game whose only hand stands at `view`, with these cards still held by each seat."""
    rules, direction, plays = rules_from_here(view), view.direction, view.board.plays
    seats = range(rules.seats)
    deal = after = [unplayed[s] | mask_of(card for who, card in plays if who == s) for s in seats]
    passes = []
    if view.received:
        # The other passes are unknown. Each receiver's highest cards stand in for them.
        ranked = (sorted(cards_in(after[rules.receiver(s, direction)]), key=rank_of) for s in seats)
        passes = [mask_of(cards[-rules.pass_size :]) for cards in ranked]
        passes[view.seat], passes[rules.giver(view.seat, direction)] = view.passed, view.received
        deal = [after[s] & ~passes[rules.giver(s, direction)] | passes[s] for s in seats]
    match = Match(rules, start=view.totals if any(view.totals) else ()).deal(tuple(deal))
    for seat, cards in enumerate(passes):
        match = match.act(seat, PassCards(cards))
    for seat, card in plays:
        match = match.act(seat, PlayCard(card))
    return match


def rules_from_here(view: SeatView) -> Rules:
    """The rules of a game whose first hand has this one's pass, opener and number of hands left."""
    rules, plays = view.rules, view.board.plays
    opener = (
        plays[0][0] if plays else rules.opener(view.hand_index) if view.is_passing else view.seat
    )
    if rules.hands:
        rules = rules._replace(hands=max(rules.hands - view.hand_index, 1))
    if rules.target <= max(view.totals) and not rules.hands:  # a tie is being played off
        rules = rules._replace(target=min(max(view.totals) + 1, RANGES["target"][1]))

    def fits(one: Rules) -> bool:
        return one.direction(0) == view.direction and one.opener(0) in (None, opener)

    starts = range(1, RANGES["starts_at"][1] + 1)
    kinds = rules, rules._replace(passing=(view.direction,), hold_first=False)
    return next(one for kind in kinds for n in starts if fits(one := kind._replace(starts_at=n)))


def finished_by_masters(match: Match) -> Generator[None, None, Match]:
    while match.hand.to_act:
        seat = match.hand.to_act[0]
        match = match.act(seat, (yield from think("master", match.view(seat))))
    return match


def _result(line: Match, view: SeatView) -> tuple[int, float]:
    """How badly a hand ended for the seat: a game lost or won first, and then the points."""
    game = 0 if line.winners is None else -1 if view.seat in line.winners else 1
    return game, against_the_table(line.sheet[0].scores, view.seat, view.rules)
