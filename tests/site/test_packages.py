import base64
import hashlib
import io
import tarfile

import pytest

from hearts.site.files import BuildError, cache_folder
from hearts.site.packages import DEFAULT_REGISTRY, Package, package_files, registry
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


def test_npmrc_chooses_the_registry(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("npm_config_registry", raising=False)
    monkeypatch.delenv("NPM_CONFIG_REGISTRY", raising=False)
    assert registry() == DEFAULT_REGISTRY
    (tmp_path / ".npmrc").write_text('; registry=no\r\nregistry = "http://127.0.0.1:1/npm/"\r\n')
    assert registry() == "http://127.0.0.1:1/npm"
