"""One table of the C simulator, stepped beside the engine."""

import ctypes
import random
from ctypes import c_int, c_uint64

import numpy as np

from hearts.game.actions import Phase
from hearts.game.cards import cards_in, mask_of
from hearts.game.deal import shuffled_deal
from hearts.game.hand import Hand
from hearts.game.rules import STANDARD
from hearts.game.view import view_of
from hearts.robots.neural.outlook import Outlook
from hearts.training.games import with_house_rules
from hearts.training.setups import Setup
from hearts.training.simulator import address, library, parameter_count
from tests.support import acted, family_rules, lopsided_deal


class Outcome(ctypes.Structure):
    _fields_ = (("scores", c_int * 6), ("totals", c_int * 6), ("shooter", c_int), ("over", c_int))


class NativeTable:
    def __init__(self, hand, totals):
        self.native = library()
        self.native.table_legal.restype = self.native.table_candidates.restype = c_uint64
        self.memory = ctypes.create_string_buffer(self.native.table_bytes())
        setup = Setup.of(hand.rules, hand.hand_index, totals, hand.deal)
        self.native.table_start(self.memory, ctypes.byref(setup))

    def apply(self, card):
        self.native.table_apply(self.memory, card)

    def turn(self):
        return self.native.table_turn(self.memory)

    def legal(self):
        return self.native.table_legal(self.memory)

    def candidates(self):
        return cards_in(self.native.table_candidates(self.memory))

    def outcome(self):
        outcome = Outcome()
        self.native.table_outcome(self.memory, ctypes.byref(outcome))
        return outcome

    def rewards(self):
        rewards = np.zeros(6, np.float32)
        self.native.table_rewards(self.memory, address(rewards))
        return rewards

    def features(self):
        features = np.zeros(2048, np.int16)
        return features[: self.native.table_all_features(self.memory, address(features))].tolist()

    def unseen_features(self, card):
        features = np.zeros(64, np.int16)
        self.native.table_unseen_features(self.memory, card, address(features))
        return features.tolist()

    def scores(self, workspace, network, weights=None):
        """The candidates' scores, and the gradient of their sum with those weights."""
        scores = np.zeros(len(self.candidates()), np.float32)
        weights = np.zeros_like(scores) if weights is None else np.array(weights, np.float32)
        gradient = np.zeros(parameter_count(), np.float32)
        arrays = (weights, scores, gradient)
        self.native.table_scores(
            self.memory, workspace.address, network.address, *map(address, arrays)
        )
        return scores, gradient


class PairedHand:
    """A hand under random rules and totals, played at random in the engine and in C."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        rules = family_rules(rng) if seed % 2 else with_house_rules(STANDARD, rng)
        rules = rules._replace(target=rng.choice([26, 30, 50, 100, 500]))
        # Totals that tie, or land exactly on the target, now and then.
        gaps = [1, 13, 16, rules.moon_points, rules.moon_points, rng.randint(1, rules.target + 20)]
        by_side = [rules.target - rng.choice(gaps) for _ in rules.sides]
        self.totals = tuple(by_side * (1 + rules.teams))
        fair, index = rng.random() < 0.6, rng.randrange(rules.hands or 5)
        deal = shuffled_deal(rng.randbytes(8), rules) if fair else lopsided_deal(rng, rules)
        self.hand = Hand.dealt(deal, rules.direction(index), rules, index)
        self.table = NativeTable(self.hand, self.totals)

    def decisions(self):
        """Plays the hand out, yielding the robot's outlook before each card."""
        while self.hand.to_act:
            seat, picks = self.hand.to_act[0], []
            for _ in range(self.hand.rules.pass_size if self.hand.phase is Phase.PASSING else 1):
                view = view_of(self.hand, seat, self.totals)
                yield Outlook(view, mask_of(picks))
                picks.append(self.rng.choice(cards_in(view.legal & ~mask_of(picks))))
                self.table.apply(picks[-1])
            self.hand = acted(self.hand, seat, mask_of(picks))
