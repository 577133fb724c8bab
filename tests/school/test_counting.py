"""Scripted students on the counting ladder. Each goes only by what a player is shown."""

import math
import random
from collections import Counter
from functools import cache
from itertools import accumulate

import pytest

from game.core import DECK, TABLES, Action, Limits, Rules, events
from game.core.money import USUAL_LIMITS
from game.counting import SYSTEMS, IndexStrategy, published_indices, read_indices
from game.counting.plan import BEST_RAMP, IndexSet
from game.odds import basic_chart
from game.school.counting.questions import RungAttempt, Syllabus, index_questions, questions
from game.school.counting.reports import Skill
from game.school.counting.rungs import DECK_SECONDS, Ladder, Rung, RungResult
from game.school.counting.shoe_test import FEWEST_ROUNDS, ShoeTest
from tests.counting.plans import plan_of
from tests.odds.reference import DATA, rows

COUNTING_RUNGS = (Rung.SINGLES, Rung.PAIRS, Rung.DECK)
strategy_at = cache(IndexStrategy.at)


class Store(dict):
    document = dict.get

    def keep(self, key, value):
        self[key] = value


def syllabus_of(table="strip", system="hi-lo", **choices):
    rules, plan = TABLES[table], plan_of(table, system, **choices)
    return Syllabus(table, rules, plan.limits, plan.system, plan, basic_chart(rules))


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
        rounding = self.syllabus.system.rounding
        if rounding == "to the nearest":
            return int(running / divisor + math.copysign(0.5, running))
        return (math.floor if rounding == "down" else math.trunc)(running / divisor)

    def bet(self, count):
        return self.syllabus.plan.ramp.bet(count)

    def bets(self, count):
        plan = self.syllabus.plan
        two = plan.two_hands_from is not None and count >= plan.two_hands_from
        return [plan.unit * self.bet(count)] * (1 + two) if self.bet(count) else []

    def play(self, count, view):
        return strategy_at(count, self.syllabus.chart, self.syllabus.plan.plays.taught)(view)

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
        attempt = RungAttempt(rung, questions(rung, self.syllabus, random.Random(seed)))
        while not attempt.finished:
            attempt.answer(self.answer(rung, attempt.question), self.seconds)
        return attempt

    def sit(self, seed, slip=0):
        """With a `slip`, they start from a count that is so far off."""
        trial = ShoeTest(self.syllabus, random.Random(seed))
        table, decks = trial.table, self.syllabus.rules.decks
        start = self.syllabus.system.start(decks)
        running, gone, shown = start + slip, 0, []
        while not trial.finished:
            if trial.asking:
                trial.answer(running)
                continue
            if table.in_round:
                count = self.count(running, decks, gone)
                happened = trial.play(self.play(count, table.view))
            else:
                running, gone = (
                    (start, 0) if table.shoe.finished else (running, table.shoe.position)
                )
                shown = []
                happened = trial.deal(self.bets(self.count(running, decks, gone)))
            for event in happened:
                if isinstance(event, events.Shuffled):
                    running, gone = start + sum(map(self.tag, shown)), 0
                elif isinstance(event, events.Dealt | events.Revealed) and event.card:
                    running, shown = running + self.tag(event.card), [*shown, event.card]
        return trial


OWN_FILE = "kind,hand,up,index,at_or_above,below\nhard,16,T,7,S,H\nhard,14,5,2,S,H\n"


@pytest.mark.parametrize(
    ("table", "system", "choices"),
    [
        ("strip", "hi-lo", {}),
        ("strip", "ko", {"ramp": BEST_RAMP}),
        ("downtown", "halves", {"rounding": "to the nearest", "unit": 15_00}),
        ("strip", "hi-lo", {"rounding": "toward zero", "indices": IndexSet.COMPUTED}),
        ("strip", "hi-lo", {"indices": IndexSet.NONE, "ramp": "0:0 1:1 3:20"}),
        ("strip", "hi-lo", {"indices": IndexSet.FILE, "file": OWN_FILE, "two_hands_from": 2}),
    ],
)
def test_one_who_follows_their_own_system_passes_every_rung_with_no_slip(table, system, choices):
    student, store = Student(syllabus_of(table, system, **choices)), Store()
    indices = len(student.syllabus.plan.plays.taught)
    for rung in Rung:
        assert Ladder(store, system).next_rung is rung
        for seed in range(3):
            result = student.go(rung, seed)
            assert result.passed
            assert result.right == result.asked
        assert result.asked == indices if rung is Rung.INDICES else result.asked > 0
        Ladder(store, system).record(rung, result)
    assert (Ladder(store, system).passed, Ladder(store, system).next_rung) == (list(Rung), None)
    assert not Ladder(store, "zen").passed


