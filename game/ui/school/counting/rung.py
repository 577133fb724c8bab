"""One rung: its lesson, and after each go at it, the result."""

import random
from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.saves.settings import CHOICES
from game.school.counting import KEY, standing
from game.school.counting.attempt import Attempt
from game.school.counting.progress import Result, bests, with_result
from game.school.counting.rungs import Rung, is_paced, pass_mark, terms_of
from game.school.counting.trial import Trial
from game.ui import art, fittings, paint
from game.ui.button import BRIGHT, PLAIN, Button
from game.ui.cards import Placed
from game.ui.page import option
from game.ui.school.counting import props
from game.ui.school.counting.asking import Asking
from game.ui.school.counting.crib import crib_button
from game.ui.school.counting.lessons import RUNG_CARDS, draw_lesson
from game.ui.school.counting.room import RIGHT_CORNER, WORKING, Room, draw_progress
from game.ui.school.counting.trial import TrialScreen
from game.ui.screen import Host
from game.ui.table.controls import ROW, WIDE
from game.ui.table.panels import Message
from sprites import catalog
from sprites.palette import GOLD, INK, LIME, ROSE

_PACE = Rect(ROW.x, RIGHT_CORNER.y, 176, RIGHT_CORNER.height)
_LEFT = WIDE.move_to(right=art.CENTRE - 3)
_RIGHT = WIDE.move_to(left=art.CENTRE + 3)
_SLIPS = Rect(0, 168, 420, 0).move_to(centerx=art.CENTRE)
_SLIP_LINES = 6
_FOOT = (190, 230)


class RungScreen(Room):
    def __init__(
        self, host: Host, table_name: str, rung: Rung, on_progress: Callable[[], None]
    ) -> None:
        super().__init__(host, table_name)
        self._on_progress, self._source = on_progress, random.Random(self.seat.seed)
        self._teach(rung)

    @property
    def title(self) -> str:
        return f"{self.rung.number}. {terms_of(self.rung, self.syllabus.system).title}"

    def buttons(self) -> list[Button]:
        corners = [crib_button(self), self.back_button()]
        if self.result is None:
            wait = WORKING if self._waits else None
            start = Button("Start", WIDE, self._start, ("space",), BRIGHT, "", wait, guarded=True)
            if not is_paced(self.rung, self.syllabus.system):
                return [start, *corners]
            return [start._replace(rect=_RIGHT), self._pace_option(), *corners]
        again = Button(
            "Again", WIDE, lambda: self._teach(self.rung), ("space",), BRIGHT, guarded=True
        )
        if not self.result.passed or self.rung is Rung.SHOE:
            return [again, *corners]
        above = list(Rung)[self.rung.number]
        onward = again._replace(label="Next rung", rect=_RIGHT, press=lambda: self._teach(above))
        return [onward, again._replace(rect=_LEFT, keys=("a",), style=PLAIN), *corners]

    def speech(self) -> str:
        if self.result is None:
            return terms_of(self.rung, self.syllabus.system).lesson
        if not self.result.passed:
            return "Not this time. It comes with practice."
        if self.rung is Rung.SHOE:
            return "You can count a table! Switch counting mode on, and try it with your bankroll."
        return "Your best yet. Well done!" if self._best == self.result else "Well done!"

    def face(self) -> str:
        return "pleased" if self.result and self.result.passed else "calm"

    def prompt(self) -> Message:
        best = f" Your best is {' '.join(self._best.in_words(self.rung))}." if self._best else ""
        return Message(
            f"{pass_mark(self.rung, self.syllabus.system).capitalize()}.{best}", "TO PASS"
        )

    def paint_felt(self, canvas: Surface) -> None:
        if self.result:
            self._paint_result(canvas, self.result)
        elif self._waits:
            draw_progress(canvas, self.seat)
        else:
            draw_lesson(canvas, self.rung, self.syllabus, self.host.cards)

    @property
    def _waits(self) -> bool:
        return self.rung.needs_plan and self.syllabus.plan is None

    def _paint_result(self, canvas: Surface, result: Result) -> None:
        top = 92 if self._slips else 112
        words, colour = ("Passed", LIME) if result.passed else ("Not yet", ROSE)
        verdict = props.headline(canvas, words, art.CENTRE, top, colour)
        if result.passed:
            for x in (verdict.left - 16, verdict.right + 7):
                paint.icon(canvas, catalog.SPARKLES[2], x, top + 1, GOLD)
        for place, (name, figure) in enumerate(self._figures):
            x = art.CENTRE + 112 * (2 * place + 1 - len(self._figures)) // 2
            props.plaque(canvas, name, figure, x, top + 44)
        if self._slips:
            self._paint_slips(canvas)
        else:
            self._paint_ladder(canvas)

    def _paint_ladder(self, canvas: Surface) -> None:
        """In small, with a card face up for each rung that is passed."""
        steps = [
            Placed(card if passed else None, _FOOT[0] + 33 * step, _FOOT[1] - 5 * step, small=True)
            for step, (card, passed) in enumerate(zip(RUNG_CARDS, self._passed, strict=True))
        ]
        self.host.cards.draw(canvas, steps, self.felt.shadow)
        words = f"{sum(self._passed)} of {len(Rung)} rungs passed"
        paint.text(canvas, words, steps[-1].area.right, _FOOT[1] + 31, self.felt.print, "right")

    def _paint_slips(self, canvas: Surface) -> None:
        inside, shown = _SLIPS.inflate(-28, 0), 0
        lines: list[str] = []
        for slip in self._slips:
            if len(longer := lines + art.font().wrap(slip, inside.width)) > _SLIP_LINES:
                break
            lines, shown = longer, shown + 1
        fittings.card(canvas, _SLIPS.move_to(height=36 + 12 * len(lines)))
        more = f": the first {shown} of {len(self._slips)}" if shown < len(self._slips) else ""
        fittings.section(
            canvas, f"What went wrong{more}", inside.x, inside.y + 11, inside.width, on_card=True
        )
        for row, line in enumerate(lines):
            paint.text(canvas, line, inside.x, inside.y + 26 + 12 * row, INK)

    def _pace_option(self) -> Button:
        return option(
            "Pace",
            _PACE.move_to(right=art.CENTRE - 3),
            CHOICES["drill_pace"],
            self.seat.settings.drill_pace,
            lambda pace: self.seat.change_settings(drill_pace=pace),
            "{:g} s a turn".format,
            "How long each card, or each pair, stays on show. A quicker pass is a better one.",
        )

    def _teach(self, rung: Rung) -> None:
        self.rung = rung
        self.result: Result | None = None
        document, system = self.seat.document(KEY), self.seat.settings.count_system
        self._best = bests(document, system).get(rung)
        self._passed = standing(document, system).passed
        self.focus_on(None)
        self.new_prompt()

    def _start(self) -> None:
        self.focus_on(None)
        if self.rung is Rung.SHOE:
            trial = Trial(self.syllabus, self._source)
            self.host.open(TrialScreen(self.host, self.syllabus, trial, self._finish))
        else:
            attempt = Attempt(self.rung, self.syllabus, self._source)
            self.host.open(Asking(self.host, self.syllabus, self.title, attempt, self._finish))

    def _finish(
        self, result: Result, figures: Sequence[tuple[str, str]], slips: Sequence[str]
    ) -> None:
        """Called at the last answer, so that leaving before the result is seen loses nothing."""
        system = self.seat.settings.count_system
        self.seat.keep(KEY, with_result(self.seat.document(KEY), system, self.rung, result))
        self._teach(self.rung)
        self.result, self._figures, self._slips = result, figures, slips
        self._on_progress()
