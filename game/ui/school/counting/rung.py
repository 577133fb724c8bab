"""One rung: its lesson, and after each go at it, the result."""

import random
from functools import partial

from pygame import Surface

from game.saves.settings import CHOICES
from game.school.counting import KEY, standing
from game.school.counting.attempt import Attempt
from game.school.counting.progress import bests, goal, with_result
from game.school.counting.questions import questions
from game.school.counting.rungs import Rung, is_paced, turn_name, wording_of
from game.school.counting.trial import Trial
from game.ui.button import Button
from game.ui.page import option
from game.ui.school.counting.asking import Asking
from game.ui.school.counting.crib import crib_button
from game.ui.school.counting.lessons import draw_lesson, sheet_buttons
from game.ui.school.counting.report import ShoeReportScreen
from game.ui.school.counting.result import draw_result, pages_of
from game.ui.school.counting.room import LEFT_OF_MAIN, RIGHT_OF_MAIN, WORKING, Room, main_button
from game.ui.school.counting.trial import TrialScreen
from game.ui.screen import Host
from game.ui.table.panels import Message


class RungScreen(Room):
    def __init__(self, host: Host, table_name: str, rung: Rung) -> None:
        super().__init__(host, table_name)
        self._source = random.Random(self.seat.seed)
        self._page, self._whole_shoe = 0, False
        self._teach(rung)

    def main_buttons(self) -> list[Button]:
        own = self._after(self._go) if self._go else self._before()
        return [*own, crib_button(self)]

    def speech(self) -> str:
        if self._go is None:
            return wording_of(self.rung, self.syllabus.system).lesson
        if not self._go.result.passed:
            if is_paced(self.rung, self.syllabus.system):
                return "Not this time. Be right first and quick later: any pace passes."
            return "Not this time. It comes with practice."
        if self.rung is Rung.SHOE:
            return "You can count a table!"
        return "Your best yet. Well done!" if self._best == self._go.result else "Well done!"

    def face(self) -> str:
        return "pleased" if self._go and self._go.result.passed else "calm"

    def prompt(self) -> Message:
        if self.rung is Rung.SHOE and self._go and self._go.result.passed:
            return Message(self.risk_for_real, "FOR REAL, WITH THESE BETS")
        return Message(goal(self.rung, self.syllabus.system, self._best), "TO PASS")

    def paint_felt(self, canvas: Surface) -> None:
        if self._go:
            draw_result(canvas, self, self._go, self._page, self._passed)
        else:
            draw_lesson(canvas, self, self.rung)

    def _before(self) -> list[Button]:
        waits = self.rung.needs_plan and self.syllabus.plan is None
        start = main_button("Start", self._start, WORKING if waits else None)
        turn = turn_name(self.rung)
        pace = option(
            "pace",
            "Pace",
            LEFT_OF_MAIN,
            CHOICES["drill_pace"],
            self.seat.settings.drill_pace,
            lambda pace: self.seat.change_settings(drill_pace=pace),
            lambda pace: f"{pace:g} s a {turn}",
            f"How long each {turn} stays on show. A quicker pass is a better one.",
        )
        length = option(
            "length",
            "Deal",
            RIGHT_OF_MAIN,
            (False, True),
            self._whole_shoe,
            partial(setattr, self, "_whole_shoe"),
            lambda whole: "a whole shoe" if whole else "five runs",
            "Through a whole shoe, you carry the count on from each answer to the next.",
        )
        if is_paced(self.rung, self.syllabus.system):
            return [start, pace, length]
        return [start, *(sheet_buttons(self, RIGHT_OF_MAIN) if self.rung is Rung.INDICES else ())]

    def _after(self, go: Attempt | Trial) -> list[Button]:
        again = Button(
            "again", "Again", LEFT_OF_MAIN, lambda: self._teach(self.rung), ("a",), guarded=True
        )
        if not go.result.passed:
            buttons = [main_button(again.label, again.press)]
        elif self.rung is Rung.SHOE:
            buttons = [main_button("Count for real", self.count_for_real), again]
        else:
            above = list(Rung)[self.rung.number]
            buttons = [main_button("Next rung", lambda: self._teach(above)), again]
        if isinstance(go, Trial):
            buttons.append(Button("report", "Report", RIGHT_OF_MAIN, self._open_report, ("r",)))
        elif len(pages_of(go)) > 1:
            buttons.append(
                Button(
                    "more errors", "More errors", RIGHT_OF_MAIN, self._turn_page, ("m", "page down")
                )
            )
        return buttons

    def _open_report(self) -> None:
        self.host.open(ShoeReportScreen(self.host))

    def _turn_page(self) -> None:
        assert isinstance(self._go, Attempt)
        self._page = (self._page + 1) % len(pages_of(self._go))

    def _teach(self, rung: Rung) -> None:
        self.rung = rung
        self._go: Attempt | Trial | None = None
        self.title = f"{rung.number}. {wording_of(rung, self.syllabus.system).title}"
        document, system = self.seat.document(KEY), self.seat.settings.count_system
        self._best = bests(document, system).get(rung)
        self._passed = standing(document, system).passed
        self.prompt_afresh()

    def _start(self) -> None:
        self.focus_on(None)
        if self.rung is Rung.SHOE:
            self.host.open(TrialScreen(self, Trial(self.syllabus, self._source), self._finish))
        elif asked := questions(
            self.rung, self.syllabus, self._source, whole_shoe=self._whole_shoe
        ):
            self.host.open(Asking(self, Attempt(self.rung, asked), self._finish))
        else:  # A system with no indices has none to learn.
            self._finish(Attempt(self.rung, asked))

    def _finish(self, go: Attempt | Trial) -> None:
        if isinstance(go, Trial):
            go.file(self.seat)
        system = self.seat.settings.count_system
        self.seat.keep(KEY, with_result(self.seat.document(KEY), system, self.rung, go.result))
        self._teach(self.rung)
        self._go, self._page = go, 0
