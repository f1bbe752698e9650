"""Rules and deals in the form that the C simulator reads."""

import ctypes
from collections.abc import Sequence
from ctypes import c_int, c_int8, c_uint64

from hearts.game.cards import mask_of
from hearts.game.deal import Deal
from hearts.game.rules import CHOICES, Rules
from hearts.game.scoring import Scores
from hearts.robots.neural.outlook import MOST_HANDS_LEFT, NO_TARGET
from hearts.robots.neural.pack import SLOT_COUNT, pack_of

GameHand = tuple[Rules, int]  # a game, and the index of one of its hands
_MASKS = ("deck", "penalties", "heavy", "bonus", "worth_one", "breakers")
_NUMBERS = (
    *("seats", "sides", "hand_size", "pass_offset", "pass_size", "opener"),
    *("target", "hands_left", "pack_size", "top_value", "moon_points"),
    *("lead_hearts_freely", "first_trick_points", "moon", "sun", "exact_target_halves"),
    *("halved_at", "ties_play_on", "game"),
)


class Setup(ctypes.Structure):
    """Everything about a hand that is fixed before the pass."""

    _fields_ = (
        ("deal", c_uint64 * SLOT_COUNT),
        *((name, c_uint64) for name in _MASKS),
        ("totals", c_int * SLOT_COUNT),
        ("greed", c_int * SLOT_COUNT),
        *((name, c_int) for name in _NUMBERS),
        ("values", c_int8 * 52),
    )

    @classmethod
    def of(
        cls,
        rules: Rules,
        hand_index: int,
        totals: Scores = (),
        deal: Deal = (),
        direction: str | None = None,
    ) -> "Setup":
        pack, opener = pack_of(rules), rules.opener(hand_index)
        return cls(
            deal=deal,
            deck=rules.deck,
            penalties=rules.penalty_cards,
            heavy=pack.heavy,
            bonus=pack.bonus,
            worth_one=mask_of(card for card, value in enumerate(rules.card_values) if value == 1),
            breakers=rules.breakers,
            totals=totals,
            seats=rules.seats,
            sides=len(rules.sides),
            hand_size=rules.hand_size,
            pass_offset=rules.offset(direction or rules.direction(hand_index)),
            pass_size=rules.pass_size,
            opener=-1 if opener is None else opener,
            halved_at=min(rules.target, NO_TARGET),
            target=NO_TARGET if rules.hands else min(rules.target, NO_TARGET),
            hands_left=max(1, min(rules.longest_game - hand_index, MOST_HANDS_LEFT)),
            pack_size=pack.size,
            top_value=max(rules.card_values),
            moon_points=rules.moon_points,
            lead_hearts_freely=rules.lead_hearts_freely,
            first_trick_points=rules.first_trick_points,
            moon=CHOICES["moon"].index(rules.moon),
            sun=rules.sun,
            exact_target_halves=rules.exact_target_halves,
            ties_play_on=rules.ties == "play_on",
            values=rules.card_values,
        )


class Games(ctypes.Structure):
    """The hands from which the simulator draws. A setup's `game` is its index in `hands`."""

    _fields_ = (("setups", ctypes.POINTER(Setup)), ("length", c_int))
    hands: Sequence[GameHand]

    @classmethod
    def of(cls, hands: Sequence[GameHand]) -> "Games":
        setups = (Setup * len(hands))(*(Setup.of(*hand) for hand in hands))
        for index, setup in enumerate(setups):
            setup.game = index
        games = cls(setups, len(hands))
        games.hands = hands
        return games
