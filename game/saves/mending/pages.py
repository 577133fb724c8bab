"""Reading a damaged file's rows straight from its bytes, where SQLite would give up.

It needs no header, schema or tree: every page is searched by itself. The layout is that of
SQLite's file format, https://www.sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from game.saves.database import PAGE_SIZE
from game.saves.mending import log

_TABLE_LEAF, _TABLE_BRANCH, _INDEX_LEAF, _INDEX_BRANCH = 13, 5, 10, 2
_FIRST_BLOB = 12
_FIXED_CODES = ("0s", "b", "h", "3s", "i", "6s", "q", "d", "0s", "0s")
"""How `struct` reads each of the types that come before blobs and text."""
_CONSTANTS = {0: None, 8: 0, 9: 1}
_ODD_INTEGERS = (3, 5)
_LONGEST_HEADER = 64

Values = list[Any]
Needless = Callable[[Values, Values, int], bool]
"""Given a page's first row, its last and their number: can all but the first be left unread?"""


class _Layout(NamedTuple):
    """How to read the rows that have one header, and which of their values then need more."""

    shape: struct.Struct
    texts: list[int]
    odd_integers: list[int]
    constants: list[tuple[int, int | None]]


def records(
    path: Path, report: Callable[[float], None], needless: Needless | None = None
) -> Iterator[Values]:
    """Every row that can be made out, with its row id in place of a first value of NULL.

    Those that a page lists come first. Then come any found by trying each byte of the pages that
    make no sense, some of which may be older copies or chance.
    """
    data, broken = log.image(path), []
    count = len(data) // PAGE_SIZE
    for number in sorted(set(range(2, count + 1)) - _free_pages(data)):
        report(number / count)
        rows = _listed(data, page := _page(data, number), needless)
        yield from filter(None, rows)
        if not all(rows):
            broken.append(page)
    for done, page in enumerate(broken):
        report(done / len(broken))
        for at in range(len(page) - len(page.lstrip(b"\0")), len(page.rstrip(b"\0"))):
            for in_table in (True, False):
                if values := _cell(data, page, at, in_table):
                    yield values


def spare_records(path: Path) -> Iterator[Values]:
    """The short rows of the log's spare pages. Only a stamp can tell what they are worth."""
    for page in log.spare_pages(path):
        yield from filter(None, _listed(bytearray(), page))


def _page(data: bytearray, number: int) -> bytes:
    return bytes(data[(number - 1) * PAGE_SIZE : number * PAGE_SIZE])


def _free_pages(data: bytearray) -> set[int]:
    """These hold deleted rows. The list is believed only if it is as long as the header says."""
    free: set[int] = set()
    trunk, expected = struct.unpack_from(">II", data, 32)
    while trunk not in free and (page := _page(data, trunk) if trunk else b""):
        free.add(trunk)
        trunk, leaves = struct.unpack_from(">II", page)
        free.update(struct.unpack_from(f">{min(leaves, PAGE_SIZE // 4 - 2)}I", page, 8))
    return free if len(free) == expected else set()


def _listed(data: bytearray, page: bytes, needless: Needless | None = None) -> list[Values | None]:
    """The rows that a page lists, with None for each part of it that makes no sense."""
    kind, first_hole, count, start, scraps = struct.unpack_from(">BHHHB", page)
    header, skip = (12, 4) if kind in (_TABLE_BRANCH, _INDEX_BRANCH) else (8, 0)
    if kind not in (_TABLE_LEAF, _TABLE_BRANCH, _INDEX_LEAF, _INDEX_BRANCH):
        return [None]
    if not header + 2 * count <= start <= PAGE_SIZE:
        return [None]
    places = struct.unpack_from(f">{count}H", page, header)
    if kind == _TABLE_BRANCH:
        return [] if all(start <= at < PAGE_SIZE for at in places) else [None]
    if needless and kind == _TABLE_LEAF and places:
        first, last = _cell(data, page, places[0], True), _cell(data, page, places[-1], True)
        if first and last and needless(first, last, count):
            return [first]
    rows = [_cell(data, page, at + skip, kind == _TABLE_LEAF) for at in places]
    unlisted = start < min(places, default=PAGE_SIZE) and not (first_hole or scraps)
    return [*rows, None] if unlisted or len(set(places)) < count else rows


def _cell(data: bytearray, page: bytes, at: int, in_table: bool) -> Values | None:
    try:
        size, at = _varint(page, at)
        row_id, at = _varint(page, at) if in_table else (0, at)
        if not 2 < page[at] <= min(size, _LONGEST_HEADER):
            return None
        shape, texts, integers, constants = _layout(page[at : at + page[at]])
        if shape.size != size:
            return None
        values = list(shape.unpack_from(_payload(data, page, at, size, in_table)))
        for place in texts:
            values[place] = values[place].decode()
    except (LookupError, ValueError, struct.error):
        return None
    for place in integers:
        values[place] = int.from_bytes(values[place], signed=True)
    for place, value in constants:
        values[place] = value
    if in_table and values[0] is None:
        values[0] = row_id
    return values


def _varint(page: bytes, at: int) -> tuple[int, int]:
    """A number of seven bits to the byte, and where it ends. None of ours needs a ninth byte."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | page[end] & 0x7F
        if page[end] < 0x80:
            return number, end + 1
    raise ValueError("the number is too long")


@lru_cache(maxsize=4096)
def _layout(header: bytes) -> _Layout:
    kinds, at = [], 1
    while at < len(header):
        kind, at = _varint(header, at)
        kinds.append(kind)
    codes = (_FIXED_CODES[k] if k < _FIRST_BLOB else f"{(k - _FIRST_BLOB) // 2}s" for k in kinds)
    return _Layout(
        struct.Struct(f">{len(header)}x{''.join(codes)}"),
        [place for place, kind in enumerate(kinds) if kind > _FIRST_BLOB and kind % 2],
        [place for place, kind in enumerate(kinds) if kind in _ODD_INTEGERS],
        [(place, _CONSTANTS[kind]) for place, kind in enumerate(kinds) if kind in _CONSTANTS],
    )


def _payload(data: bytearray, page: bytes, at: int, size: int, in_table: bool) -> bytes:
    """A long row keeps its start in the cell, and the rest in a chain of pages."""
    most = PAGE_SIZE - 35 if in_table else (PAGE_SIZE - 12) * 64 // 255 - 23
    if size <= most:
        return page[at : at + size]
    least = (PAGE_SIZE - 12) * 32 // 255 - 23
    local = least + (size - least) % (PAGE_SIZE - 4)
    local = local if local <= most else least
    payload, link = page[at : at + local], page[at + local : at + local + 4]
    while len(payload) < size <= len(data) and len(link) == 4:
        more = _page(data, int.from_bytes(link))
        payload, link = payload + more[4:], more[:4]
    if len(payload) < size:
        raise ValueError("the row is cut short")
    return payload
