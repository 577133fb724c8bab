"""The school's one screen: where the player stands, and the next thing to do."""

from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach.knowledge import Knowledge, knowledge
from game.core import dollars
from game.school.course import Course
from game.school.drills import GROUP_HANDS, GROUP_PASS
from game.school.exam import EXAM_HANDS
from game.school.first_hands import LESSONS
from game.school.questions import Group
from game.school.report import PASS_HANDS, hourly
from game.school.standing import Standing, Task, standing_of
from game.school.student import Student
from game.ui import fittings, paint
from game.ui.button import BRIGHT, Button
from game.ui.page import Page
from game.ui.places import Place
from game.ui.school import home_board as board
from game.ui.school.bubble import bubble_height, draw_bubble
from game.ui.school.chalk import WORKING, course_of, rough
from game.ui.school.chart import ChartScreen
from game.ui.school.drill import DrillScreen, SetDrill
from game.ui.school.exam import ExamScreen
from game.ui.school.first_hands import FirstHandsScreen
from game.ui.school.home_board import Line
from game.ui.school.how_to_play import RulesScreen
from game.ui.school.picker import PickerScreen
from game.ui.school.report import ReportScreen
from game.ui.school.terms import MEANINGS
from game.ui.school.thumb import ThumbScreen
from game.ui.screen import Host
from sprites import stage
from sprites.palette import PAPER

_NEXT = Rect(210, stage.DESK_TOP + 24, 220, 28)
_TEACHER = 58
_BUBBLE = Rect(8, 0, 152, 0)
_GROUPS = {
    Group.HARD: ("h", MEANINGS["hard"]),
    Group.SOFT: ("s", MEANINGS["soft"]),
    Group.PAIRS: ("p", MEANINGS["pair"]),
    Group.SURRENDER: ("u", MEANINGS["surrender"]),
}


