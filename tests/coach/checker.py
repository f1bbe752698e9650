"""Tests the coach's facts against the real cards, with none of the coach's own reasoning.

A claim that something is sure must hold however the other seats finish the trick. A claim that
something may happen must not be ruled out by the voids shown or by the seat's own pass.
"""

from hearts.game.actions import Phase
from hearts.game.cards import cards_in, parse_card

QUEEN, JACK = parse_card("QS"), parse_card("JD")
HEARTS, SPADES = 2, 3


def is_penalty(card):
    return card == QUEEN or card // 13 == HEARTS


class Truth:
    """All four hands at a seat's turn, and the cards that it chooses."""

    def __init__(self, match, seat, chosen):
        self.match, self.hand, self.seat = match, match.hand, seat
        self.chosen = cards_in(chosen)
        self.hands = [cards_in(self.hand.held(each)) for each in range(4)]
        self.kept = [card for card in self.hands[seat] if card not in self.chosen]
        self.out = [card for each in range(4) if each != seat for card in self.hands[each]]
        self.guards = sum(card // 13 == SPADES and card < QUEEN for card in self.kept)
        if self.hand.phase is not Phase.PASSING:
            self._look_at_the_trick(self.chosen[0])

    def _look_at_the_trick(self, card):
        board = self.hand.board
        self.trick = [*board.trick, (self.seat, card)]
        self.suit = self.trick[0][1] // 13
        self.top, self.winner = max((c, s) for s, c in self.trick if c // 13 == self.suit)
        self.behind = [(self.seat + step) % 4 for step in range(1, 5 - len(self.trick))]
        self.down = [c for _, c in self.trick]
        self.points = self.count(self.down)
        self.has_penalty = any(map(is_penalty, self.down))
        self.rivals = [c for c in self.out if c // 13 == card // 13]
        self.higher = sum(c > card for c in self.rivals)
        self.lower = len(self.rivals) - self.higher
        self.scorers = [s for s in range(4) if any(map(is_penalty, cards_in(board.taken[s])))]
        follows = {s: [c for c in self.hands[s] if c // 13 == self.suit] for s in self.behind}
        floor = max([self.top, *(min(cards) for cards in follows.values() if cards)])
        self.takers = {s for s, cards in follows.items() if cards and max(cards) >= floor}
        self.takers |= {self.winner} if floor == self.top else set()
        self.wins, self.loses = self.takers == {self.seat}, self.seat not in self.takers
        followed = sum(map(bool, follows.values())) * (card // 13 == self.suit)
        self.suit_lives_on = len(self.rivals) > followed

    def count(self, cards):
        jack = self.hand.rules.jack_of_diamonds and JACK in cards
        return sum(map(is_penalty, cards)) + 12 * (QUEEN in cards) - 10 * jack

    def may_hold(self, seat, card):
        plays = self.hand.board.plays
        has_shown_out = any(
            who == seat and plays[index // 4 * 4][1] // 13 == card // 13 != played // 13
            for index, (who, played) in enumerate(plays)
        )
        went_elsewhere = card in cards_in(self.hand.passed(self.seat) & ~self.hand.received(seat))
        return card in self.out and not has_shown_out and not went_elsewhere

    @property
    def may_win(self):
        return self.winner == self.seat and not (
            len(self.trick) == 1 and self.higher > 0 == self.lower
        )

    def is_void_behind(self, seat):
        return seat in self.behind and all(card // 13 != self.suit for card in self.hands[seat])

    def keeps_none_of(self, card):
        return all(each // 13 != card // 13 for each in self.kept)

    def keeps_under(self, card):
        return sum(each // 13 == card // 13 and each < card for each in self.kept)

    @property
    def queen_may_follow(self):
        return any(self.may_hold(seat, QUEEN) for seat in self.behind)

    @property
    def has_jack(self):
        return self.hand.rules.jack_of_diamonds and JACK in self.down

    @property
    def is_lead(self):
        return len(self.trick) == 1

    @property
    def can_shoot(self):
        return set(self.scorers) <= {self.seat}


def reaches_target(t, f):
    taken = cards_in(t.hand.board.taken[f.seat])
    total = t.match.totals[f.seat] + t.count(taken + t.down)
    return f.seat == t.winner and total == f.n >= f.of == t.hand.rules.target


OF_PLAYS = {
    "takes_points": lambda t, f: t.wins and not t.behind and f.n == t.points > 0,
    "wins_points": lambda t, f: t.wins and t.behind and f.n == t.points > 0,
    "risks_points": lambda t, f: t.may_win and f.n == t.points > 0,
    "leaves_points": lambda t, f: t.loses and f.n == t.points > 0,
    "takes_jack": lambda t, f: t.wins and t.has_jack,
    "leaves_jack": lambda t, f: t.loses and t.has_jack,
    "wins_clean": lambda t, f: t.wins and not t.behind and not t.has_penalty and not t.has_jack,
    "wins_own_queen": lambda t, f: t.wins and f.card == QUEEN,
    "drops_queen": lambda t, f: t.loses and f.card == QUEEN,
    "takes_lead": lambda t, f: t.wins and t.kept,
    "ducks": lambda t, f: f.other == t.top > f.card and f.card // 13 == t.suit,
    "void_with_queen": lambda t, f: (
        t.may_win and t.is_void_behind(f.seat) and t.may_hold(f.seat, QUEEN)
    ),
    "void_with_hearts": lambda t, f: (
        t.may_win
        and t.is_void_behind(f.seat)
        and any(t.may_hold(f.seat, card) for card in range(26, 39))
    ),
    "over_queen": lambda t, f: f.card > QUEEN and t.suit == SPADES and t.queen_may_follow,
    "open_to_queen": lambda t, f: t.may_win and t.queen_may_follow and len(t.hand.board.plays) > 3,
    "dead_suit": lambda t, f: t.is_lead and not t.rivals and t.wins,
    "sure_exit": lambda t, f: t.is_lead and t.higher and not t.lower and t.loses,
    "top_lead": lambda t, f: t.is_lead and t.lower and not t.higher and t.wins,
    "queen_lead": lambda t, f: (
        t.is_lead and f.card == QUEEN and (f.n, f.of) == (t.higher, len(t.rivals)) and f.n
    ),
    "low_lead": lambda t, f: t.is_lead and (f.n, f.of) == (t.higher, len(t.rivals)) and f.n,
    "high_lead": lambda t, f: t.is_lead and (f.n, f.of) == (t.lower, len(t.rivals)) and f.n,
    "flushes": lambda t, f: (
        t.is_lead and t.suit == SPADES and QUEEN in t.out and max(t.hands[t.seat]) < QUEEN
    ),
    "sheds_catcher": lambda t, f: f.card > QUEEN and QUEEN in t.out and (t.loses or not t.behind),
    "makes_void": lambda t, f: t.keeps_none_of(f.card) and t.suit_lives_on and len(t.kept) > 1,
    "void_for_queen": lambda t, f: t.keeps_none_of(f.card) and t.suit_lives_on and QUEEN in t.kept,
    "spends_guard": lambda t, f: (
        f.card // 13 == SPADES and QUEEN in t.kept and t.suit_lives_on and f.n == t.guards
    ),
    "sheds_high": lambda t, f: (f.n, f.of) == (t.lower, len(t.rivals)) and f.n,
    "spends_exit": lambda t, f: t.suit_lives_on and not t.lower,
    "moon_wins": lambda t, f: t.can_shoot and t.wins,
    "moon_contests": lambda t, f: t.can_shoot and t.may_win and t.has_penalty,
    "moon_sheds_loser": lambda t, f: t.can_shoot and t.higher,
    "moon_ends": lambda t, f: t.can_shoot and t.loses and t.has_penalty,
    "wastes_winner": lambda t, f: t.loses and t.lower and not t.higher,
    "stops_moon": lambda t, f: t.scorers == [f.seat] and t.has_penalty and f.seat not in t.takers,
    "tries_stop": lambda t, f: t.scorers == [f.seat] and t.has_penalty and t.winner != f.seat,
    "feeds_moon": lambda t, f: t.scorers == [f.seat] == [t.winner] and t.has_penalty,
    "spends_stopper": lambda t, f: (
        t.scorers == [f.seat]
        and all(card < f.card for card in t.kept if card // 13 == f.card // 13)
    ),
    "moon_threat": lambda t, f: t.scorers == [f.seat],
    "reaches_target": reaches_target,
}
OF_PASSES = {
    "passes_queen": lambda t, f: f.card == QUEEN and f.n == t.guards,
    "keeps_queen": lambda t, f: f.card == QUEEN and f.n == t.guards,
    "passes_catcher": lambda t, f: f.card > QUEEN and f.n == t.guards and QUEEN not in t.kept,
    "keeps_catcher": lambda t, f: f.card > QUEEN and f.n == t.guards and QUEEN not in t.kept,
    "passes_suit": lambda t, f: t.keeps_none_of(f.card),
    "passes_guard": lambda t, f: 39 <= f.card < QUEEN and f.n == t.guards,
    "passes_low": lambda t, f: not t.keeps_under(f.card) and not t.keeps_none_of(f.card),
    "passes_jack": lambda t, f: f.card == JACK and t.hand.rules.jack_of_diamonds,
    "keeps_high": lambda t, f: f.n == t.keeps_under(f.card),
    "keeps_winner": lambda t, f: f.card % 13 >= 9,
}


def is_true(fact, truth):
    about = truth.kept if fact.kind.startswith("keeps") else truth.chosen
    checks = OF_PASSES if truth.hand.phase is Phase.PASSING else OF_PLAYS
    return fact.card in about and fact.seat != truth.seat and bool(checks[fact.kind](truth, fact))
