"""Cards in flight. Whatever moves does so by transforms and opacity."""

import json
from collections.abc import Callable
from math import cos, sin
from typing import NamedTuple

from js import document, matchMedia, requestAnimationFrame

from page.browser import guarded, plain
from page.dom import Element, by_id, el, suit_symbol

_EASING = "cubic-bezier(.3,.35,.2,1)"

Frames = list[dict[str, object]]


class Spot(NamedTuple):
    x: float
    y: float
    width: float


def spot_of(element: Element, width: float | None = None) -> Spot:
    box = element.getBoundingClientRect()
    return Spot(box.x + box.width / 2, box.y + box.height / 2, width or box.width)


def centred(spot: Spot, then: str = "") -> str:
    """Return the transform that puts the middle of something in flight on `spot`."""
    return f"translate({spot.x}px,{spot.y}px) translate(-50%,-50%) {then}"


class Motion:
    def __init__(self) -> None:
        self.travel = 0  # a card's flight, in milliseconds
        self._reduced = matchMedia("(prefers-reduced-motion: reduce)")
        self._layer = by_id("flying")
        self._land = guarded(lambda event: event.target.effect.target.remove())
        self._waiting: list[Callable[[], None]] = []
        self._on_frame = guarded(self._run_waiting)

    @property
    def is_on(self) -> bool:
        return self.travel > 0

    def set_travel(self, milliseconds: int) -> None:
        self.travel = 0 if self._reduced.matches else milliseconds

    def clear(self) -> None:
        self._layer.replaceChildren()
        self._waiting = []

    def before_paint(self, work: Callable[[], None]) -> None:
        """Put off work that needs the new layout, since measuring now would double this task."""
        if document.hidden:  # no frame is coming
            work()
            return
        if not self._waiting:
            requestAnimationFrame(self._on_frame)
        self._waiting.append(work)

    def _run_waiting(self, _time: float) -> None:
        waiting, self._waiting = self._waiting, []
        for work in waiting:
            work()

    def arrive(self, element: Element, here: Spot, origin: Spot, delay: float = 0) -> None:
        """Fly `element`, already in its place, in from `origin`. `delay` is in flights."""
        scale = origin.width / (here.width or 1)
        start = f"translate({origin.x - here.x}px,{origin.y - here.y}px) scale({scale})"
        frames: Frames = [{"transform": start, "offset": 0}]
        if scale < 0.7:  # out of a fan of backs
            frames = [frames[0] | {"opacity": 0}, {"opacity": 1, "offset": 0.3}]
        self.animate(element, frames, 1, delay)

    def leave(self, stand_in: Element, here: Spot, goal: Spot, delay: float = 0) -> None:
        """Fly a stand-in for a card that has left the table from `here` to `goal`."""
        stand_in.style.setProperty("--w", f"{here.width}px")

        def at(spot: Spot) -> str:
            left, top = spot.x - here.width / 2, spot.y - here.width * 0.7
            return f"translate({left}px,{top}px) scale({spot.width / (here.width or 1)})"

        frames: Frames = [
            {"transform": at(here), "opacity": 1},
            {"opacity": 1, "offset": 0.85},
            {"transform": at(goal), "opacity": 0},
        ]
        self.fly(stand_in, frames, 1.35, delay)

    def burst(
        self, centre: Spot, count: int, reach: float, delay: float = 0.8, *, gold: bool = False
    ) -> list[Element]:
        """Scatter hearts, and return their animations."""
        animations = []
        for index in range(count if self.is_on else 0):
            angle = index * 2.4  # the golden angle spreads any number evenly
            distance = reach * (0.55 + 0.45 * (index * 7 % count) / count)
            x, y = centre.x + cos(angle) * distance, centre.y + sin(angle) * distance
            frames: Frames = [
                {"transform": f"translate({centre.x}px,{centre.y}px) scale(.3)", "opacity": 0},
                {"opacity": 1, "offset": 0.1},
                {"opacity": 1, "offset": 0.8},
                {"transform": f"translate({x}px,{y}px) rotate({cos(angle)}rad)", "opacity": 0},
            ]
            spark = el("span.spark", suit_symbol(2), data_gold=gold and index % 2 == 0)
            animations.append(self.fly(spark, frames, 3 + reach / 90, delay))
        return animations

    def pulse(self, element: Element) -> None:
        """Swell an element once, by `scale`, which adds to a flight's transform."""
        if self.is_on:
            self.animate(element, [{"scale": 1.16, "offset": 0.5}], 2.2, 0.9)

    def shake(self, element: Element) -> None:
        if self.is_on:
            frames: Frames = [
                {"transform": f"translateX({shift}px)"} for shift in (0, -5, 5, -3, 0)
            ]
            self.animate(element, frames, 1.3, 0)

    def shield(self, element: Element) -> None:
        """Let no tap reach an element for one flight, since it was meant for what was there."""
        if self.is_on:
            self.animate(element, [{"pointerEvents": "none"}] * 2, 1, 0)

    def hold_back(self, element: Element, flights: float) -> list[Element]:
        """Show an element's `::before` in place of its text for a time."""
        hidden, shown = (
            [{"color": "transparent"}] * 2,
            [{"opacity": 1, "color": "var(--figure)"}] * 2,
        )
        duration = self.travel * flights
        return [
            element.animate(plain(json.dumps(hidden)), duration=duration),
            element.animate(plain(json.dumps(shown)), duration=duration, pseudoElement="::before"),
        ]

    def fly(
        self,
        element: Element,
        frames: Frames,
        flights: float,
        delay: float,
        *,
        is_even: bool = False,
    ) -> Element:
        """Animate an element over the table, and then remove it. `is_even` adds no easing."""
        self._layer.append(element)
        easing = "linear" if is_even else _EASING
        animation = self.animate(element, frames, flights, delay, fill="both", easing=easing)
        animation.onfinish = self._land
        return animation

    def animate(
        self, element: Element, frames: Frames, flights: float, delay: float, **timing: str
    ) -> Element:
        return element.animate(
            plain(json.dumps(frames)),
            duration=self.travel * flights,
            delay=self.travel * delay,
            **{"easing": _EASING, "fill": "backwards"} | timing,
        )
