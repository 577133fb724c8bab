"""The tour's map. It shows the current run, and opens each of its screens in turn."""

from functools import cache, partial

from pygame import Rect, Surface

from game.core import dollars
from game.tour import ROOMS, Career, Room
from game.tour.progress import STARS_A_LAP
from game.tour.rooms import LAPS
from game.ui import art, decor, paint
from game.ui.button import QUIET, Button, focus_ring, key_cap
from game.ui.dialog import Dialog
from game.ui.page import Page, draw_focus, footer, main_button
from game.ui.screen import Host, Screen
from game.ui.tour import pictures
from game.ui.tour.offer import OfferScreen
from game.ui.tour.prizes import AwardScreen, PrizesScreen
from game.ui.tour.result import ResultScreen
from game.ui.tour.room import RoomScreen
from game.ui.tour.runs import RunsScreen
from game.ui.tour.story import EndingScreen, OpeningScreen
from game.ui.tour.table import MatchScreen
from sprites import catalog, tour_map
from sprites.palette import GOLD, GOLD_DARK, INK, LEMON, MIST, PAPER, RED_DARK, SLATE, STEEL, WOOD
from sprites.stage import Point

_POSTCARD = Rect(478, 214, 154, 99)
_TALLY = Rect(0, 0, 96, 15).move_to(midtop=(art.CENTRE, 39))
_LAMP_PITCH = 7
_CALLED_OFF = "Your last run or match is from another version, and is called off."
_STARS = "Each room has three stars: duel, heat and clean play."


