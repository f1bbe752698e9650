"""One deal that fits a card count. Nothing is drawn and rejected, so tight voids cost no time."""

from collections.abc import Iterator
from math import comb
from random import Random

from hearts.game.cards import CardId, Cards, cards_in, holds, mask_of
from hearts.game.errors import IllegalError
from hearts.game.rules import Seat
from hearts.robots.counting import Count


class Dealer:
    """Deals any number of hidden hands. Voids bias it a little, which the sampler's swaps undo."""

    def __init__(self, count: Count, seat: Seat, rng: Random) -> None:
        if not count.is_consistent:
            raise IllegalError("no_deal_fits")
        self._count, self._rng = count, rng
        self.others = [other for other in range(len(count.sizes)) if other != seat]
        self.open = once = 0  # the cards whose holder is in doubt
        for other in self.others:
            self.open |= once & count.possible[other]
            once |= count.possible[other]
        self._known = [cards & ~self.open for cards in count.possible]

    def deal(self) -> tuple[Cards, ...]:
        """The unplayed cards by seat."""
        hands = self._known.copy()
        for card in self.shuffled(cards_in(self.open)):
            places = [seat for seat in self._holders(card) for _ in range(self._room(hands, seat))]
            if places:
                hands[places[self._below(len(places))]] |= 1 << card
            else:
                self._squeeze_in(hands, card, set())
        return tuple(hands)

    def shuffled(self, cards: list[CardId]) -> list[CardId]:
        cards = cards.copy()
        for last in range(len(cards) - 1, 0, -1):
            pick = self._below(last + 1)
            cards[last], cards[pick] = cards[pick], cards[last]
        return cards

    def _below(self, limit: int) -> int:
        # The raw bits are the only part of `random` that Python has kept the same over the years.
        return self._rng.getrandbits(96) % limit

    def _holders(self, card: CardId) -> list[Seat]:
        return [seat for seat in self.others if holds(self._count.possible[seat], card)]

    def _room(self, hands: list[Cards], seat: Seat) -> int:
        return self._count.sizes[seat] - hands[seat].bit_count()

    def _squeeze_in(self, hands: list[Cards], card: CardId, tried: set[Seat]) -> bool:
        """Place a card by moving others along: an augmenting path, which a consistent count has."""
        for seat in self._holders(card):
            if seat in tried:
                continue
            tried.add(seat)
            if self._room(hands, seat):
                hands[seat] |= 1 << card
                return True
            for moved in self.shuffled(cards_in(hands[seat] & self.open)):
                if self._squeeze_in(hands, moved, tried):
                    hands[seat] ^= 1 << moved | 1 << card
                    return True
        return False


class ExactDealer(Dealer):
    """Deals three hidden hands by counting the deals, so that every one is equally likely."""

    def __init__(self, count: Count, seat: Seat, rng: Random) -> None:
        super().__init__(count, seat, rng)
        a, b, c = (count.possible[other] for other in self.others)
        # The open cards, grouped by which of the other seats could hold them.
        self._groups = [cards_in(group) for group in (a & b & ~c, a & c & ~b, b & c & ~a)]
        self._groups.append(cards_in(a & b & c))
        self._splits = list(self._weighted_splits())
        self.deal_count = sum(ways for ways, _ in self._splits)
        if not self.deal_count:
            raise IllegalError("no_deal_fits")

    def deal(self) -> tuple[Cards, ...]:
        hands = self._known.copy()
        a, b, c = self.others
        holders = ((a, b), (a, c), (b, c), (a, b, c))
        for group, seats, sizes in zip(self._groups, holders, self._split(), strict=True):
            cards = self.shuffled(group)
            for seat, size in zip(seats, (*sizes, len(cards)), strict=True):
                hands[seat] |= mask_of(cards[:size])
                del cards[:size]
        return tuple(hands)

    def _weighted_splits(self) -> Iterator[tuple[int, tuple[tuple[int, ...], ...]]]:
        """Each way to share out the groups by number, with how many deals it stands for."""
        need_a, need_b, _ = (
            self._count.sizes[seat] - self._known[seat].bit_count() for seat in self.others
        )
        ab, ac, bc, free = map(len, self._groups)
        for a_of_ab in range(min(ab, need_a) + 1):
            for a_of_ac in range(max(0, need_a - a_of_ab - free), min(ac, need_a - a_of_ab) + 1):
                a_free = need_a - a_of_ab - a_of_ac
                b_left = need_b - (ab - a_of_ab)
                ways_a = comb(ab, a_of_ab) * comb(ac, a_of_ac) * comb(free, a_free)
                for b_of_bc in range(max(0, b_left - free + a_free), min(bc, b_left) + 1):
                    b_free = b_left - b_of_bc
                    ways = ways_a * comb(bc, b_of_bc) * comb(free - a_free, b_free)
                    yield ways, ((a_of_ab,), (a_of_ac,), (b_of_bc,), (a_free, b_free))

    def _split(self) -> tuple[tuple[int, ...], ...]:
        ticket = self._below(self.deal_count)
        for ways, split in self._splits[:-1]:
            ticket -= ways
            if ticket < 0:
                return split
        return self._splits[-1][1]
