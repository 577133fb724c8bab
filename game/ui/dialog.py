"""A notice, or a yes-or-no question, over the screen beneath it."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.ui import art, decor, paint
from game.ui.button import Button
from game.ui.page import main_button
from game.ui.screen import Host, Screen

_WIDTH = 344


class Dialog(Screen):
    """A notice, or a question if `confirm` gives a label and an action. No has the focus."""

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
        paint.dim(self._beneath, self._beneath.get_rect())
        height = 86 + paint.height(words, _WIDTH - 2 * decor.NOTICE_MARGIN)
        self.area = Rect(0, 0, _WIDTH, height).move_to(center=(art.CENTRE, 170))

    def buttons(self) -> list[Button]:
        place = Rect(0, 0, 110, 22).move_to(midbottom=(art.CENTRE, self.area.bottom - 14))
        if self.confirm is None:
            return [main_button("OK", self.host.back, place)]
        label, act = self.confirm

        def agree() -> None:
            self.host.back()
            act()

        return [
            Button("no", "No, go back", place.move(59, 0), self.host.back, ("n",), guarded=True),
            Button("yes", label, place.move(-59, 0), agree, ("y",), guarded=True),
        ]

    def paint(self, canvas: Surface) -> None:
        canvas.blit(self._beneath, (0, 0))
        decor.notice(canvas, self.area, self.heading, self.words)
