"""A game's rules in words, for the table, the home screen and the rules page."""

from collections.abc import Iterator
from functools import lru_cache

from hearts.game.cards import DECK, HEARTS, SUIT_CARDS, cards_in, rank_of
from hearts.game.rules import STANDARD, Rules
from hearts.game.variants import VARIANTS, house_rules, variant_of
from hearts.words import signed
from hearts.words.cards import card_names, series
from hearts.words.table import rules as words


@lru_cache(maxsize=4)
def _game_and_extras(rules: Rules) -> tuple[str, int]:
    """Return the variant's name and how many house rules tell. Every Scene asks, so cache it."""
    silent = {"target", "hands", *([] if rules.kitty_size else ["kitty"])}
    if set(rules.directions) == {"hold"}:
        silent.add("pass_size")
    return variant_of(rules), len(set(house_rules(rules)) - silent)


def game_name(rules: Rules) -> str:
    return words.VARIANT_TEXTS[_game_and_extras(rules)[0]].name()


def length(rules: Rules) -> str:
    """Say how long the game lasts, briefly enough for the top bar."""
    return words.HANDS(rules.hands) if rules.hands else words.TO_TARGET(target=rules.target)


def summary(rules: Rules) -> str:
    """Give the game's length and its number of house rules."""
    extras = _game_and_extras(rules)[1]
    return words.WITH_HOUSE_RULES(extras, length=length(rules)) if extras else length(rules)


def in_force(rules: Rules, last_hand: int = 0) -> list[str]:
    """Describe the whole game, a sentence for each rule. `last_hand` is a mode's, if it has one."""
    return [words.GAME(name=game_name(rules)), _ending(rules, last_hand), *_lines(rules)]


def departures(rules: Rules, base: Rules | None = None) -> list[str]:
    """List the rules, length aside, that differ from `base`, by default from the variant."""
    base = base or VARIANTS.get(variant_of(rules), STANDARD)
    usual = set(_lines(base))
    lines = [line for line in _lines(rules) if line not in usual]
    return lines + [words.FULL_DECK()] * (rules.deck == DECK != base.deck)


def _ending(rules: Rules, last_hand: int) -> str:
    if hands := last_hand or rules.hands:
        return words.ENDS_AFTER(hands)
    if _may_never_reach_target(rules):
        return words.ENDS_AT_OR_AFTER(target=rules.target, hands=rules.longest_game)
    return words.ENDS_AT(target=rules.target)


def _may_never_reach_target(rules: Rules) -> bool:
    can_drop = rules.exact_target_halves or (rules.has_moon and rules.moon != "add")
    least_sum = sum(rules.card_values) * rules.longest_game
    return can_drop or least_sum < rules.target * len(rules.sides)


def _lines(rules: Rules) -> Iterator[str]:
    yield words.SEATS(seats=rules.seats, cards=rules.hand_size)
    if rules.teams:
        yield words.TEAMS()
    if rules.deck != DECK:
        yield words.REMOVED(cards=card_names(DECK ^ rules.deck))
    if rules.kitty_size:
        yield words.KITTY(rules.kitty_size)
    yield _values(rules)
    if rules.starts_at > 1:
        yield words.STARTS_AT(number=rules.starts_at)
    yield from _passes(rules)
    if rules.opening_lead == "rotating":
        yield words.OPENS_IN_TURN()
    elif rules.kitty_size:
        yield words.LOWEST_CLUB_OPENS()
    else:
        yield words.OPENS(card=card_names(rules.opening_cards))
    yield words.FIRST_TRICK[rules.first_trick_points]()
    if rules.lead_hearts_freely:
        yield words.FREE_HEARTS()
    else:
        yield words.QUEEN_BREAKS() if rules.queen_breaks_hearts else words.HEART_BREAKS()
    yield words.MOONS[rules.moon if rules.has_moon else "none"](points=rules.moon_points)
    if rules.sun and rules.has_moon:
        yield words.SUN(points=2 * rules.moon_points)
    if rules.exact_target_halves:
        yield words.HALVES(target=rules.target, half=rules.target // 2)
    if rules.ties == "play_on":
        yield words.TIE_PLAYS_ON()


def _passes(rules: Rules) -> Iterator[str]:
    if set(rules.directions) == {"hold"}:
        yield words.NO_PASSING()
        return
    if rules.hold_first:
        yield words.HOLD_FIRST()
    yield words.PASS_SIZE(rules.pass_size)
    if len(set(rules.directions)) == 1:
        yield words.ONLY_PASS[rules.directions[0]]()
    else:
        yield words.PASSES(directions=", ".join(words.DIRECTIONS[d]() for d in rules.directions))


def _values(rules: Rules) -> str:
    in_play = cards_in(SUIT_CARDS[HEARTS] & rules.deck)
    hearts = [rules.card_values[card] for card in in_play]
    parts = []
    if hearts and hearts == [rank_of(card) + 2 for card in in_play]:
        parts.append(words.HEARTS_BY_PIPS())
    elif len(set(hearts)) == 1 and hearts[0]:
        parts.append(words.EACH_HEART(value=signed(hearts[0])))
    untold = DECK ^ SUIT_CARDS[HEARTS] if parts else DECK
    for value, cards in rules.value_groups:
        if cards & untold:
            parts.append(words.VALUE(cards=card_names(cards & untold), value=signed(value)))
    return words.VALUES(values=series(parts, words.BETWEEN_VALUES)) if parts else words.NO_VALUES()
