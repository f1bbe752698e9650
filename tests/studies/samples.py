"""A study as an author would write it, about a hand of seeded robot play."""

from hearts.game.rewind import steps
from hearts.records.record import Record
from tests.table.sitting import finished_game

GAME = finished_game(4)
MATCH = GAME.match._replace(hands=GAME.match.hands[:1], sheet=GAME.match.sheet[:1])
NAMES = ("Ana", "Bo", "Cy", "Di")
# Seat 0's choices in the play, by the number of cards played before them.
CHOICES = {
    len(step.before.hand.board.plays): step.before.view(0)
    for step in list(steps(MATCH, 0))[4:]
    if step.seat == 0 and not step.is_forced
}


def study_with(*written, title="Club night", names=NAMES):
    chapter = {"seat": 0, "record": Record(MATCH, names).to_json(), "steps": list(written)}
    return {"format": "hearts-study", "version": 1, "title": title, "chapters": [chapter]}


def wordless():
    """A study with nothing in English of its own."""
    return study_with({"at": min(CHOICES), "question": "?"}, title="", names=())
