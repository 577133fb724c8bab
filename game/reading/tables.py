"""Finding the rows of grids and lists among a file's titles and notes.

A grid has the dealer's cards for its header. A list has one hand and dealer's card on each line,
under headings or in a phrase such as "16 vs 10".
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, pairwise, starmap
from pathlib import Path
from typing import Literal, NamedTuple

from game.core import ACE, TEN
from game.odds.chart import UPCARDS
from game.reading import words
from game.reading.sheets import MAX_LINES, Field, Line, TextSheet, read_sheets
from game.reading.words import dealer_cards, find_situation, parse_label, parse_play, title_kinds

_HALF_THE_CARDS, _LONGEST_CODE = len(UPCARDS) // 2 + 1, 4
_MAX_SIDE_BY_SIDE, _MAX_ROWS, _MAX_PROBLEMS = 12, 3_000, 100
_ROLES = {
    "note": r"note|comment|remark|reason|why|gain|worth|\bev\b|freq|^(id|rank|order|no|number)\b",
    "index": r"^(?!.*(action|play|move|do\b|(above|below|[<>=]) ?(the )?index)).*(\bind(ex|ices)"
    r"|count|\b[tr]c\b|threshold|trigger|when|condition)|^play (index|when|at)",
    "above": r"above|higher|>",
    "below": r"below|lower|<",
    "up": r"^(?!.*(hand|player|you).*\bvs?\b).*(dealer|up ?card|^up$|^vs?\.?$|versus|against)",
    "kind": r"kind|type|category|group|^(is |has )?(soft|usable|pair|surrender)s?\b",
    "play": r"action|move|decision|play\b|deviat|instead|change|strategy|\bdo\b|usual|normal|basic",
    "hand": r"hand|player|total|\byou|card|situation|scenario",
}
"""What a list's column holds, by the first of these that is found in its heading."""
_OWN_CARD = re.compile(r"(player'?s?|your|my|p)?[ _]?(card[ _]?[12]|(first|second)[ _]?card)", re.I)
_YES_NO_HEADING = re.compile(
    r"(?i)(?:is|has)?[ _]?(soft|usable|pair|surrender).?(?:ace|hand|total)?s?\??"
)
_BOUND = re.compile(r"(?i)[<>]=?|[gl](te?|e)|(at.or.)?below|(less|greater).than(.or.equal.to)?")

_has_digit = re.compile(r"\d").search
_Cells = Iterable[tuple[str, str]]


class WrittenRow(NamedTuple):
    """A label, and what is written for it against each of the dealer's cards."""

    place: str
    layout: Literal["grid", "list", "phrase"]
    label: tuple[str, ...]
    cells: tuple[tuple[str, str], ...]
    """Each dealer's card with its text. In a list, a tab separates an index from its plays."""
    title: frozenset[str]
    """The kinds that the title of its block names."""
    block: tuple[object, int]
    """What identifies its block: the header, and the line of the title."""
    notes_above: int


@dataclass(eq=False)
class _Block:
    header: Line
    layout: Literal["grid", "list", "phrase"] = "grid"
    since: int = -1
    """Titles up to this line belong to the block that was above it."""
    latest: int = -1
    headings: dict[int, str] = field(default_factory=dict)
    """The other fields of its header's line, by their columns."""
    first: list[tuple[str, str]] = field(default_factory=list)
    """A list's latest first field. If the top row has one, it holds for empty cells below it."""

    def overlaps(self, fields: Line) -> bool:
        return fields[0].column <= self.header[-1][0] and self.header[0][0] <= fields[-1].column


