"""The committed WAVs: they match their recipes and are short, soft and free of clicks."""

import wave
from itertools import pairwise

import numpy as np
import pytest

from scripts.make_sounds import RATE, SPRITES, recipes, synthesise

NAMES = sorted(path.stem for path in (SPRITES / "sounds").glob("*.wav"))


def samples(name):
    with wave.open(str(SPRITES / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22050)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(int)


def test_every_recipe_has_a_file():
    assert sorted(recipes()) == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_the_committed_samples_are_what_the_recipe_makes(name):
    np.testing.assert_allclose(samples(name), synthesise(recipes()[name]), rtol=0, atol=2)


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_soft_and_starts_and_ends_in_silence(name):
    sound = np.abs(samples(name))
    longer = {"shuffle": 0.75, "last_hand": 0.8, "win_big": 0.9, "win_huge": 1.5}
    assert len(sound) / RATE <= longer.get(name, 0.6)
    assert 2000 < sound.max() < 16000
    assert sound[0] == 0
    assert sound[-10:].max() < 50


def test_a_bigger_win_sounds_longer_and_louder():
    wins = [samples(name) for name in ("win", "win_big", "win_huge")]
    for smaller, bigger in pairwise(wins):
        assert len(bigger) > 1.5 * len(smaller)
        assert np.abs(bigger).max() > np.abs(smaller).max()
