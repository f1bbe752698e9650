"""Deals made to order. A shape is a list of parts: some cards, and how many to draw from them."""

from hearts.game.cards import cards_in, mask_of, parse_card


def span(ranks, suits):
    """`span("2-9", "CD")` is the clubs and diamonds from the two to the nine."""
    ends = [[parse_card(rank + suit) for rank in ranks.split("-")] for suit in suits]
    return mask_of(card for both in ends for card in range(both[0], both[-1] + 1))


PACK = span("2-A", "CDHS")


def drawn(shape, rng, gone=0):
    cards = 0
    for source, count in shape:
        cards |= mask_of(rng.sample(cards_in(source & ~cards & ~gone), count))
    return cards


def deal_around(hands, rng):
    """Fill the first seats' hands up to 13 cards, and deal the rest."""
    deal = [*hands, *[0] * (4 - len(hands))]
    for seat, held in enumerate(deal):
        deal[seat] |= drawn([(PACK, 13 - held.bit_count())], rng, sum(deal))
    return tuple(deal)
