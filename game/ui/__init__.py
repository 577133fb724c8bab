"""Screens and widgets: the only place where the engine meets the game."""

from game import engine as _engine  # noqa: F401  (it prepares the way for importing pygame)
