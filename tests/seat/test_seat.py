import random
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.coach import grade
from game.coach.situation import Situation
from game.core import TABLES, Action, Guest, IllegalAction, Limits, Record, Rules
from game.odds import Row
from game.saves import state, totals
from game.seat.odds import Worker
from game.seat.practice import practice_seat
from tests.helpers import BET, LETTERS, any_play
from tests.saves.helpers import die, play, play_round, rounds, sit, snapshot, stack, tally
from tests.strategies import any_rules, seeds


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
        assert tally(seat).decisions == 0
        seat.catch_up()
        total, mistakes, _, _ = seat.stats.ledger(all_time=True)
        assert (total.rounds, total.decisions, total.mistakes) == (1, 1, 1)
        assert mistakes == [(Situation(Row("hard", 19), 6), "hit", "stand", 1, -total.choices)]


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
        today = tally(seat, totals.today())
        assert (seat.table.bankroll, today.rebuys, today.net) == (1002_00, 1000_00, -998_00)


def test_the_running_totals_equal_the_rounds(tmp_path):
    source = random.Random(5)
    with closing(sit(tmp_path, 5)) as seat:
        seat.sit("strip")
        for _ in range(60):
            play_round(seat, source, 5_00)
        seat.catch_up()
        lines = rounds(seat)
        total, _, graph, _ = totals.ledger(seat.save, totals.today(), 5, 6)
    assert total.rounds == len(lines) == total.wins + total.pushes + total.losses == 60
    assert total.net == seat.table.bankroll - 1000_00
    assert [point.rounds for point in graph] == [0, 10, 20, 30, 40, 50, 60]
    for count, result, expected in graph:
        assert result == sum(line.net for line in lines[:count])
        assert expected == pytest.approx(sum(line.house + line.choices for line in lines[:count]))


def test_today_starts_from_zero(tmp_path, monkeypatch):
    with closing(sit(tmp_path, 5)) as seat:
        with monkeypatch.context() as patch:
            patch.setattr("game.saves.codec.now", lambda: "2001-01-01T23:59:00")
            play_round(seat, random.Random(1))
        stack(seat, "T T T 9")
        seat.deal(BET)
        seat.play(Action.STAND)
        seat.catch_up()
        assert seat.stats.today == BET
        graph = seat.stats.ledger(all_time=False).graph
        assert [point[:2] for point in graph] == [(0, 0), (1, BET)]
        assert tally(seat).rounds == 2


def test_a_seed_shows_once_its_shoe_is_finished_and_deals_it_again():
    source = random.Random(1)
    with closing(sit(None)) as seat:
        seat.sit("tourist")
        while not seat.table.shoe.finished:
            assert not any(saved.public_seed for saved in seat.stats.recent_rounds(99))
            play_round(seat, source)
        (saved,) = seat.stats.recent_rounds(1)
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
            streaks.append(seat.stats.streaks()[cell])
        assert streaks == [1, 2, 2, 0]


def test_starting_over_keeps_only_the_settings(tmp_path):
    with closing(sit(tmp_path, 2)) as seat:
        seat.change_settings(volume=2)
        play_round(seat, random.Random(1), 50_00)
        seat.start_over()
    with closing(sit(tmp_path)) as seat:
        assert (seat.table.bankroll, seat.settings.volume, seat.stats.today) == (1000_00, 2, 0)
        assert seat.stats.recent_rounds(5) == []


def test_a_failure_on_the_worker_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        Worker().wait(divmod, 1, 0)


def test_the_date_going_back_keeps_each_days_total_and_graph_together(monkeypatch):
    with closing(sit(None)) as seat:
        for day, cards in [(1, "T T T 9"), (2, "T T 8 9"), (2, "T T 8 9"), (1, "T T T 9")]:
            monkeypatch.setattr("game.saves.codec.now", lambda day=day: f"2001-01-0{day}T12:00:00")
            play(seat, cards, "S")
        seat.catch_up()
        total, _, graph, _ = seat.stats.ledger(all_time=False)
    assert [point[:2] for point in graph] == [(0, 0), (1, BET), (2, 2 * BET)]
    assert (total.net, seat.stats.today) == (2 * BET, 2 * BET)
    assert graph[-1].expected == pytest.approx(total.house + total.choices)


