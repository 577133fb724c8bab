"""A paddle steamer's saloon at sunset, with the wheel turning outside."""

import numpy as np

from scripts.art.light import glow
from scripts.art.picture import Picture, fill, stamp, stamp_centred
from scripts.art.rooms import decor
from scripts.art.rooms.decor import Look, Props, hang, moulding, panel, post, stand
from scripts.art.shapes import coordinates, edge, ellipse, gradient, grown, noise, outlined

LOOK = Look(cloth="VUxO", padding="NAox", trim="Yy", chair="yODTt", chair_curve=14)
PROPS = Props("riverboat")
WINDOWS = ((56, 78), (200, 78), (362, 78), (506, 78))
"""Each window's left edge and width."""
SHORE = 31
SUN = 222


def wall(tick: int) -> Picture:
    picture = decor.tiled(post("ooooooox", 1), decor.WIDTH, decor.HEIGHT)
    stamp(picture, decor.tiled(panel(20, 18, "o", "xOo"), decor.WIDTH, 18), 0, 48)
    stamp(picture, moulding("Yyx"), 0, 46)
    for x in (167, 473, 20, 620):
        glow(picture, x, 22, 24)
    stamp(picture, _curtain(), 288, 0)
    view = _river(tick)
    for left, width in WINDOWS:
        glass = np.where(decor.arch(width, 38, 13), view[10:48, left : left + width], ".")
        hang(picture, decor.rimmed(glass, "xwhk"), left + width // 2, 6)
        hang(picture, outlined(moulding("whm", width + 10)), left + width // 2, 48)
    for x in (46, 144, 190, 288, 352, 450, 496, 594):
        hang(picture, _column(), x, 0)
    hang(picture, PROPS.outlined("ring"), 167, 14)
    hang(picture, _helm(), 473, 11)
    for x in (20, 620):
        hang(picture, PROPS.outlined("lantern"), x, 13)
    for x in (167, 473):
        stand(picture, PROPS.outlined("fern"), x)
    hang(picture, decor.tiled(PROPS["fretwork"], decor.WIDTH, 6), decor.WIDTH // 2, 0)
    return picture


def _river(tick: int) -> Picture:
    x, y = decor.wall_coordinates()
    view = gradient("pIqNY", (y - 8) * 3)
    view[(noise((x + 9 * y) // 14, y, 2) < 22) & (y % 2 == 0) & (y < 24)] = "f"
    stamp_centred(view, fill(ellipse(15, 15), "L"), SUN, SHORE - 4)
    view[y >= SHORE - 1 - noise(x // 3, x * 0) % 3 * (np.abs(x - SUN) > 9)] = "u"
    for tree in (62, 108, 194, 368, 420, 512, 528, 566):
        stamp(view, PROPS["cypress"], tree, SHORE - 15 + tree % 3)
    water = gradient("Ipa", (y - SHORE) * 2)
    ripples = noise((x + 5 * y) // 5, y, 1)
    water[(ripples < 45) & (y % 2 == 1)] = "q"
    water[(np.abs(x - SUN) < 3 + ripples % 6) & (y % 2 == 1) & (y < 44)] = "Y"
    view = np.where(y > SHORE, water, view)
    stamp(view, PROPS["steamer"], 84, SHORE - 6)
    stamp_centred(view, _paddle_wheel(tick), 258, 42)
    spray = (np.abs(x - 256) < 26) & (noise(x, y, tick) < (y - 42) * 40)
    view[spray] = np.where(noise(y, x, tick) < 150, "w", "i")[spray]
    return view


def _paddle_wheel(tick: int) -> Picture:
    """Red buckets that turn under a white housing."""
    size = 53
    arms = decor.spokes(size, decor.turning(tick))
    wheel = fill(ellipse(size, size, 5), "W")
    wheel[edge(ellipse(size, size, 12)) | edge(ellipse(size, size, 18))] = "r"
    wheel[arms & ellipse(size, size, 6)] = "R"
    rim = ellipse(size, size, 6) & ~ellipse(size, size, 13)
    wheel[grown(arms) & rim], wheel[arms & rim] = "R", "q"
    wheel[ellipse(size, size, 22)], wheel[ellipse(size, size, 24)] = "y", "L"
    for margin, colour in enumerate("kwwRh"):
        wheel[ellipse(size, size, margin) & ~ellipse(size, size, margin + 1)] = colour
    return wheel


def _curtain() -> Picture:
    """Velvet behind the dealer, under a fringed swag."""
    x, y = coordinates(64, decor.HORIZON)
    curtain = decor.tiled(post("tTTDDTTt", 1), 64, decor.HORIZON)
    sag = 13 - (x % 32 - 16) ** 2 // 40
    curtain[y < sag] = np.where((sag - y) % 3 == 0, "t", "T")[y < sag]
    curtain[y == sag], curtain[(y == sag + 1) & (x % 2 == 0)] = "Y", "y"
    return curtain


def _column() -> Picture:
    column = post(".kwwhmk.")
    for top in (7, 44):
        stamp(column, outlined(moulding("Yy", 6)), 0, top)
    return column


def _helm() -> Picture:
    size = 25
    arms = decor.spokes(size, ((1, 0), (0, 1), (1, 1), (1, -1))) & ellipse(size, size)
    helm = fill(arms, "y")
    helm[ellipse(size, size, 3) & ~ellipse(size, size, 5)] = "N"
    helm[edge(ellipse(size, size, 5))], helm[ellipse(size, size, 10)] = "A", "Y"
    return outlined(helm, "x")
