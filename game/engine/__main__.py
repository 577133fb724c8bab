"""`python -m game.engine SHEET WIDTH HEIGHT` shows a sheet with each sprite's number."""

import argparse
import math
import sys

import pygame

from game.engine import Click, EngineError, Input, Key, Loop, SpriteSheet, Text, Window
from game.engine.sdl import start_display
from game.engine.window import room, scale, zoom_within, zoomed

_SPRITE, _LABEL, _PADDING = 96, 16, 6
"""The most pixels that a sprite takes, the height of its number, and the space round both."""
_SMALLEST = 32
_PAPER, _BEHIND = (32, 34, 44), (104, 110, 128)
_TURNS = {"right": 1, "down": 1, "page down": 1, "space": 1, "left": -1, "up": -1, "page up": -1}


class SheetViewer:
    """Shows a sheet's sprites with their numbers, in pages, keeping its rows where they fit."""

    def __init__(self, sheet: SpriteSheet, space: tuple[int, int]) -> None:
        self.sheet, self.page = sheet, 0
        across = space[0] // sheet.columns - _PADDING
        down = space[1] // sheet.rows - _PADDING - _LABEL
        side = max(_SMALLEST, min(_SPRITE, across, down))
        self.sprite = zoomed(sheet.tile, zoom_within((side, side), sheet.tile))
        self.cell = (max(_SMALLEST, self.sprite[0]) + _PADDING, self.sprite[1] + _LABEL + _PADDING)
        self.columns = min(sheet.columns, space[0] // self.cell[0])
        rows = min(math.ceil(len(sheet) / self.columns), space[1] // self.cell[1])
        self.per_page = self.columns * rows
        self.pages = math.ceil(len(sheet) / self.per_page)
        self.size = (self.columns * self.cell[0], rows * self.cell[1])
        self.loop = Loop(Window(self.title, self.size, zoom=1, border=_PAPER), self)

    @property
    def title(self) -> str:
        if self.pages == 1:
            return self.sheet.name
        return f"{self.sheet.name}, page {self.page + 1} of {self.pages} (the arrow keys turn it)"

    @property
    def numbers(self) -> range:
        return range(1, len(self.sheet) + 1)[self.page * self.per_page :][: self.per_page]

    def handle(self, event: Input) -> None:
        if event == Key("escape"):
            self.loop.screen = None
        elif isinstance(event, Key | Click):
            turn = _TURNS.get(event.name, 0) if isinstance(event, Key) else 1
            self.page = (self.page + turn) % self.pages
            self.loop.window.native.title = self.title

    def update(self, dt: float) -> bool:
        return False

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.fill(_PAPER)
        width, height = self.cell
        for index, number in enumerate(self.numbers):
            row, column = divmod(index, self.columns)
            left, top = column * width, row * height + _PADDING // 2
            tile = pygame.Surface(self.sheet.tile, 0, 32)
            tile.fill(_BEHIND)
            tile.blit(self.sheet.sprite(number))
            scale(tile, canvas.subsurface((left + (width - self.sprite[0]) // 2, top), self.sprite))
            label = canvas.subsurface(left, top + self.sprite[1] + 1, width, _LABEL)
            Text(number).draw(label, label.size)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m game.engine", description="Show a sprite sheet with each sprite's number."
    )
    parser.add_argument("sheet", metavar="SHEET", help="a PNG file")
    parser.add_argument("width", metavar="WIDTH", type=int, help="of one sprite, in pixels")
    parser.add_argument("height", metavar="HEIGHT", type=int, help="of one sprite, in pixels")
    parser.add_argument("--gap", type=int, metavar="N", help="pixels between sprites")
    parser.add_argument("--margin", type=int, metavar="N", help="pixels round the sheet's edge")
    options = parser.parse_args(argv)
    try:
        sheet = SpriteSheet(
            options.sheet, options.width, options.height, options.gap, options.margin
        )
        print(
            f"Sprites 1 to {len(sheet)}: {sheet.columns} across and {sheet.rows} down, "
            f"with a gap of {sheet.gap} and a margin of {sheet.margin}.",
            flush=True,
        )
        start_display()
        SheetViewer(sheet, room()).loop.run()
    except EngineError as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        pass
    return 0


if __name__ == "__main__":
    sys.exit(main())
