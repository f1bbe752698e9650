from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.cards import SUIT_CARDS, codes, mask_of
from hearts.game.deal import check_deal, seeded_deal
from hearts.game.errors import MalformedError
from hearts.game.rules import Rules
from hearts.records.deals import parse_deal, parse_hands
from hearts.records.record import seat_names
from hearts.records.typed import parse_hand
from tests.support import any_family_rules, cards

ALL = "AKQJT98765432"
PBN = f"N:.{ALL}.. {ALL}... ...{ALL} ..{ALL}."


@pytest.mark.parametrize(
    "typed",
    [
        "AS QS TH 2C",
        "as, qs, 10h, 2c.",
        "A♠️Q♠️ 10♥️\r\n2♣️",
        "♠ A Q  ♥ 10  ♦ —  ♣ 2",
        "S: AQ / H: T / C: 2",
        "aq.10..2",
        '["AS", "QS", "TH", "2C"]',
        "♠AQ 10h 2c",
        "2c ♥10 ♠A Q",
        "A Q ♠ 10 ♥ 2 ♣",
        "S: as qs 10h 2c",
        "S: AQ.T..2",
        "West: ♠AQ ♥T ♦ ♣2",
        "South: SA SQ HT C2",
        "Spades: A Q, Hearts: 10, Diamonds: void, Clubs: 2",
        "the ace and queen of spades, ten of hearts, 2 of clubs",
        "• ♣: 2\n• ♦: —\n• ♥: T\n• ♠: A Q",
        "* **Spades:** A, Q\r\n* **Hearts:** 10\r\n* **Clubs:** 2",
        "1. ♠ A Q\n2. ♥ 10\n3. ♦ -\n4. ♣ 2",
        "o\tAS\no\tQS\no\t10H\no\t2C",
        "Hand:\nS AQ\nH T\nD -\nC 2",
        "My hand\nS: AQ\nH: T\nC: 2",
        "The hand: AS QS TH 2C",
        "Hand 3: AS QS TH 2C",
        "Your cards (4 cards): AS QS TH 2C",
        "Ana's hand: ♠AQ ♥10 ♣2",
        "Ash: ♠AQ ♥10 ♣2",
        "My hand is AS QS TH 2C",
        "I hold\n→ ♠AQ\n➢ ❤10\n✓ ♣2",
        "Spades (2) A Q\nHearts (1) 10\nClubs (1) 2",
        "Zoë: AS QS TH 2C",
        "North (dealer):\n♠AQ ♥10 ♣2",
        "North ♠AQ ♥10 ♣2",
        "S ♠AQ ♥10 ♣2",
        "Spades (2): A Q\nHearts (1): 10\nClubs (1): 2",
    ],
)
def test_a_hand_is_read_as_typed(typed):
    assert parse_hand(typed) == cards("AS QS TH 2C")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("♠AKQ ♥J109 8d 7d 6d 5c 4c 3c 2c", "AS KS QS JH TH 9H 8D 7D 6D 5C 4C 3C 2C"),
        ("S: 2c 3c 4c 5c 6d 7d 8d 9h 10h jh qs ks as", "2C 3C 4C 5C 6D 7D 8D 9H TH JH QS KS AS"),
        ("♠ — ♥ AK ♦ Q ♣ —", "AH KH QD"),
        ("♠AK♥♦Q♣", "AS KS QD"),
        ("S: A K 4", "AS KS 4S"),
        ("Queen of Spades", "QS"),
    ],
)
def test_styles_may_be_mixed(typed, meant):
    assert parse_hand(typed) == cards(meant)


@pytest.mark.parametrize(
    "typed",
    [
        "♠ A K Q 8d",
        "♠AKQ♥J1098d",
        "S: A K ♥ Q ♦",
        "S: 2 3c",
        "9 8 ♥J",
        "♣2 3 ♦",
        "♠A 4 ♠",
        "SAKQ8D7D",
    ],
)
def test_two_readings_are_asked_about(typed):
    with pytest.raises(MalformedError, match=r"\?"):
        parse_hand(typed)


@pytest.mark.parametrize(
    "typed", ["Spdes: A K\nHearts: Q\nDiamonds: 2\nClubs:", "AS QX\nKH", "AS X: KH"]
)
def test_a_slip_is_not_taken_for_a_label(typed):
    with pytest.raises(MalformedError, match="neither a rank nor a suit"):
        parse_hand(typed)


