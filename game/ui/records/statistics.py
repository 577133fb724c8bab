"""The statistics screen: results, and what they owe to the house, to choices and to luck."""

from functools import partial

from pygame import Rect, Surface

from game.coach import Tally
from game.core import dollars
from game.engine import Colour
from game.saves.totals import Mistake
from game.school.counting.reports import counting_scores
from game.seat import Seat
from game.ui import decor, paint
from game.ui.button import LIT, QUIET, Button, key_cap
from game.ui.page import BODY, Page, footer, row_plate
from game.ui.records.graph import draw_graph
from game.ui.records.hands import HandsScreen
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import GOLD, GREEN, INK, MIST, RED_DARK, SHADE, WOOD

_CARD = BODY.move_to(width=244)
_PRINT = _CARD.inflate(-26, -24)
_RIGHT = Rect(_CARD.right + 12, BODY.y, BODY.right - _CARD.right - 12, BODY.height)
_RECORDS = _RIGHT.move_to(height=34)
_GRAPH = _RIGHT.move_to(top=_RECORDS.bottom + 5, height=143)
_ROW, _LONGEST_BAR = 13, 32
_ROWS_HEIGHT, _MOST_PITCH = 154, 15
"""The counts and the parts share this height, and close up when there are many."""
_MISTAKE = Rect(_RIGHT.x, _RIGHT.y + 205, _RIGHT.width, _ROW)
_NO_MISTAKES = "None so far. A play made with a hint, the odds or the chart on show is not listed."


