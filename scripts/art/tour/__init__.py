"""The tour's pictures: its map, people, angles, ending and prizes."""

from scripts.art.people import large_avatar_sheet, people_sheet
from scripts.art.picture import Picture, pack
from scripts.art.shapes import outlined
from scripts.art.source import drawings
from scripts.art.tour import buildings, country, prizes
from sprites import catalog


def pictures() -> dict[str, Picture]:
    """By file name. The card backs are part of the card sheets."""
    angles = drawings("angles")
    things = [outlined(angles[name]) for name in (*catalog.ANGLE_NAMES, "deed")]
    marks = [angles[name] for name in catalog.CARD_MARK_NAMES]
    return {
        catalog.CHAMPIONS.file: people_sheet(
            catalog.CHAMPIONS, catalog.CHAMPION_NAMES, catalog.CHAMPION_FACES
        ),
        catalog.AVATARS.file: people_sheet(catalog.AVATARS, catalog.AVATAR_NAMES),
        catalog.LARGE_AVATARS.file: large_avatar_sheet(),
        catalog.ANGLES.file: pack(catalog.ANGLES, [*things, angles["corner"]], 11),
        catalog.CARD_MARKS.file: pack(catalog.CARD_MARKS, marks, len(marks)),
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
