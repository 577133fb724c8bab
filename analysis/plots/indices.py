"""Index numbers, printed on the strategy chart."""

from collections.abc import Sequence

from matplotlib.figure import Figure

from analysis.plots.chart import plot_chart
from analysis.wording import index_key
from game.core import Rules
from game.counting import HI_LO, Index, System, chart_notes
from game.odds import basic_chart


def plot_indices(indices: Sequence[Index], rules: Rules, system: System = HI_LO) -> Figure:
    """Basic strategy as a page to print, with a note in each cell that has an index."""
    chart = basic_chart(rules)
    title = f"Basic strategy with {len(indices)} indices for {system}"
    key = index_key(indices, chart, rules, system)
    return plot_chart(chart, rules, title, chart_notes(indices, chart), key)
