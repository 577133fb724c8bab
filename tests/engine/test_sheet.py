import random
import struct
from importlib.resources import files

import numpy as np
import pytest
from PIL import Image

from game.engine import EngineError, SpriteSheet

import pygame  # isort: skip


@pytest.mark.parametrize("gap", [0, 1])
@pytest.mark.parametrize("mode", ["RGBA", "RGB", "L", "LA", "P", "1"])
def test_every_kind_of_png_is_cut_as_another_library_reads_it(make_sheet, mode, gap):
    path = make_sheet(mode, gap=gap)
    sheet = SpriteSheet(path, 4, 6, gap)
    with Image.open(path) as image:
        pixels = image.convert("RGBA")
    assert len(sheet) == 6
    for index in range(6):
        for x, y in ((0, 0), (3, 5)):
            wanted = pixels.getpixel((index % 3 * (4 + gap) + x, index // 3 * (6 + gap) + y))
            found = tuple(sheet.sprite(index + 1).get_at((x, y)))
            assert found == wanted or found[3] == wanted[3] == 0


@pytest.mark.parametrize("gap", [0, 1])
def test_the_tile_size_can_be_worked_out(make_sheet, gap):
    assert SpriteSheet.from_grid(make_sheet(width=7, height=5, gap=gap), 3, 2).tile == (7, 5)


def test_errors_name_the_cause(make_sheet, tmp_path):
    path = make_sheet()
    with pytest.raises(EngineError, match=r"nowhere\.png: No such file"):
        SpriteSheet(tmp_path / "nowhere.png", 4, 6)
    with pytest.raises(EngineError, match=r"15x6 tile does not fit sheet\.png, which is 14x13"):
        SpriteSheet(path, 15, 6)
    with pytest.raises(EngineError, match=r"Did you mean sheet\.png\?"):
        SpriteSheet(tmp_path / "Sheets.png", 4, 6)
    with pytest.raises(EngineError, match="width is a whole number, 1 or more, not 0"):
        SpriteSheet(path, 0, 6)
    with pytest.raises(EngineError, match="not 10 by 10 equal tiles"):
        SpriteSheet.from_grid(path, 10, 10)
    with pytest.raises(EngineError, match=r"no sprite 7: sheet\.png has 1 to 6"):
        SpriteSheet(path, 4, 6).sprite(7)


@pytest.mark.parametrize("keep", [0, 10, 30, 60])
def test_a_cut_short_file_is_refused(make_sheet, keep):
    path = make_sheet()
    path.write_bytes(path.read_bytes()[:keep])
    with pytest.raises(EngineError, match="not a PNG image, or is damaged"):
        SpriteSheet(path, 4, 6)


def test_a_huge_image_is_refused_from_its_header(make_sheet):
    path = make_sheet()
    path.write_bytes(path.read_bytes()[:16] + struct.pack(">II", 50_000, 50_000))
    with pytest.raises(EngineError, match="50000x50000; the limit is 4096"):
        SpriteSheet(path, 4, 6)


def pixels(sheet):
    return [pygame.image.tobytes(sheet.sprite(n + 1), "RGBA") for n in range(len(sheet))]


def pack(path, tile, shape, gap, margin, fill, spare=0):
    """Write a sheet of noisy tiles, and give their pixels. The fill "edge" repeats their edges."""
    (width, height), (columns, rows), source = tile, shape, random.Random(1)
    size = [
        n * (side + gap) - gap + 2 * margin + spare for side, n in zip(tile, shape, strict=True)
    ]
    image, tiles = Image.new("RGBA", size, 0 if fill == "edge" else fill), []
    for index in range(columns * rows):
        sprite = Image.frombytes("RGB", tile, source.randbytes(3 * width * height)).convert("RGBA")
        x, y = index % columns * (width + gap) + margin, index // columns * (height + gap) + margin
        if fill == "edge":
            padded = np.pad(np.asarray(sprite), ((1, 1), (1, 1), (0, 0)), "edge")
            image.paste(Image.fromarray(padded), (x - 1, y - 1))
        image.paste(sprite, (x, y))
        tiles.append(sprite.tobytes())
    image.save(path)
    return tiles


@pytest.mark.parametrize("fill", [0, "magenta"])
@pytest.mark.parametrize(
    ("gap", "margin"), [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (4, 2), (3, 0)]
)
def test_gaps_and_margins_are_worked_out(tmp_path, gap, margin, fill):
    path = tmp_path / "sheet.png"
    for tile, shape in [
        ((16, 16), (10, 10)),
        ((16, 16), (16, 16)),
        ((16, 16), (8, 8)),
        ((21, 9), (5, 3)),
    ]:
        tiles = pack(path, tile, shape, gap, margin, fill)
        assert pixels(SpriteSheet(path, *tile)) == tiles
        assert pixels(SpriteSheet(path, *tile, gap, margin)) == tiles
        assert pixels(SpriteSheet.from_grid(path, *shape)) == tiles


def test_gaps_that_repeat_each_tiles_edge(tmp_path):
    path = tmp_path / "sheet.png"
    tiles = pack(path, (16, 16), (10, 10), 2, 1, "edge")
    assert pixels(SpriteSheet(path, 16, 16)) == tiles
    assert pixels(SpriteSheet.from_grid(path, 10, 10)) == tiles


def test_left_over_pixels_are_ignored_as_in_matlab(tmp_path):
    tiles = pack(tmp_path / "sheet.png", (16, 16), (5, 5), 1, 0, "white", spare=16)
    assert pixels(SpriteSheet(tmp_path / "sheet.png", 16, 16)) == tiles


@pytest.mark.parametrize(("drawn", "border", "side"), [(14, 1, 16), (8, 6, 20), (14, 2, 16)])
def test_a_sprites_own_clear_border_is_no_gap(tmp_path, drawn, border, side):
    path = tmp_path / "sheet.png"
    pack(path, (drawn, drawn), (4, 4), 2 * border, border, 0)
    assert SpriteSheet.from_grid(path, 4, 4).tile == (side, side)


@pytest.mark.parametrize("times", [2, 3])
def test_our_own_sheet_enlarged(tmp_path, times):
    ours, path = files("sprites") / "cards.png", tmp_path / "big.png"
    with Image.open(ours) as image:
        image.resize((image.width * times, image.height * times), Image.NEAREST).save(path)
    small = SpriteSheet.from_grid(ours, 10, 10)
    wanted = small.resized(*(side * times for side in small.tile))
    assert pixels(SpriteSheet.from_grid(path, 10, 10)) == pixels(wanted)
    assert pixels(SpriteSheet(path, *wanted.tile)) == pixels(wanted)


@pytest.mark.parametrize(("tile", "count", "spare"), [(16, 5, 6), (8, 11, 2), (16, 7, 10)])
def test_spare_pixels_that_give_a_sheet_another_tilings_size(tmp_path, tile, count, spare):
    tiles = pack(tmp_path / "sheet.png", (tile, tile), (count, count), 1, 0, 0, spare)
    assert pixels(SpriteSheet(tmp_path / "sheet.png", tile, tile)) == tiles
