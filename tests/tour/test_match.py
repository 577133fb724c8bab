"""A match: its order, its end, its save, and what the rivals may know."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core import IllegalAction, Record, Shoe
from game.odds import basic_chart
from game.tour import ROOMS, YOU, Kind, Match
from game.tour.rooms import CHIPS, HANDS, LIMITS
from scripts.balance import PLAYERS, play_match
from tests.helpers import any_play
from tests.strategies import seeds

fixtures = st.builds(
    lambda room, kind, lap: room.fixture(kind, lap),
    st.sampled_from(ROOMS),
    st.sampled_from(Kind),
    st.sampled_from([1, 2]),
)


def steps(fixture, seed):
    """The match after each move of a player who bets and plays at random."""
    source, match, chart = (
        random.Random(seed),
        Match(fixture, seed),
        basic_chart(fixture.venue.rules),
    )
    while not match.over:
        bet = source.choice([10_00, 25_00, 120_00, 500_00])
        match.deal(min(bet, LIMITS.largest(match.chips[YOU])), chart)
        yield match
        while match.table.in_round:
            match.play(any_play(match.table, source), chart)
            yield match


@settings(max_examples=15)
@given(fixtures, seeds)
def test_a_saved_match_resumes_on_the_same_card(fixture, seed):
    for match in steps(fixture, seed):
        again = Match.from_json(json.loads(json.dumps(match.to_json())))
        assert (again.fixture, again.chips, again.over) == (fixture, match.chips, match.over)
        assert (again.table.round, again.table.shoe) == (match.table.round, match.table.shoe)
        assert match.over or again.standings == match.standings


@settings(max_examples=30)
@given(fixtures, seeds)
def test_chips_come_only_from_the_hands_and_the_most_chips_win(fixture, seed):
    *_, match = steps(fixture, seed)
    chips = dict.fromkeys(match.chips, CHIPS)
    for table in map(Record.replay, match.records):
        chips[YOU] += table.events[-1].net
        for spot, guest in table.guests.items():
            assert guest.bankroll == chips[guest.name]
            chips[guest.name] = table.bankroll_at(spot)
    assert chips == match.chips
    yours = chips.pop(YOU)
    assert match.won == (yours > max(chips.values()))
    assert len(match.records) >= HANDS or min(yours, max(chips.values())) < LIMITS.minimum
    with pytest.raises(IllegalAction, match="over"):
        match.deal(LIMITS.minimum, basic_chart(fixture.venue.rules))


def test_the_button_moves_the_order_of_betting_and_play():
    match = play_match(ROOMS[0].fixture(Kind.HEAT), PLAYERS["careless"], seed=0)
    assert [record.place for record in match.records[:5]] == [0, 3, 2, 1, 0]
    waiting = Match(match.fixture, seed=2).standings
    assert [each.bet is not None for each in waiting.entrants] == [True, True, False, False]
    assert waiting.own.name == YOU


def test_only_those_who_tie_for_the_lead_play_on():
    match = play_match(ROOMS[0].fixture(Kind.HEAT), PLAYERS["careless"], seed=0)
    match.chips.update({YOU: 900_00, "mabel": 899_00, "gus": 900_00, "duke": 0})
    assert (match.over, sorted(match.contenders), match.hands_left) == (False, ["gus", YOU], 1)


@pytest.mark.parametrize("seed", range(12))
def test_rivals_do_the_same_whatever_the_hidden_cards(seed):
    """On a last hand in which the player is last to act, with the cards still to come swapped."""
    fixture = ROOMS[-1].fixture(Kind.HEAT, lap=2)
    chart, played = (
        basic_chart(fixture.venue.rules),
        play_match(fixture, PLAYERS["careless"], 4 * seed + 2),
    )
    stored = played.to_json() | {"hands": played.to_json()["hands"][: HANDS - 1]}
    first, second = Match.from_json(stored), Match.from_json(stored)
    first.deal(10_00, chart)
    record, end = Record.of(first.table), first.table.shoe.position
    cards = list(record.shoe.cards)
    if first.table.in_round:
        hole = record.shoe.position + 2 * len(record.company) + 3
        safe = next(
            n for n in range(end, len(cards)) if cards[n].value not in (1, 10, cards[hole].value)
        )
        cards[hole], cards[safe] = cards[safe], cards[hole]
    cards[end:] = reversed(cards[end:])
    second.table.shoe = Shoe(tuple(cards), 0, len(cards), record.shoe.position)
    second.deal(10_00, chart)
    assert Record.of(second.table).company == record.company


@pytest.mark.parametrize("kind", Kind)
def test_the_button_is_drawn_by_lot_until_the_second_lap_gives_it_to_the_last_bet(kind):
    def last_bettors(lap):
        matches = (Match(ROOMS[-1].fixture(kind, lap), seed) for seed in range(4))
        for match in matches:
            match.history *= HANDS
            yield match.contenders[0]

    assert len(set(last_bettors(1))) == 1 + len(ROOMS[-1].fixture(kind).rivals)
    assert set(last_bettors(2)) == {YOU}
