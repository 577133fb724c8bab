import re

import pytest

from analysis import chart_file
from tests.odds.reference import chart_of

CHART = chart_of("2D_H17_DA2_DAS_SP4_LS")
TEXT = chart_file.to_csv(CHART)
HEADER, *LINES = TEXT.splitlines()
HARD_9 = "hard 9,Dh,Dh,Dh,Dh,Dh,H,H,H,H,H"


def each_line(change):
    return "\n".join(",".join(change(line.split(","))) for line in TEXT.splitlines())


SAVED_AS = {
    "written": TEXT,
    "semicolons": TEXT.replace(",", ";"),
    "tabs": TEXT.replace(",", "\t"),
    "byte-order mark": "\ufeff" + TEXT,
    "windows": TEXT.replace("\n", "\r\n"),
    "old mac": TEXT.replace("\n", "\r"),
    "upper case": TEXT.upper(),
    "lower case": TEXT.lower(),
    "blank rows": TEXT.replace("\n", "\n\n,,,,,,,,,,\n"),
    "title and note": f"My chart, 2 decks; H17\n\n{TEXT}\nFrom a book, page 7\n",
    "all of those": "\ufeffMine, v2;;;\r\n;;;\r\n" + TEXT.upper().replace(",", ";"),
    "quotes and spaces": each_line(lambda fields: [f' "{field} "' for field in fields]),
    "a margin and notes": each_line(lambda fields: ["", *fields, "notes", ""]),
    "ace first": each_line(lambda fields: [fields[0], fields[-1], *fields[1:-1]]),
    "two label columns": TEXT.replace(" ", ",").replace("hand", "kind,hand"),
    "sorted": "\n".join([HEADER, *sorted(LINES)]),
    "a header for each part": TEXT.replace("soft 13", f"Soft totals\n{HEADER}\nsoft 13"),
    "10 for T": TEXT.replace("T", "10"),
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_a_chart_reads_the_same_however_it_was_saved(name, tmp_path):
    path = tmp_path / "chart.csv"
    path.write_bytes(SAVED_AS[name].encode())
    assert chart_file.read(path) == CHART


def test_a_title_in_a_windows_code_page(tmp_path):
    path = tmp_path / "chart.csv"
    path.write_bytes(f"Stratégie\n{TEXT}".encode("cp1252"))
    assert chart_file.read(path) == CHART


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (HARD_9, HARD_9.replace("9,Dh", "9,X"), "line 6: row hard 9, column 2: 'X' is not a play"),
        (HARD_9, HARD_9.replace("9,Dh", "9,SP"), "row hard 9, column 2: 'SP' is not a play"),
        (HARD_9, HARD_9.replace("Dh,H", "Dh,"), "row hard 9, column 7 is empty"),
        (HARD_9, HARD_9[:-2], "row hard 9, column A is empty"),
        (HARD_9, "hard 9", "row hard 9, column 2 is empty"),
        (HARD_9, HARD_9 + ",S", "row hard 9 has more plays"),
        (HARD_9, "", "there is no row for hard 9"),
        (HARD_9, f"{HARD_9}\n{HARD_9}", "line 7: a second row for hard 9"),
        ("hard 9", "hard 29", "'hard 29' is not a row"),
        ("9,T,A", "9,T", "one column for A, and has 0"),
        ("9,T,A", "9,T,A,K", "one column for T, and has 2"),
        (HEADER, "", "no line names the dealer's cards"),
    ],
)
def test_a_mistake_is_named(old, new, message):
    assert old in TEXT
    with pytest.raises(ValueError, match=re.escape(message)):
        chart_file.from_csv(TEXT.replace(old, new))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no line names"),
        (TEXT.encode("utf-16"), "UTF-8"),
        (bytes(range(256)) * 20, "no line names"),
        (TEXT.encode() + b"\n" * chart_file.MOST_BYTES, "at most 100,000 bytes"),
    ],
    ids=["empty", "UTF-16", "binary", "huge"],
)
def test_a_file_that_is_no_chart(content, message, tmp_path):
    path = tmp_path / "chart.csv"
    path.write_bytes(content)
    with pytest.raises(ValueError, match=f"chart.csv: .*{message}"):
        chart_file.read(path)
