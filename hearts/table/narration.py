"""What happened between two views of the table, in short sentences."""

from hearts.game.board import Board, trick_cards, winning_play
from hearts.game.cards import QUEEN_OF_SPADES, SUIT_NAMES, holds, spoken
from hearts.table import wording
from hearts.table.scene import Event
from hearts.table.seat_view import SeatView


def happenings(before: SeatView | None, now: SeatView) -> list[Event]:
    view = now.view
    if before is None or (before.game_id, before.hand_index) != (now.game_id, now.hand_index):
        if view.passed or view.board.plays:
            return []
        passing = "No passing." if view.direction == "hold" else f"Pass three {view.direction}."
        return [Event("dealt", f"Hand {now.hand_index + 1}. {passing}")]
    events = []
    if view.passed and not before.view.passed:
        cards = wording.spoken_cards(view.passed)
        events.append(Event("passed", f"Passed {cards} to {wording.receiver(now)}."))
    if view.received and not before.view.received:
        cards = wording.spoken_cards(view.received)
        events.append(Event("received", f"Received {cards} from {wording.giver(now)}."))
    board = before.view.board
    for seat, card in view.board.plays[len(board.plays) :]:
        was_broken = board.hearts_broken(view.rules)
        board = board.after(seat, card)
        events.append(Event("played", f"{now.name(seat)}: {spoken(card)}."))
        if card == QUEEN_OF_SPADES:
            events.append(Event("queen"))
        if board.hearts_broken(view.rules) and not was_broken:
            events.append(Event("broken", "Hearts are broken."))
        if not board.trick:
            events.append(Event("trick", f"{wording.trick_outcome(now, board.plays[-4:])}."))
    return events


def moment(seen: SeatView, resting: bool) -> str:
    """A headline for the trick on the table, if it has earned one."""
    view = seen.view
    shown = view.board.plays[-4:] if resting else view.board.trick
    cards = trick_cards(shown)
    if holds(cards, QUEEN_OF_SPADES):
        taken = f"{seen.does(winning_play(shown)[0], 'take')} the queen!" if resting else ""
        return taken or "The queen of spades falls!"
    if shown and view.board.hearts_broken(view.rules):
        # Until the next card, so that the trick's own outcome is still told.
        earlier = Board(gone=view.board.gone ^ 1 << shown[-1][1])
        if not earlier.hearts_broken(view.rules):
            return "Hearts are broken!"
    return ""


def your_turn(seen: SeatView) -> str:
    view = seen.view
    led = view.board.led_suit
    if not view.board.plays:
        return "Your lead: the two of clubs"
    if led is None:
        return "Your lead"
    if (view.legal.bit_length() - 1) // 13 == led:
        return f"Your turn: follow {SUIT_NAMES[led]}"
    return f"Your turn: no {SUIT_NAMES[led]}, so discard"


def outcome(seen: SeatView) -> list[Event]:
    """The end of a hand, and perhaps of the game."""
    row = seen.sheet[-1]
    events = []
    if row.shooter is not None:
        events.append(Event("moon", f"{seen.does(row.shooter, 'shoot')} the moon!"))
    lines = (
        f"{seen.name(seat)} {wording.signed(score)}, total {wording.signed(total)}."
        for seat, (score, total) in enumerate(zip(row.scores, row.totals, strict=True))
    )
    events.append(Event("hand-over", f"Hand over. {' '.join(lines)}"))
    if seen.winners:
        kind = "win" if seen.view.seat in seen.winners else "loss"
        events.append(Event(kind, f"Game over. {wording.verdict(seen)}."))
    return events
