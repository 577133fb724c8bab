"""Which rows each strip is for. A bare 12 may be hard, soft or a pair of sixes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from analysis.chart_file.sheets import Strip
from game.core import ACE, BLACKJACK, TEN
from game.odds import Row
from game.odds.chart import PAIR_ONLY_TOTALS
from game.reading.words import (
    DOUBLE,
    HIGH_ACE,
    NO,
    STAND,
    SURRENDER,
    Label,
    Legend,
    Name,
    Play,
    is_dash,
    letter_kind,
    parse_label,
    parse_play,
    title_kinds,
)

HINT = (
    "A hand is written like hard 16, soft 18, A,7, pair 8, 8,8, 5-8 or 17+. A bare number is hard, "
    "unless its block has the title Soft or Pairs."
)

_LOWEST = {"hard": 4, "soft": 12}
_ACES = Row("pair", ACE)
_TWO_ACES = 2 * HIGH_ACE
_LEAST_BLOCK = 6
_BUST = re.compile(r"(hard |h)?(2[3-9]|3[01]|22 ?\+|> ?21)|(hard |h)22|bust(ed)?", re.IGNORECASE)


@dataclass(eq=False)
class Entry:
    """A strip, understood."""

    strip: Strip
    names: tuple[Name, ...]
    plays: list[Play | None]
    """One for each cell, with None for what is no play."""
    kind: str | None = None
    """The kind of its bare numbers."""
    surrenders: bool = False
    """It says only where to surrender, and leaves the rest to another row."""
    rows: list[Row] = field(default_factory=list)

    @property
    def bare(self) -> list[int]:
        return [name.number for name in self.names if name.kind is None]

    @property
    def splits(self) -> bool:
        return not self.surrenders and any(play and play.splits for play in self.plays)


def entries_of(strips: list[Strip], legend: Legend, problems: list[str]) -> list[Entry]:
    """The strips whose labels can be read, each with its rows."""
    strips = list(_without_busts(_unnumbered(strips)))
    entries = [entry for strip in strips if (entry := _entry(strip, legend, problems))]
    # "Late surrender" over a block that doubles only tells the table's rules.
    doubling = {e.strip.block for e in entries if any(p and DOUBLE in p.actions for p in e.plays)}
    for entry in entries:
        titled = "surrender" in entry.strip.title and entry.strip.block not in doubling
        entry.surrenders |= titled or _only_surrenders(entry)
    _tell_two_cards(entries)
    _tell_untitled_blocks([entry for entry in entries if not entry.surrenders])

    numbers = defaultdict[str | None, list[int]](list)
    for entry in entries:
        numbers[entry.kind] += entry.bare[:1]
    pairs_by_total = any(HIGH_ACE < number < _TWO_ACES for number in numbers["pair"])
    soft_by_card = all(number <= HIGH_ACE for number in numbers["soft"])
    for entry in entries:
        try:
            rows = [_row(name, entry.kind, pairs_by_total, soft_by_card) for name in entry.names]
        except ValueError as error:
            problems.append(f"{entry.strip.place}: {error}")
            continue
        entry.rows = [row for row in rows if row.kind == "pair" or _can_be_held(row)]
        if entry.splits and not entry.rows:
            problems.append(f"{entry.strip.place}: {rows[0]} is no pair, but its row splits")
        if entry.splits and len(entry.rows) == 1:
            entry.rows = [PAIR_ONLY_TOTALS.get(entry.rows[0], entry.rows[0])]
    _tell_aces_by_total([entry for entry in entries if entry.splits])
    aces = [entry for entry in entries if entry.rows == [_ACES] and len(entry.plays) > 1]
    if any(entry.splits for entry in aces):  # Then an A,A among the soft hands is soft 12.
        for entry in aces:
            if not (entry.splits or entry.surrenders or entry.kind == "pair"):
                entry.rows = [Row("soft", _LOWEST["soft"])]
    return entries


def _unnumbered(strips: list[Strip]) -> Iterator[Strip]:
    """The strips without any column that only numbers them, as pandas writes."""
    by_header = defaultdict[object, list[Strip]](list)
    for strip in strips:
        by_header[strip.header].append(strip)
    numbered = set()
    for under in by_header.values():
        found = [each for each in under if _label(each.label[1:]) and each.label[0].isdecimal()]
        numbers = {each.label[0] for each in found}
        are_pairs = all(each.label[0] == each.label[1] for each in found)
        if len(numbers) > len(under) / 2 and not are_pairs:
            numbered.update(found)
    for strip in strips:
        yield strip._replace(label=strip.label[1:]) if strip in numbered else strip


def _without_busts(strips: Iterable[Strip]) -> Iterator[Strip]:
    """The strips less those for totals over 21, where nothing is left to decide.

    A 22 is such a total only straight after 21. Anywhere else it is a pair of twos.
    """
    above = ""
    for strip in strips:
        written = " ".join(strip.label)
        plays = {parse_play(text) for _, text in strip.cells}
        is_over = _BUST.fullmatch(written) or (above, written) == ("21", "22")
        if not (is_over and plays <= {None, Play((STAND,))}):
            yield strip
        above = written


def _label(fields: tuple[str, ...]) -> Label | None:
    """The label that the fields spell, less any words at their left such as "Your cards"."""
    fields = tuple(letter_kind(text) or text for text in fields)
    while fields:
        if label := parse_label(" ".join(fields)) or parse_label(",".join(fields)):
            return label
        if len(fields[0]) < 3 or re.search(r"\d", fields[0]):
            break
        fields = fields[1:] if not title_kinds(fields[0]) or len(fields[0]) > 9 else ()
    return None


def _entry(strip: Strip, legend: Legend, problems: list[str]) -> Entry | None:
    plays = [legend.get(text.lower(), parse_play(text)) for _, text in strip.cells]
    written = " ".join(strip.label)
    if not (label := _label(strip.label)):
        # No strategy takes insurance, so a row that says so is followed.
        if not ("insur" in written.lower() and set(filter(None, plays)) == {NO}):
            problem = f"{written!r} is not a hand" if written else "the plays have no hand"
            problems.append(f"{strip.place}: {problem}")
        return None
    (kind,) = (label.kinds or strip.title) - {"surrender", "doubles"} or {None}
    return Entry(strip, label.names, plays, kind, "surrender" in label.kinds)


def _only_surrenders(entry: Entry) -> bool:
    cells = zip(entry.plays, entry.strip.cells, strict=True)
    said = [play for play, (_, text) in cells if play != NO and not is_dash(text)]
    only = all(play and play.actions[:1] == (SURRENDER,) for play in said)
    return only and 0 < len(said) < len(entry.plays)


def _tell_two_cards(entries: list[Entry]) -> None:
    """Among hard hands that go by their cards, "4,5" is two cards too, and not two totals."""
    if (
        len({entry.strip.label for entry in entries if entry.names[0].kind == "hard"})
        < _LEAST_BLOCK
    ):
        return
    for entry in entries:
        if len(entry.bare) == 2 and max(entry.bare) <= TEN and "," in ",".join(entry.strip.label):
            entry.names = (Name("hard", sum(entry.bare)),)


def _tell_aces_by_total(splitting: list[Entry]) -> None:
    """Where no row names the aces, they are a second 11 or 12 that splits against every card."""
    if any(_ACES in entry.rows for entry in splitting):
        return
    sixes = [entry for entry in splitting if entry.rows == [Row("pair", 6)]]
    for entry in splitting:
        is_second = entry.bare == [HIGH_ACE] or (entry.bare == [12] and len(sixes) == 2)
        if is_second and len(entry.plays) > 1 and all(play and play.splits for play in entry.plays):
            entry.rows = [_ACES]


def _tell_untitled_blocks(entries: list[Entry]) -> None:
    """Where bare numbers start again: only pairs split, and only hard hands go below 12."""
    runs: list[list[Entry]] = []
    for entry in entries:
        if entry.kind is None and entry.bare and len(entry.plays) > 1:
            if not runs or not _continues(runs[-1], entry):
                runs.append([])
            runs[-1].append(entry)
    kinds = {name.kind or entry.kind for entry in entries for name in entry.names}
    for run in runs if len(runs) > 1 else ():
        if len(run) < _LEAST_BLOCK:
            continue
        lowest = min(number for entry in run for number in entry.bare)
        if "pair" not in kinds and sum(entry.splits for entry in run) > len(run) / 2:
            kind = "pair"
        elif "soft" not in kinds and lowest >= _LOWEST["soft"] and _is_repeated(run, runs):
            kind = "soft"
        else:
            continue
        for entry in run:
            entry.kind = kind


def _continues(run: list[Entry], entry: Entry) -> bool:
    """Whether an entry goes on from a run of rising or falling numbers. Aces go anywhere."""
    if entry.strip.block != run[-1].strip.block:
        return False
    if entry.splits and (run[-1].splits or sum(each.splits for each in run) > len(run) / 2):
        return True
    if entry.splits and not any(each.splits for each in run) and len(run) >= _LEAST_BLOCK:
        return False
    numbers = [each.bare[0] for each in (*run, entry) if each.bare != [ACE]]
    rising = sorted(set(numbers))
    return numbers in (rising, rising[::-1])


def _is_repeated(run: list[Entry], runs: list[list[Entry]]) -> bool:
    """Whether another run has most of this one's totals, and lower ones that must be hard."""
    numbers = {number for entry in run for number in entry.bare}
    others = ({number for entry in other for number in entry.bare} for other in runs)
    return any(min(other) < _LOWEST["soft"] and len(other & numbers) > 3 for other in others)


def _row(name: Name, kind: str | None, pairs_by_total: bool, soft_by_card: bool) -> Row:
    number = name.number
    if name.kind == "pair":
        return Row("pair", number)
    if name.kind is None and kind == "pair" and pairs_by_total:
        if number % 2 and number not in (ACE, HIGH_ACE):
            raise ValueError(f"no pair makes {number}, and the other pairs go by their totals")
        return Row("pair", number // 2) if 2 < number <= 2 * TEN and not number % 2 else _ACES
    if number == _TWO_ACES:
        return Row("pair", 2)
    if name.kind is None and kind == "pair":
        if not ACE <= number <= HIGH_ACE:
            raise ValueError(f"there is no pair of {number}")
        return _ACES if number == HIGH_ACE else Row("pair", number)
    if name.kind is None and kind == "soft" and soft_by_card:
        return Row("soft", HIGH_ACE + (ACE if number == HIGH_ACE else number))
    return Row("soft" if (name.kind or kind) == "soft" else "hard", number)


def _can_be_held(row: Row) -> bool:
    return _LOWEST[row.kind] <= row.number <= BLACKJACK
