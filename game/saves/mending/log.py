"""Reading a database's log ourselves, since SQLite stops at its first bad bit.

The layout is that of https://www.sqlite.org/fileformat2.html: a header, and then a frame for each
page that was written.
"""

import struct
from pathlib import Path
from sqlite3 import Connection

from game.saves.database import PAGE_SIZE, closed_on_failure, connect, scratch
from game.saves.folder import JOURNAL, LOG, beside, has_log

_HEADER, _FRAME_HEADER = 32, 24
_FRAME = _FRAME_HEADER + PAGE_SIZE


def is_damaged(path: Path) -> bool:
    """Whether a finished transaction ends at or after a frame whose checksum fails."""
    log = _read(beside(path, LOG))
    if len(log) < _HEADER + _FRAME:
        return False
    order = ">" if log[3] & 1 else "<"
    sums = _checksum(order, log[:24], (0, 0))
    if sums != struct.unpack_from(">II", log, 24):
        return bool(_logged_pages(path))
    if int.from_bytes(log[8:12]) != PAGE_SIZE:
        return False
    broken = False
    for at in range(_HEADER, len(log) - _FRAME + 1, _FRAME):
        _, commits, salt, *stored = struct.unpack_from(">II8sII", log, at)
        sums = _checksum(order, log[at : at + 8] + log[at + _FRAME_HEADER : at + _FRAME], sums)
        broken |= list(sums) != stored or salt != log[16:24]
        if broken and commits and salt == log[16:24]:
            return True
    return False


def image(path: Path) -> bytearray:
    """A file's bytes with its log laid over them. A page that lies far beyond them comes last."""
    logged, count = dict(_logged_pages(path)), -(-path.stat().st_size // PAGE_SIZE)
    count = max([1, count, *(number for number in logged if number <= count + len(logged))])
    data = bytearray(count * PAGE_SIZE)
    with path.open("rb") as file:
        file.readinto(data)
    for number, page in logged.items():
        at = (number - 1) * PAGE_SIZE if 1 <= number <= count else len(data)
        data[at : at + PAGE_SIZE] = page
    return data


def snapshot(path: Path) -> Connection:
    """A connection to a file that nobody is writing. It needs no lock, and writes nothing."""
    if not has_log(path):
        return connect(path, "mode=ro&immutable=1")
    data = image(path)
    data[18:20] = b"\1\1"  # A database in memory can have no log.
    with closed_on_failure(scratch()) as db:
        db.deserialize(data)
    return db


def spare_pages(path: Path) -> list[bytes]:
    """Every copy of each page that was lately written, some of which are out of date.

    They are in the log, in the file under it, and in the journal of a write that a kill cut short.
    """
    logged, journal = _logged_pages(path), _read(beside(path, JOURNAL))
    places = range(int.from_bytes(journal[20:24]) + 4, len(journal), PAGE_SIZE + 8)
    copies = [page for _, page in logged] + [journal[at : at + PAGE_SIZE] for at in places]
    with path.open("rb") as file:
        for number in dict(logged).keys() - {0}:
            file.seek((number - 1) * PAGE_SIZE)
            copies.append(file.read(PAGE_SIZE))
    return [page.ljust(PAGE_SIZE, b"\0") for page in copies]


def _logged_pages(path: Path) -> list[tuple[int, bytes]]:
    """The number and the bytes of each page of the log's finished transactions."""
    log = _read(beside(path, LOG))
    salts = {log[16:24], log[_HEADER + 8 : _HEADER + 16]}  # Either may be damaged.
    pages, finished = [], 0
    for at in range(_HEADER, len(log) - _FRAME + 1, _FRAME):
        number, commits, salt = struct.unpack_from(">II8s", log, at)
        if salt in salts:
            pages.append((number, log[at + _FRAME_HEADER : at + _FRAME]))
            finished = len(pages) if commits else finished
    return pages[:finished]


def _checksum(order: str, data: bytes, sums: tuple[int, int]) -> tuple[int, int]:
    first, second = sums
    for one, other in struct.iter_unpack(f"{order}II", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""
