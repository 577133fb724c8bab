"""Makes format-N.sqlite3 and format-N.json, which says what that release showed of it.

Given `later` as well, it makes format-N-later.sqlite3: that game after one more sitting.

It runs on the code of a release, not today's: unpack `git archive b3fbdfa` (format 1) or `1e479cc`
(format 2), and from there run `PYTHONPATH=. python path/to/make.py N`.
"""

import json
import random
import shutil
import sqlite3
import sys
import tempfile
from datetime import date
from pathlib import Path

from game.core import Action
from game.saves import SaveFile
from game.seat import Seat

source = random.Random(1)


def any_action(table):
    return source.choice([action for action in Action if action in table.legal_actions])


def cards(table):
    return [str(hand.cards) for hand in (table.round.hand, table.round.dealer)]


def free_play(seat):
    seat.change_settings(volume=3, welcomed=True)
    for name in ("classic", "tourist", "strip"):
        seat.sit(name)
        for _ in range(20):
            seat.deal(5_00)
            while seat.table.in_round:
                seat.play(any_action(seat.table))
    while not (seat.table.in_round and Action.HIT in seat.table.legal_actions):
        seat.play(Action.DECLINE) if seat.table.in_round else seat.deal(15_00)
    seat.catch_up()
    shoe = seat.table.shoe
    return {
        "bankroll": seat.table.bankroll,
        "cards": cards(seat.table),
        "next": str(shoe.cards[shoe.position :][:5]),
    }


def other_play(seat):
    from game.school.counting.progress import KEY, RungResult, with_result

    from game.daily import DailyStore
    from game.odds import basic_chart
    from game.school.counting.rungs import Rung
    from game.school.course import course_at
    from game.school.student import Student
    from game.tour import ROOMS, Career, Kind
    from game.tour.review import review
    from tests.school.students import sit, soft_on_soft

    career, chart = Career(seat), basic_chart(ROOMS[0].fixture(Kind.HEAT).venue.rules)
    while career.progress.stars() < 2:
        match = career.start(ROOMS[0].fixture(Kind.HEAT))
        while not match.over:
            in_round = match.table.in_round
            career.play(chart(match.table.view), chart) if in_round else career.deal(10_00, chart)
        career.settle(review(tuple(match.records)))
        career.close()
    match = career.start(ROOMS[0].fixture(Kind.DUEL))
    while match.played < 3 or not match.table.in_round:
        in_round = match.table.in_round
        career.play(chart(match.table.view), chart) if in_round else career.deal(20_00, chart)

    student, course = Student(seat), course_at(seat.table.rules)
    student.enrol(table="strip")
    sit(student, course, course.chart)
    exam = sit(student, course, soft_on_soft(course.rules), hands=30)
    seat.keep(KEY, with_result(None, "hi-lo", Rung.SINGLES, RungResult(True, 20, 20, 1.0)))

    diary = DailyStore(seat)
    for day, hands in ((date(2027, 1, 1), 99), (date(2027, 1, 2), 4)):
        attempt = diary.attempt(day, day)
        while not (attempt.over or (attempt.dealt >= hands and attempt.table.in_round)):
            attempt.play(any_action(attempt.table)) if attempt.table.in_round else attempt.deal()
            diary.keep(attempt)
    return {
        "stars": career.progress.stars(),
        "match": {"played": match.played, "chips": match.chips, "cards": cards(match.table)},
        "exam": {"hand": exam.hand, "cards": cards(exam.table), "answers": len(exam.decisions)},
        "misses": len(student.waits(course)),
        "daily": {"dealt": attempt.dealt, "cards": cards(attempt.table)},
    }


def make_later(number, folder):
    """Free play in format 1, and in format 2 only a move in the daily."""
    name = Path(__file__).with_name(f"format-{number}")
    shutil.copyfile(f"{name}.sqlite3", folder / "save.sqlite3")
    seat = Seat(SaveFile(folder))
    if number > 1:
        from game.daily import DailyStore

        attempt = DailyStore(seat).attempt(date(2027, 1, 2), date(2027, 1, 2))
        attempt.play(Action.STAND)
        DailyStore(seat).keep(attempt)
    else:
        seat.play(Action.STAND)
        free_play(seat)
    seat.close()
    shutil.copyfile(folder / "save.sqlite3", f"{name}-later.sqlite3")


def make(number, folder):
    seat = Seat(SaveFile(folder))
    facts = free_play(seat) | (other_play(seat) if number > 1 else {})
    seat.close()
    name = Path(__file__).with_name(f"format-{number}")
    shutil.copyfile(folder / "save.sqlite3", name.with_suffix(".sqlite3"))
    db = sqlite3.connect(folder / "save.sqlite3")
    facts["rounds"] = db.execute(
        "SELECT net, player_cards, dealer_cards, house, choices FROM rounds WHERE net IS NOT NULL"
    ).fetchall()
    facts["mistakes"] = db.execute(
        "SELECT situation, played, advised, times FROM mistakes WHERE period = 'all'"
    ).fetchall()
    name.with_suffix(".json").write_text(json.dumps(facts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    (make_later if "later" in sys.argv else make)(int(sys.argv[1]), Path(tempfile.mkdtemp()))
