import json
import random
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.casino import VENUES
from game.coach import advise
from game.coach.situation import Situation
from game.core import TABLES, Action, Rules, Shoe, Table
from game.saves import SaveFile
from game.saves.schema import DOCUMENTS
from game.school import misses
from game.school.course import course_at
from game.school.first_hands import LESSONS, FirstHands
from game.school.questions import Group
from game.school.student import Student
from game.seat import Seat
from tests.school.students import sit, soft_on_soft, take

STRIP = TABLES["strip"]


@pytest.fixture
def seat():
    with closing(Seat(SaveFile(None))) as seat:
        seat.change_settings(companions=0)
        seat.sit("strip")
        yield seat


@pytest.fixture
def day(monkeypatch):
    today = [740_000]
    monkeypatch.setattr(misses, "today", lambda: today[0])
    return today


def play(seat, cards, *actions):
    seat.table = Table(seat.table.rules, seat.table.bankroll, Shoe.stacked(cards))
    seat.deal(10_00)
    for action in actions:
        seat.play(Action(action))
    seat.catch_up()


def test_a_miss_at_the_table_comes_back_at_growing_intervals(seat, day):
    course, student, asked = course_at(STRIP), Student(seat), []
    play(seat, "8 4 4 9 K", "hit")
    play(seat, "8 4 4 9 K", "stand")
    for today in range(60):
        if 0 in student.waits(course).values():
            drill = student.review(course)
            assert [Situation.of(view).name for view in drill.hands] == ["Hard 12 v 4"]
            take(student, course, drill, course.chart)
            asked.append(today)
        day[0] += 1
    assert asked == [0, 1, 4, 11, 32]
    assert not student.waits(course)


def test_practice_ahead_of_time_moves_nothing_and_a_new_miss_starts_again(seat, day):
    course, student = course_at(STRIP), Student(seat)
    play(seat, "8 4 4 9 K", "hit")
    for _ in range(3):
        take(student, course, student.review(course), course.chart)
    assert [*student.waits(course).values()] == [1]
    take(student, course, student.review(course), lambda view: Action.DOUBLE)
    assert [*student.waits(course).values()] == [0]


def test_a_clock_put_back_holds_no_miss_up(seat, day):
    course, student = course_at(STRIP), Student(seat)
    play(seat, "8 4 4 9 K", "hit")
    day[0] -= 400
    assert [*student.waits(course).values()] == [0]


def test_a_miss_with_a_play_barred_comes_back_with_it_barred(seat):
    course, student = course_at(STRIP), Student(seat)
    play(seat, "A 4 2 9 5 3 9", "hit", "hit")
    for _ in range(5):
        (view,) = student.review(course).hands
        assert (Situation.of(view).name, len(view.hand.cards) > 2) == ("Soft 18 v 4", True)


def test_a_miss_comes_back_only_at_tables_that_ask_the_same(seat):
    play(seat, "T T 6 9", "stand")
    waits = {name: Student(seat).waits(course_at(TABLES[name])) for name in ("strip", "classic")}
    assert (len(waits["strip"]), len(waits["classic"])) == (1, 0)


def test_a_missed_cell_from_before_the_school_comes_back_too(seat):
    play(seat, "8 4 4 9 K", "hit")
    seat.keep(misses.KEY, None)
    course, student = course_at(STRIP), Student(seat)
    assert [*student.waits(course).values()] == [0]
    take(student, course, student.review(course), course.chart)
    assert [*student.waits(course).values()] == [1]


def test_insurance_taken_at_the_table_comes_back_until_it_is_declined(seat, day):
    course, student = course_at(STRIP), Student(seat)
    play(seat, "T A T 7", "insure", "stand")
    (view,) = student.review(course).hands
    assert view.is_insurance
    take(student, course, student.review(course), course.chart)
    assert [*student.waits(course).values()] == [1]


def test_one_who_takes_insurance_in_the_exam_is_not_ready(seat):
    course, student = course_at(STRIP), Student(seat)
    sit(student, course, lambda view: Action.INSURE if view.is_insurance else course.chart(view))
    report = student.last_report(course)
    assert (report.result.right, student.marks(STRIP).passed) == (49, False)
    assert "you took insurance" in report.verdict
    assert [*student.waits(course)] == ["insurance"]