class MapScreen(Page):
    backdrop = "map"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.career = career = Career(self.seat)
        self._show_lap(career.run.lap if career.run else career.laps_open)
        if career.called_off:
            self.tip = _CALLED_OFF

    def buttons(self) -> list[Button]:
        career, (other, runs, prizes, go) = self.career, footer(88, 78, 68, 112)
        label = "Play on" if career.match else "Go in" if career.run else "Start a run"
        buttons = [
            main_button(label, self._go, go),
            Button("prizes", "Prizes", prizes, self._open_prizes, ("p",)),
            Button("runs", "Best runs", runs, self._open_runs, ("b",)),
            self.back_button(),
        ]
        if career.run:
            end = Button("end", "End the run", other, self._ask_to_end, ("e",), QUIET)
            busy = "Finish your match first." if career.match else None
            buttons.append(end._replace(refusal=busy))
        elif career.laps_open > 1:
            label = "Second lap" if self.lap == 1 else "First lap"
            press = partial(self._show_lap, LAPS + 1 - self.lap)
            buttons.append(Button("lap", label, other, press, ("l",), QUIET))
        postcard = Button("player", "You", _POSTCARD, self._go, look=draw_focus)
        if career.player:
            about = "Change your name or your face."
            postcard = postcard._replace(press=self._rename, keys=("y",), help=about)
        return [*buttons, postcard, *map(self._room_button, ROOMS)]

    def paint_body(self, canvas: Surface) -> None:
        run = self.career.run
        self.footnote = f"Next: {run.room.title}." if run else "Six rooms, three lives."
        reached = ROOMS[: run.won + 1] if run else ROOMS
        for index, room in enumerate(ROOMS):
            lit = room in reached
            for x, y in _lamps(index - 1) if index else ():
                canvas.fill(GOLD if lit else STEEL, (x - 1, y - 1, 2, 2))
                canvas.fill(LEMON if lit else STEEL, (x - 1, y - 1, 1, 1))
            pictures.building(canvas, index, tour_map.STOPS[room.name], lit=lit)
        for room in ROOMS:
            self._paint_plate(canvas, room, lit=room in reached)
        paint.panel(canvas, _TALLY, edge=GOLD_DARK)
        pictures.badge(canvas, catalog.STAR, _TALLY.x + 6, _TALLY.y + 2)
        tally = f"{self.career.progress.stars(self.lap)} of {STARS_A_LAP} stars"
        paint.text(canvas, tally, _TALLY.centerx + 7, _TALLY.y + 4, PAPER, "centre")
        self._paint_postcard(canvas)

    def _room_button(self, room: Room) -> Button:
        """A click on the next room's building goes in."""
        here, plate = self.career.run.room if self.career.run else ROOMS[0], _plate(room)
        area = plate.union(plate.move(0, -56))
        button = Button(room.name, room.title, area, self._go, help=_STARS, look=_draw_room)
        if room is here:
            return button._replace(guarded=True)
        refusal = f"Rooms are played in order. {here.title} is next."
        return button._replace(press=partial(self.refuse, refusal))

    def _paint_plate(self, canvas: Surface, room: Room, *, lit: bool) -> None:
        area, here = _plate(room), self.career.run and self.career.run.room is room
        if here:
            pictures.avatar(canvas, pictures.player_of(self.career).face, area.left + 14, area.top)
        paint.panel(canvas, area, edge=GOLD if here else GOLD_DARK if lit else SLATE)
        colour = GOLD if here else PAPER if lit else MIST
        paint.text(canvas, room.title, area.centerx, area.y + 4, colour, "centre")
        stars = self.career.progress.at(self.lap, room.name).stars
        pictures.stars(canvas, stars, area.centerx, area.y + 14)

    def _paint_postcard(self, canvas: Surface) -> None:
        run, player, area = self.career.run, pictures.player_of(self.career), _POSTCARD.move(11, 10)
        decor.card(canvas, _POSTCARD)
        if self.career.player is None:
            view, corner = catalog.ROOM_NAMES.index(ROOMS[0].name) + 1, _POSTCARD.move(7, 7).topleft
            x, y = paint.sprite(canvas, catalog.ROOM_PICTURES, view, topleft=corner).midbottom
            paint.text(canvas, "Otto has news for you", x, y + 5, RED_DARK, "centre")
            return
        seat = area.move_to(size=(48, 46))
        decor.booth(canvas, seat)
        pictures.avatar(canvas, player.face, *seat.midbottom)
        key_cap(canvas, "y", seat.x - 3, seat.y + 2)
        paint.text(canvas, player.name, seat.right + 6, area.y + 1, RED_DARK, font=catalog.HEADING)
        if run:
            pictures.lives(canvas, run.lives, seat.right + 6, area.y + 18)
            paint.text(canvas, f"Purse {dollars(run.purse)}", seat.right + 6, area.y + 36, INK)
            pictures.angles(canvas, run.angles, area.x + 9, area.y + 53)
            words = "" if run.held else "No angle yet"
        else:
            won = [each.won for each in self.career.best_runs if each.lap == self.lap]
            words = f"Best run: {max(won)} of {len(ROOMS)} rooms" if won else "No room won yet"
        paint.text(canvas, words, _POSTCARD.centerx, area.y + 60, WOOD, "centre")

    def _show_lap(self, lap: int) -> None:
        self.lap, self.heading = lap, "The tour" if lap == 1 else "The second lap"

    def _rename(self) -> None:
        self.host.open(OpeningScreen(self.host, self.career, self.host.back))

    def _open_prizes(self) -> None:
        self.host.open(PrizesScreen(self.host, self.career))

    def _open_runs(self) -> None:
        self.host.open(RunsScreen(self.host, self.career, self.lap))

    def _ask_to_end(self) -> None:
        words = "Its angles and lives are lost. Your stars stay yours."
        confirm = ("Yes, end it", self.career.close_run)
        self.host.open(Dialog(self.host, "End the run?", words, confirm))

    # The way through a run

    def _go(self) -> None:
        self.focus_on(None)
        self.host.open(self._next_screen())

    def _go_on(self) -> None:
        self.host.back()
        self._go()

    def _next_screen(self) -> Screen:
        host, career, match = self.host, self.career, self.career.match
        if career.player is None:
            return OpeningScreen(host, career, self._go_on)
        if match and match.over:
            return ResultScreen(host, career, match, self._after_result)
        if match:
            return MatchScreen(host, career, match, self._go_on)
        run = career.run or career.start_run(self.lap)
        if run.finished:
            return EndingScreen(host, career, run, self._after_ending)
        if run.over:
            return RunsScreen(host, career, run.lap, self._after_run)
        if run.offer:
            return OfferScreen(host, career, run, host.back if run.won else self._go_on)
        return RoomScreen(host, career, run, self._go_on)

    def _after_result(self) -> None:
        match, before, after = self.career.match, self.career.before, self.career.progress
        if match and before and before.stars() < after.stars():
            self.host.back()
            self.host.open(AwardScreen(self.host, match.terms, before, after, self._after_match))
        else:
            self._after_match()

    def _after_match(self) -> None:
        self.career.close()
        self.host.back()
        if self.career.run:
            self._go()

    def _after_ending(self) -> None:
        self.host.back()
        self.host.open(RunsScreen(self.host, self.career, self.lap, self._after_run))

    def _after_run(self) -> None:
        self.career.close_run()
        self.host.back()


def _plate(room: Room) -> Rect:
    x, y = tour_map.STOPS[room.name]
    return Rect(x - 43, y + 2, 86, 28)


def _draw_room(canvas: Surface, button: Button, focused: bool) -> None:
    if focused:
        focus_ring(canvas, button.rect.move_to(height=28, bottom=button.rect.bottom))


@cache
def _lamps(leg: int) -> list[Point]:
    return tour_map.road(leg)[2::_LAMP_PITCH]
