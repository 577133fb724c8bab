"""Layers: grids of sprite numbers, each with its own place on the picture."""

from collections.abc import Iterable, Iterator
from typing import Any

import pygame

from game.engine.errors import EngineError, whole
from game.engine.sheet import SpriteSheet

Grid = Iterable[Any]
"""Rows of sprite numbers as lists or a NumPy array, 0 for empty. A flat list is one row."""
_Blit = tuple[pygame.Surface, tuple[int, int]]


class Layer:
    """A grid of sprites whose first cell is at `origin`, with cells `pitch` pixels apart.

    Several grids of one shape are stacked cell by cell: a card's face covers its own blank, and
    the next card in a fan covers both. `sheet` overrides the sheet that the scene draws with.
    """

    def __init__(
        self,
        grid: Grid,
        *above: Grid,
        origin: tuple[int, int] = (0, 0),
        pitch: tuple[int, int] | None = None,
        sheet: SpriteSheet | None = None,
    ) -> None:
        self._grids = [_read_grid(each) for each in (grid, *above)]
        shapes = [(len(rows), len(rows[0]) if rows else 0) for rows in self._grids]
        if len(set(shapes)) > 1:
            sizes = " and ".join(f"{rows}x{columns}" for rows, columns in shapes)
            raise EngineError(f"the grids of one layer must have one shape, not {sizes}")
        self.rows, self.columns = shapes[0]
        self.origin, self.pitch, self.sheet = origin, pitch, sheet
        self._moves: dict[tuple[int, int], tuple[int, int, float, bool]] = {}
        self._drawn: tuple[object, list[_Blit]] = None, []
        """The sheet, origin and pitch of the last `draw`, and what it drew."""

    def move(
        self, row: int, column: int, dx: float, dy: float, width: float = 1, sideways: bool = False
    ) -> None:
        """Draw one cell this far from its place.

        A `width` under 1 narrows it, as if it were turning over. `sideways` lays it across.
        """
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            raise EngineError(
                f"a {self.rows}x{self.columns} layer has no row {row}, column {column}"
            )
        self._moves[row, column] = (round(dx), round(dy), width, sideways)
        self._drawn = None, []

    def extent(self, sheet: SpriteSheet) -> tuple[int, int]:
        """The size of the smallest picture that holds every cell in its place."""
        width, height = (self.sheet or sheet).tile
        x, y = self._place(self.rows - 1, self.columns - 1, (width, height))
        return (x + width, y + height) if self.columns else (0, 0)

    def draw(self, canvas: pygame.Surface, sheet: SpriteSheet | None = None) -> None:
        if (sheet := self.sheet or sheet) is None:
            raise EngineError("give a sheet to the layer, or to its draw")
        if self._drawn[0] != (key := (sheet, self.origin, self.pitch)):
            self._drawn = key, list(self._blits(sheet))
        canvas.fblits(self._drawn[1])

    def _blits(self, sheet: SpriteSheet) -> Iterator[_Blit]:
        for row in range(self.rows):
            for column in range(self.columns):
                x, y = self._place(row, column, sheet.tile)
                dx, dy, width, sideways = self._moves.get((row, column), (0, 0, 1, False))
                for grid in self._grids:
                    if number := grid[row][column]:
                        yield _turned(sheet.sprite(number), x + dx, y + dy, width, sideways)

    def _place(self, row: int, column: int, tile: tuple[int, int]) -> tuple[int, int]:
        across, down = self.pitch or tile
        return self.origin[0] + column * across, self.origin[1] + row * down


def _turned(sprite: pygame.Surface, x: int, y: int, width: float, sideways: bool) -> _Blit:
    middle = x + sprite.width // 2, y + sprite.height // 2
    if width != 1:
        narrow = max(1, round(sprite.width * width))
        sprite = pygame.transform.scale(sprite, (narrow, sprite.height))
    if sideways:
        sprite = pygame.transform.rotate(sprite, -90)
    return sprite, sprite.get_rect(center=middle).topleft


def _read_grid(grid: Grid) -> list[list[int]]:
    if isinstance(grid, str):
        raise EngineError(f"to show words, draw Text({grid!r}), with Text from game.engine")
    if not isinstance(grid, Iterable):
        raise EngineError(f"a grid is a list of rows of sprite numbers, not {grid!r}")
    rows = list(grid)
    if rows and not all(isinstance(row, Iterable) for row in rows):
        rows = [rows]
    numbers = [[whole(cell, "a sprite number") for cell in row] for row in rows]
    for index, row in enumerate(numbers):
        if len(row) != len(numbers[0]):
            raise EngineError(
                f"the grid is ragged: row {index} has {len(row)} sprites "
                f"and row 0 has {len(numbers[0])}"
            )
    return numbers
