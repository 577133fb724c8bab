"""A progress bar for a long run, which Ctrl-C cuts short without losing what is done."""

import sys
from collections.abc import Callable, Generator
from contextlib import closing
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from analysis.exits import INTERRUPTED

if TYPE_CHECKING:
    from tqdm import tqdm

_Result = TypeVar("_Result")


def bar(total: int, what: str) -> "tqdm[Any]":
    """A progress bar that shows only in a terminal, and only after a second."""
    from tqdm import tqdm

    return tqdm(total=total, unit=f" {what}", unit_scale=True, disable=None, leave=False, delay=1)


class ProgressBar:
    """A simulation's `follow`, which shows a bar. `what` names the attribute that counts up."""

    def __init__(self, what: str = "rounds") -> None:
        self._what = what
        self._done: Callable[[Any], int] = attrgetter(what)
        self.interrupted = False

    @property
    def status(self) -> int:
        return INTERRUPTED if self.interrupted else 0

    def __call__(self, progress: Generator[_Result, None, None], total: int) -> _Result:
        latest = None
        try:
            with bar(total, self._what) as shown, closing(progress):
                for latest in progress:
                    shown.update(self._done(latest) - shown.n)
        except KeyboardInterrupt:
            if latest is None:
                raise
            self.interrupted = True
            done = f"{self._done(latest):,} of {total:,} {self._what}"
            print(f"Interrupted after {done}.", file=sys.stderr)
        assert latest is not None
        return latest
