"""The challenges that this browser knows, with their results. They travel in backups."""

import contextlib
import re
from functools import lru_cache
from typing import NamedTuple

from hearts.app.challenges.challenge import Challenge, PlayedLine
from hearts.app.core.address import as_written
from hearts.app.core.context import Context
from hearts.app.core.events import Scope
from hearts.game.actions import Action
from hearts.game.errors import HeartsError, MalformedError
from hearts.game.view import SeatView
from hearts.records.sealed import seal, unseal
from hearts.storage.saves import short_hash, side_key
from hearts.words import app as app_words

MAX_PASTED = 500_000  # characters
_MAX_LINK = 8000  # characters: room for the longest result, wrapped and quoted
MAX_RESULTS = 200  # to a challenge
OWN, PAR = "own", "par"

_LINK = re.compile(r"(challenge|result)=")
_read_challenge = lru_cache(maxsize=64)(Challenge.from_text)
_read_line = lru_cache(maxsize=1024)(PlayedLine.from_text)


class ChallengeResult(NamedTuple):
    tag: str  # OWN, PAR, or a hash of the result
    line: PlayedLine
    is_sound: bool | None  # whether its robots played as they do here; None until replayed
    is_short: bool = False  # an earlier release stopped it when a total reached 500


class PasteReport(NamedTuple):
    """What came of a text with links in it."""

    challenges: list[Challenge]  # those that its links belong to
    added: int
    known: int
    faults: list[tuple[int, HeartsError]]  # by the link's number


class ChallengeBook:
    """Reads and writes the ledger of challenges.

    Keys are `ID` for a challenge, `ID/TAG` for a line and `ID/TAG/sound` for its check.
    What is removed becomes null, so that an older backup does not bring it back.
    """

    def __init__(self, context: Context) -> None:
        self._context = context
        self._results = context.keeper.results["challenges"]

    def challenges(self) -> list[Challenge]:
        """List the challenges, oldest first."""
        found = []
        for key, text in self._results.values().items():
            with contextlib.suppress(HeartsError):
                if "/" not in key and isinstance(text, str) and _read_challenge(text).id == key:
                    found.append(_read_challenge(text))
        return found

    def find(self, challenge_id: str) -> Challenge | None:
        return next((one for one in self.challenges() if one.id == challenge_id), None)

    def entries(self, challenge: Challenge) -> list[ChallengeResult]:
        """List a challenge's results in the order of their arrival."""
        values, found = self._results.values(), []
        for key, text in values.items():
            owner, _, tag = key.partition("/")
            if owner == challenge.id and tag.isalnum() and isinstance(text, str):
                with contextlib.suppress(HeartsError):
                    line, check = _read_line(text, challenge), values.get(f"{key}/sound")
                    if tag == OWN:
                        line = line._replace(name=self.own_name or app_words.YOU())
                    is_sound = tag in (OWN, PAR) or (check if isinstance(check, bool) else None)
                    is_short = len(line.scores) < challenge.hands
                    if not (is_short and tag == PAR):  # that is worked out again
                        found.append(ChallengeResult(tag, line, is_sound, is_short))
        return found

    @property
    def own_name(self) -> str:
        return self._context.settings.names[0]

    def has_played(self, challenge: Challenge) -> bool:
        """Say whether the player has finished it, first entering a game that a backup brought."""
        game = self._context.keeper.saves.get(side_key("challenge", challenge.id))
        if game and game.is_over:
            self._enter(challenge, OWN, PlayedLine("", game.match))
        return self._results.values().get(f"{challenge.id}/{OWN}") is not None

    def add(self, challenge: Challenge) -> None:
        if self.find(challenge.id) is None:
            self._results.update({challenge.id: challenge.text})

    def remove(self, challenge: Challenge, tag: str | None = None) -> None:
        """Remove one result, or the challenge with all of them."""
        start = f"{challenge.id}/{tag}" if tag else challenge.id
        values = self._results.values()
        self._results.update(dict.fromkeys(key for key in values if key.startswith(start)))
        if tag is None:
            self._context.keeper.saves.remove(side_key("challenge", challenge.id))

    def add_links(self, text: str) -> PasteReport:
        """Add every link in `text`, whatever is around them. A bad one does not stop the rest."""
        if len(text) > MAX_PASTED:
            raise MalformedError("challenges.too_long", limit=MAX_PASTED)
        challenges, faults, added, known = [], [], 0, 0
        _, *parts = _LINK.split(as_written(text))
        for number, (kind, after) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
            try:
                data, rest = unseal(after[:_MAX_LINK])
                challenge, line = _read_challenge(seal(data)), None
                if kind == "result":
                    line = _read_line(seal(unseal(rest)[0]), challenge)
                self.add(challenge)
                challenges.append(challenge)
                if line:
                    is_new = self._receive(challenge, line)
                    added, known = added + is_new, known + (not is_new)
            except HeartsError as error:
                faults.append((number, error))
        return PasteReport(list(dict.fromkeys(challenges)), added, known, faults)

    async def check_results(self, challenge: Challenge, scope: Scope) -> bool:
        """Find par, and replay each new result's robots. False if Master could not be fetched."""
        if not self.has_played(challenge):
            return True
        known: dict[SeatView, Action] = {}
        while True:
            entries = self.entries(challenge)
            waiting = next((entry for entry in entries if entry.is_sound is None), None)
            has_par = any(entry.tag == PAR for entry in entries)
            if not entries or (has_par and waiting is None):
                return True
            level = challenge.level if has_par else challenge.par_level
            if level == "master" and not await self._context.bundles.load("master"):
                return False
            if waiting and has_par:
                is_sound = await scope.sliced(challenge.robots_agree(waiting.line.match, known))
                self._results.update({f"{challenge.id}/{waiting.tag}/sound": is_sound})
            else:
                match = await scope.sliced(challenge.par())
                self._results.update({f"{challenge.id}/{PAR}": PlayedLine("", match).text})

    def _receive(self, challenge: Challenge, line: PlayedLine) -> bool:
        entries = self.entries(challenge)
        if any(entry.line == line for entry in entries):
            return False
        if len(entries) >= MAX_RESULTS:
            raise MalformedError("challenges.too_many", limit=MAX_RESULTS)
        self._enter(challenge, short_hash(line.text, 10), line)
        return True

    def _enter(self, challenge: Challenge, tag: str, line: PlayedLine) -> None:
        key = f"{challenge.id}/{tag}"
        if self._results.values().get(key) is None:
            self._results.update({key: line.text})
            self._context.keeper.persistence.ask_once()
