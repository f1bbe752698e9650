"""Messages to a page that embeds the game. They hold only what everyone at the table sees."""

import json

import loader

from hearts.table.table_view import TableView
from page.browser import plain


def tell_hand_over(seen: TableView) -> None:
    if not loader.isFramed:
        return
    scores, totals, _ = seen.sheet[-1]
    detail = {"hand": len(seen.sheet), "scores": scores, "totals": totals, "winners": seen.winners}
    for kind in ("hand-over", "game-over") if seen.winners else ("hand-over",):
        loader.tellParent(plain(json.dumps({"from": "hearts", "type": kind, "detail": detail})))
