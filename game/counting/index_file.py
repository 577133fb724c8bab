"""Indices in files: written as CSV, and read as books, sites and spreadsheets lay them out."""

import re
import warnings
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

from game.core import ACE, TEN, Action, Rules
from game.core.cards import value_name
from game.counting.index import INSURANCE, Index, Kind, Place
from game.counting.systems import MAX_COUNT, System, check_system
from game.odds.arguments import check_rules
from game.odds.chart import PAIR_ONLY_TOTALS, Cell, Row, code_of, last_resort
from game.reading import hands, words
from game.reading.sheets import text_sheet
from game.reading.tables import FileTables, WrittenRow, read_tables
from game.reading.words import DOUBLE, HIT, SPLIT, STAND, SURRENDER, YES

COLUMNS = ("kind", "hand", "up", "index", "at_or_above", "below")

_HINT = 'An index is written like "16 vs 10, 0, stand". A row that starts with # is left out.'
_LIKE_A_ROW = re.compile(
    r"(?i)\bins(ur|\b)|\bvs?\b(?!\W+d)|against|(\B[-+]|[<>]=? ?-?|\t)\d|\d(\+|vs?\d)|^\d+\t|/\d|\d/"
)
_CARDS = re.compile(r"(?i)\b(7\W+8\W+9|\w+[-/]\w+|[atjqkx]{1,2}\d?|vs?)\b")
_ONLY_NUMBERS = re.compile(r"([-+]\d+ ?)+|[\d,AT]{2,5} ?[:=] ?[-+]?\d+")
_INSURES = (Action.INSURE,), (Action.DECLINE,)
_RISING = (HIT, STAND, DOUBLE, SPLIT)
"""Of any two of these plays, a higher count favours the later."""
_FALLING = {("pair", 8, TEN), ("pair", 3, 7), *(("pair", 6, up) for up in (7, 8, 9))}
_FALLING |= {("surrender", 17, ACE), ("surrender_pair", 8, ACE)}
"""The exceptions, where it is a lower count that splits or surrenders."""
_FAB_4 = {(14, TEN): 4, (15, 9): 4, (15, TEN): 1, (15, ACE): 2}
"""Up to these counts, an index with no play is more likely to surrender than to stand."""

_TwoPlays = tuple[Cell, Cell]


class IndexFile(NamedTuple):
    indices: tuple[Index, ...]
    notes: tuple[str, ...]
    """Notes for the user on how it was read."""


class _Entry(NamedTuple):
    """One index as it is written, with the rules and systems that it or the titles above name."""

    hand: hands.HandRow
    up: str
    text: str
    rules: dict[str, set[str]]


def to_fields(index: Index) -> dict[str, str | int]:
    """An index's fields by `COLUMNS`, as a file has them."""
    hand = str(index.row).split()[1] if index.row else "any"
    above, below = (code_of(play) or "-" if index.row else str(play[0]) for play in index[-2:])
    fields = index.kind, hand, value_name(index.up), index.number, above, below
    return dict(zip(COLUMNS, fields, strict=True))


def to_csv(indices: Iterable[Index], system: System | None = None) -> str:
    """The text of a file. With a `system`, a last column names it."""
    named = {"system": _name(system)} if system else {}
    lines = [(*COLUMNS, *named), *((to_fields(index) | named).values() for index in indices)]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


def from_csv(text: str) -> tuple[Index, ...]:
    return _read(FileTables([text_sheet(text)]), "the text", None, None).indices


def read_indices(
    path: Path | str, rules: Rules | None = None, system: System | None = None
) -> tuple[Index, ...]:
    if rules is not None:
        check_rules(rules)
    if system is not None:
        check_system(system)
    indices, notes = read_index_file(Path(path), rules, system)
    if notes:
        warnings.warn(f"{path}: {'; '.join(notes)}", stacklevel=2)
    return indices


def read_index_file(path: Path, rules: Rules | None, system: System | None) -> IndexFile:
    """A file's indices for these rules and this system. A ValueError lists all its problems."""
    return _read(read_tables(path), str(path), rules, system)