def test_help_sticks_to_its_decision_through_a_kill_and_earns_nothing(tmp_path):
    seat = sit(tmp_path)
    play(seat, "2 T 3 9 4 T")
    seat.note_help()
    die(seat)
    with closing(sit(tmp_path)) as seat:
        seat.play(Action.HIT)
        seat.note_help()
        seat.play(Action.HIT)
        seat.play(Action.STAND)
        seat.catch_up()
        assert seat.stats.recent_rounds(1)[0].record.helped == {0, 1}
        assert (tally(seat).decisions, len(seat.stats.streaks())) == (1, 1)


def test_a_round_with_company_and_other_limits_comes_back_at_anybodys_turn(tmp_path):
    source, company = random.Random(4), [Guest("mabel", 25_00, 900_00), Guest("gus", 50_00, 70_00)]
    with closing(sit(tmp_path, 4)) as seat:
        seat.sit("custom", Rules(decks=1, penetration=1), Limits(25_00, 100_00))
        table, moves = seat.table, 0
        while (moves := moves + 1) < 80 or table.in_round:
            if table.in_round:
                table.play(any_play(table, source))
            else:
                table.deal(25_00, company, 1)
            record = Record.of(table)
            state.store_round(seat.save, "custom", table, record)
            seat.save.commit()
            stored = state.open_round(seat.save) or seat.stats.recent_rounds(1)[0].record
            assert stored == record
    with closing(sit(tmp_path)) as seat:
        assert (seat.table.limits, seat.table.shoe) == ((25_00, 100_00), table.shoe)


def test_a_document_is_stored_with_its_round_and_is_no_part_of_the_ledger(tmp_path):
    seat = sit(tmp_path)
    seat.keep("school", {"best": [1, "ü"]})
    seat.keep("company", "with the round", now=False)
    play(seat, "T T T 9")
    seat.keep("daily", "never stored", now=False)
    die(seat)
    with closing(sit(tmp_path)) as seat:
        kept = [seat.document(key) for key in ("school", "company", "daily")]
        assert kept == [{"best": [1, "ü"]}, "with the round", None]
        assert not any(tally(seat))
        seat.start_over()
        assert seat.document("school") is None


def test_a_drill_marks_its_cell(tmp_path):
    with closing(sit(tmp_path)) as seat:
        play(seat, "T T T 9")
        seat.note_drill(grade(seat.table.view, Action.STAND))
    with closing(sit(tmp_path)) as seat:
        assert list(seat.stats.streaks().values()) == [1]


@pytest.mark.parametrize("name", ["custom", "tourist"])
def test_practice_deals_a_finished_shoe_again_under_its_own_rules(tmp_path, name):
    source = random.Random(1)
    with closing(sit(tmp_path)) as seat:
        seat.sit(name, Rules(decks=2, penetration=0.2), Limits(10_00, 20_00))
        play_round(seat, source)
        with pytest.raises(IllegalAction, match="once it is finished"):
            practice_seat(seat, seat.stats.recent_rounds(1)[0])
        while not seat.table.shoe.finished:
            play_round(seat, source)
        dealt, (saved,) = seat.table, seat.stats.recent_rounds(1)
        seat.sit("custom", Rules(decks=8))
        with closing(practice_seat(seat, saved)) as again:
            table = again.table
            assert (again.table_name, table.rules, table.limits) == (
                name,
                dealt.rules,
                dealt.limits,
            )
            assert table.shoe == dealt.shoe._replace(position=0)
            play_round(again, source)
        assert tally(seat).rounds == saved.number


def test_what_a_screen_paints_from_needs_no_query(tmp_path):
    def paint():
        return (
            seat.stats.today,
            seat.stats.ledger(all_time=True),
            seat.stats.streaks(),
            seat.save.saving,
            seat.busy,
        )

    with closing(sit(tmp_path)) as seat:
        play(seat, "T T T 9", "S")
        seat.catch_up()
        first, queries = paint(), []
        seat.save._read = queries.append
        seat.poll()
        assert (paint(), queries) == (first, [])


def test_a_deferred_call_starts_when_the_block_ends_or_is_waited_for():
    worker, started = Worker(), threading.Event()
    with worker.deferred():
        worker.get(started.set)
        assert (worker.busy, worker.poll(), started.wait(0.02)) == (True, False, False)
    assert started.wait(20)
    with worker.deferred():
        assert worker.wait(divmod, 7, 2) == (3, 1)


def test_showing_a_hint_keeps_the_grades_of_the_plays_before_it():
    with closing(sit(None)) as seat:
        seat.sit("strip")
        stack(seat, "2 6 3 T 4")
        seat.deal(BET)
        seat.play(Action.HIT)
        while not (before := seat.grades()):
            seat.poll(wait=True)
        seat.note_help()
        assert seat.grades() is before
