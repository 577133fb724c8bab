"""The instruments, and the room that they play in. The last bar rings on into the first."""

import random
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scripts.music.score import Score

Signal = NDArray[np.float64]

RATE = 44100
"""The rate at which pygame opens the device, so that SDL need not resample as it plays."""
LOUDNESS = -24
"""The RMS of the whole piece, in decibels from full scale."""
_RELEASE = 0.12
_ROOM_SECONDS = 1.5
"""How long an echo takes to die away by 60 dB."""


def _times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def _shaped(sound: Signal, attack: float, release: float) -> Signal:
    """The sound with a smooth start and end, since a step would click."""
    time = np.arange(len(sound)) / RATE
    edges = np.minimum(np.minimum(time / attack, time[::-1] / release), 1)
    return np.asarray(sound * np.sin(edges * np.pi / 2) ** 2)


def _partials(hertz: float, time: Signal, partials: list[tuple[float, float, float]]) -> Signal:
    """Sine waves, each with its multiple of the pitch, strength and seconds to fade."""
    waves = [
        strength * np.exp(-time / lasts) * np.sin(2 * np.pi * hertz * multiple * time)
        for multiple, strength, lasts in partials
    ]
    return np.asarray(np.sum(waves, axis=0))


def _noise(count: int, low: float, high: float, seed: int) -> Signal:
    """Noise that falls away below `low` and above `high` hertz."""
    white = np.frombuffer(random.Random(seed).randbytes(2 * count), "<i2").astype(float)
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    band = (hertz / low) ** 2 / (1 + (hertz / low) ** 2) / (1 + (hertz / high) ** 4)
    noise = np.fft.irfft(np.fft.rfft(white) * band, count)
    return np.asarray(noise / noise.std())


def _bass(hertz: float, seconds: float) -> Signal:
    """A plucked string, with enough overtones to be heard from a laptop."""
    strengths = (1, 0.8, 0.45, 0.25, 0.14, 0.08, 0.05, 0.03)
    partials = [(n + 0.0, each, 0.6 / n**0.75) for n, each in enumerate(strengths, 1)]
    return _shaped(_partials(hertz, _times(seconds + 0.02), partials), 0.008, 0.07)


def _piano(hertz: float, seconds: float) -> Signal:
    """An electric piano: one wave bends the phase of another, less as the note dies."""
    time = _times(seconds + _RELEASE)
    phase = 2 * np.pi * hertz * time
    tone = np.sin(phase + (0.35 + 0.9 * np.exp(-time / 0.35)) * np.sin(phase))
    return _shaped(tone * np.exp(-time / 1.5), 0.012, 2 * _RELEASE)


def _vibes(hertz: float, seconds: float) -> Signal:
    """A vibraphone's bar is tuned to 1, 4 and 10 times its pitch, and a fan makes it throb."""
    time = _times(seconds + 3 * _RELEASE)
    tone = _partials(hertz, time, [(1, 1, 1.3), (4, 0.16, 0.25), (10, 0.02, 0.05)])
    return _shaped(tone * (1 - 0.25 * np.sin(np.pi * 4.2 * time) ** 2), 0.005, 3 * _RELEASE)


def _brush(stroke: str, beat: float, seed: int) -> Signal:
    """`o` stirs the drum for two beats, `X` taps it, and `x` taps it lightly."""
    if stroke == "o":
        return 0.22 * _shaped(_noise(len(_times(2 * beat)), 1200, 4500, seed), 0.5 * beat, beat)
    time = _times(0.3)
    tap = _noise(len(time), 1800, 6500, seed) * np.exp(-time / 0.055)
    return _shaped(tap, 0.008, 0.1) * (1 if stroke == "X" else 0.45)


class Player(NamedTuple):
    tone: Callable[[float, float], Signal] | None
    gain: float
    place: float
    """From -1, on the left, to 1."""
    echo: float


_BAND = {
    "bass": Player(_bass, 0.6, 0, 0.05),
    "piano": Player(_piano, 0.26, -0.3, 0.35),
    "vibes": Player(_vibes, 0.5, 0.3, 0.45),
    "brushes": Player(None, 0.15, 0.15, 0.2),
}


def play_part(score: Score, part: str) -> Signal:
    """One player alone, who is never quite on time and never plays two notes equally hard."""
    beat, player, source = 60 / score.tempo, _BAND[part], random.Random(part)
    track = np.zeros(round(score.beats * beat * RATE))
    tone = cache(player.tone) if player.tone else None
    for number, note in enumerate(score.parts[part]):
        seconds = round((note.end - note.start) * beat, 3)
        if tone:
            sounds = [tone(440 * 2 ** ((pitch - 69) / 12), seconds) for pitch in note.pitches]
        else:
            sounds = [_brush(note.name, beat, number % 31)]
        start = note.start * beat + 0.012 * source.random()
        for index, sound in enumerate(sounds):  # A chord is rolled a little, from the bottom.
            places = np.arange(len(sound)) + round((start + 0.009 * index) * RATE)
            track[places % len(track)] += sound * player.gain * (0.8 + 0.2 * source.random())
    return track


def play(score: Score) -> Signal:
    """The whole band, as rows of a left and a right sample between -1 and 1."""
    tracks = [(_BAND[part], play_part(score, part)) for part in score.parts]
    sent = np.sum([player.echo * track for player, track in tracks], axis=0)
    sides = [
        _echo(sent, seed=side + 2)
        + sum(np.sqrt((1 + side * player.place) / 2) * track for player, track in tracks)
        for side in (-1, 1)
    ]
    mix = np.column_stack(sides)
    return np.asarray(mix / mix.std() * 10 ** (LOUDNESS / 20))


def _echo(sound: Signal, seed: int) -> Signal:
    time = _times(_ROOM_SECONDS)
    room = _noise(len(time), 200, 3500, seed) * 10 ** (-3 * time / _ROOM_SECONDS) * (time > 0.02)
    size = 1 << (len(sound) + len(room)).bit_length()
    echo = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room / np.linalg.norm(room), size))
    echo[: len(room)] += echo[len(sound) :][: len(room)]
    return np.asarray(echo[: len(sound)] * 0.35)
