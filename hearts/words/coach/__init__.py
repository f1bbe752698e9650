"""The coach's sentences."""

from hearts.words.coach.reasons import idea_name, reason, verdict_name

__all__ = ["idea_name", "reason", "verdict_name"]
