"""A file as lines of fields, whether it is a workbook, delimited text or columns set by spaces."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from analysis.chart_file.html_rows import with_bars
from game.reading.words import dealer_cards, parse_play

MOST_BYTES = 5_000_000
MOST_LINES = 10_000
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")

_LONGEST_LINE = 4_000
_DELIMITERS = ",;\t|"
_SIGNS = str.maketrans(
    dict.fromkeys("–—−\u2010", "-")
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys("\ufeff\u200b", "")
    | {"≤": "<=", "≥": ">=", "’": "'"}  # noqa: RUF001
)
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|&nbsp;|\*\*|`|[🟠-🟫🔴🔵⚪⚫⬛⬜]\ufe0f?(?= ?\w)")
_WRAPPED = re.compile(r"""[\[{(="'*_ ]*["'*_\[(]([^()]+?)["'*_\])][\]})"'*_ ]*""")
_WHOLE_FLOAT = re.compile(r"(\d+)\.0+")


class Field(NamedTuple):
    column: int
    """Its place in the line: in fields, or in letters where spaces set the columns."""
    text: str


Line = list[Field]
"""The fields that are not empty."""


class Sheet(NamedTuple):
    lines: list[Line]
    name: str = ""
    spaced: bool = False
    line_word: str = "line"

    def place(self, index: int) -> str:
        """Where a line is, for a message."""
        place = f"{self.line_word} {index + 1}"
        return f"sheet {self.name!r}, {place}" if self.name else place

    def turned(self) -> "Sheet":
        """The sheet with its columns as lines."""
        columns = defaultdict[int, Line](list)
        for index, line in enumerate(self.lines):
            for column, text in line:
                columns[column].append(Field(index, text))
        lines = [columns[column] for column in range(max(columns, default=-1) + 1)]
        return Sheet(lines, self.name, line_word="column")

    def phrases(self, fields: Line) -> Line:
        """The fields, with words that only a space parts put together again."""
        phrases: Line = []
        for column, text in fields:
            if self.spaced and phrases and column == phrases[-1].column + len(phrases[-1].text) + 1:
                phrases[-1] = Field(phrases[-1].column, f"{phrases[-1].text} {text}")
            else:
                phrases.append(Field(column, text))
        return phrases


class Strip(NamedTuple):
    """One line of a block: a label, and what is written under each of the dealer's cards."""

    place: str
    label: tuple[str, ...]
    cells: tuple[tuple[str, str], ...]
    """Each column's heading and text."""
    title: frozenset[str] = frozenset()
    """The kinds that the title of its block names."""
    header: object = None
    """Equal for the strips under one header."""
    title_line: int = -1

    @property
    def block(self) -> object:
        """Equal for the strips that share a header and a title."""
        return self.header, self.title_line


def read(path: Path) -> list[Sheet]:
    with path.open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise ValueError(f"a chart file may have at most {MOST_BYTES:,} bytes")
    suffix = path.suffix.lower()
    return _workbook(content, suffix) if suffix in WORKBOOKS else [_text(content)]


def _workbook(content: bytes, suffix: str) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook

    merges = suffix != ".ods"  # The library cannot tell that format's merged cells.
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        pages = [
            book.get_sheet_by_name(name, load_merged_cells=merges) for name in book.sheet_names
        ]
    except CalamineError as error:
        raise ValueError(f"it cannot be opened as a workbook: {error}") from None
    sheets = []
    for page in pages:
        rows = [list(map(str, row)) for row in page.to_python(skip_empty_area=False)]
        for (top, left), (bottom, right) in page.merged_cell_ranges if merges else ():
            block = [row for row in rows[top : bottom + 1] if left < len(row)]
            # A play that is merged across its row stands in each cell. A title has no label.
            if block and any(block[0][:left]) and parse_play(block[0][left]):
                for row in block:
                    row[left : right + 1] = [block[0][left]] * (right + 1 - left)
        sheets.append(Sheet([_fields(row) for row in rows], page.name))
    return sheets


def _text(content: bytes) -> Sheet:
    """Split the text in the way that makes the most lines of plays or of dealer's cards."""
    import chardet

    if not (
        encoding := chardet.detect(content, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"]
    ):
        raise ValueError("it is not text. Save the chart as CSV, or as an Excel workbook")
    lines = with_bars(content.decode(encoding, "replace")).translate(_SIGNS).splitlines()
    if len(lines) > MOST_LINES or any(len(line) > _LONGEST_LINE for line in lines):
        raise ValueError(f"a chart may have {MOST_LINES:,} lines of {_LONGEST_LINE:,} letters")
    # Each line is split by itself, or else one stray quote would swallow the rows below it.
    ways = [
        Sheet([_split(line, delimiter) for line in lines])
        for delimiter in _DELIMITERS
        if any(delimiter in line for line in lines)
    ]
    return max([*ways, Sheet([_words(line) for line in lines], spaced=True)], key=_likeness)


def _split(line: str, delimiter: str) -> Line:
    return _fields(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))


def _words(line: str) -> Line:
    words = re.finditer(r"[^\s|]+", line.expandtabs())
    return [Field(word.start(), text) for word in words if (text := _plain(word[0]))]


def _fields(texts: list[str]) -> Line:
    return [Field(column, plain) for column, text in enumerate(texts) if (plain := _plain(text))]


def _plain(text: str) -> str:
    """A field without its markup, quotes and spare spaces, and 10.0 as 10."""
    if text.isalnum() and text.isascii():
        return text
    text = _MARKUP.sub(" ", unicodedata.normalize("NFKC", text).translate(_SIGNS))
    text = " ".join(text.split())
    inner = len(text) < 40 and (_WRAPPED.fullmatch(text) or _WHOLE_FLOAT.fullmatch(text))
    return inner[1].strip() if inner else text


def _likeness(sheet: Sheet) -> int:
    """How many lines look like a chart's. Any prose has spaces, so they must do twice as well."""
    count = sum(
        sum(bool(parse_play(text) or dealer_cards(text)) for _, text in line) > len(line) / 2 >= 1
        for line in sheet.lines
    )
    return count if sheet.spaced else 2 * count
