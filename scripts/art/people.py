"""The people: one drawing each, and a patch for each other face."""

from collections.abc import Sequence

import numpy as np

from scripts.art.picture import Picture, blank, numbered, pack, stamp
from scripts.art.shapes import doubled, outlined
from scripts.art.source import drawings
from sprites.catalog import AVATAR_NAMES, FACES, LARGE_AVATARS, Sheet, portrait

_FEATURES = {
    "alex": "fjFoof",
    "nia": "zoJkWz",
    "jun": "fjFkzf",
    "lou": "jJfMoM",
    "samira": "JzjkrJ",
    "dot": "fjFyRf",
}
"""The colours of each avatar's large eyes and mouth, as `avatars.txt` numbers them."""


def people_sheet(sheet: Sheet, names: Sequence[str], faces: Sequence[str] = FACES) -> Picture:
    return pack(sheet, [_bust(sheet, name, face) for name in names for face in faces], len(faces))


def bust(name: str, face: str = "calm") -> Picture:
    return _bust(portrait(name)[0], name, face)


def large_avatar_sheet() -> Picture:
    faces = FACES[:3]
    tiles = [_large_avatar(name, face) for name in AVATAR_NAMES for face in faces]
    return pack(LARGE_AVATARS, tiles, len(faces))


def _drawing(source: str, name: str) -> tuple[Picture, int, int]:
    """A copy of a person's drawing, and the column and row at which their face begins."""
    heading = next(heading for heading in drawings(source) if heading.startswith(f"{name}@"))
    column, row = map(int, heading.removeprefix(f"{name}@").split(","))
    return drawings(source)[heading].copy(), column, row


def _bust(sheet: Sheet, name: str, face: str) -> Picture:
    source = sheet.file.removesuffix(".png")
    person, column, row = _drawing(source, name)
    if face != "calm":
        stamp(person, drawings(source)[f"{name}-{face}"], column, row)
    return _tile(sheet, person)


def _large_avatar(name: str, face: str) -> Picture:
    """An avatar at twice the size, with its features drawn again in single pixels."""
    small, column, row = _drawing("avatars", name)
    person = doubled(np.vstack([small, small[-1]]))[:-2]  # The bottom corners stay square.
    for part, x, y in ("eyes", 0, 0), ("mouth", 2, 15):
        features = numbered(drawings("avatars")[f"{part}-{face}"], _FEATURES[name])
        stamp(person, features, 2 * column + x, 2 * row + y)
    return _tile(LARGE_AVATARS, person)[:, ::-1]


def _tile(sheet: Sheet, person: Picture) -> Picture:
    """A person on the bottom edge of their tile, where the table cuts them off."""
    tile = blank(sheet.width, sheet.height)
    stamp(tile, outlined(person), 0, sheet.height - len(person) - 1)
    return tile
