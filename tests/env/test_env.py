import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import hearts
from hearts.env import action_of, as_robot, card_of, env, observation
from hearts.env.observations import encode
from hearts.game.view import view_of
from tests.support import random_states, reshuffled

KITTY = hearts.Rules(seats=5, kitty=True, pass_size=4, passing=["two_left", "hold"])


def episode(table, seed):
    """Each agent's whole reward, from random play."""
    rng, rewards = random.Random(seed), dict.fromkeys(table.possible_agents, 0)
    table.reset(seed=seed)
    for agent in table.agent_iter():
        seen, reward, terminated, _, _ = table.last()
        rewards[agent] += reward
        table.step(None if terminated else rng.choice(np.flatnonzero(seen["action_mask"])))
    return rewards


@pytest.mark.filterwarnings("ignore::UserWarning")  # advice against any masked observation
@pytest.mark.parametrize(
    "options",
    [
        *({"variant": name} for name in hearts.VARIANTS),
        {"opponents": "normal"},
        {"variant": KITTY},
        {"variant": hearts.Rules(removed=["QS", "2H", "2C", "3C"], pass_size=1)},
        {"variant": "partnership", "opponents": {1: hearts.easy, 3: "random"}},
        {"variant": hearts.Rules(target=30), "whole_game": True},
    ],
)
def test_pettingzoo_accepts_it(options):
    api_test(env(**options))
    seed_test(lambda: env(**options))


def test_rewards_are_margins_over_the_whole_game():
    table = env(hearts.Rules(target=40), whole_game=True)
    rewards, game = episode(table, 1), table.unwrapped.game
    assert game.is_over
    assert len(game.scores) > 1
    margins = [(sum(game.totals) - own) / 3 - own for own in game.totals]
    assert list(rewards.values()) == pytest.approx(margins)


def test_seeds_give_other_deals_and_every_pass():
    table, deals, directions = env("five", opponents="easy"), set(), set()
    for seed in range(30):
        table.reset(seed=seed)
        deals.add(table.unwrapped.game.hands[0])
        directions.add(table.unwrapped.game.view().direction)
    assert (len(deals), len(directions), table.agents) == (30, 5, ["player_0"])


def test_an_observation_shows_the_seat_its_own_cards_and_no_others():
    hand = list(random_states(hearts.Rules(), 1, max_hands=1))[20].hand
    other = reshuffled(hand, 2, random.Random(0))
    assert other.deal != hand.deal
    seen, same = (encode(view_of(one, 2), 0)["observation"] for one in (hand, other))
    assert (seen == same).all()
    held, _, _, _, played = seen[: 5 * 52].reshape(5, 52)
    assert sum(1 << int(card) for card in np.flatnonzero(held)) == hand.held(2)
    assert set(np.flatnonzero(played)) == {card for seat, card in hand.board.plays if seat == 2}


def test_a_bad_action_is_refused_and_play_goes_on():
    table = env(hearts.Rules(passing="left"))
    table.reset(seed=0)
    first = table.last()[0]["action_mask"].argmax()
    table.step(first)
    for action in (first, 52, "QS", None):
        with pytest.raises(hearts.HeartsError):
            table.step(action)
    assert table.last()[0]["action_mask"].sum() == 12


def test_a_truncated_agent_steps_with_none():
    table = env(opponents={2: "easy"})
    table.reset(seed=0)
    table.unwrapped.truncations = dict.fromkeys(table.agents, True)
    for _ in table.agent_iter(5):
        table.step(None)
    assert table.agents == []


def test_the_wrapper_that_ends_an_episode_at_an_illegal_action_works():
    table = TerminateIllegalWrapper(env(), illegal_reward=-99)
    table.reset(seed=0)
    table.step(table.last()[0]["action_mask"].argmin())
    for _ in table.agent_iter(5):
        table.step(None)
    assert table.agents == []


@pytest.mark.parametrize("rules", ["standard", "black_maria", KITTY])
def test_a_policy_sees_and_plays_the_same_as_a_robot_and_as_an_agent(rules):
    shown = []

    def policy(seen):
        shown.append({key: numbers.tolist() for key, numbers in seen.items()})
        legal = np.flatnonzero(seen["action_mask"])
        return legal[int(seen["observation"].sum()) % len(legal)]

    table = env(rules)
    table.reset(seed=np.int64(3))
    game = table.unwrapped.game
    for _ in table.agent_iter():
        seen, _, terminated, _, _ = table.last()
        table.step(None if terminated else policy(seen))
    to_the_agent, robot = shown.copy(), as_robot(policy)
    shown.clear()
    while not game.scores:
        game.play(robot(game.view()))
    assert shown == to_the_agent
    assert game.to_json() == table.unwrapped.game.to_json()


def test_actions_and_cards_convert_and_wrong_ones_are_named():
    assert [card_of(action) for action in (0, np.int8(13), np.array(51))] == ["2C", "2D", "AS"]
    assert action_of("queen of spades") == 49
    view = hearts.Game(seed=1).view()
    for wrong, told in [
        (lambda: card_of(52), "from 0 to 51, not 52"),
        (lambda: observation(view, view.unseen[0]), "no unfinished pass"),
        (lambda: as_robot(lambda _: action_of(view.hand[0]))(view), "the mask allows only"),
        (lambda: as_robot("model.zip"), "expected a function"),
    ]:
        with pytest.raises(hearts.HeartsError, match=told):
            wrong()


def test_the_kitty_shows_as_taken_to_its_winner_alone():
    game = hearts.Game(KITTY, seed=1)
    while not game.view().tricks:
        game.play(hearts.easy(game.view()))
    for seat in range(5):
        planes = observation(game.view(seat))["observation"][: 52 * 23].reshape(23, 52)
        showing = [row for row in range(23) if planes[row, action_of(game.kitty[0])]]
        # Rows of voids cover whole suits, and tell nothing of the kitty.
        showing = [row for row in showing if row < 3 or row % 4 != 2]
        assert showing == ([5] if seat == game.turn else [])


def test_an_episode_may_start_from_totals():
    table = env(opponents={np.int64(1): "easy"}, whole_game=True)
    table.reset(seed=0, options={"totals": np.array([99, 50, 99, 99])})
    assert table.last()[0]["observation"][-4:] == pytest.approx([0.99, 0.5, 0.99, 0.99])
    assert table.unwrapped.game.to_json()["totals"] == [99, 50, 99, 99]
