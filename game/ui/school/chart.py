"""A table's strategy chart: what the player knows of each cell, and the chosen cell's prices."""

from functools import partial

from pygame import Rect, Surface

from game.coach.cells import ChartCell, row_of
from game.coach.knowledge import KNOWN_STREAK, knowledge
from game.coach.situation import Situation
from game.coach.thumb import never_insure
from game.core import Action, Rules, dollars
from game.counting import Index
from game.counting.index import departure, indices_by_cell
from game.engine import Input, Key
from game.english import listed
from game.odds.chart import Chart, Row, code_of
from game.school.course import CellPrices, cell_prices
from game.school.student import Student
from game.ui import art, decor, paint
from game.ui.button import BRIGHT, Button, focus_ring
from game.ui.help import note_help
from game.ui.page import BODY, footer
from game.ui.school import blackboard, grid, widgets
from game.ui.school.blackboard import MEANINGS, WORKING, BlackboardPage, course_of
from game.ui.school.drill import open_drill
from game.ui.school.grid import ChartBlock
from game.ui.screen import Host
from game.ui.table.controls import plays_at
from sprites.palette import CHALK, GREEN, INK, PAPER, RED_DARK, SHADE, WOOD

_PITCH = (17, 16)
_LEFTS = {"hard": BODY.x + 24, "soft": BODY.x + 223, "pair": BODY.x + 422}
_HARDEST = Row("hard", 16), 10
_TOP = BODY.y + 12
_KEY = Rect(_LEFTS["soft"] - 22, _TOP + 8 * _PITCH[1] + 2, 196, 30)
_CARD = Rect(_KEY.x - 1, _TOP + 10 * _PITCH[1] + 3, BODY.right - _KEY.x + 1, 97)


