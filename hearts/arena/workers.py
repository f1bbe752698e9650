"""Sharing a contest's rounds among processes, all of which end when the match does."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from time import monotonic
from types import FrameType

from hearts.arena.duplicate import Contest, Outcome, play_round, players_of
from hearts.arena.players import Contestant
from hearts.game.errors import HeartsError

Rounds = Generator[Outcome | None, None, None]
_SECONDS_TO_LEAVE = 1.0


def available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def exit_cleanly_on_signals() -> Iterator[None]:
    """Turn a request to stop into SystemExit, so that engines are killed on the way out."""
    numbers = [signal.SIGTERM]
    # A hang-up that is ignored, as under nohup, stays ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    previous = {number: signal.signal(number, _exit) for number in numbers}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _exit(number: int, frame: FrameType | None) -> None:
    signal.signal(number, signal.SIG_IGN)
    raise SystemExit(128 + number)


def play_rounds(contest: Contest, jobs: int) -> Rounds:
    """Yield each round's outcome as it finishes. Close the generator to stop early."""
    with players_of(contest) as players:
        if min(jobs, contest.rounds) > 1:
            yield from _in_parallel(contest, min(jobs, contest.rounds))
        else:
            for index in range(contest.rounds):
                yield play_round(contest, index, players)


def _in_parallel(contest: Contest, jobs: int) -> Rounds:
    # Unlike forked ones, spawned workers hold only their own pipe, and notice when we die.
    context = multiprocessing.get_context("spawn")
    indices = iter(range(contest.rounds))
    workers, pipes = [], []
    try:
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            worker = context.Process(target=_work, args=(contest, theirs))
            worker.start()
            workers.append(worker)
            pipes.append(ours)
            theirs.close()
            ours.send(next(indices))
        while pipes:
            ready = wait(pipes)
            for pipe in [pipe for pipe in pipes if pipe in ready]:
                outcome = pipe.recv()
                if isinstance(outcome, HeartsError):
                    raise outcome
                index = next(indices, None)
                pipe.send(index)
                if index is None:
                    pipes.remove(pipe)
                yield outcome
        for worker in workers:
            worker.join()
    except (EOFError, ConnectionError):
        raise HeartsError("worker_died", "a worker process of the arena died") from None
    finally:
        # A closed pipe ends a worker that is between rounds. The signal is for one stuck in a
        # round: sent at once, it could be missed, or interrupt the stopping of an engine.
        for pipe in pipes:
            pipe.close()
        deadline = monotonic() + _SECONDS_TO_LEAVE
        for worker in workers:
            worker.join(max(0, deadline - monotonic()))
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _work(contest: Contest, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for everyone
    with exit_cleanly_on_signals(), suppress(EOFError, ConnectionError), ExitStack() as stack:
        players: list[Contestant] = []
        while (index := pipe.recv()) is not None:
            try:
                players = players or stack.enter_context(players_of(contest))
                pipe.send(play_round(contest, index, players))
            except HeartsError as error:
                pipe.send(error)
