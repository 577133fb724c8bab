"""The graph of the result against what was to be expected."""

from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.core import dollars
from game.core.money import DOLLAR
from game.saves.totals import GraphPoint
from game.ui import art, decor, paint
from sprites import catalog
from sprites.palette import DUSK, GOLD, INK, MIST, SKY, SLATE

_GRID_LINES = 4


def _step(span: float) -> int:
    """A round number of cents between grid lines."""
    size = DOLLAR
    while 5 * size * _GRID_LINES < span:
        size *= 10
    return next(step for step in (size, 2 * size, 5 * size) if step * _GRID_LINES >= span)


def draw_graph(canvas: Surface, area: Rect, points: list[GraphPoint]) -> None:
    decor.frame(canvas, area, catalog.WOOD_FRAME, INK)
    area = area.inflate(-8, -8)
    if not points:
        paint.text(canvas, "Play a hand, and your graph starts here.", *area.center, MIST, "centre")
        return
    amounts = [amount for point in points for amount in (point.net, point.expected)]
    step = _step(max(amounts) - min(amounts))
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
    rounds = "1 round" if points[-1].rounds == 1 else f"{points[-1].rounds:,} rounds"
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
