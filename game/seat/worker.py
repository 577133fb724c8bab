"""One background thread for odds, so that no frame waits for them."""

from collections.abc import Callable, Hashable
from threading import Thread
from typing import Any, TypeVar, TypeVarTuple, cast

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_RESULTS_KEPT = 64


class Worker:
    """Works out pure functions, one call at a time.

    There is no queue to go stale: whoever still wants an answer asks again when `poll` says that
    the worker is free.
    """

    def __init__(self) -> None:
        self._results: dict[Hashable, Any] = {}
        self._thread: Thread | None = None
        self._finished: tuple[Hashable, Any] | BaseException | None = None

    @property
    def busy(self) -> bool:
        return self._thread is not None

    def get(self, function: Callable[[*Arguments], Result], *args: *Arguments) -> Result | None:
        """`function(*args)` if it is known. If not, None, and it is started if there is room."""
        key = (function, args)
        if key in self._results:
            self._results[key] = result = self._results.pop(key)
            return cast(Result, result)
        if not self.busy:
            self._thread = Thread(target=self._work, args=(key, lambda: function(*args)))
            self._thread.start()
        return None

    def wait(self, function: Callable[[*Arguments], Result], *args: *Arguments) -> Result:
        """`function(*args)`, however long it takes."""
        while (result := self.get(function, *args)) is None:
            self.poll(wait=True)
        return result

    def poll(self, *, wait: bool = False) -> bool:
        """Collect the call in hand if it is done. True if there is a new result."""
        if self._thread is None or (self._thread.is_alive() and not wait):
            return False
        self._thread.join()
        self._thread = None
        if isinstance(self._finished, BaseException):
            raise self._finished
        assert self._finished is not None
        key, self._results[key] = self._finished
        if len(self._results) > _RESULTS_KEPT:
            del self._results[next(iter(self._results))]
        return True

    def _work(self, key: Hashable, call: Callable[[], Any]) -> None:
        try:
            self._finished = (key, call())
        except BaseException as error:
            self._finished = error
