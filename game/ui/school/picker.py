"""Which table to study. Each has its own chart, and keeps its own marks."""

from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import Rules
from game.engine import Colour
from game.school.standing import Standing, standing_of
from game.school.student import Student
from game.ui import paint
from game.ui.button import Button, key_cap
from game.ui.page import BODY
from game.ui.school import chalk
from game.ui.school.chalk import Blackboard, course_of
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import CHALK, GOLD, LIME, PAPER, ROSE

_TILE = Rect(BODY.x, BODY.y + 1, 148, 134)
_COLUMNS = 4
_ADVICE = (
    "The best play depends on the rules, so study the table that you mean to play at. "
    "If none matches its sign, set Sam's Den to its rules, under Tables."
)


class PickerScreen(Blackboard):
    heading = "Table to study"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.studied = Student(self.seat).table_name
        self._standings: dict[str, Standing] = {}

    def update(self, dt: float) -> bool:
        super().update(dt)
        seat, known = self.seat, len(self._standings)
        for name in VENUES:
            if name not in self._standings and (course := course_of(seat, name)):
                self._standings[name] = standing_of(seat, course, seat.settings.count_system)
        return len(self._standings) > known

    def buttons(self) -> list[Button]:
        tables = [
            Button(
                venue.title,
                _place(index),
                partial(self._choose, name),
                (str(index + 1),),
                help=f"{str(self.seat.rules_of(name)).capitalize()}.",
                look=partial(self._draw_table, name),
            )
            for index, (name, venue) in enumerate(VENUES.items())
        ]
        tables.sort(key=lambda button: button.label != VENUES[self.studied].title)
        return [*tables, self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        paint.paragraph(canvas, _ADVICE, _place(len(VENUES)).inflate(-20, -24), CHALK)

    def _choose(self, name: str) -> None:
        Student(self.seat).enrol(table=name)
        self.host.back()

    def _draw_table(self, name: str, canvas: Surface, button: Button, focused: bool) -> None:
        area, standing = button.rect, self._standings.get(name)
        chalk.plate(canvas, area, focused)
        chalk.room_picture(canvas, name, area.x + 4, area.y + 5)
        x, y = area.x + 6, area.y + catalog.ROOM_PICTURES.height + 13
        left = key_cap(canvas, button.keys[0], x, y + 3).right + 5
        paint.text(canvas, button.label, left, y, GOLD if name == self.studied else PAPER)
        for row, line in enumerate(_sign(self.seat.rules_of(name))):
            paint.text(canvas, line, x, y + 13 + paint.LINE * row, CHALK)
        if standing:
            words, colour = _progress(standing)
            paint.text(canvas, words, x, y + 15 + paint.LINE * 2, colour)


def _sign(rules: Rules) -> tuple[str, str]:
    """What a casino's table shows of its rules, to match it by."""
    pays = f"pays {rules.pays}" if rules.naturals else "no bonus for 21"
    dealer = f"{'Hits' if rules.h17 else 'Stands on'} soft 17"
    extra = "surrender" if rules.surrender else "" if rules.hole_card else "no peek"
    return f"{rules.phrase('decks')}, {pays}", f"{dealer}, {extra}" if extra else dealer


def _progress(standing: Standing) -> tuple[str, Colour]:
    if standing.due:
        return f"{standing.due} {'miss' if standing.due == 1 else 'misses'} due", ROSE
    if standing.marks.passed:
        return "Exam passed", LIME
    return f"{standing.rules_known} of {len(standing.course.rules_of_thumb)} rules learned", PAPER


def _place(index: int) -> Rect:
    return _TILE.move(index % _COLUMNS * _TILE.width, index // _COLUMNS * (_TILE.height + 3))
