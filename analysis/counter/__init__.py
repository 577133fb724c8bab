"""What counting cards is worth.

- unit: the money that a ramp's bets are counted in, usually the smallest bet.
- ramp: the bet for each count.
- spread: the largest bet of a ramp whose smallest is one unit.
- margin: half the width of a figure's 95% interval.

`run.simulate_counter` is the function to call. Only `run` loads numba.
"""
