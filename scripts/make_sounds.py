"""Synthesise the WAVs in `sprites/sounds/` from the recipes in `sprites/source/sounds.txt`."""

import random
import wave
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

SPRITES = Path(__file__).resolve().parents[1] / "sprites"
RATE = 22050
LOUDNESS = 0.09
"""The RMS of the loudest 50 ms of a sound at level 100, as a part of full scale."""
PARTIALS: dict[str, dict[float, float]] = {
    "pluck": {1: 1.0, 2: 0.2, 3: 0.15, 5: 0.04},
    "buzz": {1: 1.0, 2: 0.4, 3: 0.4, 5: 0.2, 7: 0.1},
    "bell": {1: 1.0, 1.51: 0.3, 2.76: 0.15},
}
"""For each kind of tone, multiples of the pitch and their strength."""
NOISES = ("tap", "swish")


class Voice(NamedTuple):
    kind: str
    start: int
    length: int
    first_pitch: int
    last_pitch: int
    gain: int


class Recipe(NamedTuple):
    level: int
    voices: list[Voice]


def recipes() -> dict[str, Recipe]:
    found: dict[str, Recipe] = {}
    voices: list[Voice] = []
    for line in (SPRITES / "source" / "sounds.txt").read_text(encoding="utf-8").splitlines():
        match line.partition(";")[0].split():
            case ["=", name, level]:
                voices = []
                found[name] = Recipe(int(level), voices)
            case [kind, *numbers]:
                voices.append(Voice(kind, *map(int, numbers)))
    return found


def synthesise(recipe: Recipe) -> NDArray[np.int16]:
    mix = np.zeros(max(_samples(voice.start) + _samples(voice.length) for voice in recipe.voices))
    for voice in recipe.voices:
        signal = _play(voice)
        mix[_samples(voice.start) :][: len(signal)] += signal
    window = _samples(50)
    loudest = np.sqrt(np.convolve(mix**2, np.ones(window) / window).max())
    scaled = np.round(mix / loudest * LOUDNESS * recipe.level / 100 * 32767)
    return np.asarray(scaled, dtype=np.int16)


def _samples(milliseconds: int) -> int:
    return RATE * milliseconds // 1000


def _play(voice: Voice) -> Signal:
    count = _samples(voice.length)
    pitch = np.linspace(voice.first_pitch, voice.last_pitch, count)
    if voice.kind in NOISES:
        signal = _noise(pitch, seed=voice.start)
    else:
        phase = 2 * np.pi * np.cumsum(pitch) / RATE
        partials = PARTIALS[voice.kind].items()
        signal = np.sum([gain * np.sin(phase * multiple) for multiple, gain in partials], axis=0)
    progress = np.linspace(0, 1, count)
    if voice.kind == "swish":
        envelope = np.sin(np.pi * progress) ** 2
    else:
        envelope = np.minimum(np.arange(count) / _samples(3), 1) * (1 - progress) ** 2
    return np.asarray(signal / signal.std() * envelope * voice.gain)


def _noise(pitch: Signal, seed: int) -> Signal:
    """White noise through a two-pole band-pass filter that follows `pitch`."""
    source, resonance = random.Random(seed), 0.75
    white = [source.random() - 0.5 for _ in range(len(pitch) + 2)]
    output = [0.0, 0.0]
    for index, feedback in enumerate(2 * resonance * np.cos(2 * np.pi * pitch / RATE)):
        ringing = feedback * output[-1] - resonance**2 * output[-2]
        output.append(white[index + 2] - white[index] + ringing)
    return np.array(output[2:])


def main() -> None:
    for name, recipe in recipes().items():
        with wave.open(str(SPRITES / "sounds" / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(synthesise(recipe).tobytes())


if __name__ == "__main__":
    main()
