"""The statistics screen: results, and what they owe to the house, to choices and to luck."""

from functools import partial

from pygame import Rect, Surface

from game.coach import Tally
from game.saves import totals
from game.ui import paint
from game.ui.button import LIT, PLAIN, QUIET, Button
from game.ui.page import BODY, Page, footer
from game.ui.places import Place
from game.ui.records.graph import draw_graph
from game.ui.screen import Host
from sprites.palette import GOLD, LIME, MIST, PAPER, ROSE, SHADE, SLATE

_LEFT = Rect(BODY.x, BODY.y + 2, 226, BODY.height)
_RIGHT = Rect(_LEFT.right + 24, BODY.y + 2, BODY.right - _LEFT.right - 24, BODY.height)
_ROW = 13


class StatisticsScreen(Page):
    heading = "Statistics"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.all_time = not self.seat.ledger(all_time=False).tally.rounds

    @property
    def ledger(self) -> totals.Ledger:
        """Asked for each time, since the last round's grade may arrive while this is open."""
        return self.seat.ledger(all_time=self.all_time)

    def buttons(self) -> list[Button]:
        *tabs, hands = footer(76, 86, 110)
        periods = [
            Button(
                label,
                place,
                partial(setattr, self, "all_time", all_time),
                (key,),
                LIT if self.all_time == all_time else QUIET,
            )
            for label, key, all_time, place in zip(
                ("Today", "All time"), "ta", (False, True), tabs, strict=True
            )
        ]
        recent = Button("Recent hands", hands, partial(self.host.visit, Place.HANDS), ("h",), PLAIN)
        return [self.back_button()._replace(keys=("escape", "l")), *periods, recent]

    def paint_body(self, canvas: Surface) -> None:
        tally, mistakes, points = self.ledger
        _paint_counts(canvas, tally)
        _paint_parts(canvas, tally, _LEFT.y + 122)
        draw_graph(canvas, Rect(_RIGHT.topleft, (_RIGHT.width, 172)), points)
        y = _RIGHT.y + 186
        paint.text(canvas, "Costliest mistakes", _RIGHT.x, y, GOLD)
        if not mistakes:
            paint.text(canvas, "None so far.", _RIGHT.x, y + 16, SHADE)
        for row, mistake in enumerate(mistakes):
            top = y + 16 + row * _ROW
            paint.text(canvas, mistake.situation, _RIGHT.x, top)
            paint.text(
                canvas, f"chose {mistake.played}, not {mistake.advised}", _RIGHT.x + 86, top, SHADE
            )
            paint.text(canvas, f"×{mistake.times:,}", _RIGHT.right - 68, top, MIST, "right")
            paint.runs(
                canvas, [paint.result(-mistake.cost, exact=True)], _RIGHT.right, top, "right"
            )


def _paint_counts(canvas: Surface, tally: Tally) -> None:
    paint.text(canvas, "Your play", _LEFT.x, _LEFT.y, GOLD)
    for row, (name, figure, part) in enumerate(tally.figures):
        y = _LEFT.y + 16 + row * _ROW
        paint.text(canvas, name, _LEFT.x, y, SHADE)
        paint.text(canvas, figure, _LEFT.right - 40, y, PAPER, "right")
        paint.text(canvas, part, _LEFT.right, y, MIST, "right")


def _paint_parts(canvas: Surface, tally: Tally, top: int) -> None:
    """The three parts, each with a bar to the left for a loss or to the right for a gain."""
    paint.text(canvas, "Where the result came from", _LEFT.x, top, GOLD)
    largest, axis = max(1, *map(abs, tally.parts.values())), _LEFT.x + 108
    canvas.fill(SLATE, (axis, top + 14, 1, 3 * 16))
    for row, (name, cents) in enumerate(tally.named_parts):
        y, length = top + 18 + row * 16, -(-38 * abs(cents) // largest)
        paint.text(canvas, name, _LEFT.x, y, SHADE)
        canvas.fill(
            LIME if cents > 0 else ROSE, (axis + 1 if cents > 0 else axis - length, y, length, 7)
        )
        paint.runs(canvas, [paint.result(cents, exact=True)], _LEFT.right, y, "right")
    canvas.fill(SLATE, (_LEFT.x, top + 65, _LEFT.width, 1))
    paint.text(canvas, "Net result", _LEFT.x, top + 72)
    paint.runs(canvas, [paint.result(tally.net, exact=True)], _LEFT.right, top + 72, "right")
    paint.paragraph(canvas, tally.luck_in_words, Rect(_LEFT.x, top + 96, _LEFT.width, 0), SHADE)
