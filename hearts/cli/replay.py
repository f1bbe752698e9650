"""`hearts replay`: check a record, or every game in a backup, and print the score sheets."""

import argparse
import json
from collections.abc import Iterator

from hearts.cli.output import Damage, print_csv, print_games, printable
from hearts.game.actions import Phase
from hearts.game.match import Match
from hearts.game.rewind import steps
from hearts.library.files import GameFile, GameInFile
from hearts.records.fields import written
from hearts.records.record import Record

_COLUMNS = ("game", "hand", "trick", "seat", "player", "played", "legal", "held", "hand_score")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a record, a backup or a deal; - for standard input"
    )
    style = parser.add_mutually_exclusive_group().add_argument
    style("--json", action="store_true", help="print JSON instead of a table")
    style("--csv", action="store_true", help="print a row for each pass and play")


def run(args: argparse.Namespace) -> int:
    file, damage = GameFile(args.file), Damage()
    entries = file.entries(damage) if file.is_collection else list(file.entries())
    if args.csv:
        print_csv(_COLUMNS, (row for entry in entries for row in _rows(entry)))
    elif args.json and file.is_collection:
        print_games({"game": entry.number} | _result(entry.record.match) for entry in entries)
    else:
        for number, record, _ in entries:
            text = json.dumps(_result(record.match)) if args.json else score_sheet(record)
            print(f"Game {number}\n{text}\n" if file.is_collection else text)
    return damage.status


def score_sheet(record: Record) -> str:
    match, rules = record.match, record.match.rules
    names = list(map(printable, record.players))
    widths = [max(len(name), 4) for name in names]
    labels = [f"{index + 1} {rules.direction(index)}" for index in range(len(match.sheet))]
    margin = max(9, *map(len, labels), 0)

    def line(label: str, cells: list[str] | tuple[int, ...], note: str = "") -> str:
        columns = (f"{cell:>{width}}" for cell, width in zip(cells, widths, strict=True))
        return "  ".join([f"{label:<{margin}}", *columns, note]).rstrip()

    lines = [line("Hand", names)]
    if match.start:
        lines.append(line("Before", match.start))
    for label, row, hand in zip(labels, match.sheet, match.hands, strict=False):
        shooters = () if row.shooter is None else rules.side(row.shooter)
        note = " and ".join(names[seat] for seat in shooters) + " shot the moon" * bool(shooters)
        notes = [note] * bool(note)
        if hand.kitty:
            notes.append(f"kitty {written(hand.kitty)} to {names[hand.board.first_winner or 0]}")
        lines.append(line(label, row.scores, "; ".join(notes)))
    lines.append(line("Total", match.totals))
    if match.winners is None:
        end = f"hand {max(rules.hands, len(labels) + 1)}" if rules.hands else rules.target
        lines.append(f"The game goes on, to {end}.")
    else:
        label = "Winner" if len(match.winners) == 1 else "Winners"
        lines.append(f"{label}: {', '.join(names[seat] for seat in match.winners)}")
    return "\n".join(lines)


def _result(match: Match) -> dict[str, object]:
    hands = [row.scores for row in match.sheet]
    return {"hands": hands, "totals": match.totals, "winners": match.winners}


def _rows(entry: GameInFile) -> Iterator[tuple[object, ...]]:
    match, players = entry.record
    for index in range(len(match.hands)):
        for before, seat, action in steps(match, index):
            hand = before.hand
            trick = 0 if hand.phase is Phase.PASSING else hand.board.tricks_played + 1
            score = match.sheet[index].scores[seat] if index < len(match.sheet) else None
            sets = map(written, (action.cards, hand.legal(seat), hand.held(seat)))
            yield entry.number, index + 1, trick, seat, players[seat], *sets, score
