"""Random charts, written down in random mixes of the layouts and spellings that people use."""

import csv
import io
import zipfile
from itertools import groupby
from xml.sax.saxutils import escape

from game.odds import ROWS, UPCARDS, Chart, parse_cell

SPELLINGS = {
    "H": ["H", "h", "hit", "HIT", "Hit"],
    "S": ["S", "s", "stand", "Stay", "ST"],
    "Dh": ["Dh", "D", "DD", "D/H", "double", "double down/hit", "DH", "Double, else hit"],
    "Ds": ["Ds", "D/S", "ds", "double/stand", "Double if allowed, otherwise stand"],
    "Rh": ["Rh", "R/H", "Uh", "surrender/hit", "SUR/H"],
    "Rs": ["Rs", "Us", "R/S", "surrender/stand"],
    "P": ["P", "SP", "Sp", "split", "Y", "yes"],
    "Rp": ["Rp", "R/P", "Usp", "surrender/split"],
}
TITLES = {
    "hard": ["Hard", "Hard totals", "HARD HANDS", "Player's hard total"],
    "soft": ["Soft", "Soft totals", "Soft hands (with an ace)"],
    "pair": ["Pairs", "Pair splitting", "SPLITS"],
    "surrender": ["Surrender", "Late surrender"],
}
REMARKS = ["My chart", "6 decks, dealer hits soft 17", "Double after split allowed", "Stratégie"]
LEGENDS = [
    [["H = Hit"], ["Ds = Double if allowed, otherwise stand"], ["P = Split"]],
    [["Key"], ["H", "Hit"], ["S", "Stand"], ["P", "Split"], ["Rh", "Surrender, else hit"]],
    [["H", "Hit", "S", "Stand", "D", "Double", "P", "Split"]],
    [["Never take insurance."]],
]
WORDS = "Ace Two Three Four Five Six Seven Eight Nine Ten".split()  # noqa: SIM905


def random_chart(source):
    """Its codes, by row. Neighbours are often alike, so that ranges can be written."""
    lines = {}
    for above, row in zip([None, *ROWS], ROWS, strict=False):
        codes = ["H", "S", "Dh", "Ds", "Rh", "Rs"] + ["P"] * 6 * (row.kind == "pair")
        codes += ["Rp"] * (row.kind == "pair")
        if row.kind != "pair" and row.number >= 20:
            lines[row] = ["S"] * 10
        elif above and above.kind == row.kind and source.random() < 0.3:
            lines[row] = lines[above]
        else:
            lines[row] = [source.choice(codes) for _ in UPCARDS]
    return lines


def as_chart(lines):
    return Chart.from_rule(lambda row, up: parse_cell(lines[row][UPCARDS.index(up)]))


def write(source, lines, folder):
    """Write the chart in some way, and return the file."""
    form = source.choice(["csv", "csv", "csv", "markdown", "spaces", "workbook", "turned"])
    blocks = _Writer(source, lines, form).blocks()
    if form == "workbook":
        sheets = blocks if source.random() < 0.5 else [_together(source, blocks)]
        return workbook(folder / "chart.xlsx", {f"Sheet{n}": s for n, s in enumerate(sheets)})
    grid = _together(source, blocks, may_stand_beside=form != "turned")
    width = max(map(len, grid))
    padded = [row + [""] * (width - len(row)) for row in grid]
    if form == "turned":
        grid = padded = [list(column) for column in zip(*padded, strict=True)]
    elif source.random() < 0.5:
        grid = [[source.choice(REMARKS)], [], *grid]
    if form != "turned" and source.random() < 0.5:
        grid = [*grid, [], *source.choice(LEGENDS)]
    if form == "markdown":
        text = "".join(f"| {' | '.join(row)} |\n" for row in grid)
    elif form == "spaces":
        widths = [max(map(len, column)) + 2 for column in zip(*padded, strict=True)] + [8] * 8
        text = "".join(
            "".join(f"{f}  ".ljust(w) for f, w in zip(row, widths, strict=False)) + "\n"
            for row in grid
        )
    else:
        out = io.StringIO()
        ending = source.choice(["\n", "\r\n", "\r"])
        csv.writer(out, delimiter=source.choice(",;\t"), lineterminator=ending).writerows(grid)
        text = out.getvalue()
    path = folder / "chart.txt"
    path.write_bytes(text.encode(source.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])))
    return path


