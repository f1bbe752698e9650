"""The parts of the game that are fetched on first use."""

import sys

import loader
from pyodide.ffi import JsException

installed: set[str] = set()


async def install(*bundles: str) -> bool:
    """False if one could not be fetched; a later call tries again."""
    for bundle in bundles:
        if bundle not in installed:
            try:
                await loader.install(bundle)
            except JsException:
                return False
            installed.add(bundle)
            sys.path_importer_cache.clear()  # its folder listings are now stale
    return True
