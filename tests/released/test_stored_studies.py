"""Version 1 of the study, its link and its storage."""

import json
from pathlib import Path

from hearts.records import study_link
from hearts.records.study import Study
from tests.app.browser import Profile
from tests.app.user import User

STORED = Path(__file__).with_name("studies")


def test_the_file_and_the_link_open_whole():
    written = (STORED / "study-1.json").read_bytes()
    link = (STORED / "study-link-1.txt").read_text().strip()
    assert Study.from_file(written).to_json() == json.loads(written)
    assert study_link.decode(link.removeprefix("#study=")) == Study.from_file(written)
    assert "Look first." in User(link).text


def test_stored_studies_open_with_their_progress():
    profile = Profile()
    for key, text in json.loads((STORED / "studies-storage-1.json").read_text()).items():
        profile.store.set(key, text)
    assert "1 of 1 right" in User("#/studies", profile).press("Club night", "Contents").text
