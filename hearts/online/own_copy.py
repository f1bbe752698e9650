"""A shared game as one person's own, to go on with against robots."""

import contextlib
from collections.abc import Sequence
from random import Random

from hearts.game.actions import PassCards, PlayCard
from hearts.game.board import Board
from hearts.game.cards import CLUBS, SUIT_CARDS, CardId, Cards, cards_in, holds, mask_of
from hearts.game.deal import shuffled_deal
from hearts.game.errors import HeartsError
from hearts.game.legality import legal_plays
from hearts.game.match import Match
from hearts.game.rules import Rules, Seat
from hearts.game.seat_hand import PublicHand, SeatHand
from hearts.online.results import HandOutcome, match_from, matches_of
from hearts.robots import finished


def carried_on(outcomes: Sequence[HandOutcome], rules: Rules) -> Match:
    """The record that the next hand would join. Raises `IllegalError` if the game is over."""
    fresh = match_from(outcomes, rules)
    records = finished(matches_of(outcomes, rules))
    is_whole = records and outcomes[-1].hand and records[-1].totals == fresh.totals
    return records[-1] if is_whole else fresh


def with_new_hand(match: Match, rng: Random) -> Match:
    return match.deal(shuffled_deal(rng.randbytes(32), match.rules))


def with_hand_to_fit(
    match: Match, public: PublicHand, known: Sequence[SeatHand], rng: Random
) -> Match | None:
    """Add a hand in which the `known` seats and the play so far stay, and the rest is dealt to fit.

    None if no deal fits, which means that somebody has cheated.
    """
    rules, direction, seats = public.rules, public.direction, range(public.rules.seats)
    is_exchanged = direction != "hold" and all(own.received for own in known)
    holdings = [mask_of(c for one, c in public.board.plays if one == seat) for seat in seats]
    passes = {own.seat: own.passed for own in known}
    for own in known:
        holdings[own.seat] |= own.dealt & ~own.passed | own.received if is_exchanged else own.dealt
        if is_exchanged:
            holdings[rules.receiver(own.seat, direction)] |= own.passed
            passes[rules.giver(own.seat, direction)] = own.received
    unseen = rules.deck & ~mask_of(card for held in holdings for card in cards_in(held))
    kitty = mask_of(card for own in known for card in cards_in(own.kitty))
    room = [rules.hand_size - held.bit_count() for held in holdings]
    room.append(rules.kitty_size - kitty.bit_count())
    fitted = _fit(cards_in(unseen & ~kitty), room, [*_possible(public), rules.deck], rng)
    if fitted is None:
        return None
    deal = holdings = [held | more for held, more in zip(holdings, fitted, strict=False)]
    if is_exchanged:
        for seat in seats:
            if seat not in passes:
                choices = cards_in(holdings[rules.receiver(seat, direction)])
                passes[seat] = mask_of(rng.sample(choices, rules.pass_size))
        deal = [holdings[s] & ~passes[rules.giver(s, direction)] | passes[s] for s in seats]
    with contextlib.suppress(HeartsError):
        match = match.deal(tuple(deal))
        for seat, cards in passes.items():
            match = match.act(seat, PassCards(cards)) if cards else match
        for seat, card in public.board.plays:
            match = match.act(seat, PlayCard(card))
        return match
    return None


def _possible(public: PublicHand) -> list[Cards]:
    """By seat, the cards that it can still hold if its plays were legal."""
    rules, plays = public.rules, public.board.plays
    possible, board = [rules.deck] * rules.seats, Board.empty(rules)
    if plays and rules.opening_lead == "lowest_club":
        possible = [rules.deck & ~(SUIT_CARDS[CLUBS] & (1 << plays[0][1]) - 1)] * rules.seats
    for seat, card in plays:
        for other in cards_in(possible[seat] & ~public.board.gone):
            if not holds(legal_plays(1 << card | 1 << other, board, rules), card):
                possible[seat] ^= 1 << other
        board = board.after(seat, card)
    return possible


def _fit(
    cards: list[CardId], room: Sequence[int], possible: Sequence[Cards], rng: Random
) -> list[Cards] | None:
    """Share out the cards at random. A card with no place takes another's, which then moves on."""
    places: list[Seat] = [seat for seat, count in enumerate(room) for _ in range(count)]
    filled: dict[int, CardId] = {}

    def place(card: CardId, tried: set[int]) -> bool:
        order = sorted(rng.sample(range(len(places)), len(places)), key=filled.__contains__)
        for spot in order:
            if spot not in tried and holds(possible[places[spot]], card):
                tried.add(spot)
                if spot not in filled or place(filled[spot], tried):
                    filled[spot] = card
                    return True
        return False

    if not all(place(card, set()) for card in rng.sample(cards, len(cards))):
        return None
    return [mask_of(c for spot, c in filled.items() if places[spot] == s) for s in range(len(room))]
