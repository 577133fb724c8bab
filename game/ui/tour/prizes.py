"""What stars win: the screen that awards them, and the cabinet of prizes and trophies."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface

from game.core.money import DOLLAR
from game.engine import Click, Input, Key, ease_out, load_png
from game.english import plural
from game.saves import Settings
from game.seat import Seat
from game.tour import ROOMS, Career, Progress, Star, Terms
from game.tour.angles import ANGLES, Angle
from game.tour.progress import PRIZES, STARS_A_LAP, Prize
from game.tour.rooms import LAPS, ROOM_NAMED
from game.ui import art, decor, paint
from game.ui.button import Button
from game.ui.cards import CardArt, PlacedCard
from game.ui.page import BODY, MAIN, Page, draw_focus, footer, grid, main_button
from game.ui.screen import Host
from game.ui.table.bets import draw_chips
from game.ui.tour import pictures
from sprites import catalog
from sprites.palette import DUSK, GOLD, INK, LIME, MIST, PAPER, PRIZE_FELTS, SHADE, SLATE

_PRIZE = Rect(BODY.x + 2, BODY.y + 2, 112, 102)
_FELTS_BORDER = Rect(60, 107, 15, 58)
"""Two of the motifs at the side of a felt's picture."""

_STAGE = BODY.move_to(height=152)
_REWARD = Rect(0, _STAGE.bottom + 5, 146, 116)
_FALL, _EACH = 0.35, 1.0
"""The seconds that a star takes to land, and to land and sparkle."""
_STAR_NAMES = {Star.DUEL: "The duel", Star.HEAT: "The heat", Star.CLEAN: "Clean play"}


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
        return [*map(self._button, PRIZES), self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        for prize in PRIZES:
            self._paint_prize(canvas, prize)
        for lap in range(1, LAPS + 1):
            area = Rect(BODY.x + 2 + 298 * (lap - 1), BODY.bottom - 46, 124, 39)
            decor.frame(canvas, area, catalog.WOOD_FRAME)
            pictures.shelf(canvas, self.progress, lap, area.x + 5, area.y + 5)
            tint, corner = None if self.career.has_finished(lap) else SLATE, area.move(6, 1)
            cup = paint.sprite(canvas, catalog.GRAND_CUPS, lap, tint, bottomleft=corner.bottomright)
            won, x = sum(on == lap for on, _ in self.progress.trophies), cup.right + 8
            paint.text(canvas, ("First lap", "Second lap")[lap - 1], x, area.y + 9, GOLD)
            paint.text(canvas, f"Duels won: {won} of {len(ROOMS)}", x, area.y + 22, SHADE)

    def _button(self, prize: Prize) -> Button:
        press = partial(switch, self.seat, prize)
        button = Button(prize, prize.title, _place(prize), press, look=draw_focus)
        if (short := prize.stars - self.progress.stars()) <= 0:
            doing = "Stop using" if in_use(self.seat, prize) else "Use"
            return button._replace(help=f"{doing} this {prize.kind} at every table.")
        locked = f"Win {plural(short, 'more star')} for this {prize.kind}."
        if prize.stars > STARS_A_LAP and self.career.laps_open == 1:
            locked += f" Winning the tour opens a second lap, with {STARS_A_LAP} more."
        return button._replace(refusal=locked)

    def _paint_prize(self, canvas: Surface, prize: Prize) -> None:
        area, used = _place(prize), in_use(self.seat, prize)
        (x, y), locked = area.midtop, prize.stars > self.progress.stars()
        paint.panel(canvas, area, INK if locked else DUSK, GOLD if used else DUSK)
        _draw_prize(prize, locked, canvas, area.move_to(height=78))
        paint.text(canvas, prize.title, x, y + 77, MIST if locked else PAPER, "centre")
        if locked:
            line = paint.text(canvas, plural(prize.stars, "star"), x + 7, y + 90, SHADE, "centre")
            pictures.badge(canvas, catalog.LOCK, line.left - 15, y + 88)
        else:
            words, colour = ("✓ In use", LIME) if used else (prize.kind.capitalize(), SHADE)
            paint.text(canvas, words, x, y + 90, colour, "centre")


def _place(prize: Prize) -> Rect:
    return grid(_PRIZE, PRIZES.index(prize), 5, 7)


class Reward(NamedTuple):
    """A trophy, an angle or a prize that the stars have unlocked."""

    heading: str
    words: str
    draw: Callable[[Surface, Rect], None]


class AwardScreen(Page):
    """A match's new stars fall into place, and then their rewards appear."""

    footnote = "Stars last from run to run."

    def __init__(
        self, host: Host, terms: Terms, before: Progress, after: Progress, done: Callable[[], None]
    ) -> None:
        super().__init__(host)
        self.terms, self._done, self._seconds = terms, done, 0.0
        self._had, have = (each.at(terms.lap, terms.room).stars for each in (before, after))
        self._new = [star for star in Star if star in have - self._had]
        gained = range(before.stars() + 1, after.stars() + 1)
        self._prizes = [prize for prize in PRIZES if prize.stars in gained]
        self._rewards = list(self._find_rewards(gained))
        self.heading = "A star!" if len(self._new) == 1 else "Two stars!"
        self.subheading = f"{after.stars(terms.lap)} of {STARS_A_LAP} stars"

    @property
    def _moving(self) -> bool:
        return self._seconds < _EACH * len(self._new)

    def buttons(self) -> list[Button]:
        go_on = main_button("Go on", self._done, MAIN, "escape")
        if self._moving or not self._prizes:
            return [go_on]
        prize, (place, _) = self._prizes[0], footer(140, MAIN.width)
        label = "✓ In use" if in_use(self.seat, prize) else f"Use the {prize.kind}"
        press = partial(switch, self.seat, prize)
        return [go_on, Button("use", label, place, press, ("u", "pad y"))]

    def handle(self, event: Input) -> None:
        if self._moving and isinstance(event, Key | Click):
            self.update(math.inf)
        else:
            super().handle(event)

    def update(self, dt: float) -> bool:
        super().update(dt)
        if not self._moving:
            return False
        before, self._seconds = self._seconds, min(self._seconds + dt, _EACH * len(self._new))
        if any(before < _EACH * n + _FALL <= self._seconds for n in range(len(self._new))):
            self.host.sound("natural")
        if not self._moving:
            self.new_prompt()
        return True

    def paint_body(self, canvas: Surface) -> None:
        decor.room(canvas, _STAGE, self.terms.room, self.terms.limits, self.seat.settings.felt)
        decor.portrait(canvas, self.terms.venue.dealer, art.CENTRE, _STAGE.y + 58, "pleased")
        for index, star in enumerate(Star):
            self._paint_star(canvas, star, _STAGE.centerx + 130 * (index - 1), _STAGE.y + 100)
        for index, reward in enumerate(() if self._moving else self._rewards):
            area = _REWARD.move_to(centerx=art.CENTRE + 74 * (2 * index + 1 - len(self._rewards)))
            decor.frame(canvas, area, catalog.GILT_FRAME, INK)
            reward.draw(canvas, Rect(area.x + 9, area.y + 9, 128, 70))
            paint.heading(canvas, reward.heading, area.centerx, area.y + 84)
            paint.text(canvas, reward.words, area.centerx, area.y + 100, SHADE, "centre")

    def _paint_star(self, canvas: Surface, star: Star, x: int, y: int) -> None:
        age = self._seconds - _EACH * self._new.index(star) if star in self._new else -1
        paint.sprite(canvas, catalog.BIG_STARS, catalog.NO_STAR, center=(x, y))
        if star in self._had or age >= 0:
            height = round(120 * (1 - (age / _FALL) ** 2)) if 0 <= age < _FALL else 0
            paint.sprite(canvas, catalog.BIG_STARS, catalog.STAR, center=(x, y - height))
        if age >= _FALL:
            pictures.burst(canvas, (x, y), 32, min(0.8, ease_out((age - _FALL) / (_EACH - _FALL))))
        colour = GOLD if age >= _FALL else PAPER if star in self._had else SHADE
        paint.heading(canvas, _STAR_NAMES[star], x, y + 31, colour)

    def _find_rewards(self, gained: range) -> Iterator[Reward]:
        """What these totals of stars unlock. With no new prize, the next one is shown."""
        if Star.DUEL in self._new:
            yield Reward("A trophy", "It's on the title screen", partial(_draw_trophy, self.terms))
        for angle in ANGLES.values():
            if angle.stars in gained:
                yield Reward(angle.title, "A new angle in the draw", partial(_draw_angle, angle))
        for prize in self._prizes:
            yield Reward(prize.title, f"A new {prize.kind}", partial(_draw_prize, prize, False))
        if not self._prizes:
            prize = next((each for each in PRIZES if each.stars > gained[-1]), PRIZES[-1])
            short = prize.stars - gained[-1]
            words = f"{plural(short, 'more star')} for this {prize.kind}"
            captions = ("Next prize", words) if short > 0 else ("Every prize", "All are yours")
            yield Reward(*captions, partial(_draw_prize, prize, short > 0))


def _draw_angle(angle: Angle, canvas: Surface, area: Rect) -> None:
    pictures.angle(canvas, angle, (area.centerx - 12, area.y + 2))
    paint.paragraph(canvas, angle.line, area.move(0, 33), PAPER, "centre")


def _draw_trophy(terms: Terms, canvas: Surface, area: Rect) -> None:
    x, ledge = area.centerx, Rect(area.x, area.y + 56, area.width, 14)
    decor.booth(canvas, area)
    decor.portrait(canvas, ROOM_NAMED[terms.room].champion.name, x + 26, ledge.y, "sour")
    pictures.burst(canvas, (x - 26, ledge.y - 14), 22)
    decor.ledge(canvas, ledge)
    pictures.trophy(canvas, terms.lap, terms.room, (x - 26, ledge.y + 2))


def _draw_prize(prize: Prize, locked: bool, canvas: Surface, area: Rect) -> None:
    picture = _prize_picture(prize, locked)
    canvas.blit(picture, picture.get_rect(center=area.center))


@cache
def _prize_picture(prize: Prize, locked: bool) -> Surface:
    """A card back at both sizes, or a piece of felt with a bet on it."""
    picture = Surface((96, 66), SRCALPHA)
    if isinstance(prize.value, int):
        backs = [PlacedCard(None, 7, 0), PlacedCard(None, 61, 28, small=True)]
        CardArt(prize.value).draw(picture, backs)
    else:
        cloth = load_png(art.FOLDER / f"felt_{prize.value}.png")
        inside = picture.get_rect().inflate(-8, -8)
        picture.fill(PRIZE_FELTS[prize.value].base, inside)
        for x in (inside.left, inside.right - _FELTS_BORDER.width):
            picture.blit(cloth, (x, inside.y), _FELTS_BORDER)
        draw_chips(picture, 15 * DOLLAR, (48, 34))
        decor.frame(picture, picture.get_rect(), catalog.RAIL_FRAME)
    if locked:
        paint.dim(picture, picture.get_rect())
    return picture
