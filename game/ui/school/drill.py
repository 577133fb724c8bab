"""A drill: a few quick hands on one subject, each graded at once."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.coach import Grade, Verdict
from game.coach.situation import situation_name
from game.core import dollars
from game.odds.chart import UPCARDS
from game.school.course import Course
from game.school.drills import Drill, Setter
from game.ui import art, paint
from game.ui.button import BRIGHT, Button, focus_ring
from game.ui.labels import VERDICT_COLOURS
from game.ui.school import chalk, grid
from game.ui.school.quiz import Quiz
from game.ui.school.scorecard import Scorecard
from game.ui.screen import Host
from game.ui.table.controls import WIDE
from game.ui.table.panels import Message
from game.ui.table.picture import Look
from sprites.palette import GOLD, GOLD_DARK, LIME, MIST, PAPER, SHADE, SLATE

SetDrill = Callable[[Setter], Drill]
"""Sets a drill afresh, each time that it is taken."""

_LINE = Rect(0, 150, 300, 28).move_to(centerx=art.CENTRE)
_PRICES = Rect(472, 88, 112, 0)
_PIP = 11
_SOFT = "Soft means that an ace counts 11, and can drop to 1."


class DrillScreen(Quiz):
    """A right answer brings the next hand at once. A wrong one stays until it has been read."""

    def __init__(self, host: Host, table_name: str, set_drill: SetDrill) -> None:
        super().__init__(host, table_name)
        self._set_drill = set_drill
        self.drill = Drill("Drill", ())
        self.grades: list[Grade] = []
        self.reviewing = False

    @property
    def score(self) -> int:
        return sum(graded.good for graded in self.grades)

    def begin(self, course: Course) -> None:
        self.drill = self._set_drill(self.student.setter(course))
        self._go_on()

    def on_answer(self, graded: Grade) -> None:
        self.student.note(graded)
        self.grades.append(graded)
        if len(self.grades) == len(self.drill.hands):
            self.student.finish(graded.view.rules, self.drill, self.score)
        self.host.sound("chip" if graded.good else "lose")
        self.reviewing = graded.verdict is not Verdict.RIGHT
        if self.reviewing:
            self.focus_on(None)
            self.new_prompt()
        else:
            self._go_on()

    def buttons(self) -> list[Button]:
        if not self.reviewing:
            return super().buttons()
        go_on = Button("Go on", WIDE, self._go_on, ("space",), BRIGHT, guarded=True)
        return [go_on, self.back_button()]

    def look(self) -> Look:
        wrong = self.reviewing and not self.grades[-1].good
        return super().look()._replace(face="sour" if wrong else None)

    def prompt(self) -> Message:
        last = self.grades[-1] if self.grades else None
        if last and self.reviewing:
            return Message(last.comment, "COACH", VERDICT_COLOURS[last.verdict])
        asked = self.drill.hands[: len(self.grades) + 1]
        question = "What would you do?"
        if self.view and self.view.is_insurance:
            question = "The dealer offers insurance. Do you take it?"
        elif self.view and self.view.total.soft and sum(v.total.soft for v in asked) == 1:
            question = f"{_SOFT} {question}"
        if last and last.verdict is Verdict.RIGHT:
            return Message(question, f"✓ {last.situation}: {last.played}.", LIME)
        return Message(question)

    def paint_over(self, canvas: Surface) -> None:
        hands, done = len(self.drill.hands), len(self.grades)
        self.paint_title(canvas, self.drill.title, "Score", f"{self.score} of {done}")
        for index in range(hands):
            x = art.CENTRE - _PIP * hands // 2 + _PIP * index
            if index < done:
                chalk.mark(canvas, x, 3, right=self.grades[index].good)
            else:
                canvas.fill(PAPER if index == done else SLATE, (x + 3, 6, 3, 3))
        if self.reviewing and self.course:
            _paint_line_of_chart(canvas, self.course, self.grades[-1])
            _paint_prices(canvas, self.grades[-1])

    def _go_on(self) -> None:
        host, self.reviewing = self.host, False
        if len(self.grades) < len(self.drill.hands):
            self.ask(self.drill.hands[len(self.grades)])
            return
        host.back()
        host.open(Scorecard(host, self.table_name, self.drill, self.grades, self._again))

    def _again(self) -> None:
        self.host.back()
        self.host.open(DrillScreen(self.host, self.table_name, self._set_drill))


def _paint_line_of_chart(canvas: Surface, course: Course, graded: Grade) -> None:
    """The hand's row, over the felt's lettering, to show where the play changes."""
    if not (cell := graded.advice.cell):
        return
    paint.panel(canvas, _LINE, edge=GOLD_DARK)
    name = situation_name(graded.view).partition(" v ")[0]
    paint.text(canvas, "Dealer shows", _LINE.x + 76, _LINE.y + 4, MIST, "right")
    paint.text(canvas, name, _LINE.x + 76, _LINE.y + 16, PAPER, "right")
    for column, up in enumerate(UPCARDS):
        area = Rect(_LINE.x + 84 + 21 * column, _LINE.y + 14, 18, 11)
        colour = GOLD if up == cell.up else SHADE
        paint.text(canvas, grid.rank(up), area.centerx, _LINE.y + 4, colour, "centre")
        grid.draw_cell(canvas, area, course.chart.code(cell.row, up))
        if up == cell.up:
            focus_ring(canvas, area)


def _paint_prices(canvas: Surface, graded: Grade) -> None:
    values, bet = graded.advice.values, graded.view.bet
    area = _PRICES.move_to(height=19 + paint.LINE * len(values))
    paint.panel(canvas, area, edge=GOLD_DARK)
    paint.text(canvas, f"Average on {dollars(bet)}", area.centerx, area.y + 5, MIST, "centre")
    for row, play in enumerate(sorted(values, key=lambda play: -values[play])):
        y = area.y + 18 + paint.LINE * row
        colour = PAPER if play in (graded.advice.action, graded.played) else MIST
        paint.text(canvas, str(play).capitalize(), area.x + 15, y, colour)
        if play is graded.played:
            chalk.mark(canvas, area.x + 4, y - 1, right=graded.good)
        price = dollars(values[play] * bet, signed=True, exact=True)
        paint.text(canvas, price, area.right - 5, y, colour, "right")
