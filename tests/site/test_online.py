import re

import pytest

from hearts.cli import main
from hearts.site.assemble import assemble
from hearts.site.files import BuildError
from hearts.site.online import DEFAULT_RELAYS, checked_lobby, checked_relays


def allowed(page):
    """What the page may connect to, apart from its own memory."""
    return re.search(r"connect-src ([^;]*);", page.decode())[1].replace("blob:", "").split()


def test_relays_default_to_the_public_ones_and_can_be_chosen_or_switched_off():
    assert checked_relays(None) == DEFAULT_RELAYS
    assert checked_relays(["none"]) == ()
    given = ["WSS://Relay.Example/Mqtt", "ws://127.0.0.1:9001", "ws://127.0.0.1:9001"]
    assert checked_relays(given) == ("wss://relay.example/Mqtt", "ws://127.0.0.1:9001")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["none", "wss://a.example"], "cannot be combined"),
        (["mqtt://a.example"], "start with wss://"),
        ([""], "start with wss://"),
        (["wss://"], "host name"),
        (["wss://*.example"], "host name"),
        (["wss://a.example; script-src *"], "host name"),
        (['wss://a.example/"><script>'], "host name"),
        (["wss://a.example\n"], "host name"),
        (["wss://a.example:70000"], "port must be"),
        (["wss://ana:secret@a.example"], "user or password"),
    ],
)
def test_a_bad_relay_is_refused_with_its_cause(given, cause):
    with pytest.raises(BuildError, match=cause) as refusal:
        checked_relays(given)
    assert "secret" not in str(refusal.value)


def test_the_command_reports_a_bad_relay_in_one_line(tmp_path, capsys):
    assert main(["build", "--out", str(tmp_path / "site"), "--relay", "http://a.example"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "--relay 'http://a.example'" in line


def test_the_policy_allows_just_the_chosen_brokers():
    site = assemble(["wss://a.example:8081/mqtt", "ws://127.0.0.1:9001"])
    assert allowed(site["index.html"]) == ["'self'", "wss://a.example:8081", "ws://127.0.0.1:9001"]
    assert b"MIT" in site["licences/mqtt.txt"]
    assert b"MIT" in site["licences/noble-curves.txt"]
    assert b"a.example" not in site["hearts.html"]


def test_a_site_without_relays_ships_nothing_for_online_play():
    site = assemble(checked_relays(["none"]))
    assert allowed(site["index.html"]) == ["'self'"]
    assert not [name for name in site if re.search("mqtt|relay|online|qr|group|noble", name)]


def test_the_lobby_is_the_public_one_a_club_s_or_none():
    assert [checked_lobby(name) for name in ("public", "Our-Club", "none")] == [
        "public",
        "our-club",
        "",
    ]
    with pytest.raises(BuildError, match="letters, digits"):
        checked_lobby("</script>")
    site = assemble(["ws://127.0.0.1:9001"], lobby="our-club")
    assert b'"our-club"' in site["index.html"]
    assert b'"our-club"' not in site["hearts.html"]
