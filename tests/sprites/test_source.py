"""The text format of the art, and what a slip in it reports."""

import pytest

from scripts.art.picture import blank, pack, rgba
from scripts.art.source import parse
from sprites.catalog import ICONS


def test_grids_stand_side_by_side_under_their_names():
    grids = parse("; a comment\n= ;  =\n  k.  Y\n  .k  y\n")
    assert {name: grid.tolist() for name, grid in grids.items()} == {
        ";": [["k", "."], [".", "k"]],
        "=": [["Y"], ["y"]],
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("= a\nkk\nk", "line 3: a is 2 wide, not 1"),
        ("= a b\nkk", "line 2: 1 grids under 2 names"),
        ("= a\nk\n= a\nk", "line 3: a is drawn twice"),
    ],
)
def test_a_slip_is_reported_with_its_line(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_an_unknown_colour_letter_is_named():
    with pytest.raises(ValueError, match="'@' is not a colour letter"):
        rgba(blank(1, 1, "@"))


def test_a_sprite_too_big_for_its_tile_is_refused():
    with pytest.raises(ValueError, match=r"sprite 2 does not fit a tile of icons\.png"):
        pack(ICONS, [blank(9, 9), blank(10, 9)], 2)
