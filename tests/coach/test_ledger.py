import math
import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice
from operator import mul

import pytest

from game.coach import RoundGrade, Tally, advice_for, advise, grade_round, table_edge
from game.coach.house import shoe_edge
from game.core import TABLES, Action, Record, Rules, Shoe, Table, shoe_seeds
from game.core.cards import counts_of
from game.counting import HI_LO
from game.odds import basic_chart, chart_edge
from tests.helpers import BET, dealt, net
from tests.odds.reference import rows
from tests.school.students import without_suits


def by_the_chart(table):
    return basic_chart(table.rules)(table.view)


def always_stands(table):
    return Action.STAND if Action.STAND in table.legal_actions else Action.DECLINE


def splits_tens_and_insures(table):
    if Action.INSURE in table.legal_actions:
        return Action.INSURE
    if Action.SPLIT in table.legal_actions and table.round.hand.pair == 10:
        return Action.SPLIT
    return by_the_chart(table)


ONE_DECK = replace(TABLES["strip"], decks=1, penetration=0)


def rounds_of(strategy, count):
    """At one deck shuffled every round: each one's record and result, and whether it strayed."""
    table = Table(ONE_DECK, 10**7, seeds=shoe_seeds(1))
    for _ in range(count):
        table.deal(BET)
        strayed = False
        while table.in_round:
            play = strategy(table)
            strayed = strayed or play is not by_the_chart(table)
            table.play(play)
        yield Record.of(table), net(table), strayed


def test_following_the_advice_costs_exactly_nothing():
    for record, _, _ in rounds_of(by_the_chart, 200):
        graded = grade_round(record)
        assert (graded.choices, graded.mistakes) == (0, ())
        assert graded.house == pytest.approx(0.0016088474 * BET)  # One deck favours the player.


@pytest.mark.parametrize(
    ("strategy", "rounds"), [(always_stands, 2000), (splits_tens_and_insures, 4000)]
)
def test_luck_averages_zero_for_bad_players(strategy, rounds, monkeypatch):
    """A round that kept to the chart is not priced again: the test above shows what it gets."""
    priced = cache(advice_for)
    monkeypatch.setattr("game.coach.grading.advice_for", lambda view: priced(without_suits(view)))
    by_chart, tallies = RoundGrade((), -table_edge(ONE_DECK) * BET), []
    for record, won, strayed in rounds_of(strategy, rounds):
        graded = grade_round(record) if strayed else by_chart
        tallies.append(Tally.of_result(BET, won).graded(graded.house, graded.choices))
    tally = Tally(*map(sum, zip(*tallies, strict=True)))
    error = math.sqrt(tally.card_luck_squared)
    assert abs(tally.card_luck) < 2.5 * error
    assert tally.choices / BET < -2.5 * error  # So a ledger that called this luck would fail.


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


def rich_shoes(rules, source):
    """Shoes at which a counter would bet big, each in many orders, and with its house edge."""
    while True:
        shoe = Shoe.seeded(rules, source.randrange(10**9))._replace(position=30)
        gone, left = shoe.cards[:30], shoe.cards[30:]
        if sum(map(HI_LO.tag, gone)) >= 5:
            edge = shoe_edge(rules, shoe)
            for _ in range(50):
                yield shoe._replace(cards=gone + tuple(source.sample(left, len(left)))), edge


def test_a_counters_gain_goes_to_the_house_and_luck_averages_zero():
    rules, rounds = Rules(decks=1), 10_000
    chart, tallies = basic_chart(rules), []
    for shoe, edge in islice(rich_shoes(rules, random.Random(1)), rounds):
        table = Table(rules, 10**7, shoe, shoe_seeds(1))
        table.deal(BET)
        while table.in_round:
            table.play(chart(table.view))
        tallies.append(Tally.of_result(BET, net(table)).graded(-edge * BET, 0))
    tally = Tally(*map(sum, zip(*tallies, strict=True)))
    error = math.sqrt(tally.card_luck_squared)
    assert abs(tally.card_luck) < 2 * error
    assert tally.house / BET > 3 * error  # So a ledger that called this luck would fail.


def test_the_house_takes_the_edge_of_the_shoe_before_the_deal():
    rules = TABLES["downtown"]
    low, high = "2 3 4 5 6 " * 3, "A T T K Q " * 3
    for gone, sign in ((low, 1), (high, -1)):
        shoe = Shoe.stacked(gone + "9 8 9 T").fill(rules, 0)._replace(position=15)
        table = Table(rules, shoe=shoe)
        table.deal(BET)
        table.play(Action.STAND)
        exact = -chart_edge(rules, basic_chart(rules), counts_of(shoe.cards[15:]))
        assert sign * exact > 0.03
        assert grade_round(Record.of(table)).house / BET == pytest.approx(exact, abs=0.005)


@pytest.mark.parametrize(
    "next_bet",
    [lambda bet, won: bet * 2 if won < 0 else BET, lambda bet, won: bet * 2 if won > 0 else BET],
    ids=["doubles after a loss", "doubles after a win"],
)
def test_one_player_in_twenty_is_told_so_however_they_bet(next_bet):
    outcomes = [row for row in rows("round_outcomes") if row["ruleset"].startswith("6D")]
    results = [float(row["net_result"]) for row in outcomes]
    chances = [float(row["probability"]) for row in outcomes]
    mean = sum(map(mul, results, chances)) / sum(chances)
    source, told, players = random.Random(1), Counter(), 3000

    @cache
    def tally_of(bet, won):
        return Tally.of_result(bet, round(won * bet)).graded(mean * bet, 0)

    for _ in range(players):
        bet, tallies = BET, [Tally(rounds=100)]
        for won in source.choices(results, chances, k=100):
            tallies.append(tally_of(bet, won))
            bet = min(next_bet(bet, won), 50 * BET)
        words = Tally(*map(sum, zip(*tallies, strict=True))).luck_in_words
        one_in, side = re.search(r"player in ([\d,]+) runs this (\w+)", words).groups()
        told[side] += int(one_in.replace(",", "")) >= 20
    assert told == {side: pytest.approx(players / 20, rel=0.2) for side in ("hot", "cold")}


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
