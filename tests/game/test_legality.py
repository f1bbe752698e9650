import pytest

from hearts.game.board import Board
from hearts.game.cards import parse_card
from hearts.game.legality import legal_plays, refusal
from hearts.game.rules import Rules
from tests.support import cards

STANDARD = Rules()
TRICK_ONE = "2C 3C 4C 5C"
QUEEN_PLAYED = TRICK_ONE + " 2S QS 3S 4S"


def board_after(plays):
    board = Board.empty(STANDARD)
    for text in plays.split():
        board = board.after(board.turn or 0, parse_card(text))
    return board


@pytest.mark.parametrize(
    ("plays", "held", "rules", "legal", "reason"),
    [
        ("", "2C 9C AH", STANDARD, "2C", "two of clubs leads"),
        ("2C", "9C AH QS", STANDARD, "9C", "Follow suit: you still have clubs"),
        ("2C", "JD AH QS", STANDARD, "JD", "first trick"),
        ("2C", "JD AH QS", Rules(jack_of_diamonds=True), "JD", "first trick"),
        ("2C", "JD AH QS", Rules(first_trick_points=True), "JD AH QS", None),
        ("2C", "2H AH QS", STANDARD, "2H AH QS", None),
        (TRICK_ONE, "2H AH QS", STANDARD, "QS", "not broken"),
        (TRICK_ONE, "2H AH", STANDARD, "2H AH", None),
        ("2C 3C 4C 5H", "2H 9D", STANDARD, "2H 9D", None),
        (QUEEN_PLAYED, "2H 9D", STANDARD, "9D", "not broken"),
        (QUEEN_PLAYED, "2H 9D", Rules(queen_breaks_hearts=True), "2H 9D", None),
        (TRICK_ONE + " 6C", "2H QS 9D", STANDARD, "2H QS 9D", None),
    ],
)
def test_legal_cards_and_reasons(plays, held, rules, legal, reason):
    board = board_after(plays)
    assert legal_plays(cards(held), board, rules) == cards(legal)
    for text in held.split():
        given = refusal(parse_card(text), cards(held), board, rules)
        assert given is None if text in legal else reason in str(given)


def test_a_card_that_is_not_held_is_named():
    reason = refusal(parse_card("QS"), cards("2C"), Board.empty(STANDARD), STANDARD)
    assert str(reason) == "You do not hold the queen of spades"
