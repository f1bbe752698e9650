"""A game to deal, play, undo, copy and save."""

import copy
import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from hearts.game.actions import action_for
from hearts.game.cards import cards_in
from hearts.game.deal import seeded_deal
from hearts.game.errors import IllegalError, MalformedError, placed, quoted, within
from hearts.game.match import Match
from hearts.game.rewind import steps
from hearts.game.rules import Rules
from hearts.game.scoring import points
from hearts.game.variants import variant
from hearts.library import drawing
from hearts.library.cards import CardSet, CardsLike, mask_from, set_of
from hearts.library.deals import DealLike, deal_from
from hearts.library.files import FilePath, GameFile, file_name
from hearts.library.levels import Robot, robot_from
from hearts.library.view import View, moment
from hearts.records import fields
from hearts.records.record import Record, seat_names


def rules_from(rules: Rules | str) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str):
        raise MalformedError(
            "not_rules", f"expected Rules or a variant's name, not {quoted(rules)}"
        )
    return variant(rules)


def match_from(rules: Rules, totals: Iterable[int] | None) -> Match:
    """Start a game, from these totals if there are any."""
    if totals is None:
        return Match(rules)
    with within("in_key", key="totals"):
        return Match.from_totals(rules, fields.each(fields.score, _listed(totals), rules.seats))


def _listed(items: object) -> list[Any]:
    return list(items) if isinstance(items, Iterable) else [items]


class Game:
    """A game of Hearts, with every seat's cards.

    Each hand deals itself when it is due, unless `deal` was given the cards. A seed gives the same
    deals as `?seed=` does on the page. `totals` are the seats' scores before the first hand.
    """

    def __init__(
        self,
        rules: Rules | str = "standard",
        *,
        seed: str | int | None = None,
        players: Sequence[str] = (),
        totals: Iterable[int] | None = None,
    ) -> None:
        self._match = match_from(rules_from(rules), totals)
        self._seed = os.urandom(16).hex() if seed is None else str(seed)
        self.players = tuple(map(str, _listed(players))) or seat_names(self.rules.seats)
        if len(self.players) != self.rules.seats or isinstance(players, str):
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
    def kitty(self) -> CardSet:
        """The cards that this hand dealt to nobody; none without the rule `kitty`."""
        return set_of(self._dealt().hand.kitty)

    @property
    def scores(self) -> list[tuple[int, ...]]:
        """Each finished hand's scores, by seat."""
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

    def deal(self, hands: "DealLike | None" = None) -> None:
        """Start the next hand: shuffled, or with these cards.

        Give a hand for each seat, or the text or file of a whole deal. A label seats its hand.
        """
        match = self._match
        if hands is None:
            self._match = match.deal(seeded_deal(self._seed, len(match.hands), match.rules))
        else:
            self._match = match.deal(deal_from(hands, self.players, match.rules))

    def play(self, cards: CardsLike) -> None:
        """Pass these cards, or play this one, for the seat to act. A refusal changes nothing."""
        seat, mask = self.turn, mask_from(cards)
        if seat is None:
            raise IllegalError("game_over")
        try:
            match = self._dealt()
            self._match = match.act(seat, action_for(match.hand.phase, mask))
        except IllegalError as error:
            raise placed(error, "in_choice", seat=seat, cards=fields.written(mask)) from None

    def play_out(self, robots: Robot | str | Sequence[Robot | str]) -> None:
        """Finish the game, with one robot for all seats or one for each: a function or a level."""
        is_one = callable(robots) or isinstance(robots, str) or not isinstance(robots, Iterable)
        given = [robots] * self.rules.seats if is_one else _listed(robots)
        seated = list(map(robot_from, given))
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
        """Return an independent game, with the same deals to come."""
        return copy.copy(self)

    def to_json(self) -> dict[str, object]:
        """Return the record. It holds the cards dealt so far, and not the seed."""
        match = self._match if self._match.hands else self._dealt()
        return Record(match, tuple(self.players)).to_json()

    @classmethod
    def from_json(cls, data: object) -> "Game":
        return game_of(Record.from_json(data))

    def save(self, path: FilePath) -> None:
        """Write a record that `hearts replay` and the page can open."""
        data = self.to_json()
        Record.from_json(data)  # never write what could not be read back
        Path(file_name(path)).write_text(json.dumps(data) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, path: FilePath) -> "Game":
        """Read a record, or a file with one deal."""
        file = GameFile(path)
        if file.is_collection:
            name = file_name(path)
            raise MalformedError(
                "is_a_collection", f"{name} holds a list of games; read it with hearts.load_games"
            )
        return game_of(next(file.entries()).record)

    def __str__(self) -> str:
        width = max(map(len, self.players))
        by_seat = zip(self.players, self.totals, self.hands, strict=True)
        lines = [f"{name:<{width}} {total:>4}  {held}".rstrip() for name, total, held in by_seat]
        lines += [f"{'Kitty':<{width + 5}}  {self.kitty}"] * bool(self.kitty)
        down = " ".join(card for _, card in self.view(0).trick)
        return "\n".join([self._state() + (f", after {down}" if down else ""), *lines])

    def __repr__(self) -> str:
        return f"<Game: {self._state()}, totals {self.totals}>"

    def _repr_html_(self) -> str:
        match = self._dealt()
        hand = match.hand
        down, rows = dict(hand.board.trick), []
        for seat, name in enumerate(self.players):
            cells = [
                drawing.cards(cards_in(hand.held(seat)), hand.legal(seat) and ~hand.legal(seat)),
                drawing.cards([down[seat]] if seat in down else []),
                str(points(match.view(seat).taken[seat], self.rules)),
                str(self.totals[seat]),
            ]
            rows.append((name, cells))
        if hand.kitty:
            rows.append(("Kitty", [drawing.cards(cards_in(hand.kitty))]))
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


def load_games(path: FilePath) -> list[Game]:
    """Read every game of a backup, every deal of a PBN file, or the one game of a record."""
    return [game_of(entry.record) for entry in GameFile(path).entries()]
