"""The report on each shoe that a counter plays, and the reports that are kept."""

from datetime import date
from enum import Enum
from typing import NamedTuple

from game.documents import Documents
from game.school.documents import read, written

KEPT = 100
"""How many reports are kept."""
NO_REPORT = "Count through a shoe, on the last rung or in counting mode, to get a report."
_KEY, _OPEN, _SCORES = "counting/reports", "counting/open", "counting/scores"


class Skill(Enum):
    COUNTS = "Counts"
    BETS = "Bets"
    PLAYS = "Plays"


class SkillScore(NamedTuple):
    """`right` answers out of `asked`."""

    right: int = 0
    asked: int = 0

    def __str__(self) -> str:
        return f"{self.right} of {self.asked}"

    def plus(self, right: bool) -> "SkillScore":
        return SkillScore(self.right + right, self.asked + 1)


class CountedRound(NamedTuple):
    """One round of a shoe report. Money is in cents."""

    true_count: int = 0
    """The count that the bet went by."""
    bets: tuple[int, ...] = ()
    ramp_bets: tuple[int, ...] = ()
    cards: tuple[int, ...] = ()
    """Places in `DECK`, in the order in which they were shown."""
    counts: tuple[float, ...] = ()
    """The running count after each card."""
    said: float | None = None
    """The player's answer, if the dealer asked after this round."""


class CountingError(NamedTuple):
    skill: Skill = Skill.PLAYS
    round: int = 1
    words: str = ""
    cost: float = 0
    """In cents, on average. It is below 0 for too large a bet at a good count."""
    situation: str = ""
    """The id of a play's situation."""


class ShoeReport(NamedTuple):
    """The report on one counted shoe. Money is in cents."""

    table_name: str = ""
    system: str = ""
    day: str = ""
    rounds: tuple[CountedRound, ...] = ()
    errors: tuple[CountingError, ...] = ()
    counts: SkillScore = SkillScore()
    bets: SkillScore = SkillScore()
    plays: SkillScore = SkillScore()
    pace: float = 100
    """Rounds an hour."""
    hourly: float = 0
    """What the plan wins, with no errors."""
    bankroll: int = 0
    risk: float = 0
    """The plan's risk of ruin."""
    risk_run: float | None = None
    """The risk of ruin with the bets actually made, if any was too large."""

    @property
    def scores(self) -> dict[Skill, SkillScore]:
        return dict(zip(Skill, (self.counts, self.bets, self.plays), strict=True))

    @property
    def figures(self) -> list[tuple[str, str]]:
        """The scores, as names and figures."""
        return [(skill.value, str(score)) for skill, score in self.scores.items()]

    @property
    def lost(self) -> float:
        """What the errors cost an hour. Those that gain by taking more risk count as 0."""
        return sum(max(0, self.an_hour(error)) for error in self.errors)

    def an_hour(self, error: CountingError) -> float:
        """An error's cost an hour, if it is made once in this many rounds."""
        return error.cost * self.pace / max(1, len(self.rounds))


class _ReportCount(NamedTuple):
    filed: int = 0
    """How many reports there have ever been."""


def file_report(documents: Documents, report: ShoeReport) -> None:
    """Add a finished report to those that are kept, in place of the oldest."""
    filed = read(_ReportCount, documents.document(_KEY)).filed
    documents.keep(f"{_KEY}/{filed % KEPT}", written(report), now=False)
    documents.keep(_KEY, written(_ReportCount(filed + 1)))


def report_numbers(documents: Documents) -> range:
    """The numbers of the reports that are kept, oldest first, counting from 1."""
    filed = read(_ReportCount, documents.document(_KEY)).filed
    return range(max(0, filed - KEPT) + 1, filed + 1)


def kept_report(documents: Documents, number: int) -> ShoeReport:
    return read(ShoeReport, documents.document(f"{_KEY}/{(number - 1) % KEPT}"))


class CountingScores(NamedTuple):
    """The scores of counting mode."""

    counts: SkillScore = SkillScore()
    bets: SkillScore = SkillScore()

    def plus_new_marks(self, old: ShoeReport, new: ShoeReport) -> "CountingScores":
        """These scores, plus what a report has gained from `old` to `new`."""
        changes = zip(self, (old.counts, old.bets), (new.counts, new.bets), strict=True)
        sums = (SkillScore(*(a - b + c for a, b, c in zip(*each, strict=True))) for each in changes)
        return CountingScores(*sums)


class _ScoreTotals(NamedTuple):
    all_time: CountingScores = CountingScores()
    day: str = ""
    that_day: CountingScores = CountingScores()


def counting_scores(documents: Documents, *, all_time: bool) -> CountingScores:
    totals = read(_ScoreTotals, documents.document(_SCORES))
    today = totals.that_day if totals.day == date.today().isoformat() else CountingScores()
    return totals.all_time if all_time else today


def open_report(documents: Documents, table_name: str) -> ShoeReport:
    """The report of the shoe that is being counted at a table."""
    stored = documents.document(f"{_OPEN}/{table_name}")
    return read(ShoeReport, stored)._replace(table_name=table_name)


def keep_open_report(documents: Documents, old: ShoeReport, new: ShoeReport) -> None:
    """Store a report that has grown from `old`, and add its new marks to the totals."""
    all_time = counting_scores(documents, all_time=True).plus_new_marks(old, new)
    today = counting_scores(documents, all_time=False).plus_new_marks(old, new)
    totals = _ScoreTotals(all_time, date.today().isoformat(), today)
    documents.keep(_SCORES, written(totals), now=False)
    documents.keep(f"{_OPEN}/{new.table_name}", written(new))


def close_report(documents: Documents, report: ShoeReport) -> ShoeReport:
    """File a table's open report, and give the empty one that follows it."""
    documents.keep(f"{_OPEN}/{report.table_name}", None, now=False)
    file_report(documents, report)
    return ShoeReport(report.table_name)