class FileTables:
    """Finds the rows and notes in a file. A header applies until another takes its columns."""

    def __init__(self, sheets: list[TextSheet]) -> None:
        self.rows: list[WrittenRow] = []
        self.notes: list[str] = []
        """The text that is in no row, a line each, with tabs between the fields."""
        self.problems: list[str] = []
        self._blocks: list[_Block] = []
        self._names = [sheet.name for sheet in sheets]
        self._rank, self._last_list_row = 0, MAX_LINES
        has_top_header = any(map(_has_header, sheets))
        for sheet in sheets:
            if not has_top_header and any(_runs_of_plays(line, least=4) for line in sheet.lines):
                sheet = max(sheet, sheet.transposed(), key=_has_header)
            self._sheet = sheet
            self._titles: dict[int, tuple[int, int, frozenset[str]]] = {}
            """The latest title in each column: its line, its column and the kinds that it names."""
            self._blocks = [_Block(each.header) for each in self._blocks if each.layout == "grid"]
            self.notes.append(sheet.name)
            for self._index, line in enumerate(sheet.lines):
                if line and (rest := self._read_rows(self._read_headers(line))):
                    self._read_rest(rest)

    def error(self, heading: str, hints: dict[str, str]) -> ValueError:
        """One error that lists all the problems, and each hint whose pattern matches them."""
        problems = list(dict.fromkeys(self.problems))
        if more := problems[_MAX_PROBLEMS:]:
            problems[_MAX_PROBLEMS:] = [f"and {len(more):,} more"]
        lines = [f"{heading}:", *(f"  {each}" for each in problems)]
        lines += [hint for key, hint in hints.items() if re.search(key, str(problems))]
        if len(self._names) > 1:
            lines.append(f"Its sheets were read together: {', '.join(map(repr, self._names))}.")
            lines.append(f'To choose one, end the name of the file as in "#{self._names[0]}".')
        return ValueError("\n".join(lines))

    def _add_problem(self, problem: str) -> None:
        self.problems.append(f"{self._sheet.place(self._index)}: {problem}")

    def _read_headers(self, line: Line) -> Line:
        """Start a block at each header. Returns the other fields."""
        lists = (each.header[len(line) - 1 :] for each in self._blocks if each.layout == "list")
        last = {_role(headings[0].text) for headings in lists if headings}
        is_listed = last & {"hand", "up"} or ("index" in last and line[-1].text.isdecimal())
        for header in (grids := [] if is_listed else _grid_headers(line)):  # As "Double,10,A" is.
            line = [each for each in line if each not in header]
            has_corner = header[0].column > 0 or self._sheet.spaced
            moved = [Field(column + (not has_corner), text) for column, text in header]
            self._add_block(_Block(moved, headings=dict(line)))
        beyond = [each for each in line if not grids or each > grids[-1][-1]]
        for header in _list_headers(self._sheet.phrases(beyond)):
            # Its first heading may be its title too.
            start = header[_role(header[0].text) != "kind"].column
            line = [each for each in line if not start <= each.column < self._sheet.end(header[-1])]
            self._add_block(_Block(header, "list"))
        return line

    def _add_block(self, block: _Block) -> None:
        above = [each for each in self._blocks if each.overlaps(block.header)]
        block.since = block.latest = max((each.latest for each in above), default=-1)
        blocks = [block, *(each for each in self._blocks if each not in above)]
        self._blocks = sorted(blocks, key=lambda each: each.header[0])
        if len(blocks) > _MAX_SIDE_BY_SIDE:
            raise ValueError(f"it may have at most {_MAX_SIDE_BY_SIDE} tables side by side")

    def _fits(self, header: Line, run: Line) -> bool:
        """Whether a run of plays has the same shape as a header."""
        as_wide = run[-1].column - run[0].column == header[-1].column - header[0].column
        return len(run) == len(header) and (self._sheet.spaced or as_wide)

    def _under(self, header: Line, line: Line) -> list[Field | None]:
        """The line's field under each heading, if it has one there."""
        end, free, found = self._sheet.end, line[::-1], []
        for heading in header:
            while free and end(free[-1]) <= heading.column:
                free.pop()
            found.append(free.pop() if free and free[-1].column < end(heading) else None)
        return found

    def _read_rows(self, line: Line) -> Line:
        """Take each block's row from the line, from left to right. Returns the other fields."""
        for run in _runs_of_plays(line, _HALF_THE_CARDS) if self._blocks else ():
            header = self._blocks[0].header  # A grid beside another may have none of its own.
            if not any(block.overlaps(run) for block in self._blocks) and self._fits(header, run):
                columns = zip(run, header, strict=True)
                self._add_block(_Block([Field(at.column, up.text) for at, up in columns]))
        rest, edge = Line(), -1
        for block in self._blocks:
            read = self._list_row if block.layout == "list" else self._grid_row
            others, line = read(block, edge, line)
            rest, edge = rest + others, block.header[-1].column
        return rest + line

    def _grid_row(self, block: _Block, edge: int, line: Line) -> tuple[Line, Line]:
        """Take a grid's row, if there is one. Returns the other fields under it, and beyond it."""
        header, is_last = block.header, block is self._blocks[-1]
        cells = self._cells(block, line)
        filled = [cell for cell in cells if cell]
        start, end = ((filled if all(cells) else header)[at].column for at in (0, -1))
        inside = [each for each in line if each.column <= end or each in filled]
        line = line[len(inside) :]
        label = [each for each in inside if each.column < start and each not in filled]
        if is_last and line and filled and _ends_label(block, line[0], label):
            label, inside, line = [*label, line[0]], [*inside, line[0]], line[1:]
        texts = [cell.text if cell else "" for cell in cells]
        found = len(filled) < _HALF_THE_CARDS and find_situation(self._sheet.joined(inside))
        if (found and _has_digit(found[2])) or not _is_row(label, texts):
            return inside, line
        touches = line and (self._sheet.spaced or line[0].column == end + 1)
        if touches and parse_play(line[0].text) and (is_last or not title_kinds(line[0].text)):
            starts_legend = line[1:] and re.match(r"[=:-]|[a-zA-Z]{3}", line[1].text)
            if not (starts_legend or _is_label(line[:2])):
                self._add_problem("it has more plays than there are dealer's cards")
        if texts[0].lower().startswith(("always", "never")) and not any(texts[1:]):
            texts = texts[:1] * len(texts)
        headings = block.headings if label[1:] and not self._sheet.spaced else {}
        # A column of kinds may name each only on its first row. One of yes and no has no title.
        for column, text in label:
            if not _label_part(headings.get(column, ""), text):
                self._titles.pop(column, None)
            elif not parse_label(text):
                self._note_title(column, text)
        parts = _label_of([(headings.get(column, ""), text) for column, text in label])
        self._add_row(block, edge, parts, zip((up for _, up in header), texts, strict=True))
        return [each for each in inside if each not in label + filled], line

    def _cells(self, block: _Block, line: Line) -> list[Field | None]:
        """The fields under a header, or the run of plays that a long label has shifted right."""
        cells, size = self._under(block.header, line), len(block.header)
        if all(cell and parse_play(cell.text) for cell in cells):
            return cells
        for run in _runs_of_plays(line):
            if block.overlaps(run) and self._fits(block.header, run):
                return list(run)
        is_alone = self._sheet.spaced and len(self._blocks) == 1
        return list(line[-size:]) if is_alone and _is_label(line[:-size]) else cells

    def _list_row(self, block: _Block, edge: int, line: Line) -> tuple[Line, Line]:
        """Take a list's row, if there is one. Returns the other fields under it, and beyond it."""
        header, line = block.header, self._sheet.phrases(line)
        is_last, end = block is self._blocks[-1], self._sheet.end(header[-1])
        inside = [each for each in line if is_last or each.column < end]
        in_order = self._sheet.spaced and len(inside) == len(header)
        under = inside if in_order else self._under(header, inside)
        found = [(head.text, cell) for head, cell in zip(header, under, strict=True) if cell]
        known = [cell for heading, cell in found if _role(heading) not in ("", "note")]
        if not known or not _is_list_row([text for _, text in inside]):
            return inside, line[len(inside) :]
        own = inside[inside.index(known[0]) :]
        overflows = any(words.is_cell(each.text) for each in own if each not in under)
        texts = [(heading, cell.text) for heading, cell in found]
        if under[0] and not _YES_NO_HEADING.fullmatch(header[0].text):
            block.first = texts[:1] if block.first or block.latest == block.since else []
        if re.match(r"#(?!N/A$|\S+[!?]$)", own[0].text):
            pass  # The row is switched off. A spreadsheet's error, such as #REF!, is not that.
        elif not overflows and (row := _list_cells(texts if under[0] else block.first + texts)):
            self._add_row(block, edge, *row)
        elif not self._read_phrase(own):
            self._add_problem(
                'its fields do not fit the headings. A hand such as "A,8" needs quotes'
            )
        return [], line[len(inside) :]

    def _read_phrase(self, fields: Line) -> bool:
        """Add a row such as "16 vs 10: stand at 0", if the fields make one. A rank is dropped."""
        text = self._sheet.joined(fields)
        ranked = re.match(r"#?(\d{1,3})(([.):] )|[ ,])+", text)
        if ranked and (ranked[3] or int(ranked[1]) in (1, self._rank + 1)):
            rest = text[ranked.end() :]
            text, self._rank = rest if find_situation(rest) else text, int(ranked[1])
        first, second, *others = *fields[0].text.split("/", 1), *(t for _, t in fields[1:]), ""
        parsed = words.parse_index(" ".join(others))  # With no "vs", as in "16,10,0" or "16/10 0".
        is_bare = parsed and any(parsed) and not parsed.counts[1:] and first not in list("1234567")
        if is_bare and parse_label(first) and dealer_cards(second) and not find_situation(text):
            text = f"{first} v {second} {' '.join(others)}"
        hand, up, rest = find_situation(text) or ("", "", "")
        is_prose = len(rest.split()) > 6 and not words.parse_index(rest)
        if not hand or text[0] == "#" or is_prose or (hand == "insurance" and not _has_digit(rest)):
            return False
        since = max((each.latest for each in self._blocks if each.layout == "grid"), default=-1)
        self._add_row(_Block(fields, "phrase", since), -1, (hand,), [(up, rest.replace(";:", ";"))])
        return True

    def _add_row(self, block: _Block, edge: int, label: tuple[str, ...], cells: _Cells) -> None:
        """Add a row, under the latest title between the block's left `edge` and its end."""
        if len(self.rows) == _MAX_ROWS:
            raise ValueError(f"it may have at most {_MAX_ROWS:,} rows")
        end = block.header[-1].column
        own = [t for t in self._titles.values() if t[0] > block.since and edge < t[1] <= end]
        line, _, kinds = max(own, default=(-1, 0, title_kinds(self._sheet.name)))
        place, key = self._sheet.place(self._index), (block.layout == "phrase" or block, line)
        row = WrittenRow(place, block.layout, label, tuple(cells), kinds, key, len(self.notes))
        self.rows.append(row)
        block.latest = self._index
        self._last_list_row = MAX_LINES if block.layout == "grid" else self._index

    def _note_title(self, column: int, text: str) -> None:
        if "=" not in text and (kinds := title_kinds(text)):
            self._titles[column] = self._index, column, kinds

    def _read_rest(self, rest: Line) -> None:
        """Read fields that are in no table, as a phrase, a title, a legend or a note."""
        if self._read_phrase(rest):
            return
        plays = [text.lower() for _, text in rest if parse_play(text)]
        if len(plays) > len(rest) / 2 and len(plays) - len(set(plays)) >= 3:
            self._add_problem("there are plays that are not under a header of dealer's cards")
        if self._last_list_row < self._index:  # After a list's row, any note may be a new title.
            self._titles, self._last_list_row = {}, MAX_LINES
        phrases = self._sheet.phrases(rest)
        self.notes.append("\t".join(text for _, text in phrases))
        for column, text in phrases:
            if parse_play(text) and not title_kinds(text):
                break  # The rest explains this code.
            self._note_title(column, text)


