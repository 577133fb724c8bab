"""Sound effects and music. Both are silent if there is no audio device."""

from functools import cached_property
from pathlib import Path

import pygame

from game.engine.errors import EngineError
from game.engine.sheet import File

_FADE_SECONDS = 0.5
_BUFFER = 1024
"""In samples, which is 23 ms. The device's thread wakes for each buffer, even in silence."""


class _AudioPlayer:
    @cached_property
    def available(self) -> bool:
        """Whether there is an audio device. Asking opens it."""
        try:
            pygame.mixer.init(buffer=_BUFFER)
        except pygame.error:
            return False
        return True


class Speaker(_AudioPlayer):
    """Plays the WAV files of a folder by name. The audio device opens at the first sound."""

    def __init__(self, folder: File) -> None:
        self._folder = Path(folder)
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def play(self, name: str, volume: float = 1) -> None:
        if volume and self.available:
            if name not in self._sounds:
                file = self._folder / f"{name}.wav"
                try:
                    self._sounds[name] = pygame.mixer.Sound(file)
                except (pygame.error, OSError) as error:
                    raise EngineError(f"cannot play {file}: {error}") from None
            self._sounds[name].set_volume(volume)
            self._sounds[name].play()


class Music(_AudioPlayer):
    """Streams an Ogg Vorbis, MP3 or WAV file in a loop. One piece plays at a time.

    Nothing is opened until the music is first heard.
    """

    def __init__(self, file: File) -> None:
        self.volume = 0.0
        """How loud it is now, from 0 (paused) to 1."""
        self._file = file
        self._started = False

    def play(self, volume: float = 1) -> None:
        """Play at this volume. At 0 it pauses, and later goes on from the same note."""
        if volume == self.volume or not self.available:
            return
        self.volume = volume
        stream = pygame.mixer.music
        if not self._started:
            try:
                stream.load(self._file)
            except (pygame.error, OSError) as error:
                raise EngineError(f"cannot play {self._file}: {error}") from None
        stream.set_volume(volume)
        if not self._started:
            stream.play(loops=-1)
            self._started = True
        elif volume:
            stream.unpause()
        else:
            stream.pause()

    def update(self, dt: float, volume: float) -> None:
        """Let `dt` seconds pass, fading towards `volume`. Call it in every frame."""
        step = dt / _FADE_SECONDS
        self.play(min(max(volume, self.volume - step), self.volume + step))
