"""Hard: plays its options out on deals that fit what it has seen, and keeps the best."""

from collections.abc import Generator
from itertools import combinations

from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN_OF_SPADES,
    SPADES,
    SUIT_CARDS,
    CardId,
    cards_in,
    holds,
    mask_of,
    rank_of,
    suit_of,
)
from hearts.game.rules import Rules
from hearts.game.scoring import bonus, points
from hearts.game.view import SeatView
from hearts.robots import Thinking
from hearts.robots.counting import count_cards
from hearts.robots.heuristic.normal import moon_threat, team_is_shooting
from hearts.robots.heuristic.passing import pass_order
from hearts.robots.montecarlo.dominance import gain_if_dominant
from hearts.robots.montecarlo.lanes import union
from hearts.robots.montecarlo.sampling import STARTING_DEALS
from hearts.robots.montecarlo.search import Alternative, Search, Tally, may_shoot, queen_loses_game
from hearts.robots.roles import in_scale, is_crowded, roles_of

PLAYOUTS = 11264  # for each decision, shared among its options
_FINALISTS = 8  # passes that get as many again, at a crowded table
_LOSS_WEIGHT = 16  # a card overrules the corrections below only if it hardly ever trails

_POINT = 48  # values are whole numbers, in this fraction of a point

# Corrections to the playouts, in points. Real players shoot and defend better than simulated ones.
_MOON_DREAD = 12  # on top of what an opponent's moon costs
_MOON_DOUBT = 45  # times p(1 - p), so that a moon's chance p counts as about its square
_MOON_RISK = 4  # for an attempt that fails
_MOON_INSURANCE = 6  # for ending a late threat on the spot
_SURE_LEAD = 1  # for a shooter's winner, against a lead that needs the defenders to go wrong
_HOPE = 8  # for not dropping the queen where she ends a lost game
_BIRD_IN_HAND = 4  # for the queen or jack on this trick, against a guess about later ones
_LOYALTY = 12  # for not burdening or overtaking a partner, and not giving up the team's moon


def think(view: SeatView, seed: int) -> Thinking:
    options = pass_options(view) if view.is_passing else _play_options(view)
    if len({option.cards for option in options}) == 1:
        return options[0].cards
    search = Search(view, seed)
    yield
    ranked = yield from _ranked(view, search, options)
    if view.is_passing and is_crowded(view.rules):
        # The pass is much of a short hand, and one round cannot tell the best few apart.
        ranked = yield from _ranked(view, search, ranked[:_FINALISTS])
    return ranked[0].cards


def _ranked(
    view: SeatView, search: Search, options: list[Alternative]
) -> Generator[None, None, list[Alternative]]:
    """Order the options, the best first. A play that another dominates is never first."""
    deals = PLAYOUTS // len(options) // STARTING_DEALS * STARTING_DEALS
    tallies = yield from search.tally(options, deals)
    weights = _rival_weights(view)
    values = {
        option: _value(option, tally, weights, view.rules)
        + in_scale(_POINT * deals * _instinct(view, option), view.rules)
        for option, tally in zip(options, tallies, strict=True)
    }
    ranked = sorted(options, key=values.__getitem__, reverse=True)
    if view.is_passing:
        return ranked
    yield
    found = dict(zip(options, tallies, strict=True))
    sound = (one for one in ranked if _instinct(view, one) >= 0)
    better = [
        one for one in sound if gain_if_dominant(view, found[one], found[ranked[0]], _LOSS_WEIGHT)
    ]
    return better or ranked


