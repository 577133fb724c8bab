"""The base of the counting lessons: the studied table, with its dealer as the teacher."""

from abc import abstractmethod
from collections.abc import Callable

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach.counter import risk_warning
from game.school.counting.questions import Syllabus
from game.seat import Seat
from game.ui import art, paint
from game.ui.button import BRIGHT, Button
from game.ui.page import BACK
from game.ui.school.bars import paint_titles
from game.ui.school.blackboard import meter
from game.ui.school.bubble import bubble_height, draw_bubble
from game.ui.screen import Host
from game.ui.table import people
from game.ui.table.controls import WIDE
from game.ui.table.picture import TableLook
from game.ui.table.show import Show
from game.ui.table.view import TableView
from sprites.palette import FELTS, PAPER, Felt

RIGHT_CORNER = BACK.move_to(right=art.WIDTH - BACK.left)
LEFT_OF_MAIN = BACK.move_to(left=BACK.right + 4, width=WIDE.left - 83)
RIGHT_OF_MAIN = LEFT_OF_MAIN.move_to(right=art.WIDTH - LEFT_OF_MAIN.left)
WORKING = "Working out this table's bets and plays…"
NO_REPORT = "Count through a shoe, on the last rung or in counting mode, to get a report."
_SPEECH = Rect(people.DEALER.right + 8, 15, 276, 25)
_WAIT = Rect(0, 190, 260, 40).move_to(centerx=art.CENTRE)


def syllabus_at(seat: Seat, table_name: str) -> Syllabus:
    """The syllabus for a table. Asking starts the work on its plan and its chart."""
    rules, limits = seat.casino.rules_of(table_name), seat.casino.limits_of(table_name)
    chart, plan = seat.odds.chart(rules), seat.plan(table_name)
    return Syllabus(table_name, rules, limits, seat.my_system.system, plan, chart)


def main_button(label: str, press: Callable[[], None], refusal: str | None = None) -> Button:
    return Button(
        "main", label, WIDE, press, ("space", "pad x"), BRIGHT, refusal=refusal, guarded=True
    )


def draw_progress(
    canvas: Surface, share: float, centre: tuple[int, int] = _WAIT.center, words: str = WORKING
) -> None:
    area = _WAIT.move_to(center=centre)
    paint.panel(canvas, area)
    paint.text(canvas, words, area.centerx, area.y + 9, PAPER, "centre")
    meter(canvas, Rect(area.x + 14, area.y + 23, area.width - 28, 8), share)


def _draw_speech(canvas: Surface, words: str) -> None:
    width = 16 + max(map(art.font().width, paint.even_lines(words, _SPEECH.width - 16)))
    area = Rect(0, 0, width, bubble_height(words, width) - 6).move_to(midleft=_SPEECH.midleft)
    draw_bubble(canvas, words, area, (people.DEALER.right, area.bottom - 3))


class LessonTable(TableView):
    """An empty table for a lesson. A subclass draws on the felt, and gives the dealer's words."""

    title: str

    def __init__(self, host: Host, table_name: str) -> None:
        super().__init__(host, Show.still(host, table_name))
        self.syllabus = syllabus_at(self.seat, table_name)
        self.sheet = 0
        """Which sheet of a long list of indices is on show."""

    @abstractmethod
    def paint_felt(self, canvas: Surface) -> None: ...

    @abstractmethod
    def speech(self) -> str:
        """What the dealer is saying."""

    def paint_top_bar(self, canvas: Surface) -> None:
        paint_titles(canvas, self.title, self.subject, "", "")

    def face(self) -> str:
        return "calm"

    @property
    def subject(self) -> str:
        return f"{self.syllabus.system} at {VENUES[self.syllabus.table_name].title}"

    @property
    def felt(self) -> Felt:
        return FELTS[self.syllabus.table_name]

    @property
    def risk_for_real(self) -> str:
        """What the plan's bets would risk, with the chips that the player has."""
        plan, chips = self.syllabus.plan, self.seat.table.bankroll
        return risk_warning(plan, chips) if plan else ""

    def count_for_real(self) -> None:
        """Sit down at this room's table, in counting mode."""
        seat, name = self.seat, self.syllabus.table_name
        if seat.table_name != name:
            if seat.table.in_round:
                self.refuse(f"Finish your hand at {VENUES[seat.table_name].title} first.")
                return
            seat.sit(name)
        seat.change_settings(counting_mode=True)
        self.host.go_to_table()

    def update(self, dt: float) -> bool:
        changed, known = super().update(dt), self.syllabus
        self.syllabus = syllabus_at(self.seat, known.table_name)
        return changed or self.syllabus != known

    def look(self) -> TableLook:
        return TableLook(self.host.cards, face=self.face(), bare=True)

    def paint_over(self, canvas: Surface) -> None:
        self.paint_felt(canvas)
        if words := self.speech():
            _draw_speech(canvas, words)
