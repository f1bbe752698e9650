"""The one piece of game in JavaScript deals and sorts exactly as the engine does."""

import json
import subprocess
from random import Random

import pytest

from hearts.game.deal import shuffled_deal
from hearts.site.files import web_text
from hearts.table.card_order import ROW_ROOM, in_order, row_starts


@pytest.mark.full
def test_the_first_hand_is_the_engines():
    keys = [Random(seed).randbytes(32) for seed in range(500)] + [b"hearts-deal:0:x"]
    lines = web_text("scripts/first-hand.js").splitlines()
    program = "\n".join(line for line in lines if not line.startswith("import"))
    program += f"""
        const hands = await Promise.all({[list(key) for key in keys]}.map(dealFirstHand));
        const laidOut = (cards) => [cards, rowStarts(cards, 7), rowStarts(cards, 8), "13 13"];
        console.log(JSON.stringify(hands.map(inOrder).map(laidOut)));"""
    done = subprocess.run(
        ["node", "--input-type=module"], input=program, capture_output=True, text=True, check=True
    )
    assert json.loads(done.stdout) == [laid_out(shuffled_deal(key)[0]) for key in keys]


def laid_out(hand):
    starts = (row_starts(hand, hand, "ascending", width) for width in ROW_ROOM)
    return [in_order(hand, "ascending"), *(f"{second} {third}" for second, third in starts)]
