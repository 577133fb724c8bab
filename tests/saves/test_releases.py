"""Saves that the released versions wrote, beside what each showed of its own. They open whole."""

import json
import shutil
from collections import defaultdict
from contextlib import closing
from datetime import date

import pytest

from game.core import TABLES, Action
from game.counting.plan import BEST_RAMP, IndexSet, MySystem
from game.daily import DailyStore
from game.saves import totals
from game.saves.folder import SAVE
from game.saves.migrations import migrate
from game.saves.schema import ALL_TIME
from game.school.counting.rungs import Ladder, Rung
from game.school.course import course_at
from game.school.documents import read
from game.school.student import Student
from game.tour import Career
from tests.saves.helpers import released, rounds, sit, tally


def opened(folder, number):
    path = released(number)
    for name in (SAVE, "backup.sqlite3"):
        shutil.copyfile(path, folder / name)
    return sit(folder), json.loads(path.with_suffix(".json").read_text("utf-8"))


@pytest.fixture
def format_2(tmp_path):
    seat, shown = opened(tmp_path, 2)
    with closing(seat):
        yield seat, shown


def cards(table):
    return [str(hand.cards) for hand in (table.round.hand, table.round.dealer)]


@pytest.mark.parametrize("number", [1, 2])
def test_free_play_with_an_open_hand(tmp_path, number):
    seat, shown = opened(tmp_path, number)
    with closing(seat):
        table, count = seat.table, len(shown["rounds"])
        assert (seat.save.take_notices(), seat.settings.volume) == ([], 3)
        assert (table.bankroll, cards(table)) == (shown["bankroll"], shown["cards"])
        assert str(table.shoe.cards[table.shoe.position :][:5]) == shown["next"]
        assert [
            [row.net, row.player_cards, row.dealer_cards, row.house, row.choices]
            for row in rounds(seat)
        ] == shown["rounds"]
        assert len(seat.stats.recent_rounds(999)) == tally(seat).rounds == count
        assert tally(seat).net == sum(net for net, *_ in shown["rounds"])
        mistakes = totals.ledger(seat.save, ALL_TIME, 999, 9).mistakes
        assert sorted([str(each[0]), *each[1:4]] for each in mistakes) == sorted(shown["mistakes"])
        while table.in_round:
            seat.play(Action.STAND)
    with closing(sit(tmp_path)) as seat:
        assert (len(rounds(seat)), seat.save.take_notices()) == (count + 1, [])
    (kept,) = tmp_path.glob("*-1.sqlite3")
    assert (kept.name, kept.read_bytes()) == (
        f"format-{number}-save-1.sqlite3",
        released(number).read_bytes(),
    )


@pytest.mark.parametrize("number", [1, 2])
def test_the_records_are_found_in_the_old_rounds(tmp_path, number):
    seat, shown = opened(tmp_path, number)
    with closing(seat):
        nets = [net for net, *_ in shown["rounds"]]
        runs = "".join("w" if net > 0 else " " for net in nets if net).split()
        tables = [saved.record.replay() for saved in seat.stats.recent_rounds(999)]
        total, *_, best_day = seat.stats.ledger(all_time=True)
        assert (total.biggest_win, total.longest_run) == (max(nets), max(map(len, runs)))
        assert total.blackjacks == sum(table.spot.has_natural(table.rules) for table in tables)
        assert bool(total.blackjacks) == (number == 2)
        assert (best_day.net, tally(seat, best_day.day)) == (sum(nets), total)


def test_stars_and_a_match_under_way(format_2):
    seat, shown = format_2
    career = Career(seat)
    match = career.match
    assert career.progress.stars() == shown["stars"]
    assert {"played": match.played, "chips": match.chips, "cards": cards(match.table)} == shown[
        "match"
    ]
    career.play(Action.STAND)
    assert (match.terms.hands, match.table.limits) == (12, (10_00, 500_00))


def test_a_passed_exam_another_under_way_the_misses_and_a_rung(format_2):
    seat, shown = format_2
    student, course = Student(seat), course_at(TABLES["strip"])
    exam = student.exam(course)
    assert {"hand": exam.hand, "cards": cards(exam.table), "answers": len(exam.decisions)} == shown[
        "exam"
    ]
    assert student.marks(course.rules).passed
    assert student.last_report(course).result.passed
    assert len(student.waits(course)) == shown["misses"] > 0
    assert Ladder(seat, "hi-lo").passed == [Rung.SINGLES]


def test_a_counter_keeps_the_indices_and_the_ramp_that_they_were_taught():
    tables = defaultdict(list, documents=[{"key": "plan/strip/ko", "value": '["2 x", "[]"]'}])
    assert list(migrate(2, tables, iter([]))) == []
    (row,) = (row for row in tables["documents"] if "ko" in row["key"])
    mine = read(MySystem, json.loads(row["value"]))
    assert (row["key"], mine.indices, mine.ramp) == (
        "counting/system/ko",
        IndexSet.COMPUTED,
        BEST_RAMP,
    )


def test_a_finished_daily_and_one_under_way(format_2):
    seat, shown = format_2
    first, second = date(2027, 1, 1), date(2027, 1, 2)
    assert DailyStore(seat).attempt(first, second).over
    attempt = DailyStore(seat).attempt(second, second)
    assert {"dealt": attempt.dealt, "cards": cards(attempt.table)} == shown["daily"]
