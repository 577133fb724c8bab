"""The tour's card backs and felts."""

import pytest

from game.tour.progress import PRIZES
from sprites import catalog, palette, stage
from tests.sprites.looking import box, colours, contrast, pixels, tile

BACKS = [prize.value for prize in PRIZES if prize.setting == "card_back"]


@pytest.mark.parametrize("sheet", [catalog.CARDS, catalog.SMALL_CARDS_FOUR_COLOUR])
def test_each_back_is_a_card_of_its_own_with_a_pale_border(sheet):
    tiles = [tile(sheet, catalog.FIRST_PRIZE_BACK + n) for n in range(len(BACKS))]
    assert len({each.tobytes() for each in tiles}) == len(BACKS)
    assert all(colours(each[5:-5, 1:2]) == {palette.PAPER} for each in tiles)
    assert len(catalog.SHOE_FACES) == len(catalog.TRAY_TOPS) == 4 + len(BACKS)


@pytest.mark.parametrize("name", [prize.value for prize in PRIZES if prize.setting == "felt"])
def test_lettering_can_be_read_on_a_felt(name):
    felt = palette.PRIZE_FELTS[name]
    assert colours(box(pixels(f"felt_{name}.png"), *stage.LETTERING)) == {felt.base}
    assert all(contrast(ink, felt.base) >= 4.5 for ink in (palette.GOLD, palette.PAPER, felt.print))
