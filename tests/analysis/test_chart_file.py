"""Charts are read as people write them, and never guessed at."""

import contextlib
import csv
import json
import random
import re
import zipfile
from pathlib import Path

import pytest

from analysis import chart_file
from game.coach.cells import OPENING_HANDS
from game.core import TABLES, Action
from game.odds import ROWS, UPCARDS, Chart, Row, basic_chart, chart_edge, parse_cell
from game.reading import sheets
from tests.analysis import chart_writer
from tests.odds.reference import chart_of

DATA = Path(__file__).parents[1] / "data" / "charts"
STRIP = TABLES["strip"]
NO_DAS = STRIP.changed(das=False)
CHART = chart_of("6D_S17_DA2_DAS_SP4_LS")
TEXT = chart_file.to_csv(CHART)
HEADER, *LINES = TEXT.splitlines()
GRID = [line.split(",") for line in TEXT.splitlines()]
HARD_9 = "hard 9,H,Dh,Dh,Dh,Dh,H,H,H,H,H"
BARE = [line.split(" ")[1] for line in LINES]
HARD, SOFT, PAIRS = BARE[:17], BARE[17:26], BARE[26:]
NO_SURRENDER = TEXT.replace("Rh", "H")
BY_CARDS = [
    (
        ",".join(str(card.rank) for card in hand.cards),
        ",".join(CHART.printed(row, up) for up in UPCARDS),
    )
    for hand in OPENING_HANDS
    for row in [Chart.row(hand, hand.legal_actions(STRIP))]
]


@pytest.fixture
def read(tmp_path):
    def read(text, rules=STRIP, encoding="utf-8"):
        path = tmp_path / "chart.csv"
        path.write_bytes(text.encode(encoding))
        return chart_file.read_chart(path, rules)

    return read


def joined(*lines):
    return "\n".join(lines) + "\n"


def each_line(change, between=","):
    return joined(*(between.join(change(fields)) for fields in GRID))


def without(pattern, text=TEXT):
    return re.sub(f"^({pattern}),.*\n", "", text, flags=re.MULTILINE)


def renamed(pattern, name, text=TEXT):
    return re.sub(f"^{pattern},", f"{name},", text, flags=re.MULTILINE)


def beside(*blocks):
    """Blocks of 11 columns side by side, with no column between them."""
    filled = ([*block, *["," * 10] * (20 - len(block))] for block in blocks)
    return joined(*map(",".join, zip(*filled, strict=True)))


