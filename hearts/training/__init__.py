"""Trains Master, and mines puzzles. Needs NumPy and a C compiler; never goes to the browser."""

from hearts.game.errors import ToolError


class TrainingError(ToolError):
    """Training cannot start or go on."""

    CODE = "training"
