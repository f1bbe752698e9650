"""Tests the coach's facts against the real cards, with none of the coach's own reasoning.

A claim that something is sure must hold however the other seats finish the trick. A claim that
something may happen must not be ruled out by the cards on the table, the voids shown or the seat's
own pass. A count of the cards "still out" takes in a kitty that the seat has not seen.
"""

from hearts.coach.ideas import moons, passes, plays, totals
from hearts.coach.ideas.candidate import Candidate
from hearts.coach.reading import evidence
from hearts.coach.reasons import no_difference
from hearts.game.cards import cards_in


def same_suit(one, two):
    return one // 13 == two // 13


class Table:
    """All the hands at a seat's turn."""

    def __init__(self, match, seat):
        hand, rules = match.hand, match.rules
        self.hand, self.rules, self.seat, self.side = hand, rules, seat, set(rules.side(seat))
        self.value = rules.card_values.__getitem__
        self.hands = [cards_in(hand.held(each)) for each in range(rules.seats)]
        self.held = self.hands[seat]
        self.out = [c for each, cards in enumerate(self.hands) if each != seat for c in cards]
        self.taken = [cards_in(pile) for pile in hand.board.taken]
        if hand.board.first_winner == seat:
            self.taken[seat] += cards_in(hand.kitty)
        else:
            self.out += cards_in(hand.kitty)
        self.scorers = {
            s for s, pile in enumerate(self.taken) if any(self.value(c) > 0 for c in pile)
        }
        if hand.board.first_winner is not None and any(
            self.value(c) > 0 for c in cards_in(hand.kitty)
        ):
            self.scorers.add(hand.board.first_winner)
        self.totals = [
            total + sum(self.value(c) for s in rules.side(each) for c in self.taken[s])
            for each, total in enumerate(match.totals)
        ]
        self.best_rival = min(t for s, t in enumerate(self.totals) if s not in self.side)
        self.lead = self.best_rival - self.totals[seat]

    def of_suit(self, cards, suit):
        return [card for card in cards if card // 13 == suit]

    def beneath(self, card, without=()):
        return sum(same_suit(c, card) and c < card and c not in without for c in self.held)

    def may_hold(self, seat, card):
        """As far as the voids shown and this seat's own pass can tell."""
        hand = self.hand
        is_elsewhere = card in cards_in(hand.passed(self.seat)) and card not in self.hands[seat]
        return card in self.out and not is_elsewhere and not hand.board.voids()[seat] >> card & 1

    def has_every_point(self, seat):
        return seat not in self.side and self.scorers and self.scorers <= set(self.rules.side(seat))


class Play:
    """A card, and how its trick can really end."""

    def __init__(self, table, card):
        seat, seats = table.seat, table.rules.seats
        self.card, self.suit, self.value = card, card // 13, table.value(card)
        trick = [*table.hand.board.trick, (seat, card)]
        self.is_lead, led = len(trick) == 1, trick[0][1] // 13
        self.is_discard = led != self.suit
        top, self.winner = max((c, s) for s, c in trick if c // 13 == led)
        self.is_ahead = self.winner == seat
        self.behind = [(seat + step) % seats for step in range(1, seats + 1 - len(trick))]
        self.down = [c for _, c in trick]
        self.points = sum(map(table.value, self.down))
        self.has_penalty = any(table.value(c) > 0 for c in self.down)
        self.rivals = table.of_suit(table.out, self.suit)
        self.higher = sum(c > card for c in self.rivals)
        self.lower = len(self.rivals) - self.higher
        self.left = len(table.of_suit(table.held, self.suit)) - 1
        follows = {s: table.of_suit(table.hands[s], led) for s in self.behind}
        floor = max([top, *(min(cards) for cards in follows.values() if cards)])
        self.takers = {s for s, cards in follows.items() if cards and max(cards) >= floor}
        self.takers |= {self.winner} if floor == top else set()
        self.wins, self.loses = self.takers == {seat}, seat not in self.takers
        self.may_win = self.is_ahead and not self._is_sure_to_lose(table)
        self.height = self.lower / len(self.rivals) if self.rivals else 1

    def _is_sure_to_lose(self, table):
        """From the seat's own view: all of the suit is higher, and with seats still to play."""
        is_lowest = self.is_lead and self.rivals and not self.lower
        return is_lowest and len(self.rivals) > table.rules.kitty_size


def _over(card, key):
    return same_suit(card, key) and card > key


def _void_with(f, t, w, wanted):
    is_void = f.seat in w.behind and f.suit == w.suit and not t.of_suit(t.hands[f.seat], f.suit)
    return is_void and w.may_win and any(t.may_hold(f.seat, card) for card in wanted)


def _penalties(t):
    return [card for card in t.out if t.value(card) > 0]


def _below(f, one):
    return f.suit == one.suit and 0 < f.n == one.higher and f.of == len(one.rivals)


def _ends(f, t, one):
    is_total = f.n == t.totals[f.seat] + one.points >= f.of == t.rules.target
    return is_total and f.seat == one.winner and f.seat not in t.side


def _to_beat(f, t):
    return f.seat not in t.side and f.n == t.totals[f.seat] == t.best_rival


def _can_shoot(t):
    return t.rules.has_moon and t.scorers <= t.side


# By kind, a test of the fact `f` at the table `t`, with the better play `b` and the worse `w`.
OF_PLAYS = {
    "void": lambda f, t, b, w: (
        f.suit == b.suit and not b.left and b.rivals and f.key in (None, *t.held)
    ),
    "near_void": lambda f, t, b, w: (
        f.suit == b.suit and f.n == b.left and f.key in t.held and f.key // 13 != f.suit
    ),
    "guards": lambda f, t, b, w: (
        f.key in t.held and _over(f.key, w.card) and f.n == t.beneath(f.key, [w.card]) and w.rivals
    ),
    "exit": lambda f, t, b, w: _below(f, w),
    "shed_catcher": lambda f, t, b, w: (
        f.key in t.out
        and _over(b.card, f.key)
        and (b.loses or not any(f.key in t.hands[s] for s in b.behind))
    ),
    "shed_last": lambda f, t, b, w: not b.behind and not b.has_penalty and b.card > w.card,
    "shed_anyway": lambda f, t, b, w: b.wins and w.wins and _over(b.card, w.card),
    "shed_first": lambda f, t, b, w: (
        not any(t.taken) and not t.rules.first_trick_points and not t.hand.kitty
    ),
    "shed_early": lambda f, t, b, w: (
        f.suit == b.suit
        and 1 < f.n == len(b.rivals)
        and all(
            t.may_hold(s, c) or c in cards_in(t.hand.passed(t.seat))
            for s in b.behind
            for c in b.rivals
        )
    ),
    "shed_cheap": lambda f, t, b, w: 0 < f.n == b.points and b.is_ahead and b.lower,
    "shed_now": lambda f, t, b, w: b.height > w.height,
    "duck_points": lambda f, t, b, w: b.loses and w.wins and 0 < f.n == w.points,
    "duck_risk": lambda f, t, b, w: b.loses and w.may_win and 0 < f.n == w.points,
    "duck_queen": lambda f, t, b, w: (
        w.may_win and _over(w.card, f.key) and any(t.may_hold(s, f.key) for s in w.behind)
    ),
    "duck_void": lambda f, t, b, w: b.loses and _void_with(f, t, w, [f.key]),
    "duck_open": lambda f, t, b, w: (
        b.loses and w.may_win and any(t.may_hold(s, c) for s in w.behind for c in _penalties(t))
    ),
    "duck_lead": lambda f, t, b, w: b.loses and w.may_win and len(t.held) > 1,
    "duck_high": lambda f, t, b, w: b.loses and w.loses and _over(b.card, w.card),
    "play_low": lambda f, t, b, w: (
        _below(f, b)
        and b.card < w.card
        and any(t.may_hold(s, c) for s in b.behind for c in b.rivals if c > b.card)
    ),
    "sure_exit": lambda f, t, b, w: b.is_lead and b.loses and w.may_win,
    "low_lead": lambda f, t, b, w: b.is_lead and _below(f, b),
    "lead_to_flush": lambda f, t, b, w: (
        b.wins and f.key in t.out and f.suit == f.key // 13 and t.beneath(f.key, [b.card])
    ),
    "lead_then_exit": lambda f, t, b, w: (
        b.wins and f.key in t.held and min(t.of_suit(t.out, f.key // 13), default=-1) > f.key
    ),
    "flush": lambda f, t, b, w: (
        b.is_lead and f.key in t.out and _over(f.key, b.card) and t.value(f.key) > 0
    ),
    "drop_queen": lambda f, t, b, w: (
        f.key == b.card and 0 < f.n == b.value and not b.takers & t.side
    ),
    "offer_queen": lambda f, t, b, w: f.key == b.card and _below(f, b),
    "own_queen": lambda f, t, b, w: f.key == w.card and w.wins and 0 < f.n == w.value,
    "risk_queen": lambda f, t, b, w: f.key == w.card and w.may_win and w.value > 0,
    "guarded_queen": lambda f, t, b, w: (
        f.key == w.card and f.suit == w.suit and 1 < f.n == t.beneath(w.card)
    ),
    "throw_catcher": lambda f, t, b, w: b.is_discard and f.key in t.out and _over(b.card, f.key),
    "throw_high": lambda f, t, b, w: (
        b.is_discard and f.suit == b.suit and 0 < f.n == b.lower and f.of == len(b.rivals)
    ),
    "throw_points": lambda f, t, b, w: (
        b.is_discard and 0 < f.n == b.value and not b.takers & t.side
    ),
    "throw_unguarded": lambda f, t, b, w: b.is_discard and 0 < f.n == t.beneath(w.card, [b.card]),
    "throw_live": lambda f, t, b, w: b.is_discard and f.suit == w.suit and not w.rivals,
    "dead_suit": lambda f, t, b, w: w.is_lead and f.suit == w.suit != b.suit and not w.rivals,
    "void_queen": lambda f, t, b, w: (
        w.is_lead and b.suit != w.suit and _void_with(f, t, w, [f.key])
    ),
    "void_points": lambda f, t, b, w: (
        w.is_lead and b.suit != w.suit and _void_with(f, t, w, _penalties(t))
    ),
    "thin_suit": lambda f, t, b, w: (
        f.suit == w.suit != b.suit and 0 < f.n == len(w.rivals) and _penalties(t)
    ),
    "stopper": lambda f, t, b, w: t.has_every_point(f.seat) and w.lower,
    "early_stopper": lambda f, t, b, w: (
        t.rules.has_moon and not t.scorers and w.lower > 2 * w.higher
    ),
    "split": lambda f, t, b, w: (
        t.has_every_point(f.seat) and b.has_penalty and not b.takers & set(t.rules.side(f.seat))
    ),
    "try_split": lambda f, t, b, w: (
        t.has_every_point(f.seat) and b.has_penalty and b.winner not in t.rules.side(f.seat)
    ),
    "seize_lead": lambda f, t, b, w: t.has_every_point(f.seat) and b.may_win,
    "moon_threat": lambda f, t, b, w: t.has_every_point(f.seat),
    "early_split": lambda f, t, b, w: b.wins and b.has_penalty and not t.scorers,
    "moon_win": lambda f, t, b, w: _can_shoot(t) and b.wins,
    "moon_points": lambda f, t, b, w: _can_shoot(t) and w.has_penalty and not w.takers & t.side,
    "moon_loser": lambda f, t, b, w: _can_shoot(t) and not b.has_penalty and b.higher,
    "moon_open": lambda f, t, b, w: _can_shoot(t),
    "hit_leader": lambda f, t, b, w: _to_beat(f, t) and b.winner == f.seat and b.points > 0,
    "wait_for_leader": lambda f, t, b, w: (
        _to_beat(f, t) and w.value > 0 and w.winner not in (t.seat, *t.rules.side(f.seat))
    ),
    "would_end": lambda f, t, b, w: t.lead < 0 and _ends(f, t, w),
    "near_end": lambda f, t, b, w: (
        t.lead < 0
        and f.seat not in t.side
        and t.totals[t.seat] < f.n == t.totals[f.seat] < f.of == t.rules.target
    ),
    "finish": lambda f, t, b, w: t.lead > 0 and _ends(f, t, b),
    "stay_ahead": lambda f, t, b, w: (
        0 < f.n == t.lead == t.totals[f.seat] - t.totals[t.seat] and w.may_win
    ),
    "take_bonus": lambda f, t, b, w: b.wins and f.key in b.down and f.n == t.value(f.key) < 0,
    "chase_bonus": lambda f, t, b, w: b.may_win and f.key in b.down and f.n == t.value(f.key) < 0,
    "keep_bonus": lambda f, t, b, w: f.n == w.value < 0,
    "bonus_catcher": lambda f, t, b, w: (
        f.key in t.out and t.value(f.key) < 0 and _over(w.card, f.key)
    ),
    "spare_partner": lambda f, t, b, w: (
        f.seat == w.winner and t.side == {t.seat, f.seat} != {t.seat} and w.value > 0
    ),
}


def _never_wins(t):
    return not any(_over(card, c) for card in t.held for c in t.out)


def _always_wins(t):
    return not t.hand.board.trick and not any(_over(c, card) for card in t.held for c in t.out)


def _are_equals(t):
    legal, trick = cards_in(t.hand.legal(t.seat)), t.hand.board.trick
    top = [max(c for _, c in trick if same_suit(c, trick[0][1]))] if trick else []
    is_run = same_suit(legal[0], legal[-1]) and not any(
        legal[0] < c < legal[-1] for c in t.out + top
    )
    return is_run and len(set(map(t.value, legal))) == 1


# Facts about the position alone: why the choice makes no difference, and the reading's evidence.
OF_POSITIONS = {
    "only_card": lambda f, t: t.hand.legal(t.seat).bit_count() == 1,
    "equals": lambda f, t: _are_equals(t),
    "all_winners": lambda f, t: _always_wins(t),
    "moon_sure": lambda f, t: _always_wins(t) and _can_shoot(t),
    "all_losers": lambda f, t: (
        _never_wins(t) and all(Play(t, c).loses for c in cards_in(t.hand.legal(t.seat)))
    ),
    "no_points_left": lambda f, t: (
        sum(bool(t.value(c)) for pile in t.taken for c in pile)
        == sum(map(bool, t.rules.card_values))
    ),
    "passed": lambda f, t: f.key in t.hands[f.seat] and t.hand.passed(t.seat) >> f.key & 1,
    "led_below": lambda f, t: (
        f.key in t.out
        and f.n
        <= sum(s == f.seat and _over(f.key, c) for s, c in t.hand.board.plays[:: t.rules.seats])
    ),
    "held_back": lambda f, t: (
        f.key in t.out and f.n <= sum(s == f.seat for s, _ in t.hand.board.plays)
    ),
    "ducked": lambda f, t: (
        f.key in t.out
        and f.n <= sum(s == f.seat and _over(f.key, c) for s, c in t.hand.board.plays)
    ),
}


def _passed_with(f, t, best):
    return f.key in best and f.suit == f.key // 13 and f.n == t.beneath(f.key)


def _kept(f, best, other):
    return f.key in other and f.key not in best


# Here `b` and `w` are the cards of the better and the worse pass.
OF_PASSES = {
    "pass_void": lambda f, t, b, w: (
        t.of_suit(b, f.suit) == t.of_suit(t.held, f.suit) != []
        and f.key not in b
        and f.key in (None, *t.held)
    ),
    "pass_near_void": lambda f, t, b, w: (
        t.of_suit(b, f.suit)
        and 0 < f.n == len(t.of_suit(t.held, f.suit)) - len(t.of_suit(b, f.suit))
    ),
    "pass_queen": lambda f, t, b, w: _passed_with(f, t, b) and t.value(f.key) > 0,
    "pass_catcher": lambda f, t, b, w: (
        f.key in b and _over(f.key, f.second) and t.value(f.second) > 0 and t.beneath(f.second) < 3
    ),
    "pass_high": lambda f, t, b, w: _passed_with(f, t, b) and f.key % 13 >= 7,
    "pass_highest": lambda f, t, b, w: f.key in b and f.key % 13 >= 7,
    "pass_guards": lambda f, t, b, w: (
        _kept(f, b, w) and _over(f.second, f.key) and t.value(f.second) > 0
    ),
    "pass_exit": lambda f, t, b, w: _kept(f, b, w) and f.key % 13 <= 4,
    "pass_keep_queen": lambda f, t, b, w: _kept(f, b, w) and 1 < f.n == t.beneath(f.key, b),
    "pass_stopper": lambda f, t, b, w: _kept(f, b, w) and t.value(f.key) > 0 and t.rules.has_moon,
    "pass_spoiler": lambda f, t, b, w: (
        f.key in b
        and f.second in t.held
        and f.second not in b
        and _over(f.second, f.key)
        and t.rules.has_moon
    ),
    "pass_bonus": lambda f, t, b, w: (
        _kept(f, b, w) and t.value(f.second) < 0 and (f.key == f.second or _over(f.key, f.second))
    ),
}
FROM_THE_VALUES = {"pass_moon", "no_moon"}  # they claim nothing of the cards


def checked_facts(match, seat, rng):
    """Yield each fact that the coach could state at this turn, and whether it is true.

    It compares two random choices each way round, and so needs no network.
    """
    view, table = match.view(seat), Table(match, seat)
    legal = cards_in(view.legal)
    if view.is_passing:
        best, other = (sorted(rng.sample(legal, view.rules.pass_size)) for _ in range(2))
        masks = [sum(1 << card for card in cards) for cards in (best, other)]
        facts = [fact for _, fact in passes.merits(view, masks[0])]
        for fact in (*facts, *passes.faults(view, *masks), *passes.against_a_moon(view, *masks)):
            yield fact, OF_PASSES[fact.kind](fact, table, best, other)
        return
    for fact in filter(None, (no_difference(view), *evidence(view))):
        yield fact, OF_POSITIONS[fact.kind](fact, table)
    pair = rng.sample(legal, 2) if len(legal) > 1 else []
    for cards in (pair, pair[::-1]) * bool(pair):
        candidates = [Candidate(view, card) for card in cards]
        real = [Play(table, card) for card in cards]
        for find in (
            plays.everyday,
            moons.shooting,
            moons.stopping,
            totals.deciding,
            totals.aiming,
        ):
            for fact in find(*candidates):
                yield fact, OF_PLAYS[fact.kind](fact, table, *real)
