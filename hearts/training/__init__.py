"""Trains Master, and mines puzzles. Needs NumPy and a C compiler; never goes to the browser."""

from hearts.game.errors import HeartsError


class TrainingError(HeartsError):
    """Training cannot start or go on."""
