"""A card is ruled out only when the game really is lost after it."""

import random

from hearts.game.cards import cards_in
from hearts.game.deal import shuffled_deal
from hearts.game.hand import Hand
from hearts.game.rules import CHOICES, Rules
from hearts.game.scoring import hand_scores, next_totals, winners
from hearts.game.view import view_of
from hearts.robots.lost_games import without_lost_games
from hearts.robots.outlook import Outlook
from tests.support import random_action


def random_winners(hand, totals, rng):
    while hand.to_act:
        hand = hand.act(*random_action(hand, rng))
    scores = hand_scores(hand.board.taken, totals, hand.rules)
    return winners(next_totals(totals, scores, hand.rules), hand.rules)


def test_no_way_of_playing_on_saves_a_game_that_was_called_lost():
    rng, ruled_out = random.Random(0), 0
    for _ in range(500):
        rules = Rules(
            target=50,
            jack_of_diamonds=rng.random() < 0.3,
            exact_target_halves=rng.random() < 0.3,
            **{key: rng.choice(CHOICES[key]) for key in ("moon", "ties")},
        )
        totals = tuple(rng.choice([rng.randrange(25, 50), 37, 48]) for _ in range(4))
        hand = Hand.dealt(shuffled_deal(rng.randbytes(8)), "hold", rules)
        while hand.to_act:
            seat = hand.to_act[0]
            legal = cards_in(hand.legal(seat))
            kept = without_lost_games(Outlook(view_of(hand, seat, totals)), legal)
            assert kept
            for card in set(legal) - set(kept):
                ruled_out += 1
                for _ in range(8):
                    won = random_winners(hand.play(seat, card), totals, rng)
                    assert won is not None
                    assert seat not in won
            hand = hand.play(seat, rng.choice(legal))
    assert ruled_out >= 100
