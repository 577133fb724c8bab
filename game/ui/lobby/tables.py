"""The table picker."""

from functools import partial

from pygame import Rect, Surface

from game.casino import CUSTOM
from game.core import TABLES
from game.ui import paint
from game.ui.button import Button, focus_ring, key_cap
from game.ui.page import BODY, Page
from game.ui.places import Place
from sprites import catalog
from sprites.palette import FELTS, GOLD, PAPER

_CARD = (142, 133)
_ABOUT = {
    "classic": "Hit or stand, and nothing else: the place to learn.",
    "strip": "Every option and a fair payout: the kindest big shoe.",
    "downtown": "Two decks, but the dealer hits soft 17.",
    "european": "No hole card: a dealer blackjack comes after you have doubled.",
    "tourist": "One deck looks generous. The 6:5 payout is the catch.",
    "riverboat": "The commonest American game: six decks, and soft 17 is hit.",
    CUSTOM: "Set every rule yourself, and watch the house edge change.",
}
_MOST_RULES = 7
"""How many fit on a table's card, under its shoe."""


class TablesScreen(Page):
    heading = "Tables"
    subheading = "The house edge is what the chart's play loses, per dollar bet"

    def buttons(self) -> list[Button]:
        mid_hand = self.seat.table.in_round
        buttons = [
            Button(
                name,
                Rect(
                    (BODY.x + index % 4 * (_CARD[0] + 8), BODY.y + index // 4 * (_CARD[1] + 8)),
                    _CARD,
                ),
                partial(self._choose, name),
                (str(index + 1),),
                refusal=f"Finish your hand at the {self.seat.table_name} table first."
                if mid_hand and name != self.seat.table_name
                else None,
                help=_ABOUT[name],
                look=self._draw_table,
            )
            for index, name in enumerate((*TABLES, CUSTOM))
        ]
        buttons.sort(key=lambda button: button.label != self.seat.table_name)
        return [*buttons, self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        """The buttons are the whole page."""

    def _choose(self, name: str) -> None:
        if not self.seat.table.in_round:
            if name == CUSTOM:
                self.host.visit(Place.CUSTOM)
                return
            self.seat.sit(name)
        self.host.go_to_table()

    def _draw_table(self, canvas: Surface, button: Button, focused: bool) -> None:
        name, area = button.label, button.rect
        felt, rules = FELTS[name], self.seat.rules_of(name)
        paint.panel(canvas, area, felt.base, felt.base)
        left = key_cap(canvas, button.keys[0], area.x + 7, area.y + 12).right + 6
        paint.text(canvas, name, left, area.y + 7, GOLD, font=catalog.HEADING, shadow=felt.shadow)
        if name == self.seat.table_name:
            paint.text(canvas, "your seat", area.right - 8, area.y + 9, PAPER, "right")
        shoe = [rules.phrase("decks"), rules.phrase("penetration")]
        others = [phrase for phrase in rules.summary() if phrase not in shoe]
        if len(others) > _MOST_RULES:
            others[_MOST_RULES - 1 :] = [f"and {len(others) - _MOST_RULES + 1} more rules"]
        for row, phrase in enumerate([", ".join(shoe), *others]):
            paint.text(canvas, phrase.capitalize(), area.x + 8, area.y + 27 + row * 11, felt.print)
        strip = Rect(area.x, area.bottom - 16, area.width, 16)
        paint.block(canvas, strip, felt.shadow)
        edge = paint.edge_text(self.seat.edge(rules)).capitalize()
        paint.text(canvas, edge, area.x + 8, strip.y + 5)
        if focused:
            focus_ring(canvas, area)
