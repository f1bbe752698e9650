"""The hint: Master's choice, and a reason."""

from hearts.coach.reasons import reason
from hearts.robots import think
from page.app import App
from page.coach.work import sliced


async def hint(app: App) -> None:
    table = app.table
    if table is None:
        return
    if not table.can_hint:
        is_turn = table.phase in ("passing", "playing")
        table.refuse("There are no hints in this game" if is_turn else "A hint needs your turn")
        return
    seen = table.seen
    cards = await sliced(app, think("master", seen.view))
    if cards and app.table is table and table.seen.position == seen.position:
        table.hint(cards, reason(seen.view, cards, [p.name for p in seen.players]).text)
