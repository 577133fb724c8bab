"""Indices are read as books, sites and spreadsheets lay them out, and never guessed at."""

import contextlib
import random
import re
import subprocess
import sys

import pytest

from game.core import TABLES
from game.counting import HI_LO, SYSTEMS, System, all_indices, read_indices, to_csv
from game.counting.index_file import from_csv, read_index_file, to_fields
from tests.analysis.chart_writer import workbook
from tests.odds.reference import DATA

STRIP = TABLES["strip"]
H17 = STRIP.changed(h17=True)
TEXT = (DATA / "i18_fab4.csv").read_text()
HEADER, *LINES = TEXT.splitlines()
PUBLISHED = from_csv(TEXT)
WORDS = {"S": "Stand", "H": "Hit", "Dh": "Double", "Ps": "Split", "R": "Surrender", "-": "Hit"}
WORDS |= {"insure": "Take", "decline": "Decline"}


def listed(header, form, insurance, fab=None, between="", tens="10,10"):
    """The published indices as a list. `fab` is the form of the surrenders, if it differs."""
    lines = [header]
    for rank, line in enumerate(LINES):
        kind, hand, up, number, above, below = line.split(",")
        lines += [between] * (rank == 18)
        chosen = {"insurance": insurance, "surrender": fab or form}.get(kind, form)
        n, above, below = int(number), WORDS[above], WORDS[below]
        falls = above == "Stand" and n <= 0 and hand != "16"
        lines.append(
            chosen.format(
                rank=rank % 18 + 1,
                kind=kind,
                hand=tens if kind == "pair" else hand,
                up=up.replace("T", "10"),
                n=n,
                less=n - 1,
                above=above,
                below=below,
                usual=above if falls else below,
                instead=below if falls else above,
                when=f"< {n}" if falls else f"≥ {n:+}",
                code=f"{n - 1}-" if falls and n else "0-" if falls else f"{n}+",
            )
        )
    return "\n".join(lines) + "\n"


def grid(cell, plain=""):
    """The published indices in blocks, as a chart has them."""
    blocks = {
        "Pair splitting": ("pair", {"A": "A,A", "T": "T,T", "9": "9,9"}),
        "Hard totals": ("hard", {str(n): str(n) for n in range(17, 7, -1)}),
        "Late surrender": ("surrender", {n: n for n in ("16", "15", "14")}),
    }
    found = {tuple(line.split(",")[:3]): line.split(",")[3:] for line in LINES}
    lines = []
    for title, (kind, hands) in blocks.items():
        lines.append([title, *"23456789", "10", "A"])
        for hand, label in hands.items():
            here = (found.get((kind, hand, up)) for up in "23456789TA")
            lines.append([label, *(cell(int(e[0]), *e[1:]) if e else plain for e in here)])
    return [*lines, [], ["Insurance or even money: take at 3+"]]


def signed(number, *_):
    return f"{number:+}"


def delimited(lines, between=";"):
    return "".join(between.join(line) + "\n" for line in lines)


