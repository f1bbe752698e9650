"""Playing thousands of deals to the end at once, a trick at a time."""

from collections.abc import Callable, Generator, Sequence
from operator import and_
from typing import NamedTuple

from hearts.game.board import Board
from hearts.game.cards import (
    HEARTS,
    QUEEN_OF_SPADES,
    SUIT_CARDS,
    SUITS,
    CardId,
    cards_in,
    holds,
    suit_of,
)
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import pooled
from hearts.robots.montecarlo.lanes import (
    Lanes,
    Number,
    add_up,
    choice,
    first_of,
    last_of,
    terms_of,
    union,
    without,
)
from hearts.robots.montecarlo.policy import Policy
from hearts.robots.montecarlo.sampling import Holdings
from hearts.robots.montecarlo.seating import FourSeats, Seating
from hearts.robots.montecarlo.situation import Situation

_HEART_BITS = 5
_NOWHERE = (0,) * 6
_LAST_TRICKS = 3


class Plans(NamedTuple):
    """What the simulated players are up to."""

    shooting: Sequence[Lanes] = _NOWHERE  # by seat: going for the moon while it is on
    keen: Sequence[Lanes] = _NOWHERE  # by seat: ready to, once it has a head start
    spared: Sequence[tuple[Seat, Seat]] = ()  # the first keeps the queen off the second's tricks
    spotted: Sequence[Lanes] = _NOWHERE  # by seat, one side at most: resisted from the first card
    # By seat: in the last tricks it follows or discards with its lowest card, or with its highest,
    # whatever its habits say. Habits alone would hide what another player might do.
    plays_low: Sequence[Lanes] = _NOWHERE
    plays_high: Sequence[Lanes] = _NOWHERE


