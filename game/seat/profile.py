"""What a player keeps whichever table they sit at: settings, documents and the record of play."""

import json
from typing import Any

from game.casino.venues import CUSTOM, VENUES
from game.coach import Grade
from game.coach.knowledge import Streaks
from game.core import Limits, Rules
from game.saves import SaveFile, Settings, codec, history, state, totals
from game.saves.history import SavedRound
from game.saves.schema import ALL_TIME
from game.saves.settings import known_settings
from game.seat.grader import Grader
from game.seat.worker import Worker

_LEDGER_MISTAKES, _LEDGER_POINTS = 5, 150


class Profile:
    """Screens paint from it, so the totals are read from the save only after a change."""

    settings: Settings
    custom_rules: Rules
    custom_limits: Limits
    _ledgers: dict[str, totals.Ledger]
    _streaks: Streaks | None

    def __init__(self, save: SaveFile) -> None:
        self.save = save
        self.worker = Worker()
        self._load()

    # The save

    @property
    def saving(self) -> bool:
        """False in practice, and for as long as the disk refuses."""
        return self.save.saving

    @property
    def busy(self) -> bool:
        """Whether odds or grades are on their way."""
        return self.worker.busy or self._grader.has_work

    def take_notices(self) -> list[str]:
        """What the player has yet to be told about the save."""
        return self.save.take_notices()

    def poll(self, *, wait: bool = False) -> bool:
        """Collect odds, store the grades that are due, and tend the save. True if there is news."""
        news = self.worker.poll(wait=wait)
        while self._grader.add_next():
            self._commit()
            news = True
        if self.save.poll():
            self._forget_totals()
            return True
        return news

    def catch_up(self) -> None:
        """Wait until the worker is free and every finished round is graded."""
        while self.worker.busy or self._grader.has_work:
            self.poll(wait=True)

    def start_over(self) -> None:
        self.save.start_over()
        self._load()

    def close(self) -> None:
        try:
            self.catch_up()
        finally:
            self.save.close()

    # Settings and documents

    def rules_of(self, table_name: str) -> Rules:
        return self.custom_rules if table_name == CUSTOM else VENUES[table_name].rules

    def limits_of(self, table_name: str) -> Limits:
        return self.custom_limits if table_name == CUSTOM else VENUES[table_name].limits

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        state.store_settings(self.save, changes)
        self._commit()

    def document(self, key: str) -> Any:
        """A fresh copy of what was kept under a key, or None."""
        return state.document(self.save, key)

    def keep(self, key: str, value: object, *, now: bool = True) -> None:
        """Keep anything that JSON can hold. If not `now`, it is stored with the next change."""
        state.store_document(self.save, key, value)
        if now:
            self._commit()

    # The record of play

    @property
    def today(self) -> int:
        """The net result of today's finished rounds."""
        return totals.tally(self.save, totals.today()).net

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

    def note_drill(self, graded: Grade) -> None:
        """Let a decision made away from the table mark its cell of the chart."""
        totals.add_evidence(self.save, [graded])
        self._commit()

    def _load(self) -> None:
        player = self.save.player
        self.settings = known_settings(json.loads(player.settings))
        self.custom_rules = codec.read_rules(player.custom_rules) or Rules()
        self.custom_limits = Limits(player.custom_minimum, player.custom_maximum)
        self._grader = Grader(self.save, self.worker)
        self._forget_totals()

    def _commit(self, *, ends_round: bool = False) -> None:
        self.save.commit(ends_round=ends_round)
        self._forget_totals()

    def _forget_totals(self) -> None:
        self._ledgers, self._streaks = {}, None
