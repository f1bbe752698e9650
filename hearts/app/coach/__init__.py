"""The modes and panels that need the coach, and arrive with it."""
