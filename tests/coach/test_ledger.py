import math
from dataclasses import replace

import pytest

from game.coach import Tally, advise, grade_round, table_edge
from game.core import TABLES, Action, Record, Table, shoe_seeds
from tests.helpers import BET, dealt, net


def by_the_chart(table):
    return advise(table).action


def always_stands(table):
    return Action.STAND if Action.STAND in table.legal_actions else Action.DECLINE


def splits_tens_and_insures(table):
    if Action.INSURE in table.legal_actions:
        return Action.INSURE
    if Action.SPLIT in table.legal_actions and table.round.hand.pair == 10:
        return Action.SPLIT
    return by_the_chart(table)


def session(strategy, rounds, bankroll=10**7):
    """The sums over some rounds at one deck shuffled every round, where hands recur."""
    table = Table(replace(TABLES["strip"], decks=1, penetration=0), seeds=shoe_seeds(1))
    tallies = []
    for _ in range(rounds):
        table.bankroll = bankroll
        table.deal(BET)
        while table.in_round:
            table.play(strategy(table))
        result, graded = Tally.of_result(BET, net(table)), grade_round(Record.of(table))
        figures = (graded.house, graded.choices, graded.decisions, len(graded.mistakes))
        tallies += [result, Tally.of_grade(BET, result.net, *figures)]
    return Tally(*map(sum, zip(*tallies, strict=True)))


def test_following_the_advice_costs_exactly_nothing():
    tally = session(by_the_chart, 200)
    assert (tally.choices, tally.accuracy) == (0, 1)
    assert tally.parts["house"] == round(0.0016088474 * 200 * BET)  # One deck favours the player.


@pytest.mark.parametrize(
    ("strategy", "rounds"), [(always_stands, 2000), (splits_tens_and_insures, 4000)]
)
def test_luck_averages_zero_for_bad_players(strategy, rounds):
    tally = session(strategy, rounds)
    error = BET * math.sqrt(tally.card_luck_squared)
    assert abs(tally.parts["luck"]) < 2.5 * error
    assert tally.choices < -2.5 * error  # So a ledger that called these losses luck would fail.


def test_an_unaffordable_play_is_charged_to_the_house():
    rich, poor = dealt("6 6 5 T 9 T"), dealt("6 6 5 T 9 T", "HS", bankroll=BET)
    values = advise(rich).values
    graded = grade_round(Record.of(poor))
    lost = values[Action.DOUBLE] - values[Action.HIT]
    assert graded.choices == 0
    assert graded.house == pytest.approx(-BET * (table_edge(poor.rules) + lost))
    assert lost == pytest.approx(0.34, abs=0.01)


def test_the_edge_is_the_published_one():
    assert table_edge(TABLES["strip"]) == pytest.approx(0.0033321556, abs=1e-8)


@pytest.mark.parametrize(
    ("rounds", "cents", "card_luck", "words"),
    [
        (3, 500, 5, "It takes 20 hands to say how unusual your luck is."),
        (50, 500, 5, "Ordinary good luck: about 1 player in 3 runs this hot, hand for hand."),
        (50, -20, -20, "Unusual bad luck: about 1 player in 44 runs this cold, hand for hand."),
        (5000, 60, 600, "not 1 player in a million runs this hot, hand for hand."),
        (50, -500, 5, "this hot, hand for hand. But your bigger bets fell on the worse hands."),
        (50, 500, -5, "this cold, hand for hand. But your bigger bets fell on the better hands."),
    ],
)
def test_luck_in_words(rounds, cents, card_luck, words):
    tally = Tally(rounds=rounds, net=cents, card_luck=card_luck, card_luck_squared=100)
    assert tally.luck_in_words.endswith(words)