WRITTEN_AS = {
    "written": TEXT,
    "upper case": TEXT.upper(),
    "blank rows": TEXT.replace("\n", "\n\n,,,,,,,,,,\n"),
    "title and note": f"My chart, 2 decks; H17\n\n{TEXT}\nFrom a book, page 7\n",
    "a stray quote": f'"My chart\n{TEXT}',
    "quotes and spaces": each_line(lambda fields: [f' "{field} "' for field in fields]),
    "a margin and notes": each_line(lambda fields: ["", *fields, "notes", ""]),
    "sorted": joined(HEADER, *sorted(LINES)),
    "page numbers": joined(HEADER, *HARD, "Page 1 of 2", *SOFT, *LINES[26:], "2 of 2").replace(
        ",", " "
    ),
    "the fallback first": TEXT.replace("Rh", "H/R").replace("Ds", "S/D"),
    "a list with the play first": "action,hand,dealer\n"
    + "".join(
        f"{play},{hand.replace('hard ', '')},{up}\n"
        for hand, *plays in GRID[1:]
        for up, play in zip(GRID[0][1:], plays, strict=True)
    ),
    "a list of phrases": "".join(
        f"{hand} vs {up}: {play}\n"
        for hand, *plays in GRID[1:]
        for up, play in zip(GRID[0][1:], plays, strict=True)
    ),
    "no corner": TEXT.replace("hand,", ""),
    "floats": re.sub(r"(\d+)", r"\1.0", TEXT.replace(" ", ",").replace("hand", "kind,total")),
    "named columns": TEXT.replace(HEADER, HEADER.replace(",", ",dealer_")),
    "an x in the corner": TEXT.replace("hand,", "x,"),
    "columns as R names them": TEXT.replace(HEADER, re.sub(r"(\d)", r"X\1", HEADER)),
    "pairs with a suffix": renamed(r"pair (\w)", r"\1P"),
    "soft totals both ways": re.sub(r"soft (\d+)", lambda n: f"{int(n[1]) - 10}/{n[1]}", TEXT),
    "no titles, aces last as 2": joined(
        HEADER,
        *HARD,
        *SOFT,
        *(f"{2 * row.number}{n[1:]}" for row, n in zip(ROWS[26:], PAIRS, strict=True)),
    ),
    "aces as a soft pair": renamed("pair A", "12 soft pair", renamed("pair 6", "hard pair 6")),
    "a column for each card": joined(
        HEADER.replace("hand", "card1,card2"), *map(",".join, BY_CARDS)
    ),
    "html": "<table>\n"
    + each_line(lambda f: ["<tr>", *(f'<td class="c"><b>{n}</b></td>' for n in f), "</tr>"], "\n"),
    "html with spans": each_line(lambda f: ["<tr>", *(f"<td>{n}" for n in f), "</tr>"], "")
    .replace("<td>H" * 10, '<td colspan="10">Hit')
    .replace("\n", ""),
    "a header behind a #": TEXT.replace("hand,", "# "),
    "pairs as two of a card": renamed("pair 8", "8x2", renamed(r"pair ([^8])", r"Two \1s")),
    "soft totals before an ace": renamed(r"soft (\w+)", r"\1A"),
    "aces as a second 11": renamed("pair A", "11"),
    "aces as a second 12": joined(
        HEADER,
        *LINES[:26],
        "Pairs",
        *(f"{row.total.points}{n[1:]}" for row, n in zip(ROWS[26:], PAIRS, strict=True)),
    ),
    "coloured squares": TEXT.replace(",H", ",🟩 H").replace(",P", ",🟡P").replace(",S", ",⬜ S"),
    "every two cards": joined(HEADER, *(f'"{cards}",{plays}' for cards, plays in BY_CARDS)),
    "all tens in one": TEXT.replace(",T,A", ",10/J/Q/K,A (11)"),
    "ace twice": each_line(lambda f: [f[0], f[-1], *f[1:]]).replace("A,2", "1,2", 1),
    "labels on the right": each_line(lambda fields: ["", *fields[1:], fields[0]]),
    "labels on both sides": each_line(lambda fields: [*fields, fields[0]]),
    "kind last": joined(HEADER, *(f"{line[5:]},{line[:4]}" for line in LINES)),
    "kind last, by initial": joined(f"{HEADER},type", *(f"{n[5:]},{n[0]}" for n in LINES)),
    "kind after the total": renamed(r"(\w+) (\w+)", r"\2,\1").replace("hand", "hand,kind"),
    "kind only on its first row": joined(
        f",{HEADER}",
        *(
            f"{'' if at else kind},{line}"
            for kind, lines in (("Hard", HARD), ("Soft", SOFT), ("Pairs", PAIRS))
            for at, line in enumerate(lines)
        ),
    ),
    "a column for soft": renamed(
        r"(pair \w)",
        r"\1,",
        renamed(r"soft (\d+)", r"\1,True", renamed(r"hard (\d+)", r"\1,False")),
    ).replace("hand", "total,is_soft"),
    "names from code": TEXT.replace("Dh", "DOUBLE_OR_HIT").replace("Ds", "Action.DoubleOrStand"),
    "nothing to decide on 21": without("hard 21|soft 21") + f"21{',-' * 10}\nAT{',BJ' * 10}\n",
    "an empty column": each_line(lambda fields: [*fields[:5], "", *fields[5:]]),
    "a caption down the side": each_line(lambda f: ["Your cards" * (f[0] == "hard 9"), *f]),
    "suffixes": renamed(r"(h|s)\w+ (\w+)", r"\2\1", renamed(r"pair (\w)", r"\1s")),
    "pairs unquoted": renamed(r"pair (\w)", r"\1,\1"),
    "pairs in words": renamed("pair A", "Aces", renamed("pair 8", "Pair of eights")),
    "pairs as 1111": renamed("pair A", "1111", renamed("pair T", "J-Q")),
    "soft totals after an ace": renamed(r"soft (\w+)", r"A\1"),
    "soft by the other card": joined(
        HEADER, *HARD, "Soft", *(f"{int(n[:2]) - 11}{n[2:]}" for n in SOFT), "Pairs", *PAIRS
    ),
    "soft totals titled Aces": joined(HEADER, *HARD, "Aces", *SOFT, "Doubles", *PAIRS),
    "soft by the other card, under Ace +": joined(
        HEADER,
        *HARD,
        HEADER.replace("hand", "Ace +"),
        *(f"{int(n[:2]) - 11}{n[2:]}" for n in SOFT),
        *LINES[26:],
    ),
    "hands to double titled Doubles": joined(
        HEADER, *HARD[:4], *HARD[7:], *LINES[17:], "Doubles", *HARD[4:7]
    ),
    "totals that are bust": joined(
        HEADER, *HARD, *(f"{total}{',S' * 10}" for total in range(22, 31)), *LINES[17:]
    ),
    "one row for a bust": f"{TEXT}22+{',Bust' * 10}\n",
    "twos straight after 21": joined(
        HEADER, *HARD, "2" + PAIRS[0], *without("pair 2").split("\n")[18:]
    ),
    "lists": renamed("pair 2", '"2,2/3,3"', without("pair 3")),
    "lists of totals": renamed("hard 13", '"13,14"', without("hard 14")),
    "no titles": joined(HEADER, *HARD, *SOFT, *PAIRS),
    "no titles, falling": joined(HEADER, *HARD[::-1], *SOFT[::-1], HEADER, *PAIRS[::-1]),
    "A,A among the soft hands": TEXT.replace("soft 13", f"AA{',H' * 10}\nsoft 13"),
    "blackjack, insurance": renamed("soft 21", "BJ") + f"Insurance{',N' * 10}\n",
    "never-split pairs left out": without("pair [5T]"),
    "end rows left out": without("hard (5|6|7|18|19|20|21)|soft 2."),
    "always": re.sub("pair 8.*", "8 8,Always split", TEXT),
    "only the splits marked": joined(
        HEADER, *LINES[:26], *(re.sub(",(H|S|Dh)", ",", line) for line in LINES[26:])
    ),
    "surrender, untitled": f"{NO_SURRENDER}15,,,,,,,,,R,\n16,,,,,,,,R,R,R\n",
    "surrender, three columns": f"{NO_SURRENDER}\nSurrender,9,10,A\n16,Y,Y,Y\n15,N,Y,N\n",
    "surrender, whole rows": joined(NO_SURRENDER, "Surrender", *HARD[10:12]),
    "surrender as a rule": joined("Late surrender", HEADER, *HARD, *LINES[17:]).replace(",P", ",Y"),
    "rules in a title": joined("Dealer stands on soft 17", HEADER, *HARD, *LINES[17:]),
    "one header, side by side": beside(
        [HEADER, *HARD], [f"Soft{',' * 10}", *SOFT], [f"Pairs{',' * 10}", *PAIRS]
    ),
    "a legend at the side": TEXT.replace(HARD_9, f"{HARD_9},P,Split").replace(",Rh", ",X")
    + ",X = Surrender\n",
    "a legend of its own": TEXT.replace(",S", ",P2").replace(",Ds", ",B").replace(",Rh", ",X")
    + "P2: stand\nB = double if allowed, otherwise stand; X = surrender",
    "a legend that swaps codes": TEXT.replace(",S", ",St").replace(",P", ",S") + "S,Split\n",
    "digits with a legend": re.sub(r",H\b", ",1", TEXT).replace(",S", ",0") + "0 = stand, 1 = hit",
    "a key above": f"Hit,Stand,Double,Split\nP,Split\n{joined(HEADER, *HARD, *LINES[17:])}",
    "odds under it": joined(TEXT, HEADER, f"hard 16{',-0.54' * 10}"),
    "single spaces": each_line(list, between=" "),
    "spaces, sparse": each_line(lambda f: [f"{f[0]:9}", *(f"{n:3}" for n in f[1:])], "").replace(
        "Rh", "H "
    )
    + f"Surrender\n15{'R':>32}\n16{'R':>29}  R  R\nH = Hit  S = Stand  P = Split\n",
    "a drawn box": each_line(lambda f: ["", *(f" {n} " for n in f), "\n├───┼───┤"], "│"),
    "bold markdown": each_line(lambda f: ["", *(f" **{n}** " for n in f), ""], "|"),
    "lists of strings": each_line(lambda f: [f"['{f[0]}'", *(f" '{n}'" for n in f[1:]), "]"]),
    "turned": joined(*map(",".join, zip(*GRID, strict=True))),
    "one play on each line": joined(
        "player_total,is_soft,is_pair,dealer_card,action",
        *(
            f"{row.total.points if row.kind != 'pair' else 2 * row.number},"
            f"{row.kind == 'soft'},{row.kind == 'pair'},{up},{CHART.printed(row, up)}"
            for row, up in CHART.cells
        ),
    ),
}


