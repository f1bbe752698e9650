"""Checks the coach's numbers against what really happens, on deals that it never trained on.

python -m tools.benchmarks.coach players HANDS REVIEWED [PLAYER ...]   points given up, and ratings
python -m tools.benchmarks.coach games GAMES REVIEWED [PLAYER ...]     luck over whole games
python -m tools.benchmarks.coach chances HANDS
python -m tools.benchmarks.coach costs HANDS                           single cards, by size of cost

Results are far noisier than reviews, and far quicker. So only the first REVIEWED are reviewed, and
the Masters are played by the training simulator, which lacks the check for blunders.
"""

import sys
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np

from hearts.coach.rating import rating
from hearts.coach.review import review_hand
from hearts.coach.values import against_the_table, average_points, point_scale, weigh_cards
from hearts.game.actions import Phase, action_for
from hearts.game.cards import cards_in, mask_of
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rules import STANDARD
from hearts.robots import LEVELS, choose, finished
from hearts.robots.neural.outlook import Outlook
from hearts.training.games import played_games
from hearts.training.positions import branches, play_until_turn, position_of, view_at
from hearts.training.run import Run
from hearts.training.setups import Games, Setup
from hearts.training.simulator import PackedNetwork, Workspace
from hearts.training.values import gather
from tests.support import CHECKPOINT

PLAYERS = ("random", "coin-flip", *LEVELS[:-1])
FRESH_SEED = 1_000_000  # training's batches count from 0
NOBODY = 255  # a seat whose turn never comes
CHANCES = ("queen", "moon", "rival_moon", "win")


def act(player, view, rng):
    """`coin-flip` plays as Easy does or at random, by the toss of a coin."""
    if player == "coin-flip":
        player = rng.choice(["easy", "random"])
    if player != "random":
        return choose(player, view)
    size = view.rules.pass_size if view.is_passing else 1
    return action_for(view.phase, mask_of(rng.sample(cards_in(view.legal), size)))


def among_masters(matches, player, rng):
    """Finish each match's hand, with the player in seat 0."""
    matches, workspace = list(matches), Workspace()
    positions = np.concatenate([position_of(setup_of(match), [], 0) for match in matches])
    if player == "master":
        positions["seat"] = NOBODY
    while waiting := [index for index, match in enumerate(matches) if match.hand.to_act]:
        before = positions["length"].copy()
        play_until_turn(workspace, masters(), positions)
        for index in waiting:
            moves, length = positions["moves"][index], positions["length"][index]
            match = after_moves(matches[index], moves[before[index] : length].tolist())
            if match.hand.to_act:
                action = act(player, match.view(0), rng)
                cards = cards_in(action.cards)
                moves[length : length + len(cards)] = cards
                positions["length"][index] += len(cards)
                match = match.act(0, action)
            matches[index] = match
    return matches


@cache
def masters():
    return PackedNetwork(Run.load(CHECKPOINT).average)


def setup_of(match):
    return Setup.of(match.rules, len(match.sheet), match.totals, match.hand.deal)


def after_moves(match, moves):
    while moves:
        phase = match.hand.phase
        size = match.rules.pass_size if phase is Phase.PASSING else 1
        match = match.act(match.hand.to_act[0], action_for(phase, mask_of(moves[:size])))
        moves = moves[size:]
    return match


def dealt(number):
    """Every other round of the four passes is late in a game: a total is from 74 to 99."""
    rng, rules = Random(number), STANDARD.starting_with(number)
    totals = [rng.randint(74, 99), *(rng.randint(30, 90) for _ in range(3))]
    rng.shuffle(totals)
    match = Match.from_totals(rules, tuple(totals)) if number // 4 % 2 else Match(rules)
    return match.deal(seeded_deal("fresh players", number))


def points(match, hand=0):
    return against_the_table(match.sheet[hand].scores, 0, STANDARD)


