"""The daily deals' results. A finished deal counts at once, and waits in its save for its par."""

from hearts.app.core.context import Context
from hearts.coach import daily
from hearts.storage.game import SavedGame
from hearts.storage.saves import side_key, side_name


def recorded_days(context: Context) -> dict[str, daily.Day]:
    return daily.read_days(context.keeper.results["daily"].values())


def awaiting_par(context: Context) -> dict[str, SavedGame]:
    """Return, by date, the finished daily deals whose par is not known yet."""
    saves = context.keeper.saves.all(side_key("daily"))
    finished = {side_name(game)[1]: game for _, game in saves if game.is_over}
    days = recorded_days(context) if finished else {}
    return {date: game for date, game in finished.items() if date not in days}


def streak(context: Context) -> int:
    return daily.streak({*recorded_days(context), *awaiting_par(context)}, context.device.today())


async def add_pars(context: Context) -> bool:
    """Work out and record the missing pars. Return False if Master could not be fetched."""
    for date, game in awaiting_par(context).items():
        if not await context.bundles.load("master"):
            return False
        par = await context.scope.sliced(daily.par(date))
        day = daily.Day([row.scores[game.seat] for row in game.match.sheet], par)
        if date not in recorded_days(context):
            context.keeper.results["daily"].update({date: day._asdict()})
    return True


def forget_recorded_games(context: Context) -> None:
    days = recorded_days(context)
    for key, game in context.keeper.saves.all(side_key("daily")):
        if game.is_over and side_name(game)[1] in days:
            context.keeper.saves.remove(key)
