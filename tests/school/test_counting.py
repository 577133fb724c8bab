"""Scripted students on the counting ladder. Each goes only by what a player is shown."""

import math
import random

import pytest

from game.core import DECK, TABLES, Action, Limits, Rules, events
from game.core.money import USUAL_LIMITS
from game.counting import SYSTEMS, TOP, IndexStrategy
from game.odds import basic_chart
from game.school.counting import standing
from game.school.counting.attempt import Attempt
from game.school.counting.progress import Result, bests, with_result
from game.school.counting.questions import questions
from game.school.counting.rungs import DECK_SECONDS, Rung
from game.school.counting.syllabus import Syllabus
from game.school.counting.trial import FEWEST_ROUNDS, Trial
from tests.counting.plans import plan_of

COUNTING_RUNGS = (Rung.SINGLES, Rung.PAIRS, Rung.DECK)


def syllabus_of(table="strip", system="hi-lo"):
    rules = TABLES[table]
    plan, chart = plan_of(table, system), basic_chart(rules)
    return Syllabus(table, rules, USUAL_LIMITS, SYSTEMS[system], plan, chart)


class Student:
    """They judge the tray to the nearest half deck. `wrong` is added to the tags of some values."""

    def __init__(self, syllabus, wrong=None, seconds=25):
        self.syllabus, self.wrong, self.seconds = syllabus, wrong or {}, seconds

    def tag(self, card):
        return self.syllabus.system.tags[card.value - 1] + self.wrong.get(card.value, 0)

    def decks_left(self, decks, discards):
        return max(0.5, round(2 * (decks - discards / len(DECK))) / 2)

    def count(self, running, decks, discards):
        divisor = self.decks_left(decks, discards) if self.syllabus.system.balanced else 1
        return math.floor(running / divisor)

    def bet(self, count):
        return self.syllabus.plan.ramp.bet(count)

    def play(self, count, view):
        return IndexStrategy.at(count, self.syllabus.chart, self.syllabus.plan.taught)(view)

    def answer(self, rung, question):
        decks = self.syllabus.shoe_rules.decks
        if question.cards:
            return question.start + sum(map(self.tag, question.cards))
        if rung is Rung.TRAY:
            return self.decks_left(decks, question.discards)
        if rung is Rung.TRUE_COUNT:
            return self.count(question.given, decks, question.discards)
        return (
            self.play(question.given, question.view) if question.view else self.bet(question.given)
        )

    def go(self, rung, seed):
        if rung is Rung.SHOE:
            return self.sit(seed).result
        return self.attempt(rung, seed).result

    def attempt(self, rung, seed):
        attempt = Attempt(rung, questions(rung, self.syllabus, random.Random(seed)))
        while not attempt.finished:
            attempt.answer(self.answer(rung, attempt.question), self.seconds)
        return attempt

    def sit(self, seed):
        trial = Trial(self.syllabus, random.Random(seed))
        table, decks = trial.table, self.syllabus.rules.decks
        running = start = self.syllabus.system.start(decks)
        gone, shown = 0, []
        while not trial.finished:
            if trial.asking:
                trial.answer(running)
                running = trial.checks.known(table)  # The dealer has said it.
                continue
            if table.in_round:
                count = self.count(running, decks, gone)
                happened = trial.play(self.play(count, table.view))
            else:
                running, gone = (
                    (start, 0) if table.shoe.finished else (running, table.shoe.position)
                )
                shown = []
                happened = trial.deal(5_00 * self.bet(self.count(running, decks, gone)))
            for event in happened:
                if isinstance(event, events.Shuffled):
                    running, gone = start + sum(map(self.tag, shown)), 0
                elif isinstance(event, events.Dealt | events.Revealed) and event.card:
                    running, shown = running + self.tag(event.card), [*shown, event.card]
        return trial


@pytest.mark.parametrize(
    ("table", "system"), [("strip", "hi-lo"), ("strip", "ko"), ("downtown", "halves")]
)
def test_a_perfect_student_passes_every_rung_with_no_slip(table, system):
    student, document = Student(syllabus_of(table, system)), None
    for rung in Rung:
        assert standing(document, system).next_rung is rung
        for seed in range(3):
            result = student.go(rung, seed)
            assert result.passed
            assert result.right == result.asked > 0
        assert rung is not Rung.INDICES or result.asked == TOP
        document = with_result(document, system, rung, result)
    assert standing(document, system)[:2] == ((True,) * 8, "")
    assert not any(standing(document, "zen").passed)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("decks", [1, 2, 8])
def test_the_first_five_rungs_suit_every_system_and_shoe(system, decks):
    rules = Rules(decks=decks, penetration=0.25 if decks == 2 else 0.9)
    student = Student(Syllabus("custom", rules, USUAL_LIMITS, SYSTEMS[system]))
    for rung in list(Rung)[:5]:
        for seed in range(4):
            result = student.go(rung, seed)
            assert result.right == result.asked


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("error", [1, -1])
def test_one_who_miscounts_sevens_gets_no_count_right(system, error):
    student = Student(Syllabus("strip", TABLES["strip"], USUAL_LIMITS, SYSTEMS[system]), {7: error})
    for rung in COUNTING_RUNGS + (() if SYSTEMS[system].balanced else (Rung.TRUE_COUNT,)):
        for seed in range(15):
            assert student.go(rung, seed)[:2] == (False, 0)


def test_one_who_miscounts_sevens_fails_at_the_table_and_passes_what_has_no_cards():
    student = Student(syllabus_of(), {7: 1})
    for seed in range(5):
        trial = student.sit(seed)
        assert not trial.result.passed
        assert trial.checks.counts.count(False) >= 3
        assert any("Running count: " in slip for slip in trial.slips)
    assert all(student.go(rung, 0).passed for rung in list(Rung)[3:7])


