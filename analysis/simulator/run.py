"""Cutting a run into chunks, and playing them on threads."""

import os
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from analysis.simulator import automaton, kernel
from analysis.simulator.results import BatchSums, Results
from game.core import VALUES, Rules
from game.odds.chart import Chart

# Chunks start small, to show how the edge converges, and grow until one takes about 50 ms.
_SMALLEST_CHUNK = 2_000
_LARGEST_CHUNK = 4_000_000
_GROWTH = 8


def simulate(
    rules: Rules, chart: Chart, rounds: int, seed: int, threads: int | None = None
) -> Results:
    """Play so many rounds by `chart`. The result depends on the seed, but not on the threads."""
    return deque(running_results(rules, chart, rounds, seed, threads), maxlen=1).pop()


def running_results(
    rules: Rules, chart: Chart, rounds: int, seed: int, threads: int | None = None
) -> Generator[Results, None, None]:
    """The same run as `simulate`, with the results so far after each chunk."""
    threads = _cores() if threads is None else threads
    for name, number, least in (("rounds", rounds, 1), ("seed", seed, 0), ("threads", threads, 1)):
        if not isinstance(number, int) or number < least:
            raise ValueError(f"{name} must be a whole number, {least} or more, not {number!r}")
    machine = automaton.build(rules, chart)
    results = Results()
    pending = deque[Future[Results]]()
    pool = ThreadPoolExecutor(threads)
    try:
        for number, size in enumerate(_chunk_sizes(rounds)):
            chunk_seed = np.random.SeedSequence(seed, spawn_key=(number,))
            pending.append(pool.submit(_play_chunk, rules, machine, size, chunk_seed))
            if len(pending) > 2 * threads:
                yield (results := results + pending.popleft().result())
        while pending:
            yield (results := results + pending.popleft().result())
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _chunk_sizes(rounds: int) -> Iterator[int]:
    done = 0
    while done < rounds:
        size = min(max(done // _GROWTH, _SMALLEST_CHUNK), _LARGEST_CHUNK, rounds - done)
        yield size
        done += size


def _play_chunk(
    rules: Rules, machine: automaton.Automaton, rounds: int, seed: np.random.SeedSequence
) -> Results:
    cards = np.repeat(np.arange(len(VALUES)), rules.counts)
    seats = kernel.new_seats(cards, rules.cut, (rounds - rounds // 2, rounds // 2))
    source = tuple(np.random.SFC64(seed).state["state"]["state"])
    kernel.play(seats, machine.moves, machine.gains, np.uint64(rules.cut), source)
    counts = seats["counts"].sum(axis=0)
    return Results(
        {
            (label, kernel.NETS[column]): int(counts[label, column])
            for label, column in np.argwhere(counts).tolist()
        },
        BatchSums(*seats["batch_sums"].sum(axis=0).tolist()),
    )
