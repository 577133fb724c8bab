"""The end of a won run: everybody comes up to the Skyline's roof, and Ines hands over the deed."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.engine import ease_out
from game.tour import ROOMS, Career, Run
from game.tour.lines import ENDING, LAST_WORDS
from game.tour.progress import STARS_A_LAP
from game.ui import art, decor, paint
from game.ui.button import BRIGHT, Button
from game.ui.page import Page, footer
from game.ui.screen import Host
from game.ui.tour import pictures
from game.ui.tour.pictures import draw_burst
from sprites import catalog
from sprites.palette import AQUA, GOLD, INK, LIME, PINK, SKY

_RAIL = 250
_PITCH = 94
_FIREWORKS = (
    ((140, 66), 44, PINK),
    ((506, 62), 48, GOLD),
    ((50, 112), 30, AQUA),
    ((596, 110), 28, LIME),
)
_FIREWORK_SECONDS, _SHOW_SECONDS = 1.6, 60


class EndingScreen(Page):
    def __init__(self, host: Host, career: Career, run: Run, done: Callable[[], None]) -> None:
        super().__init__(host)
        self.career, self.run, self.lap, self._done = career, run, run.lap, done
        self._speaker = 0
        """The index of the ending's current line. After the last, the tour is summed up."""
        self._seconds = 0.0
        host.sound("win_huge")

    def buttons(self) -> list[Button]:
        (area,), keys = footer(140), ("space", "pad x")
        if self._speaker == len(ENDING):
            return [
                Button(
                    "leave", "The end", area, self._done, (*keys, "escape"), BRIGHT, guarded=True
                )
            ]
        skip = self.back_button()._replace(label="Skip", press=self._skip)
        return [Button("go on", "Go on", area, self._next, keys, BRIGHT, guarded=True), skip]

    def update(self, dt: float) -> bool:
        super().update(dt)
        if not self._lively:
            return False
        self._seconds += dt
        return True

    def paint(self, canvas: Surface) -> None:
        canvas.blit(art.backdrop("ending"), (0, 0))
        for index, (centre, radius, colour) in enumerate(_FIREWORKS):
            t = (self._seconds / _FIREWORK_SECONDS + 0.3 * index) % 1.2 if self._lively else 1
            if t <= 1:
                draw_burst(canvas, centre, radius, ease_out(t), colour)
        shout, title = (
            ("HOORAY", "Champion of the tour") if self.lap == 1 else ("ENCORE", "Twice champion")
        )
        paint.text(canvas, shout, art.CENTRE, 24, None, "centre", catalog.TITLE)
        paint.heading(canvas, title, art.CENTRE, 72)
        self.paint_body(canvas)

    def paint_body(self, canvas: Surface) -> None:
        progress = self.career.progress
        for index, room in enumerate(ROOMS):
            x = _x(index)
            decor.portrait(canvas, room.champion.name, x + 26, _RAIL, "pleased")
            decor.portrait(canvas, VENUES[room.name].dealer, x - 18, _RAIL, "pleased")
            pictures.stars(canvas, progress.at(self.lap, room.name).stars, x, 298)
            won = (self.lap, room.name) in progress.trophies
            pictures.trophy(canvas, self.lap, room.name, x, 294, None if won else INK)
        cup = art.sheet(catalog.GRAND_CUPS).sprite(self.lap)
        canvas.blit(cup, cup.get_rect(midbottom=(art.CENTRE, 312)))
        stars = f"{progress.stars(self.lap)} of {STARS_A_LAP} stars"
        facts = f"A purse of {dollars(self.run.purse)} · {stars}"
        paint.text(canvas, self.tip or facts, art.CENTRE, 341, SKY, "centre")
        player = pictures.player_of(self.career)
        pictures.avatar(canvas, player.face, art.CENTRE, _RAIL, "pleased")
        canvas.blit(art.sheet(catalog.ANGLES).sprite(catalog.DEED), (art.CENTRE + 6, _RAIL - 20))
        if self._speaker < len(ENDING):
            name, words = ENDING[self._speaker]
            x = _x(0) - 18 if name == VENUES[ROOMS[0].name].dealer else _x(len(ROOMS) - 1) + 26
            sky = Rect(0, 110, 240, 80).move_to(centerx=x).clamp(canvas.get_rect().inflate(-16, 0))
            pictures.speech(
                canvas, words.format(name=player.name), sky, (x, _RAIL), name.capitalize()
            )
        else:
            pictures.speech(
                canvas, LAST_WORDS[self.lap], Rect(150, 110, 340, 80), (art.CENTRE, _RAIL)
            )

    @property
    def _lively(self) -> bool:
        return self.seat.settings.idle_motion and self._seconds < _SHOW_SECONDS

    def _next(self) -> None:
        self._speaker += 1

    def _skip(self) -> None:
        self._speaker = len(ENDING)
        self.new_prompt()


def _x(room: int) -> int:
    """The x of a room's people. Three rooms stand on each side of the player."""
    side = 2 * room + 1 - len(ROOMS)
    return art.CENTRE + _PITCH * side // 2 + (22 if side > 0 else -30)
