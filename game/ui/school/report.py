"""An exam's report: the score, its price by the hour, and what to study."""

from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.school.course import Course
from game.school.drills import Drill, Setter
from game.school.exam import EXAM_HANDS
from game.school.questions import Group
from game.school.report import ROUNDS_AN_HOUR, Report, Weakness, hourly
from game.school.student import BETS, Student
from game.ui import fittings, paint
from game.ui.button import Button, key_cap
from game.ui.page import BODY, option
from game.ui.paint import Run
from game.ui.school import chalk
from game.ui.school.bubble import draw_bubble
from game.ui.school.chalk import Blackboard
from game.ui.school.drill import DrillScreen
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import CHALK, GOLD, INK, LIME, PAPER, RED_DARK, ROSE, WOOD

_LEFT = Rect(BODY.x + 4, BODY.y + 4, 232, 0)
_RIGHT = Rect(_LEFT.right + 18, _LEFT.y, BODY.right - _LEFT.right - 22, 0)
_BILL = Rect(_LEFT.x, 166, _LEFT.width, 66)
_THING = Rect(_RIGHT.x, _RIGHT.y + 22, _RIGHT.width, 60)
_VERDICT = Rect(BODY.x + 72, 266, BODY.width - 76, 46)
_RAIL = 319
_INSURANCE = "Decline insurance and even money, unless you are counting cards."


class ReportScreen(Blackboard):
    heading = "Exam report"

    def __init__(self, host: Host, table_name: str, course: Course, report: Report) -> None:
        super().__init__(host)
        self.subheading = f"for {VENUES[table_name].title}"
        self.table_name, self.course, self.report = table_name, course, report
        self.bet = Student(self.seat).bet
        self._verdict = f"{report.verdict}\n{report.doubt}"

    def buttons(self) -> list[Button]:
        things = [
            Button(
                f"Study {number + 1}",
                _THING.move(0, number * (_THING.height + 2)),
                partial(self._study, weakness),
                (str(number + 1),),
                help="Drill this rule.",
                guarded=True,
                look=partial(self._draw_weakness, weakness),
            )
            for number, weakness in enumerate(self.report.to_study)
        ]
        bets, place = sorted({*BETS, self.bet}), Rect(_BILL.x, _BILL.bottom + 4, _BILL.width, 18)
        why = f"Each error counts as often as its hand comes, at {ROUNDS_AN_HOUR} hands an hour."
        bet = option("Your bet", place, bets, self.bet, self._choose_bet, dollars, why)
        return [*things, bet._replace(guarded=True), self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        result = self.report.result
        score = f"{result.right} of {EXAM_HANDS}"
        paint.text(canvas, score, _LEFT.x, _LEFT.y + 1, GOLD, font=catalog.HEADING)
        paint.text(canvas, "hands with no error", _LEFT.x, _LEFT.y + 17, CHALK)
        chalk.seal(canvas, (_LEFT.right - 44, _LEFT.y + 12), passed=result.passed)
        self._paint_groups(canvas)
        self._paint_bill(canvas)
        chalk.heading(canvas, "What to study", _RIGHT)
        if not self.report.to_study:
            self._paint_diploma(canvas)
        dealer, x = VENUES[self.table_name].dealer, BODY.x + 32
        fittings.portrait(canvas, dealer, x, _RAIL, "pleased" if result.passed else "calm")
        draw_bubble(canvas, self._verdict, _VERDICT, (x, _VERDICT.centery + 6))

    def _paint_groups(self, canvas: Surface) -> None:
        top = _LEFT.y + 36
        paint.text(canvas, "Plays right", _LEFT.x + 164, top, CHALK, "right")
        paint.text(canvas, "Cost an hour", _LEFT.right, top, CHALK, "right")
        chalk.stroke(canvas, Rect(_LEFT.x, top + 11, _LEFT.width, 1))
        for row, (group, score) in enumerate(self.report.groups.items()):
            y, whole = top + 16 + 13 * row, score.right == score.asked
            paint.text(canvas, group.title, _LEFT.x, y)
            meter = Rect(_LEFT.x + 60, y, 56, 7)
            chalk.meter(canvas, meter, score.right / score.asked, LIME if whole else GOLD)
            paint.text(canvas, f"{score.right} of {score.asked}", _LEFT.x + 164, y, PAPER, "right")
            paint.runs(canvas, [self._price(score.cost)], _LEFT.right, y, "right")

    def _paint_bill(self, canvas: Surface) -> None:
        fittings.card(canvas, _BILL)
        cost, house = (hourly(c, self.bet) for c in (self.report.result.cost, self.course.edge))
        x, y = _BILL.centerx, _BILL.y + 10
        paint.text(canvas, "Your errors would cost about", x, y, WOOD, "centre")
        figure = f"{chalk.rough(max(0, cost))} an hour"
        colour = RED_DARK if cost >= 1 else INK
        paint.text(canvas, figure, x, y + 14, colour, "centre", catalog.HEADING)
        verb = "The house alone takes" if house >= 0 else "Perfect play here wins"
        words = f"{verb} {chalk.rough(abs(house))} an hour."
        paint.text(canvas, words, x, y + 35, WOOD, "centre")

    def _paint_diploma(self, canvas: Surface) -> None:
        area = Rect(0, 0, 260, 150).move_to(center=(_RIGHT.centerx, 160))
        fittings.frame(canvas, area, catalog.GILT_FRAME, PAPER)
        fittings.card(canvas, area.inflate(-8, -8))
        paint.text(
            canvas, "Nothing!", area.centerx, area.y + 16, RED_DARK, "centre", catalog.HEADING
        )
        sheet = catalog.ROOM_PICTURES
        chalk.room_picture(canvas, self.table_name, area.centerx - sheet.width // 2, area.y + 38)
        words = f"A perfect paper at {VENUES[self.table_name].title}"
        paint.text(canvas, words, area.centerx, area.bottom - 28, INK, "centre")

    def _price(self, cost: float) -> Run:
        cents = max(0, hourly(cost, self.bet))
        return chalk.rough(cents), ROSE if round(cents) else PAPER

    def _draw_weakness(
        self, weakness: Weakness, canvas: Surface, button: Button, focused: bool
    ) -> None:
        area = button.rect
        error = min(weakness.errors, key=lambda each: each.answer.gain)
        chalk.plate(canvas, area, focused)
        chalk.hand_against(canvas, self.host.cards, error.view, area.x + 56, area.y + 5)
        chalk.play_made(canvas, *error.answer[:2], area.x + 57, area.y + 47)
        left = key_cap(canvas, button.keys[0], area.x + 118, area.y + 10).right + 5
        count = len(weakness.errors)
        paint.text(canvas, "1 error" if count == 1 else f"{count} errors", left, area.y + 7, GOLD)
        price = [self._price(weakness.cost), ("an hour", CHALK)]
        paint.runs(canvas, price, area.right - 6, area.y + 7, "right")
        words = weakness.rule.text if weakness.rule else _INSURANCE
        paint.paragraph(canvas, words, Rect(area.x + 118, area.y + 21, area.width - 122, 0))

    def _choose_bet(self, bet: int) -> None:
        self.bet = bet
        Student(self.seat).enrol(bet=bet)

    def _study(self, weakness: Weakness) -> None:
        def plan(setter: Setter) -> Drill:
            return setter.rule(weakness.rule) if weakness.rule else setter.group(Group.INSURANCE)

        self.host.open(DrillScreen(self.host, self.table_name, plan))
