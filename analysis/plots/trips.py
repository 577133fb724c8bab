"""How trips go as their rounds are played, and how they end."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter
from numpy.typing import NDArray

from analysis.plots.canvas import BLUE, GREY, INK, RED, heading, page
from analysis.plots.money import dollar_ticks, shade
from analysis.trips.results import TripResults
from analysis.wording import chance_name, rounded_dollars, rule_lines

_PAGE = (11, 5.8)
_BARS = 36
_LEFT_OUT = 0.1
"""The percentage of trips at each end that is added to the last bar, to keep the scale useful."""


def plot_trips(results: TripResults, name: str = "") -> Figure:
    """The range of results round by round, beside the final ones. `name` is the strategy's."""
    with page(_PAGE) as figure:
        run = f"{f'Strategy: {name}. ' if name else ''}Seed: {results.seed}."
        caption = [f"{results.plan} {run}", *rule_lines(results.rules, 160)]
        heading(figure, results.verdict.removesuffix("."), caption)
        course = figure.add_axes((0.095, 0.11, 0.49, 0.63))
        ends = figure.add_axes((0.63, 0.11, 0.34, 0.63), sharey=course)
        _course(course, results)
        _ends(ends, results)
    return figure


def _course(axes: Axes, results: TripResults) -> None:
    rounds, bad, low, median, high, good = zip(*results.standings, strict=True)
    shade(axes, rounds, bad, good, GREY, "9 trips in 10")
    shade(axes, rounds, low, high, GREY, "Half of them", 0.3)
    axes.plot(rounds, median, color=INK, label="Median")
    axes.axhline(0, color=GREY, lw=0.8)
    axes.set(title="How trips go", xlabel="Rounds", ylabel="Won or lost", xlim=(0, rounds[-1]))
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    dollar_ticks(axes.yaxis, signed=True)
    axes.legend(
        fontsize=9,
        reverse=True,
        ncols=3,
        frameon=False,
        loc="lower right",
        bbox_to_anchor=(1.02, 0.985),
    )
    axes.grid()


def _ends(axes: Axes, results: TripResults) -> None:
    """Trips that went broke share one bar, and so do those that reached the goal."""
    plan, nets = results.plan, results.nets
    middles, height = _in_bars(nets, plan.bet)
    _mark(axes, results.mean, f"Mean: {rounded_dollars(results.mean, signed=True)}", INK)
    if plan.bankroll and results.broke * 100 > _LEFT_OUT:
        middles[nets < plan.bet - plan.bankroll] = -plan.bankroll
        _mark(axes, -plan.bankroll, f"Broke: {chance_name(results.broke)}", RED)
    if plan.goal and results.goal * 100 > _LEFT_OUT:
        win = plan.goal - (plan.bankroll or 0)
        middles[nets >= win] = win
        _mark(axes, win, f"Goal: {chance_name(results.goal)}", BLUE)
    places, trips = np.unique(middles, return_counts=True)
    colours = [BLUE if place > 0 else RED if place < 0 else GREY for place in places]
    axes.barh(places, trips / len(nets), 0.85 * height, color=colours, zorder=3)
    axes.set(title="How they end", xlabel="Share of trips", xlim=(0, 1.5 * trips.max() / len(nets)))
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
    axes.tick_params(labelleft=False)
    axes.margins(y=0.07)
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


def _mark(axes: Axes, net: float, text: str, colour: str) -> None:
    """Only the words for going broke are under their line, to keep clear of the mean's."""
    axes.axhline(net, color=colour, lw=0.8, ls=(0, (5, 3)))
    axes.annotate(
        text.replace("-", "−"),
        (1, net),
        (0, -3 if colour == RED else 3),
        xycoords=("axes fraction", "data"),
        textcoords="offset points",
        ha="right",
        va="top" if colour == RED else "bottom",
        color=colour,
        weight="bold",
    )