@pytest.mark.parametrize("name", WRITTEN_AS)
def test_a_chart_reads_the_same_however_it_is_written(read, name):
    assert read(WRITTEN_AS[name]) == CHART


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Stratégie", "cp1252"),
        ("Стратегия игры", "cp1251"),
        ("基本戦略", "cp932"),
        ("", "utf-16-le"),
    ],
)
def test_encodings(read, title, encoding):
    assert read(f"{title}\n{TEXT}", encoding=encoding) == CHART


@pytest.mark.parametrize("seed", [*range(100), 301, 618, 1031])
def test_a_random_chart_in_a_random_layout(seed, tmp_path):
    source = random.Random(seed)
    lines = chart_writer.random_chart(source)
    path = chart_writer.write(source, lines, tmp_path)
    assert repr(chart_file.read_chart(path, STRIP)) == repr(chart_writer.as_chart(lines))


def test_a_workbook_with_named_sheets_and_a_merged_play(tmp_path):
    hard = [HEADER, "5-8,Hit", *HARD[4:]]
    pages = {"Hard": hard, "Soft": [HEADER, *SOFT], "Pairs": [HEADER, *PAIRS], "About": ["Mine"]}
    grids = {name: [line.split(",") for line in lines] for name, lines in pages.items()}
    path = chart_writer.workbook(tmp_path / "chart.XLSX", grids, merged="B2:K2")
    assert chart_file.read_chart(path, STRIP) == CHART


