from contextlib import closing

import pytest

from game.engine import Key, SpriteSheet, Text
from game.engine.__main__ import SheetViewer, main
from game.engine.sdl import start_display

import pygame  # isort: skip


def test_each_sprite_stands_over_its_number_on_some_page(make_sheet, monkeypatch):
    sheet, found = SpriteSheet(make_sheet(), 4, 6), {}

    def note(text, label, cell):
        x, y = label.get_abs_offset()
        found[text.lines[0]] = label.get_abs_parent().get_at((x + label.width // 2, y - 5))

    monkeypatch.setattr(Text, "draw", note)
    viewer = SheetViewer(sheet, (80, 110))
    with closing(viewer.loop.window):
        viewer.loop.draw()
        assert list(found) == [*"1234"]
        viewer.handle(Key("right"))
        viewer.loop.draw()
        assert "page 2 of 2" in viewer.loop.window.native.title
    assert list(found) == [*"123456"]
    assert all(found[str(number)] == sheet.sprite(number).get_at((0, 0)) for number in range(1, 5))


def test_the_command_says_how_it_cut_the_sheet(make_sheet, capsys):
    start_display()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
    assert main([str(make_sheet()), "4", "6"]) == 0
    assert "1 to 6: 3 across and 2 down, with a gap of 1" in capsys.readouterr().out


@pytest.mark.parametrize(("size", "cause"), [("40 6", "does not fit"), ("0 6", "1 or more")])
def test_a_bad_size_is_named(make_sheet, capsys, size, cause):
    assert main([str(make_sheet()), *size.split()]) == 2
    assert cause in capsys.readouterr().err
