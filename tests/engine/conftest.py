import pytest
from PIL import Image

from game.engine import Scene, SpriteSheet


def shade(number):
    return (number * 20, 100, 255 - number * 20)


@pytest.fixture
def make_sheet(tmp_path):
    """A PNG of 3 x 2 tiles, each in its own shade, with green gaps. Tile 6 is see-through."""

    def make(mode="RGBA", width=4, height=6, gap=1):
        image = Image.new("RGBA", (3 * (width + gap) - gap, 2 * (height + gap) - gap), "lime")
        for index in range(6):
            x, y = index % 3 * (width + gap), index // 3 * (height + gap)
            alpha = {4: 128, 5: 0}.get(index, 255)
            image.paste((*shade(index + 1), alpha), (x, y, x + width, y + height))
        path = tmp_path / "sheet.png"
        (image.quantize(16) if mode == "P" else image.convert(mode)).save(path)
        return path

    return make


@pytest.fixture
def scene(make_sheet):
    scene = Scene(SpriteSheet(make_sheet(), 4, 6), zoom=3, background=(1, 2, 3))
    yield scene
    scene.close()
