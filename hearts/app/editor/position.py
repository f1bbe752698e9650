"""Turns a draft into a hand: checks what was given, and deals the rest to fit."""

from collections.abc import Sequence
from random import Random

from hearts.app.editor.draft import Draft, read_cards
from hearts.coach.imagined import match_at
from hearts.game.actions import PassCards
from hearts.game.board import Board
from hearts.game.cards import CardId, Cards, cards_in, holds
from hearts.game.errors import HeartsError, IllegalError, MalformedError, placed, quoted, within
from hearts.game.legality import refusal
from hearts.game.match import Match
from hearts.game.rules import Rules, Seat
from hearts.game.view import SeatView
from hearts.records import fields
from hearts.records.deals import seated_hands
from hearts.records.record import Record, seat_names
from hearts.records.study import Chapter
from hearts.robots.counting import Count, count_cards
from hearts.robots.montecarlo.dealers import Dealer
from hearts.words import Message
from hearts.words.editor import labels


def compass(rules: Rules) -> list[str]:
    return [Message(name)() for name in seat_names(rules.seats)]


def directions(rules: Rules) -> list[str]:
    return list(dict.fromkeys([rules.direction(0), *rules.directions, "hold"]))


def direction_in(draft: Draft) -> str:
    possible = directions(draft.rules)
    return draft["direction"] if draft["direction"] in possible else possible[0]


def chapter_from(draft: Draft, names: Sequence[str]) -> Chapter:
    """Make seat 0's chapter, as yet without steps, or raise what makes the position impossible."""
    rules, direction = draft.rules, direction_in(draft)
    hands = _hands(draft, names)
    with within("in_typed_hand", name=labels.TRICKS()):
        cards = draft.plays()
    passed, received = _pass(draft) if direction != "hold" else (0, 0)
    if cards and not received:
        if passed:
            raise MalformedError("editor.errors.received_missing")
        direction = "hold"  # rather than a made-up pass, on which advice would then depend
    if direction == "hold" and rules.direction(0) != "hold":
        rules = rules._replace(hold_first=True)
    if received:
        hands[0] = hands[0] & ~passed | received
        hands[rules.receiver(0, direction)] |= passed
    else:
        hands[0] |= passed
    _check_apart(hands, [*names, labels.KITTY()], rules)
    board = _played(cards, _leader(draft, cards, hands), hands, names, rules)
    for seat, name in enumerate(names):
        count = hands[seat].bit_count()
        if count > rules.hand_size or (seat == 0 and count < rules.hand_size):
            raise MalformedError("typed_hand_size", name=name, n=count, wanted=rules.hand_size)
    held, shown = hands[0] & ~board.gone, passed * bool(received)
    view = SeatView(0, rules, direction, _totals(draft, names), held, shown, received, board, 0)
    match = match_at(view, _dealt_to_fit(view, hands, names))
    if passed and not received:
        match = match.act(0, PassCards(passed))
    open_hands = sum(hand.bit_count() < rules.hand_size for hand in hands[:-1])
    open_hands += hands[-1].bit_count() < rules.kitty_size
    if open_hands > 1 and match.view(0).kitty & ~hands[-1]:
        raise MalformedError("editor.errors.kitty_missing")
    unknown = rules.deck & ~sum(hands) if open_hands > 1 else 0
    return Chapter("", 0, Record(match, tuple(names)), (), unknown)


def _hands(draft: Draft, names: Sequence[str]) -> list[Cards]:
    """Read the cards given for each seat, and then the kitty's."""
    rules, hands = draft.rules, []
    texts = seated_hands([draft[f"hand-{s}"] for s in range(rules.seats)], names, compass(rules))
    texts.append(draft["kitty"] if rules.kitty_size else "")
    for text, name in zip(texts, [*names, labels.KITTY()], strict=True):
        with within("in_typed_hand", name=name):
            hands.append(read_cards(text))
    return hands


def _pass(draft: Draft) -> tuple[Cards, Cards]:
    size, both = draft.rules.pass_size, []
    for key, label in (("passed", labels.PASSED), ("received", labels.RECEIVED)):
        with within("in_typed_hand", name=label()):
            both.append(cards := read_cards(draft[key]))
            if cards and cards.bit_count() != size:
                raise IllegalError("pass_size", n=size, found=cards.bit_count())
    passed, received = both
    if received and not passed:
        raise MalformedError("editor.errors.passed_missing")
    if twice := passed & received:
        raise MalformedError("editor.errors.passed_and_received", card=cards_in(twice)[0])
    return passed, received


