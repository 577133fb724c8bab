"""The page that every plot is drawn on: its style and heading, and saving or showing it."""

import io
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import matplotlib.style
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from analysis import files
from analysis.wording import rule_lines
from game.core import Rules

INK = "#14111f"
GREY = "#5f5b75"
FAINT = "#e4e2ec"
BLUE = "#1f5fd0"
RED = "#d0262c"

_TITLE_POINTS, _CAPTION_POINTS = (14, 13, 12, 11), 9
"""A title takes the largest of its sizes that fits, and is cut short if none does."""
_TITLE_INCHES, _LINE_INCHES = 0.3, 0.18
_LETTERS_PER_INCH = 15.5
_PAD = 0.12
"""Inches around each panel."""
_DOTS_PER_INCH = 160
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
    "axes.titlepad": 25,  # The key goes under the title.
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
        return _picture(self, "png", self.dpi)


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
    caption = [*(rule_lines(rules, int(across * _LETTERS_PER_INCH)) if rules else ()), *facts]
    with _styled():
        figure = PlotFigure(figsize=inches)
        fonts = [FontProperties(size=points, weight="bold") for points in _TITLE_POINTS]
        font = next((each for each in fonts if len(_wrapped(title, each, across)) < 2), fonts[-1])
        left, top = margin / width, 1 - margin / height
        figure.text(left, top, "".join(_wrapped(title, font, across, 1)), font=font, va="top")
        font, top = FontProperties(size=_CAPTION_POINTS), top - _TITLE_INCHES / height
        lines = [line for text in caption for line in _wrapped(text, font, across)]
        figure.text(left, top, "\n".join(lines), font=font, color=GREY, va="top", linespacing=1.4)
        left, bottom = (margin - _PAD) / width, (margin - _PAD) / height
        top -= (len(lines) * _LINE_INCHES + _PAD) / height
        room = (left, bottom, 1 - 2 * left, top - bottom)
        figure.set_layout_engine("constrained", rect=room, w_pad=_PAD, h_pad=_PAD)
        yield figure


def save(figure: Figure, path: Path) -> None:
    """Write a PNG, SVG or PDF file, as its name says."""
    files.write(path, _picture(figure, path.suffix[1:].lower(), _DOTS_PER_INCH))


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


def _picture(figure: Figure, kind: str, dots_per_inch: float) -> bytes:
    picture = io.BytesIO()
    with _styled():
        figure.savefig(picture, format=kind, dpi=dots_per_inch)
    return picture.getvalue()
