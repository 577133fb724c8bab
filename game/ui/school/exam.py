"""The exam, which is fifty hands with no totals and no feedback, and its report."""

import re
from functools import partial

from pygame import Rect, Surface

from game.coach import Grade
from game.coach.counter import rough_dollars
from game.core import Action
from game.school.course import ROUNDS_AN_HOUR, Course, hourly
from game.school.exam import EXAM_HANDS, Exam, ExamError, ExamReport, report_on
from game.school.student import Student
from game.ui import art, decor, paint
from game.ui.button import QUIET, Button, key_cap
from game.ui.dialog import Dialog
from game.ui.page import BODY, MAIN, footer, main_button, with_space
from game.ui.school import blackboard, widgets
from game.ui.school.blackboard import BlackboardPage
from game.ui.school.card import CardScreen, trip_options
from game.ui.school.drill import open_drill
from game.ui.school.quiz import INSURANCE_OFFER, Quiz
from game.ui.screen import Host
from game.ui.table.panels import Message
from game.ui.table.picture import TableLook
from sprites import catalog
from sprites.palette import CHALK, GOLD, INK, LIME, PAPER, RED_DARK, ROSE, SLATE, WOOD

_LAST_CARD_SECONDS = 0.6
_PIP = 5
_RULES = (
    "No totals and no hints, as in a casino. If you leave, your place is kept, but looking up "
    "any play then counts as an error."
)
_GIVING_UP = (
    "You will get no report, and the next exam starts afresh. If you only leave the exam, your "
    "place is kept."
)
_SAMPLE = f"{EXAM_HANDS} hands are only a sample, so sit it again before you go."
_LEFT = Rect(BODY.x + 4, BODY.y + 4, 232, 0)
_RIGHT = Rect(_LEFT.right + 18, _LEFT.y, BODY.right - _LEFT.right - 22, 209)
_COST = Rect(_LEFT.x, 166, _LEFT.width, 66)
_ERROR = Rect(_RIGHT.x, _RIGHT.y + 19, _RIGHT.width, 46)
_VERDICT = Rect(BODY.x + 68, 272, BODY.width - 72, 28)
_ERRORS_A_PAGE = 4


