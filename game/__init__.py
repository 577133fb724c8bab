"""Retro Blackjack: the rules, the odds, the coach and the game that is built on them."""

__version__ = "3.0.0"

APP_NAME = "retro-blackjack"
"""The name of the project's folder among the user's data, logs and caches."""
