import statistics
import zlib
from collections import Counter
from contextlib import closing
from types import SimpleNamespace

import pytest

from game.core import TABLES, Action
from game.odds import chart_edge
from game.odds.chart import Chart
from game.saves import SaveFile
from game.school.course import course_at, hourly
from game.school.exam import ExamResult, _candidates, openings, report_on
from game.school.questions import Group
from game.school.student import Student
from game.seat import Seat
from tests.saves.helpers import die
from tests.school.students import sit, sit_quickly, soft_on_soft

STRIP = TABLES["strip"]


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_a_perfect_student_passes(rules):
    course = course_at(rules)
    exam = sit_quickly(course, 1, course.chart)
    report = report_on(exam)
    assert report.result == (50, 0, False)
    assert report.result.passed
    assert not report.errors
    assert "no error" in report.verdict
    assert {*course.groups} <= report.groups.keys()
    assert (Group.INSURANCE in report.groups) == rules.naturals
    assert any(len(each.view.hand.cards) > 2 for each in exam.decisions)


def test_one_who_errs_only_on_soft_hands_is_told_just_that():
    course, student = course_at(STRIP), soft_on_soft(STRIP)
    for seed in range(5):
        report = report_on(sit_quickly(course, seed, student))
        assert [g for g, score in report.groups.items() if score.right < score.asked] == [
            Group.SOFT
        ]
        assert report.verdict.endswith("All your errors were in soft hands.")
        assert not report.result.passed
        assert all(each.grade.view.total.soft for each in report.errors)
        assert len(report.errors) >= 50 - report.result.right
        assert report.groups[Group.SOFT].cost == pytest.approx(report.result.cost)


def _every_opening(course):
    """Each with its true chance."""
    return [each for rows in _candidates(course).values() for row in rows for _, each in row]


def test_each_opening_weighs_on_average_what_it_does_at_the_table():
    """Chance enters only by where the even spacing starts, so every start is tried in turn.

    Over N evenly spread starts, the times that a hand is asked are within one of their expectation.
    """
    course, starts = course_at(TABLES["european"]), 400
    total, each_time = Counter(), {}
    for start in range(starts):
        chosen = openings(course, SimpleNamespace(random=lambda at=start: (at + 0.5) / starts))
        assert len(chosen) == 50
        for *opening, weight in chosen:
            total[*opening] += weight
            each_time[*opening] = weight
    for *opening, chance in _every_opening(course):
        assert abs(total[*opening] - starts * chance) <= each_time[*opening]
    played = sum(each.weight for each in _every_opening(course) if each.group != Group.INSURANCE)
    assert played == pytest.approx(1 - 2 * 24 * 96 / (312 * 311), rel=0.01)


def test_exams_that_ask_every_opening_once_add_up_to_the_solvers_figure(monkeypatch):
    """One who never surrenders errs on the first two cards alone, so no chance is left."""
    course = course_at(STRIP)
    cells = {
        place: cell[cell[0] is Action.SURRENDER :] for place, cell in course.chart.cells.items()
    }
    student, cost = Chart.from_rule(lambda row, up: cells[row, up]), 0
    every = _every_opening(course)
    every += [every[0]._replace(weight=0)] * (-len(every) % 50)
    for first in range(0, len(every), 50):
        monkeypatch.setattr("game.school.exam.openings", lambda *_, at=first: every[at : at + 50])
        cost += report_on(sit_quickly(course, first, student)).result.cost
    assert cost == pytest.approx(chart_edge(STRIP, student) - course.edge, rel=1e-6)


def test_a_student_is_charged_only_for_the_later_decisions_that_they_come_to():
    """One who never draws to a soft hand never holds most of the long ones that the chart does.

    The cost of 1,000 other exams varied by 23%, so 9% is four standard errors of this mean.
    """
    course = course_at(TABLES["classic"])
    cells = course.chart.cells
    student = Chart.from_rule(
        lambda row, up: Action.STAND if row.kind == "soft" else cells[row, up]
    )
    costs = [report_on(sit_quickly(course, seed, student)).result.cost for seed in range(100)]
    exact = chart_edge(course.rules, student) - course.edge
    assert statistics.mean(costs) == pytest.approx(exact, rel=0.09)


def test_always_insuring_is_priced_and_named():
    course = course_at(STRIP)
    insurer = lambda view: Action.INSURE if view.is_insurance else course.chart(view)  # noqa: E731
    report = report_on(sit_quickly(course, 2, insurer))
    assert [each.grade.situation.id for each in report.errors] == ["insurance"]
    assert report.result == (49, pytest.approx(1 / 13 * 0.037, rel=0.3), True)


def test_a_few_dear_errors_do_not_pass():
    assert ExamResult(48, 0.004).passed
    assert not ExamResult(49, 0.03).passed
    assert not ExamResult(47, 0.001).passed
    assert hourly(0.01, 25_00) == 20_00


def test_a_seed_deals_the_cards_that_it_did_when_a_paper_was_saved():
    course = course_at(STRIP)
    views = [each.view for each in sit_quickly(course, 1, course.chart).decisions]
    cards = " ".join(str(card) for view in views for card in (view.up_card, *view.hand.cards))
    assert (len(views), zlib.crc32(cards.encode())) == (83, 809435637)


def test_an_exam_survives_a_kill_and_leaves_the_bankroll_alone(tmp_path):
    course, strategy = course_at(STRIP), soft_on_soft(STRIP)
    seat = Seat(SaveFile(tmp_path))
    before = sit(Student(seat), course, strategy, hands=20)
    die(seat)
    with closing(Seat(SaveFile(tmp_path))) as seat:
        student = Student(seat)
        assert student.exam(course).table.view == before.table.view
        report = report_on(sit(student, course, strategy))
        unbroken = report_on(sit_quickly(course, before.seed, strategy))
        assert report.result == pytest.approx(unbroken.result)
        assert student.last_report(course) == report
        assert student.marks(STRIP).last == report.result
        assert student.exam(course).hand == 0
        assert seat.table.bankroll == 1000_00
        assert seat.stats.ledger(all_time=True).tally.rounds == 0
