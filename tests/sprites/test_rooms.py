"""The rooms and their people fit the stage, and each is its own."""

from itertools import combinations

import numpy as np
import pytest

from game.casino import CAST, VENUES
from scripts.art.rooms import ROOMS
from sprites import catalog, palette, stage
from tests.sprites.looking import box, colours, pixels, tile

PEOPLE = catalog.DEALER_NAMES + catalog.PLAYER_NAMES


def test_every_venue_and_every_player_is_drawn():
    drawn = dict(zip(catalog.ROOM_NAMES, catalog.DEALER_NAMES, strict=True))
    assert drawn == {name: venue.dealer for name, venue in VENUES.items()}
    assert set(palette.FELTS) == set(VENUES)
    assert set(catalog.PLAYER_NAMES) == set(CAST)


def test_each_room_has_its_own_felt_and_rail():
    assert len({felt.base for felt in palette.FELTS.values()}) == len(ROOMS)
    assert len({look.padding for _, look in ROOMS.values()}) == len(ROOMS)


@pytest.mark.parametrize("name", catalog.ROOM_NAMES)
def test_a_room_is_plain_wherever_the_game_writes_on_it(name):
    room = pixels(f"room_{name}.png")
    assert room.shape == (stage.HEIGHT, stage.WIDTH, 4)
    assert room[..., 3].all()
    assert colours(box(room, *stage.LETTERING)) == {palette.FELTS[name].base}
    for area in (box(room, *stage.SIGN), room[: stage.WALL_TOP], room[stage.TABLE_BOTTOM :]):
        assert colours(area) == {palette.INK}


@pytest.mark.parametrize("name", catalog.ROOM_NAMES)
def test_idle_motion_starts_from_the_backdrop_and_moves_at_every_tick(name):
    frames = [tile(catalog.IDLE, catalog.idle_frame(name, tick)) for tick in range(5)]
    still = box(pixels(f"room_{name}.png"), *stage.IDLE, catalog.IDLE.width, catalog.IDLE.height)
    assert np.array_equal(frames[0], still)
    assert np.array_equal(frames[4], still)
    assert not any(map(np.array_equal, frames, frames[1:]))


@pytest.mark.parametrize("name", catalog.ROOM_NAMES)
def test_nothing_that_moves_is_cut_off_by_its_tile(name):
    wall, _ = ROOMS[name]
    moved = np.any([wall(tick) != wall(0) for tick in range(1, catalog.IDLE_FRAMES)], axis=0)
    x, y = stage.IDLE
    inside = box(moved, x, y - stage.WALL_TOP, catalog.IDLE.width, catalog.IDLE.height)
    assert inside.sum() == moved.sum()


@pytest.mark.parametrize("name", PEOPLE)
def test_a_face_changes_only_a_little_and_keeps_the_outline(name):
    """The game can then draw one face straight over another."""
    faces = [tile(*catalog.portrait(name, face)) for face in catalog.FACES]
    for one, other in combinations(faces, 2):
        assert np.array_equal(one[..., 3], other[..., 3])
        assert 6 <= (one != other).any(axis=2).sum() <= 100


@pytest.mark.parametrize(
    "names", [catalog.DEALER_NAMES, catalog.PLAYER_NAMES, catalog.AVATAR_NAMES]
)
def test_any_two_silhouettes_differ_by_a_tenth(names):
    shapes = {name: tile(*catalog.portrait(name))[..., 3] > 0 for name in names}
    for one, other in combinations(names, 2):
        differing = (shapes[one] ^ shapes[other]).sum() / (shapes[one] | shapes[other]).sum()
        assert differing >= 0.1, (one, other)
