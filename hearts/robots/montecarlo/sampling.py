"""Many deals that fit a card count, one in each lane."""

from collections.abc import Generator, Sequence
from random import Random

from hearts.game.cards import CardId, Cards, cards_in
from hearts.game.rules import Seat
from hearts.robots.counting import Count
from hearts.robots.montecarlo.dealers import Dealer, ExactDealer
from hearts.robots.montecarlo.lanes import Lanes

Holdings = list[list[Lanes]]  # by seat and card, the lanes in which the seat holds the card
Doubts = Sequence[Sequence[int]]  # by seat and card, how many times to halve its odds

STARTING_DEALS = 16
_SWAP_ROUNDS = 12
_ROUNDS_PER_SLICE = 4


class Sampler:
    """Draws from the deals that `seat` cannot rule out."""

    def __init__(self, count: Count, seat: Seat, rng: Random) -> None:
        self._count, self._rng = count, rng
        self._dealer = (ExactDealer if len(count.sizes) == 4 else Dealer)(count, seat, rng)

    def deal(self) -> tuple[Cards, ...]:
        """The unplayed cards by seat."""
        return self._dealer.deal()

    def deals(self, size: int, doubts: Doubts) -> Generator[None, None, Holdings]:
        """One deal in each of `size` lanes, a multiple of STARTING_DEALS.

        A few draws fill the lanes. Then each lane swaps cards between hands on its own
        coin tosses, by Metropolis's rule, which keeps the deals valid and leans them away
        from the `doubts`.
        """
        holdings = [[0] * 52 for _ in self._count.sizes]
        width = size // STARTING_DEALS
        for start in range(0, size, width):
            block = (1 << width) - 1 << start
            for held, cards in zip(holdings, self.deal(), strict=True):
                for card in cards_in(cards):
                    held[card] |= block
        for index in range(_SWAP_ROUNDS):
            if index % _ROUNDS_PER_SLICE == 0:
                yield
            cards_left = self._dealer.shuffled(cards_in(self._dealer.open))
            while len(cards_left) > 1:
                self._swap(holdings, cards_left.pop(), cards_left.pop(), size, doubts)
        return holdings

    def _swap(
        self, holdings: Holdings, one: CardId, two: CardId, size: int, doubts: Doubts
    ) -> None:
        both = 1 << one | 1 << two
        seats = [seat for seat in self._dealer.others if self._count.possible[seat] & both == both]
        odds = [self._rng.getrandbits(size)]  # true in a half of the lanes, a quarter, ...
        moves = []
        for giver in seats:
            for taker in seats:
                if giver != taker:
                    loss = doubts[taker][one] - doubts[giver][one]
                    loss += doubts[giver][two] - doubts[taker][two]
                    while len(odds) <= loss:
                        odds.append(odds[-1] & self._rng.getrandbits(size))
                    lanes = holdings[giver][one] & holdings[taker][two] & odds[max(loss, 0)]
                    moves += [(holdings[giver], lanes), (holdings[taker], lanes)]
        for held, lanes in moves:
            held[one] ^= lanes
            held[two] ^= lanes
