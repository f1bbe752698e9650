"""The host's table from the lobby to the rematch: chairs, rules, shuffles and the game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hearts.game.actions import Phase
from hearts.game.errors import MalformedError
from hearts.game.match import Match
from hearts.game.rules import Rules, Seat
from hearts.online.audit import Proof
from hearts.online.seating import Chair, distinct_name, players_in
from hearts.online.shuffle import BySeat, Shuffle, commitment, deal_from, read_by_seat
from hearts.online.side import Services
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.records.record import hand_to_json
from hearts.storage.game import Player, SavedGame
from hearts.table.host import Host

_PROVED_GAMES = 2  # a guest who comes back during the rematch still gets the game before


class Sitting(NamedTuple):
    """One game's people and finished hands."""

    owners: tuple[str | None, ...]
    proofs: tuple[Json, ...] = ()

    @classmethod
    def from_json(cls, data: object) -> "Sitting":
        owners, proofs = fields.sequence(data, 2)
        return cls(
            fields.each(lambda owner: fields.optional(fields.text, owner), owners),
            fields.each(lambda proof: Proof.from_json(proof).to_json(), proofs),
        )


class Dealer:
    """After changing anything, call `settle`. The game itself reports through `on_change`."""

    def __init__(
        self,
        chairs: Sequence[Chair],
        rules: Rules,
        services: Services,
        on_change: Callable[[], None],
    ) -> None:
        self.chairs = list(chairs)
        self.rules = rules
        self.deals = 0
        self.shuffle: Shuffle | None = None
        self.host: Host | None = None  # None in the lobby
        self._values: BySeat | None = None  # of the hand in play, until its proof is made
        self._sittings: list[Sitting] = []
        self._services = services
        self._on_change = on_change

    @property
    def game(self) -> SavedGame | None:
        return self.host.game if self.host else None

    @property
    def owners(self) -> tuple[str | None, ...]:
        return tuple(chair.owner for chair in self.chairs)

    @property
    def own_seat(self) -> Seat:
        return self.owners.index(self._services.own)

    @property
    def people(self) -> tuple[Seat, ...]:
        """The seats for which no robot plays."""
        return tuple(s for s, chair in enumerate(self.chairs) if chair.owner and not chair.covered)

    @property
    def is_in_lobby(self) -> bool:
        return self.host is None and self.shuffle is None

    @property
    def is_between_games(self) -> bool:
        return self.shuffle is None and (self.game is None or bool(self.game.match.winners))

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return self.shuffle.awaited(self.people) if self.shuffle else ()

    @property
    def finished_game(self) -> SavedGame | None:
        game = self.game
        if game is None or not game.match.winners:
            return None
        return game._replace(players=self._people(game), seat=self.own_seat)

    def seat_of(self, owner: str) -> Seat | None:
        owners = self.owners
        return owners.index(owner) if owner in owners else None

    def is_dealt_in(self, seat: Seat) -> bool:
        """False for someone who arrived after the last card of a game."""
        return self.host is not None and self._sittings[-1].owners[seat] == self.chairs[seat].owner

    def sit(self, owner: str, name: str) -> Seat | None:
        """Take the first robot's chair, also in the middle of a game. None if there is none."""
        if None not in self.owners:
            return None
        seat = self.owners.index(None)
        self.chairs[seat] = Chair(self.chairs[seat].level, owner)
        self.rename(seat, name)
        self._take_back_pass(seat)
        return seat

    def rename(self, seat: Seat, name: str) -> None:
        self.chairs[seat] = self.chairs[seat]._replace(name=distinct_name(name, self.chairs, seat))

    def give_seat(self, seat: Seat, owner: str) -> None:
        """The same person on another device, which is due the finished hands too."""
        before = self.chairs[seat].owner
        self.chairs[seat] = self.chairs[seat]._replace(owner=owner)
        self._sittings = [
            Sitting(tuple(owner if one == before else one for one in owners), proofs)
            for owners, proofs in self._sittings
        ]

    def vacate(self, seat: Seat) -> None:
        self.chairs[seat] = Chair(self.chairs[seat].level)

    def cover(self, seat: Seat, covered: bool) -> None:
        self.chairs[seat] = self.chairs[seat]._replace(covered=covered)

    def carry_on(self, match: Match) -> None:
        """Take up the finished hands of another host's game, and shuffle for the next.

        The game gets a new id, since the other host may yet finish it another way.
        """
        if match.hands:
            game = self._new_game(match)
            self.host = Host(game, self._services.clock, self._on_change)
            for index in range(len(match.hands)):
                self.deals += 1
                self._publish(game, index, None)
        self.begin_shuffle()

    def begin_shuffle(self) -> None:
        """Nothing happens unless the table is ready for a deal."""
        if self.shuffle is None and (self.game is None or self.game.match.hand.board.is_over):
            seat, value = self.own_seat, self._services.random_bytes(32).hex()
            shuffle = Shuffle.begun(self.deals, self.rules.seats)
            shuffle = shuffle.committed(seat, commitment(self.deals, seat, value))
            self.shuffle = shuffle.revealed(seat, value)

    def settle(self) -> None:
        """Do whatever now follows by itself."""
        if self.shuffle and not self.awaited:
            self.shuffle = self.shuffle._replace(sealed=True)
            if not self.awaited:
                self._deal(self.shuffle.values)
        if self.host is None:
            return
        game = self.host.game
        if self._values or not game.match.winners:
            game = self.host.game = game._replace(players=players_in(self.chairs))
            self._sittings[-1] = self._sittings[-1]._replace(owners=self.owners)
        if self._values and game.match.hand.board.is_over:
            self._publish(game, len(game.match.hands) - 1, self._values)

    def proof_for(self, owner: str, first: int) -> Json | None:
        """The earliest from deal `first` on, of the games in which `owner` sat."""
        for owners, proofs in self._sittings:
            if proofs and owner in owners:
                index = max(0, first - fields.number(proofs[0]["deal"]))
                if index < len(proofs):
                    return proofs[index] | {"seat": owners.index(owner)}
        return None

    def to_json(self) -> Json:
        return {
            "chairs": self.chairs,
            "rules": self.rules.to_json(),
            "deals": self.deals,
            "shuffle": self.shuffle,
            "game": self.game.to_json() if self.game else None,
            "values": self._values,
            "sittings": self._sittings,
        }

    @classmethod
    def from_json(cls, data: object, services: Services, on_change: Callable[[], None]) -> "Dealer":
        data = fields.mapping(data)
        rules = field(data, "rules", Rules.from_json)
        chairs = field(data, "chairs", fields.list_of(Chair.from_json, rules.seats))
        dealer = cls(chairs, rules, services, on_change)
        dealer.deals = field(data, "deals", fields.number)
        dealer.shuffle = field(data, "shuffle", Shuffle.from_json, rules.seats, default=None)
        dealer._values = field(data, "values", read_by_seat, rules.seats, default=None)
        dealer._sittings = list(field(data, "sittings", fields.list_of(Sitting.from_json)))
        fits = services.own in dealer.owners
        if game := field(data, "game", SavedGame.from_json, default=None):
            dealer.host = Host(game, services.clock, on_change)
            seated = len(dealer._sittings[-1].owners) if dealer._sittings else 0
            fits &= game.match.rules.seats == seated == rules.seats
        if not fits:
            raise MalformedError("friends.errors.seats_do_not_fit")
        return dealer

    def _take_back_pass(self, seat: Seat) -> None:
        """Robots pass at once, but someone who arrives a moment late should choose their own."""
        if self.host and (match := self.host.game.match).hand.phase is Phase.PASSING:
            hands = (*match.hands[:-1], match.hand.without_pass(seat))
            self.host.game = self.host.game._replace(match=match._replace(hands=hands))

    def _new_game(self, match: Match) -> SavedGame:
        random = self._services.random_bytes
        self._sittings = [*self._sittings, Sitting(self.owners)][-_PROVED_GAMES:]
        seed = int.from_bytes(random(4), "big")
        return SavedGame(random(8).hex(), match, players_in(self.chairs), robot_seed=seed)

    def _deal(self, values: BySeat) -> None:
        game = self.game
        if game is None or game.match.winners:
            game = self._new_game(Match(self.rules))
        game = game._replace(match=game.match.deal(deal_from(values, self.rules)))
        self.host = self.host or Host(game, self._services.clock, self._on_change)
        self.host.game = game
        self.deals += 1
        self.shuffle, self._values = None, values

    def _publish(self, game: SavedGame, index: int, values: BySeat | None) -> None:
        sitting = self._sittings[-1]
        proof = Proof(
            deal=self.deals - 1,
            game=game.id,
            hand_index=index,
            seat=self.own_seat,
            rules=game.match.rules,
            players=self._people(game),
            values=values,
            hand=hand_to_json(game.match.hands[index]),
        )
        self._sittings[-1] = sitting._replace(proofs=(*sitting.proofs, proof.to_json()))
        self._values = None

    def _people(self, game: SavedGame) -> tuple[Player, ...]:
        """In the history a seat is its owner's, even if a robot finished for them."""
        pairs = zip(game.players, self._sittings[-1].owners, strict=True)
        return tuple(player._replace(level=None) if owner else player for player, owner in pairs)
