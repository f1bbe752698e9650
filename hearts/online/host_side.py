"""The host's side of the wire: takes guests' requests, saves, and sends each its own state."""

import contextlib

from hearts.game.actions import action_for
from hearts.game.errors import HeartsError, IllegalError
from hearts.game.rules import Seat
from hearts.online import chat, messages, roles
from hearts.online.hosted_table import HostedTable
from hearts.online.messages import Announcement, OtherVersionError, Request
from hearts.online.side import AWAY_TICKS, HEARTBEAT_TICKS, TICK_MS, Services
from hearts.online.views import Spectacle, view_to_json
from hearts.online.visitors import MAX_WATCHERS, Visitor
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.table.clock import Timer
from hearts.table.table_view import table_view_of

_TICKET_TRIES = 5  # the offer of a seat may arrive after the device that asks for it


class HostSide(HostedTable):
    def __init__(self, saved: Json, services: Services) -> None:
        super().__init__(saved, services)
        self.refusal: str | None = None
        self.other_version_called = False
        self._basis = field(saved, "basis", fields.list_of(fields.number, 2), default=None)
        self._offer = field(saved, "offer", fields.text, default=None)
        self._former = field(saved, "former", fields.text, default=None)  # the host before
        # Kept from any time as a guest: another host may hold a commitment made with it.
        self._secret = field(saved, "secret", fields.hexadecimal, default=None)
        self._ticker = Timer(services.clock)
        self._archived = ""

    @property
    def heirs(self) -> list[Seat]:
        """The guests who could take the table over now."""
        now = self._services.clock.now()
        guests = ((seat, self._visitor_at(seat)) for seat in self.dealer.people)
        return [
            seat
            for seat, one in guests
            if one and one.edition > 1 and now - one.heard_at < AWAY_TICKS * TICK_MS
        ]

    def start(self) -> None:
        self._is_running = True
        self._ticker.start(TICK_MS, self._tick)
        if self._former:
            for key in dict.fromkeys([self._former, *self._audience()]):
                self._announce(key)
        self._changed()

    def stop(self) -> None:
        self._is_running = False
        self._ticker.stop()
        self._dismiss_robots()

    def leave(self) -> None:
        """Closes the table, unless it is being handed over."""
        for key in [] if self._heir else self._audience():
            self._send(key, messages.CLOSED)
        self.stop()

    def hand_over(self, seat: Seat, owner: str | None = None) -> None:
        """Stop the game, and ask that guest to host. This side becomes a guest when they do."""
        self._heir = seat, owner or self.dealer.chairs[seat].owner or ""
        self._dismiss_robots()
        self._changed()

    def remove(self, seat: Seat) -> None:
        owner = self.dealer.owners[seat]
        super().remove(seat)
        if owner and owner in self._visitors:
            self._send(owner, messages.REMOVED)

    def offer_seat(self) -> str:
        self._offer = self._offer or self._services.random_bytes(16).hex()
        self._changed()
        return self._offer

    def reconnected(self) -> None:
        for visitor in self._visitors.values():
            visitor.state = None
        self._tell_guests()

    def receive(self, sender: str, text: str) -> None:
        if not self._is_running or sender == self._services.own:
            return
        try:
            number, content = messages.decode(text, messages.MAX_REQUEST)
            kind = content.get("kind")
            rival = Announcement.from_json(content) if kind == messages.CLAIM else None
            request = None if kind else Request.from_json(content)
        except OtherVersionError:
            self._refuse_version(sender)
            return
        except HeartsError:
            return
        if request:
            self._answer(sender, number, request)
        elif rival and sender in (self._former, *self.room.members):
            self._meet(sender, rival)
        elif kind == messages.WHO:
            self._announce(sender)

    def _meet(self, sender: str, rival: Announcement) -> None:
        """The greater claim wins, unless most of the table is still playing here."""
        claim = rival.claim
        if claim < self.claim:
            self._announce(sender)
        if claim <= self.claim or claim.host == self._services.own:
            return
        loyal = 1 + sum(self.dealer.owners[seat] != claim.host for seat in self.heirs)
        if 2 * loyal > sum(map(bool, self.dealer.owners)) and not self._heir:
            self.claim = self.claim._replace(term=claim.term + 1)
            self._changed()
            self._announce(sender)
            return
        self.stop()
        for key in self._audience():
            self._send(key, messages.CLAIM, rival._asdict())
        if self._heir and self._heir[0] == self.dealer.own_seat:
            self.refusal = messages.MOVED
            self._services.changed()
        else:
            secret = bytes.fromhex(self._secret or "") or self._services.random_bytes(32)
            saved = roles.former_host(self.dealer, claim, secret)
            self._services.become(saved | {"number": self._number})

    def _answer(self, sender: str, number: int, request: Request) -> None:
        visitor = self._visitors.get(sender) or Visitor()
        if number <= visitor.number:
            return
        visitor.number, visitor.edition = number, request.edition
        self._visitors.remember(sender, visitor, self.dealer.owners)
        if request.since != self.claim.since and request.edition > 1:
            self._announce(sender)
            return
        sent, before = self._number, self._standing(visitor)
        visitor.release, visitor.checked = request.release, request.checked
        visitor.read, visitor.heard_at = request.read, self._services.clock.now()
        refusal = self._admit(sender, visitor, request)
        visitor.silence = 0
        if (seat := self.dealer.seat_of(sender)) is not None and not self._heir:
            self._grant(seat, visitor, request)
        if self._standing(visitor) != before:
            self._changed()
        if request.leaving:
            return
        if refusal == messages.OTHER_VERSION:
            self._refuse_version(sender)
        elif refusal:
            self._send(sender, refusal, {"watch": len(self._visitors.watchers) < MAX_WATCHERS})
        elif visitor.state_number <= sent:
            if visitor.state and request.seen < visitor.state_number:
                self._send(sender, messages.STATE, visitor.state)
            else:
                self._send(sender, messages.ALIVE)

    def _admit(self, sender: str, visitor: Visitor, request: Request) -> str | None:
        """Find the sender a seat, or a place to watch from, or else return the refusal."""
        dealer = self.dealer
        seat, watchers = dealer.seat_of(sender), self._visitors.watchers
        visitor.is_watching = False
        if request.edition == 1 and not messages.suits_first_release(dealer.rules, self.claim):
            if seat is not None:
                dealer.vacate(seat)
            return messages.OTHER_VERSION
        if visitor.barred or seat is not None or request.leaving or self._heir:
            return visitor.barred
        if request.watching:
            visitor.is_watching = sender in watchers or len(watchers) < MAX_WATCHERS
            return None if visitor.is_watching else messages.FULL
        visitor.state = None
        if request.ticket:
            return self._redeem(sender, visitor, request.ticket)
        visitor.is_benched = False
        return messages.FULL if dealer.sit(sender, request.name) is None else None

    def _redeem(self, sender: str, visitor: Visitor, ticket: str) -> str | None:
        dealer = self.dealer
        if ticket == self._offer:
            self.hand_over(dealer.own_seat, sender)
            return None
        for seat in range(dealer.rules.seats):
            if (holder := self._visitor_at(seat)) and holder.offer == ticket:
                if dealer.shuffle is None:  # only the other device can finish its part in one
                    holder.barred, holder.offer = messages.MOVED, None
                    dealer.give_seat(seat, sender)
                return None
        visitor.tries += 1
        return messages.NO_TICKET if visitor.tries >= _TICKET_TRIES else None

    def _standing(self, visitor: Visitor) -> object:
        """All that a request can change, to tell a mere heartbeat from news."""
        dealer = self.dealer
        table = tuple(dealer.chairs), dealer.shuffle, dict(self._reactions), self.lines
        own = visitor.release, visitor.checked, visitor.offer, visitor.is_watching, visitor.is_away
        return table, own

    def _grant(self, seat: Seat, visitor: Visitor, request: Request) -> None:
        dealer = self.dealer
        if request.leaving and dealer.is_between_games:
            dealer.vacate(seat)
            return
        visitor.is_benched &= not request.back
        visitor.offer = request.offer or visitor.offer
        dealer.cover(seat, request.leaving or visitor.is_benched)
        if not request.ticket:  # a new device has yet to learn its seat's name
            dealer.rename(seat, request.name)
        if request.wanted == dealer.deals and dealer.is_dealt_in(seat):
            dealer.begin_shuffle()
        if dealer.shuffle and request.pledge and request.pledge[0] == dealer.deals:
            dealer.shuffle = dealer.shuffle.committed(seat, request.pledge[1])
        if dealer.shuffle and request.reveal:
            dealer.shuffle = dealer.shuffle.revealed(seat, request.reveal)
        if request.reaction and request.reaction.number > visitor.reacted:
            visitor.reacted = request.reaction.number
            self._react(seat, request.reaction.key)
        if request.line and request.line[0] > visitor.spoke:
            visitor.spoke = request.line[0]
            self._say(seat, request.line[1], chat.GAP_MS // 2)
        host, move = dealer.host, request.move
        if host and move and move.answers(dealer.deals - 1, host.game.match.view(seat)):
            with contextlib.suppress(IllegalError):
                host.act(seat, action_for(host.game.match.hand.phase, move.cards))

    def _refuse_version(self, sender: str) -> None:
        self._send(sender, messages.OTHER_VERSION)
        if not self.other_version_called:
            self.other_version_called = True
            self._services.changed()

    def _tick(self) -> None:
        self._ticker.start(TICK_MS, self._tick)
        self._reacted_this_tick.clear()
        for key, visitor in self._visitors.items():
            visitor.silence += 1
            # Someone who has fallen silent may be hosting, or following another host.
            is_due = visitor.silence > HEARTBEAT_TICKS and visitor.silence % HEARTBEAT_TICKS == 0
            if is_due and key in self.room.members:
                self._announce(key)
        if any(visitor.silence == AWAY_TICKS for visitor in self._visitors.values()):
            self._changed()
        self._run_turn_clock()

    def _changed(self) -> None:
        """Save before sending, so that nobody sees what a reload could take back."""
        self.dealer.settle()
        self._basis = self._basis if self.dealer.shuffle else None
        saved = {"number": self._number, "table": self.dealer.to_json(), "claim": self.claim}
        saved |= {"basis": self._basis, "offer": self._offer, "turn_clock": self._turn_clock}
        saved |= {"former": self._former, "secret": self._secret}
        self._services.save(self._visitors.to_json() | saved)
        self._tell_guests()
        game = self.dealer.finished_game
        if game and game.id != self._archived:
            self._archived = game.id
            self._services.archive(game)
        self._services.changed()
        self.wake()

    def _audience(self) -> dict[str, Seat | None]:
        members = enumerate(self.room.members)
        seated = {owner: seat for seat, owner in members if owner and owner in self._visitors}
        return {**dict.fromkeys(self._visitors.watchers), **seated}

    def _tell_guests(self) -> None:
        dealer, room = self.dealer, self.room.to_json()
        for key, seat in self._audience().items():
            visitor, game = self._visitors[key], dealer.game
            state: Json = {"room": room | {"seat": seat}, "view": None, "proof": None}
            state["checked"] = visitor.checked
            if seat is not None:
                state["proof"] = dealer.proof_for(dealer.owners[seat] or "", visitor.checked)
                if game and dealer.is_dealt_in(seat):
                    state["view"] = view_to_json(table_view_of(game, seat))
            elif game:
                state["public"] = Spectacle.of(game.match).to_json()
            is_news = state != {k: v for k, v in (visitor.state or {}).items() if k != "lines"}
            if lines := [line for line in self.lines if line.number > visitor.read]:
                state["lines"] = lines
            if is_news or (lines and state != visitor.state):
                self._send(key, messages.STATE, state)
                visitor.state, visitor.state_number = state, self._number

    def _announce(self, key: str) -> None:
        self._send(key, messages.CLAIM, Announcement(self.claim, self._basis)._asdict())

    def _send(self, key: str, kind: str, content: Json | None = None) -> None:
        self._number += 1
        answered = self._visitors[key].number if key in self._visitors else 0
        message = {"kind": kind, "answers": answered, **(content or {})}
        self._services.send(key, messages.encode(self._number, message))
