"""Named values under one key, with a format and a version. Nothing unreadable is written over."""

import json
from collections.abc import Mapping

from hearts.game.errors import HeartsError
from hearts.records.files import check_format, parse_json
from hearts.storage.store import BufferedStore, set_aside


class Document:
    def __init__(self, store: BufferedStore, key: str, format_name: str, version: int) -> None:
        self.key = key
        self._store = store
        self._format = format_name
        self._version = version
        # A newer release's text stays untouched, and this one keeps its own values beside it.
        self._side_key = f"{key}@{version}"

    @property
    def is_from_newer_release(self) -> bool:
        return self._fault() == "version_newer"

    def values(self) -> dict[str, object]:
        """Read the values from the store, where another tab may have changed some."""
        return self.read(self._store.get(self._side_key)) | self.read(self._store.get(self.key))

    def read(self, text: str | None) -> dict[str, object]:
        try:
            return self._parse(text)
        except HeartsError:
            return {}

    def update(self, changes: Mapping[str, object]) -> None:
        self.replace(self.values() | dict(changes))

    def replace(self, values: Mapping[str, object]) -> None:
        """Store these values, in their order, in place of all that there were."""
        self.set_aside_if_damaged()
        text = json.dumps({"format": self._format, "version": self._version, "values": values})
        self._store.set(self._side_key if self.is_from_newer_release else self.key, text)

    def set_aside_if_damaged(self) -> bool:
        is_damaged = self._fault() not in (None, "version_newer")
        if is_damaged:
            set_aside(self._store, self.key, self._store.get(self.key) or "")
        return is_damaged

    def _fault(self) -> str | None:
        try:
            self._parse(self._store.get(self.key))
        except HeartsError as error:
            return error.code
        return None

    def _parse(self, text: str | None) -> dict[str, object]:
        if text is None:
            return {}
        values = check_format(parse_json(text), self._format, self._version).get("values")
        if not isinstance(values, dict):
            raise HeartsError("storage.no_values")
        return values
