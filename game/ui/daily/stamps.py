"""The daily's small pictures: a mark for each hand, and the calendar's flame, clock and star."""

from pygame import Surface

from game.daily import Mark
from game.ui import art
from sprites import catalog
from sprites.palette import GOLD, LIME, ROSE

MARK_COLOURS = {Mark.BEST: LIME, Mark.CLOSE: GOLD, Mark.MISTAKE: ROSE}


def stamp(canvas: Surface, name: str | Mark, x: int, y: int) -> None:
    """A mark, or another of the catalog's stamps, with its top left corner."""
    number = catalog.STAMP_NAMES.index(name.name.lower() if isinstance(name, Mark) else name) + 1
    canvas.blit(art.sheet(catalog.STAMPS).sprite(number), (x, y))
