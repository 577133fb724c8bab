"""After the first hands: the offer of a table."""

from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.school.first_hands import VENUE
from game.school.student import Student
from game.ui import fittings, paint
from game.ui.button import Button, focus_ring, key_cap
from game.ui.page import BODY, Page, footer
from game.ui.places import Place
from game.ui.school import chalk
from game.ui.school.space import with_space
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import INK, RED_DARK, WOOD

_DOOR = Rect(BODY.x + 30, BODY.y + 12, fittings.ROOM_WIDTH, 248)
_ROOM_HEIGHT = 150
_OFFERS = {
    VENUE: (
        "Stay with Vivian, whose table has every play and the best odds in town. "
        "If you are unsure, ask for a hint.",
        "Ah Ks",
    ),
    "classic": (
        "Just you and Otto, with only hit and stand to think about. It is simpler, "
        "but you will lose faster.",
        "9d Qc",
    ),
}


class OfferScreen(Page):
    heading = "Take a seat"
    footnote = "It is all play money, and the coach speaks up after a mistake."

    def __init__(self, host: Host, *, from_school: bool) -> None:
        super().__init__(host)
        self._from_school = from_school

    def buttons(self) -> list[Button]:
        seat, visit = self.seat, self.host.visit
        busy = f"Finish your hand at {VENUES[seat.table_name].title} first."
        tables = [
            Button(
                name,
                VENUES[name].title,
                _DOOR.move(index * (BODY.width - 60 - _DOOR.width), 0),
                partial(self._sit, name),
                (str(index + 1),),
                refusal=busy if seat.table.in_round and name != seat.table_name else None,
                guarded=True,
                look=partial(self._draw_table, name),
            )
            for index, name in enumerate(_OFFERS)
        ]
        others_at, school_at = footer(100, 100)
        others = Button(
            "other tables", "Other tables", others_at, partial(visit, Place.TABLES), ("t",)
        )
        school = Button("learn more", "Learn more", school_at, self._to_school, ("c",))
        return with_space(self, tables, [others, school, self.back_button()])

    def paint_body(self, canvas: Surface) -> None:
        """The buttons are the whole page."""

    def _sit(self, name: str) -> None:
        if not self.seat.table.in_round:
            self.seat.sit(name)
        self.host.go_to_table()

    def _to_school(self) -> None:
        """One who has chosen no table goes on with the one that they have been taught at."""
        student = Student(self.seat)
        student.enrol(table=student.enrolment.table or VENUE)
        self.host.back()
        if not self._from_school:
            self.host.visit(Place.SCHOOL)

    def _draw_table(self, name: str, canvas: Surface, button: Button, focused: bool) -> None:
        area, (words, cards) = button.rect, _OFFERS[name]
        fittings.room(
            canvas, area.move_to(height=_ROOM_HEIGHT), name, self.seat.casino.limits_of(name)
        )
        chalk.named_hand(canvas, self.host.cards, cards, area.centerx, area.y + 76, name)
        card = area.move_to(top=area.y + _ROOM_HEIGHT, height=area.height - _ROOM_HEIGHT)
        fittings.card(canvas, card)
        x, y = card.x + 12, card.y + 12
        left = key_cap(canvas, button.keys[0], x, y + 5).right + 6
        paint.text(canvas, button.label, left, y, RED_DARK, font=catalog.HEADING)
        paint.paragraph(canvas, words, Rect(x, y + 19, card.width - 24, 0), INK)
        if (edge := self.seat.odds.edge(self.seat.casino.rules_of(name))) is not None:
            price = f"Played well, $100 in bets costs {dollars(edge * 100_00, exact=True)}."
            paint.text(canvas, price, x, card.bottom - 20, WOOD)
        if focused:
            focus_ring(canvas, area)
