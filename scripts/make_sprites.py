"""Build the PNGs in `sprites/` from the text in `sprites/source/`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import numpy as np
import pygame

from scripts.art import cards, chips, fonts, holders, icon, rooms, school, small_cards, title, tour
from scripts.art.daily import stamp_sheet
from scripts.art.page import booth, emblem_sheet, frame_sheet, page_backdrop
from scripts.art.people import people_sheet
from scripts.art.picture import Picture, pack, rgba
from scripts.art.source import SOURCE, drawings
from sprites import catalog


def pictures() -> dict[str, Picture]:
    """Every picture, by file name."""
    return {
        catalog.CARDS.file: cards.card_sheet(cards.TWO_COLOUR),
        catalog.CARDS_FOUR_COLOUR.file: cards.card_sheet(cards.FOUR_COLOUR),
        catalog.SMALL_CARDS.file: small_cards.card_sheet(cards.TWO_COLOUR),
        catalog.SMALL_CARDS_FOUR_COLOUR.file: small_cards.card_sheet(cards.FOUR_COLOUR),
        catalog.SMALL_CHIPS.file: chips.small_sheet(),
        catalog.CHIPS.file: chips.chip_sheet(),
        catalog.CHIP_BUTTONS.file: chips.button_sheet(),
        catalog.PROPS.file: chips.bet_circle(),
        catalog.TRAY.file: holders.tray_sheet(),
        catalog.SHOE.file: holders.shoe_sheet(),
        catalog.DEALERS.file: people_sheet(catalog.DEALERS, catalog.DEALER_NAMES),
        catalog.PLAYERS.file: people_sheet(catalog.PLAYERS, catalog.PLAYER_NAMES),
        catalog.IDLE.file: rooms.idle_sheet(),
        catalog.ROOM_PICTURES.file: rooms.picture_sheet(),
        catalog.FONT.file: fonts.font_sheet(catalog.FONT, "font"),
        catalog.HEADING.file: fonts.font_sheet(catalog.HEADING, "heading"),
        catalog.TITLE.file: fonts.title_sheet(),
        catalog.ICONS.file: pack(catalog.ICONS, list(drawings("icons").values()), 8),
        catalog.FRAMES.file: frame_sheet(),
        catalog.EMBLEMS.file: emblem_sheet(),
        catalog.STAMPS.file: stamp_sheet(),
        catalog.SIGNALS.file: school.signal_sheet(),
        catalog.BOOTH.file: booth(),
        "page.png": page_backdrop(),
        "classroom.png": school.classroom(),
        "blackboard.png": school.blackboard(),
        "title.png": title.backdrop(),
        "icon.png": icon.icon(),
        **{f"room_{name}.png": rooms.backdrop(name) for name in catalog.ROOM_NAMES},
        **tour.pictures(),
    }


def _surface(picture: Picture) -> pygame.Surface:
    """A picture with no clear pixel gets a palette, and so loads in a third of the time."""
    pixels, size = rgba(picture), picture.shape[::-1]
    if not pixels[..., 3].all():
        return pygame.image.frombytes(pixels.tobytes(), size, "RGBA")
    _, firsts, numbers = np.unique(picture, return_index=True, return_inverse=True)
    surface = pygame.image.frombytes(numbers.astype(np.uint8).tobytes(), size, "P")
    surface.set_palette(pixels.reshape(-1, 4)[firsts, :3].tolist())
    return surface


def main() -> None:
    for name, picture in pictures().items():
        pygame.image.save(_surface(picture), SOURCE.parent / name)


if __name__ == "__main__":
    main()
