"""Making a sound save in today's format of each game in a folder, and putting one in place.

This is the one path for all that is out of the ordinary: damage, an older format, a rescue file,
and a save and a backup that differ. `find_games` changes no file.
"""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from game.core import dollars
from game.english import plural
from game.saves import codec, database, folder, migrations, recount, schema, spans, totals
from game.saves.errors import DiskError, as_save_errors
from game.saves.folder import SAVE
from game.saves.progress import ProgressCallback, reporter
from game.saves.rows import Rows
from game.saves.salvage import SalvagedFile, whole_tables
from game.saves.schema import (
    ROUNDS,
    SMALL_TABLES,
    VERSION,
    AnyTable,
    ContentsRow,
    PlayerRow,
    Tables,
    Values,
)
from game.saves.spans import Spans

_WAIT_SECONDS = 5
"""How long a start waits for a file that another program holds."""
_SPANS_NAMED = 3
_LONG_AGO = 10**12
"""A timestamp below this is not a time: it is format 1's count of rounds."""


class FoundGame(NamedTuple):
    """One game's play, repaired and in today's format."""

    rows: Rows
    """Its rows, in a temporary database."""
    last_played: datetime | None
    in_save: bool
    """Whether it is the game that save.sqlite3 holds."""
    missing: str
    """After damage, what could not be recovered, in a player's words."""
    damaged: list[Path]


@as_save_errors()
def find_games(where: Path, progress: ProgressCallback) -> list[FoundGame]:
    """Each game that holds play which the others lack, the one played last first."""
    with ExitStack() as opened:
        files = [opened.enter_context(closing(_open(p))) for p in folder.files_in_use(where)]
        files.sort(key=lambda f: (f.played, f.format, f.contents.get("timestamp", 0)), reverse=True)
        latest: list[SalvagedFile] = []
        for file in files:
            if not any(_same_game(each, file) for each in latest):
                latest.append(file)
        games = [_Repair(each, files).run(progress) for each in latest]
    return sorted(games, key=lambda game: game.last_played or datetime.min, reverse=True)


def write_others(where: Path, games: Sequence[FoundGame]) -> list[Path]:
    """Write out the games that were not chosen. If that fails, their old files are kept."""
    kept = []
    for game in games:
        with closing(game.rows.db) as db, suppress(DiskError), as_save_errors():
            kept.append(folder.write_copy(db, where, "other-save", sync=True))
    return kept


@as_save_errors()
def put_in_place(new: Path, kept: Sequence[Path], damaged: Sequence[Path]) -> None:
    """Make a file the save. Every other is renamed, or deleted if one that stays has its play."""
    files = {}
    for path in dict.fromkeys((new, *kept, *folder.files_in_use(new.parent))):
        with closing(SalvagedFile(path)) as files[path]:
            pass
    staying = [files.pop(path) for path in (new, *kept)]
    for path, file in files.items():
        sound = not (file.damaged or path in damaged)
        spare = sound and any(s.format == file.format and s.includes(file) for s in staying)
        if spare or (folder.is_rescue(path) and not path.stat().st_size):
            with suppress(PermissionError):  # Windows renames a read-only file, but deletes none.
                folder.delete(path)
                continue
        kind = (
            "damaged"
            if not sound
            else "other"
            if file.format == VERSION
            else f"format-{file.format}"
        )
        folder.rename(path, folder.free_name(new.parent, f"{kind}-{path.stem}"))
        staying += [file] * sound
    folder.rename(new, new.with_name(SAVE))


def _open(path: Path) -> SalvagedFile:
    end = time.monotonic() + _WAIT_SECONDS
    while time.monotonic() < end:
        with suppress(DiskError):
            return SalvagedFile(path, thorough=True)
        time.sleep(0.1)
    return SalvagedFile(path, thorough=True)


def _same_game(latest: SalvagedFile, file: SalvagedFile) -> bool:
    """An older save that the player put back is a game of its own. One that stalled is not."""
    stalled = file.contents.get("timestamp") == latest.contents.get("stalled_at", "never")
    put_back = file.path.name == SAVE and not (file.damaged or stalled or file.includes(latest))
    return latest.continues(file) and not put_back


