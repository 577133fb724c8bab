"""The way in to the school: the rules, the chart and the drills."""

from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import Shoe
from game.ui import fittings, paint
from game.ui.button import Button, focus_ring, key_cap
from game.ui.page import BODY, Page
from game.ui.places import Place
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import FELTS, GOLD, INK, PAPER

_DOOR = Rect(BODY.x, BODY.y + 1, 292, 132)


class Door(NamedTuple):
    label: str
    key: str
    place: Place
    words: str
    cards: str
    felt: str


_DOORS = (
    Door("How to play", "r", Place.RULES, "The rules of your table.", "As Kh", "classic"),
    Door("Strategy chart", "b", Place.CHART, "The best play for every hand.", "8d 8c", "strip"),
    Door(
        "Strategy drill",
        "d",
        Place.STRATEGY_DRILL,
        "Twenty hands, with your misses first.",
        "Qs 6h",
        "european",
    ),
    Door(
        "Counting drill",
        "c",
        Place.COUNTING_DRILL,
        "Keep the count as the cards turn.",
        "5c Jd 2s",
        "tourist",
    ),
)


class SchoolScreen(Page):
    heading = "School"
    footnote = "Nothing here touches your bankroll."

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.subheading = f"for {VENUES[self.seat.table_name].title}"

    def buttons(self) -> list[Button]:
        doors = [
            Button(
                door.label,
                _DOOR.move(index % 2 * (_DOOR.width + 8), index // 2 * (_DOOR.height + 8)),
                partial(self.host.visit, door.place),
                (door.key,),
                look=partial(self._draw_door, door),
            )
            for index, door in enumerate(_DOORS)
        ]
        return [*doors, self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        """The buttons are the whole page."""

    def _draw_door(self, door: Door, canvas: Surface, button: Button, focused: bool) -> None:
        area = button.rect
        fittings.felt(canvas, area, door.felt)
        cards = Shoe.stacked(door.cards).fill(self.seat.table.rules, 0).cards
        row, shadow = cards[: len(door.cards.split())], FELTS[door.felt].shadow
        self.host.cards.draw_row(canvas, row, area.centerx, area.y + 34, area.width, shadow)
        heading = paint.text(
            canvas, door.label, area.centerx + 8, area.y + 15, GOLD, "centre", catalog.HEADING, INK
        )
        key_cap(canvas, door.key, heading.left - 17, area.y + 20)
        paint.text(canvas, door.words, area.centerx, area.bottom - 22, PAPER, "centre")
        if focused:
            focus_ring(canvas, area)
