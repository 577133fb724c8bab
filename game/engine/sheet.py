"""Sprite sheets: a PNG cut into numbered tiles."""

import struct
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Self

import pygame

from game.engine import tilings
from game.engine.errors import EngineError, whole

Colour = tuple[int, int, int]
File = str | PathLike[str]

MAX_SIDE = 4096
"""The widest or tallest image that loads, in pixels."""

_HOME = Path(__file__).parents[2]
_PNG_HEADER = struct.Struct(">8s8xII")


def load_png(file: File) -> pygame.Surface:
    """Load a PNG. Its size is checked first, so that a huge one is refused before it unpacks.

    The game's own sheets, such as "sprites/cards.png", are found from any folder.
    """
    if not Path(file).exists() and (_HOME / file).exists():
        file = _HOME / file
    try:
        with Path(file).open("rb") as stream:
            signature, width, height = _PNG_HEADER.unpack(stream.read(_PNG_HEADER.size))
        if signature != b"\x89PNG\r\n\x1a\n":
            raise EngineError(f"{file} is not a PNG image")
        if max(width, height) > MAX_SIDE:
            raise EngineError(f"{file} is {width}x{height}; the limit is {MAX_SIDE} pixels a side")
        return pygame.image.load(file)
    except FileNotFoundError as error:
        raise EngineError(f"cannot read {file}: {error.strerror}. {_advice(Path(file))}") from None
    except OSError as error:
        raise EngineError(f"cannot read {file}: {error.strerror}") from None
    except (struct.error, pygame.error):
        raise EngineError(f"{file} is not a PNG image, or is damaged") from None


def _advice(missing: Path) -> str:
    from difflib import get_close_matches

    folder = missing.absolute().parent
    pictures = {path.name.lower(): path.name for path in folder.glob("*.[pP][nN][gG]")}
    if alike := get_close_matches(missing.name.lower(), pictures, 1, cutoff=0.7):
        return f"Did you mean {pictures[alike[0]]}?"
    return f"It was looked for in {folder}"


class SpriteSheet:
    """Tiles of `width` x `height`, numbered from 1, row by row.

    `gap` is the pixels between two tiles, and `margin` those round the edge of the sheet. Give
    neither, and they are worked out.
    """

    def __init__(
        self, file: File, width: int, height: int, gap: int | None = None, margin: int | None = None
    ) -> None:
        image, name = load_png(file), Path(file).name
        tile = whole(width, "a tile's width", 1), whole(height, "a tile's height", 1)
        if gap is None and margin is None:
            tiling = tilings.of_tile(image, tile)
        else:
            gap = whole(1 if gap is None else gap, "the gap", 0)
            tiling = tilings.Tiling(image, tile, gap, whole(margin or 0, "the margin", 0))
        if min(tiling.shape) < 1:
            raise EngineError(
                f"a {width}x{height} tile does not fit {name}, which is "
                f"{image.width}x{image.height}. Give the size of one sprite, width first"
            )
        self._cut(name, tiling.with_alpha())

    @classmethod
    def from_grid(cls, file: File, columns: int, rows: int) -> Self:
        """A sheet of so many tiles, with their size, gap and margin worked out."""
        image = load_png(file)
        shape = whole(columns, "the number of columns", 1), whole(rows, "the number of rows", 1)
        if (tiling := tilings.of_shape(image, shape)) is None:
            raise EngineError(
                f"{file} is {image.width}x{image.height}, which is not {columns} by {rows} "
                "equal tiles with equal gaps"
            )
        sheet = cls.__new__(cls)
        sheet._cut(Path(file).name, tiling.with_alpha())
        return sheet

    @classmethod
    def of_image(cls, image: pygame.Surface) -> Self:
        """A sheet whose only sprite is a whole picture, such as a backdrop."""
        sheet = cls.__new__(cls)
        sheet._cut("the picture", tilings.Tiling(image, image.size, 0, 0))
        return sheet

    def _cut(self, name: str, tiling: tilings.Tiling) -> None:
        self.name, self.tile, self.gap, self.margin = name, tiling.tile, tiling.gap, tiling.margin
        self.columns, self.rows = tiling.shape
        self._sprites: dict[int, pygame.Surface] = {}
        self._make: Callable[[int], pygame.Surface] = lambda number: tiling.cut(number - 1)

    def __len__(self) -> int:
        return self.columns * self.rows

    def sprite(self, number: int) -> pygame.Surface:
        if number not in self._sprites:
            if not 1 <= number <= len(self):
                raise EngineError(f"there is no sprite {number}: {self.name} has 1 to {len(self)}")
            self._sprites[number] = self._make(number)
        return self._sprites[number]

    def resized(self, width: int, height: int) -> Self:
        """The same sprites at another tile size, without smoothing."""
        tile = (width, height)
        return self.changed(tile, lambda sprite: pygame.transform.scale(sprite, tile))

    def tinted(self, colour: Colour) -> Self:
        """The sprites' shapes in one colour: for text, icons and shadows."""
        return self.changed(self.tile, lambda sprite: _tint(sprite, colour))

    def changed(
        self, tile: tuple[int, int], change: Callable[[pygame.Surface], pygame.Surface]
    ) -> Self:
        """A new sheet of this tile size, made by applying `change` to each sprite."""
        sheet = object.__new__(type(self))
        vars(sheet).update(vars(self))
        sheet.tile, sheet._sprites = tile, {}
        sheet._make = lambda number: change(self.sprite(number))
        return sheet


def _tint(image: pygame.Surface, colour: Colour) -> pygame.Surface:
    """A copy with the same shape, all in one colour."""
    image = image.copy()
    image.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    image.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return image
