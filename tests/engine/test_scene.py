import time
from contextlib import closing

import numpy as np
import pygame
import pytest

from game.engine import EngineError, Font, Layer, Letters, Scene, SpriteSheet, Text, WindowClosed
from tests.engine.conftest import shade


def colour_at(image, x, y):
    return tuple(image.get_at((3 * x, 3 * y)))[:3]


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))


@pytest.mark.parametrize("form", [list, np.array, lambda grid: np.array(grid, float)])
def test_layers_are_drawn_bottom_first_over_the_background(scene, form):
    image = scene.render(form([[1, 2], [0, 3]]), form([[0, 4], [0, 6]]))
    assert image.size == (24, 36)
    cells = [colour_at(image, x, y) for y in (0, 6) for x in (0, 4)]
    assert cells == [shade(1), shade(4), (1, 2, 3), shade(3)]
    assert scene.window is None


def test_partial_alpha_is_blended(scene):
    blend = [(under + over) / 2 for under, over in zip(shade(1), shade(5), strict=True)]
    assert colour_at(scene.render([1], [5]), 0, 0) == pytest.approx(blend, abs=1)


def test_a_layer_fans_cell_by_cell_and_its_sprites_move(scene):
    fan = Layer([1, 2], [3, 0], origin=(1, 2), pitch=(2, 0))
    row = [colour_at(scene.render(fan), x, 2) for x in range(7)]
    assert row == [(1, 2, 3), *[shade(3)] * 2, *[shade(2)] * 4]
    fan.move(0, 1, -3, 0, width=0.5)
    row = [colour_at(scene.render(fan), x, 2) for x in range(7)]
    assert row == [(1, 2, 3), *[shade(2)] * 2, *[shade(3)] * 2, *[(1, 2, 3)] * 2]


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ([[1, 2], [3]], "ragged: row 1 has 1 sprites and row 0 has 2"),
        ([[7]], "no sprite 7"),
        ([[-1]], "no sprite -1"),
        ([[1.5]], "whole number, not 1.5"),
        ([["1"]], "whole number, not '1'"),
        ([[1, 2], 3], "whole number"),
        (3, "list of rows"),
        ("Game over", r"draw Text\('Game over'\)"),
        ([], "at least one cell"),
    ],
)
def test_a_bad_grid_is_named(scene, grid, message):
    with pytest.raises(EngineError, match=message):
        scene.render(grid)


def test_other_misuse_is_named(scene):
    with pytest.raises(EngineError, match="whole number"):
        Scene(scene.sheet, zoom=1.5)
    with pytest.raises(EngineError, match="draw the scene"):
        scene.wait_key()
    with pytest.raises(EngineError, match="1x2 and 1x1"):
        Layer([1, 2], [1])


def test_one_window_is_reused_and_follows_the_scene(scene):
    scene.draw([[1]])
    window = scene.window
    scene.draw([[1, 2]])
    assert scene.window is window
    assert window.native.size == (24, 18)
    assert colour_at(window.native.get_surface(), 4, 0) == shade(2)


def test_waiting_for_keys_and_clicks(scene):
    scene.draw([[1, 2], [3, 4]])
    post(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=1)
    post(pygame.KEYDOWN, key=pygame.K_LEFT)
    post(pygame.MOUSEBUTTONDOWN, pos=(500, 0), button=1)
    post(pygame.MOUSEBUTTONDOWN, pos=(11, 18), button=3)
    post(pygame.KEYDOWN, key=pygame.K_a)
    assert scene.wait_key() == "left"
    assert scene.wait_click() == (1, 0, 3)
    assert scene.wait_key() == "a"
    post(pygame.QUIT)
    with pytest.raises(WindowClosed):
        scene.wait_key()


