"""A guest's own account of a table: what it witnessed, its record, and its verdicts."""

from hearts.game.match import Match
from hearts.game.rules import Rules, Seat
from hearts.online.audit import FAILED, Verdict, Witness, check
from hearts.online.messages import State
from hearts.online.room import Claim
from hearts.online.shuffle import commitment, secret_under, value_for
from hearts.online.views import Move
from hearts.records import fields
from hearts.records.fields import Json
from hearts.storage.game import SavedGame
from hearts.table.table_view import TableView
from hearts.words.friends import checks as words

_KEPT_VERDICTS = 100


class Auditor:
    def __init__(self, secret: str, earlier: SavedGame | None = None) -> None:
        self.checked = 0  # the first deal without a verdict
        self.game: SavedGame | None = None  # its finished hands
        self.verdicts: list[Verdict] = []
        self.root = self._secret = secret
        self._earlier = earlier  # the record under the host before
        self._earlier_json = earlier.to_json() if earlier else None
        self._witnesses: dict[int, Witness] = {}
        self._game_json: Json | None = None

    def under(self, claim: Claim) -> "Auditor":
        """A new host counts from 0, and publishes the finished hands again."""
        last = self.game or self._earlier
        auditor = Auditor(self.root, None if last and last.match.winners else last)
        auditor._secret = secret_under(self.root, *claim.reign)
        return auditor

    def record_so_far(self, rules: Rules, seen: TableView | None) -> Match:
        """The finished hands of the game on the table, as far as this guest has them."""
        match = self.game.match if self.game and seen and self.game.id == seen.game_id else None
        if self._earlier and (match is None or len(match.sheet) < len(self._earlier.match.sheet)):
            # The host went before it had published them all again.
            before, count = self._earlier.match, len(self._earlier.match.sheet)
            if seen and seen.sheet[:count] == before.sheet:
                match = before._replace(hands=before.hands[:count])
        return match if match and match.rules == rules and not match.winners else Match(rules)

    def pledge(self, deal: int, seat: Seat) -> str:
        return commitment(deal, seat, value_for(self._secret, deal))

    def reveal(self, deal: int) -> str | None:
        """The guest's value, but only once it has seen what everyone is committed to."""
        witness = self._witnesses.get(deal)
        return value_for(self._secret, deal) if witness and witness.commitments else None

    def note_own(self, move: Move, state: State) -> None:
        """Count a move as the guest's own, if the host has played it as it was sent."""
        witness = self._witnesses.get(move.deal)
        if witness and state.seen and move.deal == state.room.deals - 1:
            view = state.seen.view
            played = view.board.plays[move.step - 1 : move.step]
            taken = sum(1 << card for _, card in played) if move.step else view.passed
            self._witnesses[move.deal] = witness._replace(
                moves=witness.moves + (taken == move.cards)
            )

    def take(self, state: State) -> bool:
        """Witness a state, and check the hand that it proves. Returns whether there was one."""
        room, seen, proof = state.room, state.seen, state.proof
        if room.seat is None:
            return False
        promises = room.commitments
        is_new = room.deals >= self.checked and room.deals not in self._witnesses
        if is_new and promises and promises[room.seat] == self.pledge(room.deals, room.seat):
            self._witnesses[room.deals] = Witness(room.seat, promises)
        if seen and (deal := room.deals - 1) >= self.checked:
            self._witnesses[deal] = self._witnesses.get(deal, Witness(room.seat)).shown(seen.view)
        if proof is None:
            self._skip_to(room.deals - bool(seen and not seen.view.board.is_over))
        if proof is None or proof.deal < self.checked:
            return False
        self._skip_to(proof.deal)
        witness = self._witnesses.pop(proof.deal, Witness(proof.seat))
        value = value_for(self._secret, proof.deal)
        earlier = self._earlier.match if self._earlier else None
        self.game, verdict = check(proof, self.game, witness, value, seen, room.host, earlier)
        self._game_json = self.game.to_json() if self.game else None
        self._add(verdict)
        self.checked = proof.deal + 1
        return True

    def to_json(self) -> Json:
        return {
            "secret": self._secret,
            "root": self.root,
            "earlier": self._earlier_json,
            "checked": self.checked,
            "game": self._game_json,
            "verdicts": self.verdicts,
            "witnesses": list(self._witnesses.items()),
        }

    @classmethod
    def from_json(cls, data: object) -> "Auditor":
        get = fields.mapping(data).get
        earlier = fields.optional(SavedGame.from_json, get("earlier"))
        auditor = cls(fields.hexadecimal(get("root", get("secret"))), earlier)
        auditor._secret = fields.hexadecimal(get("secret"))
        auditor.checked = fields.number(get("checked"))
        auditor._game_json = fields.optional(fields.mapping, get("game"))
        auditor.game = fields.optional(SavedGame.from_json, auditor._game_json)
        auditor.verdicts = list(fields.each(Verdict.from_json, get("verdicts")))
        for deal, witness in fields.each(lambda pair: fields.sequence(pair, 2), get("witnesses")):
            auditor._witnesses[fields.number(deal)] = Witness.from_json(witness)
        return auditor

    def _skip_to(self, deal: int) -> None:
        """Earlier deals will never be proved. That matters for any that the guest had a part in."""
        for skipped in [number for number in self._witnesses if number < deal]:
            del self._witnesses[skipped]
            self._add(Verdict("", 0, FAILED, words.WITHHELD()))
        self.checked = max(self.checked, deal)

    def _add(self, verdict: Verdict) -> None:
        self.verdicts = [*self.verdicts[1 - _KEPT_VERDICTS :], verdict]
