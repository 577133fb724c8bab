"""Faults that blackjack games are known to ship with. Each result follows from the rules alone."""

from dataclasses import replace
from itertools import permutations

import pytest

from game.core import (
    TABLES,
    Action,
    Hand,
    IllegalAction,
    Outcome,
    Shoe,
    Table,
    events,
    shoe_seeds,
    total_of,
)
from tests.helpers import BET, dealt, net


@pytest.mark.parametrize(
    ("values", "total"),
    [((1, 1, 1, 6), "soft 19"), ((10, 1, 1), "hard 12"), ((5, 1, 1, 5), "hard 12")],
)
def test_several_aces_in_every_order(values, total):
    assert {str(total_of(order)) for order in permutations(values)} == {total}


@pytest.mark.parametrize(
    ("cards", "plays", "options", "result", "used"),
    [
        pytest.param("T 4 8 A 7 7", "S", {}, -10_00, 6, id="dealer's ace drops to 1"),
        pytest.param("T 6 7 A 4", "S", {}, 0, 4, id="dealer stands on soft 17"),
        pytest.param("T 6 7 A 4", "S", {"table": "downtown"}, -10_00, 5, id="or hits it"),
        pytest.param("T 6 6 T T", "H", {}, -10_00, 5, id="no draw against a bust"),
        pytest.param("T 6 6 T T", "H", {"table": "classic"}, -10_00, 5, id="nor at classic"),
        pytest.param("A T A 9 K 9", "P", {}, 20_00, 6, id="split 21 is no natural"),
        pytest.param("A T K A", "", {}, 0, 4, id="natural against natural"),
        pytest.param("A 6 K 5", "", {}, 15_00, 4, id="no draw against a natural"),
        pytest.param("A 6 K 5 T", "", {"table": "classic"}, 0, 5, id="classic has no naturals"),
        pytest.param("5 A 6 K T", "H", {"table": "classic"}, 0, 5, id="for the dealer either"),
        pytest.param("T A 9 K", "I", {}, 0, 4, id="insurance wins"),
        pytest.param("T A 9 7", "IS", {}, 5_00, 4, id="insurance loses"),
        pytest.param("A A K K", "I", {}, 10_00, 4, id="even money against a natural"),
        pytest.param("A A K 7", "I", {}, 10_00, 4, id="even money against none"),
        pytest.param("A 9 K 9", "", {"bet": 5_00}, 7_50, 4, id="$5 natural"),
        pytest.param("A 9 K 9", "", {"pays": "7:5"}, 14_00, 4, id="7:5"),
        pytest.param("A 9 K 9", "", {"pays": "2:1"}, 20_00, 4, id="2:1"),
        pytest.param("T A 6", "NU", {"hole_card": False}, -5_00, 3, id="early surrender"),
        pytest.param("T T 6 9", "U", {"surrender_ace": False}, -5_00, 4, id="against a ten"),
        pytest.param(
            "A 9 A 9 2 8 5 4", "PHD", {"play_split_aces": True}, 30_00, 8, id="played split aces"
        ),
        pytest.param("T T 6 9", "U", {"bet": 5_00}, -2_50, 4, id="$5 surrendered"),
        pytest.param("A 9 K 9", "", {"bet": 7_00, "table": "tourist"}, 8_40, 4, id="$7 at 6:5"),
        pytest.param("A 9 K 9", "", {"pays": "1:1"}, 10_00, 4, id="natural at 1:1"),
        pytest.param("6 T 5 A", "", {}, -10_00, 4, id="the peek saves a double"),
        pytest.param("6 6 5 T 2 K", "D", {}, 20_00, 6, id="a double gets one card"),
        pytest.param("T 6 5 T 6 5", "H", {}, 0, 6, id="21 stands by itself"),
        pytest.param("A 6 A T A 9 T", "P", {}, 20_00, 7, id="split aces get one card"),
        pytest.param("A 6 A T A 9 8 7 T", "PP", {"resplit_aces": True}, 30_00, 9, id="resplit"),
        pytest.param("8 7 8 T 3 T T", "PDS", {}, 30_00, 7, id="double after a split"),
        pytest.param("6 T 5 9 A", "D", {"table": "european"}, -20_00, 5, id="no hole card"),
        pytest.param("6 T 5 T A", "H", {"table": "european"}, -10_00, 5, id="natural beats 21"),
        pytest.param("T T 6 T", "H", {"table": "european"}, -10_00, 4, id="no second card"),
        pytest.param("A 9 K", "", {"table": "european"}, 15_00, 3, id="nor for a safe natural"),
        pytest.param("A T K 5", "", {"table": "european"}, 15_00, 4, id="just one for this"),
        pytest.param("T A 6 T K", "IH", {"table": "european"}, 0, 5, id="one for insurance"),
        pytest.param("T A 6 T 2", "IH", {"table": "european"}, -15_00, 5, id="and no more"),
    ],
)
def test_result_and_cards_used(cards, plays, options, result, used):
    table = dealt(cards, plays, **options)
    assert (net(table), table.shoe.position) == (result, used)
    assert table.round.hole is None


