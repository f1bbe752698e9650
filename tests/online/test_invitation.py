import pytest

from hearts.game.errors import MalformedError
from hearts.online.invitation import Invitation

INVITATION = Invitation(bytes(range(16)), bytes(range(32)).hex())
FRAGMENT = "#table=4.AAECAwQFBgcICQoLDA0ODwABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4fr4qhuw"


def test_a_link_of_version_3_or_4_keeps_its_meaning():
    old = FRAGMENT.replace("=4.", "=3.")
    assert Invitation.from_fragment(old) == INVITATION._replace(version=3)
    assert INVITATION.fragment == FRAGMENT
    assert INVITATION.table_id == "ebbdc03cbc8f9e729b809e9ce6ae38f3"


@pytest.mark.parametrize("ticket", ["", "0123456789abcdef" * 2])
@pytest.mark.parametrize("tail", ["", ").", " see you there"])
def test_a_link_is_read_with_whatever_a_messenger_leaves_on_its_end(ticket, tail):
    invitation = INVITATION._replace(ticket=ticket)
    assert Invitation.from_fragment(invitation.fragment + tail) == invitation


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (FRAGMENT[:-3], "cut short"),
        (FRAGMENT.replace("AAEC", "AAED"), "damaged"),
        ("#table=", "cut short"),
        (FRAGMENT.replace("=4.", "=2."), "older release"),
        (FRAGMENT.replace("=4.", "=5."), "newer release"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(fragment, cause):
    with pytest.raises(MalformedError, match=cause):
        Invitation.from_fragment(fragment)
