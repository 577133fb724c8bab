"""Odds with known cards and perks: against outside figures, the plain solver and real play."""

import random
from itertools import permutations
from statistics import fmean, stdev

import pytest

from game.core import (
    TABLES,
    VALUES,
    Action,
    DealerResult,
    Known,
    Perks,
    Rules,
    Shoe,
    Spot,
    Table,
    card_of,
)
from game.core.cards import counts_of
from game.core.view import ANY_VALUE, UNMARKED
from game.odds import action_values, dealer_odds, solve
from game.odds.known import known_values, round_values
from game.odds.method.holdings import hand_of
from tests.odds.reference import rows, shoe_of, values, without

EXACT = tuple(frozenset([value]) for value in VALUES)
HIGH_AND_LOW = (frozenset(range(2, 7)), frozenset([1, 7, 8, 9, 10]))


@pytest.mark.parametrize("row", rows("known_cards"))
def test_the_reference(row):
    rules = Rules(decks=int(row["decks"]), h17=row["dealer"] == "H17")
    known = {"hole": values(row["hole"]) or VALUES, "next_card": values(row["next"]) or VALUES}
    found = action_values(rules, hand_of(*values(row["cards"])), *values(row["up"]), **known)
    for action in (Action.STAND, Action.HIT, Action.DOUBLE):
        assert found[action] == pytest.approx(float(row[f"ev_{action}"]), abs=1e-9)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(("cards", "up"), [((10, 6), 10), ((1, 7), 1), ((9, 9), 6), ((1, 1), 9)])
def test_knowing_nothing_is_the_plain_solver(table, cards, up):
    rules, hand = TABLES[table], hand_of(*cards)
    plain, unseen = action_values(rules, hand, up), without(rules.counts, [*cards, up])
    found = known_values(rules, Spot((hand,)), up, unseen, Known(), plain)
    assert found == pytest.approx(plain, abs=1e-9)


def dealt_in_every_order(rules, cards, up, unseen, known, actions):
    """The mean result of some actions and then standing, at a table, over all shoe orders."""
    nets = []
    for order in set(permutations(unseen)):
        hole, after = order[0], order[rules.hole_card]
        if after in known.next and (hole in known.hole or not rules.hole_card):
            shoe = Shoe(tuple(map(card_of, (cards[0], up, cards[1], *order))), 0, 99)
            table = Table(rules, 1000_00, shoe)
            table.deal(100_00)
            if Action.DECLINE in table.legal_actions:
                table.play(Action.DECLINE)
            if table.in_round:
                for action in actions:
                    table.play(action)
                while table.in_round:
                    table.play(
                        Action.SPLIT if Action.SPLIT in table.legal_actions else Action.STAND
                    )
                nets.append(table.bankroll / 100_00 - 10)
    return sum(nets) / len(nets)


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("next_card", [{1}, {10}, {1, 9}, set(VALUES)])
def test_split_aces_match_every_order_of_a_small_shoe(hole_card, next_card):
    rules = Rules(resplit_aces=True, hole_card=hole_card)
    unseen = (1, 1, 9, 9, 10, 10, 10, 10)
    known = Known(frozenset({1, 10} if hole_card else VALUES), frozenset(next_card))
    spot = Spot((hand_of(1, 1),))
    actions = [Action.SPLIT, Action.DOUBLE, Action.STAND]
    found = known_values(rules, spot, 9, shoe_of(*unseen), known, actions)
    for action in actions:
        real = dealt_in_every_order(rules, (1, 1), 9, unseen, known, [action])
        assert found[action] == pytest.approx(real, abs=1e-9)


def test_with_no_hole_card_a_known_ten_makes_the_dealers_blackjack():
    rules = TABLES["european"].changed(surrender=True)
    found = action_values(rules, hand_of(10, 10), 1, next_card=[10])
    assert (found[Action.STAND], found[Action.SURRENDER]) == pytest.approx((-1, -0.5))
    assert dealer_odds(rules, 1, next_card=[10])[DealerResult.NATURAL] == pytest.approx(1)


