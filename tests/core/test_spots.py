"""Several spots at one table: the order of the deal and of play, and when the dealer draws."""

import numpy as np
import pytest

from game.core import (
    DECK,
    TABLES,
    Action,
    Guest,
    IllegalAction,
    Limits,
    Record,
    Rules,
    Shoe,
    Table,
    events,
    shoe_seeds,
)
from tests.helpers import BET, LETTERS

ANN, BOB = Guest("ann", 5_00, 100_00), Guest("bob", 20_00, 20_00)


def played(cards, plays="", table="strip"):
    """Ann, the player and Bob, in that order."""
    result = Table(TABLES[table], 100_00, Shoe.stacked(cards))
    result.deal(BET, [ANN, BOB], place=1)
    for letter in plays:
        result.play(LETTERS[letter])
    return result


def nets(table):
    return [
        table.bankroll_at(n) - had for n, had in enumerate([ANN.bankroll, 100_00, BOB.bankroll])
    ]


def test_the_deal_is_one_card_each_the_up_card_one_more_each_and_the_hole_card():
    dealt = [e for e in played("2 3 4 5 6 7 8 9").events if isinstance(e, events.Dealt)]
    assert [(e.spot, e.card and e.card.value) for e in dealt] == [
        (0, 2), (1, 3), (2, 4), (None, 5), (0, 6), (1, 7), (2, 8), (None, None),
    ]  # fmt: skip
    assert all(e.opening for e in dealt)


def test_everybody_is_offered_insurance_before_the_peek():
    table = played("9 9 9 A 9 9 9 K", "IN")
    assert not any(isinstance(e, events.Peeked) for e in table.events)
    assert table.view.turn == 2
    assert table.legal_actions == {Action.DECLINE}  # Bob has staked all that he had.
    assert table.play(Action.DECLINE)[1] == events.Peeked(natural=True)
    assert nets(table) == [0, -BET, -BOB.bet]


@pytest.mark.parametrize(
    ("cards", "plays", "table", "dealers_cards"),
    [
        pytest.param("T T T 5 6 6 6 7 K K K", "HHH", "strip", 2, id="all bust"),
        pytest.param("T T T 5 6 6 9 7 K K 5", "HHS", "strip", 3, id="one stands"),
        pytest.param("A T T 5 K 6 6 7 K", "UH", "strip", 2, id="natural, surrender, bust"),
        pytest.param("T T A T 6 6 K K K 5", "HH", "european", 2, id="one card for a natural"),
        pytest.param("T T T T 6 6 6 K K K", "HHH", "european", 1, id="none for nobody"),
    ],
)
def test_the_dealer_draws_while_any_bet_depends_on_it(cards, plays, table, dealers_cards):
    table = played(cards, plays, table)
    assert not table.in_round
    assert len(table.round.dealer.cards) == dealers_cards


def test_the_company_plays_up_to_the_players_turn_and_after_it():
    stand = dict.fromkeys(["ann", "bob"], lambda view: Action.STAND)
    table = played("T T T 9 T 9 8 T")
    assert [e.spot for e in table.play_company(stand)] == [0]
    assert table.play_company(stand) == []
    table.play(Action.STAND)
    assert table.play_company(stand)[-1] == events.RoundOver(0)
    assert nets(table) == [ANN.bet, 0, -BOB.bet]


def test_a_round_finishes_even_when_it_takes_every_card_of_the_deck():
    cards = tuple(sorted(DECK, key=lambda card: -card.value))
    table = Table(Rules(decks=1), 1000_00, Shoe(cards, 0, 52))
    table.deal(BET, [Guest(str(n), BET, 1000_00) for n in range(6)])
    while table.in_round:
        table.play(Action.SPLIT if Action.SPLIT in table.legal_actions else Action.HIT)
    assert events.Shuffled(in_play=52) in table.events
    assert table.shoe.finished
    assert Record.of(table).replay().round == table.round


@pytest.mark.parametrize(
    ("company", "place", "words"),
    [
        ([ANN] * 7, 0, "1 to 7 spots"),
        ([ANN], 2, "place is from 0 to 1"),
        ([Guest("cy", 50_00, 20_00)], 0, "cy: You can't bet"),
    ],
)
def test_a_refused_deal_changes_nothing(company, place, words):
    table = Table(TABLES["strip"], 100_00)
    with pytest.raises(IllegalAction, match=words):
        table.deal(BET, company, place)
    assert (table.round, table.bankroll, table.shoe.position) == (None, 100_00, 0)


def test_a_record_keeps_its_own_limits():
    table = Table(TABLES["strip"], 100_00, limits=Limits(1_00, 2_00))
    assert table.bet_refusal(BET) == "Bets are whole dollars from $1 to $2."
    table.deal(1_00)
    assert Record.of(table).replay().round == table.round


def test_a_record_with_an_action_too_many_is_refused():
    record = Record.of(played("T T T 9 T 9 8 T", "SSS"))
    with pytest.raises(IllegalAction, match="never asks"):
        record._replace(actions=(Action.STAND,) * 2).replay()


def test_the_cut_card_comes_out_once_with_the_card_that_reaches_it():
    table = Table(TABLES["strip"], 100_00, Shoe(DECK * 6, 0, cut=3))
    kinds = [type(event) for event in table.deal(BET)]
    assert kinds[1:] == [*[events.Dealt] * 3, events.CutCardOut, events.Dealt]


def test_events_of_different_kinds_are_never_equal():
    assert events.Shuffled(5) != events.RoundOver(5)


def test_a_run_of_seeds_goes_on_from_any_shoe():
    seeds = shoe_seeds(7)
    assert [next(seeds) for _ in range(4)] == [next(shoe_seeds(7, start=n)) for n in range(4)]


@pytest.mark.parametrize("number", [np.int64, np.float64, float])
def test_money_may_be_any_whole_number(number):
    table = Table(TABLES["strip"], number(100_00), Shoe.stacked("A 9 K 8"))
    table.deal(number(10_00))
    assert repr((table.bet, table.bankroll, table.events[-1].net)) == "(1000, 11500, 1500)"
