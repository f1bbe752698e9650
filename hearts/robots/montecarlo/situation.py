"""What a simulated player knows on its turn, in every lane."""

from typing import NamedTuple

from hearts.game.cards import QUEEN_OF_SPADES
from hearts.game.rules import Rules
from hearts.robots.montecarlo.lanes import Lanes, union, without
from hearts.robots.roles import roles_of


class Situation:
    """A simulated player's own cards and the public facts, so that playouts never peek."""

    def __init__(self, rules: Rules, everyone: Lanes, trick_index: int) -> None:
        self.rules, self.everyone, self.trick_index = rules, everyone, trick_index
        self.roles = roles_of(rules)
        self.position = 0  # in the trick
        self.hand: list[Lanes] = []  # by card
        self.unplayed: list[Lanes] = []  # by card; for the led suit see `unplayed_led`
        self.broken = 0
        # By suit: never led before this trick; led twice or more; somebody has failed to follow.
        self.fresh: list[Lanes] = []
        self.worn: list[Lanes] = []
        self.shown_out: list[Lanes] = []
        self.shooting = 0
        self.defending = 0  # another side has points, and nobody else has
        self.alarmed = 0  # that side has a head start on a moon, or has been spotted shooting
        self.threat_winning = 0  # that side is winning the trick
        self.threat_behind = 0  # that side has yet to play
        self.sparing = 0  # the queen should not go to the seat that is winning
        self.partner_winning = 0
        self.start_trick()

    def start_trick(self) -> None:
        self.led = [0] * 4  # by suit
        self.unplayed_led = [0] * 13  # by rank
        self.losing = [0] * 13  # by rank: under the best card so far
        self.heart_down = self.queen_down = self.heavy_down = self.jack_down = 0

    def in_led_suit(self, by_card: list[Lanes]) -> list[Lanes]:
        """Turn lanes by card into lanes by rank, for whichever suit was led in each."""
        clubs, diamonds, hearts, spades = self.led
        return [
            by_card[rank] & clubs
            | by_card[rank + 13] & diamonds
            | by_card[rank + 26] & hearts
            | by_card[rank + 39] & spades
            for rank in range(13)
        ]

    def of_led_suit(self, by_suit: list[Lanes]) -> Lanes:
        return union(led & lanes for led, lanes in zip(self.led, by_suit, strict=True))

    def queen_held(self) -> Lanes:
        """The lanes in which this player holds the queen, if she costs points."""
        return self.hand[QUEEN_OF_SPADES] if self.roles.queen else 0

    def queen_out(self) -> Lanes:
        """The lanes in which another player holds the queen, if she costs points."""
        unplayed = self.unplayed[QUEEN_OF_SPADES] if self.roles.queen else 0
        return without(unplayed, self.hand[QUEEN_OF_SPADES] | self.queen_down)

    def jack_held(self) -> Lanes:
        return 0 if self.roles.jack is None else self.hand[self.roles.jack]

    def jack_out(self) -> Lanes:
        if self.roles.jack is None:
            return 0
        return without(self.unplayed[self.roles.jack], self.jack_held() | self.jack_down)


class Shape(NamedTuple):
    """Our cards in one suit beside the other players'. Meaningless where we have none."""

    held: Lanes
    two: Lanes  # we have at least two
    three: Lanes
    over_one: Lanes  # they have at least one card under our lowest
    over_two: Lanes
    over_three: Lanes
    stuck: Lanes  # they have no card above our lowest
    boss: Lanes  # they have no card above our highest


def shape_of(own: list[Lanes], unplayed: list[Lanes], everyone: Lanes) -> Shape:
    none = everyone  # where we have no card up to this rank
    two = three = over_one = over_two = over_three = covered = topped = 0
    for mine, live in zip(own, unplayed, strict=True):
        if not live:
            continue
        theirs = live ^ mine
        under = theirs & none
        over_three |= over_two & under
        over_two |= over_one & under
        over_one |= under
        covered |= theirs ^ under
        topped = (topped | live) ^ mine
        lowest = mine & none
        none ^= lowest
        three |= two & mine
        two |= mine ^ lowest
    held, stuck, boss = everyone ^ none, everyone ^ covered, everyone ^ topped
    return Shape(held, two, three, over_one, over_two, over_three, stuck, boss)
