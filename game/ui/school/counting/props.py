"""Drawing for the counting lessons: plaques, equations, counts, trays and ramps."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface

from game.coach.count import count_text
from game.core import Action, dollars
from game.counting.plan import Plan
from game.counting.ramp import USUAL_SPREAD, RampStep
from game.engine import Colour, Layer
from game.ui import art, decor, paint
from game.ui.school.counting.room import LessonTable
from game.ui.school.grid import COLOURS
from game.ui.table.panels import Figure
from game.ui.table.tray_and_shoe import draw_tray
from sprites import catalog
from sprites.palette import GOLD, INK, LIME, NIGHT, PAPER, RED_DARK, ROSE, SHADE, SLATE

HEADING_Y = 93
EQUATION_PITCH = 120
_PLAQUE = 88, 46
_UNIT_CHIP = catalog.CHIP_CENTS.index(5_00) + 1
_CHIP_RISE = 5
_RAMP_FLOOR, _MOST_STACKS = 196, 12
_RAMP_LIST = Rect(0, 124, 460, 136).move_to(centerx=art.CENTRE)
_SIGNS = {
    "-": [(-6, -1, 12, 2)],
    "=": [(-6, -4, 12, 2), (-6, 2, 12, 2)],
    "÷": [(-1, -6, 2, 2), (-6, -1, 12, 2), (-1, 4, 2, 2)],
}


def across(count: int, pitch: int) -> list[int]:
    """The middle `x` of each of `count` things in a row, centred on the felt."""
    return [art.CENTRE + pitch * (2 * place + 1 - count) // 2 for place in range(count)]


def headline(canvas: Surface, words: str, x: int, y: int, colour: Colour = GOLD) -> Rect:
    return paint.text(canvas, words, x, y, colour, "centre", catalog.HEADING, INK)


def plaque(canvas: Surface, name: str, figure: str, x: int, y: int, colour: Colour = GOLD) -> None:
    """A framed figure with its name over it, centred on a point."""
    area = Rect(0, 0, max(_PLAQUE[0], art.font().width(name) + 18), _PLAQUE[1])
    decor.frame(canvas, area.move_to(center=(x, y)), catalog.GILT_FRAME, NIGHT)
    paint.text(canvas, name, x, y - 13, SHADE, "centre")
    headline(canvas, figure, x, y, colour)


def equation(canvas: Surface, figures: Sequence[Figure], sign: str, y: int) -> None:
    """Three plaques: the first, `sign` the second, equals the third."""
    for x, figure in zip(across(3, EQUATION_PITCH), figures, strict=True):
        plaque(canvas, *figure, x, y)
    for x, each in zip(across(2, EQUATION_PITCH), (sign, "="), strict=True):
        for bar in _SIGNS[each]:
            canvas.fill(INK, Rect(bar).move(x, y + 1))
            canvas.fill(PAPER, Rect(bar).move(x, y))


def division(canvas: Surface, running: float, decks: str, true: str, y: int) -> None:
    figures = ("Running count", count_text(running)), ("Decks left", decks), ("True count", true)
    equation(canvas, figures, "÷", y)


def sign_colour(count: float) -> Colour:
    return LIME if count > 0 else ROSE if count < 0 else PAPER


def count_plate(canvas: Surface, count: float, x: int, y: int) -> None:
    words = count_text(count)
    area = Rect(0, y, max(30, art.font(catalog.HEADING).width(words) + 7), 19).move_to(centerx=x)
    paint.panel(canvas, area)
    headline(canvas, words, x, y + 4, sign_colour(count))


def play_tile(
    canvas: Surface, play: Action | None, x: int, y: int, edge: Colour | None = None
) -> None:
    """Draw a play in its chart colour. None means playing on instead of surrendering."""
    fill, ink = COLOURS.get(play or Action.DECLINE, (SLATE, PAPER))
    paint.panel(canvas, Rect(x - 27, y - 2, 54, 11), fill, edge or fill)
    paint.text(canvas, str(play or "play on").capitalize(), x, y, ink, "centre")


def tray(canvas: Surface, room: LessonTable, discards: int, x: int, foot: int) -> None:
    """Draw the table's own discard tray, so that it looks the same as in play."""
    decks = room.syllabus.shoe_rules.decks
    draw_tray(canvas, discards, decks, (x, foot), room.host.cards.back, room.felt)


def unit_chips(
    canvas: Surface, units: float, most: float, x: int, floor: int, rise: int = _CHIP_RISE
) -> None:
    """Draw a stack with a chip for each unit, scaled down if `most` would be too tall."""
    sheet, chips = art.sheet(catalog.CHIPS), math.ceil(units * min(1, USUAL_SPREAD / most))
    origin = x - sheet.tile[0] // 2, floor - sheet.tile[1]
    if chips:
        Layer([[_UNIT_CHIP]] * chips, origin=origin, pitch=(0, -rise)).draw(canvas, sheet)


def ramp(canvas: Surface, room: LessonTable, at: float | None = None) -> None:
    """Draw a stack for each step, and highlight the one for the count `at`."""
    plan, floor = room.syllabus.plan, _RAMP_FLOOR
    assert plan is not None
    steps = plan.ramp.steps
    pitch = min(72, 460 // len(steps))
    headline(canvas, f"The bet for each {plan.system.count_name}", art.CENTRE, HEADING_Y)
    if len(steps) > _MOST_STACKS:
        _ramp_list(canvas, plan, at)
        return
    for place, (x, (count, units)) in enumerate(zip(across(len(steps), pitch), steps, strict=True)):
        if at is not None and units == plan.ramp.bet(int(at)):
            area = Rect(0, floor - 77, pitch - 2, 143).move_to(centerx=x)
            paint.block(canvas, area, room.felt.shadow)
            paint.outline(canvas, area, GOLD)
        unit_chips(canvas, units, steps[-1].bet, x, floor)
        size = f"×{units:g}" if pitch < 44 else "1 unit" if units == 1 else f"{units:g} units"
        paint.text(canvas, size, x, floor + 5, PAPER, "centre", shadow=INK)
        money = dollars(plan.cents(units)) if units else "sit out"
        paint.text(canvas, money, x, floor + 16, GOLD, "centre", shadow=INK)
        count_plate(canvas, count, x, floor + 30)
        paint.text(canvas, _reach(steps, place), x, floor + 54, room.felt.print, "centre")


def _ramp_list(canvas: Surface, plan: Plan, at: float | None) -> None:
    """Draw a ramp as a list, if it has too many steps for stacks."""
    steps, inside = plan.ramp.steps, _RAMP_LIST.inflate(-26, -20)
    rows = max(math.ceil(len(steps) / 4), 6)
    decor.card(canvas, _RAMP_LIST)
    for place, (count, units) in enumerate(steps):
        x = inside.x + place // rows * inside.width // math.ceil(len(steps) / rows)
        y = inside.y + 2 + place % rows * (inside.height // rows)
        colour = RED_DARK if at is not None and units == plan.ramp.bet(int(at)) else INK
        bet = f"×{units:g}, {dollars(plan.cents(units))}" if units else "sit out"
        words = f"{'From' if place else 'To'} {count_text(count)}: {bet}"
        paint.text(canvas, words, x, y, colour)


def _reach(steps: Sequence[RampStep], place: int) -> str:
    """The words for how far a step goes beyond its own count."""
    if len(steps) == 1:
        return "or any other"
    if place in (0, len(steps) - 1):
        return "or more" if place else "or less"
    last = steps[place + 1].count - 1
    return f"to {count_text(last)}" if last > steps[place].count else ""