RANKED = listed(
    "Illustrious 18\nOrder\tPlay\tIndex",
    "{rank}\t{hand} Vs. {up}\t{n:+}",
    "1\tInsurance\t+3",
    between="\nFab 4 Surrenders\nOrder\tPlay\tIndex",
)
WRITTEN_AS = {
    "ours": TEXT,
    "ours, shouted": TEXT.upper().replace(",", " , ") + ",,,,,\nChecked in May\n",
    "ours, from a spreadsheet": TEXT.replace(",T,", ",10,").replace(",4,S", ",+4.0,S"),
    "ours, reworded": TEXT.replace("pair,T", 'pair,"T,T"').replace("at_or_above", "At or above"),
    "ours, backwards": "".join(f"x,{','.join(n.split(',')[::-1])}\n" for n in TEXT.split()),
    "ours, with rows switched off": TEXT + "#hard,16,8,7,S,H\n# 16 v 7, 9, Stand\n",
    "ranked, with no plays": RANKED,
    "pasted with spaces": RANKED.replace("\t", " "),
    "pasted with commas and no quotes": RANKED.replace("\t", ","),
    "a printed minus": RANKED.replace("-", "−"),
    "html": "<style>td {color: red}</style>"
    + re.sub("(.*\t.*)", r"<tr><td>\1</td></tr>", RANKED).replace("\t", "</td>\n<td>"),
    "hand, dealer, index, play": listed(
        "Hand;Dealer;Index;Play", "{hand};{up};{n};{above}", "Insurance;A;3;Take"
    ),
    "the play that departs": listed(
        "Your hand;Dealer's up card;Deviation;True count;Notes",
        "{hand};{up};{instead};{n:+};worth 0.01, see page 62",
        "Any;Ace;Take insurance;+3;",
        tens="Pair of 10s",
    ),
    "markdown": listed(
        "## Hi-Lo\n| # | Situation | Basic strategy | Index play | When |\n|--|--|--|--|--|",
        "| {rank} | **{hand} v {up}** | {usual} | {instead} | TC {when} |",
        "| 1 | Insurance | No | Yes | TC ≥ +3 |",
        tens="TT",
    ),
    "both sides": listed(
        "Player;Upcard;Index;Action if TC < index;Action if TC >= index",
        "{hand};{up};{n};{below};{above}",
        "Insurance;-;3;Don't take;Take",
        tens="T-T",
    ),
    "a sign after the count": listed(
        "Hand,Play,Index", "{hand}v{up},{instead},{code}", "Insurance,Take,3+", tens="TT"
    ),
    "a column of kinds": listed(
        "hand_type,player_total,dealer_card,threshold,action",
        "{kind},{hand},{up},{n},{above}",
        "insurance,,11,3,insure",
        tens="20",
    ),
    "a kind that is the play": listed(
        "Type,Hand,Vs,Index", "{above},{hand},{up},{n}", "Insurance,,,3", tens="10"
    ),
    "count and play in one": listed(
        "Hand;Deviation", "{hand} vs {up};{above} at {n:+} or higher", "Insurance;Take at +3"
    ),
    "aligned": listed(
        "Hand        Dealer   Index   Play",
        "{hand:<12}{up:<9}{n:>+5}   {above}",
        "Insurance               +3",
    ),
    "the dealer last": listed(
        "TC;Action;Player;Dealer", "{n};{above};{hand};{up}", "3;Insure;Any;A"
    ),
    "no headings and no vs": listed("", "{hand};{up};{n};{above}", "Insurance;A;3"),
    "slashes, among tags": listed(
        "2-6: +1\n7, 8, 9: 0\n10, J, Q, K, A: -1", "{hand}/{up} {n:+} {above}", "Ins +3", tens="TT"
    ),
    "a column that asks about surrender": listed(
        "Hand;Dealer;Index;Surrender?", "{hand};{up};{n};No", "Insurance;A;3", "{hand};{up};{n};Yes"
    ),
    "a remark that names the play": listed(
        "Hand;Dealer;Index;Description", "{hand};{up};{n};{above} {hand} vs {up}", "Insurance;A;3"
    ),
    "sentences": listed(
        "My plays",
        "{rank}. {above} on {hand} against a {up} when the true count is {n} or more.",
        "1. Take insurance at +3 and above.",
        tens="tens",
    ),
    "bullets": listed(
        "",
        "- {hand} vs {up}: {above} if TC > {less}, otherwise {below}",
        "- Insurance: TC >= 3",
        tens="10-10",
    ),
    "an explanation under it": RANKED
    + "For example, a player who has 15 vs. 10 should stand if the count is +4 or more.\n",
    "a column for each rule": listed(
        "Hand;Play;H17;S17", "{hand} v {up};{above};{less};{n}", "Insurance;;3;3"
    )
    + "17 v A;Surrender;2;n/a\n",
    "a column for each shoe": listed(
        "Hand;Play;Single deck;2 decks;4-8 decks", "{hand} v {up};{above};9;8;{n}", "Ins;;1;2;3"
    ),
    "a column for each system": listed(
        "Hand;Play;KO;Hi-Lo", "{hand} v {up};{above};4;{n}", "Insurance;;3;3"
    ),
    "a row for another rule": RANKED.replace("\n10\t", "\n\t11 vs A (H17)\t-1\n10\t"),
    "a section for another rule": f"S17\n{RANKED}\nDealer hits soft 17\n11 vs A: -1\n",
    "a grid of numbers": delimited(grid(signed)),
    "a grid, with spaces": "".join(
        f"{line[0]:16}" + "".join(f"{cell:>4}" for cell in line[1:]) + "\n"
        for line in grid(signed)
        if line
    ),
    "a chart with its indices in it": delimited(
        grid(lambda n, *_: f"{n - 1}-" if n < 0 else f"{n}+", plain="H")
    ),
    "a grid with the plays": delimited(grid(lambda n, up, _: f"{up}≥{n}", plain="-"), "|"),
    "a grid of some cards": RANKED.split("\nFab")[0]
    + "Surrender\t9\t10\tA\n15\t2\t0\t1\n14\t\t3\n",
}


