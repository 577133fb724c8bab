"""The few shapes that every screen is painted with."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from typing import Literal

from pygame import PixelArray, Rect, Surface, Vector3

from game.core import dollars
from game.engine import Colour
from game.ui import art
from sprites import catalog, palette
from sprites.palette import COLOURS, GOLD, INK, LIME, NIGHT, PAPER, ROSE, SHADE, SLATE

Align = Literal["left", "centre", "right"]
Run = tuple[str, Colour]

LINE = 11
"""The line height of text."""
CAPITALS = 7
"""The height of a capital letter."""
TAIL = 5
"""The length of a speech bubble's tail."""
_LOW_LIGHT = 0.45
_COMMAS_WORTH = 40
"""The pixels by which a line may be longer, so as to break at a comma."""


def _left_edge(x: int, width: int, align: Align) -> int:
    return x - {"left": 0, "centre": width // 2, "right": width}[align]


def text(
    canvas: Surface,
    words: str,
    x: int,
    y: int,
    colour: Colour | None = PAPER,
    align: Align = "left",
    font: catalog.Sheet = catalog.FONT,
    shadow: Colour | None = None,
) -> Rect:
    """Write one line, with the tops of its capitals at `y`."""
    image = art.font(font).render(words, colour)
    left = _left_edge(x, image.width, align)
    if shadow:
        canvas.blit(art.font(font).render(words, shadow), (left, y + 1))
    canvas.blit(image, (left, y))
    return Rect(left, y, *image.size)


def heading(
    canvas: Surface, words: str, x: int, y: int, colour: Colour = GOLD, align: Align = "centre"
) -> Rect:
    """Write one line in large capitals, with a shadow."""
    return text(canvas, words, x, y, colour, align, catalog.HEADING, INK)


def runs(canvas: Surface, parts: Iterable[Run], x: int, y: int, align: Align = "left") -> Rect:
    """Write one line in several colours, with a space between the parts."""
    parts = list(parts)
    area = Rect(0, y, art.font().width(" ".join(words for words, _ in parts)), LINE)
    area.x = x = _left_edge(x, area.width, align)
    for words, colour in parts:
        text(canvas, words, x, y, colour)
        x += art.font().width(f"{words} ") + 1
    return area


def paragraph(
    canvas: Surface, words: str, area: Rect, colour: Colour = PAPER, align: Align = "left"
) -> int:
    """Write wrapped text from the top of `area`, and give the `y` of the line after it."""
    x = {"left": area.left, "centre": area.centerx, "right": area.right}[align]
    return lines(canvas, even_lines(words, area.width), x, area.top, colour, align)


def lines(
    canvas: Surface, texts: Iterable[str], x: int, y: int, colour: Colour, align: Align = "left"
) -> int:
    """Write lines one under another, and give the `y` of the line after them."""
    for words in texts:
        text(canvas, words, x, y, colour, align)
        y += LINE
    return y


def height(words: str, width: int) -> int:
    """The height of a `paragraph`."""
    return LINE * len(art.font().wrap(words, width))


@lru_cache(maxsize=64)
def even_lines(words: str, width: int) -> list[str]:
    """Wrap text. Two lines break after a sentence, or else near the middle, best at a comma.

    More lines end with at least two words.
    """
    font, each = art.font(), words.split()
    wrapped = font.wrap(words, width)
    if len(wrapped) > 2 and " " not in wrapped[-1]:
        before, _, word = wrapped[-2].rpartition(" ")
        if before and font.width(last := f"{word} {wrapped[-1]}") <= width:
            return [*wrapped[:-2], before, last]
    if len(wrapped) != 2:
        return wrapped
    pairs = [[" ".join(each[:cut]), " ".join(each[cut:])] for cut in range(1, len(each))]

    def untidiness(pair: list[str]) -> tuple[bool, bool, int]:
        longest = max(map(font.width, pair))
        mid_sentence, at_comma = not pair[0].endswith((".", "!", "?")), pair[0].endswith((",", ":"))
        return longest > width, mid_sentence, longest - _COMMAS_WORTH * at_comma

    return min(pairs, key=untidiness)


def block(canvas: Surface, area: Rect, colour: Colour) -> None:
    """A rectangle without its corner pixels."""
    canvas.fill(colour, area.inflate(-2, 0).clip(canvas.get_rect()))
    canvas.fill(colour, area.inflate(0, -2).clip(canvas.get_rect()))


def outline(canvas: Surface, area: Rect, colour: Colour) -> None:
    for edge in (
        (area.left + 1, area.top, area.width - 2, 1),
        (area.left + 1, area.bottom - 1, area.width - 2, 1),
        (area.left, area.top + 1, 1, area.height - 2),
        (area.right - 1, area.top + 1, 1, area.height - 2),
    ):
        canvas.fill(colour, edge)


def panel(canvas: Surface, area: Rect, fill: Colour = NIGHT, edge: Colour = SLATE) -> None:
    block(canvas, area.inflate(2, 2), INK)
    block(canvas, area, fill)
    outline(canvas, area, edge)


def tag(
    canvas: Surface, words: str, x: int, y: int, fill: Colour = NIGHT, colour: Colour = PAPER
) -> None:
    """A short label on its own plate, centred on `x` unless it would leave the canvas."""
    area = Rect(0, y, art.font().width(words) + 10, 13).move_to(centerx=x)
    area.x = max(1, min(area.x, art.WIDTH - 1 - area.width))
    panel(canvas, area, fill, fill)
    text(canvas, words, area.centerx, y + 3, colour, "centre")


def bubble(canvas: Surface, area: Rect, speaker: tuple[int, int] | None) -> None:
    """An empty speech bubble, with a tail toward a speaker who is under it or beside it."""
    panel(canvas, area, PAPER, PAPER)
    canvas.fill(SHADE, (area.left + 1, area.bottom - 1, area.width - 2, 1))
    if speaker is None:
        return
    x, y = speaker
    for step, length in enumerate(range(TAIL, 0, -1)):
        if y > area.bottom:
            canvas.fill(INK, (x - 1, area.bottom + step, length + 2, 1))
            canvas.fill(PAPER, (x, area.bottom - 1 + step, length, 1))
        elif x > area.right:
            canvas.fill(INK, (area.right + step, y - length - 1, 2, length + 2))
            canvas.fill(PAPER, (area.right + step, y - length, 1, length))
        else:
            canvas.fill(INK, (area.left - 2 - step, y - length - 1, 2, length + 2))
            canvas.fill(PAPER, (area.left - 1 - step, y - length, 1, length))


def dim(canvas: Surface, area: Rect) -> None:
    """Darken an area, using only the palette's colours."""
    with PixelArray(canvas.subsurface(area.clip(canvas.get_clip()))) as pixels:
        for colour, darker in _darker().items():
            pixels.replace(colour, darker)


@cache
def _darker() -> dict[Colour, Colour]:
    """The palette's darker colour for each. Darkest first, so that none is dimmed twice."""

    def looks(red: float, green: float, blue: float) -> tuple[float, ...]:
        return red + green + blue, 1.25 * (red - green), green - blue  # Olive stays green.

    shades, darker = {looks(*colour): colour for colour in COLOURS}, {}
    for colour in sorted(COLOURS, key=sum):
        ideal = looks(*Vector3(INK).lerp(colour, _LOW_LIGHT))
        darker[colour] = shades[min(shades, key=partial(math.dist, ideal))]
    maroon, moss = palette.MAROON, palette.MOSS_DARK  # Their nearest colours have another hue.
    return darker | {maroon: NIGHT, palette.WINE: maroon, moss: moss}


def sprite(
    canvas: Surface,
    sheet: catalog.Sheet,
    number: int,
    tint: Colour | None = None,
    **anchor: tuple[int, int],
) -> Rect:
    """Draw a sprite at an anchor that is named as for a `Rect`, such as `midbottom=(x, y)`."""
    picture = art.sheet(sheet, tint).sprite(number)
    area = picture.get_rect(**anchor)
    canvas.blit(picture, area)
    return area


def icon(canvas: Surface, number: int, x: int, y: int, colour: Colour) -> None:
    sprite(canvas, catalog.ICONS, number, colour, topleft=(x, y))


def result(cents: float, *, exact: bool = False) -> Run:
    """A gain or a loss, with its sign and its colour."""
    colour = LIME if round(cents) > 0 else ROSE if round(cents) < 0 else PAPER
    return dollars(cents, signed=True, exact=exact), colour


def edge_text(edge: float | None) -> str:
    """A table's edge as text, with an ellipsis while it is None."""
    if edge is None:
        return "house edge …"
    return f"{'house' if edge >= 0 else 'player'} edge {abs(edge):.2%}"
