"""The player's result against what was to be expected, and its parts."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from analysis.plots.canvas import BLUE, GREY, INK, page
from analysis.plots.panels import (
    DASHED,
    colours_by_sign,
    dollar_ticks,
    key,
    whole_ticks,
    with_minus,
)
from game.coach import Tally
from game.core import dollars
from game.core.money import DOLLAR
from game.saves.totals import GraphPoint, Ledger

_PAGE = (11, 5.8)


def plot_history(title: str, ledger: Ledger) -> Figure:
    """A ledger's result against its expectation, beside the parts that make it up."""
    tally = ledger.tally
    facts = " ".join(f"{name}: {number}." for name, number, _ in tally.figures)
    with page(_PAGE, f"{title}: {_money(tally.net)}", [facts, tally.luck_in_words]) as figure:
        graph, parts = figure.subplots(1, 2, width_ratios=(3, 2))
        _graph(graph, ledger.graph)
        _parts(parts, tally)
    return figure


def _money(cents: float) -> str:
    return with_minus(dollars(cents, signed=True, exact=True))


def _graph(axes: Axes, points: list[GraphPoint]) -> None:
    rounds = [point.rounds for point in points]
    axes.axhline(0, color=GREY, lw=0.8)
    axes.plot(rounds, [point.net / DOLLAR for point in points], color=BLUE, lw=1.2, label="Result")
    expected = [point.expected / DOLLAR for point in points]
    label = "Expected from the house and your choices"
    axes.plot(rounds, expected, color=INK, lw=1.2, ls=DASHED, label=label)
    axes.set(title="Result against expectation", xlabel="Rounds", xlim=(0, max([1, *rounds])))
    low, high = axes.get_ylim()
    axes.set_ylim(min(low, -1), max(high, 1))
    whole_ticks(axes.xaxis)
    dollar_ticks(axes.yaxis, signed=True)
    axes.grid()
    key(axes)


def _parts(axes: Axes, tally: Tally) -> None:
    names, amounts = zip(*tally.named_parts, strict=True)
    axes.barh(names, amounts, color=colours_by_sign(amounts), height=0.6)
    axes.axvline(0, color=GREY, lw=0.8)
    reach = 1.05 * max(DOLLAR, *map(abs, amounts))
    axes.set(title="Where the result came from", xticks=[], xlim=(-reach, reach))
    axes.invert_yaxis()
    figures = axes.secondary_yaxis("right")
    figures.set_ticks(range(len(amounts)), [_money(cents) for cents in amounts])
    for side in (axes, figures):
        side.tick_params(length=0)
        side.spines[:].set_visible(False)
