"""The small pictures that the tour's screens share: people, angles, stars, prizes and sparks."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache

from pygame import Rect, Surface, transform

from game.engine import Colour
from game.tour import ROOMS, YOU, Career, Progress, Star
from game.tour.angles import Angle
from game.tour.career import Profile
from game.tour.run import LIVES
from game.ui import art, decor, paint
from sprites import catalog
from sprites.palette import GOLD, INK, LIME, PAPER, RED_DARK, ROSE, SLATE
from sprites.stage import Point

_SPARK_EVERY = 11
"""The pixels between sparks, round the rim of a burst."""
_TRAIL = (4, 5, 6, 7, 8, 9, 11, 13, 16, 20)
"""How far behind a spark each pixel of its trail is."""


def badge(canvas: Surface, number: int, x: int, y: int) -> None:
    paint.sprite(canvas, catalog.BADGES, number, topleft=(x, y))


def stars(canvas: Surface, won: Collection[Star], x: int, y: int) -> None:
    """Draw a room's three stars, centred on `x`."""
    for index, star in enumerate(Star):
        badge(canvas, catalog.STAR if star in won else catalog.NO_STAR, x - 17 + 12 * index, y)


def lives(canvas: Surface, left: int, x: int, y: int) -> None:
    for life in range(LIVES):
        badge(canvas, catalog.LIFE if life < left else catalog.LOST_LIFE, x + 13 * life, y)


def trophy(canvas: Surface, lap: int, room: str, foot: Point, tint: Colour | None = None) -> None:
    number = (lap - 1) * len(ROOMS) + [each.name for each in ROOMS].index(room) + 1
    paint.sprite(canvas, catalog.TROPHIES, number, tint, midbottom=foot)


def shelf(canvas: Surface, progress: Progress, lap: int, x: int, y: int) -> None:
    """Draw one lap's trophies. One that is still to be won is a shadow."""
    bottom = paint.sprite(canvas, catalog.SHELF, 1, topleft=(x, y)).bottom
    for index, room in enumerate(ROOMS):
        tint = None if (lap, room.name) in progress.trophies else SLATE
        trophy(canvas, lap, room.name, (x + 9 + 19 * index, bottom + 1), tint)


def building(canvas: Surface, room: int, foot: Point, *, lit: bool) -> None:
    paint.sprite(canvas, catalog.BUILDINGS, room + 1 + len(ROOMS) * (not lit), midbottom=foot)


def player_of(career: Career) -> Profile:
    """The player's name and face, with defaults for any that are missing."""
    name, face = career.player or ("You", "")
    return Profile(name, face if face in catalog.AVATAR_NAMES else catalog.AVATAR_NAMES[0])


def avatar(canvas: Surface, name: str, x: int, bottom: int, face: str = "calm") -> None:
    """The player, facing right."""
    sheet, number = catalog.portrait(name, face)
    picture = transform.flip(art.sheet(sheet).sprite(number), True, False)
    canvas.blit(picture, picture.get_rect(midbottom=(x, bottom)))


def large_avatar(canvas: Surface, name: str, foot: Point, face: str) -> None:
    number = 3 * catalog.AVATAR_NAMES.index(name) + catalog.FACES.index(face) + 1
    paint.sprite(canvas, catalog.LARGE_AVATARS, number, midbottom=foot)


def champion(canvas: Surface, name: str, foot: Point, face: str) -> None:
    paint.sprite(canvas, catalog.CHAMPIONS, catalog.champion(name, face), midbottom=foot)


def framed_champion(canvas: Surface, area: Rect, name: str, face: str) -> None:
    decor.booth(canvas, area.inflate(-6, -6))
    champion(canvas, name, (area.centerx, area.bottom - 3), face)
    decor.frame(canvas, area, catalog.GILT_FRAME)


def angle(canvas: Surface, shown: Angle, corner: Point, *, dimmed: bool = False) -> None:
    canvas.blit(_angle_picture(shown.name, dimmed=dimmed), corner)


def angles(canvas: Surface, shown: Iterable[Angle], x: int, y: int) -> None:
    for index, each in enumerate(shown):
        angle(canvas, each, (x + 30 * index, y))


@cache
def _angle_picture(name: str, *, dimmed: bool) -> Surface:
    picture = art.sheet(catalog.ANGLES).sprite(catalog.ANGLE_NAMES.index(name) + 1).copy()
    if dimmed:
        paint.dim(picture, picture.get_rect())
    return picture


def speech(canvas: Surface, words: str, room: Rect, speaker: Point, name: str = "") -> None:
    """A bubble that fits its words, in the part of `room` that is nearest to the speaker."""
    heading = [name.capitalize()] if name else []
    lines = paint.even_lines(words, room.width - 16)
    width = max(map(art.font().width, heading + lines)) + 16
    area = Rect(0, 0, width, paint.LINE * len(heading + lines) + 8)
    area = area.move_to(center=speaker).clamp(room)
    x, y = speaker
    paint.bubble(canvas, area, (x, y if y > area.bottom + paint.TAIL else area.centery + 2))
    top = paint.lines(canvas, heading, area.centerx, area.y + 6, RED_DARK, "centre")
    paint.lines(canvas, lines, area.centerx, top, INK, "centre")


def lead_of(chips: Mapping[str, int]) -> int:
    """The player's lead over the best rival."""
    return chips[YOU] - max(chips[name] for name in chips if name != YOU)


def lead_bars(
    canvas: Surface, area: Rect, history: Sequence[Mapping[str, int]], hands: int, marked: int = 0
) -> None:
    """A bar for the player's lead after each hand, on a line that has a dash for each hand."""
    leads, hands = [*map(lead_of, history)], max(hands, len(history) - 1)
    pitch, most = area.width // hands, max(history[0][YOU] // 4, *map(abs, leads))
    paint.block(canvas, area, INK)
    for hand in range(1, hands + 1):
        slot = Rect(area.centerx + pitch * (2 * hand - 2 - hands) // 2, area.y, pitch, area.height)
        lead = leads[hand] if hand < len(leads) else 0
        height = math.ceil(abs(lead) * (area.height // 2 - 2) / most)
        top = area.centery - height if lead > 0 else area.centery + 1
        canvas.fill(SLATE, (slot.x + 1, area.centery, pitch - 2, 1))
        canvas.fill(LIME if lead > 0 else ROSE, (slot.x + 1, top, pitch - 2, height))
        if hand == marked:
            paint.outline(canvas, slot, GOLD)


def burst(canvas: Surface, centre: Point, radius: int, t: float = 1, colour: Colour = GOLD) -> None:
    """Rays that end in sparkles, `t` of the way out."""
    rays = 2 * round(math.pi * radius / _SPARK_EVERY)
    for ray in range(rays):
        turn, reach = 2 * math.pi * ray / rays, radius * t * (1 - ray % 2 / 5)
        (x, y), *trail = (
            (round(centre[0] + math.sin(turn) * far), round(centre[1] - math.cos(turn) * far))
            for far in (reach, *(reach - gap for gap in _TRAIL if gap < reach - radius / 3))
        )
        for point in trail:
            canvas.fill(colour, (*point, 1, 1))
        sparkle = catalog.SPARKLES[(ray + int(t * 5)) % 2]
        paint.icon(canvas, sparkle, x - 4, y - 4, PAPER if ray % 2 else colour)
