"""What happened between two views of the table, in short sentences."""

from hearts.game.board import Board, Trick, trick_cards, winning_play
from hearts.game.cards import QUEEN_OF_SPADES, SUIT_CARDS, SUITS, Cards, cards_in, holds
from hearts.game.scoring import points
from hearts.table.early_finish import is_anything_at_stake
from hearts.table.scene import Event, HandResult
from hearts.table.table_view import TableView
from hearts.words import signed
from hearts.words.cards import card_name, card_names, rank_name, suit_name
from hearts.words.table import labels, prompts, speech
from hearts.words.table.commands import OF_SUIT
from hearts.words.table.speech import sentence


def happenings(
    before: TableView | None, now: TableView, *, hide_points: bool = False
) -> list[Event]:
    view, rules = now.view, now.view.rules
    if before is None or (before.game_id, before.hand_index) != (now.game_id, now.hand_index):
        return _arrival(now)
    events = []
    if view.passed and not before.view.passed:
        events.append(Event("passed", passed(now)))
    if view.received and not before.view.received:
        events.append(Event("received", received(now)))
    board = before.view.board
    for seat, card in view.board.plays[len(board.plays) :]:
        was_broken = board.hearts_broken(rules)
        board = board.after(seat, card)
        play = labels.PLAY(name=now.name(seat), card=card_name(card))
        events.append(Event("played", sentence(play)))
        if _has_queen(now, 1 << card):
            events.append(Event("queen"))
        if board.hearts_broken(rules) and not was_broken:
            events.append(Event("broken", speech.BROKEN()))
        if not board.trick:
            told = trick_outcome(now, board.plays[-rules.seats :], hide_points=hide_points)
            events.append(Event("trick", sentence(told)))
            if view.kitty and board.tricks_played == 1 and board.first_winner == view.seat:
                events.append(Event("kitty", kitty(now)))
    return events


def _arrival(seen: TableView) -> list[Event]:
    """Announce a new hand, or one found in progress."""
    view, number = seen.view, seen.hand_index + 1
    if view.board.is_over:
        return []
    if view.passed or view.board.plays:
        place = speech.RESUMED(number=number, trick=view.board.tricks_played + 1)
        return [Event("resumed", place), *on_the_table(seen, view.board.trick)]
    told = speech.NO_PASSING(number=number)
    if view.is_passing:
        told = speech.DEALT[view.direction](view.rules.pass_size, number=number)
    events = [Event("dealt", told)]
    if view.rules.kitty_size:
        events.append(Event("kitty", kitty(seen)))
    if number == 1 and (partner := view.rules.partner(view.seat)) is not None:
        events.append(Event("partner", speech.YOUR_PARTNER(name=seen.name(partner))))
    return events


def on_the_table(seen: TableView, trick: Trick) -> list[Event]:
    return [Event("table", speech.ON_THE_TABLE(plays=spoken_trick(seen, trick)))] if trick else []


def undone(before: TableView, now: TableView) -> list[Event]:
    if now.view.is_passing:
        return [Event("undone", speech.PASS_TAKEN_BACK(cards=card_names(before.view.passed)))]
    taken_back = before.view.board.plays[len(now.view.board.plays) :]
    told = [speech.CARD_TAKEN_BACK(card=card_name(card)) for _, card in taken_back[:1]]
    return [Event("undone", "".join(told)), *on_the_table(now, now.view.board.trick)]


def early_finish(seen: TableView) -> tuple[Cards, str]:
    """Return the cards that show why the rest of a finished hand was skipped, and the reason."""
    view, rules = seen.view, seen.view.rules
    board, rest = Board.empty(rules), view.board.plays[seen.skipped_from :]
    if not seen.skipped_from or not rest:
        return 0, ""
    for seat, card in view.board.plays[: seen.skipped_from]:
        board = board.after(seat, card)
    tricks, leader = len(rest) // rules.seats, rest[0][0]
    if is_anything_at_stake(board, rules, view.kitty if board.first_winner == view.seat else 0):
        winners = trick_cards(tuple(play for play in rest if play[0] == leader))
        return winners, seen.about(leader, prompts.TAKES_THE_REST, tricks)
    return 0, prompts.NOTHING_LEFT(tricks)


