"""Whole deals as pages, books and other programs print them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.cards import codes
from hearts.game.deal import check_deal
from hearts.game.errors import MalformedError
from hearts.records.deals import deals_in, holds_deals, parse_deal, parse_hands
from hearts.records.typed import parse_hand

DOTTED = {
    "South": "T92.AQ8543..KJ74",
    "West": ".KJ6.AQT9653.A82",
    "North": "AKQ873.T2.J87.Q5",
    "East": "J654.97.K42.T963",
}
DEAL = tuple(map(parse_hand, DOTTED.values()))
PBN = "S:" + " ".join(DOTTED.values())
CLOCKWISE = ("North", "East", "South", "West")


def rows(seat, suits="SHDC", gap=""):
    holdings = zip(suits, DOTTED[seat].split("."), strict=True)
    return [f"{suit} {gap.join(ranks).replace('T', '10') or '—'}" for suit, ranks in holdings]


def line(seat):
    return " ".join(rows(seat, "♠♥♦♣"))


def diagram(*, labelled=False, centre=("",) * 4, between=(), **style):
    def alone(seat):
        return [f"{'':16}{row}" for row in [seat] * labelled + rows(seat, **style)]

    sides = zip(rows("West", **style), centre, rows("East", **style), strict=True)
    middle = [f"{west:20}{drawn:12}{east}" for west, drawn, east in sides]
    heads = [f"{'West':32}East"] * labelled
    return "\n".join([*alone("North"), *between, *heads, *middle, *between, *alone("South")])


def table(between):
    columns = [["", *"♠♥♦♣"], *([seat, *DOTTED[seat].split(".")] for seat in CLOCKWISE)]
    cells = zip(*columns, strict=True)
    return "\n".join(between.join(cell or "-" for cell in row) for row in cells)


LAYOUTS = {
    "diagram": diagram(),
    "symbols and spaces": diagram(suits="♠♥♦♣", gap=" ", between=[""]),
    "suits in words": diagram(suits=["Spades:", "Hearts:", "Diamonds:", "Clubs:"]),
    "labelled diagram": diagram(labelled=True),
    "drawn compass": diagram(centre=["+--N--+", "W     E", "|     |", "+--S--+"]),
    "spaces collapsed": "\r\n".join(" ".join(row.split()) for row in diagram().splitlines()),
    "tabs": diagram().replace(" " * 8, "\t"),
    "titles": f"Hearts night, table 2\nDealer: East\n\n{diagram(labelled=True)}\n\nWho leads?",
    "remarks": f"{diagram()}\nSouth passes to West, and North to East.",
    "corner notes": "Dlr: West" + diagram()[9:],
    "staggered": "\n".join(
        " " * indent + line(seat)
        for seat, indent in [("North", 8), ("West", 0), ("East", 16), ("South", 8)]
    ),
    "columns": "\n".join(
        map("\t".join, zip(*([seat, *rows(seat)] for seat in CLOCKWISE), strict=True))
    ),
    "three lines": f"  {line('North')}\n{line('West')}    {line('East')}\n  {line('South')}",
    "no south": "\n".join(diagram().splitlines()[:8]),
    "table": table(" | "),
    "table with spaces": table(" "),
    "opening lead": "\n".join([*map(line, DOTTED), "Opening lead: 2C"]),
    "labelled pbn": f"Deal: {PBN}",
    "wrapped pbn": f'[Deal "{PBN[:30]}\r\n{PBN[30:]}"]',
    "lines": "\n".join(map(line, DOTTED)),
    "labelled lines": "Our deal:\n" + "\n".join(f"• {s}: {line(s)}" for s in CLOCKWISE),
    "numbered lines": "\n".join(f"{n}. {s} - {line(s)}" for n, s in enumerate(CLOCKWISE, 1)),
    "initials": "\n".join(f"{seat[0]}: {line(seat)}" for seat in CLOCKWISE),
    "initials without colons": "\n".join(f"{seat[0]}  {line(seat)}" for seat in CLOCKWISE),
    "one line": " ".join(f"{seat[0]}: {DOTTED[seat]}" for seat in CLOCKWISE),
    "blocks": "\n\n".join("\n".join([f"**{seat}**", *rows(seat)]) for seat in CLOCKWISE),
    "blocks with colons": "\n".join(
        "\n".join([f"{seat}:", *rows(seat, ["S:", "H:", "D:", "C:"])]) for seat in CLOCKWISE
    ),
    "unlabelled blocks": "\n\n".join("\n".join(rows(seat)) for seat in DOTTED),
    "three hands": "\n".join(f"{seat}: {line(seat)}" for seat in ("East", "West", "North")),
    "bare pbn": PBN,
    "pbn file": f'% PBN 2.1\n{{not [Deal "N:x"]}}\n[Dealer "N"]\n[Deal "{PBN}"]\n[Play "E"]\nS4',
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_gives_the_same_deal(text):
    assert parse_deal(text) == DEAL
    assert holds_deals(text)
    (record,) = deals_in(text)
    assert record["hands"][0]["deal"] == list(map(codes, DEAL))


@pytest.mark.parametrize(
    "labels",
    [
        ("North:", "East:", "South:", "West:"),
        ("n:", "e:", "s:", "w:"),
        ("North's hand:", "EAST", "Hand (South):", "West (Bo):"),
        ("North:", "East:", "", "West:"),
        ("Cy:", "di:", "Ana María:", "Bo's hand:"),
        ("Nord:", "Est :", "Sud:", "Ouest:"),
        ("Player 3:", "Player 4:", "Player 1:", "Player 2:"),
        ("Seat 2:", "Seat 3:", "Seat 0:", "Seat 1:"),
    ],
)
def test_a_label_seats_its_hand(labels):
    texts = [f"{label} {line(seat)}" for label, seat in zip(labels, CLOCKWISE, strict=True)]
    names, compass = ("Ana María", "Bo", "Cy", "Di"), ("Sud", "Ouest", "Nord", "Est")
    assert parse_hands(texts, names, compass=compass) == DEAL
    assert parse_deal("\n".join(texts), names, compass=compass) == DEAL


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (f"North: {line('North')}\nNorth: {line('East')}", "two hands are given for North"),
        (f"West: {line('West')}\n{line('East')}", "two hands are given for West"),
        (f"Nord: {line('North')}", "'Nord' names no seat here"),
        ("\n".join(f"{s}en\n{line(s)}" for s in CLOCKWISE), "'Easten' names no seat"),
        (diagram().replace("KJ6", "KJ"), "West: 12 cards"),
        (diagram().replace("KJ6", "KJ7"), "seven of hearts is in two hands: West and East"),
        (LAYOUTS["columns"].partition("\n")[2], "does not show whose hand is whose"),
        (table("\t").partition("\n")[2], "does not show whose hand is whose"),
        (LAYOUTS["lines"].replace("KJ6", "KJX"), "West: 'X' is neither"),
        (f'[Deal "{PBN}"]\n\n[Deal "{PBN}"]', "holds 2 deals"),
        (PBN[2:], "starts with the first hand's seat"),
        ("Good evening", "no deal was found"),
    ],
)
def test_a_doubtful_deal_is_refused_with_its_cause(text, told):
    with pytest.raises(MalformedError, match=told):
        parse_deal(text)


def test_a_pbn_file_gives_a_record_for_each_deal_with_its_players():
    text = f'[South "Ana; \\"A\\""]\r\n[West "?"]\r\n[Deal "{PBN}"]\r\n\r\n[Deal "W{PBN[1:]}"]'
    first, second = deals_in(text)
    assert first["players"] == ['Ana; "A"', "West", "North", "East"]
    assert second["hands"][0]["deal"][1] == codes(DEAL[0])
    with pytest.raises(MalformedError, match="deal 3: a PBN deal has four hands"):
        deals_in(f'{text}\n[Deal "N:-"]')


@settings(max_examples=300)
@given(st.data(), st.sampled_from(list(LAYOUTS.values())), st.text('A2.:- NS♠\n"(é', max_size=3))
def test_a_damaged_layout_gives_a_whole_deal_or_a_refusal(data, text, inserted):
    start = data.draw(st.integers(0, len(text)))
    text = text[:start] + inserted + text[start + data.draw(st.integers(0, 3)) :]
    with suppress(MalformedError):
        check_deal(parse_deal(text))


@pytest.mark.parametrize("between", [" ", "\n", ":\n"])
def test_a_players_name_seats_a_hand_with_or_without_a_colon(between):
    given = ("Ada", "West"), ("Juno", "East"), ("Rusty", "North")
    text = "\n".join(f"{name}{between}{line(seat)}" for name, seat in given)
    assert parse_deal(text, ("You", "Ada", "Rusty", "Juno")) == DEAL
