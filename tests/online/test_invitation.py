import random
import string

import numpy as np
import pytest
import zxingcpp

from hearts.game.errors import MalformedError
from hearts.online.invitation import Invitation
from hearts.online.qr import outline, qr_code

# The generator of P-256, from the curve's standard.
X = bytes.fromhex("6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296")
Y = bytes.fromhex("4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5")
FRAGMENT = "#table=1.AAECAwQFBgcICQoLDA0OD2sX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKW"
# The most bytes that each version of QR code holds at level L.
CAPACITIES = (17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425)


def test_a_link_of_version_1_keeps_its_meaning():
    invitation = Invitation(bytes(range(16)), X)
    assert invitation.fragment == FRAGMENT
    assert (
        Invitation.from_fragment(FRAGMENT)
        == Invitation.from_fragment(f"{FRAGMENT}).")
        == invitation
    )
    assert invitation.host_key == b"\x04" + X + Y
    assert invitation.table_id == "ebbdc03cbc8f9e729b809e9ce6ae38f3"


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#table=", "cut short"),
        (FRAGMENT[:-1], "cut short"),
        (FRAGMENT[:-1] + "é", "damaged"),
        (Invitation(bytes(16), (1).to_bytes(32, "big")).fragment, "damaged"),
        (Invitation(bytes(16), b"\xff" * 32).fragment, "damaged"),
        ("#table=2.anything", "different release"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(fragment, cause):
    with pytest.raises(MalformedError, match=cause):
        Invitation.from_fragment(fragment)


@pytest.mark.parametrize(("version", "capacity"), list(enumerate(CAPACITIES, 1)))
def test_an_independent_decoder_reads_every_size_of_qr_code(version, capacity):
    rng = random.Random(version)
    for length in (capacity, capacity - 1, capacity - 9):
        text = "".join(rng.choices(string.ascii_letters + ":/#=.-_", k=length))
        grid = qr_code(text)
        assert len(grid) == 17 + 4 * version
        picture = np.kron(np.pad(np.array(grid), 4), np.ones((4, 4)))
        (found,) = zxingcpp.read_barcodes((255 - 255 * picture).astype(np.uint8))
        assert found.text == text
        assert found.extra["UEC"] == 1  # no error correction was used up


def test_the_outline_and_the_limit_of_a_qr_code():
    assert outline([[1, 1, 0], [0, 0, 1]]) == "M0 0h2v1h-2zM2 1h1v1h-1z"
    with pytest.raises(MalformedError, match="too many"):
        qr_code("x" * (CAPACITIES[-1] + 1))
