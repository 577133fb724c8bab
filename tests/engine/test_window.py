import math
import os
import subprocess
import sys

import pygame
import pytest

from game.engine import Click, Key, Loop, Speaker, Timeline, Window, WindowClosed


@pytest.fixture
def window():
    window = Window("test", (640, 360), zoom=1, border=(0, 0, 255))
    window.poll()
    yield window
    window.close()


def read(window, kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))
    return window.poll()


@pytest.mark.parametrize(
    ("size", "zoom"), [((1366, 768), 2), ((1920, 1080), 3), ((3840, 2160), 6), ((700, 900), 1)]
)
def test_the_whole_canvas_is_sharp_and_clicks_are_on_target(window, size, zoom):
    window.native.size = size
    window.poll()
    window.canvas.fill("black")
    window.canvas.set_at((639, 359), "red")
    window.show()
    red = pygame.mask.from_threshold(window.native.get_surface(), "red", (1, 1, 1))
    right, bottom = (size[0] + 640 * zoom) // 2, (size[1] + 360 * zoom) // 2
    assert red.get_bounding_rects() == [(right - zoom, bottom - zoom, zoom, zoom)]
    click = read(window, pygame.MOUSEBUTTONDOWN, pos=(right - zoom, bottom - 1), button=1)
    assert click == [Click(639, 359, 1)]


def test_clicks_are_on_target_at_150_percent(window):
    class Dense:
        size = (1280, 720)

        def get_surface(self):
            return pygame.Surface((1920, 1080))

    native, window.native = window.native, Dense()
    assert read(window, pygame.MOUSEBUTTONDOWN, pos=(200, 100), button=1) == [Click(100, 50, 1)]
    window.native = native


@pytest.mark.parametrize(
    ("fields", "names"),
    [
        ({"key": pygame.K_h, "unicode": "H", "mod": pygame.KMOD_CAPS}, ["h"]),
        ({"key": 0x440, "unicode": "\u0440", "scancode": pygame.KSCAN_H}, ["h"]),
        ({"key": pygame.K_d, "unicode": "d", "scancode": pygame.KSCAN_H}, ["d"]),
        ({"key": pygame.K_SLASH, "unicode": "?", "mod": pygame.KMOD_LSHIFT}, ["?"]),
        ({"key": pygame.K_KP_3, "unicode": "3"}, ["3"]),
        ({"key": pygame.K_KP_ENTER, "unicode": "\r"}, ["return"]),
        ({"key": pygame.K_TAB, "mod": pygame.KMOD_LALT}, []),
        ({"key": pygame.K_LSHIFT, "scancode": pygame.KSCAN_LSHIFT}, []),
    ],
)
def test_key_names_on_any_layout(window, fields, names):
    assert read(window, pygame.KEYDOWN, **fields) == [Key(name) for name in names]


def test_f11_and_ctrl_c(window):
    assert read(window, pygame.KEYDOWN, key=pygame.K_F11) == []
    assert window.full_screen
    with pytest.raises(WindowClosed):
        read(window, pygame.KEYDOWN, key=pygame.K_c, mod=pygame.KMOD_LCTRL)


def test_a_gamepad_is_read_as_keys_and_a_held_stick_presses_once(window):
    button = read(window, pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A)
    assert button == [Key("return")]
    assert read(window, pygame.JOYBUTTONDOWN, button=0) == []
    tilts = [
        read(window, pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value)
        for value in (5000, 25_000, 30_000, 15_000, 25_000, 0, -25_000)
    ]
    assert [key.name for keys in tilts for key in keys] == ["right", "left"]


def test_the_loop_draws_only_after_a_change(window):
    class Counter:
        draws, moving = 0, False

        def handle(self, event):
            loop.screen = None

        def update(self, dt):
            return self.moving

        def draw(self, canvas):
            self.draws += 1

    screen = Counter()
    loop = Loop(window, screen)
    for screen.moving in (False, False, False, True):
        loop.step(0.1)
    assert screen.draws == 2
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a))
    loop.run()
    assert loop.screen is None


def test_a_timeline_plays_skips_and_holds():
    started = []
    timeline = Timeline(started.append)
    for step in "abcd":
        timeline.add(step, 1, hold=step == "d")
    timeline.update(1.25)
    assert (timeline.current, timeline.progress, started) == ("b", 0.25, ["a", "b"])
    timeline.update(math.inf)
    assert (timeline.current, timeline.held, timeline.update(5)) == ("d", True, False)
    timeline.release()
    timeline.update(1)
    assert (timeline.current, started) == (None, [*"abcd"])


def test_no_audio_device_is_silence(monkeypatch, tmp_path):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    speaker = Speaker(tmp_path)
    speaker.play("card")
    assert not speaker.available


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_advice(tmp_path):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    env |= {"XDG_RUNTIME_DIR": str(tmp_path), "SDL_KMSDRM_DEVICE_INDEX": "99"}
    command = [sys.executable, "-m", "game", "--data-dir", str(tmp_path / "save")]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "no display" in done.stderr
    assert not (tmp_path / "save").exists()
