"""What one person knows of a hand: the keys that they hold, and the cards that those open."""

from collections.abc import Mapping, Sequence

from hearts.game.cards import Cards, mask_of
from hearts.game.rules import Seat
from hearts.game.seat_hand import SeatHand
from hearts.online.custody import Box
from hearts.online.deck import Lock, kitty_lock, pass_lock
from hearts.online.entries import LogStep
from hearts.online.group import (
    Group,
    Point,
    RandomBytes,
    Scalar,
    Work,
    multiples,
    points_text,
    random_scalars,
    scalars_text,
    times_base,
)
from hearts.online.identity import Identity, PersonId, sealed, unsealed
from hearts.online.key_proof import prove_key
from hearts.online.moves import ALARM, NO, YES
from hearts.online.shared_hand import KITTY_KEYS, PASS_KEYS, SEAT_KEYS, SharedHand
from hearts.records.fields import Json
from hearts.robots import EDITIONS


def open_lock(
    group: Group, hand: SharedHand, lock: Lock, known: Mapping[Point, Scalar]
) -> Work[Cards | None]:
    """The cards behind a lock, or None if a key is missing. A false pass may open to any number."""
    assert hand.moves is not None
    keys = hand.custody.keys(lock, known)
    if keys is None:
        return None
    if lock <= kitty_lock(hand.rules):
        return (yield from hand.deck.open(lock, keys))
    made = hand.moves.passes[lock - pass_lock(hand.rules, 0)]
    secrets = yield from multiples(group, ((key, made.point) for key in keys))
    return unsealed(made.content, b"".join(secrets))


