"""Finding a chart among titles and notes: its blocks, their headers, and the strips under them."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from analysis.chart_file.headers import MOST_CARDS, Header, find_headers, runs_of_plays
from analysis.chart_file.listing import label_of, listed_strips
from analysis.chart_file.sheets import Field, Line, Sheet, Strip
from game.core.cards import value_name
from game.odds import UPCARDS
from game.reading.words import (
    Legend,
    dealer_cards,
    is_dash,
    letter_kind,
    parse_label,
    parse_play,
    read_legend,
    title_kinds,
)

_FIGURE = re.compile(r"[-+]?\d*[.,]\d+(e-\d+)?%?|\d+%")
_LONGEST_CODE = 4
_LEAST_HANDS = 3


class _Title(NamedTuple):
    line: int
    column: int
    kinds: frozenset[str]


@dataclass(eq=False)
class _Block:
    header: Header
    since: int = -1
    """Titles up to this line belong to the block that was above it."""
    latest: int = -1
    headings: dict[int, str] = field(default_factory=dict)
    """The other fields of its header's line, in lower case, by their columns."""


def find(sheets: list[Sheet], problems: list[str]) -> tuple[list[Strip], Legend]:
    """All the strips of a file, and its legend. Plays outside any strip are problems."""
    finder = _Finder(problems)
    upright = any(map(_has_header, sheets))
    for sheet in sheets:
        if listed := listed_strips(sheet):
            finder.strips += listed
        else:
            finder.read(sheet if upright else max(sheet, sheet.turned(), key=_has_header))
    if not finder.blocks and not finder.strips:
        lacks = "no line names the dealer's cards, as in hand,2,3,4,5,6,7,8,9,T,A"
        lines = [
            line for sheet in sheets for line in sheet.lines if runs_of_plays(line, MOST_CARDS)
        ]
        if lines and all(parse_play(line[0].text) for line in lines):
            lacks += ", and no row starts with its hand, as in hard 16, soft 18 or pair 8"
        raise ValueError(lacks)
    return finder.strips, read_legend(finder.notes)


def _has_header(sheet: Sheet) -> bool:
    """Whether a line has all the dealer's cards, and not as the pairs in a long line of hands."""
    for line in sheet.lines:
        whole = [each for head in find_headers(line) if not head.missing for each in head.fields]
        if whole and sum(_is_label([each]) for each in line if each not in whole) < _LEAST_HANDS:
            return True
    return False