def test_split_hands_are_settled_one_by_one():
    table = dealt("8 9 8 T 6 T A", "PHS")
    settled = [(e.outcome, e.net) for e in table.events if isinstance(e, events.HandSettled)]
    assert settled == [(Outcome.BUST, -10_00), (Outcome.PUSH, 0)]


@pytest.mark.parametrize(
    ("cards", "plays", "options", "action", "why"),
    [
        ("6 9 6 T A", "H", {}, Action.SPLIT, "two cards of equal value"),
        ("6 9 6 T A", "H", {}, Action.DOUBLE, "first two cards"),
        ("6 9 6 T A", "H", {}, Action.SURRENDER, "first two cards"),
        ("8 9 8 T", "", {"bankroll": 15_00}, Action.SPLIT, r"\$10 more .* have \$5"),
        ("8 9 8 T", "", {"bankroll": 15_00}, Action.DOUBLE, r"\$10 more .* have \$5"),
        ("8 A 8 T", "", {"bankroll": 14_00}, Action.INSURE, r"\$5 more .* have \$4"),
        ("8 A 8 5", "", {}, Action.SURRENDER, "insurance first"),
        ("8 9 8 T", "", {}, Action.INSURE, "only when"),
        ("8 9 8 T 7", "P", {}, Action.SURRENDER, "after a split"),
        ("8 9 8 T 8 8 8", "PPP", {}, Action.SPLIT, "4 hands at most"),
        ("8 9 8 T 3", "P", {"table": "tourist"}, Action.DOUBLE, "after a split"),
        ("T A 6 9", "N", {"surrender_ace": False}, Action.SURRENDER, "against an ace"),
        ("5 6 6 9", "", {"double": "9-10"}, Action.DOUBLE, "hard 9-10"),
        ("5 6 2 9", "", {"double": "8-11"}, Action.DOUBLE, "hard 8-11"),
        ("A 6 8", "", {"table": "european"}, Action.DOUBLE, "hard 9-11"),
        ("A 6 A T A", "P", {"resplit_aces": True}, Action.HIT, "one card each"),
        ("8 9 8 T", "", {"table": "classic"}, Action.SPLIT, "no splitting"),
        ("T 9 T T", "S", {}, Action.HIT, "No hand is in play"),
    ],
)
def test_refusal_says_why_and_changes_nothing(cards, plays, options, action, why):
    table = dealt(cards, plays, **options)
    before = vars(table) | {"events": table.events[:]}
    with pytest.raises(IllegalAction, match=why):
        table.play(action)
    assert action not in table.legal_actions
    assert vars(table) == before


def test_any_two_ten_values_are_a_pair():
    assert Action.SPLIT in dealt("J 6 K 9").legal_actions


@pytest.mark.parametrize(("hole", "after"), [("T", 0), ("9", 100_00), ("8", 200_00)])
def test_all_in_counts_the_stake_once(hole, after):
    table = dealt(f"T T 9 {hole}", bet=100_00)
    assert table.bankroll == 0
    table.play(Action.STAND)
    assert table.bankroll == after


@pytest.mark.parametrize("bet", [0, 4_00, 501_00, 10_50, -10_00, 10.0, "10", 200_00])
def test_bad_bets_are_refused(bet):
    table = Table(TABLES["strip"], 100_00)
    with pytest.raises(IllegalAction, match=r"\$"):
        table.deal(bet)
    assert (table.bankroll, table.shoe.position) == (100_00, 0)


def test_the_round_is_finished_before_the_cut_card_brings_a_shuffle():
    table = dealt("2 T 3 7 4 5", "HHS", decks=1, penetration=5 / 52)
    assert not any(isinstance(event, events.Shuffled) for event in table.events)
    assert isinstance(table.deal(BET)[0], events.Shuffled)
    assert table.opening_shoe.position == 0


def test_an_empty_shoe_takes_back_only_the_discards():
    rules = replace(TABLES["strip"], decks=1, penetration=1)
    cards = Shoe.stacked("2h 7h 2s Th 2d").fill(rules, 0).cards
    table = Table(rules, shoe=Shoe(cards[5:] + cards[:5], 0, rules.cut, position=47))
    table.deal(BET)
    table.play(Action.HIT)
    happened = table.play(Action.HIT)
    assert events.Shuffled(in_play=5) in happened
    assert table.shoe.cards[:5] == cards[:5]
    assert sorted(map(str, table.shoe.cards[5:])) == sorted(map(str, cards[5:]))
    assert table.shoe.cards[5:] != cards[5:]
    assert table.shoe.position == 6


def test_the_bet_never_changes_the_cards():
    def cards_seen(bet):
        table, seen = Table(TABLES["tourist"], 10**8, seeds=shoe_seeds(7)), []
        for _ in range(50):
            table.deal(bet)
            while table.in_round:
                table.play(min(table.legal_actions & {Action.STAND, Action.DECLINE}))
            seen += [event for event in table.events if isinstance(event, events.Dealt)]
        return seen

    assert cards_seen(5_00) == cards_seen(500_00)


@pytest.mark.parametrize("card", [8, "8", None])
def test_a_hand_of_something_other_than_cards_names_the_cure(card):
    with pytest.raises(TypeError, match=r"card_of\(8\)"):
        Hand.of(card, card)
