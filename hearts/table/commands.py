"""Typed commands and their one-letter keys: the whole game without sight or a mouse."""

from collections.abc import Callable
from typing import NamedTuple

from hearts.game.board import winning_play
from hearts.game.cards import (
    CLUBS,
    DECK,
    DIAMONDS,
    HEARTS,
    SPADES,
    SUIT_CARDS,
    SUITS,
    Cards,
    Suit,
    holds,
)
from hearts.game.errors import MalformedError, quoted
from hearts.game.scoring import points, pooled
from hearts.records.typed import parse_hand
from hearts.table import house_rules, narration
from hearts.table.narration import by_suit
from hearts.table.scene import TablePhase
from hearts.table.table import Table
from hearts.words import signed
from hearts.words.cards import card_name, card_names, listed, suit_name
from hearts.words.table import commands as words
from hearts.words.table import rules as rule_words
from hearts.words.table import speech
from hearts.words.table.speech import sentence


def _suit(suit: Suit) -> Callable[[Table], str]:
    def answer(table: Table) -> str:
        held = table.seen.view.held & SUIT_CARDS[suit]
        return by_suit(held) or words.NONE_OF_SUIT(suit=suit_name(suit))

    return answer


def _trick(table: Table) -> str:
    seen = table.seen
    if table.is_resting:
        return _last_trick(table)
    if not (trick := seen.view.board.trick):
        return words.EMPTY_TABLE()
    plays = narration.spoken_trick(seen, trick)
    return words.WINNING(plays=plays, name=seen.name(winning_play(trick)[0]))


def _last_trick(table: Table) -> str:
    seen = table.seen
    if not (trick := seen.last_trick):
        return words.NO_TRICK_YET()
    outcome = narration.trick_outcome(seen, trick, hide_points=table.settings.hide_points)
    return f"{sentence(narration.spoken_trick(seen, trick))} {sentence(outcome)}"


def _scores(table: Table) -> str:
    seen, view = table.seen, table.seen.view
    scores = tuple(points(cards, view.rules) for cards in pooled(view.taken, view.rules))
    totals = view.totals
    if view.board.is_over:
        scores, totals = seen.sheet[-1].scores, seen.sheet[-1].totals
    line = (
        words.TOTAL_ONLY if table.settings.hide_points and not view.board.is_over else words.SCORE
    )
    return " ".join(
        line(
            name=listed([seen.name(s) for s in seen.seats if s in view.rules.side(seat)]),
            points=signed(scores[seat]),
            total=signed(totals[seat]),
        )
        for seat in seen.seats[: len(view.rules.sides)]
    )


def _received(table: Table) -> str:
    seen = table.seen
    if seen.view.received:
        return f"{narration.received(seen)} {narration.passed(seen)}"
    return words.NO_PASS() if seen.view.direction == "hold" else words.NOTHING_YET()


def _broken(table: Table) -> str:
    view = table.seen.view
    if view.rules.lead_hearts_freely:
        return rule_words.FREE_HEARTS()
    return speech.BROKEN() if view.board.hearts_broken(view.rules) else speech.UNBROKEN()


def _gone(table: Table) -> str:
    seen, view = table.seen, table.seen.view
    lines = [
        words.GONE(cards=by_suit(view.board.gone)) if view.board.gone else words.NOTHING_GONE()
    ]
    if removed := DECK ^ view.rules.deck:
        lines.append(rule_words.REMOVED(cards=card_names(removed)))
    if view.rules.kitty_size:
        lines.append(narration.kitty(seen))
    lines += [
        words.VOID(name=seen.name(seat), suit=suit_name(suit))
        for seat, cards in enumerate(view.board.voids())
        for suit in SUITS
        if cards & SUIT_CARDS[suit]
    ]
    return " ".join(lines)


def _rules(table: Table) -> str:
    return " ".join(house_rules.in_force(table.seen.view.rules, table.framing.last_hand))


class Command(NamedTuple):
    key: str
    word: str
    answer: Callable[[Table], str] | None = None  # None for the commands that act

    @property
    def meaning(self) -> str:
        return words.MEANINGS[self.word]()


COMMANDS = (
    Command("a", "hand", lambda table: by_suit(table.seen.view.held) or words.NO_CARDS()),
    Command("c", "clubs", _suit(CLUBS)),
    Command("d", "diamonds", _suit(DIAMONDS)),
    Command("h", "hearts", _suit(HEARTS)),
    Command("s", "spades", _suit(SPADES)),
    Command("o", "options", lambda table: by_suit(table.seen.view.legal) or words.NOT_YOUR_TURN()),
    Command("t", "trick", _trick),
    Command("l", "last", _last_trick),
    Command("p", "scores", _scores),
    Command("r", "received", _received),
    Command("b", "broken", _broken),
    Command("g", "gone", _gone),
    Command("v", "rules", _rules),
    Command("n", "next"),
    Command("u", "undo"),
    Command("i", "hint"),
    Command("m", "log"),
    Command("?", "help"),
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
        return _cards(table, text)
    if command.answer:
        return Reply(command.answer(table))
    if command.word == "next":
        table.go_on()
    elif command.word == "undo":
        table.undo()
    else:
        return Reply(panel=command.word)
    return Reply()


def typed_cards(text: str) -> Cards:
    """Read cards by code or by name, as in "pass qs and ten of hearts"; 0 if unreadable."""
    try:
        return parse_hand(text.rstrip(".").removeprefix("pass ").removeprefix("play "))
    except MalformedError:
        return 0


def _cards(table: Table, text: str) -> Reply:
    if not (cards := typed_cards(text)):
        return Reply(words.UNKNOWN(typed=quoted(text, 24)))
    card = cards.bit_length() - 1
    if table.is_showing_cards and not table.seen.view.board.is_over:
        table.go_on()  # whoever types a card has seen enough of those received
    if table.phase is TablePhase.PASSING:
        size = table.seen.view.rules.pass_size
        if cards.bit_count() > 1 or size == 1:
            table.pass_cards(cards)
            return Reply()
        before = table.chosen
        table.choose(card)
        if table.chosen != before:
            done = words.CHOSEN if holds(table.chosen, card) else words.PUT_BACK
            return Reply(done(card=card_name(card), count=table.chosen.bit_count(), size=size))
    elif table.phase is not TablePhase.PLAYING:
        return Reply(words.NOT_YOUR_TURN())
    elif cards.bit_count() > 1:
        return Reply(words.ONE_AT_A_TIME())
    else:
        table.choose(card)
    return Reply()
