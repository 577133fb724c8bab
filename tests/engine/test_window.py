import math
import os
import subprocess
import sys
from contextlib import closing
from unittest.mock import Mock

import pygame
import pytest

from game.engine import Blink, Click, Key, Loop, Timeline, Window

SHIFT = pygame.KMOD_LSHIFT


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
        ({"key": pygame.K_SLASH, "mod": SHIFT}, ["?"]),
        ({"key": pygame.K_COMMA, "mod": SHIFT, "scancode": pygame.KSCAN_M}, ["?"]),  # French
        ({"key": ord("ß"), "mod": SHIFT, "scancode": pygame.KSCAN_MINUS}, ["?"]),  # German
        ({"key": ord("."), "mod": SHIFT, "scancode": pygame.KSCAN_SLASH}, ["?"]),  # Russian
        ({"key": ord("&"), "unicode": "&", "scancode": pygame.KSCAN_1}, ["1"]),  # French
        ({"key": ord("'"), "mod": SHIFT, "scancode": pygame.KSCAN_4}, ["4"]),
        ({"key": ord("+"), "unicode": "+", "scancode": pygame.KSCAN_1}, ["1"]),  # Czech
        ({"key": ord("ř"), "scancode": pygame.KSCAN_5}, ["5"]),
        ({"key": pygame.K_KP_3}, ["3"]),
        ({"key": pygame.K_KP_PLUS}, ["+"]),
        ({"key": pygame.K_KP_ENTER, "unicode": "\r"}, ["return"]),
        ({"key": pygame.K_TAB, "mod": pygame.KMOD_LALT}, []),
        ({"key": pygame.K_LSHIFT, "scancode": pygame.KSCAN_LSHIFT}, []),
    ],
)
def test_key_names_on_any_layout(window, fields, names):
    assert read(window, pygame.KEYDOWN, **fields) == [Key(name) for name in names]


@pytest.mark.parametrize(
    ("key", "mod"),
    [
        (pygame.K_F11, 0),
        (pygame.K_RETURN, pygame.KMOD_LALT),
        (pygame.K_KP_ENTER, pygame.KMOD_RALT),
        (pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI),
    ],
)
def test_the_keys_for_full_screen(window, key, mod):
    for wanted in (True, False):
        assert read(window, pygame.KEYDOWN, key=key, mod=mod) == []
        assert window.full_screen == wanted


def test_text_input_is_stopped_at_the_start_and_with_each_focus(monkeypatch):
    monkeypatch.setattr(pygame.key, "stop_text_input", stop := Mock())
    with closing(Window("test", (8, 8))) as window:
        assert stop.call_count == 1
        window.poll()
        stop.reset_mock()
        read(window, pygame.WINDOWFOCUSGAINED)
        assert stop.call_count == 1


def test_the_focus_is_followed(window):
    read(window, pygame.WINDOWFOCUSLOST)
    assert not window.focused
    read(window, pygame.WINDOWFOCUSGAINED)
    assert window.focused


@pytest.mark.parametrize(
    ("desktop", "least", "cramped"),
    [((1280, 720), 1100, True), ((1366, 768), 1150, True), ((1920, 1080), 1280, False)],
)
def test_it_opens_large_and_clear_of_the_task_bar(monkeypatch, desktop, least, cramped):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    with closing(Window("test", (640, 360))) as window:
        width, height = window.native.size
        assert width >= least
        assert (desktop[1] - height) / 2 >= 48  # Windows 11's task bar.
        assert window.cramped == cramped
        window.canvas.fill("red")
        window.show()
        assert pygame.transform.average_color(window.native.get_surface())[0] > 250
        for at in ((0, 0), (333, 111), (639, 359)):
            click = read(window, pygame.MOUSEBUTTONDOWN, pos=window.point_of(*at), button=1)
            assert click == [Click(*at, 1)]


@pytest.mark.parametrize("size", [(1280, 720), (1100, 619), (320, 180)])
@pytest.mark.parametrize(("flags", "depth"), [(pygame.SRCALPHA, 32), (0, 16)])
def test_the_picture_is_opaque_on_any_kind_of_window(monkeypatch, size, flags, depth):
    """On macOS a window's surface has an alpha channel, and over a remote desktop 16 bits."""
    surface = pygame.Surface(size, flags, depth)
    monkeypatch.setattr(pygame, "Window", lambda *_, **__: Mock(get_surface=lambda: surface))
    with closing(Window("test", (640, 360))) as window:
        assert window.canvas.get_masks()[3] == 0
        window.canvas.fill("red")
        window.show()
    assert tuple(surface.get_at((100, 100))) == pytest.approx((255, 0, 0, 255), abs=8)


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_ctrl_c_and_cmd_c_copy(window, modifier):
    assert read(window, pygame.KEYDOWN, key=pygame.K_c, mod=modifier) == [Key("copy")]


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


def test_a_small_area_is_redrawn_alone(window):
    window.native.size = (1300, 740)
    screen = Mock(update=lambda dt: False, draw=lambda canvas: canvas.fill("black"))
    loop = Loop(window, screen)
    loop.step(0)
    screen.draw = lambda canvas: canvas.fill("red")
    loop.redraw((630, 20, 30, 4))
    loop.redraw((630, 24, 5, 2))
    loop.step(0)
    loop.step(0)
    red = pygame.mask.from_threshold(window.native.get_surface(), "red", (1, 1, 1))
    assert red.get_bounding_rects() == [(1270, 50, 20, 12)]
    assert window.canvas.get_clip() == window.canvas.get_rect()


def test_a_blink_is_brief_and_seldom():
    blink, frames_on, changes = Blink(every=5, lasts=0.1, seed=1), 0, 0
    for _ in range(60 * 500):
        changes += blink.update(1 / 60)
        frames_on += blink.on
    assert changes == pytest.approx(2 * 500 / 5.1, rel=0.1)
    assert frames_on / (changes / 2) == pytest.approx(6, abs=1.1)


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
