"""One hand as everyone can see it, from its first shuffle to the keys that are published after it.

It says which steps it waits for, and takes each as an entry. Steps that are awaited at the same
time give the same state in any order, so pages that hold the same entries agree.
"""

from hearts.game.cards import CardId
from hearts.game.errors import MalformedError
from hearts.game.rules import Rules, Seat
from hearts.online import results
from hearts.online.custody import Box, Custody
from hearts.online.deck import Deck, Lock, kitty_lock, pass_lock
from hearts.online.editions import Editions
from hearts.online.entries import LogEntry, LogStep
from hearts.online.group import (
    Group,
    Point,
    Work,
    read_points,
    read_scalars,
    times_base,
    total,
)
from hearts.online.identity import PersonId, unsealed
from hearts.online.key_proof import is_key_proved
from hearts.online.moves import Mover, Moves
from hearts.online.results import Fault
from hearts.online.table_state import DealPlan, Person, TableState
from hearts.records import fields
from hearts.records.fields import field

# The three times when keys are handed out.
SEAT_KEYS, PASS_KEYS, KITTY_KEYS = range(3)


class SharedHand:
    table: TableState  # as of the agreement that this hand has reached

    def __init__(self, group: Group, plan: DealPlan, rules: Rules) -> None:
        self.plan = plan
        self.rules = rules
        self.deck = Deck(group, plan.id, rules, plan.dealers)
        self.custody = Custody(group)
        self.editions = Editions()
        self.moves: Moves | None = None  # once the deck is ready and this is the hand in play
        self.faults: dict[PersonId, Fault] = {}
        self.people: dict[PersonId, Person] = {}  # everyone who has sat in it
        self.past_holders: dict[Seat, list[PersonId]] = {}
        self.is_lost = False  # keys have gone with their keepers
        self._group = group
        self._deck_head = plan.id
        self._revealed: set[PersonId] = set()

    @property
    def is_revealed(self) -> bool:
        return self.moves is not None and self._revealed.issuperset(self.custody.pieces)

    def follow(self, table: TableState) -> Work[None]:
        """Go on under the next agreement."""
        self.table = table
        self.people |= {person.id: person for person in table.people}
        stay = table.present
        for seat, holder in enumerate(table.holders if table.hand == self.plan else ()):
            if holder not in self.past_holders.setdefault(seat, []):
                self.past_holders[seat].append(holder)
        if self.deck.next_step:
            self.is_lost |= any(dealer not in stay for dealer in self.plan.dealers)
        elif not self.is_lost and not self.is_revealed:
            if any(keeper not in stay for keeper in self.custody.pieces):
                self._revealed.clear()  # the heirs have more to publish
            self.is_lost = not (yield from self.custody.keep_only(stay))
        self._begin()

    def awaited(self) -> dict[LogStep, str]:
        """The steps that can be taken now, each with the hash that it must follow."""
        if self.is_lost:
            return {}
        if turn := self.deck.next_step:
            return {LogStep(*turn): self._deck_head}
        is_shared = len(self.table.present) > 2  # a single share would be the whole secret
        unshared = (one for one in self.custody.pieces if one not in self.custody.shares)
        steps = {LogStep(keeper, "shares"): self._deck_head for keeper in unshared if is_shared}
        if (moves := self.moves) is None:
            return steps
        for stage in () if steps else self._stages(moves):
            after = moves.after_passes if stage == PASS_KEYS else self._deck_head
            for keeper in self.custody.pieces:
                if self.owed(keeper, stage):
                    steps[LogStep(keeper, "keys", 0, stage)] = after
        steps |= {s: moves.head for s in moves.next_steps(self.table) if self._has_keys(s, moves)}
        for keeper in self.custody.pieces if moves.has_ended else ():
            if keeper not in self._revealed:
                steps[LogStep(keeper, "reveal")] = moves.head
        return steps

    def is_next(self, entry: LogEntry, awaited: dict[LogStep, str]) -> bool:
        """Whether an entry can be taken now. Shares and complaints may also come unasked."""
        step = entry.step
        if step == LogStep(step.person, "complaint"):
            return bool(self._boxes(entry.follows, step.person))
        if step == LogStep(step.person, "shares"):
            return self.may_share(step.person) and entry.follows == self._deck_head
        return awaited.get(step) == entry.follows

    def may_share(self, keeper: PersonId) -> bool:
        is_ready = not (self.is_lost or self.deck.next_step) and len(self.table.present) > 1
        return is_ready and keeper in self.custody.pieces and keeper not in self.custody.shares

    def heirs(self, keeper: PersonId) -> list[PersonId]:
        return [person for person in self.table.present if person != keeper]

    @property
    def deck_head(self) -> str:
        return self._deck_head

    def owed(self, keeper: PersonId, stage: int) -> list[tuple[PersonId, Point]]:
        """The pieces that a keeper has yet to hand out at this stage, each with its receiver."""
        wanted = (
            (holder, point)
            for seat, holder in enumerate(self.table.holders)
            for lock in self.locks_for(seat, stage)
            for point in self.custody.owed(keeper, lock, holder)
        )
        return list(dict.fromkeys(wanted))

    def locks_for(self, seat: Seat, stage: int) -> list[Lock]:
        """What the holder of a seat may open at a stage. This is the whole rule of secrecy."""
        assert self.moves is not None
        rules, public = self.rules, self.moves.public
        if stage == SEAT_KEYS:
            return [seat]
        if stage == PASS_KEYS and self.moves.passes and not public.to_pass:
            return [pass_lock(rules, one) for one in (seat, rules.giver(seat, public.direction))]
        has_won = rules.kitty_size and public.board.first_winner == seat
        return [kitty_lock(rules)] if stage == KITTY_KEYS and has_won else []

    def take(self, entry: LogEntry, *, is_trusted: bool) -> Work[bool]:
        """Take an entry that `is_next`. If it is false, blame its author and return False."""
        try:
            code = yield from self._take(entry, is_trusted)
        except MalformedError:
            code = results.UNREADABLE
        if code:
            self.blame(entry.step.person, code)
        return not code

    def fault(self, key: PersonId, code: str, card: CardId | None = None) -> Fault:
        person = self.people[key]
        return Fault(key, person.name, person.seat, code, card)

    def blame(self, key: PersonId, code: str) -> None:
        """Of two faults by one person, keep the same one whichever came first."""
        if key not in self.faults or code < self.faults[key].code:
            self.faults[key] = self.fault(key, code)

    def _begin(self) -> None:
        if self.moves is None and self.table.hand == self.plan and not self.deck.next_step:
            self.moves = Moves(self.rules, self.table.hand_index, self._deck_head)

    def _stages(self, moves: Moves) -> tuple[int, ...]:
        has_kitty = self.rules.kitty_size and moves.public.board.tricks_played
        return (
            SEAT_KEYS,
            *[PASS_KEYS] * (not moves.public.to_pass),
            *[KITTY_KEYS] * bool(has_kitty),
        )

    def _has_keys(self, step: LogStep, moves: Moves) -> bool:
        """Nobody is waited for until they can see their cards. A robot must see its kitty too."""
        is_robot = self.table.robot_level(step.seat) is not None
        stages = (s for s in self._stages(moves) if s != KITTY_KEYS or is_robot)
        locks = (lock for stage in stages for lock in self.locks_for(step.seat, stage))
        return all(self.custody.has_given(lock, step.person) for lock in locks)

    def _take(self, entry: LogEntry, is_trusted: bool) -> Work[str]:
        """Returns the code of a fault, or "" if there is none."""
        (person, name, _, stage), body = entry.step, entry.body
        if name == "shuffle":
            self.editions.add_shuffle(entry)
            if not (yield from self.deck.accept_shuffle(person, body, is_trusted=is_trusted)):
                return results.SHUFFLE
            self._deck_head = entry.id
        elif name == "swap":
            if not (yield from self.deck.accept_swap(person, body, is_trusted=is_trusted)):
                return results.SWAP
            self._deck_head = entry.id
            self.custody.add_dealer(person, self.deck.locks[person])
            self._begin()
        elif name == "shares":
            return (yield from self._take_shares(entry, is_trusted))
        elif name == "keys":
            self._add_boxes(entry, self.owed(person, stage))
        elif name == "reveal":
            return (yield from self._take_reveal(entry, is_trusted))
        elif name == "complaint":
            return (yield from self._take_complaint(entry))
        else:
            yield from self._take_move(entry)
        return ""

    def _take_move(self, entry: LogEntry) -> Work[None]:
        assert self.moves is not None
        if entry.step.name == "pass":
            (point,) = yield from read_points(self._group, entry.body.get("point"), 1)
            (content,) = read_scalars(entry.body.get("sealed"), 1)
            self.moves.add_pass(entry, self._mover(entry), point, content)
        elif entry.step.name == "claim":
            self.moves.add_claim(entry)
        else:
            self.moves.add_play(entry, self._mover(entry))

    def _mover(self, entry: LogEntry) -> Mover:
        level = self.table.robot_level(entry.step.seat)
        return Mover(entry.step.person, self.editions.add_move(entry, level) if level else None)

    def _take_shares(self, entry: LogEntry, is_trusted: bool) -> Work[str]:
        keeper = entry.step.person
        heirs, pieces = self.heirs(keeper), list(self.custody.pieces[keeper].values())
        count = len(pieces)
        points = yield from read_points(self._group, entry.body.get("points"), count * len(heirs))
        for place, piece in () if is_trusted else enumerate(pieces):
            if (yield from total(self._group, ((1, p) for p in points[place::count]))) != piece:
                return results.FALSE_KEY
        shares = {heir: points[n * count : (n + 1) * count] for n, heir in enumerate(heirs)}
        self._add_boxes(entry, [(heir, point) for heir in heirs for point in shares[heir]])
        self.custody.shares[keeper] = dict(shares)
        return ""

    def _take_reveal(self, entry: LogEntry, is_trusted: bool) -> Work[str]:
        pieces = list(self.custody.pieces[entry.step.person].values())
        values = dict(zip(pieces, read_scalars(entry.body.get("keys"), len(pieces)), strict=True))
        for point, value in () if is_trusted else values.items():
            if times_base(self._group, value) != point:
                return results.FALSE_KEY
            yield
        self.custody.published |= values
        self._revealed.add(entry.step.person)
        return ""

    def _take_complaint(self, entry: LogEntry) -> Work[str]:
        """Its author publishes the secret that they share with a sender, so all can open a box."""
        group, person = self._group, entry.step.person
        boxes = self._boxes(entry.follows, person)
        box = boxes[field(entry.body, "box", fields.number, 0, len(boxes) - 1)]
        (channel,) = yield from read_points(group, entry.body.get("channel"), 1)
        own, theirs = (self.people[key].box_point for key in (person, box.sender))
        pairs = (group.base, own), (theirs, channel)
        if not (yield from is_key_proved(group, box.entry, pairs, entry.body.get("proof"))):
            return results.FALSE_ALARM
        if times_base(group, unsealed(box.content, channel, *box.label)) == box.point:
            return results.FALSE_ALARM
        self.blame(box.sender, results.FALSE_KEY)
        return ""

    def _add_boxes(self, entry: LogEntry, wanted: list[tuple[PersonId, Point]]) -> None:
        contents = read_scalars(entry.body.get("sealed"), len(wanted))
        pairs = zip(wanted, contents, strict=True)
        self.custody.add_boxes([Box(entry.id, entry.step.person, *to, c) for to, c in pairs])

    def _boxes(self, entry: str, receiver: PersonId) -> list[Box]:
        return [box for box in self.custody.boxes if (box.entry, box.receiver) == (entry, receiver)]
