"""The record of a player's past play."""

from game.coach.knowledge import Streaks
from game.saves import SaveFile, history, totals
from game.saves.history import SavedRound
from game.saves.schema import ALL_TIME

_LEDGER_MISTAKES, _LEDGER_POINTS = 5, 150


class Stats:
    """Screens paint from it, so the totals are cached until `clear_cache`."""

    def __init__(self, save: SaveFile) -> None:
        self._save = save
        self._ledgers: dict[str, totals.Ledger] = {}
        self._streaks: Streaks | None = None

    @property
    def today(self) -> int:
        """The net result of today's finished rounds."""
        return totals.tally(self._save, totals.today()).net

    def ledger(self, *, all_time: bool) -> totals.Ledger:
        period = ALL_TIME if all_time else totals.today()
        if period not in self._ledgers:
            ledger = totals.ledger(self._save, period, _LEDGER_MISTAKES, _LEDGER_POINTS)
            self._ledgers[period] = ledger
        return self._ledgers[period]

    def streaks(self) -> Streaks:
        if self._streaks is None:
            self._streaks = totals.streaks(self._save)
        return self._streaks

    def recent_rounds(self, count: int, skip: int = 0) -> list[SavedRound]:
        """Finished rounds, newest first. Each call reads and replays them."""
        return history.recent_rounds(self._save, count, skip)

    def clear_cache(self) -> None:
        self._ledgers, self._streaks = {}, None
