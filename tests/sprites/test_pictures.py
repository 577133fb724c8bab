"""The committed PNGs: they match their sources, the palette and the catalog."""

import numpy as np
import pygame
import pytest

from scripts.art.cards import TWO_COLOUR
from scripts.art.picture import rgba
from scripts.art.source import drawings
from scripts.make_sprites import pictures
from sprites import catalog, palette, stage
from tests.sprites.looking import FOLDER, colours, pixels, tile

FILES = sorted(path.name for path in FOLDER.glob("*.png"))
COLOURS = set(palette.COLOURS)
DECKS = [catalog.CARDS, catalog.CARDS_FOUR_COLOUR]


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


@pytest.mark.parametrize("sheet", [catalog.SMALL_CARDS, catalog.SMALL_CARDS_FOUR_COLOUR])
def test_a_small_card_shows_its_whole_index_and_nothing_else_in_10_px(sheet):
    cards = [tile(sheet, number)[..., 3] for number in range(21, 73)]
    assert len({card[:13, :10].tobytes() for card in cards}) == 13
    assert len({card[:22, :10].tobytes() for card in cards}) == 52
    assert not any(card[:10, 10:].any() or card[22:, :10].any() for card in cards)


@pytest.mark.parametrize(
    ("small", "large"),
    [
        (catalog.SMALL_CARDS, catalog.CARDS),
        (catalog.SMALL_CARDS_FOUR_COLOUR, catalog.CARDS_FOUR_COLOUR),
    ],
)
def test_a_small_card_has_the_index_of_the_large_one_with_its_number(small, large):
    for number in range(21, 73):
        assert np.array_equal(tile(small, number)[3:12, 2:10], tile(large, number)[3:12, 3:11])


def test_the_tray_holds_eight_decks_and_has_a_mark_for_each_half():
    tops = [stage.TRAY_FLOOR - halves * stage.DECK_HEIGHT // 2 for halves in range(16, 0, -1)]
    stack = tile(catalog.TRAY, catalog.TRAY_CARDS)[..., 3].any(axis=1)
    assert np.flatnonzero(stack).tolist() == list(range(tops[0], stage.TRAY_FLOOR))
    posts = tile(catalog.TRAY, catalog.TRAY_FRAME)[: stage.TRAY_FLOOR]
    assert [y for y, row in enumerate(posts) if palette.GOLD in colours(row)] == tops[::2]
    assert [y for y, row in enumerate(posts) if palette.SHADE in colours(row)] == tops[1::2]


def test_the_cards_in_the_shoe_fill_their_span_and_are_never_hidden():
    cards = tile(catalog.SHOE, catalog.SHOE_CARDS)[..., 3] > 0
    for face in catalog.SHOE_FACES:
        seen = cards & (tile(catalog.SHOE, face)[..., 3] == 0)
        assert np.flatnonzero(seen.any(axis=0)).tolist() == list(range(*stage.SHOE_CARDS_SPAN))


@pytest.mark.parametrize("name", catalog.CHAMPION_NAMES)
def test_a_champion_has_the_same_skin_at_both_sizes(name):
    def skin(picture):
        tones = palette.PEACH, palette.SKIN, palette.TAN, palette.BRONZE, palette.UMBER
        return max(tones, key=lambda tone: (picture == (*tone, 255)).all(axis=2).sum())

    large = tile(catalog.CHAMPIONS, catalog.champion(name))
    assert skin(large) == skin(tile(*catalog.portrait(name)))
