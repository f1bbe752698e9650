"""Single decisions in bulk: the coach's and the beliefs' fits, and the misplay miner."""

import shutil

import numpy as np
import pytest

from hearts.coach import values as coach
from hearts.game.actions import PlayCard
from hearts.game.board import Board
from hearts.game.cards import QUEEN_OF_SPADES, cards_in, holds
from hearts.game.rules import STANDARD
from hearts.robots import finished
from hearts.robots.neural import weights_file
from hearts.robots.neural.beliefs import beliefs
from hearts.robots.neural.outlook import Outlook
from hearts.training import TrainingError, reading, values
from hearts.training.export import encode_weights
from hearts.training.fit_loop import train_beliefs, train_coach
from hearts.training.games import hands_of, training_games
from hearts.training.misplays import CLEARLY, plays_to_try, tried
from hearts.training.playouts import Playouts
from hearts.training.positions import (
    branches,
    hand_at,
    play_out,
    play_until_turn,
    rate,
    redealt,
    view_at,
    wander,
)
from hearts.training.run import Run
from hearts.training.setups import Games
from hearts.training.simulator import PackedNetwork, Workspace, policy_layers
from tests.support import CHECKPOINT

GAMES = Games.of(training_games()[:400])


@pytest.fixture(scope="module")
def master():
    return Run.load(CHECKPOINT).average


def plays(master, seed):
    found = wander(Workspace(), GAMES, PackedNetwork(master), seed, odd_percent=50)
    return found[(found["is_pass"] == 0) & ~found["setup"]["greed"].any(axis=1)]


def use(monkeypatch, parameters, owner):
    network = finished(weights_file.unpack_network(encode_weights(parameters, owner)))
    monkeypatch.setitem(weights_file._loaded, owner, network)


def test_wandering_gives_real_positions(master):
    views = []
    for position in plays(master, 1)[::7]:
        views.append(view := view_at(position, GAMES))
        assert Outlook(view).candidates() == cards_in(int(position["candidates"]))
        assert view.legal
    assert {view.rules.seats for view in views} == {3, 4, 5, 6}


def test_playing_out_does_not_depend_on_the_company(master):
    workspace, network, found = Workspace(), PackedNetwork(master), plays(master, 2)[::20]
    owners, cards = branches(found)
    together = play_out(workspace, network, found[owners], cards)
    alone = play_out(workspace, network, found[owners][-3:], cards[-3:])
    assert together[-3:].tobytes() == alone.tobytes()


def test_a_position_dealt_again_is_legal_and_looks_the_same_to_its_seat(master):
    found, changed = plays(master, 4)[::9], 0
    for index, position in enumerate(found):
        view = view_at(position, GAMES)
        (copy,) = redealt(found[index : index + 1], finished(beliefs(view)), 1, index)
        assert view_at(copy, GAMES) == view
        changed += (copy["setup"]["deal"] != position["setup"]["deal"]).any()
        hand = hand_at(copy, GAMES)._replace(board=Board.empty(view.rules))
        for seat, card in view.board.plays:  # the engine refuses what a void or a pass rules out
            hand = hand.act(seat, PlayCard(card))
    assert changed > 0.8 * len(found)


def test_deals_are_drawn_about_as_the_beliefs_say(master):
    found, errors = plays(master, 4)[200::60], []
    for index, position in enumerate(found):
        chances = finished(beliefs(view_at(position, GAMES)))
        hands = [hand_at(one, GAMES) for one in redealt(found[index : index + 1], chances, 200, 0)]
        for seat in range(hands[0].rules.seats):
            held = [hand.held(seat) for hand in hands]
            for card, row in chances.items():
                share = np.mean([holds(cards, card) for cards in held])
                assert row[seat] or not share
                errors += [abs(share - row[seat])] * bool(row[seat])
    assert np.mean(errors) < 0.04


def test_the_coach_in_integers_agrees_with_its_training(master, monkeypatch):
    batch = values.gather(GAMES, PackedNetwork(master), 0, size=0.01)
    parameters = values.fit(values.untaught(master), master, [batch], 2)
    rng, layers = np.random.default_rng(0), policy_layers(parameters)
    for rows in (layers[-1], layers[-3][64:66]):  # the outputs, and Master's opinion
        rows += rng.normal(scale=0.1, size=rows.shape)
    use(monkeypatch, parameters, "coach")
    found = plays(master, 3)[::25]
    outputs = rate(
        Workspace(),
        PackedNetwork(parameters),
        found,
        values.opinions_of(PackedNetwork(master), found, Workspace()),
    )
    weighed = [finished(coach.weigh_cards(Outlook(view_at(one, GAMES)))) for one in found]
    wins = [weighed[owner][card].win for owner, card in zip(*branches(found), strict=True)]
    in_doubt = np.array([0 < win < 1 for win in wins])  # the others are proved, and not estimated
    assert np.array(wins)[in_doubt] == pytest.approx(
        values.estimates(outputs)[in_doubt, 5], abs=0.04
    )
    assert np.std(wins) > 0.06


def test_a_short_fit_reads_the_cards_better_than_none(master, monkeypatch):
    def log_loss(parameters):
        use(monkeypatch, parameters, "beliefs")
        losses = []
        for position in plays(master, 6)[::12]:
            hand, chances = hand_at(position, GAMES), finished(beliefs(view_at(position, GAMES)))
            for seat in set(range(hand.rules.seats)) - {position["seat"]}:
                losses += [-np.log(chances[card][seat]) for card in cards_in(hand.held(seat))]
        return np.mean(losses)

    start = reading.untaught(master)
    positions = np.concatenate([plays(master, seed) for seed in range(10, 50)])
    assert log_loss(reading.fit(start, positions, 1.5)) < log_loss(start) - 0.005


@pytest.mark.parametrize(
    ("train", "owner", "batch"),
    [(train_coach, "coach", "playouts"), (train_beliefs, "beliefs", "hands")],
)
def test_a_fit_keeps_its_batches_and_names_a_damaged_one(train, owner, batch, tmp_path, capsys):
    shutil.copytree(CHECKPOINT, tmp_path, dirs_exist_ok=True)
    for _ in range(2):
        train(tmp_path, 1, size=0.002)
    assert capsys.readouterr().out.count("Played batch") == 1
    assert len(list(tmp_path.glob(f"{owner}-*.bin"))) == 1
    (tmp_path / f"{batch}-0.npz").write_text("?")
    with pytest.raises(TrainingError, match=rf"{batch}-0\.npz is damaged"):
        train(tmp_path, 1)


def test_the_miner_catches_a_player_who_leads_the_queen(master):
    playouts, queen = Playouts(master), 1 << QUEEN_OF_SPADES
    views = plays_to_try(master, Games.of(hands_of(STANDARD)), 0, 0)
    misplays = (tried(playouts, v, queen) for v in views if v.legal & queen and not v.board.trick)
    misplay = next(filter(None, misplays))
    assert misplay.severity >= CLEARLY
    assert misplay.better & misplay.view.legal & ~queen


def test_the_network_plays_on_until_a_seat_must_act(master):
    found = plays(master, 4)[::20].copy()
    before = found["length"].copy()
    found["seat"] = (found["seat"] + 2) % found["setup"]["seats"]
    play_until_turn(Workspace(), PackedNetwork(master), found)
    assert (found["length"] > before).all()
    for position in found:
        assert hand_at(position, GAMES).to_act in ((position["seat"],), ())
