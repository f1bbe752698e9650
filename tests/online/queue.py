"""Strangers in one queue on one pretend clock, with some of their messages lost."""

import random

from hearts.online.identity import ROOT_BYTES, Identity
from hearts.online.matchmaking import Seeker
from tests.app.browser import FakeClock
from tests.online.groups import QUICK


class Queue:
    def __init__(self, seed=0, loss=0.0):
        self.rng, self.clock, self.loss = random.Random(seed), FakeClock(), loss
        self.seekers, self.sent = [], []
        self.waits = {}  # by seeker: the milliseconds until it had a table, or turned to robots

    def identity(self):
        return Identity(QUICK, self.rng.randbytes(ROOT_BYTES), "lobby")

    def arrive(self, **options):
        start = self.clock.now()

        def changed():
            if seeker.found or seeker.is_busy:
                self.waits.setdefault(seeker, self.clock.now() - start)

        seeker = Seeker(
            self.identity(), self.clock, self.rng.randbytes, self.send, changed, **options
        )
        self.seekers.append(seeker)
        seeker.start()
        return seeker

    def send(self, text):
        self.sent.append((self.clock.now(), len(text)))
        for seeker in self.seekers:
            if not seeker.is_done and self.rng.random() >= self.loss:
                self.clock.after(self.rng.randrange(20, 120), lambda s=seeker: s.receive(text))

    @property
    def tables(self):
        """Who went to each table."""
        tables = {}
        for seeker in self.seekers:
            if seeker.found:
                tables.setdefault(seeker.found, []).append(seeker.me.id)
        return tables


def rush(seed, arrivals=200, loss=0.2):
    """People arrive at random over a minute. Returns the queue once all have had their answer."""
    queue = Queue(seed, loss)
    for _ in range(arrivals):
        queue.clock.after(queue.rng.randrange(60_000), queue.arrive)
    queue.clock.advance(90_000)
    return queue
