import base64
import hashlib
import io
import os
import tarfile
import zipfile

import pytest

from hearts.site.downloads import DEFAULT_REGISTRY, npm_registry
from hearts.site.files import BuildError, cache_folder
from hearts.site.packages import Package, package_files, python_module
from hearts.site.server import SiteHandler
from tests.browser.harness import serving

fetch = package_files.__wrapped__  # without the in-memory cache
PATH = "@scope/thing/-/thing-1.0.0.tgz"


def tarball():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        entry = tarfile.TarInfo("package/dist/a.js")
        entry.size = 2
        archive.addfile(entry, io.BytesIO(b"ok"))
    return buffer.getvalue()


DATA = tarball()
THING = Package("@scope/thing", "1.0.0", base64.b64encode(hashlib.sha512(DATA).digest()).decode())


class Guarded(SiteHandler):
    """Notes each request's credentials, and can demand some or send the request elsewhere."""

    def do_GET(self):
        self.server.heard.append(self.headers["Authorization"])
        if self.server.wanted not in (None, self.headers["Authorization"]):
            self.send_error(401)
        elif self.server.moved_to:
            self.send_response(302)
            self.send_header("Location", self.server.moved_to + self.path[1:])
            self.end_headers()
        else:
            super().do_GET()


def guard(server, wanted=None, moved_to=None):
    server.RequestHandlerClass = Guarded
    server.heard, server.wanted, server.moved_to = [], wanted, moved_to


@pytest.fixture(autouse=True)
def no_settings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in [name for name in os.environ if name.lower().startswith("npm_config_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def mirror(monkeypatch, tmp_path):
    with serving({PATH: DATA}) as server:
        monkeypatch.setenv("npm_config_registry", server.address)
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
        yield server


def test_a_package_is_downloaded_once(mirror, capsys):
    assert fetch(THING) == {"dist/a.js": b"ok"}
    assert "Downloading @scope/thing 1.0.0" in capsys.readouterr().err
    mirror.files = {}
    assert fetch(THING) == {"dist/a.js": b"ok"}


def test_a_damaged_cache_is_fetched_again(mirror):
    fetch(THING)
    (cache_folder() / THING.tarball).write_bytes(b"half")
    assert fetch(THING) == {"dist/a.js": b"ok"}


def test_a_wrong_hash_is_refused_and_not_cached(mirror):
    mirror.files = {PATH: DATA + b"!"}
    with pytest.raises(BuildError, match="does not match its pinned hash"):
        fetch(THING)
    assert not cache_folder().exists()


def test_a_failed_download_names_the_address(mirror):
    mirror.files = {}
    with pytest.raises(BuildError, match=r"could not download http.*thing-1\.0\.0\.tgz: Not Found"):
        fetch(THING)


def test_npmrc_chooses_the_registry(tmp_path):
    assert npm_registry("thing").address == DEFAULT_REGISTRY
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / ".npmrc").write_text(
        "registry=http://127.0.0.1:3\n@a:registry=http://127.0.0.1:2"
    )
    text = '\ufeff; registry=no\r\nfund\r\n  registry = "http://127.0.0.1:1/npm/" ; ours\r\n'
    (tmp_path / ".npmrc").write_text(text, "utf-8")
    assert npm_registry("@b/thing").address == "http://127.0.0.1:1/npm"
    assert npm_registry("@a/thing").address == "http://127.0.0.1:2"


BASIC = "YW5hOnNAY3JldA=="  # ana:s@cret


@pytest.mark.parametrize(
    ("npmrc", "header"),
    [
        ("registry=http://ana:s%40cret@HOST/", f"Basic {BASIC}"),
        ("registry=http://ana:s@cret@HOST", f"Basic {BASIC}"),
        ("registry=http://HOST\n//HOST/:_authToken=${TOKEN}", "Bearer s3cret=="),
        (f"@scope:registry=http://HOST/\n//HOST/:_auth={BASIC}", f"Basic {BASIC}"),
        (
            "registry=http://HOST\n//HOST/:username=ana\n//HOST/:_password=c0BjcmV0",
            f"Basic {BASIC}",
        ),
        ("registry=http://HOST\n//127.0.0.1:1/:_authToken=elsewhere", None),
    ],
)
def test_credentials_go_to_their_own_registry_alone(mirror, monkeypatch, tmp_path, npmrc, header):
    monkeypatch.delenv("npm_config_registry")
    monkeypatch.setenv("TOKEN", "s3cret==")
    with serving({}) as front:
        guard(front, header, moved_to=mirror.address)
        guard(mirror)
        (tmp_path / ".npmrc").write_text(npmrc.replace("HOST", f"127.0.0.1:{front.server_port}"))
        assert fetch(THING) == {"dist/a.js": b"ok"}
    assert (front.heard, mirror.heard) == ([header], [None])


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("http://ana:secret@HOST", "Unauthorized. Check the registry's user and password"),
        ("http://ana:secret/x@HOST", "percent-encoded"),
        ("http://ana:secret#x@HOST", "percent-encoded"),
        ("ana:secret@HOST", "must start with https://"),
    ],
)
def test_no_error_shows_a_password(mirror, monkeypatch, capsys, address, cause):
    guard(mirror, "another")
    monkeypatch.setenv(
        "npm_config_registry", address.replace("HOST", f"127.0.0.1:{mirror.server_port}")
    )
    with pytest.raises(BuildError, match=cause) as refusal:
        fetch(THING)
    assert "secret" not in str(refusal.value) + capsys.readouterr().err


def test_a_python_package_comes_from_the_chosen_index(mirror, monkeypatch):
    buffer, name = io.BytesIO(), "files/thing-1.0-py2.py3-none-any.whl"
    with zipfile.ZipFile(buffer, "w") as wheel:
        wheel.writestr("thing.py", "answer = 6 * 7")
    pinned = base64.b64encode(hashlib.sha512(buffer.getvalue()).digest()).decode()
    listing = f'<a href="../../{name}#sha256=0">'.encode()
    mirror.files = {"simple/thing/index.html": listing, name: buffer.getvalue()}
    monkeypatch.setenv("PIP_INDEX_URL", f"{mirror.address}simple/")
    with pytest.raises(BuildError, match="pinned hash"):
        python_module(Package("thing", "1.0", THING.sha512))
    assert python_module(Package("thing", "1.0", pinned)).answer == 42
