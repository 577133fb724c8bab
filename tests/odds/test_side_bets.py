"""A side bet's exact edge, against what a table really pays over every order of a small shoe."""

import random
from itertools import permutations

import pytest

from game.coach.house import side_edge
from game.core import DECK, SIDE_BETS, Action, Guest, Rules, Shoe, Table, Wager, events, parse_cards

PAY_TABLES = [each for side_bet in SIDE_BETS.values() for each in side_bet.pay_tables]
RULES = Rules(penetration=1)


def cards(text):
    return tuple(c for name in parse_cards(text) for c in DECK if c[:2] == name)


def paid(pay_table, shoe, company=()):
    """What a table pays on a side bet of 1."""
    table = Table(RULES, shoe=shoe, side_bets=[pay_table])
    table.deal(Wager(5_00).with_side(pay_table, 1_00), company, len(company))
    while table.in_round:
        table.play(Action.DECLINE if table.view.is_insurance else Action.STAND)
    return next(e.net for e in table.events if isinstance(e, events.SideBetSettled)) / 1_00


@pytest.mark.parametrize("pay_table", PAY_TABLES, ids=str)
@pytest.mark.parametrize("left", ["Qh Qh Qh Qd Ah Kh", "Qh Qh As Ac 9s Ks"])
def test_the_edge_is_the_mean_of_what_the_table_takes(pay_table, left):
    shoes = [Shoe(DECK + order + DECK[1:9], 0, 99, 52) for order in permutations(cards(left), 4)]
    mean = sum(paid(pay_table, shoe) for shoe in shoes) / len(shoes)
    shoe = Shoe(DECK + cards(left), 0, 99, 52)
    assert side_edge(pay_table, RULES, shoe) == pytest.approx(-mean, abs=1e-9)


@pytest.mark.parametrize("pay_table", PAY_TABLES[::2], ids=str)
@pytest.mark.parametrize("count", [1, 2, 3, 5])
def test_the_discards_finish_a_deal_that_empties_the_shoe(pay_table, count):
    """With one guest dealt first, the cards that matter are the 2nd, 3rd, 5th and 6th."""
    left, discards = cards("Qh Ah Qh Kd Qs")[:count], cards("Qh Qh Jh Ad Qd")
    orders = [a + b for a in permutations(left) for b in permutations(discards, 6 - count)]
    guest = [Guest("ann", 5_00, 5_00)]
    mean = sum(paid(pay_table, Shoe(o + DECK[1:9], 0, 99), guest) for o in orders) / len(orders)
    shoe = Shoe(discards + left, 0, 99, len(discards))
    assert side_edge(pay_table, RULES, shoe, 2, 1) == pytest.approx(-mean, abs=1e-9)


def test_a_finished_shoe_is_priced_as_a_full_one():
    shoe = Shoe.seeded(Rules(), 1)._replace(position=300)
    assert side_edge(PAY_TABLES[0], Rules(), shoe) == pytest.approx(0.0610932476)


@pytest.mark.parametrize("side_bet", SIDE_BETS.values(), ids=list(SIDE_BETS))
def test_a_judge_takes_the_spots_cards_in_either_order(side_bet):
    source = random.Random(1)
    for _ in range(5000):
        first, second, *dealer = *source.choices(DECK, k=3), source.random() < 0.5
        assert side_bet.judge(first, second, *dealer) == side_bet.judge(second, first, *dealer)
