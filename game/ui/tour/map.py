"""The tour's map. It shows the current run, and opens each of its screens in turn."""

from functools import cache, partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.tour import ROOMS, Career, Room
from game.tour.progress import STARS_A_LAP
from game.tour.rooms import LAPS
from game.ui import art, decor, paint
from game.ui.button import BRIGHT, QUIET, Button, focus_ring
from game.ui.dialog import Dialog
from game.ui.page import Page, footer
from game.ui.screen import Host, Screen
from game.ui.tour import pictures
from game.ui.tour.award import AwardScreen
from game.ui.tour.ending import EndingScreen
from game.ui.tour.offer import OfferScreen
from game.ui.tour.opening import OpeningScreen
from game.ui.tour.prizes import PrizesScreen
from game.ui.tour.result import ResultScreen
from game.ui.tour.room import RoomScreen
from game.ui.tour.runs import RunsScreen
from game.ui.tour.table import MatchScreen
from sprites import catalog, tour_map
from sprites.palette import GOLD, GOLD_DARK, INK, LEMON, MIST, PAPER, RED_DARK, SLATE, STEEL, WOOD
from sprites.stage import Point

_PLATE = Rect(0, 0, 86, 28)
_POSTCARD = Rect(478, 214, 154, 99)
_TALLY = Rect(0, 0, 96, 15).move_to(midtop=(art.CENTRE, 39))
_LAMP_PITCH = 7
_CALLED_OFF = "What you had begun came from another version of the game, and is called off."


@cache
def _lamps(leg: int) -> list[Point]:
    return tour_map.road(leg)[2::_LAMP_PITCH]


