"""Who keeps the keys of one hand, as everyone can see it.

Each key is a sum of pieces. At first its dealer keeps it whole. Each keeper splits their pieces
into one share for each other person, and when the keeper is gone, those shares become pieces.
A number is known in public by its point: the number times the base point.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from hearts.online.deck import Lock
from hearts.online.group import ORDER, Group, Point, Scalar, Work
from hearts.online.identity import PersonId

KeyName = tuple[PersonId, Lock]  # its dealer, and what it opens


class Box(NamedTuple):
    """A number that an entry of the log seals for one person."""

    entry: str
    sender: PersonId
    receiver: PersonId
    point: Point
    content: Scalar

    @property
    def label(self) -> tuple[str, str, bytes]:
        return self.sender, self.receiver, self.point


class Custody:
    def __init__(self, group: Group) -> None:
        self.pieces: dict[PersonId, dict[KeyName, Point]] = {}  # by keeper
        self.boxes: list[Box] = []
        self.sums: dict[Point, list[Sequence[Point]]] = {}  # the ways to add up to a point
        self.published: dict[Point, Scalar] = {}
        # By keeper and then by whom they are for, in the order of the keeper's pieces.
        self.shares: dict[PersonId, dict[PersonId, Sequence[Point]]] = {}
        self._boxed: set[tuple[PersonId, PersonId, Point]] = set()
        self._keys: dict[KeyName, Point] = {}
        self._group = group

    def add_dealer(self, dealer: PersonId, locks: Sequence[Point]) -> None:
        self.pieces[dealer] = {(dealer, lock): point for lock, point in enumerate(locks)}
        self._keys |= self.pieces[dealer]

    def add_boxes(self, boxes: Sequence[Box]) -> None:
        self.boxes += boxes
        self._boxed.update(box.label for box in boxes)

    def owed(self, keeper: PersonId, lock: Lock, receiver: PersonId) -> list[Point]:
        """The keeper's pieces for a lock that the receiver has not been given."""
        return [
            point
            for (_, opens), point in self.pieces[keeper].items()
            if opens == lock and keeper != receiver and (keeper, receiver, point) not in self._boxed
        ]

    def has_given(self, lock: Lock, receiver: PersonId) -> bool:
        return not any(self.owed(keeper, lock, receiver) for keeper in self.pieces)

    def keep_only(self, people: Collection[PersonId]) -> Work[bool]:
        """Hand on the pieces of everyone else. False if some cannot be put together again."""
        for keeper in [keeper for keeper in self.pieces if keeper not in people]:
            shares = self.shares.pop(keeper, {})
            if not shares or any(heir not in people for heir in shares):
                return False
            names = list(self.pieces.pop(keeper))
            for heir, points in shares.items():
                self.shares.pop(heir, None)  # they no longer cover all that the heir keeps
                for name, point in zip(names, points, strict=True):
                    self._inherit(self.pieces.setdefault(heir, {}), name, point)
                    yield
            for name in names:
                parts = [kept[name] for kept in self.pieces.values() if name in kept]
                self.sums.setdefault(self._keys[name], []).append(parts)
        self.shares = {
            keeper: shares
            for keeper, shares in self.shares.items()
            if all(heir in people for heir in shares)
        }
        return True

    def value(self, point: Point, known: Mapping[Point, Scalar]) -> Scalar | None:
        """The number behind a point, if it is known or is a sum of what is known."""
        found: dict[Point, Scalar | None] = {}

        def find(point: Point) -> Scalar | None:
            if point not in found:
                found[point] = known.get(point)
                for parts in self.sums.get(point, ()) if found[point] is None else ():
                    values = [value for value in map(find, parts) if value is not None]
                    if len(values) == len(parts):
                        found[point] = sum(values) % ORDER
            return found[point]

        return find(point)

    def keys(self, lock: Lock, known: Mapping[Point, Scalar]) -> list[Scalar] | None:
        """Every dealer's key to a lock, if all can be had."""
        points = [point for (_, opens), point in self._keys.items() if opens == lock]
        keys = [key for point in points if (key := self.value(point, known)) is not None]
        return keys if len(keys) == len(points) else None

    def _inherit(self, kept: dict[KeyName, Point], name: KeyName, share: Point) -> None:
        if name in kept:
            merged = self._group.combine([(1, kept[name]), (1, share)])
            self.sums.setdefault(merged, []).append([kept[name], share])
            share = merged
        kept[name] = share
