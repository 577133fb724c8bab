"""A simulation's spread of results, and its edge as the rounds mount."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, NullFormatter, PercentFormatter

from analysis.plots.canvas import BLUE, GREY, INK, RED, heading, page
from analysis.simulator.results import Interval, Milestone, Results
from analysis.wording import net_name, rule_lines

_PAGE = (11, 5.8)

_SPAN = 1000
"""The convergence starts this many times before the end. Earlier swings would flatten it."""


def plot_simulation(results: Results, exact: float | None = None, name: str = "") -> Figure:
    """The spread of results, beside the edge as the rounds mounted.

    `exact` adds a line for the solver's edge, and `name` is the strategy's.
    """
    with page(_PAGE) as figure:
        margin = f" ± {results.interval.high - results.house_edge:.4%}" if results.interval else ""
        run = f"Rounds: {results.rounds:,}. Seed: {results.seed}."
        title = f"House edge: {results.house_edge:.4%}{margin}".replace("-", "−")
        caption = f"Strategy: {name}. {run}" if name else run
        heading(figure, title, [caption, *rule_lines(results.rules, 160)])
        _spread(figure.add_axes((0.075, 0.11, 0.36, 0.63)), results)
        shown = [each for each in results.milestones if each.rounds * _SPAN >= results.rounds]
        _convergence(figure.add_axes((0.54, 0.11, 0.43, 0.63)), shown, exact)
    return figure


def _spread(axes: Axes, results: Results) -> None:
    nets = list(results.spread)
    shares = [rounds / results.rounds for rounds in results.spread.values()]
    colours = [BLUE if net > 0 else RED if net < 0 else GREY for net in nets]
    bars = axes.barh(range(len(nets)), shares, color=colours, height=0.7)
    for label in axes.bar_label(bars, [_share(share) for share in shares], padding=4, size=9):
        label.set_verticalalignment("center_baseline")
    axes.set_yticks(range(len(nets)), [net_name(net).replace("-", "−") for net in nets], size=9)
    axes.set(title="Spread of results", xlabel="Share of rounds", ylabel="Result in initial bets")
    axes.set(xlim=(0, max(shares) * 1.15), ylim=(-0.7, len(nets) - 0.3))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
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
        axes.fill_between(rounds, lows, highs, color=BLUE, alpha=0.15, lw=0, label="95% interval")
        axes.vlines(rounds[-1], lows[-1], highs[-1], color=BLUE, lw=1)
    if exact is not None:
        axes.axhline(exact, color=INK, ls=(0, (5, 3)), lw=1, label="Exact, with no cut card")
    axes.set(title="Convergence", xlabel="Rounds played", ylabel="House edge")
    if len(rounds) == 1:
        axes.set_xticks(rounds)
    elif rounds[-1] >= 20 * rounds[0]:
        axes.set_xscale("log")
        axes.xaxis.set_minor_formatter(NullFormatter())
    axes.xaxis.set_major_formatter(lambda rounds, _: EngFormatter(sep="")(rounds).replace("G", "B"))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid()
    axes.legend(fontsize=9)