@pytest.fixture
def read(tmp_path):
    def read(text, rules=STRIP, system=HI_LO, encoding="utf-8"):
        (tmp_path / "mine.csv").write_bytes(text.encode(encoding))
        return read_index_file(tmp_path / "mine.csv", rules, system)

    return read


def lines_of(indices):
    return to_csv(indices).splitlines()[1:]


@pytest.mark.parametrize("name", WRITTEN_AS)
def test_the_published_indices_read_the_same_however_they_are_written(read, name):
    assert sorted(lines_of(read(WRITTEN_AS[name]).indices)) == sorted(LINES)


@pytest.mark.parametrize("name", WRITTEN_AS)
def test_no_row_is_passed_over(read, name):
    """Whichever word of the rows is spoilt, no index goes missing without a word."""
    text, source = WRITTEN_AS[name], random.Random(name)
    whole = read(text)
    for word in source.sample(list(re.finditer(r"\d+", text)), 12):
        with contextlib.suppress(ValueError):
            spoilt = read(text[: word.start()] + "zz" + text[word.end() :])
            assert len(spoilt.indices) >= len(LINES) or spoilt.notes != whole.notes, word


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(read, encoding):
    text = "Índices de José, édition spéciale;;\r\n" + TEXT.replace(",", ";").replace("\n", "\r\n")
    assert read(text, encoding=encoding).indices == PUBLISHED


def test_a_workbook_with_two_lists_side_by_side(tmp_path):
    left, right = ([n.split("\t") for n in part.splitlines()] for part in RANKED.split("\n\n"))
    lines = [[*a, *[""] * (4 - len(a)), *b] for a, b in zip(left, right + [[]] * 20, strict=False)]
    assert set(read_indices(workbook(tmp_path / "a.xlsx", {"Mine": lines}))) == set(PUBLISHED)


def test_a_workbook_with_a_sheet_for_each_rule(tmp_path):
    sheets = {"H17": grid(lambda n, *_: str(n + 1)), "S17": grid(signed)}
    path = workbook(tmp_path / "a.xlsx", sheets)
    with pytest.warns(UserWarning, match="for H17 are left out"):
        assert set(read_indices(path, STRIP)) == set(read_indices(f"{path}#s17")) == set(PUBLISHED)
    assert "hard,16,T,1,S,H" in lines_of(read_index_file(path, H17, HI_LO).indices)
    with pytest.raises(ValueError, match=r"(?s)has another index.*'H17', 'S17'.\nTo choose one"):
        read_indices(path)


