"""The small buttons at the table's corners: other screens on the left, aids on the right."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ui.button import LIT, QUIET, Button
from game.ui.places import Place
from game.ui.screen import Host
from game.ui.table.controls import ROW

_COLUMNS = {
    4: ("Menu", "Rules"),
    61: ("Tables", "Stats"),
    ROW.right + 8: ("Hint", "Odds"),
    ROW.right + 65: ("Chart", "Count"),
}
_PLACES = {
    label: Rect(x, ROW.y + 18 * row, 54, 15)
    for x, labels in _COLUMNS.items()
    for row, label in enumerate(labels)
}


def tool_buttons(host: Host, hint: Callable[[], None], *, mid_hand: bool) -> list[Button]:
    """Menu comes first."""

    def link(label: str, key: str, place: Place) -> Button:
        return _tool(label, partial(host.visit, place), key)

    def switch(label: str, key: str, setting: str, help: str) -> Button:
        on = getattr(host.seat.settings, setting)
        flip = partial(host.seat.change_settings, **{setting: not on})
        return _tool(label, flip, key)._replace(style=LIT if on else QUIET, help=help)

    no_move = "Finish this hand before you change tables." if mid_hand else None
    no_hint = None if mid_hand else "Deal first, and the coach will have a hint."
    return [
        _tool("Menu", host.back, "escape"),
        link("Tables", "t", Place.TABLES)._replace(refusal=no_move),
        link("Rules", "r", Place.RULES),
        link("Stats", "l", Place.STATISTICS),
        _tool("Hint", hint, "?", "/")._replace(refusal=no_hint),
        link("Chart", "b", Place.CHART)._replace(
            help="The best play for every hand at this table."
        ),
        switch("Odds", "o", "show_odds", "What each play is worth, and how the dealer may end."),
        switch("Count", "c", "show_count", "A high card count means more tens and aces to come."),
    ]


def _tool(label: str, press: Callable[[], None], *keys: str) -> Button:
    return Button(label, _PLACES[label], press, keys, QUIET)
