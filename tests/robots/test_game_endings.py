"""A card is ruled out only when it really loses the game, or another really wins it."""

import random
from collections import Counter

from hearts.game.actions import PlayCard
from hearts.game.cards import cards_in
from hearts.game.deal import shuffled_deal
from hearts.game.hand import Hand
from hearts.game.rules import Rules
from hearts.game.scoring import hand_scores, next_totals, winners
from hearts.game.view import view_of
from hearts.robots.neural.game_endings import best_for_the_game
from hearts.robots.neural.outlook import Outlook
from tests.support import HOUSE_CHOICES, random_action


def random_winners(hand, totals, rng):
    while hand.to_act:
        hand = hand.act(*random_action(hand, rng))
    scores = hand_scores(hand.board.taken, totals, hand.rules)
    return winners(next_totals(totals, scores, hand.rules), hand.rules)


def endings(hand, seat, cards, totals, rng):
    return [
        random_winners(hand.act(seat, PlayCard(card)), totals, rng)
        for card in cards
        for _ in range(8)
    ]


def test_no_way_of_playing_on_changes_a_proven_ending():
    rng, proofs = random.Random(0), Counter()
    for _ in range(500):
        rules = Rules(
            target=50,
            jack_of_diamonds=rng.random() < 0.3,
            exact_target_halves=rng.random() < 0.3,
            **{key: rng.choice(HOUSE_CHOICES[key]) for key in ("moon", "ties")},
        )
        totals = tuple(rng.choice([rng.randrange(25, 50), 37, 48]) for _ in range(4))
        hand = Hand.dealt(shuffled_deal(rng.randbytes(8)), "hold", rules)
        while hand.to_act:
            seat = hand.to_act[0]
            legal = cards_in(hand.legal(seat))
            kept = best_for_the_game(Outlook(view_of(hand, seat, totals)), legal)
            assert kept
            if dropped := set(legal) - set(kept):
                if all(won == (seat,) for won in endings(hand, seat, kept, totals, rng)):
                    proofs["won"] += 1
                else:
                    found = endings(hand, seat, dropped, totals, rng)
                    assert all(won is not None and seat not in won for won in found)
                    proofs["lost"] += 1
            hand = hand.act(seat, PlayCard(rng.choice(legal)))
    assert min(proofs["won"], proofs["lost"]) >= 20
