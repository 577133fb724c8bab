"""Ways to play, each as a chart for any rules."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game import odds
from game.core import BLACKJACK, TEN, Action, Rules, Total
from game.odds import Chart


class NamedStrategy(NamedTuple):
    """What `--strategy` gives."""

    name: str
    chart: Callable[[Rules], Chart]
    from_file: bool = False


def basic(rules: Rules) -> Chart:
    return odds.basic_chart(rules)


def stand_on_two(rules: Rules) -> Chart:
    return _hitting_while(lambda total: False)


def mimic_the_dealer(rules: Rules) -> Chart:
    return _hitting_while(lambda total: not rules.dealer_stops(total))


def never_bust(rules: Rules) -> Chart:
    """Hit only where no card can bust the hand, and the dealer would hit too."""
    return _hitting_while(lambda total: not (total.plus(TEN).bust or rules.dealer_stops(total)))


def hit_to(points: int) -> Chart:
    """Hit until the hand counts `points` or more, whether it is hard or soft."""
    return _hitting_while(lambda total: total.points < points)


BUILT_IN: dict[str, Callable[[Rules], Chart]] = {
    "basic": basic,
    "stand": stand_on_two,
    "mimic": mimic_the_dealer,
    "never-bust": never_bust,
}
NAMES = (*BUILT_IN, "hit-to-N")


def find_strategy(text: str) -> NamedStrategy:
    """A built-in strategy by its name, or else the chart in a file."""
    if (name := text.lower()) in BUILT_IN:
        return NamedStrategy(name, BUILT_IN[name])
    if limit := re.fullmatch(r"hit-to-(n|-?\d*)", name):
        if not limit[1].isdecimal() or not 1 <= int(limit[1]) <= BLACKJACK:
            raise ValueError(f"{text!r} needs a total up to {BLACKJACK}, as in hit-to-17")
        return NamedStrategy(name, lambda rules: hit_to(int(limit[1])))
    from analysis import chart_file  # It is slow to load, and most runs read no file.

    try:
        file = chart_file.ChartFile(Path(text))
    except ValueError as error:
        if text and not isinstance(error.__cause__, FileNotFoundError):
            raise
        raise ValueError(f"{text!r} is neither a file nor one of {', '.join(NAMES)}") from None
    for note in file.notes:
        print(f"{text}: {note}", file=sys.stderr)
    return NamedStrategy(Path(text).name, file.chart, from_file=True)


def _hitting_while(hits: Callable[[Total], bool]) -> Chart:
    return Chart.from_rule(lambda row, up: Action.HIT if hits(row.total) else Action.STAND)
