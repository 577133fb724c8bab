"""A finished drill: its score, and every hand in it, with the costliest miss first."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach import Grade
from game.coach.cells import ChartCell
from game.core import dollars
from game.school.drills import Drill
from game.school.misses import name_tested
from game.ui import paint
from game.ui.button import BRIGHT, Button
from game.ui.page import BODY, footer
from game.ui.school import blackboard
from game.ui.school.blackboard import BlackboardPage
from game.ui.school.bubble import draw_teacher
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import CHALK, GOLD, INK, ROSE

_SIDE = Rect(BODY.topleft, (122, BODY.height))
_HANDS = BODY.move_to(left=_SIDE.right + 6, width=BODY.width - _SIDE.width - 4)
_TEACHER = _SIDE.inflate(-4, 0).move_to(bottom=blackboard.RAIL)
_ROW = 55
_WIDE = 200
"""A tile this wide has room for words beside the cards."""


class Scorecard(BlackboardPage):
    footnote = "Point at a hand to see its rule, or choose it to drill it."

    def __init__(
        self,
        host: Host,
        table_name: str,
        drill: Drill,
        grades: Sequence[Grade],
        again: Callable[[], None],
        drill_cell: Callable[[ChartCell], None],
    ) -> None:
        super().__init__(host)
        self.heading, self.subheading = drill.title, f"at {VENUES[table_name].title}"
        self.drill, self.grades = drill, sorted(grades, key=lambda each: (each.good, each.gain))
        self.score = sum(each.good for each in grades)
        self.passed = self.score >= (drill.pass_mark or len(grades))
        self._dealer, self._again, self._drill_cell = VENUES[table_name].dealer, again, drill_cell
        if self.passed:
            host.sound("win")

    def buttons(self) -> list[Button]:
        again_at, on_at = footer(72, 84)
        again = Button("again", "Again", again_at, self._again, ("a",), guarded=True)
        go_on = Button(
            "go on", "Go on", on_at, self.host.back, ("space", "pad x"), BRIGHT, guarded=True
        )
        hands = [
            Button(
                index,
                graded.situation.name,
                self._place(index),
                partial(self._drill_cell, graded.advice.cell)
                if graded.advice.cell
                else self._again,
                help=_about(graded),
                guarded=True,
                look=partial(self._draw_hand, graded),
            )
            for index, graded in enumerate(self.grades)
        ]
        return [go_on, again, *hands, self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        x, score = _SIDE.centerx, f"{self.score} of {len(self.grades)}"
        paint.text(canvas, score, x, _SIDE.y + 20, GOLD, "centre", catalog.HEADING, INK)
        needed = "hands right"
        if self.drill.pass_mark:
            needed = f"{self.drill.pass_mark} right to pass"
            blackboard.stamp(canvas, (x, _SIDE.y + 68), passed=self.passed)
        paint.text(canvas, needed, x, _SIDE.y + 37, CHALK, "centre")
        draw_teacher(canvas, self._dealer, self._comment(), _TEACHER, pleased=self.passed)

    def _place(self, index: int) -> Rect:
        """A short drill has fewer and wider tiles, so that it too fills the board."""
        columns = 4 if len(self.grades) > 10 else 2
        rows = math.ceil(len(self.grades) / columns)
        width = _HANDS.width // columns
        top = _HANDS.centery - rows * _ROW // 2 + 1
        row, column = divmod(index, columns)
        return Rect(_HANDS.x + column * width, top + row * _ROW, width - 2, _ROW - 2)

    def _comment(self) -> str:
        missed = [each for each in self.grades if not each.good]
        if not missed:
            return "Every play was right. Well done!"
        cost, bet = dollars(sum(each.cost for each in missed)), dollars(missed[0].view.bet)
        which = "That miss costs" if len(missed) == 1 else f"In all, the {len(missed)} misses cost"
        back = " I'll ask again under My misses." if name_tested(missed[0]) else ""
        return f"{which} {cost} on average, at {bet} a hand.{back}"

    def _draw_hand(self, graded: Grade, canvas: Surface, button: Button, focused: bool) -> None:
        area, advised = button.rect, None if graded.good else graded.advice.action
        blackboard.plate(canvas, area, focused, always=True)
        x = area.x + 56 if area.width > _WIDE else area.centerx
        blackboard.hand_against(canvas, self.host.cards, graded.view, x, area.y + 2)
        blackboard.play_made(canvas, graded.played, advised, x, area.y + 43)
        if area.width > _WIDE:
            paint.text(canvas, graded.situation.name, area.x + 118, area.y + 16)
            paint.text(canvas, _cost(graded), area.x + 118, area.y + 28, ROSE)


def _about(graded: Grade) -> str:
    return f"{graded.situation} {_cost(graded)}".strip() + f". {graded.advice.rule}"


def _cost(graded: Grade) -> str:
    return "" if graded.good else f"costs {dollars(graded.cost, exact=True)}"