class ExamScreen(Quiz):
    exam: Exam | None = None
    _answered = False

    def begin(self, course: Course) -> None:
        self.exam = self.student.exam(course)
        self.ask(self.exam.table.view)

    def on_answer(self, graded: Grade) -> None:
        assert self.exam is not None
        exam, table = self.exam, self.exam.table
        self.student.answer(exam, graded)
        self._answered = True
        self.host.sound("card")
        if exam.finished:
            self.host.back()
            self.host.open(ReportScreen(self.host, self.table_name, exam.course, report_on(exam)))
            return
        over = exam.table is not table
        if over and graded.played in (Action.HIT, Action.DOUBLE, Action.SPLIT):
            self.lay(table.spot, graded.view.up_card, _LAST_CARD_SECONDS)
        self.ask(exam.table.view, new_hand=over)

    def tools(self) -> list[Button]:
        give_up = Button("give up", "Give up", widgets.CORNER, self._ask_to_give_up, ("x",), QUIET)
        return [*super().tools(), give_up]

    def look(self) -> TableLook:
        return super().look()._replace(totals=False)

    def prompt(self) -> Message:
        if not self._answered or self.view is None:
            return Message(_RULES, "EXAM")
        if self.moving:
            return Message("")
        if self.view.is_insurance:
            return Message(f"{INSURANCE_OFFER} This hand asks nothing else.")
        spot = self.view.spot
        if len(spot.hands) > 1:
            return Message(f"Split hand {spot.active + 1} of {len(spot.hands)}. Your play?")
        return Message("And now?" if len(spot.hand.cards) > 2 else "A new hand. Your play?")

    def paint_top_bar(self, canvas: Surface) -> None:
        done = self.exam.hand if self.exam else 0
        widgets.top_bar(canvas, "Exam", self.room, "Hand", f"{done + 1} of {EXAM_HANDS}")
        for index in range(EXAM_HANDS):
            colour = PAPER if index < done else GOLD if index == done else SLATE
            canvas.fill(colour, (art.CENTRE + _PIP * (index - EXAM_HANDS // 2), 4, _PIP - 1, 7))

    def _ask_to_give_up(self) -> None:
        self.host.open(Dialog(self.host, "Give up?", _GIVING_UP, ("Give up", self._give_up)))

    def _give_up(self) -> None:
        self.student.give_up(self.seat.casino.rules_of(self.table_name))
        self.host.back()


class ReportScreen(BlackboardPage):
    """An exam's score, what its errors cost an hour, and each of them."""

    heading = "Exam report"

    def __init__(self, host: Host, table_name: str, course: Course, report: ExamReport) -> None:
        super().__init__(host, table_name)
        self.course, self.report = course, report
        self.footnote = "Choose an error to drill it." if report.errors else ""
        self._pager, self._pages = widgets.Pager(), widgets.paged(report.errors, _ERRORS_A_PAGE)

    def new_prompt(self) -> None:
        super().new_prompt()
        self._read_bet()

    def buttons(self) -> list[Button]:
        errors = [self._error(*each) for each in enumerate(self._pager.page(self._pages))]
        turn = self._pager.buttons(self._pages, footer(96, MAIN.width)[0])
        others = [self._bet_row, self.back_button(), *turn]
        if self.report.result.passed:
            return [main_button("Save my card", self._save_card, MAIN, "k"), *errors, *others]
        card = Button("card", "Save my card", MAIN, self._save_card, ("k",), guarded=True)
        return with_space(self, errors, [card, *others])

    def paint_body(self, canvas: Surface) -> None:
        result, count = self.report.result, len(self.report.errors)
        paint.heading(canvas, f"{result.right} of {EXAM_HANDS}", _LEFT.x, _LEFT.y, GOLD, "left")
        paint.text(canvas, "hands with no error", _LEFT.x, _LEFT.y + 17, CHALK)
        widgets.stamp(canvas, passed=result.passed, topright=_LEFT.topright)
        self._paint_groups(canvas)
        self._paint_cost(canvas)
        if count:
            heading = f"Your {count} errors" if count > 1 else "Your one error"
            blackboard.heading(canvas, heading, _RIGHT)
        else:
            words = f"{EXAM_HANDS} hands at {self.venue.title}, every one played right"
            blackboard.diploma(canvas, self.host.cards, _RIGHT, self.table_name, words)
        face = "pleased" if result.passed else "calm"
        decor.portrait(canvas, self.venue.dealer, BODY.x + 32, blackboard.RAIL, face)
        words = f"{self.report.verdict} {_SAMPLE}" if result.passed else self.report.verdict
        widgets.say(canvas, words, _VERDICT, padding=4)

    def _paint_groups(self, canvas: Surface) -> None:
        top = _LEFT.y + 36
        paint.text(canvas, "Plays right", _LEFT.x + 164, top, CHALK, "right")
        paint.text(canvas, "Cost an hour", _LEFT.right, top, CHALK, "right")
        blackboard.stroke(canvas, Rect(_LEFT.x, top + 11, _LEFT.width, 1))
        for row, (group, (right, asked, cost)) in enumerate(self.report.groups.items()):
            y, colour = top + 16 + 13 * row, LIME if right == asked else GOLD
            paint.text(canvas, group.title, _LEFT.x, y)
            widgets.meter(canvas, Rect(_LEFT.x + 60, y, 56, 7), right / asked, colour)
            paint.text(canvas, f"{right} of {asked}", _LEFT.x + 164, y, PAPER, "right")
            paint.runs(canvas, [self._price(cost)], _LEFT.right, y, "right")

    def _paint_cost(self, canvas: Surface) -> None:
        decor.card(canvas, _COST)
        cost, house = (hourly(c, self.bet) for c in (self.report.result.cost, self.course.edge))
        x, y = _COST.centerx, _COST.y + 10
        words = f"At {ROUNDS_AN_HOUR} hands an hour, your errors cost"
        paint.text(canvas, words, x, y, WOOD, "centre")
        figure = f"about {rough_dollars(cost)} an hour" if cost >= 1 else "nothing"
        colour = RED_DARK if cost >= 1 else INK
        paint.text(canvas, figure, x, y + 15, colour, "centre", catalog.HEADING)
        verb = "still lose" if house >= 0 else "win"
        words = f"With no error, you {verb} {rough_dollars(abs(house))} an hour."
        paint.text(canvas, words, x, y + 36, WOOD, "centre")

    def _price(self, cost: float) -> paint.Run:
        cents = max(0, hourly(cost, self.bet))
        return rough_dollars(cents), ROSE if round(cents) else PAPER

    def _error(self, row: int, error: ExamError) -> Button:
        situation, key = error.grade.situation, str(row + 1)
        area = _ERROR.move(0, row * (_ERROR.height + 2))
        drill = partial(open_drill, self.host, self.table_name, situation)
        box = blackboard.box(situation.name, area, drill, partial(self._draw_error, error, key))
        return box._replace(keys=(key,))

    def _draw_error(self, error: ExamError, key: str, canvas: Surface, area: Rect) -> None:
        graded, x, y = error.grade, area.x + 124, area.y + 6
        blackboard.hand_against(canvas, self.host.cards, graded.view, area.x + 61, area.y + 4)
        cap = key_cap(canvas, key, x, y + 3)
        paint.outline(canvas, cap, SLATE)
        blackboard.play_made(canvas, graded, cap.right + 4, y)
        price = [self._price(error.cost), ("an hour", CHALK)]
        paint.runs(canvas, price, area.right - 6, y, "right")
        paint.lines(canvas, _rule_lines(graded.advice.rule), x, y + 14, CHALK)

    def _read_bet(self) -> None:
        student, place = Student(self.seat), _COST.move_to(top=_COST.bottom + 4, height=18)
        row, _ = trip_options(student, place, self._read_bet)
        about = "Each error counts as often as its hand is dealt at the table."
        self.bet, self._bet_row = student.bet, row._replace(help=about, guarded=True)

    def _save_card(self) -> None:
        self.host.open(CardScreen(self.host, self.table_name))


def _rule_lines(rule: str) -> list[str]:
    """A rule in two lines. If it is longer, its reason or its remark on pairs is left out."""
    wrap = partial(blackboard.rule_lines, width=_ERROR.width - 128)
    short = re.sub(r"(: |, and (split|never)).*", ".", rule)
    return wrap(rule if len(wrap(rule)) <= 2 else short)
