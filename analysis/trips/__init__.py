"""What a trip to the casino will cost.

- trip: so many rounds, cut short by going broke or by reaching a goal.
- progression: a way to size each bet by the results before it.
- reserve: how many more bets the bankroll can add to a round, for doubles and splits.

`run.simulate_trips` is the function to call, and `kernel` has its compiled loops.
"""
