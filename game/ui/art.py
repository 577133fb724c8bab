"""The game's pictures and fonts, each loaded when it is first needed."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.engine import Colour, Font, Layer, Letters, SpriteSheet, load_png
from sprites import catalog

WIDTH, HEIGHT = 640, 360
CENTRE = WIDTH // 2
FOLDER = Path(catalog.__file__).parent

_SPACES = {catalog.FONT: 2, catalog.HEADING: 5, catalog.TITLE: 14}


@cache
def sheet(entry: catalog.Sheet, colour: Colour | None = None) -> SpriteSheet:
    if colour:
        return sheet(entry).tinted(colour)
    return SpriteSheet(FOLDER / entry.file, entry.width, entry.height)


@lru_cache(maxsize=128)
def layer(sheet: SpriteSheet, sprite: int, corner: tuple[int, int]) -> Layer:
    """One sprite, with its top left at `corner`."""
    return Layer([sprite], origin=corner, sheet=sheet)


def draw_layers(canvas: pygame.Surface, layers: Iterable[Layer]) -> None:
    for each in layers:
        each.draw(canvas)


@cache
def font(entry: catalog.Sheet = catalog.FONT) -> Font:
    return Font(sheet(entry), Letters({entry.characters: 1}), _SPACES[entry])


@lru_cache(maxsize=2)
def backdrop(name: str) -> pygame.Surface:
    """A whole-canvas picture, with a byte for each pixel. Nothing may be drawn on it."""
    return load_png(FOLDER / f"{name}.png")