class ByTheBook(Student):
    """They know the Illustrious 18, the Fab 4 and one ramp, and never look at the crib."""

    indices = read_indices(DATA / "i18_fab4.csv")

    def bet(self, count):
        return (1, 2, 4, 8, 12)[min(max(count, 0), 4)]

    def play(self, count, view):
        return strategy_at(count, self.syllabus.chart, self.indices)(view)


@pytest.mark.parametrize("table", ["strip", "riverboat", "downtown"])
def test_one_who_plays_by_the_book_is_never_marked_wrong(table):
    student = ByTheBook(syllabus_of(table))
    for rung in list(Rung)[5:]:
        results = [student.go(rung, seed) for seed in range(4)]
        assert all(result.right == result.asked > 0 for result in results)


@pytest.mark.parametrize("table", ["strip", "riverboat", "downtown", "tourist"])
@pytest.mark.parametrize("indices", [IndexSet.PUBLISHED, IndexSet.COMPUTED])
def test_every_published_index_play_is_right_at_a_table_with_a_peek(table, indices):
    syllabus = syllabus_of(table, indices=indices)
    cases = [(each, each.number + step) for each in published_indices() for step in (-2, -1, 0, 1)]
    for question in index_questions(cases, syllabus, random.Random(0)):
        play = ByTheBook(syllabus).play(question.given, question.view)
        assert play in syllabus.plan.plays.right([question.given], question.view, syllabus.chart)


def test_one_who_truncates_is_marked_wrong_only_if_they_do_not_say_so():
    student = Student(syllabus_of(rounding="toward zero"))
    assert all(student.attempt(Rung.TRUE_COUNT, seed).errors == [] for seed in range(20))
    silent = Student(syllabus_of())
    silent.count = student.count
    assert any(silent.attempt(Rung.TRUE_COUNT, seed).errors for seed in range(20))


def test_one_who_overbets_is_told_the_risk_that_they_run():
    """Three times the bets on the same bankroll takes the cube root of the risk."""
    student = Student(syllabus_of())
    assert student.sit(0).report.risk_run is None
    student.bet = lambda count: 3 * student.syllabus.plan.ramp.bet(count)
    report = student.sit(0).report
    assert report.risk_run == pytest.approx(report.risk ** (1 / 3), abs=0.06)


def test_flat_bets_cost_the_edge_on_the_money_that_was_not_bet():
    student = Student(syllabus_of())
    student.bet = lambda _: 1
    report = student.sit(0).report
    edges = {
        int(row["true_count"]): float(row["player_edge_pct"]) / 100
        for row in rows("by_count")
        if row["play"] != "basic" and row["true_count"].lstrip("-").isdigit()
    }
    assert len(report.errors) > 3
    for error in report.errors:
        counted = report.rounds[error.round - 1]
        cost = edges[counted.true_count] * (counted.ramp_bets[0] - 5_00)
        assert report.an_hour(error) == pytest.approx(100 * cost / len(report.rounds), rel=0.1)


def test_a_slip_that_nobody_corrects_is_one_error_and_the_report_shows_where():
    trial = Student(syllabus_of()).sit(1, slip=1)
    (error,) = (each for each in trial.report.errors if each.skill is Skill.COUNTS)
    asked = [each for each in trial.report.rounds if each.said is not None]
    assert trial.report.rounds[error.round - 1] is asked[0]
    assert {each.said - each.counts[-1] for each in asked} == {1}
    assert 0 < trial.report.an_hour(error) < trial.report.hourly / 10
    cards = [DECK[place] for each in trial.report.rounds for place in each.cards]
    assert Counter(cards) == Counter(trial.table.shoe.cards[: trial.table.shoe.position])
    counts = [count for each in trial.report.rounds for count in each.counts]
    assert counts == list(accumulate(map(SYSTEMS["hi-lo"].tag, cards)))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("rung", [Rung.SINGLES, Rung.PAIRS])
