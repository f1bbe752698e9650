"""The list of a hand's tricks."""

from hearts.game.board import trick_cards, winning_play
from hearts.game.scoring import points
from tests.app.user import User


def test_a_tricks_points_stand_under_the_card_that_took_it():
    user = User("?pace=instant&seed=tricks&level=easy").go_on().play_to("hand-over")
    match = user.game.match
    table = next(part for part in user.open("tricks").frame.sheet.content if part.name == "table")
    rows = table.children[1].children[::-1]
    for number, (row, trick) in enumerate(zip(rows, match.hand.board.tricks, strict=True), 1):
        head, *cells = row.children
        notes = [cell.children[1].children[0] for cell in cells]
        shown = {seat: int(note.split("+")[1]) for seat, note in enumerate(notes) if "+" in note}
        value = points(trick_cards(trick), match.rules)
        assert list(head.children) == [str(number)]
        assert shown == ({winning_play(trick)[0]: value} if value else {})
