"""Blackjack in numbers: the probability figure, the simulator and their command line."""
