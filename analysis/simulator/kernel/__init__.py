"""The compiled loops that deal shuffled shoes into an automaton. They know no blackjack.

`staged` plays a round for any number of spots, one stage after another. `solo` plays one spot with
a flat bet, about four times as fast. Both deal from `shoe`, and take the arrays of `tables`.

- move: one entry of an automaton, at `state + symbol`: the next state, and the number of a payoff.
  The symbol is a card or, in a state that chooses, the number of a strategy.
- ending: one of the ways in which a round can end, which decides what its payoffs come to.
- payoff: a word of eight one-byte sums, so that one addition adds to them all. Over a round, the
  first seven collect its net result under each ending. The last collects the ending that came
  about, and a label to group the round by.
- count key: a number that sums up the unseen cards, and that each card lowers by its own step.
  Tables turn it into a counter's label for the round, and into their strategy at a choice.
- pending payoff: one that a spot has collected, and whose value still depends on the ending.
- luck: a card's value to a spot, less the mean value of the cards that it might have been.
  Its mean is exactly 0, so a result less its luck has the same mean and far less variance.

Indices are unsigned, so that numba does not test each for being negative.
"""
