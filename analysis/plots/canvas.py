"""The style that all plots share, and saving or showing one."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import matplotlib.style
from matplotlib.figure import Figure

from analysis import files

INK = "#14111f"
GREY = "#5f5b75"
FAINT = "#e4e2ec"
BLUE = "#1f5fd0"
RED = "#d0262c"

MARGIN = 0.3
"""Inches around a page."""

_DOTS_PER_INCH = 160
_STYLE = {
    "font.size": 10,
    "text.color": INK,
    "text.parse_math": False,  # A file's name may hold dollar signs.
    "axes.labelcolor": INK,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlesize": 11,
    "axes.titlelocation": "left",
    "grid.color": FAINT,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "legend.edgecolor": FAINT,
    "legend.framealpha": 1,
}


@contextmanager
def page(path: Path, inches: tuple[float, float], *, window: bool = False) -> Iterator[Figure]:
    """A figure to draw on, saved to `path` unless drawing fails. With `window` it can be shown."""
    with matplotlib.style.context(["default", _STYLE]):
        if window:
            from matplotlib import pyplot

            figure = pyplot.figure("Retro Blackjack", figsize=inches)
        else:
            figure = Figure(figsize=inches)
        yield figure
        picture = io.BytesIO()
        figure.savefig(picture, format=path.suffix[1:].lower(), dpi=_DOTS_PER_INCH)
    files.write(path, picture.getvalue())


def show(figure: Figure) -> None:
    """Open a page made with `window` until it is closed, if there is a display."""
    from matplotlib import pyplot

    if figure.canvas.required_interactive_framework:
        pyplot.show()
    pyplot.close(figure)


def heading(figure: Figure, title: str, caption: Sequence[str]) -> None:
    """A title in the top left corner, over a caption of up to two lines."""
    width, height = figure.get_size_inches()
    left, top = MARGIN / width, 1 - MARGIN / height
    lines = "\n".join(caption)
    figure.text(left, top, title, size=14, weight="bold", va="top")
    figure.text(left, top - 0.3 / height, lines, size=9, color=GREY, va="top", linespacing=1.4)
