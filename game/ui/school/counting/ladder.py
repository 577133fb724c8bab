"""The ladder: eight cards that climb across the felt, one for each rung."""

from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.casino import VENUES
from game.school.counting.reports import NO_REPORT, report_numbers
from game.school.counting.rungs import ALL_PASSED, Ladder, Rung, text_of
from game.school.student import Student
from game.ui import art, cards, paint
from game.ui.button import Button
from game.ui.page import with_space
from game.ui.school import widgets
from game.ui.school.blackboard import RUNG_CARDS
from game.ui.school.counting.lessons import crib_button
from game.ui.school.counting.my_system import MySystemScreen
from game.ui.school.counting.report import ShoeReportScreen
from game.ui.school.counting.room import RIGHT_CORNER, LessonTable, ladder_table
from game.ui.school.counting.rung import RungScreen
from game.ui.screen import Host
from game.ui.table.panels import Message
from sprites.palette import GOLD, INK, LIME, PAPER, SLATE

_FOOT = Rect(98, 156, *cards.LARGE)
_STEP = (58, -9)
_REPORTS = RIGHT_CORNER.move_to(width=122, centerx=art.CENTRE)
_SYSTEM, _FOR_REAL = _REPORTS.move(-128, 0), _REPORTS.move(128, 0)
_NOTE = Rect(356, 246, 160, 0)


class LadderScreen(LessonTable):
    title = "Counting"

    def __init__(self, host: Host) -> None:
        super().__init__(host, ladder_table(host.seat))
        studied = Student(host.seat).table_name
        moved = f"{VENUES[studied].title} shuffles for every hand, so we count at this table."
        self._note = "" if studied == self.table_name else moved

    def new_prompt(self) -> None:
        """Read the progress again, after a rung or My system."""
        super().new_prompt()
        self._ladder = Ladder(self.seat, self.seat.settings.count_system)
        self._has_reports = bool(report_numbers(self.seat))

    def main_buttons(self) -> list[Button]:
        rungs = [
            Button(
                rung,
                text_of(rung, self.syllabus.system).title,
                _FOOT.move(*(step * (rung.number - 1) for step in _STEP)),
                partial(self._open, rung),
                (str(rung.number),),
                look=partial(self._draw_rung, rung),
            )
            for rung in sorted(Rung, key=lambda rung: rung is not self._ladder.next_rung)
        ]
        words = "Your count, indices, ramp, unit and bankroll. Every rung goes by them."
        mine = Button("system", "My system", _SYSTEM, self._open_system, ("m",), help=words)
        report = Button("reports", "Shoe reports", _REPORTS, self._open_reports, ("r",))
        report = report._replace(refusal=None if self._has_reports else NO_REPORT)
        words = f"Play here with your chips, and be checked. {self.risk_for_real}"
        real = Button("real", "Count for real", _FOR_REAL, self.count_for_real, ("p",), help=words)
        return with_space(self, rungs, [mine, report, real, crib_button(self)])

    def on_drop(self, path: Path) -> None:
        self._open_system()
        self.host.screen.on_drop(path)

    def speech(self) -> str:
        rung = self._pointed_at or self._ladder.next_rung
        return text_of(rung, self.syllabus.system).why if rung else ALL_PASSED

    def face(self) -> str:
        return "calm" if self._ladder.next_rung else "pleased"

    def prompt(self) -> Message:
        if rung := self._pointed_at:
            return Message(self._ladder.goal(rung), "TO PASS")
        return Message("")

    def paint_top_bar(self, canvas: Surface) -> None:
        passed = f"{len(self._ladder.passed)} of {len(Rung)}"
        widgets.top_bar(canvas, self.title, self.subject, "Rungs passed", passed)

    def paint_felt(self, canvas: Surface) -> None:
        paint.heading(canvas, "The counting ladder", _FOOT.x, 94, GOLD, "left")
        paint.text(canvas, "Take the rungs in any order.", _FOOT.x, 111, self.felt.print)
        paint.paragraph(canvas, self._note, _NOTE, self.felt.print, "centre")

    @property
    def _pointed_at(self) -> Rung | None:
        focused = self.focused(self.buttons())
        return next((rung for rung in Rung if focused and focused.id is rung), None)

    def _draw_rung(self, rung: Rung, canvas: Surface, button: Button, focused: bool) -> None:
        """A card is face down until its rung is passed or is the next."""
        area, best, felt = button.rect, self._ladder.best(rung), self.felt
        passed, is_next = rung in self._ladder.passed, rung is self._ladder.next_rung
        card = RUNG_CARDS[rung] if passed or is_next else None
        self.draw_cards(canvas, [card], *area.midtop)
        if focused:
            for reach, colour in ((2, INK), (4, GOLD), (6, GOLD), (8, INK)):
                paint.outline(canvas, area.inflate(reach, reach), colour)
        cap = Rect(0, 0, 13, 13).move_to(center=(area.centerx, area.bottom + 1))
        paint.panel(canvas, cap, INK, LIME if passed else GOLD if is_next else SLATE)
        if passed:
            widgets.mark(canvas, cap.x + 2, cap.y + 2, right=True)
        else:
            paint.text(canvas, button.keys[0], cap.centerx, cap.y + 3, PAPER, "centre")
        label = Rect(0, cap.bottom + 4, _STEP[0] - 2, 0).move_to(centerx=area.centerx)
        y = paint.paragraph(canvas, button.label, label, GOLD if is_next else PAPER, "centre")
        if best:
            score = f"{best.right} of {best.asked}"
            paint.text(canvas, score, area.centerx, y, LIME if passed else felt.print, "centre")

    def _open_system(self) -> None:
        self.host.open(MySystemScreen(self.host, self.table_name))

    def _open_reports(self) -> None:
        self.host.open(ShoeReportScreen(self.host))

    def _open(self, rung: Rung) -> None:
        self.focus_on(None)
        self.host.open(RungScreen(self.host, self.table_name, rung))
