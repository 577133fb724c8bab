"""What every room is made with: the wall's size, a table's look, frames, mouldings and props."""

from typing import NamedTuple

import numpy as np

from scripts.art.light import DARKER, cast
from scripts.art.picture import Mask, Picture, blank, numbered
from scripts.art.shapes import Field, coordinates, ellipse, outlined
from scripts.art.source import drawings
from sprites import stage

WIDTH, HEIGHT = stage.WIDTH, stage.FELT_TOP - stage.WALL_TOP
"""The size of a wall."""
HORIZON = stage.TABLE_TOP - stage.WALL_TOP
"""The row of the wall at which the table starts to hide it."""


class Look(NamedTuple):
    """The colour letters of a room's furniture, each from light to dark."""

    cloth: str
    """Three, from under the lamp to the rail, and then the thread of its border."""
    padding: str
    """Four, for the rail."""
    trim: str
    """Two, for the bead inside the rail and the frame of the sign."""
    chair: str
    """Two for a chair's frame, and then three for its cushion."""
    chair_curve: int
    """How far down a chair's back its rounded top reaches."""
    wood: str = "ox"
    """Two, for the table's side."""


class Props:
    """The drawings of one room."""

    def __init__(self, room: str) -> None:
        self._source = f"rooms/{room}"

    def __getitem__(self, name: str) -> Picture:
        return drawings(self._source)[name]

    def outlined(self, name: str, colours: str = "") -> Picture:
        return outlined(numbered(self[name], colours))


def wall_coordinates() -> tuple[Field, Field]:
    return coordinates(WIDTH, HEIGHT)


def moulding(section: str, width: int = WIDTH) -> Picture:
    """A level strip with one colour letter for each row."""
    return np.array(list(section))[:, None].repeat(width, axis=1)


def post(section: str, height: int = HEIGHT) -> Picture:
    """An upright strip with one colour letter for each column."""
    return moulding(section, height).T.copy()


def tiled(tile: Picture, width: int, height: int) -> Picture:
    x, y = coordinates(width, height)
    return np.asarray(tile[y % tile.shape[0], x % tile.shape[1]])


def framed(picture: Picture, section: str) -> Picture:
    """A frame of one ring for each letter, from the inside out, lit from the upper left."""
    for colour in section:
        picture = np.pad(picture, 1, constant_values=colour)
        picture[-1, 1:] = picture[1:, -1] = DARKER.get(colour, colour)
    return picture


def panel(width: int, height: int, colour: str, section: str) -> Picture:
    return framed(blank(width - 2 * len(section), height - 2 * len(section), colour), section)


def arch(width: int, height: int, curve: int) -> Mask:
    """A rectangle whose top `curve` rows are half an ellipse."""
    shape = np.ones((height, width), bool)
    shape[:curve] = ellipse(width, 2 * curve)[:curve]
    return shape


def rimmed(picture: Picture, section: str) -> Picture:
    """Any shape inside one line for each letter, from the inside out."""
    for colour in section:
        picture = outlined(picture, colour)
    return picture


def hang(wall: Picture, thing: Picture, x: int, top: int) -> None:
    """Put something on the wall, centred on `x`."""
    cast(wall, thing, x - thing.shape[1] // 2, top)


def stand(wall: Picture, thing: Picture, x: int, bottom: int = HORIZON + 1) -> None:
    """Stand something in front of the wall: behind the table, unless `bottom` says otherwise."""
    hang(wall, thing, x, bottom - len(thing))


def spokes(size: int, directions: tuple[tuple[int, int], ...]) -> Mask:
    """Lines 1 px wide through the centre of a square of odd size."""
    x, y = (axis - size // 2 for axis in coordinates(size, size))
    lines = [2 * np.abs(x * dy - y * dx) <= max(abs(dx), abs(dy)) for dx, dy in directions]
    return np.asarray(np.any(lines, axis=0))


def turning(tick: int) -> tuple[tuple[int, int], ...]:
    """The directions of a twelve-spoked wheel that turns by one spoke in four ticks."""
    sines = (0, 13, 26, 38, 50, 61, 71, 79, 87, 92, 97, 99, 100)
    quarter = [(sines[12 - step], sines[step]) for step in range(tick, 12, 4)]
    return (*quarter, *((-dy, dx) for dx, dy in quarter))
