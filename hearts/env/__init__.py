"""Hearts as a PettingZoo environment. It needs the extra `env`."""

from typing import Any

try:
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "hearts.env needs PettingZoo: install hearts-table[env]", name=error.name
    ) from None

from hearts.env.agents import action_of, as_robot, card_of, observation
from hearts.env.table import HeartsEnv, Opponents
from hearts.game.rules import Rules

__all__ = ["action_of", "as_robot", "card_of", "env", "observation", "raw_env"]

raw_env = HeartsEnv


def env(
    variant: Rules | str = "standard",
    *,
    opponents: Opponents | None = None,
    whole_game: bool = False,
    render_mode: str | None = None,
) -> AECEnv[str, Any, Any]:
    """Make an environment, whose episode is one hand, or with `whole_game` a game to its end.

    `opponents` is a robot for every seat but 0, or robots by seat. The other seats are agents.
    """
    return OrderEnforcingWrapper(HeartsEnv(variant, opponents, whole_game, render_mode))