def test_standing_hands_the_next_card_to_the_waiting_split_hand():
    rules, ace = Rules(max_hands=2), Known(frozenset([9]), frozenset([1]))
    spot = Spot((hand_of(10, 10, from_split=True), hand_of(10, from_split=True)))
    unseen = without(rules.counts, [10] * 4)
    found = known_values(rules, spot, 10, unseen, ace, [Action.HIT, Action.STAND])
    assert found[Action.HIT] == pytest.approx(1)
    assert found[Action.STAND] > 1.5


@pytest.mark.parametrize(
    ("table", "known", "words"),
    [
        ("european", {"hole": [5]}, "no hole card"),
        ("strip", {"hole": [1]}, "gives the dealer blackjack"),
        ("tourist", {"hole": [2], "unseen": (4, 0, *[4] * 8)}, "hole card may be"),
        ("tourist", {"hole": [2], "next_card": [2], "unseen": (4, 1, *[4] * 8)}, "next card may"),
        ("strip", {"hole": []}, "a list of values"),
        ("strip", {"next_card": 10}, "a list of values"),
        ("strip", {"next_card": [5], "unseen": shoe_of(2, 5, 5)}, "may run out"),
    ],
)
def test_impossible_knowledge_is_refused(table, known, words):
    with pytest.raises(ValueError, match=words):
        action_values(TABLES[table], hand_of(10, 6), 10, **known)


def round_value(rules, perks=Perks(), hole=UNMARKED, marks=UNMARKED):  # noqa: B008
    deck = [count / sum(rules.counts) for count in rules.counts]
    return deck @ round_values(rules, perks, (hole,) * 10, marks) @ deck


@pytest.mark.parametrize("table", TABLES)
def test_an_endless_shoe_is_the_limit_of_a_large_one(table):
    large = solve(TABLES[table], [count * 240 for count in Rules(decks=8).counts])
    assert round_value(TABLES[table]) == pytest.approx(-large.house_edge, abs=1e-5)


@pytest.mark.parametrize(
    "perks",
    [
        Perks(two_to_one=True, charlie=True, push_22=True, any_time=True, rescue=5),
        Perks(ties_win=True, coupon=True, rebate=2, redraw=True),
    ],
)
def test_a_table_pays_what_perks_and_marks_are_priced_at(perks):
    """A price is the mean of what follows, so the surprises sum to nothing, within their error."""
    rules, source, surprises = Rules(max_hands=1), random.Random(1), []
    for _ in range(2500):
        cards = source.choices([card_of(min(rank, 10)) for rank in range(1, 14)], k=30)
        table = Table(rules, 1000_00, Shoe(tuple(cards), 0, 99))
        table.deal(100_00, perks=[perks])
        price = None
        while table.in_round:
            state, top = table.round, table.shoe.cards[table.shoe.position]
            if Action.DECLINE in table.legal_actions:
                table.play(Action.DECLINE)
                continue
            group = next(each for each in HIGH_AND_LOW if top.value in each)
            known = Known(frozenset([state.hole.value]), group, HIGH_AND_LOW)
            found = known_values(rules, state.spot, state.up, None, known, table.legal_actions)
            price = max(found.values()) if price is None else price
            table.play(max(found, key=found.get))
        if price is not None:
            surprises.append(table.bankroll / 100_00 - 10 - price)
    assert abs(fmean(surprises)) < 3 * stdev(surprises) / len(surprises) ** 0.5 < 0.12


def test_a_counted_shoe_agrees_with_an_endless_one_when_it_is_large():
    perks = Perks(charlie=True, redraw=True, any_time=True, rebate=1)
    spot, rules = Spot((hand_of(8, 8),), perks=perks), Rules()
    known = Known(ANY_VALUE - {10}, HIGH_AND_LOW[0], HIGH_AND_LOW)
    large = [count * 1000 for count in counts_of(Shoe.seeded(rules, 0).cards)]
    legal = spot.legal_actions(rules)
    endless = known_values(rules, spot, 7, None, known, legal)
    assert known_values(rules, spot, 7, large, known, legal) == pytest.approx(endless, abs=1e-4)


def test_what_seeing_cards_is_worth():
    plain = round_value(Rules())
    assert round_value(Rules(), hole=EXACT) - plain == pytest.approx(0.135, abs=0.01)
    assert round_value(Rules(), marks=EXACT) - plain == pytest.approx(0.4, abs=0.05)
