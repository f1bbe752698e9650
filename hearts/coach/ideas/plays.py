"""The everyday ideas of leading, following and discarding. The most telling facts come first."""

from collections.abc import Iterator

from hearts.coach.ideas import Fact
from hearts.coach.ideas.candidate import Candidate, costliest, most_dangerous, still_out
from hearts.coach.ideas.moons import sole_scorer
from hearts.game.cards import SUIT_CARDS, cards_in
from hearts.game.legality import legal_plays
from hearts.robots.neural.pack import ABOVE, BELOW

_ENOUGH_GUARDS = 3


def everyday(best: Candidate, other: Candidate) -> Iterator[Fact]:
    view = best.view
    partner = view.rules.partner(view.seat)
    if other.winner == partner and other.value > max(best.value, 0):
        yield Fact("spare_partner", seat=partner)
    yield from _bonus_in_the_trick(best, other)
    yield from _queens(best, other)
    if not view.board.trick:
        yield from _leads(best, other)
    elif best.is_discard:
        yield from _discards(best, other)
    else:
        yield from _ducks(best, other)
        yield from _high_follows(best, other)


def _bonus_in_the_trick(best: Candidate, other: Candidate) -> Iterator[Fact]:
    bonuses = best.view.rules.bonus_cards
    is_bolder = best.may_win and (best.card > other.card or not other.trick & bonuses)
    if best.trick & bonuses and best.points < 0 and is_bolder:
        key = cards_in(best.trick & bonuses)[0]
        if not (other.wins and other.trick & bonuses):
            yield Fact(
                "take_bonus" if best.wins else "chase_bonus",
                key,
                n=best.view.rules.card_values[key],
            )
    if other.value < 0 <= best.value and not other.wins:
        yield Fact("keep_bonus", n=other.value)
    waiting = other.rivals & BELOW[other.card] & bonuses
    if waiting and not best.rivals & BELOW[best.card] & bonuses and not other.catches:
        yield Fact("bonus_catcher", cards_in(waiting)[0])


def _queens(best: Candidate, other: Candidate) -> Iterator[Fact]:
    """The heavy cards, and those that can catch one."""
    if best.is_heavy and best.goes_to_opponent and best.value > other.value:
        yield Fact("drop_queen", best.card, n=best.value)
    if other.is_heavy and other.may_win and other.value > best.value:
        if other.wins:
            yield Fact("own_queen", other.card, n=other.value)
        else:
            yield Fact("risk_queen", other.card, n=other.value)
    if best.is_heavy and best.may_win and not best.wins and best.value > other.value:
        yield Fact("offer_queen", best.card, best.suit, n=best.higher, of=best.of)

    def risks(one: Candidate) -> bool:
        return one.catches is not None and one.may_win and one.may_follow_with(1 << one.catches)

    if risks(other) and not risks(best):
        yield Fact("duck_queen", other.catches)
    if best.catches is not None and other.catches is None and not risks(best):
        yield Fact("throw_catcher" if best.is_discard else "shed_catcher", best.catches)


def _leads(best: Candidate, other: Candidate) -> Iterator[Fact]:
    view, out = best.view, still_out(best.view)
    is_elsewhere = best.suit != other.suit
    if is_elsewhere and other.wins and not other.of and best.of and out & view.rules.penalty_cards:
        yield Fact("dead_suit", suit=other.suit)
    is_riskier = is_elsewhere and other.may_win and other.of and best.of
    if is_riskier and not (best.may_win and best.void_behind(view.rules.penalty_cards) is not None):
        yield from _voids_behind(other, "void_queen", "void_points")
    yield from _guards(best, other, only_for_the_queen=True)
    if (queen := _flushed(best)) is not None and _flushed(other) is None:
        yield Fact("flush", queen, best.suit)
    if not best.may_win and other.may_win:
        yield Fact("sure_exit")
    yield from _void(best, other)
    if best.may_win and best.height <= 0.5 and best.height + 0.15 < other.height:
        yield Fact("low_lead", suit=best.suit, n=best.higher, of=best.of)
    is_thin = other.of <= len(other.behind) + 1 < best.of and other.height > 0
    if is_riskier and is_thin and out & view.rules.penalty_cards & ~other.rivals:
        yield Fact("thin_suit", suit=other.suit, n=other.of)
    if best.height >= 0.5 and best.height > other.height:
        yield from _early_shed(best)
    yield from _guards(best, other)
    yield from _exit(best, other)
    yield from _near_void(best, other)
    if best.may_win and best.higher and best.height < other.height:
        yield Fact("low_lead", suit=best.suit, n=best.higher, of=best.of)
    if best.height > max(other.height, 0.35) and best.of:
        yield Fact("shed_now")


def _flushed(lead: Candidate) -> int | None:
    """The heavy card that this lead hunts, at no risk of winning it."""
    return None if lead.catches is not None else costliest(lead.view, lead.rivals)


def _voids_behind(one: Candidate, with_queen: str, with_points: str) -> Iterator[Fact]:
    view = one.view
    if not view.board.tricks_played:
        return
    queen = costliest(view, still_out(view))
    if queen is not None and (seat := one.void_behind(1 << queen)) is not None:
        yield Fact(with_queen, queen, one.suit, seat)
    if (seat := one.void_behind(view.rules.penalty_cards)) is not None:
        yield Fact(with_points, None, one.suit, seat)


