"""Puzzles: positions with one clearly best card."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from hearts.coach.facts import Fact
from hearts.coach.reasons import contrast
from hearts.coach.review import Decision
from hearts.coach.values import equivalents, per_cent
from hearts.game.board import Board
from hearts.game.cards import CardId, Cards, cards_in, code, parse_card, parse_cards
from hearts.game.legality import legal_plays
from hearts.game.rules import STANDARD, Rules
from hearts.game.view import SeatView

FILE = Path(__file__).with_name("puzzles.jsonl")
# A player's own mistake may fit none of these, and then has the theme "play".
THEMES = ("pass", "queen", "lead", "stop", "shoot")
GRADES = ("easy", "medium", "hard")
_STAKES = {"queen": "queen", "stop": "rival_moon", "shoot": "moon"}


class Puzzle(NamedTuple):
    theme: str
    grade: str
    view: SeatView  # from seat 0
    picked: Cards  # in a pass, the two cards already chosen
    options: dict[CardId, float]  # expected points, the answer first, without cards as good as it
    odds: tuple[int, ...]  # per cent, with the answer and with the next best; none for a pass
    retired: bool = False  # its answer is no longer clear; it is kept for those who solved it
    rating: int = 0  # a player of this rating finds it half the time; 0 for their own mistakes

    @property
    def id(self) -> str:
        """From the position alone, so progress outlives new grades, figures and puzzles."""
        view = self.view
        position = f"{view.direction} {view.held} {self.picked} {view.board.gone}"
        return f"{crc32(position.encode()):08x}"

    @property
    def answer(self) -> CardId:
        return next(iter(self.options))

    @property
    def choices(self) -> Cards:
        return self.view.legal & ~self.picked

    def same_as(self, card: CardId) -> CardId:
        """The option that stands for `card`."""
        if self.view.is_passing:
            return card
        top = equivalents(self.view)[card]
        return top if top in self.options else self.answer

    @property
    def stake(self) -> str:
        return _STAKES.get(self.theme, "points")

    def facts(self) -> tuple[Fact, ...]:
        """What sets the answer apart from the next best card."""
        best, second = (self.picked | 1 << card for card in list(self.options)[:2])
        return contrast(self.view, best, second, self.stake)

    def to_line(self) -> str:
        view, plays = self.view, self.view.board.plays
        sets = {"held": view.held, "passed": view.passed, "received": view.received}
        fields = {
            "theme": self.theme,
            "grade": self.grade,
            "direction": view.direction,
            **{name: _written(cards_in(cards)) for name, cards in sets.items()},
            "picked": _written(cards_in(self.picked)),
            "leader": plays[0][0] if plays else 0,
            "plays": _written(card for _, card in plays),
            "options": {code(card): points for card, points in self.options.items()},
            "odds": self.odds,
            **({"rules": view.rules.to_json()} if view.rules != STANDARD else {}),
            **({"totals": view.totals} if any(view.totals) else {}),
            **({"rating": self.rating} if self.rating else {}),
            **({"retired": True} if self.retired else {}),
        }
        return json.dumps(fields, separators=(",", ":"))

    @classmethod
    def from_line(cls, line: str) -> "Puzzle":
        fields = json.loads(line)
        held, passed, received, picked = (
            parse_cards(fields[name].split()) for name in ("held", "passed", "received", "picked")
        )
        board = Board.empty(STANDARD)
        for text in fields["plays"].split():
            seat = fields["leader"] if board.turn is None else board.turn
            board = board.after(seat, parse_card(text))
        rules, totals = Rules.from_json(fields.get("rules", {})), fields.get("totals", [0] * 4)
        legal = held if picked else legal_plays(held, board, rules)
        view = SeatView(
            0, rules, fields["direction"], tuple(totals), held, passed, received, board, legal
        )
        options = {parse_card(text): points for text, points in fields["options"].items()}
        marks = tuple(fields["odds"]), fields.get("retired", False), fields.get("rating", 0)
        return cls(fields["theme"], fields["grade"], view, picked, options, *marks)


def from_mistake(decision: Decision) -> Puzzle | None:
    """A player's own mistake or blunder in the play, to try again. Any good card solves it."""
    if decision.view.is_passing or decision.verdict not in ("mistake", "blunder"):
        return None
    best, tops = decision.options[0], equivalents(decision.view).values()
    worse = [
        option
        for option in decision.options
        if option.cards.bit_length() - 1 in tops
        and decision._replace(played=option.cards).verdict != "good"
    ]
    stake = decision._replace(played=worse[0].cards).comparison.stake
    themes = {each: theme for theme, each in _STAKES.items()}
    theme = themes.get(stake, "play" if decision.view.board.trick else "lead")
    odds = tuple(per_cent(getattr(o, stake)) for o in (best, worse[0])) if stake in themes else ()
    options = {o.cards.bit_length() - 1: round(best.points + o.cost, 1) for o in (best, *worse)}
    grade = "easy" if decision.verdict == "blunder" else "medium"
    return Puzzle(theme, grade, from_seat_zero(decision.view), 0, options, odds)


def from_seat_zero(view: SeatView) -> SeatView:
    """The same position with the table turned, so that the deciding seat is seat 0."""
    board, seat = view.board, view.seat
    board = board._replace(
        plays=tuple(((player - seat) % 4, card) for player, card in board.plays),
        taken=board.taken[seat:] + board.taken[:seat],
        turn=None if board.turn is None else (board.turn - seat) % 4,
    )
    totals = view.totals[seat:] + view.totals[:seat]
    return view._replace(seat=0, board=board, totals=totals, hand_index=0)


def _written(cards: Iterable[CardId]) -> str:
    return " ".join(map(code, cards))