class MapScreen(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.career = career = Career(self.seat)
        self.lap = career.run.lap if career.run else career.laps_open
        if career.called_off:
            self.tip = _CALLED_OFF

    def buttons(self) -> list[Button]:
        career, (other, runs, prizes, go) = self.career, footer(88, 78, 68, 112)
        label = "Play on" if career.match else "Go in" if career.run else "Start a run"
        buttons = [
            Button("go", label, go, self._go, ("space", "pad x"), BRIGHT, guarded=True),
            Button(
                "prizes",
                "Prizes",
                prizes,
                self._open_prizes,
                ("p",),
                help="What your stars have won.",
            ),
            Button("runs", "Best runs", runs, self._open_runs, ("b",)),
            self.back_button(),
        ]
        if career.run:
            busy = "Finish your match first." if career.match else None
            buttons.append(
                Button("end", "End the run", other, self._ask_to_end, ("e",), QUIET, refusal=busy)
            )
        elif career.laps_open > 1:
            label = "Second lap" if self.lap == 1 else "First lap"
            buttons.append(Button("lap", label, other, self._change_lap, ("l",), QUIET))
        if career.player:
            about = "Change your name or your face."
            buttons.append(
                Button(
                    "player", "You", _POSTCARD, self._rename, ("y",), help=about, look=_draw_focus
                )
            )
        return buttons

    def paint(self, canvas: Surface) -> None:
        canvas.blit(art.backdrop("map"), (0, 0))
        paint.heading(canvas, "The tour" if self.lap == 1 else "The second lap", art.CENTRE, 15)
        self.paint_body(canvas)
        run = self.career.run
        self.footnote = (
            f"Next: {VENUES[run.room.name].title}." if run else "Six rooms, three lives."
        )
        self._paint_help(canvas)

    def paint_body(self, canvas: Surface) -> None:
        run = self.career.run
        for index, room in enumerate(ROOMS):
            lit = not run or index <= run.won
            for x, y in _lamps(index - 1) if index else ():
                canvas.fill(GOLD if lit else STEEL, (x - 1, y - 1, 2, 2))
                canvas.fill(LEMON if lit else STEEL, (x - 1, y - 1, 1, 1))
            building = art.sheet(catalog.BUILDINGS).sprite(index + 1 + len(ROOMS) * (not lit))
            canvas.blit(building, building.get_rect(midbottom=tour_map.STOPS[room.name]))
        for index, room in enumerate(ROOMS):
            self._paint_plate(canvas, room, lit=not run or index <= run.won)
        paint.panel(canvas, _TALLY, edge=GOLD_DARK)
        pictures.badge(canvas, catalog.STAR, _TALLY.x + 6, _TALLY.y + 2)
        tally = f"{self.career.progress.stars(self.lap)} of {STARS_A_LAP} stars"
        paint.text(canvas, tally, _TALLY.centerx + 7, _TALLY.y + 4, PAPER, "centre")
        self._paint_postcard(canvas)

    def _paint_plate(self, canvas: Surface, room: Room, *, lit: bool) -> None:
        (x, y), run = tour_map.STOPS[room.name], self.career.run
        area, here = _PLATE.move_to(midtop=(x, y + 2)), run and run.room is room
        if here:
            pictures.avatar(canvas, pictures.player_of(self.career).face, area.left + 14, area.top)
        paint.panel(canvas, area, edge=GOLD if here else GOLD_DARK if lit else SLATE)
        colour = GOLD if here else PAPER if lit else MIST
        paint.text(canvas, VENUES[room.name].title, area.centerx, area.y + 4, colour, "centre")
        stars = self.career.progress.at(self.lap, room.name).stars
        pictures.stars(canvas, stars, area.centerx, area.y + 14)

    def _paint_postcard(self, canvas: Surface) -> None:
        run, player, area = self.career.run, self.career.player, _POSTCARD.inflate(-22, -20)
        decor.card(canvas, _POSTCARD)
        if player is None:
            canvas.blit(pictures.view_of(ROOMS[0].name), _POSTCARD.move(7, 7))
            words = "Otto has news for you"
            paint.text(canvas, words, area.centerx, _POSTCARD.bottom - 17, RED_DARK, "centre")
            return
        seat = area.move_to(size=(48, 46))
        decor.booth(canvas, seat)
        pictures.avatar(canvas, pictures.player_of(self.career).face, seat.centerx, seat.bottom)
        paint.text(canvas, player.name, seat.right + 6, area.y + 1, RED_DARK, font=catalog.HEADING)
        if run is None:
            best = max(
                (each.won for each in self.career.best_runs if each.lap == self.lap), default=0
            )
            words = f"Best run: {best} of {len(ROOMS)} rooms" if best else "No run to speak of yet"
            paint.text(canvas, words, area.centerx, area.y + 60, WOOD, "centre")
            return
        pictures.lives(canvas, run.lives, seat.right + 6, area.y + 18)
        paint.text(canvas, f"Purse {dollars(run.purse)}", seat.right + 6, area.y + 36, INK)
        for n, angle in enumerate(run.angles):
            pictures.angle(canvas, angle, (area.x + 6 + 32 * n, area.y + 53))

    # The way through a run

    def _go(self) -> None:
        career = self.career
        if career.player is None:
            self.host.open(OpeningScreen(self.host, career, self._go_on))
            return
        if not (career.run or career.match):
            career.start_run(self.lap)
        self.host.open(self._next_screen())

    def _go_on(self) -> None:
        self.host.back()
        self._go()

    def _next_screen(self) -> Screen:
        host, career, match, run = self.host, self.career, self.career.match, self.career.run
        if match and match.over:
            return ResultScreen(host, career, match, self._after_result)
        if match:
            return MatchScreen(host, career, match, self._go_on)
        assert run is not None
        if run.finished:
            return EndingScreen(host, career, run, partial(self._show_end, run.lap))
        if run.over:
            return RunsScreen(host, career, run.lap, self._after_run)
        if run.offer:
            return OfferScreen(host, career, run, host.back if run.won else self._go_on)
        return RoomScreen(host, career, run, self._go_on)

    def _after_result(self) -> None:
        match, before = self.career.match, self.career.before
        if match and before and before.stars() < self.career.progress.stars():
            self.host.back()
            self.host.open(
                AwardScreen(self.host, self.career, match.terms, before, self._after_match)
            )
        else:
            self._after_match()

    def _after_match(self) -> None:
        self.career.close()
        self.host.back()
        if self.career.run:
            self._go()

    def _show_end(self, lap: int) -> None:
        self.host.back()
        self.host.open(RunsScreen(self.host, self.career, lap, self._after_run))

    def _after_run(self) -> None:
        self.career.close_run()
        self.host.back()

    def _ask_to_end(self) -> None:
        words = "Its angles and lives are lost. Your stars stay yours."
        confirm = ("Yes, end it", self.career.close_run)
        self.host.open(Dialog(self.host, "End the run?", words, confirm))

    def _change_lap(self) -> None:
        self.lap = LAPS + 1 - self.lap

    def _rename(self) -> None:
        self.host.open(OpeningScreen(self.host, self.career, self.host.back))

    def _open_prizes(self) -> None:
        self.host.open(PrizesScreen(self.host, self.career))

    def _open_runs(self) -> None:
        self.host.open(RunsScreen(self.host, self.career, self.lap))


def _draw_focus(canvas: Surface, button: Button, focused: bool) -> None:
    if focused:
        focus_ring(canvas, button.rect)
