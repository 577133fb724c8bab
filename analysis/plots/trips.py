"""How trips go as their rounds are played, and how they end."""

from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

from analysis.plots import canvas
from analysis.plots.canvas import BLUE, INK, RED, page
from analysis.trips.results import TripResults
from analysis.wording import format_chance, format_estimate

_BARS = 36
_LEFT_OUT = 0.1
"""The percentage of trips at each end that is added to the last bar, to keep the scale useful."""


def plot_trips(results: TripResults, name: str = "") -> Figure:
    """The range of results round by round, beside the final ones. `name` is the strategy's."""
    facts = [f"{results.description} Seed: {results.seed}." + (name and f" Strategy: {name}.")]
    if counted := results.long_run:
        facts.append(f'{counted.counter} Bets, as count:units: "{counted.ramp}".')
    with page(canvas.WIDE, results.verdict.removesuffix("."), facts, results.rules) as figure:
        progress, ends = figure.subplots(1, 2, sharey=True, width_ratios=(3, 2))
        _progress(progress, results)
        _ends(ends, results)
        for axes in (progress, ends):
            axes.margins(y=0.11)
    return figure


def _progress(axes: Axes, results: TripResults) -> None:
    rounds, bad, low, median, high, good = zip(*results.standings, strict=True)
    # The plot ends soon after the last change, since all the trips may be over long before.
    changes = [now.rounds for was, now in pairwise(results.standings) if was[1:] != now[1:]]
    last = min(rounds[-1], 2 * max(changes, default=rounds[-1]))
    axes.plot(rounds, median, color=BLUE, label="Median", zorder=3)
    canvas.bands(axes, rounds, (low, high), (bad, good), "trips")
    axes.set(title="How trips go", xlabel="Rounds", ylabel="Won or lost", xlim=(0, last))
    canvas.whole_ticks(axes.xaxis)
    canvas.dollar_ticks(axes.yaxis, signed=True)
    canvas.legend(axes)
    axes.grid()


def _ends(axes: Axes, results: TripResults) -> None:
    """Trips that went broke share the bottom bar, and those that reached the goal the top one."""
    plan, nets = results.plan, results.nets
    middles, height = _in_bars(nets, plan.bet)
    mean = canvas.with_minus(f"Mean: {format_estimate(results.mean, signed=True)}")
    axes.axhline(results.mean, color=INK, lw=1, ls=canvas.DASHED, label=mean)
    if plan.bankroll and results.broke * 100 > _LEFT_OUT:
        broke, others = np.split(nets.argsort(), [round(results.broke * len(nets))])
        middles[broke] = lowest = (middles[others] - height).min(initial=-plan.bankroll)
        _name_bar(axes, f"Broke: {format_chance(results.broke)}", lowest - height / 2)
    if plan.goal and results.goal * 100 > _LEFT_OUT:
        win = plan.goal - (plan.bankroll or 0)
        middles[nets >= win] = highest = (middles[nets < win] + height).max(initial=win)
        _name_bar(axes, f"Goal: {format_chance(results.goal)}", highest + height / 2)
    places, trips = np.unique(middles, return_counts=True)
    colours = canvas.colours_by_sign(places)
    axes.barh(places, trips / len(nets), 0.85 * height, color=colours, zorder=3)
    axes.set(title="How they end", xlabel="Share of trips", xlim=(0, 1.1 * trips.max() / len(nets)))
    canvas.percent_ticks(axes.xaxis)
    canvas.legend(axes)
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
    label = axes.annotate(name, (0, net), (5, rise), textcoords="offset points", va=side)
    label.set(color=colour, weight="bold", bbox={"color": "white", "pad": 0})  # Hide the grid.
