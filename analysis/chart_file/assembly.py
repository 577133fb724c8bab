"""Putting a file's strips together into one chart, with nothing missing and nothing in dispute."""

from collections import defaultdict
from typing import NamedTuple

from analysis.chart_file import kinds
from analysis.chart_file.kinds import Entry
from analysis.chart_file.sheets import Strip
from game.core import BLACKJACK, TEN, Rules
from game.core.cards import value_name
from game.odds import ROWS, UPCARDS, Chart, Row
from game.odds.chart import PAIR_ONLY_TOTALS, Cell, last_resort, parse_cell
from game.reading import words
from game.reading.words import (
    DOUBLE,
    HIT,
    NO,
    SPLIT,
    STAND,
    SURRENDER,
    YES,
    Legend,
    Play,
    dealer_cards,
    is_dash,
)

_NEVER_SPLIT = (Row("pair", 5), Row("pair", TEN))
"""Charts often leave these pairs to their totals."""
_WON = ("bj", "blackjack", "win")
_STANDS_FROM = {"hard": 17, "soft": 19}
"""A chart that ends below these, on a row that still draws, has been cut short."""


class _Said(NamedTuple):
    play: Play
    text: str
    place: str


class Draft:
    """What a file says of each cell. It makes a chart only if it adds no problems."""

    def __init__(self, strips: list[Strip], legend: Legend, problems: list[str]) -> None:
        self.hints: list[str] = []
        self._problems = problems
        self._said: dict[tuple[Row, int], _Said] = {}
        self._surrenders: dict[tuple[Row, int], _Said] = {}
        self._faulty: set[tuple[Row, int]] = set()
        labels = {" ".join(strip.label).lower() for strip in strips}
        self._ours = labels >= {str(row).lower() for row in ROWS} and all(
            _is_in_letters(text) for strip in strips for _, text in strip.cells
        )
        """It is spelt like our own files, where a bare D means just what it does in a `Chart`."""

        before = len(problems)
        entries = kinds.entries_of(strips, legend, problems)
        if len(problems) > before:
            self._hint(kinds.HINT)
        pairs = [e for e in entries if not e.surrenders and e.rows and e.rows[0].kind == "pair"]
        # In a block that marks nothing but the splits, an empty cell says not to split.
        self._only_splits = all(play.splits for e in pairs for play in e.plays if play)
        for entry in entries:
            self._take(entry)
        self._rows = {row for entry in entries for row in entry.rows if not entry.surrenders}
        self._rows |= {row for row, _ in self._said}
        for place, said in self._surrenders.items():
            if place[0] in self._rows and place not in self._said:
                self._said[place] = said
        self._check_rows()
        self._check_splits()
        self._has_plain_split = any(play == Play((SPLIT,)) for play, _, _ in self._said.values())

    def chart(self, rules: Rules) -> Chart:
        def cell(row: Row, up: int) -> Cell:
            cell = self._pair(row, up, rules) if row.kind == "pair" else self._total(row, up)
            if (said := self._surrenders.get((row, up))) and cell[0] is not SURRENDER:
                return (SURRENDER, *(said.play.actions[1:] or cell))
            return cell

        return Chart.from_rule(cell)

    def _hint(self, hint: str) -> None:
        if hint not in self.hints:
            self.hints.append(hint)

    def _take(self, entry: Entry) -> None:
        """Note each of an entry's cells. Those with the same fault make one problem."""
        place, faults = entry.strip.place, defaultdict[str, list[str]](list)
        for (heading, text), play in zip(entry.strip.cells, entry.plays, strict=True):
            if not (ups := dealer_cards(heading)):
                faults["that is not a dealer's card"].append(repr(heading))
            for row, up in ((row, up) for row in entry.rows for up in ups):
                if fault := self._take_cell(entry, row, up, play, text):
                    faults[fault].append(value_name(up))
                    self._faulty.add((row, up))
        for fault, ups_named in faults.items():
            first, *others = [*map(str, entry.rows)] or [" ".join(entry.strip.label)]
            name = f"{first} to {others[-1]}" if others else first
            self._problems.append(f"{place}, row {name}, {_columns(ups_named)}: {fault}")

    def _take_cell(
        self, entry: Entry, row: Row, up: int, play: Play | None, text: str
    ) -> str | None:
        """Note one cell, or return what is wrong with it."""
        is_pair = row.kind == "pair"
        if play is None and row.total.points == BLACKJACK:  # There is nothing to decide.
            play = Play((STAND,)) if is_dash(text) or text.lower() in _WON else None
        elif is_dash(text):
            if not (entry.surrenders or (is_pair and (text or self._only_splits))):
                return None if row in PAIR_ONLY_TOTALS else "the cell is empty"
            play = NO
        if play is None:
            self._hint(words.HINT)
            return f"{text!r} is not a play"
        if play == YES and (is_pair or entry.surrenders):
            play = Play((SURRENDER if entry.surrenders else SPLIT,))
        said, cells = _Said(play, text, entry.strip.place), self._said
        if entry.surrenders and play == NO:
            return None
        if entry.surrenders and play.actions[:1] == (SURRENDER,):
            cells = self._surrenders
        elif not is_pair and not play.actions:
            return f"{text!r} is an answer only for a pair, or in a block titled Surrender"
        elif not is_pair and play.splits and not self._ours:
            self._hint(kinds.HINT)
            return f"{text!r} splits, but the hand is not a pair"
        earlier = cells.setdefault((row, up), said)
        if earlier.play == play or self._whole(earlier.play, row) == self._whole(play, row) != ():
            return None
        if earlier.place == said.place:
            return f"it has both {earlier.text!r} and {text!r}, but all such cards play alike"
        return f"it differs from the row for the same hand at {earlier.place}"

    def _check_rows(self) -> None:
        """Rows may be left off either end of the totals, but not from their middle."""
        missing: list[Row] = []
        for kind, stands_from in _STANDS_FROM.items():
            if not (numbers := [row.number for row in self._rows if row.kind == kind]):
                self._problems.append(f"there are no rows for {kind} totals")
                continue
            low, top = min(numbers), Row(kind, max(numbers))  # type: ignore[arg-type]
            drawing = any(
                row == top and said.play.actions[:1] in ((HIT,), (DOUBLE,))
                for (row, _), said in self._said.items()
            )
            high = max(top.number, stands_from if drawing else 0)
            missing += [row for row in ROWS if row.kind == kind and low <= row.number <= high]
        if any(row.kind == "pair" for row in self._rows):
            missing += [row for row in ROWS if row.kind == "pair" and row not in _NEVER_SPLIT]
        elif any(DOUBLE in said.play.actions for said in self._said.values()):
            self._problems.append("there are no rows for pairs")
        self._problems += [f"there is no row for {row}" for row in missing if row not in self._rows]
        known = self._said.keys() | self._faulty
        if any("header has no column" in problem for problem in self._problems):
            return
        for row in (row for row in ROWS if row in self._rows):
            if ups := [value_name(up) for up in UPCARDS if (row, up) not in known]:
                self._problems.append(f"row {row}, {_columns(ups)}: there is no play")

    def _check_splits(self) -> None:
        """Some authors write ST to stand, and keep S for a split."""
        said = self._said.items()
        with_s = {row.kind for (row, _), each in said if each.text.lower() == "s"}
        if with_s == {"pair"} and not any(each.play.splits for _, each in said):
            self._problems.append("only pairs have 'S', which may mean split: add a line S = split")

    def _whole(self, play: Play, row: Row) -> Cell:
        """A play's actions, down to a hit or a stand."""
        actions = play.actions
        if self._ours or not actions or actions[-1] in (HIT, STAND, SPLIT):
            return actions
        return (*actions, HIT if actions[-1] is DOUBLE else last_resort(row.total))

    def _total(self, row: Row, up: int) -> Cell:
        """A total's cell, from the nearest row that is written."""
        written = (
            each for each in self._rows if each.kind == row.kind and (each, up) in self._said
        )
        nearest = min(written, key=lambda each: abs(each.number - row.number))
        return self._whole(self._said[nearest, up].play, row)

    def _pair(self, row: Row, up: int, rules: Rules) -> Cell:
        total_row = Row.of(row.total)
        has_total = total_row in ROWS or (total_row, up) in self._said
        total = self._total(total_row, up)
        if (total_row, up) in self._surrenders and total[0] is not SURRENDER:
            total = (SURRENDER, *total)
        play = self._said[row, up].play if (row, up) in self._said else NO
        if play == NO:
            return total if has_total else total[-1:]
        actions = play.actions
        if SPLIT not in actions:
            unsplit = total_row not in ROWS and has_total and rules.max_hands == 1
            return total if unsplit else self._whole(play, row)
        first, rest = actions[: actions.index(SPLIT)], actions[actions.index(SPLIT) + 1 :]
        rest = self._whole(Play(rest), row)
        needs_das = play.needs_das or (play.hedged and self._has_plain_split)
        if needs_das and not (rules.das and rules.splits_and_doubles):
            rest = rest or (total if has_total else total[-1:])
        elif total_row not in ROWS:  # What follows the split is the play of hard 4 or soft 12.
            first, rest = (*first, SPLIT), total if has_total else rest or (HIT,)
        else:
            first, rest = (*first, SPLIT), rest or total[-1:]
        return tuple(dict.fromkeys((*first, *rest)))


def _is_in_letters(text: str) -> bool:
    try:
        return bool(parse_cell(text))
    except ValueError:
        return False


def _columns(names: list[str]) -> str:
    first, *others = dict.fromkeys(names)
    return f"columns {', '.join([first, *others])}" if others else f"column {first}"
