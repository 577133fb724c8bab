"""An exam's report: the score, its price by the hour, and every error."""

import re
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.school.course import Course
from game.school.drills import Drill, DrillMaker
from game.school.exam import EXAM_HANDS
from game.school.questions import Group
from game.school.report import ROUNDS_AN_HOUR, ExamError, ExamReport, hourly
from game.school.student import Student
from game.ui import art, decor, paint
from game.ui.button import BRIGHT, Button, key_cap
from game.ui.page import BODY, footer, option, with_space
from game.ui.paint import Run
from game.ui.school import blackboard
from game.ui.school.blackboard import BlackboardPage
from game.ui.school.bubble import draw_bubble
from game.ui.school.card import CardScreen
from game.ui.school.drill import DrillScreen
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import CHALK, GOLD, INK, LIME, PAPER, RED_DARK, ROSE, WOOD

_LEFT = Rect(BODY.x + 4, BODY.y + 4, 232, 0)
_RIGHT = Rect(_LEFT.right + 18, _LEFT.y, BODY.right - _LEFT.right - 22, 0)
_BILL = Rect(_LEFT.x, 166, _LEFT.width, 66)
_ERROR = Rect(_RIGHT.x, _RIGHT.y + 20, _RIGHT.width, 46)
_PAGE = 4
_VERDICT = Rect(BODY.x + 72, 272, BODY.width - 76, 36)
_SAMPLE = f"{EXAM_HANDS} hands are only a sample, so sit it again before you go."


