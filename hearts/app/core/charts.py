"""Line graphs. Lines differ by dashes and are named in a key, so colour is never the only sign."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hearts.app.core.nodes import Node, node
from hearts.table.scene import TotalsGraph
from hearts.words import signed
from hearts.words.history import TOTALS_GRAPH

_WIDTH, _HEIGHT, _LEFT, _MARGIN = 320, 130, 36, 10


class Mark(NamedTuple):
    """A point of the first line that can be pressed."""

    intent: object
    kind: str = ""
    is_current: bool = False


def line_chart(
    lines: Sequence[tuple[str, Sequence[float]]],
    description: str,
    span: tuple[float, float] = (0, 1),
    marks: Mapping[int, Mark] | None = None,
) -> Node:
    """Draw named lines, on a scale that covers `span` and every value."""
    values = [value for _, line in lines for value in line]
    low, high = min(span[0], *values), max(span[1], *values)
    step = (_WIDTH - _MARGIN - _LEFT) / max(len(lines[0][1]) - 1, 1)

    def y_of(value: float) -> float:
        return round(_MARGIN + (high - value) / (high - low or 1) * (_HEIGHT - 2 * _MARGIN), 1)

    parts = []
    for level in sorted({round(low), round((low + high) / 2), round(high)}):
        parts.append(node("line", x1=_LEFT, x2=_WIDTH - _MARGIN, y1=y_of(level), y2=y_of(level)))
        parts.append(node("text", signed(level), x=_LEFT - 6, y=y_of(level) + 5, text_anchor="end"))
    for index, (_, line) in enumerate(lines):
        points = " ".join(f"{_LEFT + step * x:.1f},{y_of(value)}" for x, value in enumerate(line))
        parts.append(node("polyline", points=points, data_line=index))
    for x, mark in (marks or {}).items():
        centre = round(_LEFT + step * x, 1)
        strip = node("rect", x=round(centre - step / 2, 1), width=round(step, 1), height=_HEIGHT)
        dot = node("circle", cx=centre, cy=y_of(lines[0][1][x]), r=5 if mark.is_current else 4)
        parts.append(
            node(
                "g.mark",
                strip,
                dot,
                intent=mark.intent,
                data_verdict=mark.kind,
                data_current=mark.is_current,
            )
        )
    graph = node(
        "svg", *parts, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=description
    )
    key = [_in_key(index, name) for index, (name, _) in enumerate(lines) if name]
    return node("div.chart", graph, node("ul.key", *key, aria_hidden="true") if key else None)


def totals_chart(graph: TotalsGraph) -> Node:
    return line_chart(graph.lines, TOTALS_GRAPH(), (0, graph.top))


def _in_key(index: int, name: str) -> Node:
    dashes = node("polyline", points="2,4 30,4", data_line=index)
    return node("li", node("svg", dashes, viewBox="0 0 32 8"), name)
