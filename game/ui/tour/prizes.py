"""The cabinet: every prize, what wins it, and the choice of which to use."""

from functools import partial

from pygame import Rect, Surface

from game.saves import Settings
from game.seat import Seat
from game.tour import Career
from game.tour.progress import PRIZES, STARS_A_LAP, Prize, more_stars
from game.tour.rooms import LAPS, ROOMS
from game.ui import art, decor, paint
from game.ui.button import Button, focus_ring
from game.ui.page import BODY, Page
from game.ui.screen import Host
from game.ui.tour import pictures
from game.ui.tour.pictures import draw_shelf
from sprites import catalog
from sprites.palette import DUSK, GOLD, GOLD_DARK, INK, LIME, MIST, PAPER, SHADE, SLATE

_ACROSS = 5
_TILE = Rect(BODY.x + 2, BODY.y + 2, 112, 102)
_GAP = 7


def in_use(seat: Seat, prize: Prize) -> bool:
    return bool(getattr(seat.settings, prize.setting) == prize.value)


def switch(seat: Seat, prize: Prize) -> None:
    """Put a prize on the table, or take it off."""
    value = getattr(Settings(), prize.setting) if in_use(seat, prize) else prize.value
    seat.change_settings(**{prize.setting: value})


class PrizesScreen(Page):
    heading = "Prizes"

    def __init__(self, host: Host, career: Career) -> None:
        super().__init__(host)
        self.career, self.progress = career, career.progress
        self.subheading = f"Stars won: {self.progress.stars()}"

    def buttons(self) -> list[Button]:
        tiles = []
        for index, prize in enumerate(PRIZES):
            down, across = divmod(index, _ACROSS)
            short = prize.stars - self.progress.stars()
            locked = f"Win {more_stars(short)} for this {prize.kind}." if short > 0 else None
            if locked and prize.stars > STARS_A_LAP and self.career.laps_open == 1:
                locked += f" Winning the tour opens a second lap, with {STARS_A_LAP} more."
            doing = "Stop using" if in_use(self.seat, prize) else "Use"
            tiles.append(
                Button(
                    index,
                    prize.title,
                    _TILE.move(across * (_TILE.width + _GAP), down * (_TILE.height + _GAP)),
                    partial(switch, self.seat, prize),
                    refusal=locked,
                    help=f"{doing} this {prize.kind} at every table.",
                    look=partial(self._draw_tile, prize),
                )
            )
        return [*tiles, self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        for lap in range(1, LAPS + 1):
            area = Rect(BODY.x + 2 + 298 * (lap - 1), BODY.bottom - 46, 124, 39)
            decor.frame(canvas, area, catalog.WOOD_FRAME)
            draw_shelf(canvas, self.progress, lap, area.x + 5, area.y + 5)
            tint = None if self.career.has_finished(lap) else SLATE
            cup = art.sheet(catalog.GRAND_CUPS, tint).sprite(lap)
            place = cup.get_rect(bottomleft=(area.right + 6, area.bottom + 1))
            left = canvas.blit(cup, place).right
            won = sum(on == lap for on, _ in self.progress.trophies)
            paint.text(canvas, ("First lap", "Second lap")[lap - 1], left + 8, area.y + 9, GOLD)
            paint.text(canvas, f"Duels won: {won} of {len(ROOMS)}", left + 8, area.y + 22, SHADE)

    def _draw_tile(self, prize: Prize, canvas: Surface, button: Button, focused: bool) -> None:
        area, used, locked = button.rect, in_use(self.seat, prize), bool(button.refusal)
        paint.panel(canvas, area, INK if locked else DUSK, GOLD_DARK if used else DUSK)
        canvas.blit(pictures.prize_picture(prize, locked=locked), area.move(8, 6))
        colour = MIST if locked else PAPER
        paint.text(canvas, prize.title, area.centerx, area.y + 77, colour, "centre")
        if locked:
            stars = "1 star" if prize.stars == 1 else f"{prize.stars} stars"
            line = paint.text(canvas, stars, area.centerx + 7, area.y + 90, SHADE, "centre")
            pictures.badge(canvas, catalog.LOCK, line.left - 15, area.y + 88)
        else:
            words, colour = ("✓ In use", LIME) if used else (prize.kind.capitalize(), SHADE)
            paint.text(canvas, words, area.centerx, area.y + 90, colour, "centre")
        if focused:
            focus_ring(canvas, area)
