"""What all plots share: the page with its style and heading, legends, ticks and colours."""

import io
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

import matplotlib.style
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backend_bases import RendererBase
from matplotlib.container import Container
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from analysis.wording import phrase_lines
from game.core import Rules, dollars
from game.core.money import DOLLAR

INK = "#14111f"
GREY = "#5f5b75"
FAINT = "#e4e2ec"
BLUE = "#1f5fd0"
RED = "#d0262c"
LIGHT_BAND, _DARK_BAND = "#dde7f8", "#a9c1ec"
DASHED = (0, (5, 3))
WIDE = (11, 5.8)
"""The size of a page with two panels, in inches."""

_TITLE_POINTS, _CAPTION_POINTS = (14, 13, 12, 11), 9
"""A title takes the largest of its sizes that fits, and is cut short if none does."""
_TITLE_INCHES, _LINE_INCHES = 0.3, 0.18
_LETTERS_PER_INCH = 15.5
_PAD = 0.12
"""Inches around each panel."""
_ROUND_STEPS = [1, 2, 5, 10]
_MILLION = 1_000_000
_STYLE = {
    "font.size": 10,
    "text.color": INK,
    "text.hinting": "no_hinting",  # Text is then as wide at every resolution.
    "text.parse_math": False,  # A file's name may hold dollar signs.
    "axes.labelcolor": INK,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "axes.titlepad": 25,  # The legend goes under the title.
    "axes.titlelocation": "left",
    "grid.color": FAINT,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "legend.fontsize": 9,
    "legend.frameon": False,
    "legend.borderpad": 0,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 1.2,
}


class PlotFigure(Figure):
    """A figure that is not registered with pyplot, so making one changes no global state."""

    def draw(self, renderer: RendererBase) -> None:
        with _styled():  # Ticks are made only now.
            super().draw(renderer)

    def show(self, warn: bool = True) -> None:
        """Show it in a notebook, or in a window until that is closed, if there is a display."""
        from matplotlib import pyplot

        # This hands a finished figure to pyplot in every version that we support.
        pyplot.figure("Retro Blackjack", FigureClass=lambda **_: self)  # type: ignore[arg-type]
        if self.canvas.required_interactive_framework or pyplot.isinteractive():
            pyplot.show()
        if not pyplot.isinteractive():
            pyplot.close(self)

    def _repr_png_(self) -> bytes:
        """What a notebook shows, even before it has loaded pyplot."""
        return render(self, "png", self.dpi)


@contextmanager
def page(
    inches: tuple[float, float],
    title: str,
    facts: Sequence[str] = (),
    rules: Rules | None = None,
    margin: float = 0.3,
) -> Iterator[Figure]:
    """A new figure, headed by a title, the rules and some lines of facts.

    Its subplots share what room the heading leaves. Our style is in force only inside the block.
    """
    width, height = inches
    across = width - 2 * margin
    summary = phrase_lines(rules.summary() if rules else (), int(across * _LETTERS_PER_INCH))
    with _styled():
        figure = PlotFigure(figsize=inches)
        fonts = [FontProperties(size=points, weight="bold") for points in _TITLE_POINTS]
        font = next((each for each in fonts if len(_wrapped(title, each, across)) < 2), fonts[-1])
        left, top = margin / width, 1 - margin / height
        figure.text(left, top, "".join(_wrapped(title, font, across, 1)), font=font, va="top")
        font, top = FontProperties(size=_CAPTION_POINTS), top - _TITLE_INCHES / height
        lines = [line for text in (*summary, *facts) for line in _wrapped(text, font, across)]
        figure.text(left, top, "\n".join(lines), font=font, color=GREY, va="top", linespacing=1.4)
        left, bottom = (margin - _PAD) / width, (margin - _PAD) / height
        top -= (len(lines) * _LINE_INCHES + _PAD) / height
        room = (left, bottom, 1 - 2 * left, top - bottom)
        figure.set_layout_engine("constrained", rect=room, w_pad=_PAD, h_pad=_PAD)
        yield figure


def render(figure: Figure, kind: str, dots_per_inch: float = 160) -> bytes:
    """The figure as a "png", "svg" or "pdf" file."""
    picture = io.BytesIO()
    with _styled():
        figure.savefig(picture, format=kind, dpi=dots_per_inch)
    return picture.getvalue()


def _wrapped(text: str, font: FontProperties, inches: float, most: int | None = None) -> list[str]:
    """`text` in lines that fit. What would take more than the `most` lines is cut off."""
    # A file's name that is not UTF-8 holds halves of characters, which no font can draw.
    text = text.encode(errors="replace").decode()
    letters = len(text) + 1
    while True:
        lines = textwrap.wrap(text, letters, max_lines=most, placeholder="…")
        widths = (text_to_path.get_text_width_height_descent(s, font, False)[0] for s in lines)
        widest = max(widths, default=0) / 72
        if widest <= inches:
            return lines
        letters = int(letters * inches / widest)


def _styled() -> AbstractContextManager[None]:
    return matplotlib.style.context(["default", _STYLE])


def legend(
    axes: Axes, handles: Sequence[Artist | Container] | None = None, lift: float = 0
) -> None:
    """The legend, in a row above the panel, where it can cover nothing."""
    if handles or axes.get_legend_handles_labels()[0]:
        axes.legend(handles=handles, ncols=4, loc="lower left", bbox_to_anchor=(0, 1 + lift))


def with_minus(text: str) -> str:
    """A number with a true minus sign in place of its hyphen."""
    return text.replace("-", "−")


def colours_by_sign(amounts: Iterable[float]) -> list[str]:
    """Blue for the player's gain and red for a loss. Position must show it too."""
    return [BLUE if amount > 0 else RED if amount < 0 else GREY for amount in amounts]


def name_bars(axes: Axes, names: Sequence[str], figures: Sequence[str]) -> None:
    """Label horizontal bars from the top down: names at the left, and figures at the right."""
    right = axes.secondary_yaxis("right")
    axes.set_yticks(range(len(names)), names)
    right.set_ticks(range(len(names)), figures)
    for side in (axes, right):
        side.tick_params(axis="y", length=0)
        side.spines[["left", "right"]].set_visible(False)
    axes.grid(axis="y", ls=":", color=GREY, lw=0.6)  # Dots lead the eye along each row.
    axes.axvline(0, color=GREY, lw=0.8)
    axes.set_ylim(len(names) - 0.5, -0.5)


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
