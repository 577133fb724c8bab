"""One go at one of the first seven rungs."""

from game.coach.count import count_text
from game.core import Action
from game.school.counting.progress import Result
from game.school.counting.questions import Answer, Question
from game.school.counting.rungs import DECK_SECONDS, Rung, misses_allowed, turn_name


class Attempt:
    def __init__(self, rung: Rung, questions: list[Question]) -> None:
        self.rung, self.questions = rung, questions
        self.marks: list[bool] = []
        self.verdict = ""
        """On the last answer, in a few words."""
        self.slips: list[str] = []
        """Each thing that went wrong, as a sentence."""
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
        question, timed = self.question, self.rung is Rung.DECK
        self.marks.append(right := answer in question.right)
        seconds = round(seconds, 1) if timed else seconds
        self._seconds = max(self._seconds, seconds)
        given, exact = self.shown(answer), self.shown(question.right[0])
        subject = f"{question.subject} in {seconds:g} s" if timed else question.subject
        self.verdict = f"{subject}: {given}." if right else f"{subject}: {exact}, not {given}."
        if not right:
            self.slips.append(f"{self.verdict} {question.why}" if question.view else self.verdict)
        elif timed and seconds > DECK_SECONDS:
            self.slips.append(f"{subject}: right, but slower than {DECK_SECONDS} s.")
        return right

    @property
    def figures(self) -> list[tuple[str, str]]:
        """The result, as names and figures."""
        figures = [("Right", f"{sum(self.marks)} of {len(self.questions)}")]
        if self._seconds:
            timed = self.rung is Rung.DECK
            name = "Seconds, at worst" if timed else f"Seconds a {turn_name(self.rung)}"
            figures.append((name, f"{self._seconds:g}"))
        return figures

    @property
    def result(self) -> Result:
        passed = self.finished and len(self.slips) <= misses_allowed(self.rung, len(self.questions))
        return Result(passed, sum(self.marks), len(self.questions), self._seconds)

    def shown(self, answer: Answer) -> str:
        if isinstance(answer, Action):
            return str(answer)
        return f"{answer:g}" if self.rung in (Rung.TRAY, Rung.BETS) else count_text(answer)
