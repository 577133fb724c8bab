"""Scripted students, who answer with a strategy."""

from functools import cache

from game.coach import Grade, advice_for
from game.core import Action, Hand, card_of
from game.odds import basic_chart
from game.odds.chart import Chart
from game.school.exam import Answer, Exam, ExamRecord


def soft_on_soft(rules):
    """Counts every ace as 11 for good, and so plays a soft total like the hard one."""
    chart = basic_chart(rules)
    return Chart.from_rule(
        lambda row, up: chart.cells[row._replace(kind="hard") if row.kind == "soft" else row, up]
    )


def graded(view, strategy):
    return Grade(view, strategy(view), advice_for(view))


def sit(student, course, strategy, hands=50):
    exam = student.exam(course)
    while exam.hand < hands:
        student.answer(exam, graded(exam.table.view, strategy))
    return exam


def take(student, course, drill, strategy):
    grades = [graded(view, strategy) for view in drill.hands]
    for each in grades:
        student.note(each)
    student.finish(course.rules, drill, sum(each.good for each in grades))
    return grades


def sit_quickly(course, seed, strategy):
    """With no save, and with prices for the errors alone."""
    exam = Exam(course, ExamRecord(seed))
    while not exam.finished:
        view = exam.table.view
        played, advised = strategy(view), course.chart(view)
        exam.answer(
            Answer(played, advised, 0 if played is advised else _gain(without_suits(view), played))
        )
    return exam


def without_suits(view):
    """The same decision whatever the suits, so that it is priced once."""
    hands = (
        hand._replace(cards=tuple(card_of(card.value) for card in hand.cards))
        if hand.from_split
        else Hand.of(*map(card_of, sorted(card.value for card in hand.cards)))
        for hand in view.spot.hands
    )
    return view._replace(spots=(view.spot._replace(hands=tuple(hands)),), up_card=card_of(view.up))


@cache
def _gain(view, played: Action):
    return Grade(view, played, advice_for(view)).gain
