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
from game.school.counting.grader import CounterGrader
from game.school.counting.questions import Syllabus
from game.school.counting.reports import ShoeReport, file_report
from game.school.counting.rungs import Rung, RungResult, misses_allowed

FEWEST_ROUNDS = 12
"""If a shoe ends in fewer rounds than this, another is dealt."""
_ASKED_EVERY = range(2, 4)
_CHIPS = 1000
"""The bankroll, in maximum bets. It is more than can be lost."""
_SHOES_TRIED = 12
_DEPTHS_TRIED = 12


class ShoeTest:
    """The last rung's shoe, as a `Game` for the table screen. Marks are shown only at the end."""

    def __init__(self, syllabus: Syllabus, source: random.Random) -> None:
        plan, self._chart = syllabus.solved
        self._syllabus, self.plan = syllabus, plan._replace(own_bets=True)
        self._source, limits = source, syllabus.limits
        self.table_name = syllabus.table_name
        self.repeat_wagers: tuple[Wager, ...] = (Wager(self.plan.unit),)
        self.table = Table(syllabus.rules, _CHIPS * limits.maximum, None, self._seeds(), limits)
        self.company = Company().of_size(CHAIRS, source)
        self.checks = CounterGrader(ShoeReport(self.table_name), _ASKED_EVERY, source)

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
    def result(self) -> RungResult:
        scores, allowed = self.report.scores.values(), misses_allowed(Rung.SHOE)
        passed = self.finished and all(asked - right <= allowed for right, asked in scores)
        return RungResult(passed, sum(s.right for s in scores), sum(s.asked for s in scores))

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
        """Store the report, and add the chart's errors to the school's misses."""
        misses.note(documents, self.checks.chart_misses)
        file_report(documents, self.report)

    def _play_company(self) -> list[Event]:
        table = self.table
        events = table.play_company(strategies(table, self._chart))
        if not table.in_round:
            self.company = self.company.after_round(table)
        self.checks.after_move(table)
        return events

    def _seeds(self) -> Iterator[int]:
        """Seeds for shoes whose count is often high, so that flat bets cannot pass."""
        while True:
            yield max((self._source.choice(SEEDS) for _ in range(_SHOES_TRIED)), key=self._raises)

    def _raises(self, seed: int) -> int:
        """At how many depths of a shoe the ramp raises its bet, up to two thirds of them."""
        rules, system, ramp = self._syllabus.rules, self._syllabus.system, self.plan.ramp
        shoe, raised = Shoe.seeded(rules, seed), 0
        for part in range(_DEPTHS_TRIED):
            dealt = shoe._replace(position=part * rules.cut // _DEPTHS_TRIED)
            count = Count.before(rules, dealt, system)
            raised += ramp.bet(system.count(count.running, count.unseen)) > ramp.steps[0].bet
        return min(raised, 2 * _DEPTHS_TRIED // 3)
