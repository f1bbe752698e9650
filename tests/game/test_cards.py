import pytest

from hearts.game.cards import code, parse_card, parse_cards
from hearts.game.errors import MalformedError
from hearts.words.cards import card_name


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("qs", "QS"),
        ("10h", "TH"),
        ("t♦", "TD"),
        (" 2 ♣ ", "2C"),
        ("A♥️", "AH"),
        ("K❤️", "KH"),
        ("j♤", "JS"),
        ("\u00a09d\r\n", "9D"),
    ],
)
def test_cards_are_read_as_typed(typed, expected):
    assert code(parse_card(typed)) == expected


@pytest.mark.parametrize("typed", ["", "1S", "11H", "QX", "SQ", "QSS", 12, None, ["QS"]])
def test_other_things_are_refused(typed):
    with pytest.raises(MalformedError, match="is not a card"):
        parse_card(typed)


def test_a_list_may_not_repeat_a_card():
    with pytest.raises(MalformedError, match="TH is listed twice"):
        parse_cards(["TH", "10h"])


def test_every_card_has_its_own_code_and_name():
    assert [parse_card(code(card)) for card in range(52)] == list(range(52))
    assert len({card_name(card) for card in range(52)}) == 52
    assert card_name(parse_card("QS")) == "queen of spades"
