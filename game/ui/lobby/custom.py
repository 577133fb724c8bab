"""The custom table, where every rule in the rulebook can be set, the limits and the side bets."""

from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.casino import CUSTOM
from game.casino.venues import MOST_SIDE_BETS
from game.core import SIDE_BETS, PayTable, dollars
from game.core.money import DOLLAR, MIN_BET
from game.core.rulebook import RULEBOOK, Rule
from game.ui import art, decor, paint
from game.ui.button import BRIGHT, Button
from game.ui.lobby.rooms import paint_edge
from game.ui.page import BODY, Page, footer, option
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
        pitch = _ROWS.height // len(makers)
        first = _ROWS.move_to(height=pitch - 2)
        rows = [make(first.move(0, index * pitch + 2)) for index, make in enumerate(makers)]
        (place,) = footer(110)
        sit = Button(
            "sit",
            self.confirm_label,
            place,
            self._sit,
            ("space", "pad x"),
            BRIGHT,
            refusal=self._unaffordable,
        )
        return [*rows, sit, self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        words, width = f"{str(self.rules).capitalize()}.", _SIDE.width - 28
        height = 35 + paint.LINE * max(4, len(art.font().wrap(words, width)))
        card = _SIDE.move_to(height=height, bottom=_SIDE.bottom)
        decor.card(canvas, card)
        decor.section(canvas, "House rules", card.x + 14, card.y + 12, width, on_card=True)
        paint.paragraph(canvas, words, Rect(card.x + 14, card.y + 26, width, 0), INK)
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
        moot = rule.moot(self.rules)
        setting = "no" if moot else rule.words(self.rules).setting
        value, choose = getattr(self.rules, rule.name), partial(self._set_rule, rule.name)
        return option(
            rule.name,
            rule.label,
            area,
            rule.choices,
            value,
            choose,
            lambda _: setting,
            rule.help,
            moot,
        )

    def _limit_row(self, name: str, area: Rect) -> Button:
        label, choices = _LIMITS[name]
        return option(
            name,
            label,
            area,
            [amount * DOLLAR for amount in choices],
            getattr(self.limits, name),
            partial(self._set_limit, name),
            dollars,
            self._unaffordable or "The limits change what an hour costs, but not the house edge.",
        )

    def _side_bet_row(self, slot: int, area: Rect) -> Button:
        chosen = self.side_bets[slot]
        taken = {each.name for each in self.side_bets if each and each != chosen}
        free = [
            each for name in SIDE_BETS if name not in taken for each in SIDE_BETS[name].pay_tables
        ]
        label, help_ = "Side bet", "An extra bet on your first cards, and what it pays to 1."
        if chosen:
            edge = self.seat.odds.full_shoe_side_edge(chosen, self.rules)
            label += f": {chosen.side_bet.title}, edge {'…' if edge is None else f'{edge:.1%}'}"
            help_ = chosen.side_bet.help
        return option(
            ("side bet", slot),
            label,
            area,
            [None, *free],
            chosen,
            partial(self.side_bets.__setitem__, slot),
            lambda each: each.odds_text if each else "none",
            help_,
        )

    def _set_rule(self, name: str, value: Any) -> None:
        self.rules = self.rules.changed(**{name: value})

    def _set_limit(self, name: str, cents: int) -> None:
        self.limits = self.limits._replace(**{name: cents})

    def _sit(self) -> None:
        self.seat.sit(CUSTOM, self.rules, self.limits, tuple(filter(None, self.side_bets)))
        self.on_seated()
