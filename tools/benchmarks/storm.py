"""Seeded games whose people vanish, return and are cut off: python -m tools.benchmarks.storm [N]"""

import sys
from collections import Counter

from tests.online.storm import storm_game


def main(games=1000, first=0):
    counts, failed = Counter(), []
    for seed in range(first, first + games):
        print(f"{seed - first} played", end="\r", file=sys.stderr)
        try:
            counts += storm_game(seed)
        except Exception as error:
            failed.append(seed)
            print(f"seed {seed}: {error!r}", flush=True)
    print(f"{games - len(failed)} of {games} games ended with one record for all who stayed")
    for name, count in sorted(counts.items()):
        print(f"{name:28} {count:10,}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
