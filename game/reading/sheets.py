"""A file as lines of fields, whether it is a workbook, delimited text or columns set by spaces."""

import csv
import html
import io
import re
import unicodedata
import zipfile
import zlib
from collections import defaultdict
from functools import lru_cache, partial, reduce
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.reading.words import dealer_cards, find_situation, is_cell, parse_label, parse_play

MAX_BYTES, MAX_LINES, MAX_CELLS = 5_000_000, 10_000, 30_000
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")

_LONGEST_LINE, _MAX_UNZIPPED = 4_000, 20_000_000
_MAX_SHEET = 2_000_000
"""In cells, counting the empty ones, since the library allocates memory for each."""
_TOO_LONG = f"it may have at most {MAX_CELLS:,} words or cells, in {MAX_LINES:,} lines"
_SIGNS = str.maketrans(
    dict.fromkeys("–—−\u2010\u2011\u2012", "-")
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys("\ufeff\u200b", "")
    | {"≤": "<=", "≥": ">=", "’": "'"}  # noqa: RUF001
)
_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>]*>|&nbsp;|\*\*(?=\S)|(?<=\S)\*\*|`|-+>|[🟠-🟫🔴🔵⚪⚫⬛⬜]\ufe0f?(?= ?\w)"
)
_WRAPPED = re.compile(r"""[\[{(="'*_ ]*["'*_\[(]([^()]+?)["'*_\])][\]})"'*_ ]*""")
_BRACKETED = re.compile(r"^ *\(([1-9])\) *$")  # Spreadsheets may show a negative number so.
_WHOLE_FLOAT = re.compile(r"([-+]?\d+)([.,]0+|(\.0*)?E\+00)")
_HTML_ROW = re.compile(r"<tr\b(?:(?!<tr\b).)*?</tr>|<(script|style)\b.*?(</\1>|\Z)", re.I | re.S)
_PAGE_NUMBER = re.compile(r"^\W{0,200}(page \d+|(page )?\d+ of \d+)\W*$", re.IGNORECASE)
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!/)>')


class Field(NamedTuple):
    column: int
    """Its place in the line: in fields, or in letters where spaces set the columns."""
    text: str


Line = list[Field]
"""The fields that are not empty."""


class TextSheet(NamedTuple):
    lines: list[Line]
    name: str = ""
    spaced: bool = False
    line_word: str = "line"

    def place(self, index: int) -> str:
        """Where a line is, for a message."""
        return f"sheet {self.name!r}, " * bool(self.name) + f"{self.line_word} {index + 1}"

    def transposed(self) -> "TextSheet":
        columns = defaultdict[int, Line](list)
        for index, line in enumerate(self.lines):
            for column, text in line:
                columns[column].append(Field(index, text))
        lines = [columns[column] for column in range(max(columns, default=-1) + 1)]
        return TextSheet(lines, self.name, line_word="column")

    def end(self, field: Field) -> int:
        """The first column after a field."""
        return field.column + (len(field.text) if self.spaced else 1)

    def phrases(self, fields: Line) -> Line:
        """The fields, with any that are only one space apart joined."""
        phrases: Line = []
        for column, text in fields:
            if self.spaced and phrases and column == self.end(phrases[-1]) + 1:
                column, text = phrases[-1].column, f"{phrases.pop().text} {text}"
            phrases.append(Field(column, text))
        return phrases

    def joined(self, fields: Line) -> str:
        return (" " if self.spaced else ",").join(text for _, text in fields)


def read_sheets(path: Path) -> list[TextSheet]:
    """All the sheets of a file, or with a name such as "book.xlsx#Hard" just one."""
    name, _, chosen = path.name.partition("#")
    if path.exists() or not name.lower().endswith(WORKBOOKS):
        name, chosen = path.name, ""
    with (path.parent / name).open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValueError(f"it may have at most {MAX_BYTES:,} bytes")
    if name.lower().endswith(WORKBOOKS):
        return _workbook(content, chosen, merges=not name.lower().endswith(".ods"))
    import chardet

    encoding = chardet.detect(content, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"]
    if not encoding:
        raise ValueError("it is not text. Save it as CSV, or as an Excel workbook")
    return [text_sheet(content.decode(encoding, "replace"))]


def text_sheet(text: str) -> TextSheet:
    """Split the text in the way that makes the most lines look like a table's."""
    text = _HTML_ROW.sub(_html_row_as_text, text)
    lines = text.splitlines()
    too_many = any(islice(re.finditer(r"[^\s,;|]+", text), MAX_CELLS, None))
    if too_many or len(lines) > MAX_LINES or any(len(line) > _LONGEST_LINE for line in lines):
        raise ValueError(f"{_TOO_LONG} of {_LONGEST_LINE:,} letters")
    lines = [_PAGE_NUMBER.sub("", line.translate(_SIGNS)) for line in lines]
    # Each line is split by itself, or else one stray quote would swallow the rows below it.
    split = partial(csv.reader, skipinitialspace=True)
    ways = [
        TextSheet([_fields(next(split([line], delimiter=mark))) for line in lines])
        for mark in ",;\t|"
        if any(mark in line for line in lines)
    ]
    words = (re.finditer(r"[^\s|]+", line.expandtabs()) for line in lines)
    spaced = [[Field(w.start(), _plain(w[0])) for w in line if _plain(w[0])] for line in words]
    return max([*ways, TextSheet(spaced, spaced=True)], key=_table_score)


def _workbook(content: bytes, chosen: str, *, merges: bool) -> list[TextSheet]:
    from python_calamine import CalamineError, CalamineWorkbook

    sheets, cells = [], 0
    try:
        if content.startswith(b"PK"):
            _check_size(zipfile.ZipFile(io.BytesIO(content)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        if not (names := [n for n in book.sheet_names if chosen.lower() in ("", n.lower())]):
            raise ValueError(f"its sheets are {', '.join(map(repr, book.sheet_names))}")
        for name in names:
            page = book.get_sheet_by_name(name, load_merged_cells=merges)
            rows = page.to_python(skip_empty_area=False, nrows=MAX_LINES + 1)
            cells += sum(len(row) - row.count("") for row in rows)
            if cells > MAX_CELLS or len(rows) > MAX_LINES:
                raise ValueError(f"{_TOO_LONG}. To read one sheet, add # and its name")
            texts = [list(map(str, row)) for row in rows]
            for (top, left), (bottom, right) in page.merged_cell_ranges if merges else ():
                block = [row for row in texts[top : bottom + 1] if left < len(row)]
                if block and _fills_merged_cells(block[0][left], block[0][:left]):
                    for row in block:
                        row[left : right + 1] = [block[0][left]] * len(row[left : right + 1])
            sheets.append(TextSheet(list(map(_fields, texts)), name))
    except (CalamineError, zipfile.BadZipFile, zlib.error) as error:
        raise ValueError(f"it cannot be opened as a workbook: {error}") from None
    return sheets


def _check_size(book: zipfile.ZipFile) -> None:
    """Refuse a zipped workbook that would fill the memory, before the library loads it."""
    if sum(part.file_size for part in book.infolist()) > _MAX_UNZIPPED:
        raise ValueError(f"it may have at most {_MAX_UNZIPPED:,} bytes when it is unzipped")
    for xml in b"</table:table>".join(map(book.read, book.namelist())).split(b"</table:table>"):
        # Excel names each filled cell, and OpenDocument counts the empty ones before it.
        cells, rows = _FILLED_CELL.findall(xml) or [(b"", b"0")], xml.split(b"</table:table-row>")
        letters = max({letters for letters, _ in cells}, key=lambda each: (len(each), each))
        width = reduce(lambda before, letter: 26 * before + letter % 32, letters, 0)
        width += max(_repeats(b"columns", row) for row in rows)
        if (height := int(cells[-1][1]) + _repeats(b"rows", xml)) * width > _MAX_SHEET:
            raise ValueError(f"a sheet has a stray cell near row {height:,}, column {width:,}")


def _repeats(way: bytes, xml: bytes) -> int:
    pattern = rb'-(?:cell|row) [^<>]*%b-repeated="(\d+)' % way
    return sum(map(int, re.findall(pattern, xml.rpartition(b"<text:p")[0])))


def _fills_merged_cells(text: str, before: list[str]) -> bool:
    """Whether a merged cell's text belongs in every cell that it covers, as a play's does."""
    return bool(parse_play(text)) and any(parse_label(_plain(each)) for each in before)


def _html_row_as_text(row: re.Match[str]) -> str:
    """An HTML table row as one line of fields. Newlines are kept, for line numbers."""
    _, *parts = re.split(r"<t[dh]\b([^<>]*)>", "" if row[1] else row[0], flags=re.IGNORECASE)
    cells: list[str] = []
    for attributes, inner in zip(parts[::2], parts[1::2], strict=True):
        text = " ".join(html.unescape(_MARKUP.sub(" ", inner)).split())
        span = re.search(r"colspan\W{1,4}(\d{1,2})", attributes, re.IGNORECASE)
        cells += [
            text,
            *[text * _fills_merged_cells(text, cells[:3])] * (int(span[1]) - 1 if span else 0),
        ]
    return f"|{'|'.join(cells)}|" + "\n" * max(1, row[0].count("\n"))


def _fields(texts: list[str]) -> Line:
    texts = [text and _BRACKETED.sub(r"\1 or -\1", text) for text in texts]
    return [Field(at, plain) for at, text in enumerate(texts) if text and (plain := _plain(text))]


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """A field without its markup, quotes and spare spaces, and 10.0 as 10."""
    text = re.sub("[¹²³⁴-⁹†‡]", "*", html.unescape(text))  # They mark footnotes.
    text = " ".join(_MARKUP.sub(" ", unicodedata.normalize("NFKC", text).translate(_SIGNS)).split())
    inner = len(text) < 40 and (_WRAPPED.fullmatch(text) or _WHOLE_FLOAT.fullmatch(text))
    return inner[1].strip() if inner else text


def _table_score(sheet: TextSheet) -> int:
    """A score for how table-like the lines are. Splitting at spaces counts half."""
    count, share = 0, 2 if sheet.spaced else 3
    for line in islice((line for line in sheet.lines if len(line) > 1), 500):
        known = [t for _, t in line if is_cell(t) or dealer_cards(t) or find_situation(t)]
        count += len(known) > max(1, len(line) / share)
    return count if sheet.spaced else 2 * count