def test_text_from_letter_sprites(scene):
    letters = Letters({"AB": 1, "C": 4})
    assert letters.row("Ab C") == [1, 2, 0, 4]
    with pytest.raises(EngineError, match="no letter sprite for 'z'"):
        letters.row("az")
    font = Font(scene.sheet, letters, space=2)
    assert font.render("A C").size == (font.width("A C"), 6) == (12, 6)
    assert font.render("AB", (9, 9, 9)).get_at((5, 0)) == (9, 9, 9, 255)
    assert font.wrap("A B AB C", 12) == ["A B", "AB", "C"]


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda scene: Scene("sheet.png"), "such as SpriteSheet"),
        (lambda scene: Scene(scene.sheet, background=(0, 300, 0)), "from 0 to 255"),
        (lambda scene: Text("hi", colour="bleu"), "not 'bleu'"),
        (lambda scene: Text("hi", "red"), "row is a number, 0 or more, not 'red'"),
        (lambda scene: scene.render([1, 2], Text("hi", 0, 40)), "0 to 1. Text is placed in tiles"),
        (lambda scene: scene.wait_key("1"), "timeout, in seconds, is a number"),
        (lambda scene: scene.pause(-1), "0 or more, not -1"),
        (lambda scene: Scene(scene.sheet, 9000).render([1]), "36000x54000"),
    ],
)
def test_a_beginners_slip_is_named(scene, misuse, message):
    with pytest.raises(EngineError, match=message):
        misuse(scene)


@pytest.mark.parametrize("desktop", [(1920, 1080), (1280, 720)])
@pytest.mark.parametrize("zoom", [1, 15])
def test_a_big_board_fits_the_desktop_and_clicks_land(scene, monkeypatch, desktop, zoom):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    with closing(Scene(scene.sheet.resized(84, 84), zoom)) as big:
        big.draw([[1] * 21] * 10)
        width, height = big.window.native.size
        assert 0.85 * desktop[0] < width < desktop[0]
        for row, column in ((0, 0), (4, 11), (9, 20)):
            at = int((column + 0.9) * width / 21), int((row + 0.1) * height / 10)
            post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
            assert big.wait_click(0) == (row, column, 1)


def test_each_scene_gets_its_own_input(scene):
    with closing(Scene(scene.sheet)) as other:
        scene.draw([1, 2])
        other.draw([1, 2])
        post(pygame.MOUSEBUTTONDOWN, pos=(5, 0), button=1, window=other.window.native)
        post(pygame.KEYDOWN, key=pygame.K_a, window=scene.window.native)
        assert (scene.wait_click(0), other.wait_key(0)) == (None, None)
        assert (other.wait_click(0), scene.wait_key(0)) == ((0, 1, 1), "a")


@pytest.fixture
def clock(monkeypatch):
    """Time that passes only in sleep."""
    now = [0.0]
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    monkeypatch.setattr(time, "sleep", lambda seconds: now.append(now.pop() + seconds))
    return time.perf_counter


@pytest.mark.parametrize("timeout", [None, 5])
@pytest.mark.parametrize("delay", [lambda scene: scene.pause(0.1), lambda scene: time.sleep(3)])
def test_a_wait_ignores_an_old_click(scene, clock, delay, timeout):
    scene.draw([1, 2])
    post(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=1)
    delay(scene)
    scene.draw([1, 2])
    post(pygame.MOUSEBUTTONDOWN, pos=(12, 0), button=1)
    assert scene.wait_click(timeout) == (0, 1, 1)


def test_a_wait_ends_at_its_timeout(scene, clock):
    scene.draw([1])
    assert (scene.wait_key(0.25), scene.wait_click(1), scene.wait_input(0)) == (None, None, None)
    assert clock() == pytest.approx(1.25)


def test_a_timeout_of_zero_loses_nothing(scene, clock):
    scene.draw([1])
    post(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=3)
    post(pygame.KEYDOWN, key=pygame.K_UP)
    post(pygame.KEYDOWN, key=pygame.K_LEFT)
    scene.pause(2)
    assert scene.wait_key(0) == "up"
    assert [scene.wait_input(0) for _ in range(3)] == [(0, 0, 3), "left", None]


def ink(image, colour):
    rects = pygame.mask.from_threshold(image, colour, (60, 60, 60)).get_bounding_rects()
    return rects[0].unionall(rects)


