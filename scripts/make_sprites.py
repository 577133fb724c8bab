"""Build the PNGs in `sprites/` from the text in `sprites/source/`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import pygame

from scripts.art import cards, chips, felts, fonts, icon, props, title
from scripts.art.picture import Picture, pack, rgba
from scripts.art.source import SOURCE, drawings
from sprites import catalog
from sprites.palette import FELTS


def pictures() -> dict[str, Picture]:
    """Every picture, by file name."""
    return {
        catalog.CARDS.file: cards.card_sheet(cards.TWO_COLOUR),
        catalog.CARDS_FOUR_COLOUR.file: cards.card_sheet(cards.FOUR_COLOUR),
        catalog.CHIPS.file: chips.chip_sheet(),
        catalog.CHIP_BUTTONS.file: chips.button_sheet(),
        catalog.PROPS.file: props.prop_sheet(),
        catalog.FONT.file: fonts.font_sheet(catalog.FONT, "font"),
        catalog.HEADING.file: fonts.font_sheet(catalog.HEADING, "heading"),
        catalog.TITLE.file: fonts.title_sheet(),
        catalog.ICONS.file: pack(catalog.ICONS, list(drawings("icons").values()), 8),
        "title.png": title.backdrop(),
        "icon.png": icon.icon(),
        **{f"felt_{name}.png": felts.felt(name) for name in FELTS},
    }


def main() -> None:
    for name, picture in pictures().items():
        height, width = picture.shape
        surface = pygame.image.frombytes(rgba(picture).tobytes(), (width, height), "RGBA")
        pygame.image.save(surface, SOURCE.parent / name)


if __name__ == "__main__":
    main()
