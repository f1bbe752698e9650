"""Mines Master's misplays, and compares it with an earlier Master.

python -m tools.benchmarks.master misplays [HANDS [RUN]]   RUN is an earlier checkpoint's folder
python -m tools.benchmarks.master list [HANDS]             each misplay, as an engine request
"""

import json
import sys
from collections import Counter
from functools import partial
from pathlib import Path

from hearts.coach.review import judge
from hearts.game.cards import codes
from hearts.records.views import view_to_request
from hearts.robots import choose, finished
from hearts.robots.neural.master import think_with
from hearts.robots.neural.weights_file import unpack_network
from hearts.training.export import encode_weights
from hearts.training.misplays import KINDS, PLAYS_PER_OTHER, mine
from hearts.training.run import Run
from hearts.training.simulator import Workspace
from tests.support import CHECKPOINT

SEED = 1


def mined(hands, folder=None):
    """Today's Master, or the bare network of the run in `folder`."""
    parameters, master = Run.load(Path(folder or CHECKPOINT)).average, partial(choose, "master")
    if folder:
        network = finished(unpack_network(encode_weights(parameters)))

        def master(view):
            return finished(think_with(network, view, looks_again=False))

    for shard in range(int(hands) // Workspace().deals):
        yield from mine(parameters, master, SEED, shard)


def misplays(hands=3200, folder=None):
    found = list(mined(hands, folder))
    counts = Counter(each.kind for each in found)
    verdicts = ((each, finished(judge(each.view, each.played)).verdict) for each in found)
    flagged = Counter(each.kind for each, verdict in verdicts if verdict != "good")
    for kind in KINDS:
        tried = f" in one play of {PLAYS_PER_OTHER}" if kind == "other" else ""
        print(f"{kind}: {counts[kind]}{tried}; the coach flags {flagged[kind]}")


def listed(hands=3200):
    for each in mined(hands):
        facts = {"kind": each.kind, "played": codes(each.played), "better": codes(each.better)}
        print(json.dumps(facts | {"cost": each.cost, "request": view_to_request(each.view)}))


if __name__ == "__main__":
    {"misplays": misplays, "list": listed}[sys.argv[1]](*sys.argv[2:])
