"""Play money, kept in whole cents."""

from numbers import Real
from typing import Any, NamedTuple

from game.core.outcomes import UNIT

DOLLAR = 100
MIN_BET = 5 * DOLLAR
MAX_BET = 500 * DOLLAR
BUY_IN = 1000 * DOLLAR


def is_cents(amount: Any) -> bool:
    """Whether an amount is a whole number, 0 or more. NumPy numbers and floats are accepted."""
    return isinstance(amount, int | Real) and not (amount < 0 or amount % 1)


class Limits(NamedTuple):
    """A table's smallest and largest bets."""

    minimum: int
    maximum: int

    def __str__(self) -> str:
        return f"{dollars(self.minimum)} to {dollars(self.maximum)}"

    def largest(self, bankroll: int) -> int:
        """The most that somebody with `bankroll` can stake, in whole dollars."""
        return min(self.maximum, bankroll // DOLLAR * DOLLAR)

    def refusal(self, bet: int, bankroll: int) -> str | None:
        """Why somebody with `bankroll` may not make `bet`; None if they may."""
        if not is_cents(bet) or bet % DOLLAR or not self.minimum <= bet <= self.maximum:
            return f"Bets are whole dollars from {self}."
        if bet > bankroll:
            return f"You can't bet {dollars(bet)} with {dollars(bankroll)}."
        return None


USUAL_LIMITS = Limits(MIN_BET, MAX_BET)


def share(bet: int, tenths: int) -> int:
    """`tenths` tenths of a bet, in cents. It is exact, since bets are whole dollars."""
    return bet * tenths // UNIT


def dollars(cents: float, *, signed: bool = False, exact: bool = False) -> str:
    """Money as text. Whole dollars show no cents unless `exact`.

    >>> dollars(1035_00), dollars(-250), dollars(10_00, signed=True, exact=True)
    ('$1,035', '-$2.50', '+$10.00')
    """
    cents = round(cents)
    whole, rest = divmod(abs(cents), DOLLAR)
    sign = "-" if cents < 0 else "+" * (signed and cents > 0)
    return f"{sign}${whole:,}" + (f".{rest:02}" if rest or exact else "")
