"""The kernel on its own, with toy automata."""

from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from analysis.simulator import kernel
from analysis.simulator.results import BatchSums, Results

SOURCE = tuple(np.random.SFC64(1).state["state"]["state"])


def play(steps, cards, cut, rounds):
    """`steps[state][card]` is the next state and the gain."""
    flat = [step for row in steps for step in row]
    moves = [target * len(steps[0]) << kernel.GAIN_BITS | i for i, (target, _) in enumerate(flat)]
    gains = [gain % 2**64 for _, gain in flat]
    seats = kernel.new_seats(np.array(cards), cut, (rounds // 2, rounds // 2))
    kernel.play(seats, np.uint32(moves), np.uint64(gains), np.uint64(cut), SOURCE)
    return seats["counts"].sum(axis=0), BatchSums(*seats["batch_sums"].sum(axis=0).tolist())


def test_the_generator_is_numpys_sfc64():
    source, words = SOURCE, []
    for _ in range(100):
        word, source = kernel.random_word(tuple(map(np.uint64, source)))
        words.append(word)
    assert words == np.random.SFC64(1).random_raw(100).tolist()


@pytest.mark.parametrize("left", [1, 3, 52, 256, 311, 416])
def test_every_place_gets_equally_many_tickets(left):
    size = np.uint64(left)
    picks = (kernel.pick(bits, size) for bits in np.arange(2**16, dtype=np.uint64))
    tickets = Counter(place for fair, place in picks if fair)
    assert tickets == dict.fromkeys(range(left), 2**16 // left)


def test_every_order_of_a_shoe_is_equally_likely():
    # A round is all four cards, and its net result is their order as a number in base 4.
    steps = [
        [((place + 1) % 4, kernel.gain([card * 4**place - 32])) for card in range(4)]
        for place in range(4)
    ]
    counts, _ = play(steps, range(4), cut=1, rounds=2_400_000)
    orders = [sum(card * 4**i for i, card in enumerate(order)) for order in permutations(range(4))]
    assert counts[0, orders].sum() == 2_400_000
    assert ((counts[0, orders] - 100_000) ** 2 / 100_000).sum() < 50  # Chi-squared, 23 degrees.


def test_the_standard_error_knows_that_rounds_of_a_shoe_depend_on_each_other():
    # Each card is a round, and half of them win. Dealing 48 of 52 leaves little to chance.
    steps = [[(0, kernel.gain([-10])), (0, kernel.gain([10]))]]
    counts, sums = play(steps, [0, 1] * 26, cut=48, rounds=960_000)
    results = Results({(0, net): int(counts[0, kernel.NETS.index(net)]) for net in (-10, 10)}, sums)
    assert results.std_dev == pytest.approx(1, rel=0.001)
    assert results.std_error == pytest.approx(((52 - 48) / 51 / 960_000) ** 0.5, rel=0.05)
