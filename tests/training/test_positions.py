"""Single decisions in bulk: the coach's fit, and the misplay miner."""

import shutil

import numpy as np
import pytest

from hearts.coach import values as coach
from hearts.game.cards import cards_in, mask_of
from hearts.game.hand import Hand
from hearts.robots import choose, finished
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.weights_file import unpack_network
from hearts.training import TrainingError
from hearts.training.coach_loop import train_coach
from hearts.training.export import OUTPUTS, encode_weights
from hearts.training.misplays import mine
from hearts.training.positions import branches, play_out, rate, redealt, view_at, wander
from hearts.training.run import Run
from hearts.training.simulator import PackedNetwork, Setup, Workspace, policy_layers
from hearts.training.values import estimates, fit, gather, opinions_of
from tests.support import CHECKPOINT, acted


@pytest.fixture(scope="module")
def master():
    return Run.load(CHECKPOINT).average


def test_wandering_gives_real_positions(master):
    found = wander(Workspace(), PackedNetwork(master), 1, odd_percent=50)
    for position in found[found["is_pass"] == 0][::7]:
        view = view_at(position)
        assert Outlook(view).candidates() == cards_in(int(position["candidates"]))
        assert view.board.turn == view.seat
    assert np.bitwise_or.reduce(found["kinds"]) == 15


def test_playing_out_does_not_depend_on_the_company(master):
    workspace, network = Workspace(), PackedNetwork(master)
    found = wander(workspace, network, 2)[::20]
    owners, cards = branches(found)
    together = play_out(workspace, network, found[owners], cards)
    alone = play_out(workspace, network, found[owners][-3:], cards[-3:])
    assert together[-3:].tobytes() == alone.tobytes()


def test_a_position_dealt_again_looks_the_same_to_its_seat(master):
    found = wander(Workspace(), PackedNetwork(master), 4)
    found = found[found["is_pass"] == 0][::9]
    copies = redealt(found, 1, 0)
    assert list(map(view_at, copies)) == list(map(view_at, found))
    assert (copies["setup"]["deal"] != found["setup"]["deal"]).any(axis=1).mean() > 0.9
    for copy in copies:  # the engine refuses a play that a void or a pass rules out
        setup = Setup.from_buffer_copy(copy["setup"].tobytes())
        direction = view_at(copy).direction
        hand, moves = Hand.dealt(tuple(setup.deal), direction, setup.rules), copy["moves"].tolist()
        picks = 12 * bool(setup.pass_offset)
        for seat in range(picks // 3):
            hand = acted(hand, seat, mask_of(moves[3 * seat :][:3]))
        for card in moves[picks : copy["length"]]:
            hand = acted(hand, hand.to_act[0], 1 << card)


def hands_after_the_pass(copies):
    hands, offset = copies["setup"]["deal"].copy(), int(copies["setup"]["pass_offset"][0])
    for pick in range(12 * bool(offset)):
        card = np.uint64(1) << copies["moves"][:, pick].astype(np.uint64)
        hands[:, pick // 3] ^= card
        hands[:, (pick // 3 + offset) % 4] ^= card
    return hands


def test_every_deal_that_fits_is_as_likely_as_another(master):
    found = wander(Workspace(), PackedNetwork(master), 4)
    late = found[found["length"] - 12 * (found["setup"]["pass_offset"] > 0) == 44][:12]
    kinds = []
    for index in range(len(late)):
        deals = hands_after_the_pass(redealt(late[index : index + 1], 9000, index))
        counts = np.unique(deals, axis=0, return_counts=True)[1]
        assert np.abs(counts - counts.mean()).max() <= 5 * counts.mean() ** 0.5
        kinds.append(len(counts))
    assert any(1 < count < 90 for count in kinds)  # 90 deals fit where nothing is known


def test_the_coach_in_integers_agrees_with_its_training(master, monkeypatch):
    workspace = Workspace()
    batch = gather(workspace, PackedNetwork(master), 0, size=0.01)
    parameters = fit(master, [batch], 2)
    rng, layers = np.random.default_rng(0), policy_layers(parameters)
    for rows in (layers[-1], layers[-3][64:66]):  # the outputs, and Master's opinion
        rows += rng.normal(scale=0.1, size=rows.shape)
    packed = finished(unpack_network(encode_weights(parameters, OUTPUTS["coach"])))
    monkeypatch.setattr(coach, "_network", packed)
    found = wander(workspace, PackedNetwork(master), 3)
    found = found[(found["is_pass"] == 0) & ~found["setup"]["greed"].any(axis=1)][::25]
    outputs = rate(workspace, PackedNetwork(parameters), found, opinions_of(master, found))
    weighed = [finished(coach.weigh_cards(Outlook(view_at(position)))) for position in found]
    wins = [weighed[owner][card].win for owner, card in zip(*branches(found), strict=True)]
    assert wins == pytest.approx(estimates(outputs)[:, 5], abs=0.02)
    assert np.std(wins) > 0.05


def test_the_coachs_training_keeps_its_playouts_and_names_a_damaged_one(tmp_path, capsys):
    shutil.copytree(CHECKPOINT, tmp_path, dirs_exist_ok=True)
    for _ in range(2):
        train_coach(tmp_path, 2, size=0.002)
    assert capsys.readouterr().out.count("Played out") == 2
    assert len(list(tmp_path.glob("coach-*.bin"))) == 1
    (tmp_path / "playouts-1.npz").write_text("?")
    with pytest.raises(TrainingError, match=r"playouts-1\.npz is damaged"):
        train_coach(tmp_path, 2)


def test_the_miner_catches_a_player_who_wins_with_its_own_queen(master):
    def reckless(view):
        return view.legal & 1 << 49 or choose("master", view)

    found = []
    for misplay in mine(master, reckless, 0, 0):
        assert misplay.cost >= 2
        assert misplay.better & misplay.view.legal & ~misplay.played
        found += [misplay] * (misplay.kind == "own queen")
        if len(found) == 2:
            break
    assert [misplay.played for misplay in found] == [1 << 49] * 2
