"""Reading a damaged file's rows straight from its bytes, where SQLite would give up.

It needs no header, schema or tree: every page is searched by itself. The layout is that of
SQLite's file format, https://www.sqlite.org/fileformat2.html.
"""

import sqlite3
import struct
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import chain
from operator import call
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from game.saves.database import PAGE_SIZE, closed_on_failure, connect
from game.saves.folder import has_log

_LOG_HEADER, _FRAME_HEADER = 32, 24
_FRAME = _FRAME_HEADER + PAGE_SIZE
_TABLE_LEAF, _TABLE_BRANCH, _INDEX_LEAF, _INDEX_BRANCH = 13, 5, 10, 2
_FIRST_BLOB = 12
_signed = partial(int.from_bytes, signed=True)
_KINDS: dict[int, tuple[str, Callable[[Any], object]]] = {
    0: ("0s", lambda _: None),
    1: ("b", int),
    2: ("h", int),
    3: ("3s", _signed),
    4: ("i", int),
    5: ("6s", _signed),
    6: ("q", int),
    7: ("d", float),
    8: ("0s", lambda _: 0),
    9: ("0s", lambda _: 1),
}
"""For each type but text and blobs: how `struct` reads it, and what then makes it a value."""
_LONGEST_HEADER = 64

Values = list[Any]


