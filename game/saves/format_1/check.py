"""Whether a save of format 1 is sound: its rows make sense, its money adds up, and it replays."""

from pathlib import Path
from sqlite3 import Connection

from game.core import DECK, TABLES, Rules
from game.saves import checks, codec
from game.saves.errors import DamageError
from game.saves.format_1 import convert, tables
from game.saves.progress import Progress, reporter
from game.saves.schema import RoundRow

_BUY_IN = 1000_00
_REPLAYED = 2000
"""So many of the newest rounds are replayed."""


def check(db: Connection, path: Path, progress: Progress) -> None:
    """Raise DamageError unless it is."""
    report = reporter(progress, "Checking your save")
    checks.check_length(db, path)
    checks.check_structure(db)
    for table in tables.TABLES:
        if [row[1] for row in db.execute(f"PRAGMA table_info({table})")] != tables.names(table):
            raise DamageError(f"{table} has not the columns of format 1")
        if table != "rounds":
            _check_sense(db, table)
    totals = db.execute("SELECT rounds, net, rebuys FROM tallies WHERE period = 'all'").fetchone()
    rounds, net, rebuys = totals or (0, 0, 0)
    finished, won, begun, last = db.execute(
        "SELECT count(net), total(net), count(*), coalesce(max(id), 0) FROM rounds"
    ).fetchone()
    if (finished, won, begun) != (rounds, net, last) or last > rounds + 1:
        raise DamageError("the rounds do not match the totals")
    for span in checks.slices(1, last):
        report(span[0] / last)
        _check_sense(db, "rounds", "AND id BETWEEN ? AND ?", *span)
    rules, staked = convert.stored_rules(db), 0
    for row in convert.rounds(db, rounds - _REPLAYED):
        own_rules = rules.get(row.rules_id)
        if not (row.seed and replayed(row, own_rules) == row):
            raise DamageError("a round does not replay")
        if row.net is None and own_rules and (record := codec.read_record(row, own_rules)):
            staked = row.bankroll - record.replay().bankroll
    player = db.execute("SELECT bankroll, settings FROM player WHERE id = 1").fetchone()
    if player is None or player[0] != _BUY_IN + rebuys + net - staked:
        raise DamageError("the bankroll does not match the rounds")
    if codec.json_object(player[1]) is None:
        raise DamageError("the settings are unreadable")


def replayed(row: RoundRow, rules: Rules | None) -> RoundRow | None:
    """The round, if its cards or its seed give its result.

    One whose shoe or rules are lost cannot be tried. It keeps its result, and has no seed.
    """
    if rules := rules or TABLES.get(row.table_name):
        whole = row.cards is None or sorted(row.cards) == sorted([*range(len(DECK))] * rules.decks)
        for tried in (row, row._replace(cards=None))[not whole :]:
            if codec.read_record(tried, rules):
                return tried
        if whole and row.seed:
            return None
    return None if row.net is None else row._replace(seed="", cards=None)


def _check_sense(db: Connection, table: str, clause: str = "", *values: int) -> None:
    query = f"SELECT 1 FROM {table} WHERE NOT ({tables.makes_sense(table)}) {clause}"
    if db.execute(query, values).fetchone():
        raise DamageError(f"a row of {table} makes no sense")
