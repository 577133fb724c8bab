"""A player's seat. Every change is stored before the caller hears of it."""

import json
import random
from typing import TYPE_CHECKING, Any

from game import odds
from game.casino.company import Company, strategies
from game.casino.venues import CUSTOM, VENUES
from game.coach import Advice, Grade, RoundGrade, advice_for, grade_round, table_edge
from game.coach.grading import advice_with
from game.coach.knowledge import Streaks
from game.core import Action, IllegalAction, Limits, Record, Rules, Table, View, shoe_seeds
from game.core.events import Event
from game.core.money import BUY_IN, DOLLAR
from game.odds.chart import Chart
from game.saves import SaveFile, Settings, codec, history, state, totals
from game.saves.history import SavedRound
from game.saves.schema import ALL_TIME, DOCUMENTS
from game.saves.settings import known_settings
from game.seat.grader import Grader
from game.seat.worker import Worker

if TYPE_CHECKING:
    from game.counting.plan import Plan
    from game.seat.planner import Planner

_FIRST_BET = 10 * DOLLAR
_LEDGER_MISTAKES, _LEDGER_POINTS = 5, 150


def _chart(rules: Rules) -> Chart:
    """Called on the worker, so that it is the worker that waits for NumPy to load."""
    return odds.basic_chart(rules)


