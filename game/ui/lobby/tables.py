"""The table picker, which sets where to sit and with how many others, and the regulars."""

from pygame import Rect, Surface

from game.casino import CAST, CUSTOM, VENUES, Venue
from game.english import plural
from game.saves.settings import CHOICES
from game.ui import decor, paint
from game.ui.button import Button, key_cap
from game.ui.lobby.rooms import SPARE_TILE, RoomsPage, draw_tile
from game.ui.page import BODY, Page, grid, option
from game.ui.places import Place
from game.ui.screen import STEPPER_WIDTH, Host
from sprites import catalog
from sprites.palette import GOLD, INK, PAPER, SHADE

_FACES = ("mabel", "duke", "kofi", "zelda")
_BOOTH, _BOOTHS_APART = Rect(BODY.x, BODY.y + 8, BODY.width, 92), 42


class TablesScreen(RoomsPage):
    heading = "Tables"
    subheading = "Choose a room to sit down"

    def __init__(self, host: Host) -> None:
        super().__init__(host, host.seat.table_name)

    def buttons(self) -> list[Button]:
        here = VENUES[self.seat.table_name]
        busy = f"Finish your hand at {here.title} first." if self.seat.table.in_round else None
        rooms = [
            room._replace(
                refusal=None if room.id == here.name else busy, help=VENUES[str(room.id)].blurb
            )
            for room in self.rooms()
        ]
        area, about = SPARE_TILE.move_to(height=74), "Who may sit beside you, and how they play."
        meet = Button("regulars", "Meet the regulars", area, self._meet, ("c",), help=about)
        company = meet._replace(look=_draw_regulars), self._companions_row()
        return [*rooms, *company, self.back_button()]

    def choose(self, name: str) -> None:
        if not self.seat.table.in_round:
            if name == CUSTOM:
                self.host.visit(Place.CUSTOM)
                return
            self.seat.sit(name)
        self.host.go_to_table()

    def caption(self, venue: Venue) -> tuple[str, str, str]:
        edge = self.seat.odds.edge(self.seat.casino.rules_of(venue.name))
        badge = "your rules" if venue.name == CUSTOM else ""
        return (
            "your seat" if venue.name == self.seat.table_name else badge,
            str(self.seat.casino.limits_of(venue.name)),
            "edge …" if edge is None else f"edge {edge:.2%}",
        )

    def about(self, venue: Venue) -> str:
        company = _company_words(self._companions if venue.has_company else 0)
        side_bets = (each.side_bet.title for each in self.seat.casino.side_bets_of(venue.name))
        return " · ".join([company, *side_bets])

    @property
    def _companions(self) -> int:
        return self.seat.settings.companions if self.seat.seed is None else 0

    def _meet(self) -> None:
        self.host.open(RegularsScreen(self.host))

    def _companions_row(self) -> Button:
        alone = "Practice is always alone, so that a seed deals the same cards."
        return option(
            "companions",
            "",
            Rect(0, SPARE_TILE.bottom - 20, STEPPER_WIDTH, 19).move_to(centerx=SPARE_TILE.centerx),
            CHOICES["companions"],
            self._companions,
            lambda size: self.seat.change_settings(companions=size),
            _company_words,
            "Computer players who are dealt in beside you, in every room but the first.",
            None if self.seat.seed is None else alone,
        )


def _company_words(size: int) -> str:
    return plural(size, "companion") if size else "you play alone"


def _draw_regulars(canvas: Surface, button: Button, focused: bool) -> None:
    area = button.rect
    draw_tile(canvas, area, focused, lit=focused)
    ledge = Rect(area.x + 2, area.y + 52, area.width - 4, 20)
    decor.booth(canvas, Rect(ledge.x, area.y + 2, ledge.width, ledge.y - area.y - 2))
    for index, name in enumerate(_FACES):
        x = area.x + 23 + 33 * index
        decor.portrait(canvas, name, x, ledge.y, "pleased" if focused else "calm")
    decor.ledge(canvas, ledge)
    left = key_cap(canvas, button.keys[0], ledge.x + 4, ledge.centery + 2).right
    paint.text(canvas, button.label, (left + ledge.right) // 2, ledge.centery - 1, PAPER, "centre")


class RegularsScreen(Page):
    heading = "The regulars"
    subheading = "They come and go between shoes"
    footnote = "They bet their own money, and on average their play neither helps nor harms you."

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        for row in range(2):
            booth = grid(_BOOTH, row, 1, _BOOTHS_APART)
            inside = booth.inflate(-10, -10)
            decor.booth(canvas, inside)
            decor.ledge(canvas, inside.move_to(height=22, bottom=inside.bottom))
            decor.frame(canvas, booth, catalog.WOOD_FRAME)
        across = (len(CAST) + 1) // 2
        for index, person in enumerate(CAST.values()):
            row, column = divmod(index, across)
            booth, width = grid(_BOOTH, row, 1, _BOOTHS_APART), (_BOOTH.width - 10) // across
            habit = Rect(booth.x + 8 + width * column, booth.bottom + 4, width - 6, 0)
            x, here = habit.centerx, person.name in self.seat.company.names
            decor.portrait(canvas, person.name, x, booth.bottom - 27, "pleased" if here else "calm")
            paint.heading(canvas, person.title, x, booth.bottom - 20)
            paint.paragraph(canvas, person.about, habit, SHADE, "centre")
            if here:
                paint.tag(canvas, "at your table", x, booth.y + 8, GOLD, INK)
