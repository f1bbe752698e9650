from collections import Counter
from math import comb

from hearts.game.cards import SUIT_CARDS, cards_in
from hearts.game.deal import check_deal, random_deal, seeded_deal
from tests.support import cards

DEALS = [seeded_deal("distribution", index) for index in range(8000)]


def chi_square(observed, expected):
    return sum((observed[key] - value) ** 2 / value for key, value in expected.items())


def test_seeded_deals_never_change():
    """People share seeds, so these values hold for every release."""
    assert seeded_deal("hearts", 0)[0] == cards("2C 9C QC 2D 6D 8D TD KD AD 2H 3S 4S 7S")
    assert seeded_deal("é♥", 3)[2] == cards("3C 5C 6C TC 4D 6D 9D JD QD 8H 7S 9S JS")


def test_every_card_reaches_every_seat_equally():
    observed = Counter(
        (seat, card) for deal in DEALS for seat in range(4) for card in cards_in(deal[seat])
    )
    expected = {(seat, card): len(DEALS) / 4 for seat in range(4) for card in range(52)}
    # The statistic has mean 156 and a standard deviation of about 18.
    assert 95 < chi_square(observed, expected) < 225


def test_suit_lengths_are_hypergeometric():
    observed = Counter(min((deal[0] & SUIT_CARDS[3]).bit_count(), 7) for deal in DEALS)
    expected = Counter()
    for length in range(14):
        chance = comb(13, length) * comb(39, 13 - length) / comb(52, 13)
        expected[min(length, 7)] += chance * len(DEALS)
    assert chi_square(observed, expected) < 24.3  # 7 degrees of freedom, p = 0.001


def test_unseeded_deals_are_whole_and_different():
    deals = {random_deal() for _ in range(50)}
    assert len(deals) == 50
    for deal in deals:
        check_deal(deal)
