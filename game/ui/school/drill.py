"""A drill, in which each of a few hands is graded at once, and its scorecard."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.coach import Grade, Verdict
from game.coach.situation import Situation
from game.core import View, dollars
from game.odds.chart import UPCARDS, Chart, code_of
from game.school.course import Course
from game.school.drills import Drill, DrillMaker
from game.school.misses import name_tested
from game.ui import art, page, paint
from game.ui.button import BRIGHT, Button, focus_ring
from game.ui.help import note_help
from game.ui.labels import VERDICT_COLOURS
from game.ui.page import BODY, footer, main_button
from game.ui.school import blackboard, grid, widgets
from game.ui.school.blackboard import MEANINGS, BlackboardPage
from game.ui.school.quiz import INSURANCE_OFFER, Quiz
from game.ui.screen import Host
from game.ui.table.panels import Message
from game.ui.table.picture import TableLook
from sprites.palette import CHALK, GOLD, GOLD_DARK, LIME, MIST, PAPER, ROSE, SHADE

MakeDrill = Callable[[DrillMaker], Drill]
"""Makes a new drill each time that it is taken."""

_ROW_OF_CHART = Rect(0, 150, 268, 27).move_to(centerx=art.CENTRE)
_SCORE = BODY.move_to(width=122)
_TEACHER = _SCORE.inflate(-4, 0).move_to(bottom=blackboard.RAIL)
_TILES = BODY.move_to(left=_SCORE.right + 6, width=BODY.width - _SCORE.width - 4)
_TILE_HEIGHT, _MOST_WIDE_TILES = 53, 10


def open_drill(host: Host, table_name: str, situation: Situation) -> None:
    host.open(DrillScreen(host, table_name, lambda maker: maker.situation(situation)))


class DrillScreen(Quiz):
    """Runs a drill. A right answer deals the next hand, and a wrong one is explained."""

    def __init__(self, host: Host, table_name: str, make_drill: MakeDrill) -> None:
        super().__init__(host, table_name)
        note_help(self.seat)
        self.make_drill = make_drill
        self.drill = Drill("Drill", ())
        self.grades: list[Grade] = []
        self.reviewing = False

    @property
    def score(self) -> int:
        return sum(graded.good for graded in self.grades)

    def begin(self, course: Course) -> None:
        self.drill = self.make_drill(self.student.drill_maker(course))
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
        return [main_button("Go on", self._go_on, widgets.CORNER)._replace(keys=("space",)), *plays]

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
        widgets.top_bar(canvas, self.drill.title, self.room, "Hand", figure)
        widgets.pips(canvas, [graded.good for graded in self.grades], hands, current)

    def paint_over(self, canvas: Surface) -> None:
        super().paint_over(canvas)
        if self.reviewing and self.course and self.view and not self.view.is_insurance:
            _paint_row_of_chart(canvas, self.course.chart, self.view)

    def _go_on(self) -> None:
        self.reviewing = False
        if len(self.grades) < len(self.drill.hands):
            self.ask(self.drill.hands[len(self.grades)])
        else:
            self.host.back()
            self.host.open(Scorecard(self))


def _paint_row_of_chart(canvas: Surface, chart: Chart, view: View) -> None:
    """Draw this hand's play against each up card, to show where it changes."""
    panel = _ROW_OF_CHART
    paint.panel(canvas, panel, edge=GOLD_DARK)
    paint.text(canvas, "Dealer shows", panel.x + 66, panel.y + 3, MIST, "right")
    paint.text(canvas, "These cards", panel.x + 66, panel.y + 15, PAPER, "right")
    for column, up in enumerate(UPCARDS):
        area = Rect(panel.x + 74 + 19 * column, panel.y + 13, 16, 11)
        colour = GOLD if up == view.up else SHADE
        paint.text(canvas, grid.rank(up), area.centerx, panel.y + 3, colour, "centre")
        legal = view.hand.legal_actions(view.rules, len(view.spot.hands), up)
        grid.draw_cell(canvas, area, code_of((chart.action(view.hand, up, legal),)))
        if up == view.up:
            focus_ring(canvas, area)


