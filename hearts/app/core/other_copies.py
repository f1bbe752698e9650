"""Finds what this browser holds for the game under other paths of the same origin.

A renamed file or a moved site would otherwise look empty. The other copy may still be in use, so
its data is only ever copied, and only when the player asks.
"""

import contextlib
import json
from typing import NamedTuple

from hearts.app.core.bundles import MORE
from hearts.app.core.context import Context
from hearts.game.errors import HeartsError
from hearts.records import fields
from hearts.records.files import parse_json
from hearts.storage.progress import LEDGER
from hearts.storage.saves import FINISHED, OWN, SIDE
from hearts.storage.store import keys_under
from hearts.words import app as app_words
from hearts.words import keeping as words
from hearts.words.cards import listed

_ANSWERED = "other-copies"  # the paths that the player has brought in or turned down
_TOPIC = "other-copies"


class AnswerOffer(NamedTuple):
    paths: tuple[str, ...]
    brings_them_in: bool


async def with_data(context: Context) -> list[str]:
    """Return the other paths that hold games or progress."""
    found = []
    for path in await context.device.other_paths():
        store, database = context.device.storage_at(path)
        with contextlib.suppress(HeartsError):
            if keys_under(store, (OWN, SIDE, FINISHED, LEDGER)) or await database.summaries(0, 1):
                found.append(path)
    return found


async def offer(context: Context) -> None:
    """Offer to bring in each other path's data, until the player has said yes or no."""
    paths = tuple(path for path in await with_data(context) if path not in _answered(context))
    if paths:
        context.notices.show(
            _TOPIC,
            words.FOUND_ELSEWHERE(paths=listed(paths)),
            (words.BRING_THEM_IN(), AnswerOffer(paths, True)),
            (words.NO_THANKS(), AnswerOffer(paths, False)),
        )


async def carry_out(context: Context, answer: AnswerOffer) -> None:
    context.notices.withdraw(_TOPIC)
    if answer.brings_them_in:
        if not await context.bundles.load(*MORE):
            context.notices.show(_TOPIC, app_words.DID_NOT_LOAD(), (app_words.TRY_AGAIN(), answer))
            return
        from hearts.app.panels.transfer import import_other_copy

        try:
            reports = [await import_other_copy(context, path) for path in answer.paths]
        except HeartsError as error:
            text = words.NOT_IMPORTED(cause=error)
            context.notices.show(_TOPIC, text, (app_words.TRY_AGAIN(), answer))
            return
        context.notices.show(_TOPIC, " ".join(reports))
    context.keeper.store.set(_ANSWERED, json.dumps(sorted({*_answered(context), *answer.paths})))


def _answered(context: Context) -> tuple[str, ...]:
    try:
        stored = parse_json(context.keeper.store.get(_ANSWERED) or "")
        return fields.each(str, stored)
    except HeartsError:
        return ()
