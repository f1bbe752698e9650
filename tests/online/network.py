"""People at one table on one pretend clock, joined by a channel as bad as a test wants."""

import random
from collections import Counter

from hearts.game.actions import action_for
from hearts.game.cards import cards_in, mask_of
from hearts.game.rules import Rules
from hearts.online.arranging import first_table, signed_alone
from hearts.online.identity import ROOT_BYTES, Identity
from hearts.online.invitation import Invitation, table_id
from hearts.online.member import Member
from hearts.online.saves import as_stored, new_save
from hearts.online.services import Services
from hearts.table.clock import PACES
from tests.app.browser import FakeClock
from tests.online.groups import QUICK

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eve", "Flo")
ONE_HAND = Rules(hands=1)
LONG_ENOUGH_MS = 900_000


class Page:
    """One browser. Only `saved` and `history` survive a reload."""

    def __init__(self, network, name, saved, release="one"):
        self.name, self.saved, self.release = name, saved, release
        self.history = {}
        self.heard = []  # every message, if the network keeps them
        self.is_asleep = False
        self.plays = False  # makes random moves, and asks for the next hand, by itself
        self.finishes_early = False
        self.clock = network.clock
        self.member = None
        self._network = network
        self._is_due = False

    @property
    def peer(self):
        return self.member.peer

    @property
    def id(self):
        return self.peer.me.id

    @property
    def seen(self):
        return self.member.seen

    @property
    def table(self):
        return self.peer.chain.table

    @property
    def hand(self):
        return self.peer.log.current and self.peer.log.current.hand

    @property
    def played(self):
        """The cards down in the hand in play."""
        moves = self.hand and self.hand.moves
        return len(moves.movers) if moves else 0

    def load(self):
        network = self._network
        if self.member:
            self.member.stop()
        services = Services(
            network.group,
            self.clock,
            network.rng.randbytes,
            self.release,
            lambda text: network.send(self, text),
            lambda saved: setattr(self, "saved", saved),
            lambda game: self.history.update({game.id: game}),
            self.nudge,
            lambda: PACES["instant"],
            lambda: self.finishes_early,
            lambda level: True,
        )
        self.member = Member(network.invitation, as_stored(self.saved), services)
        self.is_asleep = False
        self.member.pump.start()
        return self

    def sleep(self):
        self.is_asleep = True
        self.member.stop()

    def leave(self):
        self.member.leave()
        self.is_asleep = True

    def come_back(self):
        self.load().member.want_seat(True)

    def move(self):
        view = self.seen.view
        count = view.rules.pass_size if view.is_passing else 1
        cards = mask_of(self._network.rng.sample(cards_in(view.legal), count))
        self.member.act(action_for(view.phase, cards))

    def nudge(self):
        if self.plays and not self._is_due:
            self._is_due = True
            self._network.clock.after(self._network.thinking_ms, self._decide)

    def _decide(self):
        self._is_due = False
        if self.is_asleep or not self.plays or not self.member.room:
            return
        if self.seen and self.seen.view.legal:
            self.move()
        elif self.member.room.is_in_lobby or (self.table.hand and not self.peer.is_called):
            self.member.go_on()  # in the lobby only if the start was lost and the opener has gone


class Network:
    """`trouble` is the share of messages lost, and also of those repeated, and of those late."""

    def __init__(self, rules=ONE_HAND, seed=0, group=QUICK, trouble=0.0, level="easy"):
        self.rng, self.clock = random.Random(seed), FakeClock()
        self.group, self.trouble = group, trouble
        self.tap = lambda sender, receiver, text: text  # may change a text, or drop it with None
        self.keeps_messages = False
        self.counts = Counter()
        self.thinking_ms = 20
        self.cut_off = set()  # these pages reach only each other
        self.pages = []
        secret, root = self.rng.randbytes(16), self.rng.randbytes(ROOT_BYTES)
        me = Identity(group, root, table_id(secret))
        self.invitation = Invitation(secret, me.id)
        first = signed_alone(me, "", first_table(me, NAMES[0], rules, [level]))
        self.opener = self.add(NAMES[0], new_save(root, NAMES[0], first))

    @property
    def awake(self):
        return [page for page in self.pages if not page.is_asleep]

    def add(self, name, saved, release="one"):
        self.pages.append(Page(self, name, saved, release))
        return self.pages[-1].load()

    def arrive(self, name, release="one", ticket=""):
        page = self.add(name, new_save(self.rng.randbytes(ROOT_BYTES), name, None, ticket), release)
        self.run_until(lambda: page.member.room)
        return page

    def gather(self, people=4):
        """Fill the lobby. Returns everyone, the opener first."""
        self.run_until(lambda: self.opener.member.room)
        for name in NAMES[len(self.pages) : people]:
            page = self.arrive(name)
            self.run_until(lambda page=page: page.peer.is_present)
        return list(self.pages)

    def start(self, people=4):
        pages = self.gather(people)
        self.opener.member.go_on()
        self.run_until(lambda: all(page.seen for page in pages))
        return pages

    def let_play(self, *pages):
        for page in pages or self.pages:
            page.plays = True
            page.nudge()

    def play_cards(self, count):
        """Play until `count` cards are down, and let every page hear of them."""
        self.let_play()
        self.run_until(lambda: any(page.played >= count for page in self.awake))
        for page in self.pages:
            page.plays = False
        self.run_for(500)

    def finish(self, *pages):
        pages = pages or self.awake
        self.let_play(*pages)
        self.run_until(lambda: all(is_finished(page) for page in pages))
        self.run_for(1)

    def send(self, sender, text):
        self.counts["sent"] += 1
        self.counts["characters"] += len(text)
        for receiver in self.pages:
            heard = None if receiver is sender else self.tap(sender, receiver, text)
            if heard is not None and not self._befalls("lost"):
                for _ in range(1 + self._befalls("repeated")):
                    delay = self.rng.randrange(50, 5000) if self._befalls("late") else 10
                    self.clock.after(delay, lambda r=receiver, t=heard: self._deliver(sender, r, t))

    def run_until(self, is_done, patience=LONG_ENOUGH_MS):
        deadline = self.clock.now() + patience
        while not is_done():
            assert self.clock.step(), "nothing more can happen"
            assert self.clock.now() < deadline, "the table is stuck"

    def run_for(self, milliseconds):
        self.clock.advance(milliseconds)

    def _deliver(self, sender, receiver, text):
        if not receiver.is_asleep and (sender in self.cut_off) == (receiver in self.cut_off):
            if self.keeps_messages:
                receiver.heard.append(text)
            receiver.member.pump.receive(text)

    def _befalls(self, fate):
        happens = self.trouble > 0 and self.rng.random() < self.trouble
        self.counts[fate] += happens
        return happens


def is_finished(page):
    room = page.member.room
    return bool(room) and not room.is_in_lobby and not room.is_playing


def record_of(game):
    return game.id, game.match, game.players
