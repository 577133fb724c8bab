"""A notice, or a yes-or-no question, over the screen beneath it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.ui import art, paint
from game.ui.button import BRIGHT, Button
from game.ui.screen import Screen
from sprites import catalog
from sprites.palette import GOLD, GOLD_DARK, INK

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH = 340
_MARGIN = 16


class Dialog(Screen):
    """With `confirm`, a label and what it does, it asks. The harmless answer has the focus."""

    def __init__(
        self,
        app: "App",
        heading: str,
        words: str,
        confirm: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        super().__init__(app)
        self.heading, self.words, self.confirm = heading, words, confirm
        self.beneath = app.screen
        lines = len(art.font().wrap(words, _WIDTH - 2 * _MARGIN))
        self.area = Rect(0, 0, _WIDTH, 82 + lines * paint.LINE).move_to(center=(art.CENTRE, 170))

    def buttons(self) -> list[Button]:
        place = Rect(0, 0, 110, 22).move_to(midbottom=(art.CENTRE, self.area.bottom - 12))
        if self.confirm is None:
            return [Button("OK", place, self.app.back, ("return", "space"), BRIGHT, guarded=True)]
        return [
            Button("No, go back", place.move(59, 0), self.app.back, ("n",), guarded=True),
            Button(self.confirm[0], place.move(-59, 0), self._agree, ("y",), guarded=True),
        ]

    def paint(self, canvas: Surface) -> None:
        self.beneath.draw(canvas)
        for y in range(0, art.HEIGHT, 2):
            canvas.fill(INK, (0, y, art.WIDTH, 1))
        area = self.area
        paint.panel(canvas, area, edge=GOLD_DARK)
        paint.text(
            canvas, self.heading, art.CENTRE, area.y + 13, GOLD, "centre", catalog.HEADING, INK
        )
        paint.paragraph(canvas, self.words, area.inflate(-2 * _MARGIN, -72), align="centre")

    def _agree(self) -> None:
        assert self.confirm is not None
        self.app.back()
        self.confirm[1]()
