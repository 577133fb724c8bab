"""The last rung: a shoe at a full table, with its own chips, as in a casino."""

import random
from collections.abc import Iterator

from game.casino.company import CHAIRS, Company, strategies
from game.coach.count import Count
from game.core import Action, Bets, Shoe, Table, Wager
from game.core.events import Event
from game.core.shoe import SEEDS
from game.core.wager import wagers_of
from game.documents import Documents
from game.school import misses
from game.school.counting.checks import Checks
from game.school.counting.progress import Result
from game.school.counting.reports import ShoeReport, file_report
from game.school.counting.rungs import Rung, misses_allowed
from game.school.counting.syllabus import Syllabus

FEWEST_ROUNDS = 12
"""A shoe that is over sooner is followed by another."""
_ASKED_EVERY = range(2, 4)
_CHIPS = 1000
"""In the table's largest bets: more than can be lost."""
_SHOES_TRIED = 12
_DEPTHS_TRIED = 12


class Trial:
    """It is a `Game` for the table screen. Nothing is said of its marks until the end."""

    def __init__(self, syllabus: Syllabus, source: random.Random) -> None:
        assert syllabus.plan is not None
        assert syllabus.chart is not None
        self._syllabus, self._chart = syllabus, syllabus.chart
        self.plan = syllabus.plan._replace(own_bets=True)
        self._source, limits = source, syllabus.limits
        self.table_name = syllabus.table_name
        self.repeat_wagers: tuple[Wager, ...] = (Wager(self.plan.unit),)
        self.table = Table(syllabus.rules, _CHIPS * limits.maximum, None, self._seeds(), limits)
        self.company = Company().of_size(CHAIRS, source)
        self.checks = Checks(ShoeReport(self.table_name), _ASKED_EVERY, source)

    @property
    def report(self) -> ShoeReport:
        return self.checks.report

    @property
    def asking(self) -> bool:
        return self.checks.due and not self.table.in_round

    @property
    def finished(self) -> bool:
        over = self.table.shoe.finished and not self.table.in_round and not self.asking
        return over and len(self.report.rounds) >= FEWEST_ROUNDS

    @property
    def result(self) -> Result:
        scores, allowed = self.report.scores.values(), misses_allowed(Rung.SHOE)
        passed = self.finished and all(asked - right <= allowed for right, asked in scores)
        return Result(passed, sum(s.right for s in scores), sum(s.asked for s in scores))

    def deal(self, bets: Bets) -> list[Event]:
        table = self.table
        self.checks.before_move(table, self.plan, self._chart)
        company = self.company.beside(len(wagers_of(bets))).with_bets(table)
        events = table.deal(bets, company.guests(table), company.place)
        self.company, self.repeat_wagers = company, table.wagers or self.repeat_wagers
        return events + self._play_company()

    def play(self, action: Action) -> list[Event]:
        self.checks.before_move(self.table, self.plan, self._chart)
        return self.table.play(action) + self._play_company()

    def answer(self, running: float) -> None:
        self.checks.answer(running, corrects=False)

    def file(self, documents: Documents) -> None:
        """Keep the report, and have the school ask again what was missed on the chart."""
        missed = misses.after(
            documents.document(misses.KEY), self.checks.chart_misses, misses.today()
        )
        documents.keep(misses.KEY, missed, now=False)
        file_report(documents, self.report)

    def _play_company(self) -> list[Event]:
        table = self.table
        events = table.play_company(strategies(table, self._chart))
        if not table.in_round:
            self.company = self.company.after_round(table)
        self.checks.after_move(table)
        return events

    def _seeds(self) -> Iterator[int]:
        """Each shoe is the one of a dozen that raises the bet most, so that flat bets fail."""
        while True:
            yield max((self._source.choice(SEEDS) for _ in range(_SHOES_TRIED)), key=self._raises)

    def _raises(self, seed: int) -> int:
        """At how many depths the ramp raises its bet. More than two in three is no better."""
        rules, system, ramp = self._syllabus.rules, self._syllabus.system, self.plan.ramp
        shoe, raised = Shoe.seeded(rules, seed), 0
        for part in range(_DEPTHS_TRIED):
            count = Count.before(
                rules, shoe._replace(position=part * rules.cut // _DEPTHS_TRIED), system
            )
            raised += ramp.bet(system.count(count.running, count.unseen)) > ramp.steps[0].bet
        return min(raised, 2 * _DEPTHS_TRIED // 3)
