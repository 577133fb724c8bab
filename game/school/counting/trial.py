"""The last rung: a shoe at a full table, with its own chips and no aids."""

import random
from collections.abc import Iterator

from game.casino.company import CHAIRS, Company, strategies
from game.coach.count import Count, count_text
from game.coach.counter import BetCall, call_for
from game.coach.situation import Situation
from game.core import Action, Shoe, Table
from game.core.events import Event
from game.core.shoe import SEEDS
from game.counting import departure
from game.school.counting.checks import Checks, tally
from game.school.counting.progress import Result
from game.school.counting.rungs import Rung, misses_allowed
from game.school.counting.syllabus import Syllabus

FEWEST_ROUNDS = 12
"""A shoe that is over sooner is followed by another."""
_ASKED_EVERY = range(2, 4)
_CHIPS = 200
"""In the table's largest bets: more than can be lost."""
_SHOES_TRIED = 12
_DEPTHS_TRIED = 12


class Trial:
    def __init__(self, syllabus: Syllabus, source: random.Random) -> None:
        assert syllabus.plan is not None
        assert syllabus.chart is not None
        self._syllabus, self._plan, self._chart = syllabus, syllabus.plan, syllabus.chart
        self._source, limits = source, syllabus.limits
        self.table_name, self.repeat_bet = syllabus.table_name, limits.minimum
        self.table = Table(syllabus.rules, _CHIPS * limits.maximum, None, self._seeds(), limits)
        self.company = Company().of_size(CHAIRS, source)
        self.checks = Checks(syllabus.system, _ASKED_EVERY, source)
        self.plays: list[bool] = []
        self._slips: dict[str, set[int]] = {}
        """The hands in which each thing went wrong."""

    @property
    def rounds(self) -> int:
        return len(self.checks.bets)

    @property
    def asking(self) -> bool:
        return self.checks.due and not self.table.in_round

    @property
    def finished(self) -> bool:
        over = self.table.shoe.finished and not self.table.in_round and not self.asking
        return over and self.rounds >= FEWEST_ROUNDS

    @property
    def slips(self) -> list[str]:
        """Each wrong answer, bet and play, as a sentence. One that was repeated stands once."""
        return [
            f"{len(hands)} hands. {words}" if len(hands) > 1 else f"Hand {min(hands)}. {words}"
            for words, hands in self._slips.items()
        ]

    @property
    def figures(self) -> list[tuple[str, str]]:
        """The result, as names and figures."""
        return [(name, tally(marks)) for name, marks in self._marks.items()]

    @property
    def result(self) -> Result:
        kinds = self._marks.values()
        passed = self.finished and all(
            marks.count(False) <= misses_allowed(Rung.SHOE) for marks in kinds
        )
        return Result(passed, sum(map(sum, kinds)), sum(map(len, kinds)))

    def deal(self, bet: int) -> list[Event]:
        call = BetCall.at(self._plan, self.table)
        self.company = self.company.with_bets(self.table)
        events = self.table.deal(bet, self.company.guests(self.table), self.company.place)
        self.repeat_bet = bet
        self.checks.note_deal(call, bet)
        if not self.checks.bets[-1]:
            self._slip(self.checks.bet_comment)
        return events + self._play_company()

    def play(self, action: Action) -> list[Event]:
        view = self.table.view
        events, call = self.table.play(action), call_for(self._plan, view, self._chart)
        self.plays.append(action in call.right or action in call.near)
        if not self.plays[-1]:
            hand, why = Situation.of(view).name, ""
            if index := call.right[call.action]:
                hand += f" at {count_text(call.exact_count)}"
                why = f" The index: {departure(index, self._chart)}."
            self._slip(f"{hand}: {call.action}, not {action}.{why}")
        return events + self._play_company()

    def answer(self, running: float) -> str:
        words = self.checks.answer(self.table, running)
        if not self.checks.counts[-1]:
            self._slip(words)
        return words

    @property
    def _marks(self) -> dict[str, list[bool]]:
        return {"Counts": self.checks.counts, "Bets": self.checks.bets, "Plays": self.plays}

    def _slip(self, words: str) -> None:
        self._slips.setdefault(words, set()).add(self.rounds)

    def _play_company(self) -> list[Event]:
        table = self.table
        events = table.play_company(strategies(table, self._chart))
        if not table.in_round:
            self.company = self.company.after_round(table)
            if table.shoe.finished:
                self.checks.ask_now()
        return events

    def _seeds(self) -> Iterator[int]:
        """Each shoe is the one of a dozen that raises the bet most, so that flat bets fail."""
        while True:
            yield max((self._source.choice(SEEDS) for _ in range(_SHOES_TRIED)), key=self._raises)

    def _raises(self, seed: int) -> int:
        """At how many depths the ramp bets over one unit. More than two in three is no better."""
        rules, system = self._syllabus.rules, self._syllabus.system
        shoe, raised = Shoe.seeded(rules, seed), 0
        for part in range(_DEPTHS_TRIED):
            count = Count.before(
                rules, shoe._replace(position=part * rules.cut // _DEPTHS_TRIED), system
            )
            raised += self._plan.ramp.bet(system.count(count.running, count.unseen)) > 1
        return min(raised, 2 * _DEPTHS_TRIED // 3)
