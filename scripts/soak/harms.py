"""What disks, copies and other programs do to a file."""

import random
from collections.abc import Callable
from pathlib import Path

PAGE_SIZE = 4096
Harm = Callable[[Path, random.Random], None]


def flip_bits(path: Path, source: random.Random) -> None:
    if path.exists() and (data := bytearray(path.read_bytes())):
        for _ in range(source.choice([1, 1, 3, 30])):
            data[source.randrange(len(data))] ^= 1 << source.randrange(8)
        path.write_bytes(data)


def zero_pages(path: Path, source: random.Random) -> None:
    """Whole pages, or one sector of each."""
    data, size = bytearray(path.read_bytes()), source.choice([512, PAGE_SIZE])
    for _ in range(source.choice([1, 1, 2, 5])):
        at = source.randrange(0, len(data), size)
        data[at : at + size] = bytes(size)
    path.write_bytes(data)


def cut(path: Path, source: random.Random) -> None:
    data = path.read_bytes()
    lost = source.choice([50, 2000, PAGE_SIZE, source.randrange(len(data)) + 1, len(data)])
    path.write_bytes(data[:-lost])


def lose_journal(path: Path, source: random.Random) -> None:
    for suffix in ("-wal", "-shm", "-journal"):
        path.with_name(path.name + suffix).unlink(missing_ok=True)


def flip_in_journal(path: Path, source: random.Random) -> None:
    flip_bits(path.with_name(f"{path.name}-journal"), source)


HARMS: dict[str, Harm] = {
    "flipped bits": flip_bits,
    "zeroed pages": zero_pages,
    "cut file": cut,
    "lost journal": lose_journal,
    "flipped journal": flip_in_journal,
}
