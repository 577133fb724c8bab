"""A page with a picture of each room, above the rules and the edge of the focused one."""

from abc import abstractmethod
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES, Venue
from game.core import Limits, dollars
from game.ui import decor, paint
from game.ui.button import Button, focus_ring, key_cap
from game.ui.page import BODY, Page, grid
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import DUSK, FELTS, GOLD, GOLD_DARK, INK, MIST, PAPER, SHADE, SLATE

_TILE = Rect(BODY.x, BODY.y - 1, 144, 98)
_DETAIL = Rect(BODY.x, BODY.bottom - 70, BODY.width - 1, 71)
_RULES = Rect(_DETAIL.x + 13, _DETAIL.y + 11, 356, 0)
_EDGE = Rect(_RULES.right + 16, _RULES.y, _DETAIL.right - _RULES.right - 26, 0)
*_TILES, SPARE_TILE = (grid(_TILE, index, 4, 5) for index in range(len(VENUES) + 1))
_HANDS = 100


class RoomsPage(Page):
    def __init__(self, host: Host, table_name: str) -> None:
        super().__init__(host)
        self.shown = self._first = VENUES[table_name]

    @abstractmethod
    def choose(self, name: str) -> None: ...

    @abstractmethod
    def caption(self, venue: Venue) -> tuple[str, str, str]:
        """A room's three captions: beside its title, and at the left and right below it."""

    @abstractmethod
    def about(self, venue: Venue) -> str:
        """What follows the title of the room that has the focus."""

    def rooms(self) -> list[Button]:
        """A button for each room, whose id is its table's name."""
        rooms = []
        for number, (name, area) in enumerate(zip(VENUES, _TILES, strict=True), 1):
            press, look = partial(self.choose, name), partial(self._draw_room, VENUES[name])
            rooms.append(Button(name, name, area, press, (str(number),), look=look))
        return sorted(rooms, key=lambda button: button.id != self._first.name)

    def focus_on(self, button: Button | None) -> None:
        super().focus_on(button)
        self.shown = VENUES.get(str(button.id), self.shown) if button else self.shown

    def paint_body(self, canvas: Surface) -> None:
        venue, seat = self.shown, self.seat
        rules, limits = seat.casino.rules_of(venue.name), seat.casino.limits_of(venue.name)
        felt = FELTS[venue.name]
        decor.felt(canvas, _DETAIL, venue.name)
        title = paint.heading(canvas, venue.title, *_RULES.topleft, align="left")
        paint.text(canvas, self.about(venue), title.right + 10, _RULES.y + 4, felt.print)
        paint.paragraph(canvas, f"{str(rules).capitalize()}.", _RULES.move(0, 17))
        canvas.fill(felt.shadow, (_RULES.right + 8, _RULES.y, 1, _DETAIL.height - 21))
        paint_edge(canvas, _EDGE, seat.odds.edge(rules), limits)

    def _draw_room(self, venue: Venue, canvas: Surface, button: Button, focused: bool) -> None:
        area, top = button.rect, button.rect.bottom - 23
        draw_tile(canvas, area, focused, lit=venue is self.shown)
        number = catalog.ROOM_NAMES.index(venue.name) + 1
        paint.sprite(canvas, catalog.ROOM_PICTURES, number, topleft=(area.x + 2, area.y + 2))
        key_cap(canvas, button.keys[0], area.x + 4, area.y + 9)
        colour = MIST if button.refusal else GOLD if venue is self.shown else PAPER
        badge, left, right = self.caption(venue)
        paint.text(canvas, venue.title, area.x + 5, top, colour)
        paint.text(canvas, badge, area.right - 5, top, GOLD, "right")
        paint.text(canvas, left, area.x + 5, top + 11, SHADE)
        paint.text(canvas, right, area.right - 5, top + 11, SHADE, "right")


def draw_tile(canvas: Surface, area: Rect, focused: bool, *, lit: bool) -> None:
    """Draw the frame of a room's tile."""
    paint.block(canvas, area, SLATE if lit else DUSK)
    paint.outline(canvas, area, GOLD if lit else GOLD_DARK)
    canvas.fill(INK, (area.x + 1, area.y + 1, area.width - 2, 72))
    if focused:
        focus_ring(canvas, area)


def paint_edge(canvas: Surface, area: Rect, edge: float | None, limits: Limits) -> None:
    """Draw a table's edge and its cost at the minimum bet, at the top of `area`."""
    paint.heading(canvas, paint.edge_text(edge).replace("…", "..."), area.centerx, area.y)
    words = "Working out the share of each bet that the house keeps…"
    if edge is not None:
        who = "the house keeps" if edge >= 0 else "you win"
        money = dollars(abs(edge) * _HANDS * limits.minimum, exact=True)
        words = (
            f"The share of each bet that {who} on average, if you play by the chart. "
            f"Over {_HANDS} hands of {dollars(limits.minimum)}, that is {money}."
        )
    paint.paragraph(canvas, words, area.move(0, 17), PAPER, "centre")
