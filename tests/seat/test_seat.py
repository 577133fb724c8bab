import random
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.core import TABLES, Action, IllegalAction, Rules, Shoe, Table
from game.saves import SaveFile, history, totals
from game.seat import Seat
from game.seat.worker import Worker
from tests.helpers import BET, LETTERS, any_play
from tests.strategies import any_rules, seeds


def sit(folder, seed=None):
    return Seat(SaveFile(folder), seed)


def die(seat):
    """Let go of the save with no grading, check or backup. Real kills are in test_process.py."""
    seat.worker.poll(wait=True)
    seat.save.db.close()
    seat.save._lock.close()


def stack(seat, cards):
    seat.table = Table(seat.table.rules, seat.table.bankroll, Shoe.stacked(cards))


def play_round(seat, source, bet=BET):
    seat.deal(bet)
    while seat.table.in_round:
        seat.play(any_play(seat.table, source))


def snapshot(seat):
    table = seat.table
    in_round = (table.round, table.bet) if table.in_round else None
    return seat.table_name, table.rules, table.bankroll, table.shoe, in_round, seat.repeat_bet


@settings(max_examples=15)
@given(any_rules(), seeds)
def test_save_then_load_gives_the_same_game(rules, seed):
    source = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        seat = sit(Path(folder), seed)
        seat.sit("custom", rules)
        for _ in range(30):
            if seat.table.in_round:
                seat.play(any_play(seat.table, source))
            else:
                seat.deal(100 * source.randint(5, 12))
            before = snapshot(seat)
            die(seat)
            seat = sit(Path(folder), source.randrange(10**6))
            assert snapshot(seat) == before
        die(seat)


def test_a_loss_stands_and_is_graded_on_resume(tmp_path):
    seat = sit(tmp_path)
    stack(seat, "T 6 9 T K")
    seat.deal(BET)
    seat.play(Action.HIT)
    die(seat)
    with closing(sit(tmp_path)) as seat:
        assert seat.table.bankroll == 990_00
        assert seat.save.run(totals.tally, totals.ALL_TIME).decisions == 0
        seat.catch_up()
        tally, mistakes, _ = seat.save.run(totals.ledger, totals.ALL_TIME, 5, 5)
        assert (tally.rounds, tally.decisions, tally.mistakes) == (1, 1, 1)
        assert mistakes == [("Hard 19 v 6", "hit", "stand", 1, -tally.choices)]


def test_leaving_dodges_nothing(tmp_path):
    with closing(sit(tmp_path, 3)) as seat:
        seat.sit("strip")
        seat.deal(BET)
        with pytest.raises(IllegalAction, match="Finish this hand"):
            seat.sit("classic")
        while seat.table.in_round:
            seat.play(any_play(seat.table, random.Random(1)))
        shoe = seat.table.shoe
        seat.sit("downtown")
        play_round(seat, random.Random(1))
        seat.sit("strip")
        assert seat.table.shoe == shoe


def test_new_custom_rules_bring_a_new_shoe_and_new_advice():
    with closing(sit(None)) as seat:
        for rules, action in (
            (TABLES["strip"], Action.HIT),
            (Rules(h17=True, surrender=True), Action.SURRENDER),
        ):
            seat.sit("custom", rules)
            assert seat.table.shoe.position == 0
            stack(seat, "T A 5 9")
            seat.deal(BET)
            seat.play(Action.DECLINE)
            while not seat.advice():
                seat.poll(wait=True)
            assert seat.advice().action is action
            seat.play(Action.STAND)


def test_a_rebuy_is_recorded_and_is_no_winnings(tmp_path):
    with closing(sit(tmp_path)) as seat:
        with pytest.raises(IllegalAction):
            seat.rebuy()
        for bet in (500_00, 498_00):
            stack(seat, "T T 8 T")
            seat.deal(bet)
            seat.play(Action.STAND)
        assert (seat.table.bankroll, seat.broke) == (2_00, True)
        seat.rebuy()
    with closing(sit(tmp_path)) as seat:
        tally = seat.save.run(totals.tally, totals.today())
        assert (seat.table.bankroll, tally.rebuys, tally.net) == (1002_00, 1000_00, -998_00)


def test_the_running_totals_equal_the_rounds(tmp_path):
    source = random.Random(5)
    with closing(sit(tmp_path, 5)) as seat:
        seat.sit("strip")
        for _ in range(60):
            play_round(seat, source, 5_00)
        seat.catch_up()
        lines = list(seat.save.run(history.lines))
        tally, _, graph = seat.save.run(totals.ledger, totals.today(), 5, 6)
    assert tally.rounds == len(lines) == tally.wins + tally.pushes + tally.losses == 60
    assert tally.net == seat.table.bankroll - 1000_00
    assert [point.rounds for point in graph] == [0, 10, 20, 30, 40, 50, 60]
    for rounds, result, expected in graph:
        assert result == sum(line.net for line in lines[:rounds])
        assert expected == pytest.approx(sum(line.house + line.choices for line in lines[:rounds]))


def test_today_starts_from_zero(tmp_path, monkeypatch):
    with closing(sit(tmp_path, 5)) as seat:
        with monkeypatch.context() as patch:
            patch.setattr("game.saves.state._now", lambda: "2001-01-01T23:59:00")
            play_round(seat, random.Random(1))
        stack(seat, "T T T 9")
        seat.deal(BET)
        seat.play(Action.STAND)
        seat.catch_up()
        assert seat.today == BET
        graph = seat.save.run(totals.ledger, totals.today(), 5, 9).graph
        assert [point[:2] for point in graph] == [(0, 0), (1, BET)]
        assert seat.save.run(totals.tally, totals.ALL_TIME).rounds == 2


def test_a_seed_shows_once_its_shoe_is_finished_and_deals_it_again():
    source = random.Random(1)
    with closing(sit(None)) as seat:
        seat.sit("tourist")
        while not seat.table.shoe.finished:
            assert not any(line.public_seed for line in seat.save.run(history.lines))
            play_round(seat, source)
        (saved,) = seat.save.run(history.recent_rounds, 1)
    with closing(sit(None, int(saved.public_seed))) as again:
        again.sit("tourist")
        assert again.table.shoe.cards == seat.table.shoe.cards


def test_a_cell_is_known_by_its_own_play_and_a_miss_resets_it():
    with closing(sit(None)) as seat:
        seat.sit("strip")
        streaks = []
        for cards, plays in [
            ("6 6 5 T", "D"),
            ("6 6 5 T", "D"),
            ("2 6 4 T 5 T", "HH"),
            ("6 6 5 T", "S"),
        ]:
            stack(seat, cards)
            seat.deal(BET)
            for letter in plays:
                seat.play(LETTERS[letter])
            seat.catch_up()
            cell = ("hard", 11), 6, "Dh", "hit stand double surrender"
            streaks.append(seat.save.run(totals.streaks)[cell])
        assert streaks == [1, 2, 2, 0]


def test_starting_over_keeps_only_the_settings(tmp_path):
    with closing(sit(tmp_path, 2)) as seat:
        seat.change_settings(volume=2)
        play_round(seat, random.Random(1), 50_00)
        seat.start_over()
    with closing(sit(tmp_path)) as seat:
        assert (seat.table.bankroll, seat.settings.volume, seat.today) == (1000_00, 2, 0)
        assert seat.save.run(history.recent_rounds, 5) == []


def test_a_failure_on_the_worker_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        Worker().wait(divmod, 1, 0)
