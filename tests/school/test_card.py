"""What the card to carry says."""

import pytest
from hypothesis import given, settings

from analysis.trips.plan import USUAL_PACE, TripPlan
from analysis.trips.run import simulate_trips
from game.core import TABLES, Action
from game.odds import UPCARDS, basic_chart, parse_cell
from game.school.card import trip_card
from game.school.course import course_at
from tests.strategies import any_rules


@pytest.mark.parametrize(("table", "bet", "hours"), [("strip", 25, 4), ("tourist", 10, 1)])
def test_the_money_to_bring_is_within_a_tenth_of_what_trip_needs(table, bet, hours):
    rules = TABLES[table]
    bring = trip_card(rules, 100 * bet, hours).bring / 100
    trips = simulate_trips(rules, TripPlan(bet, USUAL_PACE * hours), seed=1, threads=1)
    assert bring == pytest.approx(trips.bankroll_needed, rel=0.1)


@given(any_rules())
@settings(max_examples=8, deadline=None)
def test_its_chart_gives_every_cell_that_can_be_asked(rules):
    lines = [line for lines in trip_card(rules, 10_00, 4).chart.values() for line in lines]
    codes = {
        (row, up): code
        for line in lines
        for row in line.rows
        for up, code in zip(UPCARDS, line.codes, strict=True)
    }
    for place in course_at(rules).cells:
        cell, read = basic_chart(rules).cells[place], parse_cell(codes[place])
        if read[-1] in (Action.DOUBLE, Action.SURRENDER):
            read = (*read, Action.HIT)
        assert read == cell[: len(read)]


def test_it_prices_6_to_5_and_has_only_the_tables_own_plays():
    """6:5 pays 0.3 of a bet less on the 4.5% of hands that are blackjacks: 80 x $25 x 1.36%."""
    strip, tourist, classic = (
        trip_card(TABLES[n], 25_00, 4) for n in ("strip", "tourist", "classic")
    )
    assert "6:5, which costs $27 an hour more" in strip.sign[0]
    assert "This table costs $28 an hour more" in tourist.sign[0]
    assert (strip.insurance, classic.insurance) == ("Never take insurance or even money.", "")
    assert [len(card.signals) for card in (strip, tourist, classic)] == [5, 4, 2]
