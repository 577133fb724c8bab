import pytest

from game.core import TABLES, Action, Hand, card_of
from game.counting import IndexStrategy
from game.counting.index_file import from_csv
from game.odds import basic_chart
from tests.odds.reference import DATA, values

STRIP = TABLES["strip"]
FILE = DATA / "i18_fab4.csv"
TEXT = FILE.read_text()
PUBLISHED = from_csv(TEXT)
HEADER = TEXT.splitlines()[0] + "\n"


def play(cards, up, count, indices=PUBLISHED, **more):
    hand = Hand.of(*map(card_of, values(cards)), **more)
    chart = IndexStrategy.at(count, basic_chart(STRIP), indices).chart
    return str(chart.action(hand, values(up)[0], hand.legal_actions(STRIP)))


@pytest.mark.parametrize(
    ("cards", "up", "count", "action"),
    [
        ("T 2", "3", 2, "stand"),
        ("T 2", "3", 1, "hit"),
        ("T 2", "4", -1, "hit"),
        ("T 6", "T", 5, "surrender"),  # The chart's surrender comes before the index to stand.
        ("T 4 2", "T", 0, "stand"),
        ("T 4 2", "T", -1, "hit"),
        ("T 5", "T", 0, "surrender"),
        ("T 5", "T", -1, "hit"),
        ("T 2 3", "T", 4, "stand"),
        ("8 8", "T", 9, "split"),  # A pair that is split ignores its total's indices.
        ("6 6", "3", -5, "split"),
        ("7 7", "T", 3, "surrender"),  # One that is not follows them.
        ("5 5", "A", 4, "double"),
        ("5 3 2", "A", 4, "hit"),
        ("T T", "6", 4, "split"),
        ("T T", "6", 3, "stand"),
    ],
)
def test_index_plays(cards, up, count, action):
    assert play(cards, up, count) == action


def test_indices_hold_after_a_split():
    assert play("T 6", "T", 0, from_split=True) == "stand"
    assert play("2 7", "2", 1, from_split=True) == "double"


def test_a_pair_has_its_own_surrender_and_falls_back_on_its_total():
    indices = from_csv(HEADER + "surrender_pair,8,T,2,R,-\npair,4,6,5,Ph,H\nhard,8,6,2,Dh,H")
    assert [play("8 8", "T", count, indices) for count in (1, 2)] == ["split", "surrender"]
    assert [play("4 4", "6", count, indices) for count in (1, 2, 5)] == ["hit", "double", "split"]


def test_insurance_and_no_indices():
    chart = basic_chart(STRIP)
    assert [IndexStrategy.at(count, chart, PUBLISHED).insures for count in (2, 3)] == [False, True]
    assert IndexStrategy.at(9, chart, ()) == IndexStrategy(chart, insures=False)
    assert PUBLISHED[0].at_or_above == (Action.INSURE,)
