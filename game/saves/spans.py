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


def holds(spans: Spans, number: int) -> bool:
    return any(first <= number <= last for first, last in spans)


def gaps(numbers: Iterable[int], first: int, last: int) -> Spans:
    """Those from `first` to `last` that are not among some rising numbers.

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
