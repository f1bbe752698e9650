"""A seat's chance of winning the game from some totals, if four equal players finish it."""

from collections.abc import Generator
from random import Random

from hearts.game.cards import HEARTS, JACK_OF_DIAMONDS, POINT_CARDS, QUEEN_OF_SPADES, Cards
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import Scores, hand_scores, next_totals, winners

GAMES = 240
_MAX_HANDS = 100  # some house rules let a game wander for a long time
_MOON_ODDS = 16  # one hand in this many
# Points fall in lumps: the hearts in four tricks, the queen, and the jack.
_LUMPS = (
    *(bits << 13 * HEARTS for bits in (0x000F, 0x00F0, 0x0700, 0x1800)),
    1 << QUEEN_OF_SPADES,
    1 << JACK_OF_DIAMONDS,
)


def winning_chance(totals: Scores, seat: Seat, rules: Rules) -> Generator[None, None, float]:
    if not any(totals):
        return 0.25
    rng, wins = Random(0), 0.0
    for _ in range(GAMES):
        now = totals
        for _ in range(_MAX_HANDS):
            if ended_with := winners(now, rules):
                wins += (seat in ended_with) / len(ended_with)
                break
            now = next_totals(now, hand_scores(_random_piles(rng), now, rules), rules)
        yield
    return wins / GAMES


def _random_piles(rng: Random) -> list[Cards]:
    piles = [0, 0, 0, 0]
    shooter = rng.getrandbits(2) if rng.getrandbits(16) % _MOON_ODDS == 0 else None
    for lump in _LUMPS:
        piles[shooter if shooter is not None and lump & POINT_CARDS else rng.getrandbits(2)] |= lump
    return piles
