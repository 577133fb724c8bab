"""A notice, or a yes-or-no question, over the screen beneath it."""

from collections.abc import Callable

from pygame import Rect, Surface, mask, transform

from game.ui import art, fittings, paint
from game.ui.button import BRIGHT, Button
from game.ui.screen import Host, Screen
from sprites import catalog
from sprites.palette import DUSK, GOLD, INK, NIGHT, SLATE

_WIDTH = 340
_MARGIN = 16
_DIM_STEPS = ((90, NIGHT), (150, DUSK), (200, SLATE))
"""The dark colour that stands in for each brightness and above."""


class Dialog(Screen):
    """With `confirm`, a label and what it does, it asks. The harmless answer has the focus."""

    def __init__(
        self,
        host: Host,
        heading: str,
        words: str,
        confirm: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        super().__init__(host)
        self.heading, self.words, self.confirm = heading, words, confirm
        self._beneath = Surface((art.WIDTH, art.HEIGHT), 0, 32)
        host.screen.draw(self._beneath)
        _dim(self._beneath)
        lines = len(art.font().wrap(words, _WIDTH - 2 * _MARGIN))
        self.area = Rect(0, 0, _WIDTH, 82 + lines * paint.LINE).move_to(center=(art.CENTRE, 170))

    def buttons(self) -> list[Button]:
        place = Rect(0, 0, 110, 22).move_to(midbottom=(art.CENTRE, self.area.bottom - 12))
        if self.confirm is None:
            return [Button("OK", place, self.host.back, ("return", "space"), BRIGHT, guarded=True)]
        return [
            Button("No, go back", place.move(59, 0), self.host.back, ("n",), guarded=True),
            Button(self.confirm[0], place.move(-59, 0), self._agree, ("y",), guarded=True),
        ]

    def paint(self, canvas: Surface) -> None:
        canvas.blit(self._beneath, (0, 0))
        area = self.area
        fittings.frame(canvas, area.inflate(4, 4), catalog.GILT_FRAME, NIGHT)
        paint.text(
            canvas, self.heading, art.CENTRE, area.y + 13, GOLD, "centre", catalog.HEADING, INK
        )
        paint.paragraph(canvas, self.words, area.inflate(-2 * _MARGIN, -72), align="centre")

    def _agree(self) -> None:
        assert self.confirm is not None
        self.host.back()
        self.confirm[1]()


def _dim(picture: Surface) -> None:
    """Turn the lights down, without leaving the palette."""
    grey = transform.grayscale(picture)
    picture.fill(INK)
    for brightness, colour in _DIM_STEPS:
        lit = mask.from_threshold(grey, (255, 255, 255), (255 - brightness,) * 3)
        lit.to_surface(picture, setcolor=colour, unsetcolor=None)
