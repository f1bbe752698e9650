"""Each idea's name, and for each kind of fact, the plan and the reason for it.

"You" is the seat that decides. {card} is the better card and {other} the worse.
"""

from hearts.words import Message, Plural

NAMES = {
    "make_void": Message("Making a void"),
    "pass_danger": Message("Passing danger"),
    "keep_guards": Message("Keeping guards"),
    "keep_exit": Message("Keeping a way out"),
    "shed_high": Message("Shedding high cards"),
    "duck": Message("Ducking"),
    "get_off_lead": Message("Getting off lead"),
    "take_lead": Message("Taking the lead"),
    "flush_queen": Message("Driving out the queen"),
    "drop_queen": Message("Dropping the queen"),
    "hold_queen": Message("Holding the queen"),
    "discard_danger": Message("Discarding danger"),
    "avoid_void": Message("Avoiding a void"),
    "keep_stopper": Message("Keeping a stopper"),
    "stop_moon": Message("Stopping a moon"),
    "go_for_moon": Message("Going for the moon"),
    "give_up_moon": Message("Giving up the moon"),
    "aim_at_leader": Message("Aiming at the leader"),
    "prolong_game": Message("Keeping the game going"),
    "end_game": Message("Closing out the game"),
    "win_bonus": Message("Winning the bonus"),
    "spare_partner": Message("Sparing your partner"),
}

_EMPTY = Message("Empty your {suit}.")
_SHORTEN = Message("Shorten your {suit}.")
_PASS = Message("Get rid of {key}.")
_KEEP = Message("Keep {other}.")
_KEEP_KEY = Message("Keep {key}.")
_GUARDS = Message("Keep your guards.")
_WAY_OUT = Message("Keep a way out.")
_SHED = Message("Get rid of {card} now.")
_DUCK = Message("Duck.")
_OFF_LEAD = Message("Get off lead.")
_TAKE_LEAD = Message("Take the lead.")
_THROW = Message("Throw {card}.")
_STAY_OFF = Message("Stay off {suit}.")
_STOPPER = Message("Keep a stopper.")
_STOP = Message("Stop the moon.")
_WATCH = Message("Guard against a moon.")
_SHOOT = Message("Go for the moon.")
_GO_ON = Message("Keep the game going.")
_BONUS = Message("Go for the bonus.")
_ANY = Message("Any card will do.")

