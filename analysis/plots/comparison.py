"""What each of several games wins or costs in an hour."""

import textwrap
from collections.abc import Iterable

from matplotlib.figure import Figure

from analysis.counter.comparison import ComparedGame, ranked, too_close, verdict
from analysis.plots import canvas
from analysis.wording import format_dollars, format_roughly, format_with_margin

_WIDTH, _HEADING, _INCHES_PER_GAME = 10, 2.1, 0.6
_NAME_WIDTH = 36


def plot_comparison(games: Iterable[ComparedGame]) -> Figure:
    """A bar for each game, the best at the top."""
    if not (games := list(games)) or not all(isinstance(game, ComparedGame) for game in games):
        raise TypeError("give one game or more, each as ComparedGame.counted(name, results)")
    games = ranked(games)
    title, _, result = verdict(games).partition(". It ")
    facts = f"Seed: {games[0].results.seed}."
    if result:
        how = "Each game has the unit that gives that risk"
        facts = f"It {result} {how if games[0].counts else 'Flat bets, by basic strategy'}. {facts}"
        if (level := sum(one is games[0] for one, _ in too_close(games))) > 1:
            title = f'"{games[0].name}" can\'t be told apart from {level} others'
    size = _WIDTH, _HEADING + _INCHES_PER_GAME * len(games)
    with canvas.page(size, title.removesuffix("."), [facts]) as figure:
        axes, rows, hourly = figure.subplots(), range(len(games)), [game.hourly for game in games]
        axes.barh(rows, hourly, 0.6, color=canvas.colours_by_sign(hourly))
        if any(margins := [game.margin or 0 for game in games]):
            axes.errorbar(
                hourly, rows, xerr=margins, fmt="none", color=canvas.INK, lw=1, label="95% interval"
            )
        names = [
            textwrap.fill(game.name, _NAME_WIDTH, max_lines=3, placeholder="…") for game in games
        ]
        canvas.name_bars(axes, names, list(map(_label, games)))
        axes.set_xlabel("Won or lost in an hour")
        axes.xaxis.set_visible(any(hourly))
        canvas.dollar_ticks(axes.xaxis, signed=True)
        canvas.legend(axes)
        axes.grid(axis="x")
    return figure


def _label(game: ComparedGame) -> str:
    if not (unit := game.stakes.unit):
        return "No clear win"
    amount = canvas.with_minus(format_with_margin(game.hourly, game.margin, "+$")[0])
    if game.counts:
        return f"{amount} an hour\nunit of {format_roughly(unit, digits=3)}"
    return f"{amount} an hour\nbets of {format_dollars(unit)}"
