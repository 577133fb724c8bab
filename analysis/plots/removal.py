"""What each card is worth, beside how well the counting systems follow it."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from analysis.plots import canvas
from analysis.plots.canvas import BLUE, GREY, INK, page
from game.core import Rules
from game.core.cards import value_name
from game.counting import HI_LO, SYSTEMS, System, betting_correlation, insurance_correlation
from game.odds import UPCARDS
from game.odds.arguments import check_rules


def plot_removal(effects: Sequence[float], rules: Rules, system: System = HI_LO) -> Figure:
    """The `effects` that `removal_effects` gives for these rules, with one system's tags on top."""
    check_rules(rules)
    best, worst = (value_name(int(pick(effects)) + 1) for pick in (np.argmax, np.argmin))
    title = f"Removing {_a_card(best)} helps the player most, and {_a_card(worst)} hurts most"
    with page(canvas.WIDE, title, rules=rules) as figure:
        cards, systems = figure.subplots(1, 2, width_ratios=(5, 3))
        _effects(cards, effects, rules, system)
        _systems(systems, effects, system)
    return figure


def _a_card(name: str) -> str:
    return {"A": "an ace", "8": "an 8", "T": "a ten"}.get(name, f"a {name}")


def _effects(axes: Axes, effects: Sequence[float], rules: Rules, system: System) -> None:
    order = np.subtract(UPCARDS, 1)
    names, heights = list(map(value_name, UPCARDS)), np.take(effects, order)
    axes.bar(names, heights, color=canvas.colours_by_sign(heights))
    line = np.polyfit(system.tags, effects, 1, w=np.sqrt(rules.counts))
    fitted = np.polyval(line, np.take(system.tags, order))
    axes.plot(
        names, fitted, "o", mfc="white", mec=INK, ms=7, label=f"As counted by {system}", zorder=3
    )
    axes.axhline(0, color=GREY, linewidth=0.8)
    canvas.percent_ticks(axes.yaxis)
    axes.set(title="Change in the player's edge", xlabel="One card removed from the full shoe")
    axes.grid(axis="y")
    canvas.legend(axes)


def _systems(axes: Axes, effects: Sequence[float], chosen: System) -> None:
    betting = {each: betting_correlation(each, effects) for each in (*SYSTEMS.values(), chosen)}
    systems = sorted(betting, key=betting.__getitem__)
    names = [str(system).replace(" (", "\n(") for system in systems]
    axes.plot([betting[system] for system in systems], names, "o", color=BLUE, label="For bets")
    insurance = list(map(insurance_correlation, systems))
    axes.plot(insurance, names, "x", color=INK, label="For insurance")
    axes.get_yticklabels()[systems.index(chosen)].set_fontweight("bold")
    axes.set(title="How well each system follows it", xlabel="Correlation: 1 is perfect")
    axes.set_xlim(right=1 + (1 - axes.get_xlim()[0]) / 25)
    axes.margins(y=0.08)
    axes.grid()
    canvas.legend(axes)
