"""One saved move in each mode of play, with no screen."""

import random
from collections.abc import Callable
from datetime import date, timedelta
from itertools import count

from game.coach import Grade, advice_for
from game.core import TABLES, Action, Table, Wager
from game.core.money import DOLLAR
from game.core.wager import repeated
from game.daily import DailyStore
from game.school.counting.rungs import Ladder, Rung, RungResult
from game.school.course import course_at
from game.school.student import Student
from game.seat import Seat
from game.tour import Career, Kind
from game.tour.review import review, review_arguments


def any_action(table: Table, source: random.Random) -> Action:
    return source.choice([action for action in Action if action in table.legal_actions])


def _any_wagers(table: Table, source: random.Random) -> tuple[Wager, ...]:
    """One spot or two, at times with a side bet, or none to sit the round out."""
    if table.rules.has_cut_card and source.random() < 0.1:
        return ()
    wagers = [Wager(source.randint(5, 200) * DOLLAR) for _ in range(source.choice([1, 1, 2]))]
    if table.side_bets and source.random() < 0.3:
        wagers[0] = wagers[0].with_side(source.choice(table.side_bets), DOLLAR)
    return repeated(wagers, table.limits, table.side_bets, table.bankroll)


def free_play(seat: Seat, source: random.Random) -> None:
    if seat.table.in_round:
        seat.play(any_action(seat.table, source))
        return
    if source.random() < 0.1:
        seat.sit(source.choice(["classic", "strip", "tourist"]))  # The last two have company.
    if seat.broke:
        seat.rebuy()
    else:
        seat.deal(_any_wagers(seat.table, source))


def tour(seat: Seat, source: random.Random) -> None:
    career = Career(seat)
    run, match = career.run, career.match
    if match and match.over:
        career.settle(review(*review_arguments(match)))
        career.close()
    elif match and match.table.in_round:
        career.play(any_action(match.table, source))
    elif match:
        career.deal(match.table.limits.minimum)
    elif run is None:
        career.start_run()
    elif run.over:
        career.close_run()
    elif run.offer:
        career.choose(None if run.held else run.offer[0])
    else:
        career.start(source.choice(list(Kind)))


def daily(seat: Seat, source: random.Random) -> None:
    diary, days = DailyStore(seat), (date(2027, 1, 1) + timedelta(number) for number in count())
    attempt = next(each for day in days if (each := diary.attempt(day, day)) and not each.over)
    if attempt.table.in_round:
        attempt.play(any_action(attempt.table, source))
    else:
        attempt.deal()
    diary.keep(attempt)


def exam(seat: Seat, source: random.Random) -> None:
    student = Student(seat, source)
    paper = student.exam(course_at(TABLES["strip"]))
    view = paper.table.view
    student.answer(paper, Grade(view, any_action(paper.table, source), advice_for(view)))


def ladder(seat: Seat, source: random.Random) -> None:
    """A new best time, since no other result is saved."""
    own, rung = Ladder(seat, "hi-lo"), source.choice(list(Rung))
    best = own.best(rung)
    own.record(rung, RungResult(True, 20, 20, source.random() * (best.seconds if best else 60)))


MOVES: dict[str, Callable[[Seat, random.Random], None]] = {
    "free play": free_play,
    "tour": tour,
    "daily": daily,
    "exam": exam,
    "ladder": ladder,
}
