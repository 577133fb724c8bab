"""A player at a table. Every move is stored before the caller hears of it."""

import json
import random
from typing import TYPE_CHECKING, Any

from game.casino.company import Company, strategies
from game.casino.venues import CLASSIC, ORDINARY, VENUES
from game.coach import Advice, Grade, RoundGrade
from game.coach.grading import advice_with
from game.coach.house import side_edge
from game.core import (
    Action,
    Bets,
    IllegalAction,
    Limits,
    PayTable,
    Record,
    Rules,
    Table,
    View,
    Wager,
    shoe_seeds,
)
from game.core.events import Event
from game.core.money import BUY_IN, DOLLAR
from game.core.wager import repeated, wagers_of
from game.saves import SaveFile, Settings, codec, history, state, totals
from game.saves.settings import known_settings
from game.seat.casino import Casino
from game.seat.grader import Grader
from game.seat.odds import Odds
from game.seat.planner import Planner
from game.seat.stats import Stats

if TYPE_CHECKING:
    from game.counting.plan import MySystem, Plan

_FIRST_BET = 10 * DOLLAR


class Seat:
    """One player's game. With a `seed`, each table's first shoe has that seed."""

    settings: Settings
    casino: Casino
    table: Table
    table_name: str
    company: Company
    record: Record | None
    """The round in progress, or else the last one since the player sat down."""
    _last_wagers: tuple[Wager, ...]
    """The wagers of the last round that the player bet on."""
    _view: View | None
    """The decision that the table waits for."""

    def __init__(self, save: SaveFile, seed: int | None = None) -> None:
        self.save, self.seed = save, seed
        self.stats, self.odds, self.planner = Stats(save), Odds(), Planner(self)
        self._source = random.Random()
        self._load()

    @property
    def broke(self) -> bool:
        return not self.table.in_round and self.table.bankroll < self.table.limits.minimum

    @property
    def repeat_wagers(self) -> tuple[Wager, ...]:
        """The last bets made, or as near to them as the table and the bankroll allow."""
        table = self.table
        first = Wager(self.my_system.unit if self.counting else _FIRST_BET)
        return repeated(self._last_wagers or [first], table.limits, table.side_bets, table.bankroll)

    @property
    def repeat_bet(self) -> int:
        """The initial bet of the first of `repeat_wagers`."""
        return self.repeat_wagers[0].bet

    @property
    def counting(self) -> bool:
        """Whether counting mode is on, at a table that has a shoe to count."""
        return self.settings.counting_mode and self.table.rules.has_cut_card

    # Moves

    def deal(self, bets: Bets) -> list[Event]:
        """Deal, and return the events up to the player's first decision or the round's end."""
        table, company = self.table, self._sized(self.company).beside(len(wagers_of(bets)))
        if table.shoe.finished:
            company = company.after_shuffle(self._source)
        company = company.with_bets(table)
        while self.counting and self.plan() is None:  # A screen has waited already, with a meter.
            self.catch_up()
        plan = self.plan() if self.counting else None
        events = table.deal(bets, company.guests(table), company.place)
        self.save.wait_for_backup()
        self.company, self._last_wagers = company, table.wagers or self._last_wagers
        assert table.round is not None
        counted = plan.plays.against(table.round.dealer.cards[0].value).text if plan else ""
        events += self._play_company()
        self._store_round(Record.of(table, frozenset(), counted))
        return events

    def play(self, action: Action) -> list[Event]:
        """Play, and return the events up to the player's next decision or the round's end."""
        events = self.table.play(action) + self._play_company()
        assert self.record is not None
        self._store_round(Record.of(self.table, self.record.helped, self.record.counted))
        return events

    def note_help(self) -> None:
        """Record that the answer to the current decision has been shown."""
        if self._view and (record := self.record) and len(record.actions) not in record.helped:
            helped = record.helped | {len(record.actions)}
            self._store_round(Record.of(self.table, helped, record.counted))

    def rebuy(self) -> None:
        if not self.broke:
            raise IllegalAction("A rebuy is for a player who can't make the smallest bet.")
        self.grant(BUY_IN)

    def grant(self, cents: int) -> None:
        """Add to the bankroll between rounds. It counts as a rebuy, not as winnings."""
        state.store_rebuy(self.save, cents)
        self.table.bankroll += cents
        self._commit()

    def sit(
        self,
        table_name: str,
        custom_rules: Rules | None = None,
        custom_limits: Limits | None = None,
        custom_side_bets: tuple[PayTable, ...] | None = None,
    ) -> None:
        """Move to a table. Its shoe is as it was left, unless its rules have changed."""
        if table_name not in VENUES:
            raise ValueError(f"there is no {table_name!r} table")
        if self.table.in_round:
            raise IllegalAction("Finish this hand first.")
        chosen = zip((custom_rules, custom_limits, custom_side_bets), self.casino, strict=True)
        self.casino = Casino._make(old if new is None else new for new, old in chosen)
        state.store_seat(self.save, table_name, *self.casino)
        self._take_table(table_name)
        self._commit()

    # What else the player keeps

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        state.store_settings(self.save, changes)
        if "companions" in changes and not self.table.in_round:
            self._seat_company(self.company)
        self._commit()

    def document(self, key: str) -> Any:
        """A fresh copy of what was kept under a key, or None."""
        return state.document(self.save, key)

    def keep(self, key: str, value: object, *, now: bool = True) -> None:
        """Store any JSON value. If not `now`, it is committed with the next change."""
        state.store_document(self.save, key, value)
        if now:
            self._commit()

    def note_drill(self, *grades: Grade) -> None:
        """Add decisions made away from the table to the chart's streaks."""
        totals.add_evidence(self.save, grades)
        self._commit()

    def start_over(self) -> None:
        self.save.start_over()
        self._load()

    # The odds at this table, which are None until they are ready

    def advice(self) -> Advice | None:
        """Advice on the decision that the table waits for."""
        if self._view and self.record and self.record.counted:
            return self.odds.get(advice_with, self._view, self.record.counted)
        return self.odds.advice(self._view) if self._view else None

    def grades(self) -> RoundGrade | None:
        """The grades of the round in progress, or else of the last at this table."""
        if (record := self.record) is None:
            return None
        # Help with a decision that is still to be made changes no grade, so it needs no new call.
        return self.odds.grades(record._replace(helped=record.helped - {len(record.actions)}))

    def side_edge(self, pay_table: PayTable, spots: int = 1) -> float | None:
        """The house edge of a side bet in the next round, if the player takes so many spots."""
        table, company = self.table, self.company.beside(spots)
        spots += sum(map(bool, company.names))
        return self.odds.get(side_edge, pay_table, table.rules, table.shoe, spots, company.place)

    @property
    def my_system(self) -> "MySystem":
        return self.planner.my_system(self.settings.count_system)

    def plan(self, table_name: str | None = None) -> "Plan | None":
        """How the player's counting system plays and bets at a table: by default, this one."""
        name = table_name or self.table_name
        rules, limits = self.casino.rules_of(name), self.casino.limits_of(name)
        # The chart comes first, so that one thread alone loads NumPy and the solver.
        ready = self.odds.chart(rules)
        return self.planner.plan(name, rules, limits, self.my_system) if ready else None

    # Background work

    @property
    def busy(self) -> bool:
        """Whether odds, grades or a plan are on their way."""
        return self.odds.busy or self._grader.has_work or self.planner.busy

    def poll(self, *, wait: bool = False) -> bool:
        """Collect odds, store due grades and poll the save. True if anything changed."""
        news = self.planner.poll() | self.odds.poll(wait=wait)
        while self._grader.add_next():
            self._commit()
            news = True
        if self.save.poll():
            self.stats.clear_cache()
            return True
        return news

    def catch_up(self) -> None:
        """Wait until the seat is no longer `busy`."""
        while self.odds.busy or self._grader.has_work:
            self.poll(wait=True)
        self.planner.poll(wait=True)

    def close(self) -> None:
        self.planner.stop()
        try:
            self.catch_up()
        finally:
            self.save.close()

    # The table and the save

    def _commit(self) -> None:
        self.save.commit()
        self.stats.clear_cache()

    def _load(self) -> None:
        save, player = self.save, self.save.player
        self.settings = known_settings(json.loads(player.settings))
        self.casino = Casino(
            codec.read_rules(player.custom_rules) or Rules(),
            Limits(player.custom_minimum, player.custom_maximum),
            codec.read_side_bets(player.custom_side_bets),
        )
        self.planner.forget()
        self._grader = Grader(save, self.odds)
        self.stats.clear_cache()
        self._seeds = {name: shoe_seeds(self.seed) for name in VENUES}
        first = ORDINARY if self.seed is None else CLASSIC
        name = player.table_name if player.table_name in VENUES else first
        if record := state.open_round(save):
            self.table_name, self.table = name, record.replay(self._seeds[name])
            # A side bet that is on the felt stays on offer, even if the room has dropped it.
            staked, offered = dict.fromkeys(self.table.side_bets), self.casino.side_bets_of(name)
            self.table.side_bets = offered if staked.keys() <= set(offered) else tuple(staked)
            self.company = self._stored_company().in_round(self.table)
            self._last_wagers = record.wagers
            self._note_round(record)
            return
        if player.opening is not None:
            state.call_off_round(save)
            self._commit()
        self._last_wagers = history.last_wagers(save)
        self._take_table(name)

    def _take_table(self, name: str) -> None:
        rules, limits = self.casino.rules_of(name), self.casino.limits_of(name)
        left = history.shoe_left(self.save, name)
        shoe = left[1] if left and left[0] == rules else None
        if shoe is None:
            self._seeds[name] = shoe_seeds(self.seed)
        self.table_name = name
        bankroll, side_bets = self.save.player.bankroll, self.casino.side_bets_of(name)
        self.table = Table(rules, bankroll, shoe, self._seeds[name], limits, side_bets)
        self._seat_company(self._stored_company().beside(len(self.repeat_wagers)))
        self._note_round(None)

    def _store_round(self, record: Record) -> None:
        self._note_round(record)
        state.store_round(self.save, self.table_name, self.table, record)
        self._commit()

    def _note_round(self, record: Record | None) -> None:
        self.record, self._view = record, self.table.view if self.table.in_round else None

    # Company

    def _sized(self, company: Company) -> Company:
        """The company at its chosen size. Seeded practice has none, so its cards repeat."""
        sociable = self.seed is None and VENUES[self.table_name].has_company
        return company.of_size(self.settings.companions if sociable else 0, self._source)

    def _stored_company(self) -> Company:
        return Company.from_json(self.document(f"company/{self.table_name}"))

    def _seat_company(self, company: Company) -> None:
        self.company = self._sized(company)
        if self.company != company:
            self._keep_company()

    def _keep_company(self) -> None:
        self.keep(f"company/{self.table_name}", self.company.to_json(), now=False)

    def _play_company(self) -> list[Event]:
        """Play the guests' turns. They are committed together with the player's move."""
        table = self.table
        if not table.company:
            return []
        events = table.play_company(strategies(table, self.odds.wait_for_chart(table.rules)))
        if not table.in_round:
            self.company = self.company.after_round(table)
        self._keep_company()
        return events
