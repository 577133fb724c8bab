"""What the panels of all plots share: their key, their ticks and their colours."""

from collections.abc import Iterable, Sequence

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.container import Container
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from analysis.plots.canvas import BLUE, GREY, RED
from game.core import dollars
from game.core.money import DOLLAR

DASHED = (0, (5, 3))
LIGHT_BAND = "#dde7f8"

_DARK_BAND = "#a9c1ec"
_ROUND_STEPS = [1, 2, 5, 10]
_MILLION = 1_000_000


def key(axes: Axes, handles: Sequence[Artist | Container] | None = None) -> None:
    """The legend, in a row above the panel, where it can cover nothing."""
    axes.legend(handles=handles, ncols=4, loc="lower left", bbox_to_anchor=(0, 1))


def with_minus(text: str) -> str:
    """A number with a true minus sign in place of its hyphen."""
    return text.replace("-", "−")


def colours_by_sign(amounts: Iterable[float]) -> list[str]:
    """Blue for the player's gain and red for a loss. Position must show it too."""
    return [BLUE if amount > 0 else RED if amount < 0 else GREY for amount in amounts]


def whole_ticks(axis: Axis, most: int = 6) -> None:
    axis.set_major_locator(MaxNLocator(most, integer=True, steps=_ROUND_STEPS))
    axis.set_major_formatter("{x:,.10g}")


def percent_ticks(axis: Axis, most: int = 8) -> None:
    axis.set_major_locator(MaxNLocator(most, steps=_ROUND_STEPS))
    axis.set_major_formatter(lambda share, _: with_minus(f"{round(100 * share, 9) + 0:g}%"))


def dollar_ticks(axis: Axis, *, signed: bool = False, most: int = 7) -> None:
    def name(amount: float, _: float) -> str:
        low, high = axis.get_view_interval()
        scale, suffix = (_MILLION, "M") if amount and high - low >= _MILLION else (1, "")
        return with_minus(dollars(amount / scale * DOLLAR, signed=signed)) + suffix

    axis.set_major_locator(MaxNLocator(most, integer=True, steps=_ROUND_STEPS))
    axis.set_major_formatter(name)


def bands(
    axes: Axes,
    times: ArrayLike,
    half: tuple[ArrayLike, ArrayLike],
    most: tuple[ArrayLike, ArrayLike],
    who: str,
) -> None:
    """Shade between the bounds that half of `who` stay within, and those that 9 in 10 do."""
    axes.fill_between(times, *half, color=_DARK_BAND, lw=0, label=f"Half of all {who}", zorder=0.2)
    axes.fill_between(times, *most, color=LIGHT_BAND, lw=0, label=f"9 in 10 {who}", zorder=0.1)
    axes.axhline(0, color=GREY, lw=0.8)
