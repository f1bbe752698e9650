"""Checks the coach's numbers against what really happens, on deals that it never trained on.

python -m tools.benchmarks.coach players HANDS [PLAYER ...]   points given up, and ratings
python -m tools.benchmarks.coach games GAMES [PLAYER ...]     luck over whole games
python -m tools.benchmarks.coach chances HANDS
"""

import sys
from random import Random

import numpy as np

from hearts.coach.rating import rating
from hearts.coach.review import review_hand
from hearts.coach.values import against_the_table, weigh_cards
from hearts.game.actions import action_for
from hearts.game.cards import cards_in, mask_of
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rules import STANDARD
from hearts.robots import LEVELS, choose, finished
from hearts.robots.neural.outlook import Outlook
from hearts.training.games import training_games
from hearts.training.positions import branches, view_at
from hearts.training.run import Run
from hearts.training.setups import Games
from hearts.training.simulator import PackedNetwork
from hearts.training.values import gather
from tests.support import CHECKPOINT

PLAYERS = ("random", "coin-flip", *LEVELS)
FRESH_SEED = 1_000_000  # training's batches count from 0
CHANCES = ("queen", "moon", "rival_moon", "win")


def act(player, view, rng):
    """`coin-flip` plays as Easy does or at random, by the toss of a coin."""
    if player == "coin-flip":
        player = rng.choice(["easy", "random"])
    if player != "random":
        return choose(player, view)
    size = view.rules.pass_size if view.is_passing else 1
    return action_for(view.phase, mask_of(rng.sample(cards_in(view.legal), size)))


def among_masters(match, player, rng):
    """Finish the hand with the player in seat 0."""
    while to_act := match.hand.to_act:
        seat = to_act[0]
        match = match.act(seat, act("master" if seat else player, match.view(seat), rng))
    return match


def dealt(number):
    """Every other round of the four passes is late in a game: a total is from 74 to 99."""
    rng, rules = Random(number), STANDARD.starting_with(number)
    totals = [rng.randint(74, 99), *(rng.randint(30, 90) for _ in range(3))]
    rng.shuffle(totals)
    match = Match.from_totals(rules, tuple(totals)) if number // 4 % 2 else Match(rules)
    return match.deal(seeded_deal("fresh players", number))


def points(match):
    return against_the_table(match.sheet[0].scores, 0, STANDARD)


def mean_and_error(values):
    return f"{np.mean(values):.2f} ± {np.std(values) / len(values) ** 0.5:.2f}"


def players(hands, *names):
    """A player really loses what it scores over a Master in the same seat, with the same cards."""
    starts = [dealt(number) for number in range(int(hands))]
    masters = np.array([points(among_masters(start, "master", None)) for start in starts])
    is_late = np.array([bool(start.start) for start in starts])
    for name in names or PLAYERS:
        matches = [among_masters(start, name, Random(n)) for n, start in enumerate(starts)]
        given_up = np.array([finished(review_hand(match, 0, 0)).given_up for match in matches])
        lost = [points(match) for match in matches] - masters
        for stage, part in (("early", ~is_late), ("late", is_late), ("all", is_late | ~is_late)):
            said, real = mean_and_error(given_up[part]), mean_and_error(lost[part])
            print(f"{name}, {stage}: given up {said}, really lost {real}")
        hundreds = np.array_split(given_up, -(-len(given_up) // 100))  # a rating has 100 at most
        print(
            f"{name}: rated {np.mean([rating(list(part)).value for part in hundreds]):.0f}",
            flush=True,
        )


def games(count, *names):
    for name in names or PLAYERS:
        luck = []
        for game in range(int(count)):
            match, rng = Match(), Random(game)
            while match.needs_deal:
                match = among_masters(
                    match.deal(seeded_deal(f"luck {game}", len(match.hands))), name, rng
                )
            luck.append(
                sum(finished(review_hand(match, n, 0)).luck for n in range(len(match.hands)))
            )
        print(f"{name}: luck in a game {mean_and_error(luck)}", flush=True)


def chances(hands):
    """In every game, with any totals, after slips, with Masters finishing the real deal."""
    family, network = Games.of(training_games()), PackedNetwork(Run.load(CHECKPOINT).average)
    positions, endings = gather(family, network, FRESH_SEED, int(hands) / 6400)
    owners, cards = branches(positions)
    is_play = positions["is_pass"][owners] == 0
    weighed = {
        index: finished(weigh_cards(Outlook(view_at(positions[index], family))))
        for index in set(owners[is_play])
    }
    options = [weighed[i][card] for i, card in zip(owners[is_play], cards[is_play], strict=True)]
    for name in CHANCES:
        stated = np.array([getattr(option, name) for option in options])
        tenths = np.minimum(stated * 10, 9).astype(int)
        counts = np.bincount(tenths)
        gaps = 100 * np.bincount(tenths, endings[name][is_play] - stated) / counts
        print(f"{name}: frequency less stated chance, by tenths: {gaps.round(1)}; of {counts}")


if __name__ == "__main__":
    {"players": players, "games": games, "chances": chances}[sys.argv[1]](*sys.argv[2:])
