"""Everybody's chips through a match."""

from collections.abc import Mapping, Sequence

from pygame import Rect, Surface, draw

from game.core import dollars
from game.tour import YOU
from game.tour.rooms import CHIPS, HANDS
from game.ui import fittings, paint
from sprites.palette import DUSK, GOLD, LIME, MIST, ROSE, SKY, SLATE

_COLOURS = (GOLD, SKY, ROSE, LIME)
_AXIS, _NAMES, _ROW = 36, 32, 10


def draw_graph(canvas: Surface, area: Rect, history: Sequence[Mapping[str, int]]) -> None:
    """Each line ends in its name, and the player's is the thick one."""
    fittings.section(canvas, "The chips, hand by hand", area.x, area.y, area.width)
    plot = Rect(area.x + _AXIS, area.y + 12, area.width - _AXIS - _NAMES, area.height - 12)
    amounts = [cents for chips in history for cents in chips.values()]
    step = CHIPS // 10
    low, high = (min(amounts) - 1) // step * step, (max(amounts) // step + 1) * step
    low, inside, hands = max(0, low), plot.inflate(-8, -10), max(HANDS, len(history) - 1)

    def point(hand: int, cents: int) -> tuple[int, int]:
        down = (inside.height - 1) * (high - cents) // (high - low)
        return inside.x + (inside.width - 1) * hand // hands, inside.y + down

    for hand in range(hands + 1):
        canvas.fill(DUSK, (point(hand, 0)[0], plot.y + 1, 1, plot.height - 2))
    canvas.fill(SLATE, (plot.x, point(0, CHIPS)[1], plot.width, 1))
    for cents in (high, low):
        paint.text(canvas, dollars(cents), plot.x - 4, point(0, cents)[1] - 3, MIST, "right")
    colours, final = dict(zip(history[0], _COLOURS, strict=False)), history[-1]
    for name in reversed(colours):
        line = [point(hand, chips[name]) for hand, chips in enumerate(history)]
        draw.lines(canvas, colours[name], False, [line[0], *line], 1 + (name == YOU))
    y = plot.y - _ROW
    for row, name in enumerate(sorted(final, key=lambda name: -final[name])):
        lowest = area.bottom - _ROW * (len(final) - row)
        y = min(max(y + _ROW, point(0, final[name])[1] - 3), lowest)
        paint.text(canvas, name.capitalize(), plot.right + 5, y, colours[name])
