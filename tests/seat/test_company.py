"""The player's seat with company at the table."""

import random
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core import Record, events
from game.saves import SaveFile
from game.seat import Seat
from tests.helpers import BET, any_play
from tests.saves.helpers import die, tally
from tests.strategies import any_rules, seeds


def move(seat, source):
    return seat.play(any_play(seat.table, source)) if seat.table.in_round else seat.deal(BET)


def game_of(seat):
    table = seat.table
    return seat.company, table.shoe, table.bankroll, table.in_round and Record.of(table)


@pytest.mark.parametrize(
    ("table", "seed", "guests"), [("strip", None, 2), ("classic", None, 0), ("strip", 7, 0)]
)
def test_a_new_player_has_two_companions_but_not_at_classic_or_in_practice(table, seed, guests):
    with closing(Seat(SaveFile(None), seed)) as seat:
        seat.sit(table)
        seated = [name for name in seat.company.names if name]
        seat.deal(BET)
        assert [guest.name for guest in seat.table.company] == seated
        assert len(seated) == guests


@settings(max_examples=8)
@given(any_rules(), st.integers(1, 4), seeds)
def test_a_kill_resumes_with_the_same_people_on_the_same_card(rules, companions, seed):
    source = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        seat = Seat(SaveFile(Path(folder)))
        seat.change_settings(companions=companions)
        seat.sit("custom", rules)
        for _ in range(12):
            move(seat, source)
            before = game_of(seat)
            assert not seat.table.in_round or seat.table.view.turn == seat.table.place
            die(seat)
            seat = Seat(SaveFile(Path(folder)))
            assert game_of(seat) == before
        die(seat)


def test_the_ledger_is_the_players_own():
    source, nets, decisions = random.Random(1), [], 0
    with closing(Seat(SaveFile(None))) as seat:
        seat.change_settings(companions=4)
        seat.sit("strip")
        while len(nets) < 10:
            decisions += seat.table.in_round
            nets += [e.net for e in move(seat, source) if isinstance(e, events.RoundOver)]
        seat.catch_up()
        totals = tally(seat)
        assert (totals.staked, totals.net, totals.decisions) == (10 * BET, sum(nets), decisions)


def test_a_change_of_company_waits_for_the_end_of_the_round():
    source = random.Random(1)
    with closing(Seat(SaveFile(None))) as seat:
        seat.sit("strip")
        while not seat.table.in_round:
            seat.deal(BET)
        before = seat.company
        seat.change_settings(companions=0)
        assert seat.company == before
        while seat.table.in_round:
            move(seat, source)
        seat.deal(BET)
        assert (seat.table.company, any(seat.company.names)) == ((), False)


@pytest.mark.parametrize("companions", range(1, 5))
def test_an_open_round_finds_its_chairs_when_their_record_is_lost(tmp_path, companions):
    with closing(Seat(SaveFile(tmp_path))) as seat:
        seat.change_settings(companions=companions)
        seat.sit("strip")
        while not seat.table.in_round:
            seat.deal(BET)
        names = seat.company.names
        seat.keep("company/strip", None)
    with closing(Seat(SaveFile(tmp_path))) as seat:
        assert seat.company.names == names