def read_tables(path: Path) -> FileTables:
    try:
        return FileTables(read_sheets(path))
    except (OSError, ValueError) as error:
        raise ValueError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from error


@lru_cache(maxsize=4096)
def _role(heading: str) -> str:
    """What a list's column holds. Under a heading such as "H17" or "Stand at", that is an index."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", heading).lower() if len(heading) <= 40 else ""
    found = next((name for name, pattern in _ROLES.items() if re.search(pattern, text)), "")
    names_play = text[_LONGEST_CODE:] and any(map(parse_play, _index_words(text).split()))
    is_index = names_play or (words.rules_named(text) and found in ("", "up"))
    return "" if dealer_cards(text) else "index" if is_index else found


def _list_headers(line: Line) -> list[Line]:
    """The headers of the lists in a line. A second starts where the first heading comes again."""
    roles = {_role(text) for _, text in line if not text.replace(".", "").isdecimal()}
    is_list = ("index" in roles and roles & {"hand", "up", "play"}) or roles > {"up", "play"}
    if not is_list or any(words.is_cell(text) and not _role(text) for _, text in line):
        return []
    starts = [at for at, each in enumerate(line) if each.text == line[0].text]
    return [line[a:b] for a, b in pairwise([*starts, len(line)]) if b - a > 1]


def _is_list_row(texts: list[str]) -> bool:
    """Whether a line is meant as a row of a list, even a faulty one."""
    parsed = [each for text in texts if (each := words.parse_index(text))]
    has_play = any(each.plays for each in parsed) and _has_digit("".join(texts))
    has_hand = any(find_situation(text) or parse_label(text) for text in texts)
    return bool(has_hand or has_play) if texts[1:] else len(re.findall(r"\b\d+", texts[0])) > 2


def _list_cells(fields: list[tuple[str, str]]) -> tuple[tuple[str, ...], _Cells] | None:
    """The label and the cells of a list's row, or None if its fields are misplaced."""
    texts, label, hand, up = defaultdict[str, list[str]](list), [], "", ""
    bound = "".join(t for _, t in fields if _BOUND.fullmatch(t))
    for heading, text in (e for e in fields if _role(e[0]) != "note" and e[1] != bound):
        role, parsed = _role(heading), words.parse_index(text)
        if (found := find_situation(text)) and hand != "insurance":
            (hand, up, text), role = found, role if role in ("above", "below") else "play"
        if (
            role == "kind"
            and not (title_kinds(text) or _YES_NO_HEADING.fullmatch(heading))
            and text[2:]
        ):
            role = "play"
        if role in ("hand", "kind"):
            is_bare = _YES_NO_HEADING.fullmatch(heading) and text.isdecimal() and int(text) > 1
            label.append((heading, f"{heading} {text}" if is_bare else text))
        elif role == "index":
            text = "" if words.is_dash(text) else f"{_index_words(heading)} {bound} {text}"
        elif not role and parsed and not parsed.counts and words.YES not in parsed.plays:
            role = "play"  # Under an unknown heading, only a play or a rule is read.
        texts[role] += [text] if text else []
    if dealer_cards(column := "".join(texts["up"])) or not hand:
        up, hand = column, hand if hand == "insurance" or not texts["hand"] else ""
    is_shifted = texts["index"] and any(text.lstrip("+-").isdecimal() for text in texts["play"])
    if is_shifted or (hand not in ("", "insurance") and (texts["hand"] or texts["up"])):
        return None
    sides = texts["above"][:1] + texts["below"][:1]
    plays = "; ".join(texts["play"] + (["then {} else {}".format(*sides)] if sides[1:] else sides))
    if not plays.strip("; ") and any(re.match(r"(?i)surrender(?! [a-z])", t) for _, t in fields):
        plays = "surrender"  # A remark names the play, where no column does.
    cells = [(up, f"{index}\t{plays}") for index in texts["index"]]
    return _label_of([*label, ("", hand)]), cells or [(up, plays)]


