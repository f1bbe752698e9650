"""Downloads from a package registry, with the settings and credentials that npm would use."""

import base64
import configparser
import http.client
import os
import sys
import urllib.request
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from hearts.site.files import BuildError, report

DEFAULT_REGISTRY = "https://registry.npmjs.org"


class Registry(NamedTuple):
    address: str  # with no user, password or last slash
    authorization: str = ""  # the header's value

    @classmethod
    def at(cls, url: str) -> "Registry":
        """From an address, which may hold a user and password. An error never repeats those."""
        try:
            parts = urlsplit(url.rstrip("/"))
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError
        except ValueError:
            raise BuildError(
                "a registry's address must start with https:// or http:// and a host, "
                "and have any / ? # or [ in its password percent-encoded"
            ) from None
        login, _, host = parts.netloc.rpartition("@")
        return cls(parts._replace(netloc=host).geturl(), login and _basic(unquote(login)))


def npm_registry(package: str) -> Registry:
    """Where npm would fetch this package from, and as whom."""
    settings = _npm_settings()
    scoped = settings.get(f"{package.partition('/')[0]}:registry")
    registry = Registry.at(scoped or settings.get("registry") or DEFAULT_REGISTRY)
    # Credentials are filed under the registry's address, or a folder above it.
    place = registry.address.partition(":")[2]
    while place != "/":
        own = {
            key: settings.get(f"{place}/:{key}") or settings.get(f"{place}:{key}")
            for key in ("_authToken", "_auth", "username", "_password")
        }
        if own["_authToken"]:
            return registry._replace(authorization=f"Bearer {own['_authToken']}")
        if own["_auth"]:
            return registry._replace(authorization=f"Basic {own['_auth']}")
        if own["username"] and own["_password"]:
            try:
                password = base64.b64decode(own["_password"], validate=True).decode()
            except ValueError:
                raise BuildError("the _password in .npmrc must be in base64") from None
            return registry._replace(authorization=_basic(f"{own['username']}:{password}"))
        place = place.rpartition("/")[0]
    return registry


def download(registry: Registry, url: str, label: str, setting: str) -> bytes:
    """The file at `url`, with its progress told. `setting` is the one that names a mirror."""
    live = sys.stderr.isatty()
    data = bytearray()
    try:
        request = urllib.request.Request(url)
        if registry.authorization and urlsplit(url)[:2] == urlsplit(registry.address)[:2]:
            if not registry.authorization.isprintable():
                raise ValueError("its token holds a line break")
            request.add_unredirected_header("Authorization", registry.authorization)
        with urllib.request.urlopen(request, timeout=60) as response:
            total = int(response.headers.get("Content-Length") or 0)
            if not live:
                report(f"Downloading {label}" + f" ({total / 1e6:.1f} MB)" * (total > 50_000))
            while chunk := response.read(1 << 16):
                data += chunk
                if live:
                    done = f"{len(data) / 1e6:.1f} MB" + (
                        f" ({len(data) / total:.0%})" if total else ""
                    )
                    print(f"\rDownloading {label}: {done}", end="", file=sys.stderr)
    except (OSError, ValueError, http.client.HTTPException) as error:
        is_refused = getattr(error, "code", 0) in (401, 403)
        cure = "the registry's user and password, or its token" if is_refused else "the connection"
        raise BuildError(
            f"could not download {url}: {getattr(error, 'reason', error)}. "
            f"Check {cure}, or set {setting} to a mirror."
        ) from None
    finally:
        if live and data:
            report("")
    return bytes(data)


def _basic(login: str) -> str:
    return "Basic " + base64.b64encode(login.encode()).decode()


def _npm_settings() -> dict[str, str]:
    """The user's `.npmrc`, then this folder's, then the environment: the last one wins."""
    environment = {
        name.lower().removeprefix("npm_config_"): value
        for name, value in sorted(os.environ.items())
        if name.lower().startswith("npm_config_") and value
    }
    settings: dict[str, str] = {}
    for path in (Path(environment.get("userconfig") or Path.home() / ".npmrc"), Path(".npmrc")):
        if path.is_file():
            settings |= _read_npmrc(path)
    return settings | environment


def _read_npmrc(path: Path) -> dict[str, str]:
    class KeepsCase(configparser.RawConfigParser):
        def optionxform(self, optionstr: str) -> str:
            return optionstr

    parser = KeepsCase(
        delimiters=["="], inline_comment_prefixes=[";", "#"], allow_no_value=True, strict=False
    )
    try:
        lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
        parser.read_file(["[npm]", *map(str.strip, lines)])  # an indent means nothing to npm
    except (OSError, configparser.Error):  # whose text would repeat a line, and perhaps a token
        raise BuildError(f"cannot read {path}: each line must be name=value") from None
    values = {
        key: os.path.expandvars(text.strip("\"'")) for key, text in parser.items("npm") if text
    }
    return {os.path.expandvars(key): value for key, value in values.items()}
