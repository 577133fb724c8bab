"""Finished hands, shoes that run out, and bad input."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.core import ACE, TABLES, TEN, VALUES, Action, DealerResult, Rules
from game.odds import action_values, basic_chart, chart_edge, dealer_odds, solve
from game.odds.arguments import MAX_SHOE
from game.odds.method.holdings import hand_of
from tests.odds.reference import shoe_of, without
from tests.strategies import any_rules

STRIP = TABLES["strip"]
card_values = st.sampled_from(VALUES)


def test_a_finished_hand_only_stands():
    def value(hand):
        return action_values(STRIP, hand, TEN, shoe_of(*[TEN] * 9), hands=1 + hand.from_split)

    assert value(hand_of(ACE, TEN)) == {Action.STAND: pytest.approx(1.5)}
    assert value(hand_of(ACE, TEN, from_split=True)) == {Action.STAND: pytest.approx(1)}
    assert value(hand_of(5, 6, 2)._replace(doubled=True)) == {Action.STAND: pytest.approx(-2)}


def test_a_split_hand_is_one_of_several_whichever_way_that_is_said():
    rules = STRIP.changed(max_hands=2, das=False)
    split = hand_of(8, 8, from_split=True)
    expected = action_values(rules, split, 6, hands=2)
    assert expected.keys() == {Action.HIT, Action.STAND}
    assert action_values(rules, split, 6) == expected
    assert action_values(rules, hand_of(8, 8), 6, hands=2) == expected


def test_surrender_is_worth_exactly_half_a_bet():
    assert {action_values(STRIP, hand_of(8, 8), up)[Action.SURRENDER] for up in VALUES} == {-0.5}


def test_with_no_hole_card_the_natural_is_still_to_come():
    unseen = shoe_of(TEN, 9, 9, 9)
    assert dealer_odds(TABLES["european"], ACE, unseen)[DealerResult.NATURAL] == pytest.approx(0.25)
    assert dealer_odds(STRIP, ACE, unseen)[DealerResult.TWENTY] == pytest.approx(1)
    assert dealer_odds(TABLES["classic"], ACE, unseen)[DealerResult.TWENTY_ONE] == pytest.approx(
        0.25
    )


def test_the_dealer_gets_the_discards_only_when_the_shoe_is_empty():
    assert dealer_odds(STRIP, TEN, shoe_of(7))[DealerResult.SEVENTEEN] == pytest.approx(1)
    odds = dealer_odds(STRIP, TEN, shoe_of(6), discards=shoe_of(2, TEN, TEN, TEN))
    assert (odds[DealerResult.EIGHTEEN], odds[DealerResult.BUST]) == pytest.approx((0.25, 0.75))


def test_with_nothing_unseen_the_hole_card_is_one_of_the_discards():
    hand, discards = hand_of(TEN, 6), without(STRIP.counts, [TEN, 6, ACE])
    expected = action_values(STRIP, hand, ACE, discards)
    assert action_values(STRIP, hand, ACE, shoe_of()) == pytest.approx(expected, abs=1e-12)


def test_a_peek_that_could_not_have_failed_is_refused():
    tens = shoe_of(*[TEN] * 20)
    with pytest.raises(ValueError, match="gives the dealer blackjack"):
        dealer_odds(STRIP, ACE, tens)
    assert dealer_odds(STRIP, ACE, tens, peeked=False)[DealerResult.NATURAL] == pytest.approx(1)


@pytest.mark.parametrize("shoe", [shoe_of(), shoe_of(5), shoe_of(2, 3, 4, 6), shoe_of(*[8] * 10)])
def test_a_shoe_that_may_run_out_has_no_edge(shoe):
    for call in (lambda: solve(STRIP, shoe), lambda: chart_edge(STRIP, basic_chart(STRIP), shoe)):
        with pytest.raises(ValueError, match="may run out"):
            call()


@settings(max_examples=30)
@given(
    any_rules(),
    card_values,
    st.none() | card_values,
    card_values,
    st.lists(card_values, max_size=14),
)
def test_any_few_cards_give_possible_figures(rules, first, second, up, cards):
    hand, unseen = hand_of(first, second or first), shoe_of(*cards)
    assume(not hand.is_finished(rules) and any({card, up} != {ACE, TEN} for card in cards))
    most = {Action.DOUBLE: 2, Action.SPLIT: 2 * rules.max_hands}
    for action, value in action_values(rules, hand, up, unseen).items():
        assert abs(value) <= most.get(action, 1) + 1e-9
    odds = dealer_odds(rules, up, unseen).values()
    assert min(odds) >= 0
    assert sum(odds) == pytest.approx(1)


@pytest.mark.parametrize(("value", "edge"), [(TEN, 0), (8, -4), (7, 0)])
def test_a_shoe_of_one_value(value, edge):
    """Tens push. Eights bust the dealer, so split to four hands. Sevens push at 21."""
    rules = Rules(double="none")
    assert solve(rules, shoe_of(*[value] * 40)).house_edge == pytest.approx(edge, abs=1e-12)


def test_the_largest_shoe_is_nearly_an_infinite_one():
    decks = MAX_SHOE // sum(Rules(decks=1).counts)
    shoe = [decks * cards for cards in Rules(decks=1).counts]
    # The edge is close to linear in 1 / decks.
    four, eight = (solve(Rules(decks=decks)).house_edge for decks in (4, 8))
    assert solve(Rules(), shoe).house_edge == pytest.approx(2 * eight - four, abs=5e-5)


@pytest.mark.parametrize(
    "shoe",
    [
        *([4] * 9, [4] * 11, [-1] + [4] * 9, [4.5] * 10, [10**30] * 10),
        *("0123456789", 52, count(), Counter(VALUES), set(range(20, 30))),
    ],
)
def test_bad_shoes_are_refused(shoe):
    for call in (
        lambda: solve(STRIP, shoe),
        lambda: chart_edge(STRIP, basic_chart(STRIP), shoe),
        lambda: action_values(STRIP, hand_of(9, 7), 6, shoe),
        lambda: dealer_odds(STRIP, 6, shoe),
    ):
        with pytest.raises(ValueError, match="a shoe"):
            call()


@pytest.mark.parametrize(
    ("hand", "up", "hands", "message"),
    [
        (hand_of(9), 6, 1, "waiting for a card"),
        (hand_of(9, 2)._replace(doubled=True), 6, 1, "waiting for a card"),
        (hand_of(9, 9, 9), 6, 1, "bust"),
        (hand_of(9, 9), 11, 1, "up card"),
        (hand_of(9, 9), 10.0, 1, "up card"),
        (hand_of(9, 9), 6, 2.0, "hands must be"),
        (hand_of(9, 9), 6, 5, "hands must be"),
    ],
)
def test_bad_hands_are_refused(hand, up, hands, message):
    with pytest.raises(ValueError, match=message):
        action_values(STRIP, hand, up, STRIP.counts, hands=hands)


def test_by_default_all_is_unseen_but_the_cards_named():
    hand, rest = hand_of(8, 8), without(STRIP.counts, [8, 8, TEN])
    assert action_values(STRIP, hand, TEN) == action_values(STRIP, hand, TEN, rest)
    assert dealer_odds(STRIP, TEN) == dealer_odds(STRIP, TEN, without(STRIP.counts, [TEN]))
    with pytest.raises(ValueError, match="cannot all come from 1 deck"):
        action_values(Rules(decks=1), hand_of(*[ACE] * 4), ACE)


def test_threads_that_share_a_shoe_get_the_same_edges():
    tables, shoe = [Rules(das=False), Rules(double="none"), Rules()], [20] * 9 + [70]
    with ThreadPoolExecutor() as pool:
        edges = [each.house_edge for each in pool.map(solve, tables, [shoe] * len(tables))]
    solve(STRIP)  # The solver keeps its work on one shoe only.
    assert edges == pytest.approx([solve(rules, shoe).house_edge for rules in tables], abs=1e-12)