def test_text_needs_no_font_sheet(scene):
    scene.zoom, board = 8, [[0] * 10] * 5  # Cells of 32x48.
    placed = ink(scene.render(board, Text("Héllo", row=1, column=2, colour="red")), "red")
    assert pygame.Rect(64, 48, 200, 48).contains(placed)
    assert (placed.left < 72, placed.height > 20) == (True, True)
    centred = ink(scene.render(board, Text("HIGH\nSCORE")), "white")
    assert centred.center == pytest.approx((160, 120), abs=4)
    long = ink(scene.render(board, Text("H" * 30)), "white")
    assert 0 < long.left < 30
    below = scene.render(board, Text(42, row=5))
    assert (below.size, ink(below, "white").top > 240) == ((320, 288), True)


def test_the_window_shows_what_render_gives(scene):
    parts = [[1, 2, 3]] * 2, Text("Hi", size=2)
    scene.draw(*parts)
    shown, rendered = scene.window.native.get_surface(), scene.render(*parts)
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(rendered, "RGB")


def test_a_picture_is_a_layer_that_can_lie_sideways():
    picture = pygame.Surface((4, 2))
    picture.fill("red")
    picture.fill("blue", (0, 0, 2, 2))
    layer = Layer([1], origin=(1, 2), sheet=SpriteSheet.of_image(picture))
    layer.move(0, 0, 0, 0, sideways=True)
    canvas = pygame.Surface((6, 6))
    layer.draw(canvas)
    column = [canvas.get_at((2, y)) for y in range(6)]
    assert column == list(map(pygame.Color, ["black", "blue", "blue", "red", "red", "black"]))
    with pytest.raises(EngineError, match="give a sheet"):
        Layer([1]).draw(canvas)


def test_a_click_on_a_line_of_status_is_no_cell(scene):
    scene.draw([[1, 2]], Text("Your turn", row=1))
    post(pygame.MOUSEBUTTONDOWN, pos=(0, 20), button=1)
    post(pygame.MOUSEBUTTONDOWN, pos=(13, 17), button=1)
    assert (scene.wait_click(0), scene.wait_click(0)) == ((0, 1, 1), None)


def test_color_is_colour():
    assert Text("A", color="gold").colour == Text("A", colour="gold").colour == (255, 215, 0)


def test_the_games_sheets_are_found_from_any_folder(monkeypatch, tmp_path, make_sheet):
    monkeypatch.chdir(tmp_path)
    assert len(SpriteSheet("sprites/cards.png", 48, 66)) == 100
    (tmp_path / "sprites").mkdir()
    make_sheet().rename("sprites/cards.png")
    assert len(SpriteSheet("sprites/cards.png", 4, 6)) == 6


def test_a_key_is_down_until_it_is_let_go_or_the_window_is_left(scene):
    scene.draw([1])
    post(pygame.KEYDOWN, key=pygame.K_LEFT)
    post(pygame.KEYDOWN, key=pygame.K_SLASH, mod=pygame.KMOD_SHIFT)
    assert scene.keys_down() == scene.keys_down() == {"left", "?"}
    post(pygame.KEYUP, key=pygame.K_SLASH)
    assert scene.keys_down() == {"left"}
    post(pygame.WINDOWFOCUSLOST)
    assert (scene.keys_down(), scene.wait_key(0)) == (set(), "left")


def test_a_layer_that_has_been_drawn_follows_each_later_change():
    cards = SpriteSheet.from_grid("sprites/cards.png", 10, 10)

    def drawn(layer):
        canvas = pygame.Surface((200, 100), pygame.SRCALPHA)
        layer.draw(canvas, cards)
        return canvas.get_bounding_rect()

    layer = Layer([2, 2])
    first = drawn(layer)
    layer.origin = (5, 0)
    assert drawn(layer) == first.move(5, 0)
    layer.pitch = (10, 0)
    assert drawn(layer).width == first.width - 38
    layer.move(0, 1, 0, 7)
    assert drawn(layer).height == first.height + 7
