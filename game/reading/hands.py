"""Decides which hands each written row is for. A bare 12 may be hard, soft or a pair of sixes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.core import ACE, BLACKJACK, TEN
from game.odds.chart import PAIR_ONLY_TOTALS, ROWS, Row
from game.reading import words
from game.reading.tables import WrittenRow
from game.reading.words import DOUBLE, HIGH_ACE, NO, SURRENDER, HandLabel, HandName, WrittenPlay

_POSSIBLE = {*ROWS, *PAIR_ONLY_TOTALS}
_ACES, _SOFT_12, _TWO_ACES = Row("pair", ACE), Row("soft", 12), 2 * HIGH_ACE
_MIN_BLOCK = 6


@dataclass(eq=False)
class HandRow:
    """A written row, with its hands and plays."""

    written: WrittenRow
    names: tuple[HandName, ...]
    plays: list[WrittenPlay | None]
    """One for each cell, with None for what is no play."""
    kind: str | None = None
    """The kind of its bare numbers, or insurance."""
    surrenders: bool = False
    """Whether it only says where to surrender, leaving the other plays to another row."""
    rows: list[Row] = field(default_factory=list)

    @property
    def bare(self) -> list[int]:
        return [name.number for name in self.names if name.kind is None]

    @property
    def splits(self) -> bool:
        return not self.surrenders and any(play and play.splits for play in self.plays)


def hand_rows(lines: list[WrittenRow], legend: words.Legend, problems: list[str]) -> list[HandRow]:
    """Work out the chart rows that each line is for. Bad labels are added to `problems`."""
    entries = [entry for line in _unnumbered(lines) if (entry := _entry(line, legend, problems))]
    # "Late surrender" over a block that doubles only tells the table's rules.
    doubling = {e.written.block for e in entries if any(p and DOUBLE in p.actions for p in e.plays)}
    for entry in entries:
        titled = "surrender" in entry.written.title and entry.written.block not in doubling
        cells = zip(entry.plays, entry.written.cells, strict=True)
        filled = [play for play, (_, text) in cells if play != NO and not words.is_dash(text)]
        only = all(play and play.actions[:1] == (SURRENDER,) for play in filled)
        entry.surrenders |= titled or (only and 0 < len(filled) < len(entry.plays))
    _infer_two_cards(entries)
    _infer_block_kinds([entry for entry in entries if not entry.surrenders])

    # Bare numbers of pairs and soft hands are totals if any is over 11, and otherwise cards.
    by_total = {e.kind for e in entries if e.bare and HIGH_ACE < e.bare[0] < _TWO_ACES}
    for entry in entries:
        rows = [_row(name, entry.kind, entry.kind in by_total) for name in entry.names]
        entry.rows = [row for row in rows if row in _POSSIBLE]
        if rows and not entry.rows and (entry.splits or rows[0].kind == "pair"):
            problems.append(f"{entry.written.place}: {' '.join(entry.written.label)!r} is no pair")
        if entry.splits and len(entry.rows) == 1:
            entry.rows = [PAIR_ONLY_TOTALS.get(entry.rows[0], entry.rows[0])]
    _infer_aces([entry for entry in entries if entry.splits])
    aces = [entry for entry in entries if entry.rows == [_ACES] and len(entry.plays) > 1]
    for entry in aces if any(entry.splits for entry in aces) else ():
        if not (entry.splits or entry.surrenders or entry.kind == "pair"):
            entry.rows = [_SOFT_12]  # It is the A,A among the soft hands.
    return entries


def _unnumbered(lines: list[WrittenRow]) -> Iterator[WrittenRow]:
    """The lines without a column of row numbers, such as pandas writes."""
    sizes = Counter(line.block[0] for line in lines)
    found = [line for line in lines if _label(line.label[1:]) and line.label[0].isdecimal()]
    # Unquoted pairs, such as 2,2 and 3,3, have the same number twice.
    numbers = {(line.block[0], line.label[0]) for line in found if line.label[0] != line.label[1]}
    counts, numbered = Counter(header for header, _ in numbers), set(found)
    for line in lines:
        is_numbered = line in numbered and counts[line.block[0]] > sizes[line.block[0]] / 2
        yield line._replace(label=line.label[1:]) if is_numbered else line


def _label(fields: tuple[str, ...]) -> HandLabel | None:
    """The label that the fields make, ignoring any words at their left such as "Your cards"."""
    fields = tuple(words.LETTER_KINDS.get(text.lower(), text) for text in fields)
    while fields:
        if label := words.parse_label(" ".join(fields)) or words.parse_label(",".join(fields)):
            return label
        if len(fields[0]) < 3 or re.search(r"\d", fields[0]):
            break
        fields = fields[1:] if not words.title_kinds(fields[0]) or len(fields[0]) > 9 else ()
    return None


def _entry(written: WrittenRow, legend: words.Legend, problems: list[str]) -> HandRow | None:
    texts = (text.rpartition("\t")[2] for _, text in written.cells)
    plays = [legend.get(text.lower(), words.parse_play(text)) for text in texts]
    name = " ".join(written.label)
    if unknown := [up for up, _ in written.cells if not words.dealer_cards(up)]:
        problems.append(f"{written.place}: {unknown[0]!r} is not a dealer's card")
    if words.INSURANCE.search(name):
        return HandRow(written, (), plays, "insurance")
    if not (label := _label(written.label)):
        problem = f"{name!r} is not a hand" if name else "the plays have no hand"
        problems.append(f"{written.place}: {problem}")
        return None
    (kind,) = (label.kinds or written.title) - {"surrender", "any"} or {None}
    return HandRow(written, label.names, plays, kind, "surrender" in label.kinds)


def _infer_two_cards(entries: list[HandRow]) -> None:
    """If hard hands are written as cards, read "4,5" as two cards and not two totals."""
    by_cards = {e.written.label for e in entries if e.names and e.names[0].kind == "hard"}
    for entry in entries if len(by_cards) >= _MIN_BLOCK else ():
        if len(entry.bare) == 2 and max(entry.bare) <= TEN and "," in ",".join(entry.written.label):
            entry.names = (HandName("hard", sum(entry.bare)),)


def _infer_aces(splitting: list[HandRow]) -> None:
    """If no row names the aces, find them: a second 11 or 12 that always splits."""
    if any(_ACES in entry.rows for entry in splitting):
        return
    sixes = [entry for entry in splitting if entry.rows == [Row("pair", 6)]]
    for entry in splitting:
        is_second = entry.bare == [HIGH_ACE] or (entry.bare == [12] and len(sixes) == 2)
        if is_second and len(entry.plays) > 1 and all(play and play.splits for play in entry.plays):
            entry.rows = [_ACES]


def _infer_block_kinds(entries: list[HandRow]) -> None:
    """Guess untitled blocks' kinds: only pairs split, and only hard goes below 12."""
    runs: list[list[HandRow]] = []
    for entry in entries:
        if entry.kind is None and entry.bare and len(entry.plays) > 1:
            if not runs or not _continues(runs[-1][-BLACKJACK:], entry):
                runs.append([])
            runs[-1].append(entry)
    kinds = {name.kind or entry.kind for entry in entries for name in entry.names}
    totals = [{number for entry in run for number in entry.bare} for run in runs]
    hard = {number for each in totals if min(each) < 12 for number in each}
    for run, numbers in zip(runs, totals, strict=True):
        are_pairs = "pair" not in kinds and sum(entry.splits for entry in run) > len(run) / 2
        are_soft = "soft" not in kinds and min(numbers) >= 12 and len(numbers & hard) > 3
        for entry in run if len(runs) > 1 and len(run) >= _MIN_BLOCK else ():
            entry.kind = "pair" if are_pairs else "soft" if are_soft else None


def _continues(run: list[HandRow], entry: HandRow) -> bool:
    """Whether an entry continues a run of rising or falling numbers. Aces fit anywhere."""
    splitting = sum(each.splits for each in run)
    if entry.written.block != run[-1].written.block:
        return False
    if entry.splits and (run[-1].splits or splitting > len(run) / 2):
        return True
    numbers = [each.bare[0] for each in (*run, entry) if each.bare != [ACE]]
    starts_pairs = entry.splits and not splitting and len(run) >= _MIN_BLOCK
    return not starts_pairs and sorted(set(numbers)) in (numbers, numbers[::-1])


def _row(name: HandName, kind: str | None, by_total: bool) -> Row:
    """The row that a name stands for, even if no hand can have it."""
    kind, number, is_bare = name.kind or kind, name.number, not name.kind
    card = ACE if number == HIGH_ACE else number
    if is_bare and kind == "pair" and by_total and card != ACE:
        return Row("pair", 0) if number % 2 else _row(HandName(None, number // 2), kind, False)
    if number == _TWO_ACES or kind == "pair":
        return Row("pair", 2 if number == _TWO_ACES else card)
    if kind == "soft":
        return Row("soft", HIGH_ACE + card if is_bare and not by_total else number)
    return Row("hard", number)
