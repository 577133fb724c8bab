"""Strategy charts in files: written as CSV, and read as people lay them out."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from game.core import BLACKJACK, TEN, Rules
from game.core.cards import value_name
from game.odds.arguments import check_rules
from game.odds.chart import PAIR_ONLY_TOTALS, ROWS, UPCARDS, Cell, Chart, Row, code_of, last_resort
from game.reading import hands, words
from game.reading.tables import WrittenRow, read_tables
from game.reading.words import DOUBLE, HIT, NO, SPLIT, STAND, SURRENDER, YES, WrittenPlay, is_dash

_HINTS = {
    "(not a|no) (hand|pair)": "A hand is written like hard 16, soft 18, A,7, pair 8, 8,8, "
    "5-8 or 17+. A bare number is hard, unless its block has the title Soft or Pairs.",
    "not a play": "A play is H (hit), S (stand), D (double), P (split) or R (surrender), then what "
    "to do if that is not allowed, as in Ds.\nYour own code needs a line such as: X = surrender",
}
_NEVER_SPLIT = (Row("pair", 5), Row("pair", TEN))
"""Charts often leave these pairs to their totals."""
_STANDS_FROM = {"hard": 17, "soft": 19}
"""A chart is incomplete if its last row is below these totals and still draws."""
_STANDS = WrittenPlay((STAND,))
_BUST = re.compile(r"(hard |h)?(2[2-9]|3[01]|22 ?\+|> ?21)|bust(ed)?", re.IGNORECASE)


def to_csv(chart: Chart) -> str:
    """The chart as CSV. Hard 4 and soft 12 have rows only if a plain P would lose their play."""
    lines = [["hand", *map(value_name, UPCARDS)]]
    lines += [[str(row), *(chart.printed(row, up) for up in UPCARDS)] for row in ROWS]
    for total, pair in PAIR_ONLY_TOTALS.items():
        cells = [chart.cells[pair, up] for up in UPCARDS]
        rests = [cell[cell.index(SPLIT) + 1 :] if SPLIT in cell else cell for cell in cells]
        if any(rest not in (cell, (), (HIT,)) for cell, rest in zip(cells, rests, strict=True)):
            lines.append([str(total), *(code_of(rest or (HIT,)) for rest in rests)])
    return "".join(",".join(line) + "\n" for line in lines)


def read_chart(path: str | os.PathLike[str], rules: Rules) -> Chart:
    """The chart in a text file or a workbook, as it is played under `rules`."""
    check_rules(rules)
    return ChartFile(Path(path)).chart(rules)


class _WrittenCell(NamedTuple):
    """One cell as it is written, and where."""

    play: WrittenPlay
    text: str
    place: str


class ChartFile:
    """The chart in a file, for any rules. Raises one ValueError that lists every problem."""

    def __init__(self, path: Path) -> None:
        tables = read_tables(path)
        self.notes: list[str] = []
        """Notes for the user on how it was read."""
        self._problems = tables.problems
        self._cells: dict[tuple[Row, int], _WrittenCell] = {}
        self._surrenders: dict[tuple[Row, int], _WrittenCell] = {}

        legend = words.read_legend(tables.notes)
        lines = [line for line in tables.rows if _is_chart_row(line, legend)] or tables.rows
        if not lines:
            header = "the dealer's cards, as in hand,2,3,4,5,6,7,8,9,T,A"
            raise ValueError(f"{path}: no line names {header}, over rows that start with a hand")
        if all(line.layout == "list" and "\t" in line.cells[0][1] for line in lines):
            raise ValueError(f"{path} is a list of indices, not a chart. Give it to --indices")
        if left := [line.place for line in tables.rows if not _is_chart_row(line, legend)]:
            self.notes.append(f"rows that are no part of a chart are left out, from {left[0]}")
        labels = {" ".join(line.label).lower() for line in lines}
        self._is_own_format = labels >= {str(row).lower() for row in ROWS} and all(
            re.fullmatch("(?i)(?=.)[DPR]*[HS]?", text) for line in lines for _, text in line.cells
        )
        """Whether it is spelt as `to_csv` writes it, so that a bare D is as in a `Chart`."""
        self._read(lines, legend)
        if self._problems:
            raise tables.error(f"{path} cannot be read as a chart", _HINTS)
        plays = (each.play for each in self._cells.values())
        self._has_plain_split = WrittenPlay((SPLIT,)) in plays

    def chart(self, rules: Rules) -> Chart:
        def cell(row: Row, up: int) -> Cell:
            cell = self._pair(row, up, rules) if row.kind == "pair" else self._total(row, up)
            if (written := self._surrenders.get((row, up))) and cell[0] is not SURRENDER:
                return (SURRENDER, *(written.play.actions[1:] or cell))
            return cell

        return Chart.from_rule(cell)

    def _read(self, lines: list[WrittenRow], legend: words.Legend) -> None:
        entries = hands.hand_rows(lines, legend, self._problems)
        pairs = [e for e in entries if not e.surrenders and e.rows and e.rows[0].kind == "pair"]
        # In a block that marks nothing but the splits, an empty cell says not to split.
        self._only_splits = all(play.splits for e in pairs for play in e.plays if play)
        for entry in entries:
            self._add_row(entry)
        self._rows = {row for entry in entries for row in entry.rows if not entry.surrenders}
        self._rows |= {row for row, _ in self._cells}
        for place in (place for place in self._surrenders if place[0] in self._rows):
            self._cells.setdefault(place, self._surrenders[place])
        self._check_rows()
        # Some authors write ST to stand, and keep S for a split.
        with_s = {row.kind for (row, _), each in self._cells.items() if each.text.lower() == "s"}
        if with_s == {"pair"} and not any(each.play.splits for each in self._cells.values()):
            self._problems.append("only pairs have 'S', which may mean split: add a line S = split")

    def _add_row(self, entry: hands.HandRow) -> None:
        """Record a row's cells. Cells with the same fault are reported as one problem."""
        place, faults = entry.written.place, defaultdict[str, list[int]](list)
        if entry.kind == "insurance" and set(filter(None, entry.plays)) != {NO}:
            self._problems.append(f"{place}: a chart cannot take insurance")
        for (heading, text), play in zip(entry.written.cells, entry.plays, strict=True):
            for row, up in product(entry.rows, words.dealer_cards(heading)):
                if fault := self._add_cell(entry, row, up, play, text):
                    faults[fault].append(up)
        for fault, ups in faults.items():
            self._problems.append(f"{place}, {_describe(entry.rows, ups)}: {fault}")

    def _add_cell(
        self, entry: hands.HandRow, row: Row, up: int, play: WrittenPlay | None, text: str
    ) -> str | None:
        """Record one cell, or return what is wrong with it."""
        is_pair = row.kind == "pair"
        if play is None and row.total.points == BLACKJACK:  # There is nothing to decide.
            play = _STANDS if is_dash(text) or text.lower() in ("bj", "blackjack", "win") else None
        elif is_dash(text):
            if not (entry.surrenders or (is_pair and (text or self._only_splits))):
                return None if row in PAIR_ONLY_TOTALS else "the cell is empty"
            play = NO
        if play is None:
            return f"{text!r} is not a play"
        if play == YES and (is_pair or entry.surrenders):
            play = WrittenPlay((SURRENDER if entry.surrenders else SPLIT,))
        written, cells = _WrittenCell(play, text, entry.written.place), self._cells
        if entry.surrenders and play == NO:
            return None
        if entry.surrenders and play.actions[:1] == (SURRENDER,):
            cells = self._surrenders
        elif not is_pair and not play.actions:
            return f"{text!r} is an answer only for a pair, or in a block titled Surrender"
        elif not is_pair and play.splits and not self._is_own_format:
            return f"{text!r} splits, but the hand is not a pair"
        earlier = cells.setdefault((row, up), written)
        if (
            earlier.play == play
            or self._completed(earlier.play, row) == self._completed(play, row) != ()
        ):
            return None
        if earlier.place == written.place:
            return f"it has both {earlier.text!r} and {text!r}, but all such cards play alike"
        return f"it differs from the row for the same hand at {earlier.place}"

    def _check_rows(self) -> None:
        """Rows may be left off either end of the totals, but not from their middle."""
        missing: list[Row] = []
        for kind, stands_from in _STANDS_FROM.items():
            if not (numbers := [row.number for row in self._rows if row.kind == kind]):
                self._problems.append(f"there are no rows for {kind} totals")
                continue
            low, top = min(numbers), max(numbers)
            last = {s.play.actions[:1] for (row, _), s in self._cells.items() if row == (kind, top)}
            high = max(top, stands_from if last & {(HIT,), (DOUBLE,)} else 0)
            missing += [row for row in ROWS if row.kind == kind and low <= row.number <= high]
        if any(row.kind == "pair" for row in self._rows):
            missing += [row for row in ROWS if row.kind == "pair" and row not in _NEVER_SPLIT]
        else:
            self.notes.append("it has no rows for pairs, so they are played by their totals")
        self._problems += [f"there is no row for {row}" for row in missing if row not in self._rows]
        gaps = defaultdict[tuple[int, ...], list[Row]](list)
        for row in (row for row in ROWS if row in self._rows and not self._problems):
            gaps[tuple(up for up in UPCARDS if (row, up) not in self._cells)].append(row)
        self._problems += [f"{_describe(gaps[ups], ups)}: there is no play" for ups in gaps if ups]

    def _completed(self, play: WrittenPlay, row: Row) -> Cell:
        """A play's actions, with a final hit or stand added if it lacks one."""
        actions = play.actions
        if self._is_own_format or not actions or actions[-1] in (HIT, STAND, SPLIT):
            return actions
        return (*actions, HIT if actions[-1] is DOUBLE else last_resort(row.total))

    def _total(self, row: Row, up: int) -> Cell:
        """A total's cell, from the nearest row that is written."""
        if row in self._rows and (row, up) in self._cells:
            return self._completed(self._cells[row, up].play, row)
        rows = (each for each in self._rows if (each, up) in self._cells)
        nearest = min(rows, key=lambda each: (each.kind != row.kind, abs(each[1] - row[1])))
        return self._completed(self._cells[nearest, up].play, row)

    def _pair(self, row: Row, up: int, rules: Rules) -> Cell:
        total_row = Row.of(row.total)
        has_total = total_row in ROWS or (total_row, up) in self._cells
        total = self._total(total_row, up)
        if (total_row, up) in self._surrenders and total[0] is not SURRENDER:
            total = (SURRENDER, *total)
        unsplit = total if has_total else total[-1:]
        if (play := self._cells[row, up].play if (row, up) in self._cells else NO) == NO:
            return unsplit
        if SPLIT not in (actions := play.actions):
            by_total = total_row not in ROWS and has_total and rules.max_hands == 1
            return total if by_total else self._completed(play, row)
        first, rest = actions[: actions.index(SPLIT)], actions[actions.index(SPLIT) + 1 :]
        rest = self._completed(WrittenPlay(rest), row)
        has_fallback = SPLIT in actions[:-1] or play == words.YES_OR_NO
        needs_das = play.needs_das or (has_fallback and self._has_plain_split)
        if needs_das and not (rules.das and rules.splits_and_doubles):
            rest = rest or unsplit
        elif total_row not in ROWS:  # What follows the split is the play of hard 4 or soft 12.
            first, rest = (*first, SPLIT), total if has_total else rest or (HIT,)
        else:
            first, rest = (*first, SPLIT), rest or total[-1:]
        return tuple(dict.fromkeys((*first, *rest)))


def _is_chart_row(line: WrittenRow, legend: words.Legend) -> bool:
    """Whether a row belongs to a chart, and not to a table of indices, odds or busts."""
    texts = [text for _, text in line.cells]
    plays = {legend.get(text.lower(), words.parse_play(text)) for text in texts}
    if _BUST.fullmatch(" ".join(line.label)) and plays <= {None, _STANDS}:
        return False
    are_odds = plays == {None} and any(words.is_cell(text.rstrip("%")) for text in texts)
    return not (are_odds or line.layout == "phrase" or "\t" in texts[0])


def _describe(rows: Sequence[Row], ups: Sequence[int]) -> str:
    span = f"{rows[0]} to {rows[-1]}" if rows[1:] else rows[0]
    names = [value_name(up) for up in dict.fromkeys(ups)]
    return f"row {span}, column{'s' * (len(names) > 1)} {', '.join(names)}"
