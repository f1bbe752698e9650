"""Draws the hand and the trick, and shows cards travelling between two Scenes."""

from pyscript import document

from hearts.game.cards import CardId, code, holds
from hearts.game.rules import Seat
from hearts.table.scene import HandCard, Scene, TablePhase
from hearts.words import signed, tenths
from hearts.words.cards import card_name
from hearts.words.table import labels
from page.dom import Element, Value, by_id, el, face, flag, focus, set_attributes
from page.table.motion import Motion, Spot, spot_of
from page.table.seats import Seats, place_of

_IN_A_FAN = 30  # the width, in pixels, of a card as it leaves or reaches a seat


def marked_face(card: CardId, scene: Scene, **attributes: Value) -> Element:
    """Make a card's face, with its value where that is not the standard game's."""
    element = face(card, **attributes)
    if (value := dict(scene.values).get(card)) is not None:
        element.append(el("span.worth", data_value=signed(value, "+"), data_bonus=value <= 0))
    return element


def _tag(item: HandCard) -> tuple[str, str]:
    """Return the label under a card's index, and its meaning for a screen reader."""
    if item.best:
        return labels.BEST(), labels.BEST()
    if item.chance:
        return f"−{item.chance}%", labels.COSTS_CHANCE(n=item.chance)
    if item.cost is not None:
        return f"+{tenths(item.cost)}", labels.COSTS(cost=tenths(item.cost))
    if item.hinted:
        return labels.HINT(), labels.HINTED()
    return (labels.NEW(), labels.JUST_RECEIVED()) if item.fresh else ("", "")


