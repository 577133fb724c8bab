"""The table backdrops: lamp-lit cloth inside a padded rail."""

import numpy as np

from scripts.art.picture import Mask, Picture, recolour, solid
from scripts.art.shapes import Field, coordinates, gradient, noise, root
from scripts.art.source import drawings

WIDTH, HEIGHT = 640, 360
CLOTH = {
    "classic": "gEe",
    "strip": "ban",
    "downtown": "vxn",
    "european": "Tte",
    "tourist": "pun",
    "riverboat": "VUe",
    "custom": "sdn",
}
"""Colour letters, from under the lamp to the far corners."""
RAIL = "kYykoOOoxkvrRrrvvvxxk"
"""The rail in section, from the cloth outwards: brass, wood and leather."""
RAIL_TOP = 290
CORNER_X, CORNER_RADIUS = 78, 108


def felt(name: str) -> Picture:
    light, middle, dark = list(CLOTH[name])
    x, y = coordinates(WIDTH, HEIGHT)
    across = np.abs(2 * x + 1 - WIDTH) // 2
    reach = root(across**2 + (y - 160) ** 2 * 3)
    gloom = np.clip((reach - 222) // 3, 0, 16) + np.clip((reach - 325) // 3, 0, 16)
    cloth = gradient(CLOTH[name], gloom)
    depth = _past_the_rail(across, y)
    darker = recolour(cloth, {light: middle, middle: dark})
    woven = _motifs(name, x, y) & (depth < -9)
    cloth[woven] = darker[woven]
    cloth[depth == -7] = darker[depth == -7]
    cloth[depth >= -2] = dark
    return np.where(depth < 0, cloth, rail(depth, across, RAIL))


def rail(depth: Field, along: Field, section: str) -> Picture:
    """`section` swept along a curve, with wood grain and the seams of the padding."""
    picture = np.array(list(section))[np.clip(depth, 0, len(section) - 1)]
    picture[(picture == "O") & (noise((along + 7 * depth) // 11, depth) < 60)] = "o"
    from_seam = np.abs((along + 32) % 64 - 32)
    picture[(picture == "R") & (from_seam > 26)] = "r"
    padding = np.isin(picture, ("r", "v"))
    picture[padding & (from_seam == 32)] = "x"
    return picture


def _past_the_rail(across: Field, y: Field) -> Field:
    """How many pixels beyond the cloth's edge each point is; negative on the cloth."""
    dx = np.maximum(across - (WIDTH // 2 - CORNER_X), 0)
    dy = np.maximum(y - (RAIL_TOP - CORNER_RADIUS), 0)
    return root(dx**2 + dy**2) - CORNER_RADIUS


def _motifs(name: str, x: Field, y: Field) -> Mask:
    """The felt's motif in staggered rows, kept to the sides, where the light falls off."""
    cell = np.pad(
        solid(drawings("table")[name.replace("riverboat", "classic")]), ((5, 6), (11, 12))
    )
    row = y // 20
    shift = x + row % 2 * 16 - 1
    centre_x, centre_y = x - shift % 32 + 15, row * 20 + 9
    outside = (centre_x - WIDTH // 2) ** 2 + (centre_y - 160) ** 2 * 3 > 262**2
    whole = _past_the_rail(np.abs(centre_x - WIDTH // 2), centre_y) < -15
    return np.asarray(cell[y % 20, shift % 32] & outside & whole)
