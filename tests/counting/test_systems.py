import argparse
import subprocess
import sys

import pytest

from analysis.commands.counter_flags import add_system
from game.core import DECK
from game.counting import HI_LO, SYSTEMS, System, system_named
from tests.odds.reference import rows


@pytest.mark.parametrize("row", rows("systems"), ids=lambda row: row["system"])
def test_the_systems_have_their_published_tags(row):
    system = system_named(row["system"])
    assert system.tags == tuple(float(row[card]) for card in "A23456789T")
    assert system.balanced == (row["system"] != "KO")


@pytest.mark.parametrize(
    ("running", "unseen", "count"), [(6, 156, 2), (5, 156, 1), (-1, 311, -1), (0, 9, 0), (3, 0, 0)]
)
def test_the_true_count_is_rounded_down(running, unseen, count):
    assert HI_LO.count(running, unseen) == count


def test_halves_count_in_halves():
    halves = SYSTEMS["halves"]
    assert (halves.scale, HI_LO.scale) == (2, 1)
    assert halves.running(DECK[1:2], decks=6) == 0.5
    assert halves.count(1.5, 26) == 3


def test_ko_goes_by_the_running_count_and_ends_every_shoe_on_4():
    ko = SYSTEMS["ko"]
    assert [ko.start(decks) for decks in (1, 2, 6, 8)] == [0, -4, -20, -28]
    assert ko.running(DECK * 6, decks=6) == 4
    assert ko.count(-7, 100) == -7


def chosen(*words):
    parser = argparse.ArgumentParser(exit_on_error=False)
    add_system(parser)
    return parser.parse_args(words).system


@pytest.mark.parametrize(
    "words",
    [
        (),
        ("--system", "HiLo"),
        ("--tags", "-1 1 1 1 1 1 0 0 0 -1"),
        ("--tags", "-1,1,1,1,1,1,0,0,0,-1"),
        ("--tags", "-1 1 1 1 1 1 0 0 0 -1 -1 -1 -1"),
        ("--tags", "[−1, +1, +1, +1, +1, +1.0, 0, 0, 0, −1]"),
    ],
)
def test_hi_lo_however_it_is_asked_for(words):
    assert chosen(*words) is HI_LO


@pytest.mark.parametrize(
    ("flag", "text", "cause"),
    [
        ("--system", "red 7", "they are hi-lo, ko"),
        ("--tags", "1 1 -1", "ten tags.*not 3"),
        ("--tags", "-1 1 1 1 1 1 0 0 x -1", "'x' is not a number"),
        ("--tags", "-1 1 1 1 1 1 0 0 0.3 -1", "not 0.3"),
        ("--tags", "-1 1 1 1 1 1 0 0 nan -1", "not nan"),
        ("--tags", "0 0 0 0 0 0 0 0 0 0", "all the same"),
    ],
)
def test_bad_systems_are_refused_with_the_cause(flag, text, cause):
    with pytest.raises(argparse.ArgumentError, match=cause):
        chosen(flag, text)


def test_custom_tags_may_be_any_sequence():
    assert System([0, 0, 0, 0, 1.0, 0, 0, 0, 0, 0]).tags == (0, 0, 0, 0, 1, 0, 0, 0, 0, 0)


def test_importing_loads_no_numpy():
    code = "import sys, game.counting; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("text", ["-1 ½ 1 1 1½ 1 ½ 0 −½ -1", "-1 1/2 1 1 3/2 1 +1/2 0 -1/2 -1"])
def test_halves_as_books_print_them(text):
    assert System.from_text(text) is SYSTEMS["halves"]


def test_the_ten_valued_ranks_share_one_tag():
    with pytest.raises(ValueError, match="give ten tags"):
        System.from_text("-1 1 1 1 1 1 0 0 0 -1 -1 -1 -2")


def test_each_way_to_round_a_true_count():
    def counts(rounding):
        system = System(HI_LO.tags, rounding=rounding)
        return [system.count(running, unseen=208) for running in (-8, -7, -1, 1, 6, 7)]

    assert counts("down") == [-2, -2, -1, 0, 1, 1]
    assert counts("toward zero") == [-2, -1, 0, 0, 1, 1]
    assert counts("to the nearest") == [-2, -2, 0, 0, 2, 2]


def test_a_system_that_leaves_the_ace_out_is_named_as_having_no_side_count():
    named = [name for name, system in SYSTEMS.items() if "no ace side count" in str(system)]
    assert named == ["hi-opt-1", "hi-opt-2", "omega-2"]
    assert all(system_named(str(system)) is system for system in SYSTEMS.values())


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_known_system_in_any_order_that_books_print(system):
    ace, *middle, ten = system.tags
    for tags in ([*middle, ten, ace], [*middle, *[ten] * 4, ace], [ace, *middle, *[ten] * 4]):
        assert System.from_text(" ".join(map(str, tags))) is system
    assert System.from_text(system.tags_text) is system


@pytest.mark.parametrize(
    "text", ["2-6:+1 7-9:0 10-A:-1", "2,3,4,5,6 = 1; T, J, Q, K, A = −1", "{'2-6': 1, 'T-A': -1}"]
)
def test_tags_by_card(text):
    assert System.from_text(text) is HI_LO


@pytest.mark.parametrize(
    "tags",
    [
        (-2, 1, 2, 2, 2, 2, 1, 0, 0, -2),  # Revere's point count
        (0, 1, 2, 2, 3, 2, 2, 1, -1, -3),  # Uston's advanced point count
        (4, 4, 4, 4, 4, 4, 4, 4, 4, -9),  # Thorp's ten count
        (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1),  # Red Seven, with half for each seven
    ],
)
def test_other_tags_with_the_ace_last_are_refused_with_both_readings(tags):
    assert System.from_text(str(tags)).tags == tags
    with pytest.raises(ValueError, match="seem to run from 2 to ace") as refusal:
        System.from_text(str(tags[1:] + tags[:1]))
    assert System(tags).tags_text in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "cause"), [("2-6:1 6:2", "two tags"), ("B:1", "not a card"), ("5:1 A", "its tag")]
)
def test_tags_by_card_that_are_unclear(text, cause):
    with pytest.raises(ValueError, match=cause):
        System.from_text(text)