def _together(source, blocks, may_stand_beside=True):
    if may_stand_beside and source.random() < 0.3:
        left, right = blocks[0], [row for block in blocks[1:] for row in [*block, []]]
        if all(block.has_header for block in blocks):
            width = max(map(len, left)) + source.randrange(2)
            left = left + [[]] * (len(right) - len(left))
            right += [[]] * (len(left) - len(right))
            return [a + [""] * (width - len(a)) + b for a, b in zip(left, right, strict=True)]
    return [row for block in blocks for row in [*block, *[[]] * source.randrange(2)]]


class _Block(list):
    has_header = True


class _Writer:
    def __init__(self, source, lines, form):
        self.source, self.lines, self.form = source, dict(lines), form
        self.pick = source.choice
        self.naming = self.pick(["words", "letters", "cards", "titles", "kind column"])
        self.numbered = form != "turned" and source.random() < 0.15
        self.count = 0
        self.ups = self.pick(
            [UPCARDS, (1, *UPCARDS[:-1]), UPCARDS[::-1], (*range(2, 11), 10, 10, 10, 1)]
        )
        faces = iter("JQK")
        ace, ten = self.pick(["A", "a", "Ace", "11", "1"]), self.pick(["10", "T", "Ten"])
        names = {1: ace, 10: ten}
        self.header = [
            next(faces) if up in self.ups[:at] else names.get(up, str(up))
            for at, up in enumerate(self.ups)
        ]
        if source.random() < 0.15 and len(self.ups) == 10:
            self.header = [WORDS[up - 1] for up in self.ups]
        usable = {
            code: [each for each in spelt if form != "spaces" or " " not in each]
            for code, spelt in SPELLINGS.items()
        }
        mixed = source.random() < 0.3
        self.spellings = usable if mixed else {c: [self.pick(s)] for c, s in usable.items()}

    def blocks(self):
        surrenders = self._take_surrenders() if self.source.random() < 0.3 else []
        kinds = ["hard", "soft", "pair"]
        if self.source.random() < 0.3:
            self.source.shuffle(kinds)
        parts = [(kind, self._rows(kind)) for kind in kinds]
        parts += [("surrender", surrenders)] if surrenders else []
        repeats = self.source.random() < 0.6
        return [self._block(*part, repeats or not at) for at, part in enumerate(parts)]

    def _take_surrenders(self):
        """Move the hard totals' surrenders into a block of their own."""
        yes, no = self.pick([("SUR", ""), ("Y", "N"), ("R", "-"), ("U", "")])
        rows = []
        for row, line in self.lines.items():
            if row.kind == "hard" and any(code[0] == "R" for code in line):
                marks = [yes if line[UPCARDS.index(up)][0] == "R" else no for up in self.ups]
                rows.append(([str(row.number)], marks))
                self.lines[row] = [code[1].upper() if code[0] == "R" else code for code in line]
        return rows

    def _block(self, kind, rows, has_header):
        block, width = _Block(), 1 + (self.naming == "kind column") + self.numbered
        block.has_header = has_header
        title = self.pick(TITLES[kind]) if self.naming == "titles" or kind == "surrender" else ""
        corner = self.pick(["", "Hand", "Player", "Player \\ Dealer"])
        if title and has_header and (self.form == "turned" or self.source.random() < 0.5):
            corner = title
        elif title:
            block.append([title])
        if has_header:
            block.append([""] * (width - 1) + [corner, *self.header])
        for label, cells in rows:
            number = [str(self.count)] * self.numbered
            block.append(number + [""] * (width - len(number + label)) + label + cells)
            self.count += 1
        return block

    def _rows(self, kind):
        rows = [row for row in ROWS if row.kind == kind]
        if kind != "pair" and self.source.random() < 0.5:
            rows.pop()
        ranges = kind != "pair" and self.source.random() < 0.5
        groups = [list(same) for _, same in groupby(rows, self.lines.get if ranges else None)]
        style = self.source.randrange(60)
        written = [(self._label(group, rows, style), self._cells(group[0])) for group in groups]
        return written[::-1] if self.source.random() < 0.5 else written

    def _cells(self, row):
        codes = [self.lines[row][UPCARDS.index(up)] for up in self.ups]
        return [self.pick(self.spellings[code]) for code in codes]

    def _label(self, group, rows, style):
        kind = group[0].kind
        first, last = (self._hand(row, style) for row in (group[0], group[-1]))
        if len(group) == 1:
            text = first
        elif group[-1] == rows[-1]:
            text = self.pick(["{}+", "{} or more", "{} and up", ">={}"]).format(first)
        elif group[0] == rows[0] and kind == "hard" and self.lines[group[0]] == ["H"] * 10:
            text = self.pick(["{} or less", "<={}"]).format(last)
        else:
            text = self.pick(["{}-{}", "{}–{}", "{} to {}"]).format(first, last)
        if self.naming == "words":
            return [self.pick([f"{kind} {text}", f"{kind.upper()}_{text}"])]
        if self.naming == "letters":
            return [f"{kind[0].upper()}{text}" if text[0].isalnum() else f"{kind} {text}"]
        return [kind, text] if self.naming == "kind column" else [text]

    def _hand(self, row, style):
        by_cards = self.naming == "cards" or (self.naming == "titles" and style >= 30)
        between = [",", ", ", "", "-", ":", "/"][style % 6]
        if row.kind == "pair":
            card = {1: "A", 10: "T" if style % 4 < 2 else "10"}.get(row.number, str(row.number))
            if by_cards:
                return f"{card}{between}{card}"
            return str(2 * row.number) if style % 5 == 0 else card
        if row.kind == "soft" and by_cards:
            return f"A{between}{row.number - 11}"
        return str(row.number)


