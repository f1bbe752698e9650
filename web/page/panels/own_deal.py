"""Setting up a deal by typing its hands or pasting PBN."""

from hearts.game.errors import MalformedError
from hearts.records.deals import parse_hands, parse_pbn
from page.app import App
from page.dom import Element, el

_TYPING = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
_last_typed = [""] * 5  # the four hands and the PBN, for when the panel is opened again


def show(app: App) -> None:
    names = app.visit.preferences.settings.names
    hands = [el("input", id=f"deal-{seat}", **_TYPING) for seat in range(4)]
    pbn = el("textarea", id="deal-pbn", rows=2, placeholder="N:AKQ.JT9.876.5432 …", **_TYPING)
    with_pass = el("input", id="deal-pass", type="checkbox", role="switch", checked=True)
    problem = el("p.problem", role="alert")

    for field, text in zip([*hands, pbn], _last_typed, strict=True):
        field.value = text

    def start() -> None:
        typed = [field.value for field in hands]
        _last_typed[:] = [*typed, pbn.value]
        try:
            if pbn.value.strip() and any(text.strip() for text in typed):
                raise MalformedError("give either the hands or a PBN deal, not both")
            deal = parse_pbn(pbn.value) if pbn.value.strip() else parse_hands(typed, names)
        except MalformedError as error:
            problem.textContent = f"{str(error)[0].upper()}{str(error)[1:]}."
            return
        passing = with_pass.checked
        app.replace_game(lambda: app.visit.start_own_deal(deal, with_pass=passing))

    def labelled(style: str, text: str, field: Element) -> Element:
        return el(style, el("label", text, for_=field.id), field)

    app.dialog.show(
        "Set up a deal",
        el(
            "p.note",
            "Type cards like qs 10h 2♣, or by suit like ♠AQ4 ♥109. One hand may stay empty.",
        ),
        *(labelled("div.field.stacked", n, field) for n, field in zip(names, hands, strict=True)),
        labelled("div.field.stacked", "Or paste a PBN deal (you sit South)", pbn),
        labelled("div.field", "Play with passing", with_pass),
        problem,
        app.dialog.button("Play this deal", start, "primary"),
    )