class Scorecard(BlackboardPage):
    """A finished drill's score, and every hand in it, with the costliest miss first."""

    footnote = "Point at a hand to see its rule, or choose it to drill it."

    def __init__(self, finished: DrillScreen) -> None:
        super().__init__(finished.host, finished.table_name)
        self._finished, self.heading = finished, finished.drill.title
        self.grades = sorted(finished.grades, key=lambda each: (each.good, each.gain))
        self.passed = finished.score >= (finished.drill.pass_mark or len(self.grades))
        self._wide = len(self.grades) <= _MOST_WIDE_TILES
        """Whether the tiles have room for words beside the cards."""
        if self.passed:
            self.host.sound("win")

    def buttons(self) -> list[Button]:
        again = Button("again", "Again", footer(72, 120)[0], self._again, ("a",), guarded=True)
        hands = [self._tile(index, graded) for index, graded in enumerate(self.grades)]
        return [main_button("Go on", self.host.back), again, *hands, self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        x, y, pass_mark = _SCORE.centerx, _SCORE.y + 28, self._finished.drill.pass_mark
        paint.heading(canvas, f"{self._finished.score} of {len(self.grades)}", x, y)
        needed = f"{pass_mark} right to pass" if pass_mark else "hands right"
        paint.text(canvas, needed, x, y + 17, CHALK, "centre")
        if pass_mark:
            widgets.stamp(canvas, passed=self.passed, center=(x, y + 48))
        widgets.teacher(canvas, self.venue.dealer, self._comment(), _TEACHER, pleased=self.passed)

    def _again(self) -> None:
        self.host.back()
        self.host.open(DrillScreen(self.host, self.table_name, self._finished.make_drill))

    def _tile(self, index: int, graded: Grade) -> Button:
        columns, situation = 2 if self._wide else 4, graded.situation
        top = _TILES.centery - math.ceil(len(self.grades) / columns) * (_TILE_HEIGHT + 2) // 2 + 1
        first = Rect(_TILES.x, top, _TILES.width // columns - 2, _TILE_HEIGHT)
        area = page.grid(first, index, columns, 2)
        drill = partial(open_drill, self.host, self.table_name, situation)
        tile = blackboard.box(situation.name, area, drill, partial(self._draw_hand, graded))
        return tile._replace(
            help=f"{situation} {_cost(graded)}".strip() + f". {graded.advice.rule}"
        )

    def _comment(self) -> str:
        missed = [each for each in self.grades if not each.good]
        if not missed:
            return "Every play was right. Well done!"
        cost, bet = dollars(sum(each.cost for each in missed)), dollars(missed[0].view.bet)
        which = "That miss costs" if len(missed) == 1 else f"In all, the {len(missed)} misses cost"
        back = " I'll ask again under My misses." if name_tested(missed[0]) else ""
        return f"{which} {cost} on average, at {bet} a hand.{back}"

    def _draw_hand(self, graded: Grade, canvas: Surface, area: Rect) -> None:
        look = self.host.cards
        if not self._wide:
            blackboard.hand_against(canvas, look, graded.view, area.centerx, area.y + 2)
            blackboard.play_made(canvas, graded, area.centerx, area.y + 42, "centre")
            return
        x, y = area.x + 122, area.y + (17 if graded.good else 11)
        blackboard.hand_against(canvas, look, graded.view, area.x + 60, area.y + 8)
        paint.text(canvas, graded.situation.name, x, y)
        blackboard.play_made(canvas, graded, x, y + 12)
        paint.text(canvas, _cost(graded), x, y + 24, ROSE)


def _cost(graded: Grade) -> str:
    return "" if graded.good else f"costs {dollars(graded.cost, exact=True)}"
