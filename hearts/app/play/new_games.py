"""Who sits down to a new game, and its first deal."""

import os
from hashlib import sha256

from hearts.app.core.intents import TakeOver
from hearts.game.deal import Deal, shuffled_deal
from hearts.game.match import Match
from hearts.game.rules import Rules, Seat
from hearts.storage.game import OWN_DEAL, Player, SavedGame, new_id
from hearts.storage.settings import Settings
from hearts.table import cast
from hearts.table.names import UNNAMED
from hearts.table.solo import deal_for


def players_for(settings: Settings, rules: Rules, seat: Seat = 0) -> tuple[Player, ...]:
    """Seat the player at `seat`, and their usual opponents clockwise from there."""
    levels = settings.levels[: rules.seats - 1]
    players = [Player(settings.names[0] or UNNAMED)]
    for place, level in enumerate(levels, 1):
        taken = {name.casefold() for name in (*settings.names, *(one.name for one in players))}
        able = [one.name for one in cast.characters(level)]
        free = [name for name in able if name.casefold() not in taken] or able
        picked = settings.characters[place]
        if picked not in free:
            picked = next((name for name in free if name not in settings.characters), free[0])
        players.append(Player(settings.names[place] or picked, level))
    return tuple(players[(other - seat) % rules.seats] for other in range(rules.seats))


def new_game(
    settings: Settings, seed: str | None, time: int, deal: Deal | None = None
) -> SavedGame:
    # With a seed, everyone meets the same robots as well as the same deals.
    source = os.urandom(4) if seed is None else sha256(seed.encode(errors="replace")).digest()
    return SavedGame(
        id=new_id(),
        match=Match(settings.rules).deal(deal or deal_for(seed, 0, settings.rules)),
        players=players_for(settings, settings.rules),
        time=time,
        seed=seed,
        robot_seed=int.from_bytes(source[:4], "big"),
    )


def taken_over(hand: TakeOver, settings: Settings, seed: str | None, time: int) -> SavedGame:
    """Begin a game with the hand that the page dealt while Python loaded."""
    deal = shuffled_deal(hand.key, settings.rules) if hand.key else None
    game = new_game(settings, seed, time, deal)
    return game._replace(chosen=hand.chosen & game.match.hand.deal[0])


def against(level: str, rules: Rules, settings: Settings) -> Settings:
    """Return settings for a game whose opponents and rules are not the player's to choose."""
    names = (settings.names[0], *Settings().names[1:])
    return Settings(rules, (level,) * len(settings.levels), names)


def practice_game(match: Match, seat: Seat, settings: Settings, time: int) -> SavedGame:
    """Set up the last hand of `match`, to be played out against the player's usual opponents."""
    return SavedGame(
        id=new_id(),
        match=match,
        players=players_for(settings, match.rules, seat),
        seat=seat,
        time=time,
        marks=(OWN_DEAL,),
        last_hand=len(match.hands),
        gathered=len(match.hand.board.plays),
    )


def with_robots(game: SavedGame, settings: Settings) -> SavedGame:
    """Give other people's seats the usual levels, so that the game can go on here."""
    usual = players_for(settings, game.match.rules, game.seat)
    players = (
        player._replace(level=default.level and (player.level or default.level))
        for player, default in zip(game.players, usual, strict=True)
    )
    return game._replace(players=tuple(players))
