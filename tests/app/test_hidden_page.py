"""iOS never asks before it closes a page. Being hidden is the last that the page hears."""

from hearts.app.core.intents import Dismiss, PageHidden
from tests.app.user import User


def with_full_storage():
    user = User.playing()
    user.profile.store.limit = 0
    user.moves(2).device.app.send(Dismiss("full"))
    assert (user.notices, user.frame.has_unstored_data) == ("", True)
    return user


def test_held_moves_are_stored_at_once_if_there_is_room():
    user = with_full_storage()
    user.profile.store.limit = 10**6
    user.device.app.send(PageHidden())
    game = user.game
    assert user.reload().game == game


def test_a_dismissed_warning_is_back_when_the_player_returns():
    user = with_full_storage()
    user.device.app.send(PageHidden())
    assert "export a copy before you close it" in user.notices
