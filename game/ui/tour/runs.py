"""The best runs, and the angles that stars have brought into the draw."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.core import dollars
from game.english import plural
from game.tour import Career, Run
from game.tour.angles import ANGLES, Angle
from game.tour.career import RUNS_KEPT
from game.tour.lines import TRY_AGAIN
from game.ui import decor, paint
from game.ui.button import Button
from game.ui.page import BODY, MAIN, Page, explainer, grid, main_button
from game.ui.screen import Host
from game.ui.tour import pictures
from sprites import catalog
from sprites.palette import DUSK, GOLD, MIST, NIGHT, PAPER, SHADE

_ROWS = Rect(BODY.x + 2, BODY.y + 16, BODY.width - 4, 204)
_ANGLE = Rect(BODY.x + 8, BODY.bottom - 32, 26, 26)
_ANGLES = {angle: grid(_ANGLE, n, len(ANGLES), 3) for n, angle in enumerate(ANGLES.values())}


class RunsScreen(Page):
    """The best runs. With `done`, it also shows how the current run has ended."""

    heading = "Best runs"
    footnote = "Your stars, trophies and prizes last from run to run."

    def __init__(
        self, host: Host, career: Career, lap: int, done: Callable[[], None] | None = None
    ) -> None:
        super().__init__(host)
        self._done, self._ended = done, career.run if done else None
        self._runs = [run for run in career.best_runs if run.lap == lap]
        self._stars = career.progress.stars()
        self.subheading = "The second lap" if lap > 1 else ""
        if self._ended and not self._ended.finished:
            self.heading, self.footnote = "Out of lives", TRY_AGAIN

    def buttons(self) -> list[Button]:
        leave = self.back_button()
        if self._done:
            leave = main_button("Go on", self._done, MAIN, "escape")
        angles = (explainer(self, each, area, self._about(each)) for each, area in _ANGLES.items())
        return [leave, *angles]

    def paint_body(self, canvas: Surface) -> None:
        rows = {
            str(n + 1): self._runs[n] if n < len(self._runs) else None for n in range(RUNS_KEPT)
        }
        if self._ended and self._ended not in self._runs:
            rows["-"] = self._ended
        words = "Your best runs, by rooms won and then by purse"
        decor.section(canvas, words, _ROWS.x, BODY.y + 3, _ROWS.width)
        for index, (place, run) in enumerate(rows.items()):
            area = grid(_ROWS.move_to(height=_ROWS.height // len(rows) - 3), index, 1, 3)
            latest = run is not None and run == self._ended
            paint.panel(canvas, area, DUSK if run else NIGHT, GOLD if latest else DUSK)
            paint.heading(canvas, place, area.x + 16, area.centery - 6, GOLD if run else MIST)
            if run:
                _paint_run(canvas, area, run, latest=latest)
        in_draw = sum(angle.stars <= self._stars for angle in _ANGLES)
        words = f"Angles in the draw: {in_draw} of {len(ANGLES)}"
        decor.section(canvas, words, _ROWS.x, _ANGLE.y - 16, _ROWS.width)
        for angle, area in _ANGLES.items():
            locked = angle.stars > self._stars
            pictures.angle(canvas, angle, (area.x + 1, area.y + 1), dimmed=locked)
            if locked:
                pictures.badge(canvas, catalog.LOCK, area.right - 11, area.bottom - 11)

    def _about(self, angle: Angle) -> str:
        short = angle.stars - self._stars
        return f"Win {plural(short, 'more star')} for {angle}" if short > 0 else str(angle)


def _paint_run(canvas: Surface, area: Rect, run: Run, *, latest: bool) -> None:
    x, y = area.midleft
    how = "Won the deed" if run.finished else f"Out at {run.room.title}"
    paint.text(canvas, how, x + 36, y - 9, GOLD if run.finished else PAPER)
    rooms = f"{plural(run.won, 'room')} won{' · this run' * latest}"
    paint.text(canvas, rooms, x + 36, y + 2, SHADE)
    pictures.lives(canvas, run.lives, x + 220, y - 5)
    pictures.angles(canvas, run.angles, x + 310, y - 12)
    paint.heading(canvas, dollars(run.purse), area.right - 10, y - 6, PAPER, "right")
