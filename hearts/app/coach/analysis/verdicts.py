"""How a verdict is shown: in words, and as a badge."""

from hearts.app.core.nodes import Node, node
from hearts.coach.reasons import turns_on_totals
from hearts.coach.review import Decision
from hearts.words import tenths
from hearts.words.coach import study as words
from hearts.words.coach import verdict_name

_SIGNS = {"good": "✓", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def judgement(decision: Decision) -> str:
    """The verdict, with the points that it cost; or the chance of winning, if that decided it."""
    verdict, played = verdict_name(decision.verdict), decision.option(decision.played)
    if decision.verdict == "good" or played is None:
        return verdict
    if turns_on_totals(decision.view, played):
        return words.COSTING_CHANCE(verdict=verdict, n=round(100 * played.win_cost))
    return words.COSTING(verdict=verdict, cost=tenths(played.cost))


def badge(decision: Decision) -> Node:
    sign = node("span", f"{_SIGNS[decision.verdict]} ", aria_hidden="true")
    return node("b.verdict", sign, judgement(decision), data_verdict=decision.verdict)
