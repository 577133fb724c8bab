"""Sets of round numbers, kept as rising spans of [first, last]."""

from collections.abc import Iterable
from itertools import chain, pairwise

Spans = list[list[int]]


def extend(spans: Spans, number: int) -> None:
    if spans and spans[-1][1] == number - 1:
        spans[-1][1] = number
    else:
        spans.append([number, number])


def size(spans: Spans) -> int:
    return sum(last - first + 1 for first, last in spans)


def contains(spans: Spans, number: int) -> bool:
    return any(first <= number <= last for first, last in spans)


def gaps(numbers: Iterable[int], last: int) -> Spans:
    """The spans from 1 to `last` that some ascending numbers, none above `last`, leave out.

    >>> gaps([2, 3, 7], 9)
    [[1, 1], [4, 6], [8, 9]]
    """
    return [[a + 1, b - 1] for a, b in pairwise(chain([0], numbers, [last + 1])) if b > a + 1]
