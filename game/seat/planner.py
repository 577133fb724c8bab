"""Counters' plans, worked out on a thread of their own and kept in the save.

A plan takes a second or two, which is too long to make the coach's worker wait.
"""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Any

from game.core import Rules
from game.counting import SYSTEMS
from game.counting.plan import Plan, read_plan
from game.saves import codec

_METHOD = 2
"""Raise it when plans come out otherwise, and those that are kept are worked out again."""


class _Job:
    def __init__(self, rules: Rules, system: str) -> None:
        self.wanted = rules, system
        self.share = 0.0
        self.stopped = False
        self.plan: Future[Plan] = Future()
        threading.Thread(target=self._run, name="plan", daemon=True).start()

    def _run(self) -> None:
        from game.counting.compute import compute_plan

        rules, system = self.wanted
        try:
            self.plan.set_result(compute_plan(rules, SYSTEMS[system], self._report))
        except Exception as error:
            self.plan.set_exception(error)

    def _report(self, done: int, steps: int) -> None:
        if self.stopped:
            raise CancelledError
        self.share = done / (steps + 1)  # Picking the indices comes last.


class Planner:
    """One plan is worked out at a time: the last that was asked for."""

    def __init__(self, document: Callable[[str], Any], keep: Callable[[str, object], None]) -> None:
        self._document, self._keep = document, keep
        self._plans: dict[tuple[Rules, str], Plan | None] = {}
        self._job: _Job | None = None
        self._key = ""
        self.share = 0.0
        """How much of the plan in hand was done at the last `poll`."""

    @property
    def busy(self) -> bool:
        return self._job is not None

    def kept(self, table_name: str, rules: Rules, system: str) -> Plan | None:
        if (rules, system) not in self._plans:
            match self._document(_key(table_name, system)):
                case [stamp, str(text)] if stamp == _stamp(rules):
                    self._plans[rules, system] = read_plan(text)
        return self._plans.setdefault((rules, system), None)

    def start(self, table_name: str, rules: Rules, system: str) -> None:
        if self._job is None or self._job.wanted != (rules, system):
            self.stop()
            self._job, self._key, self.share = _Job(rules, system), _key(table_name, system), 0

    def poll(self, *, wait: bool = False) -> bool:
        """Keep the plan in hand if it is done. True if it is, or if it has got further."""
        if (job := self._job) is None:
            return False
        if not (wait or job.plan.done()):
            known, self.share = self.share, job.share
            return self.share != known
        self._job, self.share = None, 0
        self._plans[job.wanted] = plan = job.plan.result()
        self._keep(self._key, [_stamp(job.wanted[0]), plan.text])
        return True

    def stop(self) -> None:
        """Give up the plan in hand, without waiting for its thread."""
        if self._job:
            self._job.stopped, self._job = True, None


def _key(table_name: str, system: str) -> str:
    return f"plan/{table_name}/{system}"


def _stamp(rules: Rules) -> str:
    return f"{_METHOD} {codec.rules_text(rules)}"
