"""The daily's hands, its score and its calendar."""

import hashlib
import json
import random
import statistics
from collections import Counter
from datetime import date, timedelta

import pytest

from game.core import DECK, Action, IllegalAction
from game.daily import HANDS, Attempt, DailyStore, table_on
from game.daily.deals import deals_on
from game.daily.scoring import Mark, score
from game.odds import action_values, basic_chart
from game.saves import SaveFile
from game.seat import Seat
from tests.helpers import any_play

MONDAY = date(2027, 1, 4)
WEEK = [MONDAY + timedelta(n) for n in range(7)]


def played(day, strategy):
    attempt = Attempt(day, on_the_day=True)
    while not attempt.over:
        attempt.deal()
        while attempt.table.in_round:
            attempt.play(strategy(attempt.table.view))
    return attempt


def best(view):
    values = action_values(view.rules, view.hand, view.up, view.unseen, hands=len(view.spot.hands))
    return max(values, key=values.get)


def test_a_date_deals_the_same_hands_in_every_version():
    tops = [" ".join(map(repr, deal.shoe.cards[:4])) for deal in deals_on(date(2027, 1, 2))]
    assert tops[:3] == ["6♦ 6♥ 3♠ A♣", "2♥ 8♦ 2♣ 7♦", "9♣ 7♣ 7♥ 10♦"]
    days = [MONDAY + timedelta(n) for n in range(70)]
    everything = repr([[(deal.shoe.cards, deal.cards) for deal in deals_on(day)] for day in days])
    assert hashlib.sha256(everything.encode()).hexdigest()[:16] == "63c30da160e4080a"
    tables = repr([(table_on(day).venue, str(table_on(day).rules)) for day in WEEK])
    assert hashlib.sha256(tables.encode()).hexdigest()[:16] == "0a6982fb53da7f9a"


@pytest.mark.parametrize("day", WEEK)
def test_every_hand_is_a_real_decision_from_whole_decks_whatever_came_before(day):
    source, attempt, questions = random.Random(1), Attempt(day, on_the_day=True), set()
    for deal in deals_on(day):
        attempt.deal()
        assert attempt.table.opening_shoe == deal.shoe
        assert Counter(deal.shoe.cards) == Counter(DECK * attempt.table.rules.decks)
        assert len(attempt.table.view.hand.cards) == deal.cards
        assert not attempt.table.view.is_insurance
        questions.add(tuple(card.value for card in attempt.table.view.face_up))
        while attempt.table.in_round:
            again = Attempt.from_json(day, json.loads(json.dumps(attempt.to_json())))
            assert (again.table.round, again.records) == (attempt.table.round, attempt.records)
            attempt.play(any_play(attempt.table, source))
    assert len(questions) == HANDS
    with pytest.raises(IllegalAction, match="played"):
        attempt.deal()


def test_the_best_play_scores_nothing_however_the_cards_fall_and_luck_averages_nothing():
    scores = [score(tuple(played(day, best).records)) for day in WEEK]
    assert {each.cost for each in scores} == {0}
    lucks = [hand.luck for each in scores for hand in each.hands]
    assert abs(statistics.mean(lucks)) < 3 * statistics.stdev(lucks) / len(lucks) ** 0.5


def test_standing_costs_the_gap_to_the_best_play():
    attempt = played(WEEK[5], lambda view: Action.STAND)
    result = score(tuple(attempt.records))
    for hand in result.hands:
        view = hand.decisions[-1].view
        values = action_values(view.rules, view.hand, view.up, view.unseen)
        gap = (max(values.values()) - values[Action.STAND]) * 100_00
        assert hand.cost == pytest.approx(gap, abs=1)
    assert {Mark.BEST, Mark.MISTAKE} <= {hand.mark for hand in result.hands}


def test_the_line_to_copy_gives_only_marks_and_the_score():
    day = date(2027, 1, 2)
    result = score(tuple(played(day, basic_chart(table_on(day).rules)).records))
    assert result.line(day, 3) == f"Retro Blackjack 2027-01-02 {'🟢' * 10} perfect, 3 days running"


