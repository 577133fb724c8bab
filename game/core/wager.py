"""What the player stakes before the deal: a bet on each spot, and any side bets."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, cast

from game.core.money import DOLLAR, Limits, dollars, is_cents
from game.core.side_bets import PayTable

MOST_OWN_SPOTS = 2


class SideWager(NamedTuple):
    pay_table: PayTable
    stake: int


class Wager(NamedTuple):
    """The bets on one spot, in cents."""

    bet: int
    side: tuple[SideWager, ...] = ()

    @property
    def total(self) -> int:
        return self.bet + sum(each.stake for each in self.side)

    def stake_on(self, pay_table: PayTable) -> int:
        return dict(self.side).get(pay_table, 0)

    def with_side(self, pay_table: PayTable, stake: int) -> "Wager":
        """This wager with a new stake on one side bet. A stake of 0 removes it."""
        stakes = dict(self.side) | {pay_table: stake}
        return Wager(self.bet, tuple(SideWager(*each) for each in stakes.items() if each[1]))


Bets = int | Wager | Sequence[int | Wager]
"""One spot's bet or wager, or a list with one for each spot. An empty list sits the round out."""


def wagers_of(bets: Bets) -> tuple[Wager, ...]:
    several = isinstance(bets, Sequence) and not isinstance(bets, Wager)
    spots = cast(Sequence[int | Wager], bets if several else [bets])
    return tuple(each if isinstance(each, Wager) else Wager(each) for each in spots)


def wagers_refusal(
    wagers: Sequence[Wager], limits: Limits, offered: Collection[PayTable], bankroll: int
) -> str | None:
    """Why somebody with `bankroll` may not make these wagers; None if they may."""
    for wager in wagers:
        if reason := limits.refusal(wager.bet, bankroll):
            return reason
        for pay_table, stake in wager.side:
            if pay_table not in offered:
                return f"This table does not offer {pay_table}."
            if not is_cents(stake) or stake % DOLLAR or not DOLLAR <= stake <= wager.bet:
                return f"A side bet is whole dollars, from $1 to its spot's {dollars(wager.bet)}."
        if len(dict(wager.side)) < len(wager.side):
            return "A spot takes each side bet once."
    if len(wagers) > MOST_OWN_SPOTS:
        return f"You may play {MOST_OWN_SPOTS} spots at most."
    if (total := sum(wager.total for wager in wagers)) > bankroll:
        return f"You can't bet {dollars(total)} with {dollars(bankroll)}."
    return None


def repeated(
    wagers: Sequence[Wager], limits: Limits, offered: Collection[PayTable], bankroll: int
) -> tuple[Wager, ...]:
    """The wagers, adjusted to a table. A small bankroll drops side bets, then a spot."""
    fitted = []
    for wager in wagers:
        bet = min(max(wager.bet, limits.minimum), limits.maximum)
        side = (
            SideWager(table, min(stake, bet)) for table, stake in wager.side if table in offered
        )
        fitted.append(Wager(bet, tuple(side)))
    for choice in (fitted, [Wager(wager.bet) for wager in fitted]):
        if sum(wager.total for wager in choice) <= bankroll:
            return tuple(choice)
    return (Wager(min(fitted[0].bet, limits.largest(bankroll))),)
