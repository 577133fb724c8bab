"""The dealers and the players: one drawing each, and a patch for each other face."""

from collections.abc import Sequence

from scripts.art.picture import Picture, blank, pack, stamp
from scripts.art.shapes import outlined
from scripts.art.source import drawings
from sprites.catalog import FACES, Sheet, portrait


def people_sheet(sheet: Sheet, names: Sequence[str]) -> Picture:
    return pack(sheet, [bust(name, face) for name in names for face in FACES], len(FACES))


def bust(name: str, face: str = "calm") -> Picture:
    """A person on the bottom edge of their tile, where the table cuts them off."""
    sheet, _ = portrait(name)
    grids = drawings(sheet.file.removesuffix(".png"))
    heading = next(heading for heading in grids if heading.startswith(f"{name}@"))
    person = grids[heading].copy()
    if face != "calm":
        column, row = map(int, heading.removeprefix(f"{name}@").split(","))
        stamp(person, grids[f"{name}-{face}"], column, row)
    tile = blank(sheet.width, sheet.height)
    stamp(tile, outlined(person), 0, sheet.height - len(person) - 1)
    return tile
