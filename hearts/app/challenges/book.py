"""The challenges that this browser knows, with their results. They travel in backups."""

import contextlib
import re
from functools import lru_cache
from typing import NamedTuple

from hearts.app.challenges.challenge import PAR_LEVEL, Challenge, PlayedLine
from hearts.app.core.address import as_written
from hearts.app.core.context import Context
from hearts.app.core.events import Scope
from hearts.game.actions import Action
from hearts.game.errors import HeartsError, MalformedError
from hearts.game.rules import STANDARD, Rules
from hearts.game.view import SeatView
from hearts.records.sealed import seal, unseal
from hearts.robots import EDITIONS
from hearts.storage.game import SavedGame
from hearts.storage.saves import short_hash, side_key
from hearts.table.names import UNNAMED
from hearts.words import app as app_words

MAX_PASTED = 500_000  # characters
_MAX_LINK = 8000  # characters: room for the longest result, wrapped and quoted
MAX_RESULTS = 200  # to a challenge
OWN, PAR = "own", "par"
_BEGUN = "begun/edition"

_LINK = re.compile(r"(challenge|result)=")
_read_challenge = lru_cache(maxsize=64)(Challenge.from_text)
_read_line = lru_cache(maxsize=1024)(PlayedLine.from_text)


class ChallengeResult(NamedTuple):
    tag: str  # OWN, PAR, or a hash of the result
    line: PlayedLine
    is_sound: bool | None  # whether it met the table's robots; None until replayed
    is_short: bool = False  # an earlier release stopped it when a total reached 500
    level: str = ""  # of the robot that set par


class PasteReport(NamedTuple):
    """What came of a text with links in it."""

    challenges: list[Challenge]  # those that its links belong to
    added: int
    known: int
    faults: list[tuple[int, HeartsError]]  # by the link's number


class ChallengeBook:
    """Reads and writes the ledger of challenges.

    - `ID`, `ID/TAG`: A challenge, and a line through it.
    - `ID/HASH/sound@E`: Whether that line met edition `E` of the robots. `@1` is left out.
    - `ID/par@E`: Master's line against edition `E`. Earlier releases wrote `ID/par`.
    - `ID/begun/edition`: The edition against which the player began.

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
        """List a challenge's results in the order of their arrival, and then its par."""
        values, found, edition = self._results.values(), [], self.edition(challenge)
        for key, text in values.items():
            owner, _, tag = key.partition("/")
            if owner == challenge.id and tag.isalnum() and tag != PAR and isinstance(text, str):
                with contextlib.suppress(HeartsError):
                    line = _read_line(text, challenge)
                    check = values.get(_check_key(challenge, text, edition))
                    if tag == OWN:
                        line = line._replace(name=self.own_name or app_words.YOU())
                        check = check is not False
                    elif check is None and edition != EDITIONS[challenge.level]:
                        check = False  # those robots are no longer here to replay it
                    is_sound = check if isinstance(check, bool) else None
                    is_short = len(line.scores) < challenge.hands
                    found.append(ChallengeResult(tag, line, is_sound, is_short))
        return found + self._par(challenge, edition)

    def edition(self, challenge: Challenge) -> int:
        """Return the edition of the robots whose results are ranked: those that the player met."""
        values, newest = self._results.values(), EDITIONS[challenge.level]
        own = values.get(f"{challenge.id}/{OWN}")
        if not isinstance(own, str):
            return newest
        noted = (n for n in range(newest, 0, -1) if _check_key(challenge, own, n) in values)
        return next(noted, 1)  # earlier releases noted nothing of the player's own line

    def begin(self, challenge: Challenge) -> SavedGame:
        """Return the player's game at its first deal, noting which robots it starts against."""
        self._results.update({f"{challenge.id}/{_BEGUN}": EDITIONS[challenge.level]})
        return challenge.game(self.own_name or UNNAMED)

    def _par(self, challenge: Challenge, edition: int) -> list[ChallengeResult]:
        values = self._results.values()
        stored = [(values.get(f"{challenge.id}/{PAR}@{edition}"), PAR_LEVEL)]
        if edition == 1:
            stored.append((values.get(f"{challenge.id}/{PAR}"), _first_par_level(challenge.rules)))
        for text, level in stored:
            with contextlib.suppress(HeartsError):
                line = _read_line(text, challenge) if isinstance(text, str) else None
                if line and len(line.scores) == challenge.hands:
                    return [ChallengeResult(PAR, line, True, level=level)]
        return []

    @property
    def own_name(self) -> str:
        return self._context.settings.names[0]

    def has_played(self, challenge: Challenge) -> bool:
        """Say whether the player has finished it, first entering a game that a backup brought."""
        game = self._context.keeper.saves.get(side_key("challenge", challenge.id))
        values, key = self._results.values(), f"{challenge.id}/{OWN}"
        if game and game.is_over and values.get(key) is None:
            line, edition = PlayedLine("", game.match), EDITIONS[challenge.level]
            # A game that spans a change of robots has met neither edition.
            is_sound = (values.get(f"{challenge.id}/{_BEGUN}") or 1) == edition
            self._results.update({_check_key(challenge, line.text, edition): is_sound})
            self._enter(challenge, OWN, line)
        return self._results.values().get(key) is not None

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
        edition = EDITIONS[challenge.level]
        if not self.has_played(challenge) or self.edition(challenge) != edition:
            return True
        known: dict[SeatView, Action] = {}
        while True:
            entries = self.entries(challenge)
            waiting = next((entry for entry in entries if entry.is_sound is None), None)
            has_par = any(entry.tag == PAR for entry in entries)
            if not entries or (has_par and waiting is None):
                return True
            level = challenge.level if has_par else PAR_LEVEL
            if level == "master" and not await self._context.bundles.load("master"):
                return False
            if waiting and has_par:
                is_sound = await scope.sliced(challenge.robots_agree(waiting.line.match, known))
                text = str(self._results.values().get(f"{challenge.id}/{waiting.tag}"))
                self._results.update({_check_key(challenge, text, edition): is_sound})
            else:
                match = await scope.sliced(challenge.par())
                self._results.update(
                    {f"{challenge.id}/{PAR}@{edition}": PlayedLine("", match).text}
                )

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


def _check_key(challenge: Challenge, line_text: str, edition: int) -> str:
    return f"{challenge.id}/{short_hash(line_text, 10)}/sound" + f"@{edition}" * (edition > 1)


def _first_par_level(rules: Rules) -> str:
    """Name who set a par stored at `ID/par`. Master then knew only the standard game."""
    family = ("seats", "removed", "teams", "values", "opening_lead", "lead_hearts_freely")
    is_standard = all(getattr(rules, key) == getattr(STANDARD, key) for key in family)
    return "master" if is_standard and rules.has_moon else "hard"
