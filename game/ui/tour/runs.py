"""The best runs, and the angles that stars have brought into the draw."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.tour import Career, Run
from game.tour.angles import ANGLES, Angle
from game.tour.career import RUNS_KEPT
from game.tour.lines import TRY_AGAIN
from game.tour.progress import more_stars
from game.ui import decor, paint
from game.ui.button import BRIGHT, Button, focus_ring
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from game.ui.tour import pictures
from sprites import catalog
from sprites.palette import DUSK, GOLD, NIGHT, PAPER, SHADE, SLATE

_ROW = Rect(BODY.x + 2, BODY.y + 16, BODY.width - 4, 30)
_ANGLE = Rect(BODY.x + 8, BODY.bottom - 34, 26, 26)


class RunsScreen(Page):
    """The best runs. With `done`, it also shows how the current run has ended."""

    def __init__(
        self, host: Host, career: Career, lap: int, done: Callable[[], None] | None = None
    ) -> None:
        super().__init__(host)
        self.career, self.lap, self._done = career, lap, done
        self._ended = career.run if done else None
        self.heading = "Out of lives" if self._ended and not self._ended.finished else "Best runs"
        self.subheading = "The second lap" if lap > 1 else ""
        self.footnote = "Your stars, trophies and prizes last from run to run."

    def buttons(self) -> list[Button]:
        angles = [
            Button(
                angle.name,
                angle.title,
                _ANGLE.move(29 * n, 0),
                lambda: None,
                refusal=self._locked(angle),
                help=f"{angle.title}: {angle.line}",
                look=partial(_draw_angle, angle),
            )
            for n, angle in enumerate(ANGLES.values())
        ]
        if self._done is None:
            return [self.back_button(), *angles]
        keys = ("space", "escape", "pad x")
        return [
            Button("go on", "Go on", footer(96)[0], self._done, keys, BRIGHT, guarded=True),
            *angles,
        ]

    def paint_body(self, canvas: Surface) -> None:
        runs = [run for run in self.career.best_runs if run.lap == self.lap]
        rows = [(str(place), run) for place, run in enumerate(runs, 1)]
        if self._ended and self._ended not in runs:
            rows.append(("", self._ended))
        decor.section(canvas, "By rooms won, then by purse", _ROW.x, BODY.y + 3, _ROW.width)
        for row, (place, run) in enumerate(rows):
            _paint_run(canvas, _ROW.move(0, 33 * row), place, run, latest=run == self._ended)
        for row in range(len(rows), RUNS_KEPT):
            paint.panel(canvas, empty := _ROW.move(0, 33 * row), NIGHT, DUSK)
            paint.heading(canvas, str(row + 1), empty.x + 16, empty.y + 9, SLATE)
        if self._ended and not self._ended.finished and len(rows) <= RUNS_KEPT:
            room = _ROW.move(0, 33 * RUNS_KEPT + 3)
            pictures.speech(canvas, TRY_AGAIN, room, room.center, "Otto")
        open_ = sum(not self._locked(angle) for angle in ANGLES.values())
        words = f"Angles in the draw: {open_} of {len(ANGLES)}"
        decor.section(canvas, words, _ROW.x, _ANGLE.y - 16, _ROW.width)

    def _locked(self, angle: Angle) -> str | None:
        short = angle.stars - self.career.progress.stars()
        return f"Win {more_stars(short)} for {angle.title}: {angle.line}" if short > 0 else None


def _paint_run(canvas: Surface, area: Rect, place: str, run: Run, *, latest: bool) -> None:
    paint.panel(canvas, area, DUSK if latest else NIGHT, GOLD if latest else DUSK)
    paint.heading(canvas, place or "-", area.x + 16, area.y + 9)
    how = "Won the deed" if run.finished else f"Out at {VENUES[run.room.name].title}"
    paint.text(canvas, how, area.x + 36, area.y + 6, GOLD if run.finished else PAPER)
    rooms = "1 room" if run.won == 1 else f"{run.won} rooms"
    paint.text(canvas, f"{rooms} won{' · this run' * latest}", area.x + 36, area.y + 17, SHADE)
    pictures.lives(canvas, run.lives, area.x + 220, area.y + 9)
    for n, angle in enumerate(run.angles):
        pictures.angle(canvas, angle, (area.x + 310 + 30 * n, area.y + 3))
    paint.heading(canvas, dollars(run.purse), area.right - 10, area.y + 9, PAPER, "right")


def _draw_angle(angle: Angle, canvas: Surface, button: Button, focused: bool) -> None:
    area = button.rect
    pictures.angle(canvas, angle, (area.x + 1, area.y + 1), resting=bool(button.refusal))
    if button.refusal:
        pictures.badge(canvas, catalog.LOCK, area.right - 11, area.bottom - 11)
    if focused:
        focus_ring(canvas, area)
