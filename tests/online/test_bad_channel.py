import json
from collections import Counter

import pytest

from hearts.game.cards import codes
from hearts.game.rules import CHOICES, Rules
from hearts.game.variants import VARIANTS
from hearts.online.audit import FAIR
from tests.online.network import NAMES, Network, record_of
from tests.online.storm import check_secrecy, play_through_a_storm, watch_secrecy

GAMES = 10


def assert_all_agree(network):
    (game,) = network.host.history.values()
    assert game.match.winners
    for guest in network.guests:
        (own,) = guest.history.values()
        assert record_of(own) == record_of(game)
        assert own.players[own.seat].name == guest.key
        assert [v.outcome for v in guest.side.verdicts] == [FAIR] * len(game.match.hands)


def test_seeded_games_over_a_bad_channel_end_alike_and_leak_no_card():
    counts, hands = Counter(), 0
    for seed in range(GAMES):
        rules = Rules(target=30 if seed % 20 == 0 else 1, passing=CHOICES["passing"][seed % 4])
        network = Network(seed, rules, trouble=0.2, is_reloading=False)
        watch_secrecy(network)
        network.start(NAMES[: (3, 1, 3, 2, 3)[seed % 5]])
        network.finish()
        assert_all_agree(network)
        counts.update(network.counts)
        hands += len(network.match.hands)
    assert hands > GAMES
    assert min(counts["dropped"], counts["repeated"], counts["delayed"]) > 0.15 * counts["sent"]


def test_the_secrecy_check_notices_a_leak():
    network = Network()
    network.start()
    leak = {"kind": "state", "view": {"held": codes(network.match.hand.deal[2])[0]}}
    with pytest.raises(AssertionError):
        check_secrecy(network.host.side, "Ben", json.dumps(leak))
    check_secrecy(network.host.side, "Cy", json.dumps(leak))


@pytest.mark.parametrize("seed", range(3))
def test_reloads_at_any_moment_lose_nothing(seed):
    network = Network(seed, Rules(target=20), trouble=0.2)
    watch_secrecy(network)

    def reload_someone():
        network.rng.choice(list(network.people.values())).load()
        network.clock.after(network.rng.randrange(1, 3000), reload_someone)

    network.clock.after(1, reload_someone)
    network.start()
    network.finish()
    assert_all_agree(network)


@pytest.mark.parametrize("name", VARIANTS)
def test_friends_play_every_game_of_the_family(name):
    rules = VARIANTS[name]._replace(hands=2)
    network = Network(1, rules, trouble=0.2)
    watch_secrecy(network)
    network.start(NAMES[: rules.seats - 1 - (name == "black_maria")])
    network.finish()
    assert_all_agree(network)
    assert network.match.rules == rules


def test_games_end_alike_while_hosts_vanish_return_and_are_cut_off():
    """A sample of tools/benchmarks/storm.py."""
    counts = sum(map(play_through_a_storm, range(10)), Counter())
    assert min(counts["vanished"], counts["cut off"], counts["changes of host"]) >= 3
