"""Friends through the whole app: what each person sees, and what their buttons do."""

import json

import pytest

from hearts.app.core.address import route
from hearts.app.core.intents import Go
from hearts.app.play.open_tables import open_tables
from hearts.game.rules import Rules
from hearts.online.connection import GAME_LINGER_MS, HAND_LINGER_MS
from tests.app.user import User, text_of
from tests.online.altered import revoke
from tests.online.friends import PATIENCE_MS, QUERY, World, held, link_of, play, play_cards, play_to
from tests.online.network import record_of
from tests.released.surface import FIRST, RELEASES, pinned

AT_THE_TABLE = ("passing", "playing", "waiting")


@pytest.fixture
def world():
    return World()


def chair(user, seat):
    return text_of(user.find(data_chair=seat)[0])


def assert_one_record(people):
    games = [game for person in people for game in person.wait().past_games]
    assert len(games) == len(people) == len({game.seat for game in games})
    assert len(set(map(record_of, games))) == 1


def test_from_the_link_to_the_end_of_a_game_and_a_rematch(world):
    ana = world.opener("&target=20")
    link = link_of(ana)
    assert (ana.frame.mode, ana.phase) == ("friends", "lobby")
    assert link == f"https://example.test/hearts/{ana.fragment}"
    assert ana.press("Copy").device.clipboard == link

    visitor = world.person(ana.fragment)
    assert "You’re invited" in visitor.text
    assert "through relay.test" in visitor.text
    assert len(world.wires) == 1  # nothing connects before the visitor agrees
    assert visitor.press("Not now").phase == "welcome"

    ben = world.knock(link)
    assert "Waiting for Ana to start" in ben.text
    ana.press("Move Ben to the next seat").fill("Bolt's level", "hard")
    assert chair(ana, 2) == "B Ben Across Move Remove"
    assert chair(ben, 1) == "Bolt On your right · robot Hard"
    ana.go_on()
    play_to([ana, ben], "game-over")
    assert "Deal checked: fair" in ben.text
    assert_one_record([ana, ben])
    assert ben.game.match == ana.game.match

    ben.go_on()
    assert (ben.phase, ana.phase) == ("passing", "game-over")
    assert "A rematch starts shortly" in ana.text
    assert ana.wait(GAME_LINGER_MS).phase == "passing"


def test_the_opener_chooses_any_game_and_is_told_if_the_people_do_not_fit(world):
    ana = world.opener()
    guests = [world.knock(link_of(ana), name) for name in ("Ben", "Cy", "Dee")]
    assert "was not changed" in ana.open("table-rules").fill("Play to", "900").leave().notices
    ana.open("table-rules").fill("Players", "3")
    assert "4 people are here, and that game seats 3" in ana.notices
    ana.fill("Players", "5").leave()
    assert "10 cards" in guests[0].open("table-rules").text
    everyone = [ana, guests[0].leave(), *guests[1:], world.knock(link_of(ana), "Eve")]
    ana.go_on().wait()
    assert len({card for person in everyone for card in held(person)}) == 50
    assert ana.context.settings.rules == Rules()


def test_a_reload_returns_to_the_seat_the_cards_and_a_half_chosen_pass(world):
    ana, ben = world.table("Ben")
    for person in (ana, ben):
        cards = held(person)
        person.choose(cards[0]).reload()
        assert (held(person), person.scene.hand[0].chosen) == (cards, True)
    play_to([ana, ben], "hand-over")
    assert "Deal checked: fair" in ben.text


def test_one_press_deals_and_the_others_may_finish_reading(world):
    ana, ben, cy = people = world.table("Ben", "Cy")
    play_to(people, "hand-over")
    ben.go_on().wait(HAND_LINGER_MS - 1000)
    assert [person.phase for person in people] == ["hand-over", "passing", "hand-over"]
    assert "The next hand starts shortly" in cy.text
    assert cy.go_on().phase == "passing"
    assert ana.wait(1000).phase == "passing"


def test_a_finished_trick_stays_for_a_slow_reader_while_the_others_play_on(world):
    ana, ben = world.table("Ben")
    ben.context.change_settings({"wait_after_trick": True})
    play([ana, ben], lambda: ben.scene.trick_winner is not None)
    trick = ben.scene.trick
    play([ana], lambda: ana.frame.screen.seen.to_act == (1,))
    assert ben.wait(5000).scene.trick == trick
    assert ben.go_on().phase == "playing"


def test_a_guests_card_shows_at_once_and_a_second_click_does_nothing(world):
    ana, ben = world.table("Ben")
    play([ana, ben], lambda: ben.phase == "playing")
    ben.patience = 0
    ben.move().choose(held(ben)[0]).wait(1)
    assert (ben.phase, len(held(ben))) == ("waiting", 12)
    assert ana.wait().scene.plates[1].card_count == 12


