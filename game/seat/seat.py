"""A player's seat. Every change is stored before the caller hears of it."""

from typing import Any

from game import odds
from game.coach import Advice, RoundGrade, advice_for, grade_round, table_edge
from game.core import TABLES, Action, IllegalAction, Record, Rules, Table, shoe_seeds
from game.core.events import Event
from game.core.money import BUY_IN, DOLLAR, MIN_BET
from game.odds.chart import Chart
from game.saves import SaveFile, Settings, history, state, totals
from game.saves.schema import CUSTOM, TABLE_NAMES
from game.seat.worker import Worker

_FIRST_BET = 10 * DOLLAR


def _chart(rules: Rules) -> Chart:
    """Called on the worker, so that it is the worker that waits for NumPy to load."""
    return odds.basic_chart(rules)


class Seat:
    """With a `seed`, every table's first shoe is the one with that seed.

    Odds come from a worker thread: the methods that give them return None until they are ready.
    """

    table: Table
    table_name: str
    custom_rules: Rules
    settings: Settings
    _ungraded: list[history.SavedRound]

    def __init__(self, save: SaveFile, seed: int | None = None) -> None:
        self.save, self.seed = save, seed
        self.worker = Worker()
        self._load()

    @property
    def broke(self) -> bool:
        return not self.table.in_round and self.table.bankroll < MIN_BET

    @property
    def repeat_bet(self) -> int:
        """The last bet, or as much of it as the bankroll covers."""
        return min(self._last_bet, self.table.bankroll // DOLLAR * DOLLAR)

    @property
    def today(self) -> int:
        """The net result of today's finished rounds."""
        return self.save.run(totals.tally, totals.today()).net

    def rules_of(self, table_name: str) -> Rules:
        return self.custom_rules if table_name == CUSTOM else TABLES[table_name]

    def deal(self, bet: int) -> list[Event]:
        events = self.table.deal(bet)
        self._last_bet = bet
        self._store_round()
        return events

    def play(self, action: Action) -> list[Event]:
        events = self.table.play(action)
        self._store_round()
        return events

    def rebuy(self) -> None:
        if not self.broke:
            raise IllegalAction("A rebuy is for a player who can't make the smallest bet.")
        self.save.run(state.store_rebuy, BUY_IN)
        self.table.bankroll += BUY_IN

    def sit(self, table_name: str, custom_rules: Rules | None = None) -> None:
        """Move to a table. Its shoe is as it was left, unless its rules have changed."""
        if table_name not in TABLE_NAMES:
            raise ValueError(f"there is no {table_name!r} table")
        if self.table.in_round:
            raise IllegalAction("Finish this hand first.")
        self.custom_rules = custom_rules or self.custom_rules
        self.save.run(state.store_seat, table_name, self.custom_rules)
        self._take_table(table_name, self.table.bankroll)

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        self.save.run(state.store_settings, self.settings)

    def start_over(self) -> None:
        self.save.run(state.start_over)
        self._load()

    def advice(self) -> Advice | None:
        """Advice on the decision that the table waits for."""
        return self.worker.get(advice_for, self._situation) if self._situation else None

    def grades(self) -> RoundGrade | None:
        """The grades of the round in progress, or else of the last one at this table."""
        return self.worker.get(grade_round, self._record) if self._record else None

    def chart(self) -> Chart | None:
        return self.worker.get(_chart, self.table.rules)

    def edge(self, rules: Rules) -> float | None:
        return self.worker.get(table_edge, rules)

    def poll(self, *, wait: bool = False) -> bool:
        """Collect the worker's result, and store the grades that are due. True if there is news."""
        news = self.worker.poll(wait=wait)
        while self._ungraded and (graded := self.worker.get(grade_round, self._ungraded[0].record)):
            self.save.run(totals.add_grade, self._ungraded.pop(0), graded)
            news = True
        return news

    def catch_up(self) -> None:
        """Wait until the worker is free and every finished round is graded."""
        while self.worker.busy or self._ungraded:
            self.poll(wait=True)

    def close(self) -> None:
        try:
            self.catch_up()
        finally:
            self.save.close()

    def _load(self) -> None:
        saved = self.save.run(state.load)
        self.settings, self.custom_rules = saved.settings, saved.custom_rules
        self._seeds = {name: shoe_seeds(self.seed) for name in TABLE_NAMES}
        last = saved.last_round
        self._last_bet = last.record.bet if last else _FIRST_BET
        self._ungraded = self.save.run(history.ungraded)
        if last and last.net is None:
            self.table_name = saved.table_name
            self.table = last.record.replay(self._seeds[saved.table_name])
            self._note_round()
        else:
            self._take_table(saved.table_name, saved.bankroll)

    def _take_table(self, name: str, bankroll: int) -> None:
        rules = self.rules_of(name)
        shoe = self.save.run(state.load_shoe, name, rules)
        if shoe is None:
            self._seeds[name] = shoe_seeds(self.seed)
        self.table_name, self.table = name, Table(rules, bankroll, shoe, self._seeds[name])
        self._note_round()

    def _store_round(self) -> None:
        self.save.run(state.store_round, self.table_name, self.table)
        self._note_round()
        if not self.table.in_round and (finished := self.save.run(history.last_round)):
            self._ungraded.append(finished)

    def _note_round(self) -> None:
        self._record = Record.of(self.table) if self.table.round else None
        self._situation = self.table.view if self.table.in_round else None
