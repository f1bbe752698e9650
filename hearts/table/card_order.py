"""The order in which cards are laid side by side, and where a hand breaks into rows."""

from functools import lru_cache
from itertools import combinations, pairwise
from math import ceil

from hearts.game.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    SUIT_CARDS,
    CardId,
    Cards,
    Suit,
    cards_in,
    holds,
    mask_of,
    rank_of,
    suit_of,
)
from hearts.game.view import SeatView

# For each width of table that cards.css knows: the cards that a row usually has room for, and
# the most that it takes in order to keep a suit whole.
ROW_ROOM = {"narrow": (7, 7), "phone": (7, 8), "wide": (13, 13)}


def suits_in_order(cards: Cards) -> list[Suit]:
    """List the suits in `cards` so that black and red alternate, whichever is missing."""
    suits = [suit for suit in (CLUBS, DIAMONDS, SPADES, HEARTS) if cards & SUIT_CARDS[suit]]
    if suits == [CLUBS, SPADES, HEARTS]:
        return [CLUBS, HEARTS, SPADES]
    return [DIAMONDS, CLUBS, HEARTS] if suits == [CLUBS, DIAMONDS, HEARTS] else suits


def in_order(cards: Cards, order: str) -> list[CardId]:
    step = -1 if order == "descending" else 1
    laid = [c for suit in suits_in_order(cards) for c in cards_in(cards & SUIT_CARDS[suit])[::step]]
    return sorted(laid, key=rank_of) if order == "by_rank" else laid


def whole_hand(view: SeatView) -> Cards:
    """Return the seat's cards as they were dealt, or once the pass is in, as they were then."""
    played = mask_of(card for seat, card in view.board.plays if seat == view.seat)
    return view.held | (view.passed if view.is_passing else played)


def hand_in_order(held: Cards, whole: Cards, order: str) -> list[CardId]:
    """Lay out what is left of a `whole` hand. No card changes places as others leave."""
    return [card for card in in_order(whole, order) if holds(held, card)]


@lru_cache(maxsize=8)
def row_starts(held: Cards, whole: Cards, order: str, width: str) -> tuple[int, int]:
    """Say where the second and third rows start. A row that is not needed starts at the end.

    Rows cut as few suits as they can. Among equals, the breaks are those that would be most even
    in the `whole` hand, so that cards seldom change rows during play.
    """
    usual, most = ROW_ROOM[width]
    laid = in_order(whole, order)
    places = [place for place, card in enumerate(laid) if holds(held, card)]
    groups = [(rank_of if order == "by_rank" else suit_of)(laid[place]) for place in places]
    count = len(places)

    def drawbacks(starts: tuple[int, ...]) -> tuple[int, ...]:
        cuts = sum(groups[start - 1] == groups[start] for start in starts)
        edges = [0, *(places[start] for start in starts), len(laid)]
        lengths = [end - start for start, end in pairwise(edges)]
        return cuts, len(starts), sum(length**2 for length in lengths), -lengths[0]

    choices = (
        starts
        for rows in range(ceil(count / usual) or 1, ceil(len(laid) / usual) + 1)
        for starts in combinations(range(1, count), rows - 1)
        if all(end - start <= most for start, end in pairwise((0, *starts, count)))
    )
    second, third, *_ = *min(choices, key=drawbacks, default=()), count, count
    return second, third
