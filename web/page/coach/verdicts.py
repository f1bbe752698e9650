"""A judged decision on the page, and the second try at one."""

from collections.abc import Callable, Sequence

from hearts.coach.review import Decision, judge
from hearts.game.cards import Card, Cards, cards_in, holds, spoken
from hearts.game.rules import PASS_SIZE
from hearts.table.presenter import in_order
from hearts.table.wording import spoken_cards
from page.app import App
from page.coach.work import sliced
from page.dom import Element, el, face, flag, focus, mini, minis, set_attributes

_PASSES_SHOWN = 4
_SIGNS = {"good": "✓", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def points(value: float) -> str:
    return f"{round(value, 1) + 0:.1f}".replace("-", "−")


def place(decision: Decision) -> str:
    return f"Trick {decision.trick}" if decision.trick else "The pass"


def badge(decision: Decision) -> Element:
    cost = f", {points(decision.cost)} points" if decision.verdict != "good" else ""
    sign = el("span", _SIGNS[decision.verdict], aria_hidden="true")
    text = f" {decision.verdict.capitalize()}{cost}"
    return el("b.verdict", sign, text, data_verdict=decision.verdict)


def explained(decision: Decision, names: Sequence[str]) -> list[Element]:
    """The verdict, the reason, and the expected points of each option."""
    shown = list(decision.options)
    if decision.view.is_passing:
        shown = list(dict.fromkeys([*shown[:_PASSES_SHOWN], decision.played]))

    def option(cards: Cards) -> Element:
        notes = ["best"] * (cards == decision.best) + ["yours"] * (cards == decision.played)
        value = el("b", points(decision.options[cards]))
        return el("li", minis(cards_in(cards)), value, el("small", ", ".join(notes)))

    better = spoken_cards(decision.best)
    lead = "" if decision.best == decision.played else f"Master's choice: {better}. "
    return [
        el("p", badge(decision)),
        el("p", lead + decision.reason(names)),
        el("ul.options", *map(option, shown), aria_label="Expected points of each option"),
    ]


def try_again(app: App, decision: Decision, names: Sequence[str], back: Callable[[], None]) -> None:
    """The position as the seat saw it, with the answer withheld until a card is picked."""
    view = decision.view
    size = PASS_SIZE if view.is_passing else 1
    answer = el("div.stack", role="status")
    picked = 0

    async def pick(card: Card) -> None:
        nonlocal picked
        picked = picked ^ 1 << card if picked.bit_count() < size else 1 << card
        for other, button in buttons.items():
            set_attributes(button, aria_pressed=flag(holds(picked, other)))
        if (cards := picked).bit_count() == size:
            tried: Decision | None = decision._replace(played=cards)
            if cards not in decision.options:
                answer.replaceChildren(el("p", "Thinking…"))
                tried = await sliced(app, judge(view, cards), lambda _: picked == cards)
            if tried:
                answer.replaceChildren(*explained(tried, names))

    def button_for(card: Card) -> Element:
        legal = holds(view.legal, card)
        button = el(
            "button",
            face(card),
            aria_label=spoken(card),
            aria_pressed="false",
            aria_disabled=flag(not legal),
        )
        return app.dialog.on(button, lambda: pick(card))

    order = app.visit.preferences.settings.order
    buttons = {card: button_for(card) for card in in_order(view.held, order)}
    on_table = (el("span", names[seat], mini(card)) for seat, card in view.board.trick)
    question = "Which card do you play?" if view.board.trick else "Which card do you lead?"
    if view.is_passing:
        question = f"Which three do you pass {view.direction}?"
    earlier = [
        el("li", el("small", f"{names[trick[0][0]]} led"), minis(card for _, card in trick))
        for trick in view.board.tricks
    ]
    app.dialog.show(
        f"Try again: {place(decision).lower()}",
        el("details", el("summary", "Earlier tricks"), el("ol.earlier", *earlier))
        if earlier
        else None,
        el("div.diagram-trick", *on_table) if view.board.trick else None,
        el("p", question),
        el("div.pick", *buttons.values(), role="group", aria_label="Your cards"),
        answer,
        app.dialog.button("Back to the review", back, "plain"),
    )
    focus(buttons[cards_in(view.legal)[0]])
