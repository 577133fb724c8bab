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
from sqlite3 import Connection
from statistics import mode
from typing import Any, NamedTuple

from game.core import dollars
from game.core.money import BUY_IN
from game.saves import codec, database, folder, migrations, spans, totals
from game.saves.errors import as_save_errors
from game.saves.folder import SAVE
from game.saves.format_1 import Tables, Values
from game.saves.progress import ProgressCallback, reporter
from game.saves.rows import Rows
from game.saves.salvage import SalvagedFile, whole_tables
from game.saves.schema import (
    ALL_TIME,
    PLAYER,
    ROUNDS,
    SESSIONS,
    SMALL_STORES,
    VERSION,
    ContentsRow,
    PlayerRow,
    RoundRow,
    TableSchema,
)

_WAIT_SECONDS = 5
"""How long a start waits for a file that cannot be read, as when another program holds it."""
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
    """Each game that holds play which the others lack, the one played last first.

    A sound save that is an earlier point of another game counts too, since somebody put it there.
    """
    with ExitStack() as opened:
        files = [opened.enter_context(closing(_open(p))) for p in folder.files_in_use(where)]
        files.sort(key=_recency, reverse=True)
        heads: list[SalvagedFile] = []
        for file in files:
            if not any(head.continues(file) and not _was_restored(file, head) for head in heads):
                heads.append(file)
        games = [_Repair(head, files).run(where, progress) for head in heads]
    return sorted(games, key=lambda game: game.last_played or datetime.min, reverse=True)


def make_way_for(new: Path, others: Sequence[Connection], damaged: Sequence[Path]) -> None:
    """Write out the other games, and retire every file but the new save.

    A file is deleted only if one that stays has all its play. Otherwise it is renamed.
    """
    where = new.parent
    kept = [folder.write_copy(db, where, "other-save", sync=True) for db in others]
    staying = [_read_summary(path) for path in (new, *kept)]
    for path in folder.files_in_use(where):
        if path == new:
            continue
        file = _read_summary(path)
        sound = not (file.damaged or path in damaged)
        spare = sound and any(s.format == file.format and s.includes(file) for s in staying)
        if spare or (file.is_rescue and not path.stat().st_size):
            with suppress(PermissionError):  # Windows renames a read-only file, but deletes none.
                folder.delete(path)
                continue
        old = f"format-{file.format}" if file.format < VERSION else "other"
        folder.rename(path, folder.free_name(where, f"{old if sound else 'damaged'}-{path.stem}"))
        staying += [file] * sound


def _open(path: Path) -> SalvagedFile:
    end = time.monotonic() + _WAIT_SECONDS
    while (file := SalvagedFile(path)).trouble and time.monotonic() < end:
        file.close()
        time.sleep(0.1)
    file.check_structure()
    return file


def _read_summary(path: Path) -> SalvagedFile:
    """A file's summary, read once and closed."""
    with closing(SalvagedFile(path)) as file:
        if file.trouble:
            raise file.trouble
        return file


def _recency(file: SalvagedFile) -> tuple[int, ...]:
    return file.last_play[1], file.format, file.contents.get("timestamp", 0)


def _was_restored(file: SalvagedFile, head: SalvagedFile) -> bool:
    """Whether this is an older sound save that the player restored, not one that stalled."""
    stalled = file.contents.get("timestamp") == head.contents.get("stalled_at", "never")
    return file.path.name == SAVE and not (file.damaged or stalled or file.includes(head))


