"""The figure: the chance to win, and to win or push, against the player's score."""

from collections.abc import Mapping
from typing import NamedTuple

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.container import Container
from matplotlib.figure import Figure

from analysis.plots import canvas
from analysis.plots.canvas import BLUE, RED, page
from analysis.scores import SCORES, Exact, ScoreShares, by_score
from analysis.simulator.results import Results
from game.core import Rules
from game.odds.arguments import check_rules

_PAGE = (8, 5.8)


class _Series(NamedTuple):
    field: str
    """Its name in both `ScoreShares` and `StandOdds`."""
    label: str
    colour: str
    marker: str
    dashes: tuple[float, ...]
    shift: float
    """How far its points move sideways where the two series coincide."""


_WIN = _Series("win", "Win", BLUE, "o", (), -0.14)
_WIN_OR_PUSH = _Series("win_or_push", "Win or push", RED, "s", (6, 4), 0.14)


def plot_scores(
    results: Results,
    rules: Rules,
    exact: Exact | None = None,
    title: str = "How often each score wins",
    seed: int | None = None,
) -> Figure:
    """The chance to win, and to win or push, for each two-card score of a simulation.

    `exact` draws lines under the points: for a player who stands, pass `stand_on_two(rules)`.
    """
    check_rules(rules)
    shares = by_score(results)
    run = f"Games: {results.rounds:,}." + ("" if seed is None else f" Seed: {seed}.")
    facts = f"{run} Bars are 95% intervals. Equal points sit side by side."
    with page(_PAGE, title, [facts], rules) as figure:
        axes = figure.subplots()
        win, win_or_push = (_draw(axes, series, shares, exact) for series in (_WIN, _WIN_OR_PUSH))
        canvas.legend(axes, [*win, *win_or_push], lift=0.025)  # Points may lie on the top edge.
        axes.set(xlabel="Player Score", xticks=SCORES[::2])
        axes.set(xlim=(SCORES[0] - 0.7, SCORES[-1] + 0.7))
        axes.set(ylabel="Probability", ylim=(0, 1), yticks=[tenth / 10 for tenth in range(11)])
        axes.grid()
    return figure


def _draw(
    axes: Axes, series: _Series, shares: Mapping[int, ScoreShares], exact: Exact | None
) -> list[Container | Artist]:
    """One series: its simulated points with their intervals, over any exact line."""
    lines = []
    if exact:
        chances = [getattr(odds, series.field) for odds in exact.values()]
        label = f"{series.label}, exact"
        lines = axes.plot(
            list(exact), chances, color=series.colour, lw=0.8, dashes=series.dashes, label=label
        )

    simulated = [getattr(pair, series.field) for pair in shares.values()]
    points = axes.errorbar(
        [score + series.shift * (win == kept) for score, (win, kept) in shares.items()],
        [share.value for share in simulated],
        [
            [share.value - share.interval[0] for share in simulated],
            [share.interval[1] - share.value for share in simulated],
        ],
        label=f"{series.label}, simulated",
        fmt=series.marker,
        color=series.colour,
        markersize=3.8,
        elinewidth=0.9,
        capsize=2.6,
        capthick=0.9,
        clip_on=False,
        zorder=3,
    )
    return [points, *lines]
