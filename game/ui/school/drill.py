"""A drill: a few quick hands on one subject, each graded at once."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.coach import Grade, Verdict
from game.coach.cells import ChartCell
from game.core import View
from game.odds.chart import UPCARDS, Chart, code_of
from game.school.course import Course
from game.school.drills import Drill, DrillMaker
from game.ui import art, paint
from game.ui.button import BRIGHT, Button, focus_ring
from game.ui.help import note_help
from game.ui.labels import VERDICT_COLOURS
from game.ui.school import bars, grid
from game.ui.school.blackboard import MEANINGS
from game.ui.school.quiz import INSURANCE_OFFER, Quiz
from game.ui.school.scorecard import Scorecard
from game.ui.screen import Host
from game.ui.table.panels import Message
from game.ui.table.picture import TableLook
from sprites.palette import GOLD, GOLD_DARK, LIME, MIST, PAPER, SHADE

MakeDrill = Callable[[DrillMaker], Drill]
"""Makes a new drill each time that it is taken."""

_ROW_OF_CHART = Rect(0, 150, 268, 27).move_to(centerx=art.CENTRE)


class DrillScreen(Quiz):
    """Runs a drill. A right answer deals the next hand, and a wrong one is explained."""

    def __init__(self, host: Host, table_name: str, make_drill: MakeDrill) -> None:
        super().__init__(host, table_name)
        note_help(self.seat)
        self._make_drill = make_drill
        self.drill = Drill("Drill", ())
        self.grades: list[Grade] = []
        self.reviewing = False

    @property
    def score(self) -> int:
        return sum(graded.good for graded in self.grades)

    def begin(self, course: Course) -> None:
        self.drill = self._make_drill(self.student.drill_maker(course))
        self._go_on()

    def on_answer(self, graded: Grade) -> None:
        self.student.note(graded)
        self.grades.append(graded)
        if len(self.grades) == len(self.drill.hands):
            self.student.finish(graded.view.rules, self.drill, self.score)
        self.host.sound("chip" if graded.good else "lose")
        self.reviewing = graded.verdict is not Verdict.RIGHT
        if self.reviewing:
            self.prompt_afresh()
        else:
            self._go_on()

    def main_buttons(self) -> list[Button]:
        """After a miss the play buttons stay, and the right one also continues."""
        if not self.reviewing:
            return super().main_buttons()
        last = self.grades[-1]
        right = last.played if last.good else last.advice.action
        plays = [
            button._replace(press=self._go_on, style=BRIGHT, marked=True)
            if button.id is right
            else button._replace(refusal=f"The play is to {right}.")
            for button in super().main_buttons()
        ]
        go_on = bars.corner_button("Go on", self._go_on, "space")
        return [go_on._replace(style=BRIGHT, guarded=True), *plays]

    def look(self) -> TableLook:
        wrong = self.reviewing and not self.grades[-1].good
        return super().look()._replace(face="sour" if wrong else None)

    def message(self) -> Message:
        """After a miss, the coach's comment takes the place of the hovered button's tip."""
        if not self.reviewing:
            return super().message()
        last = self.grades[-1]
        return Message(last.comment, "COACH", VERDICT_COLOURS[last.verdict])

    def prompt(self) -> Message:
        asked = self.drill.hands[: len(self.grades) + 1]
        question = "What would you do here?"
        if asked[-1].is_insurance:
            question = INSURANCE_OFFER
        elif asked[-1].total.soft and sum(view.total.soft for view in asked) == 1:
            question = f"{MEANINGS['soft']} {question}"
        if not self.grades:
            return Message(f"{self.drill.note} {question}".strip())
        if (last := self.grades[-1]).verdict is Verdict.RIGHT:
            return Message(question, f"✓ You were right to {last.played}.", LIME)
        return Message(question)

    def paint_top_bar(self, canvas: Surface) -> None:
        hands, current = len(self.drill.hands), len(self.grades) - self.reviewing
        figure = f"{current + 1} of {hands}" if hands else ""
        bars.paint_titles(canvas, self.drill.title, self.room, "Hand", figure)
        bars.paint_pips(canvas, [graded.good for graded in self.grades], hands, current)

    def paint_over(self, canvas: Surface) -> None:
        super().paint_over(canvas)
        if self.reviewing and self.course and self.view and not self.view.is_insurance:
            _paint_row_of_chart(canvas, self.course.chart, self.view)

    def _go_on(self) -> None:
        self.reviewing = False
        if len(self.grades) < len(self.drill.hands):
            self.ask(self.drill.hands[len(self.grades)])
            return
        host, name = self.host, self.table_name
        host.back()
        host.open(Scorecard(host, name, self.drill, self.grades, self._again, self._drill_cell))

    def _again(self) -> None:
        self.host.back()
        self.host.open(DrillScreen(self.host, self.table_name, self._make_drill))

    def _drill_cell(self, cell: ChartCell) -> None:
        self.host.open(DrillScreen(self.host, self.table_name, lambda maker: maker.cell(cell)))


def _paint_row_of_chart(canvas: Surface, chart: Chart, view: View) -> None:
    """Draw this hand's play against each up card, to show where it changes."""
    panel = _ROW_OF_CHART
    paint.panel(canvas, panel, edge=GOLD_DARK)
    paint.text(canvas, "Dealer shows", panel.x + 66, panel.y + 4, MIST, "right")
    paint.text(canvas, "These cards", panel.x + 66, panel.y + 15, PAPER, "right")
    for column, up in enumerate(UPCARDS):
        area = Rect(panel.x + 74 + 19 * column, panel.y + 13, 16, 11)
        colour = GOLD if up == view.up else SHADE
        paint.text(canvas, grid.rank(up), area.centerx, panel.y + 3, colour, "centre")
        legal = view.hand.legal_actions(view.rules, len(view.spot.hands), up)
        grid.draw_cell(canvas, area, code_of((chart.action(view.hand, up, legal),)))
        if up == view.up:
            focus_ring(canvas, area)
