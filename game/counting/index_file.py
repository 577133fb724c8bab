"""Index sets as CSV, read back as spreadsheets save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from game.core import ACE, BLACKJACK, Action, parse_cards, total_of
from game.core.cards import value_name
from game.counting.index import ROW_KINDS, Index, Kind, Place
from game.counting.systems import LARGEST_COUNT, number
from game.odds.chart import ROWS, Cell, Row, code_of, parse_cell

COLUMNS = ("kind", "hand", "up", "index", "at_or_above", "below")
MOST_BYTES = 100_000
"""A file of every index has about 4,000."""

_MOST_PROBLEMS = 20
_KINDS: tuple[Kind, ...] = get_args(Kind)
_DELIMITERS = ",;\t|"
_PLAY_ON = "-"
_INSURANCE_WORDS = {
    Action.INSURE: ("insure", "i", "yes", "y"),
    Action.DECLINE: ("decline", "no", "n", ""),
}


def to_fields(index: Index) -> dict[str, str | int]:
    """An index by `COLUMNS`, spelt as in a file."""
    hand = str(index.row).split()[1] if index.row else "any"
    plays = _play_text(index.at_or_above), _play_text(index.below)
    fields = index.kind, hand, value_name(index.up), index.number, *plays
    return dict(zip(COLUMNS, fields, strict=True))


def to_csv(indices: Iterable[Index]) -> str:
    lines = [COLUMNS, *(to_fields(index).values() for index in indices)]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


def read_indices(path: Path | str) -> tuple[Index, ...]:
    """The indices in a file. A ValueError lists its problems."""
    import chardet

    try:
        with Path(path).open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise ValueError(f"an index file may have at most {MOST_BYTES:,} bytes")
        encoding = chardet.detect(content, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"]
        if not encoding:
            raise ValueError("it is not text. Save the indices as CSV")
        return from_csv(content.decode(encoding, "replace"))
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, csv.Error) as error:
        raise ValueError(f"{path}: {error}") from None


def from_csv(text: str) -> tuple[Index, ...]:
    """Read the rows, with the columns in the header's order. Titles and notes are passed over."""
    rows = _rows(unicodedata.normalize("NFKC", text))
    places = next(filter(None, map(_header, rows)))
    indices: dict[Place, tuple[int, Index]] = {}
    problems = []
    begun = False
    for row_number, row in enumerate(rows, start=1):
        if header := _header(row):
            places, begun = header, True
            continue
        fields = [row[place].strip() if place < len(row) else "" for place in places]
        if _is_note(row, fields, begun):
            continue
        try:
            index = _index(*fields)
            first, _ = indices.setdefault(index.place, (row_number, index))
            if first != row_number:
                raise ValueError(f"row {first} has an index for {index.situation} already")
        except ValueError as error:
            problems.append(f"row {row_number}: {error}")
    if problems:
        first_few = f", the first {_MOST_PROBLEMS} here" if len(problems) > _MOST_PROBLEMS else ""
        heading = f"{len(problems)} rows have problems{first_few}:\n  " if problems[1:] else ""
        raise ValueError(heading + "\n  ".join(problems[:_MOST_PROBLEMS]))
    if not indices:
        raise ValueError("there are no indices under the header")
    return tuple(index for _, index in indices.values())


def _rows(text: str) -> list[list[str]]:
    """The rows, by the delimiter that makes a header of one."""
    missing = list(COLUMNS)
    for delimiter in _DELIMITERS:
        source = io.StringIO(text, newline=None)
        rows = list(csv.reader(source, delimiter=delimiter, skipinitialspace=True))
        if any(map(_header, rows)):
            return rows
        missing = min([missing, *map(_missing, rows)], key=len)
    lacks = f": the header lacks {' and '.join(missing)}" if len(missing) <= 2 else ""
    raise ValueError(f"no row names all the columns, as in {','.join(COLUMNS)}{lacks}")


def _missing(row: list[str]) -> list[str]:
    names = set(map(_word, row))
    return [column for column in COLUMNS if column not in names]


def _header(row: list[str]) -> list[int]:
    """If this row is a header, the place of each of `COLUMNS` in it."""
    names = list(map(_word, row))
    return [names.index(name) for name in COLUMNS] if set(COLUMNS) <= set(names) else []