@pytest.mark.parametrize("path", sorted((DATA / "read").iterdir()), ids=lambda path: path.name)
def test_the_layouts_of_public_charts(path):
    lacking = {"semicolons-face-columns.csv": "0.3411%", "spaces.txt": "0.4138%"}
    edge = chart_edge(STRIP, chart_file.read_chart(path, STRIP))
    assert f"{edge:.4%}" == lacking.get(path.name, "0.3332%")


@pytest.mark.parametrize(
    ("name", "lack"),
    [
        ("digit-codes", "row hard 4, columns 2, 3, 4, 5, 6, 7, 8, 9, T, A: '1' is not a play"),
        ("no-header", "no line names the dealer's cards"),
        ("no-labels", "rows that start with a hand"),
        ("private-letters", "line 24, row soft 18, columns 3, 4, 5, 6: 'B' is not a play"),
    ],
)
def test_a_code_that_only_its_author_knows(name, lack):
    with pytest.raises(ValueError, match=lack):
        chart_file.ChartFile(DATA / "refuse" / f"{name}.csv")


@pytest.mark.parametrize(
    ("code", "otherwise"),
    [("Ph", "H"), ("P/H", "H"), ("Pd", "Dh"), ("Ps", "S"), ("Y/N", "S"), ("split if DAS", "S")],
)
def test_a_hedged_split_needs_doubling_after_it(read, code, otherwise):
    text, place = TEXT.replace("pair 7,P", f"pair 7,{code}"), (Row("pair", 7), 2)
    assert read(text).printed(*place) == "P"
    assert read(text, NO_DAS).printed(*place).startswith(otherwise[0])
    assert read(text, NO_DAS).printed(Row("pair", 7), 3) == "P"


