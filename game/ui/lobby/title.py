"""The title screen: a welcome, the menu and, for a first-time player, the offer of the rules."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.core import dollars
from game.ui import art, paint
from game.ui.button import Button, key_cap
from game.ui.paint import Run
from game.ui.places import Place
from game.ui.screen import Screen
from sprites import catalog
from sprites.palette import GOLD, GOLD_DARK, MIST, PAPER, ROSE, SHADE, SKY, SLATE

_MENU = Rect(246, 135, 148, 165)
_ITEM = 17
_OFFER = Rect(232, 308, 176, 47)


class TitleScreen(Screen):
    _warmed = False

    def buttons(self) -> list[Button]:
        host = self.host

        items: list[tuple[str, str, Callable[[], None]]] = [
            ("Finish your hand" if self.seat.table.in_round else "Play", "p", host.go_to_table),
            ("Tables", "t", partial(host.visit, Place.TABLES)),
            ("Rules", "r", partial(host.visit, Place.RULES)),
            ("Strategy chart", "b", partial(host.visit, Place.CHART)),
            ("Strategy drill", "d", partial(host.visit, Place.STRATEGY_DRILL)),
            ("Counting drill", "c", partial(host.visit, Place.COUNTING_DRILL)),
            ("Statistics", "l", partial(host.visit, Place.STATISTICS)),
            ("Settings", "s", partial(host.visit, Place.SETTINGS)),
            ("Quit", "q", partial(host.visit, Place.QUIT)),
        ]
        menu = [
            Button(
                label,
                Rect(_MENU.x + 6, _MENU.y + 6 + row * _ITEM, _MENU.width - 12, _ITEM),
                press,
                (key,),
                look=_draw_item,
            )
            for row, (label, key, press) in enumerate(items)
        ]
        if self.seat.settings.welcomed:
            return menu
        place = Rect(_OFFER.x + 9, _OFFER.y + 21, 66, 19)
        return [
            Button("Yes", place, partial(host.visit, Place.FIRST_RULES), ("y",)),
            Button("No, play", Rect(place.right + 8, place.y, 84, 19), host.go_to_table, ("n",)),
            *menu,
        ]

    def update(self, dt: float) -> bool:
        if not self._warmed:  # Start on the odds now, so that they are ready for the first hand.
            self._warmed = self.seat.edge(self.seat.table.rules) is not None
        return super().update(dt)

    def on_key(self, name: str) -> None:
        if name == "escape":
            self.host.visit(Place.QUIT)
        elif name == "space":
            self.host.go_to_table()

    def paint(self, canvas: Surface) -> None:
        canvas.blit(art.backdrop("title"), (0, 0))
        paint.text(canvas, "RETRO", art.CENTRE, 26, None, "centre", catalog.TITLE)
        paint.text(canvas, "BLACKJACK", art.CENTRE, 68, None, "centre", catalog.TITLE)
        paint.runs(canvas, self._welcome(), art.CENTRE, 116, "centre")
        paint.panel(canvas, _MENU, edge=GOLD_DARK)
        if not self.seat.settings.welcomed:
            paint.panel(canvas, _OFFER, edge=GOLD_DARK)
            question = "New here? Want to see the rules?"
            paint.text(canvas, question, art.CENTRE, _OFFER.y + 7, PAPER, "centre")

    def _welcome(self) -> list[Run]:
        seat = self.seat
        bankroll = (dollars(seat.table.bankroll), GOLD)
        if seat.seed is not None:
            return [("Welcome!", PAPER), (f"Practice with seed {seat.seed}: not saved.", SKY)]
        status = [] if seat.save.saving else [("NOT SAVING", ROSE)]
        if seat.settings.welcomed:
            return [("Welcome back. Your bankroll is", PAPER), bankroll, *status]
        return [
            ("Welcome! Pull up a chair: here is", PAPER),
            bankroll,
            ("to play with.", PAPER),
            *status,
        ]


def _draw_item(canvas: Surface, button: Button, focused: bool) -> None:
    area = button.rect
    if focused:
        paint.block(canvas, area, SLATE)
        paint.icon(canvas, catalog.POINTER, area.x + 4, area.centery - 4, GOLD)
    paint.text(canvas, button.label, area.x + 17, area.centery - 3, GOLD if focused else SHADE)
    key_cap(canvas, button.keys[0], area.right - 14, area.centery, PAPER if focused else MIST)
