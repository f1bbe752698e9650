"""Style rules that turn places and counts into numbers, which cards.css does its sums with."""

from hearts.table.card_order import ROW_ROOM

_MOST_CARDS = 17


def counting_styles() -> str:
    """The page's policy allows no style attributes, and not every browser reads other ones."""
    rules = []
    for n in range(_MOST_CARDS + 1):
        rules.append(f":is(#hand,.fan)>:nth-child({n + 1}){{--i:{n}}}[data-count='{n}']{{--n:{n}}}")
        for width in ROW_ROOM:
            rules.append(f"#hand[data-{width}^='{n} ']{{--{width}-second:{n}}}")
            rules.append(f"#hand[data-{width}$=' {n}']{{--{width}-third:{n}}}")
    return "".join(rules)
