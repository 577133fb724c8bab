"""Cutting a run into chunks, each seeded by its number, and playing them on threads."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import accumulate
from operator import add
from typing import TypeVar

import numpy as np

from game.odds.arguments import checked_whole

# Chunks start small, to show how the edge converges, and grow until one takes about 50 ms.
_MIN_CHUNK = 2_000
_MAX_CHUNK = 4_000_000
_GROWTH = 8

Chunk = tuple[int, np.random.SeedSequence]
"""A number of rounds to play, and their seed."""

_Result = TypeVar("_Result")

Follow = Callable[[Generator[_Result, None, None], int], _Result]
"""Takes a generator of a run's results so far, and the total to play.

It returns the last result that it read, so it may show progress or stop early.
"""


def to_the_end(progress: Generator[_Result, None, None], total: int = 0) -> _Result:
    return deque(progress, maxlen=1).pop()


def growing(rounds: int, seed: int) -> Iterator[Chunk]:
    """Chunks that start small and grow, for a run whose convergence may be plotted."""
    done = number = 0
    while done < rounds:
        size = min(max(done // _GROWTH, _MIN_CHUNK), _MAX_CHUNK, rounds - done)
        yield size, np.random.SeedSequence(seed, spawn_key=(0, number))
        done, number = done + size, number + 1


def even(total: int, seed: int, stream: int, size: int = _MAX_CHUNK // 2) -> Iterator[Chunk]:
    """Chunks of equal size. Each `stream` of a seed has its own cards."""
    for number, done in enumerate(range(0, total, size)):
        yield min(size, total - done), np.random.SeedSequence(seed, spawn_key=(stream, number))


def running_sums(
    play: Callable[[int, np.random.SeedSequence], _Result],
    chunks: Iterable[Chunk],
    threads: int | None,
) -> Generator[_Result, None, None]:
    """The sum after each chunk. Chunks are added in order, so threads change nothing."""
    # More threads than cores would take more memory, and no less time.
    workers = min(_cores(), checked_whole("threads", _cores() if threads is None else threads, 1))
    pool, pending = ThreadPoolExecutor(workers), deque[Future[_Result]]()

    def in_order() -> Iterator[_Result]:
        for chunk in chunks:
            try:
                pending.append(pool.submit(play, *chunk))
            except RuntimeError:
                raise OSError(f"cannot start {workers} threads: ask for fewer") from None
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)

    try:
        yield from accumulate(in_order(), add)
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
