"""The puzzles' screens, and why a wrong try is wrong."""

from collections.abc import Sequence

from hearts.coach.puzzles import Solution
from hearts.coach.values import may_end_the_game
from hearts.game.cards import CardId, holds
from hearts.words import Message, tenths
from hearts.words.cards import card_label
from hearts.words.coach.reasons import advice

GRADES = {"easy": Message("Easy"), "medium": Message("Medium"), "hard": Message("Hard")}
SOLVED = Message("Solved")
FIRST_TRY = Message("At the first try")
PUZZLE_RATING = Message("Puzzle rating")
RATED = Message("{theme}. This puzzle is rated {rating}, and you are now {yours}.")
SO_MANY_OF = Message("{count:,} of {total:,}")
DIFFICULTY = Message("Difficulty")
YOUR_LEVEL = Message("Your level")
BY_IDEA = Message("By idea")
OWN_MISTAKES = Message("Your own mistakes")
NEXT_PUZZLE = Message("Next puzzle")
ALL_PUZZLES = Message("Puzzles")
ALL_SOLVED = Message("There is no unsolved puzzle of this kind.")
SHOW_ANSWER = Message("Answer")
SKIP = Message("Skip")
PLAY_ON = Message("Play on")
PUZZLE = Message("Puzzle: {grade}")
FIND_BEST = Message("Find the best card.")
FIND_BEST_LATE = Message("Find the best card. This hand can end the game.")
PASSING_TWO = Message("You pass the {cards}. Find the best third card.")
WHICH_THIRD = Message("Which card goes with these two?")
WHAT_TO_PASS = Message("What do you pass?")
WHICH_PLAY = Message("Which card do you play?")
WHICH_LEAD = Message("Which card do you lead?")
ABOUT_PUZZLES = Message("Your opponents play as Master does.")
ONE_DEAL = Message("The other hands are one likely deal. The answer does not depend on them.")
PICK_ANOTHER = Message("Choose one of the other cards in your hand")
RIGHT = Message("Right: the {card}.")
WRONG = Message("Not the {card}. Try again.")
THE_ANSWER = Message("The answer is the {card}.")

# For where the coach's own reason would give the answer away.
_LEAVES_DANGER = Message("{other} leaves you holding a more dangerous card.")
_MAY_WIN = Message("{other} is too likely to win the trick.")
_MOON_EASIER = Message("{other} makes an opponent’s moon too easy.")
_TOTALS = Message("Look at the totals before you play {other}.")
_NUDGES = {
    "make_void": Message("{other} does not help you to empty a suit."),
    "pass_danger": _LEAVES_DANGER,
    "shed_high": _LEAVES_DANGER,
    "discard_danger": _LEAVES_DANGER,
    "hold_queen": _LEAVES_DANGER,
    "duck": Message("There is a better way than {other} to stay out of trouble."),
    "get_off_lead": _MAY_WIN,
    "take_lead": Message("{other} lets someone else choose the next suit."),
    "flush_queen": Message("{other} does nothing to drive out the queen."),
    "drop_queen": Message("{other} misses a chance to be rid of a costly card."),
    "stop_moon": _MOON_EASIER,
    "go_for_moon": Message("{other} hurts your chance of a moon."),
    "aim_at_leader": _TOTALS,
    "end_game": _TOTALS,
    "win_bonus": Message("{other} hurts your chance of the bonus."),
}
_COSTS = Message("It costs {cost} points.")
_COSTS_CHANCE = Message("It costs {n} in 100 of your chance to win the game.")


def why_not(solution: Solution, card: CardId, names: Sequence[str]) -> str:
    """Say what is wrong with a card that was tried, without naming the answer."""
    comparison, option = solution.why(card), solution.options[card]
    told = advice(solution.view, comparison, names)
    nudge = _NUDGES.get(comparison.idea or "")
    gives_away = holds(told.cards, solution.answer) or comparison.idea == "make_void"
    if comparison.fact and not gives_away:
        why = [told.plan, told.why]
    else:
        why = [nudge(other=card_label(card))] if nudge else []
    is_late = may_end_the_game(solution.view) and option.win_cost >= 0.005
    price = (
        _COSTS_CHANCE(n=round(100 * option.win_cost))
        if is_late
        else _COSTS(cost=tenths(option.cost))
    )
    return " ".join([*why, price])
