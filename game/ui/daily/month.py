"""A month as a calendar on the wall, with a stamp on each day that has been played."""

import math
from calendar import monthrange
from datetime import date

from pygame import Rect, Surface

from game.core import dollars
from game.daily import HANDS, Calendar, CalendarEntry
from game.ui import decor, paint
from game.ui.button import Button, focus_ring
from game.ui.daily.common import stamp
from game.ui.page import BODY
from sprites.palette import (
    GOLD,
    GOLD_DARK,
    INK,
    LEMON,
    MAROON,
    PAPER,
    RED,
    RED_DARK,
    SHADE,
    SILVER,
    STEEL,
    WOOD,
)

SHEET = Rect(0, BODY.y + 5, 324, BODY.height - 5).move_to(right=BODY.right)
_HEAD = SHEET.move_to(height=31)
EARLIER = Rect(_HEAD.x + 8, _HEAD.y + 10, 52, 15)
LATER = EARLIER.move_to(right=_HEAD.right - 8)
_GRID = Rect(SHEET.x + 8, _HEAD.bottom + 17, 308, 198)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_COLUMN = _GRID.width // len(_WEEKDAYS)
_LEGEND = (("streak", "on the day"), ("late", "played late"), ("perfect", "perfect"))


def places(month: date) -> dict[date, Rect]:
    """Where each day of a month is. The weeks share the sheet's height."""
    blanks, length = monthrange(month.year, month.month)
    height = _GRID.height // math.ceil((blanks + length) / len(_WEEKDAYS))
    found = {}
    for number in range(length):
        row, column = divmod(blanks + number, len(_WEEKDAYS))
        corner = _GRID.x + 1 + column * _COLUMN, _GRID.y + row * height
        found[month.replace(day=number + 1)] = Rect(corner, (_COLUMN - 2, height - 2))
    return found


def paint_sheet(canvas: Surface, month: date, calendar: Calendar, today: date) -> None:
    decor.card(canvas, SHEET)
    paint.panel(canvas, _HEAD.inflate(-2, -2), RED_DARK, RED_DARK)
    canvas.fill(RED, (_HEAD.x + 2, _HEAD.y + 1, _HEAD.width - 4, 1))
    canvas.fill(MAROON, (_HEAD.x + 1, _HEAD.bottom - 3, _HEAD.width - 2, 2))
    for x in range(_HEAD.x + 20, _HEAD.right - 10, 20):
        paint.block(canvas, Rect(x, _HEAD.y - 4, 4, 11), INK)
        canvas.fill(GOLD_DARK, (x + 1, _HEAD.y - 3, 2, 8))
        canvas.fill(LEMON, (x + 1, _HEAD.y - 3, 1, 4))
    paint.heading(canvas, f"{month:%B} {month.year}", _HEAD.centerx, _HEAD.y + 12)
    for column, weekday in enumerate(_WEEKDAYS):
        x = _GRID.x + column * _COLUMN + _COLUMN // 2
        paint.text(canvas, weekday, x, _GRID.y - 12, RED_DARK, "centre")
    for index, (picture, words) in enumerate(_LEGEND):
        x, y = _GRID.x + 36 + 88 * index, _GRID.bottom + 3
        stamp(canvas, picture, x, y)
        paint.text(canvas, words, x + 15, y + 2, WOOD)
    for day, area in places(month).items():
        _paint_day(canvas, area, day, calendar.days.get(day), today)


def draw_focus(canvas: Surface, button: Button, focused: bool) -> None:
    """The look of a day's button, which lies over the day on the sheet."""
    if focused:
        focus_ring(canvas, button.rect)
        paint.outline(canvas, button.rect, INK)


def _paint_day(
    canvas: Surface, area: Rect, day: date, entry: CalendarEntry | None, today: date
) -> None:
    is_today, to_come = day == today, day > today
    fill, edge = (PAPER, SILVER) if to_come else (SHADE, SHADE)
    if entry and entry.over and entry.on_the_day:
        fill, edge = LEMON, GOLD
    paint.block(canvas, area, fill)
    paint.outline(canvas, area, edge)
    if is_today:
        paint.outline(canvas, area, RED_DARK)
        canvas.fill(RED_DARK, (area.x + 1, area.y + 1, 16, 12))
    colour = PAPER if is_today else STEEL if to_come else INK
    paint.text(canvas, str(day.day), area.x + 9, area.y + 3, colour, "centre")
    under = "today" if is_today else ""
    if entry and entry.over:
        stamp(canvas, "streak" if entry.on_the_day else "late", area.right - 14, area.y + 2)
        under = _short(entry.cost) if entry.cost else ""
        if entry.cost == 0:
            stamp(canvas, "perfect", area.centerx - 5, area.bottom - 15)
    elif entry:
        under = f"{entry.hands}/{HANDS}"
    paint.text(canvas, under, area.centerx, area.bottom - 13, RED_DARK, "centre")


def _short(cost: int) -> str:
    """Cents are left off where they would crowd the day."""
    return dollars(cost, exact=True) if cost < 10_00 else dollars(round(cost, -2))
