"""Where things lie on the tour's map: what it is drawn to, and the game draws over."""

from itertools import pairwise

from sprites.stage import Point

HORIZON = 84
STOPS: dict[str, Point] = {
    "classic": (76, 274),
    "tourist": (92, 160),
    "european": (236, 142),
    "riverboat": (300, 266),
    "downtown": (432, 186),
    "strip": (562, 150),
}
"""The middle of the foot of each room's building, in the tour's order."""

_LEGS: tuple[tuple[Point, ...], ...] = (
    ((112, 288), (168, 290), (186, 252), (150, 226), (168, 186), (128, 174)),
    ((128, 174), (160, 176), (172, 158), (200, 156)),
    ((236, 166), (240, 190), (212, 214), (216, 262), (232, 282), (264, 280)),
    ((336, 280), (392, 282), (408, 254), (394, 232), (426, 226), (432, 210)),
    ((468, 200), (500, 200), (500, 168), (526, 164)),
)
"""The corners of the road from each room to the next, before they are rounded."""


def road(leg: int) -> list[Point]:
    """Every pixel along the middle of the road that leaves the room with this number, from 0."""
    corners = [(16 * x, 16 * y) for x, y in _LEGS[leg]]
    for _ in range(3):
        cut = [_part(a, b, n, 4) for a, b in pairwise(corners) for n in (1, 3)]
        corners = [corners[0], *cut, corners[-1]]
    pixels = [(x // 16, y // 16) for x, y in corners]
    line = []
    for a, b in pairwise(pixels):
        steps = max(abs(b[0] - a[0]), abs(b[1] - a[1]))
        line += [_part(a, b, step, steps) for step in range(steps)]
    return line


def _part(start: Point, end: Point, parts: int, whole: int) -> Point:
    x, y = (
        a + (2 * (b - a) * parts + whole) // (2 * whole) for a, b in zip(start, end, strict=True)
    )
    return x, y
