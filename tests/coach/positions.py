"""Positions and hands that the coach's tests share."""

from hearts.game.actions import action_for
from hearts.game.cards import cards_in, mask_of
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rules import STANDARD, Rules
from hearts.game.variants import VARIANTS
from hearts.records.deals import parse_hands
from hearts.robots import choose
from tests.support import acted, cards

NAMES = ["South", "West", "North", "East", "Eve", "Fay"]
GAMES = [
    *VARIANTS.values(),
    Rules(seats=5, kitty=True, pass_size=2),
    Rules(seats=3, kitty=True, pass_size=4, moon="none", values={"QS": 0, "AD": 9, "2H": -3}),
    Rules(teams=True, jack_of_diamonds=True, first_trick_points=True, exact_target_halves=True),
]


def played(hands, plays, totals=(), **rules):
    match = Match(Rules(passing="none", **rules), start=totals).deal(parse_hands(hands))
    for text in plays.split():
        match = acted(match, match.hand.to_act[0], cards(text))
    return match


def queen_on_the_table(more="", totals=()):
    """Seat 0 plays last to 10♦ Q♠ 3♦, holding Q♦ and 4♦."""
    hands = ["♣234 ♦Q4 ♥2589 ♠2345", "♣A56 ♦T567 ♥3TJ ♠678", "♣789T ♥467QK ♠Q9TJ", ""]
    return played(hands, f"2C AC 7C JC TD QS 3D {more}", totals)


def played_hand(levels, seed, number, rules=STANDARD):
    match = Match(rules).deal(seeded_deal(seed, number, rules))
    while match.hand.to_act:
        seat = match.hand.to_act[0]
        match = match.act(seat, choose(levels[seat % len(levels)], match.view(seat)))
    return match


def turns(number, rng, levels=("normal", "random", "easy")):
    """Yield the game, the seat and its action at each turn of a hand.

    The hands go through every game of the family, and one in three can end its game.
    """
    rules = GAMES[number % len(GAMES)]._replace(starts_at=1 + rng.randrange(4))
    is_late = rng.randrange(3) == 0
    totals = [rng.randrange(rules.target // 2, rules.target) * is_late for _ in rules.sides]
    start = tuple(totals * len(rules.side(0)))
    match = Match.from_totals(rules, start).deal(seeded_deal("turns", number, rules))
    while match.hand.to_act:
        seat = match.hand.to_act[0]
        view, level = match.view(seat), levels[seat % len(levels)]
        if level == "random":
            size = rules.pass_size if view.is_passing else 1
            action = action_for(view.phase, mask_of(rng.sample(cards_in(view.legal), size)))
        else:
            action = choose(level, view)
        yield match, seat, action
        match = match.act(seat, action)
