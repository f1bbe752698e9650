"""Times a hand's review. Run it in two checkouts to compare them.

python -m tools.benchmarks.review_speed [--browser]
"""

import sys
from time import perf_counter

HANDS = 6


def measure():
    from hearts.coach.review import review_hand
    from hearts.game.deal import seeded_deal
    from hearts.game.match import Match
    from hearts.robots import choose

    totals, longest = [], 0
    for number in range(HANDS + 1):
        match = Match().deal(seeded_deal("review speed", number))
        while match.hand.to_act:
            seat = match.hand.to_act[0]
            match = match.act(seat, choose("normal", match.view(seat)))
        tries = []
        for _ in range(3):
            marks = [perf_counter(), *(perf_counter() for _ in review_hand(match, 0, 0))]
            marks.append(perf_counter())
            tries.append([1000 * (marks[i + 1] - marks[i]) for i in range(len(marks) - 1)])
        if number:  # the first hand loads the weights
            slices = [min(times) for times in zip(*tries, strict=True)]
            totals.append(sum(slices))
            longest = max(longest, *slices)
    return f"a review: mean {sum(totals) / HANDS:.0f} ms, longest slice {longest:.1f} ms"


if __name__ == "__main__":
    if "--browser" in sys.argv:
        from tools.benchmarks.in_browser import in_browser

        print(in_browser(measure, bundles=("master", "coach")))
    else:
        print(measure())
