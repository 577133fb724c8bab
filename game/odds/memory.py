"""Whether the solver may spend memory to go faster. Standard library only."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., object])

plenty = True
"""With plenty, the solver takes some 70 MB more, and well under half the time."""


def use_little() -> None:
    """For a program that asks for few odds at a time, as the game does."""
    global plenty
    plenty = False


def cached(with_plenty: int, with_little: int) -> Callable[[Function], Function]:
    """An `lru_cache` of one size or the other."""

    def decorate(function: Function) -> Function:
        large, small = (lru_cache(size)(function) for size in (with_plenty, with_little))

        @wraps(function)
        def either(*arguments: Hashable) -> object:
            return (large if plenty else small)(*arguments)

        return cast(Function, either)

    return decorate
