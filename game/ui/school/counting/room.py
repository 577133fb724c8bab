"""The room in which counting is taught: the studied table, with its dealer as the teacher."""

from abc import abstractmethod

from pygame import Rect, Surface

from game.casino import VENUES
from game.counting import SYSTEMS
from game.school.counting.questions import Syllabus
from game.seat import Seat
from game.ui import art, paint
from game.ui.button import QUIET, Button
from game.ui.school.bubble import bubble_height, draw_bubble
from game.ui.school.chalk import meter
from game.ui.screen import Host, Screen
from game.ui.table import panels, people
from game.ui.table.controls import ROW
from game.ui.table.felt import backdrop
from game.ui.table.panels import TOP_BAR_Y, Message
from sprites.palette import FELTS, GOLD, MIST, PAPER, Felt

LEFT_CORNER = Rect(10, ROW.y + 6, 64, 22)
RIGHT_CORNER = LEFT_CORNER.move_to(right=art.WIDTH - LEFT_CORNER.left)
WORKING = "Working out this table's ramp and indices…"
_SPEECH = Rect(people.DEALER.right + 8, 15, 278, 0)
_WAIT = Rect(0, 190, 260, 40).move_to(centerx=art.CENTRE)


def syllabus_at(seat: Seat, table_name: str) -> Syllabus:
    """Its plan and its chart are None until both are ready. Asking sets them going."""
    rules, system = seat.rules_of(table_name), SYSTEMS[seat.settings.count_system]
    chart = seat.chart(rules)
    plan = seat.plan(table_name) if chart else None
    return Syllabus(table_name, rules, seat.limits_of(table_name), system, plan, chart)


def draw_progress(canvas: Surface, seat: Seat) -> None:
    paint.panel(canvas, _WAIT)
    paint.text(canvas, WORKING, art.CENTRE, _WAIT.y + 9, PAPER, "centre")
    meter(canvas, Rect(_WAIT.x + 14, _WAIT.y + 23, _WAIT.width - 28, 8), seat.planner.share)


def draw_speech(canvas: Surface, words: str) -> None:
    width = min(_SPEECH.width, art.font().width(words) + 15)
    area = _SPEECH.move_to(size=(width, bubble_height(words, width)))
    draw_bubble(canvas, words, area.inflate(0, -4).move_to(top=area.top), (0, area.top + 16))


def draw_title(canvas: Surface, title: str, syllabus: Syllabus) -> None:
    where = f" {syllabus.system} at {VENUES[syllabus.table_name].title}"
    paint.runs(canvas, [(title.upper(), GOLD), (where, MIST)], 6, TOP_BAR_Y)


class Room(Screen):
    def __init__(self, host: Host, table_name: str) -> None:
        super().__init__(host)
        self.syllabus = syllabus_at(self.seat, table_name)

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def paint_felt(self, canvas: Surface) -> None: ...

    @abstractmethod
    def speech(self) -> str:
        """What the dealer is saying."""

    def paint_top_bar(self, canvas: Surface) -> None:
        """Its right half."""

    def face(self) -> str:
        return "calm"

    def prompt(self) -> Message:
        return Message("")

    @property
    def felt(self) -> Felt:
        return FELTS[self.syllabus.table_name]

    def back_button(self) -> Button:
        return Button("Back", LEFT_CORNER, self.host.back, ("escape",), QUIET)

    def update(self, dt: float) -> bool:
        super().update(dt)
        known = self.syllabus
        if known.plan is None or known.system is not SYSTEMS[self.seat.settings.count_system]:
            self.syllabus = syllabus_at(self.seat, known.table_name)
        return self.syllabus != known

    def paint(self, canvas: Surface) -> None:
        name = self.syllabus.table_name
        canvas.blit(backdrop(name, None, self.syllabus.limits), (0, 0))
        people.draw_dealer(canvas, name, self.face(), people.Idle())
        self.paint_felt(canvas)
        panels.clear_bars(canvas)
        draw_title(canvas, self.title, self.syllabus)
        self.paint_top_bar(canvas)
        if words := self.speech():
            draw_speech(canvas, words)
        panels.draw_message(canvas, Message(self.tip) if self.tip else self.prompt())