def test_a_robot_takes_an_absent_opener_s_cards_until_they_come_back_from_the_home_screen(world):
    ana, ben, cy = world.table("Ben", "Cy")
    play_cards([ana, ben, cy], 4)
    cards = set(held(ana))
    ana.close()
    assert "Ana is away. After a minute" in ben.wait(11_000).notices
    play([ben, cy], lambda: "A robot plays for Ana" in cy.notices)
    assert "robot standing in · run by" in cy.open("people").text
    play_cards([ben, cy.leave()], 8)
    ana = ana.new_tab(QUERY)
    (table,) = open_tables(ana.profile.store, world.clock.now())
    assert table.names == ("Ben", "Cy")
    assert ana.open("unfinished").press("Ben").wait(3000).phase in AT_THE_TABLE
    assert set(held(ana)) < cards
    assert "has seen your cards in this hand" in ana.notices
    assert "Ana is back." in ben.said
    play_to([ana, ben, cy], "hand-over")
    assert "Deal checked: fair" in ana.text


def test_the_others_may_agree_to_go_on_without_waiting_out_the_minute(world):
    ana, ben, cy = world.table("Ben", "Cy")
    play_cards([ana, ben, cy], 4)
    cards = held(ben)
    ana.close()
    (choice,) = ben.wait(11_000).frame.notices["absence"].choices
    assert (choice[0], choice[1].value) == ("Go on without Ana", "go-on")
    assert "as soon as the others agree too" in ben.press("Go on without Ana").wait(5000).notices
    assert "A robot plays for Ana" in cy.press("Go on without Ana").wait(1000).notices
    assert (ben.frame.mode, held(ben)) == ("friends", cards)
    play_to([ben, cy], "hand-over")
    assert "Deal checked: fair" in ben.text


def test_agreeing_to_go_on_lapses_when_the_person_is_back(world):
    ana, ben, cy = world.table("Ben", "Cy")
    ana.close()
    ben.wait(11_000).press("Go on without Ana")
    ana.new_tab(ana.address).wait(1000).close()
    cy.wait(11_000).press("Go on without Ana").wait(5000)
    assert "Ana is away. After a minute" in ben.notices


def test_a_lobby_may_go_on_without_its_arranger(world):
    ana = world.opener()
    ben = world.knock(link_of(ana))
    ana.close()
    assert "Start the game" in ben.wait(11_000).press("Go on without Ana").wait(3000).text


def test_a_link_of_version_3_opens_only_a_seat_that_is_stored(world):
    ana, _ = world.table("Ben")
    old, cards = ana.fragment.replace("=4.", "=3."), held(ana)
    assert "from an older release" in world.person(old).text
    ana.close()
    assert held(ana.new_tab(QUERY + old)) == cards


def test_a_reload_just_after_asking_for_the_next_hand_does_not_go_back_to_the_result(world):
    ana, ben = world.table("Ben")
    play_to([ana, ben], "hand-over")
    ana.wait(2000).patience = 0
    ana.go_on().wait(30)
    assert ana.reload().wait(100).phase == "passing"


def test_a_table_runs_on_while_its_opener_plays_something_else(world):
    ana = world.opener()
    link = link_of(ana)
    ana.open("daily").go_on()
    assert ana.frame.mode == "daily"
    ben = world.knock(link)
    assert "Waiting for Ana to start" in ben.text
    assert "still open, with Ben" in ana.notices
    ana.press("Back to it").go_on()
    ana.context.change_settings({"wait_after_trick": True})
    play([ana, ben], lambda: ana.scene.trick_winner is not None)

    ana.open("home")
    play([ben], lambda: "It is your turn at the online table" in ana.notices)
    assert ana.frame.cost_of_closing
    assert ana.open("friends").phase in AT_THE_TABLE
    assert (len(world.wires), ana.notices) == (2, "")


def test_leaving_a_game_asks_first_and_the_link_gives_the_seat_back(world):
    ana, ben = world.table("Ben")
    fragment, cards = ben.fragment, held(ben)
    assert ben.menu("Leave the table").title == "Leave the table?"
    assert ben.press("Stay").phase == "passing"
    assert ben.menu("Leave the table", "Leave").phase == "welcome"
    assert ana.scene.plates[1].detail == "via you"
    assert open_tables(ben.profile.store, world.clock.now()) == []
    assert "Welcome back" in ben.follow(fragment).text
    assert held(ben.go_on().wait(2000)) == cards


