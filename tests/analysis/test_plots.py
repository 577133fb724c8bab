"""What is drawn."""

import os
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from matplotlib.colors import to_rgb
from matplotlib.text import Text

from analysis import strategies
from analysis.counter.run import simulate_counter
from analysis.main import main
from analysis.plots.chart import plot_chart
from analysis.plots.counter import plot_counter
from analysis.plots.scores import plot_scores
from analysis.plots.simulation import plot_simulation
from analysis.plots.trips import plot_trips
from analysis.scores import Proportion
from analysis.simulator.results import Results
from analysis.simulator.run import simulate
from analysis.trips.plan import TripPlan
from analysis.trips.run import simulate_trips
from game.core import TABLES
from game.odds import ROWS, UPCARDS, Row, basic_chart, stand_on_two

CLASSIC = TABLES["classic"]
STAND = strategies.stand_on_two(CLASSIC)
LONG_NAME = "WHAT WE PLAYED ON $5 NIGHT " * 9


def test_the_figure():
    counts = {(12, 10): 3, (12, -10): 7, (20, 10): 7, (20, 0): 2, (20, -10): 1}
    results = Results(20, -0.1, None, None, 1, CLASSIC, counts, ())
    exact = stand_on_two(CLASSIC)
    figure = plot_scores(results, CLASSIC, exact)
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
    assert tuple(bar[:, 1]) == pytest.approx(Proportion(7, 10).interval)

    lines = {line.get_label(): line for line in axes.lines}
    assert list(lines["Win, exact"].get_ydata()) == [odds.win for odds in exact.values()]
    assert lines["Win or push, exact"].get_zorder() < kept.get_zorder()
    assert len(axes.get_legend().get_texts()) == 4


def test_the_chart_has_every_cell_in_order():
    rules = TABLES["strip"]
    chart = basic_chart(rules)
    figure = plot_chart(chart, rules, "basic")
    codes = [chart.printed(row, up) for row in ROWS for up in UPCARDS]
    drawn = [text.get_text() for text in figure.axes[0].texts]
    hard, legend = 17 * len(UPCARDS), ["H", "S", "P"]
    assert [text for text in drawn if text in codes] == codes[:hard] + legend + codes[hard:]


def test_a_simulation_shows_its_spread_and_converges_on_its_edge():
    results = simulate(CLASSIC, STAND, 100_000, seed=1)
    figure = plot_simulation(results, 0.2, "stand")
    spread, convergence = figure.axes
    assert [label.get_text() for label in spread.get_yticklabels()] == ["−1", "0", "+1"]
    assert [bar.get_width() for bar in spread.patches] == [n / 1e5 for n in results.spread.values()]
    simulated, exact = convergence.lines
    assert len(simulated.get_xydata()) > 10
    assert tuple(simulated.get_xydata()[-1]) == (100_000, results.house_edge)
    assert set(exact.get_ydata()) == {0.2}


def test_the_chart_page_fits_a4_and_letter_with_its_edge_and_notes():
    rules = TABLES["strip"]
    figure = plot_chart(basic_chart(rules), rules, notes={(Row("hard", 12), 3): "+2"})
    assert tuple(figure.get_size_inches()) == (8.5, 11)
    figure.draw_without_rendering()
    for text in [*figure.texts, *figure.axes[0].texts]:
        left, bottom, right, top = text.get_window_extent().extents / figure.dpi
        assert min(left, 210 / 25.4 - right, bottom, 11 - top) > 0.25
    assert figure.texts[1].get_text().endswith("0.33%")
    drawn = [text.get_text() for text in figure.axes[0].texts]
    assert drawn[drawn.index("+2") - 2 :][:4] == ["H", "H", "+2", "S"]


def trips_with_the_goal_beside_the_mean():
    plan = TripPlan(25, 20, bankroll=5000, goal=5025, progression="martingale")
    return plot_trips(simulate_trips(CLASSIC, plan, STAND, seed=1), LONG_NAME)


