"""The kernel on its own, with toy automata."""

import re
from collections import Counter
from itertools import permutations
from pathlib import Path

import numba
import numpy as np
import pytest

from analysis.simulator.automaton import Automaton
from analysis.simulator.kernel import tables
from analysis.simulator.kernel.shoe import new_generator, new_run, pick_four, random_word
from analysis.simulator.run import FlatBetJob

SEED = np.random.SeedSequence(1)
either_loop = pytest.mark.parametrize("solo", [True, False])


def play(steps, cards, cut, rounds, solo):
    """`steps[state][card]` is the next state and the payoff."""
    targets, payoffs = (
        np.array([[step[part] for step in row] for row in steps], kind)
        for part, kind in enumerate((np.int64, np.uint64))
    )
    stage = np.zeros(len(steps), np.int64)
    toy = Automaton(
        targets, payoffs, 0 * targets, targets >= 0, stage, stage > 0, np.array([tables.OWN])
    )
    shoe = tables.KernelShoe(np.uint8(cards), cut, np.uint8(cards))
    return FlatBetJob(shoe, toy.solo() if solo else toy.staged()).play(rounds, SEED)


@numba.njit
def picks(run, words, left):
    return [pick_four(run, word, left) for word in words]


def test_the_generator_is_numpys_sfc64():
    source, words = new_generator(SEED), []
    step = numba.njit(lambda source: random_word(source))
    for _ in range(100):
        word, source = step(tuple(map(np.uint64, source)))
        words.append(word)
    assert words == np.random.SFC64(SEED).random_raw(100).tolist()


@pytest.mark.parametrize("left", [208, 311, 416])
@pytest.mark.parametrize("half", [0, 1])
def test_every_pair_of_places_gets_equally_many_tickets(left, half):
    # Pairs take their tickets in order, so the lowest and the highest tickets make whole pairs.
    each, pairs = 2**32 // left**2, left**2
    tickets = [*range(-(-2 * 2**32 // pairs)), *range(-(-(pairs - 1) * 2**32 // pairs), 2**32)]
    words = np.uint64(tickets) << np.uint64(32 * half) | np.uint64(1 << 32 * (1 - half))
    (run,) = new_run(tables.KernelShoe([0], 1, [0]), None, 1, SEED)
    found = Counter(
        places[2 * half :][:2] for fair, places in picks(run, words, np.uint64(left)) if fair
    )
    assert found == dict.fromkeys([(0, 0), (0, 1), (left - 1, left - 1)], each)
    assert len(tickets) > 3 * each


@either_loop
def test_every_order_of_a_shoe_is_equally_likely(solo):
    # A round is all four cards, and its net result is their order as a number in base 4.
    steps = [
        [
            (place + 1, tables.payoff([card * 4**place - 32], ending=0 if place == 3 else None))
            for card in range(4)
        ]
        for place in range(4)
    ]
    counts = play(steps, range(4), 1, 2_400_000, solo).counts
    orders = [sum(card * 4**i for i, card in enumerate(order)) for order in permutations(range(4))]
    assert counts[0, orders].sum() == 2_400_000
    assert ((counts[0, orders] - 100_000) ** 2 / 100_000).sum() < 50  # Chi-squared, 23 degrees.


@either_loop
def test_the_standard_error_knows_that_rounds_of_a_shoe_depend_on_each_other(solo):
    # Each card is a round, and half of them win. Dealing 48 of 52 leaves little to chance.
    steps = [[(1, tables.payoff([-10], ending=0)), (1, tables.payoff([10], ending=0))]]
    totals = play(steps, [0, 1] * 26, 48, 960_000, solo)
    assert totals.std_dev == pytest.approx(1, rel=0.001)
    assert totals.std_error == pytest.approx(((52 - 48) / 51 / 960_000) ** 0.5, rel=0.05)


def test_the_kernel_knows_no_blackjack():
    for path in Path(tables.__file__).parent.glob("*.py"):
        words = set(
            re.findall("[a-z]+", path.read_text("utf-8").lower().replace("no blackjack", ""))
        )
        assert not words & {"blackjack", "core", "dealer", "ace", "bust", "natural"}, path
