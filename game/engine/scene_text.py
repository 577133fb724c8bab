"""Text on a scene, in the typeface that comes with pygame."""

from functools import lru_cache

import pygame

from game.engine.errors import EngineError, amount
from game.engine.sheet import Colour

_AROUND = [(x, y) for x in (0, 1, 2) for y in (0, 1, 2)]


class Text:
    """Text that starts in a cell of a scene, or is centred if it has no row or column.

    A line is `size` tiles tall, or less if it would run off the scene. `color` is another spelling
    of `colour`.
    """

    def __init__(
        self,
        words: object,
        row: float | None = None,
        column: float | None = None,
        colour: Colour | str = "white",
        size: float = 1,
        *,
        color: Colour | str | None = None,
    ) -> None:
        self.lines = str(words).splitlines()
        self.row = None if row is None else amount(row, "a text's row")
        self.column = None if column is None else amount(column, "a text's column")
        self.size = amount(size, "a text's size")
        self.colour = read_colour(colour if color is None else color)

    @property
    def bottom(self) -> float:
        """How many rows a scene needs to hold it."""
        return 0 if self.row is None else self.row + self.size * len(self.lines)

    def draw(self, image: pygame.Surface, cell: tuple[float, float]) -> None:
        """Draw on a zoomed scene, where a tile covers `cell` pixels."""
        if not any(self.lines):
            return
        left = (self.column or 0) * cell[0]
        pitch = min(self.size * cell[1], image.height / len(self.lines))
        points = max(1, int(pitch))
        while points > 1 and (widest := self._width(points)) > image.width - left:
            points = max(1, min(points - 1, int(points * (image.width - left) / widest)))
        top = (image.height - pitch * len(self.lines)) / 2
        if self.row is not None:
            top = self.row * cell[1]
        for index, line in enumerate(self.lines):
            words = _outlined(line, points, self.colour)
            x = (image.width - words.width) / 2 if self.column is None else left
            image.blit(words, (x, top + pitch * (index + 0.5) - words.height / 2))

    def _width(self, points: int) -> int:
        return max(_font(points).size(line)[0] for line in self.lines) + 2 * _rim(points)


def read_colour(colour: Colour | str) -> Colour:
    try:
        red, green, blue, _ = pygame.Color(colour)
    except (TypeError, ValueError):
        raise EngineError(
            'a colour is a name such as "gold", or red, green and blue from 0 to 255 '
            f"such as (255, 215, 0), not {colour!r}"
        ) from None
    return red, green, blue


@lru_cache(maxsize=16)
def _font(points: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(None, points)


def _rim(points: int) -> int:
    return 1 + points // 40


@lru_cache(maxsize=256)
def _outlined(line: str, points: int, colour: Colour) -> pygame.Surface:
    """A line of text with a contrasting outline, so that it shows on any background."""
    font, rim = _font(points), _rim(points)
    dark = pygame.Color(colour).grayscale().r < 64
    edge = font.render(line, True, "white" if dark else "black")
    image = pygame.Surface((edge.width + 2 * rim, edge.height + 2 * rim), pygame.SRCALPHA)
    for x, y in _AROUND:
        image.blit(edge, (x * rim, y * rim))
    image.blit(font.render(line, True, colour), (rim, rim))
    return image
