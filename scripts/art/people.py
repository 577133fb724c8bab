"""The people: one drawing each, and a patch for each other face."""

from collections.abc import Sequence

from scripts.art.picture import Picture, blank, pack, stamp
from scripts.art.shapes import outlined
from scripts.art.source import drawings
from sprites.catalog import FACES, Sheet, portrait


def people_sheet(sheet: Sheet, names: Sequence[str], faces: Sequence[str] = FACES) -> Picture:
    return pack(sheet, [_bust(sheet, name, face) for name in names for face in faces], len(faces))


def bust(name: str, face: str = "calm") -> Picture:
    return _bust(portrait(name)[0], name, face)


def _bust(sheet: Sheet, name: str, face: str) -> Picture:
    """A person on the bottom edge of their tile, where the table cuts them off."""
    grids = drawings(sheet.file.removesuffix(".png"))
    heading = next(heading for heading in grids if heading.startswith(f"{name}@"))
    person = grids[heading].copy()
    if face != "calm":
        column, row = map(int, heading.removeprefix(f"{name}@").split(","))
        stamp(person, grids[f"{name}-{face}"], column, row)
    tile = blank(sheet.width, sheet.height)
    stamp(tile, outlined(person), 0, sheet.height - len(person) - 1)
    return tile
