import wave
from unittest.mock import Mock

import pytest

from game.engine import EngineError, Music, Speaker

import pygame  # isort: skip


@pytest.fixture(autouse=True)
def closed_device():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def tune(tmp_path):
    with wave.open(str(tmp_path / "tune.wav"), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(bytes(2000))
    return tmp_path / "tune.wav"


def test_no_audio_device_is_silence(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    speaker, music = Speaker(tmp_path), Music(tmp_path / "tune.ogg")
    speaker.play("card")
    music.update(1, 1)
    assert (speaker.available, music.volume) == (False, 0)


def test_music_that_is_off_opens_nothing(tmp_path):
    Music(tmp_path / "tune.ogg").update(1, 0)
    assert pygame.mixer.get_init() is None


def test_music_fades_pauses_and_goes_on(tune, monkeypatch):
    stream = pygame.mixer.music
    monkeypatch.setattr(stream, "play", play := Mock(wraps=stream.play))
    music, heard = Music(tune), []
    for wanted in (0.75, 0.75, 0.75, 0, 0, 0.25):
        music.update(0.25, wanted)
        heard.append(stream.get_volume() if stream.get_busy() else None)
    assert heard == [0.5, 0.75, 0.75, 0.25, None, 0.25]
    play.assert_called_once_with(loops=-1)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(EngineError, match=r"cannot play .*tune\.ogg"):
        Music(tmp_path / "tune.ogg").play()
    with pytest.raises(EngineError, match=r"cannot play .*boom\.wav"):
        Speaker(str(tmp_path)).play("boom")
