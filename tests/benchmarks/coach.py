"""Checks the coach's verdicts against Master's own play, and scores each level by its reviews.

python -m tests.benchmarks.coach verdicts [DECISIONS [DEALS]]
python -m tests.benchmarks.coach levels [HANDS]
python -m tests.benchmarks.coach speed

For each mistake or blunder in Easy's and Normal's games, four Masters play out both the card played
and the card suggested, on the same deals drawn from all that fit the seat's view.
"""

import itertools
import statistics
import sys
from random import Random

from hearts.coach.estimates import against_the_table
from hearts.coach.review import choices, judge, review_hand
from hearts.game.cards import mask_of
from hearts.game.deal import seeded_deal
from hearts.game.hand import Hand
from hearts.game.match import Match
from hearts.game.rules import PASS_OFFSETS
from hearts.game.scoring import NO_SCORES, hand_scores
from hearts.game.view import view_of
from hearts.robots import LEVELS, choose, finished
from hearts.robots.counting import count_cards
from hearts.robots.sampling import Sampler
from hearts.table.clock import PACES
from tests.browser import player
from tests.browser.harness import built_site, chromium, serving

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


def a_hand_that_fits(view, sampler):
    """The unseen cards dealt afresh. Other seats' passes are unknown, so any three stand in."""
    held = sampler.deal()
    if view.is_passing:
        return Hand(view.rules, view.direction, held)
    after = [held[s] | mask_of(c for who, c in view.board.plays if who == s) for s in range(4)]
    offset, passes = PASS_OFFSETS[view.direction], [0] * 4
    for giver in range(4):
        receiver = (giver + offset) % 4
        cards = [card for card in range(52) if after[receiver] >> card & 1]
        known = {view.seat: view.passed, (view.seat - offset) % 4: view.received}
        passes[giver] = known.get(giver, mask_of(cards[-3:]))
    deal = tuple(after[s] & ~passes[(s - offset) % 4] | passes[s] for s in range(4))
    return Hand(view.rules, view.direction, deal, tuple(passes), view.board)


def masters_finish(hand, seat, cards):
    hand = hand.act(seat, cards)
    while hand.to_act:
        hand = hand.act(hand.to_act[0], choose("master", view_of(hand, hand.to_act[0])))
    return against_the_table(hand_scores(hand.board.taken, NO_SCORES, hand.rules), seat, hand.rules)


def flagged_decisions():
    for number in itertools.count():
        match = played_hand(["easy", "normal"] * 2, "verdicts", number)
        for seat in (0, 1):
            for view, played in choices(match, 0, seat):
                if played != choose("master", view):
                    decision = finished(judge(view, played))
                    if decision.verdict in ("mistake", "blunder"):
                        yield decision


def verdicts(count=300, deals=64):
    stated, measured = [], []
    for decision in itertools.islice(flagged_decisions(), count):
        view = decision.view
        sampler = Sampler(count_cards(view), view.seat, Random(len(stated)))
        hands = [a_hand_that_fits(view, sampler) for _ in range(deals)]
        stated.append(decision.cost)
        measured.append(
            statistics.fmean(
                masters_finish(hand, view.seat, decision.played)
                - masters_finish(hand, view.seat, decision.best)
                for hand in hands
            )
        )
        if len(stated) % 10 == 0 or len(stated) == count:
            error = statistics.fmean(abs(a - b) for a, b in zip(stated, measured, strict=True))
            print(
                f"{len(stated)} flagged: {statistics.fmean(m > 0 for m in measured):.0%} really "
                f"worse; mean cost {statistics.fmean(stated):.2f} stated, "
                f"{statistics.fmean(measured):.2f} measured; mean difference {error:.2f}",
                flush=True,
            )


def levels(hands=40):
    for level in LEVELS:
        matches = (played_hand([level, *["normal"] * 3], "levels", n) for n in range(hands))
        costs = [finished(review_hand(match, 0, 0)).given_up for match in matches]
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
    {"verdicts": verdicts, "levels": levels, "speed": speed}[sys.argv[1]](*map(int, sys.argv[2:]))
