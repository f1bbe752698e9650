"""Typed commands and their one-letter keys: the whole game without sight or a mouse."""

from collections.abc import Callable
from typing import NamedTuple

from hearts.game.board import winning_play
from hearts.game.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    RANK_NAMES,
    SPADES,
    SUIT_CARDS,
    SUIT_NAMES,
    SUITS,
    Cards,
    Suit,
    cards_in,
    holds,
    rank_of,
    spoken,
)
from hearts.game.errors import MalformedError, quoted
from hearts.game.rules import SEATS
from hearts.game.scoring import points
from hearts.records.deals import parse_hand
from hearts.table import wording
from hearts.table.seat_view import SeatView
from hearts.table.table import Table


def _by_suit(cards: Cards, suits: tuple[Suit, ...] | range = SUITS) -> str:
    groups = []
    for suit in suits:
        ranks = [RANK_NAMES[rank_of(card)] for card in cards_in(cards & SUIT_CARDS[suit])]
        if ranks:
            groups.append(f"{SUIT_NAMES[suit].capitalize()}: {', '.join(ranks)}.")
    return " ".join(groups)


def _suit(suit: Suit) -> Callable[[SeatView], str]:
    return lambda seen: _by_suit(seen.view.held, (suit,)) or f"No {SUIT_NAMES[suit]}."


def _trick(seen: SeatView) -> str:
    trick = seen.view.board.trick
    if not trick:
        return "No cards are on the table."
    return f"{wording.spoken_trick(seen, trick)}. Winning: {seen.name(winning_play(trick)[0])}."


def _last_trick(seen: SeatView) -> str:
    tricks = seen.view.board.tricks
    if not tricks:
        return "No trick has been taken yet."
    return f"{wording.spoken_trick(seen, tricks[-1])}. {wording.trick_outcome(seen, tricks[-1])}."


def _scores(seen: SeatView) -> str:
    view = seen.view
    scores = tuple(points(cards, view.rules) for cards in view.board.taken)
    totals = view.totals
    if view.board.is_over:
        scores, totals, _ = seen.sheet[-1]
    return " ".join(
        f"{seen.name(seat)}: {wording.signed(scores[seat])} this hand, "
        f"total {wording.signed(totals[seat])}."
        for seat in SEATS
    )


def _received(seen: SeatView) -> str:
    view = seen.view
    if not view.received:
        return "No cards are passed on this hand." if view.direction == "hold" else "Nothing yet."
    return (
        f"Received {wording.spoken_cards(view.received)} from {wording.giver(seen)}. "
        f"Passed {wording.spoken_cards(view.passed)} to {wording.receiver(seen)}."
    )


def _broken(seen: SeatView) -> str:
    return f"Hearts are {'' if seen.view.board.hearts_broken(seen.view.rules) else 'not '}broken."


def _gone(seen: SeatView) -> str:
    board = seen.view.board
    voids = [
        f"{seen.name(seat)}: no {SUIT_NAMES[suit]}."
        for seat, cards in enumerate(board.voids())
        for suit in SUITS
        if cards & SUIT_CARDS[suit]
    ]
    return " ".join([f"Gone. {_by_suit(board.gone)}" if board.gone else "Nothing is gone.", *voids])


class Command(NamedTuple):
    key: str
    word: str
    meaning: str
    answer: Callable[[SeatView], str] | None = None  # None for the commands that act


COMMANDS = (
    Command("a", "hand", "All your cards", lambda seen: _by_suit(seen.view.held) or "No cards."),
    Command("c", "clubs", "Your clubs", _suit(CLUBS)),
    Command("d", "diamonds", "Your diamonds", _suit(DIAMONDS)),
    Command("h", "hearts", "Your hearts", _suit(HEARTS)),
    Command("s", "spades", "Your spades", _suit(SPADES)),
    Command(
        "o", "options", "What you may play", lambda s: _by_suit(s.view.legal) or "Not your turn."
    ),
    Command("t", "trick", "The cards on the table", _trick),
    Command("l", "last", "The last trick", _last_trick),
    Command("p", "scores", "Points this hand, and totals", _scores),
    Command("r", "received", "What you received and passed", _received),
    Command("b", "broken", "Whether hearts are broken", _broken),
    Command("g", "gone", "The cards played so far, and known voids", _gone),
    Command("n", "next", "Pass, continue, or deal the next hand"),
    Command("u", "undo", "Take back your last decision"),
    Command("i", "hint", "The best card, and why"),
    Command("m", "log", "Reread the messages"),
    Command("?", "help", "This list"),
)
BY_NAME = {name: command for command in COMMANDS for name in (command.key, command.word)}
BY_NAME |= {"": BY_NAME["next"], "pass": BY_NAME["next"], "score": BY_NAME["scores"]}


class Reply(NamedTuple):
    text: str = ""
    panel: str = ""  # one for the page to open, or the hint for it to give


def run_command(table: Table, typed: str) -> Reply:
    text = typed.strip().lower()
    command = BY_NAME.get(text)
    if command is None:
        return _cards(table, text.removeprefix("pass ").removeprefix("play "))
    if command.answer:
        return Reply(command.answer(table.seen))
    if command.word == "next":
        table.go_on()
    elif command.word == "undo":
        table.undo()
    else:
        return Reply(panel=command.word)
    return Reply()


def _cards(table: Table, text: str) -> Reply:
    try:
        cards = parse_hand(text)
    except MalformedError:
        cards = 0
    if not cards:
        return Reply(f"{quoted(text, 24)} is neither a card nor a command. Type ? for the list.")
    card = cards.bit_length() - 1
    if table.phase == "passing":
        if cards.bit_count() > 1:
            table.pass_cards(cards)
            return Reply()
        before = table.chosen
        table.choose(card)
        if table.chosen != before:
            done = "Chosen" if holds(table.chosen, card) else "Put back"
            return Reply(f"{done}: {spoken(card)}. {table.chosen.bit_count()} of 3.")
    elif table.phase != "playing":
        return Reply("It is not your turn.")
    elif cards.bit_count() > 1:
        return Reply("Play one card at a time.")
    else:
        table.choose(card)
    return Reply()
