"""Checks the coach's verdicts against Master's own play, and scores each level by its reviews.

python -m tests.benchmarks.coach verdicts [DECISIONS [DEALS]]
python -m tests.benchmarks.coach puzzles [DEALS]
python -m tests.benchmarks.coach levels [HANDS]
python -m tests.benchmarks.coach speed

For each mistake or blunder in Easy's and Normal's games, four Masters play out both the card played
and the card suggested, on the same deals drawn from all that fit the seat's view.
"""

import itertools
import statistics
import sys

from hearts.coach.puzzles import FILE, Progress, Puzzle
from hearts.coach.review import HandReview, choices, judge
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.robots import LEVELS, choose, finished
from hearts.table.clock import PACES
from hearts.training.mining import MARGIN
from hearts.training.playouts import Playouts
from hearts.training.run import Run
from tests.browser import player
from tests.browser.harness import built_site, chromium, serving
from tests.support import CHECKPOINT

TIME_TO = """([action, answer]) => new Promise((resolve) => {
    const start = performance.now();
    const check = () => document.querySelector(answer) && resolve(performance.now() - start);
    new MutationObserver(check)
        .observe(document, { subtree: true, attributes: true, childList: true });
    document.querySelector(`[data-action=${action}]`).click();
})"""


def played_hand(levels, seed, number):
    match = Match().deal(seeded_deal(seed, number))
    while match.hand.to_act:
        seat = match.hand.to_act[0]
        match = match.act(seat, choose(levels[seat], match.view(seat)))
    return match


def disputed(match, seat):
    """Master's own choices cost nothing, so judging them would only take time."""
    for view, played in choices(match, 0, seat):
        if played != choose("master", view):
            yield finished(judge(view, played))


def flagged_decisions():
    for number in itertools.count():
        match = played_hand(["easy", "normal"] * 2, "verdicts", number)
        for seat in (0, 1):
            yield from (d for d in disputed(match, seat) if d.verdict in ("mistake", "blunder"))


def verdicts(count=300, deals=512):
    playouts, stated, measured = Playouts(Run.load(CHECKPOINT).average), [], []
    for decision in itertools.islice(flagged_decisions(), count):
        options = [decision.played, decision.best]
        played, best = playouts.compare(decision.view, options, deals, len(stated))
        stated.append(decision.cost)
        measured.append((played.points - best.points).mean())
    error = statistics.fmean(abs(a - b) for a, b in zip(stated, measured, strict=True))
    print(
        f"{count} flagged: {statistics.fmean(m > 0 for m in measured):.1%} really worse; mean cost "
        f"{statistics.fmean(stated):.2f} stated, {statistics.fmean(measured):.2f} measured; "
        f"mean absolute difference {error:.2f}"
    )


def puzzles(deals=512):
    playouts, margins = Playouts(Run.load(CHECKPOINT).average), []
    for puzzle in Progress({}).counted(map(Puzzle.from_line, FILE.read_text().splitlines())):
        options = [puzzle.picked | 1 << card for card in puzzle.options]
        best, *others = playouts.compare(puzzle.view, options, deals, 0)
        margins.append(min((other.points - best.points).mean() for other in others))
        if margins[-1] < MARGIN:
            print(f"{puzzle.to_line()}\nis only {margins[-1]:.1f} clear", flush=True)
    least, median = min(margins), statistics.median(margins)
    print(f"{len(margins)} margins: least {least:.1f}, median {median:.1f}")


def levels(hands=150):
    for level in LEVELS:
        matches = (played_hand([level, *["normal"] * 3], "levels", n) for n in range(hands))
        costs = [HandReview(list(disputed(match, 0)), 0, None).given_up for match in matches]
        error = statistics.stdev(costs) / hands**0.5
        print(f"{level:7} gives up {statistics.fmean(costs):.2f} ± {error:.2f} a hand", flush=True)


def speed(hands=5):
    """In the page, from the press to the answer. The first of each includes loading the coach."""
    times = {"hint": [], "review": []}
    with serving(built_site()) as server, chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        player.start(page, f"{server.address}?pace=instant&seed=speed&target=500")
        for _ in range(hands):
            player.until(page, "passing", "playing")
            times["hint"].append(page.evaluate(TIME_TO, ["hint", "[data-hinted]"]))
            player.hurry(page, "hand-over")
            times["review"].append(page.evaluate(TIME_TO, ["review", ".figures"]))
            page.keyboard.press("Escape")
            page.locator(player.CONTINUE).click()
    for name, found in times.items():
        pauses = " ".join(f"{each / PACES['normal'].pause:.1f}" for each in found)
        print(f"{name}, in pauses of the normal pace: {pauses}")


if __name__ == "__main__":
    checks = {check.__name__: check for check in (verdicts, puzzles, levels, speed)}
    checks[sys.argv[1]](*map(int, sys.argv[2:]))