def test_when_the_opener_leaves_the_lobby_the_next_person_arranges_it(world):
    ana = world.opener()
    ben, cy = (world.knock(link_of(ana), name) for name in ("Ben", "Cy"))
    ana.press("Leave the table").wait(3000)
    assert "Waiting for Ben to start" in cy.text
    dee = world.knock(ben.fragment, "Dee")
    ben.close()
    cy.wait(65_000).go_on()
    play_to([cy, dee], "hand-over")


def test_one_of_two_goes_on_against_robots_with_their_cards_and_the_totals(world):
    ana, ben = world.table("Ben")
    play_to([ana, ben], "hand-over")
    totals = [plate.total for plate in ben.scene.plates]
    ben.go_on()
    play_cards([ben, ana.go_on()], 9)
    ana.close()
    play([ben], lambda: "cannot go on without Ana" in ben.notices)
    cards, plays = held(ben), ben.frame.screen.seen.view.board.plays
    ben.press("Go on against robots")
    assert (ben.frame.mode, ben.game.marks, ben.game.seat) == ("game", ("dealt-again",), 1)
    assert ben.game.match.hand.board.plays[: len(plays)] == plays
    assert (held(ben), [plate.total for plate in ben.scene.plates]) == (cards, totals)
    assert open_tables(ben.profile.store, world.clock.now()) == []


def test_a_decided_hand_finishes_early_for_those_who_want_it(world):
    ana, ben = world.table("Ben", query="&target=500")
    ana.context.change_settings({"auto_finish": True})
    ben.context.change_settings({"auto_finish": True})
    play([ana, ben], lambda: ana.scene.result and any("trick" in n for n in ana.scene.result.notes))
    assert ben.wait().scene.result.notes
    assert "Deal checked: fair" in ben.text


def test_without_a_relay_nobody_is_offered_to_go_on(world):
    ana, ben = world.table("Ben")
    world.set_relays(False)
    assert "No relay answers" in ben.wait(90_000).notices
    assert all(not notice.choices for notice in ben.frame.notices.values())
    world.set_relays(True)
    assert (ben.wait().notices, ana.notices) == ("", "")


def test_a_name_can_be_put_right_in_a_game_and_other_settings_say_where_they_apply(world):
    ana, ben = world.table("Bne")
    ben.open("people").fill("Your name", "Ben").leave()
    assert ana.scene.plates[1].name == "Ben"
    assert not any("has left" in line for line in ana.said)
    ana.open("settings").context.change_settings({"names": ["Anna", "", "", ""], "sun": True})
    assert ben.wait().scene.plates[0].name == "Anna"
    assert "This table has its own rules" in ana.leave().notices


def test_chat_is_shown_as_text_limited_and_can_be_muted(world):
    ana, ben = world.table("Ben")
    ben.open("people").fill("Your message", "<b>hi</b>").go_on()
    assert ana.scene.plates[1].says == "<b>hi</b>"
    assert "Ben says: <b>hi</b>" in ana.said
    assert ana.find(data_unread=True)
    assert "One message at a time" in ben.fill("Your message", "again").go_on().text
    assert "<b>hi</b>" in ana.open("people").text
    ana.fill("Mute chat and reactions", True).leave().reload()
    ben.wait(3000).go_on().press("Hello!")
    assert not any("Ben says" in line for line in ana.said)
    assert "again" not in ana.open("people").text


def test_the_clock_warns_and_all_the_others_can_remove_someone(world):
    ana, ben, cy = world.table("Ben", "Cy")
    ana.open("people").fill("Turn clock", "30").wait(22_000)
    assert "Your time is nearly up" in ben.notices
    assert ben.wait(10_000).phase != "passing"
    ana.press("Remove Cy", "Remove")
    assert cy.wait(2000).phase in AT_THE_TABLE
    assert "Ana wants to remove Cy" in ben.notices
    ben.press("Remove")
    assert "taken off this table" in cy.text
    assert "taken off this table" in cy.reload().text


def test_a_seat_moves_by_its_link(world):
    ana, ben = world.table("Ben")
    cards = held(ben)
    ben.open("people").press("Move my seat")
    link = "#" + ben.find(rows=3)[0].attributes["value"].partition("#")[2]
    phone = world.person(QUERY + link)
    assert "Move your seat here" in phone.text
    assert held(phone.go_on().wait(3000)) == cards
    assert phone.fragment == ana.fragment
    assert "Your seat has moved" in ben.wait(4000).text
    play_to([ana, phone], "hand-over")
    thief = world.person(QUERY + link).go_on().wait(12_000)
    assert "this link works only once" in thief.text


