"""The regulars: who they are, and how many of them share the player's table."""

from pygame import Rect, Surface

from game.casino import CAST, Person, Venue
from game.saves.settings import CHOICES
from game.seat import Seat
from game.ui import fittings, paint
from game.ui.button import Button
from game.ui.page import BODY, Page, option
from sprites import catalog
from sprites.palette import GOLD, INK, SHADE

_COLUMNS = (len(CAST) + 1) // 2
"""The page has room for two booths."""
_BOOTH = Rect(BODY.x, BODY.y + 1, BODY.width, 82)
_ROW_PITCH = 116
_LEDGE_HEIGHT = 22
_SIZE = Rect(0, BODY.bottom - 38, 260, 21).move_to(centerx=BODY.centerx)
_ALONE = "The classic table and a game with --seed are always you against the dealer."


def company_size(seat: Seat, venue: Venue) -> int:
    return seat.settings.companions if venue.has_company and seat.seed is None else 0


def company_words(size: int) -> str:
    """
    >>> [company_words(size) for size in range(3)]
    ['you play alone', '1 companion', '2 companions']
    """
    return {0: "you play alone", 1: "1 companion"}.get(size, f"{size} companions")


def company_option(seat: Seat, label: str, area: Rect) -> Button:
    """The row that sets how many companions there are."""
    practice = seat.seed is not None
    return option(
        label,
        area,
        CHOICES["companions"],
        0 if practice else seat.settings.companions,
        lambda size: seat.change_settings(companions=size),
        company_words,
        f"Computer players who share your shoe. {_ALONE}",
        "Practice is always alone, so that a seed deals the same cards." if practice else None,
    )


class CompanyScreen(Page):
    heading = "The regulars"
    subheading = "They come and go between shoes"

    def buttons(self) -> list[Button]:
        return [company_option(self.seat, "At your table", _SIZE), self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        people = list(CAST.values())
        for row, first in enumerate(range(0, len(people), _COLUMNS)):
            self._paint_booth(canvas, _BOOTH.move(0, row * _ROW_PITCH), people[first:][:_COLUMNS])
        words = "They bet their own money, and on average their play neither helps nor harms you."
        paint.text(canvas, words, BODY.centerx, _SIZE.bottom + 7, SHADE, "centre")

    def _paint_booth(self, canvas: Surface, area: Rect, people: list[Person]) -> None:
        inside = area.inflate(-10, -10)
        ledge = inside.move_to(height=_LEDGE_HEIGHT, bottom=inside.bottom)
        fittings.booth(canvas, inside.move_to(height=ledge.top - inside.top))
        fittings.ledge(canvas, ledge)
        fittings.frame(canvas, area, catalog.WOOD_FRAME)
        width = inside.width // _COLUMNS
        for column, person in enumerate(people):
            x, here = inside.x + width * column + width // 2, person.name in self.seat.company.names
            fittings.portrait(canvas, person.name, x, ledge.y, "pleased" if here else "calm")
            paint.text(canvas, person.title, x, ledge.y + 7, GOLD, "centre", catalog.HEADING, INK)
            habit = Rect(0, area.bottom + 4, width - 6, 0).move_to(centerx=x)
            paint.paragraph(canvas, person.about, habit, SHADE, "centre")
            if here:
                paint.tag(canvas, "at your table", x, area.y - 1, GOLD, INK)
