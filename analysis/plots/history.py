"""The player's result against what was to be expected, and its three parts."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from analysis.plots.canvas import BLUE, GREY, INK, RED, heading, page
from game.coach import Tally
from game.core import dollars
from game.core.money import DOLLAR
from game.saves.totals import Ledger, Point

_PAGE = (11, 5.4)


def plot_history(title: str, ledger: Ledger) -> Figure:
    """A ledger's result against its expectation, beside the parts that make it up."""
    with page(_PAGE) as figure:
        tally = ledger.tally
        facts = " ".join(f"{name}: {number}." for name, number, _ in tally.figures)
        heading(figure, f"{title}: {_money(tally.net)}", [facts, tally.luck_in_words])
        _graph(figure.add_axes((0.09, 0.12, 0.55, 0.61)), ledger.graph)
        _parts(figure.add_axes((0.7, 0.12, 0.27, 0.61)), tally)
    return figure


def _money(cents: float, *, exact: bool = True) -> str:
    return dollars(cents, signed=True, exact=exact).replace("-", "−")


def _graph(axes: Axes, points: list[Point]) -> None:
    rounds = [point.rounds for point in points]
    axes.axhline(0, color=GREY, lw=0.8)
    axes.plot(rounds, [point.net / DOLLAR for point in points], color=BLUE, lw=1.2, label="Result")
    expected = [point.expected / DOLLAR for point in points]
    label = "Expected from the house and your choices"
    axes.plot(rounds, expected, color=INK, lw=1.2, linestyle=(0, (5, 3)), label=label)
    axes.set(title="Result against expectation", xlabel="Hands played", xlim=(0, max([1, *rounds])))
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter(lambda amount, _: _money(amount * DOLLAR, exact=False))
    axes.grid()
    axes.legend(fontsize=9)


def _parts(axes: Axes, tally: Tally) -> None:
    names, amounts = zip(*tally.named_parts, strict=True)
    bars = axes.bar(
        names, amounts, color=[BLUE if cents > 0 else RED for cents in amounts], width=0.6
    )
    axes.bar_label(bars, [_money(cents) for cents in amounts], padding=4, size=9)
    axes.axhline(0, color=GREY, lw=0.8)
    axes.use_sticky_edges = False
    axes.margins(y=0.14)
    axes.set(title="Where the result came from", yticks=[])
    axes.spines["left"].set_visible(False)
