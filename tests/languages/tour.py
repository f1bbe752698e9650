"""A walk through every screen of the built site, in one language, on a small phone.

python -m tests.languages.tour CODE FOLDER [WIDTHxHEIGHT]

That saves a picture of each screen, and lists what does not fit, at any size.
"""

import contextlib
import json
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import patch

from hearts.app.challenges.challenge import Challenge
from hearts.app.panels.links import packed
from hearts.app.panels.new_tab import carrying
from hearts.game.rewind import rewound
from hearts.game.rules import Rules
from hearts.records import study_link
from hearts.records.study import Study
from hearts.site.assemble import assemble
from hearts.site.languages import ENGLISH, translation, translations
from hearts.storage import progress
from hearts.storage.game import DAILY
from hearts.storage.saves import DAILY_SEED, side_key
from hearts.words.site import ARTICLES
from tests.browser import fit
from tests.browser.brokers import Broker
from tests.browser.friends import everyone_in, play_cards, play_until
from tests.browser.harness import chromium, serving
from tests.browser.player import CONTINUE, HAND, LEGAL, Watch, hurry, move, until
from tests.browser.staging import LONG_NAMES, POSITIONS, RESULTS, stage
from tests.challenges.test_challenges import SMALL, line_of, link
from tests.languages import pseudo
from tests.languages.visitor import PHONE, TODAY, Visitor
from tests.studies.samples import wordless
from tests.table.sitting import finished_game

PEOPLE = ("Annabel", "Benedict", "Cyprian", "Dorothea")
NAMED = (*PEOPLE, *LONG_NAMES)
# Whatever is typed or given on the way, and the languages' own names.
NAMES = (*" ".join(NAMED).replace(".", "").split(), "Friday", "mine")
NAMES += ("English", "Français", "Español", "Deutsch")


@contextlib.contextmanager
def site_with_pseudo_language():
    """Yields its server, and its languages by code. Online play goes through a local broker."""
    with tempfile.TemporaryDirectory() as folder, Broker(folder) as broker:
        languages = [*translations(), translation(pseudo.write_pseudo_language(Path(folder)))]
        with patch("hearts.site.assemble.translations", lambda: languages):
            files = assemble([broker.url])
        with serving(files) as server:
            yield server, {one.code: one for one in (ENGLISH, *languages)}


def _finished_daily_deal():
    """What storage holds after one. Playing it, and Master's par, would be a fifth of the walk."""
    game = finished_game(4, target=110, marks=(DAILY,), last_hand=4)
    game = game._replace(match=rewound(game.match, 3, 52), seed=DAILY_SEED + TODAY)
    day = {"scores": [row.scores[0] for row in game.match.sheet], "par": [0, 13, 4, 9]}
    ledger = {"format": progress.FORMAT, "version": progress.VERSION, "values": {TODAY: day}}
    return {
        f"hearts:/:{side_key('daily', TODAY)}": game.to_text(),
        f"hearts:/:{progress.LEDGER}daily": json.dumps(ledger),
    }


