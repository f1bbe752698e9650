"""How simulated players choose, in every lane at once.

A few fixed rules handle the heavy cards and the jack (see `roles`), partners and moon stopping.
Everything else is a question answered by adding up the weights, from `habits`, of the features
that are true.
"""

from hearts.game.cards import (
    ACE,
    HEARTS,
    KING,
    QUEEN,
    SPADES,
    SUITS,
    TEN,
    cards_in,
    holds,
)
from hearts.game.rules import Rules
from hearts.robots.montecarlo.habits import (
    CROWDED_DUCKING,
    CROWDED_SHOOTING,
    DUCKING,
    SHOOTING,
    Habits,
)
from hearts.robots.montecarlo.lanes import (
    Lanes,
    Number,
    add_up,
    chosen,
    exceeds,
    first_of,
    last_of,
    union,
    without,
)
from hearts.robots.montecarlo.situation import Shape, Situation, shape_of
from hearts.robots.roles import is_crowded

SCORE_BITS = 8
_Features = dict[str, Lanes]


class Policy:
    def __init__(self, ducking: Habits = DUCKING, shooting: Habits = SHOOTING) -> None:
        self._ducking, self._shooting = ducking, shooting

    @classmethod
    def of(cls, rules: Rules) -> "Policy":
        return cls(CROWDED_DUCKING, CROWDED_SHOOTING) if is_crowded(rules) else cls()

    def lead(self, now: Situation) -> list[Lanes]:
        """By card, where it is led: the best suit's lowest card, or its highest."""
        everyone = now.everyone
        if now.trick_index == 0 and now.rules.opening_lead == "lowest_club":
            return first_of(now.hand[:13], everyone) + [0] * 39
        if now.trick_index == now.rules.hand_size - 1:
            return now.hand
        suits, shapes = _suits(now)
        queen_out, queen_held = now.queen_out(), now.queen_held()
        high_spade = suits[SPADES][KING] | suits[SPADES][ACE]
        features = []
        for suit, shape in enumerate(shapes):
            found = _suit_features(now, suit, shape, suits[suit])
            found["fresh"] = now.fresh[suit]
            found["risks_void"] = now.shown_out[suit] & shape.over_one
            found["risks_queen"] = queen_out & shape.over_two
            found["long_with_queen"] = queen_held & shape.two
            if suit == HEARTS:
                found["stops_moon"] = now.defending & shape.boss
                found["feeds_moon"] = without(now.defending, shape.boss)
            elif suit == SPADES:
                found["flushes"] = without(queen_out, high_spade)
                found["exposed"] = queen_out & high_spade
                found["unguarded"] = without(queen_out | queen_held, union(suits[suit][:QUEEN]))
            features.append(found)
        allowed = [shape.held for shape in shapes]
        other_suit = union(allowed[:HEARTS]) | allowed[SPADES]
        allowed[HEARTS] &= now.broken | everyone ^ other_suit
        best = self._best_suit(now, "lead", features, allowed)

        def of_best(by_suit: list[Lanes]) -> Lanes:
            return union(a & b for a, b in zip(best, by_suit, strict=True))

        spades = features[SPADES]
        high = self._says_yes(
            now,
            "lead_high",
            {
                "always": everyone,
                "hearts": best[HEARTS],
                "stops_moon": best[HEARTS] & features[HEARTS]["stops_moon"],
                "flushes": best[SPADES] & spades["flushes"],
                "honour": best[SPADES] & (spades["exposed"] | queen_held),
                "queen_out": queen_out,
                "fresh": of_best(now.fresh),
                "shown_out": of_best(now.shown_out),
                "over_two": of_best([shape.over_two for shape in shapes]),
                "boss": of_best([shape.boss for shape in shapes]),
                "jack_held": best[_jack_place(now)[0]] & now.jack_held(),
            },
        )
        return _ends(suits, best, high)

    def follow(self, now: Situation, own: list[Lanes]) -> list[Lanes]:
        """By rank, where it is played from `own`, our cards of the led suit."""
        if now.trick_index == now.rules.hand_size - 1:
            return own
        everyone, led = now.everyone, now.led
        shape = shape_of(own, now.unplayed_led, everyone)
        last = everyone if now.position == now.rules.seats - 1 else 0
        queen_behind = 0 if last else now.queen_out()
        ducking = everyone ^ now.shooting
        places = [divmod(card, 13) for card in now.roles.heavy]
        heavy = [(rank, own[rank] & led[suit] & ducking) for suit, rank in places]
        queen = now.queen_held() & led[SPADES] & ducking
        jack_suit, jack_rank = _jack_place(now)
        jack = now.jack_held() & led[jack_suit] & ducking

        # Cards that nobody would play, or win with, by choice.
        willing = own.copy()
        for rank, lanes in (*heavy, (jack_rank, jack)):
            willing[rank] ^= lanes
        losers = [a & b for a, b in zip(willing, now.losing, strict=True)]
        for rank in (KING, ACE):
            willing[rank] = without(willing[rank], led[SPADES] & queen_behind & ducking)
        can_duck = union(losers)
        can_win = union(without(a, b) for a, b in zip(willing, now.losing, strict=True))

        shown_out = now.of_led_suit(now.shown_out)
        at_risk = now.threat_winning | now.threat_behind
        stops_moon = without(now.heart_down & at_risk, now.heavy_down)
        features = {
            "always": everyone,
            "stops_moon": stops_moon,
            "defending": now.defending,
            "third": everyone if now.position == now.rules.seats - 2 else 0,
            "last": last,
            "first_trick": everyone if now.trick_index == 0 else 0,
            "late": everyone if now.trick_index > now.rules.hand_size // 2 else 0,
            "cannot_duck": everyone ^ can_duck,
            "must_win": without(last | shape.stuck, can_duck),
            "hearts": led[HEARTS],
            "spades": led[SPADES] & (queen_behind | queen),
            "heart_down": now.heart_down,
            "queen_down": now.heavy_down,
            "queen_behind": without(queen_behind, led[SPADES]),
            "queen_held": now.queen_held(),
            "void_behind": 0 if last else shown_out,
            "fresh": now.of_led_suit(now.fresh),
            "worn": now.of_led_suit(now.worn),
            "three": shape.three,
            "over_one": shape.over_one,
            "boss": shape.boss,
            "jack_down": now.jack_down,
            "jack_out": now.jack_out() & led[jack_suit],
        }
        high = can_win & (self._says_yes(now, "follow_high", features) | stops_moon & now.alarmed)

        droppable = [lanes & now.losing[rank] for rank, lanes in heavy]
        drops = first_of(droppable, everyone ^ now.partner_winning)
        dropped = union(drops)
        jack_beaten = now.losing[jack_rank] | now.heavy_down | dropped
        if jack and not last:
            jack_beaten |= union(
                now.unplayed_led[rank] ^ own[rank] for rank in range(jack_rank + 1, 13)
            )
        takes_jack = without(jack, jack_beaten)
        undecided = shape.held ^ dropped ^ takes_jack
        high &= undecided
        # Against a moon, the lowest card goes in place of the highest loser, a possible stopper.
        duck = without(undecided & can_duck & ducking, high | now.alarmed & at_risk)
        low = undecided ^ high ^ duck
        picks = last_of(
            [a & high | b & duck for a, b in zip(willing, losers, strict=True)], everyone
        )
        for options in (willing, own):
            for rank, lanes in enumerate(first_of(options, low)):
                if lanes:
                    picks[rank] |= lanes
                    low ^= lanes
        for (rank, _), lanes in zip(heavy, drops, strict=True):
            picks[rank] |= lanes
        picks[jack_rank] |= takes_jack
        return picks

    def discard(self, now: Situation, void: Lanes) -> list[Lanes]:
        """By card, where it is thrown: the best suit's highest card, unless a moon needs it."""
        if now.trick_index == now.rules.hand_size - 1:
            return [lanes & void for lanes in now.hand]
        everyone = now.everyone
        suits, shapes = _suits(now)
        queen_out = now.queen_out()
        features = []
        for suit, shape in enumerate(shapes):
            found = _suit_features(now, suit, shape, suits[suit])
            found["ten_up"] = union(suits[suit][TEN:])
            found["queen_up"] = union(suits[suit][QUEEN:])
            found["stopper"] = now.threat_winning & found["ten_up"]
            found["last_hope"] = found["stopper"] & now.alarmed
            if suit == SPADES:
                found["exposed"] = queen_out & (suits[suit][KING] | suits[suit][ACE])
                found["guards"] = queen_out
            elif suit == HEARTS:
                found["feeds_moon"] = now.threat_winning
                found["stops_moon"] = now.defending ^ now.threat_winning
                found["hurts_partner"] = now.partner_winning
            features.append(found)

        if now.trick_index == 0 and not now.rules.first_trick_points:
            _keep_points_off_first_trick(now, suits)
        # The heavy cards and the jack are never just the end of a suit.
        special = [*now.roles.heavy, *cards_in(now.roles.jack_cards)]
        set_aside = []
        for card in special:
            set_aside.append(suits[card // 13][card % 13])
            suits[card // 13][card % 13] = 0
        may_drop = without(void, now.shooting | now.sparing | now.partner_winning)
        drops = first_of(set_aside[: len(now.roles.heavy)], may_drop)
        undecided = void ^ union(drops)
        best = self._best_suit(now, "discard", features, [union(s) & undecided for s in suits])
        keeps_stopper = now.threat_winning & (best[HEARTS] | now.alarmed)
        picks = _ends(suits, best, everyone ^ (now.shooting | keeps_stopper))
        for lanes_by_card in (drops, first_of(set_aside, undecided ^ union(best))):
            for card, lanes in zip(special, lanes_by_card, strict=False):
                picks[card] |= lanes
        return picks

    def _score(self, now: Situation, question: str, features: _Features) -> Number:
        def by(habits: Habits) -> Number:
            weights = habits[question]
            terms = [
                (lanes, weight) for name, lanes in features.items() if (weight := weights[name])
            ]
            return add_up(terms, 0, SCORE_BITS, now.everyone)

        score = by(self._ducking)
        return chosen(now.shooting, by(self._shooting), score) if now.shooting else score

    def _says_yes(self, now: Situation, question: str, features: _Features) -> Lanes:
        """Where the score is not negative."""
        return now.everyone ^ self._score(now, question, features)[-1]

    def _best_suit(
        self, now: Situation, question: str, features: list[_Features], allowed: list[Lanes]
    ) -> list[Lanes]:
        """By suit, where it scores highest of those allowed. A tie goes to the earlier suit."""
        record, seen, improves = [0] * SCORE_BITS, 0, []
        for found, lanes in zip(features, allowed, strict=True):
            if lanes:
                score = self._score(now, question, found)
                if seen:
                    lanes &= exceeds(score, record) | now.everyone ^ seen
                record = chosen(lanes, score, record) if seen else score
                seen |= lanes
            improves.append(lanes)
        return last_of(improves, seen)


def _suits(now: Situation) -> tuple[list[list[Lanes]], list[Shape]]:
    """Our hand by suit and rank, and the shape of each suit."""
    suits = [now.hand[13 * suit : 13 * suit + 13] for suit in SUITS]
    return suits, [
        shape_of(own, now.unplayed[13 * suit : 13 * suit + 13], now.everyone)
        for suit, own in enumerate(suits)
    ]


def _suit_features(now: Situation, suit: int, shape: Shape, own: list[Lanes]) -> _Features:
    features = {
        "two": shape.two,
        "three": shape.three,
        "over_one": shape.over_one,
        "over_two": shape.over_two,
        "over_three": shape.over_three,
        "stuck": shape.stuck,
        "all_ours": without(shape.stuck, shape.over_one),
        "boss": shape.boss,
    }
    if suit == HEARTS:
        features["hearts"] = now.everyone
    elif suit == SPADES:
        features["queen_held"] = now.queen_held()
    jack_suit, jack_rank = _jack_place(now)
    if suit == jack_suit and now.roles.jack_cards:
        features["jack_held"] = own[jack_rank]
        features["jack_catcher"] = now.jack_out() & union(own[jack_rank + 1 :])
    return features


def _jack_place(now: Situation) -> tuple[int, int]:
    """The suit and rank of the bonus card. In a game without one, any will do."""
    return divmod(now.roles.jack or 0, 13)


def _keep_points_off_first_trick(now: Situation, suits: list[list[Lanes]]) -> None:
    points = now.rules.penalty_cards
    harmless = union(lanes for card, lanes in enumerate(now.hand) if not holds(points, card))
    for card in cards_in(points):
        suits[card // 13][card % 13] = without(now.hand[card], harmless)


def _ends(suits: list[list[Lanes]], best: list[Lanes], high: Lanes) -> list[Lanes]:
    """By card: the highest of the best suit where `high`, and its lowest elsewhere."""
    picks = []
    for own, lanes in zip(suits, best, strict=True):
        top = lanes & high
        picks += [a | b for a, b in zip(last_of(own, top), first_of(own, lanes ^ top), strict=True)]
    return picks
