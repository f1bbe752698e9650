"""Trains Master by self-play. Needs NumPy and a C compiler, and never goes to the browser."""

from hearts.game.errors import HeartsError


class TrainingError(HeartsError):
    """Training cannot start or go on."""
