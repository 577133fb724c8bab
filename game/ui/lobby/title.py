"""The title screen: a welcome, the menu and, for a first-time player, the offer of the rules."""

from datetime import date
from functools import partial

from pygame import Rect, Surface

from game.core import dollars
from game.english import plural
from game.saves import totals
from game.ui import art, decor, paint
from game.ui.button import QUIET, Button, key_cap
from game.ui.paint import Run
from game.ui.places import Place
from game.ui.screen import Host, Screen
from sprites import catalog
from sprites.palette import GOLD, GOLD_DARK, INK, LIME, MIST, NIGHT, PAPER, ROSE, SHADE, SKY, SLATE

_ENTRIES = (
    ("play", "p", Place.TABLE),
    ("tour", "o", Place.TOUR),
    ("daily", "d", Place.DAILY),
    ("tables", "t", Place.TABLES),
    ("school", "c", Place.SCHOOL),
    ("statistics", "l", Place.STATISTICS),
    ("settings", "s", Place.SETTINGS),
)
"""The menu: each entry's name, key and place. Its icon has the same name."""
_ITEM, _MARGIN = 18, 8
_MENU = Rect(230, 135, 180, len(_ENTRIES) * _ITEM + 2 * _MARGIN)
_OFFER = _MENU.move_to(top=_MENU.bottom + 4, height=50)
_QUIT = Rect(0, 336, 62, 19).move_to(centerx=art.CENTRE)


class TitleScreen(Screen):
    _badges_date: str

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._badges: dict[Place, Run] = {}
        self._shelves: list[partial[None]] = []
        self._odds_are_ready = False

    def buttons(self) -> list[Button]:
        host, first = self.host, _MENU.inflate(-2 * _MARGIN, 0).move_to(height=_ITEM)
        menu = [
            Button(
                place,
                name.capitalize(),
                first.move(0, _MARGIN + row * _ITEM),
                host.go_to_table if place is Place.TABLE else partial(host.visit, place),
                (key,),
                look=partial(_draw_item, name, self._badges.get(place)),
            )
            for row, (name, key, place) in enumerate(_ENTRIES)
        ]
        if self.seat.table.in_round:
            menu[0] = menu[0]._replace(label="Play on")
        menu.append(
            Button("quit", "Quit", _QUIT, partial(host.visit, Place.QUIT), ("q", "escape"), QUIET)
        )
        if self.seat.settings.welcomed:
            return menu
        yes = Rect(_OFFER.x + 12, _OFFER.y + 22, 64, 19)
        return [
            Button("yes", "Yes", yes, partial(host.visit, Place.FIRST_HANDS), ("y",)),
            Button("no", "No, play", Rect(yes.right + 8, yes.y, 84, 19), host.go_to_table, ("n",)),
            *menu,
        ]

    def update(self, dt: float) -> bool:
        """The badges are read after the first frame, on each return and at midnight."""
        super().update(dt)
        if not self._odds_are_ready:  # Asking starts the work, in time for the first hand.
            self._odds_are_ready = self.seat.odds.edge(self.seat.table.rules) is not None
        if self._badges_date == (today := totals.today()):
            return False
        self._badges_date = today
        self._read_badges(date.fromisoformat(today))
        return True

    def new_prompt(self) -> None:
        super().new_prompt()
        self._badges_date = ""

    def _read_badges(self, today: date) -> None:
        from game.daily import HANDS, DailyStore  # The first frame needs none of these.
        from game.tour import Career
        from game.ui.tour.pictures import shelf

        entry, career = DailyStore(self.seat).calendar.days.get(today), Career(self.seat)
        self._badges = {Place.DAILY: ("• new", GOLD)}
        if self.seat.seed is not None:
            self._badges[Place.DAILY] = ("practice", SKY)
        elif entry:
            so_far = (f"{entry.hands} of {HANDS}", SKY)
            self._badges[Place.DAILY] = ("✓ played", LIME) if entry.over else so_far
        if career.match or career.run:
            self._badges[Place.TOUR] = ("in play", GOLD)
        elif stars := career.progress.stars():
            self._badges[Place.TOUR] = (plural(stars, "star"), GOLD)
        self._shelves = [  # A lap's first trophy clears its shelf of bottles.
            partial(shelf, progress=career.progress, lap=lap, x=508, y=85 + 33 * lap)
            for lap in {lap for lap, _ in career.progress.trophies}
        ]

    def on_key(self, name: str) -> None:
        if name in ("space", "pad x"):
            self.host.go_to_table()

    def paint(self, canvas: Surface) -> None:
        canvas.blit(art.backdrop("title"), (0, 0))
        for draw in self._shelves:
            draw(canvas)
        paint.text(canvas, "RETRO", art.CENTRE, 26, None, "centre", catalog.TITLE)
        paint.text(canvas, "BLACKJACK", art.CENTRE, 68, None, "centre", catalog.TITLE)
        paint.runs(canvas, self._welcome(), art.CENTRE, 116, "centre")
        decor.frame(canvas, _MENU, catalog.GILT_FRAME, NIGHT)
        paint.text(canvas, self.host.full_screen_hint, 8, art.HEIGHT - 12, SHADE, shadow=INK)
        if not self.seat.settings.welcomed:
            question = "New here? Want to learn to play?"
            decor.frame(canvas, _OFFER, catalog.GILT_FRAME, NIGHT)
            paint.text(canvas, question, art.CENTRE, _OFFER.y + 9, PAPER, "centre")

    def _welcome(self) -> list[Run]:
        seat = self.seat
        bankroll = (dollars(seat.table.bankroll), GOLD)
        if seat.seed is not None:
            return [("Welcome!", PAPER), (f"Practice with seed {seat.seed}: not saved.", SKY)]
        status = [] if seat.save.saving else [("NOT SAVING", ROSE)]
        if seat.settings.welcomed:
            return [("Welcome back. Your bankroll is", PAPER), bankroll, *status]
        greeting = ("Welcome! Pull up a chair: here is", PAPER)
        return [greeting, bankroll, ("to play with.", PAPER), *status]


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
    paint.heading(canvas, button.label, area.x + 25, area.y + 3, colour, "left")
    if badge:
        paint.runs(canvas, [badge], area.right - 22, area.centery - 3, "right")
    key_cap(canvas, button.keys[0], area.right - 16, area.centery, PAPER if focused else MIST)
