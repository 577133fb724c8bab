"""The crib: a system's tags, and a table's ramp and indices, to look up."""

from functools import partial

from pygame import Rect, Surface

from game.coach.counter import index_name
from game.counting import published_indices
from game.counting.plan import IndexSet
from game.school.counting.rungs import Rung, wording_of
from game.ui.button import LIT, PLAIN, QUIET, Button
from game.ui.help import note_help
from game.ui.school.counting.lessons import draw_lesson, sheet_buttons
from game.ui.school.counting.room import RIGHT_CORNER, LessonTable
from game.ui.screen import Host
from game.ui.table.controls import ROW
from game.ui.table.panels import Message

_PAGES = {"Tags": Rung.SINGLES, "Ramp": Rung.BETS, "Indices": Rung.INDICES}
_SHEETS = RIGHT_CORNER.move_to(width=100, right=RIGHT_CORNER.right)


class CribScreen(LessonTable):
    title = "Crib"

    def __init__(self, host: Host, table_name: str) -> None:
        super().__init__(host, table_name)
        self.page = Rung.SINGLES
        note_help(self.seat)

    def main_buttons(self) -> list[Button]:
        tabs = [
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
        return tabs + (sheet_buttons(self, _SHEETS) if self.page is Rung.INDICES else [])

    def prompt(self) -> Message:
        plan, rules = self.syllabus.plan, self.syllabus.rules
        published = self.seat.my_system.index_set is IndexSet.PUBLISHED
        if not (plan and published and self.page is Rung.INDICES):
            return Message("")
        playable = (
            index for index in published_indices() if rules.surrender or not index.surrenders
        )
        names = ", ".join(index_name(each) for each in playable if each not in plan.plays.taught)
        return Message(
            f"Left out, since they gain nothing at this table: {names}." if names else ""
        )

    def speech(self) -> str:
        return wording_of(self.page, self.syllabus.system).lesson

    def paint_felt(self, canvas: Surface) -> None:
        draw_lesson(canvas, self, self.page)


def crib_button(room: LessonTable) -> Button:
    def look_up() -> None:
        room.host.open(CribScreen(room.host, room.syllabus.table_name))

    words = "Look up what the cards count, and this table's bets and plays."
    return Button("crib", "Crib", RIGHT_CORNER, look_up, ("c",), QUIET, help=words)