def test_someone_who_finds_the_table_full_can_watch_and_take_a_seat_that_comes_free(world):
    people = world.table("Ben", "Cy", "Dee")
    eve = world.knock(people[0].fragment, "Eve").wait(1000)
    assert "The table is full" in eve.text
    assert open_tables(eve.profile.store, world.clock.now()) == []
    assert "The players are passing" in eve.press("Watch the game").text
    play_cards(people, 6)
    assert len(eve.reload().find(role="img")) == 6
    for person in people[:3]:
        person.open("people").press("Remove Dee", "Remove")
    assert eve.press("Take a free seat").wait(1000).phase in AT_THE_TABLE


def test_a_cheat_of_another_release_is_named_pays_and_gives_way_to_a_robot(world):
    ana = world.opener()
    ben, cy = world.knock(link_of(ana), release="two"), world.knock(link_of(ana), "Cy")
    assert "Ben has a different release" in ana.notices
    assert "different release" in ben.notices
    revoke(ben.context.navigation.mode.seat.member.peer)
    play([ana.go_on(), ben, cy], lambda: "Deal check failed" in ana.notices)
    assert "Ben played the" in cy.wait(1000).notices
    assert "this browser broke the rules" in ben.text
    assert [plate.total for plate in ana.scene.plates] == [0, 26, 0, 0]
    play_to([ana, cy], "hand-over")


def test_a_second_tab_may_join_as_a_guest_or_take_the_seat_over(world):
    first = world.opener()
    second = first.new_tab(first.address).press("Use that seat here")
    assert "Start the game" in second.text
    assert "Moved to another tab" in first.text
    third = first.new_tab(first.address).go_on()
    second.close()
    assert third.reload().find(data_action="continue") == []  # its own seat, not the free one


def test_going_back_on_the_way_in_leaves_no_connection_and_no_claim(world):
    for steps in range(1, 8):
        ana = world.person()
        ana.patience = 0
        ana.device.app.send(Go(route("friends")))
        for _ in range(steps):
            world.clock.step()
        if ana.phase == "loading":
            ana.back().wait(1000)
            assert ana.profile.locks == {}
            assert not any(wire.device is ana.device for wire in world.wires)


def test_bad_links_and_other_troubles_are_explained_and_nothing_is_lost(world):
    ana = world.opener()
    fragment, store = ana.fragment, ana.profile.store
    ana.close()
    assert "cut short" in world.person(fragment[:-3]).text
    assert "newer release" in world.person(fragment.replace("=4.", "=9.")).text
    assert "older release" in world.person(fragment.replace("=4.", "=1.")).text
    assert "Nobody at this table is answering" in world.knock(fragment).wait(11_000).text

    browser = world.browser()
    browser.unreachable.add("relay")
    ben = User(fragment, browser, PATIENCE_MS)
    assert ("could not be loaded" in ben.text, ben.fragment) == (True, fragment)
    browser.unreachable.clear()
    assert "You’re invited" in ben.press("Try again").text
    browser.is_secure = False
    assert "https://" in ben.reload().text

    (key,) = (key for key in store.keys() if key.startswith("table:"))  # noqa: SIM118
    newer = json.dumps(json.loads(store.get(key)) | {"version": 3})
    store.set(key, newer)
    assert "version 3 is newer" in ana.new_tab(fragment).notices
    assert newer in map(store.get, store.keys())


def old_seats():
    """What each release stored for a seat in mid-game, with its address and the totals on show."""
    profile, shown = pinned(FIRST, "profile.json"), pinned(FIRST, "shown.json")
    for role, is_host in (("host", True), ("guest", False)):
        seats = profile["localStorage"].items()
        own = {k: v for k, v in seats if ":table:" in k and k.endswith(":host") == is_host}
        yield own, shown[role]["address"], shown[role]["totals"]
    for role, seat in pinned(RELEASES[1], "tables.json")["seats"].items():
        if role != "lobby":
            yield seat["localStorage"], seat["address"], list(map(int, seat["totals"]))


@pytest.mark.parametrize(("stored", "address", "totals"), list(old_seats()))
@pytest.mark.parametrize("choice", ["Go on against robots", "Go on at a new table"])
def test_an_older_release_s_seat_goes_on_with_its_totals(world, stored, address, totals, choice):
    browser = world.browser()
    for key, text in stored.items():
        browser.store.set(key.removeprefix("hearts:/:"), text)
    ana = User(QUERY + "#" + address.partition("#")[2], browser, PATIENCE_MS)
    people = [ana.press(choice)]
    if "table" in choice:
        people.append(world.knock(link_of(ana), "Friend"))
        ana.go_on().wait()
    for person in people:
        assert [plate.total for plate in sorted(person.scene.plates)] == totals
    earlier = ana.game.match.sheet
    play_to(people, "hand-over", "game-over")
    assert ana.wait().game.match.sheet[:-1] == earlier != ()
    assert sum(not browser.store.get(key.removeprefix("hearts:/:")) for key in stored) == 1