def _read(tables: FileTables, name: str, rules: Rules | None, system: System | None) -> IndexFile:
    problems, notes, own_rules = tables.problems, list[str](), _name(system) if system else ""
    if rules:
        soft_17, das = "H17" if rules.h17 else "S17", "DAS" if rules.das else "NDAS"
        own_rules += f" {soft_17} {rules.decks}D {das}"
    entries = _for_table(list(_entries(tables, notes)), own_rules, tables, notes)
    if system and not system.balanced and not any("system" in entry.rules for entry in entries):
        notes.append(f"it names no system, so its indices are taken for {system} running counts")
        if re.search(r"(?i)true.?count|\btc\b", str([tables.notes, tables.rows])):
            problems.append(f"it has true counts, and {system} goes by running counts")
    # "Late surrender" over a block with small up cards only tells the table's rules.
    titled = {line.block for line in tables.rows if "surrender" in line.title}
    titled -= {entry.hand.written.block for entry in entries if entry.up in "23456"}
    indices: dict[Place, tuple[Index, str]] = {}
    for entry in entries:
        line = entry.hand.written
        try:
            for index in _indices(entry, line.block in titled):
                first, place = indices.setdefault(index.place, (index, line.place))
                if first != index:
                    raise ValueError(f"{place} has another index for {index.situation}")
        except ValueError as error:
            problems.append(f"{line.place}: {error}")
    for note in (" ".join(note.split()) for note in tables.notes if not note.startswith("#")):
        parsed = words.parse_index(_CARDS.sub(" 0 ", note))  # It has only cards, counts and plays.
        if (parsed and 3 <= len(parsed.counts) <= 5) or _ONLY_NUMBERS.fullmatch(note):
            problems.append(f"{note!r} is in no row")
    if not (indices or problems):
        problems.append("no row gives a hand, a dealer's card and a count")
    if problems:
        raise tables.error(f"{name} cannot be read as indices", {"": _HINT})
    if left := [" ".join(note.split())[:50] for note in tables.notes if _LIKE_A_ROW.search(note)]:
        notes.append(f"taken for notes: {', '.join(map(repr, left[:5]))}{', ...' * any(left[5:])}")
    return IndexFile(tuple(index for index, _ in indices.values()), tuple(dict.fromkeys(notes)))


def _for_table(
    entries: list[_Entry], own_rules: str, tables: FileTables, notes: list[str]
) -> list[_Entry]:
    """Drop the entries for other rules or systems. If most are, keep them and say so."""
    for topic, (own,) in words.rules_named(own_rules).items():
        kept = [entry for entry in entries if own in entry.rules.get(topic, {own})]
        named = {each for entry in entries for each in entry.rules.get(topic, ())}
        others = " and ".join(sorted(named - {own}))
        if len(kept) < len(entries) and (own in named or len(kept) > len(entries) / 2):
            notes.append(f"its indices for {others} are left out")
            entries = kept
        elif len(kept) < len(entries):
            messages = tables.problems if topic == "system" else notes
            messages.append(f"it is for {others}, not for {own}")
    return entries


def _name(system: System) -> str:
    return system.title if words.rules_named(system.title) else system.tags_text


def _entries(tables: FileTables, notes: list[str]) -> Iterator[_Entry]:
    above: list[dict[str, set[str]]] = [{}]
    for note in tables.notes:
        above.append(above[-1] | words.rules_named("" if note.startswith("*") else note))
    for hand in hands.hand_rows(list(map(_with_list_title, tables.rows)), {}, tables.problems):
        line = hand.written
        is_grid, first = line.layout == "grid", line.cells[0][1]
        if is_grid and first.isdecimal() and line.label in ((first,), ("A",)):
            tables.problems.append(f'{line.place}: a hand such as "A,8" needs quotes')
        for up, text in line.cells:
            if "*" in text:
                notes.append("its footnotes are not read")
            if is_grid and words.parse_play(text):
                notes.append("a play with no index is left to basic strategy")
            elif not (is_grid and words.is_dash(text.strip("*"))):
                yield _Entry(hand, up, text, above[line.notes_above] | words.rules_named(text))


def _with_list_title(line: WrittenRow) -> WrittenRow:
    """Give a list's row that splits the title "pair", and drop a title of surrender for now."""
    parsed = words.parse_index(line.cells[0][1]) if line.layout != "grid" else None
    splits = parsed and any(SPLIT in play.actions for play in parsed.plays)
    return line._replace(title=frozenset({"pair"}) if splits else line.title - {"surrender"})


