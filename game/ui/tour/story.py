"""The tour's story: its opening, with the choice of a name and a face, and its ending."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.engine import ease_out
from game.tour import ROOMS, Career, Kind, Run
from game.tour.career import Profile
from game.tour.lines import ENDING, OPENING
from game.tour.progress import STARS_A_LAP
from game.ui import art, decor, paint
from game.ui.button import Button
from game.ui.page import BODY, MAIN, Page, draw_focus, grid, main_button
from game.ui.screen import Host
from game.ui.tour import pictures
from sprites import catalog
from sprites.palette import AQUA, GOLD, INK, LIME, PAPER, PINK, RED_DARK, SHADE, SLATE

_LONGEST_NAME = 7
_ROOM = Rect(BODY.x, BODY.y, decor.ROOM_WIDTH, 136)
_INES = Rect(BODY.right - 120, BODY.y, 120, 136)
_SPEECH = Rect(_ROOM.right + 12, BODY.y + 20, _INES.left - _ROOM.right - 24, 64)
_STREET = BODY.move_to(height=20, bottom=BODY.bottom)
_FACE = Rect(BODY.x + 3, BODY.y + 158, 91, 86)
_NAME = Rect(0, _FACE.bottom + 7, 140, 22).move_to(centerx=art.CENTRE)

_RAIL = 250
_HEADLINES = {1: ("HOORAY", "Champion of the tour"), 2: ("ENCORE", "Twice champion")}
_FIREWORKS = (
    ((140, 66), 44, PINK),
    ((506, 62), 48, GOLD),
    ((50, 112), 30, AQUA),
    ((596, 110), 28, LIME),
)
_FIREWORK_SECONDS, _SHOW_SECONDS = 1.6, 60


class OpeningScreen(Page):
    """A player who has a name already starts at the last line, where it is chosen."""

    heading = "The tour"

    def __init__(self, host: Host, career: Career, done: Callable[[], None]) -> None:
        super().__init__(host)
        self.career, self._done = career, done
        self._line = len(OPENING) - 1 if career.player else 0
        self._face = pictures.player_of(career).face
        self._typed = career.player.name if career.player else None
        """None until a name is typed."""

    @property
    def _choosing(self) -> bool:
        return self._line == len(OPENING) - 1

    @property
    def _name(self) -> str:
        return (self._face if self._typed is None else self._typed).capitalize()

    def buttons(self) -> list[Button]:
        if not self._choosing:
            return [main_button("Go on", self._next), self.back_button()]
        faces = [
            Button(face, face.capitalize(), place, partial(self._choose, face), look=draw_focus)
            for face, place in _faces().items()
        ]
        refusal = None if self._name else "Type a name first."
        return [main_button("That's me", self._begin, refusal=refusal), *faces, self.back_button()]

    def on_key(self, name: str) -> None:
        if not self._choosing or (len(name) > 1 and name != "backspace"):
            super().on_key(name)
            return
        self.focus_on(None)  # So that Enter accepts the name.
        typed = self._name[:-1] if name == "backspace" else (self._typed or "") + name
        if name == "backspace" or (name in ascii_lowercase and len(typed) <= _LONGEST_NAME):
            self._typed = typed
        else:
            self.refuse(f"A name has up to {_LONGEST_NAME} letters, from A to Z.")

    def paint_body(self, canvas: Surface) -> None:
        (speaker, words), terms = OPENING[self._line], ROOMS[0].terms(Kind.DUEL)
        decor.room(canvas, _ROOM, terms.room, terms.limits)
        x, y = decor.card(canvas, Rect(_ROOM.centerx - 75, _ROOM.bottom - 51, 150, 34)).center
        paint.text(canvas, "Closing down", x, y - 6, RED_DARK, "centre", catalog.HEADING)
        pictures.framed_champion(canvas, _INES, "ines", "pleased" if speaker == "ines" else "calm")
        paint.sprite(canvas, catalog.ANGLES, catalog.DEED, topleft=(_INES.x + 8, _INES.y + 110))
        toward = _INES.centerx if speaker == "ines" else _ROOM.centerx
        pictures.speech(canvas, words, _SPEECH, (toward, _SPEECH.centery), speaker)
        if self._choosing:
            self._paint_choice(canvas)
            return
        decor.ledge(canvas, _STREET)
        for index, room in enumerate(ROOMS):
            x, lit = BODY.x + 51 + 98 * index, index == 0 or self._line > 0
            pictures.building(canvas, index, (x, _STREET.y + 1), lit=lit)
            paint.text(canvas, room.title, x, _STREET.y + 8, PAPER, "centre")

    def _paint_choice(self, canvas: Surface) -> None:
        self.footnote = "Choose a face, and type a name if you like."
        decor.section(canvas, "Who are you?", _FACE.x, _FACE.y - 14, BODY.width - 6)
        for face, area in _faces().items():
            chosen = face == self._face
            decor.booth(canvas, area)
            pictures.large_avatar(canvas, face, area.midbottom, "pleased" if chosen else "calm")
            paint.outline(canvas, area, GOLD if chosen else SLATE)
            if chosen:
                paint.tag(canvas, "✓", area.right - 10, area.y + 3, GOLD, INK)
        paint.panel(canvas, _NAME, INK)
        paint.text(canvas, "Name", _NAME.left - 8, _NAME.y + 8, SHADE, "right")
        right = paint.heading(canvas, self._name or " ", _NAME.centerx, _NAME.y + 5).right
        canvas.fill(PAPER, (right + 2, _NAME.y + 4, 1, 14))

    def _next(self) -> None:
        self._line += 1
        self.new_prompt()

    def _choose(self, face: str) -> None:
        self._face = face

    def _begin(self) -> None:
        self.career.introduce(Profile(self._name, self._face))
        self._done()


def _faces() -> dict[str, Rect]:
    names = catalog.AVATAR_NAMES
    return {name: grid(_FACE, index, len(names), 8) for index, name in enumerate(names)}


class EndingScreen(Page):
    """Everybody comes up to the Skyline's roof, and Ines hands over the deed."""

    backdrop = "ending"

    def __init__(self, host: Host, career: Career, run: Run, done: Callable[[], None]) -> None:
        super().__init__(host)
        self.career, self.lap, self._done = career, run.lap, done
        self._lines, self._seconds = list(ENDING[run.lap]), 0.0
        stars = career.progress.stars(run.lap)
        self.footnote = f"A purse of {dollars(run.purse)}, and {stars} of {STARS_A_LAP} stars."
        host.sound("win_huge")

    def buttons(self) -> list[Button]:
        if len(self._lines) == 1:
            return [main_button("The end", self._done, MAIN, "escape")]
        skip = self.back_button()._replace(label="Skip", press=partial(self._skip, -1))
        return [main_button("Go on", partial(self._skip, 1)), skip]

    def update(self, dt: float) -> bool:
        super().update(dt)
        lively = self._lively
        self._seconds += dt
        return lively

    def paint_body(self, canvas: Surface) -> None:
        for index, (centre, radius, colour) in enumerate(_FIREWORKS):
            t = (self._seconds / _FIREWORK_SECONDS + 0.3 * index) % 1.2 if self._lively else 1
            if t <= 1:
                pictures.burst(canvas, centre, radius, ease_out(t), colour)
        shout, title = _HEADLINES[self.lap]
        paint.text(canvas, shout, art.CENTRE, 24, None, "centre", catalog.TITLE)
        paint.heading(canvas, title, art.CENTRE, 72)
        progress, player, places = self.career.progress, pictures.player_of(self.career), {}
        pictures.burst(canvas, (art.CENTRE, _RAIL - 52), 48)
        for index, room in enumerate(ROOMS):
            x = (52, 144, 236, 410, 500, 590)[index]
            for name, shift in (room.champion.name, 24), (VENUES[room.name].dealer, -18):
                places[name] = x + shift
                decor.portrait(canvas, name, x + shift, _RAIL, "pleased")
            pictures.stars(canvas, progress.at(self.lap, room.name).stars, x, 298)
            won = (self.lap, room.name) in progress.trophies
            pictures.trophy(canvas, self.lap, room.name, (x, 294), None if won else INK)
        pictures.large_avatar(canvas, player.face, (art.CENTRE, _RAIL), "pleased")
        paint.sprite(canvas, catalog.ANGLES, catalog.DEED, topleft=(art.CENTRE + 12, _RAIL - 22))
        paint.sprite(canvas, catalog.GRAND_CUPS, self.lap, midbottom=(art.CENTRE, 312))
        speaker, words = self._lines[0]
        sky = Rect(places[speaker] - 135, 110, 270, 80).clamp(canvas.get_rect().inflate(-16, 0))
        words = words.format(name=player.name)
        pictures.speech(canvas, words, sky, (places[speaker], _RAIL), speaker)

    @property
    def _lively(self) -> bool:
        return self.seat.settings.idle_motion and self._seconds < _SHOW_SECONDS

    def _skip(self, lines: int) -> None:
        """Go on by so many lines, or with -1 to the last."""
        del self._lines[:lines]
        self.new_prompt()
