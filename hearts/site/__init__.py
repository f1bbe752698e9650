"""Builds the static site from `web/`, the engine and the pinned runtime."""
