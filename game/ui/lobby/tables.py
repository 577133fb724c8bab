"""The table picker: where to sit, and with how many others."""

from functools import partial

from pygame import Rect, Surface

from game.casino import CUSTOM, VENUES, Venue
from game.saves.settings import CHOICES
from game.ui import decor, paint
from game.ui.button import Button, key_cap
from game.ui.lobby.rooms import SPARE_TILE, RoomsPage, draw_tile
from game.ui.page import option
from game.ui.places import Place
from game.ui.screen import STEPPER_WIDTH, Host
from sprites.palette import PAPER

_FACES = ("mabel", "duke", "kofi", "zelda")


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
        last = SPARE_TILE
        meet = Button(
            "regulars",
            "Meet the regulars",
            last.move_to(height=last.height - 24),
            partial(self.host.visit, Place.REGULARS),
            ("c",),
            help="Who may sit down beside you, and how each of them plays.",
            look=_draw_regulars,
        )
        return [*rooms, meet, self._companions_row(), self.back_button()]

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
    return {0: "you play alone", 1: "1 companion"}.get(size, f"{size} companions")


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
