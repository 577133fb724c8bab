"""Retro Blackjack: the rules, the odds, the coach and the game that is built on them."""

__version__ = "3.0.0"
