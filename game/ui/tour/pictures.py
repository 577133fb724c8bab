"""The small pictures that the tour's screens share: people, angles, stars, prizes and sparks."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cache

from pygame import SRCALPHA, Rect, Surface, transform

from game.core.money import DOLLAR
from game.engine import Colour, load_png
from game.tour import ROOMS, YOU, Career, Progress, Star
from game.tour.angles import Angle
from game.tour.career import Profile
from game.tour.progress import CLEAN_STREAK, Prize
from game.tour.rooms import LAPS
from game.tour.run import LIVES
from game.ui import art, decor, paint
from game.ui.cards import CardArt, PlacedCard
from game.ui.table.bets import draw_chips
from sprites import catalog
from sprites.palette import GOLD, INK, LIME, PAPER, PRIZE_FELTS, RED_DARK, ROSE, SLATE
from sprites.stage import Point

_FELTS_BORDER = Rect(60, 107, 15, 58)
"""Two of the motifs at the side of a felt's picture."""


def badge(canvas: Surface, number: int, x: int, y: int) -> None:
    canvas.blit(art.sheet(catalog.BADGES).sprite(number), (x, y))


def stars(canvas: Surface, won: Collection[Star], x: int, y: int) -> None:
    """Draw a room's three stars, centred on `x`."""
    for index, star in enumerate(Star):
        number = catalog.STAR if star in won else catalog.NO_STAR
        badge(canvas, number, x - 17 + 12 * index, y)


def star_section(canvas: Surface, words: str, area: Rect, *, won: bool) -> None:
    """The heading of the part of a page that tells of one star."""
    badge(canvas, catalog.STAR if won else catalog.NO_STAR, area.x, area.y - 1)
    decor.section(canvas, words, area.x + 15, area.y + 2, area.width - 15)


