"""Turns one seat's view into a Scene."""

from functools import lru_cache
from typing import NamedTuple

from hearts.game.board import winning_play
from hearts.game.cards import DECK, CardId, Cards, cards_in, holds
from hearts.game.rules import STANDARD, Rules, Seat
from hearts.storage.settings import Settings
from hearts.table import house_rules, narration
from hearts.table.card_order import ROW_ROOM, hand_in_order, in_order, row_starts, whole_hand
from hearts.table.plates import plates
from hearts.table.result import ends_game, result_of
from hearts.table.scene import (
    Framing,
    HandCard,
    Kitty,
    Pointing,
    Scene,
    StillPosition,
    TablePhase,
    Tracker,
)
from hearts.table.table_view import TableView
from hearts.words.cards import listed
from hearts.words.table import labels, prompts


class Interlude(NamedTuple):
    """Cards laid out in the middle of the table for a moment, and why."""

    cards: Cards
    caption: str
    source: Seat | None = None  # whose cards they are; None for the kitty


class ScreenState(NamedTuple):
    """What only this screen knows."""

    chosen: Cards = 0
    resting: bool = False  # the last finished trick is still on the table
    remark: str = ""  # in place of the prompt
    tone: str = ""
    can_undo: bool = False
    awaits_key: bool = False
    can_hint: bool = False
    hinted: Cards = 0
    interlude: Interlude | None = None
    framing: Framing = Framing()
    still: StillPosition | None = None
    pointing: Pointing = Pointing()


def phase_of(seen: TableView, local: ScreenState) -> TablePhase:
    view = seen.view
    if local.resting or local.interlude or (local.still and not local.still.choosable):
        return TablePhase.WAITING
    if view.board.is_over and not local.still:
        return TablePhase.GAME_OVER if ends_game(seen, local.framing) else TablePhase.HAND_OVER
    if not view.legal:
        return TablePhase.WAITING
    return TablePhase.PASSING if view.is_passing else TablePhase.PLAYING


def present(seen: TableView, local: ScreenState, settings: Settings) -> Scene:
    view, framing = seen.view, local.framing
    board, rules = view.board, view.rules
    phase = phase_of(seen, local)
    paused = local.resting or local.interlude is not None
    trick = () if local.interlude else seen.last_trick if local.resting else board.trick
    prompt = (local.remark, local.tone) if local.remark else _prompt(seen, local, phase, settings)
    held, whole = view.held & ~(local.interlude.cards if local.interlude else 0), whole_hand(view)
    return Scene(
        phase=phase,
        seat=view.seat,
        deal_key=f"{seen.game_id}/{seen.hand_index}",
        label=framing.label,
        back=framing.back,
        heading=framing.heading or _heading(seen, framing.last_hand or rules.hands or 0),
        direction=view.direction,
        rules_summary=(house_rules.game_name if framing.last_hand else house_rules.length)(rules),
        hearts_broken=None if rules.lead_hearts_freely else board.hearts_broken(rules),
        hand_size=rules.hand_size,
        values=_unusual_values(rules),
        removed=DECK ^ rules.deck,
        kitty=_kitty(seen) if rules.kitty_size else None,
        pass_size=rules.pass_size,
        receiver=seen.receiver,
        source=local.interlude.source if local.interlude else seen.giver,
        plates=plates(seen, settings, local.still, paused=paused),
        hand=_hand(
            seen, local, hand_in_order(held, whole, settings.order), 0 if paused else view.legal
        ),
        rows={width: row_starts(held, whole, settings.order, width) for width in ROW_ROOM},
        trick=trick,
        trick_winner=winning_play(trick)[0] if local.resting and trick else None,
        laid_out=tuple(in_order(local.interlude.cards, settings.order)) if local.interlude else (),
        prompt=prompt[0],
        tone=prompt[1],
        button=_button(seen, local, phase),
        button_ready=phase is not TablePhase.PASSING
        or local.chosen.bit_count() == view.rules.pass_size,
        can_undo=local.can_undo,
        can_hint=local.can_hint,
        tracker=_tracker(seen) if settings.tracker else None,
        is_still=local.still is not None,
        pointing=local.pointing,
        result=result_of(seen, framing, settings) if phase.shows_result else None,
    )


