"""Which table to study. Each has its own chart, and keeps its own marks."""

from pygame import Surface

from game.casino import CUSTOM, VENUES, Venue
from game.school.student import Student
from game.ui import decor, paint
from game.ui.button import Button
from game.ui.lobby.custom import CustomScreen
from game.ui.lobby.rooms import SPARE_TILE, RoomsPage
from game.ui.screen import Host
from sprites.palette import INK

_NOTE = SPARE_TILE.move_to(height=SPARE_TILE.height - 26)
_NONE_FITS = "Going to a casino? If no room here has its rules, give them to Sam's Den."


class PickerScreen(RoomsPage):
    heading = "Table to study"
    footnote = "The best play depends on the rules."

    def __init__(self, host: Host) -> None:
        student = Student(host.seat)
        super().__init__(host, student.table_name)
        self.subheading = f"You are studying {self.shown.title}"
        self._passed = {
            name for name in VENUES if student.marks(host.seat.casino.rules_of(name)).passed
        }

    def buttons(self) -> list[Button]:
        busy = f"Finish your hand at {VENUES[self.seat.table_name].title} first."
        own = Button(
            "own rules",
            "Set my own rules",
            SPARE_TILE.move_to(top=SPARE_TILE.bottom - 22, height=22),
            lambda: self.host.open(_OwnRules(self.host)),
            ("c",),
            refusal=busy if self.seat.table.in_round else None,
        )
        return [*self.rooms(), own, self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        super().paint_body(canvas)
        decor.card(canvas, _NOTE)
        paint.paragraph(canvas, _NONE_FITS, _NOTE.inflate(-20, -42), INK, "centre")

    def choose(self, name: str) -> None:
        Student(self.seat).enrol(table=name)
        self.host.back()

    def caption(self, venue: Venue) -> tuple[str, str, str]:
        """The two rules that change a chart most."""
        rules = self.seat.casino.rules_of(venue.name)
        dealer = f"{'hits' if rules.h17 else 'stands on'} soft 17"
        return "passed" if venue.name in self._passed else "", rules.phrase("decks"), dealer

    def about(self, venue: Venue) -> str:
        return str(self.seat.casino.limits_of(venue.name))


class _OwnRules(CustomScreen):
    confirm_label = "Study it"

    def on_seated(self) -> None:
        Student(self.seat).enrol(table=CUSTOM)
        self.host.back()
        self.host.back()
