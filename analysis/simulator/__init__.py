"""Plays blackjack fast, by rules that it gets from the core.

`explorer` turns the core's rounds into an `automaton`, and the `kernel` deals cards into that. A
`job` holds the tables for one game, `chunks` shares its rounds among threads, and `totals` does
the statistics. `run` has the functions to call. Importing `results` alone does not load numba.
"""