def _index_words(heading: str) -> str:
    """The part of a heading that applies to each index: all of "Hit below", or its rules."""
    parsed = words.parse_index(f"{heading} 0")
    return heading if parsed and not parsed.counts[1:] else " ".join(words.RULE.findall(heading))


def _grid_headers(line: Line) -> list[Line]:
    """The runs of dealer's cards in a line. A run that lacks some cards must be in order."""
    headers: list[Line] = []
    is_alone = not _runs_of_plays(line, least=3)
    for are_cards, run in groupby(line, key=lambda each: bool(dealer_cards(each.text))):
        cards, seen = list(run) if are_cards else [], set(UPCARDS)
        while cards[len(UPCARDS) :] and re.fullmatch(r"(?i)x|card\W?_?[12]", cards[0].text):
            del cards[0]  # It heads the labels.
        for at, card in enumerate(cards):
            ups, before = dealer_cards(card.text), cards[at - 1]
            is_beside = is_alone or card.column == before.column + 1
            another_ten = ups == dealer_cards(before.text) == (TEN,) and is_beside
            goes_on = at and (another_ten or (is_alone and card is cards[-1]))
            if len(seen) == len(UPCARDS) and not goes_on:
                headers, seen = [*headers, []], set()
            headers[-1].append(card)
            seen.update(ups)
    return [
        header for header in headers if _has_all_cards(header) or _is_partial_header(header, line)
    ]


