"""The table and what goes with it: cloth, rail, chip rack, limits sign and chairs."""

import numpy as np

from scripts.art.chips import DENOMINATIONS
from scripts.art.light import cast, darken
from scripts.art.picture import Mask, Picture, blank, fill, numbered, recolour, solid, stamp
from scripts.art.rail import rail
from scripts.art.rooms.decor import Look, arch, framed, moulding, panel, post, tiled
from scripts.art.shapes import (
    Field,
    coordinates,
    dither,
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
APRON = "22111112k"
"""The table's side, from the rail down: 1 and 2 are its wood."""
FAR_RADIUS = 20
RACK = ((1, 4), (2, 5), (2, 4), (3, 5), (4, 4), (5, 3), (3, 4), (2, 5), (2, 3), (0, 4))
"""Each row of the chip rack, as denomination and count."""


def table(look: Look, motif: Picture) -> Picture:
    x, y = coordinates(stage.WIDTH, stage.HEIGHT)
    depth, along = _rail_coordinates(x, y)
    top = depth < len(RAIL)
    picture = blank(stage.WIDTH, stage.HEIGHT)
    apron = numbered(np.array(list(APRON)), look.wood)
    for drop in range(len(APRON), 0, -1):
        picture[shifted(top, 0, drop)] = apron[drop - 1]
    darken(picture, along % 32 == 0)
    picture[solid(picture) & dither(y - stage.TABLE_BOTTOM + 16)] = "k"
    picture[top] = _upholstered(rail(depth, along, RAIL), look)[top]
    picture[depth < 0] = _cloth(look.cloth, motif, depth)[depth < 0]
    stamp(picture, _rack(look), *stage.RACK[:2])
    return picture


def loose_cloth(colours: str, motif: Picture, thread: str) -> Picture:
    """A felt to lay on any table, with its motifs and its line stitched in `thread`."""
    x, y = coordinates(stage.WIDTH, stage.HEIGHT)
    depth, _ = _rail_coordinates(x, y)
    cloth = _cloth(colours, motif, depth)
    cloth[_motifs(motif, x, y) | (depth == -8)] = thread
    left, top, width, height = stage.RACK
    cloth[depth >= 0] = cloth[top : top + height, left : left + width] = "."
    return cloth


def _cloth(colours: str, motif: Picture, depth: Field) -> Picture:
    """A pool of lamplight, with motifs and a line woven round it, and the rail's shadow."""
    x, y = coordinates(stage.WIDTH, stage.HEIGHT)
    light, middle, dark = list(colours)
    cloth = gradient(light + middle, (_reach(x, y) - 186) // 2)
    woven = _motifs(motif, x, y) | (depth == -8)
    cloth[woven] = np.where(_reach(x, y) < 202, middle, light)[woven]
    cloth[depth >= -4] = middle
    cloth[depth >= -2] = dark
    return cloth


def _reach(x: Field, y: Field) -> Field:
    """How far each point is from the middle of the lamp's oval pool."""
    return root((x - stage.WIDTH // 2) ** 2 + (y - 180) ** 2 * 2)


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
    outside = _reach(centre_x, centre_y) > 218
    whole = _rail_coordinates(centre_x, centre_y)[0] < -13
    return np.asarray(cell[y % 20, shift % 32] & outside & whole)


def _rack(look: Look) -> Picture:
    """The house's chips, on edge in their grooves."""
    rack = panel(*stage.RACK[2:], "k", look.trim[0] + "k")
    for groove, (denomination, count) in enumerate(RACK):
        chip, left = DENOMINATIONS[denomination], 3 + 8 * groove
        stamp(rack, post("ndssdn", 9), left, 2)
        for index in range(count):
            edge = np.array([list("111112"), list("222222")])
            edge[0, 1 + index % 2 * 2 :][:2] = "3"
            stamp(rack[2:], numbered(edge, chip.clay + chip.spot), left, 7 - 2 * index)
    return rack


def add_sign(room: Picture, look: Look) -> None:
    x, y, width, height = stage.SIGN
    sign = framed(blank(width, height, "k"), look.trim[::-1])
    sign[[0, 0, -1, -1], [0, -1, 0, -1]] = "."
    cast(room, outlined(sign), x - 3, y - 3)


def add_seats(room: Picture, look: Look, upholstery: Picture) -> None:
    """Each chair is drawn up to a wing of the table, which runs in under the rail."""
    for x, y in stage.SEATS:
        cast(room, _chair(look, upholstery), x, y + 6)
        wing = _wing(look)
        left = x - 2 if x < stage.WIDTH // 2 else x + catalog.PLAYERS.width + 2 - wing.shape[1]
        cast(room, wing, left, y + catalog.PLAYERS.height - 1)


def _wing(look: Look) -> Picture:
    """A padded, studded ledge on a panelled front."""
    wing = blank(110, 30)
    stamp(wing, tiled(panel(17, 13, look.wood[1], "k" + look.wood), 102, 13), 4, 15)
    stamp(wing, moulding("k", 102), 4, 15)
    stamp(wing, moulding(look.trim[1] + look.wood[1], 104), 3, 28)
    ledge = moulding("rRrrrrrrrvvvvvx", 110)
    ledge[11, 3::4], ledge[12, 3::4] = "1", "x"
    stamp(wing, np.where(rounded(110, 15, 2), _upholstered(ledge, look), "."), 0, 0)
    return outlined(wing)


def _chair(look: Look, upholstery: Picture) -> Picture:
    shape = arch(38, 38, look.chair_curve)
    cushion = shrunk(shrunk(shrunk(shape)))
    back = np.where(cushion, tiled(upholstery, 38, 38), fill(shape, look.chair[1]))
    back[shape & ~(shifted(shape, 1, 1) & shifted(shape, 0, 2))] = look.chair[0]
    darken(back, cushion & ~shifted(cushion, 2, 2))
    return outlined(back)
