"""The odds that screens ask for, from one background thread, so that no frame waits for them."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple, cast

from game import odds
from game.coach import Advice, RoundGrade, advice_for, grade_round, table_edge
from game.coach.house import side_edge
from game.core import DECK, PayTable, Record, Rules, Shoe, View
from game.odds.chart import Chart

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_RESULTS_KEPT = 64
_MISSING = object()


class Worker:
    """Runs pure functions on one thread, one call at a time, and caches the results.

    There is no queue to go stale: whoever still wants an answer asks again when `poll` says that
    the worker is free.
    """

    def __init__(self) -> None:
        self._results: dict[Hashable, Any] = {}
        self._call: tuple[Callable[..., Any], tuple[Any, ...]] | None = None
        self._future: Future[Any] | None = None
        self._deferring = False

    @property
    def busy(self) -> bool:
        return self._call is not None

    def get(self, function: Callable[[*Arguments], Result], *args: *Arguments) -> Result | None:
        """`function(*args)` if it is cached. If not, None, and it starts if the thread is free."""
        call = (function, args)
        if (result := self._results.pop(call, _MISSING)) is not _MISSING:
            self._results[call] = result
            return cast(Result, result)
        if not self.busy:
            self._call = call
            if not self._deferring:
                self._start()
        return None

    def wait(self, function: Callable[[*Arguments], Result], *args: *Arguments) -> Result:
        """`function(*args)`, however long it takes."""
        while (result := self.get(function, *args)) is None:
            self.poll(wait=True)
        return result

    def poll(self, *, wait: bool = False) -> bool:
        """Collect the running call if it is done. True if there is a new result."""
        future = self._start() if wait else self._future
        if future is None or not (wait or future.done()):
            return False
        call, self._call, self._future = self._call, None, None
        self._results[call] = future.result()
        if len(self._results) > _RESULTS_KEPT:
            del self._results[next(iter(self._results))]
        return True

    @contextmanager
    def deferred(self) -> Iterator[None]:
        """A call asked for in this block starts when the block ends, unless it is waited for.

        Python runs one thread at a time, so a call that started during a frame would delay it.
        """
        self._deferring = True
        try:
            yield
        finally:
            self._deferring = False
        self._start()

    def _start(self) -> "Future[Any] | None":
        if self._call and not self._future:
            function, args = self._call
            self._future = self._thread.submit(function, *args)
        return self._future

    @cached_property
    def _thread(self) -> "Executor":
        """Made at the first call, since the import would delay the first frame."""
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1, "odds")


def _chart(rules: Rules) -> Chart:
    """Called on the worker's thread, so that no frame waits for NumPy to load."""
    return odds.basic_chart(rules)


class Odds(Worker):
    """Odds from a background thread. Each answer is None until ready: ask on a later frame."""

    def advice(self, view: View) -> Advice | None:
        return self.get(advice_for, view)

    def grades(self, record: Record) -> RoundGrade | None:
        return self.get(grade_round, record)

    def edge(self, rules: Rules) -> float | None:
        return self.get(table_edge, rules)

    def full_shoe_side_edge(self, pay_table: PayTable, rules: Rules) -> float | None:
        return self.get(side_edge, pay_table, rules, Shoe(DECK * rules.decks, 0, rules.cut))

    def chart(self, rules: Rules) -> Chart | None:
        return self.get(_chart, rules)

    def wait_for_chart(self, rules: Rules) -> Chart:
        return self.wait(_chart, rules)
