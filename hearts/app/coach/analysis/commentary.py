"""What stands beside the analysis board: the verdict, the steps, the graph and the summary."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from hearts.app.coach.analysis.cursor import Cursor
from hearts.app.coach.analysis.findings import Findings
from hearts.app.coach.analysis.stops import Stop
from hearts.app.core import widgets
from hearts.app.core.charts import Mark, line_chart
from hearts.app.core.intents import Press
from hearts.app.core.nodes import Child, Node, node
from hearts.coach.review import Decision
from hearts.game.cards import cards_in
from hearts.table import narration
from hearts.table.names import shown_names
from hearts.table.table_view import TableView
from hearts.words import tenths
from hearts.words.cards import card_name, card_names
from hearts.words.coach import reason, verdict_name
from hearts.words.coach import study as words
from hearts.words.table import labels
from hearts.words.table.speech import sentence

_SIGNS = {"good": "✓", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}


class Navigate(Enum):
    TO_HAND = auto()
    TO_MISTAKE = auto()
    TO_GAME = auto()
    TURN_HANDS = auto()
    PLAY_FROM_HERE = auto()


class Jump(NamedTuple):
    hand: int
    step: int


def side(board: Cursor, findings: Findings, shows_hands: bool) -> Node:
    def step(action: Press, name: str, label: str, steps: int) -> Node:
        off = widgets.flag(not board.can_move(steps))
        return widgets.button(
            widgets.icon(name), action, aria_label=label, aria_disabled=off, data_repeats=True
        )

    onward = widgets.button(words.BACK_TO_GAME(), Navigate.TO_GAME)
    if not board.line:
        off = widgets.flag(findings.next_mistake() is None)
        onward = widgets.button(words.NEXT_MISTAKE(), Navigate.TO_MISTAKE, aria_disabled=off)
    steps = widgets.buttons(
        step(Press.PREVIOUS, "previous", words.STEP_BACK(), -1),
        step(Press.NEXT, "next", words.STEP_FORWARD(), 1),
        onward if findings.has_coach or board.line else None,
        widgets.go(words.MORE(), "overview", style="cramped"),
        compact=True,
    )
    rest = node("div.stack.roomy", *overview(board, findings, shows_hands))
    return node("div.study", _verdict(board, findings), steps, rest)


def spoken(board: Cursor, findings: Findings, seen: TableView) -> str:
    stop, parts = board.stop, [sentence(_place(board.stop))]
    if stop.resting:
        parts.append(sentence(narration.spoken_trick(seen, seen.last_trick)))
        parts.append(sentence(narration.trick_outcome(seen, seen.last_trick)))
    elif stop.view.board.trick:
        seat, card = stop.view.board.trick[-1]
        parts.append(sentence(labels.PLAY(name=seen.name(seat), card=card_name(card))))
    if stop.played:
        parts.append(words.YOU_CHOSE(cards=card_names(stop.played)))
    if decision := findings.here():
        parts += [sentence(_judgement(decision))] * bool(stop.played) + [_reason(board, decision)]
    return " ".join(parts)


def overview(board: Cursor, findings: Findings, shows_hands: bool) -> Iterator[Child]:
    hands = [(str(i), labels.HAND(number=i + 1)) for i in range(len(board.game.match.hands))]
    is_over = widgets.flag(board.stop.view.board.is_over)
    yield widgets.buttons(
        widgets.button(
            words.ALL_HANDS(), Navigate.TURN_HANDS, aria_pressed=widgets.flag(shows_hands)
        ),
        widgets.button(words.PLAY_FROM_HERE(), Navigate.PLAY_FROM_HERE, aria_disabled=is_over),
        widgets.go(words.SHARE(), "share"),
        compact=True,
    )
    yield widgets.select(hands, str(board.hand), Navigate.TO_HAND, aria_label=words.HAND())
    yield widgets.stack(*_hand_figures(board, findings))
    yield node("ol.tricks", *_tricks(board, findings), aria_label=words.TRICKS())
    yield widgets.stack(*_game_summary(board, findings))


def _place(stop: Stop) -> str:
    return words.TRICK(number=stop.trick) if stop.trick else words.THE_PASS()


def _judgement(decision: Decision) -> str:
    if decision.verdict == "good":
        return verdict_name("good")
    return words.COSTING(verdict=verdict_name(decision.verdict), cost=tenths(decision.cost))


def _badge(decision: Decision) -> Node:
    sign = node("span", f"{_SIGNS[decision.verdict]} ", aria_hidden="true")
    return node("b.verdict", sign, _judgement(decision), data_verdict=decision.verdict)


def _reason(board: Cursor, decision: Decision) -> str:
    return reason(decision, shown_names(board.game.players))


def _verdict(board: Cursor, findings: Findings) -> Node:
    stop, decision = board.stop, findings.here()
    if not findings.has_coach:
        text = words.NO_COACH()
    elif decision:
        text = _reason(board, decision)
    else:
        text = words.WEIGHING() if stop.is_choice else words.HOW_TO_STEP()
    badge = _badge(decision) if decision and stop.played else None
    title = node("p.place", node("b", _place(stop)), badge)
    return node("div.judgement", title, node("p", text, data_quiet=not decision), tabindex=0)


def _hand_figures(board: Cursor, findings: Findings) -> Iterator[Child]:
    review = findings.reviews.get(board.hand)
    if review is None:
        yield widgets.note(words.REVIEWING()) if findings.has_coach else None
        return
    shown = [(words.DEAL_WORTH(), review.deal_worth), (words.GIVEN_UP(), review.given_up)]
    shown += [] if review.outcome is None else [(words.OUTCOME(), review.outcome)]
    yield widgets.figures((label, tenths(value)) for label, value in shown)
    line: list[float] = []
    marks = {}
    for step, stop in enumerate(board.stops_in_game(board.hand)):
        decision = findings.at(stop)
        if decision and (option := decision.option(stop.played)):
            is_here = step == board.step and not board.line
            marks[len(line)] = Mark(Jump(board.hand, step), decision.verdict, is_here)
            line.append(option.points)
    line += [] if review.outcome is None else [review.outcome]
    if len(line) > 1:
        yield line_chart([("", line)], words.GRAPH(), (0, 14), marks)
    yield widgets.note(words.ABOUT_POINTS(average=tenths(review.average)))


def _tricks(board: Cursor, findings: Findings) -> Iterator[Node]:
    numbered = enumerate(board.stops_in_game(board.hand))
    for trick, group in groupby(numbered, lambda item: item[1].trick):
        stops = list(group)
        step, own = next((item for item in stops if item[1].is_turn), stops[-1])
        last, decision = stops[-1][1], findings.at(own)
        plays = (
            last.view.board.plays[-last.view.board.seats :]
            if last.resting
            else last.view.board.trick
        )
        cards = [card for _, card in plays] if trick else cards_in(own.played)
        minis = (
            widgets.mini(card, words.YOURS(card=card_name(card)) * (1 << card == own.played))
            for card in cards
        )
        is_faulty = decision and own.played and decision.verdict != "good"
        row = node(
            "button",
            node("span", str(trick) if trick else words.PASS()),
            node("span.minis", *minis),
            _badge(decision) if decision and is_faulty else None,
            intent=Jump(board.hand, step),
            aria_current="step" if trick == board.stop.trick and not board.line else None,
        )
        yield node("li", row)


def _game_summary(board: Cursor, findings: Findings) -> Iterator[Child]:
    scored = [review for review in findings.reviews.values() if review.luck is not None]
    if not findings.is_whole or len(scored) < 2:
        return
    luck = sum(review.luck or 0 for review in scored)
    yield widgets.heading(words.WHOLE_GAME(len(scored)))
    yield widgets.figures(
        [
            (words.GIVEN_UP(), tenths(sum(review.given_up for review in scored))),
            (words.LUCK_SAVED() if luck >= 0 else words.LUCK_COST(), tenths(abs(luck))),
        ]
    )
    yield widgets.note(words.ABOUT_LUCK())
    worst = sorted(findings.mistakes(), key=lambda found: -found[2].cost)[:3]
    moments = (
        widgets.entry(
            (words.MOMENT if decision.trick else words.MOMENT_OF_PASS)(
                hand=hand + 1, trick=decision.trick
            ),
            _judgement(decision),
            widgets.minis(cards_in(decision.played)),
            Jump(hand, step),
        )
        for hand, step, decision in worst
    )
    yield widgets.heading(words.COSTLIEST()) if worst else widgets.text(words.NO_MISTAKES())
    yield node("ul.games", *(node("li", moment) for moment in moments)) if worst else None