class StatisticsScreen(Page):
    heading = "Statistics"
    footnote = "Accuracy leaves out plays made with help."

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._latest = self.seat.stats.recent_rounds(1)
        self._counting = {each: _counting_figures(self.seat, each) for each in (False, True)}
        self._show(all_time=not self.seat.stats.ledger(all_time=False).tally.dealt)

    def buttons(self) -> list[Button]:
        *tabs, hands = footer(76, 86, 110)
        periods = [
            Button(
                ("all time", all_time),
                label,
                place,
                partial(self._show, all_time=all_time),
                (key,),
                LIT if self.all_time == all_time else QUIET,
            )
            for label, key, all_time, place in zip(
                ("Today", "All time"), "ta", (False, True), tabs, strict=True
            )
        ]
        none_yet = None if self._latest else "Play a hand first."
        recent = Button(
            "recent hands", "Recent hands", hands, self._open_hands, ("h",), refusal=none_yet
        )
        mistakes = [
            Button(
                ("mistake", row),
                str(mistake.situation),
                _MISTAKE.move(0, row * _ROW),
                partial(self._drill, mistake),
                (str(row + 1),),
                help=f"It has cost you {dollars(mistake.cost, exact=True)} against the best play.",
                look=partial(_draw_mistake, mistake),
            )
            for row, mistake in enumerate(self.ledger.mistakes)
        ]
        return [self.back_button()._replace(keys=("escape", "l")), *periods, recent, *mistakes]

    def update(self, dt: float) -> bool:
        """The last round's grade may arrive while this is open."""
        shown = self.ledger
        self._show(all_time=self.all_time)
        return super().update(dt) or self.ledger is not shown

    def paint_body(self, canvas: Surface) -> None:
        tally, mistakes = self.ledger.tally, self.ledger.mistakes
        figures = [*tally.figures, *self._counting[self.all_time]]
        pitch = min(_MOST_PITCH, _ROWS_HEIGHT // (len(figures) + len(tally.parts)))
        decor.card(canvas, _CARD)
        _paint_counts(canvas, figures, pitch)
        _paint_parts(canvas, tally, _PRINT.y + 11 + (len(figures) + 1) * pitch, pitch)
        _paint_records(canvas, self.ledger.records)
        draw_graph(canvas, _GRAPH, self.ledger.graph)
        words = "Costliest mistakes: choose one to drill it"
        decor.section(canvas, words, _RIGHT.x, _MISTAKE.y - _ROW, _RIGHT.width)
        if not mistakes:
            paint.paragraph(canvas, _NO_MISTAKES, _MISTAKE.move(0, 3), SHADE)

    def _open_hands(self) -> None:
        self.host.open(HandsScreen(self.host, self._latest[0]))

    def _drill(self, mistake: Mistake) -> None:
        from game.ui.school.mistakes import drill_mistake

        drill_mistake(self.host, mistake)

    def _show(self, *, all_time: bool) -> None:
        self.all_time, self.ledger = all_time, self.seat.stats.ledger(all_time=all_time)


def _counting_figures(seat: Seat, all_time: bool) -> list[tuple[str, str, str]]:
    scores = counting_scores(seat, all_time=all_time)
    named = zip(("Counts right", "Bets by the ramp"), scores, strict=True)
    return [(name, str(s), f"{100 * s.right // s.asked}%") for name, s in named if s.asked]


def _paint_records(canvas: Surface, records: list[tuple[str, str]]) -> None:
    decor.frame(canvas, _RECORDS, catalog.WOOD_FRAME, INK)
    row = _RECORDS.inflate(-12, 0)
    for index, (name, figure) in enumerate(records):
        x = row.x + row.width * (2 * index + 1) // (2 * len(records))
        paint.text(canvas, name, x, row.y + 8, MIST, "centre")
        paint.text(canvas, figure, x, row.y + 19, GOLD, "centre")


def _paint_counts(canvas: Surface, figures: list[tuple[str, str, str]], pitch: int) -> None:
    decor.section(canvas, "Your play", *_PRINT.topleft, _PRINT.width, on_card=True)
    for row, (name, figure, part) in enumerate(figures):
        y = _PRINT.y + 15 + row * pitch
        paint.text(canvas, name, _PRINT.x, y, WOOD)
        paint.text(canvas, figure, _PRINT.right - 38, y, INK, "right")
        paint.text(canvas, part, _PRINT.right, y, WOOD, "right")


def _paint_parts(canvas: Surface, tally: Tally, top: int, pitch: int) -> None:
    """Each part, with a bar to the left for a loss or to the right for a gain."""
    x, width, bottom = _PRINT.x, _PRINT.width, top + 15 + pitch * len(tally.parts)
    decor.section(canvas, "Where the result came from", x, top, width, on_card=True)
    largest, axis = max(1, *map(abs, tally.parts.values())), x + 112
    canvas.fill(SHADE, (axis, top + 12, 1, bottom - top - 15))
    for row, (name, cents) in enumerate(tally.named_parts):
        y, length = top + 15 + row * pitch, -(-_LONGEST_BAR * abs(cents) // largest)
        canvas.fill(_ink(cents), (axis + 1 if cents > 0 else axis - length, y, length, 7))
        _paint_sum(canvas, name, cents, y, WOOD)
    for y in (bottom + 1, bottom + 3):
        canvas.fill(WOOD, (x, y, width, 1))
    _paint_sum(canvas, "Net result", tally.net, bottom + 8, INK)
    paint.paragraph(canvas, tally.luck_in_words, Rect(x, bottom + 12 + pitch, width, 0), WOOD)


def _paint_sum(canvas: Surface, name: str, cents: int, y: int, colour: Colour) -> None:
    paint.text(canvas, name, _PRINT.x, y, colour)
    money = dollars(cents, signed=True, exact=True)
    paint.text(canvas, money, _PRINT.right, y, _ink(cents), "right")


def _ink(cents: int) -> Colour:
    return GREEN if cents > 0 else RED_DARK if cents < 0 else INK


def _draw_mistake(mistake: Mistake, canvas: Surface, button: Button, focused: bool) -> None:
    area, y = button.rect, button.rect.y + 3
    if focused:
        row_plate(canvas, area, focused)
    x, right = key_cap(canvas, button.keys[0], area.x + 2, area.centery).right + 5, area.right - 3
    hand, by_count = mistake.situation.name, mistake.situation.by_count
    played, advised = mistake.played, mistake.advised
    paint.text(canvas, hand, x, y)
    words = f"index: {advised}, not {played}" if by_count else f"chose {played}, not {advised}"
    paint.text(canvas, words, x + 78, y, SHADE)
    paint.text(canvas, f"×{mistake.times:,}", right - 66, y, MIST, "right")
    paint.runs(canvas, [paint.result(-mistake.cost, exact=True)], right, y, "right")