INSURE, STAND_16, STAND_12 = LINES[0], "hard,16,T,0,S,H", "hard,12,3,2,S,H"
LEARNING = [INSURE, STAND_16, STAND_12, "pair,T,6,4,Ps,S", "hard,13,2,-1,S,H"]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("indices/list.csv", [STAND_16, STAND_12, "hard,11,A,1,Dh,H", INSURE]),
        ("indices/list.md", LEARNING),
        ("charts/awkward/followed-by-index-list.md", LEARNING),
        ("indices/rows-dropped.csv", [INSURE, STAND_16, "hard,15,T,4,S,H", STAND_12]),
        (
            "indices/own-header-with-words.csv",
            [STAND_16, "hard,15,T,4,S,H", "pair,T,6,4,Ps,S", "surrender,14,T,3,R,-", INSURE],
        ),
    ],
)
def test_short_lists(name, lines):
    assert lines_of(read_index_file(DATA / name, STRIP, HI_LO).indices) == lines


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("13 v 2, -1, Hit", "hard,13,2,-1,S,H"),
        ("13 v 2: hit at -1 or less", "hard,13,2,0,S,H"),
        ("12 v 4: hit at any negative count", "hard,12,4,0,S,H"),
        ("Stand on 16 v 10 at 0 or more, hit below 0", STAND_16),
        ("16 v 10 -> +4", "hard,16,T,4,S,H"),
        ("10 v A 4", "hard,10,A,4,Dh,H"),
        ("A,8 v 6: +1", "soft,19,6,1,Ds,S"),
        ("A8 vs 6: stand 0-", "soft,19,6,0,Ds,S"),
        ("Soft 18 v A, 1", "soft,18,A,1,S,H"),
        ("S17 v 2, 1", "soft,17,2,1,Dh,H"),
        ("8,8 v 10: stand at 8+", "pair,8,T,8,S,Ps"),
        ("8,8 v 10: surrender at 1+", "surrender_pair,8,T,1,R,-"),
        ("7,7 v 10: stand at 1+", "pair,7,T,1,S,H"),
        ("5,5 v A: +4", "pair,5,A,4,Dh,H"),
        ("Split 10s vs 5 or 6 at +5", "pair,T,5,5,Ps,S pair,T,6,5,Ps,S"),
        ("17 v A: surrender below 2", "surrender,17,A,2,-,R"),
        ("Hand,Usually,Instead,Index\n15 v 10,Surrender,Stand,4", "hard,15,T,4,S,H"),
        ("Hand,Usually,Instead,Index\n15 v 10,Surrender,Hit,<0", "surrender,15,T,0,R,-"),
        ("Hand,Stand at,Surrender at\n15 v 10,4,0", "hard,15,T,4,S,H surrender,15,T,0,R,-"),
        ("Hand,Hit if TC <=\n12 v 4,-1", "hard,12,4,0,S,H"),
        ("Pairs\n9 v 7: 3\nStanding\n12 v 3: 2", f"pair,9,7,3,Ps,S {STAND_12}"),
        ("hand,up,count,comparison,action\n12,4,-1,<=,H", "hard,12,4,0,S,H"),
        ("hand,up,count,op,action\n12,4,-1,lte,H", "hard,12,4,0,S,H"),
        ("hand,up,count,op,action\n12,4,-1,at_or_below,H", "hard,12,4,0,S,H"),
        ("hand,up,count,op,action\n12,3,1,gt,S", STAND_12),
        ("hand,up,min_tc,max_tc,action\n12,3,2,,S\n12,4,,-1,H", f"{STAND_12} hard,12,4,0,S,H"),
        ("kind,hand,up,index\npair,2,3,4", "pair,2,3,4,Ph,H"),
        ("16 v 9: don't surrender below 0", "surrender,16,9,0,R,-"),
        ("12 v 3 - 2", STAND_12),
        ("13 v 2: -2↓", "hard,13,2,-1,S,H"),
        ("Type,Hand,Vs,Index\nPairs,10,5,5\n,10,6,4", "pair,T,5,5,Ps,S pair,T,6,4,Ps,S"),
        (
            "Play,Hand,Vs,Index\nSurrender,16,8,4\n,16,9,0",
            "surrender,16,8,4,R,- surrender,16,9,0,R,-",
        ),
        ("Hand,Vs,Index\n12,2,3\n,3,2", f"hard,12,2,3,S,H {STAND_12}"),
        (
            "Type,Hand,Vs,Index\n,12,3,2\nSoft,19,6,1\n,16,T,0",
            f"{STAND_12} soft,19,6,1,Ds,S {STAND_16}",
        ),
        ("13 v 2: hit instead of standing below -1", "hard,13,2,-1,S,H"),
        ("Play,Index,Basic,Deviation\n15 v 10,4,Hit/Surrender,Stand", "hard,15,T,4,S,H"),
        ("Pair,Dealer,Index\n10,5,5", "pair,T,5,5,Ps,S"),
        ("Late surrender\n16 v 10: 0\n12 v 3: 2", f"{STAND_16} {STAND_12}"),
        (f"{HEADER}\nhard,16,T,0,H,S", "hard,16,T,0,H,S"),
    ],
)
def test_what_an_index_means(read, text, lines):
    assert lines_of(read(text).indices) == lines.split()


@pytest.mark.parametrize("system", [HI_LO, SYSTEMS["ko"]], ids=str)
def test_computed_indices_read_back(read, system):
    indices = all_indices(H17, system)
    assert read(to_csv(indices, system), H17, system) == (indices, ())
    assert read(to_csv(indices), H17, system).indices == indices


def test_a_bare_index_has_the_plays_that_the_solver_finds(read):
    indices = all_indices(H17, HI_LO)
    bare = [",".join(map(str, [*to_fields(index).values()][:4])) for index in indices]
    assert lines_of(read("\n".join(["kind,hand,up,index", *bare])).indices) == lines_of(indices)


