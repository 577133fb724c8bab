"""The end of a lap: everybody comes up to the Skyline's roof, and each dealer has a last word."""

from pygame import Rect, Surface

from game.casino import VENUES
from game.engine import ease_out
from game.tour import ROOMS, Career
from game.tour.lines import LINES
from game.tour.progress import STARS_A_LAP
from game.tour.rooms import LAPS
from game.ui import art, fittings, paint
from game.ui.button import BRIGHT, Button
from game.ui.page import Page, footer
from game.ui.screen import Host
from game.ui.tour import pictures
from game.ui.tour.sparks import draw_burst
from sprites import catalog
from sprites.palette import AQUA, GOLD, INK, LIME, PINK, RED_DARK, SKY

_RAIL = 250
_PITCH = 102
_FIREWORKS = (
    ((140, 66), 44, PINK),
    ((506, 62), 48, GOLD),
    ((50, 112), 30, AQUA),
    ((596, 110), 28, LIME),
)
_FIREWORK_SECONDS, _SHOW_SECONDS = 1.6, 60
_LAST_WORDS = {
    1: "But they all want another go. On the second lap everybody knows the chart and plays for "
    "gold, and you must make the last bet first.",
    2: "Both laps, against the best that six rooms could send. There is nobody left to beat, but "
    "there is always a chair for you. Thank you for playing.",
}


class EndingScreen(Page):
    def __init__(self, host: Host, career: Career, lap: int) -> None:
        super().__init__(host)
        self.career, self.lap = career, lap
        self._speaker = 0
        """The number of the room whose dealer speaks. After the last, the tour is summed up."""
        self._seconds = 0.0
        host.sound("win_huge")

    def buttons(self) -> list[Button]:
        (area,), keys = footer(140), ("space", "pad x")
        if self._speaker == len(ROOMS):
            label = "The second lap" if self.lap < LAPS else "The end"
            return [
                Button("leave", label, area, self._leave, (*keys, "escape"), BRIGHT, guarded=True)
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
            fittings.portrait(canvas, room.champion.name, x + 26, _RAIL, "pleased")
            fittings.portrait(canvas, VENUES[room.name].dealer, x - 18, _RAIL, "pleased")
            side = x + {2: -14, 3: 14}.get(index, 0)  # The middle two make room for the cup.
            pictures.stars(canvas, progress.at(self.lap, room.name).stars, side, 298)
            won = (self.lap, room.name) in progress.trophies
            pictures.trophy(canvas, self.lap, room.name, side, 294, None if won else INK)
        cup = art.sheet(catalog.GRAND_CUPS).sprite(self.lap)
        canvas.blit(cup, cup.get_rect(midbottom=(art.CENTRE, 312)))
        played = sum(progress.at(self.lap, room.name).matches for room in ROOMS)
        facts = f"{played} matches · {progress.stars(self.lap)} of {STARS_A_LAP} stars"
        paint.text(canvas, self.tip or facts, art.CENTRE, 341, SKY, "centre")
        if self._speaker < len(ROOMS):
            room = ROOMS[self._speaker]
            name = VENUES[room.name].dealer.capitalize()
            _paint_speech(canvas, name, LINES[room.name].farewell, _x(self._speaker) - 18)
        else:
            _paint_speech(canvas, "The cup is yours", _LAST_WORDS[self.lap], None)

    @property
    def _lively(self) -> bool:
        return self.seat.settings.idle_motion and self._seconds < _SHOW_SECONDS

    def _next(self) -> None:
        self._speaker += 1

    def _skip(self) -> None:
        self._speaker = len(ROOMS)
        self.new_prompt()

    def _leave(self) -> None:
        self.career.close()
        self.host.back()


def _x(room: int) -> int:
    return art.CENTRE + _PITCH * (2 * room + 1 - len(ROOMS)) // 2


def _paint_speech(canvas: Surface, heading: str, words: str, speaker: int | None) -> None:
    """In a bubble, with a tail that points down at the `speaker`'s column."""
    width = 220 if speaker else 340
    lines = len(art.font().wrap(words, width - 24))
    area = Rect(0, 0, width, 26 + paint.LINE * lines)
    area.midbottom = (speaker or art.CENTRE, 186)
    area.clamp_ip(canvas.get_rect().inflate(-16, 0))
    paint.bubble(canvas, area, (speaker, _RAIL) if speaker else None)
    paint.text(canvas, heading, area.centerx, area.y + 7, RED_DARK, "centre")
    paint.paragraph(canvas, words, area.inflate(-24, -40), INK, "centre")
