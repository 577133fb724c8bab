"""Chips lying on the table and seen from above as buttons, and the circle that they are bet in."""

from typing import NamedTuple

import numpy as np

from scripts.art.picture import Mask, Picture, fill, numbered, pack, paired, stamp_centred, tint
from scripts.art.shapes import coordinates, edge, ellipse, shifted, shrunk
from scripts.art.source import drawings
from sprites.catalog import CHIP_BUTTONS, CHIPS, PROPS, SMALL_CHIPS

THICKNESS = 3
TURN = 720


class Chip(NamedTuple):
    label: str
    clay: str
    """Colour letters: lit and in shade."""
    spot: str
    """Colour letters: an edge spot, lit and in shade."""
    pattern: str
    """Once round the rim, starting at the front; # is a spot."""
    drawing: str
    """Which picture shows it lying on the table."""


DENOMINATIONS = (
    Chip("50¢", "qR", "wh", "#..........#" * 2, "four"),
    Chip("1", "wh", "Bb", "#....#" * 4, "four"),
    Chip("5", "Rr", "wh", "#....#" * 6, "six"),
    Chip("25", "Gg", "wh", ".##......##." * 4, "eight"),
    Chip("100", "nk", "Yy", "#....#" * 8, "eight"),
    Chip("500", "Pp", "wh", "#.#......#.#" * 3, "six"),
)


def chip_sheet() -> Picture:
    return pack(CHIPS, [lying(chip) for chip in DENOMINATIONS], 6)


def small_sheet() -> Picture:
    return pack(SMALL_CHIPS, [small(chip) for chip in DENOMINATIONS], 6)


def button_sheet() -> Picture:
    return pack(CHIP_BUTTONS, [from_above(chip) for chip in DENOMINATIONS], 6)


def bet_circle() -> Picture:
    return fill(edge(ellipse(PROPS.width, PROPS.height)), "w")


def lying(chip: Chip) -> Picture:
    return _whole(drawings("chips")[chip.drawing], chip)


def small(chip: Chip) -> Picture:
    return _whole(drawings("small")["chip"], chip)


def _whole(left: Picture, chip: Chip) -> Picture:
    return numbered(paired(left), chip.clay + chip.spot)


def from_above(chip: Chip) -> Picture:
    size = CHIP_BUTTONS.width
    disc, inlay = ellipse(size, size), ellipse(size, size, 5)
    clay = shrunk(disc)
    spots = _spots(chip, size, size) & clay & ~ellipse(size, size, 4)
    lower_rim = clay & ~shifted(clay, 0, -1)
    picture = fill(disc, "k")
    picture[clay] = np.where(spots, chip.spot[0], chip.clay[0])[clay]
    picture[lower_rim] = np.where(spots, chip.spot[1], chip.clay[1])[lower_rim]
    picture[edge(ellipse(size, size, 4))] = chip.clay[1]
    picture[picture == "n"] = "s"  # Black clay would vanish on the dark bar behind the buttons.
    picture[inlay] = "w"
    stamp_centred(picture, tint(drawings("table")[chip.label], "k"), size // 2, size // 2 - 1)
    return picture


def _spots(chip: Chip, width: int, height: int) -> Mask:
    """The wedges of an ellipse that hold edge spots, by a whole-number arctangent."""
    x, y = coordinates(width, height)
    across, down = np.abs(2 * x + 1 - width) * height, (2 * y + 1 - height) * width
    slope = 256 * np.minimum(across, np.abs(down)) // np.maximum(across, np.abs(down))
    angle = (slope * 90 * 256 + slope * (256 - slope) * 31) // 256**2
    angle = np.where(across > np.abs(down), TURN // 4 - angle, angle)
    angle = np.where(down < 0, TURN // 2 - angle, angle)
    return np.asarray(np.array(list(chip.pattern))[angle * len(chip.pattern) // TURN] == "#")
