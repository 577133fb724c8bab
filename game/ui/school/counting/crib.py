"""The crib: a system's tags, and a table's ramp and indices, to look up."""

from functools import partial

from pygame import Rect, Surface

from game.school.counting.rungs import Rung, wording_of
from game.ui.button import LIT, PLAIN, QUIET, Button
from game.ui.school.counting.lessons import draw_lesson
from game.ui.school.counting.room import RIGHT_CORNER, Room
from game.ui.screen import Host
from game.ui.table.controls import ROW

_PAGES = {"Tags": Rung.SINGLES, "Ramp": Rung.BETS, "Indices": Rung.INDICES}


class Crib(Room):
    title = "Crib"

    def __init__(self, host: Host, table_name: str) -> None:
        super().__init__(host, table_name)
        self.page = Rung.SINGLES

    def main_buttons(self) -> list[Button]:
        return [
            Button(
                page,
                label,
                Rect(ROW.x + 30 + 112 * place, RIGHT_CORNER.y, 108, 22),
                partial(setattr, self, "page", page),
                (label[0].lower(),),
                LIT if page is self.page else PLAIN,
            )
            for place, (label, page) in enumerate(_PAGES.items())
        ]

    def speech(self) -> str:
        return wording_of(self.page, self.syllabus.system).lesson

    def paint_felt(self, canvas: Surface) -> None:
        draw_lesson(canvas, self, self.page)


def crib_button(room: Room) -> Button:
    def look_up() -> None:
        room.host.open(Crib(room.host, room.syllabus.table_name))

    words = "Look up what the cards count, and this table's bets and plays."
    return Button("crib", "Crib", RIGHT_CORNER, look_up, ("c",), QUIET, help=words)
