"""Where things stand in a room: what the backdrops are drawn to, and the game draws over.

A point is (x, y) and a box is (x, y, width, height), on the canvas unless it says otherwise.
"""

Point = tuple[int, int]
Box = tuple[int, int, int, int]

WIDTH, HEIGHT = 640, 360

WALL_TOP = 14
"""The room starts here, under the top bar."""
TABLE_TOP = 68
FELT_TOP = 80
TABLE_BOTTOM = 322
TABLE_SIDE = 42
"""How much floor shows on each side of the table."""
CORNER_RADIUS = 150
RAIL_WIDTH = 13

DEALER: Point = (292, 14)
"""The top left of the dealer's tile, which ends at the table's edge."""
SIGN: Box = (368, 45, 68, 23)
"""The blank face of the limits sign, with room for two lines."""
IDLE: Point = (192, 14)
"""The top left of the tile that moves while the game waits."""
RACK: Box = (278, 68, 84, 13)
"""The house's chips."""
LETTERING: Box = (175, 150, 290, 40)
"""The felt is its plain base colour here."""

SEATS: tuple[Point, ...] = ((598, 104), (592, 212), (8, 212), (2, 104))
"""The top left of a player's tile in each chair, in the order of the deal."""
NAME_PLATE: Box = (1, 42, 38, 11)
"""Where a name goes on the seat of a chair, measured from its place in `SEATS`."""

TRAY: Point = (197, 149)
"""The middle of the bottom of the discard tray, which is as tall as the shoe's cards need."""
TRAY_FLOOR = 86
"""The row of the tray's tile on which the discards stand."""
DECK_HEIGHT = 10
"""How high 52 cards stand in the tray."""
SHOE: Point = (408, 97)
"""The top left of the shoe's tile."""
SHOE_CARDS_SPAN = (24, 57)
"""The columns of the shoe's tile at which its cards end when it is empty and when it is full."""

BLACKBOARD: Box = (176, 14, 452, 236)
"""The slate on the classroom's wall."""
DESK_TOP = 274
"""Where the classroom's desk starts, and its teacher ends."""
