"""What stands beside the analysis board: the verdict, the steps, the graph and the summary."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from hearts.app.coach.analysis.cursor import Cursor
from hearts.app.coach.analysis.findings import Findings
from hearts.app.coach.analysis.stops import Stop
from hearts.app.coach.analysis.verdicts import badge, judgement
from hearts.app.coach.lessons import lesson_button
from hearts.app.coach.reading import reading_nodes
from hearts.app.coach.still import step_button
from hearts.app.core import widgets
from hearts.app.core.charts import Mark, line_chart
from hearts.app.core.intents import Press
from hearts.app.core.nodes import Child, Node, node
from hearts.game.cards import cards_in
from hearts.table import narration
from hearts.table.names import shown_names
from hearts.table.table_view import TableView
from hearts.words import tenths
from hearts.words.cards import card_name, card_names
from hearts.words.coach import study as words
from hearts.words.coach.reading import READ_THE_CARDS
from hearts.words.coach.table import SHOW_ME
from hearts.words.table import labels
from hearts.words.table.speech import sentence


class Navigate(Enum):
    TO_HAND = auto()
    TO_MISTAKE = auto()
    TO_GAME = auto()
    TURN_HANDS = auto()
    PLAY_FROM_HERE = auto()
    SHOW_ME = auto()


class Jump(NamedTuple):
    hand: int
    step: int


def side(board: Cursor, findings: Findings, shows_hands: bool) -> Node:
    onward = widgets.button(words.BACK_TO_GAME(), Navigate.TO_GAME)
    if not board.line:
        off = widgets.flag(findings.next_mistake() is None)
        onward = widgets.button(words.NEXT_MISTAKE(), Navigate.TO_MISTAKE, aria_disabled=off)
    steps = widgets.buttons(
        step_button(Press.PREVIOUS, is_possible=board.can_move(-1)),
        step_button(Press.NEXT, is_possible=board.can_move(1)),
        onward,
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
        chose = words.CHOSE if _robot_name(board) else words.YOU_CHOSE
        parts.append(chose(name=_robot_name(board), cards=card_names(stop.played)))
    if (decision := findings.here()) and (told := findings.advice()):
        parts += [sentence(judgement(decision))] * bool(stop.played) + [told.text]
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
    reading = findings.reading()
    read = reading_nodes(reading, board.seen) if reading else ()
    yield node("div.stack.reading", widgets.heading(READ_THE_CARDS()), *read)
    yield widgets.select(hands, str(board.hand), Navigate.TO_HAND, aria_label=words.HAND())
    yield widgets.stack(*_hand_figures(board, findings))
    yield node("ol.tricks", *_tricks(board, findings), aria_label=words.TRICKS())
    yield widgets.stack(*_game_summary(board, findings))


def _place(stop: Stop) -> str:
    return words.TRICK(number=stop.trick) if stop.trick else words.THE_PASS()


def _robot_name(board: Cursor) -> str:
    """The name of the seat under review if a robot played it, as in par's line; or else ""."""
    game = board.game
    return shown_names(game.players)[game.seat] if game.players[game.seat].level else ""


def _gave_up(board: Cursor) -> str:
    return words.PLAY_OF_GAVE_UP(name=name) if (name := _robot_name(board)) else words.GIVEN_UP()


def _verdict(board: Cursor, findings: Findings) -> Node:
    stop, decision, told = board.stop, findings.here(), findings.advice()
    mark = badge(decision) if decision and stop.played else None
    title = node("p.place", node("b", _place(stop)), mark)
    if not (decision and told):
        text = words.WEIGHING() if stop.is_choice else words.HOW_TO_STEP()
        return node("div.judgement", title, node("p", text, data_quiet=True), tabindex=0)
    comparison = decision.comparison
    links = (
        widgets.button(SHOW_ME(), Navigate.SHOW_ME) if comparison.has_rival else None,
        lesson_button(comparison.idea) if comparison.idea else None,
    )
    text_and_links = node("p", node("b", told.plan), f" {told.rest} ", node("span.links", *links))
    return node("div.judgement", title, text_and_links, tabindex=0)


def _hand_figures(board: Cursor, findings: Findings) -> Iterator[Child]:
    review = findings.reviews.get(board.hand)
    if review is None:
        yield widgets.note(words.REVIEWING())
        return
    shown = [(words.DEAL_WORTH(), review.deal_worth), (_gave_up(board), review.given_up)]
    shown += [] if review.outcome is None else [(words.OUTCOME(), review.outcome)]
    yield widgets.figures((label, tenths(value)) for label, value in shown)
    chance = review.chance_given_up
    yield None if chance is None else widgets.note(words.CHANCE_GIVEN_UP(n=round(100 * chance)))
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
            badge(decision) if decision and is_faulty else None,
            intent=Jump(board.hand, step),
            aria_current="step" if trick == board.stop.trick and not board.line else None,
        )
        yield node("li", row)


def _game_summary(board: Cursor, findings: Findings) -> Iterator[Child]:
    scored = [review for review in findings.reviews.values() if review.luck is not None]
    if not findings.is_whole or len(scored) < 2:
        return
    luck = sum(review.luck or 0 for review in scored)
    others = (player for seat, player in enumerate(board.game.players) if seat != board.game.seat)
    # The coach expects Masters. Against anyone else, what is left over includes how they played.
    saved, lost, about = words.REST_SAVED, words.REST_COST, words.ABOUT_THE_REST
    if all(player.level == "master" for player in others):
        saved, lost, about = words.LUCK_SAVED, words.LUCK_COST, words.ABOUT_LUCK
    yield widgets.heading(words.WHOLE_GAME(len(scored)))
    yield widgets.figures(
        [
            (_gave_up(board), tenths(sum(review.given_up for review in scored))),
            (saved() if luck >= 0 else lost(), tenths(abs(luck))),
        ]
    )
    yield widgets.note(about())
    worst = sorted(findings.mistakes(), key=lambda found: -found[2].severity)[:3]
    moments = (
        widgets.entry(
            (words.MOMENT if decision.trick else words.MOMENT_OF_PASS)(
                hand=hand + 1, trick=decision.trick
            ),
            judgement(decision),
            widgets.minis(cards_in(decision.played)),
            Jump(hand, step),
        )
        for hand, step, decision in worst
    )
    yield widgets.heading(words.COSTLIEST()) if worst else widgets.text(words.NO_MISTAKES())
    yield node("ul.games", *(node("li", moment) for moment in moments)) if worst else None
