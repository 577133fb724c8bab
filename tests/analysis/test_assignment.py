import random

import numpy as np
import pytest

from analysis.assignment import card_value, check_possibilities, dealer, player
from tests.helpers import dealt


def test_cards_are_four_runs_then_the_faces():
    assert [card_value(n) for n in range(1, 53)] == [*range(1, 11)] * 4 + [10] * 12


@pytest.mark.parametrize(
    ("deck", "score"), [([1, 5], 16), ([1, 11], 12), ([41, 21, 9], 21), ([2, 12], 4)]
)
def test_player(deck, score):
    assert player(deck) == score


@pytest.mark.parametrize(
    ("scores", "answer"),
    [
        ([3, 13], -999),
        ([15, 25], -999),
        ([23, 33], 999),
        ([9, 12, 19, 22], 19),
        ([17, 21], 21),
        ([17], 17),
        ([16], -999),
        ([22], 999),
    ],
)
def test_check_possibilities(scores, answer):
    assert check_possibilities(scores) == answer


@pytest.mark.parametrize(
    ("cards", "score"),
    [([3, 25, 31], 19), ([27, 15, 32, 48], 999), ([1, 6, 4], 17), ([1, 11, 21, 31, 41, 3], 17)],
)
def test_dealer(cards, score):
    assert dealer([50, 51, *cards]) == score


def test_any_sequence_will_do():
    assert (player(range(1, 53)), dealer(np.arange(1, 53)), player((1.0, 9.0))) == (13, 18, 20)


def test_the_dealer_agrees_with_the_classic_table():
    for seed in range(50):
        deck = [2, 3, *random.Random(seed).sample([1, *range(4, 53)], 12)]
        names = [
            "A" if value == 1 else "T" if value == 10 else str(value)
            for value in map(card_value, deck)
        ]
        names[1], names[2] = names[2], names[1]  # The table deals to the player and dealer in turn.
        total = dealt(" ".join(names), "S", table="classic").round.dealer.total
        assert dealer(deck) == (999 if total.bust else total.points)


@pytest.mark.parametrize("number", [0, 53, -1, 2.5, "3", None])
def test_a_number_that_is_no_card(number):
    for call in (card_value, lambda n: player([1, n]), lambda n: dealer([n, 2, 10, 20])):
        with pytest.raises(ValueError, match="from 1 to 52"):
            call(number)


@pytest.mark.parametrize("deck", [7, [[1, 2], [3, 4]], np.ones((1, 52))])
def test_a_deck_that_is_no_list_of_cards(deck):
    with pytest.raises(ValueError, match="flat list"):
        player(deck)


@pytest.mark.parametrize(
    ("function", "deck"), [(player, [1]), (dealer, []), (dealer, [1, 2, 3, 4])]
)
def test_a_deck_that_runs_out(function, deck):
    with pytest.raises(ValueError, match="ran out"):
        function(deck)


def test_card_values_of_many_cards_at_once():
    assert card_value(np.array([[1, 33], [42, 20]])).tolist() == [[1, 3], [10, 10]]
    assert (card_value([11, 52]), card_value(np.int64(12)), card_value([])) == ([1, 10], 2, [])


def test_a_deck_that_starts_at_0_is_told_the_cure():
    for function in (card_value, player, dealer):
        with pytest.raises(ValueError, match=r"not 0\. Add 1 .*permutation\(52\) \+ 1"):
            function(np.random.default_rng(1).permutation(52))
