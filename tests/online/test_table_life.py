from hearts.game.rules import Rules
from hearts.online import messages
from hearts.online.audit import FAIR, PARTLY
from hearts.online.room import AWAY, COVERED, HERE, ROBOT
from tests.online.network import Network, record_of


def presences(person):
    return [one.presence for one in person.side.room.sitters]


def names(person):
    return [one.name for one in person.side.room.sitters]


def test_the_host_arranges_seats_rules_and_robots():
    network = Network()
    ben, host = network.arrive("Ben"), network.host.side
    host.swap(1, 2)
    host.set_level(3, "hard")
    host.set_rules(Rules(target=50, sun=True))
    host.rename("Anna")
    network.start([])
    seen = ben.side.seen
    assert (seen.view.seat, seen.view.rules) == (2, Rules(target=50, sun=True))
    assert seen.players == (("Anna", None), ("Bolt", "easy"), ("Ben", None), ("Gizmo", "hard"))
    host.swap(1, 2)
    host.set_rules(Rules())
    assert (host.room.sitters[2].name, host.room.rules.target) == ("Ben", 50)


def test_a_fifth_person_is_told_that_the_table_is_full_until_someone_leaves():
    network = Network()
    ben, *_ = (network.arrive(name) for name in ("Ben", "Cy", "Dee"))
    assert network.arrive("Eve").side.refusal == messages.FULL
    ben.side.leave()
    network.run_for(100)
    assert network.arrive("Flo").side.room.seat == 1


def test_names_are_made_printable_and_distinct():
    network = Network()
    for key, name in enumerate(["ana", "You", "\u202e\n <b>Cy</b> and many more"]):
        network.arrive(name, key=str(key))
    assert names(network.host) == ["Ana", "ana 2", "You 2", "<b>Cy</b> and ma"]


def test_a_removed_guest_stays_out_and_a_closed_table_says_so():
    network = Network()
    ben, cy = network.arrive("Ben"), network.arrive("Cy")
    network.host.side.remove(1)
    network.host.load()
    ben.load()
    network.run_for(5000)
    assert (ben.side.refusal, presences(cy)) == (messages.REMOVED, [HERE, ROBOT, HERE, ROBOT])
    network.host.side.leave()
    network.run_for(100)
    assert cy.side.refusal == messages.CLOSED


def test_an_absent_seat_goes_to_a_robot_and_back_to_its_owner():
    network = Network(rules=Rules(target=60))
    ben, cy, _ = network.start()
    host = network.host.side
    ben.sleep()
    network.let_play()
    network.run_for(15_000)
    assert presences(cy)[1] == AWAY
    assert cy.side.seen.away == host.seen.away == (1,)
    assert not network.match.hand.board.plays
    host.cover(1)
    network.run_until(lambda: len(network.match.sheet) == 2)
    assert presences(cy)[1] == COVERED
    assert network.arrive("Eve").side.refusal == messages.FULL
    del network.people["Eve"]
    ben.load()
    network.finish()
    assert presences(cy)[1] == HERE
    assert record_of(*ben.history.values()) == record_of(*network.host.history.values())
    first, second, *_, last = ben.side.verdicts
    assert "A robot made 14 moves" in first.reason
    assert (first.outcome, second.outcome, last.outcome) == (PARTLY, PARTLY, FAIR)


def test_someone_who_leaves_a_game_is_covered_at_once_and_can_still_collect_it():
    network = Network()
    ben, cy, _ = network.start()
    ben.side.leave()
    ben.sleep()
    network.finish()
    (game,) = cy.history.values()
    assert game.players[1] == ("Ben", None)
    network.host.side.go_on()
    network.run_until(lambda: cy.side.seen.game_id != game.id)
    ben.load()
    network.run_until(lambda: ben.history)
    assert record_of(ben.history[game.id]) == record_of(game)


def test_guests_see_that_the_host_has_gone_and_carry_on_when_it_returns():
    network = Network()
    ben, *_ = network.start()
    network.host.sleep()
    ben.move()
    network.run_for(15_000)
    assert presences(ben)[0] == AWAY
    network.host.load()
    network.run_for(5000)
    assert presences(ben) == [HERE] * 4
    assert network.match.hand.passed(1) == ben.side.seen.view.passed != 0


def test_a_latecomer_takes_over_from_a_robot_and_gets_the_whole_record():
    network = Network(rules=Rules(target=40))
    network.start(["Ben"])
    network.let_play()
    network.run_until(lambda: len(network.match.hands) == 2)
    cy = network.arrive("Cy")
    network.finish()
    assert record_of(*cy.history.values()) == record_of(*network.host.history.values())


def test_someone_who_arrives_during_the_pass_chooses_their_own():
    network = Network()
    (ben,) = network.start(["Ben"])
    network.run_until(lambda: network.match.hand.to_act == (0, 1))
    cy = network.arrive("Cy")
    network.run_for(5000)
    assert cy.side.seen.view.legal.bit_count() == 13
    network.finish()
    assert ben.side.verdicts[0].outcome == FAIR
    assert "without you" in cy.side.verdicts[0].reason


def test_after_a_game_the_host_can_return_to_the_lobby_and_start_another():
    network = Network()
    ben, *_ = network.start()
    network.host.side.return_to_lobby()
    assert network.host.side.seen
    network.finish()
    network.host.side.return_to_lobby()
    network.host.side.swap(1, 3)
    network.run_until(lambda: ben.side.seen is None)
    network.host.side.go_on()
    network.finish(games=2)
    assert [game.seat for game in ben.history.values()] == [1, 3]
    assert [verdict.outcome for verdict in ben.side.verdicts] == [FAIR, FAIR]


def test_a_reaction_reaches_everyone_once_and_a_flood_does_not():
    network = Network()
    ben, cy, _ = network.start()
    shown = []
    cy.on_change = lambda: shown.append(cy.side.room.reactions[1])
    for key in ("<script>", "nice", "ouch", "sorry"):
        ben.side.react(key)
    network.run_for(20_000)
    assert [reaction.key for reaction in set(shown)] == ["nice"]


def test_a_different_release_is_known_and_can_still_play():
    network = Network()
    ben = network.arrive("Ben", release="two")
    assert [one.release for one in ben.side.room.sitters[:2]] == ["one", "two"]
    network.start([])
    network.finish()
    assert ben.side.verdicts[0].outcome == FAIR