def a_counter_with_millions():
    results = simulate_counter(TABLES["strip"], ramp="0:1 2:9", rounds=1e5, indices=(), seed=1)
    return plot_counter(results, unit=5000, bankroll=100_000_000)


def a_few_games_with_a_long_title():
    return plot_scores(simulate(CLASSIC, STAND, 30, seed=1), CLASSIC, title=LONG_NAME)


@pytest.mark.parametrize(
    "plot",
    [trips_with_the_goal_beside_the_mean, a_counter_with_millions, a_few_games_with_a_long_title],
)
def test_no_text_leaves_the_page_or_meets_another(plot, monkeypatch):
    figure, drawn, draw = plot(), {}, Text.draw

    def note(text, renderer):
        draw(text, renderer)
        if text.get_visible() and text.get_text():
            drawn[text] = text.get_window_extent(renderer)

    monkeypatch.setattr(Text, "draw", note)
    figure.draw_without_rendering()
    assert len(drawn) > 20
    page = figure.bbox.padded(-0.2 * figure.dpi)
    assert [text for text, box in drawn.items() if page.count_contains(box.corners()) < 4] == []
    assert [(a, b) for a, b in combinations(drawn, 2) if drawn[a].overlaps(drawn[b])] == []


def test_a_trip_that_is_soon_over_fills_its_panel():
    results = simulate_trips(CLASSIC, TripPlan(10, 50_000, bankroll=50), STAND, seed=1)
    assert plot_trips(results).axes[0].get_xlim()[1] <= 1000


def test_a_title_that_is_a_little_too_long_is_kept_whole():
    title = "How often each score wins, when it is played as my grandmother taught me"
    figure = plot_scores(simulate(CLASSIC, STAND, 30, seed=1), CLASSIC, title=title)
    assert (figure.texts[0].get_text(), figure.texts[0].get_size()) == (title, 12)


def test_a_counter_who_may_lose_is_not_shown_as_sure_to_win():
    unsure = simulate_counter(TABLES["strip"], ramp="0:1 2:2", rounds=5000, indices=(), seed=2)
    assert unsure.wins is None
    outer = plot_counter(unsure).axes[3].collections[1].get_paths()[0].vertices
    last = outer[outer[:, 0] == outer[:, 0].max(), 1]
    assert last.min() < 0 < last.max()


def test_a_plot_leaves_matplotlib_alone_and_can_show_itself():
    code = """
import sys, matplotlib
from analysis.main import main
from analysis.plots.scores import Results, plot_scores
from game.core import Rules
matplotlib.rcParams["font.size"] = 30
before = repr(dict.items(matplotlib.rcParams))
figure = plot_scores(Results(1, -1, None, None, 1, Rules(), {(20, 10): 1}, ()), Rules())
assert figure._repr_png_().startswith(b"\\x89PNG")
assert figure.axes[0].get_xticklabels()[-1].get_size() == 10
assert repr(dict.items(matplotlib.rcParams)) == before and "matplotlib.pyplot" not in sys.modules
from matplotlib import pyplot
pyplot.ion()
pyplot.show = lambda: print(pyplot.gcf() is figure)
figure.show()
"""
    ran = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"MPLBACKEND": "agg"},
        capture_output=True,
        check=True,
    )
    assert ran.stdout.strip() == b"True"


@pytest.mark.parametrize("table", ["strip", "tourist", "classic"])
def test_a_printed_chart_says_never_to_insure_where_insurance_is_offered(table, capsys):
    rules = TABLES[table]
    (axes,) = plot_chart(basic_chart(rules), rules).axes
    main(["chart", "--table", table])
    for words in (" ".join(each.get_text() for each in axes.texts), capsys.readouterr().out):
        assert ("Never take insurance" in words) == (table != "classic")
        assert ("even money" in words) == (table == "strip")
