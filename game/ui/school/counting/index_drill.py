"""A drill on one hand's indices: the same hand, at counts on both sides of each."""

import random
from collections.abc import Sequence

from pygame import Rect, Surface

from game.coach.count import count_text
from game.coach.counter import index_name, index_rule
from game.counting import Index
from game.school.counting.attempt import Attempt
from game.school.counting.progress import Result
from game.school.counting.questions import index_questions
from game.school.counting.rungs import Rung
from game.ui import art, fittings, paint
from game.ui.button import BRIGHT, Button
from game.ui.school.counting import props
from game.ui.school.counting.asking import Asking
from game.ui.school.counting.crib import crib_button
from game.ui.school.counting.room import WORKING, Room, draw_progress
from game.ui.screen import Host
from game.ui.table.controls import WIDE
from sprites.palette import INK

_AROUND = (-3, -2, -1, 0, 1, 2)
_CARD = Rect(0, 132, 300, 0).move_to(centerx=art.CENTRE)
_ROW = 14


class IndexDrill(Room):
    title = "Index drill"

    def __init__(self, host: Host, table_name: str, hand: str) -> None:
        super().__init__(host, table_name)
        self._hand, self._source = hand, random.Random(self.seat.seed)
        self.result: Result | None = None

    def buttons(self) -> list[Button]:
        wait = WORKING if self.syllabus.plan is None else None
        label = "Again" if self.result else "Start"
        start = Button(label, WIDE, self._start, ("space",), BRIGHT, "", wait, guarded=True)
        return [*[start] * bool(wait or self._indices), crib_button(self), self.back_button()]

    def speech(self) -> str:
        if self.syllabus.plan and not self._indices:
            return "At this table and with this system, that hand has no index. Keep to the chart."
        if self.result is None:
            return "The count changes this play. I'll deal the hand on both sides of its index."
        return "You have it." if self.result.right == self.result.asked else "Read it once more."

    def paint_felt(self, canvas: Surface) -> None:
        chart, indices = self.syllabus.chart, self._indices
        if self.syllabus.plan is None or chart is None:
            draw_progress(canvas, self.seat)
            return
        props.headline(canvas, self._hand, art.CENTRE, 106)
        if not indices:
            return
        card = _CARD.move_to(height=20 + _ROW * len(indices))
        fittings.card(canvas, card)
        figures = []
        for row, index in enumerate(indices):
            y = card.y + 13 + _ROW * row
            paint.text(canvas, index_rule(index, chart), art.CENTRE, y, INK, "centre")
            figures.append(("Index", count_text(index.number)))
        if self.result:
            figures = [("Right", f"{self.result.right} of {self.result.asked}")]
        for place, (name, figure) in enumerate(figures):
            x = art.CENTRE + 46 * (2 * place + 1 - len(figures))
            props.plaque(canvas, name, figure, x, card.bottom + 40)

    @property
    def _indices(self) -> list[Index]:
        plan = self.syllabus.plan
        indices = plan.taught + plan.minor if plan else ()
        return [index for index in indices if index_name(index) == self._hand]

    def _start(self) -> None:
        syllabus, source = self.syllabus, self._source
        cases = [(index, index.number + step) for index in self._indices for step in _AROUND]
        attempt = Attempt(Rung.INDICES, syllabus, source, index_questions(cases, syllabus, source))
        self.focus_on(None)
        self.host.open(Asking(self.host, syllabus, self.title, attempt, self._finish))

    def _finish(self, result: Result, *_: Sequence[object]) -> None:
        self.result = result
