"""Draws the sheet that follows each hand."""

from hearts.app.core.charts import totals_chart
from hearts.app.core.widgets import mini
from hearts.game.cards import CardId, code
from hearts.table.scene import HandResult, ResultLine
from hearts.words import signed
from hearts.words.table import results as words
from page.browser import listen
from page.dom import Element, by_id, el, flag, icon, set_attributes
from page.drawing import make
from page.table.portraits import portrait

_EMBLEMS = {"moon": "moon", "win": "crown"}


class ResultSheet:
    """Shows the cards taken, or at the press of a button, the deal."""

    def __init__(self) -> None:
        self._standings = el("ul.standings")
        self._result: HandResult | None = None
        self._shows_deal = False
        listen(by_id("show-deal"), "click", lambda _: self._fill(not self._shows_deal))

    def draw(self, result: HandResult, *, is_new: bool) -> None:
        self._result = result
        self._fill(self._shows_deal and not is_new)
        emblem = icon(_EMBLEMS[result.kind]) if result.kind in _EMBLEMS else None
        title = el("h2", emblem, result.title, id="result-title")
        by_id("result-body").replaceChildren(
            el("header", title, el("p", result.subtitle)),
            *([el("p.remarks", " ".join(result.notes))] if result.notes else []),
            self._standings,
            *([make(totals_chart(result.graph))] if result.graph else []),
        )

    def _fill(self, shows_deal: bool) -> None:
        if (result := self._result) is None:
            return
        self._shows_deal = shows_deal
        set_attributes(by_id("show-deal"), aria_pressed=flag(shows_deal))
        heads = el(
            "li.standing.heads",
            el("span.caption", result.deal_caption if shows_deal else words.TAKEN()),
            el("span.score", words.HAND(), aria_hidden="true"),
            el("span.sum", words.TOTAL(), aria_hidden="true"),
        )
        lines = (_line(line, shows_deal) for line in result.lines)
        self._standings.replaceChildren(heads, *lines)


def _cards(cards: tuple[CardId, ...]) -> list[Element]:
    return [make(mini(card, data_card=code(card))) for card in cards]


def _line(line: ResultLine, shows_deal: bool) -> Element:
    if shows_deal:
        cards = el("div.minis", *_cards(line.dealt), data_dealt=line.seat)
    else:
        taken = _cards(line.taken) or [el("span.none", words.NO_POINTS())]
        cards = el("div.minis", *taken, data_taken=line.seat)
    score, total = signed(line.score, "+"), signed(line.total)
    return el(
        "li.standing",
        portrait(line.portrait, line.name),
        el(
            "span.player",
            el("b.name", line.name),
            icon("crown") if line.is_best else None,
            el("small", line.note) if line.note else None,
            el("q", line.says) if line.says else None,
        ),
        el("span.unseen", words.SCORES_SPOKEN(score=score, total=total)),
        el("span.score", score, aria_hidden="true"),
        el("span.sum", total, aria_hidden="true"),
        cards,
        data_team=line.team or None,
        data_mood="glad" if line.says else None,
    )
