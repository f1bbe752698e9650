"""The words of the position editor."""
