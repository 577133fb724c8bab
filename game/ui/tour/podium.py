"""The entrants of a finished match, side by side at the bar with their places and chips."""

from pygame import Rect, Surface

from game.core import dollars
from game.core.money import DOLLAR
from game.tour import YOU, Kind, Match
from game.tour.lines import LINES
from game.ui import fittings, paint
from game.ui.table.chips import draw_chips
from game.ui.tour.sparks import draw_burst
from sprites import catalog
from sprites.palette import GOLD, INK, PAPER, SHADE

HEIGHT = 98
ORDINALS = ("First", "Second", "Third", "Fourth")
_BOOTH = catalog.BOOTH.height
_APART = 162
"""From the middle to each entrant of a duel."""
_PILES = ((-13, 15, 75), (13, 15, 20), (0, 11, 3))
"""The chips that stand in for the player's face: across, up from the ledge, and in dollars."""


def draw_podium(canvas: Surface, area: Rect, match: Match) -> None:
    """From the first place to the last. Between the two of a duel, the champion has a word."""
    inside, duel = area.inflate(-6, -6), match.fixture.kind is Kind.DUEL
    ledge = inside.move_to(top=inside.y + _BOOTH, height=inside.height - _BOOTH)
    fittings.booth(canvas, inside.move_to(height=_BOOTH))
    fittings.ledge(canvas, ledge)
    columns = [inside.x + inside.width * eighths // 8 for eighths in (1, 3, 5, 7)]
    if duel:
        columns = [inside.centerx - _APART, inside.centerx + _APART]
    for place, (name, x) in enumerate(zip(match.ranking, columns, strict=True)):
        if place == 0:
            canvas.set_clip((clip := canvas.get_clip()).clip(inside.move_to(height=_BOOTH)))
            draw_burst(canvas, (x, ledge.y - 12), 40, 1, GOLD)
            canvas.set_clip(clip)
        if name == YOU:
            for across, up, worth in _PILES:
                draw_chips(canvas, worth * DOLLAR, (x + across, ledge.y - up))
        else:
            fittings.portrait(canvas, name, x, ledge.y, "sour" if place else "pleased")
        who = [(f"{ORDINALS[place]}:", SHADE), (name.capitalize(), GOLD if name == YOU else PAPER)]
        paint.runs(canvas, who, x, ledge.y + 8, "centre")
        paint.heading(canvas, dollars(match.chips[name]), x, ledge.y + 19, PAPER if place else GOLD)
    if duel:
        lines, champion = LINES[match.fixture.room], columns[1 if match.won else 0]
        bubble = Rect(0, inside.y + 15, 220, 31).move_to(centerx=inside.centerx)
        paint.bubble(canvas, bubble, (champion, bubble.centery + 4))
        said = paint.even_lines(lines.beaten if match.won else lines.unbeaten, bubble.width - 16)
        for row, line in enumerate(said):
            y = bubble.centery + 2 + paint.LINE * (2 * row - len(said)) // 2
            paint.text(canvas, line, bubble.centerx, y, INK, "centre")
    fittings.frame(canvas, area, catalog.GILT_FRAME)
