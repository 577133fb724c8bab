"""The trophies, on the shelves of the title's bar."""

from pygame import SRCALPHA, Surface

from game.tour import ROOMS, Progress
from game.tour.rooms import LAPS
from game.ui import art
from game.ui.tour import pictures
from sprites import catalog
from sprites.palette import SLATE

_SHELF_PITCH, _TROPHY_PITCH = 33, 19


def shelves(progress: Progress) -> Surface:
    """To lay over the bar. The first trophy of a lap clears a shelf of its bottles."""
    picture = Surface((catalog.SHELF.width, _SHELF_PITCH * LAPS), SRCALPHA)
    for lap in {lap for lap, _ in progress.trophies}:
        draw_shelf(picture, progress, lap, 0, _SHELF_PITCH * (lap - 1))
    return picture


def draw_shelf(canvas: Surface, progress: Progress, lap: int, x: int, y: int) -> None:
    """A trophy that is still to be won is a shadow."""
    canvas.blit(art.sheet(catalog.SHELF).sprite(1), (x, y))
    for index, room in enumerate(ROOMS):
        tint = None if (lap, room.name) in progress.trophies else SLATE
        across = x + 9 + _TROPHY_PITCH * index
        pictures.trophy(canvas, lap, room.name, across, y + catalog.SHELF.height + 1, tint)
