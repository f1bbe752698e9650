"""A game to deal, play, undo, copy and save."""

import copy
import json
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from hearts.game.actions import action_for
from hearts.game.cards import cards_in
from hearts.game.deal import seeded_deal
from hearts.game.errors import IllegalError, MalformedError, placed, quoted
from hearts.game.match import Match
from hearts.game.rewind import steps
from hearts.game.rules import Rules
from hearts.game.scoring import points
from hearts.game.variants import variant
from hearts.library import drawing
from hearts.library.cards import CardSet, CardsLike, mask_from, set_of
from hearts.library.files import GameFile
from hearts.library.view import View, moment
from hearts.records import fields
from hearts.records.record import Record, seat_names

Robot = Callable[[View], CardsLike]


def rules_from(rules: Rules | str) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str):
        raise MalformedError(
            "not_rules", f"expected Rules or a variant's name, not {quoted(rules)}"
        )
    return variant(rules)


class Game:
    """Each hand deals itself when it is due, unless `deal` was given the cards.

    A seed gives the same deals as `?seed=` does on the page.
    """

    def __init__(
        self,
        rules: Rules | str = "standard",
        *,
        seed: str | int | None = None,
        players: Sequence[str] = (),
    ) -> None:
        self._match = Match(rules_from(rules))
        self._seed = os.urandom(16).hex() if seed is None else str(seed)
        self.players = tuple(map(str, players)) or seat_names(self.rules.seats)
        if isinstance(players, str) or len(self.players) != self.rules.seats:
            raise MalformedError("expected_names", seats=self.rules.seats, found=quoted(players))

    @property
    def rules(self) -> Rules:
        return self._match.rules

    @property
    def turn(self) -> int | None:
        """The seat to act; None once the game is over. Seats pass in order, unseen by the next."""
        return next(iter(self._dealt().hand.to_act), None)

    @property
    def hands(self) -> tuple[CardSet, ...]:
        """What every seat holds now."""
        return tuple(set_of(self._dealt().hand.held(seat)) for seat in range(self.rules.seats))

    @property
    def scores(self) -> list[tuple[int, ...]]:
        """Of each finished hand, by seat."""
        return [row.scores for row in self._match.sheet]

    @property
    def totals(self) -> tuple[int, ...]:
        return self._match.totals

    @property
    def winners(self) -> tuple[int, ...] | None:
        return self._match.winners

    @property
    def is_over(self) -> bool:
        return self.winners is not None

    def view(self, seat: int | None = None) -> View:
        """What a seat may know; by default, the seat to act."""
        if seat is None and (seat := self.turn) is None:
            raise IllegalError("game_over")
        return View(
            self._dealt().view(fields.field({"seat": seat}, "seat", fields.seat, self.rules.seats))
        )

    def deal(self, hands: Sequence[CardsLike] | None = None) -> None:
        """Start the next hand: shuffled, or with these cards by seat."""
        match = self._match
        if hands is None:
            self._match = match.deal(seeded_deal(self._seed, len(match.hands), match.rules))
        else:
            self._match = match.deal(tuple(map(mask_from, hands)))

    def play(self, cards: CardsLike) -> None:
        """For the seat to act, pass three cards or play one. A refusal changes nothing."""
        seat, mask = self.turn, mask_from(cards)
        if seat is None:
            raise IllegalError("game_over")
        try:
            match = self._dealt()
            self._match = match.act(seat, action_for(match.hand.phase, mask))
        except IllegalError as error:
            raise placed(error, "in_choice", seat=seat, cards=fields.written(mask)) from None

    def play_out(self, robots: Robot | Sequence[Robot]) -> None:
        """Finish the game, with one robot in every seat or with one for each."""
        seated = [robots] * self.rules.seats if callable(robots) else robots
        if len(seated) != self.rules.seats:
            raise MalformedError(
                "robot_count", f"expected {self.rules.seats} robots, not {len(seated)}"
            )
        while (seat := self.turn) is not None:
            self.play(seated[seat](self.view(seat)))

    def undo(self) -> CardSet:
        """Take back the last pass or play, even from the hand before, and return its cards."""
        for index in reversed(range(len(self._match.hands))):
            if done := list(steps(self._match, index)):
                self._match = done[-1].before
                return set_of(done[-1].action.cards)
        raise IllegalError("nothing_to_undo", "There is nothing to undo")

    def copy(self) -> "Game":
        """An independent game, with the same deals to come."""
        return copy.copy(self)

    def to_json(self) -> dict[str, object]:
        """The record. It holds the cards dealt so far, and not the seed."""
        match = self._match if self._match.hands else self._dealt()
        return Record(match, tuple(self.players)).to_json()

    @classmethod
    def from_json(cls, data: object) -> "Game":
        return game_of(Record.from_json(data))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a record that `hearts replay` and the page can open."""
        data = self.to_json()
        Record.from_json(data)  # never write what could not be read back
        Path(path).write_text(json.dumps(data) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Game":
        file = GameFile(path)
        if file.is_backup:
            raise MalformedError(
                "is_a_backup", f"{os.fspath(path)} is a backup; read it with hearts.load_games"
            )
        return game_of(next(file.entries()).record)

    def __str__(self) -> str:
        width = max(map(len, self.players))
        by_seat = zip(self.players, self.totals, self.hands, strict=True)
        lines = [f"{name:<{width}} {total:>4}  {held}".rstrip() for name, total, held in by_seat]
        down = " ".join(card for _, card in self.view(0).trick)
        return "\n".join([self._state() + (f", after {down}" if down else ""), *lines])

    def __repr__(self) -> str:
        return f"<Game: {self._state()}, totals {self.totals}>"

    def _repr_html_(self) -> str:
        hand = self._dealt().hand
        down, rows = dict(hand.board.trick), []
        for seat, name in enumerate(self.players):
            cells = [
                drawing.cards(cards_in(hand.held(seat)), hand.legal(seat) and ~hand.legal(seat)),
                drawing.cards([down[seat]] if seat in down else []),
                str(points(hand.board.taken[seat], self.rules)),
                str(self.totals[seat]),
            ]
            rows.append((name, cells))
        return drawing.table(self._state(), ("", "Holds", "Trick", "Taken", "Total"), rows)

    def _dealt(self) -> Match:
        match = self._match
        if not match.needs_deal:
            return match
        return match.deal(seeded_deal(self._seed, len(match.hands), match.rules))

    def _state(self) -> str:
        if self.winners is not None:
            return f"Won by {' and '.join(self.players[seat] for seat in self.winners)}"
        match, seat = self._dealt(), self.turn or 0
        return f"Hand {len(match.hands)}, {moment(match.view(seat))}, {self.players[seat]} to act"


def game_of(record: Record) -> Game:
    game = Game(record.match.rules, players=record.players)
    game._match = record.match
    return game


def load_games(path: str | os.PathLike[str]) -> list[Game]:
    """Every game of a backup, or the one game of a record."""
    return [game_of(entry.record) for entry in GameFile(path).entries()]
