"""The tour's map."""

from functools import cache, partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.tour import ROOMS, Career, Kind, Room
from game.tour.progress import STARS_A_LAP
from game.tour.rooms import LAPS
from game.ui import art, fittings, paint
from game.ui.button import BRIGHT, QUIET, Button, focus_ring
from game.ui.page import Page, footer
from game.ui.screen import Host
from game.ui.tour import pictures
from game.ui.tour.prizes import PrizesScreen
from game.ui.tour.room import RoomScreen
from sprites import catalog, tour_map
from sprites.palette import GOLD, GOLD_DARK, LEMON, MIST, PAPER, RED_DARK, SHADE, SLATE, STEEL
from sprites.stage import Point

_PLATE = Rect(0, 0, 86, 28)
_POSTCARD = Rect(478, 214, 154, 99)
_TALLY = Rect(0, 0, 96, 15).move_to(midtop=(art.CENTRE, 39))
_LAMP_PITCH = 7
_CALLED_OFF = "Your unfinished match came from another version of the game, and is called off."


@cache
def _lamps(leg: int) -> list[Point]:
    return tour_map.road(leg)[2::_LAMP_PITCH]


def _plate(room: Room) -> Rect:
    x, y = tour_map.STOPS[room.name]
    return _PLATE.move_to(midtop=(x, y + 2))


def _building(room: Room) -> Rect:
    size = catalog.BUILDINGS.width, catalog.BUILDINGS.height
    return Rect((0, 0), size).move_to(midbottom=tour_map.STOPS[room.name])


def _target(room: Room) -> Rect:
    """What can be clicked: the sign, and the body of the building."""
    return _plate(room).union(_plate(room).move(0, -44))


class MapScreen(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.career = Career(self.seat)
        self._progress = self.career.before or self.career.progress
        self.lap = self.career.next_fixture.lap
        if self.career.called_off:
            self.tip = _CALLED_OFF

    def buttons(self) -> list[Button]:
        lap, prizes, go_in = footer(92, 76, 96)
        room = self._chosen
        enter, locked = partial(self._enter, room), self._refusal(room)
        buttons = [
            *self._stops(),
            self.back_button(),
            Button(
                "prizes",
                "Prizes",
                prizes,
                self._open_prizes,
                ("p",),
                help="What your stars have won.",
            ),
            Button("go in", "Go in", go_in, enter, ("space", "pad x"), BRIGHT, refusal=locked),
        ]
        if self.career.progress.lap > 1:
            label = "Second lap" if self.lap == 1 else "First lap"
            buttons.append(Button("lap", label, lap, self._change_lap, ("l",), QUIET))
        return buttons

    def update(self, dt: float) -> bool:
        """After a match, the map leads on."""
        if self.career.match is None and self.career.progress is not self._progress:
            if self.career.progress.lap != self._progress.lap:
                self.lap = self.career.progress.lap
            self._progress = self.career.progress
            self.focus_on(None)
            return True
        return super().update(dt)

    def paint(self, canvas: Surface) -> None:
        canvas.blit(art.backdrop("map"), (0, 0))
        heading = "The tour" if self.lap == 1 else "The second lap"
        paint.heading(canvas, heading, art.CENTRE, 15)
        self.paint_body(canvas)
        self._paint_help(canvas)

    def paint_body(self, canvas: Surface) -> None:
        for index, room in enumerate(ROOMS):
            lit = not self._refusal(room)
            for x, y in _lamps(index - 1) if index else ():
                canvas.fill(GOLD if lit else STEEL, (x - 1, y - 1, 2, 2))
                canvas.fill(LEMON if lit else STEEL, (x - 1, y - 1, 1, 1))
            number = index + 1 + len(ROOMS) * (not lit)
            canvas.blit(art.sheet(catalog.BUILDINGS).sprite(number), _building(room))
        paint.panel(canvas, _TALLY, edge=GOLD_DARK)
        pictures.badge(canvas, catalog.STAR, _TALLY.x + 6, _TALLY.y + 2)
        tally = f"{self.career.progress.stars(self.lap)} of {STARS_A_LAP} stars"
        paint.text(canvas, tally, _TALLY.centerx + 7, _TALLY.y + 4, PAPER, "centre")
        self._paint_postcard(canvas, self._chosen.name)

    def _stops(self) -> list[Button]:
        """The rooms, with the one that leads on first."""
        stops = [
            Button(
                room.name,
                VENUES[room.name].title,
                _target(room),
                partial(self._enter, room),
                (str(number),),
                refusal=self._refusal(room),
                help=self._help(room),
                look=partial(self._draw_stop, room),
            )
            for number, room in enumerate(ROOMS, 1)
        ]
        return sorted(stops, key=lambda stop: stop.id != self.career.next_fixture.venue.name)

    @property
    def _chosen(self) -> Room:
        """The room that has the focus, or else the one that leads on."""
        focused = self.focused(self._stops())
        return next(room for room in ROOMS if focused and focused.id == room.name)

    def _paint_postcard(self, canvas: Surface, name: str) -> None:
        fittings.card(canvas, _POSTCARD)
        canvas.blit(pictures.view_of(name), _POSTCARD.move(7, 7))
        words = f"{VENUES[name].dealer.capitalize()} at {VENUES[name].title}"
        paint.text(canvas, words, _POSTCARD.centerx, _POSTCARD.bottom - 17, RED_DARK, "centre")

    def _draw_stop(self, room: Room, canvas: Surface, button: Button, focused: bool) -> None:
        area, locked = _plate(room), button.refusal is not None
        paint.panel(canvas, area, edge=SLATE if locked else GOLD_DARK)
        colour = GOLD if focused and not locked else MIST if locked else PAPER
        paint.text(canvas, button.label, area.centerx, area.y + 4, colour, "centre")
        if locked:
            pictures.badge(canvas, catalog.LOCK, area.x + 16, area.y + 14)
            paint.text(canvas, f"{room.stars_to_open} stars", area.x + 31, area.y + 16, SHADE)
        else:
            stars = self.career.progress.at(self.lap, room.name).stars
            pictures.stars(canvas, stars, area.centerx, area.y + 14)
        fixture = self.career.next_fixture
        if (fixture.lap, fixture.room) == (self.lap, room.name):
            paint.icon(canvas, catalog.POINTER, area.x + 8, area.y + 15, GOLD)
        if focused:
            focus_ring(canvas, area)

    def _refusal(self, room: Room) -> str | None:
        return self.career.progress.refusal(self.lap, room, Kind.HEAT)

    def _help(self, room: Room) -> str:
        match = self.career.match
        if match and (match.fixture.lap, match.fixture.room) == (self.lap, room.name):
            return f"Your {match.fixture.kind} is waiting here."
        if not self.career.progress.matches:
            return "Win stars in a room to open the next, all the way to The Skyline."
        venue, champion = VENUES[room.name], room.champion.name.capitalize()
        return f"{champion} is the champion of {venue.title}."

    def _change_lap(self) -> None:
        self.lap = LAPS + 1 - self.lap

    def _enter(self, room: Room) -> None:
        self.host.open(RoomScreen(self.host, self.career, room, self.lap))

    def _open_prizes(self) -> None:
        self.host.open(PrizesScreen(self.host, self.career.progress))
