"""Build the PNGs in `sprites/` from the text in `sprites/source/`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import pygame

from scripts.art import fonts
from scripts.art.picture import Picture, pack, rgba
from scripts.art.source import SOURCE, drawings
from sprites import catalog


def pictures() -> dict[str, Picture]:
    """Every picture, by file name."""
    return {
        catalog.FONT.file: fonts.font_sheet(catalog.FONT, "font"),
        catalog.HEADING.file: fonts.font_sheet(catalog.HEADING, "heading"),
        catalog.TITLE.file: fonts.title_sheet(),
        catalog.ICONS.file: pack(catalog.ICONS, list(drawings("icons").values()), 8),
    }


def main() -> None:
    for name, picture in pictures().items():
        height, width = picture.shape
        surface = pygame.image.frombytes(rgba(picture).tobytes(), (width, height), "RGBA")
        pygame.image.save(surface, SOURCE.parent / name)


if __name__ == "__main__":
    main()