class _Repair:
    """Rebuilds one game from `head`, its latest file, and from any earlier ones."""

    def __init__(self, head: SalvagedFile, files: list[SalvagedFile]) -> None:
        self._head = head
        self._own = [
            f for f in files if f is head or (head.continues(f) and not _was_restored(f, head))
        ]
        self._files = [file for file in files if file.format == head.format]
        """All the files in its format. Another game's has its rows too, up to where they fork."""
        files = [file for file in self._own if self._trusts(file) or "sessions" not in head.whole]
        pairs = (pair for file in files for pair in file.sessions.items())
        self._sessions = dict(sorted(pairs, key=itemgetter(1)))
        self._db = database.temporary()
        self._rounds_sum = 0

    def run(self, where: Path, progress: ProgressCallback) -> FoundGame:
        head, db = self._head, self._db
        tables: Tables = defaultdict(list, {s.name: self._small_table(s) for s in SMALL_STORES})
        old = next(iter(tables["contents"]), {})
        whole, has_settings = whole_tables(tables), any(r["settings"] for r in tables["player"])
        for row in tables["player"]:
            row["settings"] = row["settings"] or "{}"
        words = "Bringing your save up to date" if head.format < VERSION else "Repairing your save"
        rounds = self._rounds(reporter(progress, words))
        if head.format == VERSION:
            db.executemany(ROUNDS.replace, (tuple(row.values()) for row in rounds))
        else:
            self._insert(ROUNDS, migrations.migrate(head.format or VERSION, tables, rounds))
        if head.format == 1:
            latest = (file for file in self._own if file.last_play[1] == head.last_play[1])
            whole = {"documents", "rounds"}.union(*(file.whole for file in latest))
        elif whole and json.loads(old["sums"])["rounds"] == self._rounds_sum:
            whole.add("rounds")
        tables["player"] = tables["player"] or [codec.new_player()._asdict()]
        tables["sessions"] = [
            {"id": session, "session": session, "timestamp": timestamp}
            for session, timestamp in self._sessions.items()
        ]
        tables["contents"] = [ContentsRow()._asdict()]
        for store in SMALL_STORES:
            self._insert(store, tables[store.name])

        lost, losses = self._reconcile(whole, json.loads(old.get("lost", "[]")), progress)
        save = next((file for file in self._own if file.path.name == SAVE), None)
        if head.format and not has_settings:
            losses.append("Your settings are back to the defaults.")
        problem = ""
        if save and save.damaged:
            problem = f"was damaged, and is kept as {folder.free_name(where, 'damaged-save').name}"
        elif losses:
            problem = "was damaged" if (where / SAVE).exists() else "was missing"
        player = PLAYER.unpack(database.select(db, PLAYER)[0])
        standing = f"You have {dollars(player.wealth)} after {_hands(player.rounds)}."
        missing = f"{' '.join(losses) or 'Nothing is missing.'} {standing}" if problem else ""
        notice = f"Your save {problem}. {missing}" if problem else old.get("notice", "")
        newest = max(old.get("timestamp", 0), head.last_play[1])
        contents = ContentsRow(lost=codec.to_json(lost), notice=notice)
        database.write_contents(db, contents, database.next_timestamp(newest))
        damaged = [file.path for file in self._files if file.damaged]
        return FoundGame(Rows(db), self._last_played(), save is not None, missing, damaged)

    def _trusts(self, file: SalvagedFile) -> bool:
        """A damaged file may mix two games, if one was copied over the other during a commit."""
        return file is self._head or not file.damaged

    def _belongs(self, file: SalvagedFile, row: Values) -> bool:
        if file in self._own:
            return True
        return file.format >= 3 and self._sessions.get(row["session"], -1) >= row["timestamp"]

    def _small_table(self, store: TableSchema[Any]) -> list[Values]:
        """The latest copy of each row.

        An earlier file can have later rows that are not play, such as a setting or a cached plan.
        Those, and all of a damaged one, are wanted only where the latest file has lost its own.
        """

        def rank(found: tuple[SalvagedFile, Values]) -> tuple[object, ...]:
            file, row = found
            in_line = file is self._head or file.format < 3 or row["session"] in self._sessions
            when = row.get("timestamp", file.last_play[1])
            readable = row.get("settings", "") is not None
            return in_line, when, readable, store.name in file.whole, file.path.name == SAVE

        found = [(file, row) for file in self._files for row in file.tables[store.name]]
        key, whole = store.columns[: store.keys], store.name in self._head.whole
        rows = {
            tuple(map(row.get, key)): dict(row)
            for file, row in sorted(found, key=rank)
            if self._belongs(file, row)
            and (
                file is self._head or not whole or (store.is_play(row[key[0]]) and not file.damaged)
            )
        }
        return list(rows.values())

    def _rounds(self, report: Callable[[float], None]) -> Iterator[Values]:
        """The save is read in full, to see if it is damaged, unless that is known already."""
        files = sorted(self._files, key=lambda f: (not self._trusts(f), f.path.name != SAVE))
        last = max(file.round_count for file in files if file in self._own)
        for numbers in database.slices(1, last):
            report(numbers[0] / last)
            best: dict[int, Values] = {}
            for file in files:
                for row in file.rounds(numbers):
                    known = best.get(row["id"])
                    if self._belongs(file, row) and (
                        not known or (self._trusts(file) and _stage(row) > _stage(known))
                    ):
                        best[row["id"]] = row
                if sum(row["house"] is not None for row in best.values()) == len(numbers):
                    break  # A graded round never changes.
            self._rounds_sum += sum(row.get("checksum", 0) for row in best.values())
            yield from (best[number] for number in sorted(best))

    def _insert(self, store: TableSchema[Any], rows: Iterable[Values]) -> None:
        """Insert rows. One without a session or a timestamp takes those of the game's last play."""
        session, timestamp = self._head.last_play
        fields, has_sessions = store.row._fields, self._head.format >= 3 or store is SESSIONS
        stored = (
            store.pack(
                [row[name] for name in fields],
                row.get("session", session) if has_sessions else session,
                row.get("timestamp", timestamp),
            )
            for row in rows
        )
        self._db.executemany(store.replace, stored)

    def _reconcile(
        self, whole: set[str], known_lost: spans.Spans, progress: ProgressCallback
    ) -> tuple[spans.Spans, list[str]]:
        """Make the player and the totals match the rounds. Returns lost rounds and messages."""
        db, save = self._db, Rows(self._db)
        before, player = save.player, _player(save)
        if player != before:
            save.put(player)
        db.execute("DELETE FROM rounds WHERE net IS NULL AND id != ?", (player.rounds + 1,))
        numbers = (number for (number,) in db.execute("SELECT id FROM rounds ORDER BY id"))
        lost = spans.gaps(numbers, 1, player.rounds)
        if not whole >= {"player", "tallies", "mistakes", "rounds"} or player != before:
            totals.recount(save, _finished(db, player, progress))
        for (store, _), row in save.unsaved.items():  # Any row that a game wrote outranks these.
            db.execute(store.replace, store.pack(row, 0, 0))
        if not self._head.format:
            unreadable = any(not file.is_rescue for file in self._own)
            return [], ["Nothing in it could be read, so this is a new game."] * unreadable
        # A backup may be behind, so only the file that was played on can say where play stopped.
        played_on = (file for file in self._own if file.path.name == SAVE or file.is_rescue)
        knows_its_end = any(file.tables["player"] or file.contents for file in played_on)
        uncounted = totals.tally(save, ALL_TIME).dealt < player.rounds
        newly_lost = spans.without(lost, known_lost)
        losses = [
            (
                not knows_its_end or ("contents" in whole and not whole & {"player", "tallies"}),
                _later_play(self._last_played()),
            ),
            (newly_lost, _lost_rounds(newly_lost, uncounted)),
            (
                before.rounds == player.rounds and before.opening and not player.opening,
                "The hand in progress is lost, and its bet is back in your bankroll.",
            ),
            (
                player.opening and not lost and "contents" in whole and "rounds" not in whole,
                "The hand in progress may have gone back a move.",
            ),
            ("cells" not in whole, "Some marks on the strategy chart may be missing."),
            ("documents" not in whole, "Some of your progress away from the table may be missing."),
        ]
        return lost, [words for happened, words in losses if happened]

    def _last_played(self) -> datetime | None:
        if self._head.last_play[1] > _LONG_AGO:
            with suppress(OverflowError, OSError, ValueError):
                return datetime.fromtimestamp(self._head.last_play[1] / 1e6)
        for (when,) in self._db.execute("SELECT played_at FROM rounds ORDER BY id DESC LIMIT 1"):
            with suppress(ValueError):
                return datetime.fromisoformat(when)
        return None


