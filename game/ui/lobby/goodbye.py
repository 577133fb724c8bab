"""Leaving: a question, then a thank-you."""

from pygame import Surface

from game.core import dollars
from game.engine import Input, Pointer
from game.ui import art, paint
from game.ui.button import Button
from game.ui.dialog import Dialog
from game.ui.screen import Host, Screen
from sprites import catalog
from sprites.palette import GOLD, MIST, PAPER

_SHOWN_FOR = 1.8


class QuitDialog(Dialog):
    def __init__(self, host: Host) -> None:
        kept = "Everything is saved, and will be here when you come back."
        words = kept if host.seat.save.saving else "This game is not being saved."
        super().__init__(
            host, "Quit?", words, ("Yes, quit", lambda: host.open(GoodbyeScreen(host)))
        )


class GoodbyeScreen(Screen):
    """It ends the game by itself after a moment, or at any key."""

    _left = _SHOWN_FOR

    def buttons(self) -> list[Button]:
        return []

    def handle(self, event: Input) -> None:
        if not isinstance(event, Pointer):
            self.host.quit()

    def update(self, dt: float) -> bool:
        self._left -= dt
        if self._left <= 0:
            self.host.quit()
        return False

    def paint(self, canvas: Surface) -> None:
        canvas.blit(art.backdrop("title"), (0, 0))
        paint.text(canvas, "THANK YOU", art.CENTRE, 62, None, "centre", catalog.TITLE)
        paint.heading(canvas, "for playing", art.CENTRE, 110, PAPER)
        bankroll = dollars(self.seat.table.bankroll, exact=True)
        for y, parts in (
            (146, [("Today", MIST), paint.result(self.seat.stats.today, exact=True)]),
            (158, [("Bankroll", MIST), (bankroll, GOLD)]),
        ):
            paint.runs(canvas, parts, art.CENTRE, y, "centre")
