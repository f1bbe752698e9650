"""A shared game as saved games: for one person's history, or as their own against robots."""

import contextlib
from collections.abc import Sequence
from random import Random

from hearts.game.errors import IllegalError
from hearts.game.match import Match
from hearts.online import own_copy, results
from hearts.online.group import Work
from hearts.online.peer import Peer
from hearts.online.results import HandOutcome, matches_of
from hearts.online.table_state import TableState
from hearts.robots import finished
from hearts.storage.game import DEALT_AGAIN, PUBLIC, Player, SavedGame


def saved_games(
    table: TableState, outcomes: Sequence[HandOutcome], own: str, now: int
) -> Work[list[SavedGame]]:
    """The finished hands from one person's seat. Everyone's copy of a game has the same id."""
    person, marks = table.person(own), (PUBLIC,) * table.is_public
    if person is None:
        return []
    return [
        SavedGame(f"{table.game[:14]}{n:02}", match, table.players, person.seat, now, marks=marks)
        for n, match in enumerate((yield from matches_of(outcomes, table.rules)))
    ]


def known_outcomes(peer: Peer) -> list[HandOutcome]:
    """The agreed hands, with what this page has found for itself and the table has yet to agree."""
    table, log, outcomes = peer.chain.table, peer.log.current, list(peer.chain.outcomes)
    ended = None
    if log and log.is_current:
        ended = finished(log.conclude()) or peer.referee.for_withholding(log)
    outcomes += [ended] if ended and ended.kind in (results.CHECKED, results.FORFEITED) else []
    for _, fault, index in peer.referee.charges.values():
        if fault and index is not None and index < len(outcomes):
            outcomes[index] = HandOutcome.forfeit(fault, table.rules)
    return outcomes


def own_game(peer: Peer, rng: Random, now: int) -> SavedGame | None:
    """The game with robots in the other seats. None if it is over."""
    table, person = peer.chain.table, peer.chain.table.person(peer.me.id)
    if person is None or table.hand is None:
        return None
    players = tuple(
        Player(player.name, None if seat == person.seat else table.levels[seat])
        for seat, player in enumerate(table.players)
    )
    with contextlib.suppress(IllegalError):
        match, is_fitted = _own_match(peer, rng)
        marks = (*[PUBLIC] * table.is_public, *[DEALT_AGAIN] * is_fitted)
        return SavedGame(rng.randbytes(8).hex(), match, players, person.seat, now, marks=marks)
    return None


def _own_match(peer: Peer, rng: Random) -> tuple[Match, bool]:
    """Also says whether its last hand keeps this person's cards, with the others dealt to fit."""
    table, log, outcomes = peer.chain.table, peer.log.current, known_outcomes(peer)
    moves = log.hand.moves if log and log.is_current else None
    if log and moves and len(outcomes) == table.hand_index:
        known = [own for seat in log.keyring.seats if (own := log.keyring.seat_hand(seat))]
        so_far = own_copy.carried_on(outcomes, table.rules)
        is_sound = known and not (moves.halt or any(map(log.keyring.is_wrong, known)))
        if is_sound and (match := own_copy.with_hand_to_fit(so_far, moves.public, known, rng)):
            return match, True
        others = [key for key in log.hand.people if key != peer.me.id]
        if known and len(others) == 1:  # the hand is impossible, and only one can have cheated
            fault = log.hand.fault(others[0], results.NOT_HELD)
            outcomes.append(HandOutcome.forfeit(fault, table.rules))
    return own_copy.with_new_hand(own_copy.carried_on(outcomes, table.rules), rng), False
