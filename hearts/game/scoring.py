"""From the cards taken to a hand's scores, the totals and the winners."""

from collections.abc import Sequence

from hearts.game.cards import Cards
from hearts.game.rules import MAX_HANDS, Rules, Seat

Scores = tuple[int, ...]  # by seat; partners each show their team's score


def points(cards: Cards, rules: Rules) -> int:
    """What `cards` count, moons aside."""
    total = 0
    for value, group in rules.value_groups:
        total += value * (cards & group).bit_count()
    return total


def penalty(cards: Cards, rules: Rules) -> int:
    """What the cards of positive value among `cards` cost."""
    return points(cards & rules.penalty_cards, rules)


def bonus(cards: Cards, rules: Rules) -> int:
    """What the cards of negative value count: zero or less."""
    return points(cards & rules.bonus_cards, rules)


def pooled(taken: Sequence[Cards], rules: Rules) -> tuple[Cards, ...]:
    """By seat, the cards that its side has taken."""
    if not rules.teams:
        return tuple(taken)
    return tuple(sum(taken[other] for other in rules.side(seat)) for seat in range(rules.seats))


def shooter(taken: Sequence[Cards], rules: Rules) -> Seat | None:
    """The seat that took every card of positive value. Of partners, the lower seat."""
    if not rules.has_moon:
        return None
    needed = rules.penalty_cards
    return next((s for s, cards in enumerate(pooled(taken, rules)) if not needed & ~cards), None)


def hand_scores(
    taken: Sequence[Cards], totals: Scores, rules: Rules, hand_index: int = 0
) -> Scores:
    """A finished hand's scores. `totals`, from before it, and its index decide a "best" moon."""
    moon_seat = shooter(taken, rules)
    pools = pooled(taken, rules)
    if moon_seat is None:
        return tuple(points(cards, rules) for cards in pools)
    value = rules.moon_points * (2 if rules.sun and pools[moon_seat] == rules.deck else 1)
    side = rules.side(moon_seat)
    added = tuple(bonus(cards, rules) + value * (s not in side) for s, cards in enumerate(pools))
    subtract = rules.moon == "subtract"
    if rules.moon == "best":
        overtime = hand_index >= rules.longest_game  # only a stored game gets this far
        ended_with = winners(
            next_totals(totals, added, rules), rules, hand_index + 1, endless=overtime
        )
        subtract = ended_with is not None and moon_seat not in ended_with
    return tuple(score - value for score in added) if subtract else added


def next_totals(totals: Scores, scores: Scores, rules: Rules) -> Scores:
    sums = (total + score for total, score in zip(totals, scores, strict=True))
    if rules.exact_target_halves:
        return tuple(total // 2 if total == rules.target else total for total in sums)
    return tuple(sums)


def winners(
    totals: Scores, rules: Rules, hands_played: int = 0, *, endless: bool = False
) -> tuple[Seat, ...] | None:
    """Who has won with these totals after a hand, or None if the game goes on.

    `endless` sets aside the bound that makes every game end, `Rules.longest_game`.
    """
    limit = rules.hand_limit if endless else rules.longest_game
    out_of_hands = limit is not None and hands_played >= limit
    if not out_of_hands and (rules.hands or max(totals) < rules.target):
        return None
    lowest = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
    may_play_on = endless or hands_played < rules.longest_game + MAX_HANDS
    is_tied = len(lowest) > len(rules.side(0))
    return None if is_tied and rules.ties == "play_on" and may_play_on else lowest


def place_of(seat: Seat, totals: Sequence[int], rules: Rules | None = None) -> int:
    """A seat's place, from 0. Ties share the better place; given the rules, a team counts once."""
    return sum(total < totals[seat] for total in totals[: len(rules.sides) if rules else None])
