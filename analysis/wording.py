"""Numbers and phrases as text, for both the printed reports and the plots."""

import math
import textwrap
from collections.abc import Sequence

from game.core import Rules
from game.core.money import DOLLAR, dollars
from game.core.rulebook import Rule
from game.counting import Index, System, departure
from game.odds import Chart


def either(choices: Sequence[str]) -> str:
    return f"{', '.join(choices[:-1])} or {choices[-1]}"


def index_key(indices: Sequence[Index], chart: Chart, rules: Rules, system: System) -> list[str]:
    """Three short lines on how to read the indices on a chart."""
    insurance = next((departure(one, chart) for one in indices if not one.row), "never insure")
    count = "Counts are true counts, rounded down."
    if not system.balanced:
        count = f"Counts are running counts, starting from {system.start(rules.decks)}."
    first = ["Decide surrender first."] if rules.surrender else []
    insure = [f"{str(insurance).capitalize()}."] if rules.naturals else []
    return ["S4+ is stand at +4 and up. H<0 is hit below 0.", count, " ".join(insure + first)]


def format_net(net: float) -> str:
    """A net result in bets, signed unless it is 0."""
    return f"{net:+g}" if net else "0"


def format_estimate(amount: float, *, signed: bool = False) -> str:
    """An estimate in dollars, with cents only if it is small.

    >>> format_estimate(-35.64), format_estimate(1.234, signed=True)
    ('-$36', '+$1.23')
    """
    return dollars(DOLLAR * (amount if abs(amount) < 10 else round(amount)), signed=signed)


def format_with_margin(value: float, margin: float | None, kind: str = "") -> tuple[str, str]:
    """A figure and its margin, both rounded to the margin's first digit.

    `kind` may hold "$" for dollars, "%" for a percentage and "+" to show the sign. A figure with
    no margin gets two digits, and one with a margin of 0 is exact.

    >>> format_with_margin(2.1408, 0.0132), format_with_margin(25761, 340, "$")
    (('2.14', '+/-0.01'), ('$25,800', '+/-$300'))
    >>> format_with_margin(0.0103, 0.00006, "+%")
    ('+1.030%', '+/-0.006%')
    """
    before, after, scale = "$" * ("$" in kind), "%" * ("%" in kind), 100 if "%" in kind else 1
    exact = margin is not None and margin <= 1e-9 * abs(value)
    value, width = scale * value, scale * (abs(value) / 10 if margin is None else margin)
    if exact or not width:
        digits = len(f"{value:.2f}".rstrip("0").partition(".")[2])
    else:
        digits = -math.floor(math.log10(float(f"{width:.0e}")))

    def digits_of(number: float) -> str:
        return f"{before}{abs(round(number, digits)):,.{max(digits, 0)}f}{after}"

    sign = "-" if round(value, digits) < 0 else "+" * ("+" in kind and round(value, digits) > 0)
    return sign + digits_of(value), "" if exact or margin is None else f"+/-{digits_of(width)}"


def format_dollars(amount: float) -> str:
    """An exact amount. One under ten cents keeps its fractions of a cent."""
    return dollars(amount * DOLLAR) if amount >= 0.1 else f"${amount:.4f}".rstrip("0").rstrip(".")


def format_roughly(amount: float, margin: float | None = None, digits: int = 2) -> str:
    """Dollars to this many digits, or fewer if the margin is wide."""
    step = max(margin or 0, amount / 10 ** (digits - 1)) or 1
    return format_dollars(round(amount, -math.floor(math.log10(step))))


def format_percent(share: float) -> str:
    return f"{100 * share:g}%"


def format_chance(chance: float) -> str:
    """A chance, which is never rounded to a certainty.

    >>> format_chance(0.4712), format_chance(0.00002), format_chance(0)
    ('47.1%', 'under 0.1%', '0%')
    """
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "under 0.1%" if chance < 0.5 else "over 99.9%"
    return f"{round(100 * chance, 1):g}%"


def rule_flag(rule: Rule, value: object = None) -> str:
    """The flag that sets a rule to `value`, or with no value the bare flag."""
    word = rule.name.replace("_", "-")
    if value is False:
        return f"--{rule.off_name or f'no-{word}'}"
    return f"--{word}" if value is None or value is True else f"--{word} {value}"


def phrase_lines(phrases: Sequence[str], width: int) -> list[str]:
    """A list in lines of about `width` letters, which break only between two phrases."""
    text = ", ".join(phrase.replace(" ", "\0") for phrase in phrases)
    lines = textwrap.wrap(text, max(width, 1), break_long_words=False, break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]
