"""The end of a hand in motion: a moon rises, the sheet comes up, and points go to the totals.

The page already shows how it all ends, so whatever cuts this short leaves nothing to put right.
Times are in flights of a card.
"""

from math import cos, sin, tau

from hearts.game.cards import CardId
from hearts.table.scene import HandResult, ResultLine, Scene
from hearts.words import signed
from page.browser import listen
from page.dom import Element, by_id, el, face, set_attributes
from page.table.motion import Frames, Motion, Spot, centred, spot_of
from page.table.result import ResultSheet, score_chip
from page.table.seats import Seats

_GATHERED = 1.2  # the last trick has reached its winner
_MOON_ENDS = 9.5
_SHEET_RISES = 1.3
_POINTS_FLY = 2.4
_IN_TURN = 0.5  # between one seat's points and the next one's
_MOST_IN_A_RING = 18


class Finale:
    def __init__(self, motion: Motion, seats: Seats, sheet: ResultSheet) -> None:
        self._motion = motion
        self._seats = seats
        self._sheet = sheet
        self._animations: list[Element] = []
        self._places: list[tuple[Element, Spot]] = []
        listen(by_id("result"), "click", lambda _: self.skip())

    def skip(self) -> None:
        animations, self._animations = self._animations, []
        for animation in animations:
            animation.finish()

    def note_places(self) -> None:
        """Measure where the seats are, before the result moves them."""
        plates = by_id("others").querySelectorAll(".plate") if self._motion.is_on else ()
        self._places = [(plate, spot_of(plate)) for plate in plates]

    def play(self, scene: Scene, result: HandResult) -> None:
        # All measuring comes first, while everything is still in its final place.
        moon = spot_of(by_id("orb"))
        lines = [line for line in result.lines if line.score]
        goals = [spot_of(self._total(line)) for line in lines]
        sources = [moon if result.feat else self._source(line, scene) for line in lines]
        title = spot_of(by_id("result-title"))
        shooter = max(result.lines, key=lambda line: len(line.taken))
        pile = self._source(shooter, scene)
        drops = [(plate.parentNode, was.y - spot_of(plate).y) for plate, was in self._places]
        for seat, drop in drops:
            self._animate(seat, [{"transform": f"translateY({drop}px)", "offset": 0}], _GATHERED, 0)
        if result.feat:
            self._show_moon(result, moon, pile)
            if shooter.seat == scene.seat or shooter.team == "ours":
                self._animations += self._motion.burst(moon, 36, moon.width * 2, 4.5, gold=True)
        start = _MOON_ENDS if result.feat else _GATHERED
        # It takes no taps while it comes, since they were meant for the cards.
        below: Frames = [
            {"transform": "translateY(40%)", "opacity": 0, "pointerEvents": "none"},
            {"transform": "none", "opacity": 1, "pointerEvents": "none"},
        ]
        self._animate(by_id("result").firstElementChild, below, _SHEET_RISES, start)
        for turn, flight in enumerate(zip(lines, sources, goals, strict=True)):
            self._send_points(scene, *flight, start + _SHEET_RISES + turn * _IN_TURN)
        if result.kind == "win":
            self._animations += self._motion.burst(title, 28, 280, start + 1, gold=True)

    def _total(self, line: ResultLine) -> Element:
        return self._sheet.row(line.seat).querySelector(".sum")

    def _source(self, line: ResultLine, scene: Scene) -> Spot:
        """Find where a seat's points lie. The player's own pile is under the sheet."""
        if line.seat == scene.seat:
            return spot_of(self._sheet.row(line.seat).querySelector(".portrait"))
        return spot_of(self._seats.at(line.seat, scene).pile)

    def _animate(self, element: Element, frames: Frames, flights: float, delay: float) -> None:
        self._animations.append(self._motion.animate(element, frames, flights, delay))

    def _fly(self, element: Element, frames: Frames, flights: float, delay: float) -> None:
        self._animations.append(self._motion.fly(element, frames, flights, delay, is_even=True))

    def _send_points(
        self, scene: Scene, line: ResultLine, source: Spot, goal: Spot, delay: float
    ) -> None:
        frames: Frames = [
            {"transform": centred(source, "scale(.5)"), "opacity": 0, "easing": "ease-out"},
            {"transform": centred(source, "scale(1.7)"), "opacity": 1, "easing": "ease-in-out"},
            {"opacity": 1, "offset": 0.92},
            {"transform": centred(goal), "opacity": 0},
        ]
        frames[1]["offset"] = 0.25
        self._fly(score_chip(line.score), frames, _POINTS_FLY, delay)
        lands = delay + _POINTS_FLY * 0.92
        on_plate = self._seats.at(line.seat, scene).plate.querySelector(".total")
        for total in self._total(line), on_plate:
            set_attributes(total, data_before=signed(line.before))
            self._animations += self._motion.hold_back(total, lands)
            self._animate(total, [{"scale": 1.35, "offset": 0.35}], 1.4, lands)

    def _show_moon(self, result: HandResult, moon: Spot, pile: Spot) -> None:
        """Bring on the night, and ring the moon with the cards that shot it."""
        self._animate(by_id("sky"), [{"opacity": 0, "offset": 0}], 3, 0.3)
        rising: Frames = [{"transform": "translateY(70%) scale(.7)", "opacity": 0, "offset": 0}]
        self._animate(by_id("orb"), rising, 5, 0.8)
        cards = result.shot_with[-_MOST_IN_A_RING:]
        for index, card in enumerate(cards):
            self._circle(card, index / len(cards), moon, pile)
        beneath = moon._replace(y=moon.y + moon.width * 1.26)
        frames: Frames = [
            {"transform": centred(beneath, "scale(.85)"), "opacity": 0, "easing": "ease-out"},
            {"transform": centred(beneath), "opacity": 1, "offset": 0.15},
            {"opacity": 1, "offset": 0.92},
            {"transform": centred(beneath), "opacity": 0},
        ]
        self._fly(el("p.headline", result.feat_told), frames, _MOON_ENDS - 2, 2.2)

    def _circle(self, card: CardId, share: float, moon: Spot, pile: Spot) -> None:
        def on_ring(turns: float, size: float = 1) -> str:
            reach = moon.width * 0.76 * size
            spot = Spot(moon.x + sin(turns * tau) * reach, moon.y - cos(turns * tau) * reach, 0)
            return centred(spot, f"rotate({turns}turn) scale({size})")

        stand_in = face(card)
        stand_in.style.setProperty("--w", f"{moon.width * 0.27}px")
        place = share - 0.5
        leaves = 0.3 * share
        frames: Frames = [
            {"transform": centred(pile, "rotate(0turn) scale(.4)"), "opacity": 0, "offset": 0},
            {"transform": centred(pile, "rotate(0turn) scale(.4)"), "opacity": 0, "offset": leaves},
            {"opacity": 1, "offset": leaves + 0.03},
            {"transform": on_ring(place + (leaves - 0.3) / 16), "offset": leaves + 0.15},
            {"transform": on_ring(place + 0.45 / 16), "opacity": 1, "offset": 0.9},
            {"transform": on_ring(place + 0.55 / 16, 1.25), "opacity": 0},
        ]
        frames[1]["easing"] = "ease-out"
        self._fly(stand_in, frames, _MOON_ENDS - _GATHERED + 0.4, _GATHERED)