def test_a_slow_deck_fails():
    assert Student(syllabus_of(), seconds=DECK_SECONDS).go(Rung.DECK, 0).passed
    slow = Student(syllabus_of(), seconds=DECK_SECONDS + 0.1).attempt(Rung.DECK, 0)
    assert not slow.result.passed
    assert slow.slips[0] == "The count of 48 cards in 40.1 s: right, but slower than 40 s."


@pytest.mark.parametrize("rung", list(Rung)[:7])
def test_every_wrong_answer_is_listed_beside_the_right_one(rung):
    attempt = Attempt(rung, questions(rung, syllabus_of(), random.Random(0)))
    for number, question in enumerate(attempt.questions):
        wrong = min(question.view.legal - set(question.right), key=str) if question.view else 99
        attempt.answer(wrong)
        both = f"{attempt.shown(question.right[0])}, not {attempt.shown(wrong)}."
        assert both in attempt.slips[number]


def test_the_ramp_is_taught_only_up_to_the_tables_limit():
    syllabus = syllabus_of()._replace(limits=Limits(100_00, 500_00))
    assert (str(syllabus.plan.ramp), str(syllabus.ramp)) == ("0:1 1:3 2:7 3:11 4:12", "0:1 1:3 2:5")
    assert {each.right for each in questions(Rung.BETS, syllabus, random.Random(0))} == {
        (1,),
        (3,),
        (5,),
    }


def test_each_skill_is_needed_for_its_rung():
    class NeverDivides(Student):
        def count(self, running, decks, discards):
            return running

    class ReadsTheTrayBackwards(Student):
        def decks_left(self, decks, discards):
            return round(discards / 26) / 2

    class BetsFlat(Student):
        def bet(self, count):
            return 1

    class KeepsToTheChart(Student):
        def play(self, count, view):
            return self.syllabus.chart(view)

    class AlwaysStands(Student):
        def play(self, count, view):
            return Action.DECLINE if view.is_insurance else Action.STAND

    for kind, rung in [
        (NeverDivides, Rung.TRUE_COUNT),
        (ReadsTheTrayBackwards, Rung.TRAY),
        (BetsFlat, Rung.BETS),
        (BetsFlat, Rung.SHOE),
        (KeepsToTheChart, Rung.INDICES),
        (AlwaysStands, Rung.SHOE),
    ]:
        assert not any(kind(syllabus_of()).go(rung, seed).passed for seed in range(5)), kind


@pytest.mark.parametrize(("decks", "penetration"), [(2, 0.5), (2, 0.75), (3, 0.4), (8, 0.25)])
def test_a_short_shoe_is_not_passed_without_a_look_at_the_tray(decks, penetration):
    rules = Rules(decks=decks, penetration=penetration)
    student = Student(Syllabus("custom", rules, USUAL_LIMITS, SYSTEMS["hi-lo"]))
    for halves in range(1, 2 * decks + 1):
        student.decks_left = lambda *_, guess=halves / 2: guess
        assert not any(student.go(Rung.TRAY, seed).passed for seed in range(10))


def test_the_answer_named_for_a_tray_is_the_nearest_to_the_tenths_that_are_shown():
    syllabus = Syllabus("downtown", TABLES["downtown"], USUAL_LIMITS, SYSTEMS["hi-lo"])
    asked = [q for seed in range(40) for q in questions(Rung.TRAY, syllabus, random.Random(seed))]
    named = {(q.subject, q.right[0]) for q in asked if q.discards == 65}
    assert named == {("Decks left, with 1.2 of 2 gone", 1)}


def test_an_error_that_is_repeated_is_listed_once():
    student = Student(syllabus_of())
    student.bet = lambda _: 20
    trial = student.sit(0)
    places, sentences = zip(*(slip.split(". ", 1) for slip in trial.slips), strict=True)
    assert len(set(sentences)) == len(sentences) < trial.rounds
    assert sum(int(at.split()[0]) if "hands" in at else 1 for at in places) == trial.rounds


def test_a_short_shoe_is_followed_by_another_at_a_full_table():
    trial = Student(syllabus_of("downtown", "halves")).sit(0)
    assert trial.rounds >= FEWEST_ROUNDS
    assert len(trial.table.company) == 4
    assert trial.table.shoe.finished


def test_a_shoe_that_runs_out_is_counted_again_from_the_cards_on_the_table():
    syllabus = syllabus_of()._replace(rules=Rules(decks=1, penetration=1))
    for seed in range(3):
        assert Student(syllabus).sit(seed).slips == []


def test_only_a_better_result_is_kept():
    document = None
    for result, kept in [
        (Result(False, 2, 2, 55), 55),
        (Result(False, 1, 2, 20), 55),
        (Result(True, 2, 2, 31), 31),
        (Result(True, 2, 2, 38), 31),
        (Result(True, 2, 2, 24), 24),
    ]:
        document = with_result(document, "hi-lo", Rung.DECK, result)
        assert bests(document, "hi-lo")[Rung.DECK].seconds == kept


@pytest.mark.parametrize(
    "junk",
    [
        7,
        "x",
        [1],
        {"bests": 3},
        {"bests": {"hi-lo/singles": {"passed": "yes", "asked": 0}, "x": 1}},
    ],
)
def test_another_versions_document_is_a_fresh_start(junk):
    assert standing(junk) == standing(None)
    assert standing(with_result(junk, "hi-lo", Rung.SINGLES, Result(True, 5, 5))).passed[0]