def test_a_file_for_another_system_is_refused(read):
    mine = System((-2, 1, 2, 2, 2, 2, 1, 0, 0, -2))
    assert read(to_csv(PUBLISHED, mine), system=mine).indices == PUBLISHED
    for text, system, cause in [
        (to_csv(PUBLISHED, HI_LO), SYSTEMS["ko"], "is for Hi-Lo, not for KO"),
        (to_csv(PUBLISHED, HI_LO), mine, "is for Hi-Lo, not for A:-2 2:+1"),
        (to_csv(PUBLISHED, mine), HI_LO, "is for A:-2 2:+1"),
        (f"High-Low indices\n{RANKED}", SYSTEMS["zen"], "is for Hi-Lo, not for Zen"),
        (WRITTEN_AS["the play that departs"], SYSTEMS["ko"], "it has true counts"),
    ]:
        with pytest.raises(ValueError, match=re.escape(cause)):
            read(text, system=system)


@pytest.mark.parametrize(
    ("text", "system", "note"),
    [
        (TEXT, "ko", "names no system"),
        (f"For H17 games\n{TEXT}", "hi-lo", "is for H17, not for S17"),
        (WRITTEN_AS["a column for each rule"], "hi-lo", "for H17 are left out"),
        (WRITTEN_AS["an explanation under it"], "hi-lo", "taken for notes: 'For example"),
        (WRITTEN_AS["a chart with its indices in it"], "hi-lo", "left to basic strategy"),
        (RANKED.replace("+5", "+5*"), "hi-lo", "footnote"),
    ],
    ids=range(6),
)
def test_what_is_not_followed_is_told(read, text, system, note):
    (told,) = read(text, system=SYSTEMS[system]).notes
    assert note in told


def test_every_problem_is_listed_by_line(read):
    rows = {
        "hard,16,10,1,S,H": "line 2 has another index for hard 16 against T",
        "hrd,15,T,4,S,H": "hrd.* is not a play or a count",
        "hard,23,T,1,S,H": "'hard 23' is not a hand",
        "hard,13,Z,1,S,H": "'Z' is not a dealer's card",
        "hard,13,3,1.5,S,H": "a whole count",
        "hard,12,2,,S,H": "it has no count",
        "hard,12,3,2,P,H": "only a pair can split",
        "surrender,15,9,2,S,H": "the same play on both sides",
        "insurance,any,T,3,insure,decline": "is against an ace",
        "12 v 4: hit at 0+": "a higher count favours the other play",
        "11 v A: +1 or -1": "more than one count",
        "16 v 9: 5, with 3 cards": "is not a play or a count",
    }
    with pytest.raises(ValueError, match="cannot be read as indices") as refusal:
        read("\n".join([HEADER, STAND_16, *rows]))
    for number, cause in enumerate(rows.values(), start=3):
        assert re.search(f"line {number}: .*{cause}", str(refusal.value))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no row gives"),
        (HEADER, "no row gives"),
        ("16,0,10,Stand\n12,2,3,Stand", "'16 0 10 Stand' is in no row"),
        ("1 Insurance 3\n2 16 10 0", "'2 16 10 0' is in no row"),
        ("Hand,Dealer,Index\n13,2,(1)", "more than one count: -1 or 1"),
        ("Index,Hand,Dealer\n0,16,10\n#REF!,12,3", "line 3"),
        ("16 v 10 0\nX,X vs 5 +5", "is in no row"),
        ("Hand,Dealer,Index,Notes\n15,A,1,surrender if allowed", "stands or surrenders"),
        ("14 v 10: +3\n15 v 9: +2", "stands or surrenders"),
        ("Hand,Dealer,Index\n10,10,5,5", "needs quotes"),
        ("Hand,Dealer,Index,Play,Notes\n10,10,5,5,Split", "needs quotes"),
        (delimited(grid(signed), ",").replace("T,T", "10,10"), "needs quotes"),
        ("Hand,Dealer,Index\n16,10,0\nhard 13 2 -1", "line 3"),
        ("kind,up,index\ninsurance,A,3\nhard,T,0", "'hard' is not a hand"),
        (delimited(grid(signed)).replace(";8;9", ";8?;9"), "is in no row"),
        ("16 vs 10: 0 stand\n\nEarly surrender vs 10\n14: 0", "'14: 0' is in no row"),
        (TEXT * 150, "at most 3,000 rows"),
    ],
    ids=range(17),
)
def test_a_file_that_is_unclear(read, text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


def test_a_missing_file(tmp_path):
    with pytest.raises(ValueError, match="cannot read"):
        read_indices(tmp_path / "mine.csv")


def test_the_game_starts_without_the_reader():
    code = "import sys, game.ui.launch, game.ui.app; sys.exit('game.reading' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_manuals_two_examples_agree():
    page = (DATA.parents[1] / "docs" / "files.md").read_text(encoding="utf-8")
    ours, theirs = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    assert to_csv(from_csv(theirs), HI_LO) == ours
