"""The locked deck of one hand. Each dealer shuffles it, and then each swaps their lock on it.

A card is a fixed point, and a lock multiplies it by a secret key. Locks commute, so they come off
in any order. The first places of the deck are seat 0's, the next seat 1's, and the last the kitty.
"""

from collections.abc import Sequence
from math import prod

from hearts.game.cards import Cards, cards_in, code, mask_of
from hearts.game.rules import Rules, Seat
from hearts.online.group import (
    ORDER,
    Group,
    Point,
    RandomBytes,
    Scalar,
    Work,
    inverse,
    multiples,
    points_text,
    random_scalars,
    read_points,
)
from hearts.online.identity import Identity, PersonId
from hearts.online.key_proof import Pair, is_key_proved, prove_key
from hearts.online.shuffle_proof import (
    ShuffleClaim,
    is_shuffle_proved,
    named_points,
    prove_shuffle,
)
from hearts.records import fields
from hearts.records.fields import Json

# What a set of keys, one from each dealer, opens. A seat's cards have the seat's own number.
Lock = int


def kitty_lock(rules: Rules) -> Lock:
    return rules.seats


def pass_lock(rules: Rules, seat: Seat) -> Lock:
    return rules.seats + 1 + seat


def all_locks(rules: Rules) -> range:
    return range(2 * rules.seats + 1)


class Deck:
    def __init__(self, group: Group, deal: str, rules: Rules, dealers: Sequence[PersonId]) -> None:
        self.cards: list[Point] = []  # empty until the first shuffle
        self.locks: dict[PersonId, list[Point]] = {}  # each dealer's keys times the base point
        self._shuffled_with: dict[PersonId, Point] = {}
        self._group = group
        self._deal = deal
        self._rules = rules
        self._dealers = dealers

    @property
    def next_step(self) -> tuple[PersonId, str] | None:
        """Whose turn it is, and whether to `shuffle` or to `swap`. None once the deck is ready."""
        for done, step in ((self._shuffled_with, "shuffle"), (self.locks, "swap")):
            if len(done) < len(self._dealers):
                return self._dealers[len(done)], step
        return None

    def shuffled(self, dealer: Identity, random: RandomBytes) -> Work[Json]:
        """Make a dealer's shuffle, with its proof."""
        group, key = self._group, dealer.key(self._deal, "deck")
        before = self.cards or (yield from self.faces())
        order = sorted(range(len(before)), key=random_scalars(random, len(before)).__getitem__)
        after = yield from multiples(group, ((key, before[place]) for place in order))
        lock = group.multiply(key, group.base)
        claim = ShuffleClaim(self._context(dealer.id), lock, before, after)
        proof = yield from prove_shuffle(group, claim, key, order, random)
        return {"lock": points_text([lock]), "cards": points_text(after), "proof": proof}

    def accept_shuffle(self, dealer: PersonId, body: Json, *, is_trusted: bool) -> Work[bool]:
        """Take a shuffle, unless its proof fails. A trusted one has been checked here before."""
        before = self.cards or (yield from self.faces())
        (lock,) = yield from read_points(self._group, body.get("lock"), 1)
        after = yield from read_points(self._group, body.get("cards"), len(before))
        claim = ShuffleClaim(self._context(dealer), lock, before, after)
        if not is_trusted and not (
            yield from is_shuffle_proved(self._group, claim, body.get("proof"))
        ):
            return False
        self.cards, self._shuffled_with[dealer] = after, lock
        return True

    def swapped(self, dealer: Identity) -> Work[Json]:
        """Change a dealer's one lock on the deck for a lock on each seat's places, with proofs."""
        group, unlock = self._group, inverse(dealer.key(self._deal, "deck"))
        keys = [dealer.key(self._deal, lock) for lock in all_locks(self._rules)]
        locks = yield from multiples(group, ((key, group.base) for key in keys))
        ratios = [key * unlock % ORDER for key in keys]
        dealt = range(kitty_lock(self._rules) + 1)
        terms = ((ratios[lock], self.cards[n]) for lock in dealt for n in self.places(lock))
        after = yield from multiples(group, terms)
        proofs = []
        for lock, pairs in enumerate(self._swapped_pairs(dealer.id, locks, after)):
            proofs.append(
                (yield from prove_key(group, self._context(dealer.id), ratios[lock], pairs))
            )
        return {"locks": points_text(locks), "cards": points_text(after), "proofs": proofs}

    def accept_swap(self, dealer: PersonId, body: Json, *, is_trusted: bool) -> Work[bool]:
        group = self._group
        locks = yield from read_points(group, body.get("locks"), len(all_locks(self._rules)))
        after = yield from read_points(group, body.get("cards"), len(self.cards))
        claims = self._swapped_pairs(dealer, locks, after)
        proofs = fields.sequence(body.get("proofs"), len(claims))
        for pairs, proof in () if is_trusted else zip(claims, proofs, strict=True):
            if not (yield from is_key_proved(group, self._context(dealer), pairs, proof)):
                return False
        self.cards, self.locks[dealer] = after, locks
        return True

    def open(self, lock: Lock, keys: Sequence[Scalar]) -> Work[Cards]:
        """The cards of a seat or of the kitty, given every dealer's key to them."""
        faces = dict(zip((yield from self.faces()), cards_in(self._rules.deck), strict=True))
        unlock = inverse(prod(keys))
        terms = ((unlock, self.cards[place]) for place in self.places(lock))
        return mask_of(faces[face] for face in (yield from multiples(self._group, terms)))

    def faces(self) -> Work[list[Point]]:
        """The cards in play, with no lock on them."""
        names = [f"card {code(card)}" for card in cards_in(self._rules.deck)]
        return named_points(self._group, names)

    def places(self, lock: Lock) -> range:
        size = self._rules.hand_size
        end = len(self.cards) if lock == kitty_lock(self._rules) else (lock + 1) * size
        return range(lock * size, end)

    def _swapped_pairs(
        self, dealer: PersonId, locks: Sequence[Point], after: Sequence[Point]
    ) -> list[list[Pair]]:
        """For each seat and the kitty: the points that one ratio of keys must turn into others."""
        return [
            [
                (self._shuffled_with[dealer], locks[lock]),
                *((self.cards[place], after[place]) for place in self.places(lock)),
            ]
            for lock in range(kitty_lock(self._rules) + 1)
        ]

    def _context(self, dealer: PersonId) -> str:
        return f"{self._deal} {dealer}"
