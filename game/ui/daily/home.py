"""The daily's first page: a month's calendar, and the table of the day that has the focus."""

import math
from calendar import monthrange
from datetime import date, timedelta
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.daily import BET, HANDS, DailyStore, table_on
from game.daily.attempt import LIMITS
from game.engine import Input
from game.ui import decor, paint
from game.ui.button import BRIGHT, Button
from game.ui.daily.common import day_words, rule_phrases, stamp, today
from game.ui.daily.score import ScoreScreen, scored
from game.ui.daily.table import DailyTable
from game.ui.page import BODY, MAIN, Page, draw_focus, grid, paging
from game.ui.screen import Host
from sprites import catalog, palette
from sprites.palette import GOLD, INK, LEMON, MIST, PAPER, RED_DARK, SHADE

_ROOM = Rect(BODY.x, BODY.y + 1, decor.ROOM_WIDTH + 6, 108)
_TEXT = Rect(_ROOM.x + 2, _ROOM.bottom + 7, _ROOM.width - 4, 0)
_STREAK = Rect(_ROOM.x, BODY.bottom - 31, _ROOM.width, 31)
_SHEET = Rect(0, BODY.y + 5, 324, BODY.height - 5).move_to(right=BODY.right)
_HEAD = _SHEET.move_to(height=31)
_EARLIER = Rect(_HEAD.x + 8, _HEAD.y + 10, 52, 15)
_LATER = _EARLIER.move_to(right=_HEAD.right - 8)
_DAYS = Rect(_SHEET.x + 9, _HEAD.bottom + 17, 308, 198)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_COLUMN = _DAYS.width // len(_WEEKDAYS)
_LEGEND = {"streak": "on the day", "late": "played late", "perfect": "perfect"}
_HOW = (
    f"Everyone gets the same {HANDS} hands of {dollars(BET)}, with no hints. "
    "Your score is what your choices cost against the best play. Luck does not count."
)
_PRACTICE = "This game is not saved, so it deals practice hands. The real ones wait for you."
_UNREADABLE = "This day's try is in your save, in a form that this version cannot read."


class DailyScreen(Page):
    heading = "The daily"

    def __init__(self, host: Host) -> None:
        self.store, self.today = DailyStore(host.seat), today()
        self.month = self.today.replace(day=1)
        self._chosen: date | None = None
        """The day that has the focus."""
        super().__init__(host)
        self.subheading = "Ten hands, one try" if self.seat.seed is None else "Practice: not saved"

    def new_prompt(self) -> None:
        """Read the streaks, and find finished days that have no score yet."""
        super().new_prompt()
        calendar = self.store.calendar
        self._streaks = calendar.streak(self.today), calendar.best_streak
        days = [day for day, entry in calendar.days.items() if entry.over and entry.cost is None]
        attempts = (self.store.attempt(day, self.today) for day in days)
        self._unscored = [attempt for attempt in attempts if attempt and attempt.over]

    def buttons(self) -> list[Button]:
        entries, shown = self.store.calendar.days, self._chosen or self.today
        days = [
            self._day_button(day, day, str(day.day), place)._replace(look=_draw_focus)
            for day, place in _places(self.month).items()
            if day <= self.today or day in entries
        ]
        label = "Play today" if shown == self.today else "Play this day"
        if entry := entries.get(shown):
            label = "See the score" if entry.over else "Play on"
        play = self._day_button("play", shown, label, MAIN)
        play = play._replace(keys=("space", "pad x"), style=BRIGHT)
        latest = "This is the latest month." if self.month >= self.today.replace(day=1) else None
        earlier, later = paging(("◀", "▶"), self._turn, (None, latest))
        turns = earlier._replace(rect=_EARLIER), later._replace(rect=_LATER)
        return [play, self.back_button(), *turns, *days]

    def focus_on(self, button: Button | None) -> None:
        super().focus_on(button)
        self._chosen = button.id if button and isinstance(button.id, date) else None

    def handle(self, event: Input) -> None:
        self._read_the_clock()
        super().handle(event)

    def update(self, dt: float) -> bool:
        super().update(dt)
        if self._unscored and scored(self.seat, self.store, self._unscored[-1]):
            self._unscored.pop()
            return True
        return self._read_the_clock()

    def paint_body(self, canvas: Surface) -> None:
        shown = self._chosen or self.today
        name, rules = table_on(shown)
        decor.room(canvas, _ROOM, name, LIMITS, self.seat.settings.felt)
        paint.heading(canvas, day_words(shown), _ROOM.centerx, _ROOM.bottom - 23)
        decor.section(canvas, VENUES[name].title, *_TEXT.topleft, _TEXT.width)
        paint.paragraph(canvas, f"{', '.join(rule_phrases(rules).values())}.", _TEXT.move(0, 13))
        decor.section(canvas, "How it works", _TEXT.x, _TEXT.y + 68, _TEXT.width)
        how = _HOW if self.seat.seed is None else _PRACTICE
        paint.paragraph(canvas, how, _TEXT.move(0, 81), SHADE)
        self._paint_streak(canvas)
        _paint_sheet(canvas, self.month)
        for day, area in _places(self.month).items():
            self._paint_day(canvas, area, day)

    def _paint_streak(self, canvas: Surface) -> None:
        (streak, longest), (x, y) = self._streaks, _STREAK.midleft
        decor.frame(canvas, _STREAK, catalog.WOOD_FRAME, INK)
        stamp(canvas, "streak" if streak else "unlit", x + 11, y - 6)
        words, colour = (f"{streak}-day streak", GOLD) if streak else ("No streak", MIST)
        paint.heading(canvas, words, x + 27, y - 6, colour, "left")
        best = [("Longest", MIST), (str(longest), PAPER)]
        paint.runs(canvas, best, _STREAK.right - 12, y - 3, "right")

    def _paint_day(self, canvas: Surface, area: Rect, day: date) -> None:
        entry, under = self.store.calendar.days.get(day), ""
        fill, edge, ink = SHADE, SHADE, INK
        if entry and entry.over and entry.on_the_day:
            fill, edge = LEMON, GOLD
        elif day > self.today:
            fill, edge, ink = PAPER, palette.SILVER, palette.STEEL
        paint.block(canvas, area, fill)
        if day == self.today:
            edge, ink, under = RED_DARK, PAPER, "today"
            canvas.fill(RED_DARK, (area.x + 1, area.y + 1, 16, 12))
        paint.outline(canvas, area, edge)
        paint.text(canvas, str(day.day), area.x + 9, area.y + 3, ink, "centre")
        if entry and entry.over:
            stamp(canvas, "streak" if entry.on_the_day else "late", area.right - 14, area.y + 2)
            under = _short(entry.cost) if entry.cost else ""
            if entry.cost == 0:
                stamp(canvas, "perfect", area.centerx - 5, area.bottom - 15)
        elif entry:
            under = f"{entry.hands}/{HANDS}"
        paint.text(canvas, under, area.centerx, area.bottom - 13, RED_DARK, "centre")

    def _read_the_clock(self) -> bool:
        """If the date has changed, turn to the new day and give True."""
        if (now := today()) == self.today:
            return False
        self.today, self.month = now, now.replace(day=1)
        self.new_prompt()
        self.focus_on(None)
        return True

    def _day_button(self, id: date | str, day: date, label: str, place: Rect) -> Button:
        entry, refusal = self.store.calendar.days.get(day), None
        if not (entry and entry.over) and self.seat.seed is None and not self.seat.save.saving:
            refusal = "The game cannot save just now, so your one try would be lost."
        press = partial(self._open, day)
        return Button(id, label, place, press, refusal=refusal, help=self._help(day))

    def _help(self, day: date) -> str:
        entry = self.store.calendar.days.get(day)
        if entry is None and day == self.today:
            return "Finish today's hands to add a day to your streak."
        if entry is None:
            return "A day that you missed gets a score, but does not join the streak."
        if not entry.over:
            late = " It is too late for it to join the streak." * (day < self.today)
            return f"Your try is waiting at hand {entry.hands + 1} of {HANDS}.{late}"
        more = " There are new hands tomorrow." if day == self.today else ""
        return f"See the score, and review each hand.{more}"

    def _turn(self, step: int) -> None:
        self.month = (self.month + timedelta(31 if step > 0 else -1)).replace(day=1)
        if self._chosen:
            self.focus_on(None)

    def _open(self, day: date) -> None:
        if attempt := self.store.attempt(day, self.today):
            screen = ScoreScreen if attempt.over else DailyTable
            self.host.open(screen(self.host, self.store, attempt))
        else:
            self.refuse(_UNREADABLE)