def workbook(path, sheets, merged=""):
    """Write a bare Excel workbook, with digits as numbers. `merged` is in its first sheet."""
    schemas = "http://schemas.openxmlformats.org"
    relations = f"{schemas}/officeDocument/2006/relationships"

    def cell(text):
        if text.isdecimal():
            return f"<c><v>{text}</v></c>"
        return f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>' if text else "<c/>"

    def links(*targets):
        each = (
            f'<Relationship Id="r{n}" Type="{relations}/{kind}" Target="{target}"/>'
            for n, (kind, target) in enumerate(targets)
        )
        return f"<Relationships>{''.join(each)}</Relationships>"

    with zipfile.ZipFile(path, "w") as book:
        names = "".join(f'<sheet name="{name}" r:id="r{n}"/>' for n, name in enumerate(sheets))
        book.writestr("_rels/.rels", links(("officeDocument", "xl/workbook.xml")))
        book.writestr(
            "xl/workbook.xml",
            f'<workbook xmlns:r="{relations}"><sheets>{names}</sheets></workbook>',
        )
        pages = [("worksheet", f"worksheets/{n}.xml") for n in range(len(sheets))]
        book.writestr("xl/_rels/workbook.xml.rels", links(*pages))
        merges = f'<mergeCells><mergeCell ref="{merged}"/></mergeCells>' if merged else ""
        for n, rows in enumerate(sheets.values()):
            data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            book.writestr(
                f"xl/worksheets/{n}.xml",
                f"<worksheet><sheetData>{data}</sheetData>{'' if n else merges}</worksheet>",
            )
    return path
