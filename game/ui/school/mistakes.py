"""The drill for one mistake: the chart's cell, or the index if the count decided the play."""

import random
from collections.abc import Sequence
from itertools import chain

from pygame import Surface

from game.casino import VENUES
from game.coach.counter import index_situation
from game.coach.situation import Situation
from game.core import Action, Rules
from game.counting import Index, departure
from game.counting.index import Place
from game.saves.totals import Mistake
from game.school.counting.questions import CountQuestion, RungAttempt, index_questions
from game.school.counting.rungs import Rung, RungResult
from game.school.student import Student
from game.seat import Seat
from game.ui import art
from game.ui.button import Button
from game.ui.page import main_button
from game.ui.school import grid, widgets
from game.ui.school.counting import room
from game.ui.school.counting.lessons import crib_button
from game.ui.school.counting.questions import QuestionScreen
from game.ui.school.counting.room import LessonTable
from game.ui.school.drill import open_drill
from game.ui.screen import Host
from game.ui.table.controls import WIDE, plays_at
from game.ui.table.panels import Message
from sprites.palette import GOLD

_AROUND = (-3, -2, -1, 0, 1, 2)
"""The counts that an index is asked at, less the index."""


def drill_mistake(host: Host, mistake: Mistake) -> None:
    drill_situation(host, _table_for(host.seat, mistake), mistake.situation)


def drill_situation(host: Host, table_name: str, situation: Situation) -> None:
    if situation.by_count:
        host.open(IndexDrillScreen(host, table_name, situation))
    else:
        open_drill(host, table_name, situation)


def _table_for(seat: Seat, mistake: Mistake) -> str:
    """A table at which the mistake is possible, since its own table is not stored."""
    row, _, by_count = mistake.situation

    def could_be(rules: Rules) -> bool:
        if by_count and not rules.has_cut_card:
            return False
        if row is None:
            return rules.naturals
        needed = {Action(mistake.played), Action(mistake.advised)}
        return needed | {Action.SPLIT if row.kind == "pair" else Action.HIT} <= {*plays_at(rules)}

    names = (seat.table_name, Student(seat).table_name, "strip", *VENUES)
    return next((name for name in names if could_be(seat.casino.rules_of(name))), seat.table_name)


class IndexDrillScreen(LessonTable):
    """Deals one hand at counts on both sides of each of its indices."""

    title = "Index drill"

    def __init__(self, host: Host, table_name: str, hand: Situation) -> None:
        super().__init__(host, table_name)
        self._hand, self._source = hand, random.Random(self.seat.seed)
        self.result: RungResult | None = None

    def main_buttons(self) -> list[Button]:
        wait = widgets.WORKING_OUT_PLAN if self.syllabus.plan is None else None
        start = main_button("Again" if self.result else "Start", self._start, WIDE, refusal=wait)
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
            widgets.progress(canvas, self.seat.planner.share)
        indices = self._indices
        top = 90 if len(indices) > 1 else 112
        for question in self._questions(indices[:1], (0,), random.Random(0)):
            assert question.view is not None
            self.draw_cards(canvas, question.view.hand.cards, art.CENTRE - 52, top, 84)
            self.draw_note(canvas, "against", top + 30, art.CENTRE + 18)
            self.draw_cards(canvas, [question.view.up_card], art.CENTRE + 70, top)
        for row, index in enumerate(indices):
            y = 2 * top + 52 * row - 8
            for x, step in zip(room.across(len(_AROUND), 62), _AROUND, strict=True):
                room.count_plate(canvas, index.number + step, x, y)
                play = next(iter(index.play(index.number + step)), None)
                grid.play_tile(canvas, play, x, y + 27)
            canvas.fill(GOLD, (art.CENTRE - 1, y, 2, 37))

    def prompt(self) -> Message:
        chart = self.syllabus.chart
        rules = [str(departure(index, chart)) for index in self._indices if chart]
        return Message(f"{self._hand.name}: {'; '.join(rules)}." if rules else "")

    @property
    def _indices(self) -> list[Index]:
        """The hand's indices. The player's own are preferred to those from other lists."""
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
