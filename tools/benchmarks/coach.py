"""Checks the coach against what really happens, on deals that played no part in its training.

python -m tools.benchmarks.coach players [HANDS]   points given up, single costs, and ratings
python -m tools.benchmarks.coach chances [HANDS]
python -m tools.benchmarks.coach facts [HANDS]
python -m tools.benchmarks.coach puzzles [DEALS [STEP]]   every STEPth puzzle
"""

import random
import sys
from collections import Counter
from itertools import pairwise

import numpy as np

from hearts.coach.facts import facts_about
from hearts.coach.puzzles import FILE, Puzzle
from hearts.coach.rating import rating
from hearts.coach.review import VERDICTS, review_hand
from hearts.coach.values import against_the_table, weigh_cards
from hearts.game.board import winning_play
from hearts.game.cards import cards_in, mask_of, rank_of, suit_of
from hearts.game.deal import seeded_deal
from hearts.game.hand import Hand
from hearts.game.match import Match
from hearts.game.rewind import steps
from hearts.game.rules import STANDARD, Rules
from hearts.robots import LEVELS, choose, finished
from hearts.robots.neural.outlook import Outlook
from hearts.training.mining import MARGIN
from hearts.training.playouts import Playouts
from hearts.training.positions import branches, view_at
from hearts.training.run import Run
from hearts.training.simulator import PackedNetwork, Workspace
from hearts.training.values import gather, results
from tests.coach.checker import Truth, is_true
from tests.support import CHECKPOINT

PLAYERS = ("ducker", *LEVELS)
SLOW_PLAYERS = {"hard": 3, "master": 10}  # play a third, and a tenth, as many hands
REVIEWED_HANDS = 400
COSTS_PER_BAND, DEALS_PER_COST = 200, 256
HANDS_PER_RATING = 20
FRESH_SEED = 1_000_000  # training's batches count from 0


def duck(view):
    """Passes and discards its highest cards, leads its lowest, and stays under when it can."""
    legal = sorted(cards_in(view.legal), key=rank_of)
    if view.is_passing:
        return mask_of(legal[-3:])
    if not view.board.trick:
        return 1 << legal[0]
    top = winning_play(view.board.trick)[1]
    losers = [card for card in legal if suit_of(card) != suit_of(top) or card < top]
    return 1 << (losers[-1] if losers else legal[0])


def played(players, seed, number, rules=STANDARD):
    """One hand, with each of the four passes in turn."""
    match = Match(rules, (Hand.dealt(seeded_deal(seed, number), rules.direction(number), rules),))
    while match.hand.to_act:
        view = match.view(match.hand.to_act[0])
        player = players[view.seat]
        match = match.act(view.seat, duck(view) if player == "ducker" else choose(player, view))
    return match


def among_masters(player, number):
    return played([player, *["master"] * 3], "players", number)


def mean_and_error(values):
    return f"{np.mean(values):.2f} ± {np.std(values) / len(values) ** 0.5:.2f}"


