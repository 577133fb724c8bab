"""Plays blackjack fast, by rules that it gets from the core.

`automaton` explores the core's rounds into arrays, `kernel` deals cards into them, `run` shares
the work among threads, and `results` does the statistics. Importing `run` loads numba.
"""
