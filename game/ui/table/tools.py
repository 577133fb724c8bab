"""The small buttons at the table's corners: other screens on the left, aids on the right."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ui.button import LIT, QUIET, Button
from game.ui.places import Place
from game.ui.screen import Host
from game.ui.table.controls import ROW

_LEFT, _RIGHT = 4, ROW.right + 8
_WIDTH = 54


def _place(left: int, column: int, row: int) -> Rect:
    return Rect(left + column * (_WIDTH + 3), ROW.y + row * 18, _WIDTH, 15)


def tool_buttons(host: Host, hint: Callable[[], None], *, mid_hand: bool) -> list[Button]:
    """Menu comes first."""
    seat = host.seat
    odds, count = seat.settings.show_odds, seat.settings.show_count
    return [
        Button("Menu", _place(_LEFT, 0, 0), host.back, ("escape",), QUIET),
        Button(
            "Tables",
            _place(_LEFT, 1, 0),
            partial(host.visit, Place.TABLES),
            ("t",),
            QUIET,
            refusal="Finish this hand before you change tables." if mid_hand else None,
        ),
        Button("Rules", _place(_LEFT, 0, 1), partial(host.visit, Place.RULES), ("r",), QUIET),
        Button("Stats", _place(_LEFT, 1, 1), partial(host.visit, Place.STATISTICS), ("l",), QUIET),
        Button(
            "Hint",
            _place(_RIGHT, 0, 0),
            hint,
            ("?", "/"),
            QUIET,
            refusal=None if mid_hand else "Deal first, and the coach will have a hint.",
        ),
        Button("Chart", _place(_RIGHT, 1, 0), partial(host.visit, Place.CHART), ("b",), QUIET),
        Button(
            "Odds",
            _place(_RIGHT, 0, 1),
            partial(seat.change_settings, show_odds=not odds),
            ("o",),
            LIT if odds else QUIET,
            help="While you decide: what each play is worth, and how the dealer ends.",
        ),
        Button(
            "Count",
            _place(_RIGHT, 1, 1),
            partial(seat.change_settings, show_count=not count),
            ("c",),
            LIT if count else QUIET,
            help="The count of the cards shown since the shuffle.",
        ),
    ]