def kitty(seen: TableView) -> str:
    """Say where the kitty is, and what it holds if this seat has seen it."""
    view, winner = seen.view, seen.view.board.first_winner
    if winner is None:
        return speech.KITTY_WAITS(view.rules.kitty_size)
    if not view.kitty:
        return speech.KITTY_UNSEEN(name=seen.name(winner))
    return seen.about(winner, speech.KITTY_HOLDS, cards=card_names(view.kitty))


def by_suit(cards: Cards) -> str:
    """Name cards as they are spoken: "Clubs: two, nine. Hearts: ace."."""
    return " ".join(
        OF_SUIT[suit](ranks=", ".join(map(rank_name, cards_in(cards & SUIT_CARDS[suit]))))
        for suit in SUITS
        if cards & SUIT_CARDS[suit]
    )


def passed(seen: TableView) -> str:
    return speech.PASSED(cards=card_names(seen.view.passed), name=seen.name(seen.receiver))


def received(seen: TableView) -> str:
    return speech.RECEIVED(cards=card_names(seen.view.received), name=seen.name(seen.giver))


def spoken_trick(seen: TableView, trick: Trick) -> str:
    return ", ".join(speech.PLAY(name=seen.name(s), card=card_name(card)) for s, card in trick)


def trick_outcome(seen: TableView, trick: Trick, *, hide_points: bool = False) -> str:
    winner, value = winning_play(trick)[0], points(trick_cards(trick), seen.view.rules)
    has_kitty = seen.view.rules.kitty_size and trick == seen.view.board.plays[: len(trick)]
    if value and not hide_points:
        told = prompts.TAKES_POINTS_AND_KITTY if has_kitty else prompts.TAKES_POINTS
        return seen.about(winner, told, value)
    return seen.about(winner, prompts.TAKES_KITTY if has_kitty else prompts.TAKES_TRICK)


def _has_queen(seen: TableView, cards: Cards) -> bool:
    """Say whether `cards` has the queen of spades, in a game where she costs points."""
    return holds(cards & seen.view.rules.penalty_cards, QUEEN_OF_SPADES)


def moment(seen: TableView, resting: bool) -> str:
    """Return a headline for the trick on the table, if it has earned one."""
    view = seen.view
    shown = seen.last_trick if resting else view.board.trick
    if _has_queen(seen, trick_cards(shown)):
        taker = winning_play(shown)[0]
        return seen.about(taker, prompts.TAKES_QUEEN) if resting else prompts.QUEEN_FALLS()
    if shown and view.board.hearts_broken(view.rules):
        # Until the next card, so that the trick's own outcome is still told.
        earlier = view.board._replace(gone=view.board.gone ^ 1 << shown[-1][1])
        if not earlier.hearts_broken(view.rules):
            return prompts.HEARTS_BREAK()
    return ""


def your_turn(seen: TableView) -> str:
    view = seen.view
    led = view.board.led_suit
    if not view.board.plays and view.rules.opening_lead == "lowest_club":
        return prompts.OPEN_WITH(card=card_names(view.legal))
    if led is None:
        return prompts.LEAD()
    duty = prompts.FOLLOW if view.legal & SUIT_CARDS[led] else prompts.DISCARD
    return duty(suit=suit_name(led))


def outcome(seen: TableView, result: HandResult, *, ends_game: bool) -> list[Event]:
    """Announce the end of a hand, and perhaps of the game: all that its sheet says."""
    standings = (
        speech.STANDING(
            name=seen.name(line.seat), score=signed(line.score), total=signed(line.total)
        )
        for line in result.lines
    )
    heading = [sentence(line) for line in (result.title, result.subtitle) if line]
    told = [speech.HAND_OVER(), *([] if ends_game else heading), *standings, *result.notes]
    events = [Event("moon")] if seen.sheet[-1].shooter is not None else []
    events.append(Event("hand-over", " ".join(told)))
    if ends_game:
        kind = result.kind if seen.winners else "ended"
        events.append(Event(kind, " ".join([speech.GAME_OVER(), *heading])))
    return events
