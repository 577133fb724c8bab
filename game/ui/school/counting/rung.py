"""One rung: its lesson, the result of each attempt at it, and the last rung's table."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.coach.count import count_text
from game.core import Bets, dollars
from game.saves.settings import CHOICES
from game.school.counting.questions import RungAttempt, questions
from game.school.counting.rungs import Ladder, Rung, is_paced, text_of, turn_name
from game.school.counting.shoe_test import ShoeTest
from game.ui import art, decor, paint
from game.ui.button import Button
from game.ui.dialog import Dialog
from game.ui.page import BACK, back_button, main_button, option
from game.ui.school import blackboard, widgets
from game.ui.school.counting.lessons import LessonScreen, crib_button
from game.ui.school.counting.questions import QuestionScreen
from game.ui.school.counting.report import ShoeReportScreen
from game.ui.school.counting.room import LessonTable, plaques
from game.ui.screen import Host
from game.ui.table.betting import Betting
from game.ui.table.board import Chairs
from game.ui.table.checks import AsInACasino, CountCheck
from game.ui.table.controls import WIDE
from game.ui.table.panels import Message
from game.ui.table.screen import TableScreen
from sprites.palette import INK

ERROR_WIDTH = 400
_ERRORS_A_PAGE = 6
_LEFT = BACK.move_to(left=BACK.right + 4, width=WIDE.left - 83)
_RIGHT = _LEFT.move_to(right=art.WIDTH - _LEFT.left)
_SMALL_LADDER = Rect(0, 196, 260, 74).move_to(centerx=art.CENTRE)


class RungScreen(LessonScreen):
    def __init__(self, host: Host, table_name: str, rung: Rung) -> None:
        super().__init__(host, table_name, rung)
        self._source, self._whole_shoe = random.Random(self.seat.seed), False
        self._teach(rung)

    @property
    def _passed(self) -> bool:
        return self._attempt is not None and self._attempt.result.passed

    def main_buttons(self) -> list[Button]:
        return [*(self._after() if self._attempt else self._before()), crib_button(self)]

    def speech(self) -> str:
        if self._attempt is None:
            return super().speech()
        if not self._passed:
            if is_paced(self.rung, self.syllabus.system):
                return "Not this time. Be right first and quick later: any pace passes."
            return "Not this time. It comes with practice."
        if self.rung is Rung.SHOE:
            return "You can count a table!"
        is_best = self._ladder.best(self.rung) == self._attempt.result
        return "Your best yet. Well done!" if is_best else "Well done!"

    def face(self) -> str:
        return "pleased" if self._passed else "calm"

    def prompt(self) -> Message:
        if self.rung is Rung.SHOE and self._passed:
            return Message(self.risk_for_real, "FOR REAL, WITH THESE BETS")
        return Message(self._ladder.goal(self.rung), "TO PASS")

    def paint_felt(self, canvas: Surface) -> None:
        """Draw the lesson, or after an attempt its result: its errors, or else the ladder."""
        if (attempt := self._attempt) is None:
            super().paint_felt(canvas)
            return
        pages, passed = self._error_pages(), self._ladder.passed
        top = 92 + 5 * (_ERRORS_A_PAGE - len(pages[0])) if pages[0] else 104
        widgets.stamp(canvas, passed=self._passed, midtop=(art.CENTRE, top))
        figures = attempt.report.figures if isinstance(attempt, ShoeTest) else attempt.figures
        plaques(canvas, figures, top + 52)
        if pages[0]:
            area = Rect(0, top + 80, ERROR_WIDTH + 26, 36 + paint.LINE * len(pages[0]))
            inside = decor.card(canvas, area.move_to(centerx=art.CENTRE), "What went wrong")
            paint.lines(canvas, self.pager.page(pages), *inside.topleft, INK)
        else:
            blackboard.small_ladder(canvas, self.host.cards, passed, _SMALL_LADDER)
            words = f"{len(passed)} of {len(Rung)} rungs passed"
            self.draw_note(canvas, words, _SMALL_LADDER.bottom - 7, _SMALL_LADDER.right - 46)

    def _error_pages(self) -> list[Sequence[str]]:
        """The last rung has none, since its errors are in its report."""
        errors = self._attempt.errors if isinstance(self._attempt, RungAttempt) else []
        return widgets.paged(errors, _ERRORS_A_PAGE)

    def _before(self) -> list[Button]:
        waits = self.rung.needs_plan and self.syllabus.plan is None
        refusal = widgets.WORKING_OUT_PLAN if waits else None
        start, turn = main_button("Start", self._start, WIDE, refusal=refusal), turn_name(self.rung)
        if not is_paced(self.rung, self.syllabus.system):
            return [start, *self.page_buttons(_RIGHT)]
        pace = option(
            "pace",
            "Pace",
            _LEFT,
            CHOICES["drill_pace"],
            self.seat.settings.drill_pace,
            lambda pace: self.seat.change_settings(drill_pace=pace),
            lambda pace: f"{pace:g} s per {turn}",
            f"How long each {turn} stays on show. A quicker pass is a better one.",
        )
        length = option(
            "length",
            "Deal",
            _RIGHT,
            (False, True),
            self._whole_shoe,
            partial(setattr, self, "_whole_shoe"),
            lambda whole: "a whole shoe" if whole else "five runs",
            "Through a whole shoe, you carry the count on from each answer to the next.",
        )
        return [start, pace, length]

    def _after(self) -> list[Button]:
        retry = partial(self._teach, self.rung)
        again = Button("again", "Again", _LEFT, retry, ("a",), guarded=True)
        if not self._passed:
            buttons = [main_button("Again", retry, WIDE)]
        elif self.rung is Rung.SHOE:
            buttons = [main_button("Count for real", self.count_for_real, WIDE), again]
        else:
            go_up = partial(self._teach, list(Rung)[self.rung.number])
            buttons = [main_button("Next rung", go_up, WIDE), again]
        if self.rung is Rung.SHOE:
            buttons.append(Button("report", "Report", _RIGHT, self._open_report, ("r",)))
        return buttons + self.pager.buttons(self._error_pages(), _RIGHT)

    def _open_report(self) -> None:
        self.host.open(ShoeReportScreen(self.host))

    def _teach(self, rung: Rung) -> None:
        self.rung, self.pager = rung, widgets.Pager()
        self.title = f"{rung.number}. {text_of(rung, self.syllabus.system).title}"
        self._attempt: RungAttempt | ShoeTest | None = None
        self._ladder = Ladder(self.seat, self.seat.settings.count_system)
        self.prompt_afresh()

    def _start(self) -> None:
        self.focus_on(None)
        rung, syllabus, source = self.rung, self.syllabus, self._source
        if rung is Rung.SHOE:
            self.host.open(ShoeTestScreen(self, ShoeTest(syllabus, source), self._finish))
        elif asked := questions(rung, syllabus, source, whole_shoe=self._whole_shoe):
            self.host.open(QuestionScreen(self, RungAttempt(rung, asked), self._finish))
        else:  # A system with no indices has none to learn.
            self._finish(RungAttempt(rung, asked))

    def _finish(self, attempt: RungAttempt | ShoeTest) -> None:
        if isinstance(attempt, ShoeTest):
            attempt.file(self.seat)
        self._teach(self.rung)
        self._ladder.record(self.rung, attempt.result)
        self._attempt = attempt


class ShoeTestScreen(TableScreen):
    """The last rung's table: full, with its own chips, as in a casino."""

    def __init__(
        self, lesson: LessonTable, trial: ShoeTest, finish: Callable[[ShoeTest], None]
    ) -> None:
        self.trial, self._lesson, self._finish = trial, lesson, finish
        super().__init__(lesson.host, trial.table_name, trial, trial.plan.system)
        self.betting = Betting(
            self,
            self._deal,
            lambda: trial.repeat_wagers,
            lambda spots: trial.company.beside(spots).names,
        )
        self.check = CountCheck(self, trial.plan.system, lambda: trial.asking, self._mark)
        self.check.said = f"A fresh shoe. Count from {count_text(self.check.known)}."
        casino = AsInACasino(self)
        casino.switch(on=True)
        self.parts = [casino, self.check]

    def chairs(self) -> Chairs:
        return self.trial.company.names

    def tools(self) -> list[Button]:
        return [back_button(self._leave)]

    def buttons_between_rounds(self) -> list[Button]:
        if self.trial.finished:
            return [main_button("Report", self._leave, WIDE)]
        buttons = {button.id: button for button in self.betting.buttons()}
        spots, unused = buttons["spots"], buttons.pop("quit").rect
        buttons["spots"] = spots._replace(rect=spots.rect.union(unused))
        return list(buttons.values())

    def prompt(self) -> Message:
        table = self.trial.table
        if table.in_round or self.check.asking:
            return super().prompt()
        if self.trial.finished:
            return Message("That was the last hand.")
        shuffle = "A shuffle comes next. " if table.round and table.shoe.finished else ""
        return Message(f"{shuffle}Bet by your ramp. A unit is {dollars(self.trial.plan.unit)}.")

    def paint_top_bar(self, canvas: Surface) -> None:
        lesson, hand = self._lesson, str(max(1, len(self.trial.report.rounds)))
        widgets.top_bar(canvas, lesson.title, lesson.subject, "Practice chips    Hand", hand)

    def _deal(self, bets: Bets) -> None:
        self.move(partial(self.trial.deal, bets))

    def _mark(self, running: float) -> None:
        self.trial.answer(running)
        if self.trial.finished:
            self._finish(self.trial)

    def _leave(self) -> None:
        if self.trial.report.rounds and not self.trial.finished:
            words = "A count cannot be picked up again, so this attempt would not be marked."
            leave = "Yes, leave", self.host.back
            self.host.open(Dialog(self.host, "Leave the shoe?", words, leave))
            return
        self.host.back()
        if self.trial.finished:
            self.host.open(ShoeReportScreen(self.host))
        if self.trial.result.passed:
            self.host.sound("win")
