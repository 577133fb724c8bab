"""What each card is worth, beside how well the counting systems follow it."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from analysis.plots.canvas import BLUE, GREY, INK, RED, heading, page
from analysis.wording import rule_lines
from game.core import Rules
from game.core.cards import value_name
from game.counting import HI_LO, SYSTEMS, System, betting_correlation, insurance_correlation
from game.odds import UPCARDS
from game.odds.arguments import check_rules

_PAGE = (10, 5.2)


def plot_removal(effects: Sequence[float], rules: Rules, system: System = HI_LO) -> Figure:
    """The `effects` that `removal_effects` gives for these rules, with one system's tags on top."""
    check_rules(rules)
    best, worst = (value_name(int(pick(effects)) + 1) for pick in (np.argmax, np.argmin))
    title = f"Removing {_a_card(best)} helps the player most, and {_a_card(worst)} hurts most"
    with page(_PAGE) as figure:
        heading(figure, title, rule_lines(rules, 150))
        _effects(figure.add_axes((0.095, 0.11, 0.5, 0.63)), effects, rules, system)
        _systems(figure.add_axes((0.71, 0.11, 0.26, 0.63)), effects, system)
    return figure


def _a_card(name: str) -> str:
    return {"A": "an ace", "8": "an 8", "T": "a ten"}.get(name, f"a {name}")


def _effects(axes: Axes, effects: Sequence[float], rules: Rules, system: System) -> None:
    order = np.subtract(UPCARDS, 1)
    names, heights = list(map(value_name, UPCARDS)), np.take(effects, order)
    axes.bar(names, heights, color=[BLUE if height > 0 else RED for height in heights])
    line = np.polyfit(system.tags, effects, 1, w=np.sqrt(rules.counts))
    fitted = np.polyval(line, np.take(system.tags, order))
    style = {"markerfacecolor": "white", "markeredgecolor": INK, "markersize": 7}
    axes.plot(names, fitted, "o", label=f"as counted by {system}", **style)  # type: ignore[arg-type]
    axes.axhline(0, color=GREY, linewidth=0.8)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set(title="Change in the player's edge", xlabel="One card removed from the full shoe")
    axes.grid(axis="y")
    axes.legend(loc="upper right")


def _systems(axes: Axes, effects: Sequence[float], chosen: System) -> None:
    betting = {each: betting_correlation(each, effects) for each in (*SYSTEMS.values(), chosen)}
    systems = sorted(betting, key=betting.__getitem__)
    names = [system.title for system in systems]
    axes.plot([betting[system] for system in systems], names, "o", color=BLUE, label="bets")
    axes.plot(list(map(insurance_correlation, systems)), names, "x", color=INK, label="insurance")
    axes.get_yticklabels()[systems.index(chosen)].set_fontweight("bold")
    axes.set(title="How well each system tracks", xlabel="Correlation: 1 is perfect")
    axes.set_xlim(right=1.01)
    axes.set_ylim(-0.5, len(systems) + 0.3)
    axes.grid()
    axes.legend(loc="upper center", ncols=2, handletextpad=0.1)
