"""The school's main screen: the player's progress, and the next thing to do."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach.knowledge import Knowledge, knowledge
from game.core import dollars
from game.school.card import TripCard, trip_card
from game.school.counting.rungs import Rung
from game.school.course import Course
from game.school.drills import GROUP_HANDS, GROUP_PASS
from game.school.exam import EXAM_HANDS
from game.school.first_hands import LESSONS
from game.school.progress import SchoolProgress, Task, progress_of
from game.school.questions import Group
from game.school.report import PASS_HANDS, hourly
from game.school.student import Goal, Student, report_on_record
from game.ui import paint
from game.ui.button import BRIGHT, QUIET, Button
from game.ui.page import Page, footer, with_space
from game.ui.places import Place
from game.ui.school import home_board as board
from game.ui.school.blackboard import MEANINGS, WORKING, course_of, rough
from game.ui.school.bubble import draw_teacher
from game.ui.school.card import CardScreen, trip_options
from game.ui.school.chart import ChartScreen
from game.ui.school.drill import DrillScreen
from game.ui.school.exam import ExamScreen
from game.ui.school.home_board import MenuLine
from game.ui.school.how_to_play import RulesScreen
from game.ui.school.picker import PickerScreen
from game.ui.school.report import ReportScreen
from game.ui.school.thumb import ThumbScreen
from game.ui.screen import Host, Screen
from sprites import stage
from sprites.palette import PAPER

_NEXT = Rect(160, stage.DESK_TOP + 22, 320, 33)
_TEACHER = Rect(8, 0, 152, stage.DESK_TOP)
_KEYS: dict[Task | Group, str] = {
    Task.FIRST_HANDS: "f", Task.RULES: "l", Task.MISSES: "m", Task.EXAM: "e", Task.CARD: "k",
    Task.COUNTING: "c", Group.HARD: "h", Group.SOFT: "s", Group.PAIRS: "p", Group.SURRENDER: "u",
}  # fmt: skip
_GOALS = {
    Goal.LEARN: ("Learn to play", "From your very first hand."),
    Goal.TRIP: ("Prepare for a trip", "Your casino's chart, an exam, and a card to carry."),
    Goal.COUNT: ("Count cards", "For those who know the chart."),
}
_PANELS = {Goal.LEARN: "Start here", Goal.TRIP: "Your trip", Goal.COUNT: "Counting"}


class SchoolScreen(Page):
    """The school's menu. It first asks for a goal, if the player has none."""

    backdrop = "classroom"

    def __init__(self, host: Host) -> None:
        self.student = Student(host.seat)
        self.student.enrol(table=self.student.table_name)
        self.asking = self.student.enrolment.goal is None
        self.standing: SchoolProgress | None = None
        self._sections: list[list[MenuLine]] = []
        self._card: TripCard | None = None
        super().__init__(host)

    def new_prompt(self) -> None:
        """Read the progress again, since the last screen may have changed it."""
        super().new_prompt()
        self.table_name = self.student.table_name
        self.standing, self._buttons = None, [self.back_button()]
        self.focus_on(None)
        self._refresh()

    def update(self, dt: float) -> bool:
        super().update(dt)
        waits = self.standing is None or (self.standing.goal is Goal.TRIP and not self._card)
        return waits and self._refresh()

    def buttons(self) -> list[Button]:
        return self._goals() if self.asking else self._buttons

    def paint_body(self, canvas: Surface) -> None:
        standing, dealer = self.standing, VENUES[self.table_name].dealer
        proud = standing is not None and standing.marks.passed
        words = standing.next_step.why if standing else "One moment…"
        if self.asking:
            words = "Nothing here touches your bankroll, and you can change your mind."
            board.paint_question(canvas)
            board.paint_room(canvas, self.table_name)
        elif standing:
            board.paint_headings(canvas, _PANELS[standing.goal], self._sections)
        else:
            paint.text(canvas, WORKING, *Rect(stage.BLACKBOARD).center, PAPER, "centre")
        draw_teacher(canvas, dealer, words, _TEACHER, pleased=proud)

    def _goals(self) -> list[Button]:
        pictures: dict[Goal, board.Picture] = {
            Goal.LEARN: partial(board.paint_first_hands, self.host.cards, None),
            Goal.TRIP: board.paint_small_card,
            Goal.COUNT: partial(board.paint_ladder, [False] * len(Rung)),
        }
        goals = [
            Button(
                goal,
                label,
                board.GOALS[goal],
                partial(self._choose, goal),
                (str(number),),
                note=note,
                guarded=True,
                look=partial(board.draw_panel, pictures[goal], True),
            )
            for number, (goal, (label, note)) in enumerate(_GOALS.items(), 1)
        ]
        return with_space(self, goals, [self.back_button()])

    def _ask(self) -> None:
        self.asking = True
        self.new_prompt()

    def _choose(self, goal: Goal) -> None:
        """A trip begins with its casino's rules."""
        self.student.enrol(goal=goal)
        self.asking = False
        self.new_prompt()
        if goal is Goal.TRIP:
            self.host.open(PickerScreen(self.host))

    def _refresh(self) -> bool:
        if not (course := course_of(self.seat, self.table_name)):
            return False
        self.bet, odds = self.student.bet, self.seat.odds
        self.standing = progress_of(self.seat, course, self.seat.settings.count_system)
        if self.standing.goal is Goal.TRIP:
            self._card = odds.get(trip_card, course.rules, self.bet, self.student.hours)
        self._buttons = [*self._menu(self.standing), self.back_button()]
        if paper := self.standing.marks.last_paper:
            odds.get(report_on_record, course, paper)
        return True

    def _menu(self, standing: SchoolProgress) -> list[Button]:
        """The buttons. The first, Next, repeats whichever of the others is suggested."""
        host, name, step = self.host, self.table_name, standing.next_step
        self._sections = self._strategy(standing)
        table = Button(
            "table",
            VENUES[name].title,
            board.PICTURE,
            lambda: host.open(PickerScreen(host)),
            ("t",),
            note=f"{standing.course.rules.phrase('decks')}, {dollars(self.bet)} a hand",
            help="Choose the table to study, or set a casino's own rules.",
            look=partial(board.draw_table, name),
        )
        goal = Button("goal", "Change my goal", footer(110)[0], self._ask, ("g",), QUIET)
        menu = [table, *self._panel(standing), *board.column(self._sections), goal]
        press = next(
            (entry.press for entry in menu if _KEYS.get(step.task) in entry.keys), self._sit
        )
        keys = ("space", "pad x")
        return [
            Button("next", f"Next: {step.words}", _NEXT, press, keys, BRIGHT, guarded=True),
            *menu,
        ]

    def _panel(self, standing: SchoolProgress) -> list[Button]:
        """The buttons in the panel that belongs to the goal."""

        def entry(
            task: Task, label: str, press: Callable[[], None], picture: board.Picture, note: str
        ) -> Button:
            area = board.TRIP_CARD if task is Task.CARD else board.PANEL_PICTURE
            look = partial(board.draw_panel, picture, False)
            return Button(task, label, area, press, (_KEYS[task],), note=note, look=look)

        host = self.host
        if standing.goal is Goal.TRIP:
            bring = f"Bring {dollars(self._card.bring)}" if self._card else ""
            card = entry(
                Task.CARD, "Save my card", self._opens(CardScreen), board.paint_small_card, bring
            )
            return [card, *trip_options(self.student, board.TRIP_OPTIONS, self._refresh)]
        if standing.goal is Goal.COUNT:
            passed = standing.ladder.passed
            note, ladder = (
                f"{sum(passed)} of {len(passed)} rungs",
                partial(board.paint_ladder, passed),
            )
            about = "Your count, indices, ramp, unit and bankroll, and what they win and risk."
            mine = MenuLine("My system", "y", partial(host.visit, Place.MY_SYSTEM), about)
            visit = partial(host.visit, Place.COUNTING)
            return [
                entry(Task.COUNTING, "The ladder", visit, ladder, note),
                mine.button(board.PANEL_LINE),
            ]
        hands = partial(board.paint_first_hands, host.cards, standing.first_hands)
        note, visit = (
            f"{standing.first_hands} of {len(LESSONS)} played",
            partial(host.visit, Place.FIRST_HANDS),
        )
        rules = MenuLine(
            "How to play", "r", self._opens(RulesScreen), "This table's rules, on a page."
        )
        return [
            entry(Task.FIRST_HANDS, "First hands", visit, hands, note),
            rules.button(board.PANEL_LINE),
        ]

    def _strategy(self, standing: SchoolProgress) -> list[list[MenuLine]]:
        """The lines of the board's three sections: learn, drill and exam."""
        course, streaks = standing.course, self.seat.stats.streaks()
        about = "Basic strategy, the best play for every hand, as a few rules to learn one by one."
        rules = MenuLine(
            "Rules of thumb", _KEYS[Task.RULES], self._opens(ThumbScreen, course), about
        )
        about = "Every play, with its price. You know a cell once it is right three times running."
        chart = MenuLine("Strategy chart", "b", self._opens(ChartScreen), about)
        known = sum(knowledge(streaks, c) is Knowledge.KNOWN for c in course.cells.values())
        learned = [standing.marks.knows(rule) for rule in course.rules_of_thumb]
        rules = rules.scored(sum(learned), len(learned))
        drills = [
            *(self._group(standing, group) for group in course.groups),
            self._misses(standing),
        ]
        sections = [[rules, chart.scored(known, len(course.cells))], drills]
        sits = standing.goal is not Goal.LEARN or standing.marks.paper
        return [*sections, self._exam(standing)] if sits else sections

    def _group(self, standing: SchoolProgress, group: Group) -> MenuLine:
        about = f"{MEANINGS[group.value]} Get {GROUP_PASS} of {GROUP_HANDS} right to pass."
        drill = self._opens(DrillScreen, lambda maker: maker.group(group))
        line = MenuLine(group.title, _KEYS[group], drill, about)
        best = standing.marks.drills.get(group.value)
        return line if best is None else line.scored(best, GROUP_HANDS, GROUP_PASS)

    def _misses(self, standing: SchoolProgress) -> MenuLine:
        about = (
            "What you miss, here or at the table, comes back today, then after 1, 3, 7 and 21 days."
        )
        review = partial(self._review, standing.course)
        line = MenuLine("My misses", _KEYS[Task.MISSES], review, about, f"{standing.due} due today")
        if not standing.waits:
            return line._replace(note="none", refusal=f"You have none at this table. {about}")
        if not standing.due:
            days = standing.waits[0]
            return line._replace(note="next tomorrow" if days == 1 else f"next in {days} days")
        return line._replace(urgent=True)

    def _exam(self, standing: SchoolProgress) -> list[MenuLine]:
        marks = standing.marks
        about = f"{EXAM_HANDS} hands with no totals and no hints. Its report prices your errors."
        exam = MenuLine("Exam", _KEYS[Task.EXAM], self._opens(ExamScreen), about)
        lines = [exam]
        if marks.last:
            exam = exam.scored(marks.last.right, EXAM_HANDS, PASS_HANDS)._replace(done=marks.passed)
            note = f"errors cost {rough(max(0, hourly(marks.last.cost, self.bet)))} an hour"
            about = "Every error, and what it costs."
            lines = [
                exam,
                MenuLine("Last report", "o", partial(self._report, standing.course), about, note),
            ]
        if marks.paper:
            lines[0] = exam._replace(note="begun", share=None)
        return lines

    def _opens(self, screen: Callable[..., Screen], *more: object) -> Callable[[], None]:
        """A callback that opens `screen` for the studied table."""
        return lambda: self.host.open(screen(self.host, self.table_name, *more))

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
