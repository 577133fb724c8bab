"""Text from letter sprites."""

from collections.abc import Mapping
from functools import cache, lru_cache

import pygame

from game.engine.errors import EngineError
from game.engine.sheet import Colour, SpriteSheet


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

    def number(self, character: str) -> int:
        """A character's sprite. Capitals stand in for lower case that the sheet lacks."""
        number = self._sprites.get(character, self._sprites.get(character.upper()))
        if number is None:
            raise EngineError(f"there is no letter sprite for {character!r}")
        return number

    def row(self, text: str) -> list[int]:
        """The text as a row of a grid."""
        return [self.number(character) for character in text]


class Font:
    """Proportional text: each letter is as wide as its pixels, from the left of its tile."""

    def __init__(self, sheet: SpriteSheet, letters: Letters, space: int, spacing: int = 1) -> None:
        self.sheet, self.letters = sheet, letters
        self.height = sheet.tile[1]
        self._space, self._spacing = space, spacing
        self._advance, self._tinted = cache(self._measure), cache(sheet.tinted)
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
            used += self._advance(" ") + self._spacing + size
            if used <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
                used = size
        return lines

    def _width(self, text: str) -> int:
        return max(0, sum(map(self._advance, text)) - self._spacing)

    def _render(self, text: str, colour: Colour | None = None) -> pygame.Surface:
        image = pygame.Surface((self.width(text), self.height), pygame.SRCALPHA)
        sheet, x = self._tinted(colour) if colour else self.sheet, 0
        for character in text:
            if number := self.letters.number(character):
                image.blit(sheet.sprite(number), (x, 0))
            x += self._advance(character)
        return image

    def _measure(self, character: str) -> int:
        """The pixels from the start of a character to the start of the next."""
        number = self.letters.number(character)
        width = self.sheet.sprite(number).get_bounding_rect().right if number else self._space
        return width + self._spacing
