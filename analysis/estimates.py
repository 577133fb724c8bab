"""Estimates as text, to no more digits than they deserve."""

from game.core.money import DOLLAR, dollars


def rounded_dollars(amount: float, *, signed: bool = False) -> str:
    """An estimate in dollars, with cents only if it is small.

    >>> rounded_dollars(-35.64), rounded_dollars(1.234, signed=True)
    ('-$36', '+$1.23')
    """
    return dollars(DOLLAR * (amount if abs(amount) < 10 else round(amount)), signed=signed)


def chance_name(chance: float) -> str:
    """A chance, which is never rounded to a certainty.

    >>> chance_name(0.4712), chance_name(0.00002), chance_name(0)
    ('47.1%', 'under 0.1%', '0%')
    """
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "under 0.1%" if chance < 0.5 else "over 99.9%"
    return f"{round(100 * chance, 1):g}%"
