"""The sheet that follows a hand, and perhaps ends the game."""

from hearts.game.cards import mask_of
from hearts.game.rules import Seat
from hearts.game.scoring import bonus, penalty, place_of, pooled, winners
from hearts.storage.settings import Settings
from hearts.table import cast
from hearts.table.card_order import in_order
from hearts.table.plates import team_of
from hearts.table.scene import Framing, HandResult, ResultLine
from hearts.table.table_view import TableView
from hearts.words import signed
from hearts.words.cards import card_names, listed
from hearts.words.table import results as words


def ends_game(seen: TableView, framing: Framing) -> bool:
    """Of a hand that is over."""
    return bool(seen.winners) or 0 < framing.last_hand <= seen.hand_index + 1


def feat(seen: TableView) -> str:
    """Of a hand that is over: "moon", "sun" or ""."""
    board, rules = seen.view.board, seen.view.rules
    if seen.sheet[-1].shooter is None:
        return ""
    return "sun" if rules.sun and rules.deck in pooled(board.taken, rules) else "moon"


def result_of(
    seen: TableView, framing: Framing, settings: Settings, early_finish: str
) -> HandResult:
    """`early_finish` says why the last tricks were not played out, if they were not."""
    view, row = seen.view, seen.sheet[-1]
    is_end = ends_game(seen, framing)
    kind, title, subtitle = _game_heading(seen) if seen.winners else _hand_heading(seen)
    if is_end:
        title, subtitle = framing.title or title, framing.subtitle or subtitle
    shot = _shot(seen)
    notes = [
        early_finish,
        shot if shot != title else "",
        *(
            seen.about(s, words.HALVES, target=view.rules.target, total=row.totals[s])
            for s in seen.seats
            if _is_halved(seen, s)
        ),
        words.TIE_PLAYS_ON() if not is_end and _would_end(seen) else "",
        framing.note,
    ]
    ours = view.rules.side(view.seat)
    seats = sorted(seen.seats, key=lambda s: (row.totals[s] if seen.winners else 0, s not in ours))
    return HandResult(
        kind=kind,
        title=title,
        subtitle=subtitle,
        notes=tuple(filter(None, notes)),
        lines=tuple(_line(seen, seat, settings) for seat in seats),
        deal_caption=words.DEAL() if view.direction == "hold" else words.DEAL_AFTER_PASS(),
        has_graph=len(seen.sheet) > 1 and not framing.last_hand,
    )


def _is_halved(seen: TableView, seat: Seat) -> bool:
    row = seen.sheet[-1]
    return row.totals[seat] != seen.view.totals[seat] + row.scores[seat]


def _would_end(seen: TableView) -> bool:
    shared = seen.view.rules._replace(ties="share")
    return winners(seen.sheet[-1].totals, shared, len(seen.sheet)) is not None


def _shooters(seen: TableView) -> list[Seat]:
    shooter = seen.sheet[-1].shooter
    return [] if shooter is None else [s for s in seen.seats if s in seen.view.rules.side(shooter)]


def _shot(seen: TableView) -> str:
    shooters = _shooters(seen)
    if len(shooters) > 1:
        return words.TEAM_SHOT[feat(seen)](names=listed([seen.name(seat) for seat in shooters]))
    return seen.about(shooters[0], words.SHOT[feat(seen)]) if shooters else ""


def _hand_heading(seen: TableView) -> tuple[str, str, str]:
    view = seen.view
    rules = view.rules
    after = words.AFTER(len(seen.sheet))
    if shot := _shot(seen):
        return "moon", shot, after
    taken = pooled(view.board.taken, rules)[view.seat]
    cost, off = penalty(taken, rules), bonus(taken, rules)
    if off:
        title = (words.TEAM_SCORED if rules.teams else words.SCORED)(score=signed(cost + off))
        facts = {"bonus": signed(off), "cards": card_names(taken & rules.bonus_cards)}
        return (
            "hand",
            title,
            words.POINTS_AND_BONUS(cost, **facts) if cost else words.BONUS(**facts),
        )
    took = words.TEAM_TOOK if rules.teams else words.TOOK
    return "hand", took(cost) if cost else words.CLEAN(), after


def _game_heading(seen: TableView) -> tuple[str, str, str]:
    view, hands = seen.view, len(seen.sheet)
    won = [seat for seat in seen.seats if seat in (seen.winners or ())]
    if len(won) == 1:
        title = seen.about(won[0], words.WINS)
    elif len(won) == len(view.rules.side(won[0])):
        title = seen.about(won[0], words.TEAM_WINS, partner=seen.name(won[1]))
    else:
        title = words.SHARE(names=listed([seen.name(seat) for seat in won]))
    if view.seat in won:
        return "win", title, words.AFTER(hands)
    return "loss", title, words.YOU_FINISH(hands, place=_place(seen, view.seat))


def _place(seen: TableView, seat: Seat) -> str:
    return words.PLACES[place_of(seat, seen.sheet[-1].totals, seen.view.rules)]()


def _moment(seen: TableView, seat: Seat) -> str:
    """What the seat has to say something about. One robot speaks for those whom you beat."""
    stars = seen.winners or _shooters(seen)
    if seat in stars:
        return "win" if seen.winners else "moon"
    beaten = [s for s in seen.seats if s not in stars and seen.players[s].level]
    return "beaten" if seen.view.seat in stars and beaten[:1] == [seat] else ""


def _line(seen: TableView, seat: Seat, settings: Settings) -> ResultLine:
    view, row = seen.view, seen.sheet[-1]
    notes = [
        _place(seen, seat) if seen.winners else "",
        words.FEATS[feat(seen)]() if seat in _shooters(seen) else "",
        words.HALVED() if _is_halved(seen, seat) else "",
    ]
    counting = view.rules.penalty_cards | view.rules.bonus_cards
    played = mask_of(card for player, card in view.board.plays if player == seat)
    portrait = cast.portraits(seen.players)[seat]
    moment = _moment(seen, seat) if settings.reactions else ""
    return ResultLine(
        seat=seat,
        name=seen.names[seat],
        portrait=portrait,
        team=team_of(seen, seat),
        taken=tuple(in_order(view.board.taken[seat] & counting, "ascending")),
        dealt=tuple(in_order(played, settings.order)),
        score=row.scores[seat],
        total=row.totals[seat],
        note=", ".join(filter(None, notes)),
        says=cast.reaction(portrait, moment) if moment else "",
        is_best=row.totals[seat] == min(row.totals),
    )
