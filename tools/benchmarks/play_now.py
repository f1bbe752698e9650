"""Rushes on the queue, with a fifth of messages lost: python -m tools.benchmarks.play_now [N]"""

import sys

from tests.online.queue import rush


def main(rushes=10):
    for queue in map(rush, range(rushes)):
        invited = [key for found in queue.tables for key in found.people]
        at_four = sum(4 for people in queue.tables.values() if len(people) == 4)
        print(
            f"Of {len(queue.seekers)} arrivals, {at_four} sat at tables of four and "
            f"{len(invited) - len(set(invited))} at two tables; "
            f"the longest wait was {max(queue.waits.values()) / 1000:.1f} s"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
