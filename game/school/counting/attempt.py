"""One go at one of the first seven rungs."""

import random

from game.coach.count import count_text
from game.core import Action
from game.school.counting.progress import Result
from game.school.counting.questions import Answer, Question, Syllabus, questions
from game.school.counting.rungs import DECK_SECONDS, Rung, terms_of


class Attempt:
    """It asks the rung's own questions, unless it is given some `instead`."""

    def __init__(
        self,
        rung: Rung,
        syllabus: Syllabus,
        source: random.Random,
        instead: list[Question] | None = None,
    ) -> None:
        self.rung, self._misses = rung, terms_of(rung, syllabus.system).misses
        self.questions = instead or questions(rung, syllabus, source)
        self.marks: list[bool] = []
        self.verdict = ""
        """On the last answer."""
        self.slips: list[str] = []
        """What each wrong answer can teach, if it can be said away from the question."""
        self._seconds = 0.0

    @property
    def finished(self) -> bool:
        return len(self.marks) == len(self.questions)

    @property
    def question(self) -> Question:
        """The one that waits for its answer."""
        return self.questions[len(self.marks)]

    def answer(self, answer: Answer, seconds: float = 0) -> bool:
        """`seconds` is the time that a deck took, or the pace at which other cards went by."""
        question = self.question
        self.marks.append(right := answer in question.right)
        self._seconds = max(self._seconds, seconds)
        mine, exact = self.shown(answer), self.shown(question.right[0])
        if self.rung is Rung.TRAY:
            exact = " or ".join(map(self.shown, sorted(question.right, key=self.shown)))
        self.verdict = f"Right: {mine}." if right else f"No: {exact}, not {mine}."
        if not right and question.given is not None:
            self.slips.append(question.why)
        return right

    def shown(self, answer: Answer) -> str:
        if isinstance(answer, Action):
            return str(answer)
        return f"{answer:g}" if self.rung in (Rung.TRAY, Rung.BETS) else count_text(answer)

    @property
    def figures(self) -> list[tuple[str, str]]:
        """The result, as names and figures."""
        result = self.result
        time = "Slower deck" if self.rung is Rung.DECK else "Pace"
        timed = [(time, f"{result.seconds:g} s")] if result.seconds else []
        return [("Right", f"{result.right} of {result.asked}"), *timed]

    @property
    def result(self) -> Result:
        seconds = round(self._seconds, 1 if self.rung is Rung.DECK else 2)
        in_time = self.rung is not Rung.DECK or seconds <= DECK_SECONDS
        passed = self.finished and self.marks.count(False) <= self._misses and in_time
        return Result(passed, sum(self.marks), len(self.questions), seconds)
