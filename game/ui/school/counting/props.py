"""What the teacher lays on the felt: plaques, tags, trays and the ramp in chips."""

from pygame import Rect, Surface

from game.coach.count import count_text
from game.core import Limits, dollars
from game.counting.plan import Plan
from game.engine import Colour, Layer
from game.ui import art, fittings, paint
from game.ui.cards import CardArt
from game.ui.table.holders import draw_tray
from sprites import catalog
from sprites.palette import GOLD, INK, LIME, NIGHT, PAPER, ROSE, SHADE, Felt

_TRAY_FOOT = 66
_UNIT_CHIP = catalog.CHIP_CENTS.index(5_00) + 1
_CHIP_RISE = 5


def sign_colour(count: float) -> Colour:
    return LIME if count > 0 else ROSE if count < 0 else PAPER


def headline(canvas: Surface, words: str, x: int, y: int, colour: Colour = GOLD) -> Rect:
    return paint.text(canvas, words, x, y, colour, "centre", catalog.HEADING, INK)


def plaque(canvas: Surface, name: str, figure: str, x: int, y: int, colour: Colour = GOLD) -> None:
    """A framed figure with its name over it, centred on a point."""
    area = Rect(0, 0, max(72, art.font().width(name) + 22), 46).move_to(center=(x, y))
    fittings.frame(canvas, area, catalog.GILT_FRAME, NIGHT)
    paint.text(canvas, name, x, area.y + 10, SHADE, "centre")
    headline(canvas, figure, x, area.y + 23, colour)


def tag_plate(canvas: Surface, tag: float, x: int, y: int) -> None:
    words = count_text(tag)
    area = Rect(0, y, max(30, art.font(catalog.HEADING).width(words) + 7), 19).move_to(centerx=x)
    paint.panel(canvas, area)
    headline(canvas, words, x, y + 4, sign_colour(tag))


def tray(
    canvas: Surface, discards: int, decks: int, x: int, y: int, cards: CardArt, felt: Felt
) -> None:
    """Centred on `x`. It is the table's own, so that what is learnt here holds there."""
    draw_tray(canvas, discards, decks, (x, y + _TRAY_FOOT), cards.back, felt)


def unit_chips(canvas: Surface, units: int, x: int, floor: int) -> None:
    """One stack, with a chip for each unit."""
    sheet = art.sheet(catalog.CHIPS)
    origin = x - sheet.tile[0] // 2, floor - sheet.tile[1]
    if units > 0:
        Layer([[_UNIT_CHIP]] * units, origin=origin, pitch=(0, -_CHIP_RISE)).draw(canvas, sheet)


def ramp(canvas: Surface, plan: Plan, limits: Limits, felt: Felt, at: float | None = None) -> None:
    """A stack for each step. The one that holds `at` a count is ringed."""
    steps, floor = plan.ramp.steps, 200
    pitch = min(72, 420 // len(steps))
    name = f"The bet for each {plan.system.count_name}"
    headline(canvas, name, art.CENTRE, 96)
    lit = None if at is None else plan.ramp.bet(int(at))
    for place, (count, units) in enumerate(steps):
        x = art.CENTRE + pitch * (2 * place + 1 - len(steps)) // 2
        if units == lit:
            area = Rect(0, 118, pitch - 2, 148).move_to(centerx=x)
            paint.block(canvas, area, felt.shadow)
            paint.outline(canvas, area, GOLD)
        unit_chips(canvas, round(units), x, floor)
        paint.text(canvas, f"×{units:g}", x, floor + 5, PAPER, "centre", shadow=INK)
        cents = plan.bet(count, limits, limits.maximum)
        paint.text(canvas, dollars(cents), x, floor + 16, GOLD, "centre", shadow=INK)
        tag_plate(canvas, count, x, floor + 30)
        paint.text(canvas, _reach(plan, place), x, floor + 54, felt.print, "centre")


def _reach(plan: Plan, place: int) -> str:
    """How far a step goes beyond its own count."""
    steps = plan.ramp.steps
    if len(steps) == 1:
        return "or any other"
    if place in (0, len(steps) - 1):
        return "or more" if place else "or less"
    last = steps[place + 1].count - 1
    return f"to {count_text(last)}" if last > steps[place].count else ""
