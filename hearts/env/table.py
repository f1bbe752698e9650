"""The environment: an action is one card, and a pass is an action for each of its cards."""

from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any, TypeAlias

from gymnasium import spaces
from pettingzoo import AECEnv

from hearts.env.agents import card_number
from hearts.env.observations import encode, space_for
from hearts.game.actions import Phase, action_for
from hearts.game.cards import Cards, holds
from hearts.game.deal import shuffled_deal
from hearts.game.errors import IllegalError, MalformedError
from hearts.game.match import Match
from hearts.game.rules import Rules
from hearts.library.game import Game, game_of, match_from, rules_from
from hearts.library.levels import Robot
from hearts.library.matches import player_from
from hearts.records import fields
from hearts.records.record import Record

Opponents: TypeAlias = Robot | str | Mapping[int, Robot | str]


class HeartsEnv(AECEnv[str, Any, Any]):
    """The environment without PettingZoo's wrappers; `env` describes the arguments."""

    metadata = {  # noqa: RUF012
        "name": "hearts_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        variant: Rules | str = "standard",
        opponents: Opponents | None = None,
        whole_game: bool = False,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        rules = self.rules = rules_from(variant)
        if not isinstance(opponents, Mapping):
            opponents = {} if opponents is None else dict.fromkeys(range(1, rules.seats), opponents)
        self._robots = {
            fields.seat(seat, rules.seats): player_from(robot) for seat, robot in opponents.items()
        }
        self._seats = {f"player_{s}": s for s in range(rules.seats) if s not in self._robots}
        if not self._seats:
            raise MalformedError("no_agent", "opponents must leave a seat for an agent")
        if render_mode is not None:
            fields.one_of(render_mode, self.metadata["render_modes"])
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: space_for(rules) for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(52) for agent in self._seats}
        # A lone hand may be any of a game's: each pass and each opening lead comes up.
        turns = 1 if whole_game else len(rules.directions) * rules.seats
        self._starts = [rules.starting_with(turn) for turn in range(turns)]
        self._whole_game = whole_game
        self._rng = Random()
        self._match = Match(rules)
        self._chosen: Cards = 0

    @property
    def game(self) -> Game:
        """A copy of the episode so far, to look at or to save."""
        return game_of(Record(self._match))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start an episode. `options` may give `totals`, the seats' scores before it."""
        start = match_from(self.rules, (options or {}).get("totals")).start
        if seed is not None:
            self._rng = Random(index(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self._match, self._chosen = Match(self._rng.choice(self._starts), start=start), 0
        self._advance()

    def observe(self, agent: str) -> Any:
        view = self._match.view(self._seats[agent])
        if agent != self.agent_selection:
            return encode(view._replace(legal=0), 0)
        return encode(view, self._chosen)

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        card, seat, hand = card_number(action), self._seats[agent], self._match.hand
        if hand.phase is Phase.PASSING and not holds(hand.held(seat) & ~self._chosen, card):
            raise IllegalError("not_held", card=card)
        cards = self._chosen | 1 << card
        if hand.phase is Phase.PASSING and cards.bit_count() < hand.rules.pass_size:
            self._chosen = cards
        else:
            self._match, self._chosen = self._match.act(seat, action_for(hand.phase, cards)), 0
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        self._advance()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        text = str(self.game) if self._match.hand.to_act else f"Totals {self._match.totals}"
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing to release."""

    def _advance(self) -> None:
        """Deal, and let the robots act, until an agent is to act or the episode is over."""
        while True:
            match = self._match
            if not (to_act := match.hand.to_act if match.hands else ()):
                if match.sheet:
                    self._reward(match.sheet[-1].scores)
                    if not self._whole_game or match.winners is not None:
                        self.terminations = dict.fromkeys(self.agents, True)
                        return
                self._match = match.deal(shuffled_deal(self._rng.randbytes(16), match.rules))
            elif robot := self._robots.get(to_act[0]):
                view = match.view(to_act[0])
                self._match = match.act(view.seat, action_for(view.phase, robot.choose(view)))
            else:
                self.agent_selection = f"player_{to_act[0]}"
                return

    def _reward(self, scores: tuple[int, ...]) -> None:
        """Give each agent the rivals' mean score less its own, so that a moon beats no points."""
        for agent, seat in self._seats.items():
            rivals = [s for other, s in enumerate(scores) if other not in self.rules.side(seat)]
            self.rewards[agent] += sum(rivals) / len(rivals) - scores[seat]
            self.infos[agent] = {"scores": scores, "totals": self._match.totals}