class SchoolScreen(Page):
    backdrop = "classroom"
    footnote = "Nothing in the school touches your bankroll."

    def __init__(self, host: Host) -> None:
        self.student = Student(host.seat)
        self.standing: Standing | None = None
        self._sections: list[list[Line]] = []
        super().__init__(host)

    def new_prompt(self) -> None:
        """Whatever the player has come back from may have changed how they stand."""
        super().new_prompt()
        self.table_name, self.bet = self.student.table_name, self.student.bet
        self.standing, self._buttons = None, [self.back_button()]
        self.focus_on(None)
        self._take_stock()

    def update(self, dt: float) -> bool:
        super().update(dt)
        return self.standing is None and self._take_stock()

    def buttons(self) -> list[Button]:
        return self._buttons

    def paint_body(self, canvas: Surface) -> None:
        standing, dealer = self.standing, VENUES[self.table_name].dealer
        proud = standing is not None and standing.marks.passed
        fittings.portrait(canvas, dealer, _TEACHER, stage.DESK_TOP, "pleased" if proud else "calm")
        words = standing.next_step.why if standing else "One moment…"
        area = _BUBBLE.move_to(height=bubble_height(words, _BUBBLE.width))
        area.bottom = stage.DESK_TOP - 63
        draw_bubble(canvas, words, area, (_TEACHER + 6, stage.DESK_TOP))
        if standing:
            board.paint_headings(canvas, self._sections)
        else:
            paint.text(canvas, WORKING, *Rect(stage.BLACKBOARD).center, PAPER, "centre")

    def _take_stock(self) -> bool:
        if course := course_of(self.seat, self.table_name):
            self.standing = standing_of(self.seat, course, self.seat.settings.count_system)
            self._buttons = [*self._doors(self.standing), self.back_button()]
        return course is not None

    def _doors(self, standing: Standing) -> list[Button]:
        host, name = self.host, self.table_name
        step, next_step = standing.next_step, partial(self._do, standing)
        self._sections = self._strategy(standing)
        rules = Line("How to play", "r", self._how_to_play, "This table's rules, on one page.")
        sign = f"{standing.course.rules.phrase('decks')}, {dollars(self.bet)} a hand"
        return [
            Button(
                f"Next: {step.words}", _NEXT, next_step, ("space", "pad x"), BRIGHT, guarded=True
            ),
            Button(
                VENUES[name].title,
                board.PICTURE,
                lambda: host.open(PickerScreen(host)),
                ("t",),
                note=sign,
                help="Choose the table to study, or set a casino's own rules.",
                look=partial(board.draw_table, name),
            ),
            Button(
                "First hands",
                board.FIRST_HANDS,
                self._first_hands,
                ("f",),
                help=f"{len(LESSONS)} hands with the dealer teaching, in about three minutes.",
                look=partial(board.draw_first_hands, host.cards, standing.first_hands),
            ),
            rules.button(board.HOW_TO_PLAY),
            *board.column(self._sections),
            Button(
                "Counting",
                board.LADDER,
                partial(host.visit, Place.COUNTING),
                ("c",),
                help="Card counting, from one card at a time to a shoe at a full table.",
                look=partial(board.draw_ladder, standing.ladder.passed),
            ),
        ]

    def _strategy(self, standing: Standing) -> list[list[Line]]:
        """What there is to read, to drill and to sit."""
        course, host, streaks = standing.course, self.host, self.seat.streaks()
        known = sum(knowledge(streaks, c) is Knowledge.KNOWN for c in course.cells.values())
        rules = Line(
            "Rules of thumb",
            "l",
            partial(self._rules_of_thumb, course),
            "Basic strategy, the best play for every hand, as a few rules to learn one by one.",
        ).scored(standing.rules_known, len(course.rules_of_thumb))
        chart = Line(
            "Strategy chart",
            "b",
            lambda: host.open(ChartScreen(host, self.table_name)),
            "Every play, with its price. You know a cell once it is right three times running.",
        ).scored(known, len(course.cells))
        drills = [self._group(standing, group) for group in course.groups]
        return [[rules, chart], [*drills, self._misses(standing)], self._exam(standing)]

    def _group(self, standing: Standing, group: Group) -> Line:
        key, about = _GROUPS[group]
        about += f" Get {GROUP_PASS} of {GROUP_HANDS} right to pass."
        line = Line(group.title, key, partial(self._drill, lambda s: s.group(group)), about)
        best = standing.marks.drills.get(group.value)
        return line.untried() if best is None else line.scored(best, GROUP_HANDS, GROUP_PASS)

    def _misses(self, standing: Standing) -> Line:
        about = "What you miss, here or at the table, comes back after 1, 3, 7 and 21 days."
        line = Line("My misses", "m", self._review, about, f"{standing.due} due today")
        if not standing.waits:
            return line._replace(note="none", refusal=f"You have none at this table. {about}")
        if not standing.due:
            days = standing.waits[0]
            return line._replace(note="next tomorrow" if days == 1 else f"next in {days} days")
        return line._replace(urgent=True)

    def _exam(self, standing: Standing) -> list[Line]:
        marks = standing.marks
        about = f"{EXAM_HANDS} hands with no totals and no hints. Its report prices your errors."
        exam = Line("Exam", "e", self._sit_exam, about)
        lines = [exam.untried()]
        if marks.last:
            exam = exam.scored(marks.last.right, EXAM_HANDS, PASS_HANDS)._replace(done=marks.passed)
            note = f"errors cost {rough(max(0, hourly(marks.last.cost, self.bet)))} an hour"
            about = "What your errors cost, and what to study."
            lines = [exam, Line("Last report", "o", self._report, about, note)]
        if marks.paper:
            lines[0] = exam._replace(note="begun", share=None)
        return lines

    def _do(self, standing: Standing) -> None:
        match task := standing.next_step.task:
            case Task.FIRST_HANDS:
                self._first_hands()
            case Task.MISSES:
                self._review()
            case Task.EXAM:
                self._sit_exam()
            case Task.COUNTING:
                self.host.visit(Place.COUNTING)
            case Task.PLAY:
                if not self.seat.table.in_round:
                    self.seat.sit(self.table_name)
                self.host.go_to_table()
            case Group():
                self._drill(lambda setter: setter.group(task))
            case _:
                self._rules_of_thumb(standing.course)

    def _first_hands(self) -> None:
        self.host.open(FirstHandsScreen(self.host, from_school=True))

    def _rules_of_thumb(self, course: Course) -> None:
        self.host.open(ThumbScreen(self.host, self.table_name, course))

    def _drill(self, set_drill: SetDrill) -> None:
        self.host.open(DrillScreen(self.host, self.table_name, set_drill))

    def _review(self) -> None:
        """If the last miss has gone for good, Again asks the same hands."""
        assert self.standing is not None
        course = self.standing.course
        first = self.student.review(course)
        self._drill(lambda _: self.student.review(course) if self.student.waits(course) else first)

    def _how_to_play(self) -> None:
        self.host.open(RulesScreen(self.host, self.table_name))

    def _sit_exam(self) -> None:
        self.host.open(ExamScreen(self.host, self.table_name))

    def _report(self) -> None:
        assert self.standing is not None
        course = self.standing.course
        if report := self.student.last_report(course):
            self.host.open(ReportScreen(self.host, self.table_name, course, report))
        else:
            self.refuse("That exam was set by another version of the game. Sit it again.")
