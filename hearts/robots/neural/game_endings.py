"""Proves that a card wins or loses the game. A network only estimates, and can miss a certainty."""

from hearts.game.board import winning_play
from hearts.game.cards import DECK, POINT_CARDS, CardId
from hearts.game.rules import Seat
from hearts.game.scoring import bonus, penalty, points
from hearts.robots.neural.outlook import ABOVE, Outlook
from hearts.robots.neural.standard import SEATS

_LOST, _OPEN, _WON = range(3)


def best_for_the_game(outlook: Outlook, cards: list[CardId]) -> list[CardId]:
    """The cards that are sure to win the game; else those that leave a chance; else all."""
    if outlook.view.is_passing:
        return cards
    fates = [_fate(outlook, card) for card in cards]
    return [card for card, fate in zip(cards, fates, strict=True) if fate == max(fates)]


def _fate(outlook: Outlook, card: CardId) -> int:
    view = outlook.view
    trick = (*view.board.trick, (view.seat, card))
    winner, best = winning_play(trick)
    behind = outlook.clockwise[1 : 5 - len(trick)] if outlook.unseen & ABOVE[best] else []
    takers = [winner, *(seat for seat in behind if not outlook.trails[seat].voids[best // 13])]
    fates = {_fate_if_taken(outlook, card, taker) for taker in takers}
    return fates.pop() if len(fates) == 1 else _OPEN


def _fate_if_taken(outlook: Outlook, card: CardId, taker: Seat) -> int:
    """How this hand ends the game, if that is the same wherever the other points fall."""
    view, rules = outlook.view, outlook.view.rules
    trick = outlook.trick | 1 << card
    if len({*outlook.scorers, *([taker] if trick & POINT_CARDS else [])}) < 2:
        return _OPEN  # a moon could still change everything
    standing = list(outlook.standing)
    standing[taker] += points(trick, rules)
    to_come = DECK & ~outlook.played & ~trick
    lowest = [total + bonus(to_come, rules) for total in standing]
    highest = [total + penalty(to_come, rules) for total in standing]
    may_halve = [
        rules.exact_target_halves and lowest[seat] <= rules.target <= highest[seat]
        for seat in SEATS
    ]
    ends = any(lowest[seat] >= rules.target and not may_halve[seat] for seat in SEATS)
    if rules.ties == "play_on":
        leader = min(SEATS, key=highest.__getitem__)
        rivals = [seat for seat in SEATS if seat != leader]
        ends = ends and all(
            lowest[seat] > highest[leader] and not may_halve[seat] for seat in rivals
        )
    if ends and not may_halve[view.seat] and min(highest) < lowest[view.seat]:
        return _LOST
    others = outlook.clockwise[1:]
    is_ahead = all(highest[view.seat] < lowest[seat] and not may_halve[seat] for seat in others)
    return _WON if ends and is_ahead else _OPEN
