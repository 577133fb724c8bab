import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.coach.count import Count, count_text
from game.core import DECK, VALUES, Guest, Rules, Table, events, shoe_seeds
from game.counting import HI_LO, SYSTEMS
from tests.helpers import BET, any_play, dealt
from tests.strategies import any_rules, seeds


def assert_counts_what_is_missing(count, table):
    """The count is also the full shoe's tags less those of the unseen cards."""
    system, decks = count.system, table.rules.decks
    unseen = sum(system.tags[value - 1] * table.unseen[value - 1] for value in VALUES)
    full = system.imbalance * len(table.shoe.cards) / len(DECK)
    assert count.running == system.start(decks) + full - unseen
    assert count.unseen == sum(table.unseen)


def count_some_rounds(rules, seed, system, guests, rounds):
    source, table = random.Random(seed), Table(rules, 10**7, seeds=shoe_seeds(seed))
    count, refills = Count.before(rules, table.shoe, system), 0
    for _ in range(rounds):
        happened = table.deal(BET, [Guest("guest", BET, 10**7)] * guests)
        while True:
            for event in happened:
                count = count.after(event)
                refills += isinstance(event, events.Shuffled) and event.in_play > 0
            assert_counts_what_is_missing(count, table)
            assert count == Count.of(table, system)
            if not table.in_round:
                break
            happened = table.play(any_play(table, source))
    return refills


@settings(max_examples=15)
@given(any_rules(), seeds, st.sampled_from(list(SYSTEMS.values())), st.integers(0, 6))
def test_every_card_shown_is_counted_once(rules, seed, system, guests):
    count_some_rounds(rules, seed, system, guests, rounds=20)


def test_a_refill_starts_the_count_again_from_the_cards_on_the_table():
    assert count_some_rounds(Rules(decks=1, penetration=1), 1, SYSTEMS["ko"], 3, rounds=30) > 3


def test_the_hole_card_counts_when_it_is_turned():
    assert Count.of(dealt("9 8 9 K")).running == 0
    assert Count.of(dealt("9 8 9 K", "S")).running == -1


@pytest.mark.parametrize(
    ("running", "unseen", "text"),
    [(6, 104, "+3"), (-3, 104, "-1.5"), (1, 1, "+52"), (0, 0, "0"), (0, 10, "0"), (-1, 10**4, "0")],
)
def test_the_true_count(running, unseen, text):
    assert count_text(Count(Rules(), HI_LO, running, unseen).true) == text


def test_hi_lo_tags():
    assert [HI_LO.tag(card) for card in DECK[:13]] == [-1, *[1] * 5, *[0] * 3, *[-1] * 4]