class ReportScreen(BlackboardPage):
    heading = "Exam report"

    def __init__(self, host: Host, table_name: str, course: Course, report: ExamReport) -> None:
        super().__init__(host)
        self.subheading = f"for {VENUES[table_name].title}"
        self.table_name, self.course, self.report = table_name, course, report
        self.footnote = "Choose an error to drill it." if report.errors else ""
        self._student, self.first = Student(self.seat), 0
        """The number of the first error on show."""

    def new_prompt(self) -> None:
        super().new_prompt()
        student = Student(self.seat)
        self.bet, self._bets = student.bet, student.bets

    def buttons(self) -> list[Button]:
        errors = [
            Button(
                ("error", row),
                error.grade.situation.name,
                _ERROR.move(0, row * (_ERROR.height + 2)),
                partial(self._study, error),
                (str(row + 1),),
                guarded=True,
                look=partial(self._draw_error, error),
            )
            for row, error in enumerate(self.report.errors[self.first : self.first + _PAGE])
        ]
        place = Rect(_BILL.x, _BILL.bottom + 4, _BILL.width, 18)
        why = "Each error counts as often as its hand is dealt at the table."
        bet = option("bet", "Your bet", place, self._bets, self.bet, self._choose_bet, dollars, why)
        more_at, card_at = footer(104, 116)
        card = Button("card", "Save my card", card_at, self._save_card, ("k",), guarded=True)
        others = [bet._replace(guarded=True), self.back_button()]
        if len(self.report.errors) > _PAGE:
            others.append(Button("more", "More errors", more_at, self._turn, ("m", "page down")))
        if self.report.result.passed:
            return [card._replace(keys=("space", "k", "pad x"), style=BRIGHT), *errors, *others]
        return with_space(self, errors, [card, *others])

    def paint_body(self, canvas: Surface) -> None:
        result, count = self.report.result, len(self.report.errors)
        score = f"{result.right} of {EXAM_HANDS}"
        paint.text(canvas, score, _LEFT.x, _LEFT.y + 1, GOLD, font=catalog.HEADING)
        paint.text(canvas, "hands with no error", _LEFT.x, _LEFT.y + 17, CHALK)
        blackboard.stamp(canvas, (_LEFT.right - 44, _LEFT.y + 12), passed=result.passed)
        self._paint_groups(canvas)
        self._paint_bill(canvas)
        if count > _PAGE:
            shown = f"Errors {self.first + 1} to {min(count, self.first + _PAGE)} of {count}"
            blackboard.heading(canvas, shown, _RIGHT)
        elif count:
            blackboard.heading(canvas, "Your errors" if count > 1 else "Your one error", _RIGHT)
        else:
            self._paint_diploma(canvas)
        dealer, x = VENUES[self.table_name].dealer, BODY.x + 32
        decor.portrait(canvas, dealer, x, blackboard.RAIL, "pleased" if result.passed else "calm")
        words = f"{self.report.verdict}\n{_SAMPLE}" if result.passed else self.report.verdict
        draw_bubble(canvas, words, _VERDICT, (x, _VERDICT.centery + 6))

    def _paint_groups(self, canvas: Surface) -> None:
        top = _LEFT.y + 36
        paint.text(canvas, "Plays right", _LEFT.x + 164, top, CHALK, "right")
        paint.text(canvas, "Cost an hour", _LEFT.right, top, CHALK, "right")
        blackboard.stroke(canvas, Rect(_LEFT.x, top + 11, _LEFT.width, 1))
        for row, (group, score) in enumerate(self.report.groups.items()):
            y, whole = top + 16 + 13 * row, score.right == score.asked
            paint.text(canvas, group.title, _LEFT.x, y)
            meter = Rect(_LEFT.x + 60, y, 56, 7)
            blackboard.meter(canvas, meter, score.right / score.asked, LIME if whole else GOLD)
            paint.text(canvas, f"{score.right} of {score.asked}", _LEFT.x + 164, y, PAPER, "right")
            paint.runs(canvas, [self._price(score.cost)], _LEFT.right, y, "right")

    def _paint_bill(self, canvas: Surface) -> None:
        decor.card(canvas, _BILL)
        cost, house = (hourly(c, self.bet) for c in (self.report.result.cost, self.course.edge))
        x, y = _BILL.centerx, _BILL.y + 10
        words = f"At {ROUNDS_AN_HOUR} hands an hour, your errors cost about"
        paint.text(canvas, words, x, y, WOOD, "centre")
        figure = f"{blackboard.rough(max(0, cost))} an hour"
        colour = RED_DARK if cost >= 1 else INK
        paint.text(canvas, figure, x, y + 14, colour, "centre", catalog.HEADING)
        verb = "With no error, you still lose" if house >= 0 else "With no error, you win"
        words = f"{verb} {blackboard.rough(abs(house))} an hour."
        paint.text(canvas, words, x, y + 35, WOOD, "centre")

    def _paint_diploma(self, canvas: Surface) -> None:
        area, venue = _RIGHT.move_to(height=_BILL.bottom + 22 - _RIGHT.y), VENUES[self.table_name]
        decor.frame(canvas, area, catalog.GILT_FRAME, PAPER)
        decor.card(canvas, area.inflate(-8, -8))
        x, y = area.centerx, area.y + 22
        paint.text(canvas, "A perfect paper", x, y, RED_DARK, "centre", catalog.HEADING)
        room = Rect(0, 0, decor.ROOM_WIDTH, 112).move_to(midtop=(x, y + 22))
        decor.room(canvas, room, venue.name, self.seat.casino.limits_of(venue.name))
        words = f"{EXAM_HANDS} hands at {venue.title}, every one played right"
        paint.text(canvas, words, x, room.bottom + 16, INK, "centre")

    def _price(self, cost: float) -> Run:
        cents = max(0, hourly(cost, self.bet))
        return blackboard.rough(cents), ROSE if round(cents) else PAPER

    def _draw_error(self, error: ExamError, canvas: Surface, button: Button, focused: bool) -> None:
        area, graded = button.rect, error.grade
        blackboard.plate(canvas, area, focused, always=True)
        blackboard.hand_against(canvas, self.host.cards, graded.view, area.x + 61, area.y + 4)
        left, y = area.x + 124, area.y + 6
        x = key_cap(canvas, button.keys[0], left, y + 3).right + 5
        played = str(graded.played).capitalize()
        instead = "was looked up" if graded.good else f"→ {graded.advice.action}"
        paint.runs(canvas, [(played, ROSE), (instead, PAPER)], x, y)
        price = [self._price(error.cost), ("an hour", CHALK)]
        paint.runs(canvas, price, area.right - 6, y, "right")
        for row, line in enumerate(_rule_lines(graded.advice.rule)):
            paint.text(canvas, line, left, y + 14 + row * paint.LINE, CHALK)

    def _choose_bet(self, bet: int) -> None:
        self.bet = bet
        self._student.enrol(bet=bet)

    def _turn(self) -> None:
        self.first += _PAGE
        if self.first >= len(self.report.errors):
            self.first = 0

    def _save_card(self) -> None:
        self.host.open(CardScreen(self.host, self.table_name))

    def _study(self, error: ExamError) -> None:
        def make_drill(maker: DrillMaker) -> Drill:
            cell = error.grade.advice.cell
            return maker.cell(cell) if cell else maker.group(Group.INSURANCE)

        self.host.open(DrillScreen(self.host, self.table_name, make_drill))


def _rule_lines(rule: str) -> list[str]:
    """In two lines. A rule that needs more is cut short of its reason, or of its word on pairs."""
    wrap = partial(art.font().wrap, width=_ERROR.width - 128)
    short = re.sub(r"(: |, and (split|never)).*", ".", rule)
    return wrap(rule if len(wrap(rule)) <= 2 else short)