class Seat:
    """With a `seed`, every table's first shoe is the one with that seed.

    Odds come from a worker thread: the methods that give them return None until they are ready.
    """

    table: Table
    table_name: str
    company: Company
    custom_rules: Rules
    custom_limits: Limits
    settings: Settings
    _helped: frozenset[int]
    _counted: str
    _ledgers: dict[str, totals.Ledger]
    _streaks: Streaks | None

    def __init__(self, save: SaveFile, seed: int | None = None) -> None:
        self.save, self.seed = save, seed
        self.worker = Worker()
        self._source = random.Random()
        self._planner: Planner | None = None
        self._load()

    # How things stand

    @property
    def broke(self) -> bool:
        return not self.table.in_round and self.table.bankroll < self.table.limits.minimum

    @property
    def repeat_bet(self) -> int:
        """The last bet, or as near to it as the table's limits and the bankroll allow."""
        minimum, maximum = self.table.limits
        return min(max(self._last_bet, minimum), maximum, self.table.bankroll // DOLLAR * DOLLAR)

    @property
    def today(self) -> int:
        """The net result of today's finished rounds."""
        return totals.tally(self.save, totals.today()).net

    @property
    def saving(self) -> bool:
        """False in practice, and for as long as the disk refuses."""
        return self.save.saving

    @property
    def busy(self) -> bool:
        """Whether odds, grades or a counter's plan are on their way."""
        return self._grading or bool(self._planner and self._planner.busy)

    @property
    def counting(self) -> bool:
        """Whether counting mode is on, at a table that has a shoe to count."""
        return self.settings.counting_mode and self.table.rules.has_cut_card

    @property
    def record(self) -> Record | None:
        """The round in progress, or else the last one since the player sat down."""
        return self._record

    def take_notices(self) -> list[str]:
        """What the player has yet to be told about the save."""
        return self.save.take_notices()

    def rules_of(self, table_name: str) -> Rules:
        return self.custom_rules if table_name == CUSTOM else VENUES[table_name].rules

    def limits_of(self, table_name: str) -> Limits:
        return self.custom_limits if table_name == CUSTOM else VENUES[table_name].limits

    # Changes

    def deal(self, bet: int) -> list[Event]:
        """All that happens up to the player's first decision, or to the end of the round."""
        table, company = self.table, self.company.of_size(self._companions, self._source)
        if table.shoe.finished:
            company = company.after_shuffle(self._source)
        company = company.with_bets(table)
        plan = self._plan_to_deal_by()
        events = table.deal(bet, company.guests(table), company.place)
        self.save.before_round()
        self.company, self._last_bet, self._helped = company, bet, frozenset()
        assert table.round is not None
        self._counted = plan.against(table.round.dealer.cards[0].value).text if plan else ""
        events += self._play_company()
        self._store_round()
        return events

    def play(self, action: Action, *, helped: bool = False) -> list[Event]:
        """`helped` says that the answer was on show, as `note_help` does beforehand."""
        decision = self._decision
        events = self.table.play(action) + self._play_company()
        if helped:
            self._helped |= {decision}
        self._store_round()
        return events

    def note_help(self) -> None:
        """The answer to the decision that the table waits for has been shown."""
        if self.table.in_round and self._decision not in self._helped:
            self._helped |= {self._decision}
            self._store_round()

    def note_drill(self, graded: Grade) -> None:
        """Let a decision made away from the table mark its cell of the chart."""
        totals.add_evidence(self.save, [graded])
        self._commit()

    def rebuy(self) -> None:
        if not self.broke:
            raise IllegalAction("A rebuy is for a player who can't make the smallest bet.")
        self.grant(BUY_IN)

    def grant(self, cents: int) -> None:
        """Add to the bankroll between rounds. It is bought, and no winnings."""
        state.store_rebuy(self.save, cents)
        self.table.bankroll += cents
        self._commit()

    def sit(
        self,
        table_name: str,
        custom_rules: Rules | None = None,
        custom_limits: Limits | None = None,
    ) -> None:
        """Move to a table. Its shoe is as it was left, unless its rules have changed."""
        if table_name not in VENUES:
            raise ValueError(f"there is no {table_name!r} table")
        if self.table.in_round:
            raise IllegalAction("Finish this hand first.")
        self.custom_rules = custom_rules or self.custom_rules
        self.custom_limits = custom_limits or self.custom_limits
        state.store_seat(self.save, table_name, self.custom_rules, self.custom_limits)
        self._take_table(table_name)
        self._commit()

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        state.store_settings(self.save, changes)
        if "companions" in changes and not self.table.in_round:
            self._seat_company(self.company)
        self._commit()

    def document(self, key: str) -> Any:
        """A fresh copy of what was kept under a key, or None."""
        row = self.save.get(DOCUMENTS, key)
        return json.loads(row.value) if row else None

    def keep(self, key: str, value: object, *, now: bool = True) -> None:
        """Keep anything that JSON can hold. If not `now`, it is stored with the next change."""
        state.store_document(self.save, key, value)
        if now:
            self._commit()

    def start_over(self) -> None:
        self.save.start_over()
        self._load()

    # The record of play

    def ledger(self, *, all_time: bool) -> totals.Ledger:
        period = ALL_TIME if all_time else totals.today()
        if period not in self._ledgers:
            ledger = totals.ledger(self.save, period, _LEDGER_MISTAKES, _LEDGER_POINTS)
            self._ledgers[period] = ledger
        return self._ledgers[period]

    def streaks(self) -> Streaks:
        if self._streaks is None:
            self._streaks = totals.streaks(self.save)
        return self._streaks

    def recent_rounds(self, count: int, skip: int = 0) -> list[SavedRound]:
        """Finished rounds, newest first. Each call reads and replays them."""
        return history.recent_rounds(self.save, count, skip)

    # Odds

    def advice(self, view: View | None = None) -> Advice | None:
        """Advice on a decision: by default, the one that the table waits for."""
        if view is None and self._view and self._counted:
            return self.worker.get(advice_with, self._view, self._counted)
        view = view or self._view
        return self.worker.get(advice_for, view) if view else None

    def answer(self, view: View) -> Advice:
        """The same, however long it takes."""
        return self.worker.wait(advice_for, view)

    def grades(self, record: Record | None = None) -> RoundGrade | None:
        """A round's grades: by default the one in progress, or else the last at this table."""
        record = record or self._record
        return self.worker.get(grade_round, record) if record else None

    def chart(self, rules: Rules | None = None) -> Chart | None:
        return self.worker.get(_chart, rules or self.table.rules)

    def edge(self, rules: Rules) -> float | None:
        return self.worker.get(table_edge, rules)

    def plan(self, table_name: str | None = None) -> "Plan | None":
        """A table's ramp and indices, for the chosen system. By default it is this table's."""
        name = table_name or self.table_name
        wanted = name, self.rules_of(name), self.settings.count_system
        plan = self.planner.kept(*wanted)
        if plan is None and self.chart(wanted[1]):  # So that one thread alone loads the solver.
            self.planner.start(*wanted)
        return plan

    @property
    def planner(self) -> "Planner":
        """Made when first needed, since its imports would delay the first frame."""
        if self._planner is None:
            from game.seat.planner import Planner

            self._planner = Planner(self.document, self.keep)
        return self._planner

    def poll(self, *, wait: bool = False) -> bool:
        """Collect odds, store the grades that are due, and tend the save. True if there is news."""
        news = self.worker.poll(wait=wait)
        if self._planner:
            news |= self._planner.poll()
        while self._grader.add_next():
            self._commit()
            news = True
        if self.save.poll():
            self._forget_totals()
            return True
        return news

    def catch_up(self) -> None:
        """Wait until the worker is free and every finished round is graded."""
        while self._grading:
            self.poll(wait=True)
        if self._planner:
            self._planner.poll(wait=True)

    def close(self) -> None:
        if self._planner:
            self._planner.stop()
        try:
            self.catch_up()
        finally:
            self.save.close()

    @property
    def _grading(self) -> bool:
        return self.worker.busy or self._grader.has_work

    def _plan_to_deal_by(self) -> "Plan | None":
        """A screen shows the plan's progress and deals after it. Any other caller waits here."""
        while self.counting and self.plan() is None:
            self.catch_up()
        return self.plan() if self.counting else None

    @property
    def _decision(self) -> int:
        """The number of the player's next decision in this round."""
        return len(self._record.actions) if self._record else 0

    def _load(self) -> None:
        save, player = self.save, self.save.player
        self.settings = known_settings(json.loads(player.settings))
        self.custom_rules = codec.read_rules(player.custom_rules) or Rules()
        self.custom_limits = Limits(player.custom_minimum, player.custom_maximum)
        self._seeds = {name: shoe_seeds(self.seed) for name in VENUES}
        self._grader, self._counted = Grader(save, self.worker), ""
        self._forget_totals()
        name = player.table_name if player.table_name in VENUES else codec.FIRST_TABLE
        if record := state.open_round(save):
            self.table_name, self.table = name, record.replay(self._seeds[name])
            self._last_bet, self._helped = record.bet, record.helped
            self._counted = record.counted
            self.company = self._stored_company().in_round(self.table)
            self._note_round()
            return
        if player.opening is not None:
            state.call_off_round(save)
            self._commit()
        last = save.rounds(player.rounds, player.rounds)
        self._last_bet, self._helped = last[0].bet if last else _FIRST_BET, frozenset()
        self._take_table(name)

    def _take_table(self, name: str) -> None:
        rules, limits = self.rules_of(name), self.limits_of(name)
        left = history.shoe_left(self.save, name)
        shoe = left[1] if left and left[0] == rules else None
        if shoe is None:
            self._seeds[name] = shoe_seeds(self.seed)
        self.table_name = name
        self.table = Table(rules, self.save.player.bankroll, shoe, self._seeds[name], limits)
        self._seat_company(self._stored_company())
        self._note_round()

    @property
    def _companions(self) -> int:
        """Practice is always alone, so that a seed deals the same cards to everybody."""
        sociable = self.seed is None and VENUES[self.table_name].has_company
        return self.settings.companions if sociable else 0

    def _stored_company(self) -> Company:
        return Company.from_json(self.document(f"company/{self.table_name}"))

    def _seat_company(self, company: Company) -> None:
        self.company = company.of_size(self._companions, self._source)
        if self.company != company:
            self._keep_company()

    def _keep_company(self) -> None:
        self.keep(f"company/{self.table_name}", self.company.to_json(), now=False)

    def _play_company(self) -> list[Event]:
        """The company's turns are stored with the player's move, so no kill comes between them."""
        table = self.table
        if not table.company:
            return []
        events = table.play_company(strategies(table, self.worker.wait(_chart, table.rules)))
        if not table.in_round:
            self.company = self.company.after_round(table)
        self._keep_company()
        return events

    def _store_round(self) -> None:
        self._note_round()
        assert self._record is not None
        state.store_round(self.save, self.table_name, self.table, self._record)
        self._commit(ends_round=not self.table.in_round)

    def _note_round(self) -> None:
        table = self.table
        self._record = Record.of(table, self._helped, self._counted) if table.round else None
        self._view = table.view if table.in_round else None

    def _commit(self, *, ends_round: bool = False) -> None:
        self.save.commit(ends_round=ends_round)
        self._forget_totals()

    def _forget_totals(self) -> None:
        self._ledgers, self._streaks = {}, None
