"""The player's result against what was to be expected, and its parts."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from analysis.plots import canvas
from analysis.plots.canvas import BLUE, DASHED, GREY, INK, page
from game.coach import Tally
from game.core import dollars
from game.core.money import DOLLAR
from game.saves.totals import GraphPoint, Ledger


def plot_history(title: str, ledger: Ledger) -> Figure:
    """A ledger's result against its expectation, beside the parts that make it up."""
    tally = ledger.tally
    facts = " ".join(f"{name}: {number}." for name, number, _ in tally.figures)
    with page(canvas.WIDE, f"{title}: {_money(tally.net)}", [facts, tally.luck_in_words]) as figure:
        graph, parts = figure.subplots(1, 2, width_ratios=(3, 2))
        _graph(graph, ledger.graph)
        _parts(parts, tally)
    return figure


def _money(cents: float) -> str:
    return canvas.with_minus(dollars(cents, signed=True, exact=True))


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
    canvas.whole_ticks(axes.xaxis)
    canvas.dollar_ticks(axes.yaxis, signed=True)
    axes.grid()
    canvas.legend(axes)


def _parts(axes: Axes, tally: Tally) -> None:
    names, amounts = zip(*tally.named_parts, strict=True)
    axes.barh(range(len(names)), amounts, color=canvas.colours_by_sign(amounts), height=0.6)
    canvas.name_bars(axes, names, list(map(_money, amounts)))
    axes.set(title="Where the result came from", xticks=[])
    axes.spines["bottom"].set_visible(False)