def _stage(row: Values) -> tuple[object, ...]:
    """A sort key that rises as a round is played and then graded."""
    done = row["house"] is not None, row["net"] is not None
    return *done, len(row["actions"]), row.get("timestamp", 0)


def _player(save: Rows) -> PlayerRow:
    """The player's row, corrected from the all-time total and the last round.

    Each of the three gives a count of rounds and a bankroll. The highest count wins, and then the
    commonest bankroll.
    """
    db, player, total = save.db, save.player, totals.tally(save, ALL_TIME)
    says = [(player.rounds, player.wealth), (total.dealt, BUY_IN + total.rebuys + total.net)]
    for last in map(ROUNDS.unpack, database.select(db, ROUNDS, "ORDER BY id DESC LIMIT 1")):
        says.append((last.id - (last.net is None), last.bankroll + (last.net or 0)))
    rounds = max(count for count, _ in says)
    wealth = mode(wealth for count, wealth in says if count == rounds)
    (graded,) = db.execute("SELECT max(id) FROM rounds WHERE house IS NOT NULL").fetchone()
    in_progress = save.get(ROUNDS, rounds + 1)
    if (rounds, wealth) != (player.rounds, player.wealth):
        tables = "SELECT table_name, max(id) FROM rounds WHERE net IS NOT NULL GROUP BY table_name"
        player = player._replace(
            bankroll=wealth, opening=None, last_rounds=codec.to_json(dict(db.execute(tables)))
        )
    if not in_progress:
        player = player._replace(bankroll=wealth, opening=None)
    elif player.opening is None:  # The game works out the stakes as it replays the round.
        player = player._replace(opening=wealth, table_name=in_progress.table_name)
    return player._replace(rounds=rounds, graded=max(player.graded, graded or 0))


def _finished(db: Connection, player: PlayerRow, progress: ProgressCallback) -> Iterator[RoundRow]:
    report = reporter(progress, "Adding up your hands")
    for stored in db.execute("SELECT * FROM rounds WHERE net IS NOT NULL ORDER BY id"):
        report(stored[0] / player.rounds)
        yield ROUNDS.unpack(stored)


def _hands(count: int) -> str:
    return "1 hand" if count == 1 else f"{count:,} hands"


def _lost_rounds(lost: spans.Spans, uncounted: bool) -> str:
    named = [f"{a:,}" if a == b else f"{a:,} to {b:,}" for a, b in lost[:_SPANS_NAMED]]
    which = ", ".join(named) + (" and others" if len(lost) > _SPANS_NAMED else "")
    effect = (
        "Your statistics lack some of that play" if uncounted else "Your totals are not affected"
    )
    return f"The record of {_hands(spans.size(lost))} is lost ({which}). {effect}."


def _later_play(last: datetime | None) -> str:
    if last is None:
        return "Any hands that you had played are missing."
    return f"Any play after {last:%Y-%m-%d at %H:%M} is missing."
