"""The table's strategy chart, with the present hand and what the player knows of each cell."""

from functools import partial

from pygame import Rect, Surface

from game.coach.cells import ChartCell, cell_at
from game.coach.knowledge import KNOWN_STREAK, Knowledge, knowledge
from game.coach.situation import cell_name
from game.core import Action, Phase, card_of
from game.engine import Colour
from game.odds.chart import ROWS, UPCARDS, Chart, Row
from game.ui import art, paint
from game.ui.button import Button, focus_ring
from game.ui.page import BODY, Page
from game.ui.screen import Host
from sprites.palette import (
    BLUE_DARK,
    GOLD,
    INK,
    LIME,
    MIST,
    PAPER,
    PURPLE,
    RED_DARK,
    SHADE,
    SLATE,
)

_CELL = (17, 15)
_LABEL = 24
_BLOCKS = {"hard": BODY.x, "soft": BODY.x + 200, "pair": BODY.x + 400}
_TOP = BODY.y + 16
_LEGEND_Y = 224
_COLOURS = {
    Action.HIT: (BLUE_DARK, PAPER),
    Action.STAND: (GOLD, INK),
    Action.DOUBLE: (LIME, INK),
    Action.SPLIT: (PURPLE, PAPER),
    Action.SURRENDER: (RED_DARK, PAPER),
}
_LEGEND = (
    ("H", Action.HIT, "Hit"),
    ("S", Action.STAND, "Stand"),
    ("Dh", Action.DOUBLE, "Double, or else hit (Ds: stand)"),
    ("P", Action.SPLIT, "Split"),
    ("Rh", Action.SURRENDER, "Surrender, or else hit"),
)


def _name(value: int) -> str:
    return str(card_of(value).rank)


def _place(row: Row, up: int) -> Rect:
    index = [each for each in ROWS if each.kind == row.kind].index(row)
    x = _BLOCKS[row.kind] + _LABEL + UPCARDS.index(up) * _CELL[0]
    return Rect(x, _TOP + index * _CELL[1], _CELL[0] - 1, _CELL[1] - 1)


class ChartScreen(Page):
    heading = "Strategy chart"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        table = self.seat.table
        self.subheading = (
            f"{self.seat.table_name} table · your hand down the side, the dealer's card across"
        )
        self.streaks = self.seat.streaks()
        self.rows = [row for row in ROWS if row.kind != "pair" or table.rules.max_hands > 1]
        self.present: tuple[Row, int] | None = None
        if table.round and table.round.phase is Phase.PLAY:
            self.present = Chart.row(table.round.hand, table.legal_actions), table.round.up
        self.seat.note_help()
        self._cells: list[Button] = []

    def buttons(self) -> list[Button]:
        cells = self._cell_buttons()
        back = self.back_button()._replace(keys=("escape", "b"))
        marked = self.present is not None and self.present[0] in self.rows
        return [*cells, back] if marked else [back, *cells]

    def paint_body(self, canvas: Surface) -> None:
        if not self._cell_buttons():
            paint.text(canvas, "Working out the chart…", art.CENTRE, BODY.centery, PAPER, "centre")
            return
        here_row, here_up = self.present or (None, None)
        for kind in dict.fromkeys(row.kind for row in self.rows):
            first = next(row for row in self.rows if row.kind == kind)
            paint.text(canvas, kind.capitalize(), _BLOCKS[kind], _TOP - 11, MIST)
            for up in UPCARDS:
                lit = here_row is not None and (here_row.kind, here_up) == (kind, up)
                x = _place(first, up).centerx
                paint.text(canvas, _name(up), x, _TOP - 11, GOLD if lit else SHADE, "centre")
        for row in self.rows:
            area = _place(row, UPCARDS[0])
            label = f"{_name(row.number)}s" if row.kind == "pair" else str(row.number)
            marker = "▶ " * (row == here_row)
            paint.text(
                canvas, marker + label, area.x - 3, area.y + 2, GOLD if marker else SHADE, "right"
            )
        self._paint_legend(canvas)

    def _paint_legend(self, canvas: Surface) -> None:
        x = _BLOCKS["soft"] + _LABEL
        used = {button.label[0] for button in self._cells}
        legend = [entry for entry in _LEGEND if entry[0][0] in used]
        for index, (code, action, words) in enumerate(legend):
            area = Rect(x, _LEGEND_Y + index * 18, _CELL[0] - 1, _CELL[1] - 1)
            _draw_cell(canvas, area, code, _COLOURS[action], None)
            paint.text(canvas, words, area.right + 6, area.y + 3, SHADE)
        x = _BLOCKS["pair"] + _LABEL
        for index, (level, streak) in enumerate(
            zip(Knowledge, (None, 0, 1, KNOWN_STREAK), strict=True)
        ):
            area = Rect(x, _LEGEND_Y + index * 18, _CELL[0] - 1, _CELL[1] - 1)
            _draw_cell(canvas, area, "H", (SLATE, PAPER), streak)
            paint.text(canvas, level.value.capitalize(), area.right + 6, area.y + 3, SHADE)

    def _cell_buttons(self) -> list[Button]:
        """The present hand's comes first. There are none until the chart is ready."""
        if not self._cells and (chart := self.seat.chart()):
            keys = sorted(
                ((row, up) for row in self.rows for up in UPCARDS),
                key=lambda key: key != self.present,
            )
            self._cells = [self._cell_button(chart, row, up) for row, up in keys]
        return self._cells

    def _cell_button(self, chart: Chart, row: Row, up: int) -> Button:
        cell, actions = cell_at(self.seat.table.rules, chart, row, up), chart.cells[row, up]
        words = (
            f"{cell_name(row, up)}{', your hand' * ((row, up) == self.present)}: "
            f"{', or else '.join(map(str, actions))}. "
            f"{knowledge(self.streaks, cell).value.capitalize()}."
        )
        code = "P" if actions[0] is Action.SPLIT else cell.code[:2]
        look = partial(self._draw_button, cell, _COLOURS[actions[0]])
        return Button(code, _place(row, up), lambda: None, help=words, look=look)

    def _draw_button(
        self,
        cell: ChartCell,
        colours: tuple[Colour, Colour],
        canvas: Surface,
        button: Button,
        focused: bool,
    ) -> None:
        present = (cell.row, cell.up) == self.present
        colours = (PAPER, INK) if present else colours
        _draw_cell(canvas, button.rect, button.label, colours, self.streaks.get(cell))
        if focused:
            focus_ring(canvas, button.rect)


def _draw_cell(
    canvas: Surface, area: Rect, code: str, colours: tuple[Colour, Colour], streak: int | None
) -> None:
    """The play, over a dot for each right answer in a row, or a cross for a miss."""
    fill, ink = colours
    canvas.fill(fill, area)
    paint.text(canvas, code, area.centerx, area.y + 2, ink, "centre")
    if streak == 0:
        for dx, dy in ((-1, 0), (1, 0), (0, 1), (-1, 2), (1, 2)):
            canvas.set_at((area.centerx + dx, area.bottom - 4 + dy), ink)
    dots = min(streak or 0, KNOWN_STREAK)
    for dot in range(dots):
        canvas.fill(ink, (area.centerx - 2 * dots + 4 * dot + 1, area.bottom - 4, 2, 2))
