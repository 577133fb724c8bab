"""Sound effects that fall silent when there is nothing to play them on."""

from functools import cached_property
from pathlib import Path

import pygame


class Speaker:
    """Plays the WAV files of a folder by name. The audio device opens at the first sound."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    @cached_property
    def available(self) -> bool:
        try:
            pygame.mixer.init()
        except pygame.error:
            return False
        return True

    def play(self, name: str, volume: float = 1) -> None:
        if volume and self.available:
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(self._folder / f"{name}.wav")
            self._sounds[name].set_volume(volume)
            self._sounds[name].play()
