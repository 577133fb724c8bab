import numpy as np
import pygame
import pytest

from game.engine import EngineError, Font, Layer, Letters, Scene, WindowClosed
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