def _is_note(row: list[str], fields: list[str], begun: bool) -> bool:
    """Whether the row makes no attempt at an index. One that starts with # is switched off."""
    words = re.findall(r"\w+|#", " ".join(row).lower())
    if not words or words[0] == "#":
        return True
    if sum(map(bool, fields)) == 1:
        return not (words[0] in _KINDS and len(words) >= len(COLUMNS) - 1 and begun)
    return _word(fields[0]) not in _KINDS and (not begun or sum(map(bool, fields)) < 4)


def _index(kind_text: str, *texts: str) -> Index:
    kind = next((kind for kind in _KINDS if kind == _word(kind_text)), None)
    if kind is None:
        raise ValueError(f"kind {kind_text!r} is not one of {', '.join(_KINDS)}")
    readers: list[Callable[[Kind, str], Any]] = [_hand, _up, _number, _play, _play]
    parts, problems = [], []
    for column, read, text in zip(COLUMNS[1:], readers, texts, strict=True):
        try:
            parts.append(read(kind, text))
        except ValueError as error:
            problems.append(f"{column} {error}" if text else f"{column} is empty")
    if problems:
        raise ValueError("; ".join(problems))
    return Index(kind, *parts)


def _hand(kind: Kind, text: str) -> int:
    if kind == "insurance":
        if _word(text) not in ("any", "all", ""):
            raise ValueError(f"{text!r} must be any: insurance is the same for every hand")
        return 0
    row_kind, values = ROW_KINDS[kind], _values(text)
    if row_kind == "pair":
        if len(values) > 2 or len(set(values)) != 1:
            raise ValueError(f"{text!r} is not a pair: write the card that is paired, such as 8")
        return values[0]
    if row_kind == "soft" and len(values) == 2 and ACE in values:
        points: int | None = total_of(values).points
    else:
        points = _whole(text)
    if points is None or Row(row_kind, points) not in ROWS:
        least = min(row.number for row in ROWS if row.kind == row_kind)
        raise ValueError(f"{text!r} is not a {row_kind} total from {least} to {BLACKJACK}")
    return points


def _up(kind: Kind, text: str) -> int:
    values = [ACE] if _whole(text) in (1, 11) else _values(text)
    if len(values) != 1:
        raise ValueError(f"{text!r} is not a card: write 2 to 10, T or A")
    if kind == "insurance" and values != [ACE]:
        raise ValueError(f"{text!r} must be A: insurance is offered only against an ace")
    return values[0]


def _number(_: Kind, text: str) -> int:
    if (whole := _whole(text)) is None:
        raise ValueError(f"{text!r} is not a whole count from -{LARGEST_COUNT} to {LARGEST_COUNT}")
    return whole


def _play(kind: Kind, text: str) -> Cell:
    if kind == "insurance":
        for action, words in _INSURANCE_WORDS.items():
            if text and _word(text) in words:
                return (action,)
        raise ValueError(f"{text!r} must be insure or decline")
    if kind.startswith("surrender"):
        if text and _word(text) in ("r", "surrender", ""):
            return (Action.SURRENDER,) if _word(text) else ()
        raise ValueError(f"{text!r} must be R to surrender, or {_PLAY_ON} to play on")
    cell = parse_cell(text)
    if Action.SURRENDER in cell:
        raise ValueError(f"{text!r} surrenders: give that a row of its own, of the kind surrender")
    if Action.SPLIT in cell and kind != "pair":
        raise ValueError(f"{text!r} splits, which only a pair can")
    return cell


def _play_text(play: Cell) -> str:
    if play and play[0] in _INSURANCE_WORDS:
        return str(play[0])
    return code_of(play) or _PLAY_ON


def _word(text: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", text.lower()))


def _whole(text: str) -> int | None:
    """A whole number, which a spreadsheet may have written as 3.0 or 3,00."""
    with suppress(ValueError):
        amount = number(re.sub(r"[.,]0{1,2}$", "", text))
        if amount.is_integer() and abs(amount) <= LARGEST_COUNT:
            return int(amount)
    return None


def _values(text: str) -> list[int]:
    with suppress(ValueError):
        return [card.value for card in parse_cards(re.sub(r"\.0+$", "", text))]
    return []
