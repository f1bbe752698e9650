"""Fits the beliefs' network: a copy of Master's that learns who holds each unseen card."""

from random import Random

import numpy as np

from hearts.game.actions import Phase, action_for
from hearts.game.cards import CardId, cards_in, mask_of
from hearts.game.deal import shuffled_deal
from hearts.game.hand import Hand
from hearts.game.view import view_of
from hearts.robots import choose
from hearts.training.fitting import descend
from hearts.training.positions import Indices, Positions, position_of, teach_beliefs, wander
from hearts.training.setups import GameHand, Games, Setup
from hearts.training.simulator import Floats, PackedNetwork, Workspace, policy_layers

# The hands in a batch, by who plays them. Hard is slow, so each of its hands gives more positions.
_HANDS = {"master": 9600, "classic": 6400, "hard": 48}
_POSITIONS_PER_HAND = {"master": 5, "classic": 12, "hard": 50}
_OFF_TURN = 0.25  # of positions are seen by a seat that is not to play
_CHUNK, _RATE = 256, 4e-3


def gather(games: Games, master: PackedNetwork, seed: int, size: float = 1) -> Positions:
    """Play hands among robots of every level, with slips, and take some moments from each."""
    random, rng, workspace = (
        np.random.default_rng([8, seed]),
        Random(f"reading {seed}"),
        Workspace(),
    )
    drawn = []
    for shard in random.integers(
        1 << 62, size=max(1, round(size * _HANDS["master"] / workspace.deals))
    ):
        found = wander(workspace, games, master, int(shard))
        found = found[found["is_pass"] == 0]
        drawn.append(random.choice(found, _POSITIONS_PER_HAND["master"] * workspace.deals))
    for table in ("classic", "hard"):
        for _ in range(max(1, round(size * _HANDS[table]))):
            drawn.append(_moments(rng.choice(games.hands), table, rng))
    positions = np.concatenate(drawn)
    positions["setup"]["greed"] = 0
    others = random.integers(positions["setup"]["seats"])
    positions["seat"] = np.where(random.random(len(others)) < _OFF_TURN, others, positions["seat"])
    return positions


def _moments(game: GameHand, table: str, rng: Random) -> Positions:
    rules, index = game
    deal = shuffled_deal(rng.randbytes(16), rules)
    hand = Hand.dealt(deal, rules.direction(index), rules, index)
    kinds = ["hard"] if table == "hard" else rng.choice([["easy"], ["normal"], ["easy", "normal"]])
    levels = rng.choices(kinds, k=rules.seats)
    slips = [rng.random() * 0.5 * (rng.random() < 0.15) for _ in levels]
    moves: list[CardId] = []
    turns = []
    while to_act := hand.to_act:
        view = view_of(hand, to_act[0])
        if rng.random() < slips[view.seat]:
            size = rules.pass_size if view.is_passing else 1
            action = action_for(view.phase, mask_of(rng.sample(cards_in(view.legal), size)))
        else:
            action = choose(levels[view.seat], view)
        if view.phase is Phase.PLAYING and view.held.bit_count() > 1:
            turns.append((len(moves), view.seat))
        moves += cards_in(action.cards)
        hand = hand.act(view.seat, action)
    count = _POSITIONS_PER_HAND[table]
    positions = np.repeat(position_of(Setup.of(rules, index, deal=deal), moves, 0), count)
    positions["length"], positions["seat"] = zip(*rng.choices(turns, k=count), strict=True)
    return positions


def untaught(master: Floats) -> Floats:
    """A first reader: Master's picture of the table, and no opinion of any card."""
    parameters, random = master.copy(), np.random.default_rng(0)
    encoder, *_, card, _, last = policy_layers(parameters)
    features = card[encoder.shape[1] : -1]
    features[:] = random.normal(scale=features.std(), size=features.shape)
    last[:] = 0
    return parameters


def fit(start: Floats, positions: Positions, passes: float) -> Floats:
    """Fit the network `start` to the real holders, going through the positions this many times."""
    workspace = Workspace()

    def gradient(network: PackedNetwork, chunk: Indices) -> Floats:
        return teach_beliefs(workspace, network, positions[chunk])

    return descend(start, gradient, len(positions), passes, rate=_RATE, chunk=_CHUNK)
