"""The figure: the chance to win, and to win or push, against the player's score."""

from collections.abc import Mapping
from typing import NamedTuple

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.container import Container
from matplotlib.figure import Figure

from analysis.plots.canvas import BLUE, RED, heading, page
from analysis.scores import SCORES, ScoreShares
from game.odds import StandOdds

_PAGE = (8, 5.6)


class _Series(NamedTuple):
    field: str
    """Its name in both `ScoreShares` and `StandOdds`."""
    label: str
    colour: str
    marker: str
    dashes: tuple[float, ...]
    nudge: float
    """How far its points move sideways where the two series coincide."""


_WIN = _Series("win", "Win", BLUE, "o", (), -0.14)
_WIN_OR_PUSH = _Series("win_or_push", "Win or push", RED, "s", (6, 4), 0.14)


def plot_scores(
    shares: Mapping[int, ScoreShares], exact: Mapping[int, StandOdds], seed: int
) -> Figure:
    """The chance to win, and to win or push, for each two-card score."""
    with page(_PAGE) as figure:
        games = sum(share.win.games for share in shares.values())
        caption = [
            f"Classic table, a fresh deck for every game. Games: {games:,}. Seed: {seed}.",
            "Bars are 95% intervals. Equal points, where no game pushes, sit side by side.",
        ]
        heading(figure, "How often standing on two cards wins", caption)
        axes = figure.add_axes((0.095, 0.11, 0.865, 0.68))
        win, win_or_push = (_draw(axes, series, shares, exact) for series in (_WIN, _WIN_OR_PUSH))
        axes.legend(handles=[*win_or_push, *win], loc="upper left", borderaxespad=1, borderpad=0.7)
        axes.set(
            xlabel="Player Score", xlim=(SCORES[0] - 0.7, SCORES[-1] + 0.7), xticks=SCORES[::2]
        )
        axes.set(ylabel="Probability", ylim=(0, 1), yticks=[tenth / 10 for tenth in range(11)])
        axes.grid()
    return figure


def _draw(
    axes: Axes, series: _Series, shares: Mapping[int, ScoreShares], exact: Mapping[int, StandOdds]
) -> tuple[Container, Artist]:
    """One series: its simulated points with their intervals, over its exact line."""
    chances = [getattr(odds, series.field) for odds in exact.values()]
    (line,) = axes.plot(list(exact), chances, color=series.colour, lw=0.8, dashes=series.dashes)
    line.set_label(f"{series.label}, exact")

    simulated = [getattr(pair, series.field) for pair in shares.values()]
    points = axes.errorbar(
        [score + series.nudge * (win == kept) for score, (win, kept) in shares.items()],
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
    return points, line
