"""The pinned packages that the build fetches, without needing Node or pip."""

import base64
import io
import os
import tarfile
import zipfile
from functools import cache
from hashlib import sha512
from html.parser import HTMLParser
from types import ModuleType
from typing import NamedTuple
from urllib.parse import urldefrag, urljoin

from hearts.site.downloads import Registry, download, npm_registry
from hearts.site.files import BuildError, Files, cached

DEFAULT_INDEX = "https://pypi.org/simple"


class Package(NamedTuple):
    name: str
    version: str
    sha512: str  # base64, as in npm's `dist.integrity`

    @property
    def tarball(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}.tgz"


PYSCRIPT = Package(
    "@pyscript/core",
    "0.7.31",
    "GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
# 314.0.8 no longer switches wasm-gc off on iPhone and iPad, where WebKit's bug 293113 hangs iOS 18.
PYODIDE = Package(
    "pyodide",
    "314.0.7",
    "0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
)
# From PyPI. It reads the translations for the build, and is no part of the site.
POLIB = Package(
    "polib",
    "1.2.0",
    "I/pOVZFohG0D8Aq+/2hZRJQycL/nDZAqeQWF3r9Y71QsCtTx4luPTu7GEsTm12dNAUl00pYGUb4C6WvE96alNQ==",
)


@cache
def package_files(package: Package) -> Files:
    """An npm package's contents, from the cache or else the registry."""
    data = _verified(package, cached(package.tarball, lambda: _from_npm(package)))
    files = {}
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                files[member.name.partition("/")[2]] = content.read()
    return files


@cache
def python_module(package: Package) -> ModuleType:
    """A PyPI package that is one module, run straight from its wheel."""
    name = f"{package.name}-{package.version}-py2.py3-none-any.whl"
    data = _verified(package, cached(name, lambda: _from_pypi(package, name)))
    module = ModuleType(package.name)
    with zipfile.ZipFile(io.BytesIO(data)) as wheel:
        exec(compile(wheel.read(f"{package.name}.py"), name, "exec"), vars(module))
    return module


def _from_npm(package: Package) -> bytes:
    registry = npm_registry(package.name)
    url = f"{registry.address}/{package.name}/-/{package.tarball}"
    label = f"{package.name} {package.version}"
    return _verified(package, download(registry, url, label, "npm_config_registry"))


def _from_pypi(package: Package, wheel: str) -> bytes:
    index = Registry.at(os.environ.get("PIP_INDEX_URL") or DEFAULT_INDEX)
    page, links = f"{index.address}/{package.name}/", _Links()
    listing = download(index, page, f"the list of {package.name}'s files", "PIP_INDEX_URL")
    links.feed(listing.decode(errors="replace"))
    for url in (urldefrag(urljoin(page, link)).url for link in links.found):
        if url.startswith(("https://", "http://")) and url.endswith(f"/{wheel}"):
            label = f"{package.name} {package.version}"
            return _verified(package, download(index, url, label, "PIP_INDEX_URL"))
    raise BuildError(f"{page} does not list {wheel}")


class _Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found += [value for name, value in attrs if name == "href" and value]


def _verified(package: Package, data: bytes) -> bytes:
    if base64.b64encode(sha512(data).digest()).decode() != package.sha512:
        raise BuildError(
            f"the download of {package.name} {package.version} does not match its pinned hash: "
            "it was cut short, or the registry served another file."
        )
    return data
