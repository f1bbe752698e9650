"""What is shown of each seat: its name plate and its pile."""

from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import QUEEN_OF_SPADES, SUIT_CARDS, SUITS, Cards, cards_in, holds
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import points, pooled
from hearts.storage.settings import Settings
from hearts.table import cast
from hearts.table.scene import Plate, StillPosition, Trophy
from hearts.table.table_view import TableView
from hearts.words import signed
from hearts.words.cards import card_name, suit_name
from hearts.words.table import labels

_SHOWN_SINGLY = 3  # where more cards of a suit count, a pile shows how many


def team_of(seen: TableView, seat: Seat) -> str:
    rules = seen.view.rules
    if not rules.teams:
        return ""
    return "ours" if seat in rules.side(seen.view.seat) else "theirs"


def plates(
    seen: TableView, settings: Settings, still: StillPosition | None, *, paused: bool
) -> tuple[Plate, ...]:
    """Return each seat's plate. While the table is `paused` to show cards, nobody is on turn."""
    view = seen.view
    board, rules = view.board, view.rules
    scored = board.is_over and not paused and not still
    hidden = settings.hide_points and not scored and not still
    totals = seen.sheet[-1].totals if scored else view.totals
    pools = pooled(view.taken, rules)
    scores = seen.sheet[-1].scores if scored else [points(cards, rules) for cards in pools]
    voids = board.voids() if settings.tracker else rules.zeros
    faces, names = cast.portraits(seen.players), seen.names
    stung = _has_just_taken_queen(seen) if settings.reactions and not still else None
    on_table = {seat for seat, _ in board.trick}
    made = []
    for seat, player in enumerate(seen.players):
        is_other = seat != view.seat
        has_passed = view.is_passing and seat not in seen.to_act
        cards_out = board.tricks_played + (seat in on_table) + view.rules.pass_size * has_passed
        plate = Plate(
            seat=seat,
            name=names[seat],
            portrait=faces[seat],
            detail=_detail(seen, seat),
            team=team_of(seen, seat),
            total=totals[seat],
            points=None if hidden else scores[seat],
            tricks=board.taken[seat].bit_count() // rules.seats,
            trophies=() if hidden else _trophies(view.taken[seat], rules),
            voids=tuple(suit for suit in SUITS if voids[seat] & SUIT_CARDS[suit] and is_other),
            card_count=rules.hand_size - cards_out,
            shown=still.hands[seat] if still and still.hands and is_other else 0,
            on_turn=not paused and seat in seen.to_act and not (view.is_passing and player.level),
            says=cast.reaction(faces[seat], "queen") if seat == stung else "",
            description="",
        )
        made.append(plate._replace(description=_description(plate)))
    return tuple(made)


def _has_just_taken_queen(seen: TableView) -> Seat | None:
    trick = seen.last_trick
    stings = holds(trick_cards(trick) & seen.view.rules.penalty_cards, QUEEN_OF_SPADES)
    return winning_play(trick)[0] if stings else None


def _detail(seen: TableView, seat: Seat) -> str:
    if seat in seen.away:
        return labels.AWAY()
    if seat == seen.view.rules.partner(seen.view.seat):
        return labels.PARTNER()
    level = seen.players[seat].level
    return labels.LEVELS[level]() if level and seat != seen.view.seat else ""


def _trophies(taken: Cards, rules: Rules) -> tuple[Trophy, ...]:
    trophies = []
    for suit in reversed(SUITS):
        counting = (rules.penalty_cards | rules.bonus_cards) & SUIT_CARDS[suit]
        if counting.bit_count() <= _SHOWN_SINGLY:
            trophies += [Trophy(suit, card) for card in cards_in(taken & counting)]
        elif taken & counting:
            trophies.append(Trophy(suit, None, (taken & counting).bit_count()))
    return tuple(trophies)


def _description(plate: Plate) -> str:
    facts = [
        plate.name,
        labels.ROBOT() if plate.portrait else "",
        plate.detail,
        labels.TOTAL(total=signed(plate.total)),
        "" if plate.points is None else labels.THIS_HAND(points=signed(plate.points)),
        labels.TRICKS(plate.tricks) if plate.tricks else "",
        *(
            labels.TOOK_OF_SUIT[suit](n) if card is None else labels.TOOK_CARD(card=card_name(card))
            for suit, card, n in plate.trophies
        ),
        *(labels.VOID(suit=suit_name(suit)) for suit in plate.voids),
    ]
    return ", ".join(filter(None, facts))
