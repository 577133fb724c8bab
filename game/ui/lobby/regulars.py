"""The regulars: everybody who may sit down beside the player, and how each of them plays."""

from pygame import Rect, Surface

from game.casino import CAST, Person
from game.ui import decor, paint
from game.ui.button import Button
from game.ui.page import BODY, Page
from sprites import catalog
from sprites.palette import GOLD, INK, SHADE

_COLUMNS = (len(CAST) + 1) // 2
"""The page has room for two booths."""
_BOOTH = Rect(BODY.x, BODY.y + 8, BODY.width, 92)
_ROW_PITCH = 134
_LEDGE_HEIGHT = 22


class RegularsScreen(Page):
    heading = "The regulars"
    subheading = "They come and go between shoes"
    footnote = "They bet their own money, and on average their play neither helps nor harms you."

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        people = list(CAST.values())
        self._paint_booth(canvas, _BOOTH, people[:_COLUMNS])
        self._paint_booth(canvas, _BOOTH.move(0, _ROW_PITCH), people[_COLUMNS:])

    def _paint_booth(self, canvas: Surface, area: Rect, people: list[Person]) -> None:
        inside = area.inflate(-10, -10)
        ledge = inside.move_to(height=_LEDGE_HEIGHT, bottom=inside.bottom)
        decor.booth(canvas, inside.move_to(height=ledge.top - inside.top))
        decor.ledge(canvas, ledge)
        decor.frame(canvas, area, catalog.WOOD_FRAME)
        width = inside.width // _COLUMNS
        for column, person in enumerate(people):
            x, here = inside.x + width * column + width // 2, person.name in self.seat.company.names
            decor.portrait(canvas, person.name, x, ledge.y, "pleased" if here else "calm")
            paint.heading(canvas, person.title, x, ledge.y + 7)
            habit = Rect(0, area.bottom + 4, width - 6, 0).move_to(centerx=x)
            paint.paragraph(canvas, person.about, habit, SHADE, "centre")
            if here:
                paint.tag(canvas, "at your table", x, inside.y + 3, GOLD, INK)
