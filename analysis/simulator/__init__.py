"""Plays blackjack fast, by rules that it gets from the core.

`explorer` turns the core's rounds into an `automaton`, and the `kernel` deals cards into that.
`chunks` shares the rounds among threads. `heads_up` deals in plain Python, for strategies that no
automaton can follow. `run` has the functions to call. Importing `results` does not load numba.
"""