def test_a_run_of_cards_ends_below_zero_about_as_often_as_above(system, rung):
    syllabus = Syllabus("strip", TABLES["strip"], USUAL_LIMITS, SYSTEMS[system])
    source = random.Random(0)
    ends = [each.right[0] for _ in range(80) for each in questions(rung, syllabus, source)]
    assert 0.7 < sum(end < 0 for end in ends) / sum(end > 0 for end in ends) < 1.4


@pytest.mark.parametrize("system", ["hi-lo", "ko"])
def test_a_drill_may_carry_the_count_through_a_whole_shoe(system):
    syllabus = Syllabus("strip", TABLES["strip"], USUAL_LIMITS, SYSTEMS[system])
    asked = questions(Rung.PAIRS, syllabus, random.Random(0), whole_shoe=True)
    cards = [card for each in asked for card in each.cards]
    assert syllabus.rules.cut - 22 < len(cards) <= syllabus.rules.cut
    assert max(Counter(cards).values()) <= 6
    assert asked[-1].right == (syllabus.system.running(cards, 6),)
    assert [each.start for each in asked[1:]] == [each.right[0] for each in asked[:-1]]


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
        assert sum("Running count: " in each.words for each in trial.report.errors) >= 3
    assert all(student.go(rung, 0).passed for rung in list(Rung)[3:7])


def test_a_slow_deck_fails():
    assert Student(syllabus_of(), seconds=DECK_SECONDS).go(Rung.DECK, 0).passed
    slow = Student(syllabus_of(), seconds=DECK_SECONDS + 0.1).attempt(Rung.DECK, 0)
    assert not slow.result.passed
    assert slow.errors[0] == "The count after 48 cards in 40.1 s: right, but slower than 40 s."


@pytest.mark.parametrize("rung", list(Rung)[:7])
def test_every_wrong_answer_is_listed_beside_the_right_one(rung):
    attempt = RungAttempt(rung, questions(rung, syllabus_of(), random.Random(0)))
    for number, question in enumerate(attempt.questions):
        wrong = min(set(Action) - set(question.right), key=str) if question.view else 99
        attempt.answer(wrong)
        both = f"{attempt.shown(question.right[0])}, not {attempt.shown(wrong)}."
        assert both in attempt.errors[number]


def test_the_ramp_is_taught_only_up_to_the_tables_limit():
    syllabus = syllabus_of(limits=Limits(100_00, 500_00))
    asked = questions(Rung.BETS, syllabus, random.Random(0))
    assert {each.right for each in asked} == {(1,), (2,), (4,), (5,)}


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


def test_a_short_shoe_is_followed_by_another_at_a_full_table():
    trial = Student(syllabus_of("downtown", "halves")).sit(0)
    assert len(trial.report.rounds) >= FEWEST_ROUNDS
    assert len(trial.table.company) == 4
    assert trial.table.shoe.finished


def test_a_shoe_that_runs_out_is_counted_again_from_the_cards_on_the_table():
    syllabus = syllabus_of()._replace(rules=Rules(decks=1, penetration=1))
    for seed in range(3):
        assert Student(syllabus).sit(seed).report.errors == ()


def test_only_a_better_result_is_kept():
    store = Store()
    for result, kept in [
        (RungResult(False, 2, 2, 55), 55),
        (RungResult(False, 1, 2, 20), 55),
        (RungResult(True, 2, 2, 31), 31),
        (RungResult(True, 2, 2, 38), 31),
        (RungResult(True, 2, 2, 24), 24),
    ]:
        Ladder(store, "hi-lo").record(Rung.DECK, result)
        assert Ladder(store, "hi-lo").best(Rung.DECK).seconds == kept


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
    store = Store(counting=junk)
    assert Ladder(store, "hi-lo").passed == []
    Ladder(store, "hi-lo").record(Rung.SINGLES, RungResult(True, 5, 5))
    assert Ladder(store, "hi-lo").passed == [Rung.SINGLES]
