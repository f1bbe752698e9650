"""Normal: a club player's rules of thumb.

Beyond the trick it knows only which costly cards have gone and who has points.
"""

from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import (
    HEARTS,
    JACK,
    QUEEN_OF_SPADES,
    SPADES,
    SUIT_CARDS,
    CardId,
    Cards,
    cards_in,
    holds,
    mask_of,
    rank_of,
    suit_of,
)
from hearts.game.rules import Seat
from hearts.game.scoring import penalty, points
from hearts.game.view import SeatView
from hearts.robots import Thinking
from hearts.robots.heuristic.passing import GUARDS, HIGH_SPADES, danger, pass_order
from hearts.robots.roles import in_scale, is_crowded, roles_of, scoring_sides

_MOON_ALARM = 15  # points in one pile, with none in any other


def think(view: SeatView, seed: int) -> Thinking:
    yield from ()
    if view.is_passing:
        return mask_of(pass_order(view.held, view.rules)[: view.rules.pass_size])
    led = view.board.led_suit
    if led is None:
        return 1 << _lead(view)
    return 1 << (_follow(view) if view.legal & SUIT_CARDS[led] else _discard(view))


def moon_threat(view: SeatView) -> tuple[Seat, ...]:
    """The opponent, or the pair, with many points while nobody else has any."""
    side = _side_near_a_moon(view)
    return () if view.seat in side else side


def team_is_shooting(view: SeatView) -> bool:
    return view.rules.teams and view.seat in _side_near_a_moon(view)


def _side_near_a_moon(view: SeatView) -> tuple[Seat, ...]:
    rules, board = view.rules, view.board
    sides = scoring_sides(view)
    if len(sides) != 1 or not rules.has_moon:
        return ()
    pile = sum(view.taken[seat] for seat in sides[0]) & rules.penalty_cards
    many = penalty(pile, rules) >= in_scale(_MOON_ALARM, rules) or pile.bit_count() >= 4
    late = 13 * board.tricks_played >= 8 * rules.hand_size and pile & roles_of(rules).queen
    return sides[0] if (many and late if is_crowded(rules) else many or late) else ()


def _heavy_out(view: SeatView) -> Cards:
    """The costly cards that other players still hold."""
    return roles_of(view.rules).heavy_cards & ~(view.board.gone | view.held | view.kitty)


def _queen_is_out(view: SeatView) -> bool:
    return holds(_heavy_out(view), QUEEN_OF_SPADES)


def _costliest(cards: Cards, view: SeatView) -> CardId:
    return max(cards_in(cards), key=view.rules.card_values.__getitem__)


def _highest(cards: Cards) -> CardId:
    return cards.bit_length() - 1


def _lead(view: SeatView) -> CardId:
    held, queen_out, roles = view.held, _queen_is_out(view), roles_of(view.rules)
    if team_is_shooting(view):
        return max(cards_in(view.legal), key=rank_of)
    if queen_out and view.legal & GUARDS and not held & HIGH_SPADES:
        return _highest(view.legal & GUARDS)

    def risk(card: CardId) -> int:
        suit = suit_of(card)
        if suit == SPADES and queen_out and card > QUEEN_OF_SPADES:
            return 200
        if holds(roles.heavy_cards, card) and rank_of(card) >= JACK:
            return 100
        if card == roles.jack:
            return 50
        spends_guard = suit == SPADES and (queen_out or bool(held & roles.queen))
        return rank_of(card) + (held & SUIT_CARDS[suit]).bit_count() + 12 * spends_guard

    return min(cards_in(view.legal), key=risk)


def _follow(view: SeatView) -> CardId:
    rules, trick, legal, roles = view.rules, view.board.trick, view.legal, roles_of(view.rules)
    winner, top = winning_play(trick)
    on_table, is_last = trick_cards(trick), len(trick) == rules.seats - 1
    losers = legal & (1 << top) - 1
    winning = legal & ~losers & ~roles.heavy_cards
    partner_winning = winner == rules.partner(view.seat)
    if team_is_shooting(view):
        if winning and not (partner_winning and (is_last or rank_of(top) >= JACK)):
            return _highest(winning)
        return cards_in(legal & ~roles.heavy_cards or legal)[0]
    if partner_winning and legal & ~roles.heavy_cards:
        losers &= ~roles.heavy_cards
    if losers & roles.heavy_cards:
        return _costliest(losers & roles.heavy_cards, view)
    if jack := roles.jack_cards:
        if winning & jack and is_last and points(on_table | jack, rules) < 0:
            return _highest(jack)
        if winning and points(on_table, rules) < 0 and not (partner_winning and is_last):
            return _highest(winning)
        if legal != jack:
            losers &= ~jack
            winning &= ~jack
    if (threat := moon_threat(view)) and winning and on_table & SUIT_CARDS[HEARTS]:
        played = [seat for seat, _ in trick]
        if winner in threat or any(seat not in played for seat in threat):
            return _highest(winning)
    is_free = not penalty(on_table, rules) and (is_last or not view.board.tricks_played)
    if winning and is_free and is_crowded(rules):
        return _highest(winning)
    if losers:
        return _highest(losers)
    if not winning:
        return min(cards_in(legal), key=lambda card: max(rules.card_values[card], 0))
    if is_last:
        return _highest(winning)
    if suit_of(top) == SPADES and _queen_is_out(view) and winning & GUARDS:
        return _highest(winning & GUARDS)
    # The first trick is the one time that a high card can win in safety.
    safe = not rules.first_trick_points and not _heavy_out(view) & SUIT_CARDS[suit_of(top)]
    if safe and not view.board.tricks_played:
        return _highest(winning)
    return cards_in(winning)[0]


def _discard(view: SeatView) -> CardId:
    rules, held, roles = view.rules, view.held, roles_of(view.rules)
    winner, legal = winning_play(view.board.trick)[0], view.legal
    partner_winning = winner == rules.partner(view.seat)
    if team_is_shooting(view):
        # Points are safe only with a partner who is sure of the trick.
        sure = partner_winning and len(view.board.trick) == rules.seats - 1
        spare = legal & (rules.penalty_cards if sure else ~rules.penalty_cards)
        return min(cards_in(spare or legal), key=rank_of)
    if partner_winning:
        legal = legal & ~rules.penalty_cards or legal & ~roles.heavy_cards or legal
    if legal & roles.heavy_cards:
        return _costliest(legal & roles.heavy_cards, view)
    threat, queen_out = moon_threat(view), _queen_is_out(view)

    def urge(card: CardId) -> int:
        suit, risk = suit_of(card), danger(card, held)
        if card == roles.jack:
            return 200 if partner_winning else -100
        if suit == SPADES and roles.queen & ~view.board.gone & ~view.kitty:
            return 100 + risk if queen_out and card > QUEEN_OF_SPADES else risk - 30
        if suit == HEARTS and threat:
            # A heart on a defender's trick ends the moon; on the shooter's it wastes a stopper.
            return -30 - rank_of(card) if winner in threat else risk + 50
        if is_crowded(rules):
            return risk + 6 * (suit == HEARTS)
        return risk + 4 * (suit == HEARTS and rank_of(card) >= JACK)

    return max(cards_in(legal), key=urge)
