"""Draws the sheet that follows each hand, and the sky behind it."""

from hearts.app.core.widgets import mini
from hearts.game.cards import CardId, code
from hearts.game.rules import Seat
from hearts.table.scene import HandResult, ResultLine, ScorePart
from hearts.words import signed
from hearts.words.table import results as words
from page.browser import listen
from page.dom import Element, by_id, el, flag, icon, set_attributes
from page.drawing import make
from page.table.portraits import portrait


class ResultSheet:
    """Shows how each score came about, or at the press of a button, the hands that were held."""

    def __init__(self) -> None:
        self._standings = el("ul.standings")
        self._rows: dict[Seat, Element] = {}
        self._result: HandResult | None = None
        self._shows_deal = False
        listen(by_id("show-deal"), "click", lambda _: self._fill(not self._shows_deal))

    def row(self, seat: Seat) -> Element:
        return self._rows[seat]

    def draw(self, result: HandResult | None, *, is_new: bool) -> None:
        self._result = result
        sky = result and (result.feat or (result.kind == "win" and "win"))
        set_attributes(by_id("table"), data_sky=sky or None)
        if result is None:
            return
        self._fill(self._shows_deal and not is_new)
        title = el("h2", result.title, id="result-title")
        by_id("result-body").replaceChildren(
            el("header", title, el("p", result.subtitle) if result.subtitle else None),
            *([el("p.remarks", " ".join(result.notes))] if result.notes else []),
            self._standings,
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
        self._rows = {line.seat: _line(line, shows_deal) for line in result.lines}
        self._standings.replaceChildren(heads, *self._rows.values())


def score_chip(score: int) -> Element:
    sign = "plus" if score > 0 else "minus" if score else None
    return el("span.chip", signed(score, "+"), data_sign=sign)


def _cards(cards: tuple[CardId, ...]) -> Element:
    minis = (make(mini(card, data_card=code(card))) for card in cards)
    return el("span.minis", *minis) if cards else None


def _part(part: ScorePart) -> Element:
    return el("span.part", _cards(part.cards), el("span", part.text) if part.text else None)


def _line(line: ResultLine, shows_deal: bool) -> Element:
    if shows_deal:
        parts = el("div.parts", _cards(line.dealt), data_dealt=line.seat)
    else:
        parts = el("div.parts", *map(_part, line.parts), data_taken=line.seat)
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
        el("span.score", score_chip(line.score), aria_hidden="true"),
        el("span.sum", total, aria_hidden="true"),
        parts,
        data_team=line.team or None,
        data_mood="glad" if line.says else None,
    )
