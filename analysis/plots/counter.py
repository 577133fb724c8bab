"""A counter's edge and bets at each count, beside the winnings and the risk that they bring."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.container import BarContainer
from matplotlib.figure import Figure

from analysis.counter import wording
from analysis.counter.results import USUAL_BANKROLL, AtCount, CounterResults, Stakes
from analysis.plots import canvas
from analysis.plots.canvas import BLUE, GREY, INK, page
from analysis.wording import format_dollars, format_percent
from game.counting.winnings import USUAL_RISK

_PAGE = (11, 7.8)
_MAX_NAMED = 18
_HALF, _NINE_IN_TEN = 0.67449, 1.64485
"""The z-scores within which half of a normal curve lies, and 9 in 10."""
_HOURS_WITH_NO_WIN = 500


def plot_counter(
    results: CounterResults,
    unit: float | None = None,
    bankroll: float = USUAL_BANKROLL,
    pace: float | None = None,
    risk: float = USUAL_RISK,
) -> Figure:
    """Whether the game is beaten, at which counts, and at what risk.

    `unit` and `bankroll` are in dollars, and `pace` is in rounds an hour. The defaults are those
    of the `count` command.
    """
    stakes = Stakes.of(results, unit, bankroll, pace, risk)
    title = wording.verdict(results, stakes).removesuffix(".")
    facts = [
        f"{results.counter} Unit: {format_dollars(stakes.unit)}. "
        f"Rounds: {results.rounds:,}, at {stakes.pace:g} an hour. Seed: {results.seed}.",
        " ".join(wording.warnings(results, stakes)),
    ]
    with page(_PAGE, title, facts, results.rules) as figure:
        grid = figure.add_gridspec(4, 2, width_ratios=(5, 4))
        places = grid[:2, 0], grid[2, 0], grid[3, 0], grid[:2, 1], grid[2:, 1]
        edges, bets, shares, winnings, ruin = map(figure.add_subplot, places)
        rows = results.common_counts
        _edges(edges, rows)
        bars = _bars(bets, rows, [row.bet for row in rows], "Bet, in units")
        if len(rows) <= _MAX_NAMED:
            bets.bar_label(bars, fmt=wording.format_units, padding=1, size=8)
            bets.set(yticks=[], ylim=(0, 1.25 * bets.get_ylim()[1]))
        else:
            bets.set_yticks([0, np.ceil(max(row.bet for row in rows)) or 1])
        _bars(shares, rows, [row.frequency for row in rows], "Share of rounds")
        canvas.percent_ticks(shares.yaxis, 3)
        for axes in (edges, shares):
            axes.set_xlabel(f"{results.system.count_name.capitalize()} before the deal")
        _winnings(winnings, results, stakes.unit, stakes.pace)
        _risk(ruin, results, stakes)
    return figure


def _edges(axes: Axes, rows: Sequence[AtCount]) -> None:
    counts, edges = [row.count for row in rows], [row.player_edge for row in rows]
    axes.bar(counts, edges, color=canvas.colours_by_sign(edges), width=0.75)
    if any(margins := [row.edge_margin or 0 for row in rows]):
        axes.errorbar(counts, edges, margins, fmt="none", color=INK, lw=0.8, label="95% interval")
    axes.axhline(0, color=GREY, lw=0.8)
    axes.set_title("Player's edge")
    axes.grid(axis="y")
    canvas.percent_ticks(axes.yaxis)
    canvas.legend(axes)
    _name_counts(axes, rows)


def _bars(axes: Axes, rows: Sequence[AtCount], heights: list[float], title: str) -> BarContainer:
    bars = axes.bar([row.count for row in rows], heights, color=GREY, width=0.75)
    axes.set_title(title, pad=6)
    axes.set_ylim(bottom=0)
    axes.grid(axis="y")
    _name_counts(axes, rows)
    return bars


def _name_counts(axes: Axes, rows: Sequence[AtCount]) -> None:
    names = [canvas.with_minus(name) for name in wording.count_labels(rows, "≤{}", "≥{}")]
    every = next(step for step in (1, 2, 5, 10, 20, 50, 1000) if len(rows) <= step * _MAX_NAMED)
    # Both ends are named, since they hold the rarer counts too, and no label may crowd them.
    inner = range(every, len(rows) - every)
    shown = sorted({0, *(at for at in inner if rows[at].count % every == 0), len(rows) - 1})
    axes.set_xticks([rows[place].count for place in shown], [names[p] for p in shown], size=8)
    room = max(0.7, 3 - len(rows))
    axes.set_xlim(rows[0].count - room, rows[-1].count + room)


def _winnings(axes: Axes, results: CounterResults, unit: float, pace: float) -> None:
    """Plot the winnings as normal bands, widened by the uncertainty of the mean."""
    last = 4 * results.n0 / pace if results.n0 and results.wins else _HOURS_WITH_NO_WIN
    hours = np.linspace(0, 1, 200) ** 2 * last
    rounds = pace * hours
    mean = unit * results.win_per_100 / 100 * rounds
    luck, error = (results.std_dev or 0) * np.sqrt(rounds), (results.std_error or 0) / 100 * rounds
    spread = unit * np.hypot(luck, error)
    half, most = ((mean - z * spread, mean + z * spread) for z in (_HALF, _NINE_IN_TEN))
    axes.plot(hours, mean, color=BLUE, label="Mean", zorder=3)
    canvas.bands(axes, hours, half, most, "players")
    axes.set(title="Winnings, with no limit to the bankroll", xlabel="Hours played", xlim=(0, last))
    canvas.whole_ticks(axes.xaxis, 5)
    canvas.dollar_ticks(axes.yaxis, signed=True)
    canvas.legend(axes)
    axes.grid()


def _risk(axes: Axes, results: CounterResults, stakes: Stakes) -> None:
    own = f"{wording.format_risk(results, stakes)} with {format_dollars(stakes.bankroll)}"
    marks = {stakes.bankroll: own}
    if needed := results.wins and stakes.bankroll_needed(results):
        amount = results.format(stakes.bankroll_needed, "$")[0]
        marks[needed] = f"{format_percent(stakes.risk)} with {amount}"
    bankrolls = np.linspace(0, 1.5 * max(marks), 300)
    risks = [results.risk_of_ruin(each / stakes.unit) for each in bankrolls]
    axes.plot(bankrolls, risks, color=GREY)
    for (dollars, label), (fill, size) in zip(
        marks.items(), [(INK, 5), ("none", 10)], strict=False
    ):
        risk = results.risk_of_ruin(dollars / stakes.unit)
        axes.plot(dollars, risk, "o", color=INK, mfc=fill, ms=size, label=label, clip_on=False)
    title = "Risk of ruin" + (", if that mean is right" if results.wins is None else "")
    axes.set(title=title, xlabel="Bankroll", xlim=(0, bankrolls[-1]), ylim=(0, 1.04))
    canvas.dollar_ticks(axes.xaxis, most=5)
    canvas.percent_ticks(axes.yaxis)
    canvas.legend(axes)
    axes.grid()
