"""The committed PNGs: they match their sources, the palette and the catalog."""

from functools import cache
from pathlib import Path

import numpy as np
import pygame
import pytest

import sprites
from scripts.art.cards import TWO_COLOUR
from scripts.art.picture import rgba
from scripts.art.source import drawings
from scripts.make_sprites import pictures
from sprites import catalog, palette

FOLDER = Path(sprites.__file__).parent
FILES = sorted(path.name for path in FOLDER.glob("*.png"))
COLOURS = set(palette.COLOURS)
DECKS = [catalog.CARDS, catalog.CARDS_FOUR_COLOUR]


@cache
def pixels(file):
    image = pygame.image.load(FOLDER / file)
    flat = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8)
    return flat.reshape(image.height, image.width, 4)


def tile(sheet, number):
    image = pixels(sheet.file)
    row, column = divmod(number - 1, (image.shape[1] + 1) // (sheet.width + 1))
    top, left = row * (sheet.height + 1), column * (sheet.width + 1)
    return image[top : top + sheet.height, left : left + sheet.width]


def colours(area):
    packed = np.unique(np.ascontiguousarray(area[area[..., 3] > 0]).view(np.uint32))
    return {tuple(colour[:3]) for colour in packed.view(np.uint8).reshape(-1, 4).tolist()}


def glyph(sheet, character):
    return tile(sheet, sheet.characters.index(character) + 1)[..., 3] > 0


def test_the_committed_pixels_are_what_the_sources_build():
    built = pictures()
    assert sorted(built) == FILES
    stale = [name for name in FILES if not np.array_equal(pixels(name), rgba(built[name]))]
    assert not stale, "run scripts/make_sprites.py"


@pytest.mark.parametrize("file", FILES)
def test_every_pixel_is_clear_or_in_the_palette(file):
    assert np.isin(pixels(file)[..., 3], (0, 255)).all()
    assert colours(pixels(file)) <= COLOURS


def test_the_palette_has_at_most_48_colours():
    assert len(COLOURS | {colour for felt in palette.FELTS.values() for colour in felt}) <= 48


@pytest.mark.parametrize("sheet", [catalog.FONT, catalog.HEADING, catalog.TITLE])
def test_each_character_has_its_own_left_aligned_glyph(sheet):
    assert not glyph(sheet, " ").any()
    assert len({glyph(sheet, c).tobytes() for c in sheet.characters}) == len(sheet.characters)
    indented = {c for c in sheet.characters if not glyph(sheet, c)[:, 0].any()}
    assert indented == ({" ", "."} if sheet == catalog.HEADING else {" "})


@pytest.mark.parametrize("sheet", [catalog.FONT, catalog.HEADING])
def test_digits_are_equally_wide(sheet):
    assert len({np.nonzero(glyph(sheet, digit))[1].max() for digit in "0123456789"}) == 1


@pytest.mark.parametrize("sheet", DECKS)
def test_all_52_cards_differ_in_the_corner_that_a_fan_shows(sheet):
    corners = {tile(sheet, number)[:21, :12, 3].tobytes() for number in range(21, 73)}
    assert len(corners) == 52


@pytest.mark.parametrize(
    ("sheet", "inks"),
    [
        (catalog.CARDS, [palette.RED, palette.RED, palette.INK, palette.INK]),
        (catalog.CARDS_FOUR_COLOUR, [palette.RED, palette.BLUE, palette.GREEN_LIGHT, palette.INK]),
    ],
)
def test_suits_run_hearts_diamonds_clubs_spades(sheet, inks):
    assert [colours(tile(sheet, two)) for two in (22, 35, 48, 61)] == [{ink} for ink in inks]


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_number_card_shows_that_many_pips_and_none_touch(rank):
    for ace in (21, 34, 47, 60):
        field = tile(catalog.CARDS, ace + rank - 1)[:, 12:35]
        image = pygame.image.frombytes(field.tobytes(), (23, 66), "RGBA")
        assert len(pygame.mask.from_surface(image).connected_components()) == rank


@pytest.mark.parametrize("rank", range(1, 11))
def test_a_tight_fan_shows_only_the_index_of_an_ace_or_number_card(rank):
    for ace in (21, 34, 47, 60):
        assert not tile(catalog.CARDS, ace + rank - 1)[22:, :12, 3].any()


def test_each_court_card_has_a_head_of_its_own():
    heads = [drawings("courts")[f"{rank}-{suit.name}"] for rank in "JQK" for suit in TWO_COLOUR]
    assert len({head.tobytes() for head in heads}) == 12


@pytest.mark.parametrize("name", palette.FELTS)
def test_a_felt_is_plain_under_its_text_and_leaves_the_floor_clear(name):
    felt = pixels(f"felt_{name}.png")
    assert felt.shape == (360, 640, 4)
    assert felt[..., 3].all()
    assert colours(felt[118:157, 120:520]) == {palette.FELTS[name].base}
    assert colours(felt[318:, 20:621]) == {palette.INK}
