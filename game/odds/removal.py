"""The effects of removal: what one card fewer does to the player's edge."""

from game.core import VALUES, Rules, Strategy
from game.odds.chart import Chart
from game.odds.edges import round_player


def removal_effects(rules: Rules, chart: Strategy | None = None) -> tuple[float, ...]:
    """The change in the player's edge when an ace, a two, ... or a ten leaves the full shoe.

    The player follows `chart`, or with none makes the best play for each shoe.
    """
    followed = None if chart is None else Chart.from_strategy(chart, rules)
    full = round_player(rules, followed).house_edge()
    shoes = (
        [count - (value == gone) for value, count in zip(VALUES, rules.counts, strict=True)]
        for gone in VALUES
    )
    return tuple(full - round_player(rules, followed, shoe).house_edge() for shoe in shoes)
