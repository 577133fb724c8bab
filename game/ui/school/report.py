"""An exam's report: the score, its price by the hour, and what to study."""

from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.school.course import Course
from game.school.drills import Drill, Setter
from game.school.exam import EXAM_HANDS
from game.school.report import ROUNDS_AN_HOUR, Report, Weakness, hourly
from game.school.student import Student
from game.ui import art, fittings, paint
from game.ui.button import Button, key_cap
from game.ui.page import BODY, option
from game.ui.paint import Run
from game.ui.school import chalk
from game.ui.school.bubble import draw_bubble
from game.ui.school.chalk import Blackboard
from game.ui.school.drill import DrillScreen
from game.ui.school.space import with_space
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import CHALK, GOLD, INK, LIME, PAPER, RED_DARK, ROSE, WOOD

_LEFT = Rect(BODY.x + 4, BODY.y + 4, 232, 0)
_RIGHT = Rect(_LEFT.right + 18, _LEFT.y, BODY.right - _LEFT.right - 22, 0)
_BILL = Rect(_LEFT.x, 166, _LEFT.width, 66)
_WEAKNESS = Rect(_RIGHT.x, _RIGHT.y + 22, _RIGHT.width, 60)
_VERDICT = Rect(BODY.x + 72, 266, BODY.width - 76, 46)


class ReportScreen(Blackboard):
    heading = "Exam report"
    footnote = "The hands that you played wrongly come back under My misses."

    def __init__(self, host: Host, table_name: str, course: Course, report: Report) -> None:
        super().__init__(host)
        self.subheading = f"for {VENUES[table_name].title}"
        self.table_name, self.course, self.report = table_name, course, report
        student = Student(self.seat)
        self.bet, self._bets = student.bet, student.bets
        self._verdict = f"{report.verdict}\n{report.doubt}"

    def buttons(self) -> list[Button]:
        weaknesses = [
            Button(
                number,
                f"Drill {self._subject(weakness)}",
                _WEAKNESS.move(0, number * (_WEAKNESS.height + 2)),
                partial(self._study, weakness),
                (str(number + 1),),
                guarded=True,
                look=partial(self._draw_weakness, weakness),
            )
            for number, weakness in enumerate(self.report.to_study)
        ]
        place = Rect(_BILL.x, _BILL.bottom + 4, _BILL.width, 18)
        why = "Each error counts as often as its hand is dealt at the table."
        bet = option("bet", "Your bet", place, self._bets, self.bet, self._choose_bet, dollars, why)
        return with_space(self, weaknesses, [bet._replace(guarded=True), self.back_button()])

    def paint_body(self, canvas: Surface) -> None:
        result = self.report.result
        score = f"{result.right} of {EXAM_HANDS}"
        paint.text(canvas, score, _LEFT.x, _LEFT.y + 1, GOLD, font=catalog.HEADING)
        paint.text(canvas, "hands with no error", _LEFT.x, _LEFT.y + 17, CHALK)
        chalk.stamp(canvas, (_LEFT.right - 44, _LEFT.y + 12), passed=result.passed)
        self._paint_groups(canvas)
        self._paint_bill(canvas)
        if self.report.to_study:
            chalk.heading(canvas, "What to study", _RIGHT)
        else:
            self._paint_diploma(canvas)
        dealer, x = VENUES[self.table_name].dealer, BODY.x + 32
        fittings.portrait(canvas, dealer, x, chalk.RAIL, "pleased" if result.passed else "calm")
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
        words = f"At {ROUNDS_AN_HOUR} hands an hour, your errors cost about"
        paint.text(canvas, words, x, y, WOOD, "centre")
        figure = f"{chalk.rough(max(0, cost))} an hour"
        colour = RED_DARK if cost >= 1 else INK
        paint.text(canvas, figure, x, y + 14, colour, "centre", catalog.HEADING)
        verb = "With no error, you still lose" if house >= 0 else "With no error, you win"
        words = f"{verb} {chalk.rough(abs(house))} an hour."
        paint.text(canvas, words, x, y + 35, WOOD, "centre")

    def _paint_diploma(self, canvas: Surface) -> None:
        area, venue = _RIGHT.move_to(height=_BILL.bottom + 22 - _RIGHT.y), VENUES[self.table_name]
        fittings.frame(canvas, area, catalog.GILT_FRAME, PAPER)
        fittings.card(canvas, area.inflate(-8, -8))
        x, y = area.centerx, area.y + 22
        paint.text(canvas, "A perfect paper", x, y, RED_DARK, "centre", catalog.HEADING)
        room = Rect(0, 0, fittings.ROOM_WIDTH, 112).move_to(midtop=(x, y + 22))
        fittings.room(canvas, room, venue.name, self.seat.casino.limits_of(venue.name))
        words = f"{EXAM_HANDS} hands at {venue.title}, and nothing left to study"
        paint.text(canvas, words, x, room.bottom + 16, INK, "centre")

    def _price(self, cost: float) -> Run:
        cents = max(0, hourly(cost, self.bet))
        return chalk.rough(cents), ROSE if round(cents) else PAPER

    def _draw_weakness(
        self, weakness: Weakness, canvas: Surface, button: Button, focused: bool
    ) -> None:
        area = button.rect
        error = min(weakness.errors, key=lambda each: each.answer.gain)
        chalk.plate(canvas, area, focused, always=True)
        chalk.hand_against(canvas, self.host.cards, error.view, area.x + 56, area.y + 5)
        chalk.play_made(canvas, *error.answer[:2], area.x + 57, area.y + 47)
        left = key_cap(canvas, button.keys[0], area.x + 118, area.y + 10).right + 5
        paint.text(canvas, button.label, left, area.y + 7, GOLD)
        errors = "1 error," if len(weakness.errors) == 1 else f"{len(weakness.errors)} errors,"
        price = [(errors, CHALK), self._price(weakness.cost), ("an hour", CHALK)]
        paint.runs(canvas, price, area.right - 6, area.y + 7, "right")
        for row, line in enumerate(rule_lines(weakness.rule.text)):
            paint.text(canvas, line, area.x + 118, area.y + 21 + row * paint.LINE)

    def _subject(self, weakness: Weakness) -> str:
        rule = weakness.rule
        return f"rule {self.course.rules_of_thumb.index(rule) + 1}"

    def _choose_bet(self, bet: int) -> None:
        self.bet = bet
        Student(self.seat).enrol(bet=bet)

    def _study(self, weakness: Weakness) -> None:
        def set_drill(setter: Setter) -> Drill:
            return setter.rule(weakness.rule)

        self.host.open(DrillScreen(self.host, self.table_name, set_drill))


def rule_lines(text: str) -> list[str]:
    """A line for each clause if they all fit, so that no hand is parted from its dealer's cards."""
    clauses, width = text.replace("; ", ";\n").splitlines(), _WEAKNESS.width - 122
    fit = max(map(art.font().width, clauses)) <= width
    return clauses if fit else paint.even_lines(text, width)
