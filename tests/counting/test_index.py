import pytest

from game.core import TABLES, Action, Hand, card_of
from game.counting import IndexStrategy, read_indices, to_csv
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


def test_a_file_is_written_as_it_was_read():
    assert to_csv(read_indices(FILE)) == TEXT


@pytest.mark.parametrize(
    "content",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace(",", "\t").replace("-", "−").encode("utf-16"),
        ("Índices de José, édition spéciale;;\n\n" + TEXT.replace(",", ";")).encode("cp1252"),
        (TEXT.upper().replace(",", " , ") + ",,,,,\nChecked in May\n").encode(),
        TEXT.replace(",T,", ",10,").replace(",4,S", ",+4.0,S").encode(),
        TEXT.replace("pair,T", 'pair,"T,T"').replace("at_or_above", "At or above").encode(),
        "".join(f"x,{','.join(line.split(',')[::-1])}\n" for line in TEXT.split()).encode(),
        (TEXT + "#hard,16,8,7,S,H\n").encode(),
    ],
    ids=range(8),
)
def test_files_as_people_save_them(tmp_path, content):
    (tmp_path / "mine.csv").write_bytes(content)
    assert read_indices(tmp_path / "mine.csv") == PUBLISHED


def test_every_problem_is_listed_by_row():
    rows = {
        "hard,16,T,0,S,H": None,
        "hard,16,10,1,S,H": "row 2 has an index for hard 16 against T already",
        "hrd,15,T,4,S,H": "kind 'hrd' is not one of",
        "hard,23,X,1.5,S,": "hand '23' is not a hard total from 5 to 21; up 'X' is not a card",
        "hard,12,2,,S,H": "index is empty",
        "hard,12,3,2,P,H": "only a pair can",
        "surrender,15,9,2,S,H": "must be R to surrender",
        "insurance,any,T,3,insure,decline": "must be A",
        "hard 13 2 -1 S H": "kind 'hard 13 2 -1 S H'",
    }
    with pytest.raises(ValueError, match="8 rows have problems") as refusal:
        from_csv(HEADER + "\n".join(rows))
    lines = str(refusal.value).splitlines()[1:]
    for number, (line, cause) in enumerate(zip(lines, list(rows.values())[1:], strict=True), 3):
        assert f"row {number}: " in line
        assert cause in line


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no row names all the columns"),
        ("kind;hand;up;index;below", "lacks at_or_above"),
        (HEADER, "no indices"),
        (None, "cannot read"),
        pytest.param(TEXT * 3, r"44 rows have problems, the first 20 here:(\n.*){20}$", id="many"),
        pytest.param(TEXT * 300, "at most 100,000 bytes", id="large"),
    ],
)
def test_a_file_that_gives_no_indices(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "mine.csv").write_text(content)
    with pytest.raises(ValueError, match=cause):
        read_indices(tmp_path / "mine.csv")
