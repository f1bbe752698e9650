"""Measures Master in every game: its strength, its misplays and its beliefs.

python -m tools.benchmarks.master strength OPPONENT DEALS [GAME ...]
python -m tools.benchmarks.master misplays PLAYS GAME PLAYER ...
python -m tools.benchmarks.master beliefs HANDS [LEVEL ...]

A player is a level or `cmd:COMMAND`, such as an earlier release's engine. A game is a variant's
name, `family` for all of them, or `random-N` for the Nth set of made-up rules.
"""

import sys
from collections import Counter
from random import Random

import numpy as np

from hearts.arena.duplicate import DEFAULT_TIMEOUT, Contest
from hearts.arena.players import player_named
from hearts.arena.report import Report
from hearts.arena.workers import play_rounds
from hearts.coach.review import judge
from hearts.game.cards import holds
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.variants import VARIANTS
from hearts.robots import LEVELS, choose, finished
from hearts.robots.neural.beliefs import beliefs, even_beliefs
from hearts.training.games import hands_of, made_up_rules
from hearts.training.misplays import plays_to_try, tried
from hearts.training.playouts import Playouts
from hearts.training.run import Run
from hearts.training.setups import Games
from tests.support import CHECKPOINT

SEED = "ladder-2"
PLAYS_PER_SHARD = 250  # of some 1,000, so that the sample covers many hands
GRAVE = 4  # severity
VIEWS_PER_HAND = 8


def rules_named(name):
    return made_up_rules(Random(f"{SEED} {name}")) if name.startswith("random-") else VARIANTS[name]


def strength(opponent, deals, *names):
    for name in names or VARIANTS:
        contest = Contest(("master", opponent), int(deals), SEED, rules_named(name))
        margin = Report.of(contest, list(play_rounds(contest, jobs=1))).margin
        print(f"{name}: {margin.text('+.2f', '.2f')}  {contest.rules!r}", flush=True)


def misplays(plays, game, *names):
    """Ask every player in the same positions, and judge each card once."""
    parameters = Run.load(CHECKPOINT).average
    family = VARIANTS.values() if game == "family" else [rules_named(game)]
    games = Games.of([hand for rules in family for hand in (hands_of(rules) * 4)[:4]])
    playouts, players = (
        Playouts(parameters),
        [player_named(name, DEFAULT_TIMEOUT) for name in names],
    )
    found, grave, flagged, shards = Counter(), Counter(), Counter(), int(plays) // PLAYS_PER_SHARD
    for shard in range(shards):
        views = list(plays_to_try(parameters, games, 1, shard))
        for view in Random(shard).sample(views, PLAYS_PER_SHARD):
            cards = [player.choose(view) for player in players]
            trials = {card: tried(playouts, view, card) for card in set(cards)}
            for name, card in zip(names, cards, strict=True):
                if misplay := trials[card]:
                    found[name] += 1
                    grave[name] += misplay.severity >= GRAVE
                    flagged[name] += finished(judge(view, card)).verdict != "good"
    for name, player in zip(names, players, strict=True):
        player.close()
        print(
            f"{name}: {found[name]} in {shards * PLAYS_PER_SHARD:,} plays, {grave[name]} of them "
            f"grave; the coach flags {flagged[name]}"
        )


def reading(hands, *levels):
    """Every other hand is of the standard game, and the rest go round the variants."""
    for level in levels or LEVELS:
        rows = np.array([row for number in range(int(hands)) for row in _readings(level, number)])
        learnt, even, is_held = rows.T
        tenths = np.minimum(learnt * 10, 9).astype(int)
        gaps = 100 * np.bincount(tenths, is_held - learnt) / np.bincount(tenths)
        losses = (-np.log(chances[is_held == 1]).mean() for chances in (learnt, even))
        print(f"{level}: log loss {next(losses):.3f}, even draws {next(losses):.3f}")
        print(
            f"  frequency less chance, by tenths: {gaps.round(1)} of {np.bincount(tenths)}",
            flush=True,
        )


def _readings(level, number):
    """Yield the learnt chance, the even one and the truth, for each card and seat in doubt."""
    rules = list(VARIANTS.values())[number // 2 % len(VARIANTS) if number % 2 else 0]
    rules, rng = rules.starting_with(number // 2), Random(number)
    match, states = Match(rules).deal(seeded_deal("beliefs", number, rules)), []
    while to_act := match.hand.to_act:
        view = match.view(to_act[0])
        states += [(view, match.hand)] * (not view.is_passing)
        match = match.act(view.seat, choose(level, view))
    for view, hand in rng.sample(states, VIEWS_PER_HAND):
        learnt, even = finished(beliefs(view)), finished(even_beliefs(view))
        for card, chances in learnt.items():
            for seat in range(rules.seats):
                if 0 < even[card][seat] < 1:
                    yield chances[seat], even[card][seat], holds(hand.held(seat), card)


if __name__ == "__main__":
    {"strength": strength, "misplays": misplays, "beliefs": reading}[sys.argv[1]](*sys.argv[2:])
