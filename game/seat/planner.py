"""Counters' plans, worked out on a thread of their own and kept in the save.

A plan takes a second or two, which is too long to make the coach's worker wait. The first frame
needs none, so whatever takes time to import is imported where it is used.
"""

from typing import TYPE_CHECKING

from game.core import Rules
from game.counting import SYSTEMS
from game.documents import Documents
from game.saves import codec

if TYPE_CHECKING:
    from game.counting.plan import Plan

_METHOD = 2
"""Raise it when plans come out otherwise, and those that are kept are worked out again."""


class _Job:
    def __init__(self, key: str, rules: Rules, system: str) -> None:
        from concurrent.futures import Future
        from threading import Thread

        self.key, self.rules, self.system = key, rules, system
        self.share = 0.0
        self.stopped = False
        self.plan: Future[Plan] = Future()
        Thread(target=self._run, name="plan", daemon=True).start()

    def _run(self) -> None:
        from game.counting.compute import compute_plan

        try:
            self.plan.set_result(compute_plan(self.rules, SYSTEMS[self.system], self._report))
        except Exception as error:
            self.plan.set_exception(error)

    def _report(self, done: int, steps: int) -> None:
        if self.stopped:
            raise InterruptedError
        self.share = done / (steps + 1)  # Picking the indices comes last.


class Planner:
    """One plan is worked out at a time: the last that was asked for."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._plans: dict[tuple[Rules, str], Plan | None] = {}
        self._job: _Job | None = None
        self.share = 0.0
        """How much of the plan in hand was done at the last `poll`."""

    @property
    def busy(self) -> bool:
        return self._job is not None

    def kept(self, table_name: str, rules: Rules, system: str) -> "Plan | None":
        if (rules, system) not in self._plans:
            from game.counting.plan import read_plan

            match self._documents.document(_key(table_name, system)):
                case [method, str(text)] if method == _method(rules):
                    self._plans[rules, system] = read_plan(text)
        return self._plans.setdefault((rules, system), None)

    def start(self, table_name: str, rules: Rules, system: str) -> None:
        if self._job is None or (self._job.rules, self._job.system) != (rules, system):
            self.stop()
            self._job, self.share = _Job(_key(table_name, system), rules, system), 0

    def poll(self, *, wait: bool = False) -> bool:
        """Keep the plan in hand if it is done. True if it is, or if it has got further."""
        if (job := self._job) is None:
            return False
        if not (wait or job.plan.done()):
            known, self.share = self.share, job.share
            return self.share != known
        self._job, self.share = None, 0
        self._plans[job.rules, job.system] = plan = job.plan.result()
        self._documents.keep(job.key, [_method(job.rules), plan.text])
        return True

    def stop(self) -> None:
        """Give up the plan in hand, without waiting for its thread."""
        if self._job:
            self._job.stopped, self._job = True, None


def _key(table_name: str, system: str) -> str:
    return f"plan/{table_name}/{system}"


def _method(rules: Rules) -> str:
    """How a plan was made. One that was made otherwise is out of date."""
    return f"{_METHOD} {codec.rules_text(rules)}"
