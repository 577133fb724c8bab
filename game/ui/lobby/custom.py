"""The custom table, where the player sets every rule, the limits and the side bets."""

from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.casino import CUSTOM
from game.casino.venues import MOST_SIDE_BETS
from game.core import SIDE_BETS, PayTable, dollars
from game.core.money import DOLLAR, MIN_BET
from game.core.rulebook import RULEBOOK, Rule
from game.ui import decor, paint
from game.ui.button import Button
from game.ui.lobby.rooms import paint_edge
from game.ui.page import BODY, Page, grid, main_button, option
from game.ui.screen import Host
from sprites.palette import INK

_SIDE = BODY.move_to(width=decor.ROOM_WIDTH, right=BODY.right)
_ROWS = BODY.move_to(width=_SIDE.left - BODY.left - 10)
_LIMITS = {
    "minimum": ("Smallest bet", (5, 10, 15, 25, 50, 100)),
    "maximum": ("Largest bet", (100, 200, 300, 500, 1000, 2000, 5000)),
}
"""Each field of `Limits`, with its label and its choices in dollars."""


class CustomScreen(Page):
    heading = "Custom table"
    subheading = "New rules bring a new shoe"
    confirm_label = "Sit down"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.rules, self.limits = self.seat.casino.custom_rules, self.seat.casino.custom_limits
        self.side_bets: list[PayTable | None] = [*self.seat.casino.custom_side_bets]
        self.side_bets += [None] * (MOST_SIDE_BETS - len(self.side_bets))

    def buttons(self) -> list[Button]:
        makers = [partial(self._rule_row, rule) for rule in RULEBOOK.values()]
        makers += [partial(self._limit_row, name) for name in _LIMITS]
        makers += [partial(self._side_bet_row, slot) for slot in range(MOST_SIDE_BETS)]
        first = _ROWS.move(0, 2).move_to(height=_ROWS.height // len(makers) - 2)
        rows = [make(grid(first, index, 1, 2)) for index, make in enumerate(makers)]
        sit = main_button(self.confirm_label, self._sit, refusal=self._unaffordable)
        return [*rows, sit._replace(guarded=False), self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        words = f"{str(self.rules).capitalize()}."
        height = 36 + max(4 * paint.LINE, paint.height(words, _SIDE.width - 26))
        card = _SIDE.move_to(height=height, bottom=_SIDE.bottom)
        paint.paragraph(canvas, words, decor.card(canvas, card, "House rules"), INK)
        room = _SIDE.move_to(height=card.top - _SIDE.top - 6)
        decor.room(canvas, room, CUSTOM, self.limits)
        on_felt = room.inflate(-36, 0).move(0, room.height // 2 + 11)
        paint_edge(canvas, on_felt, self.seat.odds.edge(self.rules), self.limits)

    def on_seated(self) -> None:
        self.host.go_to_table()

    @property
    def _unaffordable(self) -> str | None:
        """Why the player cannot afford these limits, or None. A broke player gets a rebuy."""
        bankroll, least = self.seat.table.bankroll, self.limits.minimum
        if MIN_BET <= bankroll < least:
            return f"You have {dollars(bankroll)}. Set a smallest bet that you can make."
        return None

    def _rule_row(self, rule: Rule, area: Rect) -> Button:
        value, choose = getattr(self.rules, rule.name), partial(self._set_rule, rule.name)
        row = option(rule.name, rule.label, area, rule.choices, value, choose, str, rule.help)
        moot = rule.moot(self.rules)
        return row._replace(note="no" if moot else rule.words(self.rules).setting, refusal=moot)

    def _limit_row(self, name: str, area: Rect) -> Button:
        label, amounts = _LIMITS[name]
        choices, value = [each * DOLLAR for each in amounts], getattr(self.limits, name)
        about = self._unaffordable or "The limits change what an hour costs, not the house edge."
        choose = partial(self._set_limit, name)
        return option(name, label, area, choices, value, choose, dollars, about)

    def _side_bet_row(self, slot: int, area: Rect) -> Button:
        chosen, choose = self.side_bets[slot], partial(self.side_bets.__setitem__, slot)
        taken = {each.name for each in self.side_bets if each and each != chosen}
        free = [
            pay for name, bet in SIDE_BETS.items() if name not in taken for pay in bet.pay_tables
        ]
        label, about = "Side bet", "An extra bet on your first cards, and what it pays to 1."
        if chosen:
            edge = self.seat.odds.full_shoe_side_edge(chosen, self.rules)
            label += f": {chosen.side_bet.title}, edge {'…' if edge is None else f'{edge:.1%}'}"
            about = chosen.side_bet.help
        row = option(("side bet", slot), label, area, [None, *free], chosen, choose, str, about)
        return row._replace(note=chosen.odds_text if chosen else "none")

    def _set_rule(self, name: str, value: Any) -> None:
        self.rules = self.rules.changed(**{name: value})

    def _set_limit(self, name: str, cents: int) -> None:
        self.limits = self.limits._replace(**{name: cents})

    def _sit(self) -> None:
        self.seat.sit(CUSTOM, self.rules, self.limits, tuple(filter(None, self.side_bets)))
        self.on_seated()
