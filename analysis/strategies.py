"""Ways to play, each as a chart for any rules."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from analysis import chart_file
from game import odds
from game.core import TEN, Action, Rules, Total, total_of
from game.odds import Chart, Row


class Strategy(NamedTuple):
    name: str
    chart: Callable[[Rules], Chart]


def basic(rules: Rules) -> Chart:
    return odds.basic_chart(rules)


def stand_on_two(rules: Rules) -> Chart:
    return _hitting_while(lambda total: False)


def mimic_the_dealer(rules: Rules) -> Chart:
    return _hitting_while(lambda total: not rules.dealer_stops(total))


def never_bust(rules: Rules) -> Chart:
    """Hit only where no card can bust the hand, and the dealer would hit too."""
    return _hitting_while(lambda total: not (total.plus(TEN).bust or rules.dealer_stops(total)))


BUILT_IN: dict[str, Callable[[Rules], Chart]] = {
    "basic": basic,
    "stand": stand_on_two,
    "mimic": mimic_the_dealer,
    "never-bust": never_bust,
}


def find_strategy(text: str) -> Strategy:
    """A built-in strategy by its name, or else the chart in a file."""
    if (name := text.lower()) in BUILT_IN:
        return Strategy(name, BUILT_IN[name])
    try:
        chart = chart_file.read(Path(text))
    except FileNotFoundError:
        raise ValueError(f"{text!r} is neither a file nor one of {', '.join(BUILT_IN)}") from None
    except OSError as error:
        raise ValueError(f"cannot read {text}: {error.strerror}") from None
    return Strategy(Path(text).name, lambda rules: chart)


def _hitting_while(hits: Callable[[Total], bool]) -> Chart:
    return Chart.from_rule(lambda row, up: (Action.HIT if hits(_total(row)) else Action.STAND,))


def _total(row: Row) -> Total:
    if row.kind == "pair":
        return total_of([row.number, row.number])
    return Total(row.number, soft=row.kind == "soft")