def test_a_chart_with_no_plain_split_always_splits(read):
    assert read(TEXT.replace(",P", ",Ph"), NO_DAS).printed(Row("pair", 8), 10) == "P"


def test_rule_effects_read_the_chart_for_each_rule(cli):
    path = (DATA / "read" / "split-if-das.csv").as_posix()
    effects = cli(f"edge --effects --json --strategy '{path}'").json["effects"]
    (edge,) = (each["house_edge"] for each in effects if each["change"] == "--no-das")
    assert f"{edge:.4%}" == "0.4749%"


@pytest.mark.parametrize("table", TABLES)
def test_our_own_charts_read_back_under_any_rules(read, table):
    chart = basic_chart(TABLES[table])
    text = chart_file.to_csv(chart)
    assert (re.findall("[Pp][hsd]", text), text.count("\n")) == ([], len(ROWS) + 1)
    for rules in TABLES.values():
        assert read(text, rules) == chart


def test_what_follows_a_split_of_aces_is_kept_in_a_row_of_its_own(read):
    chart = Chart({**CHART.cells, (Row("pair", 1), 6): parse_cell("Pdh")})
    text = chart_file.to_csv(chart)
    assert text.endswith("soft 12,H,H,H,H,Dh,H,H,H,H,H\n")
    assert read(text, NO_DAS) == read(text, TABLES["classic"]) == chart


