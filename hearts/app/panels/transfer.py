"""Everything that a player has, out to a file and back in."""

from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple

from hearts.app.core.context import Context
from hearts.app.play.new_games import with_robots
from hearts.game.errors import HeartsError
from hearts.storage import backup
from hearts.storage.backup import Backup
from hearts.storage.game import SavedGame
from hearts.storage.history import HistoryEntry
from hearts.storage.saves import SaveName
from hearts.storage.store import SET_ASIDE, aside_key, keys_under
from hearts.words import keeping as words


def export_game(context: Context, game: SavedGame) -> list[str]:
    """Returns the file, in pieces."""
    parts = [game.to_text()]
    context.device.download(f"hearts-game-{context.device.today()}.json", parts)
    return parts


def unread_texts(context: Context) -> dict[str, str]:
    """What is stored but cannot be read: set aside, damaged, or from a newer release."""
    keeper = context.keeper
    newer = [document.key for document in keeper.documents if document.is_from_newer_release]
    keys = [*newer, *keeper.saves.unreadable(), *keys_under(keeper.store, SET_ASIDE)]
    return {key: keeper.store.get(key) or "" for key in keys}


async def export_everything(context: Context) -> tuple[list[str], str]:
    """Returns the file, in pieces, and what the player should know about it."""
    keeper, remark = context.keeper, ""
    # Before the history is read: a game that is filed meanwhile must be in one or the other.
    waiting = keeper.waiting_games()
    try:
        past = await keeper.history.texts()
    except HeartsError as error:
        past, remark = [], words.EXPORT_LACKS_HISTORY(cause=error)
    saved = [saved.game.to_text() for saved in keeper.saves.all()]
    everything = Backup(
        games=list(dict.fromkeys([*past, *waiting, *saved])),
        settings=keeper.preferences.document.values(),
        progress={kind: results.values() for kind, results in keeper.results.items()},
        unread=unread_texts(context),
    )
    parts = everything.parts()
    context.device.download(f"hearts-backup-{context.device.today()}.json", parts)
    return parts, remark


class _Sorted(NamedTuple):
    past: list[HistoryEntry]
    unfinished: int  # of those
    on_the_side: list[SavedGame]
    problems: list[HeartsError]


async def import_file(context: Context, data: bytes, on_progress: Callable[[int], bool]) -> str:
    """Returns a report. If it raises, nothing has changed."""
    keeper, scope = context.keeper, context.scope
    found = await scope.sliced(backup.read_file(data))
    games = await scope.sliced(_read_games(found.games), on_progress)
    if games.problems and len(games.problems) == len(found.games) and not any(found[1:]):
        raise games.problems[0]
    added = await keeper.add_to_history(games.past) if games.past else 0
    lines = []
    if added:
        lines.append(words.ADDED_GAMES(added))
    if known := len(games.past) - added:
        lines.append(words.ALREADY_THERE(known))
    if games.unfinished:
        lines.append(words.UNFINISHED_IN_HISTORY(games.unfinished))
    if games.problems:
        lines.append(words.SKIPPED_GAMES(len(games.problems), cause=games.problems[0]))
    for game in games.on_the_side:
        keeper.saves.add(with_robots(game, context.settings), SaveName())
    if waiting := sum(not game.is_over for game in games.on_the_side):
        lines.append(words.SIDE_GAMES(waiting))
    for kind, entries in found.progress.items():
        if count := keeper.results[kind].add(entries):
            lines.append(words.ADDED_PROGRESS[kind](count))
    if keeper.preferences.restore(found.settings):
        context.change_settings({})
        lines.append(words.SETTINGS_RESTORED())
    for text in found.unread.values():
        keeper.store.set(aside_key(text), text)
    if found.unread:
        lines.append(words.UNREAD_KEPT(len(found.unread)))
    return " ".join(lines) or words.NOTHING_NEW()


def _read_games(texts: Sequence[str]) -> Generator[int, None, _Sorted]:
    """Yields the percentage done."""
    past, unfinished, on_the_side, problems = [], 0, [], []
    for index, text in enumerate(texts):
        try:
            game = backup.read_game(text, index + 1)
        except HeartsError as error:
            problems.append(error)
        else:
            if game.last_hand:
                on_the_side.append(game)
            else:
                past.append(HistoryEntry.of(game))
                unfinished += not game.is_over
        yield index * 100 // len(texts)
    return _Sorted(past, unfinished, on_the_side, problems)
