"""One round of a duplicate match: the same cards, played once in each seating."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from hearts.arena.outside import EngineError, StallError
from hearts.arena.players import Contestant, player_named
from hearts.game.actions import action_for
from hearts.game.cards import HEARTS, SUIT_CARDS, cards_in, code
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rules import STANDARD, Rules, Seat
from hearts.game.scoring import pooled

# By seat, the side that sits there: 0 for the first player named, 1 for the second.
Seating = tuple[int, ...]

DEFAULT_TIMEOUT = 20.0


class Contest(NamedTuple):
    names: tuple[str, str]
    rounds: int
    seed: str = "0"
    rules: Rules = STANDARD
    lone: bool = False
    whole_games: bool = False  # a round is a game in place of a single deal
    timeout: float = DEFAULT_TIMEOUT
    drop_stalls: bool = False
    keep_games: bool = False
    find_player: Callable[[str, float], Contestant] = player_named  # by name and time limit

    @property
    def unit(self) -> str:
        return "game" if self.whole_games else "deal"

    @property
    def seatings(self) -> list[Seating]:
        """The ways to sit, over which each side has every seat equally often."""
        seats = range(self.rules.seats)
        if self.lone:
            return [tuple(int(seat != own) for seat in seats) for own in seats]
        return [tuple((seat + first) % 2 for seat in seats) for first in (0, 1)]


class Outcome(NamedTuple):
    """A round's figures over all its seatings. The pairs are by side."""

    number: int  # from 1
    hands: int
    points: tuple[float, ...]  # the sum over those hands of the side's mean score
    sources: tuple[dict[str, float], ...]  # the same points: by card, `hearts` and `moons`
    moons: tuple[int, ...]
    win_share: float  # the first side's share of the games; 0 for single deals
    games: tuple[Match, ...]  # by seating, if the contest keeps them


@contextmanager
def players_of(contest: Contest) -> Iterator[list[Contestant]]:
    with ExitStack() as stack:
        players = [contest.find_player(name, contest.timeout) for name in contest.names]
        for player in players:
            stack.callback(player.close)
        yield players


def play_round(contest: Contest, index: int, players: Sequence[Contestant]) -> Outcome | None:
    """Play a round in every seating. Return None if it is dropped because a player stalled."""
    seatings, games = contest.seatings, []
    play = _play_game if contest.whole_games else _play_deal
    for seating in seatings:
        try:
            games.append(play(contest, index, [players[side] for side in seating]))
        except EngineError as error:
            if contest.drop_stalls and isinstance(error, StallError):
                return None
            raise EngineError(f"{error} ({contest.unit} {index + 1})") from error.__cause__
    sources: list[Counter[str]] = [Counter(), Counter()]
    moons, wins = [0, 0], 0.0
    for seating, match in zip(seatings, games, strict=True):
        winners = (contest.whole_games and match.winners) or ()
        for seat, side in enumerate(seating):
            for source, points in _sources(match, seat):
                sources[side][source] += points
            moons[side] += sum(row.shooter == seat for row in match.sheet)
        wins += sum(1 / len(winners) for seat in winners if seating[seat] == 0)
    # With an odd number of seats a side's share differs by seating; only its mean cancels luck.
    shares = [sum(seating.count(side) for seating in seatings) / len(seatings) for side in (0, 1)]
    return Outcome(
        number=index + 1,
        hands=sum(len(match.sheet) for match in games),
        points=tuple(sources[side].total() / shares[side] for side in (0, 1)),
        sources=tuple({k: v / shares[side] for k, v in sources[side].items()} for side in (0, 1)),
        moons=tuple(moons),
        win_share=wins / len(seatings),
        games=tuple(games) if contest.keep_games else (),
    )


def _sources(match: Match, seat: Seat) -> Iterator[tuple[str, int]]:
    rules = match.rules
    for hand, row in zip(match.hands, match.sheet, strict=True):
        counting = rules.bonus_cards | (rules.penalty_cards if row.shooter is None else 0)
        rest = row.scores[seat]
        for card in cards_in(pooled(hand.board.taken, rules)[seat] & counting):
            rest -= rules.card_values[card]
            yield (
                "hearts" if SUIT_CARDS[HEARTS] >> card & 1 else code(card),
                rules.card_values[card],
            )
        if rest:
            yield "moons", rest


def _play_deal(contest: Contest, index: int, seated: Sequence[Contestant]) -> Match:
    """Play one deal, as a game that starts at this deal's pass, so that it makes a record."""
    rules = contest.rules
    match = Match(rules.starting_with(index)).deal(seeded_deal(contest.seed, index, rules))
    # A request tells the direction, so only a rotating lead needs the changed rules to be shown.
    return _played_out(match, seated, match.rules if rules.opening_lead == "rotating" else rules)


def _play_game(contest: Contest, index: int, seated: Sequence[Contestant]) -> Match:
    match = Match(contest.rules)
    while match.winners is None:
        deal = seeded_deal(f"{contest.seed}/{index}", len(match.hands), match.rules)
        match = _played_out(match.deal(deal), seated, match.rules)
    return match


def _played_out(match: Match, seated: Sequence[Contestant], shown: Rules) -> Match:
    while to_act := match.hand.to_act:
        seat = to_act[0]
        view = match.view(seat)._replace(rules=shown)
        match = match.act(seat, action_for(view.phase, seated[seat].choose(view)))
    return match
