"""The daily's first page: the calendar, and the table of the day that has the focus."""

from datetime import date, timedelta
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.daily import BET, HANDS, DailyStore, table_on
from game.daily.attempt import LIMITS
from game.engine import Input
from game.ui import decor, paint
from game.ui.button import BRIGHT, QUIET, Button
from game.ui.daily import month
from game.ui.daily.common import day_words, rule_phrases, stamp, today
from game.ui.daily.score import ScoreScreen, scored
from game.ui.daily.table import DailyTable
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import GOLD, INK, MIST, PAPER, SHADE

_ROOM = Rect(BODY.x, BODY.y + 1, decor.ROOM_WIDTH + 6, 108)
_TEXT = Rect(_ROOM.x + 2, _ROOM.bottom + 7, _ROOM.width - 4, 0)
_STREAK = Rect(_ROOM.x, BODY.bottom - 31, _ROOM.width, 31)
_HOW = (
    f"Everyone gets the same {HANDS} hands, at {dollars(BET)} each. You have one try and no hints. "
    "Your score is what your choices cost against the best play: $0 is perfect, and luck does not "
    "count."
)
_PRACTICE = (
    "This is a practice game, which saves nothing, so it deals practice hands. The day's real "
    "ones wait for your saved game."
)
_UNREADABLE = "This day's try is in your save, in a form that this version cannot read."


class DailyScreen(Page):
    heading = "The daily"

    def __init__(self, host: Host) -> None:
        self.diary = DailyStore(host.seat)
        self.today = today()
        self._chosen: date | None = None
        """The day that has the focus."""
        self.month = self.today.replace(day=1)
        super().__init__(host)
        self.subheading = "Ten hands, one try" if self.seat.seed is None else "Practice: not saved"

    def new_prompt(self) -> None:
        """Read the streaks, and find finished days that have no score yet."""
        super().new_prompt()
        calendar = self.diary.calendar
        self._streaks = calendar.streak(self.today), calendar.best_streak
        unscored = (
            day for day, entry in calendar.days.items() if entry.over and entry.cost is None
        )
        attempts = (self.diary.attempt(day, self.today) for day in unscored)
        self._unscored = [attempt for attempt in attempts if attempt and attempt.over]

    def buttons(self) -> list[Button]:
        entries, shown = self.diary.calendar.days, self._chosen or self.today
        days = [
            self._day_button(day, day, str(day.day), place)._replace(look=month.draw_focus)
            for day, place in month.places(self.month).items()
            if day <= self.today or day in entries
        ]
        label = "Play today" if shown == self.today else "Play this day"
        if entry := entries.get(shown):
            label = "See the score" if entry.over else "Play on"
        play = self._day_button("play", shown, label, footer(128)[0])
        play = play._replace(keys=("space", "pad x"), style=BRIGHT)
        latest = "This is the latest month." if self.month >= self.today.replace(day=1) else None
        earlier = Button(
            "earlier", "◀", month.EARLIER, partial(self._turn, -1), ("page up",), QUIET
        )
        later = Button(
            "later", "▶", month.LATER, partial(self._turn, 31), ("page down",), QUIET, "", latest
        )
        return [play, self.back_button(), earlier, later, *days]

    def focus_on(self, button: Button | None) -> None:
        super().focus_on(button)
        self._chosen = button.id if button and isinstance(button.id, date) else None

    def handle(self, event: Input) -> None:
        self._read_the_clock()
        super().handle(event)

    def update(self, dt: float) -> bool:
        super().update(dt)
        if self._read_the_clock():
            return True
        if self._unscored and scored(self.seat, self.diary, self._unscored[-1]):
            self._unscored.pop()
            return True
        return False

    def paint_body(self, canvas: Surface) -> None:
        shown = self._chosen or self.today
        name, rules = table_on(shown)
        decor.room(canvas, _ROOM, name, LIMITS, self.seat.settings.felt)
        paint.heading(canvas, day_words(shown), _ROOM.centerx, _ROOM.bottom - 23)
        decor.section(canvas, VENUES[name].title, *_TEXT.topleft, _TEXT.width)
        paint.paragraph(canvas, f"{', '.join(rule_phrases(rules).values())}.", _TEXT.move(0, 13))
        decor.section(canvas, "How it works", _TEXT.x, _TEXT.y + 63, _TEXT.width)
        how = _HOW if self.seat.seed is None else _PRACTICE
        paint.paragraph(canvas, how, _TEXT.move(0, 76), SHADE)
        self._paint_streak(canvas)
        month.paint_sheet(canvas, self.month, self.diary.calendar, self.today)

    def _paint_streak(self, canvas: Surface) -> None:
        (streak, longest), y = self._streaks, _STREAK.centery
        decor.frame(canvas, _STREAK, catalog.WOOD_FRAME, INK)
        stamp(canvas, "streak" if streak else "unlit", _STREAK.x + 11, y - 6)
        words = f"{streak} day streak" if streak else "No streak"
        colour = GOLD if streak else MIST
        paint.heading(canvas, words, _STREAK.x + 27, y - 6, colour, "left")
        best = [("Longest", MIST), (str(longest), PAPER)]
        paint.runs(canvas, best, _STREAK.right - 12, y - 3, "right")

    def _read_the_clock(self) -> bool:
        """If the date has changed, turn to the new day and give True."""
        if (now := today()) == self.today:
            return False
        self.today, self.month = now, now.replace(day=1)
        self.new_prompt()
        self.focus_on(None)
        return True

    def _day_button(self, id: date | str, day: date, label: str, place: Rect) -> Button:
        press = partial(self._open, day)
        return Button(id, label, place, press, refusal=self._refusal(day), help=self._help(day))

    def _refusal(self, day: date) -> str | None:
        entry = self.diary.calendar.days.get(day)
        if entry and entry.over:
            return None
        if self.seat.seed is None and not self.seat.save.saving:
            return "The game cannot save just now, so your one try would be lost."
        return None

    def _help(self, day: date) -> str:
        entry = self.diary.calendar.days.get(day)
        if entry is None and day == self.today:
            return "Finish today's hands to add a day to your streak."
        if entry is None:
            return "A day that you missed gets a score, but does not join the streak."
        if not entry.over:
            late = " It is too late for it to join the streak." * (day < self.today)
            return f"Your try is waiting at hand {entry.hands + 1} of {HANDS}.{late}"
        more = " There are new hands tomorrow." if day == self.today else ""
        return f"See the score, and review each hand.{more}"

    def _turn(self, days: int) -> None:
        self.month = (self.month + timedelta(days)).replace(day=1)
        if self._chosen:
            self.focus_on(None)

    def _open(self, day: date) -> None:
        attempt = self.diary.attempt(day, self.today)
        if attempt is None:
            self.refuse(_UNREADABLE)
        else:
            screen = ScoreScreen if attempt.over else DailyTable
            self.host.open(screen(self.host, self.diary, attempt))
