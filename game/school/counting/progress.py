"""The best result on each rung, for each system. It is stored as one document."""

from collections.abc import Mapping
from typing import NamedTuple

from game.counting import SYSTEMS, System
from game.school.counting.rungs import Rung, pass_mark, wording_of
from game.school.documents import read, written

KEY = "counting"


class RungResult(NamedTuple):
    passed: bool = False
    right: int = 0
    asked: int = 0
    seconds: float = 0
    """The slower deck's time, or the pace of the cards. 0 if the rung is not timed."""

    def beats(self, other: "RungResult | None") -> bool:
        return other is None or self._merit > other._merit

    @property
    def _merit(self) -> tuple[bool, float, float]:
        return self.passed, self.right / max(1, self.asked), -self.seconds


class _Bests(NamedTuple):
    bests: Mapping[str, RungResult] = {}
    """By system and rung, such as "hi-lo/pairs"."""


class LadderProgress(NamedTuple):
    passed: tuple[bool, ...]
    """Whether each rung is passed."""
    next_step: str
    """Empty once all are passed."""
    why: str

    @property
    def next_rung(self) -> Rung | None:
        return next((rung for rung in Rung if not self.passed[rung.number - 1]), None)


def bests(document: object, system: str) -> dict[Rung, RungResult]:
    kept = read(_Bests, document).bests
    return {rung: kept[name] for rung in Rung if (name := _name(system, rung)) in kept}


def with_result(document: object, system: str, rung: Rung, result: RungResult) -> object:
    """The document, with this result in it if it is the best yet."""
    kept, name = dict(read(_Bests, document).bests), _name(system, rung)
    if result.beats(kept.get(name)):
        kept[name] = result
    return written(_Bests(kept))


def ladder_progress(document: object, system: str = "hi-lo") -> LadderProgress:
    best = bests(document, system)
    passed = tuple(rung in best and best[rung].passed for rung in Rung)
    if all(passed):
        return LadderProgress(
            passed, "", "Every rung is passed. A shoe now and then keeps it sharp."
        )
    wording = wording_of(list(Rung)[passed.index(False)], SYSTEMS[system])
    return LadderProgress(passed, wording.step, wording.why)


def goal(rung: Rung, system: System, best: RungResult | None) -> str:
    """The pass mark, and the best result so far."""
    if best is None or not best.asked:
        return pass_mark(rung, system)
    time = f" {'in' if rung is Rung.DECK else 'at'} {best.seconds:g} s" if best.seconds else ""
    return f"{pass_mark(rung, system)} Your best is {best.right} of {best.asked}{time}."


def _name(system: str, rung: Rung) -> str:
    return f"{system}/{rung.value}"
