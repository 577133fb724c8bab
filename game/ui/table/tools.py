"""Free play's small buttons: other screens on the left, aids on the right."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ui.button import LIT, QUIET, Button
from game.ui.places import Place
from game.ui.screen import Host
from game.ui.table.controls import ROW

_COLUMNS = {
    4: ("menu", "rules"),
    61: ("tables", "stats"),
    ROW.right + 8: ("hint", "odds"),
    ROW.right + 65: ("chart", "count"),
}
_PLACES = {
    id: Rect(x, ROW.y + 18 * row, 54, 15)
    for x, ids in _COLUMNS.items()
    for row, id in enumerate(ids)
}


def tool_buttons(host: Host, hint: Callable[[], None], *, mid_hand: bool) -> list[Button]:
    """Menu comes first."""

    def link(id: str, label: str, key: str, place: Place) -> Button:
        return _tool(id, label, partial(host.visit, place), key)

    def switch(id: str, label: str, key: str, setting: str, help: str) -> Button:
        on = getattr(host.seat.settings, setting)
        flip = partial(host.seat.change_settings, **{setting: not on})
        return _tool(id, label, flip, key)._replace(style=LIT if on else QUIET, help=help)

    no_move = "Finish this hand before you change tables." if mid_hand else None
    no_hint = None if mid_hand else "Deal first, and the coach will have a hint."
    return [
        _tool("menu", "Menu", host.back, "escape"),
        link("tables", "Tables", "t", Place.TABLES)._replace(refusal=no_move),
        link("rules", "Rules", "r", Place.RULES),
        link("stats", "Stats", "l", Place.STATISTICS),
        _tool("hint", "Hint", hint, "?", "/")._replace(refusal=no_hint),
        link("chart", "Chart", "b", Place.CHART)._replace(
            help="The best play for every hand at this table."
        ),
        switch(
            "odds", "Odds", "o", "show_odds", "What each play is worth, and how the dealer may end."
        ),
        switch(
            "count",
            "Count",
            "c",
            "show_count",
            "A high card count means more tens and aces to come.",
        ),
    ]


def _tool(id: str, label: str, press: Callable[[], None], *keys: str) -> Button:
    return Button(id, label, _PLACES[id], press, keys, QUIET)
