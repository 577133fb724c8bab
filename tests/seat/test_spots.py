"""Two spots, side bets and sitting out, through the seat, the ledger and the save."""

import csv
import random
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from analysis.saved_play import saved_play
from game.casino import CUSTOM, VENUES
from game.coach import Tally, grade_round, table_edge
from game.core import DECK, SIDE_BETS, Action, Limits, Rules, Wager, shoe_seeds
from game.core.money import BUY_IN
from game.saves import codec
from game.saves.folder import BACKUP, SAVE
from tests.helpers import BET, LETTERS, any_play, any_side_bets, any_wagers
from tests.saves.helpers import die, query, sit, stack, tally
from tests.strategies import any_rules, seeds

PAIRS = SIDE_BETS["pairs"].pay_tables[0]


def play(seat, cards, bets=BET, plays=""):
    stack(seat, cards)
    seat.deal(bets)
    for letter in plays:
        seat.play(LETTERS[letter])
    assert not seat.table.in_round


def finish(seat, bets):
    seat.deal(bets)
    while seat.table.in_round:
        seat.play(Action.DECLINE if seat.table.view.is_insurance else Action.STAND)


def standing(seat):
    table = seat.table
    guests = {spot: guest[:3] for spot, guest in table.guests.items()}
    in_round = (table.round, table.wagers, guests) if table.in_round else None
    chairs = seat.company.names if table.in_round else seat.company.chairs
    return table.bankroll, table.shoe, table.side_bets, in_round, seat.repeat_wagers, chairs


@settings(max_examples=20)
@given(any_rules(), seeds)
def test_a_kill_at_any_point_resumes_on_the_same_card_with_the_same_money(rules, seed):
    source = random.Random(seed)
    # A seat with a seed has no company, so its shoes and its company are seeded from outside.
    shoes = patch("game.seat.seat.shoe_seeds", lambda _: shoe_seeds(source.randrange(10**9)))
    people = patch("game.seat.seat.random", Random=lambda: random.Random(source.random()))
    with shoes, people, tempfile.TemporaryDirectory() as folder:
        seat = sit(Path(folder))
        seat.sit(CUSTOM, rules, Limits(5_00, 20_00), any_side_bets(source))
        seat.change_settings(companions=source.randint(0, 4))
        won = 0
        for _ in range(20):
            if seat.table.in_round:
                events = seat.play(any_play(seat.table, source))
            else:
                events = seat.deal(any_wagers(seat.table, source))
            if not seat.table.in_round:
                won += events[-1].net
                assert seat.table.bankroll - BUY_IN == won == tally(seat).net
                assert Counter(seat.table.shoe.cards) == Counter(DECK * rules.decks)
            before = standing(seat)
            die(seat)
            seat = sit(Path(folder))
            assert standing(seat) == before
        die(seat)


def test_the_rooms_offer_up_to_two_side_bets_and_classic_none():
    assert VENUES["classic"].side_bets == ()
    assert {len(venue.side_bets) for venue in VENUES.values()} == {0, 1, 2}


@pytest.mark.parametrize("companions", range(5))
def test_a_companion_gives_up_a_chair_only_at_a_full_table_and_has_it_back(companions):
    with closing(sit(None)) as seat:
        seat.sit("strip")
        seat.change_settings(companions=companions)
        names = seat.company.names
        for bets, dealt in ([BET, BET], min(companions, 3)), ([], min(companions, 3)):
            finish(seat, bets)
            assert [guest.name for guest in seat.table.company] == [*filter(None, names)][:dealt]
            assert seat.company.names[2] is None
        finish(seat, BET)
        assert (seat.company.names, len(seat.table.company)) == (names, companions)


def test_the_last_bets_are_offered_again_as_far_as_the_table_and_the_bankroll_allow():
    with closing(sit(None)) as seat:
        seat.sit("strip")
        wagers = (Wager(BET).with_side(PAIRS, 5_00), Wager(20_00))
        finish(seat, wagers)
        finish(seat, [])
        for bankroll, repeated in [
            (35_00, wagers),
            (34_00, (Wager(BET), Wager(20_00))),
            (29_00, (Wager(BET),)),
            (7_50, (Wager(7_00),)),
        ]:
            seat.table.bankroll = bankroll
            assert seat.repeat_wagers == repeated
        seat.sit("tourist")
        assert seat.repeat_wagers == (Wager(BET), Wager(20_00))