class Tour(Visitor):
    broker_lock = nullcontext()

    def walk(self):
        for part in (
            *(self.before_python, self.own_game, self.analysis, self.puzzles, self.side_games),
            *(self.daily_deal, self.challenges, self.own_things, self.online),
            *(self.studies, self.crowded_tables, self.pages),
        ):
            part()

    def before_python(self):
        page, held = self.page, []
        page.route("**/pyodide.asm.*", lambda route: held.append(route))
        page.goto(f"{self._site}{self._query}&seed=tour")
        self.see("welcome, loading", "#progress:not([value='0'])")
        page.locator(CONTINUE).click()
        until(page, "passing")
        self.see("first hand")
        for route in held:
            route.continue_()
        page.unroute("**/pyodide.asm.*")
        page.locator("body[data-mode=game]").wait_for()

    def own_game(self):
        page = self.page
        self.see("pass")
        move(page)
        until(page, "playing")
        self.see("play")
        while not page.locator(f"{HAND}[aria-disabled=true]").count():
            move(page)
            until(page, "playing")
        page.locator(f"{HAND}[aria-disabled=true]").last.dispatch_event("click")
        self.see("refusal", "#prompt[data-tone=refusal]")
        page.locator("[data-action=hint]").click()
        self.see("hint", "#hand [data-hinted]")
        self.panels("cards")
        for key in "aotlprbgv":
            page.locator(HAND).first.press(key)
            self.see(f"command {key}")
        self.panels("menu", "settings", "setup", "rules", "keys", "tricks")
        hurry(page, "hand-over")
        self.see("result")
        page.locator("#show-deal").click()
        self.see("result, the deal")
        self.panels("scores", "log")

    def analysis(self):
        page = self.page
        page.locator("[data-action=review]").click()
        self.see("analysis of the pass", "[data-cost]")
        self.press("Next mistake")
        self.see("analysis of a mistake", ".judgement .verdict")
        page.locator(".judgement .links button").first.click()
        self.see("show me", "#side [aria-pressed=true]")
        page.go_back()
        self.see("back in the analysis", ".judgement .verdict")
        self.panels("overview", "share")
        page.locator(LEGAL).first.click()
        self.see("analysis, a line tried", "[data-cost]")
        self.panels("overview", then=lambda: self.press("Play from here"))
        self.see("practice", "body[data-mode=practice]")

    def puzzles(self):
        self.panels("puzzles", then=self.page.locator(f"#panel {CONTINUE}").click)
        self.see("puzzle", "body[data-mode=puzzle]")
        self.press("Answer")
        self.see("puzzle's answer", "[data-cost]")

    def studies(self):
        page = self.page
        self.follow("#study=" + study_link.encode(Study.from_json(wordless())), "study")
        self.see("study")
        self.press("Answer")
        self.see("study's verdict", "#side [data-verdict]")
        self.press("Play it out")
        self.see("study played out")
        self.panels("contents", then=lambda: self.press("Keep a copy among my studies"))
        self.see("writing a study", "#study-title")
        self.press("Share")
        self.see("sharing a study", "#panel textarea[readonly]")
        self.panels("studies", then=page.locator("#panel .games button").first.click)
        self.see("own study", "#panel:not([open])")
        self.follow("#/editor", "editor")
        page.locator("#editor details").evaluate_all("(all) => all.map((d) => d.open = 1)")
        page.locator("#editor-hand-0").fill("♠AKQJ1098765432")
        self.see("editor")
        self.panels("editor-rules", "add-chapter")
        self.press("Ask the coach")
        self.see("the coach's answer", "#side [data-verdict]")

    def side_games(self):
        page, game = self.page, finished_game(4)
        self.follow("#/guide", "study")  # it leads straight on to the first lesson
        self.see("lesson")
        page.locator(CONTINUE).click()
        self.see("lesson's question", "body[data-phase=playing]")
        self.press("Answer")
        self.see("lesson's answer", "#side [data-verdict]")
        self.panels("learn")
        self.follow("#/lesson-hand/duck", "study")
        self.see("lesson's hand", "#side:not(:has(.study))")
        position = game._replace(match=rewound(game.match, 0, 6))
        self.follow(f"#game={packed(position, 'position', 0)}", "study")
        self.see("shared position")
        self.press("Play on")
        self.see("practice", "body[data-mode=practice]")
        self._watch.expect("Failed to load resource")  # no robot is being served
        self.follow("#/robot/mine", "practice")
        self.see("robot file", "#messages .notice:has-text('mine')")
        self.follow("#" + carrying(position._replace(marks=(DAILY,), last_hand=1)).path)
        self.see("a game from a frame", "#lobby .card-page .primary")
        self.follow("#carried=damaged", "game")
        self.see("a damaged link from a frame", "#messages .notice")

    def daily_deal(self):
        page = self.page
        self.follow("#/home", "game")
        self.panels("daily", then=page.locator(f"#panel {CONTINUE}").click)
        self.see("daily deal", "body[data-mode=daily]")
        self.follow("#/home", "game")
        page.evaluate("(items) => void Object.assign(localStorage, items)", _finished_daily_deal())
        self.follow(f"#/day/{TODAY}", "daily")
        self.see("daily deal's end", "body[data-phase=game-over]")
        page.locator(CONTINUE).click()
        self.see("daily result", "#panel .headline")
        self.routes.add("par")  # it leads straight on to the analysis
        self.press("See how Master played these cards")
        self.see("par", "body[data-mode=analysis]")

    def challenges(self):
        page = self.page
        self.panels("new-challenge")
        self.follow(f"#challenge={SMALL.text}")
        self.see("challenge's invitation", f"#panel {CONTINUE}")
        page.locator(CONTINUE).click()
        self.see("challenge", "body[data-mode=challenge]")
        hurry(page, "game-over")
        self._follow_result(SMALL)
        self.see("standings", "#panel .standings")
        page.locator("#panel .in-line", has_text=PEOPLE[1]).click()
        self.see("lines", "#panel .lines")
        self.panels(f"drop-result/{SMALL.id}")
        second = Challenge.made("ladder", 1, "easy", Rules(), "Friday")
        self.follow(f"#challenge={second.text}")
        page.locator(f"#panel {CONTINUE}").click()
        page.locator("body[data-mode=challenge]").wait_for()
        hurry(page, "game-over")
        self._follow_result(second)
        self.open("challenges")
        self.see("ladder", "#panel .sheet")

    def own_things(self):
        page = self.page
        self.follow("#/home", "game")
        self.see("home")
        self.open("files")
        for name, text in (("damaged", "{"), ("game", finished_game(4).to_text())):
            file = {"name": "mine", "mimeType": "application/json", "buffer": text.encode()}
            page.locator("#panel input[type=file]").set_input_files(file)
            self.see(f"import of a {name} file", "#panel [role=status]:text-matches('\\\\.')")
        self.panels("history", then=page.locator("[data-game]").first.click)
        self.see("past game", "#panel .sheet")
        self.panels("delete-history", *(f"read/{name[:-5]}" for name in ARTICLES))
        self.open("progress")
        self.see("progress", "[data-rating]")
        self.panels("unfinished", then=page.locator("#panel .games .plain").first.click)
        self.see("discard")
        self.follow("#/home", "game")
        self.press("New game")
        self.press("Discard it")
        self.see("home, with no game", "#next-game button")
        self._choose_game("setup", "six")
        self.see("home, with six")
        page.locator(CONTINUE).click()
        hurry(page, "hand-over")
        self.panels("scores", "tricks", "setup")
        self._choose_game("setup", "standard")
        page.locator(CONTINUE).click()
        until(page, "passing")
        self.follow("#/nowhere")
        self.see("a brief notice", "#messages .brief")
        self.panels("keys")

    def online(self):
        """Every walk draws the same keys, so two at once would meet at one table."""
        with self.broker_lock:
            self.friends()
            self.play_now()

    def friends(self):
        host = self.page
        self.follow("#/friends")
        invitation = host.locator("input[data-invite]").input_value()
        host.locator("#lobby .chairs input").fill(PEOPLE[0])
        host.keyboard.press("Tab")
        self.see("lobby")
        self._choose_game("table-rules", "six")
        self.see("lobby of six", ".room[data-seats='6']")
        self.panels("table-code", "table-rules", then=self._seat_three)
        guests = [self._new_page(seed) for seed in (2, 3, 4)]
        for guest in guests:
            guest.goto(invitation.replace("#", f"{self._query}#"))
        first, second, watcher = guests
        self.see("invitation", "#lobby .labelled input", first)
        for guest, name in zip(guests, PEOPLE[1:], strict=True):
            guest.locator("#lobby input").fill(name)
            guest.locator(CONTINUE).click()
            if guest is not watcher:
                guest.locator("#lobby .chairs").wait_for()
        self.see("guest's lobby", f".chairs:has-text('{PEOPLE[2]}')", first)
        self.see("full table", f"button:has-text('{self._said('Watch the game')}')", watcher)
        self.press("Watch the game", watcher)
        self.see("full lobby", f".chairs:has-text('{PEOPLE[2]}')")
        self.panels("people")
        host.locator(CONTINUE).click()
        play_cards([host, first, second], 4)
        self.see("watching", ".watching .last", watcher)
        watcher.close()
        self.see("table with friends")
        self.panels("people", "move-seat", "remove-guest/1", "leave")
        play_until([host, first, second], everyone_in("hand-over"), presses=False)
        self.see("guest's result", "[data-check=fair]", first)
        self.open("leave")
        self.press("Leave")
        self.see("a robot stands in", f"#toasts:has-text('{PEOPLE[0]}')", first)
        first.close()
        second.close()

    def play_now(self):
        self.follow("#/play-now")
        self.see("play now", "#lobby-relays")
        self.page.locator(CONTINUE).click()
        self.see("the queue", "[data-waiting]")
        self.press("Cancel")

    def crowded_tables(self):
        self.follow("#/", "game")
        for name, position in (POSITIONS | RESULTS).items():
            stage(self.page, **position)
            self._look(self.page, name)

    def pages(self):
        page = self.page
        for name in (*ARTICLES, "embed.html"):
            page.goto(self._site + self._language.folder + name)
            self.see(name)
        page.route("**/loader-*.js", lambda route: route.abort())
        page.goto(self._site + self._query)
        self.see("failure", "#failure:visible")

    def _follow_result(self, challenge):
        self.follow("#" + link(challenge, line_of(challenge, PEOPLE[1], 1)).partition("#")[2])
        self.page.locator("#panel .in-line", has_text=PEOPLE[1]).wait_for()

    def _choose_game(self, panel, name):
        self.open(panel)
        self._pick(name)
        self.close()

    def _pick(self, game):
        """An online table shows the choice only once it has been agreed."""
        self.page.locator(f"#panel input[value={game}]").click()
        self.page.locator(f"#panel input[value={game}]:checked").wait_for()

    def _seat_three(self):
        self._pick("three")
        high = (rank + suit for rank in "789TJQKA" for suit in "CDHS")
        self.page.locator("#set-removed").fill(" ".join([*high, "2D", "3D"]))  # for a short hand
        self.page.keyboard.press("Tab")
        self.close()


def main(code, folder, size="360x640"):
    def look(page, name):
        page.screenshot(path=Path(folder) / f"{len(copies):03} {name}.png")
        copies[f"{len(copies):03} {name}"] = fit.copy_of(page)

    copies, viewport = {}, dict(zip(PHONE, map(int, size.split("x")), strict=True))
    with site_with_pseudo_language() as (server, languages), chromium() as browser:
        Tour(Watch(browser), server.address, languages[code], look, viewport).walk()
        print(*fit.misfits(browser.new_page(), server.files, copies, NAMED), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
