"""The tour's opening story, and the choice of a name and a face."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase

from pygame import Rect, Surface

from game.casino import VENUES
from game.tour import ROOMS, Career, Kind
from game.tour.career import Profile
from game.tour.lines import OPENING
from game.ui import art, decor, paint
from game.ui.button import BRIGHT, Button, focus_ring
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from game.ui.tour import pictures
from sprites import catalog
from sprites.palette import GOLD, INK, PAPER, RED_DARK, SHADE, SLATE

LONGEST_NAME = 7
_ROOM = Rect(BODY.x, BODY.y, decor.ROOM_WIDTH, 136)
_INES = Rect(BODY.right - 120, BODY.y, 120, 136)
_SPEECH = Rect(_ROOM.right + 12, BODY.y + 20, _INES.left - _ROOM.right - 24, 64)
_FACES = Rect(0, BODY.y + 168, 64, 56)


class OpeningScreen(Page):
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
        (area,), keys = footer(120), ("space", "pad x")
        if not self._choosing:
            return [
                Button("go on", "Go on", area, self._next, keys, BRIGHT, guarded=True),
                self.back_button(),
            ]
        refusal = None if self._name else "Type a name first."
        faces = [
            Button(
                face,
                face.capitalize(),
                _FACES.move_to(centerx=art.CENTRE + 38 * (2 * n + 1 - len(catalog.AVATAR_NAMES))),
                partial(self._choose, face),
                look=self._draw_face,
            )
            for n, face in enumerate(catalog.AVATAR_NAMES)
        ]
        go = Button(
            "begin", "That's me", area, self._begin, keys, BRIGHT, refusal=refusal, guarded=True
        )
        return [go, *faces, self.back_button()]

    def on_key(self, name: str) -> None:
        if self._choosing and name == "backspace":
            self._typed = self._name[:-1]
        elif self._choosing and name in [*ascii_lowercase]:
            self._typed = f"{self._typed or ''}{name}"[:LONGEST_NAME]
        else:
            super().on_key(name)

    def paint_body(self, canvas: Surface) -> None:
        speaker, words = OPENING[self._line]
        terms = ROOMS[0].terms(Kind.DUEL)
        decor.room(canvas, _ROOM, terms.room, terms.limits)
        if self._line:
            pictures.framed_champion(
                canvas, _INES, "ines", "pleased" if speaker == "ines" else "calm"
            )
            canvas.blit(art.sheet(catalog.ANGLES).sprite(catalog.DEED), _INES.move(8, 102))
        toward = _INES.centerx if speaker == "ines" else _ROOM.centerx
        pictures.speech(canvas, words, _SPEECH, (toward, _SPEECH.centery), speaker.capitalize())
        sign = Rect(0, 0, 150, 34).move_to(center=(_ROOM.centerx, _ROOM.bottom - 34))
        decor.card(canvas, sign)
        paint.text(
            canvas, "Closing down", sign.centerx, sign.y + 11, RED_DARK, "centre", catalog.HEADING
        )
        if not self._choosing:
            _paint_rooms(canvas, len(ROOMS) if self._line else 1)
        else:
            self.footnote = "Choose a face, and type a name if you like."
            decor.section(canvas, "Who are you?", BODY.x + 4, _FACES.y - 20, BODY.width - 8)
            well = Rect(0, _FACES.bottom + 14, 140, 22).move_to(centerx=art.CENTRE)
            paint.panel(canvas, well, INK)
            paint.text(canvas, "Name", well.left - 8, well.y + 8, SHADE, "right")
            right = paint.heading(canvas, self._name or " ", well.centerx, well.y + 5).right
            canvas.fill(PAPER, (right + 2, well.y + 4, 1, 14))

    def _draw_face(self, canvas: Surface, button: Button, focused: bool) -> None:
        area, chosen = button.rect, button.id == self._face
        decor.booth(canvas, area)
        pictures.avatar(
            canvas, str(button.id), area.centerx, area.bottom, "pleased" if chosen else "calm"
        )
        paint.outline(canvas, area, GOLD if chosen else SLATE)
        if chosen:
            paint.tag(canvas, "✓", area.right - 10, area.y + 3, GOLD, INK)
        if focused:
            focus_ring(canvas, area)

    def _next(self) -> None:
        self._line += 1
        self.new_prompt()

    def _choose(self, face: str) -> None:
        self._face = face

    def _begin(self) -> None:
        self.career.introduce(Profile(self._name, self._face))
        self._done()


def _paint_rooms(canvas: Surface, lit: int) -> None:
    """The tour's buildings in a row, with the lights on in the first few."""
    for n, room in enumerate(ROOMS):
        x, foot = BODY.x + 51 + 98 * n, BODY.bottom - 22
        building = art.sheet(catalog.BUILDINGS).sprite(n + 1 + len(ROOMS) * (n >= lit))
        canvas.blit(building, building.get_rect(midbottom=(x, foot)))
        paint.text(
            canvas, VENUES[room.name].title, x, foot + 7, PAPER if n < lit else SHADE, "centre"
        )
