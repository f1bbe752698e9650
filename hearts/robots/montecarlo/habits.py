"""The playout policy's weights, fitted by self-play with tools/tune_habits.py."""

Habits = dict[str, dict[str, int]]

# By question and feature, the weight for a seat that is ducking and for one that is shooting.
# The same two follow for a crowded table, of five or six.
WEIGHTS = {
    "lead": {
        "two": (-4, 3, -4, 3),
        "three": (-2, 4, -1, 4),
        "over_one": (-2, 3, 2, 4),
        "over_two": (0, 3, 0, 3),
        "over_three": (3, -2, 3, -2),
        "stuck": (-13, -6, -13, -6),
        "all_ours": (-19, 0, -19, 3),
        "boss": (-1, 24, -3, 20),
        "hearts": (2, -4, 1, -4),
        "queen_held": (-8, -8, -5, -8),
        "jack_held": (-8, 0, -8, 0),
        "jack_catcher": (-1, 0, -1, 0),
        "fresh": (-1, -1, 1, -1),
        "risks_void": (-1, 1, -4, -3),
        "risks_queen": (-6, -1, -11, 2),
        "long_with_queen": (-14, 9, -14, 9),
        "stops_moon": (4, 0, 4, 0),
        "feeds_moon": (6, 0, 6, 0),
        "flushes": (12, 1, 18, -4),
        "exposed": (-1, 4, -5, -4),
        "unguarded": (-20, 6, -20, 6),
    },
    "lead_high": {
        "always": (-6, 1, -6, 1),
        "hearts": (0, 0, 0, 0),
        "flushes": (8, 0, 8, 0),
        "stops_moon": (4, 0, 4, 0),
        "honour": (-8, 0, -8, 0),
        "queen_out": (0, 0, 0, 0),
        "fresh": (0, 0, 0, 0),
        "shown_out": (2, 0, 2, 0),
        "over_two": (0, 0, 0, 0),
        "boss": (-4, 0, -4, 0),
        "jack_held": (0, 0, 0, 0),
    },
    "follow_high": {
        "always": (0, -2, 0, -1),
        "stops_moon": (10, 0, 2, 0),
        "defending": (0, 0, -2, 0),
        "third": (1, 0, -1, -6),
        "last": (1, 0, 1, 0),
        "first_trick": (8, 0, 8, -2),
        "late": (-1, 4, -7, 4),
        "cannot_duck": (1, -10, 0, -6),
        "must_win": (24, -10, 30, -10),
        "hearts": (0, -5, 0, -5),
        "spades": (-4, 0, 0, 6),
        "heart_down": (-14, 10, -14, 10),
        "queen_down": (-8, 8, -8, 8),
        "queen_behind": (-1, 0, -1, 0),
        "queen_held": (0, 0, 3, 0),
        "void_behind": (0, 6, 0, 6),
        "fresh": (3, 0, 6, 0),
        "worn": (0, 9, 0, 9),
        "three": (-1, 0, -7, 1),
        "over_one": (0, 1, 0, 1),
        "boss": (0, 0, 0, 0),
        "jack_down": (16, 0, 16, 0),
        "jack_out": (-6, 0, -6, 0),
    },
    "discard": {
        "two": (-7, 9, -7, 6),
        "three": (-11, 0, -11, 0),
        "over_one": (1, 0, 1, 0),
        "over_two": (2, -3, 2, 3),
        "over_three": (9, -2, 9, -6),
        "stuck": (12, -8, 12, -8),
        "all_ours": (-19, 0, -19, 0),
        "boss": (0, -2, 0, -2),
        "hearts": (3, -16, 3, -16),
        "queen_held": (-8, 0, -8, 0),
        "jack_held": (-7, 0, -7, 0),
        "jack_catcher": (-27, 0, -27, 0),
        "ten_up": (9, 0, 9, 0),
        "queen_up": (4, -6, 4, -6),
        "exposed": (15, 2, 15, 2),
        "guards": (-14, -1, -14, -5),
        "stopper": (-10, 0, -10, 0),
        "last_hope": (-4, 0, -4, 0),
        "feeds_moon": (-17, 0, -17, 0),
        "stops_moon": (15, 0, 15, 0),
        "hurts_partner": (-20, 16, -20, 16),
    },
}

DUCKING, SHOOTING, CROWDED_DUCKING, CROWDED_SHOOTING = (
    {
        question: {feature: row[column] for feature, row in features.items()}
        for question, features in WEIGHTS.items()
    }
    for column in range(4)
)
