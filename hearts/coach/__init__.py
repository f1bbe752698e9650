"""Hints and reviews, judged only on what the seat could know."""