class ChartScreen(BlackboardPage):
    """The chart of `table_name`, or by default of the player's own table."""

    heading = "Strategy chart"

    def __init__(self, host: Host, table_name: str = "") -> None:
        super().__init__(host, table_name or host.seat.table_name)
        table, seated_here = self.seat.table, self.table_name == self.seat.table_name
        self.subheading = f"{self.venue.title}. Your hand is down the side, the dealer's across."
        self.present: tuple[Row, int] | None = None
        """The cell of the hand that waits at the table."""
        if seated_here and table.in_round and not table.view.is_insurance:
            self.present = row_of(table.view), table.view.up
        note_help(self.seat)
        self.footnote = _letters(self.rules)
        self.bet = table.bet if self.present else Student(self.seat).bet
        self.chosen: ChartCell | None = None
        self._blocks: list[ChartBlock] = []
        self._cells: dict[ChartCell, Button] = {}
        self._counting = seated_here and self.seat.counting
        self._indices: dict[tuple[Row, int] | None, list[str]] | None = None
        """For a counter, the text of each cell's indices. Insurance is under None."""
        self._take_course()

    def new_prompt(self) -> None:
        super().new_prompt()
        self.streaks = self.seat.stats.streaks()

    def update(self, dt: float) -> bool:
        super().update(dt)
        waits = self._counting and self._indices is None
        return (self.chosen is None and self._take_course()) | (waits and self._take_indices())

    def buttons(self) -> list[Button]:
        back = self.back_button()._replace(keys=("escape", "b"))
        if not self.chosen:
            return [back]
        label = f"Drill: {Situation(self.chosen.row, self.chosen.up)}"
        drill = Button("drill", label, footer(136)[0], self._drill, ("d", "space", "pad x"), BRIGHT)
        return [*self._cells.values(), drill, back]

    def handle(self, event: Input) -> None:
        """Arrow keys select a cell. Hovering does not, so the pointer can cross to Drill."""
        super().handle(event)
        if isinstance(event, Key):
            focused = self.focused(self.buttons())
            self.chosen = next((c for c in self._cells if self._cells[c] is focused), self.chosen)

    def draw(self, canvas: Surface) -> None:
        """Draw the chosen cell's ring last, so that its neighbours do not cover it."""
        super().draw(canvas)
        if self.chosen:
            focus_ring(canvas, self._cells[self.chosen].rect)
            paint.outline(canvas, self._cells[self.chosen].rect.inflate(6, 6), INK)

    def paint_body(self, canvas: Surface) -> None:
        if not self.chosen:
            paint.text(canvas, WORKING, art.CENTRE, BODY.centery, PAPER, "centre")
            return
        for block in self._blocks:
            block.paint_frame(canvas, self.chosen[:2])
        _paint_key(canvas)
        insure = never_insure(self.rules) if self.rules.naturals else ""
        if self._indices:
            insure = " ".join(["Corners mark indices.", *self._indices.get(None, ())])
        paint.text(canvas, insure, _KEY.centerx, _KEY.y + 21, PAPER, "centre")
        if self._counting and self._indices is None:
            widgets.progress(canvas, self.seat.planner.share, _CARD.center)
            return
        decor.card(canvas, _CARD)
        place, known = self.chosen[:2], knowledge(self.streaks, self.chosen).value
        name = Situation(*place).name + (", your hand" if place == self.present else "")
        paint.runs(canvas, [(name, RED_DARK), (f"· {known}", WOOD)], _CARD.x + 11, _CARD.y + 9)
        if prices := self.seat.odds.get(cell_prices, self.rules, self.chosen):
            self._paint_rule(canvas, self.chosen, prices)
            self._paint_prices(canvas, prices.values)
        else:
            paint.text(canvas, "Working out the prices…", _CARD.x + 11, _CARD.y + 26, WOOD)

    def _take_course(self) -> bool:
        if (course := course_of(self.seat, self.table_name)) is None:
            return False
        self._blocks = [
            ChartBlock(course.rows[kind], x, _TOP, _PITCH) for kind, x in _LEFTS.items()
        ]
        for row, up, area in (each for block in self._blocks for each in block.places()):
            if cell := course.cells.get((row, up)):
                press, look = partial(self._choose, cell), partial(self._draw_cell, cell)
                self._cells[cell] = Button((row, up), grid.short(cell.code), area, press, look=look)
        missed = (cell[:2] for cell in self._cells if self.streaks.get(cell) == 0)
        first = self.present or next(missed, _HARDEST)
        self.chosen = course.cells.get(first) or course.cells[_HARDEST]
        self.focus_on(self._cells[self.chosen])
        return True

    def _take_indices(self) -> bool:
        plan, chart = self.seat.plan(), self.seat.odds.chart(self.seat.table.rules)
        if plan and chart:
            taught = plan.plays.taught
            self._indices = {
                place: _index_lines(here, chart, place)
                for place, here in indices_by_cell(taught, chart).items()
            }
            for index in (each for each in taught if each.row is None):
                self._indices[None] = [f"{str(departure(index, chart)).capitalize()}."]
        return self._indices is not None

    def _choose(self, cell: ChartCell) -> None:
        """Pressing the chosen cell drills it."""
        if cell == self.chosen:
            self._drill()
        self.chosen = cell

    def _drill(self) -> None:
        if self.chosen:
            open_drill(self.host, self.table_name, Situation(*self.chosen[:2]))

    def _draw_cell(self, cell: ChartCell, canvas: Surface, button: Button, focused: bool) -> None:
        streak, indexed = self.streaks.get(cell), cell[:2] in (self._indices or {})
        grid.draw_marked_cell(canvas, button.rect, cell.code, streak, indexed=indexed)
        if focused or cell[:2] == self.present:
            paint.outline(canvas, button.rect.inflate(2, 2), PAPER)

    def _paint_rule(self, canvas: Surface, cell: ChartCell, prices: CellPrices) -> None:
        x, y = _CARD.x + 11, _CARD.y + 24
        blackboard.hand_against(canvas, self.host.cards, prices.example, x + 38, y, INK)
        paint.lines(canvas, blackboard.rule_lines(prices.rule, 146), x + 84, y, INK)
        often = "It takes three cards or more."
        if prices.chance:
            often = f"Dealt about once in {round(1 / prices.chance):,} hands."
        indices = (self._indices or {}).get(cell[:2])
        notes = indices or (MEANINGS[cell.row.kind], often)
        paint.lines(canvas, notes, x, _CARD.bottom - 28, RED_DARK if indices else WOOD)

    def _paint_prices(self, canvas: Surface, values: dict[Action, float]) -> None:
        left, right, axis = _CARD.x + 254, _CARD.right - 11, _CARD.x + 318
        canvas.fill(SHADE, (left - 7, _CARD.y + 9, 1, _CARD.height - 18))
        paint.text(canvas, f"Average for a {dollars(self.bet)} bet", left, _CARD.y + 10, WOOD)
        largest = max(map(abs, values.values()))
        for line, play in enumerate(sorted(values, key=lambda play: -values[play])):
            y, value = _CARD.y + 26 + 13 * line, values[play]
            length = max(1, round(13 * abs(value) / largest))
            colour = GREEN if value > 0 else RED_DARK
            paint.text(canvas, str(play).capitalize(), left, y, WOOD if line else INK)
            canvas.fill(colour, (axis + 1 if value > 0 else axis - length, y, length, 7))
            canvas.fill(INK, (axis, y - 3, 1, 13))
            money = dollars(value * self.bet, signed=True, exact=True)
            paint.text(canvas, money, right, y, colour, "right")


def _index_lines(indices: list[Index], chart: Chart, place: tuple[Row, int]) -> list[str]:
    surrenders = indices[0].surrenders or Action.SURRENDER in chart.cells[place]
    return [
        f"{'If you play on' if surrenders and not index.surrenders else 'Your index'}: "
        f"{departure(index, chart)}."
        for index in indices
    ]


def _letters(rules: Rules) -> str:
    plays = plays_at(rules)
    words = listed([f"{code_of((play,))} is {play}" for play in plays], "and")
    if Action.DOUBLE in plays or Action.SURRENDER in plays:
        return f"{words}. A small letter is what to do if the first is not allowed."
    return f"{words}."


def _paint_key(canvas: Surface) -> None:
    marks = ((0, "missed"), (1, "right once"), (KNOWN_STREAK, "known"))
    for (streak, words), x in zip(marks, (0, 62, 140), strict=True):
        area = Rect(_KEY.x + x, _KEY.y + 1, _PITCH[0] - 1, _PITCH[1] - 1)
        canvas.fill(INK, area.inflate(2, 2))
        grid.draw_marked_cell(canvas, area, "H", streak)
        paint.text(canvas, words, area.right + 4, area.y + 4, CHALK)