def _has_all_cards(header: Line) -> bool:
    return len({up for _, text in header for up in dealer_cards(text)}) == len(UPCARDS)


def _is_partial_header(header: Line, line: Line) -> bool:
    """Whether a few dealer's cards are a header, as 9, 10 and A are over surrenders."""
    ups = tuple(up for _, text in header for up in dealer_cards(text) if text != "1")
    if min(len(header), len(set(ups))) >= _HALF_THE_CARDS:
        return all(low <= high or ACE in (low, high) for low, high in pairwise(ups))
    corner = line[: -len(header)]
    in_order = any(ups == UPCARDS[at : at + len(header)] for at in range(len(UPCARDS)))
    is_alone = line[-1] == header[-1] and len(corner) < 3 <= len(line) and not _is_label(corner)
    return is_alone and in_order and (len(ups) > 2 or ups == (TEN, ACE))


def _has_header(sheet: TextSheet) -> bool:
    """Whether some line has all the dealer's cards, and is not a line of hands."""
    for line in sheet.lines:
        whole = {
            each for header in _grid_headers(line) if _has_all_cards(header) for each in header
        }
        if whole and sum(_is_label([each]) for each in line if each not in whole) < 3:
            return True
    return False


def _runs_of_plays(line: Line, least: int = 1) -> list[Line]:
    groups = groupby(line, key=lambda each: bool(parse_play(each.text)))
    return [run for plays, fields in groups if plays and len(run := list(fields)) >= least]


