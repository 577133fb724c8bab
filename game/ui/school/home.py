"""The school's main screen: the player's progress, and the next thing to do."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach.counter import rough_dollars
from game.coach.knowledge import Knowledge, knowledge
from game.core import dollars
from game.odds import parse_cell
from game.school.card import TripCard, trip_card
from game.school.counting.rungs import Rung
from game.school.course import Course, hourly
from game.school.drills import GROUP_HANDS, GROUP_PASS
from game.school.exam import EXAM_HANDS, PASS_HANDS
from game.school.first_hands import LESSONS
from game.school.progress import SchoolProgress, Task
from game.school.questions import Group
from game.school.student import Goal, Student, report_on_record
from game.ui import art, cards, decor, paint
from game.ui.button import QUIET, Button, focus_ring, key_cap
from game.ui.page import Page, footer, main_button, with_space
from game.ui.places import Place
from game.ui.school import blackboard, grid, widgets
from game.ui.school.blackboard import MEANINGS, WORKING, course_of
from game.ui.school.card import CardScreen, trip_options
from game.ui.school.chart import ChartScreen
from game.ui.school.drill import DrillScreen
from game.ui.school.exam import ExamScreen, ReportScreen
from game.ui.school.how_to_play import RulesScreen
from game.ui.school.picker import PickerScreen
from game.ui.school.thumb import ThumbScreen
from game.ui.screen import Host, Screen
from sprites import catalog, stage
from sprites.palette import CHALK, GOLD, GOLD_DARK, INK, LIME, PAPER, RED_DARK, WOOD_DARK

_BOARD = Rect(stage.BLACKBOARD).inflate(-12, -16)
_PANEL = _BOARD.move_to(width=190)
"""The part of the board that depends on the player's goal."""
_STRATEGY = _BOARD.move_to(left=_PANEL.right + 14, width=_BOARD.right - _PANEL.right - 14)
_HEADING, _SECTION_HEADING, _ROW = 21, 10, 17
_TILE = _PANEL.move_to(top=_PANEL.top + _HEADING, height=170)
_UNDER_TILE = _PANEL.move_to(top=_TILE.bottom + 8, height=_ROW)
_TRIP_TILE = _TILE.move_to(height=144)
_GOAL_TILE = _BOARD.move_to(top=_BOARD.top + _HEADING + 6, width=140, height=186)
_TABLE = Rect(10, 28, 148, 118)
_ROOM_VIEW = Rect(136, stage.WALL_TOP, 140, 70)
"""The part of a room's backdrop that is shown as a picture on the wall."""
_NEXT = Rect(160, stage.DESK_TOP + 22, 320, 33)
_TEACHER = Rect(8, 0, 152, stage.DESK_TOP)

_GOALS = {
    Goal.LEARN: ("Learn to play", "From your very first hand."),
    Goal.TRIP: ("Prepare for a trip", "Your casino's chart, an exam, and a card to carry."),
    Goal.COUNT: ("Count cards", "For those who know the chart."),
}
_PANEL_HEADINGS = {Goal.LEARN: "Start here", Goal.TRIP: "Your trip", Goal.COUNT: "Counting"}
_GROUP_KEYS = {Group.HARD: "h", Group.SOFT: "s", Group.PAIRS: "p", Group.SURRENDER: "u"}
_SMALL_CHART = (
    "HHHHHHHHHH HDDDDHHHHH DDDDDDDDHH DDDDDDDDDH HHSSSHHHHH SSSSSHHHHH SSSSSHHRRR SSSSSSSSSS",
    "HHHDDHHHHH HHDDDHHHHH SDDDDSSHHH SSSSSSSSSS PPPPPPHHHH PPPPPHHHHH PPPPPSPPSS PPPPPPPPPP",
)


class MenuLine(NamedTuple):
    """A menu line on the board, with the player's progress in it."""

    id: Hashable
    label: str
    key: str
    press: Callable[[], None]
    help: str = ""
    note: str = ""
    share: float | None = None
    done: bool = False
    urgent: bool = False
    refusal: str | None = None

    def scored(self, score: int, of: int, pass_mark: int = 0) -> "MenuLine":
        score = min(max(0, score), of)
        done = score >= (pass_mark or of)
        return self._replace(note=f"{score}/{of}", share=score / of, done=done)

    def button(self, area: Rect) -> Button:
        plain = Button(self.id, self.label, area, self.press, (self.key,), help=self.help)
        return plain._replace(refusal=self.refusal, look=self._draw)

    def _draw(self, canvas: Surface, button: Button, focused: bool) -> None:
        area, y = button.rect, button.rect.centery - 3
        blackboard.plate(canvas, area, focused)
        _draw_label(canvas, button, area.centery, focused)
        if self.share is not None:
            colour = LIME if self.done else GOLD
            widgets.meter(canvas, Rect(area.x + 100, y, 60, 7), self.share, colour)
        if self.done:
            widgets.mark(canvas, area.x + 165, y - 1, right=True)
        paint.text(canvas, self.note, area.right - 5, y, GOLD if self.urgent else CHALK, "right")