class _Finder:
    """Reads down the sheets. A header holds for its columns until another one takes them."""

    def __init__(self, problems: list[str]) -> None:
        self.problems = problems
        self.strips: list[Strip] = []
        self.notes: list[str] = []
        self.blocks: list[_Block] = []
        self._titles: list[_Title] = []
        self._sheet = Sheet([])
        self._index = 0

    def read(self, sheet: Sheet) -> None:
        self._sheet, self._titles = sheet, []
        self.blocks = [_Block(block.header) for block in self.blocks]
        for self._index, line in enumerate(sheet.lines):
            if line:
                self._read_rest(self._read_strips(self._read_headers(line)))

    def _complain(self, problem: str) -> None:
        self.problems.append(f"{self._sheet.place(self._index)}: {problem}")

    def _read_headers(self, line: Line) -> Line:
        """Start a block at each header. Returns the other fields."""
        corner = title_kinds(line[0].text)
        above = self._titles and self._titles[-1].line >= self._index - 2
        surrender = "surrender" in (corner or (self._titles[-1].kinds if above else ()))
        short = surrender and all(dealer_cards(text) for _, text in line[1:])
        for header in find_headers(line, short=short):
            line = [each for each in line if each not in header.fields]
            if header.missing and not short:
                cards = ", ".join(map(value_name, header.missing))
                self._complain(f"the header has no column for {cards}")
            if header.first == 0 and not self._sheet.spaced:  # It has no corner over the labels.
                header = header.moved(1)
            above_it = [block for block in self.blocks if block.header.overlaps(header.fields)]
            since = max((block.latest for block in above_it), default=-1)
            self.blocks = [block for block in self.blocks if block not in above_it]
            self._add(_Block(header, since, since, {at: text.lower() for at, text in line}))
        return line

    def _add(self, block: _Block) -> None:
        self.blocks = sorted([*self.blocks, block], key=lambda each: each.header.first)

    def _share_header(self, line: Line) -> None:
        """A block beside another may have no header of its own."""
        for run in runs_of_plays(line, MOST_CARDS):
            headers = [block.header for block in self.blocks]
            is_beside = headers and not any(header.overlaps(run) for header in headers)
            if is_beside and headers[0].fits(run, spaced=self._sheet.spaced):
                columns = zip(run, headers[0].fields, strict=True)
                self._add(_Block(Header([Field(at.column, up.text) for at, up in columns])))

    def _read_strips(self, line: Line) -> Line:
        """Take each block's strip from the line, from left to right. Returns the other fields."""
        self._share_header(line)
        rest: Line = []
        edge = -1
        for block in self.blocks:
            header, is_last = block.header, block is self.blocks[-1]
            cells = self._cells(header, line)
            filled = [cell for cell in cells if cell]
            start, end = header.first, header.last
            if all(cells):
                start, end = filled[0].column, filled[-1].column
            inside = [each for each in line if each.column <= end or each in filled]
            line = line[len(inside) :]
            label = [each for each in inside if each.column < start and each not in filled]
            if is_last and line and filled and _ends_label(block, line[0], label):
                label.append(line.pop(0))
                inside.append(label[-1])
            if _is_strip(label, [text for _, text in filled], len(cells)):
                self._keep(block, edge, label, cells)
                inside = [each for each in inside if each not in label + filled]
                touches = line and (self._sheet.spaced or line[0].column == end + 1)
                if touches and _is_extra(line, may_be_title=not is_last):
                    words = " ".join(text for _, text in label)
                    self._complain(f"row {words} has more plays than there are dealer's cards")
            rest += inside
            edge = header.last
        return rest + line

    def _cells(self, header: Header, line: Line) -> list[Field | None]:
        """The fields under a header, or else the run of plays that a long label has pushed on."""
        spaced = self._sheet.spaced
        cells = header.under(line, spaced=spaced)
        if all(cell and parse_play(cell.text) for cell in cells):
            return cells
        for run in runs_of_plays(line):
            if header.overlaps(run) and header.fits(run, spaced=spaced):
                return list(run)
        size = len(cells)
        if spaced and len(self.blocks) == 1 and len(line) > size and _is_label(line[:-size]):
            return list(line[-size:])
        return cells

    def _keep(self, block: _Block, edge: int, label: Line, cells: list[Field | None]) -> None:
        """Add a strip, under the latest title between the block's left `edge` and its end."""
        # A column of kinds may name each only on its first row.
        self._note_titles([each for each in label if not _is_label([each])])
        mine = (
            title
            for title in reversed(self._titles)
            if title.line > block.since and edge < title.column <= block.header.last
        )
        title = next(mine, _Title(-1, 0, title_kinds(self._sheet.name)))
        texts = [cell.text if cell else "" for cell in cells]
        if texts[0].lower().startswith(("always", "never")) and not any(texts[1:]):
            texts = texts[:1] * len(texts)
        written = tuple(zip((text for _, text in block.header.fields), texts, strict=True))
        words = tuple(text for _, text in label)
        if len(label) > 1 and not self._sheet.spaced:
            words = label_of((block.headings.get(column, ""), text) for column, text in label)
        if title.column in (column for column, text in label if text not in words):
            title = _Title(-1, 0, frozenset())  # It only heads a column of yes and no.
        place = self._sheet.place(self._index)
        self.strips.append(Strip(place, words, written, title.kinds, block, title.line))
        block.latest = self._index

    def _note_titles(self, phrases: Line) -> None:
        for column, text in phrases:
            if kinds := title_kinds(text):
                self._titles.append(_Title(self._index, column, kinds))

    def _read_rest(self, rest: Line) -> None:
        """What is in no strip is a title, a legend or a note, and must not be a row of plays."""
        plays = [text.lower() for _, text in rest if parse_play(text)]
        if len(plays) > len(rest) / 2 and len(plays) - len(set(plays)) >= 3:
            self._complain("there are plays that are not under a header of dealer's cards")
        phrases = self._sheet.phrases(rest)
        self.notes.append("\t".join(text for _, text in phrases))
        codes = [each for each in phrases if parse_play(each.text) and not title_kinds(each.text)]
        self._note_titles(
            [
                each
                for each in phrases
                if "=" not in each.text and not any(code.column < each.column for code in codes)
            ]
        )


def _is_label(fields: Line) -> bool:
    return bool(parse_label(" ".join(text for _, text in fields)))


def _ends_label(block: _Block, after: Field, label: Line) -> bool:
    """Whether the field after the plays is the row's kind, or its whole label."""
    if not label:
        return _is_label([after])
    is_kind = " " not in after.text and title_kinds(after.text)
    if after.column in block.headings:
        return bool(is_kind or letter_kind(after.text))
    return bool(is_kind and not parse_play(after.text))


def _is_extra(after: Line, *, may_be_title: bool) -> bool:
    """Whether a play just past the last column is one too many, and starts nothing else."""
    if not parse_play(after[0].text) or (may_be_title and title_kinds(after[0].text)):
        return False
    starts_legend = len(after) > 1 and re.match(r"[=:-]|[a-zA-Z]{3}", after[1].text)
    return not (starts_legend or _is_label(after[:2]))


def _is_strip(label: Line, texts: list[str], columns: int) -> bool:
    """Whether a line is meant as a row, even a faulty one. `texts` are under its header."""
    plays = [text for text in texts if parse_play(text)]
    if not texts and len(label) == 1 and title_kinds(label[0].text):
        return False  # "Aces" by itself is a title, and not the pair.
    if not plays and any(map(_FIGURE.fullmatch, texts)):
        return False  # A table of odds may have the same labels.
    if any(_is_label(label[start:]) for start in range(len(label))):
        are_codes = all(len(text) <= _LONGEST_CODE for text in texts)
        advises = any(parse_play(word) for text in texts for word in text.split())
        return bool(plays) or advises or are_codes or len(texts) == columns
    has_digit = any(re.search(r"\d", text) for _, text in label)
    if label and parse_play(label[0].text) and not has_digit and len(set(plays)) == len(plays):
        return False  # A legend.
    if len(plays) >= min(columns, len(UPCARDS) - 2):
        return True
    only_plays = plays and len(plays) == sum(not is_dash(text) for text in texts)
    return bool(only_plays and (has_digit or all(len(text) < _LONGEST_CODE for text in plays)))