def mean_and_error(values):
    return np.mean(values), np.std(values) / len(values) ** 0.5


def players(hands, reviewed, *names):
    """A player really loses what it scores over a Master in the same seat, with the same cards."""
    starts = [dealt(number) for number in range(int(hands))]
    par = np.array([points(match) for match in among_masters(starts, "master", None)])
    is_late = np.array([bool(start.start) for start in starts])
    for name in names or PLAYERS:
        matches = among_masters(starts, name, Random(0))
        reviews = (finished(review_hand(match, 0, 0)) for match in matches[: int(reviewed)])
        given_up = np.array([review.given_up for review in reviews])
        lost = [points(match) for match in matches] - par
        for stage, part in (("early", ~is_late), ("late", is_late)):
            said, real = mean_and_error(given_up[part[: len(given_up)]]), mean_and_error(lost[part])
            print(
                f"{name}, {stage}: given up {said[0]:.2f} ± {said[1]:.2f}, "
                f"really lost {real[0]:.2f} ± {real[1]:.2f}: {said[0] / real[0] - 1:+.0%}"
            )
        hundreds = np.array_split(given_up, -(-len(given_up) // 100))  # a rating has 100 at most
        rated = np.mean([rating(list(part)).value for part in hundreds])
        print(f"{name}: rated {rated:.0f}", flush=True)


def whole_games(count, player):
    matches, rng = [Match()] * count, Random(0)
    while going := [index for index, match in enumerate(matches) if match.needs_deal]:
        starts = [matches[i].deal(seeded_deal(f"luck {i}", len(matches[i].hands))) for i in going]
        for index, match in zip(going, among_masters(starts, player, rng), strict=True):
            matches[index] = match
    return matches


def games(count, reviewed, *names):
    """A game's luck is what its play gave up, less its points over the average."""
    for name in names or PLAYERS:
        matches, par = whole_games(int(count), name), average_points(STANDARD)
        over, over_error = mean_and_error(
            [sum(points(match, n) - par for n in range(len(match.hands))) for match in matches]
        )
        said, said_error = mean_and_error(
            [
                sum(finished(review_hand(match, n, 0)).given_up for n in range(len(match.hands)))
                for match in matches[: int(reviewed)]
            ]
        )
        luck = f"{said - over:+.1f} ± {np.hypot(said_error, over_error):.1f}"
        print(f"{name}: gave up {said:.1f} in a game, and had luck of {luck}", flush=True)


def chances(hands):
    """In every game, with any totals, after slips, with Masters finishing the real deal."""
    family = Games.of(played_games())
    positions, endings = gather(family, masters(), FRESH_SEED, int(hands) / 6400)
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


def costs(hands):
    """In every game, a card's cost beside what it loses to the best card on the real deal."""
    family = Games.of(played_games())
    positions, endings = gather(family, masters(), FRESH_SEED, int(hands) / 6400)
    owners, cards = branches(positions)
    pairs = []
    for index in np.flatnonzero(positions["is_pass"] == 0):
        view, own = view_at(positions[index], family), owners == index
        options, scale = finished(weigh_cards(Outlook(view))), point_scale(view.rules)
        scores = dict(zip(cards[own], endings["points"][own], strict=True))
        if (best := scores.pop(next(iter(options)), None)) is not None:
            pairs += [(options[c].cost / scale, (n - best) / scale) for c, n in scores.items()]
    said, lost = np.array(pairs).T
    for low, high in pairwise((0, 1.2, 3, 6, np.inf)):
        part = (low <= said) & (said < high)
        real = "{:.2f} ± {:.2f}".format(*mean_and_error(lost[part]))
        print(f"from {low}: cost {said[part].mean():.2f}, really lost {real}; {part.sum()} cards")


if __name__ == "__main__":
    checks = {"players": players, "games": games, "chances": chances, "costs": costs}
    checks[sys.argv[1]](*sys.argv[2:])
