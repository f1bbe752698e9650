"""Draws the seats: for each a name plate, a fan of cards and a pile."""

from hearts.game.cards import SUIT_CARDS, SUIT_CODES, Cards, cards_in
from hearts.game.rules import Seat
from hearts.table.card_order import suits_in_order
from hearts.table.scene import Plate, Scene, Trophy
from hearts.words import signed
from hearts.words.cards import card_names, rank_label
from hearts.words.table import labels
from page.dom import Element, by_id, el, set_attributes, suit_symbol
from page.table.portraits import portrait

# Clockwise from the player, by the number of seats.
PLACES = {
    3: ("south", "west", "east"),
    4: ("south", "west", "north", "east"),
    5: ("south", "south-west", "north-west", "north-east", "south-east"),
    6: ("south", "south-west", "north-west", "north", "north-east", "south-east"),
}


def place_of(seat: Seat, scene: Scene) -> str:
    count = len(scene.plates)
    return PLACES[count][(seat - scene.seat) % count]


def holdings(cards: Cards) -> list[Element]:
    """Write cards as text, a run for each suit."""
    return [
        el(
            "span",
            el("b", suit_symbol(suit)),
            " ".join(map(rank_label, cards_in(cards & SUIT_CARDS[suit]))),
            data_suit=SUIT_CODES[suit],
        )
        for suit in suits_in_order(cards)
    ]


class _Seat:
    def __init__(self, holder: Element) -> None:
        self.holder = holder
        self.plate = el("div.plate", role="img")
        self.pile = el("div.pile", aria_hidden="true")
        self._fan = el("div.fan")
        self._shown = el("p.shown", role="img", hidden=True)
        self._bubble: Element = None
        self._drawn: Plate | None = None
        self._is_mentioned = False
        holder.replaceChildren(self._fan, self.plate, self.pile, self._shown)

    def draw(self, plate: Plate, *, is_own: bool) -> None:
        before, self._drawn = self._drawn, plate
        if plate == before:
            return

        def changed(*fields: str) -> bool:
            return before is None or any(getattr(before, f) != getattr(plate, f) for f in fields)

        if changed("card_count") and not is_own:
            self._draw_fan(plate.card_count)
        if changed("on_turn"):
            set_attributes(self.plate, data_turn=plate.on_turn)
        if changed("description"):
            set_attributes(self.plate, aria_label=plate.description)
        if changed("seat", "name", "portrait", "detail", "team", "total", "points", "voids"):
            self._draw_plate(plate)
        if changed("tricks", "trophies"):
            stack = [el("span.back", el("b", str(plate.tricks)))] if plate.tricks else []
            self.pile.replaceChildren(*stack, *map(_trophy, plate.trophies))
        if changed("shown"):
            told = labels.HOLDS(name=plate.name, cards=card_names(plate.shown))
            set_attributes(self._shown, hidden=not plate.shown, aria_label=told)
            set_attributes(self.holder, data_open=bool(plate.shown))
            self._shown.replaceChildren(*holdings(plate.shown))
        if before and changed("says"):
            set_attributes(self.holder, data_mood="sad" if plate.says else None)
            if plate.says:
                self._say(plate.says)

    def mention(self, is_mentioned: bool) -> None:
        if is_mentioned != self._is_mentioned:
            self._is_mentioned = is_mentioned
            set_attributes(self.plate, data_mentioned=is_mentioned)

    def _say(self, text: str) -> None:
        """Show a speech bubble, which the style sheet fades out."""
        self.hush()
        self._bubble = el("span.saying", text, aria_hidden="true")
        self.holder.append(self._bubble)

    def hush(self) -> None:
        if self._bubble:
            self._bubble.remove()
            self._bubble = None

    def _draw_fan(self, count: int) -> None:
        shown = self._fan.childElementCount
        for _ in range(shown, count):
            self._fan.append(el("span.back"))
        for _ in range(count, shown):
            self._fan.lastChild.remove()
        set_attributes(self._fan, data_count=count)

    def _draw_plate(self, plate: Plate) -> None:
        set_attributes(self.plate, data_seat=plate.seat, data_total=plate.total)
        set_attributes(self.holder, data_team=plate.team or None)
        parts = [
            portrait(plate.portrait, plate.name),
            el("span.name", plate.name),
            el("span.total", signed(plate.total)),
        ]
        if plate.detail:
            is_level = any(plate.detail == level() for level in labels.LEVELS.values())
            parts.append(el("span.detail", plate.detail, data_level=is_level))
        if plate.points:
            sign = "plus" if plate.points > 0 else "minus"
            parts.append(el("span.points", signed(plate.points, "+"), data_sign=sign))
        if plate.voids:
            voids = labels.VOID(suit="".join(map(suit_symbol, plate.voids)))
            parts.append(el("span.voids", voids))
        self.plate.replaceChildren(*parts)


def _trophy(trophy: Trophy) -> Element:
    suit, card, number = trophy
    symbol = suit_symbol(suit)
    upper, lower = (symbol, f"×{number}") if card is None else (rank_label(card), symbol)
    return el("span.trophy", upper, el("br"), lower, data_suit=SUIT_CODES[suit])


class Seats:
    def __init__(self) -> None:
        self._seats: dict[str, _Seat] = {}

    def at(self, seat: Seat, scene: Scene) -> _Seat:
        return self._seats[place_of(seat, scene)]

    def hush(self) -> None:
        for seat in self._seats.values():
            seat.hush()

    def draw(self, scene: Scene) -> None:
        if len(self._seats) != len(scene.plates):
            own, *places = PLACES[len(scene.plates)]
            others = {
                place: _Seat(el("div.seat", data_place=place, data_aside=place != "north"))
                for place in places
            }
            by_id("others").replaceChildren(*(seat.holder for seat in others.values()))
            self._seats = {own: _Seat(by_id("own-seat")), **others}
            set_attributes(by_id("table"), data_seats=len(scene.plates))
        for plate in scene.plates:
            seat = self.at(plate.seat, scene)
            seat.draw(plate, is_own=plate.seat == scene.seat)
            seat.mention(plate.seat in scene.pointing.seats)
