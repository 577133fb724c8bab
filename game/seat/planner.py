"""The player's counting system, and its plan for each table.

A table's plays and estimate take a second or two, which is too long to make the coach's worker
wait. They have a thread of their own, and are kept in the save. The first frame needs none of
this, so whatever takes time to import is imported where it is used.
"""

from typing import TYPE_CHECKING

from game.core import Limits, Rules
from game.documents import Documents
from game.saves import codec

if TYPE_CHECKING:
    from game.counting.by_count import Estimate
    from game.counting.plan import MySystem, Plan
    from game.counting.plays import Plays

_METHOD = 3
"""Raise this when plays or estimates change, so that stored ones are computed again."""


class _PlanJob:
    def __init__(self, key: str, rules: Rules, mine: "MySystem") -> None:
        from concurrent.futures import Future
        from threading import Thread

        self.key, self.method = key, _method(rules, mine)
        self.share = 0.0
        self.stopped = False
        self.result: Future[tuple[Plays, Estimate]] = Future()
        Thread(target=self._run, args=(rules, mine), name="plan", daemon=True).start()

    def _run(self, rules: Rules, mine: "MySystem") -> None:
        from game.counting.compute import compute_plays

        try:
            self.result.set_result(compute_plays(rules, mine, self._report))
        except Exception as error:
            self.result.set_exception(error)

    def _report(self, done: int, steps: int) -> None:
        if self.stopped:
            raise InterruptedError
        self.share = done / (steps + 1)  # Picking the indices comes last.


class Planner:
    """Computes plans in the background, one table at a time: the last that was asked for."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._systems: dict[str, MySystem] = {}
        self._solved: dict[str, tuple[Plays, Estimate]] = {}
        """By method."""
        self._last: tuple[object, Plan] | None = None
        self._job: _PlanJob | None = None
        self.share = 0.0
        """How much of the work in hand was done at the last `poll`."""

    @property
    def busy(self) -> bool:
        return self._job is not None

    def my_system(self, count_name: str) -> "MySystem":
        if count_name not in self._systems:
            from game.counting.plan import MySystem
            from game.school.documents import read

            stored = read(MySystem, self._documents.document(f"counting/system/{count_name}"))
            self._systems[count_name] = stored._replace(count_name=count_name)
        return self._systems[count_name]

    def forget(self) -> None:
        """Drop the cached systems, after the save has been loaded again."""
        self._systems.clear()

    def keep_system(self, mine: "MySystem") -> None:
        from game.school.documents import written

        self._systems[mine.count_name] = mine
        self._documents.keep(f"counting/system/{mine.count_name}", written(mine))

    def plan(
        self, table_name: str, rules: Rules, limits: Limits, mine: "MySystem"
    ) -> "Plan | None":
        """The plan, or None until it is ready. Asking starts the work."""
        from game.counting.plan import Plan

        if self._last is None or self._last[0] != (rules, limits, mine):
            key, method = f"plan/{table_name}/{mine.count_name}", _method(rules, mine)
            if self._job and self._job.method == method:
                return None
            if (solved := self._solved.get(method) or self._kept(key, method)) is None:
                self.stop()
                self._job, self.share = _PlanJob(key, rules, mine), 0
                return None
            self._solved[method] = solved
            self._last = (rules, limits, mine), Plan.of(mine, *solved, limits)
        return self._last[1]

    def poll(self, *, wait: bool = False) -> bool:
        """Store the running job's result if it is done. True if it is done or has progressed."""
        if (job := self._job) is None:
            return False
        if not (wait or job.result.done()):
            known, self.share = self.share, job.share
            return self.share != known
        from game.school.documents import written

        self._job, self.share = None, 0
        self._solved[job.method] = plays, estimate = job.result.result()
        self._documents.keep(job.key, [job.method, plays.text, written(estimate)])
        return True

    def stop(self) -> None:
        """Cancel the running job, without waiting for its thread."""
        if self._job:
            self._job.stopped, self._job = True, None

    def _kept(self, key: str, method: str) -> "tuple[Plays, Estimate] | None":
        from game.counting.by_count import Estimate
        from game.counting.plays import read_plays
        from game.school.documents import read

        match self._documents.document(key):
            case [kept_method, str(text), figures] if kept_method == method:
                plays, estimate = read_plays(text), read(Estimate, figures)
                if plays and len(estimate.chances) == len(estimate.edges) > 0:
                    return plays, estimate
        return None


def _method(rules: Rules, mine: "MySystem") -> str:
    """All that the plays and the estimate depend on."""
    choices = mine.count_name, mine.system.rounding, mine.index_set.value, mine.file
    return " ".join((str(_METHOD), codec.rules_text(rules), *choices))
