"""Ideas: plans that a player can carry to another hand. The values say which card; ideas say why.

Each module here compares a better choice with a worse one, and yields the facts that set them
apart. A fact is a case of one idea, and is something that the seat can know. Its sentence, in
hearts.words.coach.ideas, says exactly what it claims.
"""

from typing import NamedTuple

from hearts.game.cards import CardId, Suit
from hearts.game.rules import Seat

# Each idea, with its kinds of fact.
IDEAS = {
    "make_void": "void near_void pass_void pass_near_void",
    "pass_danger": "pass_queen pass_catcher pass_high pass_highest",
    "keep_guards": "guards pass_guards",
    "keep_exit": "exit pass_exit",
    "shed_high": "shed_catcher shed_last shed_anyway shed_first shed_early shed_cheap shed_now",
    "duck": "duck_points duck_risk duck_queen duck_void duck_open duck_lead duck_high play_low",
    "get_off_lead": "sure_exit low_lead",
    "take_lead": "lead_to_flush lead_then_exit",
    "flush_queen": "flush",
    "drop_queen": "drop_queen offer_queen",
    "hold_queen": "own_queen risk_queen guarded_queen pass_keep_queen",
    "discard_danger": "throw_catcher throw_high throw_points throw_unguarded throw_live",
    "avoid_void": "dead_suit void_queen void_points thin_suit",
    "keep_stopper": "stopper early_stopper pass_stopper",
    "stop_moon": "split try_split seize_lead moon_threat early_split pass_spoiler",
    "go_for_moon": "moon_sure moon_win moon_points moon_loser moon_open pass_moon",
    "give_up_moon": "no_moon",
    "aim_at_leader": "hit_leader wait_for_leader",
    "prolong_game": "would_end near_end",
    "end_game": "finish stay_ahead",
    "win_bonus": "take_bonus chase_bonus keep_bonus bonus_catcher pass_bonus",
    "spare_partner": "spare_partner",
}
_IDEA_OF = {kind: idea for idea, kinds in IDEAS.items() for kind in kinds.split()}


class Fact(NamedTuple):
    kind: str
    key: CardId | None = None  # a card that it is about, besides the two that are compared
    suit: Suit | None = None
    seat: Seat | None = None
    n: int = 0
    of: int = 0  # what `n` is out of, or measured against
    second: CardId | None = None  # a card that `key` may catch, guard or be beaten by

    @property
    def idea(self) -> str | None:
        """None for a fact that says why the choice makes no difference."""
        return _IDEA_OF.get(self.kind)
