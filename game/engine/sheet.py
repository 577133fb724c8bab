"""Sprite sheets: a PNG cut into numbered tiles."""

import struct
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Self

import pygame

from game.engine.errors import EngineError

Colour = tuple[int, int, int]
File = str | PathLike[str]

MAX_SIDE = 4096
"""The widest or tallest image that loads, in pixels."""

_PNG_HEADER = struct.Struct(">8s8xII")


def load_png(file: File) -> pygame.Surface:
    """Load a PNG. Its size is checked first, so that a huge one is refused before it unpacks."""
    try:
        with Path(file).open("rb") as stream:
            signature, width, height = _PNG_HEADER.unpack(stream.read(_PNG_HEADER.size))
        if signature != b"\x89PNG\r\n\x1a\n":
            raise EngineError(f"{file} is not a PNG image")
        if max(width, height) > MAX_SIDE:
            raise EngineError(f"{file} is {width}x{height}; the limit is {MAX_SIDE} pixels a side")
        return pygame.image.load(file)
    except OSError as error:
        raise EngineError(f"cannot read {file}: {error.strerror}") from None
    except (struct.error, pygame.error):
        raise EngineError(f"{file} is not a PNG image, or is damaged") from None


class SpriteSheet:
    """Tiles of `width` x `height` with `gap` pixels between, numbered from 1, row by row."""

    def __init__(self, file: File, width: int, height: int, gap: int = 1) -> None:
        self._cut(Path(file).name, load_png(file), width, height, gap)

    @classmethod
    def from_grid(cls, file: File, columns: int, rows: int) -> Self:
        """A sheet of so many tiles, with their size and gap (1 or none) worked out."""
        image = load_png(file)
        width, height = image.size
        for gap in (1, 0):
            if (width + gap) % columns == (height + gap) % rows == 0:
                sheet = cls.__new__(cls)
                tile = (width + gap) // columns - gap, (height + gap) // rows - gap
                sheet._cut(Path(file).name, image, *tile, gap)
                return sheet
        raise EngineError(
            f"{file} is {width}x{height}, which is not {columns} by {rows} equal tiles "
            "with a gap of 1 pixel or none"
        )

    def _cut(self, name: str, image: pygame.Surface, width: int, height: int, gap: int) -> None:
        if min(width, height) < 1 or gap < 0:
            raise EngineError(f"{name} cannot have {width}x{height} tiles with a gap of {gap}")
        columns, spare_x = divmod(image.width + gap, width + gap)
        rows, spare_y = divmod(image.height + gap, height + gap)
        if spare_x or spare_y:
            raise EngineError(
                f"{width}x{height} tiles with a gap of {gap} do not fit {name}, "
                f"which is {image.width}x{image.height}"
            )
        self.name = name
        self.tile = (width, height)
        self.columns, self.rows = columns, rows
        self._sprites: dict[int, pygame.Surface] = {}
        self._make: Callable[[int], pygame.Surface] = lambda number: _with_alpha(
            image.subsurface(
                (number - 1) % columns * (width + gap),
                (number - 1) // columns * (height + gap),
                width,
                height,
            )
        )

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
        return self._derived(tile, lambda sprite: pygame.transform.scale(sprite, tile))

    def tinted(self, colour: Colour) -> Self:
        """The sprites' shapes in one colour: for text, icons and shadows."""
        return self._derived(self.tile, lambda sprite: tint(sprite, colour))

    def _derived(
        self, tile: tuple[int, int], change: Callable[[pygame.Surface], pygame.Surface]
    ) -> Self:
        sheet = object.__new__(type(self))
        vars(sheet).update(vars(self))
        sheet.tile, sheet._sprites = tile, {}
        sheet._make = lambda number: change(self.sprite(number))
        return sheet


def tint(image: pygame.Surface, colour: Colour) -> pygame.Surface:
    """A copy with the same shape, all in one colour."""
    image = image.copy()
    image.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    image.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return image


def _with_alpha(image: pygame.Surface) -> pygame.Surface:
    """A 32-bit copy, whatever the PNG's colour type. It needs no window."""
    sprite = pygame.Surface(image.size, pygame.SRCALPHA)
    sprite.blit(image, (0, 0))
    return sprite