def players(hands=1500):
    counts = {player: hands // SLOW_PLAYERS.get(player, 1) for player in PLAYERS}
    report({one: [among_masters(one, n) for n in range(count)] for one, count in counts.items()})


def report(matches):
    """A fourth Master would score the average, so a player loses what it scores over that."""
    given_up, decisions = {}, []
    for player, its in matches.items():
        reviews = [finished(review_hand(match, 0, 0)) for match in its[:REVIEWED_HANDS]]
        given_up[player] = [review.given_up for review in reviews]
        scores = [against_the_table(match.sheet[0].scores, 0, STANDARD) for match in its]
        print(
            f"{player}: given up {mean_and_error(given_up[player])} in {len(reviews)} hands, "
            f"really lost {mean_and_error(np.subtract(scores, reviews[0].average))} in {len(its)}",
            flush=True,
        )
        decisions += [each for review in reviews for each in review.decisions if each.cost]
        parts = [given_up[player][start::4] for start in range(4)]  # a rating has 100 hands at most
        print(f"{player}: rated {np.mean([rating(part).value for part in parts]):.0f}")
    rng, in_order = random.Random(0), 0
    for _ in range(2000):
        ratings = [rating(rng.choices(given_up[one], k=HANDS_PER_RATING)).value for one in LEVELS]
        in_order += all(weaker < stronger for weaker, stronger in pairwise(ratings))
    print(
        f"{HANDS_PER_RATING} hands put the four levels in order {in_order / 2000:.0%} of the time"
    )
    rng.shuffle(decisions)
    costs(decisions)


def costs(decisions):
    playouts, flagged = Playouts(Run.load(CHECKPOINT).average), []
    for verdict, _ in VERDICTS:
        band = [each for each in decisions if each.verdict == verdict]
        stated, measured = [], []
        for each in band[:COSTS_PER_BAND]:
            ours, best = playouts.compare(each.view, [each.played, each.best], DEALS_PER_COST, 0)
            stated.append(each.cost)
            measured.append((ours.cost - best.cost).mean())
        error = np.abs(np.subtract(stated, measured)).mean()
        flagged.append((error, len(band)))
        print(
            f"{verdict}, {len(stated)} of {len(band)}: stated {np.mean(stated):.2f}, "
            f"played out {mean_and_error(measured)}, mean error {error:.2f}",
            flush=True,
        )
    for name, bands in (("every cost", flagged), ("mistakes and blunders", flagged[:2])):
        errors, counts = zip(*bands, strict=True)
        print(f"mean error of {name}: {np.average(errors, weights=counts):.2f}")


def chances(hands=2000):
    """Under any house rules and totals, after slips, with Masters finishing the real deal."""
    network = PackedNetwork(Run.load(CHECKPOINT).average)
    positions, endings = gather(Workspace(), network, FRESH_SEED, hands / 6400)
    owners, cards = branches(positions)
    is_play = positions["is_pass"][owners] == 0
    happened = results(positions[owners], endings)[is_play, 2:]
    weighed = {
        index: finished(weigh_cards(Outlook(view_at(positions[index]))))
        for index in set(owners[is_play])
    }
    pairs = zip(owners[is_play], cards[is_play], strict=True)
    stated = np.array([weighed[index][card][3:] for index, card in pairs])
    for column, name in enumerate(("queen", "moon", "rival moon", "win")):
        tenths = np.minimum(stated[:, column] * 10, 9).astype(int)
        counts = np.bincount(tenths)
        gaps = 100 * np.bincount(tenths, happened[:, column] - stated[:, column]) / counts
        print(f"{name}: frequency less stated chance, by tenths: {np.round(gaps, 1)}; of {counts}")


def facts(hands=5000):
    """Every fact about every legal card, and about each pass made."""
    checked, false = 0, Counter()
    for number in range(hands):
        rules = Rules(20, jack_of_diamonds=number % 3 == 0, first_trick_points=number % 5 == 0)
        match = played(["easy", "normal", "ducker", "normal"], "facts", number, rules)
        for before, seat, cards in steps(match, 0):
            view = before.view(seat)
            for option in [cards] if view.is_passing else [1 << c for c in cards_in(view.legal)]:
                truth = Truth(before, seat, option)
                for fact in facts_about(view, option):
                    checked += 1
                    false[fact.kind] += not is_true(fact, truth)
    print(f"{checked:,} facts of {len(false)} kinds in {hands:,} hands; false: {dict(+false)}")


def puzzles(deals=512, step=1):
    playouts, margins = Playouts(Run.load(CHECKPOINT).average), []
    every = map(Puzzle.from_line, FILE.read_text().splitlines()[::step])
    for puzzle in (puzzle for puzzle in every if not puzzle.retired):
        options = [puzzle.picked | 1 << card for card in puzzle.options]
        best, *others = playouts.compare(puzzle.view, options, deals, 0)
        margins.append(min((other.points - best.points).mean() for other in others))
        if margins[-1] < MARGIN:
            print(f"{puzzle.id} is only {margins[-1]:.1f} clear", flush=True)
    print(f"{len(margins)} margins: least {min(margins):.1f}, median {np.median(margins):.1f}")


if __name__ == "__main__":
    checks = {check.__name__: check for check in (players, chances, facts, puzzles)}
    checks[sys.argv[1]](*map(int, sys.argv[2:]))