class _Repair:
    """Rebuilds one game from its latest file, and fills any gaps from the others."""

    def __init__(self, latest: SalvagedFile, files: list[SalvagedFile]) -> None:
        self._latest, self._db, self._rounds_sum = latest, database.temporary(), 0
        self._save = next((f for f in files if f.path.name == SAVE and _same_game(latest, f)), None)
        self._files = [file for file in files if file.format == latest.format]
        self._own = [file for file in self._files if _same_game(latest, file)]
        self._up_to_date = [file for file in self._own if file.played == latest.played]
        players = (row for file in self._own for row in file.tables["player"])
        self._settings = next((row["settings"] for row in players if row["settings"]), None)
        known = [latest] if "sessions" in latest.whole else self._own
        self._sessions = dict(sorted(pair for file in known for pair in file.sessions.items()))

    def run(self, progress: ProgressCallback) -> FoundGame:
        tables: Tables = defaultdict(list, {t.name: self._small_table(t) for t in SMALL_TABLES})
        old, whole = next(iter(tables["contents"]), {}), whole_tables(tables)
        for row in tables["player"]:
            row["settings"] = row["settings"] or self._settings or "{}"
        self._copy(tables, progress)
        if self._latest.format == 1:
            whole = {"documents", "rounds"}.union(*(file.whole for file in self._up_to_date))
        elif whole and json.loads(old["sums"])["rounds"] == self._rounds_sum:
            whole.add("rounds")
        (save := Rows()).load(self._db)
        found, lost = save.player, recount.reconcile(save, whole, progress)
        newly_lost = spans.size(lost) > spans.size(json.loads(old.get("lost", "[]")))
        missing = " ".join(self._losses(found, save, whole, lost if newly_lost else []))
        problem, notice, where = "", old.get("notice", ""), self._latest.path.parent
        if self._save and self._save.damaged:
            problem = f"damaged, and is kept as {folder.free_name(where, 'damaged-save').name}"
        elif missing:
            problem = "damaged" if (where / SAVE).exists() else "missing"
        if problem:
            standing = f"{dollars(save.player.wealth)} after {plural(save.player.rounds, 'hand')}"
            missing = f"{missing or 'Nothing is missing.'} You have {standing}."
            notice = f"Your save was {problem}. {missing}"
        contents = ContentsRow(lost=codec.to_json(lost), notice=notice)
        newest = max(old.get("timestamp", 0), self._latest.played)
        database.write_contents(self._db, contents, newest)
        save.load(self._db)
        damaged = [file.path for file in self._files if file.damaged]
        return FoundGame(save, self._last_played(), bool(self._save), missing, damaged)

    def _losses(self, found: PlayerRow, save: Rows, whole: set[str], lost: Spans) -> Iterator[str]:
        """What could not be recovered, in a player's words."""
        player, last = save.player, self._last_played()
        if not self._latest.format:
            if not all(folder.is_rescue(file.path) for file in self._own):
                yield "Nothing in it could be read, so this is a new game."
            return
        # A backup may be behind, so only a file that was played on can say where play stopped.
        played_on = (f for f in self._own if f is self._save or folder.is_rescue(f.path))
        end_is_known = any(file.tables["player"] or file.contents for file in played_on)
        if not end_is_known or ("contents" in whole and not whole & {"player", "tallies"}):
            later = f"Any play after {last:%Y-%m-%d at %H:%M} is" if last else ""
            yield f"{later or 'Any hands that you had played are'} missing."
        if lost:
            named = [f"{a:,}" if a == b else f"{a:,} to {b:,}" for a, b in lost[:_SPANS_NAMED]]
            which = ", ".join(named) + (" and others" if len(lost) > _SPANS_NAMED else "")
            yield f"The record of {plural(spans.size(lost), 'hand')} is lost ({which})."
            if totals.tally(save, schema.ALL_TIME).dealt < player.rounds:
                yield "Your statistics lack some of that play."
            else:
                yield "Your totals are not affected."
        if found.rounds == player.rounds and found.opening and not player.opening:
            yield "The hand in progress is lost, and its bet is back in your bankroll."
        elif player.opening and not lost and "contents" in whole and "rounds" not in whole:
            yield "The hand in progress may have gone back a move."
        if "cells" not in whole:
            yield "Some marks on the strategy chart may be missing."
        if "documents" not in whole:
            yield "Some of your progress away from the table may be missing."
        if not self._settings:
            yield "Your settings are back to the defaults."

    def _small_table(self, table: AnyTable) -> list[Values]:
        """The latest copy of each row. A whole table takes only its own session's later rows."""
        whole = next((file for file in self._up_to_date if table.name in file.whole), None)
        last = whole.contents if whole else {}
        found = [
            (row.get("timestamp", file.played), row)
            for file in reversed(self._own)
            for row in file.tables[table.name]
            if whole in (None, file)
            or (last and row["session"] == last["session"] and row["timestamp"] > last["timestamp"])
        ]
        found.sort(key=lambda pair: pair[0])
        key = table.columns[: table.keys]
        return list({tuple(map(row.get, key)): dict(row) for _, row in found}.values())

    def _rounds(self, report: Callable[[float], None]) -> Iterator[Values]:
        """The latest copy of each round. Another game has them too, up to where the two fork.

        A damaged file may mix two games, so it only fills gaps. The save comes first, so that
        any damage to it shows.
        """
        doubtful = [file for file in self._files if file.damaged and file is not self._latest]
        files = sorted(self._files, key=lambda file: (file in doubtful, file is not self._save))
        last = max(file.round_count for file in self._own)
        for numbers in database.slices(1, last):
            report(numbers[0] / last)
            best: dict[int, Values] = {}
            for file in files:
                for row in file.rounds(numbers):
                    known = best.get(row["id"])
                    if (file in self._own or self._is_before_fork(row)) and (
                        not known or (file not in doubtful and _stage(row) > _stage(known))
                    ):
                        best[row["id"]] = row
                if sum(row["house"] is not None for row in best.values()) == len(numbers):
                    break  # A graded round never changes.
            self._rounds_sum += sum(row.get("checksum", 0) for row in best.values())
            yield from (best[number] for number in sorted(best))

    def _is_before_fork(self, row: Values) -> bool:
        return bool(self._sessions.get(row.get("session", 0), -1) >= row.get("timestamp", 0))

    def _copy(self, tables: Tables, progress: ProgressCallback) -> None:
        """Migrate the rounds and `tables`, and insert them."""
        format = self._latest.format
        words = "Bringing your save up to date" if format < VERSION else "Repairing your save"
        rounds = self._rounds(reporter(progress, words))
        if format == VERSION:  # Their checksums stand.
            self._db.executemany(ROUNDS.replace, (tuple(row.values()) for row in rounds))
        elif format:
            self._insert(ROUNDS, migrations.migrate(format, tables, rounds))
        tables["player"] = tables["player"] or [codec.new_player()._asdict()]
        tables["contents"] = [ContentsRow()._asdict()]
        tables["sessions"] = [
            {"id": s, "session": s, "timestamp": t} for s, t in self._sessions.items()
        ]
        for table in SMALL_TABLES:
            self._insert(table, tables[table.name])

    def _insert(self, table: AnyTable, rows: Iterable[Values]) -> None:
        """A row without a session or a timestamp takes those of the game's last play."""
        latest, values = self._latest, itemgetter(*table.columns[:-1])
        last_play = {"session": latest.session, "timestamp": latest.played}
        own = {} if latest.format >= 3 else {"session": latest.session}
        stored = (values(last_play | row | own) for row in rows)
        self._db.executemany(table.replace, (table.pack(r[:-2], *r[-2:]) for r in stored))

    def _last_played(self) -> datetime | None:
        with suppress(OverflowError, OSError, ValueError):
            if self._latest.played > _LONG_AGO:
                return datetime.fromtimestamp(self._latest.played / 1e6)
            for (when,) in self._db.execute(
                "SELECT played_at FROM rounds ORDER BY id DESC LIMIT 1"
            ):
                return datetime.fromisoformat(when)
        return None


def _stage(row: Values) -> tuple[object, ...]:
    """A sort key that rises as a round is played and then graded."""
    done = row["house"] is not None, row["net"] is not None
    return *done, len(row["actions"]), row.get("timestamp", 0)
