"""A drill on one hand's indices: the same hand, at counts on both sides of each."""

import random
from collections.abc import Sequence
from itertools import chain

from pygame import Surface

from game.coach.counter import index_situation
from game.coach.situation import Situation
from game.counting import Index, departure
from game.counting.index import Place
from game.school.counting.progress import RungResult
from game.school.counting.questions import CountQuestion, RungAttempt, index_questions
from game.school.counting.rungs import Rung
from game.ui import art, paint
from game.ui.button import Button
from game.ui.school.counting import props
from game.ui.school.counting.asking import QuestionScreen
from game.ui.school.counting.crib import crib_button
from game.ui.school.counting.room import WORKING, LessonTable, draw_progress, main_button
from game.ui.screen import Host
from game.ui.table.panels import Message
from sprites.palette import GOLD

_AROUND = (-3, -2, -1, 0, 1, 2)


class IndexDrillScreen(LessonTable):
    title = "Index drill"

    def __init__(self, host: Host, table_name: str, hand: Situation) -> None:
        super().__init__(host, table_name)
        self._hand, self._source = hand, random.Random(self.seat.seed)
        self.result: RungResult | None = None

    def main_buttons(self) -> list[Button]:
        wait = WORKING if self.syllabus.plan is None else None
        start = main_button("Again" if self.result else "Start", self._start, wait)
        return [start, crib_button(self)] if wait or self._indices else [crib_button(self)]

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
        if self.syllabus.plan is None:
            draw_progress(canvas, self.seat.planner.share)
        indices, look, shadow = self._indices, self.host.cards, self.felt.shadow
        top = 90 if len(indices) > 1 else 112
        for question in self._questions(indices[:1], (0,), random.Random(0)):
            assert question.view is not None
            look.draw_row(canvas, question.view.hand.cards, art.CENTRE - 60, top, 84, shadow)
            paint.text(canvas, "against", art.CENTRE + 10, top + 30, self.felt.print, "centre")
            look.draw_row(canvas, [question.view.up_card], art.CENTRE + 62, top, 84, shadow)
        for row, index in enumerate(indices):
            y = 2 * top + 52 * row - 8
            for x, step in zip(props.across(len(_AROUND), 62), _AROUND, strict=True):
                props.count_plate(canvas, index.number + step, x, y)
                play = next(iter(index.play(index.number + step)), None)
                props.play_tile(canvas, play, x, y + 26, self.felt.print)
            canvas.fill(GOLD, (art.CENTRE - 1, y, 2, 35))

    def prompt(self) -> Message:
        chart = self.syllabus.chart
        rules = [str(departure(index, chart)) for index in self._indices if chart]
        return Message(f"{self._hand.name}: {'; '.join(rules)}." if rules else "")

    @property
    def _indices(self) -> list[Index]:
        """The hand's indices. The player's own take the place of others for the same play."""
        plan, found = self.syllabus.plan, dict[Place, Index]()
        for index in chain(plan.plays.taught, *plan.plays.sound) if plan else ():
            if index_situation(index) == self._hand:
                found.setdefault(index.place, index)
        return list(found.values())

    def _questions(
        self, indices: list[Index], steps: Sequence[int], source: random.Random
    ) -> list[CountQuestion]:
        cases = [(index, index.number + step) for index in indices for step in steps]
        return index_questions(cases, self.syllabus, source) if cases else []

    def _start(self) -> None:
        attempt = RungAttempt(Rung.INDICES, self._questions(self._indices, _AROUND, self._source))
        self.focus_on(None)
        self.host.open(QuestionScreen(self, attempt, self._finish))

    def _finish(self, attempt: RungAttempt) -> None:
        self.result = attempt.result
