"""The style that all plots share, and saving or showing one."""

import io
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import matplotlib.style
from matplotlib.backend_bases import RendererBase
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


class Page(Figure):
    """A figure that pyplot does not know of, so that making one changes nothing in matplotlib."""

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
def page(inches: tuple[float, float]) -> Iterator[Figure]:
    """A new figure, with our style in force only while it is drawn on."""
    with _styled():
        yield Page(figsize=inches)


def save(figure: Figure, path: Path) -> None:
    """Write a PNG, SVG or PDF file, as its name says."""
    files.write(path, _picture(figure, path.suffix[1:].lower(), _DOTS_PER_INCH))


def heading(figure: Figure, title: str, caption: Sequence[str], margin: float = MARGIN) -> None:
    """A title in the top left corner, over a caption of a few lines."""
    width, height = figure.get_size_inches()
    left, top = margin / width, 1 - margin / height
    # A file's name that is not UTF-8 holds halves of characters, which no font can draw.
    title, lines = (text.encode(errors="replace").decode() for text in (title, "\n".join(caption)))
    figure.text(left, top, title, size=14, weight="bold", va="top")
    figure.text(left, top - 0.3 / height, lines, size=9, color=GREY, va="top", linespacing=1.4)


def _styled() -> AbstractContextManager[None]:
    return matplotlib.style.context(["default", _STYLE])


def _picture(figure: Figure, kind: str, dots_per_inch: float) -> bytes:
    picture = io.BytesIO()
    with _styled():
        figure.savefig(picture, format=kind, dpi=dots_per_inch)
    return picture.getvalue()
