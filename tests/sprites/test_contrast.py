"""Text reaches the WCAG contrast of 4.5:1, and rails and card backs stand out from the felt."""

from collections import Counter
from itertools import product

import pytest

from scripts.art.picture import KEY
from scripts.art.rooms import ROOMS
from sprites import catalog, stage
from sprites import palette as p
from tests.sprites.looking import box, colours, contrast, pixels, tile

PAIRS = [
    *product([p.PAPER, p.MIST, p.GOLD, p.LIME, p.ROSE, p.SKY], [p.INK, p.NIGHT, p.DUSK]),
    *product([p.PAPER, p.SHADE, p.GOLD], [p.SLATE]),
    *product([p.PAPER], [p.BLUE_DARK, p.RED_DARK]),
    *product([p.INK], [p.GOLD, p.LIME]),
    *((text, felt.base) for felt in p.FELTS.values() for text in (p.GOLD, p.PAPER, felt.print)),
]


def test_the_measure_gives_the_published_extremes():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((0x76, 0x76, 0x76), (255, 255, 255)) == pytest.approx(4.54, abs=0.005)


@pytest.mark.parametrize(("text", "background"), PAIRS, ids=lambda colour: bytes(colour).hex())
def test_text_is_readable(text, background):
    assert contrast(text, background) >= 4.5


@pytest.mark.parametrize("name", catalog.ROOM_NAMES)
def test_only_the_thread_of_a_felt_is_lighter_than_its_base(name):
    _, look = ROOMS[name]
    assert (
        max((KEY[c] for c in look.cloth[:3]), key=lambda c: contrast(c, p.INK))
        == p.FELTS[name].base
    )


@pytest.mark.parametrize("name", catalog.ROOM_NAMES)
def test_a_rail_has_an_edge_that_stands_out_and_no_colour_of_the_felt(name):
    rail = colours(box(pixels(f"room_{name}.png"), 100, stage.TABLE_TOP, 64, stage.RAIL_WIDTH))
    assert p.FELTS[name].base not in rail
    assert max(contrast(colour, p.FELTS[name].base) for colour in rail) >= 4.5


@pytest.mark.parametrize("sheet", [catalog.CARDS, catalog.SMALL_CARDS])
@pytest.mark.parametrize("back", range(3, 11))
def test_a_back_is_mostly_a_colour_lighter_than_every_felt(sheet, back):
    field = Counter(map(tuple, tile(sheet, back)[5:-5, 5:-5, :3].reshape(-1, 3).tolist()))
    ((colour, _),) = field.most_common(1)
    assert min(contrast(colour, felt.base) for felt in p.FELTS.values()) >= 1.5