def clean_play(canvas: Surface, area: Rect, progress: Progress, lap: int, room: str) -> None:
    """The star's heading, over a meter of the streak toward it."""
    streak, needed = progress.clean_streak(lap, room), CLEAN_STREAK[lap]
    meter = Rect(area.x, area.y + 15, area.width - 50, 11)
    star_section(canvas, "Clean play", area, won=streak == needed)
    paint.block(canvas, meter, INK)
    paint.outline(canvas, meter, SLATE)
    canvas.fill(GOLD, (meter.x + 2, meter.y + 2, (meter.width - 4) * streak // needed, 7))
    paint.text(canvas, f"{streak} of {needed}", area.right, meter.y + 2, PAPER, "right")


def trophy(
    canvas: Surface, lap: int, room: str, x: int, bottom: int, tint: Colour | None = None
) -> None:
    number = (lap - 1) * len(ROOMS) + [each.name for each in ROOMS].index(room) + 1
    picture = art.sheet(catalog.TROPHIES, tint).sprite(number)
    canvas.blit(picture, picture.get_rect(midbottom=(x, bottom)))


def view_of(room: str) -> Surface:
    return art.sheet(catalog.ROOM_PICTURES).sprite(catalog.ROOM_NAMES.index(room) + 1)


@cache
def prize_picture(prize: Prize, *, locked: bool = False) -> Surface:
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


def player_of(career: Career) -> Profile:
    """The player's name and face, with defaults for any that are missing."""
    player = career.player or Profile("You", "")
    return (
        player
        if player.face in catalog.AVATAR_NAMES
        else player._replace(face=catalog.AVATAR_NAMES[0])
    )


def avatar(canvas: Surface, name: str, x: int, bottom: int, face: str = "calm") -> None:
    """The player, facing right."""
    sheet, number = catalog.portrait(name, face)
    picture = transform.flip(art.sheet(sheet).sprite(number), True, False)
    canvas.blit(picture, picture.get_rect(midbottom=(x, bottom)))


def champion(canvas: Surface, name: str, x: int, bottom: int, face: str) -> None:
    picture = art.sheet(catalog.CHAMPIONS).sprite(catalog.champion(name, face))
    canvas.blit(picture, picture.get_rect(midbottom=(x, bottom)))


def framed_champion(canvas: Surface, area: Rect, name: str, face: str) -> None:
    decor.booth(canvas, area.inflate(-6, -6))
    champion(canvas, name, area.centerx, area.bottom - 3, face)
    decor.frame(canvas, area, catalog.GILT_FRAME)


def angle(canvas: Surface, shown: Angle, corner: Point, *, resting: bool = False) -> None:
    """Draw an angle, dimmed if it is `resting`: locked, or idle on this hand."""
    canvas.blit(_angle_picture(shown.name, resting=resting), corner)


@cache
def _angle_picture(name: str, *, resting: bool) -> Surface:
    picture = art.sheet(catalog.ANGLES).sprite(catalog.ANGLE_NAMES.index(name) + 1).copy()
    if resting:
        paint.dim(picture, picture.get_rect())
    return picture


def lives(canvas: Surface, left: int, x: int, y: int) -> None:
    for life in range(LIVES):
        badge(canvas, catalog.LIFE if life < left else catalog.LOST_LIFE, x + 13 * life, y)


def speech(canvas: Surface, words: str, room: Rect, speaker: Point, name: str = "") -> None:
    """A bubble that fits its words, in the part of `room` that is nearest to the speaker."""
    lines = [name] * bool(name) + paint.even_lines(words, room.width - 16)
    area = Rect(0, 0, max(map(art.font().width, lines)) + 16, paint.LINE * len(lines) + 8)
    area = area.move_to(center=speaker).clamp(room)
    x, y = speaker
    paint.bubble(canvas, area, (x, y if y > area.bottom + paint.TAIL else area.centery + 2))
    for row, line in enumerate(lines):
        colour = RED_DARK if name and not row else INK
        paint.text(canvas, line, area.centerx, area.y + 6 + paint.LINE * row, colour, "centre")


def leads(history: Sequence[Mapping[str, int]]) -> list[int]:
    """The player's lead over the best rival, at each point of the history."""
    return [each[YOU] - max(each[name] for name in each if name != YOU) for each in history]


def lead_bars(
    canvas: Surface,
    area: Rect,
    history: Sequence[Mapping[str, int]],
    hands: int,
    marked: int | None = None,
) -> None:
    """The player's lead after each hand, above the line or below it."""
    shown, pitch = leads(history)[1:], area.width // max(hands, len(history) - 1)
    most = max(history[0][YOU] // 4, *map(abs, leads(history)))
    paint.block(canvas, area, INK)
    for hand, lead in enumerate(shown):
        slot = Rect(area.x + pitch * hand, area.y, pitch, area.height)
        height = -(-abs(lead) * (area.height // 2 - 2) // most)
        top = area.centery - height if lead > 0 else area.centery + 1
        canvas.fill(LIME if lead > 0 else ROSE, (slot.x + 1, top, pitch - 2, height))
        if hand + 1 == marked:
            paint.outline(canvas, slot, GOLD)
    canvas.fill(SLATE, (area.x, area.centery, area.width, 1))


_SHELF_PITCH, _TROPHY_PITCH = 33, 19


def shelves(progress: Progress) -> Surface:
    """The trophy shelves, to lay over the bar. A lap's first trophy clears its bottles."""
    picture = Surface((catalog.SHELF.width, _SHELF_PITCH * LAPS), SRCALPHA)
    for lap in {lap for lap, _ in progress.trophies}:
        draw_shelf(picture, progress, lap, 0, _SHELF_PITCH * (lap - 1))
    return picture


def draw_shelf(canvas: Surface, progress: Progress, lap: int, x: int, y: int) -> None:
    """Draw one lap's shelf. A trophy that is still to be won is a shadow."""
    canvas.blit(art.sheet(catalog.SHELF).sprite(1), (x, y))
    for index, room in enumerate(ROOMS):
        tint = None if (lap, room.name) in progress.trophies else SLATE
        across = x + 9 + _TROPHY_PITCH * index
        trophy(canvas, lap, room.name, across, y + catalog.SHELF.height + 1, tint)


_SPARK_EVERY = 11
"""The pixels between sparks, round the rim of a burst."""
_TRAIL = (4, 5, 6, 7, 8, 9, 11, 13, 16, 20)
"""How far behind a spark each pixel of its trail is."""


def draw_burst(canvas: Surface, centre: Point, radius: int, t: float, colour: Colour) -> None:
    """Rays that end in sparkles, `t` of the way out."""
    rays = 2 * round(math.pi * radius / _SPARK_EVERY)
    for ray in range(rays):
        angle, reach = 2 * math.pi * ray / rays, radius * t * (1 - ray % 2 / 5)
        points = [
            (round(centre[0] + math.sin(angle) * far), round(centre[1] - math.cos(angle) * far))
            for far in (reach, *(reach - gap for gap in _TRAIL if gap < reach - radius / 3))
        ]
        for point in points[1:]:
            canvas.fill(colour, (*point, 1, 1))
        x, y = points[0]
        sparkle = catalog.SPARKLES[(ray + int(t * 5)) % 2]
        paint.icon(canvas, sparkle, x - 4, y - 4, PAPER if ray % 2 else colour)