def _places(month: date) -> dict[date, Rect]:
    """Where each day of a month is. The weeks share the sheet's height."""
    (blanks, length), week = monthrange(month.year, month.month), len(_WEEKDAYS)
    height = _DAYS.height // math.ceil((blanks + length) / week)
    first = _DAYS.move_to(size=(_COLUMN - 2, height - 2))
    return {month + timedelta(n): grid(first, blanks + n, week, 2) for n in range(length)}


def _paint_sheet(canvas: Surface, month: date) -> None:
    """A wall calendar's page, without its days."""
    decor.card(canvas, _SHEET)
    paint.panel(canvas, _HEAD.inflate(-2, -2), RED_DARK, RED_DARK)
    canvas.fill(palette.RED, (_HEAD.x + 2, _HEAD.y + 1, _HEAD.width - 4, 1))
    canvas.fill(palette.MAROON, (_HEAD.x + 1, _HEAD.bottom - 3, _HEAD.width - 2, 2))
    for x in range(_HEAD.x + 20, _HEAD.right - 10, 20):
        paint.block(canvas, Rect(x, _HEAD.y - 4, 4, 11), INK)
        canvas.fill(palette.GOLD_DARK, (x + 1, _HEAD.y - 3, 2, 8))
        canvas.fill(LEMON, (x + 1, _HEAD.y - 3, 1, 4))
    paint.heading(canvas, f"{month:%B} {month.year}", _HEAD.centerx, _HEAD.y + 12)
    for column, weekday in enumerate(_WEEKDAYS):
        x = _DAYS.x - 1 + column * _COLUMN + _COLUMN // 2
        paint.text(canvas, weekday, x, _DAYS.y - 12, RED_DARK, "centre")
    for index, (picture, words) in enumerate(_LEGEND.items()):
        x, y = _DAYS.x + 35 + 88 * index, _DAYS.bottom + 3
        stamp(canvas, picture, x, y)
        paint.text(canvas, words, x + 15, y + 2, palette.WOOD)


def _draw_focus(canvas: Surface, button: Button, focused: bool) -> None:
    """The usual ring is hard to see on the light sheet, so a dark line joins it."""
    draw_focus(canvas, button, focused)
    if focused:
        paint.outline(canvas, button.rect, INK)


def _short(cost: int) -> str:
    """Cents are left off where they would crowd the day."""
    return dollars(cost, exact=True) if cost < 10_00 else dollars(round(cost, -2))