def image(path: Path) -> tuple[bytearray, list[bytes]]:
    """A file's bytes with its log laid over them, and the logged pages that lie far beyond it."""
    data, logged = bytearray(path.read_bytes()), dict(_logged_pages(path))
    count = -(-len(data) // PAGE_SIZE) + len(logged)
    count = max([-(-len(data) // PAGE_SIZE), *(number for number in logged if number <= count)])
    data += bytes(count * PAGE_SIZE - len(data))
    for number in logged.keys() & range(1, count + 1):
        data[(number - 1) * PAGE_SIZE : number * PAGE_SIZE] = logged.pop(number)
    return data, list(logged.values())


def snapshot(path: Path) -> Connection:
    """A connection to a file that nobody is writing. It needs no lock, and writes nothing."""
    if not has_log(path):
        return connect(path, "mode=ro&immutable=1")
    data, _ = image(path)
    data = data or bytearray(PAGE_SIZE)
    data[18:20] = b"\1\1"  # A database in memory can have no log.
    with closed_on_failure(sqlite3.connect(":memory:")) as db:
        db.deserialize(data)
    return db


def records(path: Path, report: Callable[[float], None]) -> Iterator[Values]:
    """Every row that can be made out, with its row id in place of a first value of NULL.

    Those that a page lists come first. Then come any found by trying each byte of the pages that
    make no sense, some of which may be older copies or chance.
    """
    data, strays = image(path)
    numbers = sorted(set(range(2, len(data) // PAGE_SIZE + 1)) - _free_pages(data))
    broken = []
    for done, page in enumerate(chain((_page(data, number) for number in numbers), strays)):
        report(done / (len(numbers) + len(strays)))
        rows = _listed(data, page)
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
    """The short rows of every copy of each page that was lately written, in case one is damaged.

    They are in the log, in the file under it, and in the journal of a write that a kill cut short.
    Some are out of date, so only a stamp can tell what they are worth.
    """
    logged, journal = _logged_pages(path), _beside(path, "-journal")
    places = range(int.from_bytes(journal[20:24]) + 4, len(journal), PAGE_SIZE + 8)
    copies = [page for _, page in logged] + [journal[at : at + PAGE_SIZE] for at in places]
    with path.open("rb") as file:
        for number in dict(logged).keys() - {0}:
            file.seek((number - 1) * PAGE_SIZE)
            copies.append(file.read(PAGE_SIZE))
    for page in copies:
        yield from filter(None, _listed(bytearray(), page.ljust(PAGE_SIZE, b"\0")))


def log_is_damaged(path: Path) -> bool:
    """Whether a finished transaction ends at or after a frame whose checksum fails."""
    log = _beside(path, "-wal")
    if len(log) < _LOG_HEADER + _FRAME:
        return False
    order = ">" if log[3] & 1 else "<"
    sums = _checksum(order, log[:24], (0, 0))
    if sums != struct.unpack_from(">II", log, 24):
        return bool(_logged_pages(path))
    if int.from_bytes(log[8:12]) != PAGE_SIZE:
        return False
    broken = False
    for at in range(_LOG_HEADER, len(log) - _FRAME + 1, _FRAME):
        _, commits, salt, *stored = struct.unpack_from(">II8sII", log, at)
        sums = _checksum(order, log[at : at + 8] + log[at + _FRAME_HEADER : at + _FRAME], sums)
        broken |= list(sums) != stored or salt != log[16:24]
        if broken and commits and salt == log[16:24]:
            return True
    return False


def _checksum(order: str, data: bytes, sums: tuple[int, int]) -> tuple[int, int]:
    first, second = sums
    for one, other in struct.iter_unpack(f"{order}II", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second


def _beside(path: Path, suffix: str) -> bytes:
    other = path.with_name(path.name + suffix)
    try:
        return other.read_bytes()
    except FileNotFoundError:
        return b""


def _logged_pages(path: Path) -> list[tuple[int, bytes]]:
    """The pages of a log's finished transactions. SQLite would stop at the first damaged one."""
    log = _beside(path, "-wal")
    salts = {log[16:24], log[_LOG_HEADER + 8 : _LOG_HEADER + 16]}  # Either may be damaged.
    pages, finished = [], 0
    for at in range(_LOG_HEADER, len(log) - _FRAME + 1, _FRAME):
        number, commits, salt = struct.unpack_from(">II8s", log, at)
        if salt in salts:
            pages.append((number, log[at + _FRAME_HEADER : at + _FRAME]))
            finished = len(pages) if commits else finished
    return pages[:finished]


def _page(data: bytearray, number: int) -> bytes:
    return bytes(data[(number - 1) * PAGE_SIZE : number * PAGE_SIZE])


def _free_pages(data: bytearray) -> set[int]:
    """These hold deleted rows. The list is believed only if it is as long as the header says."""
    free: set[int] = set()
    trunk, expected = struct.unpack_from(">II", data or bytes(PAGE_SIZE), 32)
    while trunk not in free and (page := _page(data, trunk) if trunk else b""):
        free.add(trunk)
        trunk, leaves = struct.unpack_from(">II", page)
        free.update(struct.unpack_from(f">{min(leaves, PAGE_SIZE // 4 - 2)}I", page, 8))
    return free if len(free) == expected else set()


def _listed(data: bytearray, page: bytes) -> list[Values | None]:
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
    rows = [_cell(data, page, at + skip, kind == _TABLE_LEAF) for at in places]
    unlisted = start < min(places, default=PAGE_SIZE) and not (first_hole or scraps)
    return [*rows, None] if unlisted or len(set(places)) < count else rows


def _cell(data: bytearray, page: bytes, at: int, in_table: bool) -> Values | None:
    try:
        size, at = _varint(page, at)
        row_id, at = _varint(page, at) if in_table else (0, at)
        if not 2 < page[at] <= min(size, _LONGEST_HEADER):
            return None
        layout, readers = _layout(page[at : at + page[at]])
        if layout.size != size:
            return None
        parts = layout.unpack_from(_payload(data, page, at, size, in_table))
        values = list(map(call, readers, parts))
    except (LookupError, ValueError, struct.error):
        return None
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
def _layout(header: bytes) -> tuple[struct.Struct, list[Callable[[Any], object]]]:
    """How to read a row that has this header."""
    kinds, at = [], 1
    while at < len(header):
        kind, at = _varint(header, at)
        if kind < _FIRST_BLOB:
            kinds.append(_KINDS[kind])
        else:
            kinds.append((f"{(kind - _FIRST_BLOB) // 2}s", bytes.decode if kind % 2 else bytes))
    codes = "".join(code for code, _ in kinds)
    return struct.Struct(f">{len(header)}x{codes}"), [reader for _, reader in kinds]


def _payload(data: bytearray, page: bytes, at: int, size: int, in_table: bool) -> bytes:
    """A long row keeps its start in the cell, and the rest in a chain of pages."""
    most = PAGE_SIZE - 35 if in_table else (PAGE_SIZE - 12) * 64 // 255 - 23
    least = (PAGE_SIZE - 12) * 32 // 255 - 23
    local = size if size <= most else least + (size - least) % (PAGE_SIZE - 4)
    local = local if local <= most else least
    payload, link = page[at : at + local], page[at + local : at + local + 4]
    while len(payload) < size <= len(data) and len(link) == 4:
        more = _page(data, int.from_bytes(link))
        payload, link = payload + more[4:], more[:4]
    if len(payload) < size:
        raise ValueError("the row is cut short")
    return payload
