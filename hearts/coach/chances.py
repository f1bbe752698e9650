"""A seat's chance of winning the game from some totals, if equal players finish it."""

from math import exp, sqrt

from hearts.game.rules import Rules, Seat
from hearts.game.scoring import Scores, winners
from hearts.robots.neural.outlook import MOST_HANDS_LEFT
from hearts.robots.neural.pack import STANDARD_POINTS, pack_of


def winning_chance(totals: Scores, seat: Seat, rules: Rules, hands_played: int = 0) -> float:
    """Estimate the chance by a softmax of the totals, which sharpens as the hands run out.

    A shared win counts as its share. hearts/training/native/curriculum.h has the same formula.
    """
    sides = len(rules.sides)
    if ended_with := winners(totals, rules, hands_played):
        return len(rules.side(seat)) * (seat in ended_with) / len(ended_with)
    scale = pack_of(rules).size / STANDARD_POINTS
    growth = max(1.4 * sum(rules.card_values) / sides, scale)  # of the highest total, in a hand
    to_target = 50 if rules.hands else 1.2 + max(0, rules.target - max(totals)) / growth
    allowed = rules.longest_game - hands_played
    hands_left = min(to_target, max(1, allowed) if allowed < MOST_HANDS_LEFT else 50)
    spread = (10 if sides == 2 else 6) * scale * sqrt(hands_left)
    odds = [exp((min(totals) - total) / spread) for total in totals]
    return odds[seat] / sum(odds[:sides])
