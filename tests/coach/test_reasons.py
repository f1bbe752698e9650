"""Each kind of reason is checked against the whole deal, with facts worked out afresh."""

import random
import re
from collections import Counter
from pathlib import Path

from hearts.coach import reasons
from hearts.game.board import winning_play
from hearts.game.cards import QUEEN_OF_SPADES as QUEEN
from hearts.game.cards import cards_in, mask_of, parse_card
from hearts.game.rules import Rules
from hearts.game.scoring import penalty
from hearts.game.view import view_of
from tests.support import random_states

NAMES = ["South", "West", "North", "East"]
JACK = parse_card("JD")


class Facts:
    def __init__(self, hand, seat, chosen):
        self.hand, self.seat, self.board = hand, seat, hand.board
        self.chosen = cards_in(chosen)
        self.card = self.chosen[0]
        self.mine = cards_in(hand.held(seat))
        self.legal = cards_in(hand.legal(seat))
        self.kept = [card for card in self.mine if card not in self.chosen]
        self.others = [c for other in range(4) if other != seat for c in cards_in(hand.held(other))]
        self.rivals = [c for c in self.others if c // 13 == self.card // 13]
        self.higher = sum(c > self.card for c in self.rivals)
        self.lower = len(self.rivals) - self.higher
        self.guards = sum(39 <= card < QUEEN for card in self.mine)
        self.trick = self.board.trick
        self.winner, self.top = winning_play(self.trick) if self.trick else (None, None)
        self.leads = winning_play((*self.trick, (seat, self.card)))[0] == seat
        self.is_last = len(self.trick) == 3
        self.sure_win = self.leads and (self.is_last or not self.higher)
        self.points = penalty(mask_of(card for _, card in self.trick))
        self.scorers = [s for s in range(4) if penalty(self.board.taken[s])]
        self.follows = bool(self.trick) and self.card // 13 == self.top // 13
        self.ducks = self.follows and not self.leads
        self.discards = bool(self.trick) and not self.follows

    def has_void_behind(self, text):
        seat = NAMES.index(text.split()[0])
        is_void = all(card // 13 != self.top // 13 for card in cards_in(self.hand.held(seat)))
        is_behind = 0 < (seat - self.seat) % 4 < 4 - len(self.trick)
        passed_elsewhere = QUEEN in cards_in(
            self.hand.passes[self.seat] & ~self.hand.received(seat)
        )
        return (
            self.ducks and is_void and is_behind and QUEEN in self.others and not passed_elsewhere
        )


def numbers(text):
    return [int(word) for word in re.findall(r"\d+", text)]


HOLDS = {
    "forced": lambda f, _: len(f.legal) == 1,
    "queen-unguarded": lambda f, _: QUEEN in f.chosen and f.guards < 3,
    "spades-unguarded": lambda f, _: max(f.chosen) > QUEEN and f.guards < 3,
    "void": lambda f, _: {c // 13 for c in f.chosen} - {c // 13 for c in f.kept},
    "keeps-winners": lambda f, t: numbers(t) == [sum(c % 13 > 8 for c in f.mine)],
    "high-heart": lambda f, _: any(35 <= card <= 38 for card in f.chosen),
    "high-cards": lambda f, _: any(card % 13 > 8 for card in f.chosen),
    "judgement": lambda f, _: all(card % 13 <= 8 for card in f.chosen),
    "shooting": lambda f, _: f.scorers == [f.seat] and f.sure_win,
    "flush": lambda f, _: (
        not f.trick and f.card >= 39 and max(f.mine) < QUEEN and QUEEN in f.others
    ),
    "exit": lambda f, _: not f.trick and f.higher and not f.lower,
    "last-of-suit": lambda f, _: all(card // 13 != f.card // 13 for card in f.kept),
    "sure-winner": lambda f, _: not f.trick and not f.rivals,
    "low-lead": lambda f, t: numbers(t) == [f.higher, len(f.rivals)] and f.higher > f.lower,
    "high-lead": lambda f, t: numbers(t) == [f.lower, len(f.rivals)] and f.lower,
    "stops-moon": lambda f, t: (
        f.sure_win and f.points and [NAMES[s] for s in f.scorers] == t.split()[:1]
    ),
    "takes-jack": lambda f, _: (
        f.hand.rules.jack_of_diamonds and f.sure_win and JACK in [f.card, *dict(f.trick).values()]
    ),
    "first-trick": lambda f, _: len(f.board.plays) < 4 and not f.hand.rules.first_trick_points,
    "free-trick": lambda f, _: f.is_last and f.leads and not f.points + penalty(1 << f.card),
    "spares-queen": lambda f, _: QUEEN in f.legal and f.card != QUEEN and min(f.legal) > f.top,
    "cannot-duck": lambda f, _: f.follows and min(f.legal) > f.top,
    "keeps-low": lambda f, _: f.follows and min(f.legal) < f.top < f.card,
    "drops-queen": lambda f, _: f.card == QUEEN and not f.leads,
    "ducks-points": lambda f, t: f.ducks and numbers(t) == [f.points],
    "void-behind": Facts.has_void_behind,
    "highest-loser": lambda f, _: f.ducks and f.card == max(c for c in f.legal if c < f.top),
    "ducks": lambda f, _: f.ducks and max(f.legal) > f.card,
    "spoils-moon": lambda f, _: (
        f.discards and f.is_last and f.card // 13 == 2 and len({*f.scorers, f.winner}) == 2
    ),
    "sheds-spade": lambda f, _: f.discards and f.card > QUEEN and QUEEN in f.others,
    "sheds-winner": lambda f, t: f.discards and numbers(t) == [f.lower, len(f.rivals)],
    "gives-point": lambda f, _: f.discards and f.card // 13 == 2,
    "shortens": lambda f, _: f.discards and not penalty(1 << f.card),
}


def test_each_kind_of_reason_is_given_only_when_its_facts_hold():
    rng, given = random.Random(0), Counter()
    for seed in range(240):
        rules = Rules(jack_of_diamonds=seed % 2 == 1, first_trick_points=seed % 5 == 0)
        for match in random_states(rules, seed, max_hands=1):
            hand = match.hand
            for seat in hand.to_act:
                legal = cards_in(hand.legal(seat))
                options = [1 << card for card in legal]
                if hand.is_passing:
                    options = [mask_of(rng.sample(legal, 3)) for _ in range(3)]
                for chosen in options:
                    kind, text = reasons.reason(view_of(hand, seat), chosen, NAMES)
                    assert HOLDS[kind](Facts(hand, seat, chosen), text), (kind, text, seed)
                    given[kind] += 1
    written = set(re.findall(r'Reason\(\s*"([\w-]+)"', Path(reasons.__file__).read_text("utf-8")))
    assert set(given) == set(HOLDS) == written