class Keyring:
    def __init__(self, me: Identity, hand: SharedHand, random: RandomBytes) -> None:
        self.known: dict[Point, Scalar] = {}
        self.opened: dict[Lock, Cards] = {}
        self.false_box: Box | None = None
        self._me = me
        self._hand = hand
        self._random = random
        self._boxes_read = 0

    @property
    def seats(self) -> list[Seat]:
        """Those that this person plays now: their own, and their robots'."""
        return [seat for seat, one in enumerate(self._hand.table.holders) if one == self._me.id]

    def catch_up(self) -> Work[bool]:
        """Read new boxes, and open whatever they allow. True if more cards are now known."""
        me, hand, count = self._me, self._hand, len(self.opened)
        for lock, point in enumerate(hand.deck.locks.get(me.id, ())):
            if point not in self.known:
                self.known[point] = me.key(hand.plan.id, lock)
        for box in hand.custody.boxes[self._boxes_read :]:
            self._boxes_read += 1
            if box.receiver == me.id:
                value = unsealed(box.content, self._channel(box.sender), *box.label)
                if times_base(me.group, value) == box.point:
                    self.known[box.point] = value
                else:
                    self.false_box = self.false_box or box
                yield
        for seat in self.seats if hand.moves else ():
            for stage in (SEAT_KEYS, PASS_KEYS, KITTY_KEYS):
                for lock in hand.locks_for(seat, stage):
                    if lock not in self.opened:
                        cards = yield from open_lock(me.group, hand, lock, self.known)
                        self.opened |= {} if cards is None else {lock: cards}
            yield from self._recall_pass(seat)
        return len(self.opened) > count

    def seat_hand(self, seat: Seat) -> SeatHand | None:
        """A seat's cards, once they and any passes that have been exchanged are open."""
        moves, rules, opened = self._hand.moves, self._hand.rules, self.opened
        if moves is None or seat not in opened:
            return None
        public = moves.public
        passed = opened.get(pass_lock(rules, seat), 0)
        locks = self._hand.locks_for(seat, PASS_KEYS)
        if not all(lock in opened for lock in locks):
            return None if public.board.plays else SeatHand(seat, opened[seat], passed & rules.deck)
        kitty = opened.get(kitty_lock(rules), 0) if public.board.first_winner == seat else 0
        return SeatHand(seat, opened[seat], passed, opened[locks[1]] if locks else 0, kitty)

    def is_wrong(self, own: SeatHand) -> bool:
        """Whether a seat's cards prove that somebody has cheated."""
        moves, rules = self._hand.moves, self._hand.rules
        assert moves is not None
        public = moves.public
        locks = self._hand.locks_for(own.seat, PASS_KEYS)
        if locks and all(lock in self.opened for lock in locks):
            sizes = {own.passed.bit_count(), own.received.bit_count()}
            strange = own.passed & ~own.dealt | own.received & (own.dealt | ~rules.deck)
            if strange or sizes != {rules.pass_size}:
                return True
        whole = own.dealt & ~own.passed | own.received
        played = mask_of(card for seat, card in public.board.plays if seat == own.seat)
        if not public.board.plays and (moves.is_claiming or (not own.received and locks)):
            return False
        has_revoked = own.held(public) & public.board.voids()[own.seat]
        opens_falsely = not public.board.plays and (
            rules.opening_lead == "lowest_club"
            and (public.opener == own.seat) != bool(whole >> moves.opening_card & 1)
        )
        return whole & public.board.gone != played or bool(has_revoked) or opens_falsely

    def content(self, step: LogStep) -> Work[Json | None]:
        """The entry for a step that needs no choice. None if this person cannot take it."""
        hand = self._hand
        if step.name == "shuffle":
            return (yield from hand.deck.shuffled(self._me, self._random)) | {"editions": EDITIONS}
        if step.name == "swap":
            return (yield from hand.deck.swapped(self._me))
        if step.name == "claim":
            return self._claim(step.seat)
        if step.name == "complaint":
            return (yield from self._complaint())
        pieces = hand.custody.pieces[step.person].values()
        values = {p: v for p in pieces if (v := hand.custody.value(p, self.known)) is not None}
        if any(point not in values for point in pieces):
            return None
        if step.name == "shares":
            return (yield from self._shares([values[point] for point in pieces]))
        if step.name == "keys":
            owed = hand.owed(step.person, step.number)
            return {"sealed": self._sealed([(to, point, values[point]) for to, point in owed])}
        return {"keys": scalars_text(values[point] for point in pieces)}

    def sealed_pass(self, seat: Seat, cards: Cards, epoch: int) -> Work[Json]:
        point = times_base(self._me.group, self._pass_key(seat, epoch))
        content = sealed(cards, (yield from self._pass_secret(seat, epoch)))
        return {"point": points_text([point]), "sealed": scalars_text([content])}

    def _recall_pass(self, seat: Seat) -> Work[None]:
        lock = pass_lock(self._hand.rules, seat)
        made = self._hand.moves.passes.get(seat) if self._hand.moves else None
        if made and made.mover.person == self._me.id and lock not in self.opened:
            secret = yield from self._pass_secret(seat, made.epoch)
            self.opened[lock] = unsealed(made.content, secret)

    def _pass_key(self, seat: Seat, epoch: int) -> Scalar:
        return self._me.key(self._hand.plan.id, "pass", seat, epoch)

    def _pass_secret(self, seat: Seat, epoch: int) -> Work[bytes]:
        """One point for each dealer. Were they added, the last dealer could cancel the others."""
        key, lock = self._pass_key(seat, epoch), pass_lock(self._hand.rules, seat)
        terms = ((key, locks[lock]) for locks in self._hand.deck.locks.values())
        return b"".join((yield from multiples(self._me.group, terms)))

    def _claim(self, seat: Seat) -> Json | None:
        own, moves = self.seat_hand(seat), self._hand.moves
        if own is None or moves is None or self.false_box:
            return None
        has_it = moves.public.opener is None and own.held(moves.public) >> moves.opening_card & 1
        return {"answer": ALARM if self.is_wrong(own) else YES if has_it else NO}

    def _shares(self, values: Sequence[Scalar]) -> Work[Json]:
        heirs = self._hand.heirs(self._me.id)
        rows = [random_scalars(self._random, len(values)) for _ in heirs[1:]]
        rows.append([value - sum(row[n] for row in rows) for n, value in enumerate(values)])
        boxes = []
        for heir, row in zip(heirs, rows, strict=True):
            for share in row:
                boxes.append((heir, times_base(self._me.group, share), share))
                yield
        return {"points": points_text(box[1] for box in boxes), "sealed": self._sealed(boxes)}

    def _complaint(self) -> Work[Json]:
        me, box = self._me, self.false_box
        assert box is not None
        theirs = self._hand.people[box.sender].box_point
        pairs = (me.group.base, me.box), (theirs, me.channel(theirs))
        boxes = [b for b in self._hand.custody.boxes if (b.entry, b.receiver) == (box.entry, me.id)]
        proof = yield from prove_key(me.group, box.entry, me.box_key, pairs)
        return {"box": boxes.index(box), "channel": points_text([pairs[1][1]]), "proof": proof}

    def _sealed(self, boxes: Sequence[tuple[PersonId, Point, Scalar]]) -> str:
        own = self._me.id
        return scalars_text(sealed(v, self._channel(to), own, to, point) for to, point, v in boxes)

    def _channel(self, person: PersonId) -> Point:
        return self._me.channel(self._hand.people[person].box_point)
