"""Sets of round numbers, kept as rising spans of [first, last]."""

from collections.abc import Iterable

Spans = list[list[int]]


def extend(spans: Spans, number: int) -> None:
    if spans and spans[-1][1] == number - 1:
        spans[-1][1] = number
    else:
        spans.append([number, number])


def size(spans: Spans) -> int:
    return sum(last - first + 1 for first, last in spans)


def without(spans: Spans, others: Spans) -> Spans:
    """The spans with the others removed.

    >>> without([[1, 9]], [[2, 3], [7, 20]])
    [[1, 1], [4, 6]]
    """
    for start, end in others:
        parts = (([a, min(b, start - 1)], [max(a, end + 1), b]) for a, b in spans)
        spans = [part for pair in parts for part in pair if part[0] <= part[1]]
    return spans


def gaps(numbers: Iterable[int], first: int, last: int) -> Spans:
    """The spans from `first` to `last` that some ascending numbers leave out.

    >>> gaps([2, 3, 7], 1, 9)
    [[1, 1], [4, 6], [8, 9]]
    """
    spans = []
    for number in numbers:
        if first < number <= last:
            spans.append([first, number - 1])
        if first <= number <= last:
            first = number + 1
    return [*spans, [first, last]] if first <= last else spans