class LanePlayouts:
    """The hand on `board`, in every lane. The piles fill as `run` plays it out.

    They are by seat, and partners each have their team's. `opener` leads first if no card must.
    `holdings` has a kitty, if there is one, after the seats.
    """

    def __init__(
        self,
        board: Board,
        rules: Rules,
        holdings: Holdings,
        everyone: Lanes,
        policy: Policy,
        opener: Seat = 0,
    ) -> None:
        self.rules, self.everyone, self._policy = rules, everyone, policy

        def where(condition: object) -> Lanes:
            return everyone if condition else 0

        # The trick in progress is taken back, and then replayed from a script.
        self._kitty = holdings[rules.seats] if rules.kitty_size else None
        holdings = [held.copy() for held in holdings[: rules.seats]]
        self._script = []
        for seat, card in board.trick:
            holdings[seat][card] = everyone
            self._script.append([where(other == card) for other in range(52)])
        self._seating = (FourSeats if rules.seats == 4 else Seating)(holdings)
        leader = board.trick[0][0] if board.trick else board.turn
        if leader is None and rules.opening_lead == "lowest_club":
            self._leads = _lowest_club_holders(holdings, everyone)
        else:
            leader = opener if leader is None else leader
            self._leads = [where(seat == leader) for seat in range(rules.seats)]

        taken = pooled(board.taken, rules)
        self.hearts: list[Number] = [
            add_up([], (pile & SUIT_CARDS[HEARTS]).bit_count(), _HEART_BITS, everyone)
            for pile in taken
        ]
        # Hearts are only counted. Any card that is worth something else is followed to its taker.
        self.took: dict[CardId, list[Lanes]] = {
            card: [where(holds(pile, card)) for pile in taken]
            for card, value in enumerate(rules.card_values)
            if value != (suit_of(card) == HEARTS)
        }
        self.any_points = [where(pile & rules.penalty_cards) for pile in taken]
        self.any_trick = [where(pile) for pile in taken]

        tricks, finished = board.tricks, union(taken)
        leads = [suit_of(trick[0][1]) for trick in tricks]
        shown_out = {
            led
            for led, trick in zip(leads, tricks, strict=True)
            if any(suit_of(card) != led for _, card in trick)
        }
        now = self._now = Situation(rules, everyone, len(tricks))
        now.unplayed = [where(holds(rules.deck ^ finished, card)) for card in range(52)]
        now.broken = where(board._replace(gone=finished).hearts_broken(rules))
        now.fresh = [where(suit not in leads) for suit in SUITS]
        now.worn = [where(leads.count(suit) > 1) for suit in SUITS]
        now.shown_out = [where(suit in shown_out) for suit in SUITS]
        if tricks:
            self._give_kitty([where(seat == board.first_winner) for seat in range(rules.seats)])

    def run(self, plans: Plans, next_card: list[Lanes] | None) -> Generator[None, None, None]:
        """Play to the end, yielding after every card. `next_card` gives lanes by card."""
        script = self._script if next_card is None else [*self._script, next_card]
        while self._now.trick_index < self.rules.hand_size:
            yield from self._play_trick(plans, script)
            self._now.trick_index += 1
            script = []

    def alone_in(self, by_seat: list[Lanes]) -> list[Lanes]:
        """By seat, where something is true of no other side."""
        return [
            self.everyone ^ union(lanes for other, lanes in enumerate(by_seat) if other not in side)
            for side in map(self.rules.side, range(len(by_seat)))
        ]

    def sole_scorers(self) -> list[Lanes]:
        """By seat, where a moon is still on for it."""
        return self.alone_in(self.any_points) if self.rules.has_moon else list(self.rules.zeros)

    def _play_trick(self, plans: Plans, script: list[list[Lanes]]) -> Generator[None, None, None]:
        now, leads = self._now, self._leads
        seats = [leads[-position:] + leads[:-position] for position in range(len(leads))]
        threats, alarms, shooters = self._moon_attempts(plans)
        threat_at = [_matching(seated, threats) for seated in seats]
        now.start_trick()
        unplayed_before = now.unplayed.copy()
        winner, hearts = leads, []
        held = list(map(without, now.unplayed, self._kitty)) if self._kitty else now.unplayed
        for position, hand in enumerate(self._seating.hands_from(leads, held)):
            yield
            now.position, now.hand = position, hand
            now.shooting = _matching(seats[position], shooters)
            now.defending = union(threats) ^ threat_at[position]
            now.threat_winning = now.defending & _matching(winner, threats) if position else 0
            now.threat_behind = now.defending & union(threat_at[position + 1 :])
            if self.rules.teams:
                now.partner_winning = _matching(seats[position - 2], winner) if position else 0
            now.alarmed = now.defending & alarms
            now.sparing = union(seats[position][one] & winner[two] for one, two in plans.spared)
            scripted = script[position] if position < len(script) else None
            if position:
                is_late = now.trick_index >= max(1, self.rules.hand_size - _LAST_TRICKS)
                low = _matching(seats[position], plans.plays_low) if is_late else 0
                high = _matching(seats[position], plans.plays_high) if is_late else 0
                overtakes, heart = self._follow(scripted, low, high)
                winner = [
                    choice(overtakes, *both) for both in zip(seats[position], winner, strict=True)
                ]
            else:
                heart = self._lead(scripted or self._policy.lead(now))
            now.heart_down |= heart
            hearts.append(heart)
        self._gather(winner, hearts, unplayed_before)

    def _moon_attempts(self, plans: Plans) -> tuple[list[Lanes], Lanes, list[Lanes]]:
        """Where each seat threatens a moon; where that alarms the others; where each shoots."""
        threats, alarms, shooters = [], 0, []
        queen = self.took.get(QUEEN_OF_SPADES, _NOWHERE)
        for seat, alone in enumerate(self.sole_scorers()):
            one, two, four, eight, _ = self.hearts[seat]
            five_hearts = eight | four & (one | two)
            head_start = alone & (five_hearts | queen[seat] & (four | two & one))
            spotted = alone & plans.spotted[seat]
            threats.append(alone & self.any_points[seat] | spotted)
            alarms |= head_start | spotted
            shooters.append(alone & plans.shooting[seat] | head_start & plans.keen[seat])
        return threats, alarms, shooters

    def _lead(self, picks: list[Lanes]) -> Lanes:
        """Put down the first card, and return where it is a heart."""
        now = self._now
        self._remove(picks)
        now.led = [union(picks[13 * suit : 13 * suit + 13]) for suit in SUITS]
        now.unplayed_led = now.in_led_suit(now.unplayed)
        self._raise_top([union(picks[rank::13]) for rank in range(13)])
        return now.led[HEARTS]

    def _follow(self, scripted: list[Lanes] | None, low: Lanes, high: Lanes) -> tuple[Lanes, Lanes]:
        """Put down a later card, and return where it overtakes and where it is a heart."""
        now = self._now
        if scripted:
            ranks = now.in_led_suit(scripted)
            void = self.everyone ^ union(ranks)
            discards = [lanes & void for lanes in scripted]
        else:
            in_suit = now.in_led_suit(now.hand)
            void = self.everyone ^ union(in_suit)
            ranks = self._policy.follow(now, in_suit)
            discards = self._policy.discard(now, void) if void else [0] * 52
            if low | high:
                ranks = _overruled(ranks, in_suit, low, high)
                discards = _overruled(discards, now.hand, low & void, high & void)
        self._remove(discards)
        now.unplayed_led = [a ^ b for a, b in zip(now.unplayed_led, ranks, strict=True)]
        self._note_down(lambda card: ranks[card % 13] & now.led[card // 13])
        now.shown_out = [a | b & void for a, b in zip(now.shown_out, now.led, strict=True)]
        heart = without(now.led[HEARTS], void) | union(discards[13 * HEARTS : 13 * HEARTS + 13])
        return self._raise_top(ranks), heart

    def _raise_top(self, ranks: list[Lanes]) -> Lanes:
        """Mark the ranks under a card of the led suit as losers; return where it now wins."""
        losing = self._now.losing
        wins = higher = 0
        for rank in range(12, -1, -1):
            wins |= without(ranks[rank], losing[rank])
            losing[rank] |= higher
            higher |= ranks[rank]
        return wins

    def _remove(self, picks: list[Lanes]) -> None:
        now = self._now
        for card, lanes in enumerate(picks):
            if lanes:
                now.unplayed[card] ^= lanes
        self._note_down(picks.__getitem__)

    def _note_down(self, played: Callable[[CardId], Lanes]) -> None:
        now = self._now
        now.queen_down |= played(QUEEN_OF_SPADES)
        now.heavy_down |= union(map(played, now.roles.heavy))
        if now.roles.jack is not None:
            now.jack_down |= played(now.roles.jack)

    def _gather(
        self, winner: list[Lanes], hearts: list[Lanes], unplayed_before: list[Lanes]
    ) -> None:
        now, everyone = self._now, self.everyone
        for suit, led in enumerate(now.led):
            now.worn[suit] |= without(led, now.fresh[suit])
            now.fresh[suit] = without(now.fresh[suit], led)
            # Cards that followed suit have so far left only `unplayed_led`.
            elsewhere = everyone ^ led
            for card, left in enumerate(now.unplayed_led, 13 * suit):
                if now.unplayed[card]:
                    now.unplayed[card] &= left | elsewhere
        now.broken |= now.heart_down | (now.queen_down if self.rules.queen_breaks_hearts else 0)
        down = {card: unplayed_before[card] ^ now.unplayed[card] for card in self.took}
        points_down = self._points_down(unplayed_before)
        self._pile_up(winner, hearts, down, points_down)
        if not now.trick_index:
            self._give_kitty(winner)
        self._leads = winner

    def _give_kitty(self, winner: list[Lanes]) -> None:
        if kitty := self._kitty:
            hearts = kitty[13 * HEARTS : 13 * HEARTS + 13]
            points = union(kitty[card] for card in cards_in(self.rules.penalty_cards))
            self._pile_up(winner, hearts, {card: kitty[card] for card in self.took}, points)

    def _pile_up(
        self,
        winner: list[Lanes],
        hearts: list[Lanes],
        down: dict[CardId, Lanes],
        points_down: Lanes,
    ) -> None:
        everyone = self.everyone
        count = add_up([(heart, 1) for heart in hearts], 0, 3, everyone)
        for side in self.rules.sides:
            won = union(winner[seat] for seat in side)
            gained = [(lanes & won, 1 << bit) for bit, lanes in enumerate(count)]
            total = add_up(terms_of(self.hearts[side[0]]) + gained, 0, _HEART_BITS, everyone)
            for seat in side:
                self.hearts[seat] = total
                for card, lanes in down.items():
                    self.took[card][seat] |= won & lanes
                self.any_points[seat] |= won & points_down
                self.any_trick[seat] |= won

    def _points_down(self, unplayed_before: list[Lanes]) -> Lanes:
        """Where the trick just finished holds a card of positive value."""
        now, cards, lanes = self._now, self.rules.penalty_cards, 0
        if not SUIT_CARDS[HEARTS] & ~cards:
            cards, lanes = cards ^ SUIT_CARDS[HEARTS], now.heart_down
        return lanes | union(unplayed_before[c] ^ now.unplayed[c] for c in cards_in(cards))


def _overruled(picks: list[Lanes], held: list[Lanes], low: Lanes, high: Lanes) -> list[Lanes]:
    """Replace the picks by the first card held in the lanes `low`, and by the last in `high`."""
    choices = zip(picks, first_of(held, low), last_of(held, high), strict=True)
    return [without(pick, low | high) | first | last for pick, first, last in choices]


def _lowest_club_holders(holdings: Holdings, everyone: Lanes) -> list[Lanes]:
    """By seat, where it holds the lowest club that anyone holds."""
    lowest = first_of([union(held[card] for held in holdings) for card in range(13)], everyone)
    return [_matching(held, lowest) for held in holdings]


def _matching(seated: Sequence[Lanes], by_seat: Sequence[Lanes]) -> Lanes:
    """Where something known by seat is true of whichever seat is `seated`."""
    return union(map(and_, seated, by_seat))