def _is_label(fields: Line) -> bool:
    return bool(parse_label(" ".join(text for _, text in fields)))


def _label_of(fields: list[tuple[str, str]]) -> tuple[str, ...]:
    """The label that fields make, each under its heading. Two cards may have a column each."""
    cards = [text for heading, text in fields if _OWN_CARD.fullmatch(heading)]
    parts = ["+".join(cards)] if len(cards) == 2 else starmap(_label_part, fields)
    return tuple(filter(None, parts))


def _label_part(heading: str, text: str) -> str:
    """What a field adds to the label. Under a heading such as "is soft", a yes is that kind."""
    if question := _YES_NO_HEADING.fullmatch(heading):
        kind = question[1].lower().replace("usable", "soft")
        answer = {"1": words.YES, "0": words.NO}.get(text, parse_play(text))
        return kind if answer == words.YES else "" if answer == words.NO else text
    if _role(heading) == "kind" and title_kinds(text):
        return " ".join(title_kinds(text) - {"any"})
    return "" if _role(heading) == "note" or heading.lower() == "index" else text


def _ends_label(block: _Block, after: Field, label: Line) -> bool:
    """Whether the field after the plays is the row's kind, or its whole label."""
    if not label:
        return _is_label([after])
    is_kind = " " not in after.text and title_kinds(after.text)
    if after.column in block.headings:
        return bool(is_kind) or after.text.lower() in words.LETTER_KINDS
    return bool(is_kind and not parse_play(after.text))


def _is_row(label: Line, cells: list[str]) -> bool:
    """Whether a line is meant as a row of a grid, even a faulty one."""
    texts = [text for text in cells if text]
    plays = [text for text in texts if parse_play(text)]
    if not texts and all(title_kinds(text) or words.rules_named(text) for _, text in label):
        return False  # "Aces" by itself is a title, and not the pair.
    if any(_is_label(label[start:]) for start in range(len(label))[-6:]):
        are_codes = all(len(text) <= _LONGEST_CODE for text in texts)
        advises = any(parse_play(word) for text in texts for word in text.split())
        return any(map(words.is_cell, texts)) or advises or are_codes or all(cells)
    has_digit = any(_has_digit(text) for _, text in label)
    if label and parse_play(label[0].text) and not has_digit and len(set(plays)) == len(plays):
        return False  # A legend.
    only_plays = plays and len(plays) == sum(not words.is_dash(text) for text in texts)
    are_short = has_digit or all(len(text) < _LONGEST_CODE for text in plays)
    return len(plays) >= min(len(cells), len(UPCARDS) - 2) or bool(only_plays and are_short)
