"""The committed recording, as SDL decodes it: it is the score, is quiet, and loops unheard."""

import numpy as np
import pytest

from scripts.make_music import RECORDING, SCORE
from scripts.music import band, score
from scripts.music.band import RATE

import pygame  # isort: skip

PIECE = score.read(SCORE.read_text(encoding="utf-8-sig"))
BEAT = 60 / PIECE.tempo


@pytest.fixture(scope="module")
def heard():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2)
    samples = np.frombuffer(pygame.mixer.Sound(RECORDING).get_raw(), np.int16)
    pygame.mixer.quit()
    return samples.reshape(-1, 2) / 32768


def decibels(sound):
    return 10 * np.log10(np.mean(sound**2))


def spectrum(sound):
    """The frequencies in a stretch of sound, and the power at each."""
    power = np.abs(np.fft.rfft(sound.mean(axis=1) * np.hanning(len(sound)), 4 * len(sound))) ** 2
    return np.fft.rfftfreq(4 * len(sound), 1 / RATE), power


def test_the_recording_is_what_the_band_plays(heard):
    played = band.play(PIECE)
    assert heard.shape == played.shape
    bars = zip(np.array_split(heard - played, 32), np.array_split(played, 32), strict=True)
    assert max(decibels(error) - decibels(bar) for error, bar in bars) < -16, "run make_music.py"


def test_it_is_long_and_small(heard):
    assert len(heard) / RATE > 80
    assert RECORDING.stat().st_size < 600_000


def test_it_is_quiet_and_even(heard):
    assert np.abs(heard).max() < 0.4
    assert decibels(heard) == pytest.approx(-24, abs=0.5)
    levels = [decibels(bar) for bar in np.array_split(heard, 32)]
    assert max(levels) - min(levels) < 4
    assert decibels(heard.mean(axis=1)) > decibels(heard) - 1  # One speaker loses nothing.


def test_the_join_is_as_smooth_as_the_other_bar_lines(heard):
    """A click is a burst of high notes, which a third difference brings out."""

    def burst(at):
        return np.abs(np.diff(heard.take(range(at - 64, at + 64), 0, mode="wrap"), 3, 0)).max()

    others = [burst(round(bar * score.BEATS * BEAT * RATE)) for bar in range(1, 32)]
    assert burst(0) < 3 * max(others) < 0.01


def test_it_is_mellow(heard):
    hertz, power = spectrum(heard[: 2**19])
    assert power[hertz < 30].sum() < 0.001 * power.sum()
    assert 0.001 < power[hertz > 2000].sum() / power.sum() < 0.03


@pytest.mark.parametrize("part", ["bass", "vibes"])
def test_each_note_is_heard_in_tune(heard, part):
    for note in PIECE.parts[part]:
        hertz, power = spectrum(heard[round(note.start * BEAT * RATE) :][: 2**14])
        wanted = 27.5 * 2 ** ((note.pitches[0] - 21) / 12)
        near = (hertz > wanted / 1.04) & (hertz < wanted * 1.04)
        assert hertz[near][power[near].argmax()] == pytest.approx(wanted, rel=0.02), note
        assert power[near].max() > power.max() / 20, note


def test_the_notation():
    piece = score.read(
        "tempo 60\nchord Top A4 C#5 ; a third\n\nBb1 | . Top | . C4 - . . . . . | o X"
    )
    assert (piece.tempo, piece.beats) == (60, 4)
    assert piece.parts["bass"] == [(0, 4, "Bb1", (34,))]
    assert piece.parts["piano"] == [(2, 4, "Top", (69, 73))]
    assert piece.parts["vibes"] == [(score.SWING, 1 + score.SWING, "C4", (60,))]


@pytest.mark.parametrize(
    ("bar", "cause"),
    [
        ("C2 | . | .", "a bar is bass | piano"),
        ("C2 D2 E2 | . | . | .", "steps in a bar, not 3"),
        ("H2 | . | . | .", "'H2' is no note"),
        (". - | . | . | .", "no note before it"),
    ],
)
def test_a_slip_in_a_score_is_named(bar, cause):
    with pytest.raises(ValueError, match=f"line 2: .*{cause}".replace("|", r"\|")):
        score.read(f"tempo 90\n{bar}")
