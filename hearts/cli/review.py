"""`hearts review`: the coach's verdict on a seat's decisions, in a record or a whole backup."""

import argparse
import json
from collections.abc import Iterator
from typing import NamedTuple

from hearts.cli.output import Damage, print_csv, print_games, printable
from hearts.coach.review import Decision, HandReview, review_hand
from hearts.game.cards import codes
from hearts.game.errors import HeartsError, placed
from hearts.game.rules import Seat
from hearts.library.files import GameFile, GameInFile
from hearts.records.fields import written
from hearts.robots import finished
from hearts.words.coach import reason

_COLUMNS = (
    *("game", "hand", "trick", "seat", "player", "played", "best"),
    *("cost", "verdict", "topic", "reason", "idea", "win_cost"),
)


class _Subject(NamedTuple):
    entry: GameInFile
    seat: Seat

    def reviews(self) -> Iterator[tuple[int, HandReview]]:
        """Review each hand, and give its number too."""
        match = self.entry.record.match
        for index in range(len(match.hands)):
            yield index + 1, finished(review_hand(match, index, self.seat))

    def reason(self, decision: Decision) -> str:
        return reason(decision, self.entry.record.players)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a record, a backup or a deal; - for standard input")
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
    # A collection is reviewed one game at a time. A single game is refused before any output.
    found = _subjects(file, args.file, args.seat, damage)
    subjects = found if file.is_collection else list(found)
    if args.csv:
        print_csv(_COLUMNS, (row for subject in subjects for row in _rows(subject)))
    elif args.json and file.is_collection:
        print_games({"game": s.entry.number, "seat": s.seat} | _to_json(s) for s in subjects)
    else:
        for subject in subjects:
            if file.is_collection:
                print(f"Game {subject.entry.number}")
            for line in [json.dumps(_to_json(subject))] if args.json else _lines(subject):
                print(printable(line), flush=True)
    return damage.status


def _subjects(file: GameFile, name: str, seat: Seat | None, damage: Damage) -> Iterator[_Subject]:
    """Pair each game with the seat to judge. A backup's game that cannot be is left out."""
    for entry in file.entries(damage):
        try:
            seats = entry.record.match.rules.seats
            if seat is not None and seat >= seats:
                raise HeartsError(
                    "no_such_seat", f"--seat must be from 0 to {seats - 1} in this game, not {seat}"
                )
        except HeartsError as error:
            if not file.is_collection:
                raise placed(error, "in_file", name=name) from None
            damage(placed(error, "in_file_game", name=name, number=entry.number))
            continue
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
            "win_cost": decision.win_cost,
            "verdict": decision.verdict,
            "idea": decision.idea,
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
            judged = each.cost, each.verdict, each.topic, subject.reason(each)
            yield *place, *cards, *judged, each.idea or "", each.win_cost


def _lines(subject: _Subject) -> Iterator[str]:
    line = ""
    for hand, review in subject.reviews():
        for decision in review.decisions:
            place = f"trick {decision.trick}" if decision.trick else "pass"
            line = f"Hand {hand}, {place}: {written(decision.played)} {decision.verdict}"
            if decision.verdict != "good":
                line += f", costing {decision.cost:.1f}; better {written(decision.best)}."
                line += f" {subject.reason(decision)}"
            yield line
    if not line:
        yield f"{subject.entry.record.players[subject.seat]} has made no choice yet."