def exports():
    with (DATA / "exported-1.0-edges.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))[1:]


@pytest.mark.parametrize(("name", "flags", "edge"), exports())
def test_charts_exported_by_version_1_mean_what_they_meant(name, flags, edge):
    rules = TABLES.get(flags.split()[1], NO_DAS.changed(surrender=False))
    path = DATA / "exported-1.0" / name
    _, *lines = (line.split(",") for line in path.read_text(encoding="utf-8").splitlines())
    codes = {row: line[1:] for row, line in zip(ROWS, lines, strict=True)}
    chart = chart_file.read_chart(path, rules)
    assert chart == chart_writer.as_chart(codes)
    assert chart_edge(rules, chart) == pytest.approx(float(edge), abs=1e-11)


def test_a_chart_that_only_hits_and_stands_needs_no_pairs(read):
    chart = read("You,2-6,7-A\n<12,H,H\n12-16,S,H\n17+,S,S\nsoft 13-17,H,H\nsoft 18+,S,S\n")
    assert [chart.code(Row("pair", 8), up) for up in UPCARDS] == [*"SSSSSHHHHH"]
    assert chart.cells[Row("pair", 1), 6] == (Action.HIT,)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("9,H,Dh", "9,H,X", "line 6, row hard 9, column 3: 'X' is not a play"),
        ("9,H,Dh", "9,H,H*", "column 3: 'H*' is not a play"),
        ("9,H,Dh", "9,H,H/S", "column 3: 'H/S' is not a play"),
        ("9,H,Dh", "9,H,SP", "column 3: 'SP' splits, but the hand is not a pair"),
        ("9,H,Dh", "9,H,N", "column 3: 'N' is an answer only for a pair"),
        ("9,H,Dh", "9,H,", "row hard 9, column 3: the cell is empty"),
        ("9,H,Dh", "9,H,,Dh", "row hard 9, column 3: the cell is empty"),
        ("pair 8,P", "pair 8,", "row pair 8, column 2: the cell is empty"),
        (HARD_9, HARD_9[:-2], "row hard 9, column A: the cell is empty"),
        (HARD_9, HARD_9 + ",S", "line 6: it has more plays"),
        (HARD_9, "", "there is no row for hard 9"),
        (LINES[-4], "", "there is no row for pair 8"),
        (LINES[-1], "", "there is no row for pair A"),
        (joined(*LINES[12:17]), "", "there is no row for hard 17"),
        (joined(*LINES[17:26]), "", "there are no rows for soft totals"),
        (HARD_9, f"{HARD_9}\n9,S{HARD_9[8:]}", "line 7, row hard 9, column 2: it differs"),
        ("hard 9", "hard 29", "line 6: 'hard 29' is not a hand"),
        (LINES[-1], f"{LINES[-1]}\nhard 3{',P' * 10}", "'hard 3' is no pair"),
        ("hard 21", "16 (3 cards)", "'16 (3 cards)' is not a hand"),
        (LINES[16], "21,Hit when you feel lucky", "'Hit when you feel lucky' is not a play"),
        ("hard 21", "", "line 18: the plays have no hand"),
        (HEADER, f"{HARD_9}\n{HEADER}", "line 1: there are plays that are not under a header"),
        (LINES[-1], f"{LINES[-1]}\nsome 16s,,,,,,,,,SUR", "'some 16s' is not a hand"),
        (LINES[-1], f"{LINES[-1]}\nInsurance,,,,,,,,,,Y", "line 38: a chart cannot take insurance"),
        ("9,T,A", "9,T", "line 2: it has more plays"),
        (HEADER, "", "no line names the dealer's cards"),
    ],
)
def test_a_mistake_is_named(read, old, new, message):
    assert old in TEXT
    with pytest.raises(ValueError, match=re.escape(message)):
        read(TEXT.replace(old, new))


def test_all_problems_are_told_at_once(read):
    text = each_line(lambda fields: [*fields, fields[-2]]).replace("A,T\n", "A,K\n")
    text = without("soft 15", text.replace("H,H\nhard 6", "H,S\nhard 6").replace("Ds", "?", 1))
    with pytest.raises(ValueError, match="cannot be read") as refusal:
        read(text)
    assert re.findall("^  (.*)", str(refusal.value), re.MULTILINE) == [
        "line 2, row hard 5, column T: it has both 'H' and 'S', but all such cards play alike",
        "line 23, row soft 18, column 3: '?' is not a play",
        "there is no row for soft 15",
    ]


def test_an_s_that_may_mean_split(read):
    with pytest.raises(ValueError, match="may mean split"):
        read(TEXT.replace(",S", ",ST").replace(",P", ",S"))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("chart.csv", b"", "no line names"),
        ("chart.csv", bytes(range(256)) * 20, "it is not text"),
        ("chart.csv", b"\n" * (sheets.MAX_BYTES + 1), "at most 5,000,000 bytes"),
        ("chart.csv", b"1\n" * 20_000, "10,000 lines"),
        ("chart.csv", f"{HEADER}\n".encode() * 9_000, "30,000 words or cells"),
        ("chart.csv", f"{HEADER},".encode() * 13, "12 tables side by side"),
        ("chart.xlsx", TEXT.encode(), "cannot be opened as a workbook"),
    ],
    ids=["empty", "binary", "huge", "long", "headers", "wide", "misnamed"],
)
def test_a_file_that_is_no_chart(name, content, message, tmp_path):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ValueError, match=f"{name}: .*{message}"):
        chart_file.ChartFile(tmp_path / name)