class SchoolScreen(Page):
    """The school's menu. It first asks for a goal, if the player has none."""

    backdrop = "classroom"

    def __init__(self, host: Host) -> None:
        self.student = Student(host.seat)
        self.student.enrol(table=self.student.table_name)
        self.asking = self.student.enrolment.goal is None
        self.progress: SchoolProgress | None = None
        self._section_tops: dict[str, int] = {}
        self._card: TripCard | None = None
        super().__init__(host)

    def new_prompt(self) -> None:
        """Read the progress again, since the last screen may have changed it."""
        super().new_prompt()
        self.table_name = self.student.table_name
        self.progress, self._buttons = None, [self.back_button()]
        self.focus_on(None)
        self._refresh()

    def update(self, dt: float) -> bool:
        super().update(dt)
        waits = self.progress is None or (self.progress.goal is Goal.TRIP and not self._card)
        return waits and self._refresh()

    def buttons(self) -> list[Button]:
        return self._goals() if self.asking else self._buttons

    def paint_body(self, canvas: Surface) -> None:
        progress, dealer = self.progress, VENUES[self.table_name].dealer
        words = progress.next_step.why if progress else "One moment…"
        if self.asking:
            words = "Nothing here touches your bankroll, and you can change your mind."
            blackboard.heading(canvas, "What have you come for?", _BOARD)
            self._paint_room(canvas)
        elif progress:
            blackboard.heading(canvas, _PANEL_HEADINGS[progress.goal], _PANEL)
            blackboard.heading(canvas, "Basic strategy", _STRATEGY)
            for heading, top in self._section_tops.items():
                paint.text(canvas, heading, _STRATEGY.x + 4, top + 1, GOLD)
        else:
            paint.text(canvas, WORKING, *_BOARD.center, PAPER, "centre")
        pleased = progress is not None and progress.marks.passed
        widgets.teacher(canvas, dealer, words, _TEACHER, pleased=pleased)

    # The question

    def _goals(self) -> list[Button]:
        goals = []
        for column, (goal, (label, note)) in enumerate(_GOALS.items()):
            line = MenuLine(goal, label, str(column + 1), partial(self._choose, goal), note=note)
            tile = self._tile(line, goal, _GOAL_TILE.move(150 * column, 0))
            goals.append(tile._replace(guarded=True))
        return with_space(self, goals, [self.back_button()])

    def _ask(self) -> None:
        self.asking = True
        self.new_prompt()

    def _choose(self, goal: Goal) -> None:
        """Save the goal. A trip goes on to ask for its casino's rules."""
        self.student.enrol(goal=goal)
        self.asking = False
        self.new_prompt()
        if goal is Goal.TRIP:
            self._open_picker()

    # The menu

    def _refresh(self) -> bool:
        """Build the menu. False if the course is not ready yet."""
        if not (course := course_of(self.seat, self.table_name)):
            return False
        self.bet, odds = self.student.bet, self.seat.odds
        self.progress = progress = SchoolProgress(self.seat, course)
        if progress.goal is Goal.TRIP:
            self._card = odds.get(trip_card, course.rules, self.bet, self.student.hours)
        if progress.marks.last_paper:
            odds.get(report_on_record, course, progress.marks.last_paper)

        about = "Choose the table to study, or set a casino's own rules."
        table = Button("table", VENUES[self.table_name].title, _TABLE, self._open_picker, ("t",))
        note = f"{course.rules.phrase('decks')}, {dollars(self.bet)} a hand"
        menu = [
            table._replace(note=note, help=about, look=self._draw_table),
            *self._panel(progress),
            *self._column(self._sections(progress)),
            Button("goal", "Change my goal", footer(110)[0], self._ask, ("g",), QUIET),
            self.back_button(),
        ]
        step = progress.next_step
        press = next((each.press for each in menu if each.id is step.task), self._sit)
        self._buttons = [main_button(f"Next: {step.words}", press, _NEXT), *menu]
        return True

    def _panel(self, progress: SchoolProgress) -> list[Button]:
        """The buttons in the panel that belongs to the goal."""
        goal, visit = progress.goal, self._visits
        if goal is Goal.TRIP:
            note = f"Bring {dollars(self._card.bring)}" if self._card else ""
            main = MenuLine(Task.CARD, "Save my card", "k", self._opens(CardScreen), note=note)
            first = _PANEL.move_to(top=_TRIP_TILE.bottom + 8, height=18)
            options = trip_options(self.student, first, self._refresh)
            return [self._tile(main, goal, _TRIP_TILE), *options]
        if goal is Goal.COUNT:
            note = f"{len(progress.ladder.passed)} of {len(Rung)} rungs passed"
            main = MenuLine(Task.COUNTING, "The ladder", "c", visit(Place.COUNTING), note=note)
            about = "Your count, indices, ramp, unit and bankroll, and what they win and risk."
            other = MenuLine("system", "My system", "y", visit(Place.MY_SYSTEM), about)
        else:
            note = f"{progress.first_hands} of {len(LESSONS)} played"
            main = MenuLine(
                Task.FIRST_HANDS, "First hands", "f", visit(Place.FIRST_HANDS), "", note
            )
            about = "This table's rules, on a page."
            other = MenuLine("rules", "How to play", "r", self._opens(RulesScreen), about)
        return [self._tile(main, goal, _TILE), other.button(_UNDER_TILE)]

    def _sections(self, progress: SchoolProgress) -> dict[str, list[MenuLine]]:
        """The lines about basic strategy, under their headings."""
        course, streaks = progress.course, self.seat.stats.streaks()
        about = "Basic strategy, the best play for every hand, as a few rules to learn one by one."
        rules = MenuLine(Task.RULES, "Rules of thumb", "l", self._opens(ThumbScreen, course), about)
        about = "Every play, with its price. You know a cell once it is right three times running."
        chart = MenuLine("chart", "Strategy chart", "b", self._opens(ChartScreen), about)
        known = [knowledge(streaks, cell) is Knowledge.KNOWN for cell in course.cells.values()]
        learned = [progress.marks.knows(rule) for rule in course.rules_of_thumb]
        drills = [self._group(progress, group) for group in course.groups]
        sections = {
            "Learn": [
                rules.scored(sum(learned), len(learned)),
                chart.scored(sum(known), len(known)),
            ],
            "Drill": [*drills, self._misses(progress)],
        }
        if progress.goal is not Goal.LEARN or progress.marks.paper:
            sections["Are you ready?"] = self._exam(progress)
        return sections

    def _column(self, sections: dict[str, list[MenuLine]]) -> list[Button]:
        """Spread the sections evenly down the board."""
        used = sum(_SECTION_HEADING + _ROW * len(lines) for lines in sections.values())
        gap = (_STRATEGY.height - _HEADING - used) // len(sections)
        y, buttons, self._section_tops = _STRATEGY.y + _HEADING + gap // 3, [], {}
        for heading, lines in sections.items():
            self._section_tops[heading] = y
            y += _SECTION_HEADING
            for line in lines:
                buttons.append(line.button(_STRATEGY.move_to(top=y, height=_ROW)))
                y += _ROW
            y += gap
        return buttons

    def _group(self, progress: SchoolProgress, group: Group) -> MenuLine:
        about = f"{MEANINGS[group.value]} Get {GROUP_PASS} of {GROUP_HANDS} right to pass."
        drill = self._opens(DrillScreen, lambda maker: maker.group(group))
        line = MenuLine(group, group.title, _GROUP_KEYS[group], drill, about)
        return line.scored(progress.marks.drills.get(group.value, 0), GROUP_HANDS, GROUP_PASS)

    def _misses(self, progress: SchoolProgress) -> MenuLine:
        about = "What you miss anywhere comes back today, then after 1, 3, 7 and 21 days."
        line = MenuLine(
            Task.MISSES, "My misses", "m", partial(self._review, progress.course), about
        )
        if progress.due:
            return line._replace(note=f"{progress.due} due today", urgent=True)
        if not progress.waits:
            return line._replace(note="none", refusal=f"You have none at this table. {about}")
        days = progress.waits[0]
        return line._replace(note="next tomorrow" if days == 1 else f"next in {days} days")

    def _exam(self, progress: SchoolProgress) -> list[MenuLine]:
        marks, last = progress.marks, progress.marks.last
        about = f"{EXAM_HANDS} hands with no totals and no hints. Its report prices your errors."
        exam = MenuLine(Task.EXAM, "Exam", "e", self._opens(ExamScreen), about, "begun")
        if not marks.paper:
            exam = exam.scored(last.right if last else 0, EXAM_HANDS, PASS_HANDS)
        exam = exam._replace(done=marks.passed)
        if not last:
            return [exam]
        note = f"errors cost {rough_dollars(max(0, hourly(last.cost, self.bet)))} an hour"
        press, about = partial(self._report, progress.course), "Every error, and what it costs."
        return [exam, MenuLine("report", "Last report", "o", press, about, note)]

    # What the buttons do

    def _opens(self, screen: Callable[..., Screen], *more: object) -> Callable[[], None]:
        """A callback that opens `screen` for the studied table."""
        return lambda: self.host.open(screen(self.host, self.table_name, *more))

    def _visits(self, place: Place) -> Callable[[], None]:
        return partial(self.host.visit, place)

    def _open_picker(self) -> None:
        self.host.open(PickerScreen(self.host))

    def _sit(self) -> None:
        if not self.seat.table.in_round:
            self.seat.sit(self.table_name)
        self.host.go_to_table()

    def _review(self, course: Course) -> None:
        """Drill the misses. If none is left afterwards, Again repeats the same hands."""
        review, waits = partial(self.student.review, course), partial(self.student.waits, course)
        first = review()
        self._opens(DrillScreen, lambda _: review() if waits() else first)()

    def _report(self, course: Course) -> None:
        if report := self.student.last_report(course):
            self.host.open(ReportScreen(self.host, self.table_name, course, report))
        else:
            self.refuse("That exam was set by another version of the game. Sit it again.")

    # Pictures

    def _tile(self, line: MenuLine, goal: Goal, area: Rect) -> Button:
        """A menu line as a tile, with the picture of a goal between its label and its note."""
        return line.button(area)._replace(note=line.note, look=partial(self._draw_tile, goal))

    def _draw_tile(self, goal: Goal, canvas: Surface, button: Button, focused: bool) -> None:
        area, look = button.rect, self.host.cards
        blackboard.plate(canvas, area, focused, always=True)
        _draw_label(canvas, button, area.y + 10, focused)
        lines = paint.even_lines(button.note, area.width - 12)
        top = area.bottom - 15 - paint.LINE * len(lines) // 2
        paint.lines(canvas, lines, area.centerx, top, CHALK, "centre")
        if goal is Goal.LEARN:
            y = area.centery - cards.HEIGHT // 2
            look.draw_row(canvas, blackboard.BLACKJACK_CARDS, area.centerx, y, area.width, INK)
        elif goal is Goal.TRIP:
            _paint_small_card(canvas, area)
        else:
            passed = self.progress.ladder.passed if self.progress and not self.asking else Rung
            blackboard.small_ladder(canvas, look, list(passed), area.inflate(-20, -84))

    def _paint_room(self, canvas: Surface) -> None:
        canvas.blit(art.backdrop(f"room_{self.table_name}"), _TABLE.move(4, 4), _ROOM_VIEW)
        decor.frame(canvas, _TABLE.move_to(height=78), catalog.GILT_FRAME)

    def _draw_table(self, canvas: Surface, button: Button, focused: bool) -> None:
        plaque = Rect(_TABLE.x + 8, _TABLE.y + 76, _TABLE.width - 16, 42)
        paint.panel(canvas, plaque, WOOD_DARK, GOLD_DARK)
        self._paint_room(canvas)
        paint.text(canvas, button.label, plaque.centerx, plaque.y + 5, GOLD, "centre")
        paint.text(canvas, button.note, plaque.centerx, plaque.y + 16, PAPER, "centre")
        cap = key_cap(canvas, button.keys[0], plaque.x + 15, plaque.y + 32)
        paint.text(canvas, "Study another table", cap.right + 4, cap.y + 2)
        if focused:
            focus_ring(canvas, _TABLE)


def _draw_label(canvas: Surface, button: Button, middle: int, focused: bool) -> None:
    key_cap(canvas, button.keys[0], button.rect.x + 4, middle)
    colour = CHALK if button.refusal else GOLD if focused else PAPER
    paint.text(canvas, button.label, button.rect.x + 21, middle - 3, colour)


def _paint_small_card(canvas: Surface, area: Rect) -> None:
    """The card to carry in miniature, with blocks of colour for its chart."""
    card = Rect(0, 0, 122, 78).move_to(center=area.center)
    paint.block(canvas, card.move(1, 2), INK)
    decor.card(canvas, card)
    paint.block(canvas, Rect(card.x + 7, card.y + 7, card.width - 14, 13), RED_DARK)
    paint.text(canvas, "BLACKJACK", card.centerx, card.y + 10, GOLD, "centre")
    for left, rows in zip((card.x + 9, card.x + 63), _SMALL_CHART, strict=True):
        for row, codes in enumerate(rows.split()):
            for column, code in enumerate(codes):
                fill = grid.COLOURS[parse_cell(code)[0]][0]
                canvas.fill(fill, (left + 5 * column, card.y + 24 + 6 * row, 4, 5))
