"""The custom table, where every rule can be set."""

from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.casino import CUSTOM
from game.core import dollars
from game.core.money import DOLLAR
from game.core.rulebook import RULEBOOK, Rule
from game.ui import paint
from game.ui.button import BRIGHT, Button
from game.ui.page import BODY, Page, footer, option
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import FELTS, GOLD, INK, PAPER

_ROW = Rect(BODY.x, BODY.y + 2, 340, 20)
_SUMMARY = Rect(_ROW.right + 16, _ROW.y, BODY.right - _ROW.right - 16, 266)


class CustomScreen(Page):
    heading = "Custom table"
    subheading = "New rules bring a new shoe"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.rules = self.seat.custom_rules

    def buttons(self) -> list[Button]:
        rows = [
            option(
                rule.label,
                _ROW.move(0, index * (_ROW.height + 2)),
                rule.choices,
                getattr(self.rules, rule.name),
                partial(self._set, rule.name),
                partial(self._setting, rule),
                rule.help,
                rule.moot(self.rules),
            )
            for index, rule in enumerate(RULEBOOK.values())
        ]
        (place,) = footer(110)
        return [*rows, Button("Sit down", place, self._sit, ("space",), BRIGHT), self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        area, felt, edge = _SUMMARY, FELTS[CUSTOM], self.seat.edge(self.rules)
        paint.panel(canvas, area, felt.base, felt.base)
        name, _, figure = paint.edge_text(edge).rpartition(" ")
        paint.text(canvas, name.capitalize(), area.centerx, area.y + 16, PAPER, "centre")
        figure = "..." if edge is None else figure
        paint.text(canvas, figure, area.centerx, area.y + 31, GOLD, "centre", catalog.HEADING, INK)
        if edge is not None:
            cost = dollars(abs(edge) * 1000 * DOLLAR, exact=True)
            words = (
                f"By the chart, 100 hands of $10 {'lose' if edge > 0 else 'win'} {cost} on average."
            )
            paint.paragraph(
                canvas, words, Rect(area.x + 24, area.y + 54, area.width - 48, 0), PAPER, "centre"
            )
        canvas.fill(felt.shadow, (area.x + 16, area.y + 88, area.width - 32, 1))
        for row, phrase in enumerate(self.rules.summary()):
            y = area.y + 98 + row * 14
            paint.text(canvas, phrase.capitalize(), area.centerx, y, felt.print, "centre")

    def _setting(self, rule: Rule, value: Any) -> str:
        rules = self.rules.changed(**{rule.name: value})
        return "no" if rule.moot(rules) else rule.words(rules).setting

    def _set(self, name: str, value: Any) -> None:
        self.rules = self.rules.changed(**{name: value})

    def _sit(self) -> None:
        self.seat.sit(CUSTOM, self.rules)
        self.host.go_to_table()
