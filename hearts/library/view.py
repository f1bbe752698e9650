"""What one seat may know, in the library's cards."""

from typing import NamedTuple

from hearts.game import view as engine
from hearts.game.board import Trick, winning_play
from hearts.game.cards import SUIT_CODES, cards_in
from hearts.game.rules import Rules
from hearts.game.scoring import points
from hearts.library import drawing
from hearts.library.cards import CARDS, Card, CardSet, CardsLike, mask_from, set_of


class Play(NamedTuple):
    seat: int
    card: Card


class View:
    """All that a robot decides from. It holds no other seat's cards. Get one from `Game.view`."""

    __slots__ = ("_seen",)

    def __init__(self, seen: engine.SeatView) -> None:
        if not isinstance(seen, engine.SeatView):
            raise TypeError("a View comes from game.view(), and is not made directly")
        self._seen = seen

    @property
    def seat(self) -> int:
        return self._seen.seat

    @property
    def rules(self) -> Rules:
        return self._seen.rules

    @property
    def direction(self) -> str:
        """Where this hand's pass goes: left, right, across, two_left, two_right or hold."""
        return self._seen.direction

    @property
    def is_passing(self) -> bool:
        return self._seen.is_passing

    @property
    def hand(self) -> CardSet:
        return set_of(self._seen.held)

    @property
    def legal(self) -> CardSet:
        """The cards that may be chosen: the whole hand for a pass, and none when not asked."""
        return set_of(self._seen.legal)

    @property
    def passed(self) -> CardSet:
        return set_of(self._seen.passed)

    @property
    def received(self) -> CardSet:
        return set_of(self._seen.received)

    @property
    def trick(self) -> tuple[Play, ...]:
        """The trick in progress; empty for the seat on lead."""
        return _plays(self._seen.board.trick)

    @property
    def tricks(self) -> list[tuple[Play, ...]]:
        """This hand's finished tricks."""
        return [_plays(trick) for trick in self._seen.board.tricks]

    @property
    def led_suit(self) -> str | None:
        suit = self._seen.board.led_suit
        return None if suit is None else SUIT_CODES[suit]

    @property
    def winning(self) -> Play | None:
        """The best card of the trick so far, with its seat."""
        trick = self._seen.board.trick
        return _plays((winning_play(trick),))[0] if trick else None

    @property
    def played(self) -> CardSet:
        return set_of(self._seen.board.gone)

    @property
    def unseen(self) -> CardSet:
        """The cards that the other seats hold, and the kitty until this seat has seen it."""
        seen = self._seen
        return set_of(seen.rules.deck & ~(seen.board.gone | seen.held | seen.kitty))

    @property
    def kitty(self) -> CardSet:
        """The kitty, once this seat has won it or the hand is over; until then, no cards."""
        return set_of(self._seen.kitty)

    @property
    def hearts_broken(self) -> bool:
        return self._seen.board.hearts_broken(self.rules)

    @property
    def taken(self) -> tuple[CardSet, ...]:
        """By seat, the cards that it has won in this hand, with the kitty once that is seen."""
        return tuple(map(set_of, self._seen.taken))

    @property
    def totals(self) -> tuple[int, ...]:
        """By seat, the game's totals before this hand."""
        return self._seen.totals

    def points(self, cards: CardsLike) -> int:
        """What these cards count under the rules in force, moons aside."""
        return points(mask_from(cards), self.rules)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._seen == other._seen

    def __hash__(self) -> int:
        return hash(self._seen)

    def __str__(self) -> str:
        if self.is_passing:
            return f"seat {self.seat}, passing {self.direction}, holding {self.hand}"
        down = " ".join(card for _, card in self.trick)
        trick = f"trick {len(self.tricks) + 1}, {f'after {down}' if down else 'no card down'}"
        return f"seat {self.seat}, {trick if self.hand else 'played out'}, holding {self.hand}"

    def __repr__(self) -> str:
        return f"<View: {self}>"

    def _repr_html_(self) -> str:
        seen = self._seen
        rows = [
            ("Trick", [drawing.cards(card for _, card in seen.board.trick)]),
            ("Hand", [drawing.cards(cards_in(seen.held), seen.legal and ~seen.legal)]),
        ]
        if seen.kitty:
            rows.append(("Kitty", [drawing.cards(cards_in(seen.kitty))]))
        return drawing.table(f"Seat {self.seat}, {moment(seen)}", (), rows[self.is_passing :])


def moment(seen: engine.SeatView) -> str:
    if seen.is_passing:
        return f"passing {seen.direction}"
    return "played out" if seen.board.is_over else f"trick {seen.board.tricks_played + 1}"


def engine_view(view: View) -> engine.SeatView:
    if not isinstance(view, View):
        raise TypeError(f"expected a View, such as game.view(), not {type(view).__name__}")
    return view._seen


def _plays(trick: Trick) -> tuple[Play, ...]:
    return tuple(Play(seat, CARDS[card]) for seat, card in trick)
