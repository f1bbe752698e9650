"""Positions of any game, as a seat sees them. This also runs in the browser's Python."""

import random

from hearts.game.actions import Phase, action_for
from hearts.game.cards import cards_in, mask_of
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.storage.game import Player, SavedGame
from hearts.table import cast
from hearts.table.table_view import table_view_of

LEVELS = ("hard", "normal", "easy", "master", "normal")


def played_on(match, plays, seed=0):
    """At random, until the hand has that many cards down; with None, not even the pass."""
    rng = random.Random(seed)
    while plays is not None and (hand := match.hand).to_act:
        if hand.phase is not Phase.PASSING and len(hand.board.plays) >= plays:
            break
        seat = hand.to_act[0]
        size = match.rules.pass_size if hand.phase is Phase.PASSING else 1
        cards = mask_of(rng.sample(cards_in(hand.legal(seat)), size))
        match = match.act(seat, action_for(hand.phase, cards))
    return match


def match_at(rules, plays, hands=0, seed=0):
    """After that many whole hands, or fewer if the game ends."""
    match = Match(rules)
    for index in range(hands + 1):
        if not match.winners:
            match = match.deal(seeded_deal(str(seed), index, rules))
            match = played_on(match, plays if index == hands else 52, seed)
    return match


def game_of(match, names=None):
    levels = LEVELS[: match.rules.seats - 1]
    names = names or ("You", *cast.line_up(levels))
    return SavedGame("position", match, tuple(map(Player, names, (None, *levels))))


def seen_in(match, names=None):
    return table_view_of(game_of(match, names), 0)