def test_the_ledger_books_a_side_bets_edge_to_the_house_and_keeps_it_apart():
    with closing(sit(None)) as seat:
        seat.sit("strip")
        play(seat, "Ts 9 7 Ts 9 T", [Wager(BET).with_side(PAIRS, 5_00), 20_00], "SS")
        seat.catch_up()
        total, house = tally(seat), -table_edge(seat.table.rules) * 30_00
        assert (total.rounds, total.wins, total.staked, total.side_staked) == (1, 1, 30_00, 5_00)
        assert total.parts == {
            "house": pytest.approx(house, abs=1),
            "choices": 0,
            "luck": pytest.approx(30_00 - house, abs=1),
            "side_house": round(-5_00 * 19 / 311),
            "side_luck": 125_00 + round(5_00 * 19 / 311),
        }
        assert sum(total.parts.values()) == total.net == 155_00
        assert total.card_luck == pytest.approx(1 - house / 30_00)


def test_each_spots_mistake_is_priced_at_its_own_bet():
    with closing(sit(None)) as seat:
        seat.sit("strip")
        play(seat, "T T 6 9 9 T K K", [BET, 30_00], "HH")
        seat.catch_up()
        first, second = grade_round(seat.record).grades
        assert second.cost == pytest.approx(3 * first.cost, rel=0.02)
        assert tally(seat).choices == pytest.approx(-first.cost - second.cost)


def test_a_round_sat_out_moves_the_shoe_and_nothing_else():
    with closing(sit(None)) as seat:
        seat.sit("strip")
        seat.change_settings(companions=0)
        seat.deal([])
        seat.catch_up()
        assert seat.table.shoe.position >= 2
        assert tally(seat) == Tally(sat_out=1)
        assert seat.stats.recent_rounds(1)[0].record.wagers == ()


def test_the_records(monkeypatch):
    win, push, loss = "T 7 T T", "T T T T", "T T 7 T"
    with closing(sit(None)) as seat:
        seat.sit("strip")
        monkeypatch.setattr(codec, "now", lambda: "2031-05-01T20:00:00")
        play(seat, "A A 9 K K 9", [BET, 20_00])
        play(seat, push, BET, "S")
        play(seat, "T T", [])
        play(seat, win, BET, "S")
        monkeypatch.setattr(codec, "now", lambda: "2031-05-02T20:00:00")
        play(seat, win, BET, "S")
        play(seat, loss, BET, "S")
        play(seat, win, 25_00, "S")
        play(seat, "A 7 A T K K", BET, "P")
        assert dict(seat.stats.ledger(all_time=True).records) == {
            "Blackjacks": "2",
            "Best day": "+$55",
            "Longest run": "3 wins",
            "Biggest win": "+$45",
        }
        today = seat.stats.ledger(all_time=False).tally
        assert (today.blackjacks, today.longest_run, today.biggest_win) == (0, 2, 25_00)


def test_the_custom_tables_side_bets_outlast_starting_over(tmp_path):
    with closing(sit(tmp_path)) as seat:
        seat.sit(CUSTOM, Rules(), None, (PAIRS,))
        seat.start_over()
        assert seat.table.side_bets == (PAIRS,)
        seat.sit(CUSTOM, None, None, ())
        assert seat.table.side_bets == ()


def test_a_repair_adds_up_the_same_totals_and_records(tmp_path):
    source = random.Random(4)
    with closing(sit(tmp_path, 4)) as seat:
        seat.sit("european")
        seat.grant(100_000_00)
        for _ in range(60):
            finish(seat, any_wagers(seat.table, source))
        seat.catch_up()
        before, bankroll = seat.stats.ledger(all_time=True), seat.table.bankroll
    assert min(before.tally.sat_out, before.tally.side_staked, before.tally.blackjacks) > 0
    (tmp_path / BACKUP).unlink()
    query(tmp_path / SAVE, "DELETE FROM tallies")
    with closing(sit(tmp_path)) as seat:
        after = seat.stats.ledger(all_time=True)
        assert (seat.table.bankroll, after.best_day) == (bankroll, before.best_day)
        assert after.tally == pytest.approx(before.tally)


def test_the_export_keeps_its_sums_and_shows_spots_and_side_bets(tmp_path):
    with closing(sit(tmp_path / "save")) as seat:
        seat.sit("strip")
        play(seat, "Ts 9h 7d Ts 9c Th", [Wager(BET).with_side(PAIRS, 5_00), 20_00], "SS")
        play(seat, "Th 9h", [])
        play(seat, "Th 9h 7h Td", BET, "S")
    ledger = saved_play(tmp_path / "save", export_to=tmp_path / "out.csv").ledger
    with (tmp_path / "out.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    shown = ("bet", "player", "net", "spots", "side_bets", "side_staked", "side_net", "side_house")
    assert [tuple(row[name] for name in shown) for row in rows] == [
        ("30", "10S 10S / 9H 9C", "155.00", "2", "pairs", "5", "125.00", "-0.3055"),
        ("0", "", "0.00", "0", "", "0", "0.00", "0.0000"),
        ("10", "10H 7H", "-10.00", "1", "", "0", "0.00", "0.0000"),
    ]
    for name, cents in ledger.tally.shares.items():
        assert sum(float(row[name]) for row in rows) == pytest.approx(cents / 100, abs=0.01)
