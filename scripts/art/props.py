"""The shoe, the discard tray, the cut card and the bet circle."""

from scripts.art.picture import Picture, blank, fill, mirrored, pack, stamp, stamp_centred, tint
from scripts.art.shapes import coordinates, edge, ellipse, noise, outlined, rounded, shifted
from scripts.art.source import drawings
from scripts.art.stock import cut_card
from sprites.catalog import PROPS


def prop_sheet() -> Picture:
    circle = fill(edge(ellipse(44, 26)), "w")
    tiles = [_holder("spades"), _front(lip=True), _holder("diamonds"), _front(lip=False)]
    return pack(PROPS, [*tiles, cut_card(), circle], 6)


def wood(width: int, height: int, cut: int) -> Picture:
    """A bevelled, outlined board, lit from the upper left."""
    shape = rounded(width - 2, height - 2, cut)
    x, y = coordinates(width - 2, height - 2)
    grain = noise(x, (y + 5 * x) // 9) if height > width else noise((x + 5 * y) // 9, y)
    board = fill(shape, "O")
    board[shape & (grain < 50)] = "o"
    board[shape & ~(shifted(shape, -1, 0) & shifted(shape, 0, -1))] = "o"
    board[shape & ~(shifted(shape, 1, 0) & shifted(shape, 0, 1))] = "y"
    return outlined(board)


def _holder(suit: str) -> Picture:
    holder = wood(PROPS.width, PROPS.height, 2)
    holder[3:70, 6:58] = "k"
    holder[7:70, 9:57] = "x"
    stamp_centred(holder, fill(edge(rounded(37, 47, 3)), "o"), 32, 35)
    stamp_centred(holder, tint(mirrored(drawings("ornaments")[suit]), "o"), 32, 36)
    for x in (1, 58):
        holder[2:8, x : x + 5] = "y"
        holder[2, x : x + 5] = holder[4, x + 2] = "Y"
        holder[5, x + 2] = holder[8, x : x + 5] = "o"
    return holder


def _front(lip: bool) -> Picture:
    """The plaque; a shoe also has a brass lip with a notch for the dealer's finger."""
    front = blank(PROPS.width, PROPS.height)
    if lip:
        plate = rounded(56, 12, 1)
        plate[:7, 14:42] &= ~ellipse(28, 16)[9:]
        brass = fill(plate, "y")
        brass[plate & ~shifted(plate, 0, 1)] = "Y"
        brass[3, [4, 51]], brass[4, [4, 51]] = "w", "o"
        stamp(front, outlined(brass), 3, 55)
    stamp(front, wood(PROPS.width, 20, 1), 0, 64)
    stamp(front, fill(rounded(58, 15, 1), "y"), 3, 67)
    front[81, 4:60] = "Y"
    front[68:81, 4:60] = "k"
    return front
