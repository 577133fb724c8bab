"""The table and what goes with it: cloth, rail, chip rack, limits sign and chairs."""

import numpy as np

from scripts.art.chips import DENOMINATIONS
from scripts.art.light import cast, darken
from scripts.art.picture import (
    Picture,
    blank,
    fill,
    numbered,
    paired,
    recolour,
    solid,
    stamp,
    stamp_centred,
    tint,
)
from scripts.art.rail import rail
from scripts.art.rooms.decor import Look, arch, framed, panel, post, tiled
from scripts.art.shapes import (
    Field,
    coordinates,
    dither,
    gradient,
    outlined,
    root,
    shifted,
    shrunk,
)
from scripts.art.source import drawings
from sprites import stage

RAIL = "k12kvrRrrvvxk"
"""The rail in section, from the cloth outwards: 1 and 2 are the trim, and the rest is padding."""
APRON = "22111112k"
"""The table's side, from the rail down: 1 and 2 are its wood."""
FAR_RADIUS = 20
BORDER = 12
"""How far in from the rail the felt's motifs lie."""
CORNER_STEPS = ((100, 0), (98, 19), (93, 37), (84, 54))
"""The cosine and sine, in hundredths, of each motif's angle round the corner."""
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
    """A felt to lay on any table, with its border stitched in `thread`."""
    depth, _ = _rail_coordinates(*coordinates(stage.WIDTH, stage.HEIGHT))
    cloth = _cloth(colours + thread, motif, depth)
    left, top, width, height = stage.RACK
    cloth[depth >= 0] = cloth[top : top + height, left : left + width] = "."
    return cloth


def _cloth(colours: str, motif: Picture, depth: Field) -> Picture:
    """A pool of lamplight between two rows of motifs, inside a line of thread."""
    x, y = coordinates(stage.WIDTH, stage.HEIGHT)
    light, middle, dark, thread = list(colours)
    cloth = gradient(light + middle, (_reach(x, y) - 172) // 3)
    cloth[(depth == -5) & (y > stage.FELT_TOP + 5)] = thread
    for point in _border_points():
        stamp_centred(cloth, tint(motif, thread), *point)
    cloth[depth >= -4] = middle
    cloth[depth >= -2] = dark
    return cloth


def _border_points() -> list[stage.Point]:
    """Even steps down each side and into the corner. They stop short of the company's bets."""
    radius = stage.CORNER_RADIUS - stage.RAIL_WIDTH - BORDER
    x, y = stage.TABLE_SIDE + stage.CORNER_RADIUS, stage.TABLE_BOTTOM - stage.CORNER_RADIUS
    left = [(x - radius, y - 24 * step) for step in (1, 2, 3)]
    left += [(x - radius * cos // 100, y + radius * sin // 100) for cos, sin in CORNER_STEPS]
    return left + [(stage.WIDTH - 1 - x, y) for x, y in left]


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


def add_chairs(room: Picture, look: Look, upholstery: Picture) -> None:
    chair = _chair(look, upholstery)
    for x, y in stage.SEATS:
        cast(room, chair, x - 1, y + 6)


def _chair(look: Look, upholstery: Picture) -> Picture:
    """An armchair, whose seat is where a player's name plate goes."""
    shape = arch(36, 38, look.chair_curve)
    cushion = shrunk(shrunk(shrunk(shape)))
    back = np.where(cushion, tiled(upholstery, 36, 38), fill(shape, look.chair[1]))
    back[shape & ~(shifted(shape, 1, 1) & shifted(shape, 0, 2))] = look.chair[0]
    darken(back, cushion & ~shifted(cushion, 2, 2))
    half = numbered(drawings("table")["armchair"], look.chair)
    chair = blank(42, 26 + len(half))
    stamp(chair, outlined(back), 2, 0)
    stamp(chair, paired(half), 0, 26)
    return chair
