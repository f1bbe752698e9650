"""A challenge, a player's line through it, and the links that carry them.

`#challenge=` has a JSON list, wrapped by `hearts.records.sealed`. `#result=` has the same, a dot,
and the player's game as in a `#game=` link.
"""

import json
from collections.abc import Generator
from typing import NamedTuple

from hearts.game.actions import Action
from hearts.game.deal import seeded_deal
from hearts.game.errors import MalformedError
from hearts.game.match import Match
from hearts.game.rewind import steps
from hearts.game.rules import MAX_HANDS as MOST_HANDS_IN_A_GAME
from hearts.game.rules import MAX_TARGET, Rules
from hearts.game.view import SeatView
from hearts.records import fields, links
from hearts.records.files import check_version, parse_json
from hearts.records.record import Record, seat_names
from hearts.records.sealed import seal, unseal
from hearts.robots import LEVELS, think
from hearts.storage.game import CHALLENGE, Player, SavedGame
from hearts.storage.saves import short_hash
from hearts.storage.settings import clean_name
from hearts.table import cast
from hearts.table.early_finish import is_settled

VERSION = 1
MAX_HANDS = 12
MAX_TITLE = 40
PAR_LEVEL = "master"
MAX_CHARACTERS = 4000


class Challenge(NamedTuple):
    seed: str
    hands: int
    level: str
    rules: Rules
    title: str

    @classmethod
    def made(cls, seed: str, hands: int, level: str, rules: Rules, title: str) -> "Challenge":
        """Make a challenge. Its rules lose their length, since only its hands end it."""
        rules = rules._replace(target=MAX_TARGET, hands=None, exact_target_halves=False)
        title = " ".join("".join(c if c.isprintable() else " " for c in title[:MAX_TITLE]).split())
        return cls(seed, hands, level, rules, title)

    @property
    def id(self) -> str:
        return short_hash(self.text)

    @property
    def text(self) -> str:
        content = [VERSION, self.seed, self.hands, self.level, self.rules.to_json(), self.title]
        return seal(json.dumps(content, separators=(",", ":")).encode())

    @property
    def game_rules(self) -> Rules:
        """The rules that it is played by: no total may end the game before its last hand."""
        most_in_a_hand = self.rules.moon_points * (2 if self.rules.sun else 1)
        if most_in_a_hand * self.hands < self.rules.target:
            return self.rules
        return self.rules._replace(hands=MOST_HANDS_IN_A_GAME)

    @property
    def robot_seed(self) -> int:
        return int(short_hash(self.seed, 8), 16)

    @classmethod
    def from_text(cls, text: str) -> "Challenge":
        data, _ = unseal(text[:MAX_CHARACTERS])
        content = fields.sequence(parse_json(data.decode(errors="replace")))
        check_version(content[0] if content else None, "challenge", VERSION)
        _, seed, hands, level, rules, title = fields.sequence(content, 6)
        return cls.made(
            fields.word(seed),
            fields.number(hands, 1, MAX_HANDS),
            fields.one_of(level, LEVELS),
            Rules.from_json(rules),
            fields.text(title, MAX_TITLE),
        )

    def game(self, name: str, match: Match | None = None) -> SavedGame:
        """Return the challenge as a game for seat 0, by default at its first deal."""
        names = cast.line_up([self.level] * (self.rules.seats - 1))
        return SavedGame(
            id=self.id,
            match=match or Match(self.game_rules).deal(seeded_deal(self.seed, 0, self.rules)),
            players=(Player(name), *(Player(robot, self.level) for robot in names)),
            seed=self.seed,
            robot_seed=self.robot_seed,
            marks=(CHALLENGE,),
            last_hand=self.hands,
        )

    def par(self) -> Generator[None, None, Match]:
        """Play the challenge with Master in the player's seat."""
        match = Match(self.game_rules)
        while match.needs_deal and len(match.hands) < self.hands:
            match = match.deal(seeded_deal(self.seed, len(match.hands), self.rules))
            while match.hand.to_act:
                seat = match.hand.to_act[0]
                level = self.level if seat else PAR_LEVEL
                match = match.act(
                    seat, (yield from think(level, match.view(seat), self.robot_seed))
                )
                yield
        return match

    def robots_agree(
        self, match: Match, known: dict[SeatView, Action]
    ) -> Generator[None, None, bool]:
        """Check that each robot did as this release's would. `known` is shared between lines."""
        for index in range(len(match.hands)):
            for before, seat, action in steps(match, index):
                if is_settled(before.hand, 0):  # a page may finish such a hand with any cards
                    break
                if seat:
                    view = before.view(seat)
                    if view not in known:
                        known[view] = yield from think(self.level, view, self.robot_seed)
                    if known[view] != action:
                        return False
                yield
        return True


class PlayedLine(NamedTuple):
    """One player's way through a challenge."""

    name: str
    match: Match

    @property
    def scores(self) -> list[int]:
        return [row.scores[0] for row in self.match.sheet]

    @property
    def text(self) -> str:
        names = self.name, *seat_names(self.match.rules.seats)[1:]
        return links.encode(links.Shared("game", Record(self.match, names), 0, 0))

    @classmethod
    def from_text(cls, text: str, challenge: Challenge) -> "PlayedLine":
        """Replay every card by the rules, and refuse anything but a finished challenge."""
        match, names = links.decode(text).record
        rules = challenge.rules
        deals = (seeded_deal(challenge.seed, index, rules) for index in range(challenge.hands))
        is_same = all(hand.deal == deal for hand, deal in zip(match.hands, deals, strict=False))
        # Links from earlier releases have `rules` even where a total could end the game.
        is_same &= match.rules in (rules, challenge.game_rules) and not match.start
        if not is_same or len(match.hands) > challenge.hands:
            raise MalformedError("challenges.other_deals")
        if not challenge.game("", match).is_over:
            raise MalformedError("challenges.unfinished")
        return cls(clean_name(names[0], "?"), match)
