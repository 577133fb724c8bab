"""What is drawn."""

import pytest
from matplotlib.colors import to_rgb

from analysis import strategies
from analysis.commands.progress import watch
from analysis.plots.chart import plot_chart
from analysis.plots.scores import plot_scores
from analysis.plots.simulation import plot_simulation
from analysis.scores import ScoreShares, Share
from game.core import TABLES
from game.odds import ROWS, UPCARDS, basic_chart, stand_on_two

CLASSIC = TABLES["classic"]


def test_the_figure():
    shares = {
        12: ScoreShares(Share(3, 10), Share(3, 10)),
        20: ScoreShares(Share(7, 10), Share(9, 10)),
    }
    exact = stand_on_two(CLASSIC)
    figure = plot_scores(shares, exact, seed=1)
    (axes,) = figure.axes
    assert (axes.get_xlabel(), list(axes.get_xticks())) == ("Player Score", list(range(4, 21, 2)))
    assert (axes.get_ylabel(), axes.get_ylim()) == ("Probability", (0, 1))
    assert list(axes.get_yticks() * 10) == pytest.approx(range(11))

    win, kept = (points.lines[0] for points in axes.containers)
    assert (list(win.get_ydata()), list(kept.get_ydata())) == ([0.3, 0.7], [0.3, 0.9])
    assert win.get_xdata()[0] < 12 < kept.get_xdata()[0]
    assert win.get_xdata()[1] == 20 == kept.get_xdata()[1]
    assert win.get_marker() != kept.get_marker()
    blue, red = to_rgb(win.get_color()), to_rgb(kept.get_color())
    assert (max(blue), max(red)) == (blue[2], red[0])
    bar = axes.containers[0].lines[2][0].get_segments()[1]
    assert tuple(bar[:, 1]) == pytest.approx(Share(7, 10).interval)

    lines = {line.get_label(): line for line in axes.lines}
    assert list(lines["Win, exact"].get_ydata()) == [odds.win for odds in exact.values()]
    assert lines["Win or push, exact"].get_zorder() < kept.get_zorder()
    assert len(axes.get_legend().get_texts()) == 4


def test_the_chart_has_every_cell_in_order():
    rules = TABLES["strip"]
    chart = basic_chart(rules)
    figure = plot_chart(chart, rules, "basic")
    codes = [chart.code(row, up) for row in ROWS for up in UPCARDS]
    drawn = [text.get_text() for text in figure.axes[0].texts]
    hard, legend = 17 * len(UPCARDS), ["H", "S"]
    assert [text for text in drawn if text in codes] == codes[:hard] + legend + codes[hard:]


def test_a_simulation_shows_its_spread_and_converges_on_its_edge():
    run = watch(CLASSIC, strategies.stand_on_two(CLASSIC), 100_000, seed=1)
    figure = plot_simulation(run.milestones, 0.2, CLASSIC, "stand", seed=1)
    spread, convergence = figure.axes
    assert [label.get_text() for label in spread.get_yticklabels()] == ["−1", "0", "+1"]
    assert [bar.get_width() for bar in spread.patches] == [
        n / 1e5 for n in run.results.spread.values()
    ]
    simulated, exact = convergence.lines
    assert len(simulated.get_xydata()) > 10
    assert tuple(simulated.get_xydata()[-1]) == (100_000, run.results.house_edge)
    assert set(exact.get_ydata()) == {0.2}
