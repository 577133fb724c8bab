"""A simulation's spread of results, and its edge as it converges."""

import math
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, NullFormatter

from analysis.plots import canvas
from analysis.plots.canvas import BLUE, DASHED, INK, LIGHT_BAND, page
from analysis.simulator.results import MIN_FOR_AN_INTERVAL, Interval, Milestone, Results
from analysis.wording import format_net

_SPAN = 1000
"""The convergence plot starts at 1/`_SPAN` of the rounds. Earlier swings would flatten it."""


def plot_simulation(results: Results, exact: float | None = None, name: str = "") -> Figure:
    """The spread of results, beside the edge as it converged.

    `exact` adds a line for the solver's edge, and `name` is the strategy's.
    """
    run = f"Rounds: {results.rounds:,}. Seed: {results.seed}."
    facts = f"{run} Strategy: {name}." if name else run
    with page(canvas.WIDE, canvas.with_minus(_title(results)), [facts], results.rules) as figure:
        spread, convergence = figure.subplots(1, 2, width_ratios=(5, 6))
        _spread(spread, results)
        shown = [each for each in results.milestones if each.rounds * _SPAN >= results.rounds]
        _convergence(convergence, shown, exact)
    return figure


def _title(results: Results) -> str:
    """The edge, to as many places as show two figures of its margin."""
    margin = results.interval.high - results.house_edge if results.interval else 0
    if not margin or results.rounds < MIN_FOR_AN_INTERVAL:
        return f"House edge: {results.house_edge:.0%}, from too few rounds to trust"
    places = max(0, 1 - math.floor(math.log10(100 * margin)))
    return f"House edge: {results.house_edge:.{places}%} ± {margin:.{places}%}"


def _spread(axes: Axes, results: Results) -> None:
    nets = list(results.spread)
    shares = [rounds / results.rounds for rounds in results.spread.values()]
    bars = axes.barh(range(len(nets)), shares, color=canvas.colours_by_sign(nets), height=0.7)
    size = min(9, 230 / len(nets))
    for label in axes.bar_label(bars, [_share(share) for share in shares], padding=4, size=size):
        label.set_verticalalignment("center_baseline")
    axes.set_yticks(
        range(len(nets)), [canvas.with_minus(format_net(net)) for net in nets], size=size
    )
    axes.set(title="Spread of results", xlabel="Share of rounds", ylabel="Result in initial bets")
    room = max(0.7, 3 - len(nets) / 2)
    axes.set(xlim=(0, max(shares) * 1.18), ylim=(-room, len(nets) - 1 + room))
    canvas.percent_ticks(axes.xaxis)
    axes.tick_params(axis="y", length=0)


def _share(share: float) -> str:
    return f"{share:.2%}" if share >= 0.001 else f"1 in {float(f'{1 / share:.2g}'):,.0f}"


def _convergence(axes: Axes, milestones: Sequence[Milestone], exact: float | None) -> None:
    rounds = [each.rounds for each in milestones]
    edges = [-each.mean for each in milestones]
    axes.plot(rounds, edges, color=BLUE, marker="o", markevery=[-1], ms=4, label="Simulated")
    around = (Interval.around(-each.mean, each.std_error) for each in milestones)
    if intervals := [interval for interval in around if interval]:
        lows, highs = zip(*intervals, strict=True)
        axes.fill_between(rounds, lows, highs, fc=LIGHT_BAND, label="95% interval", zorder=0)
        axes.vlines(rounds[-1], lows[-1], highs[-1], color=BLUE, lw=1)
    if exact is not None:
        axes.axhline(exact, color=INK, ls=DASHED, lw=1, label="Exact, with no cut card")
    axes.set(title="Convergence", xlabel="Rounds played", ylabel="House edge")
    if len(rounds) == 1:
        axes.set_xticks(rounds)
    elif rounds[-1] >= 20 * rounds[0]:
        axes.set_xscale("log")
        axes.xaxis.set_minor_formatter(NullFormatter())
    axes.xaxis.set_major_formatter(lambda rounds, _: EngFormatter(sep="")(rounds).replace("G", "B"))
    canvas.percent_ticks(axes.yaxis)
    axes.grid()
    canvas.legend(axes)
