"""What the plots of a bankroll share."""

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from game.core import dollars
from game.core.money import DOLLAR


def dollar_ticks(axis: Axis, *, signed: bool = False) -> None:
    axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]))
    axis.set_major_formatter(lambda at, _: dollars(at * DOLLAR, signed=signed).replace("-", "−"))


def shade(
    axes: Axes,
    times: ArrayLike,
    low: ArrayLike,
    high: ArrayLike,
    colour: str,
    label: str,
    alpha: float = 0.13,
) -> None:
    """The band that some share of the results stay within."""
    axes.fill_between(times, low, high, color=colour, alpha=alpha, lw=0, label=label)
