"""Reading the cards, and the deals that are imagined from it."""

from random import Random

import pytest

from hearts.coach.imagined import demonstrate, likely_matches
from hearts.coach.reading import read_cards
from hearts.game.cards import SUIT_CARDS, holds, parse_card
from hearts.robots import finished
from hearts.words.coach.reading import holders, sentence
from tests.coach.positions import GAMES, NAMES, played, queen_on_the_table, turns
from tests.support import cards


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_a_reading_and_an_imagined_deal_fit_the_real_cards_in_every_game(number):
    for match, seat, _ in list(turns(number, Random(number)))[::6]:
        view, hand = match.view(seat), match.hand
        reading = finished(read_cards(view))
        for one in reading.cards:
            places = (s for s in range(view.rules.seats) if holds(hand.held(s), one.card))
            assert next(places, None) in dict(one.chances)
            assert sum(dict(one.chances).values()) == pytest.approx(1, abs=0.01)
            assert "%" in holders(one, NAMES)
        for fact in (*reading.warnings, *reading.evidence, *reading.suits):
            assert sentence(fact, NAMES).endswith(".")
            assert fact.kind != "is_void" or not hand.held(fact.seat) & SUIT_CARDS[fact.suit]
        (imagined,) = finished(likely_matches(view))
        assert imagined.view(seat)._replace(rules=view.rules) == view


def test_a_reading_gives_its_evidence_warns_of_a_moon_and_says_whom_to_aim_at():
    hands = ["♣234 ♦4Q ♥2589 ♠2345", "♣56A ♦567TA ♥3TJ ♠67", "♣789T ♥467QKA ♠9TJ", ""]
    match = played(hands, "2C AC 7C JC AD 4H 2D 4D TD 6H 3D QD 2S 6S 9S 8S", (40, 60, 12, 50))
    reading = finished(read_cards(match.view(0)))
    told = [sentence(f, NAMES) for f in (*reading.warnings, *reading.evidence, *reading.suits)]
    assert reading.cards[0].card == parse_card("QS")
    assert {
        "Aim at North, who leads on 12.",
        "North had 2 safe moments to drop Q♠, and it did not fall.",
        "East ducked one round of spades.",
        "North has no diamonds.",
    } <= set(told)
    assert not finished(
        read_cards(queen_on_the_table("4D").view(0))
    ).warnings  # one card is no sign
    shooting = played(hands, "2C AC 7C JC AD 4H 2D 4D JH 6H QS 2H")
    (warning,) = finished(read_cards(shooting.view(0))).warnings
    assert sentence(warning, NAMES) == "Watch for a moon: West has all 17 points so far."


def test_a_demonstration_plays_both_cards_on_one_deal_and_shows_the_difference():
    view = queen_on_the_table().view(0)
    ducked, won = finished(demonstrate(view, cards("4D"), cards("QD")))
    assert ducked.hand.deal == won.hand.deal
    assert [line.hand.board.plays[7][1] for line in (ducked, won)] == [
        *map(parse_card, ("4D", "QD"))
    ]
    assert ducked.sheet[0].scores[0] < won.sheet[0].scores[0]
