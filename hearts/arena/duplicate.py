"""One round of a duplicate match: the same cards, played once in each seating."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from hearts.arena.outside import EngineError, StallError
from hearts.arena.players import Player, player_named
from hearts.game.deal import seeded_deal
from hearts.game.errors import HeartsError
from hearts.game.hand import Hand
from hearts.game.match import Match, Row
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import NO_SCORES, hand_scores, shooter
from hearts.game.view import view_of

# By seat, the side that sits there: 0 for the first player named, 1 for the second.
Seating = tuple[int, ...]
PAIRS: tuple[Seating, ...] = ((0, 1, 0, 1), (1, 0, 1, 0))
LONE: tuple[Seating, ...] = ((0, 1, 1, 1), (1, 0, 1, 1), (1, 1, 0, 1), (1, 1, 1, 0))

DEFAULT_TIMEOUT = 20.0
# With moons subtracted or the jack counting, totals need not ever reach the target.
MAX_GAME_HANDS = 1000


class Contest(NamedTuple):
    names: tuple[str, str]
    rounds: int
    seed: str = "0"
    rules: Rules = Rules()
    lone: bool = False
    whole_games: bool = False  # a round is a game in place of a single deal
    timeout: float = DEFAULT_TIMEOUT
    drop_stalls: bool = False

    @property
    def unit(self) -> str:
        return "game" if self.whole_games else "deal"


class Outcome(NamedTuple):
    """A round's figures over all its seatings. The pairs are by side."""

    hands: int
    points: tuple[float, ...]  # the sum over those hands of the side's mean score
    moons: tuple[int, ...]
    win_share: float  # the first side's share of the games; 0 for single deals


@contextmanager
def players_of(contest: Contest) -> Iterator[list[Player]]:
    with ExitStack() as stack:
        players = [player_named(name, contest.timeout) for name in contest.names]
        for player in players:
            stack.callback(player.close)
        yield players


def play_round(contest: Contest, index: int, players: Sequence[Player]) -> Outcome | None:
    """None if the round is dropped because an outside engine stalled."""
    seatings = LONE if contest.lone else PAIRS
    hands, points, moons, wins = 0, [0.0, 0.0], [0, 0], 0.0
    play = _play_game if contest.whole_games else _play_deal
    for seating in seatings:
        try:
            sheet, winners = play(contest, index, [players[side] for side in seating])
        except EngineError as error:
            if contest.drop_stalls and isinstance(error, StallError):
                return None
            raise EngineError(f"{error} ({contest.unit} {index + 1})") from None
        hands += len(sheet)
        for seat, side in enumerate(seating):
            points[side] += sum(row.scores[seat] for row in sheet) / seating.count(side)
            moons[side] += sum(row.shooter == seat for row in sheet)
        wins += sum(1 / len(winners) for seat in winners if seating[seat] == 0)
    return Outcome(hands, tuple(points), tuple(moons), wins / len(seatings))


_Played = tuple[Sequence[Row], Sequence[Seat]]  # the score sheet and the game's winners


def _play_deal(contest: Contest, index: int, seated: Sequence[Player]) -> _Played:
    rules = contest.rules
    hand = Hand.dealt(seeded_deal(contest.seed, index), rules.direction(index), rules)
    while to_act := hand.to_act:
        seat = to_act[0]
        hand = hand.act(seat, seated[seat].choose(view_of(hand, seat)))
    scores = hand_scores(hand.board.taken, NO_SCORES, rules)
    return [Row(scores, scores, shooter(hand.board.taken))], ()


def _play_game(contest: Contest, index: int, seated: Sequence[Player]) -> _Played:
    match = Match(contest.rules)
    while (winners := match.winners) is None:
        if len(match.hands) == MAX_GAME_HANDS:
            raise HeartsError(f"game {index + 1} has not ended after {MAX_GAME_HANDS} hands")
        match = match.deal(seeded_deal(f"{contest.seed}/{index}", len(match.hands)))
        while to_act := match.hand.to_act:
            seat = to_act[0]
            match = match.act(seat, seated[seat].choose(match.view(seat)))
    return match.sheet, winners
