"""Matches between robots, and the protocol through which outside engines take part."""
