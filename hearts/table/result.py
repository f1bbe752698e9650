"""The sheet that follows a hand, and perhaps ends the game."""

from hearts.game.cards import cards_in, mask_of
from hearts.game.rules import Seat
from hearts.game.scoring import bonus, penalty, place_of, pooled, winners
from hearts.storage.settings import Settings
from hearts.table import cast, narration
from hearts.table.card_order import in_order
from hearts.table.plates import team_of
from hearts.table.scene import Framing, HandResult, ResultLine, TotalsGraph
from hearts.table.score_parts import feat, moon_points, score_parts
from hearts.table.table_view import TableView
from hearts.words import signed
from hearts.words.cards import card_names, listed
from hearts.words.table import results as words
from hearts.words.table.speech import sentence


def ends_game(seen: TableView, framing: Framing) -> bool:
    """Say whether the hand that has just ended is the last."""
    return bool(seen.winners) or 0 < framing.last_hand <= seen.hand_index + 1


def totals_graph(seen: TableView, *, stops_early: bool = False) -> TotalsGraph:
    """Return each seat's totals. A game that `stops_early` is not scaled to its rules' target."""
    rules = seen.view.rules
    totals = [seen.start or rules.zeros, *(row.totals for row in seen.sheet)]
    lines = ((seen.names[seat], tuple(after[seat] for after in totals)) for seat in seen.seats)
    return TotalsGraph(tuple(lines), 10 if stops_early or rules.hands else rules.target)


def result_of(seen: TableView, framing: Framing, settings: Settings) -> HandResult:
    """Return the sheet for the hand that has just ended."""
    _, skipped = narration.early_finish(seen)
    view, row = seen.view, seen.sheet[-1]
    is_end = ends_game(seen, framing)
    kind, title, subtitle = _game_heading(seen) if seen.winners else _hand_heading(seen)
    if is_end:
        title, subtitle = framing.title or title, framing.subtitle or subtitle
    shot = _shot(seen)
    notes = [
        skipped and sentence(skipped),
        narration.kitty(seen) if view.kitty else "",
        shot if shot != title else "",
        sentence(effect) if shot and (effect := _effect_of_shot(seen)) != subtitle else "",
        _why_subtracted(seen),
        *(
            seen.about(s, words.HALVES, target=view.rules.target, total=row.totals[s])
            for s in seen.seats
            if _is_halved(seen, s)
        ),
        words.TIE_PLAYS_ON() if not is_end and _would_end(seen) else "",
        _out_of_hands(seen),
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
        deal_caption=words.HELD() if view.direction == "hold" else words.HELD_AFTER_PASS(),
        feat=feat(seen),
        feat_told=shot,
        shot_with=tuple(cards_in(view.rules.penalty_cards)) if shot else (),
    )


def _is_halved(seen: TableView, seat: Seat) -> bool:
    row = seen.sheet[-1]
    return row.totals[seat] != seen.view.totals[seat] + row.scores[seat]


def _out_of_hands(seen: TableView) -> str:
    """Say why the game has ended, if that was only because no game may last longer."""
    rules, hands = seen.view.rules, len(seen.sheet)
    if not seen.winners:
        return ""
    if rules.ties == "play_on" and len(seen.winners) > len(rules.side(0)):
        return words.TIE_STANDS(hands=hands)
    if not rules.hands and max(seen.sheet[-1].totals) < rules.target:
        return words.OUT_OF_HANDS(target=rules.target, hands=rules.longest_game)
    return ""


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


def _effect_of_shot(seen: TableView) -> str:
    rules, shooters = seen.view.rules, _shooters(seen)
    is_ours = seen.view.seat in shooters
    if off := -moon_points(seen, shooters[0]):
        if rules.teams:
            return (words.OFF_YOUR_TEAM if is_ours else words.OFF_THE_OTHER_TEAM)(off)
        return seen.about(shooters[0], words.OFF_THE_SHOOTER, off)
    added = max(moon_points(seen, seat) for seat in seen.seats)
    if rules.teams:
        return (words.TO_THE_OTHER_TEAM if is_ours else words.TO_YOUR_TEAM)(added)
    return words.TO_THE_OTHERS(added)


def _why_subtracted(seen: TableView) -> str:
    is_subtracted = any(moon_points(seen, seat) for seat in _shooters(seen))
    return words.ADDING_WOULD_LOSE() if is_subtracted and seen.view.rules.moon == "best" else ""


def _hand_heading(seen: TableView) -> tuple[str, str, str]:
    view = seen.view
    rules = view.rules
    if shot := _shot(seen):
        return "hand", shot, _effect_of_shot(seen)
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
    return "hand", took(cost) if cost else words.CLEAN(), ""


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
    """Name what the seat's robot reacts to. One robot speaks for those whom you beat."""
    stars = seen.winners or _shooters(seen)
    if seat in stars:
        return "win" if seen.winners else "moon"
    beaten = [s for s in seen.seats if s not in stars and seen.players[s].level]
    return "beaten" if seen.view.seat in stars and beaten[:1] == [seat] else ""


def _line(seen: TableView, seat: Seat, settings: Settings) -> ResultLine:
    view, row = seen.view, seen.sheet[-1]
    notes = [
        _place(seen, seat) if seen.winners else "",
        words.HALVED() if _is_halved(seen, seat) else "",
    ]
    played = mask_of(card for player, card in view.board.plays if player == seat)
    portrait = cast.portraits(seen.players)[seat]
    moment = _moment(seen, seat) if settings.reactions else ""
    return ResultLine(
        seat=seat,
        name=seen.names[seat],
        portrait=portrait,
        team=team_of(seen, seat),
        parts=score_parts(seen, seat),
        dealt=tuple(in_order(played, settings.order)),
        before=view.totals[seat],
        score=row.scores[seat],
        total=row.totals[seat],
        note=", ".join(filter(None, notes)),
        says=cast.reaction(portrait, moment) if moment else "",
        is_best=row.totals[seat] == min(row.totals) != max(row.totals),
    )
