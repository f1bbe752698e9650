"""The rules of one game as data, and the facts that follow from them."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple, Self, SupportsIndex

from hearts.game.cards import (
    CLUBS,
    DECK,
    HEARTS,
    JACK_OF_DIAMONDS,
    POINT_CARDS,
    QUEEN_OF_SPADES,
    SUIT_CARDS,
    CardId,
    Cards,
    cards_in,
    code,
    codes,
    holds,
    mask_of,
    parse_card,
    parse_cards,
)
from hearts.game.errors import MalformedError, quoted, within

Seat = int
MAX_TARGET = 500
MAX_HANDS = 50
MAX_VALUE = 50
MAX_PASSES = 10  # in a list of directions; `starts_at` can then reach each with each opener
QUEEN_POINTS = 13
JACK_POINTS = -10

DIRECTIONS = ("left", "right", "across", "hold", "two_left", "two_right")
CHOICES = {
    "passing": ("cycle", "no_hold", "left", "right", "none"),
    "moon": ("add", "subtract", "best", "none"),
    "ties": ("share", "play_on"),
    "opening_lead": ("lowest_club", "rotating"),
}
RANGES = {
    "target": (1, MAX_TARGET),
    "seats": (3, 6),
    "hands": (1, MAX_HANDS),
    "starts_at": (1, 60),
    "pass_size": (1, 4),
}

_CYCLES = {
    3: ("left", "right", "hold"),
    4: ("left", "right", "across", "hold"),
    5: ("left", "right", "two_left", "two_right", "hold"),
    6: ("left", "right", "across", "hold"),
}
_REMOVED = {3: ("2D",), 4: (), 5: ("2C", "2D"), 6: ("2C", "3C", "2D", "2S")}


class _Keys(NamedTuple):
    target: int = 100
    passing: str | tuple[str, ...] = "cycle"  # a name, or directions that repeat
    queen_breaks_hearts: bool = False
    first_trick_points: bool = False
    jack_of_diamonds: bool = False
    moon: str = "add"
    sun: bool = False
    exact_target_halves: bool = False
    ties: str = "share"
    seats: int = 4
    removed: tuple[str, ...] | None = None  # None for the usual: by seats, or none with a kitty
    teams: bool = False
    values: tuple[tuple[str, int], ...] = ()  # may be given as a mapping: {"KS": 10}
    opening_lead: str = "lowest_club"
    lead_hearts_freely: bool = False
    hands: int | None = None
    hold_first: bool = False  # the first hand has no pass, and the passes begin with the second
    starts_at: int = 1  # the first hand has the pass, and the rotating lead, of this one
    kitty: bool = False  # the cards left over from an even deal go with the first trick
    pass_size: int = 3


class Rules(_Keys):
    """The rules of one game, by default the standard one. The fields are the keys of records.

    Making or changing one refuses a wrong value or an impossible combination.
    """

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        for key in kwargs:
            if key not in cls._fields:
                raise MalformedError("unknown_rule", found=quoted(key))
        keys = _Keys(*args, **kwargs)._asdict()
        for key in keys.keys() - {"removed", "values"}:
            keys[key] = _checked(key, keys[key])
        with within("in_rule", rule="values"):
            keys["values"] = _unusual_values(keys["values"], keys["jack_of_diamonds"])
        if keys["removed"] is not None:
            with within("in_rule", rule="removed"):
                removed = tuple(codes(parse_cards(keys["removed"])))
            keys["removed"] = (
                None if removed == _usually_removed(keys["seats"], keys["kitty"]) else removed
            )
        rules = super().__new__(cls, **keys)
        rules._check_combination()
        return rules

    @classmethod
    def _make(cls, values: Iterable[Any]) -> Self:  # type: ignore[override]
        """Make rules through `__new__`, so that `_replace` checks them too."""
        return cls(*values)

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{key}={value!r}' for key, value in self.to_json().items())})"

    def to_json(self) -> dict[str, object]:
        """The rules that differ from the standard game."""
        defaults = self._field_defaults
        written = {"removed": list(self.removed or ()), "values": dict(self.values)}
        if not isinstance(self.passing, str):
            written["passing"] = list(self.passing)
        return {k: written.get(k, v) for k, v in self._asdict().items() if v != defaults[k]}

    @classmethod
    def from_json(cls, data: object) -> Self:
        if not isinstance(data, dict):
            raise MalformedError("rules_not_object", found=quoted(data))
        for key, value in data.items():
            if key not in cls._fields:
                raise MalformedError("unknown_rule", found=quoted(key))
            # Python callers may give 1 for true and any target; records may not.
            if type(cls._field_defaults[key]) is bool and type(value) is not bool:
                raise _wrong(key, value)
            if key == "target" and _checked(key, value) > MAX_TARGET:
                raise _wrong(key, value)
        return cls(**data)

    @cached_property
    def deck(self) -> Cards:
        """The cards in play, a kitty's included."""
        usual = _usually_removed(self.seats, self.kitty)
        return DECK ^ parse_cards(usual if self.removed is None else self.removed)

    @cached_property
    def kitty_size(self) -> int:
        return self.deck.bit_count() % self.seats

    @cached_property
    def hand_size(self) -> int:
        """The cards dealt to each seat, and so the tricks in a hand."""
        return self.deck.bit_count() // self.seats

    @cached_property
    def zeros(self) -> tuple[int, ...]:
        """By seat: no points, or no cards."""
        return (0,) * self.seats

    @cached_property
    def card_values(self) -> tuple[int, ...]:
        """Points by card. A removed card counts nothing."""
        values = _usual_values(self.jack_of_diamonds)
        for text, value in self.values:
            values[parse_card(text)] = value
        return tuple(value * holds(self.deck, card) for card, value in enumerate(values))

    @cached_property
    def value_groups(self) -> tuple[tuple[int, Cards], ...]:
        """Each value but 0, from the highest, with the cards that have it."""
        groups: dict[int, Cards] = {}
        for card, value in enumerate(self.card_values):
            if value:
                groups[value] = groups.get(value, 0) | 1 << card
        return tuple(sorted(groups.items(), reverse=True))

    @cached_property
    def penalty_cards(self) -> Cards:
        """The cards of positive value: those that a moon needs."""
        return sum(cards for value, cards in self.value_groups if value > 0)

    @cached_property
    def bonus_cards(self) -> Cards:
        return sum(cards for value, cards in self.value_groups if value < 0)

    @cached_property
    def moon_points(self) -> int:
        return sum(value for value in self.card_values if value > 0)

    @cached_property
    def has_moon(self) -> bool:
        return self.moon != "none" and bool(self.penalty_cards)

    @cached_property
    def breakers(self) -> Cards:
        """The cards that break hearts."""
        return POINT_CARDS if self.queen_breaks_hearts else SUIT_CARDS[HEARTS]

    @cached_property
    def opening_cards(self) -> Cards:
        """The clubs that can be the lowest that anyone holds: one, unless there is a kitty."""
        return mask_of(cards_in(self.deck & SUIT_CARDS[CLUBS])[: self.kitty_size + 1])

    @cached_property
    def hand_limit(self) -> int | None:
        """The hands that end the game: `hands`, or 50 where the cards add up to 0 or less."""
        return self.hands or (MAX_HANDS if sum(self.card_values) <= 0 else None)

    @cached_property
    def longest_game(self) -> int:
        """The hands after which any game ends: bonuses and moons can hold totals down for ever."""
        return self.hand_limit or max(MAX_HANDS, self.target)

    @cached_property
    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        """The seats that score together: each alone, or partners."""
        step = self.seats // 2 if self.teams else self.seats
        return tuple(tuple(range(first, self.seats, step)) for first in range(step))

    def side(self, seat: Seat) -> tuple[Seat, ...]:
        return self.sides[seat % len(self.sides)]

    def partner(self, seat: Seat) -> Seat | None:
        return next((other for other in self.side(seat) if other != seat), None)

    @cached_property
    def directions(self) -> tuple[str, ...]:
        """The passes, in the order in which they come round."""
        if not isinstance(self.passing, str):
            return self.passing
        cycle = _CYCLES[self.seats]
        several = {"cycle": cycle, "no_hold": cycle[:-1], "none": ("hold",)}
        return several.get(self.passing, (self.passing,))

    def direction(self, hand_index: int) -> str:
        """The pass of a game's hand, counting from 0."""
        turn = hand_index + self.starts_at - 1 - self.hold_first
        return "hold" if turn < 0 else self.directions[turn % len(self.directions)]

    def opener(self, hand_index: int) -> Seat | None:
        """Who leads first, where the lead rotates."""
        rotates = self.opening_lead == "rotating"
        return (hand_index + self.starts_at - 1) % self.seats if rotates else None

    def starting_with(self, hand_index: int) -> "Rules":
        """The rules of a game whose first hand is played like that hand of this one."""
        wanted, first = (self.direction(hand_index), self.opener(hand_index)), 1 - self.starts_at
        alike = (
            n for n in count() if (self.direction(first + n), self.opener(first + n)) == wanted
        )
        return self._replace(starts_at=next(alike) + 1)

    def offset(self, direction: str) -> int:
        """How many seats clockwise the passed cards travel."""
        return (1, -1, self.seats // 2, 0, 2, -2)[DIRECTIONS.index(direction)] % self.seats

    def receiver(self, seat: Seat, direction: str) -> Seat:
        return (seat + self.offset(direction)) % self.seats

    def giver(self, seat: Seat, direction: str) -> Seat:
        return (seat - self.offset(direction)) % self.seats

    def _check_combination(self) -> None:
        if self.teams and self.seats != 4:
            raise MalformedError("teams_need_four", seats=self.seats)
        for direction in self.directions:
            if direction not in directions_for(self.seats):
                raise MalformedError("no_such_direction", direction=direction, seats=self.seats)
        if self.kitty_size and not self.kitty:
            raise MalformedError("unequal_hands", n=self.deck.bit_count(), seats=self.seats)
        # Stored games may pass all of a hand of three.
        if self.hand_size <= self.pass_size and (self.hand_size, self.pass_size) != (3, 3):
            raise MalformedError("hands_too_small", least=self.pass_size + 1)
        if self.opening_lead == "lowest_club" and self.opening_cards.bit_count() <= self.kitty_size:
            raise MalformedError("no_club_to_open")
        if self.ties == "play_on" and not self.value_groups:
            raise MalformedError("endless_tie")


def directions_for(seats: int) -> tuple[str, ...]:
    """The passes that a table of this size can make."""
    across = ("across",) if seats % 2 == 0 else ()
    return ("left", "right", *across, *(("two_left", "two_right") if seats > 4 else ()), "hold")


def _usually_removed(seats: int, kitty: bool) -> tuple[str, ...]:
    return () if kitty else _REMOVED[seats]


def _whole(value: Any) -> Any:
    """Turn another library's integer, such as NumPy's, into an `int`. Leave anything else."""
    return int(value) if isinstance(value, SupportsIndex) and not isinstance(value, bool) else value


def _checked(key: str, value: Any) -> Any:
    if key == "passing" and isinstance(value, list | tuple):
        if not 0 < len(value) <= MAX_PASSES or any(one not in DIRECTIONS for one in value):
            choices, found = ", ".join(DIRECTIONS), quoted(value, 80)
            raise MalformedError("rule_directions", limit=MAX_PASSES, choices=choices, found=found)
        return tuple(value)
    if key in CHOICES:
        valid = value in CHOICES[key]
    elif key in RANGES:
        if key == "hands" and value is None:
            return None
        (low, high), value = RANGES[key], _whole(value)
        valid = type(value) is int and value >= low and (value <= high or key == "target")
    else:
        valid = value in (False, True)
        value = bool(value) if valid else value
    if not valid:
        raise _wrong(key, value)
    return value


def _wrong(key: str, value: object) -> MalformedError:
    found = quoted(value)
    if key in CHOICES:
        choices = ", ".join(f'"{choice}"' for choice in CHOICES[key])
        return MalformedError("rule_choice", rule=key, choices=choices, found=found)
    if key in RANGES:
        low, high = RANGES[key]
        return MalformedError("rule_number", rule=key, low=low, high=high, found=found)
    return MalformedError("rule_flag", rule=key, found=found)


def _usual_values(jack_of_diamonds: bool) -> list[int]:
    values = [int(holds(SUIT_CARDS[HEARTS], card)) for card in range(52)]
    values[QUEEN_OF_SPADES] = QUEEN_POINTS
    values[JACK_OF_DIAMONDS] = JACK_POINTS * jack_of_diamonds
    return values


def _unusual_values(given: Any, jack_of_diamonds: bool) -> tuple[tuple[str, int], ...]:
    """Check the given card values, and keep those that differ from the usual ones.

    They come in one spelling and order, so that equal rules compare equal.
    """
    pairs = tuple(given.items()) if isinstance(given, Mapping) else given
    if not isinstance(pairs, list | tuple) or not all(
        isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs
    ):
        raise MalformedError("expected_values", found=quoted(given))
    values: dict[CardId, int] = {}
    for text, value in pairs:
        card, value = parse_card(text), _whole(value)
        if card in values:
            raise MalformedError("listed_twice", card=card)
        if type(value) is not int or abs(value) > MAX_VALUE:
            raise MalformedError("card_value", card=card, limit=MAX_VALUE, found=quoted(value))
        values[card] = value
    usual = _usual_values(jack_of_diamonds)
    return tuple((code(c), values[c]) for c in sorted(values) if values[c] != usual[c])


STANDARD = Rules()