def _rival_weights(view: SeatView) -> list[int]:
    """What a point to each seat is worth to us: most when it goes to the leading rival."""
    side, full = view.rules.side(view.seat), max(48, in_scale(48, view.rules))
    best = min(total for seat, total in enumerate(view.totals) if seat not in side)
    interest = [
        0 if seat in side else max(full // 6, full - (total - best))
        for seat, total in enumerate(view.totals)
    ]
    weights = [_POINT * share // sum(interest) for share in interest]
    weights[view.seat] = -sum(weights)
    return weights


def _value(option: Alternative, tally: Tally, weights: list[int], rules: Rules) -> int:
    no_moon = tally.deals - tally.moons
    caution = _MOON_DREAD * tally.moons_against + _MOON_RISK * option.shooting * no_moon
    # At a crowded table a moon is over in a few tricks, before real defenders wake.
    doubt = _MOON_DOUBT // 2 if is_crowded(rules) else _MOON_DOUBT
    caution += doubt * tally.moons * no_moon // tally.deals
    hand = sum(weight * score for weight, score in zip(weights, tally.scores, strict=True))
    return hand + _POINT * (tally.prospects - in_scale(caution, rules))


def _instinct(view: SeatView, option: Alternative) -> int:
    """Extra points for what a card settles on this very trick."""
    rules, trick = view.rules, view.board.trick
    if not trick:
        return _SURE_LEAD if option.shooting and _is_top(view, option.cards.bit_length() - 1) else 0
    winner, top = winning_play(trick)
    overtakes = option.cards & SUIT_CARDS[suit_of(top)] & -(1 << top)
    is_last, heavy = len(trick) == rules.seats - 1, roles_of(rules).heavy_cards
    if winner == rules.partner(view.seat):
        if not _may_be_overtaken(view, top):
            # While the team is shooting, a heavy card waits only if the playouts see no hurry.
            burden = _BIRD_IN_HAND if team_is_shooting(view) else _LOYALTY
            return -_LOYALTY if overtakes else -burden if option.cards & heavy else 0
    elif team_is_shooting(view) and option.cards & rules.penalty_cards and not overtakes:
        return -_LOYALTY
    if option.shooting:
        return 0
    if not overtakes:
        resigns = holds(option.cards, QUEEN_OF_SPADES) and queen_loses_game(view, winner)
        gives_bonus = option.cards & rules.bonus_cards and winner != rules.partner(view.seat)
        return -_HOPE if resigns else -_BIRD_IN_HAND if gives_bonus else 0
    cards = trick_cards(trick) | option.cards
    if cards & heavy:
        return -_BIRD_IN_HAND if option.cards & heavy or is_last else 0
    if not is_last:
        return 0
    threat = moon_threat(view)
    late_threat = view.held.bit_count() <= (rules.hand_size + 1) // 2 and winner in threat
    stops_moon = late_threat and any(view.board.taken[seat] & heavy for seat in threat)
    insurance = _MOON_INSURANCE if stops_moon and cards & rules.penalty_cards else 0
    return insurance + (_BIRD_IN_HAND if bonus(cards, rules) else 0)


def _is_top(view: SeatView, card: CardId) -> bool:
    """Whether no other seat has a higher card of the suit."""
    out = view.rules.deck & ~view.board.gone & ~view.held
    return not out & SUIT_CARDS[suit_of(card)] & -(1 << card)


def _may_be_overtaken(view: SeatView, top: CardId) -> bool:
    """Whether a seat that has yet to play may hold a higher card of the suit."""
    possible, seats = count_cards(view).possible, view.rules.seats
    behind = ((view.seat + step) % seats for step in range(1, seats - len(view.board.trick)))
    return any(possible[seat] & SUIT_CARDS[suit_of(top)] & -(1 << top) for seat in behind)


def _play_options(view: SeatView) -> list[Alternative]:
    """List the plays to try. Of cards that nothing in play separates, only the highest counts."""
    in_play = view.rules.deck & ~union(view.taken) & ~view.legal
    cards = cards_in(view.legal)
    distinct = [
        1 << card
        for card, above in zip(cards, [*cards[1:], None], strict=True)
        if above is None
        or suit_of(above) != suit_of(card)
        or in_play & (1 << above) - (1 << card)
        or points(1 << above, view.rules) != points(1 << card, view.rules)
    ]
    # Equal values go to the earlier option: the queen, a card that can be beaten, a high one.
    distinct.sort(key=lambda one: in_play & SUIT_CARDS[suit_of(one.bit_length() - 1)] > one)
    if view.board.trick:
        distinct.sort(key=lambda one: bool(one & roles_of(view.rules).heavy_cards))
    plans = (False, True) if may_shoot(view) else (False,)
    return [Alternative(cards, shooting) for shooting in plans for cards in reversed(distinct)]


def pass_options(view: SeatView) -> list[Alternative]:
    """A shortlist of passes: dangerous cards, whole suits, and a shooter's losers."""
    held = view.held
    order = pass_order(held, view.rules)
    wanted = held & SUIT_CARDS[SPADES] & -(1 << QUEEN_OF_SPADES)
    for suit in (CLUBS, DIAMONDS, HEARTS):
        wanted |= mask_of(cards_in(held & SUIT_CARDS[suit])[-1:])
    shortlist = sorted(order, key=lambda card: not wanted >> card & 1)[:7]
    passes = [mask_of(cards) for cards in combinations(shortlist, view.rules.pass_size)]
    passes.append(mask_of(order[: view.rules.pass_size]))
    for suit in (CLUBS, DIAMONDS, HEARTS):
        top = mask_of(cards_in(held & SUIT_CARDS[suit])[-view.rules.pass_size :])
        if top:
            others = [card for card in shortlist if not top >> card & 1][:4]
            room = view.rules.pass_size - top.bit_count()
            passes += [top | mask_of(cards) for cards in combinations(others, room)]
    # A low heart is a shooter's worst card: it can hardly be lost without a point.
    losers = sorted(order, key=lambda card: rank_of(card) - 4 * (suit_of(card) == HEARTS))[:5]
    options = [Alternative(cards) for cards in dict.fromkeys(passes)]
    if not view.rules.has_moon:
        return options
    return options + [
        Alternative(mask_of(cards), True) for cards in combinations(losers, view.rules.pass_size)
    ]
