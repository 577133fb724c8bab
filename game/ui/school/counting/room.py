"""The table at which counting is taught, and the plaques, trays and chips drawn on its felt."""

import math
from abc import abstractmethod
from collections.abc import Sequence

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach.count import count_text
from game.coach.counter import risk_warning
from game.core import Card, dollars
from game.counting.ramp import USUAL_SPREAD, RampStep
from game.engine import Colour, Layer
from game.school.counting.questions import Syllabus
from game.school.student import Student
from game.seat import Seat
from game.ui import art, decor, paint
from game.ui.page import BACK
from game.ui.school import widgets
from game.ui.screen import Host
from game.ui.table.panels import Figure
from game.ui.table.picture import TableLook
from game.ui.table.playback import Playback
from game.ui.table.tray_and_shoe import draw_tray
from game.ui.table.view import TableView
from sprites import catalog
from sprites.palette import FELTS, GOLD, INK, LIME, NIGHT, PAPER, ROSE, SHADE

RIGHT_CORNER = BACK.move_to(right=art.WIDTH - BACK.left)
HEADING_Y = 93
EQUATION_PITCH = 120
RAMP_STEPS_A_PAGE = 9
_RAMP_FLOOR = 196
_UNIT_CHIP = catalog.CHIP_CENTS.index(5_00) + 1
_SIGNS = {
    "-": [(-6, -1, 12, 2)],
    "=": [(-6, -4, 12, 2), (-6, 2, 12, 2)],
    "÷": [(-1, -6, 2, 2), (-6, -1, 12, 2), (-1, 4, 2, 2)],
}


def ladder_table(seat: Seat) -> str:
    """The table that the player studies, or the commonest game if that has no shoe to count."""
    studied = Student(seat).table_name
    return studied if seat.casino.rules_of(studied).has_cut_card else "riverboat"


def syllabus_at(seat: Seat, table_name: str) -> Syllabus:
    """The syllabus for a table. Asking starts the work on its plan and its chart."""
    rules, limits = seat.casino.rules_of(table_name), seat.casino.limits_of(table_name)
    chart, plan = seat.odds.chart(rules), seat.plan(table_name)
    solved = (plan, chart) if plan and chart else (None, None)
    return Syllabus(table_name, rules, limits, seat.my_system.system, *solved)


