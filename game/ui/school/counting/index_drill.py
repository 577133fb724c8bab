"""A drill on one hand's indices: the same hand, at counts on both sides of each."""

import random

from pygame import Rect, Surface

from game.coach.counter import index_name
from game.counting import Index, departure
from game.odds.chart import Chart
from game.school.counting.attempt import Attempt
from game.school.counting.progress import Result
from game.school.counting.questions import index_questions
from game.school.counting.rungs import Rung
from game.ui import art, paint
from game.ui.button import Button
from game.ui.school.counting import props
from game.ui.school.counting.asking import Asking
from game.ui.school.counting.crib import crib_button
from game.ui.school.counting.room import WORKING, Room, draw_progress, main_button
from game.ui.screen import Host
from sprites.palette import GOLD, INK, PAPER

_AROUND = (-3, -2, -1, 0, 1, 2)
_PITCH, _LINE_HEIGHT, _LINES_MIDDLE = 58, 76, 200


class IndexDrill(Room):
    title = "Index drill"

    def __init__(self, host: Host, table_name: str, hand: str) -> None:
        super().__init__(host, table_name)
        self._hand, self._source = hand, random.Random(self.seat.seed)
        self.result: Result | None = None

    def buttons(self) -> list[Button]:
        wait = WORKING if self.syllabus.plan is None else None
        start = main_button("Again" if self.result else "Start", self._start, wait)
        corners = [crib_button(self), self.back_button()]
        return [start, *corners] if wait or self._indices else corners

    def speech(self) -> str:
        if self.syllabus.plan and not self._indices:
            return "At this table and with this system, that hand has no index. Keep to the chart."
        if self.result is None:
            return "The count changes this play. I'll deal the hand on both sides of its index."
        right, asked = self.result.right, self.result.asked
        return f"{right} of {asked}. {'You have it.' if right == asked else 'Read it once more.'}"

    def face(self) -> str:
        return "pleased" if self.result and self.result.right == self.result.asked else "calm"

    def paint_felt(self, canvas: Surface) -> None:
        chart, indices = self.syllabus.chart, self._indices
        if self.syllabus.plan is None or chart is None:
            draw_progress(canvas, self.seat)
            return
        props.headline(canvas, self._hand, art.CENTRE, 100)
        top = _LINES_MIDDLE - _LINE_HEIGHT * len(indices) // 2
        for row, index in enumerate(indices):
            self._paint_line(canvas, index, chart, top + _LINE_HEIGHT * row)

    def _paint_line(self, canvas: Surface, index: Index, chart: Chart, y: int) -> None:
        """The counts in a row, each over its play, with a gilt bar where the play changes."""
        words = str(departure(index, chart)).capitalize()
        paint.tag(canvas, f"{words}.", art.CENTRE, y, PAPER, INK)
        for step in _AROUND:
            count, x = index.number + step, art.CENTRE + _PITCH * step + _PITCH // 2
            plays = index.play(count)
            props.count_plate(canvas, count, x, y + 24)
            play = str(plays[0]).capitalize() if plays else "Play on"
            paint.text(canvas, play, x, y + 49, GOLD if step >= 0 else PAPER, "centre", shadow=INK)
        paint.block(canvas, Rect(art.CENTRE - 2, y + 19, 4, 42), INK)
        canvas.fill(GOLD, (art.CENTRE - 1, y + 20, 2, 40))

    @property
    def _indices(self) -> list[Index]:
        plan = self.syllabus.plan
        indices = plan.taught + plan.minor if plan else ()
        return [index for index in indices if index_name(index) == self._hand]

    def _start(self) -> None:
        cases = [(index, index.number + step) for index in self._indices for step in _AROUND]
        attempt = Attempt(Rung.INDICES, index_questions(cases, self.syllabus, self._source))
        self.focus_on(None)
        self.host.open(Asking(self, attempt, self._finish))

    def _finish(self, attempt: Attempt) -> None:
        self.result = attempt.result
