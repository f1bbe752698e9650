"""Many tables and a busy queue on one local Mosquitto.

python -m tools.benchmarks.broker_load [TABLES] [WAITING] [SECONDS]

A simulated hand of four people gives the times and sizes of the messages. Every table then sends
those, from its own starting point, over four real WebSockets. The people in the queue each send an
announcement every two seconds, which all of them receive.
"""

import os
import random
import resource
import selectors
import statistics
import struct
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from paho.mqtt.client import CallbackAPIVersion, Client

from hearts.game.rules import Rules
from tests.browser.brokers import Broker
from tests.online.network import Network
from tests.online.queue import Queue

THINKING_MS = 2500
ENVELOPE = 28  # bytes that sealing adds


def a_hand():
    """A second hand: its length in seconds, and each message's time, sender and size."""
    network, script = Network(Rules(hands=3)), []
    network.thinking_ms = THINKING_MS
    pages = network.start()
    network.let_play()
    network.run_until(lambda: network.opener.peer.chain.outcomes)
    start, send = network.clock.now(), network.send

    def note(sender, text):
        at = (network.clock.now() - start) / 1000
        script.append((at, pages.index(sender), len(text) + ENVELOPE))
        send(sender, text)

    network.send = note
    network.run_until(lambda: len(network.opener.peer.chain.outcomes) == 2)
    return (network.clock.now() - start) / 1000, script


def usage(pid):
    """Processor seconds, and megabytes of memory."""
    stat = Path(f"/proc/{pid}/stat").read_text().split()
    ticks, pages = int(stat[13]) + int(stat[14]), int(stat[23])
    return ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def main(tables=200, waiting=50, seconds=30):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    length, script = a_hand()
    sizes = [size for *_, size in script]
    print(f"A hand of {length:.0f} s: {len(sizes)} messages, {sum(sizes) / 1000:.0f} kB")
    print(f"The largest message is {max(sizes):,} bytes")
    rng = random.Random(0)
    offsets = [rng.uniform(0, length) for _ in range(tables)]
    queue = Queue()
    queue.arrive()
    announcements = [
        (when, 4 * tables + person, queue.sent[0][1] + ENVELOPE)
        for person in range(waiting)
        for beat in range(seconds // 2)
        if (when := 2 * (beat + person / waiting)) < seconds
    ]
    plan = sorted(
        (when, 4 * table + sender, size)
        for table, offset in enumerate(offsets)
        for at, sender, size in script
        if (when := (at + offset) % length) < seconds
    )
    expected = 4 * len(plan) + waiting * len(announcements)
    sent_out = sum(4 * m[2] for m in plan) + sum(waiting * m[2] for m in announcements)
    plan = sorted(plan + announcements)
    delays, ready, selector = [], [], selectors.DefaultSelector()

    def hear(_client, _data, message):
        delays.append(time.monotonic() - struct.unpack_from("d", message.payload)[0])

    def serve(until):
        for key, _ in selector.select(max(0, until - time.monotonic())):
            key.data.loop_read()

    with tempfile.TemporaryDirectory() as folder, Broker(folder) as broker:
        topics = [f"hearts/{number // 4:032}" for number in range(4 * tables)]
        topics += ["hearts/queue"] * waiting
        clients = [Client(CallbackAPIVersion.VERSION2, transport="websockets") for _ in topics]
        with ThreadPoolExecutor(20) as pool:  # the broker pauses between handshakes
            list(pool.map(lambda one: one.connect("127.0.0.1", broker.port, 10 * seconds), clients))
        for client, topic in zip(clients, topics, strict=True):
            client.on_message, client.on_subscribe = hear, lambda *_: ready.append(True)
            client.subscribe(topic)
            selector.register(client.socket(), selectors.EVENT_READ, client)
        deadline = time.monotonic() + 30
        while len(ready) < len(clients):
            assert time.monotonic() < deadline, f"only {len(ready)} could subscribe"
            serve(time.monotonic() + 1)
        before, start = usage(broker.pid)[0], time.monotonic()
        for when, sender, size in plan:
            serve(start + when)
            while time.monotonic() < start + when:
                serve(start + when)
            clients[sender].publish(topics[sender], struct.pack("d", time.monotonic()).ljust(size))
        end = time.monotonic()
        while len(delays) < expected and time.monotonic() < end + 5:
            serve(end + 5)
        processor, memory = usage(broker.pid)
    took, cuts = end - start, statistics.quantiles(delays, n=100)
    print(
        f"{tables} tables, {waiting} waiting, {took:.0f} s; load average {os.getloadavg()[0]:.1f}"
    )
    print(f"{len(delays):,} of {expected:,} messages arrived")
    print(f"{expected / took:.0f} messages and {sent_out * 8e-6 / took:.1f} Mbit a second go out")
    print(f"Delay: median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.0f} ms")
    print(f"The broker used {(processor - before) / took:.1%} of a core, and {memory:.0f} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
