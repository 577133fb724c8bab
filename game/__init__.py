"""Retro Blackjack: the rules, the odds, the coach and the game that is built on them."""
