"""Proves that a card throws the game away. A network only estimates, and can miss a certainty."""

from hearts.game.board import winning_play
from hearts.game.cards import DECK, POINT_CARDS, Card
from hearts.game.rules import SEATS, Seat
from hearts.game.scoring import jack_bonus, penalty, points
from hearts.robots.outlook import ABOVE, Outlook


def without_lost_games(outlook: Outlook, cards: list[Card]) -> list[Card]:
    """The cards that leave some chance of winning the game, or all of them if none does."""
    if outlook.view.is_passing:
        return cards
    return [card for card in cards if not _loses_game(outlook, card)] or cards


def _loses_game(outlook: Outlook, card: Card) -> bool:
    view = outlook.view
    trick = (*view.board.trick, (view.seat, card))
    winner, best = winning_play(trick)
    behind = outlook.clockwise[1 : 5 - len(trick)] if outlook.unseen & ABOVE[best] else []
    takers = [winner, *(seat for seat in behind if not outlook.trails[seat].voids[best // 13])]
    return all(_is_lost(outlook, card, taker) for taker in takers)


def _is_lost(outlook: Outlook, card: Card, taker: Seat) -> bool:
    """Whether this hand ends the game with a rival ahead, wherever the other points fall."""
    view, rules = outlook.view, outlook.view.rules
    trick = outlook.trick | 1 << card
    if len({*outlook.scorers, *([taker] if trick & POINT_CARDS else [])}) < 2:
        return False  # a moon could still change everything
    standing = list(outlook.standing)
    standing[taker] += points(trick, rules)
    to_come = DECK & ~outlook.played & ~trick
    lowest = [total + jack_bonus(to_come, rules) for total in standing]
    highest = [total + penalty(to_come) for total in standing]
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
    return ends and not may_halve[view.seat] and min(highest) < lowest[view.seat]
