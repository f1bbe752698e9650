"""The playout policy's weights, fitted by self-play with tests/robots/tune_habits.py."""

Habits = dict[str, dict[str, int]]

# By question and feature, the weight for a seat that is ducking and for one that is shooting.
WEIGHTS = {
    "lead": {
        "two": (-1, 0),
        "three": (-1, 0),
        "over_one": (-2, 0),
        "over_two": (-2, 0),
        "over_three": (-2, 0),
        "stuck": (-8, 2),
        "all_ours": (-8, 0),
        "boss": (0, 8),
        "hearts": (0, -4),
        "queen_held": (-8, 0),
        "jack_held": (-4, 0),
        "jack_catcher": (0, 0),
        "fresh": (0, 0),
        "risks_void": (-2, 0),
        "risks_queen": (0, 0),
        "long_with_queen": (0, 0),
        "flushes": (6, 0),
        "exposed": (-6, 0),
        "unguarded": (-16, 0),
    },
    "lead_high": {
        "always": (-4, 1),
        "hearts": (0, 0),
        "flushes": (8, 0),
        "honour": (-8, 0),
        "queen_out": (0, 0),
        "fresh": (0, 0),
        "shown_out": (0, 0),
        "over_two": (0, 0),
        "boss": (0, 0),
        "jack_held": (0, 0),
    },
    "follow_high": {
        "always": (-4, 1),
        "third": (0, 0),
        "last": (4, 0),
        "first_trick": (8, 0),
        "late": (-2, 0),
        "cannot_duck": (0, 0),
        "must_win": (24, 0),
        "hearts": (0, 0),
        "spades": (0, 0),
        "heart_down": (-8, 8),
        "queen_down": (-16, 8),
        "queen_behind": (-2, 0),
        "queen_held": (0, 0),
        "void_behind": (0, 0),
        "fresh": (2, 0),
        "worn": (0, 0),
        "three": (0, 0),
        "over_one": (0, 0),
        "boss": (0, 0),
        "jack_down": (16, 0),
        "jack_out": (0, 0),
    },
    "discard": {
        "two": (-1, 0),
        "three": (-1, 0),
        "over_one": (2, 0),
        "over_two": (2, 0),
        "over_three": (2, 0),
        "stuck": (0, -8),
        "all_ours": (-8, 0),
        "boss": (0, -2),
        "hearts": (1, -16),
        "queen_held": (0, 0),
        "jack_held": (0, 0),
        "jack_catcher": (-8, 0),
        "ten_up": (2, 0),
        "queen_up": (2, 0),
        "exposed": (24, 0),
        "guards": (-8, 0),
        "feeds_moon": (-8, 0),
        "stops_moon": (8, 0),
    },
}

DUCKING, SHOOTING = (
    {
        question: {feature: pair[plan] for feature, pair in features.items()}
        for question, features in WEIGHTS.items()
    }
    for plan in (0, 1)
)
