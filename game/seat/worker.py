"""One background thread for odds, so that no frame waits for them."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple, cast

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_RESULTS_KEPT = 64


class Worker:
    """Runs pure functions on one thread, one call at a time, and caches the results.

    There is no queue to go stale: whoever still wants an answer asks again when `poll` says that
    the worker is free.
    """

    def __init__(self) -> None:
        self._results: dict[Hashable, Any] = {}
        self._call: tuple[Hashable, Future[Any]] | None = None

    @property
    def busy(self) -> bool:
        return self._call is not None

    def get(self, function: Callable[[*Arguments], Result], *args: *Arguments) -> Result | None:
        """`function(*args)` if it is cached. If not, None, and it starts if the thread is free."""
        key = (function, args)
        if key in self._results:
            self._results[key] = result = self._results.pop(key)
            return cast(Result, result)
        if not self.busy:
            self._call = (key, self._thread.submit(function, *args))
        return None

    def wait(self, function: Callable[[*Arguments], Result], *args: *Arguments) -> Result:
        """`function(*args)`, however long it takes."""
        while (result := self.get(function, *args)) is None:
            self.poll(wait=True)
        return result

    def poll(self, *, wait: bool = False) -> bool:
        """Collect the running call if it is done. True if there is a new result."""
        if self._call is None or not (wait or self._call[1].done()):
            return False
        (key, future), self._call = self._call, None
        self._results[key] = future.result()
        if len(self._results) > _RESULTS_KEPT:
            del self._results[next(iter(self._results))]
        return True

    @cached_property
    def _thread(self) -> "Executor":
        """Made at the first call, since the import would delay the first frame."""
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1, "odds")
