"""Whose turn it is differs from lane to lane, so each trick sorts the hands by position."""

from operator import and_

from hearts.robots.montecarlo.lanes import Lanes, union
from hearts.robots.montecarlo.sampling import Holdings


class Seating:
    def __init__(self, holdings: Holdings) -> None:
        self._holders = list(zip(*holdings, strict=True))  # by card and seat

    def hands_from(self, leads: list[Lanes], unplayed: list[Lanes]) -> Holdings:
        """Sort the hands into playing order. `leads` tells by seat where it leads."""
        hands = []
        for position in range(len(leads)):
            seated = leads[-position:] + leads[:-position]
            by_card = zip(unplayed, self._holders, strict=True)
            hands.append([live and live & union(map(and_, seated, by)) for live, by in by_card])
        return hands


class FourSeats(Seating):
    """Sorts four hands in a quarter of the steps: a seat's number is two bits, and wraps round."""

    def __init__(self, holdings: Holdings) -> None:
        _, ones, twos, threes = holdings
        self._owners = [(a | c, b | c) for a, b, c in zip(ones, twos, threes, strict=True)]

    def hands_from(self, leads: list[Lanes], unplayed: list[Lanes]) -> Holdings:
        leader_low, leader_high = leads[1] | leads[3], leads[2] | leads[3]
        hands = [[0] * 52 for _ in range(4)]
        first, second, third, last = hands
        for card, live in enumerate(unplayed):
            if live:
                low, high = self._owners[card]
                low ^= leader_low
                high ^= leader_high ^ low & leader_low
                odd = live & low
                even = live ^ odd
                third[card], last[card] = even & high, odd & high
                first[card], second[card] = even ^ third[card], odd ^ last[card]
        return hands