def _ducks(best: Candidate, other: Candidate) -> Iterator[Fact]:
    view = best.view
    if not other.may_win:
        if best.card > other.card and not best.may_win and best.suit_lives_on:
            yield Fact("duck_high")
        return
    if best.card > other.card:
        return
    if best.may_win:
        if best.higher > other.higher and not best.wins:
            yield Fact("play_low", suit=best.suit, n=best.higher, of=best.of)
        return
    if other.points > 0 and not best.takers <= set(view.rules.side(view.seat)):
        yield Fact("duck_points" if other.wins else "duck_risk", n=other.points)
    yield from (fact for fact in _voids_behind(other, "duck_void", "") if fact.kind)
    points_allowed = view.board.tricks_played or view.rules.first_trick_points
    if points_allowed and other.may_follow_with(view.rules.penalty_cards):
        yield Fact("duck_open")
    if other.kept:
        yield Fact("duck_lead")


def _high_follows(best: Candidate, other: Candidate) -> Iterator[Fact]:
    view = best.view
    if best.card < other.card or not best.may_win:
        return
    is_clean = not best.penalty and not (view.rules.kitty_size and not view.board.tricks_played)
    if best.wins and other.wins and best.suit_lives_on:
        yield Fact("shed_anyway")
    takes_over = best.wins and not other.may_win
    if takes_over and (best.height < 0.5 or not best.suit_lives_on):
        yield from _next_leads(best)
    if is_clean and not best.behind and best.lower:
        yield Fact("shed_last")
    if is_clean and best.height >= 0.35:
        yield from _early_shed(best)
    if best.points > 0 and best.lower and best.suit_lives_on:
        yield Fact("shed_cheap", n=best.points)
    yield from _exit(best, other)
    if takes_over:
        yield from _next_leads(best)
    if best.lower > other.lower:
        yield Fact("shed_now")


def _next_leads(winning: Candidate) -> Iterator[Fact]:
    """What the seat could do with the lead."""
    view, out = winning.view, still_out(winning.view)
    board = view.board.after(view.seat, winning.card)
    may_lead = legal_plays(
        winning.kept, board._replace(plays=board.plays[:1] * board.seats), view.rules
    )
    queen = costliest(view, out)
    if queen is not None and may_lead & BELOW[queen] and not winning.kept & ABOVE[queen]:
        yield Fact("lead_to_flush", queen, queen // 13)
    for card in cards_in(may_lead & ~SUIT_CARDS[winning.suit]):
        if out & ABOVE[card] and not out & BELOW[card]:
            yield Fact("lead_then_exit", card)
            return


def _early_shed(high: Candidate) -> Iterator[Fact]:
    view = high.view
    if not high.behind or high.rivals & view.rules.penalty_cards or high.value > 0:
        return
    if not (view.board.tricks_played or view.rules.first_trick_points or view.rules.kitty_size):
        yield Fact("shed_first")
    elif high.of >= 2 * (view.rules.seats - 1) and high.all_may_follow:
        yield Fact("shed_early", suit=high.suit, n=high.of)


def _discards(best: Candidate, other: Candidate) -> Iterator[Fact]:
    if other.is_heavy and other.guards >= _ENOUGH_GUARDS and not best.is_heavy:
        yield Fact("guarded_queen", other.card, other.suit, n=other.guards)
    yield from _guards(best, other, only_for_the_queen=True)
    if best.of and best.height >= 0.5 and best.height > other.height * bool(other.of):
        yield Fact("throw_high", suit=best.suit, n=best.lower, of=best.of)
    yield from _void(best, other)
    if best.lower and not other.of:
        yield Fact("throw_live", suit=other.suit)
    if best.lower and other.guards > best.guards and best.suit != other.suit:
        yield Fact("throw_unguarded", suit=other.suit, n=other.guards)
    yield from _guards(best, other)
    yield from _exit(best, other)
    feeds_a_moon = sole_scorer(best.view) in best.takers
    if best.value > max(other.value, 0) and best.goes_to_opponent and not feeds_a_moon:
        yield Fact("throw_points", n=best.value)
    yield from _near_void(best, other)
    if best.of and best.height > other.height:
        yield Fact("throw_high", suit=best.suit, n=best.lower, of=best.of)


def _guards(
    best: Candidate, other: Candidate, *, only_for_the_queen: bool = False
) -> Iterator[Fact]:
    """`other` is one of the few low cards that protect a dangerous one."""
    view = best.view
    if best.suit == other.suit or not other.suit_lives_on:
        return
    above = other.kept & ABOVE[other.card]
    key = most_dangerous(view, above)
    if key is None or other.catches is not None:
        return
    is_about_the_queen = costliest(view, 1 << key | other.rivals & BELOW[key]) is not None
    left = (other.kept & BELOW[key]).bit_count()
    if is_about_the_queen:
        if left <= _ENOUGH_GUARDS:
            yield Fact("guards", key, other.suit, n=left)
    elif not only_for_the_queen and left < 2 and other.height < 0.5:
        yield Fact("guards", key, other.suit, n=left)


def _exit(best: Candidate, other: Candidate) -> Iterator[Fact]:
    is_lower = other.height < best.height or (
        other.height == best.height and best.length > other.length
    )
    if other.suit_lives_on and other.height <= 0.34 and is_lower and len(cards_in(best.kept)) > 1:
        yield Fact("exit", suit=other.suit, n=other.higher, of=other.of)


def _void(best: Candidate, other: Candidate) -> Iterator[Fact]:
    if best.length == 1 and best.suit_lives_on and (other.length > 1 or not other.suit_lives_on):
        key = most_dangerous(best.view, best.kept)
        if key is not None and best.kept.bit_count() > 1:
            yield Fact("void", None if key // 13 == other.suit else key, best.suit)


def _near_void(best: Candidate, other: Candidate) -> Iterator[Fact]:
    if 2 <= best.length <= 3 and best.length < other.length and best.of > best.view.rules.seats:
        key = most_dangerous(best.view, best.kept & ~SUIT_CARDS[best.suit])
        if key is not None and key != other.card:
            yield Fact("near_void", key, best.suit, n=best.length - 1)
