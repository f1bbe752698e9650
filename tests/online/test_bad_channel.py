import json
import re
from collections import Counter

import pytest

from hearts.game.cards import DECK, codes, parse_cards
from hearts.game.rules import CHOICES, Rules
from hearts.online.audit import FAIR
from hearts.online.seating import HOST
from tests.online.network import NAMES, Network, record_of

CARD = re.compile("[2-9TJQKA][CDHS]")
BATCHES, GAMES_IN_BATCH = 10, 100


def forbidden(network, seat):
    """The cards that `seat` may not know now, from the host's own match."""
    if network.host.side.dealer.game is None:
        return DECK
    hand = network.match.hand
    return DECK & ~(hand.deal[seat] | hand.received(seat) | hand.board.gone)


def check_secrecy(network, receiver, text):
    message = json.loads(text)
    assert message.keys() <= {"v", "n", "kind", "answers", "room", "view", "proof"}
    dealer = network.host.side.dealer
    if proof := message.pop("proof", None):
        # A proof holds every card, so it must be of a hand that is over.
        assert proof["deal"] < dealer.deals - (not network.match.hand.board.is_over)
        assert len(proof["hand"]["plays"]) == 52
    if message["kind"] == "state":
        named = CARD.findall(json.dumps(message) if proof else text)
        assert not forbidden(network, dealer.seat_of(receiver)) & parse_cards(list(set(named)))
        # The shuffle's values would give the whole deal away.
        secrets = dealer.shuffle.values if dealer.shuffle else dealer._values
        assert not any(value and value in text for value in secrets or ())


def watch_secrecy(network):
    def tap(sender, receiver, text):
        if sender == HOST:
            check_secrecy(network, receiver, text)
        return text

    network.tap = tap


def assert_all_agree(network):
    (game,) = network.host.history.values()
    assert game.match.winners
    for guest in network.guests:
        (own,) = guest.history.values()
        assert record_of(own) == record_of(game)
        assert own.players[own.seat].name == guest.key
        assert [v.outcome for v in guest.side.verdicts] == [FAIR] * len(game.match.hands)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_seeded_games_over_a_bad_channel_end_alike_and_leak_no_card(batch):
    counts, hands = Counter(), 0
    for seed in range(batch * GAMES_IN_BATCH, (batch + 1) * GAMES_IN_BATCH):
        rules = Rules(
            target=30 if seed % 20 == 0 else 1, passing=CHOICES["passing"][seed // 20 % 4]
        )
        network = Network(seed, rules, trouble=0.2, is_reloading=False)
        watch_secrecy(network)
        network.start(NAMES[: (3, 1, 3, 2, 3)[seed % 5]])
        network.finish()
        assert_all_agree(network)
        counts.update(network.counts)
        hands += len(network.match.hands)
    assert hands > GAMES_IN_BATCH
    assert min(counts["dropped"], counts["repeated"], counts["delayed"]) > 0.15 * counts["sent"]


def test_the_secrecy_check_notices_a_leak():
    network = Network()
    network.start()
    leak = {"kind": "state", "view": {"held": codes(network.match.hand.deal[2])[0]}}
    with pytest.raises(AssertionError):
        check_secrecy(network, "Ben", json.dumps(leak))
    check_secrecy(network, "Cy", json.dumps(leak))


@pytest.mark.parametrize("seed", range(12))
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
