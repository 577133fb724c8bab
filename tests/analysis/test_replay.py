"""The kernel's cards, dealt again by a `Table`, give the same result in every round."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

from analysis import strategies
from analysis.simulator import automaton, kernel
from game.core import ACE, DECK, TABLES, TEN, UNIT, VALUES, Table, card_of, events, total_of
from game.core import shoe as shoe_module
from game.odds import Chart, parse_cell
from tests.strategies import any_rules, seeds

BET = 10_00
CELLS = ["H", "H", "H", "S", "S", "S", "Dh", "Ds", "D", "Rh", "Rs", "Ph", "Rps"]


class Seat:
    """One seat of a seeded run, seen by playing it again for more and more rounds."""

    def __init__(self, rules, chart, deck, seed):
        self.rules, self.machine, self.place = rules, automaton.build(rules, chart), seed % 2
        self.cards = np.array([card.value - 1 for card in deck * rules.decks])
        self.source = tuple(np.random.SFC64(seed).state["state"]["state"])

    def after(self, rounds):
        seats = kernel.new_seats(self.cards, self.rules.cut, (0, 0))
        seats["wanted"][self.place] = rounds
        seats["shoes_in_batch"] = 1  # So it stops with the shoe that its last round ended in.
        kernel.play(seats, *self.machine, np.uint64(self.rules.cut), self.source)
        return seats[self.place]

    def result(self, number):
        """The score and the net result of one round, counted from 1."""
        ((score, column),) = np.argwhere(
            self.after(number)["counts"] - self.after(number - 1)["counts"]
        )
        return score, kernel.NETS[column]

    def shuffled(self, cards, number):
        """`cards` in the order of the shuffle that round `number` needed."""
        values = (self.after(number)["cards"][: len(cards)][::-1] + 1).tolist()
        assert Counter(values) == Counter(card.value for card in cards)
        return tuple(map(card_of, values))


def replay(rules, chart, seed, rounds, deck=DECK):
    """Check so many rounds. Returns how many of them ran out of cards, and the most hands."""
    seat, number, refills, most_hands = Seat(rules, chart, deck, seed), 1, 0, 0
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shoe_module, "DECK", deck)
        patch.setattr(shoe_module, "shuffled", lambda cards, _: seat.shuffled(cards, number))
        table = Table(rules, bankroll=10**9)
        for number in range(1, rounds + 1):
            before = table.bankroll
            table.deal(BET)
            while table.in_round:
                table.play(chart.action(table.round.hand, table.round.up, table.legal_actions))
            mine = [e.card for e in table.events if isinstance(e, events.Dealt) and e.hand == 0]
            score = total_of(card.value for card in mine[:2]).points
            assert (score, (table.bankroll - before) * UNIT / BET) == seat.result(number)
            refills += any(isinstance(e, events.Shuffled) and e.in_play for e in table.events)
            most_hands = max(most_hands, len(table.spot.hands))
    return refills, most_hands


def lopsided_deck(*values):
    """A deck of few values, which makes splits, naturals and long hands common."""
    return tuple(card_of(values[place % len(values)]) for place in range(len(DECK)))


@settings(max_examples=14, phases=["generate"])
@given(any_rules(), seeds)
def test_any_rules_and_any_chart(rules, seed):
    source = random.Random(seed)
    chart = Chart.from_rule(lambda row, up: parse_cell(source.choice(CELLS)))
    replay(rules, chart, seed, rounds=150)
    replay(rules, chart, seed + 1, 150, lopsided_deck(ACE, TEN, *source.sample(VALUES, 2)))


@pytest.mark.parametrize("hole_card", [True, False])
def test_shoes_that_run_out_in_the_middle_of_a_round(hole_card):
    rules = replace(
        TABLES["downtown"], decks=1, penetration=1, resplit_aces=True, hole_card=hole_card
    )
    chart = strategies.basic(rules)
    refills, _ = replay(rules, chart, seed=1, rounds=300)
    assert refills > 15
    refills, most_hands = replay(rules, chart, 2, 300, lopsided_deck(ACE, 2, 2, 8))
    assert (refills > 15, most_hands) == (True, 4)


def test_a_round_that_holds_most_of_the_deck():
    rules = replace(TABLES["tourist"], penetration=0.9)
    chart = Chart.from_rule(
        lambda row, up: parse_cell("Ph" if (row, up) == (("pair", 2), 2) else "H")
    )
    refills, _ = replay(rules, chart, seed=3, rounds=100, deck=lopsided_deck(2, 2, 2, 2, 3))
    assert refills > 15
