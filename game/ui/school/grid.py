"""A chart's cells, in the colours and with the marks that they have on every screen."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect, Surface

from game.coach.knowledge import KNOWN_STREAK
from game.core import Action, card_of
from game.engine import Colour
from game.odds.chart import UPCARDS, Row, code_of, parse_cell
from game.ui import paint
from sprites import palette
from sprites.palette import CHALK, INK, PAPER

COLOURS = {
    Action.HIT: (palette.BLUE_DARK, PAPER),
    Action.STAND: (palette.GOLD, INK),
    Action.DOUBLE: (palette.LIME, INK),
    Action.SPLIT: (palette.PURPLE, PAPER),
    Action.SURRENDER: (palette.RED_DARK, PAPER),
}
_DIM_FILLS = palette.NAVY, palette.WOOD, palette.GREEN_DARK, palette.PLUM, palette.MAROON
DIM = {play: (fill, palette.SHADE) for play, fill in zip(COLOURS, _DIM_FILLS, strict=True)}
"""The colours of cells that are not highlighted."""
_BAR, _CORNER = 5, 4


class ChartBlock(NamedTuple):
    """One section of the chart (hard, soft or pairs), and where its first cell is."""

    rows: tuple[Row, ...]
    x: int
    y: int
    pitch: tuple[int, int]

    def places(self) -> Iterator[tuple[Row, int, Rect]]:
        across, down = self.pitch
        for line, row in enumerate(self.rows):
            for column, up in enumerate(UPCARDS):
                corner = self.x + column * across, self.y + line * down
                yield row, up, Rect(corner, (across - 1, down - 1))

    def paint_frame(self, canvas: Surface, lit: tuple[Row, int] | None = None) -> None:
        """Draw the background and the labels, highlighting those of the cell `lit`."""
        across, down = self.pitch
        lit_row, lit_up = lit if lit and lit[0] in self.rows else (None, None)
        canvas.fill(INK, (self.x - 1, self.y - 1, across * 10 + 1, down * len(self.rows) + 1))
        paint.text(canvas, self.rows[0].kind.title(), self.x - 2, self.y - 10, PAPER, "right")
        for row, up, area in self.places():
            if row == self.rows[0]:
                if up == lit_up:
                    paint.block(canvas, area.move_to(top=self.y - 12, height=11), PAPER)
                colour = INK if up == lit_up else CHALK
                paint.text(canvas, rank(up), area.centerx, self.y - 10, colour, "centre")
            if up == UPCARDS[0]:
                label = f"{rank(row.number)}s" if row.kind == "pair" else str(row.number)
                if row == lit_row:
                    paint.block(canvas, area.move_to(left=self.x - 22, width=21), PAPER)
                colour = INK if row == lit_row else CHALK
                paint.text(canvas, label, self.x - 3, area.centery - 3, colour, "right")


def rank(value: int) -> str:
    return str(card_of(value).rank)


def short(code: str) -> str:
    """A cell's code, cut to fit: one letter for a split, and otherwise up to two."""
    return "P" if code[0] == "P" else code[:2]


def draw_cell(
    canvas: Surface, area: Rect, code: str, colours: tuple[Colour, Colour] | None = None
) -> None:
    fill, ink = colours or COLOURS[parse_cell(code)[0]]
    canvas.fill(fill, area)
    paint.text(canvas, short(code), area.centerx, area.centery - 3, ink, "centre")


def draw_marked_cell(
    canvas: Surface, area: Rect, code: str, streak: int | None, *, indexed: bool = False
) -> None:
    """Draw a cell with a bar for its streak, and a corner for an index. A missed cell is white."""
    fill, ink = (PAPER, INK) if streak == 0 else COLOURS[parse_cell(code)[0]]
    canvas.fill(palette.RED if streak == 0 else fill, area)
    face = area.inflate(-2, -2)
    if streak:
        length = face.width * (min(streak, KNOWN_STREAK) + 2) // (KNOWN_STREAK + 2)
        canvas.fill(ink, (face.x, face.bottom - _BAR, length, _BAR))
        face = face.move_to(height=paint.CAPITALS)
    draw_cell(canvas, face, code, (fill, ink))
    for row in range(_CORNER if indexed else 0):
        canvas.fill(ink, (area.right - _CORNER + row, area.top + row, _CORNER - row, 1))


def draw_play(canvas: Surface, play: Action, x: int, y: int) -> None:
    """A cell by itself, 13 px square, to stand before a line of text at `y`."""
    canvas.fill(INK, (x, y - 3, 13, 13))
    draw_cell(canvas, Rect(x + 1, y - 2, 11, 11), code_of((play,)))


def play_tile(
    canvas: Surface, play: Action | None, x: int, y: int, *, on_felt: bool = True
) -> None:
    """Draw a play's name in its colours, centred on `x`. None means not surrendering."""
    fill, ink = COLOURS.get(play or Action.DECLINE, (palette.SLATE, PAPER))
    area = Rect(x - 27, y - 2, 54, 11)
    if on_felt:
        paint.panel(canvas, area.inflate(0, 2), fill, PAPER)
    else:
        paint.block(canvas, area, fill)
    paint.text(canvas, str(play or "play on").capitalize(), x, y, ink, "centre")
