import io
import json
import re
import shutil
import socket
import subprocess
import sys
import urllib.request
import zipfile
import zlib
from pathlib import Path
from urllib.parse import urljoin

import pytest

from hearts.cli import main
from hearts.site import bytecode, game_page
from hearts.site.assemble import assemble
from hearts.site.files import BuildError, unpack
from hearts.site.online import DEFAULT_RELAYS
from hearts.site.output import write_site
from hearts.site.packages import PYODIDE, package_files
from hearts.site.sharing import checked_address
from hearts.site.stdlib import IMPORTS_FILE, standard_library, trimmed
from tests.browser.harness import built_site, files_in, serving
from tools.stdlib_imports import prepared_text

ROOT = Path(__file__).parents[2]


def asset(site, name):
    listing = json.loads(re.search(rb'id="site">(.*?)</script>', site["index.html"])[1])["files"]
    return zlib.decompress(site[listing[name]["path"]])


def bundles(site):
    """The names of the files in each bundle, those of the languages too."""
    found = {re.fullmatch(r"assets/([\w-]+)-\w{12}\.bin", path) for path in site} - {None}
    return {one[1]: list(unpack(zlib.decompress(site[one[0]]))) for one in found}


@pytest.mark.full
def test_two_builds_are_identical(tmp_path):
    command = [sys.executable, ROOT / "build.py", "--out", "site", "--relay", "none"]
    subprocess.run(command, cwd=tmp_path, check=True)
    built = files_in(tmp_path / "site")
    del built[".hearts-site"]
    assert built == built_site()


def test_addresses_are_relative_and_assets_are_hashed():
    site = built_site()
    for name, data in site.items():
        if name.startswith("assets/") and name != "assets/.gitattributes":
            assert re.match(r"assets/[\w.-]+-[0-9a-f]{12}[./]", name)
        elif name.endswith(".html") and name != "hearts.html":
            page = data.decode()
            assert "Content-Security-Policy\" content=\"default-src 'none';" in page
            loaded = re.findall(r"""<(?:script|link)[^>]* (?:src|href)="([^"']+)\"""", page)
            linked = re.findall(r'<a [^>]*href="(?!https:|\.?\./\?)([^"#]+)', page)
            assert loaded
            assert {urljoin(name, path) for path in loaded + linked} <= set(site)


def test_the_worker_stores_everything_but_the_single_file():
    site = built_site()
    listed = json.loads(re.search(rb"(?s)FILES = (\{.*?\});", site["service-worker.js"])[1])
    languages = re.search(rb"(?s)LANGUAGES = (\{.*?\});", site["service-worker.js"])[1]
    for files in json.loads(languages).values():
        listed |= files
    left_out = {re.sub(r"-\w{12}|.*/", "", name) for name in set(site) - set(listed)}
    twins = {"pyodide.asm.wasm.bin", "pyodide.asm.js.bin", "table.css.bin"}
    assert left_out == {"service-worker.js", "hearts.html", ".nojekyll", ".gitattributes", *twins}


def test_the_runtime_switches_wasm_gc_off_on_iphone_and_ipad():
    """WebKit's bug 293113 hangs iOS 18. Drop this only with the reason why a later pin is safe."""
    runtime = package_files(PYODIDE)
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        assert b"/iPad|iPhone|iPod/.test(navigator.userAgent)" in runtime[name]
    assert PYODIDE.version.encode() in built_site()["credits.html"]


def test_every_host_knows_the_extensions():
    known = {"", ".bin", ".css", ".html", ".js", ".json", ".png", ".svg", ".txt", ".wasm"}
    assert {Path(name).suffix for name in built_site()} <= known


def test_a_folder_that_a_file_manager_has_looked_into_counts_as_empty(tmp_path):
    (tmp_path / ".DS_Store").write_text("view")
    write_site({"index.html": b"1"}, tmp_path)
    assert set(files_in(tmp_path)) == {".DS_Store", "index.html", ".hearts-site"}


def test_credits_and_licences_ship_with_the_site():
    site = built_site()
    for part in ("PyScript", "Pyodide", "Python Software Foundation", "Adrian Kennard"):
        assert part.encode() in site["credits.html"]
    for title in (b"MIT License", b"Apache License", b"Mozilla Public License", b"CC0"):
        assert any(title in data for name, data in site.items() if name.startswith("licences/"))
        assert title in site["hearts.html"]


def test_no_bundle_holds_what_the_page_never_runs():
    found = bundles(built_site(*DEFAULT_RELAYS))
    assert {"game", "master", "panels", "coach", "online", "challenges", "fr"} <= set(found)
    for bundle, names in found.items():
        packages = {name.split("/")[1] for name in names if name.startswith("hearts/")}
        assert packages, bundle
        assert not packages & {"training", "arena", "cli", "site", "env", "library"}, bundle
        assert bundle == "online" or "online" not in packages
        assert bundle in ("master", "coach") or not any(name.endswith(".bin") for name in names)


@pytest.mark.full
def test_the_site_gets_bytecode():
    site = built_site(*DEFAULT_RELAYS)
    library = zipfile.ZipFile(io.BytesIO(asset(site, "python_stdlib.zip")))
    for bundle, names in (bundles(site) | {"library": library.namelist()}).items():
        suffixes = {Path(name).suffix for name in names}
        assert ".py" not in suffixes, bundle
        assert ".pyc" in suffixes or bundle.startswith("puzzles")


