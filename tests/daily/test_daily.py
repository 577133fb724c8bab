"""The daily's hands, its score and its calendar."""

import hashlib
import json
import random
import statistics
from collections import Counter
from datetime import date, timedelta

import pytest

from game.core import DECK, Action, IllegalAction
from game.daily import HANDS, Attempt, Calendar, Entry, score, table_on
from game.daily.deals import deals_on
from game.daily.scoring import Mark
from game.odds import action_values, basic_chart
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
    if view.is_insurance:
        return Action.DECLINE
    values = action_values(view.rules, view.hand, view.up, view.unseen, hands=len(view.spot.hands))
    return max(values, key=values.get)


def test_a_date_deals_the_same_hands_in_every_version():
    tops = [" ".join(map(repr, deal.shoe.cards[:4])) for deal in deals_on(date(2027, 1, 2))]
    assert tops[:3] == ["6♦ 6♥ 3♠ A♣", "2♥ 8♦ 2♣ 7♦", "9♣ 7♣ 7♥ 10♦"]
    days = [MONDAY + timedelta(n) for n in range(70)]
    everything = repr([[(deal.shoe.cards, deal.cards) for deal in deals_on(day)] for day in days])
    assert hashlib.sha256(everything.encode()).hexdigest()[:16] == "63c30da160e4080a"
    assert [(table_on(day).venue, table_on(day).rules.decks) for day in WEEK] == [
        ("classic", 1), ("tourist", 1), ("european", 6), ("riverboat", 6), ("downtown", 2),
        ("strip", 6), ("custom", 4),
    ]  # fmt: skip


@pytest.mark.parametrize("day", WEEK)
def test_every_hand_is_a_real_decision_from_whole_decks_whatever_came_before(day):
    source, attempt, questions = random.Random(1), Attempt(day, on_the_day=True), set()
    for deal in deals_on(day):
        attempt.deal()
        assert attempt.table.opening_shoe == deal.shoe
        assert Counter(deal.shoe.cards) == Counter(DECK * attempt.table.rules.decks)
        assert len(attempt.table.view.hand.cards) == deal.cards
        questions.add(tuple(card.value for card in attempt.table.view.face_up))
        while attempt.table.in_round:
            again = Attempt.from_json(json.loads(json.dumps(attempt.to_json())))
            assert (again.table.round, again.records) == (attempt.table.round, attempt.records)
            attempt.play(any_play(attempt.table, source))
    assert len(questions) == HANDS
    with pytest.raises(IllegalAction, match="played"):
        attempt.deal()


def test_the_best_play_scores_nothing_however_the_cards_fall_and_luck_averages_nothing():
    scores = [score(tuple(played(MONDAY + timedelta(n), best).records)) for n in range(28)]
    assert {each.cost for each in scores} == {0}
    lucks = [hand.luck for each in scores for hand in each.hands]
    assert abs(statistics.mean(lucks)) < 3 * statistics.stdev(lucks) / len(lucks) ** 0.5


def test_standing_costs_the_gap_to_the_best_play():
    attempt = played(WEEK[5], lambda view: Action.DECLINE if view.is_insurance else Action.STAND)
    result = score(tuple(attempt.records))
    for hand in result.hands:
        view = hand.decisions[-1].view
        values = action_values(view.rules, view.hand, view.up, view.unseen)
        assert hand.cost == round((max(values.values()) - values[Action.STAND]) * 100_00)
    assert {Mark.BEST, Mark.MISTAKE} <= {hand.mark for hand in result.hands}


def test_the_line_to_copy_gives_only_marks_and_the_score():
    day = date(2027, 1, 2)
    result = score(tuple(played(day, basic_chart(table_on(day).rules)).records))
    assert result.line(day, 3) == f"Retro Blackjack 2027-01-02 {'🟢' * 10} perfect, 3 days running"


def test_the_streak_counts_days_played_on_the_day_whatever_the_clock_does():
    calendar = Calendar.from_json(None)
    for day in (*WEEK[:3], *WEEK[4:6], date(2099, 1, 1)):
        calendar = calendar.with_day(day, Entry(0, on_the_day=True))
    calendar = calendar.with_day(WEEK[3], Entry(5, on_the_day=False))
    calendar = calendar.with_day(WEEK[3], Entry(0, on_the_day=True))
    assert calendar.days[WEEK[3]] == Entry(5, on_the_day=False)
    assert [calendar.streak(day) for day in WEEK] == [1, 2, 3, 3, 1, 2, 2]
    assert (calendar.streak(date(1970, 1, 1)), calendar.best_streak) == (0, 3)
    assert Calendar.from_json(json.loads(json.dumps(calendar.to_json()))) == calendar
