"""The coach's part of the page, fetched on first use. The app awaits these."""

from page.coach.daily_panel import daily
from page.coach.hints import hint
from page.coach.puzzle_panel import puzzles
from page.coach.review_panel import review_game, review_table
from page.coach.sharing import follow_link

__all__ = ["daily", "follow_link", "hint", "puzzles", "review_game", "review_table"]