@given(st.data(), st.sets(st.integers(0, 51), min_size=1, max_size=13))
def test_any_mixture_of_styles_is_read_rightly_or_refused(data, held):
    apart = data.draw(st.sampled_from([["{s} {r}", "{s}: {w}"], ["{w} {s}"]]))
    styles = ["{s}{r}", "{r}{l}", "{each}", "{l}{r}", *apart]
    parts = [data.draw(st.sampled_from(["", "S:", "N:"]))]
    for suit, symbol, letter in zip(SUIT_CARDS, "♣♦♥♠", "cdhs", strict=True):
        if ranks := [text[0] for text in codes(mask_of(held) & suit)]:
            spelt = {"r": "".join(ranks), "w": " ".join(ranks), "s": symbol, "l": letter}
            each = " ".join(rank + letter for rank in ranks)
            parts.append(data.draw(st.sampled_from(styles)).format(each=each, **spelt))
    with suppress(MalformedError):
        assert parse_hand(" ".join(parts)) == mask_of(held)


@given(any_family_rules())
def test_a_deal_of_any_game_can_be_typed_with_one_hand_left_out(rules):
    deal = seeded_deal("typed", 0, rules)
    texts = [" ".join(codes(hand)) for hand in deal]
    if rules.kitty_size:
        with pytest.raises(MalformedError, match="give every hand"):
            parse_hands(["", *texts[1:]], (), rules)
    else:
        assert parse_hands(["", *texts[1:]], (), rules) == deal
    labelled = [
        f"{name}: {text}" for name, text in zip(seat_names(rules.seats), texts, strict=True)
    ]
    assert parse_hands(labelled[::-1], (), rules) == deal
    assert parse_deal("\n".join(labelled[::-1]), (), rules) == deal
    assert parse_deal("\n".join(texts), (), rules) == deal


def test_a_deal_for_another_game_is_refused_by_name():
    with pytest.raises(MalformedError, match="South: the two of diamonds is not in the deck"):
        parse_hands(["2D", "", ""], (), Rules(seats=3))
    with pytest.raises(MalformedError, match="PBN deal has four hands, and this game has 5"):
        parse_deal(PBN, (), Rules(seats=5))


@pytest.mark.parametrize(
    "typed",
    [
        PBN,
        PBN.lower().replace("t", "10"),
        f'\ufeff[Event "Club"]\r\n[Dealer "N"]\r\n[Deal "{PBN}"]\r\n',
        f' "{PBN}" ',
        f"S : ...{ALL}\n..{ALL}.\n.{ALL}..\n-",
    ],
)
def test_pbn_runs_clockwise_from_the_named_seat(typed):
    assert parse_deal(typed) == SUIT_CARDS


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        (["AS QX", "", "", ""], "South: 'X' is neither a rank nor a suit"),
        (["AS Q", "", "", ""], "South: the last card, Q, has no suit"),
        (["AS as", "", "", ""], "South: AS is listed twice"),
        ([f"C{ALL}", "AD", "", ""], "West: 1 card, where a hand has 13"),
        ([f"C{ALL}", "", "AC", ""], "ace of clubs is in two hands: South and North"),
        ([f"C{ALL}", f"D{ALL}", "", ""], "at least 3 hands"),
        (["A" * 20_001, "", "", ""], "limit of 20,000 characters"),
    ],
)
def test_a_wrong_hand_is_refused_with_its_cause(hands, message):
    with pytest.raises(MalformedError, match=message):
        parse_hands(hands)


@given(st.text(max_size=8), st.sampled_from([" ", ", ", "", "\n"]), st.booleans())
def test_any_deal_can_be_typed(seed, separator, lower):
    deal = seeded_deal(seed, 0)
    texts = [separator.join(codes(hand)) for hand in deal]
    assert parse_hands([t.lower().replace("t", "10") if lower else t for t in texts]) == deal


@settings(max_examples=400)
@given(st.integers(0, len(PBN)), st.integers(0, 3), st.text('AK10.:- NSH♠\n"[é', max_size=4))
def test_fuzzed_pbn_gives_a_whole_deal_or_a_refusal(start, removed, inserted):
    try:
        deal = parse_deal(PBN[:start] + inserted + PBN[start + removed :])
    except MalformedError:
        return
    check_deal(deal)
    assert sorted(deal) == sorted(SUIT_CARDS)
