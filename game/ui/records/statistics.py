"""The statistics screen: the results, and how much came from the house, choices and luck."""

from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.core import dollars
from game.core.money import DOLLAR
from game.english import plural
from game.saves.totals import GraphPoint, Mistake
from game.school.counting.reports import counting_scores
from game.seat import Seat
from game.ui import art, decor, paint
from game.ui.button import LIT, QUIET, Button, key_cap
from game.ui.page import BODY, Page, footer, row_plate
from game.ui.records.hands import HandsScreen
from game.ui.records.review import paint_bars, paint_sum
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import DUSK, GOLD, INK, MIST, SHADE, SKY, SLATE, WOOD

_CARD = BODY.move_to(width=244)
_RIGHT = Rect(_CARD.right + 12, BODY.y, BODY.right - _CARD.right - 12, BODY.height)
_RECORDS = _RIGHT.move_to(height=34)
_GRAPH = _RIGHT.move_to(top=_RECORDS.bottom + 5, height=143)
_GRID_LINES = 4
_ROWS_HEIGHT, _MOST_PITCH = 154, 15
"""The counts and the parts share this height, and close up when there are many."""
_MISTAKE = Rect(_RIGHT.x, _RIGHT.y + 205, _RIGHT.width, 13)
_NO_MISTAKES = "None so far, in the plays that you made without help."


class StatisticsScreen(Page):
    heading = "Statistics"
    footnote = "Accuracy leaves out plays made with help."

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._played = bool(self.seat.stats.recent_rounds(1))
        self._counting = {each: _counting_figures(self.seat, each) for each in (False, True)}
        self._show(all_time=not self.seat.stats.ledger(all_time=False).tally.dealt)

    def buttons(self) -> list[Button]:
        today, all_time, hands = footer(76, 86, 110)
        recent = Button("recent", "Recent hands", hands, self._open_hands, ("h",))
        return [
            self.back_button()._replace(keys=("escape", "l")),
            self._tab("Today", "t", today, all_time=False),
            self._tab("All time", "a", all_time, all_time=True),
            recent._replace(refusal=None if self._played else "Play a hand first."),
            *(self._mistake(row, mistake) for row, mistake in enumerate(self.ledger.mistakes)),
        ]

    def update(self, dt: float) -> bool:
        """The last round's grade may arrive while this is open."""
        shown = self.ledger
        self._show(all_time=self.all_time)
        return super().update(dt) or self.ledger is not shown

    def paint_body(self, canvas: Surface) -> None:
        self._paint_tally(canvas)
        _paint_records(canvas, self.ledger.records)
        _paint_graph(canvas, self.ledger.graph)
        words = "Costliest mistakes" + ": choose one to drill it" * bool(self.ledger.mistakes)
        decor.section(canvas, words, _RIGHT.x, _MISTAKE.y - _MISTAKE.height, _RIGHT.width)
        if not self.ledger.mistakes:
            paint.paragraph(canvas, _NO_MISTAKES, _MISTAKE.move(0, 3), SHADE)

    def _paint_tally(self, canvas: Surface) -> None:
        tally, row = self.ledger.tally, decor.card(canvas, _CARD, "Your play")
        figures, parts = [*tally.figures, *self._counting[self.all_time]], dict(tally.named_parts)
        pitch = min(_MOST_PITCH, _ROWS_HEIGHT // (len(figures) + len(parts)))
        for name, figure, share in figures:
            paint.text(canvas, name, *row.topleft, WOOD)
            paint.text(canvas, figure, row.right - 38, row.y, INK, "right")
            paint.text(canvas, share, *row.topright, WOOD, "right")
            row.y += pitch
        row.y += pitch - 4
        paint_bars(canvas, [*parts.values()], (row.x + 112, row.y + 15), pitch, 32)
        row.y = paint_sum(canvas, row, "Where the result came from", parts, pitch)
        paint.paragraph(canvas, tally.luck_in_words, row, WOOD)

    def _tab(self, label: str, key: str, area: Rect, *, all_time: bool) -> Button:
        show = partial(self._show, all_time=all_time)
        return Button(key, label, area, show, (key,), LIT if self.all_time == all_time else QUIET)

    def _mistake(self, row: int, mistake: Mistake) -> Button:
        area, drill = _MISTAKE.move(0, row * _MISTAKE.height), partial(self._drill, mistake)
        button = Button(row, str(mistake.situation), area, drill, (str(row + 1),))
        words = f"It has cost you {dollars(mistake.cost, exact=True)} against the best play."
        return button._replace(help=words, look=partial(_draw_mistake, mistake))

    def _open_hands(self) -> None:
        self.host.open(HandsScreen(self.host))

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


def _grid_step(span: float) -> int:
    """A round number of cents between grid lines."""
    size = DOLLAR
    while 5 * size * _GRID_LINES < span:
        size *= 10
    return next(step for step in (size, 2 * size, 5 * size) if step * _GRID_LINES >= span)


def _paint_graph(canvas: Surface, points: list[GraphPoint]) -> None:
    decor.frame(canvas, _GRAPH, catalog.WOOD_FRAME, INK)
    area = _GRAPH.inflate(-8, -8)
    if not points:
        paint.text(canvas, "Play a hand, and your graph starts here.", *area.center, MIST, "centre")
        return
    amounts = [amount for point in points for amount in (point.net, point.expected)]
    step = _grid_step(max(amounts) - min(amounts))
    low = int(min(amounts) // step) * step
    high = max(low + step, -int(-max(amounts) // step) * step)
    labels = {level: dollars(level, signed=True) for level in range(low, high + 1, step)}
    margin = max(map(art.font().width, labels.values())) + 12
    plot = Rect(area.x + margin, area.y + 25, area.width - margin - 10, area.height - 45)

    def place(rounds: int, cents: float) -> tuple[int, int]:
        x = plot.left + plot.width * rounds // points[-1].rounds
        return x, round(plot.bottom - plot.height * (cents - low) / (high - low))

    for level, label in labels.items():
        y = place(0, level)[1]
        canvas.fill(DUSK if level else SLATE, (plot.left, y, plot.width + 1, 1))
        paint.text(canvas, label, plot.left - 5, y - 3, MIST, "right")
    paint.text(canvas, "0", plot.left, plot.bottom + 7, MIST)
    rounds = plural(points[-1].rounds, "round")
    paint.text(canvas, rounds, plot.right, plot.bottom + 7, MIST, "right")
    pygame.draw.lines(canvas, GOLD, False, [place(at.rounds, at.net) for at in points])
    _dashed(canvas, [place(at.rounds, at.expected) for at in points])
    left, y = area.centerx - 134, area.y + 10
    pygame.draw.line(canvas, GOLD, (left, y), (left + 15, y))
    x = paint.text(canvas, "Result", left + 20, y - 3, GOLD).right + 14
    _dashed(canvas, [(x, y), (x + 15, y)])
    paint.text(canvas, "Expected from the house and your choices", x + 20, y - 3, SKY)


def _dashed(canvas: Surface, points: list[tuple[int, int]]) -> None:
    for (x0, y0), (x1, y1) in pairwise(points):
        for x in range(x0, x1):
            if x % 5 < 3:
                canvas.set_at((x, round(y0 + (y1 - y0) * (x - x0) / (x1 - x0))), SKY)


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
