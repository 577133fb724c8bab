"""The title screen: a welcome, the menu and, for a first-time player, the offer of the rules."""

from functools import partial

from pygame import Rect, Surface

from game.core import dollars
from game.saves import totals
from game.ui import art, fittings, paint
from game.ui.button import QUIET, Button, key_cap
from game.ui.paint import Run
from game.ui.places import Place
from game.ui.screen import Screen
from sprites import catalog
from sprites.palette import GOLD, GOLD_DARK, INK, MIST, NIGHT, PAPER, ROSE, SHADE, SKY, SLATE

_MENU = Rect(230, 135, 180, 0)
_ITEM = 18
_MARGIN = 8
_OFFER = _MENU.move_to(height=50)
_QUIT = Rect(0, 336, 62, 19).move_to(centerx=art.CENTRE)
_SHELVES = (508, 118)
_ENTRIES = (
    ("play", "p", Place.TABLE),
    ("tour", "o", Place.TOUR),
    ("daily", "d", Place.DAILY),
    ("tables", "t", Place.TABLES),
    ("school", "c", Place.SCHOOL),
    ("statistics", "l", Place.STATISTICS),
    ("settings", "s", Place.SETTINGS),
)
"""Each has an emblem of its name. There is room for seven."""


def _menu_area() -> Rect:
    return _MENU.move_to(height=len(_ENTRIES) * _ITEM + 2 * _MARGIN)


def _offer_area() -> Rect:
    return _OFFER.move_to(top=_menu_area().bottom + 4)


class TitleScreen(Screen):
    _warmed = False
    _daily: tuple[str, Run] = ("", ("", MIST))
    """The date on which the daily was last looked up, and how it stood."""
    _stars: Run | None = None
    _shelves: Surface | None = None
    """The tour's trophies."""

    def buttons(self) -> list[Button]:
        host, first = self.host, _MENU.inflate(-2 * _MARGIN, 0).move_to(height=_ITEM)
        badges = {"tour": self._stars, "daily": self._daily[1]}
        menu = [
            Button(
                "Play on"
                if place is Place.TABLE and self.seat.table.in_round
                else name.capitalize(),
                first.move(0, _MARGIN + row * _ITEM),
                host.go_to_table if place is Place.TABLE else partial(host.visit, place),
                (key,),
                look=partial(_draw_item, name, badges.get(name)),
            )
            for row, (name, key, place) in enumerate(_ENTRIES)
        ]
        menu.append(Button("Quit", _QUIT, partial(host.visit, Place.QUIT), ("q", "escape"), QUIET))
        if self.seat.settings.welcomed:
            return menu
        yes = Rect(_OFFER.x + 12, _offer_area().y + 22, 64, 19)
        return [
            Button("Yes", yes, partial(host.visit, Place.FIRST_RULES), ("y",)),
            Button("No, play", Rect(yes.right + 8, yes.y, 84, 19), host.go_to_table, ("n",)),
            *menu,
        ]

    def update(self, dt: float) -> bool:
        if not self._warmed:  # Start on the odds now, so that they are ready for the first hand.
            self._warmed = self.seat.edge(self.seat.table.rules) is not None
        return super().update(dt) | self._look_up_the_daily() | self._look_up_the_tour()

    def new_prompt(self) -> None:
        super().new_prompt()
        self._tour_is_known = False
        self._daily = ("", self._daily[1])

    def _look_up_the_daily(self) -> bool:
        """After the first frame, on each return, and at midnight."""
        if self._daily[0] == (today := totals.today()):
            return False
        from game.ui.daily.badge import badge

        self._daily = (today, badge(self.seat))
        return True

    def _look_up_the_tour(self) -> bool:
        """After the first frame, and on each return."""
        if self._tour_is_known:
            return False
        from game.tour import Career
        from game.ui.tour.shelf import shelves

        career, self._tour_is_known = Career(self.seat), True
        stars = career.progress.stars()
        words = "in play" if career.match else f"{stars} star{'' if stars == 1 else 's'}"
        self._stars = (words, GOLD) if stars or career.match else None
        self._shelves = shelves(career.progress)
        return True

    def on_key(self, name: str) -> None:
        if name in ("space", "pad x"):
            self.host.go_to_table()

    def paint(self, canvas: Surface) -> None:
        canvas.blit(art.backdrop("title"), (0, 0))
        if self._shelves:
            canvas.blit(self._shelves, _SHELVES)
        paint.text(canvas, "RETRO", art.CENTRE, 26, None, "centre", catalog.TITLE)
        paint.text(canvas, "BLACKJACK", art.CENTRE, 68, None, "centre", catalog.TITLE)
        paint.runs(canvas, self._welcome(), art.CENTRE, 116, "centre")
        fittings.frame(canvas, _menu_area(), catalog.GILT_FRAME, NIGHT)
        paint.text(canvas, self.host.full_screen_hint, 8, art.HEIGHT - 12, SHADE, shadow=INK)
        if not self.seat.settings.welcomed:
            offer, question = _offer_area(), "New here? Want to see the rules?"
            fittings.frame(canvas, offer, catalog.GILT_FRAME, NIGHT)
            paint.text(canvas, question, art.CENTRE, offer.y + 9, PAPER, "centre")

    def _welcome(self) -> list[Run]:
        seat = self.seat
        bankroll = (dollars(seat.table.bankroll), GOLD)
        if seat.seed is not None:
            return [("Welcome!", PAPER), (f"Practice with seed {seat.seed}: not saved.", SKY)]
        status = [] if seat.saving else [("NOT SAVING", ROSE)]
        if seat.settings.welcomed:
            return [("Welcome back. Your bankroll is", PAPER), bankroll, *status]
        return [
            ("Welcome! Pull up a chair: here is", PAPER),
            bankroll,
            ("to play with.", PAPER),
            *status,
        ]


def _draw_item(
    name: str, badge: Run | None, canvas: Surface, button: Button, focused: bool
) -> None:
    area = button.rect
    if focused:
        paint.block(canvas, area, SLATE)
        paint.outline(canvas, area, GOLD_DARK)
    emblem = art.sheet(catalog.EMBLEMS).sprite(catalog.EMBLEM_NAMES.index(name) + 1)
    canvas.blit(emblem, (area.x + 5, area.y + 3))
    colour = GOLD if focused else SHADE
    paint.text(canvas, button.label, area.x + 25, area.y + 3, colour, "left", catalog.HEADING, INK)
    if badge:
        paint.runs(canvas, [badge], area.right - 22, area.centery - 3, "right")
    key_cap(canvas, button.keys[0], area.right - 16, area.centery, PAPER if focused else MIST)
