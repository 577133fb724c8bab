import struct

import pytest
from PIL import Image

from game.engine import EngineError, SpriteSheet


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
    with pytest.raises(EngineError, match=r"5x6 tiles .* do not fit sheet\.png, which is 14x13"):
        SpriteSheet(path, 5, 6)
    with pytest.raises(EngineError, match="cannot have 0x6 tiles"):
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
