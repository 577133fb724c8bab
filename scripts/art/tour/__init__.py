"""The tour's pictures: its map, its ending and its prizes."""

from scripts.art.picture import Picture
from scripts.art.tour import buildings, country, prizes
from sprites import catalog


def pictures() -> dict[str, Picture]:
    """By file name. The card backs are part of the card sheets."""
    return {
        "map.png": country.backdrop(),
        "ending.png": country.ending(),
        catalog.BUILDINGS.file: buildings.building_sheet(),
        catalog.BADGES.file: prizes.badge_sheet(),
        catalog.BIG_STARS.file: prizes.big_star_sheet(),
        catalog.TROPHIES.file: prizes.trophy_sheet(),
        catalog.GRAND_CUPS.file: prizes.grand_cup_sheet(),
        catalog.SHELF.file: prizes.bare_shelf(),
        **{f"felt_{name}.png": prizes.felt(name) for name in prizes.CLOTHS},
    }