def test_no_file_is_one_that_a_host_would_take_for_gzip():
    assert not [name for name, data in built_site().items() if data.startswith(b"\x1f\x8b")]


@pytest.mark.full
def test_a_file_managers_litter_in_the_sources_changes_nothing(tmp_path):
    for folder in ("hearts", "web"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("training"))
    for folder in [path for path in tmp_path.rglob("*") if path.is_dir()]:
        for name in (".DS_Store", "Thumbs.db", "._a.txt", "._a.js", "._a.py", "._a.png"):
            (folder / name).write_bytes(b"\0\5\xff")
    shutil.copy(ROOT / "LICENSE", tmp_path)
    build = (
        "from hearts.site import assemble, bytecode; bytecode.find_compiler = lambda: None;"
        "print(*assemble.assemble())"
    )
    done = subprocess.run(
        [sys.executable, "-c", build], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr

    def unhashed(names):
        return {re.sub(r"-\w{12}", "", name) for name in names}

    assert unhashed(done.stdout.split()) == unhashed(built_site())


def test_the_pages_workflow_deploys_only_after_the_tests():
    workflow = (ROOT / ".github" / "workflows" / "pages.yml").read_text(encoding="utf-8")
    jobs = dict(re.findall(r"(?m)^  (\w+):\n((?:    .*\n)+)", workflow.partition("\njobs:")[2]))
    assert "run: python tests/check.py" in jobs["test"]
    assert "needs: [test, build]" in jobs["deploy"]


@pytest.mark.full
def test_the_workflows_pass_actionlint():
    workflows = list((ROOT / ".github" / "workflows").glob("*.yml"))
    assert workflows
    subprocess.run(["actionlint", *workflows], check=True)


def test_without_a_compiler_the_build_says_so_and_ships_source(monkeypatch, capsys):
    monkeypatch.setattr(bytecode, "_succeeds", lambda command: False)
    monkeypatch.setattr(bytecode, "find_compiler", bytecode.find_compiler.__wrapped__)
    assert bytecode.compiled({"a.py": b"x = 1"}) == {"a.py": b"x = 1"}
    assert "gets source" in capsys.readouterr().err


def test_trimming_keeps_what_the_program_reaches_and_no_more():
    def kept(source):
        return set(trimmed(standard_library(), {"hearts/a.py": source}))

    added = kept(b'"import wave"\ndef later():\n    from urllib import parse, robotparser') - kept(
        b""
    )
    assert {"urllib/__init__.py", "urllib/parse.py", "urllib/robotparser.py"} <= added
    assert "urllib/request.py" in added  # by way of robotparser
    assert not {"wave.py", "pydoc.py"} & (added | kept(b""))


@pytest.mark.full
def test_the_prepared_list_of_imports_is_up_to_date():
    assert IMPORTS_FILE.read_text(encoding="utf-8") == prepared_text()


def test_a_patch_that_stops_matching_fails_the_build():
    with pytest.raises(BuildError, match="matches PyScript 0 times"):
        game_page._patched(b"a later PyScript")


def test_the_build_removes_only_its_own_files(tmp_path):
    write_site({"index.html": b"1", "assets/old/a.js": b"1"}, tmp_path / "out")
    (tmp_path / "out" / "CNAME").write_text("mine")
    (tmp_path / "outside").write_text("mine")
    with (tmp_path / "out" / ".hearts-site").open("a") as ledger:
        ledger.write("\n../outside")
    write_site({"index.html": b"2"}, tmp_path / "out")
    assert set(files_in(tmp_path)) == {"out/index.html", "out/CNAME", "out/.hearts-site", "outside"}


def test_a_folder_of_other_files_is_refused(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", "--out", str(tmp_path)]) == 2
    assert main(["build", "--out", str(tmp_path / "index.html")]) == 2
    assert files_in(tmp_path) == {"index.html": b"mine"}
    assert "did not make" in capsys.readouterr().err


def test_a_link_unfurls_with_a_picture_when_the_address_is_known():
    assert b'property="og:title"' in built_site()["index.html"]
    assert b"og:image" not in built_site()["index.html"]
    site = assemble((), checked_address("https://example.org/hearts"))
    picture = re.search(
        rb'og:image" content="https://example.org/hearts/(.*?)"', site["index.html"]
    )
    assert site[picture[1].decode()].startswith(b"\x89PNG")
    with pytest.raises(BuildError, match="whole address"):
        checked_address("example.org/?a")


def test_a_taken_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--no-open"]) == 2
    assert f"port {port}: it is already in use" in capsys.readouterr().err


def test_the_server_serves_only_the_site():
    with serving({"index.html": b"hi", "a.wasm": b""}) as server:
        assert urllib.request.urlopen(server.address + "?level=hard").read() == b"hi"
        assert (
            urllib.request.urlopen(server.address + "a.wasm").headers["Content-Type"]
            == "application/wasm"
        )
        with pytest.raises(OSError, match="404"):
            urllib.request.urlopen(server.address + "../pyproject.toml")


def test_python_m_build_points_to_the_packaging_tool():
    done = subprocess.run([sys.executable, "-m", "build"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert "pyproject-build" in done.stderr