@pytest.mark.parametrize("name", WRITTEN_AS)
def test_no_row_is_passed_over(read, name):
    """Whichever hit is spoilt, with a play or with nonsense, the chart changes or is refused."""
    text, source = WRITTEN_AS[name], random.Random(name)
    hits = list(re.finditer(r"\bH\b(?! =)" if "digits" not in name else r"\bDh\b", text))
    for other in ("Ds", "Zz"):
        hit = source.choice(hits)
        with contextlib.suppress(ValueError):
            assert read(text[: hit.start()] + other + text[hit.end() :]) != CHART


AWKWARD = DATA / "awkward"
LEFT_OUT = "rows that are no part of a chart are left out, from "


@pytest.mark.parametrize(
    ("name", "text", "note"),
    [
        ("legend-in-merged-cells.xlsx", NO_SURRENDER, ""),
        ("beside-odds-sheet.xlsx", NO_SURRENDER, f"{LEFT_OUT}sheet 'Dealer ends', line 2"),
        ("followed-by-index-list.md", NO_SURRENDER, f"{LEFT_OUT}line 58"),
        ("two-charts-on-sheets.xlsx#without", NO_SURRENDER, ""),
        ("two-charts-on-sheets.xlsx#With surrender", TEXT, ""),
    ],
    ids=range(5),
)
def test_a_chart_among_other_things(read, name, text, note):
    file = chart_file.ChartFile(AWKWARD / name)
    assert (file.chart(STRIP), "".join(file.notes)) == (read(text), note)


def test_a_chart_with_no_pairs_plays_them_by_their_totals_and_says_so(cli):
    _, out, err = cli(f"chart --json --strategy '{AWKWARD / 'doubles-but-no-pairs.txt'}'")
    cells = json.loads(out)["cells"]
    assert (cells["pair 8"], cells["pair 5"]) == (cells["hard 16"], cells["hard 10"])
    assert "no rows for pairs, so they are played by their totals" in err


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("two-charts-on-sheets.xlsx", "'With surrender', 'Without'.\nTo choose one, .*#With"),
        ("two-charts-on-sheets.xlsx#Third", "its sheets are 'With surrender', 'Without'"),
        ("with-stray-cell.xlsx", "a stray cell near row 2,000, column 16,384"),
    ],
)
def test_a_workbook_that_is_not_one_chart(name, message):
    with pytest.raises(ValueError, match=message):
        chart_file.ChartFile(AWKWARD / name)


FAR_CELL = (
    b'<table:table-row table:number-rows-repeated="9000"><table:table-cell/></table:table-row>'
    b'<table:table-row><table:table-cell table:number-columns-repeated="1000"/>'
    b'<table:table-cell office:value-type="string"><text:p>x</text:p></table:table-cell>'
    b"</table:table-row>"
)


@pytest.mark.parametrize(
    ("added", "message"),
    [(FAR_CELL, "a stray cell near row 9,00"), (b" " * 20_000_000, "when it is unzipped")],
    ids=["far", "zipped"],
)
def test_a_small_workbook_that_would_fill_the_memory(tmp_path, added, message):
    end = b"</table:table>"
    with (
        zipfile.ZipFile(DATA / "read" / "numbered-rows.ods") as source,
        zipfile.ZipFile(tmp_path / "chart.ods", "w", zipfile.ZIP_DEFLATED) as book,
    ):
        for name in source.namelist():
            book.writestr(name, source.read(name).replace(end, added + end, 1))
    with pytest.raises(ValueError, match=message):
        chart_file.ChartFile(tmp_path / "chart.ods")


def test_advice_beside_a_chart_is_no_part_of_it(read):
    assert read(f"Surrender 14 vs 10 at +3\n{TEXT}Double 11 vs A if H17\nInsurance: 3+\n") == CHART
