"""The table picker: a picture of each room, and the rules of the one that has the focus."""

from functools import partial

from pygame import Rect, Surface

from game.casino import CUSTOM, VENUES, Venue
from game.ui import art, fittings, paint
from game.ui.button import Button, focus_ring, key_cap
from game.ui.lobby.company import company_option, company_size, company_words
from game.ui.lobby.edges import paint_edge
from game.ui.page import BODY, Page
from game.ui.places import Place
from game.ui.screen import STEPPER_WIDTH, Host
from sprites import catalog
from sprites.palette import DUSK, FELTS, GOLD, GOLD_DARK, INK, MIST, PAPER, SHADE, SLATE

_COLUMNS = 4
_TILE = Rect(BODY.x, BODY.y - 1, 144, 98)
_GAP = 5
_DETAIL = Rect(BODY.x, BODY.bottom - 70, BODY.width - 1, 71)
_RULES = Rect(_DETAIL.x + 13, _DETAIL.y + 11, 356, 0)
_EDGE = Rect(_RULES.right + 16, _RULES.y, _DETAIL.right - _RULES.right - 26, 0)
_FACES = ("mabel", "duke", "kofi", "zelda")


def _tile(index: int) -> Rect:
    row, column = divmod(index, _COLUMNS)
    return _TILE.move(column * (_TILE.width + _GAP), row * (_TILE.height + _GAP))


class TablesScreen(Page):
    heading = "Tables"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.shown = VENUES[self.seat.table_name]
        self.subheading = f"You are at {self.shown.title}"

    def buttons(self) -> list[Button]:
        here = VENUES[self.seat.table_name]
        rooms = [
            Button(
                venue.name,
                _tile(index),
                partial(self._choose, venue.name),
                (str(index + 1),),
                refusal=f"Finish your hand at {here.title} first."
                if self.seat.table.in_round and venue is not here
                else None,
                help=venue.blurb,
                look=self._draw_room,
            )
            for index, venue in enumerate(VENUES.values())
        ]
        rooms.sort(key=lambda button: button.label != here.name)
        last = _tile(len(VENUES))
        meet = Button(
            "Meet the regulars",
            last.move_to(height=last.height - 24),
            partial(self.host.visit, Place.COMPANY),
            ("c",),
            help="Who may sit down beside you, and how each of them plays.",
            look=_draw_regulars,
        )
        stepper = Rect(0, last.bottom - 20, STEPPER_WIDTH, 19).move_to(centerx=last.centerx)
        size = company_option(self.seat, "", stepper)
        return [*rooms, meet, size, self.back_button()]

    def focus_on(self, button: Button | None) -> None:
        super().focus_on(button)
        self.shown = VENUES.get(button.label, self.shown) if button else self.shown

    def paint_body(self, canvas: Surface) -> None:
        venue, seat = self.shown, self.seat
        rules, limits = seat.rules_of(venue.name), seat.limits_of(venue.name)
        felt = FELTS[venue.name]
        fittings.felt(canvas, _DETAIL, venue.name)
        title = paint.text(canvas, venue.title, *_RULES.topleft, GOLD, "left", catalog.HEADING, INK)
        about = f"{venue.name} table · {company_words(company_size(seat, venue))}"
        paint.text(canvas, about, title.right + 10, _RULES.y + 4, felt.print)
        paint.paragraph(canvas, f"{str(rules).capitalize()}.", _RULES.move(0, 17))
        canvas.fill(felt.shadow, (_RULES.right + 8, _RULES.y, 1, _DETAIL.height - 21))
        paint_edge(canvas, _EDGE, seat.edge(rules), limits)

    def _choose(self, name: str) -> None:
        if not self.seat.table.in_round:
            if name == CUSTOM:
                self.host.visit(Place.CUSTOM)
                return
            self.seat.sit(name)
        self.host.go_to_table()

    def _draw_room(self, canvas: Surface, button: Button, focused: bool) -> None:
        venue, area = VENUES[button.label], button.rect
        _mount(canvas, area, focused, lit=venue is self.shown)
        number = catalog.ROOM_NAMES.index(venue.name) + 1
        canvas.blit(art.sheet(catalog.ROOM_PICTURES).sprite(number), (area.x + 2, area.y + 2))
        self._caption(canvas, venue, button)

    def _caption(self, canvas: Surface, venue: Venue, button: Button) -> None:
        area, top = button.rect, button.rect.bottom - 23
        key_cap(canvas, button.keys[0], area.x + 4, area.y + 9)
        colour = MIST if button.refusal else GOLD if venue is self.shown else PAPER
        paint.text(canvas, venue.title, area.x + 5, top, colour)
        if venue.name == self.seat.table_name:
            paint.text(canvas, "your seat", area.right - 5, top, GOLD, "right")
        paint.text(canvas, str(self.seat.limits_of(venue.name)), area.x + 5, top + 11, SHADE)
        edge = self.seat.edge(self.seat.rules_of(venue.name))
        short = "edge …" if edge is None else f"edge {edge:.2%}"
        paint.text(canvas, short, area.right - 5, top + 11, SHADE, "right")


def _mount(canvas: Surface, area: Rect, focused: bool, *, lit: bool) -> None:
    paint.block(canvas, area, SLATE if lit else DUSK)
    paint.outline(canvas, area, GOLD if lit else GOLD_DARK)
    canvas.fill(INK, (area.x + 1, area.y + 1, area.width - 2, 72))
    if focused:
        focus_ring(canvas, area)


def _draw_regulars(canvas: Surface, button: Button, focused: bool) -> None:
    area = button.rect
    _mount(canvas, area, focused, lit=focused)
    ledge = Rect(area.x + 2, area.y + 52, area.width - 4, 20)
    fittings.booth(canvas, Rect(ledge.x, area.y + 2, ledge.width, ledge.y - area.y - 2))
    for index, name in enumerate(_FACES):
        x = area.x + 23 + 33 * index
        fittings.portrait(canvas, name, x, ledge.y, "pleased" if focused else "calm")
    fittings.ledge(canvas, ledge)
    left = key_cap(canvas, button.keys[0], ledge.x + 4, ledge.centery + 2).right
    paint.text(canvas, button.label, (left + ledge.right) // 2, ledge.centery - 1, PAPER, "centre")
