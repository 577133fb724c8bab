"""The screen that awards new stars, and shows what they unlock."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine import Click, Input, Key, ease_out
from game.tour import Career, Progress, Star, Terms
from game.tour.angles import ANGLES, Angle
from game.tour.progress import PRIZES, STARS_A_LAP, more_stars, prizes_won
from game.tour.rooms import ROOM_NAMED
from game.ui import art, decor, paint
from game.ui.button import BRIGHT, Button
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from game.ui.tour import pictures
from game.ui.tour.pictures import draw_burst
from game.ui.tour.prizes import in_use, switch
from sprites import catalog
from sprites.palette import GOLD, INK, PAPER, SHADE

_STAGE = BODY.move_to(height=152)
_TILE = Rect(0, _STAGE.bottom + 5, 146, 116)
_FALL, _EACH = 0.35, 1.0
"""The seconds that a star takes to land, and to land and sparkle."""
_NAMES = {Star.HEAT: "The heat", Star.DUEL: "The duel", Star.CLEAN: "Clean play"}


class Reward(NamedTuple):
    """A trophy, an angle or a prize that the stars have unlocked."""

    heading: str
    words: str
    draw: Callable[[Surface, Rect], object]


class AwardScreen(Page):
    def __init__(
        self, host: Host, career: Career, terms: Terms, before: Progress, done: Callable[[], None]
    ) -> None:
        super().__init__(host)
        self.career, self.terms, self.before, self._done = career, terms, before, done
        progress = career.progress
        self._had = before.at(terms.lap, terms.room).stars
        have = progress.at(terms.lap, terms.room).stars
        self._new = [star for star in Star if star in have - self._had]
        self._prizes = [each for each in prizes_won(progress) if each not in prizes_won(before)]
        self._rewards = list(self._find_rewards())
        self._seconds = 0.0
        self.heading = "A star!" if len(self._new) == 1 else "Two stars!"
        self.subheading = f"{progress.stars(terms.lap)} of {STARS_A_LAP} stars"
        self.footnote = "Stars last from run to run."

    @property
    def _moving(self) -> bool:
        return self._seconds < _EACH * len(self._new)

    def buttons(self) -> list[Button]:
        wear, area = footer(140, 120)
        on = Button(
            "go on", "Go on", area, self._done, ("space", "escape", "pad x"), BRIGHT, guarded=True
        )
        uses = [
            Button(
                "use",
                "✓ In use" if in_use(self.seat, prize) else f"Use the {prize.kind}",
                wear,
                partial(switch, self.seat, prize),
                ("u", "pad y"),
            )
            for prize in self._prizes[:1]
        ]
        return [on] if self._moving else [on, *uses]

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
            area = _TILE.move_to(centerx=art.CENTRE + 74 * (2 * index + 1 - len(self._rewards)))
            decor.frame(canvas, area, catalog.GILT_FRAME, INK)
            reward.draw(canvas, Rect(0, 0, 128, 70).move_to(midtop=(area.centerx, area.y + 9)))
            paint.heading(canvas, reward.heading, area.centerx, area.y + 84)
            paint.text(canvas, reward.words, area.centerx, area.y + 100, SHADE, "centre")

    def _paint_star(self, canvas: Surface, star: Star, x: int, y: int) -> None:
        sheet = art.sheet(catalog.BIG_STARS)
        place = Rect((0, 0), sheet.tile).move_to(center=(x, y))
        canvas.blit(sheet.sprite(catalog.NO_STAR), place)
        age = self._seconds - _EACH * self._new.index(star) if star in self._new else -1
        if star in self._had or age >= _FALL:
            canvas.blit(sheet.sprite(catalog.STAR), place)
        elif age >= 0:
            height = round(120 * (1 - (age / _FALL) ** 2))
            canvas.blit(sheet.sprite(catalog.STAR), place.move(0, -height))
        if age >= _FALL:
            spread = min(0.8, ease_out((age - _FALL) / (_EACH - _FALL)))
            draw_burst(canvas, place.center, 32, spread, GOLD)
        colour = GOLD if age >= _FALL else PAPER if star in self._had else SHADE
        paint.heading(canvas, _NAMES[star], x, y + 31, colour)

    def _find_rewards(self) -> Iterator[Reward]:
        progress = self.career.progress
        if Star.DUEL in self._new:
            draw = partial(_draw_trophy, self.terms.lap, self.terms.room)
            yield Reward("A trophy", "See it on the title screen.", draw)
        for angle in ANGLES.values():
            if self.before.stars() < angle.stars <= progress.stars():
                yield Reward(angle.title, "A new angle in the draw", partial(_draw_angle, angle))
        for prize in self._prizes:
            picture = pictures.prize_picture(prize)
            yield Reward(prize.title, f"A new {prize.kind}", partial(_draw_picture, picture))
        if not self._prizes:
            yield _next_prize(progress)


def _next_prize(progress: Progress) -> Reward:
    prize = next((each for each in PRIZES if each.stars > progress.stars()), PRIZES[-1])
    short = prize.stars - progress.stars()
    draw = partial(_draw_picture, pictures.prize_picture(prize, locked=short > 0))
    if short > 0:
        return Reward("Next prize", f"{more_stars(short)} for this {prize.kind}", draw)
    return Reward("Every prize", "You have won them all.", draw)


def _draw_picture(picture: Surface, canvas: Surface, area: Rect) -> None:
    canvas.blit(picture, picture.get_rect(center=area.center))


def _draw_angle(angle: Angle, canvas: Surface, area: Rect) -> None:
    pictures.angle(canvas, angle, (area.centerx - 12, area.y + 2))
    paint.paragraph(canvas, angle.line, area.inflate(-12, 0).move(0, 33), PAPER, "centre")


def _draw_trophy(lap: int, room: str, canvas: Surface, area: Rect) -> None:
    decor.booth(canvas, area)
    decor.portrait(canvas, ROOM_NAMED[room].champion.name, area.centerx + 26, area.y + 56, "sour")
    draw_burst(canvas, (area.centerx - 26, area.y + 42), 22, 1, GOLD)
    decor.ledge(canvas, Rect(area.x, area.y + 56, area.width, 14))
    pictures.trophy(canvas, lap, room, area.centerx - 26, area.y + 58)
