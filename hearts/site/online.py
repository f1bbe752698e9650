"""What online play adds to a site: its brokers and its scripts."""

import re
from collections.abc import Sequence

from hearts.game.errors import quoted
from hearts.site.bundler import script, styles
from hearts.site.files import BuildError, Files
from hearts.site.packages import Package, package_files

DEFAULT_RELAYS = ("wss://test.mosquitto.org:8081/mqtt", "wss://broker.emqx.io:8084/mqtt")
DEFAULT_LOBBY = "public"

MQTT = Package(
    "mqtt",
    "5.17.0",
    "ZW1PXUkJ6EwnLHy68r6r9eHpmaSB1HEE1vA+w3PgKrto2xV/iB1eNAoaTxpgopovYlAnokkvO3b9S5NgCLGb+Q==",
)

QR_CODES = Package(
    "uqr",
    "0.1.3",
    "0rjE8iEJe4YmT9TOhwsZtqCMRLc5DXZUI2UEYUUg63ikBkqqE5EYWaI0etFe/5KUcmcYwLih2RND1kq+hrUJXA==",
)

CURVES = Package(
    "@noble/curves",
    "2.5.2",
    "3bU/EFdhd0MOqZOtnbY3LleUMT4ZFoGJxSWo8vZkmDnsxcQ3iUPHJ0F9PV6nQHo3RAaAG9VGy/OJYQUCk93meQ==",
)

HASHES = Package(  # which the curves import
    "@noble/hashes",
    "2.5.1",
    "mhnBGOEFngMqupzVZ3fN0kiDrb5SMM9mXnG3FE4FlUSR+wRlaUr1P5GGvTc7aaiZfW5ZtDwPMILuy7IyNpIE4g==",
)

# Only what a content security policy can name, so no IPv6 address.
_RELAY = re.compile(
    r"(?P<origin>wss?://[a-z0-9-]+(\.[a-z0-9-]+)*(:(?P<port>[0-9]{1,5}))?)(/[\w.~%/-]*)?",
    re.ASCII | re.IGNORECASE,
)


def checked_relays(given: Sequence[str] | None) -> tuple[str, ...]:
    """The brokers for the `--relay` values. The value `none` builds a site without online play."""
    if not given:
        return DEFAULT_RELAYS
    if "none" in given:
        if set(given) != {"none"}:
            raise BuildError("--relay none cannot be combined with a broker's address")
        return ()
    return tuple(dict.fromkeys(map(_checked, given)))


def checked_lobby(name: str) -> str:
    """The queue for the `--lobby` value. The value `none` builds a site without Play now."""
    if not re.fullmatch(r"[\w.-]{1,64}", name, re.ASCII):
        wanted = "use 1 to 64 letters, digits, dots and hyphens, or say none"
        raise BuildError(f"--lobby {quoted(name)}: {wanted}")
    return "" if name.lower() == "none" else name.lower()


def policy_sources(relays: Sequence[str]) -> str:
    """What the page's `connect-src` must allow: each broker's origin."""
    return " ".join(dict.fromkeys("/".join(url.split("/")[:3]) for url in relays))


def online_assets() -> Files:
    """Files that are fetched only when someone goes online, by plain name."""
    return {
        "mqtt.js": package_files(MQTT)["dist/mqtt.esm.js"],
        "qr.js": package_files(QR_CODES)["dist/index.mjs"],
        "relay.js": script("relay.js", as_module=True).encode(),
        "group.js": script("group.js", as_module=True, packages=[CURVES, HASHES]).encode(),
        "online.css": styles("online").encode(),
    }


def online_licences() -> Files:
    return {
        "mqtt.txt": package_files(MQTT)["LICENSE.md"],
        "noble-curves.txt": package_files(CURVES)["LICENSE"],
        "noble-hashes.txt": package_files(HASHES)["LICENSE"],
        "uqr.txt": package_files(QR_CODES)["LICENSE"],
    }


def _checked(url: str) -> str:
    found = _RELAY.fullmatch(url)
    if not url.lower().startswith(("ws://", "wss://")):
        problem = "a browser reaches a broker only by WebSocket, so start with wss:// or ws://"
    elif "@" in url:
        # Not quoted: the password would end up in a log.
        raise BuildError("--relay cannot hold a user or password: every visitor could read it")
    elif not found:
        problem = "write a host name or IPv4 address, then an optional port and path"
    elif found["port"] and not 1 <= int(found["port"]) <= 65535:
        problem = "the port must be from 1 to 65535"
    else:
        return found["origin"].lower() + url[found.end("origin") :]
    raise BuildError(f"--relay {quoted(url, 80)}: {problem}")
