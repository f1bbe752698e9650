"""Reading, writing, keeping and sharing studies."""

import json

from hearts.app.core.intents import Press
from hearts.app.panels.links import analysis_route
from hearts.coach.review import advise
from hearts.game.cards import cards_in, code, codes
from hearts.records import study_link
from hearts.records.study import Study
from hearts.robots import finished
from hearts.words.cards import card_label
from tests.app.user import QUICK, User
from tests.released.surface import SECOND, pinned
from tests.studies.samples import CHOICES, GAME, MATCH, NAMES, study_with

AT = min(CHOICES)
RIGHT, WRONG, *_ = cards_in(CHOICES[AT].legal)
ASKED = {"at": AT, "question": "Your <i>card</i>?", "answers": [[code(RIGHT)]], "note": "Because."}
REPLY = {"replies": [{"cards": [code(WRONG)], "note": "Too bold."}]}
STUDY = study_with({"at": 4, "note": "Look first."}, ASKED | REPLY)


def reading(study=STUDY):
    return User(f"{QUICK}#study={study_link.encode(Study.from_json(study))}")


def verdict(user):
    return [one.attributes["data_verdict"] for one in user.find(data_verdict=True)]


def owning(*studies):
    user = User().open("studies")
    for study in studies:
        user.upload("Open a study from a file", json.dumps(study))
    return user


def stored(user):
    return list(map(Study.from_json, user.context.keeper.results["studies"].values().values()))


def followed(user):
    return User("#" + user.press("Copy the link").device.clipboard.partition("#")[2])


def test_a_reader_answers_wrongly_sees_it_played_out_and_tries_again():
    user = reading()
    assert (user.frame.mode, len(user.scene.trick)) == ("study", 4)
    assert "Look first." in user.text
    assert "Your <i>card</i>?" in user.go_on().text
    assert "Because." not in user.text
    assert verdict(user.choose(WRONG)) == ["wrong"]
    assert "Too bold." in user.text
    assert "scores you" in user.press("Play it out").wait(60_000).text
    assert user.scene.hand == ()
    assert (user.go_on().phase, verdict(user)) == ("playing", [])
    assert verdict(user.choose(RIGHT)) == ["right"]
    assert "Because. The coach:" in user.text
    assert "Your <i>card</i>?" in user.reload().text
    assert "1 of 1 right" in user.press("Contents").text


def test_an_answer_that_was_given_away_is_no_progress():
    user = reading(study_with(ASKED)).press("Answer")
    assert f"The answer: {card_label(RIGHT)}" in user.text
    assert "0 of 1 right" in user.press("Contents").text


def test_without_answers_the_coach_judges_cards_and_passes():
    weighed = {at: finished(advise(view)).options for at, view in CHOICES.items()}
    at = max(weighed, key=lambda at: weighed[at][-1].severity)
    user = reading(study_with({"at": at, "question": "?"}, {"at": -1, "question": "?"}))
    assert verdict(user.choose(cards_in(weighed[at][-1].cards)[0])) == ["wrong"]
    assert verdict(user.choose(cards_in(weighed[at][0].cards)[0])) == ["right"]
    best = finished(advise(user.go_on().frame.screen.seen.view)).best
    assert verdict(user.type(" ".join(codes(best))).type("")) == ["right"]
    assert user.press("Play it out").wait(99_000).scene.hand == ()


def test_playing_on_keeps_the_authors_names():
    user = reading(study_with(ASKED)).choose(RIGHT).press("Play on")
    assert (user.frame.mode, user.game.match.hand.deal) == ("practice", MATCH.hand.deal)
    assert tuple(player.name for player in user.game.players) == NAMES


def test_a_shared_position_keeps_its_names_its_trick_and_its_question():
    user = User(f"{QUICK}#/{analysis_route(GAME, 1).path}")
    while not (user.phase == "playing" and user.frame.screen.seen.view.board.tricks):
        user.send(Press.NEXT)
    view, names = user.frame.screen.seen.view, user.frame.screen.seen.names
    question = "Duck, or <b>win</b> & lead? 🂡"
    user.press("Share").fill("A question for the reader, if you like", question)
    user.fill("A note, which the reader sees after answering", "Ça dépend.")
    assert question in user.press("Copy the position as text").device.clipboard
    picture = user.press("as a picture").device.downloads[0][1]
    assert (question,) in [one.children for one in picture.walk()]
    reader = followed(user)
    assert (reader.frame.screen.seen.names, bool(reader.scene.trick)) == (names, True)
    assert "Ça dépend." in reader.choose(cards_in(view.legal)[0]).text
    assert question in reader.text
    assert question in reader.reload().text
    assert reader.frame.screen.seen.view.held == view.held


def test_a_study_is_built_from_the_analysis_edited_reordered_and_shared():
    user = User(f"{QUICK}#/{analysis_route(GAME, 0).path}")
    user.press("Share", "Add to a study", "A new study").fill("Title", "Friday").leave()
    user.press("Share").fill("What to share", "hand").press("Add to a study", "Friday")
    user.fill("Title of the chapter", "Second").fill("Step 1", str(AT)).fill("Question", "Now?")
    assert "You do not hold" in user.fill("Right answers", "2c").text
    assert "to be on turn" in user.fill("Step 1", "52").text
    user.fill("Right answers", code(RIGHT).lower()).press("Add a note or a question", "Move up")
    (study,) = stored(user.reload())
    assert [(one.title, len(one.steps)) for one in study.chapters] == [("Second", 2), ("", 1)]
    assert len(stored(user.press("Remove this chapter"))[0].chapters) == 1
    assert stored(user.press("Put it back")) == [study]
    saved = user.press("Share", "Save as a file").device.downloads[-1][1]
    assert Study.from_file(saved.encode()) == study
    assert verdict(followed(user).choose(RIGHT)) == ["right"]
    assert stored(user.press("Edit", "Delete this study")) == []
    assert stored(user.press("Put it back")) == [study]


def test_the_list_takes_files_once_names_a_bad_one_and_is_reordered():
    user = owning(STUDY, STUDY, study_with(title="Later"), {"format": "hearts-record"})
    assert "another kind of file" in user.text
    assert [study.title for study in stored(user.press("Move up"))] == ["Later", "Club night"]


def test_studies_and_progress_travel_in_a_backup_and_an_edit_made_apart_is_not_lost():
    user = owning(STUDY).press("Club night").go_on().choose(RIGHT)
    other = User()
    assert "Added 1 study." in other.import_file(user.export())
    assert "1 of 1 right" in other.open("studies").press("Club night", "Contents").text
    user.open("studies").press("Edit").fill("Title", "Renamed")
    for _ in range(2):
        other.import_file(user.export())
    assert [study.title for study in stored(other)] == ["Club night", "Renamed"]


def test_a_damaged_link_says_so():
    user = User(reading().address[:-20])
    assert (user.frame.mode, "cut short" in user.notices) == ("game", True)


def test_an_old_link_to_a_position_keeps_the_author_s_names():
    user = User(pinned(SECOND, "links.json")["position"])
    assert [plate.name for plate in user.scene.plates] == ["Zoë", "Pip", "Dot", "Bolt", "Mo"]
    players = user.press("Play on").game.players
    assert [player.name for player in players[1:]] == ["Pip", "Dot", "Bolt", "Mo"]
    assert [bool(player.level) for player in players] == [False, *[True] * 4]
