import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings

from game.coach import Verdict, advice_for, advise, grade
from game.core import (
    TABLES,
    UNIT,
    Action,
    IllegalAction,
    Record,
    Shoe,
    Table,
    payoff,
    shoe_seeds,
)
from tests.helpers import BET, any_play, dealt
from tests.strategies import any_rules, seeds


@pytest.mark.parametrize(
    ("cards", "plays", "options", "action"),
    [
        ("T A 5 9", "N", {}, Action.HIT),
        ("T A 5 9", "N", {"h17": True}, Action.SURRENDER),
        ("T A 5 9", "", {}, Action.DECLINE),
        ("A 5 A T", "", {"bankroll": BET}, Action.HIT),
        ("8 6 8 T", "", {"bankroll": BET}, Action.STAND),
        ("J 6 K T", "", {"bankroll": BET}, Action.STAND),
        ("8 6 8 T", "", {}, Action.SPLIT),
        ("6 T 5 9", "", {}, Action.DOUBLE),
        ("6 T 5", "", {"table": "european"}, Action.HIT),
        ("6 6 5 9", "", {"table": "classic"}, Action.HIT),
        ("A 4 2 T 5", "H", {}, Action.STAND),
    ],
)
def test_advice_follows_the_rules_and_the_bankroll(cards, plays, options, action):
    assert advise(dealt(cards, plays, **options)).action is action


def test_values_match_an_outside_analyser():
    """Eric Farmer's figures for T 6 against T from six decks. One hit leaves 17 or more."""
    values = advise(dealt("T T 6 9")).values
    assert values == pytest.approx(
        {
            Action.STAND: -0.540954439019,
            Action.HIT: -0.534675562453,
            Action.DOUBLE: -1.069351124905,
            Action.SURRENDER: -0.5,
        },
        abs=1e-9,
    )


def test_insurance_is_its_own_decision():
    values = advise(dealt("9 A 8 5", table="tourist")).values
    assert values == pytest.approx({Action.DECLINE: 0, Action.INSURE: (16 - 33 / 2) / 49})


def test_the_peek_changes_the_chance_to_bust():
    """Under a peeked ace the hole card is one of 34 that are not tens. 15 + 16 cards bust a 16."""
    assert advise(dealt("T A 6 5", "N", table="tourist")).bust == pytest.approx(
        (15 + 15 * 33 / 34) / 48
    )


def test_an_empty_shoe_is_advised_from_the_discards():
    rules = replace(TABLES["strip"], decks=1, penetration=1, surrender=False)
    cards = Shoe.stacked("T 9 4 8").fill(rules, 0).cards
    table = Table(rules, shoe=Shoe(cards[4:] + cards[:4], 0, rules.cut, position=48))
    table.deal(BET)
    assert advise(table).bust == pytest.approx((15 + 3 + 3) / 48)


def test_there_is_no_advice_between_rounds():
    with pytest.raises(IllegalAction, match="deal first"):
        advise(Table(TABLES["strip"]))


def test_a_mistake_is_priced():
    table = dealt("T 9 3 8")
    graded = grade(table.view, Action.STAND)
    assert graded.verdict is Verdict.MISTAKE
    assert graded.cost == pytest.approx(156, abs=5)


def test_a_near_tie_is_close_and_a_better_play_gets_credit():
    close = grade(dealt("T T 6 9", surrender=False).view, Action.STAND)
    assert close.verdict is Verdict.CLOSE
    situation = dealt("4 T 4 9 4 4", "HH", decks=1, surrender=False).view
    better = grade(situation, Action.STAND)
    assert (better.advice.action, better.verdict) == (Action.HIT, Verdict.BETTER)
    assert better.gain == pytest.approx(-0.564525651830 + 0.628350707176)
    assert grade(situation, Action.HIT).verdict is Verdict.RIGHT


def decisions(rules, seed, rounds):
    source = random.Random(seed)
    table = Table(rules, 10**7, seeds=shoe_seeds(seed))
    for _ in range(rounds):
        table.bankroll = source.choice([10**7, 10**7, BET])
        table.deal(BET)
        while table.in_round:
            yield table
            table.play(any_play(table, source))


def bust_chance(table):
    """By listing every way to choose the hole card and then the next card."""
    state, cards = table.round, Counter(dict(zip(range(1, 11), table.unseen, strict=True)))
    peeked = state.peeks and Action.DECLINE not in table.legal_actions
    holes = {v: n for v, n in cards.items() if not (peeked and {v, state.up} == {1, 10})}
    ways = Counter()
    for hole, times in holes.items() if state.hole else [(None, 1)]:
        for value, count in cards.items():
            ways[table.view.total.plus(value).bust] += times * (count - (value == hole))
    return ways[True] / ways.total()


@settings(max_examples=15)
@given(any_rules(), seeds)
def test_advice_is_legal_and_its_figures_agree(rules, seed):
    for table in decisions(rules, seed, 25):
        advice, view = advise(table), table.view
        assert advice.action in view.legal
        if sum(view.unseen) < 30 or view.known_hole:
            continue
        assert set(advice.values) == view.legal
        assert advice.bust == pytest.approx(bust_chance(table))
        assert sum(advice.dealer.values()) == pytest.approx(1)
        if Action.STAND in view.legal:
            standing = sum(p * payoff(rules, view.hand, end) for end, p in advice.dealer.items())
            assert advice.values[Action.STAND] == pytest.approx(standing / UNIT)


@settings(max_examples=10)
@given(any_rules(), seeds)
def test_the_hole_card_and_the_order_of_the_shoe_change_nothing(rules, seed):
    source = random.Random(seed)
    for table in decisions(replace(rules, penetration=0), seed, 10):
        record, cards = Record.of(table), list(table.shoe.cards)
        hidden = [3] * rules.hole_card + list(range(table.shoe.position, len(cards)))
        for place, card in zip(
            hidden, source.sample([cards[i] for i in hidden], len(hidden)), strict=True
        ):
            cards[place] = card
        if not table.round.dealer.plus(cards[3]).is_natural(rules):
            swapped = record._replace(shoe=Shoe(tuple(cards), 0, 1)).replay()
            assert swapped.view == table.view
            assert advice_for.__wrapped__(swapped.view) == advise(table)
