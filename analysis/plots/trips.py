"""How trips go as their rounds are played, and how they end."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

from analysis.counter.wording import counter_facts
from analysis.plots import panels
from analysis.plots.canvas import BLUE, INK, RED, page
from analysis.trips.results import TripResults
from analysis.wording import chance_name, rounded_dollars

_PAGE = (11, 5.8)
_BARS = 36
_LEFT_OUT = 0.1
"""The percentage of trips at each end that is added to the last bar, to keep the scale useful."""


def plot_trips(results: TripResults, name: str = "") -> Figure:
    """The range of results round by round, beside the final ones. `name` is the strategy's."""
    facts = [f"{results.description} Seed: {results.seed}." + (name and f" Strategy: {name}.")]
    if counted := results.long_run:
        facts.append(f'{counter_facts(counted.counter)} Bets, as count:units: "{counted.ramp}".')
    with page(_PAGE, results.verdict.removesuffix("."), facts, results.rules) as figure:
        course, ends = figure.subplots(1, 2, sharey=True, width_ratios=(3, 2))
        _course(course, results)
        _ends(ends, results)
        for axes in (course, ends):
            axes.margins(y=0.11)
    return figure


def _course(axes: Axes, results: TripResults) -> None:
    rounds, bad, low, median, high, good = zip(*results.standings, strict=True)
    axes.plot(rounds, median, color=BLUE, label="Median", zorder=3)
    panels.bands(axes, rounds, (low, high), (bad, good), "trips")
    axes.set(title="How trips go", xlabel="Rounds", ylabel="Won or lost", xlim=(0, rounds[-1]))
    panels.whole_ticks(axes.xaxis)
    panels.dollar_ticks(axes.yaxis, signed=True)
    panels.key(axes)
    axes.grid()


def _ends(axes: Axes, results: TripResults) -> None:
    """Trips that went broke share one bar, and so do those that reached the goal."""
    plan, nets = results.plan, results.nets
    middles, height = _in_bars(nets, plan.bet)
    mean = panels.with_minus(f"Mean: {rounded_dollars(results.mean, signed=True)}")
    axes.axhline(results.mean, color=INK, lw=1, ls=panels.DASHED, label=mean)
    if plan.bankroll and results.broke * 100 > _LEFT_OUT:
        middles[nets.argsort()[: round(results.broke * len(nets))]] = -plan.bankroll
        _name_bar(axes, f"Broke: {chance_name(results.broke)}", -plan.bankroll - height / 2)
    if plan.goal and results.goal * 100 > _LEFT_OUT:
        win = plan.goal - (plan.bankroll or 0)
        middles[nets >= win] = win
        _name_bar(axes, f"Goal: {chance_name(results.goal)}", win + height / 2)
    places, trips = np.unique(middles, return_counts=True)
    colours = panels.colours_by_sign(places)
    axes.barh(places, trips / len(nets), 0.85 * height, color=colours, zorder=3)
    axes.set(title="How they end", xlabel="Share of trips", xlim=(0, 1.1 * trips.max() / len(nets)))
    panels.percent_ticks(axes.xaxis)
    panels.key(axes)
    axes.grid()


def _in_bars(nets: NDArray[np.float64], bet: int) -> tuple[NDArray[np.float64], float]:
    """The middle of each result's bar, and a bar's height."""
    nets = nets.clip(*np.percentile(nets, [_LEFT_OUT, 100 - _LEFT_OUT], method="nearest"))
    span, step = np.ptp(nets), np.diff(np.unique(nets)).min(initial=bet)
    if span <= _BARS * step:
        return nets, step
    # Results come mostly in steps of the bet, so any other height would make false peaks.
    height = bet * max(1, round(span / _BARS / bet))
    return (np.ceil(nets / height) - 0.5) * height, height


def _name_bar(axes: Axes, name: str, net: float) -> None:
    """Name the top bar from above or the bottom one from below, where no other bar can be."""
    colour, rise, side = (BLUE, 2, "bottom") if net > 0 else (RED, -2, "top")
    axes.annotate(
        name, (0, net), (5, rise), textcoords="offset points", va=side, color=colour, weight="bold"
    )