def _check_apart(hands: Sequence[Cards], names: Sequence[str], rules: Rules) -> None:
    for seat, cards in enumerate(hands):
        if removed := cards & ~rules.deck:
            raise MalformedError("card_removed", card=cards_in(removed)[0])
        for other in range(seat):
            if both := cards & hands[other]:
                card, first = cards_in(both)[0], names[other]
                raise MalformedError("in_two_hands", card=card, first=first, second=names[seat])


def _leader(draft: Draft, cards: Sequence[CardId], hands: Sequence[Cards]) -> Seat:
    """Who led first: as chosen, or as a known card shows, or so that seat 0 is on turn."""
    seats = draft.rules.seats
    if draft["leader"] in map(str, range(seats)):
        return int(draft["leader"])
    for place, card in enumerate(cards[:seats]):
        for seat in range(seats):
            if holds(hands[seat], card):
                return (seat - place) % seats
    if len(cards) >= seats:
        raise MalformedError("editor.errors.leader_missing")
    return -len(cards) % seats


def _played(
    cards: Sequence[CardId], leader: Seat, hands: list[Cards], names: Sequence[str], rules: Rules
) -> Board:
    """Play the cards, and add each to its player's hand. A refusal names the trick and the card."""
    board, before = Board.empty(rules), []
    if len(cards) > rules.seats * rules.hand_size:
        raise IllegalError("hand_over")
    for card in cards:
        seat = leader if board.turn is None else board.turn
        if error := _not_theirs(card, seat, board, hands, [*names, labels.KITTY()]):
            raise _at_the_card(error, board, names[seat], card)
        hands[seat] |= 1 << card
        before.append((board, seat, card))
        board = board.after(seat, card)
    for then, seat, card in before:
        held = hands[seat] & ~then.gone
        if not then.plays and rules.opening_lead == "lowest_club":
            held |= 0 if holds(rules.opening_cards, card) else rules.opening_cards
        if error := refusal(card, held, then, rules):
            if error.code == "follow_suit":
                error = IllegalError("editor.errors.could_follow", **error.facts)
            raise _at_the_card(error, then, names[seat], card)
    return board


def _not_theirs(
    card: CardId, seat: Seat, board: Board, hands: Sequence[Cards], names: Sequence[str]
) -> HeartsError | None:
    if holds(board.gone, card):
        return IllegalError("view_played_twice", card=card)
    if not holds(board.deck, card):
        return IllegalError("card_removed", card=card)
    for other, cards in enumerate(hands):
        if other != seat and holds(cards, card):
            return IllegalError("in_two_hands", card=card, first=names[other], second=names[seat])
    if (hands[seat] | 1 << card).bit_count() > board.deck.bit_count() // board.seats:
        return IllegalError("editor.errors.not_in_hand")
    return None


def _totals(draft: Draft, names: Sequence[str]) -> tuple[int, ...]:
    totals = []
    for seat, name in enumerate(names):
        text = draft[f"total-{seat}"].strip().replace("−", "-") or "0"
        if not (text.removeprefix("-").isdecimal() and len(text) < 7):
            raise MalformedError("editor.errors.bad_total", name=name, found=quoted(text))
        totals.append(fields.score(int(text)))
    return Match.from_totals(draft.rules, tuple(totals)).totals


def _dealt_to_fit(view: SeatView, hands: Sequence[Cards], names: Sequence[str]) -> Sequence[Cards]:
    """Deal the unplayed cards, or raise at the first card after which no deal fits."""
    if not _count(view, hands).is_consistent:
        board = Board.empty(view.rules)
        for seat, card in view.board.plays:
            before, board = board, board.after(seat, card)
            then = view._replace(board=board, held=hands[0] & ~board.gone)
            if not _count(then, hands).is_consistent:
                raise _at_the_card(IllegalError("no_deal_fits"), before, names[seat], card)
    return Dealer(_count(view, hands), 0, Random(view.held)).deal()


def _count(view: SeatView, hands: Sequence[Cards]) -> Count:
    count, given = count_cards(view), sum(hands)
    pairs = zip(count.possible, hands, strict=False)
    return count._replace(possible=tuple(cards & (~given | own) for cards, own in pairs))


def _at_the_card(error: HeartsError, board: Board, name: str, card: CardId) -> HeartsError:
    trick = board.tricks_played + 1
    return placed(error, "editor.errors.at_card", trick=trick, name=name, card=card)
