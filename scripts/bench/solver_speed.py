"""What is built on the solver: one decision, the effects of removal and an index set."""

import random
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.core import DECK, TABLES, Hand
from game.counting import SYSTEMS, compute_indices
from game.odds import action_values, basic_chart, removal_effects

_DECISIONS = 1000


def measure() -> Iterator[tuple[str, str]]:
    yield "action_values, an opening hand of a new shoe", f"{_decision_seconds() * 1e3:.1f} ms"
    for table in ("strip", "downtown"):
        rules = TABLES[table]
        seconds = _seconds(partial(removal_effects, rules, basic_chart(rules)))
        yield f"removal_effects by the chart, {table}", f"{seconds:.2f} s"
    for decks, system in ((6, "hi-lo"), (1, "zen"), (8, "ko"), (8, "halves")):
        rules = replace(TABLES["strip"], decks=decks)
        seconds = _seconds(partial(compute_indices, rules, SYSTEMS[system]))
        yield f"compute_indices, {system}, {rules.phrase('decks')}", f"{seconds:.2f} s"


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _decision_seconds() -> float:
    """The mean over hands dealt at random, each from a shoe that lacks a few of every value."""
    rules, source = TABLES["strip"], random.Random(1)
    chart, times = basic_chart(rules), []
    for _ in range(_DECISIONS):
        first, second, up = source.choices(DECK, k=3)
        unseen = [count - source.randrange(3, 9) for count in rules.counts]
        work = partial(action_values, rules, Hand.of(first, second), up.value, unseen, chart)
        times.append(_seconds(work))
    return statistics.mean(times)
