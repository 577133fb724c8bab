"""The table and what goes with it: cloth, rail, chip rack, limits sign and chairs."""

import numpy as np

from scripts.art.chips import DENOMINATIONS
from scripts.art.light import DARKER, cast, darken
from scripts.art.picture import Mask, Picture, blank, fill, recolour, solid, stamp
from scripts.art.rail import rail
from scripts.art.rooms.decor import Look, arch, framed, moulding, panel, post, tiled
from scripts.art.shapes import (
    Field,
    coordinates,
    gradient,
    outlined,
    root,
    rounded,
    shifted,
    shrunk,
)
from sprites import catalog, stage

RAIL = "k12kvrRrrvvxk"
"""The rail in section, from the cloth outwards: 1 and 2 are the trim, and the rest is padding."""
FAR_RADIUS = 20
RACK = ((0, 7), (1, 9), (2, 8), (2, 9), (3, 9), (4, 6), (5, 4), (4, 8), (3, 7), (2, 9), (2, 6),
        (1, 8))  # fmt: skip
"""Each row of the chip rack, as denomination and count."""


def table(look: Look, motif: Picture) -> Picture:
    x, y = coordinates(stage.WIDTH, stage.HEIGHT)
    depth, along = _rail_coordinates(x, y)
    reach = root((x - stage.WIDTH // 2) ** 2 + (y - 180) ** 2 * 2)
    gloom = np.clip((reach - 186) // 2, 0, 16) + np.clip((reach - 268) // 2, 0, 16)
    cloth = gradient(look.cloth, gloom)
    darker = recolour(cloth, dict(zip(look.cloth, look.cloth[1:], strict=False)))
    pattern = _motifs(motif, x, y) | (depth == -7) | ((depth >= -5) & (y < stage.FELT_TOP + 9))
    cloth[pattern] = darker[pattern]
    cloth[depth >= -2] = look.cloth[-1]
    padded = _upholstered(rail(depth, along, RAIL), look)
    picture = np.where(depth < 0, cloth, np.where(depth < len(RAIL), padded, "."))
    stamp(picture, _rack(), *stage.RACK[:2])
    return picture


def _upholstered(picture: Picture, look: Look) -> Picture:
    return recolour(picture, dict(zip("Rrvx12", look.padding + look.trim, strict=True)))


def _rail_coordinates(x: Field, y: Field) -> tuple[Field, Field]:
    """How far each point is beyond the cloth's edge (negative on it), and how far round."""
    across = np.abs(2 * x + 1 - stage.WIDTH) // 2
    far = y < stage.TABLE_BOTTOM - stage.CORNER_RADIUS
    radius = np.where(far, FAR_RADIUS, stage.CORNER_RADIUS)
    dx = across + 1 - (stage.WIDTH // 2 - stage.TABLE_SIDE - radius)
    dy = radius + np.where(far, stage.TABLE_TOP - y, y + 1 - stage.TABLE_BOTTOM)
    out_x, out_y = np.maximum(dx, 0), np.maximum(dy, 0)
    distance = root(out_x**2 + out_y**2) + np.minimum(np.maximum(dx, dy), 0)
    round_the_corner = 256 * out_x // np.maximum(out_x + out_y, 1)
    along = np.where(far, np.where(dy > dx, across, y - 44), np.minimum(dx, 0) + round_the_corner)
    return distance - radius + stage.RAIL_WIDTH - 1, along


def _motifs(motif: Picture, x: Field, y: Field) -> Mask:
    """The felt's motif in staggered rows, kept to the sides, where the light falls off."""
    cell = np.pad(solid(motif), ((5, 6), (11, 12)))
    row = y // 20
    shift = x + row % 2 * 16 - 1
    centre_x, centre_y = x - shift % 32 + 15, row * 20 + 9
    outside = (centre_x - stage.WIDTH // 2) ** 2 + (centre_y - 180) ** 2 * 2 > 170**2
    whole = _rail_coordinates(centre_x, centre_y)[0] < -13
    return np.asarray(cell[y % 20, shift % 32] & outside & whole)


def _rack() -> Picture:
    """The house's chips, on edge in their grooves."""
    rack = panel(*stage.RACK[2:], "k", "mk")
    for groove, (denomination, count) in enumerate(RACK):
        chip = DENOMINATIONS[denomination]
        (clay, shade), spot = chip.clay, chip.spot[0]
        stamp(rack, post("ndddddn", 9), 3 + 8 * groove, 2)
        for row in range(count):
            edge = [shade, *(clay if row % 2 == 0 else shade) * 5, shade]
            if row % 2 == 0:
                edge[1 + (row + groove) * 2 % 5] = spot
            rack[10 - row, 3 + 8 * groove : 10 + 8 * groove] = edge
    return rack


def add_sign(room: Picture, look: Look) -> None:
    x, y, width, height = stage.SIGN
    sign = framed(blank(width, height, "k"), look.trim[::-1])
    sign[[0, 0, -1, -1], [0, -1, 0, -1]] = "."
    cast(room, outlined(sign), x - 3, y - 3)


def add_chairs(room: Picture, look: Look, upholstery: Picture) -> None:
    """Each chair is drawn up to a ledge, which runs in under the table's rail."""
    plate_x, plate_y, *plate = stage.NAME_PLATE
    for x, y in stage.SEATS:
        cast(room, _chair(look, upholstery), x, y + 6)
        ledge = _upholstered(moulding("Rrrrrrrrrrrrrvx", 80), look)
        ledge[~rounded(80, 15, 2)] = "."
        left = x - 3 if x < stage.WIDTH // 2 else x + catalog.PLAYERS.width - 79
        cast(room, outlined(ledge), left, y + catalog.PLAYERS.height - 1)
        stamp(room, fill(rounded(plate[0] + 2, plate[1], 1), "k"), x + plate_x - 1, y + plate_y)


def _chair(look: Look, upholstery: Picture) -> Picture:
    light, dark = look.chair[0], look.chair[1]
    shape = arch(38, 50, look.chair_curve)
    cushion = shrunk(shrunk(shrunk(shape)))
    back = np.where(cushion, tiled(upholstery, 38, 50), fill(shape, dark))
    back[shape & ~shifted(shape, 1, 1) | shape & ~shifted(shape, 0, 2)] = light
    darken(back, cushion & ~shifted(cushion, 2, 2))
    chair = blank(38, 68)
    stamp(chair, moulding(dark + DARKER[dark], 30), 4, 59)
    for x in (3, 32):
        stamp(chair, post(light + dark + DARKER[dark], 20), x, 48)
    stamp(chair, back, 0, 0)
    darken(chair, coordinates(38, 68)[1] >= 50)
    return outlined(chair)