@pytest.mark.parametrize("gives_up", [False, True])
def test_an_exam_marks_nothing_until_it_is_over(seat, gives_up):
    course, student = course_at(STRIP), Student(seat, random.Random(1))
    sit(student, course, soft_on_soft(STRIP), 49)
    assert (student.waits(course), seat.stats.streaks()) == ({}, {})
    student.give_up(STRIP) if gives_up else sit(student, course, course.chart)
    assert student.waits(course)
    assert {0, 1} <= {*seat.stats.streaks().values()}


def test_a_play_that_is_looked_up_in_the_exam_earns_nothing(seat):
    course, student = course_at(STRIP), Student(seat)
    for hands in (5, 10, 15):
        sit(student, course, course.chart, hands)
        student.note_help()
        student.note_help()
    sit(student, course, course.chart)
    assert (student.marks(STRIP).last[:2], student.marks(STRIP).passed) == ((47, 0), False)


def test_the_school_teaches_casino_blackjack_and_stays_where_its_marks_are(seat):
    seat.sit("classic")
    assert Student(seat).table_name == "strip"
    course = course_at(TABLES["european"])
    sit(Student(seat), course, course.chart, 1)
    seat.sit("downtown")
    assert Student(seat).table_name == "european"


def test_marks_go_with_the_rules_and_keep_the_best(seat):
    course, student = course_at(STRIP), Student(seat)
    for strategy in (course.chart, soft_on_soft(STRIP)):
        take(student, course, student.drill_maker(course).group(Group.SOFT), strategy)
    assert student.marks(STRIP).has_passed(Group.SOFT)
    assert student.marks(Rules(surrender=True, penetration=0.5)).has_passed(Group.SOFT)
    assert not student.marks(Rules()).has_passed(Group.SOFT)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["hit", "x", "é"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=1), inner),
    max_leaves=4,
)


def _places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in list(value if isinstance(value, dict) else range(len(value)))[:6]:
            yield from _places(value[key], (*path, key))


@pytest.fixture(scope="module")
def documents():
    with closing(Seat(SaveFile(None))) as seat:
        course, student = course_at(STRIP), Student(seat, random.Random(1))
        student.enrol(table="strip", bet=25_00, first_hands=2)
        take(student, course, student.drill_maker(course).group(Group.SOFT), soft_on_soft(STRIP))
        for hands in (50, 3):
            sit(student, course, soft_on_soft(STRIP), hands)
        return {row.key: row.value for row in seat.save.all(DOCUMENTS) if "school" in row.key}


@given(st.data())
@settings(max_examples=30, deadline=None)
def test_any_part_of_any_document_may_be_from_another_version(documents, data):
    stored = {key: json.loads(text) for key, text in documents.items()}
    *path, last = data.draw(st.sampled_from([*_places(stored)][1:]))
    part = stored
    for key in path:
        part = part[key]
    part[last] = data.draw(JSON)
    with closing(Seat(SaveFile(None))) as seat:
        for key, value in stored.items():
            seat.keep(key, value)
        course, student = course_at(STRIP), Student(seat)
        assert student.table_name in VENUES
        assert student.bet >= 1_00
        take(student, course, student.review(course)._replace(hands=()), course.chart)
        assert all(0 <= wait <= 21 for wait in student.waits(course).values())
        assert sit(student, course, course.chart, student.exam(course).hand + 1).hand in (1, 4)
        report = student.last_report(course)
        assert report is None or report.verdict


def test_the_first_hands_teach_only_the_charts_plays_from_any_start():
    results = []
    for start in range(len(LESSONS)):
        hands, nets = FirstHands(start), []
        while not hands.finished:
            events = hands.deal(10_00)
            while hands.step:
                assert hands.step.action is advise(hands.table).action
                events = hands.play(hands.step.action)
            nets.append(events[-1].net)
        results.append(nets)
    assert results == [[10_00, -10_00, 10_00, 0, 15_00, 20_00, 30_00, -10_00][n:] for n in range(8)]


def test_a_lesson_makes_no_other_play():
    hands = FirstHands()
    hands.deal(10_00)
    with pytest.raises(ValueError, match="does not stand"):
        hands.play(Action.STAND)
    assert [hands.knows(play) for play in (Action.STAND, Action.DOUBLE)] == [True, False]
