"""Text from letter sprites."""

from collections.abc import Mapping
from functools import lru_cache

import pygame

from game.engine.errors import EngineError
from game.engine.sheet import Colour, SpriteSheet, tint


class Letters:
    """Which sprite shows which character: runs of characters, each with its first sprite.

    >>> Letters({"0123456789": 948, "ABCDEFGHIJKLM": 980}).row("Hi 5")
    [987, 988, 0, 953]
    """

    def __init__(self, runs: Mapping[str, int]) -> None:
        self._sprites = {
            character: number
            for characters, first in runs.items()
            for number, character in enumerate(characters, first)
        } | {" ": 0}

    def __contains__(self, character: str) -> bool:
        return character in self._sprites or character.upper() in self._sprites

    def row(self, text: str) -> list[int]:
        """The text as a row of a grid. Capitals stand in for lower case that the sheet lacks."""
        for character in text:
            if character not in self:
                raise EngineError(f"there is no letter sprite for {character!r}")
        return [self._sprites.get(each) or self._sprites[each.upper()] for each in text]


class Font:
    """Proportional text: each letter is as wide as its pixels, from the left of its tile."""

    def __init__(self, sheet: SpriteSheet, letters: Letters, space: int, spacing: int = 1) -> None:
        self.sheet, self.letters = sheet, letters
        self.height = sheet.tile[1]
        self._spacing = spacing
        self._widths = {0: space}
        self.render = lru_cache(maxsize=256)(self._render)
        """`render(text, colour=None)`: an image of the text, in the sprites' colours or in one."""
        self.width = lru_cache(maxsize=1024)(self._width)
        """`width(text)`, in pixels."""

    def wrap(self, text: str, width: int) -> list[str]:
        """The text broken at spaces into lines of at most `width` pixels."""
        lines: list[str] = []
        used = width
        for word in text.split():
            size = self.width(word)
            used += self._advance(0) + self._spacing + size
            if used <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
                used = size
        return lines

    def _width(self, text: str) -> int:
        return max(0, sum(map(self._advance, self.letters.row(text))) - self._spacing)

    def _render(self, text: str, colour: Colour | None = None) -> pygame.Surface:
        image = pygame.Surface((self.width(text), self.height), pygame.SRCALPHA)
        x = 0
        for number in self.letters.row(text):
            if number:
                image.blit(self.sheet.sprite(number), (x, 0))
            x += self._advance(number)
        return tint(image, colour) if colour else image

    def _advance(self, number: int) -> int:
        if number not in self._widths:
            self._widths[number] = self.sheet.sprite(number).get_bounding_rect().right
        return self._widths[number] + self._spacing
