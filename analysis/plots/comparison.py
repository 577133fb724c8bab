"""What each of several games wins or costs in an hour."""

import textwrap
from collections.abc import Iterable

from matplotlib.figure import Figure

from analysis.counter.comparison import ComparedGame, ranked, verdict
from analysis.counter.wording import money
from analysis.plots import panels
from analysis.plots.canvas import GREY, INK, page
from analysis.wording import measured

_WIDTH, _HEADING, _INCHES_FOR_A_GAME = 10, 2.1, 0.6
_LETTERS = 36


def plot_comparison(games: Iterable[ComparedGame]) -> Figure:
    """A bar for each game, the best at the top."""
    games = ranked(games)
    title, _, rest = verdict(games).rpartition(". It ")
    how = (
        "Each game has the unit that gives that risk."
        if games[0].counts
        else "Flat bets, by basic strategy."
    )
    facts = f"{f'It {rest} {how} ' if title else ''}Seed: {games[0].results.seed}."
    with page(
        (_WIDTH, _HEADING + _INCHES_FOR_A_GAME * len(games)), title or rest, [facts]
    ) as figure:
        axes, hourly = figure.subplots(), [game.hourly for game in games]
        places, margins = range(len(games)), [game.margin or 0 for game in games]
        axes.barh(places, hourly, 0.6, color=panels.colours_by_sign(hourly))
        axes.errorbar(
            hourly, places, xerr=margins, fmt="none", color=INK, lw=1, label="95% interval"
        )
        for place, game in zip(places, games, strict=True):
            side = -1 if game.hourly < 0 else 1
            axes.annotate(
                _label(game),
                (game.hourly + side * margins[place], place),
                (6 * side, 0),
                textcoords="offset points",
                ha="left" if side > 0 else "right",
                va="center",
                size=9,
            )
        names = (textwrap.fill(game.name, _LETTERS, max_lines=3, placeholder="…") for game in games)
        axes.set_yticks(places, list(names))
        axes.tick_params(axis="y", length=0)
        axes.spines["left"].set_visible(False)
        axes.axvline(0, color=GREY, lw=0.8)
        low = min(0, *(each - margin for each, margin in zip(hourly, margins, strict=True)))
        high = max(0, *(each + margin for each, margin in zip(hourly, margins, strict=True)))
        room = 0.25 * (high - low) or 1
        axes.set_xlim(low - room * (low < 0), high + room * (high > 0 or not low))
        axes.set(xlabel="Won or lost in an hour", ylim=(len(games) - 0.4, -0.6))
        panels.dollar_ticks(axes.xaxis, signed=True)
        panels.key(axes)
        axes.grid(axis="x")
    return figure


def _label(game: ComparedGame) -> str:
    unit = game.stakes.unit
    if not unit:
        return "No clear win"
    stake = (
        f"unit of {measured(unit, unit / 100, '$')[0]}" if game.counts else f"bets of {money(unit)}"
    )
    return f"{panels.with_minus(measured(game.hourly, game.margin, '+$')[0])}\n{stake}"