def _indices(entry: _Entry, titled: bool) -> Iterator[Index]:
    """The entry's index for each of its hands and up cards. `titled` means under Surrender."""
    hand, ups = entry.hand, words.dealer_cards(entry.up)
    if not (parsed := words.parse_index(entry.text)):
        raise ValueError(f"{' '.join(entry.text.split()).strip(';, ')!r} is not a play or a count")
    if len(numbers := {number for number, _ in parsed.counts}) != 1:
        found = " or ".join(f"{number:g}" for number in sorted(numbers))
        raise ValueError(f"it has more than one count: {found}" if found else "it has no count")
    if (number := numbers.pop()) % 1 or abs(number) > MAX_COUNT:
        raise ValueError(f"an index is a whole count from -{MAX_COUNT} to {MAX_COUNT}")
    if hand.kind == "insurance" and ups == (ACE,):
        yield Index(*INSURANCE, int(number), *_in_order(_INSURES, True, parsed, entry.text))
    elif not hand.rows:
        raise ValueError("no hand has that total" if hand.names else "insurance is against an ace")
    firsts = {play.actions[0] for play in parsed.plays if play.actions}
    for row, up in product([PAIR_ONLY_TOTALS.get(row, row) for row in hand.rows], ups):
        others = firsts - {SURRENDER, last_resort(row.total)}
        named = SURRENDER in firsts or re.search(r"(?i)(n'?t|not) surrender", entry.text)
        surrenders = hand.surrenders or (named and (row.kind == "pair" or not others))
        if row.kind != "soft" and (surrenders or (titled and not others)):
            kind: Kind = "surrender_pair" if row.kind == "pair" else "surrender"
            plays: _TwoPlays = (SURRENDER,), ()
        elif surrenders:
            raise ValueError("a soft hand has no index for surrender")
        elif 0 <= number <= _FAB_4.get((row.number, up), -1) and row.kind == "hard" and not firsts:
            raise ValueError("say whether it stands or surrenders")
        else:
            kind, plays = row.kind, _two_plays(row, up, [play.actions for play in parsed.plays])
        rises = (kind, row.number, up) not in _FALLING or plays[0][0] not in (SPLIT, SURRENDER)
        yield Index(kind, row.number, up, int(number), *_in_order(plays, rises, parsed, entry.text))


def _in_order(plays: _TwoPlays, rises: bool, parsed: words.WrittenIndex, text: str) -> _TwoPlays:
    """The plays at or above the index, and below it. `rises` orders them unless the text does."""

    def is_first(play: words.WrittenPlay) -> bool:
        return play == YES or play.actions[:1] == plays[0][:1]

    ways = {way > 0 for _, way in parsed.counts if way}
    leads = len(set(map(is_first, parsed.plays))) == 1 or re.search("else|otherwise", text)
    if both := re.search(r"\bthen (.*) else (.*)", text):
        then, other = ((words.parse_index(each) or parsed).plays[:1] for each in both.groups())
        if any(map(is_first, then)) == any(map(is_first, other)):
            raise ValueError("it has the same play on both sides of the index")
        rises = any(map(is_first, then)) != (ways == {False})
    elif leads and parsed.plays and ways == {is_first(parsed.plays[0]) != rises}:
        raise ValueError("a higher count favours the other play: see at_or_above and below")
    return plays if rises else (plays[1], plays[0])


def _two_plays(row: Row, up: int, named: list[Cell]) -> _TwoPlays:
    """The two plays, with the one that a higher count favours first. Unnamed ones are guessed."""
    points, soft = row.total
    plain = STAND if points >= 17 + soft or (row, up) == (("pair", 8), TEN) else HIT
    if row.kind == "pair" and row.number != 5 and not (row.number == 7 and up in (9, TEN, ACE)):
        usual = plain, SPLIT
    else:
        doubles = points < 12 or (soft and (points != 18 or 2 <= up <= 8))
        usual = (plain, DOUBLE) if doubles else (HIT, STAND)
    cells = {cell[0]: cell for each in named if (cell := each[each[:1] == (SURRENDER,) :])}
    if len(cells) > 2 or (SPLIT in cells and row.kind != "pair"):
        raise ValueError("it names three plays" if len(cells) > 2 else "only a pair can split")
    chosen = sorted([*dict.fromkeys([*cells, *usual])][:2], key=_RISING.index)
    lower, higher = (cells.get(action, (action,)) for action in chosen)
    lower += () if lower[-1] in (HIT, STAND) else (last_resort(row.total),)
    return higher + (() if higher[-1] in (HIT, STAND) else lower), lower
