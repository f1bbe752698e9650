"""`hearts review`: the coach's verdict on a seat's decisions, in a record or a whole backup."""

import argparse
import json
from collections.abc import Iterator
from typing import NamedTuple

from hearts.cli.output import Damage, complain, print_csv, printable
from hearts.coach.review import Decision, HandReview, check_rules, review_hand
from hearts.game.cards import codes
from hearts.game.errors import HeartsError, placed
from hearts.game.rules import Seat
from hearts.library.files import GameFile, GameInFile
from hearts.records.fields import written
from hearts.robots import finished
from hearts.robots.neural.standard import SEATS
from hearts.words.coach import reason

_COLUMNS = (
    *("game", "hand", "trick", "seat", "player", "played", "best"),
    *("cost", "verdict", "topic", "reason"),
)


class _Subject(NamedTuple):
    entry: GameInFile
    seat: Seat

    def reviews(self) -> Iterator[tuple[int, HandReview]]:
        """With each hand's number."""
        match = self.entry.record.match
        for index in range(len(match.hands)):
            yield index + 1, finished(review_hand(match, index, self.seat))

    def reason(self, decision: Decision) -> str:
        return reason(decision, self.entry.record.players)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a record or a backup; - for standard input")
    add(
        "--seat",
        type=int,
        choices=range(6),
        help="whose play to judge (default: the player whose game it is, or else seat 0)",
    )
    style = parser.add_mutually_exclusive_group().add_argument
    style("--json", action="store_true", help="print JSON instead of a list")
    style("--csv", action="store_true", help="print a row for each decision")


def run(args: argparse.Namespace) -> int:
    file, damage = GameFile(args.file), Damage()
    subjects = list(_subjects(file, args.file, args.seat, damage))
    if args.csv:
        print_csv(_COLUMNS, (row for subject in subjects for row in _rows(subject)))
    elif args.json and file.is_backup:
        games = [{"game": one.entry.number, "seat": one.seat} | _to_json(one) for one in subjects]
        print(json.dumps({"games": games}))
    else:
        for subject in subjects:
            if file.is_backup:
                print(f"Game {subject.entry.number}")
            for line in [json.dumps(_to_json(subject))] if args.json else _lines(subject):
                print(printable(line))
    return damage.status


def _subjects(file: GameFile, name: str, seat: Seat | None, damage: Damage) -> Iterator[_Subject]:
    """In a backup, a game that the coach does not know is told of and left out."""
    for entry in file.entries(damage):
        try:
            check_rules(entry.record.match.rules)
        except HeartsError as error:
            if not file.is_backup:
                raise placed(error, "in_file", name=name) from None
            complain(placed(error, "in_file_game", name=name, number=entry.number))
            continue
        if seat is not None and seat not in SEATS:
            raise HeartsError(
                "no_such_seat", f"--seat must be from 0 to 3 in a game of four, not {seat}"
            )
        yield _Subject(entry, (entry.seat or 0) if seat is None else seat)


def _to_json(subject: _Subject) -> dict[str, object]:
    reviews = list(subject.reviews())
    decisions = [
        {
            "hand": hand,
            "trick": decision.trick,
            "played": codes(decision.played),
            "best": codes(decision.best),
            "cost": decision.cost,
            "verdict": decision.verdict,
            "reason": subject.reason(decision),
            "options": [{"cards": codes(one.cards), "cost": one.cost} for one in decision.options],
        }
        for hand, review in reviews
        for decision in review.decisions
    ]
    hands = [{"hand": hand, "given_up": review.given_up} for hand, review in reviews]
    return {"decisions": decisions, "hands": hands}


def _rows(subject: _Subject) -> Iterator[tuple[object, ...]]:
    entry, seat = subject
    for hand, review in subject.reviews():
        for each in review.decisions:
            place = entry.number, hand, each.trick, seat, entry.record.players[seat]
            cards = written(each.played), written(each.best)
            yield *place, *cards, each.cost, each.verdict, each.topic, subject.reason(each)


def _lines(subject: _Subject) -> Iterator[str]:
    for hand, review in subject.reviews():
        for decision in review.decisions:
            place = f"trick {decision.trick}" if decision.trick else "pass"
            line = f"Hand {hand}, {place}: {written(decision.played)} {decision.verdict}"
            if decision.verdict != "good":
                line += f", costing {decision.cost:.1f}; better {written(decision.best)}."
                line += f" {subject.reason(decision)}"
            yield line
