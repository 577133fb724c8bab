"""One rung: its lesson, and the result of each attempt at it."""

import random
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.saves.settings import CHOICES
from game.school.counting import KEY, ladder_progress
from game.school.counting.progress import bests, goal, with_result
from game.school.counting.questions import RungAttempt, questions
from game.school.counting.rungs import Rung, is_paced, turn_name, wording_of
from game.school.counting.shoe_test import ShoeTest
from game.ui import art, decor, paint
from game.ui.button import Button
from game.ui.cards import PlacedCard
from game.ui.page import option
from game.ui.school.counting import props
from game.ui.school.counting.asking import QuestionScreen
from game.ui.school.counting.crib import crib_button
from game.ui.school.counting.lessons import cards_named, draw_lesson, sheet_buttons
from game.ui.school.counting.report import ShoeReportScreen
from game.ui.school.counting.room import (
    LEFT_OF_MAIN,
    RIGHT_OF_MAIN,
    WORKING,
    LessonTable,
    main_button,
)
from game.ui.school.counting.shoe_test import ShoeTestScreen
from game.ui.screen import Host
from game.ui.table.panels import Message
from sprites import catalog
from sprites.palette import GOLD, INK, LIME, ROSE


class RungScreen(LessonTable):
    def __init__(self, host: Host, table_name: str, rung: Rung) -> None:
        super().__init__(host, table_name)
        self._source = random.Random(self.seat.seed)
        self._page, self._whole_shoe = 0, False
        self._teach(rung)

    def main_buttons(self) -> list[Button]:
        own = self._after(self._attempt) if self._attempt else self._before()
        return [*own, crib_button(self)]

    def speech(self) -> str:
        if self._attempt is None:
            return wording_of(self.rung, self.syllabus.system).lesson
        if not self._attempt.result.passed:
            if is_paced(self.rung, self.syllabus.system):
                return "Not this time. Be right first and quick later: any pace passes."
            return "Not this time. It comes with practice."
        if self.rung is Rung.SHOE:
            return "You can count a table!"
        return "Your best yet. Well done!" if self._best == self._attempt.result else "Well done!"

    def face(self) -> str:
        return "pleased" if self._attempt and self._attempt.result.passed else "calm"

    def prompt(self) -> Message:
        if self.rung is Rung.SHOE and self._attempt and self._attempt.result.passed:
            return Message(self.risk_for_real, "FOR REAL, WITH THESE BETS")
        return Message(goal(self.rung, self.syllabus.system, self._best), "TO PASS")

    def paint_felt(self, canvas: Surface) -> None:
        if self._attempt:
            draw_result(canvas, self, self._attempt, self._page, self._passed)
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

    def _after(self, attempt: RungAttempt | ShoeTest) -> list[Button]:
        again = Button(
            "again", "Again", LEFT_OF_MAIN, lambda: self._teach(self.rung), ("a",), guarded=True
        )
        if not attempt.result.passed:
            buttons = [main_button(again.label, again.press)]
        elif self.rung is Rung.SHOE:
            buttons = [main_button("Count for real", self.count_for_real), again]
        else:
            above = list(Rung)[self.rung.number]
            buttons = [main_button("Next rung", lambda: self._teach(above)), again]
        if isinstance(attempt, ShoeTest):
            buttons.append(Button("report", "Report", RIGHT_OF_MAIN, self._open_report, ("r",)))
        elif len(pages_of(attempt)) > 1:
            buttons.append(
                Button(
                    "more errors", "More errors", RIGHT_OF_MAIN, self._turn_page, ("m", "page down")
                )
            )
        return buttons

    def _open_report(self) -> None:
        self.host.open(ShoeReportScreen(self.host))

    def _turn_page(self) -> None:
        assert isinstance(self._attempt, RungAttempt)
        self._page = (self._page + 1) % len(pages_of(self._attempt))

    def _teach(self, rung: Rung) -> None:
        self.rung = rung
        self._attempt: RungAttempt | ShoeTest | None = None
        self.title = f"{rung.number}. {wording_of(rung, self.syllabus.system).title}"
        document, system = self.seat.document(KEY), self.seat.settings.count_system
        self._best = bests(document, system).get(rung)
        self._passed = ladder_progress(document, system).passed
        self.prompt_afresh()

    def _start(self) -> None:
        self.focus_on(None)
        if self.rung is Rung.SHOE:
            self.host.open(
                ShoeTestScreen(self, ShoeTest(self.syllabus, self._source), self._finish)
            )
        elif asked := questions(
            self.rung, self.syllabus, self._source, whole_shoe=self._whole_shoe
        ):
            self.host.open(QuestionScreen(self, RungAttempt(self.rung, asked), self._finish))
        else:  # A system with no indices has none to learn.
            self._finish(RungAttempt(self.rung, asked))

    def _finish(self, attempt: RungAttempt | ShoeTest) -> None:
        if isinstance(attempt, ShoeTest):
            attempt.file(self.seat)
        system = self.seat.settings.count_system
        self.seat.keep(KEY, with_result(self.seat.document(KEY), system, self.rung, attempt.result))
        self._teach(self.rung)
        self._attempt, self._page = attempt, 0


