"""The compiled loops that deal shuffled shoes into an automaton and count the results.

They know no blackjack. Indices are unsigned, which spares a test for a negative one at each
look-up.

- move: one entry of an automaton, at `state + symbol`: the next state, and the number of a gain.
- gain: a word of eight one-byte sums, so that one addition adds to them all. Over a round, the
  first seven collect its net result under each possible ending. The last collects the ending that
  came about, and a label to group the round by.
- tally: a number that each card lowers by its own step once it is seen. Tables turn it into a
  round's label, and into a band, which is the symbol for a state that chooses. The loops call its
  present value `unseen`.
- desk: the one record that holds a run's cards, random source and sums.
- lane: a desk's place for one shoe. Its cards are dealt downwards, from just below its `top`.
- walk: to take any number of players through a round, one stage after another.
- sprint: to take one player through four lanes at once, with hardly a branch that depends on the
  cards. It is about four times as fast.
- batch: the shoes of one sprint, or one walked shoe. Batches are independent of each other.
"""
