"""A counter's edge and bets at each count, beside the winnings and the risk that they bring."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from analysis.counter import wording
from analysis.counter.results import USUAL_RISK, AtCount, CounterResults
from analysis.plots.canvas import BLUE, GREY, INK, RED, heading, page
from analysis.plots.money import dollar_ticks, shade
from analysis.simulator.results import Z95
from analysis.wording import chance_name, rounded_dollars, rule_lines

_PAGE = (11, 7.4)
_MOST_NAMED = 18
_QUARTILE = 0.67449
_HOURS_WITH_NO_WIN = 500


def plot_counter(
    results: CounterResults, unit: float = 25, bankroll: float = 10_000, pace: float = 100
) -> Figure:
    """Whether the game is beaten, at which counts, and at what risk.

    `unit` and `bankroll` are in dollars, and `pace` is in rounds an hour.
    """
    with page(_PAGE) as figure:
        run = f"Unit: {rounded_dollars(unit)}. {pace:g} rounds an hour. Seed: {results.seed}."
        caption = [f"{wording.counter(results)} {run}", *rule_lines(results.rules, 160)]
        heading(figure, wording.verdict(results, unit, pace).removesuffix("."), caption)
        rows = results.common_counts()
        edge, bets, often = (
            figure.add_axes((0.07, bottom, 0.44, height))
            for bottom, height in ((0.51, 0.29), (0.295, 0.135), (0.08, 0.135))
        )
        _edges(edge, rows)
        _bars(bets, rows, [row.bet for row in rows], "Bet, in units")
        bets.yaxis.set_major_locator(MaxNLocator(3, integer=True))
        _bars(often, rows, [row.frequency for row in rows], "Share of rounds")
        often.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        often.set_xlabel(f"{results.system.count_name.capitalize()} before the deal")
        for axes in (edge, bets, often):
            _name_counts(axes, rows)
        _winnings(figure.add_axes((0.62, 0.51, 0.35, 0.29)), results, unit, pace)
        _risk(figure.add_axes((0.62, 0.08, 0.35, 0.29)), results, unit, bankroll)
    return figure


def _edges(axes: Axes, rows: list[AtCount]) -> None:
    edges, margins = [row.player_edge for row in rows], [Z95 * row.std_error for row in rows]
    _bars(axes, rows, edges, "Player's edge")
    axes.errorbar([row.count for row in rows], edges, margins, fmt="none", color=INK, lw=0.8)
    axes.axhline(0, color=INK, lw=0.8)
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _bars(axes: Axes, rows: list[AtCount], heights: list[float], title: str) -> None:
    """Blue where the player has the edge."""
    colours = [BLUE if row.player_edge > 0 else RED for row in rows]
    axes.bar([row.count for row in rows], heights, color=colours, width=0.75)
    axes.set_title(title)
    axes.grid(axis="y")


def _name_counts(axes: Axes, rows: list[AtCount]) -> None:
    names = [name.replace("-", "−") for name in wording.count_names(rows, "≤{}", "≥{}")]
    every = next(step for step in (1, 2, 5, 10, 20, 50, 1000) if len(rows) <= step * _MOST_NAMED)
    shown = [place for place, row in enumerate(rows) if row.count % every == 0]
    axes.set_xticks([rows[place].count for place in shown], [names[p] for p in shown], size=8)
    room = max(0.7, 3 - len(rows))
    axes.set_xlim(rows[0].count - room, rows[-1].count + room)


def _winnings(axes: Axes, results: CounterResults, unit: float, pace: float) -> None:
    """Over many rounds, results are close to a normal curve."""
    last = 4 * results.n0 / pace if results.n0 and results.wins else _HOURS_WITH_NO_WIN
    hours = np.linspace(0, 1, 200) ** 2 * last
    mean = results.win_per_100 / 100 * pace * unit * hours
    std_dev = (results.std_dev or 0) * unit * np.sqrt(pace * hours)
    colour = BLUE if results.win_per_100 > 0 else RED
    shade(axes, hours, mean - Z95 * std_dev, mean + Z95 * std_dev, colour, "19 players in 20")
    shade(
        axes,
        hours,
        mean - _QUARTILE * std_dev,
        mean + _QUARTILE * std_dev,
        colour,
        "1 player in 2",
        0.3,
    )
    axes.plot(hours, mean, color=colour, label="Mean")
    axes.axhline(0, color=INK, lw=0.8)
    axes.set(title="Winnings, with no limit to the bankroll", xlabel="Hours played", xlim=(0, last))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,g}"))
    axes.xaxis.set_major_locator(MaxNLocator(5))
    dollar_ticks(axes.yaxis, signed=True)
    axes.legend(fontsize=8, reverse=True, loc="upper left" if colour == BLUE else "lower left")
    axes.grid()


def _risk(axes: Axes, results: CounterResults, unit: float, bankroll: float) -> None:
    needed = results.bankroll_for(USUAL_RISK)
    marked = [bankroll] if needed is None else sorted({bankroll, needed * unit})
    bankrolls = np.linspace(0, 1.5 * marked[-1], 300)
    axes.plot(bankrolls, [results.risk_of_ruin(each / unit) for each in bankrolls], color=GREY)
    for dollars, marker in zip(marked, "os", strict=False):
        risk = results.risk_of_ruin(dollars / unit)
        label = f"{chance_name(risk)} with {rounded_dollars(dollars)}"
        axes.plot(dollars, risk, marker, color=INK, ms=6, label=label, clip_on=False)
    axes.legend(fontsize=9, loc="upper right" if needed else "center right")
    axes.set(title="Risk of ruin", xlabel="Bankroll", xlim=(0, bankrolls[-1]), ylim=(0, 1.04))
    dollar_ticks(axes.xaxis)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid()
