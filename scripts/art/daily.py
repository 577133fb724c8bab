"""The daily's marks and stamps."""

from scripts.art.picture import Picture, pack
from scripts.art.source import drawings
from sprites.catalog import STAMP_NAMES, STAMPS


def stamp_sheet() -> Picture:
    return pack(STAMPS, [drawings("daily")[name] for name in STAMP_NAMES], len(STAMP_NAMES))
