"""Proves that a card wins or loses the game. A network only estimates, and can miss a certainty."""

from hearts.game.board import winning_play
from hearts.game.cards import CardId
from hearts.game.rules import Seat
from hearts.game.scoring import bonus, penalty, points
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.pack import ABOVE

_LOST, _OPEN, _WON = range(3)


def best_for_the_game(outlook: Outlook, cards: list[CardId]) -> list[CardId]:
    """The cards that are sure to win the game; else those that leave a chance; else all."""
    if outlook.view.is_passing:
        return cards
    fates = [_fate(outlook, card) for card in cards]
    return [card for card, fate in zip(cards, fates, strict=True) if fate == max(fates)]


def sure_chance(outlook: Outlook, card: CardId) -> float | None:
    """The chance of winning the game after `card`, if that is 0 or 1 whatever follows."""
    fate = _OPEN if outlook.view.is_passing else _fate(outlook, card)
    return {_LOST: 0.0, _WON: 1.0}.get(fate)


def _fate(outlook: Outlook, card: CardId) -> int:
    view = outlook.view
    trick = (*view.board.trick, (view.seat, card))
    winner, best = winning_play(trick)
    to_come = outlook.clockwise[1 : view.rules.seats + 1 - len(trick)]
    behind = to_come if outlook.unseen & ABOVE[best] else []
    takers = [winner, *(seat for seat in behind if not outlook.trails[seat].voids[best // 13])]
    fates = {_fate_if_taken(outlook, card, taker) for taker in takers}
    return fates.pop() if len(fates) == 1 else _OPEN


def _fate_if_taken(outlook: Outlook, card: CardId, taker: Seat) -> int:
    """How this hand ends the game, if that is the same wherever the other points fall."""
    view, rules = outlook.view, outlook.view.rules
    trick = outlook.trick | 1 << card
    scorers = {*outlook.scorers, *([rules.side(taker)] if trick & rules.penalty_cards else [])}
    if rules.has_moon and len(scorers) < 2:
        return _OPEN  # a moon could still change everything
    sides = range(len(rules.sides))  # each stands as its first seat
    own, to_come = outlook.side[0], outlook.live & ~trick
    standing = outlook.standing[: len(sides)]
    standing[rules.side(taker)[0]] += points(trick, rules)
    lowest = [total + bonus(to_come, rules) for total in standing]
    highest = [total + penalty(to_come, rules) for total in standing]
    may_halve = [
        rules.exact_target_halves and lowest[side] <= rules.target <= highest[side]
        for side in sides
    ]
    ends = view.hand_index + 1 >= rules.longest_game or any(
        lowest[side] >= outlook.target and not may_halve[side] for side in sides
    )

    def is_sure_to_lead(leader: int) -> bool:
        rivals = (side for side in sides if side != leader)
        return all(highest[leader] < lowest[side] and not may_halve[side] for side in rivals)

    if rules.ties == "play_on":
        ends = ends and any(map(is_sure_to_lead, sides))
    if ends and not may_halve[own] and min(highest) < lowest[own]:
        return _LOST
    return _WON if ends and is_sure_to_lead(own) else _OPEN