def _heading(seen: TableView, last: int) -> str:
    number = seen.hand_index + 1
    if last > 1 and number <= last:  # a tie may play on past the last
        return labels.HAND_OF(number=number, last=last)
    return labels.HAND(number=number)


def _kitty(seen: TableView) -> Kitty:
    view, winner = seen.view, seen.view.board.first_winner
    caption = labels.KITTY() if winner is None else seen.about(winner, labels.WHOSE_KITTY)
    cards = tuple(in_order(view.kitty, "ascending"))
    return Kitty(caption, view.rules.kitty_size, cards, narration.kitty(seen))


def _tracker(seen: TableView) -> Tracker:
    view = seen.view
    cards = view.rules.deck & ~view.board.gone & ~view.held & ~view.kitty
    if view.rules.kitty_size and not view.kitty:
        return Tracker(labels.UNSEEN(), cards, labels.UNSEEN_SPOKEN(cards=narration.by_suit(cards)))
    spoken = labels.OTHERS_HOLD_SPOKEN(cards=narration.by_suit(cards))
    return Tracker(labels.OTHERS_HOLD(), cards, spoken)


@lru_cache(maxsize=2)
def _unusual_values(rules: Rules) -> tuple[tuple[CardId, int], ...]:
    usual = STANDARD.card_values
    values = rules.card_values
    return tuple(
        (card, values[card]) for card in cards_in(rules.deck) if values[card] != usual[card]
    )


def _hand(
    seen: TableView, local: ScreenState, held: list[CardId], legal: Cards
) -> tuple[HandCard, ...]:
    view, still = seen.view, local.still or StillPosition()
    is_whole = view.held.bit_count() == view.rules.hand_size
    fresh = view.received if is_whole and not local.still else 0
    done = labels.PASSED if view.is_passing else labels.PLAYED
    return tuple(
        HandCard(
            card,
            legal=holds(legal, card),
            chosen=holds(local.chosen, card),
            fresh=holds(fresh, card),
            hinted=holds(local.hinted, card),
            cost=still.costs.get(card),
            chance=still.chances.get(card, 0),
            best=holds(still.best, card),
            played=done() if holds(still.played, card) else "",
        )
        for card in held
    )


def _button(seen: TableView, local: ScreenState, phase: TablePhase) -> str:
    if phase is TablePhase.PASSING:
        return labels.PASSES[seen.view.direction]()
    if local.still:
        return local.framing.button
    if phase is TablePhase.GAME_OVER:
        usual = labels.DONE if local.framing.last_hand else labels.PLAY_AGAIN
        return local.framing.button or usual()
    if phase is TablePhase.HAND_OVER:
        return labels.NEXT_HAND()
    return labels.CONTINUE() if local.resting and local.awaits_key else ""


def _prompt(
    seen: TableView, local: ScreenState, phase: TablePhase, settings: Settings
) -> tuple[str, str]:
    view = seen.view
    if phase is TablePhase.PASSING:
        size, name = view.rules.pass_size, seen.name(seen.receiver)
        if missing := size - local.chosen.bit_count():
            ask = prompts.CHOOSE_MORE if local.chosen else prompts.CHOOSE
            return ask(missing, name=name), "turn"
        return prompts.PASS_THESE(size, name=name), "turn"
    if phase is TablePhase.PLAYING:
        return narration.your_turn(seen), "turn"
    if phase is not TablePhase.WAITING:
        return "", ""
    if local.interlude:
        return local.interlude.caption, "turn"
    if not local.still and (headline := narration.moment(seen, local.resting)):
        return headline, "moment"
    if local.resting and seen.last_trick:
        hidden = settings.hide_points and not local.still
        return narration.trick_outcome(seen, seen.last_trick, hide_points=hidden), ""
    if local.framing.note or not seen.to_act:
        return local.framing.note, ""
    if view.is_passing:
        names = listed([seen.name(seat) for seat in seen.to_act])
        return ("" if local.still else prompts.WAITING_FOR(names=names)), ""
    return seen.about(seen.to_act[0], prompts.TO_PLAY), ""
