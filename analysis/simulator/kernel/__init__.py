"""The compiled loops that deal shuffled shoes into an automaton and count the results.

They know no blackjack. Indices are unsigned, which spares a test for a negative one at each
look-up.

- move: one entry of an automaton, at `state + symbol`: the next state, and the number of a gain.
- gain: a word of eight one-byte sums, so that one addition adds to them all. Over a round, the
  first seven collect its net result under each possible ending. The last collects the ending that
  came about, and a label to group the round by.
- tally: a number that each card lowers by its own step once it is seen. Tables turn it into a
  round's label, and into a band, which is the symbol for a state that chooses.
- walk: to take any number of players through a round, one stage after another.
- sprint: to take one player through four shoes at once, each in its own lane, with hardly a branch
  that depends on the cards. Whatever a sprint cannot finish is walked.
- batch: the shoes of one sprint, or one walked shoe. Batches are independent of each other.
"""

from analysis.simulator.kernel.compiling import cached
from analysis.simulator.kernel.drawing import pick_two, random_word
from analysis.simulator.kernel.sprint import sprint_plain, sprint_tallied
from analysis.simulator.kernel.tables import (
    FORK,
    GAIN_BITS,
    HIDE,
    LABELS,
    LOOK,
    NETS,
    OPEN,
    OWN,
    SHOW,
    Generator,
    Moves,
    Output,
    Shoe,
    Sprint,
    Tally,
    Walk,
    Words,
    gain,
    new_desk,
    new_generator,
    new_output,
)
from analysis.simulator.kernel.walk import walk_shoes

__all__ = [
    "FORK", "GAIN_BITS", "HIDE", "LABELS", "LOOK", "NETS", "OPEN", "OWN", "SHOW", "Generator",
    "Moves", "Output", "Shoe", "Sprint", "Tally", "Walk", "Words", "cached", "gain", "new_desk",
    "new_generator", "new_output", "pick_two", "random_word", "sprint_plain", "sprint_tallied",
    "walk_shoes",
]  # fmt: skip
