"""Whole games over a bad channel, with people vanishing and tables cut in two."""

import random
from collections import Counter

from hearts.online.results import FORFEITED
from tests.online.network import Network, is_finished, record_of
from tests.support import family_rules

TROUBLE = 0.2
_MISHAPS = 4  # at most, in a game


def phase_of(page):
    hand = page.member.room and page.hand
    if not hand:
        return "lobby"
    if hand.moves is None:
        return "deal"
    if hand.moves.has_ended or page.peer.voting.is_under_way:
        return "check"
    return "pass" if hand.moves.is_claiming else "play"


def storm_game(seed, group=None):
    """Play one game, and check that all who stay agree on it. Returns counts of what befell it."""
    rng = random.Random(seed)
    rules = family_rules(rng)._replace(hands=2, ties="share")
    network = Network(rules, seed, trouble=TROUBLE, **({"group": group} if group else {}))
    pages = network.gather(rng.choice([*range(2, rules.seats + 1), rules.seats]))
    for page in pages:
        page.finishes_early = rng.random() < 0.5
    network.thinking_ms = 300
    network.run_until(lambda: not any(map(network.opener.peer.company.is_away, _ids(pages))))
    network.opener.member.go_on()
    network.let_play()
    counts, gone, recorded = Counter(), set(), {}

    def is_over():
        for page in network.awake:  # no finished hand may ever change or go
            for index, outcome in enumerate(page.peer.chain.outcomes if page.member.room else ()):
                assert recorded.setdefault(index, outcome) == outcome
        return any(map(is_finished, network.awake))

    for _ in range(_MISHAPS):
        page, phase = rng.choice(network.awake), rng.choice(["deal", "pass", "play", "check"])
        deadline = network.clock.now() + 40_000
        network.run_until(
            lambda p=page, w=phase, d=deadline: phase_of(p) == w or network.clock.now() > d
        )
        network.run_for(rng.randrange(20_000 if phase == "play" else 1000))
        if is_over():
            break
        _mishap(network, rng, page, gone, counts)
    stayers = [page for page in pages if page not in gone]
    network.finish(*stayers)
    is_over()

    outcomes = stayers[0].peer.chain.outcomes
    assert all(page.peer.chain.outcomes == outcomes for page in stayers)
    assert dict(enumerate(outcomes)) == recorded
    assert len(outcomes) == rules.hands
    assert not any(outcome.kind == FORFEITED for outcome in outcomes)
    assert not any(page.peer.referee.caught or page.peer.wants.boycott for page in pages)
    records = [set(map(record_of, page.history.values())) for page in stayers]
    assert all(record == records[0] for record in records)
    counts.update(f"hands {outcome.kind}" for outcome in outcomes)
    counts["hands dealt again"] += stayers[0].table.serial - len(outcomes)
    return counts + network.counts


def _ids(pages):
    return [page.id for page in pages]


def _mishap(network, rng, page, gone, counts):
    kind = rng.choice(["reload", "sleep", "sleep", "gone", "leave", "split"])
    others = [other for other in network.awake if other is not page]
    present = page.table.present if page.member.room else ()
    is_calm = len(present) == len(others) + 1 and all(
        other.member.room and other.table.present == present for other in others
    )
    if kind in ("gone", "leave") and not (is_calm and len(others) >= 2):
        kind = "sleep"
    counts[f"{kind} in {phase_of(page)}"] += 1
    if kind == "reload":
        page.load()
    elif kind == "split":
        network.cut_off = {page, *rng.sample(others, rng.randrange(len(others)))}
        network.run_for(rng.choice([5000, 40_000, 100_000]))
        network.cut_off = set()
    elif kind == "sleep":
        sleepers = [page, *rng.sample(others, rng.random() < 0.3)]
        for sleeper in sleepers:
            sleeper.sleep()
        network.run_for(rng.choice([5000, 40_000, 100_000]))
        for sleeper in sleepers:
            sleeper.load()
    else:
        page.leave() if kind == "leave" else page.sleep()
        gone.add(page)
        network.run_until(
            lambda: all(page.id not in one.table.present or is_finished(one) for one in others)
        )
