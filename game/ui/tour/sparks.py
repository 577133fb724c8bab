"""Bursts of sparks, for stars and fireworks."""

import math

from pygame import Surface

from game.engine import Colour
from game.ui import paint
from sprites import catalog
from sprites.palette import PAPER
from sprites.stage import Point

_SPARK_EVERY = 11
"""Pixels round the rim of a burst."""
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
