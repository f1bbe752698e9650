"""The progress page and the ratings behind it."""