class LessonTable(TableView):
    """An empty table for a lesson. A subclass draws on the felt, and gives the dealer's words."""

    title: str

    def __init__(self, host: Host, table_name: str) -> None:
        super().__init__(host, Playback.still(host, table_name))
        self.table_name, self.felt = table_name, FELTS[table_name]
        self.syllabus = syllabus_at(self.seat, table_name)

    @abstractmethod
    def paint_felt(self, canvas: Surface) -> None: ...

    @abstractmethod
    def speech(self) -> str:
        """What the dealer is saying."""

    def face(self) -> str:
        return "calm"

    @property
    def subject(self) -> str:
        return f"{self.syllabus.system} at {VENUES[self.table_name].title}"

    @property
    def risk_for_real(self) -> str:
        """What the plan's bets would risk, with the chips that the player has."""
        plan, chips = self.syllabus.plan, self.seat.table.bankroll
        return risk_warning(plan, chips) if plan else ""

    def count_for_real(self) -> None:
        """Sit down at this table, in counting mode."""
        seat = self.seat
        if seat.table_name != self.table_name:
            if seat.table.in_round:
                self.refuse(f"Finish your hand at {VENUES[seat.table_name].title} first.")
                return
            seat.sit(self.table_name)
        seat.change_settings(counting_mode=True)
        self.host.go_to_table()

    def update(self, dt: float) -> bool:
        changed, known = super().update(dt), self.syllabus
        self.syllabus = syllabus_at(self.seat, self.table_name)
        return changed or self.syllabus != known

    def look(self) -> TableLook:
        return TableLook(self.host.cards, face=self.face(), bare=True)

    def paint_top_bar(self, canvas: Surface) -> None:
        widgets.top_bar(canvas, self.title, self.subject)

    def paint_over(self, canvas: Surface) -> None:
        self.paint_felt(canvas)
        widgets.say(canvas, self.speech())

    def draw_note(self, canvas: Surface, words: str, y: int, x: int = art.CENTRE) -> None:
        """Write a centred line in the colour of the felt's lettering."""
        paint.text(canvas, words, x, y, self.felt.print, "centre")

    def draw_cards(
        self, canvas: Surface, row: Sequence[Card | None], x: int, y: int, width: int = art.WIDTH
    ) -> None:
        self.host.cards.draw_row(canvas, row, x, y, width, self.felt.shadow)

    def draw_tray(self, canvas: Surface, discards: int, x: int, foot: int) -> None:
        decks = self.syllabus.shoe_rules.decks
        draw_tray(canvas, discards, decks, (x, foot), self.host.cards.back, self.felt)

    def draw_ramp(
        self, canvas: Surface, page: Sequence[RampStep], lit: float | None = None
    ) -> None:
        """Draw a stack for each step of a page of the ramp, and highlight the bet `lit`."""
        (plan, _), floor, pitch = self.syllabus.solved, _RAMP_FLOOR, min(72, 468 // len(page))
        paint.heading(canvas, f"The bet for each {plan.system.count_name}", art.CENTRE, HEADING_Y)
        for x, step in zip(across(len(page), pitch), page, strict=True):
            if (units := step.bet) == lit:
                area = Rect(0, floor - 77, pitch - 2, 143).move_to(centerx=x)
                paint.panel(canvas, area, self.felt.shadow, GOLD)
            unit_chips(canvas, units, plan.ramp.steps[-1].bet, x, floor)
            size = "1 unit" if units == 1 else f"{units:g} units"
            paint.text(canvas, size, x, floor + 5, PAPER, "centre", shadow=INK)
            money = dollars(plan.cents(units)) if units else "sit out"
            paint.text(canvas, money, x, floor + 16, GOLD, "centre", shadow=INK)
            count_plate(canvas, step.count, x, floor + 30)
            self.draw_note(canvas, _range_text(plan.ramp.steps, step), floor + 54, x)


def _range_text(steps: Sequence[RampStep], step: RampStep) -> str:
    """The other counts that a step covers, such as "to +3" or "or more"."""
    if len(steps) == 1:
        return "or any other"
    if step in (steps[0], steps[-1]):
        return "or less" if step == steps[0] else "or more"
    last = steps[steps.index(step) + 1].count - 1
    return f"to {count_text(last)}" if last > step.count else ""


def across(count: int, pitch: int) -> list[int]:
    """The middle `x` of each of `count` things in a row, centred on the felt."""
    return [art.CENTRE + pitch * (2 * place + 1 - count) // 2 for place in range(count)]


def plaque(canvas: Surface, name: str, figure: str, x: int, y: int, colour: Colour = GOLD) -> None:
    """A framed figure with its name over it, centred on a point."""
    area = Rect(0, 0, max(88, art.font().width(name) + 22), 46)
    decor.frame(canvas, area.move_to(center=(x, y)), catalog.GILT_FRAME, NIGHT)
    paint.text(canvas, name, x, y - 13, SHADE, "centre")
    paint.heading(canvas, figure, x, y, colour)


def plaques(canvas: Surface, figures: Sequence[Figure], y: int) -> None:
    for x, figure in zip(across(len(figures), EQUATION_PITCH), figures, strict=True):
        plaque(canvas, *figure, x, y)


def equation(canvas: Surface, figures: Sequence[Figure], sign: str, y: int) -> None:
    """Three plaques: the first, `sign` the second, equals the third."""
    plaques(canvas, figures, y)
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
    paint.heading(canvas, words, x, y + 4, sign_colour(count))


def unit_chips(
    canvas: Surface, units: float, most: float, x: int, floor: int, rise: int = 5
) -> None:
    """Draw a stack with a chip for each unit, scaled down if `most` would be too tall."""
    sheet, chips = art.sheet(catalog.CHIPS), math.ceil(units * min(1, USUAL_SPREAD / most))
    origin = x - sheet.tile[0] // 2, floor - sheet.tile[1]
    if chips:
        Layer([[_UNIT_CHIP]] * chips, origin=origin, pitch=(0, -rise)).draw(canvas, sheet)
