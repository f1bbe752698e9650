"""Hearts: the engine, the robots and the site builder."""

__version__ = "0.1.0"
