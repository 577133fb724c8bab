"""Checking the numbers that callers give."""

import math
import numbers
from typing import Any

MOST_DOLLARS = 10**9


def whole(name: str, number: Any, least: int, most: int | None = None) -> int:
    """An argument as an int, whether it came as one, from NumPy or as a float such as 1e5."""
    is_real = isinstance(number, numbers.Real) and not isinstance(number, bool)
    if not (is_real and least <= number < (most or math.inf) + 1 and number == int(number)):
        span = f"{least:,} or more" if most is None else f"from {least:,} to {most:,}"
        raise ValueError(f"{name} must be a whole number, {span}, not {number!r}")
    return int(number)