RUNG_CARDS = cards_named("As 2h 3c 4d 5s 6h 7c 8d")
_SLIPS_A_PAGE = 8
SLIP_WIDTH = 400


def pages_of(attempt: RungAttempt) -> list[list[str]]:
    return [
        attempt.slips[n : n + _SLIPS_A_PAGE] for n in range(0, len(attempt.slips), _SLIPS_A_PAGE)
    ]


def draw_result(
    canvas: Surface,
    room: LessonTable,
    attempt: RungAttempt | ShoeTest,
    page: int,
    passed: Sequence[bool],
) -> None:
    """Draw the verdict, and one `page` of errors or, with none, the rungs `passed`."""
    if isinstance(attempt, ShoeTest):  # Its errors are in its report.
        figures, pages = (
            [(skill.value, str(each)) for skill, each in attempt.report.scores.items()],
            [],
        )
    else:
        figures, pages = attempt.figures, pages_of(attempt)
    top = 89 + 5 * (_SLIPS_A_PAGE - len(pages[0])) if pages else 108
    words, colour = ("Passed", LIME) if attempt.result.passed else ("Not yet", ROSE)
    verdict = props.headline(canvas, words, art.CENTRE, top, colour)
    if attempt.result.passed:
        for x in (verdict.left - 16, verdict.right + 7):
            paint.icon(canvas, catalog.SPARKLES[2], x, top + 1, GOLD)
    for x, figure in zip(props.across(len(figures), 112), figures, strict=True):
        props.plaque(canvas, *figure, x, top + 40)
    if pages:
        _draw_slips(canvas, pages, page, top + 69)
    else:
        _draw_small_ladder(canvas, room, passed)


def _draw_slips(canvas: Surface, pages: list[list[str]], page: int, top: int) -> None:
    inside = Rect(0, top, SLIP_WIDTH, 32 + paint.LINE * len(pages[0])).move_to(centerx=art.CENTRE)
    decor.card(canvas, inside.inflate(26, 0))
    heading = "What went wrong" + (f", page {page + 1} of {len(pages)}" if len(pages) > 1 else "")
    decor.section(canvas, heading, inside.x, inside.y + 10, inside.width, on_card=True)
    for row, slip in enumerate(pages[page]):
        paint.text(canvas, slip, inside.x, inside.y + 24 + paint.LINE * row, INK)


def _draw_small_ladder(canvas: Surface, room: LessonTable, passed: Sequence[bool]) -> None:
    steps = [
        PlacedCard(card if passed[step] else None, 190 + 33 * step, 226 - 5 * step, small=True)
        for step, card in enumerate(RUNG_CARDS)
    ]
    room.host.cards.draw(canvas, steps, room.felt.shadow)
    words = f"{sum(passed)} of {len(passed)} rungs passed"
    paint.text(canvas, words, steps[-1].area.right, 257, room.felt.print, "right")
