"""The settings screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.core import DECK, dollars
from game.core.money import BUY_IN
from game.saves.settings import CHOICES
from game.ui import paint
from game.ui.button import QUIET, Button
from game.ui.dialog import Dialog
from game.ui.page import BODY, Page, footer, option, yes_no
from sprites.palette import FELTS

_ROW = Rect(BODY.x, BODY.y + 4, 340, 32)
_PREVIEW = Rect(_ROW.right + 16, _ROW.y, BODY.right - _ROW.right - 16, 260)
_SAMPLE = [DECK[index] for index in (39, 12, 37, 23)]
_BACKS = [
    f"{colour} {kind}"
    for colour in ("red", "blue", "green", "purple")
    for kind in ("plain", "pattern")
]
_COACH_HELP = {
    "review": "Review: the coach speaks after a mistake. The hint key works in every mode.",
    "guide": "Guide: the coach shows the play before you choose.",
    "off": "Off: the coach is silent until you ask for a hint.",
}
_ROWS: list[tuple[str, str, Callable[[Any], str], str]] = [
    ("coach", "Coach", str, ""),
    (
        "volume",
        "Volume",
        lambda level: f"{level * 10}%" if level else "off",
        "Cards, chips and results.",
    ),
    ("speed", "Speed", str, "How fast cards and chips move. Any key hurries them."),
    ("step_dealer", "Step through the dealer's cards", yes_no, "Each of them waits for a key."),
    ("four_colour", "Four-colour suits", yes_no, "Blue diamonds and green clubs."),
    ("card_back", "Card back", _BACKS.__getitem__, "The back of every card in the shoe."),
    ("full_screen", "Full screen", yes_no, "F11 switches this on any screen."),
]


class SettingsScreen(Page):
    heading = "Settings"

    def buttons(self) -> list[Button]:
        settings = self.seat.settings
        rows = [
            option(
                label,
                _ROW.move(0, index * 38),
                CHOICES[name],
                getattr(settings, name),
                partial(self._set, name),
                words,
                help or _COACH_HELP[settings.coach],
                "Your own card sheet sets the colours of the suits."
                if name == "four_colour" and self.host.cards.own
                else None,
            )
            for index, (name, label, words, help) in enumerate(_ROWS)
        ]
        (place,) = footer(100)
        again = Button(
            "Start over", place, self._ask, ("x",), QUIET, help="Erase your play. It asks first."
        )
        return [*rows, self.back_button(), again]

    def paint_body(self, canvas: Surface) -> None:
        area, felt = _PREVIEW, FELTS[self.seat.table_name]
        paint.panel(canvas, area, felt.base, felt.base)
        self.host.cards.draw_row(
            canvas, [None] * 2, area.centerx, area.y + 52, area.width, felt.shadow
        )
        self.host.cards.draw_row(
            canvas, _SAMPLE, area.centerx, area.y + 142, area.width, felt.shadow
        )

    def _set(self, name: str, value: Any) -> None:
        self.seat.change_settings(**{name: value})

    def _ask(self) -> None:
        words = (
            "This erases every hand, your statistics and what the coach knows of you, and sets "
            f"the bankroll to {dollars(BUY_IN)}. It cannot be undone."
        )
        self.host.open(Dialog(self.host, "Start over?", words, ("Yes, erase", self._start_over)))

    def _start_over(self) -> None:
        self.seat.start_over()
        self.tip = f"A fresh start, with {dollars(BUY_IN)}."