SENTENCES: dict[str, tuple[Message, Message | Plural]] = {
    "void": (_EMPTY, Message("Then you can throw {key} when they are led.")),
    "near_void": (
        _SHORTEN,
        Plural(
            "With one left, you can soon throw {key} on them.",
            "With {n} left, you can soon throw {key} on them.",
        ),
    ),
    "pass_void": (_EMPTY, Message("Unless you get more, you can throw {key} when they are led.")),
    "pass_near_void": (
        _SHORTEN,
        Plural(
            "With one left, you may soon be free to discard on them.",
            "With {n} left, you may soon be free to discard on them.",
        ),
    ),
    "pass_queen": (
        _PASS,
        Plural(
            "With only one lower card to guard it, leads of {suit} can force it out.",
            "With only {n} lower cards to guard it, leads of {suit} can force it out.",
        ),
    ),
    "pass_catcher": (_PASS, Message("You are short of low {suit}, so it could catch {second}.")),
    "pass_high": (
        Message("Pass high {suit}."),
        Plural(
            "With only one lower card beneath {key}, you could not duck them for long.",
            "With only {n} lower cards beneath {key}, you could not duck them for long.",
        ),
    ),
    "pass_highest": (
        Message("Pass high cards."),
        Message("{key} may win a trick that you do not want."),
    ),
    "guards": (
        _GUARDS,
        Plural(
            "{other} would leave only one lower card to protect your {key}.",
            "{other} would leave only {n} lower cards to protect your {key}.",
        ),
    ),
    "pass_guards": (_GUARDS, Message("{key} lets you stay under {second} when {suit} are led.")),
    "exit": (
        _WAY_OUT,
        Message(
            "Save {other} to lose a later trick: it is below {n} of the {of} {suit} still out."
        ),
    ),
    "pass_exit": (_WAY_OUT, Message("{key} is low enough to lose a trick when you need to.")),
    "shed_catcher": (_SHED, Message("It cannot catch {key} in this trick, but later it could.")),
    "shed_last": (_SHED, Message("You play last, and the trick has no points in it.")),
    "shed_anyway": (
        Message("Win with a high card."),
        Message("The trick is yours either way, and {other} is the safer card to keep."),
    ),
    "shed_first": (_SHED, Message("The first trick is the safest one to win.")),
    "shed_early": (_SHED, Message("With {n} {suit} still out, everyone may well follow suit.")),
    "shed_cheap": (
        Message("Pay a little now."),
        Plural(
            "With {card} this trick has one point so far, and a later one could be worse.",
            "With {card} this trick has {n} points so far, and a later one could be worse.",
        ),
    ),
    "shed_now": (_SHED, Message("It only grows more dangerous, and {other} is safer to keep.")),
    "duck_points": (
        _DUCK,
        Plural(
            "{other} wins the trick, with a point in it.",
            "{other} wins the trick, with {n} points in it.",
        ),
    ),
    "duck_risk": (
        _DUCK,
        Plural(
            "{other} may win the trick, with a point in it.",
            "{other} may win the trick, with {n} points in it.",
        ),
    ),
    "duck_queen": (
        Message("Stay under {key}."),
        Message("Someone still to play may drop it under {other}."),
    ),
    "duck_void": (_DUCK, Message("{name} has no {suit}, and may throw {key} on {other}.")),
    "duck_open": (_DUCK, Message("{other} can win the trick, and points may still fall on it.")),
    "duck_lead": (
        Message("Stay off lead."),
        Message("If {other} wins this trick, you have to lead to the next."),
    ),
    "duck_high": (
        Message("Duck high."),
        Message("{card} loses this trick too, and {other} is the safer card to keep."),
    ),
    "play_low": (
        Message("Play low."),
        Message("{card} is below {n} of the {of} {suit} still out, so someone may overtake it."),
    ),
    "sure_exit": (_OFF_LEAD, Message("Someone has to beat {card}, while {other} can win.")),
    "low_lead": (_OFF_LEAD, Message("{card} is below {n} of the {of} {suit} still out.")),
    "lead_to_flush": (_TAKE_LEAD, Message("Then you can lead {suit}, to drive out {key}.")),
    "lead_then_exit": (_TAKE_LEAD, Message("Then you choose the suit, and {key} is a way out.")),
    "flush": (
        Message("Drive out {key}."),
        Message("{card} cannot catch it, and each round of {suit} wears down its guards."),
    ),
    "drop_queen": (
        Message("Drop {key} now."),
        Message("An opponent has to win this trick, and you may not get another chance."),
    ),
    "offer_queen": (
        Message("Play {key} now."),
        Message("It is below {n} of the {of} {suit} still out, so someone may have to take it."),
    ),
    "own_queen": (
        _KEEP_KEY,
        Plural(
            "Played now, it wins the trick and you take its point.",
            "Played now, it wins the trick and you take its {n} points.",
        ),
    ),
    "risk_queen": (_KEEP_KEY, Message("Played now, it may win the trick and land on you.")),
    "guarded_queen": (
        Message("{key} can wait."),
        Message("You have {n} lower {suit} to guard it, so throw {card} first."),
    ),
    "pass_keep_queen": (
        _KEEP_KEY,
        Message("With {n} lower {suit} to guard it, you can choose when it falls."),
    ),
    "throw_catcher": (_THROW, Message("If you keep it, it may catch {key}.")),
    "throw_high": (
        _THROW,
        Message("It beats {n} of the {of} {suit} still out, so it could win a trick later."),
    ),
    "throw_points": (
        _THROW,
        Plural("It gives an opponent a point.", "It gives an opponent {n} points."),
    ),
    "throw_unguarded": (
        _THROW,
        Plural(
            "{other} can wait, since you have a lower card to play first.",
            "{other} can wait, since you have {n} lower cards to play first.",
        ),
    ),
    "throw_live": (_THROW, Message("{other} can wait, since nobody else can lead {suit}.")),
    "dead_suit": (
        _STAY_OFF,
        Message("Nobody else has any, so {other} wins whatever is thrown on it."),
    ),
    "void_queen": (_STAY_OFF, Message("{name} has none, and may throw {key} on {other}.")),
    "void_points": (_STAY_OFF, Message("{name} has none, and may throw points on {other}.")),
    "thin_suit": (
        _STAY_OFF,
        Plural(
            "Only one is still out, so someone may throw points on {other}.",
            "Only {n} are still out, so someone may throw points on {other}.",
        ),
    ),
    "stopper": (
        _STOPPER,
        Message("{name} has every point so far, and you may need {other} to win one."),
    ),
    "early_stopper": (_STOPPER, Message("Anyone could still shoot, and {other} may stop them.")),
    "pass_stopper": (_STOPPER, Message("{key} can win a point if someone tries for the moon.")),
    "split": (_STOP, Message("{name} has every point so far, and {card} is sure to end that.")),
    "try_split": (_STOP, Message("{name} has every point so far, and {card} may end that now.")),
    "seize_lead": (_STOP, Message("{name} has every point so far, and {card} can win the lead.")),
    "moon_threat": (_WATCH, Message("{name} has every point so far, and {card} defends better.")),
    "early_split": (_WATCH, Message("Once {card} has won you a point, no opponent can shoot.")),
    "pass_spoiler": (_WATCH, Message("Whoever gets {key} holds a card that your {second} beats.")),
    "moon_sure": (
        Message("The moon is yours."),
        Message("Every card that you hold is a winner."),
    ),
    "moon_win": (_SHOOT, Message("No opponent has a point, and {card} is sure to win this trick.")),
    "moon_points": (_SHOOT, Message("No opponent has a point, but {other} would give them one.")),
    "moon_loser": (
        _SHOOT,
        Message("Spend {card} before the trick has points in it, and save {other} for later."),
    ),
    "moon_open": (_SHOOT, Message("No opponent has a point, and {card} gives the better chance.")),
    "pass_moon": (
        Message("Pass for the moon."),
        Message("Keep your strength, and give away cards that could lose a trick."),
    ),
    "no_moon": (
        Message("Forget the moon."),
        Message("It fails too often from here, and a failed moon is expensive."),
    ),
    "hit_leader": (
        Message("Aim at {name}."),
        Message("On {n}, they are the one to beat, and they are winning this trick."),
    ),
    "wait_for_leader": (
        Message("Save {other} for {name}."),
        Message("On {n}, they are the one to beat, and someone else is winning this trick."),
    ),
    "would_end": (
        _GO_ON,
        Message("After {other} this trick can put {name} on {n}, and you are not in the lead."),
    ),
    "near_end": (
        _GO_ON,
        Message("{name} is on {n} of {of} and you are not in the lead, so keep points off them."),
    ),
    "finish": (
        Message("End the game."),
        Message("You are in the lead, and after {card} this trick can put {name} on {n}."),
    ),
    "stay_ahead": (
        Message("Protect your lead."),
        Message("You are {n} ahead of {name}, and {other} can win a trick that you do not need."),
    ),
    "take_bonus": (_BONUS, Message("{card} is sure to win the trick, with a card worth {n}.")),
    "chase_bonus": (_BONUS, Message("{card} may win the trick, with a card worth {n}.")),
    "keep_bonus": (_KEEP, Message("It is worth {n}, so save it for a trick that you can win.")),
    "bonus_catcher": (_KEEP, Message("It can catch {key}, which is still out.")),
    "pass_bonus": (_KEEP_KEY, Message("It helps you to win {second}, which takes points off.")),
    "spare_partner": (
        Message("Spare your partner."),
        Message("{name} is winning this trick, so {other} may count against you both."),
    ),
    "only_card": (Message("Play {card}."), Message("It is your only legal card.")),
    "equals": (_ANY, Message("No card that matters ranks between those that you may play.")),
    "all_winners": (_ANY, Message("All your cards are winners, so the rest is yours.")),
    "all_losers": (_ANY, Message("All your cards are losers, so you win no more tricks.")),
    "no_points_left": (_ANY, Message("Every card that counts has been taken.")),
}
# Reasons for when the number is zero, or the card is missing.
WITH_NONE = {
    "void": Message("Then you can discard when they are led."),
    "pass_void": Message("Unless you get more, you can discard when they are led."),
    "pass_queen": Message("With no lower card to guard it, one lead of {suit} can force it out."),
    "pass_high": Message("With no lower card beneath {key}, you could not duck them."),
    "guards": Message("{other} would leave no lower card to protect your {key}."),
}
# Reasons for when the number is all that there are.
_BELOW_ALL = Message("{card} is below all the {suit} still out.")
WITH_ALL = {
    "exit": Message("Save {other} to lose a later trick: it is below all the {suit} still out."),
    "play_low": _BELOW_ALL,
    "low_lead": _BELOW_ALL,
    "offer_queen": _BELOW_ALL,
    "throw_high": Message("It beats all the {suit} still out, so it could win a trick later."),
}
