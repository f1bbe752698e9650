"""Positions and hands that the coach's tests share."""

from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rules import STANDARD, Rules
from hearts.records.deals import parse_hands
from hearts.robots import choose
from tests.support import acted, cards

NAMES = ["South", "West", "North", "East"]


def played(hands, plays, **rules):
    match = Match(Rules(passing="none", **rules)).deal(parse_hands(hands))
    for text in plays.split():
        match = acted(match, match.hand.to_act[0], cards(text))
    return match


def queen_on_the_table(more=""):
    """Seat 0 plays last to 10♦ Q♠ 3♦, holding Q♦ and 4♦."""
    hands = ["♣234 ♦Q4 ♥2589 ♠2345", "♣A56 ♦T567 ♥3TJ ♠678", "♣789T ♥467QK ♠Q9TJ", ""]
    return played(hands, f"2C AC 7C JC TD QS 3D {more}")


def played_hand(levels, seed, number, rules=STANDARD):
    match = Match(rules).deal(seeded_deal(seed, number))
    while match.hand.to_act:
        seat = match.hand.to_act[0]
        match = match.act(seat, choose(levels[seat], match.view(seat)))
    return match
