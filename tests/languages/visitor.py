"""Gets from screen to screen of the built site, in one language, and waits for each."""

from hearts.app.core import registry
from hearts.app.core.address import Address
from hearts.words import Message, app, challenges, daily, keeping
from hearts.words.coach import study
from hearts.words.friends import lobby
from tests.browser.player import preset

PHONE = {"width": 360, "height": 640}
_WAITS = (
    *(app.LOADING, app.THINKING, study.WEIGHING, study.REVIEWING, keeping.READING),
    *(daily.FINDING_PAR, challenges.REPLAYING, lobby.CONNECTING, lobby.JOINING),
)
# The same day and the same shuffles at every visit.
TODAY = "2026-09-30"
_REPEATABLE = """{
    const Real = Date, shift = Real.UTC(2026, 8, 30, 12) - Real.now();
    Date = class extends Real {
        static now = () => Real.now() + shift;
        constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    };
    let state = %d;
    crypto.getRandomValues = (array) => {
        array.forEach((_, index) => (array[index] = state = (state * 48271) %% 2147483647));
        return array;
    };
}"""

# Painting is most of what a walk costs.
_UNPAINTED = (
    'addEventListener("DOMContentLoaded", () => (document.documentElement.style.opacity = 0))'
)


class Visitor:
    """`look(page, name)` is called at each screen. `routes` gathers the modes and panels seen."""

    def __init__(self, watch, address, language, look, viewport=PHONE, is_painted=True):
        self._is_painted = is_painted
        self.routes = set()
        self._watch, self._language, self._look, self._viewport = watch, language, look, viewport
        self._site, self._query = address, f"?lang={language.code}&pace=instant"
        with language.spoken():
            self._waits = [message() for message in _WAITS]
        self.page = self._new_page(1)

    def see(self, name, sign="body", page=None):
        page = page or self.page
        page.locator(sign).first.wait_for(state="attached")
        page.wait_for_function(
            "(waits) => !waits.some((text) => document.body.innerText.includes(text))",
            arg=self._waits,
        )
        self._note_routes(page.evaluate("location.hash"))
        self._look(page, name)

    def press(self, english, page=None):
        (page or self.page).get_by_role("button", name=self._said(english), exact=True).last.click()

    def follow(self, fragment, mode=""):
        self._note_routes(fragment)
        self._arrive(fragment)
        if mode:
            self.page.locator(f"body[data-mode={mode}]").wait_for()

    def open(self, panel):
        self._arrive(f"{self._mode_fragment()}&{panel}".replace("#/&", "#/"))
        self.page.locator("#panel[open] :is(#panel-content, #panel-article) > *").first.wait_for()

    def close(self):
        self._arrive(self._mode_fragment())

    def panels(self, *panels, then=None):
        """Looks at each over the present mode. `then` leaves the last."""
        for panel in panels:
            self.open(panel)
            has_article = panel.startswith(("rules", "read"))
            self.page.locator("#panel details").evaluate_all("(all) => all.map((d) => d.open = 1)")
            self.see(panel.replace("/", " "), "#panel article" if has_article else "body")
        (then or self.close)()

    def _said(self, english):
        with self._language.spoken():
            return Message(english)()

    def _arrive(self, fragment):
        self.page.evaluate(
            """(fragment) => location.hash === fragment || new Promise((arrived) => {
                addEventListener("hashchange", () => setTimeout(arrived), { once: true });
                location.hash = fragment;
            })""",
            fragment,
        )

    def _mode_fragment(self):
        address = Address.read((), self.page.evaluate("location.hash"), registry.PANELS)
        return Address(address.mode).fragment

    def _note_routes(self, fragment):
        address = Address.read((), fragment, registry.PANELS)
        self.routes |= {route.name for route in (address.mode, address.panel) if route}

    def _new_page(self, seed):
        # In German, dates have no letters.
        options = {"viewport": self._viewport, "locale": "de-DE", "reduced_motion": "reduce"}
        context = self._watch.context(**options)
        context.add_init_script(_REPEATABLE % seed)
        preset(context, {"sound": False})
        if not self._is_painted:
            context.add_init_script(_UNPAINTED)
        return context.new_page()