def test_every_play_has_a_price_and_the_chart_is_never_a_mistake():
    days = [played(day, basic_chart(table_on(day).rules)) for day in WEEK]
    hands = [hand for each in days for hand in score(tuple(each.records)).hands]
    decisions = [each for hand in hands for each in hand.decisions]
    assert all(each.values.keys() == each.view.legal for each in decisions)
    overruled = [each for each in decisions if each.cost]
    assert {each.mark for each in overruled} == {Mark.CLOSE}
    assert all(each.reason.startswith("That is no mistake") for each in overruled)


@pytest.fixture
def seat():
    seat = Seat(SaveFile(None))
    yield seat
    seat.close()


def finish(seat, day, today):
    diary = DailyStore(seat)
    attempt = diary.attempt(day, today)
    while not attempt.over:
        if not attempt.table.in_round:
            attempt.deal()
        attempt.play(Action.STAND)
    diary.keep(attempt)


def test_the_streak_counts_days_played_on_the_day_whatever_the_clock_does(seat):
    for day in (*WEEK[:3], *WEEK[4:6], date(2099, 1, 1), date.min, date.max):
        finish(seat, day, day)
    finish(seat, WEEK[3], WEEK[5])
    finish(seat, WEEK[3], WEEK[3])
    calendar = DailyStore(seat).calendar
    assert [calendar.streak(day) for day in WEEK] == [3, 3, 3, 3, 2, 2, 2]
    assert (calendar.streak(date(1970, 1, 1)), calendar.best_streak) == (0, 3)


@pytest.mark.parametrize("days", [1, 2])
def test_the_streak_stands_when_the_time_zone_goes_back_a_day(seat, days):
    for day in WEEK[:days]:
        finish(seat, day, day)
    assert DailyStore(seat).calendar.streak(WEEK[days - 1] - timedelta(1)) == days


def test_days_that_were_only_dealt_on_the_day_make_no_streak(seat):
    for day in WEEK[:5]:
        attempt = DailyStore(seat).attempt(day, day)
        attempt.deal()
        DailyStore(seat).keep(attempt)
    for day in WEEK[:5]:
        finish(seat, day, WEEK[4])
    calendar = DailyStore(seat).calendar
    assert (calendar.streak(WEEK[4]), calendar.best_streak) == (1, 1)


def test_the_words_count_the_marks():
    for day in WEEK:
        result = score(tuple(played(day, lambda view: Action.STAND).records))
        said = {word[:4]: int(n) for n, word in map(str.split, result.summary.split(", "))}
        line = result.line(day, 1)
        shown = {mark.name.lower()[:4]: line.count(mark.value) for mark in Mark}
        assert Counter(said) == Counter(shown)


def test_practice_deals_other_hands_than_the_days_own():
    for day in WEEK:
        own = {deal.shoe for deal in deals_on(day)}
        assert not own & {deal.shoe for deal in deals_on(day, practice=0)}


STRANGE = [
    7, "x", [], {}, {"hands": []}, {"on_the_day": True, "hands": [["sing"]]},
    {"on_the_day": True, "hands": [3]}, {"on_the_day": True, "hands": [[["hit"]]]},
    {"on_the_day": True, "hands": [["stand", "stand"]]}, {"on_the_day": True, "hands": [[], []]},
    {"on_the_day": True, "hands": [["stand"]] * 11},
]  # fmt: skip


@pytest.mark.parametrize("stored", STRANGE)
def test_a_try_that_cannot_be_read_is_not_dealt_again(seat, stored):
    seat.keep("daily", stored)
    seat.keep(f"daily/{MONDAY}", stored)
    assert DailyStore(seat).attempt(MONDAY, MONDAY) is None
    assert DailyStore(seat).calendar.days == {}


def test_another_versions_days_are_kept_as_they_are(seat):
    rows = {"2027-01-01": {"new": 1}, "soon": [10, True, 0], "2027-01-02": [10, True, 5, "more"]}
    seat.keep("daily", rows)
    finish(seat, date(2027, 1, 3), date(2027, 1, 3))
    assert seat.document("daily").items() > rows.items()
    assert DailyStore(seat).calendar.streak(MONDAY) == 2
    assert DailyStore(seat).attempt(date(2027, 1, 1), MONDAY) is None
