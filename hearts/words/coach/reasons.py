"""A hint or a verdict in three short sentences: the plan, the reason for it, and the numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.coach.ideas import Fact
from hearts.coach.reasons import CLOSE, Comparison
from hearts.coach.review import Decision
from hearts.coach.values import Option, may_end_the_game, per_cent
from hearts.game.cards import Cards, cards_in
from hearts.game.rules import Seat
from hearts.game.view import SeatView
from hearts.records.record import seat_names
from hearts.robots.neural.pack import pack_of
from hearts.words import Message, Plural, signed, tenths
from hearts.words.cards import card_label, listed, suit_name
from hearts.words.coach import ideas

_VERDICTS = {
    "good": Message("Good"),
    "inaccuracy": Message("Inaccuracy"),
    "mistake": Message("Mistake"),
    "blunder": Message("Blunder"),
}
_PLAY = {
    "plan": Message("Play {card}."),
    "close": Message("{other} is about as good."),
    "points": Message("{other} costs {cost} points."),
    "queen": Message("{other} costs {cost} points: you take {key} {b}% of the time, not {a}%."),
    "moon": Message("{other} costs {cost} points: you shoot {b}% of the time, not {a}%."),
    "rival_moon": Message(
        "{other} costs {cost} points: an opponent shoots {b}% of the time, not {a}%."
    ),
    "win": Message("{other} costs {cost} points, and {b} in 100 of your chance to win."),
    "win_only": Message(
        "The game counts here, not the points: {other} costs {b} in 100 of your chance to win."
    ),
    "decided": Message("{other} costs {cost} points, but hardly changes who wins the game."),
}
_PASS = {
    "plan": Message("Pass {key}."),
    "close": Message("Passing {other} instead of {card} is about as good."),
    "points": Message("Passing {other} instead of {card} costs {cost} points."),
    "moon": Message(
        "Passing {other} instead costs {cost} points: you shoot {b}% of the time, not {a}%."
    ),
    "win": Message(
        "Passing {other} instead costs {cost} points, and {b} in 100 of your chance to win."
    ),
}
_LITTLE_IN_IT = Message("Little hangs on this choice.")
_SMALL = Message("The difference is small.")
_NO_IDEA = Message("No simple rule says why.")
_TEAM = Message("{name}’s side")
_YOU = Message("You")
_PLACES = {
    place.text: place
    for place in (
        *(Message("South"), Message("Southwest"), Message("West"), Message("Northwest")),
        *(Message("North"), Message("Northeast"), Message("East"), Message("Southeast")),
    )
}


class Advice(NamedTuple):
    plan: str
    why: str
    numbers: str  # "" where there is nothing to compare
    cards: Cards  # those that it names
    seats: tuple[Seat, ...]

    @property
    def text(self) -> str:
        return f"{self.plan} {self.rest}"

    @property
    def rest(self) -> str:
        return f"{self.why} {self.numbers}".strip()


def verdict_name(verdict: str) -> str:
    return _VERDICTS[verdict]()


def idea_name(idea: str) -> str:
    return ideas.NAMES[idea]()


def reason(decision: Decision, names: Sequence[str]) -> str:
    """Explain a hint or a verdict. "You" is the seat that decides, and `names` are by seat."""
    return advice(decision.view, decision.comparison, names).text


def others_names(names: Sequence[str]) -> list[str]:
    """The coach calls the deciding seat "you", so another of that name goes by its place."""
    places = seat_names(len(names))
    return [_PLACES[p]() if name == _YOU() else name for name, p in zip(names, places, strict=True)]


def sides_names(view: SeatView, names: Sequence[str]) -> list[str]:
    """Partners share their points, so what is said of a seat's points is said of them both."""
    return [_TEAM(name=name) if view.rules.teams else name for name in others_names(names)]


def labels(cards: Cards) -> str:
    return listed([card_label(card) for card in cards_in(cards)])


def advice(view: SeatView, comparison: Comparison, names: Sequence[str]) -> Advice:
    better, worse, _, fact, near = comparison
    numbers = "" if better is worse else _numbers(view, comparison)
    named = (near or worse.cards) & ~better.cards
    if fact is None:
        best = labels(better.cards)
        plan = (_PASS if view.is_passing else _PLAY)["plan"](card=best, key=best)
        why = _LITTLE_IN_IT if worse.severity < CLOSE else _NO_IDEA
        return Advice(plan, why(), numbers, named | better.cards, ())
    plan_message, why_message = sentences_for(fact)
    template = plan_message.text + why_message[0]
    spoken_of = {
        "card": better.cards,
        "other": worse.cards,
        "key": 0 if fact.key is None else 1 << fact.key,
        "second": 0 if fact.second is None else 1 << fact.second,
    }
    mentioned = [cards for name, cards in spoken_of.items() if f"{{{name}}}" in template]
    for cards in mentioned:
        named |= cards
    is_of_a_side = fact.idea in ("stop_moon", "keep_stopper")
    names = sides_names(view, names) if is_of_a_side else others_names(names)
    parts = {name: labels(cards) for name, cards in spoken_of.items()} | {
        "suit": "" if fact.suit is None else suit_name(fact.suit),
        "name": "" if fact.seat is None else names[fact.seat],
        "of": fact.of,
    }
    if worse.severity < CLOSE and numbers and worse.cards in mentioned:
        numbers = _SMALL()  # it would be odd to warn against a card, and then call it as good
    if isinstance(why_message, Plural):
        why_text = why_message(fact.n, **parts)
    else:
        why_text = why_message(n=signed(fact.n), **parts)
    seats = () if fact.seat is None else (fact.seat,)
    return Advice(plan_message(**parts), why_text, numbers, named, seats)


def sentences_for(fact: Fact) -> tuple[Message, Message | Plural]:
    plan, why = ideas.SENTENCES[fact.kind]
    is_none = fact.key is None if fact.kind in ("void", "pass_void") else not fact.n
    special = ideas.WITH_NONE if is_none else ideas.WITH_ALL if fact.n == fact.of else {}
    return plan, special.get(fact.kind, why)


def _numbers(view: SeatView, comparison: Comparison) -> str:
    better, worse, stake, _, near = comparison
    stake = "points" if comparison.idea == "win_bonus" else stake
    messages = _PASS if view.is_passing else _PLAY
    rival = near or worse.cards
    a, b = (per_cent(getattr(one, stake)) if stake != "points" else 0 for one in (better, worse))
    if stake == "moon" and a - b < worse.severity:
        stake = "points"  # so small a change in the odds is under a quarter of the cost
    if near or worse.severity < CLOSE:
        stake = "close"
    if may_end_the_game(view) and not near and (late := _late_stake(worse)):
        stake, b = late, round(100 * worse.win_cost)
        stake = "win" if stake == "win_only" and view.is_passing else stake
    return messages.get(stake, messages["points"])(
        card=labels(better.cards & ~rival),
        other=labels(rival & ~better.cards),
        key=card_label(pack_of(view.rules).costliest(view.rules.deck)),
        cost=tenths(worse.cost),
        a=a,
        b=b,
    )


def _late_stake(worse: Option) -> str:
    """Which sentence gives the chance of winning, in a hand that can end the game."""
    if worse.win_cost >= 0.005:
        return "win" if worse.cost >= 0.05 else "win_only"
    return "decided" if worse.cost >= 1 else ""
