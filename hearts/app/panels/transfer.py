"""Everything that a player has, out to a file and back in."""

import contextlib
from collections.abc import Callable, Generator, Mapping, Sequence
from typing import NamedTuple

from hearts.app.core.context import Context
from hearts.app.core.options import read_options
from hearts.app.play.new_games import with_robots
from hearts.app.play.robot_game import RobotGame
from hearts.coach.daily import read_days
from hearts.game.errors import HeartsError, quoted
from hearts.storage import backup
from hearts.storage.backup import Backup, Place
from hearts.storage.everything import Everything
from hearts.storage.game import SavedGame, new_id
from hearts.storage.history import History, HistoryEntry
from hearts.storage.saves import OWN, SaveName, is_against_robots
from hearts.storage.store import BufferedStore, aside_key
from hearts.words import keeping as words


def export_game(context: Context, game: SavedGame) -> list[str]:
    """Download one game, and return the file in pieces."""
    parts = [game.to_text()]
    context.device.download(f"hearts-game-{context.device.today()}.json", parts)
    return parts


async def export_everything(context: Context) -> tuple[list[str], str]:
    """Download a backup. Return the file in pieces, and what the player should know about it."""
    keeper, remark = context.keeper, ""
    # Before the history is read: a game that is filed meanwhile must be in one or the other.
    waiting = keeper.waiting_games()
    try:
        past = await keeper.history.texts()
    except HeartsError as error:
        past, remark = [], words.EXPORT_LACKS_HISTORY(cause=error)
    parts = backup.backup_of(keeper, [*past, *waiting]).parts()
    context.device.download(f"hearts-backup-{context.device.today()}.json", parts)
    return parts, remark


async def import_file(context: Context, data: bytes, on_progress: Callable[[int], bool]) -> str:
    """Add what a file holds, and return a report. If it raises, nothing has changed."""
    found = await context.scope.sliced(backup.read_file(data))
    return await _import(context, found, on_progress)


async def import_other_copy(context: Context, path: str) -> str:
    """Add what the game has stored under another path, and return a report."""
    store, database = context.device.storage_at(path)
    other = Everything(BufferedStore(store))
    past = [*other.waiting_games(), *await History(database).texts()]
    return await _import(context, backup.backup_of(other, past), lambda _: False)


class _Sorted(NamedTuple):
    """A file's games, by where they go."""

    past: list[HistoryEntry]
    unfinished_past: set[str]  # the ids of those that stop short
    saves: list[tuple[SavedGame, Place | None]]
    problems: list[HeartsError]


async def _import(context: Context, found: Backup, on_progress: Callable[[int], bool]) -> str:
    keeper = context.keeper
    games = await context.scope.sliced(_sort_games(found), on_progress)
    has_more = found.settings or found.progress or found.unread
    if games.problems and len(games.problems) == len(found.games) and not has_more:
        raise games.problems[0]
    added = await keeper.add_to_history(games.past) if games.past else []
    resumable = [await _restore_save(context, *save) for save in games.saves]
    await _drop_saves_now_finished(context, added)
    known = len(games.past) - len(added) + resumable.count(False)
    unfinished = sum(entry.id in games.unfinished_past for entry in added)
    lines = [
        words.ADDED_GAMES(len(added)) if added else "",
        words.UNFINISHED_IN_HISTORY(unfinished) if unfinished else "",
        words.ADDED_UNFINISHED(resumable.count(True)) if any(resumable) else "",
        words.ALREADY_THERE(known) if known else "",
        words.SKIPPED_GAMES(len(games.problems), cause=games.problems[0]) if games.problems else "",
        *_add_progress(context, found.progress),
    ]
    if keeper.preferences.restore(found.settings):
        context.change_settings({})
        lines.append(words.SETTINGS_RESTORED())
    if unread := set(found.unread.values()) - set(keeper.unread_texts().values()):
        for text in unread:
            keeper.store.set(aside_key(text), text)
        lines.append(words.UNREAD_KEPT(len(unread)))
    mode = context.navigation.mode
    if isinstance(mode, RobotGame) and mode.slot.is_stale:
        context.navigation.reopen(mode)
    context.scope.post(keeper.persistence.ask)
    return " ".join(filter(None, lines)) or words.NOTHING_NEW()


def _sort_games(found: Backup) -> Generator[int, None, _Sorted]:
    """Read each game and decide where it goes, yielding the percentage done."""
    games = _Sorted([], set(), [], [])
    for index, text in enumerate(found.games):
        yield index * 100 // len(found.games)
        try:
            game = backup.read_game(text, index + 1)
        except HeartsError as error:
            games.problems.append(error)
            continue
        places: list[Place | None] = [one for one in found.places or () if one.holds(game)]
        if game.last_hand or (found.places is None and not game.is_over):
            places = [None]
        if not (game.last_hand or is_against_robots(game)):
            places = []
        games.saves.extend((game, place) for place in places)
        if not game.last_hand and (game.is_over or not places):
            games.past.append(HistoryEntry.of(game))
            games.unfinished_past.update([] if game.is_over else [game.id])
    return games


async def _restore_save(context: Context, game: SavedGame, place: Place | None) -> bool | None:
    """Put a game back among the saves. Return whether it was new here, or None if it is over."""
    keeper, saves = context.keeper, context.keeper.saves
    name = read_options(place.query)[0].save_name if place else context.navigation.options.save_name
    if game.last_hand:
        game = game if is_against_robots(game) else with_robots(game, context.settings)
    elif game.is_over:  # its result was still on the table
        if keeper.store.get(name.key) is None:
            saves.put(name.key, game)
        return None
    elif await _was_finished(context, game):
        return False
    elif same := [
        key
        for key, other in saves.all(OWN)
        if other.id == game.id and (other.contains(game) or game.contains(other))
    ]:
        name = SaveName.of(same[0])
    else:
        keeper.clear_finished(name.key)
    before = dict(saves.all())
    key = saves.add(game, name)
    return None if game.is_over else saves.get(key) != before.get(key)


async def _was_finished(context: Context, game: SavedGame) -> bool:
    """Say whether the history has `game`, played on to its end."""
    with contextlib.suppress(HeartsError):
        past = await context.keeper.history.game(game.id)
        return past.is_over and past.contains(game)
    return False


async def _drop_saves_now_finished(context: Context, added: Sequence[HistoryEntry]) -> None:
    ids, saves = {entry.id for entry in added}, context.keeper.saves
    for key, game in saves.all(OWN):
        is_idle = game.id in ids and not game.is_over and game != context.navigation.mode.game
        if is_idle and await _was_finished(context, game) and saves.get(key) == game:
            saves.remove(key)


def _other_studies(context: Context, studies: Mapping[str, object]) -> dict[str, object]:
    """Leave out the studies that are here. One that was edited apart comes in as a copy."""
    known = context.keeper.results["studies"].values()
    return {
        key if key.isalnum() and key.isascii() and key not in known else new_id(): study
        for key, study in studies.items()
        if study not in known.values()
    }


def _add_progress(context: Context, progress: Mapping[str, Mapping[str, object]]) -> list[str]:
    lines = []
    for kind, found in progress.items():
        entries = _other_studies(context, found) if kind == "studies" else found
        sound = read_days(entries) if kind == "daily" else entries
        new = context.keeper.results[kind].add({key: entries[key] for key in sound})
        if count := len({key.partition(":")[2] for key in new} if kind == "puzzles" else new):
            lines.append(words.ADDED_PROGRESS[kind](count))
        if skipped := [key for key in entries if key not in sound]:
            lines.append(words.SKIPPED_DAYS(len(skipped), found=quoted(skipped[0])))
    return lines