class Cards:
    def __init__(self, seats: Seats, motion: Motion) -> None:
        self._seats = seats
        self._motion = motion
        self._hand = by_id("hand")
        self._trick = by_id("trick")
        self._middle = by_id("laid-out")
        self._laid_out: dict[CardId, Element] = {}
        self._buttons: dict[CardId, Element] = {}
        self._drawn: dict[CardId, tuple[HandCard, bool]] = {}
        self._played: dict[CardId, Element] = {}
        self._rows: object = None
        self._current: CardId | None = None  # the hand's one tab stop
        self.clear()

    def clear(self) -> None:
        self._hand.replaceChildren()
        self._trick.replaceChildren()
        self._middle.replaceChildren()
        self._motion.clear()
        self._buttons, self._drawn, self._played, self._laid_out = {}, {}, {}, {}

    def button(self, card: CardId) -> Element:
        return self._buttons.get(card)

    def set_current(self, card: CardId) -> None:
        if self._current in self._buttons:
            self._buttons[self._current].tabIndex = -1
        self._current = card
        self._buttons[card].tabIndex = 0

    def focus_hand(self) -> None:
        if self._current in self._buttons:
            focus(self._buttons[self._current])

    def places_of_leavers(self, scene: Scene) -> dict[CardId, Spot]:
        """Measure where the cards that `scene` moves are now. Do it before changing the page."""
        if not self._motion.is_on:
            return {}
        held, on_table = {item.card for item in scene.hand}, {card for _, card in scene.trick}
        places = {c: spot_of(b.firstChild) for c, b in self._buttons.items() if c not in held}
        places |= {c: spot_of(e) for c, e in self._laid_out.items() if c not in scene.laid_out}
        return places | {c: spot_of(e) for c, e in self._played.items() if c not in on_table}

    def draw(
        self,
        before: Scene | None,
        scene: Scene,
        origins: dict[CardId, Spot],
        *,
        dealt: bool,
    ) -> None:
        """Draw the cards of `scene`. `before` is the last Scene of the same hand, if any."""
        if before is None:
            self.clear()
            set_attributes(self._hand, data_valued=bool(scene.values))
        held = [item.card for item in scene.hand]
        on_table = {card for _, card in scene.trick}
        gathered = [card for card in self._played if card not in on_table and card not in held]
        passed = [card for card in self._buttons if card not in on_table and card not in held]
        arrived = [card for card in held if card not in self._buttons]
        played = [play for play in scene.trick if play[1] not in self._played]
        shown = [card for card in scene.laid_out if card not in self._laid_out]
        self._draw_middle(scene)
        self._draw_hand(scene, held)
        self._draw_trick(scene, on_table)
        if scene.pointing.cards or (before and before.pointing.cards):
            for card, element in (self._buttons | self._played).items():
                set_attributes(element, data_mentioned=holds(scene.pointing.cards, card))
        if not self._motion.is_on or not (before or dealt):
            return
        # A later Scene may take these away before the frame comes.
        faces = [self._buttons[card].firstChild for card in arrived]
        faces += [self._laid_out[card] for card in shown]
        arrived += shown
        laid = [self._played[card] for _, card in played]

        def seat_spot(seat: Seat) -> Spot:
            return spot_of(self._seats.at(seat, scene).plate, _IN_A_FAN)

        def fly() -> None:
            # All measuring comes first, since each flight makes the browser's styles stale.
            spots, trick_spots = [*map(spot_of, faces)], [*map(spot_of, laid)]
            starts = [origins.get(card) or seat_spot(seat) for seat, card in played]
            giver = None if dealt else scene.source
            source = spot_of(self._trick, _IN_A_FAN) if giver is None else seat_spot(giver)
            if before and before.trick_winner is not None:
                goal = spot_of(self._seats.at(before.trick_winner, scene).pile, _IN_A_FAN)
                for card in gathered:
                    self._motion.leave(face(card), origins[card], goal)
            if before and before.phase is TablePhase.PASSING and not scene.is_still:
                goal = seat_spot(scene.receiver)
                for index, card in enumerate(passed):
                    self._motion.leave(face(card), origins[card], goal, index * 0.15)
            for flight in zip(laid, trick_spots, starts, strict=True):
                self._motion.arrive(*flight)
            for index, card in enumerate(arrived):
                delay = 0 if card in origins else index * 0.12 + (0 if dealt else 0.9)
                self._motion.arrive(faces[index], spots[index], origins.get(card, source), delay)

        if gathered or passed or arrived or played:
            self._motion.before_paint(fly)

    def _draw_middle(self, scene: Scene) -> None:
        if scene.laid_out != tuple(self._laid_out):
            self._laid_out = {
                card: marked_face(card, scene, role="img", aria_label=card_name(card))
                for card in scene.laid_out
            }
            self._middle.replaceChildren(*self._laid_out.values())
            set_attributes(self._middle, data_count=len(scene.laid_out))

    def _draw_hand(self, scene: Scene, held: list[CardId]) -> None:
        if held != list(self._buttons):
            self._arrange(held, scene)
        if scene.rows != self._rows:
            self._rows = scene.rows
            starts = {f"data_{width}": f"{a} {b}" for width, (a, b) in scene.rows.items()}
            set_attributes(self._hand, **starts)
        for item in scene.hand:
            if self._drawn.get(item.card) != (item, scene.phase is TablePhase.PASSING):
                self._drawn[item.card] = item, scene.phase is TablePhase.PASSING
                self._draw_card(item, scene)

    def _draw_card(self, item: HandCard, scene: Scene) -> None:
        button = self._buttons[item.card]
        tag, meaning = _tag(item)
        value = dict(scene.values).get(item.card)
        facts = [
            meaning,
            item.played,
            "" if value is None else labels.WORTH(value),
        ]
        set_attributes(
            button,
            aria_disabled=flag(not item.legal),
            aria_pressed=flag(item.chosen) if scene.phase is TablePhase.PASSING else None,
            aria_description=", ".join(filter(None, facts)) or None,
            data_fresh=item.fresh,
            data_hinted=item.hinted,
            data_cost=None if item.cost is None else f"{item.cost:.1f}",
            data_best=item.best,
            data_played=item.played or None,
            data_lifted=None,
        )
        set_attributes(button.firstChild, data_tag=tag or None)

    def _arrange(self, held: list[CardId], scene: Scene) -> None:
        """Put the hand's buttons in order, moving as few as possible, since that blurs them."""
        order = list(self._buttons)
        had_focus = self._hand.contains(document.activeElement)
        staying = [card for card in order if card in held]
        if held and self._current not in held:
            place = order.index(self._current) if self._current in order else 0
            nearest = [card for card in order[place:] + order[:place][::-1] if card in held]
            self._current = (nearest or held)[0]
        reordered = staying != [card for card in held if card in self._buttons]
        for card in order:
            if card not in held:
                self._buttons.pop(card).remove()
                del self._drawn[card]
        buttons: dict[CardId, Element] = {}
        for card in held:
            button = self._buttons.get(card)
            if button is None or reordered:
                button = button or el(
                    "button",
                    marked_face(card, scene),
                    data_card=code(card),
                    aria_label=card_name(card),
                    tabindex=-1,
                )
                if buttons:
                    next(reversed(buttons.values())).after(button)
                else:
                    self._hand.prepend(button)
            buttons[card] = button
        self._buttons = buttons
        set_attributes(self._hand, data_count=len(held))
        if self._current in buttons:
            self.set_current(self._current)
            if had_focus:
                self.focus_hand()

    def _draw_trick(self, scene: Scene, on_table: set[CardId]) -> None:
        for card in [card for card in self._played if card not in on_table]:
            self._played.pop(card).remove()
        for seat, card in scene.trick:
            if card not in self._played:
                label = labels.PLAY(name=scene.plates[seat].name, card=card_name(card))
                self._played[card] = marked_face(
                    card,
                    scene,
                    data_card=code(card),
                    data_place=place_of(seat, scene),
                    role="img",
                    aria_label=label,
                )
                self._trick.append(self._played[card])
            set_attributes(self._played[card], data_winning=seat == scene.trick_winner)
