"""Two players' lines through one hand of a challenge, side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.app.challenges.book import OWN, PAR, ChallengeBook, ChallengeResult
from hearts.app.challenges.club import title_of
from hearts.app.challenges.results import name_of, nothing_here
from hearts.app.coach.analysis.stops import stops_of
from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Go
from hearts.app.core.nodes import Child, Node, node
from hearts.app.panels.links import analysis_route
from hearts.game.board import Trick
from hearts.game.cards import cards_in
from hearts.words import challenges as words
from hearts.words import signed
from hearts.words.cards import card_name


class _Pick(NamedTuple):
    """The field for one argument of the comparison's address."""

    argument: int


class Lines(Panel):
    """Its arguments: the challenge, two tags and the hand."""

    def handle(self, intent: object) -> None:
        if isinstance(intent, Edit) and isinstance(intent.field, _Pick):
            arguments = [self.route.argument(index) for index in range(4)]
            arguments[intent.field.argument] = str(intent.value)
            self.context.navigation.rename(self, route(self.route.name, *arguments))

    def sheet(self) -> Sheet:
        book = ChallengeBook(self.context)
        challenge = book.find(self.route.argument())
        is_open = challenge is not None and book.has_played(challenge)
        entries = {one.tag: one for one in book.entries(challenge)} if challenge and is_open else {}
        if challenge is None or OWN not in entries:
            return nothing_here()
        pair = [entries.get(self.route.argument(index), entries[OWN]) for index in (1, 2)]
        count = min(len(entry.line.match.hands) for entry in pair)
        hand = max(0, min(self.route.number(3), count) - 1)
        names = [(tag, name_of(entry)) for tag, entry in entries.items()]
        hands = ((str(number), words.HAND(number=number)) for number in range(1, count + 1))
        pickers = widgets.buttons(
            widgets.select(names, pair[0].tag, _Pick(1), aria_label=words.FIRST_PLAYER()),
            widgets.select(names, pair[1].tag, _Pick(2), aria_label=words.SECOND_PLAYER()),
            widgets.select(hands, str(hand + 1), _Pick(3), aria_label=words.WHICH_HAND()),
        )
        step, parting = _parting(pair, hand)
        boards = (
            widgets.button(
                words.ON_THE_BOARD(name=name_of(entry)),
                Go(analysis_route(challenge.game(name_of(entry), entry.line.match), hand, step)),
            )
            for entry in pair
        )
        other = pair[1]
        content = [
            pickers,
            widgets.text(parting, role="status"),
            widgets.buttons(*boards),
            _side_by_side([name_of(entry) for entry in pair], pair, hand),
            widgets.buttons(
                widgets.go(words.BACK_TO_TABLE(), "standings", challenge.id),
                None
                if other.tag in (OWN, PAR)
                else widgets.go(
                    words.REMOVE(name=other.line.name), "drop-result", challenge.id, other.tag
                ),
            ),
        ]
        return Sheet(title_of(challenge), content)


def _parting(pair: Sequence[ChallengeResult], hand: int) -> tuple[int, str]:
    """Find the analysis board's step at which two lines first differ, and say it in words."""
    first, second = (stops_of(entry.line.match, hand, 0) for entry in pair)
    for step, (one, other) in enumerate(zip(first, second, strict=False)):
        if one.played != other.played or one.view.board != other.view.board:
            return step, words.PART_IN_TRICK(
                number=one.trick
            ) if one.trick else words.PART_AT_PASS()
    return 0, words.SAME_LINE()


def _side_by_side(names: Sequence[str], pair: Sequence[ChallengeResult], index: int) -> Node:
    def cards(trick: Trick) -> list[Child]:
        minis = (
            widgets.mini(c, "" if seat else words.OWN_CARD(card=card_name(c))) for seat, c in trick
        )
        return [node("span.minis.line", *minis)]

    hands = [entry.line.match.hands[index] for entry in pair]
    rows = []
    if hands[0].direction != "hold":
        passes = (cards(tuple((0, card) for card in cards_in(hand.passed(0)))) for hand in hands)
        rows.append(widgets.row(words.PASS(), passes))
    for number, tricks in enumerate(zip(*(hand.board.tricks for hand in hands), strict=True), 1):
        rows.append(widgets.row(str(number), map(cards, tricks)))
    foot = widgets.row(words.SCORE(), ([signed(entry.line.scores[index])] for entry in pair))
    return widgets.grid([words.TRICK(), *names], rows, foot)._replace(tag="table.sheet.lines")
