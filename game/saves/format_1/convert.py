"""From format 1 to format 2. Stored grades stay as they are."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

from game.coach import Tally
from game.coach.cells import choices_at
from game.core import DECK, TABLES, Rules
from game.odds.chart import Row
from game.saves import checks, codec, database, spans
from game.saves.format_1 import tables
from game.saves.progress import Progress, reporter
from game.saves.schema import (
    ALL_TIME,
    CONTENTS,
    ROUNDS,
    SMALL_STORES,
    CellRow,
    ContentsRow,
    MistakeRow,
    PlayerRow,
    RoundRow,
    RulesRow,
    TallyRow,
)

OLD_GAME, OLD_STAMP = 0, 2
"""Rows of format 1 had neither. They are older than any of format 2."""

_MINIMUM, _MAXIMUM = 5_00, 500_00
_FIELDS = ", ".join(RoundRow._fields)
# The running net was stored with the grade. Until then it follows from the last round to have one.
# One deck's cards are too few to be worth a shuffle, to see whether the seed gives them.
_ROUNDS = f"""
    SELECT old.id AS id, played_at, table_name, coalesce(rules_id, 0) AS rules_id,
        coalesce(seed, '') AS seed, coalesce(cut, 0) AS cut,
        CASE WHEN length(cards) > {len(DECK)} THEN unless_seeded(rules_id, seed, cards)
            ELSE cards END AS cards,
        position, {_MINIMUM} AS minimum, {_MAXIMUM} AS maximum, bankroll, bet, actions,
        '' AS helped, '[]' AS company, 0 AS place, '' AS counted, net,
        CASE WHEN net IS NOT NULL THEN coalesce(running_net, (
            SELECT sum(coalesce(running_net, net)) FROM main.rounds WHERE id <= old.id
            AND id >= coalesce((
                SELECT max(id) FROM main.rounds WHERE id < old.id AND running_net IS NOT NULL
            ), 0)
        )) END AS running_net,
        player_cards, dealer_cards, house, choices, NULL AS bets, running_expected,
        CASE WHEN house + choices IS NOT NULL
            THEN length(actions) - length(replace(actions, ' ', '')) + (actions != '')
        END AS decisions,
        CASE WHEN choices = 0 THEN '[]' END AS mistakes
    FROM main.rounds AS old LEFT JOIN shoes ON shoes.id = shoe_id
"""


def disguise(db: Connection, progress: Progress) -> None:
    """Make a connection to a sound old save read as format 2, without changing the file.

    Temporary tables hide the old ones. The rounds are a view, so each is converted when it is read.
    """
    _add_functions(db)
    rows: list[NamedTuple] = [ContentsRow(), *all_but_rounds(db, progress)]
    for store in (CONTENTS, *SMALL_STORES):
        db.execute(store.definition.replace("TABLE", "TEMP TABLE"))
    for row in rows:
        database.insert(db, row, OLD_GAME, OLD_STAMP)
    db.execute(
        f"CREATE TEMP VIEW rounds AS SELECT *, {OLD_GAME} AS game, {OLD_STAMP} AS stamp, "
        f"seal({_FIELDS}) AS seal FROM ({_ROUNDS})"
    )


def migrate(disguised: Connection, draft: Connection, progress: Progress) -> None:
    """Fill an empty file with all that a disguised save reads as, in one transaction."""
    database.create_tables(draft)
    report, last = reporter(progress, "Bringing your save up to date"), _last_round(disguised)
    disguised.execute("ATTACH ? AS draft", draft.execute("PRAGMA database_list").fetchone()[2:])
    try:
        with disguised:
            for store in SMALL_STORES:
                disguised.execute(f"INSERT INTO draft.{store.name} SELECT * FROM {store.name}")
            for span in checks.slices(1, last):
                report(span[0] / last)
                disguised.execute(
                    "INSERT INTO draft.rounds SELECT * FROM rounds WHERE id BETWEEN ? AND ?", span
                )
    except sqlite3.OperationalError as error:
        if "user-defined function" in str(error):  # SQLite hides a Ctrl-C that lands in one.
            raise KeyboardInterrupt from None
        raise
    finally:
        disguised.execute("DETACH draft")
    with draft:
        database.seal_contents(draft, ContentsRow(), OLD_GAME, OLD_STAMP)


def rounds(db: Connection, first: int) -> Iterator[RoundRow]:
    _add_functions(db)
    return map(RoundRow._make, db.execute(f"{_ROUNDS} WHERE old.id >= ? ORDER BY old.id", [first]))


def stored_rules(db: Connection) -> dict[int, Rules]:
    stored = db.execute("SELECT * FROM rules")
    return {number: rules for number, text in stored if (rules := codec.read_rules(text))}


def all_but_rounds(db: Connection, progress: Progress) -> Iterator[NamedTuple]:
    report, last = reporter(progress, "Adding up your hands"), _last_round(db)
    played: defaultdict[str, spans.Spans] = defaultdict(list)
    luck: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
    last_rounds: dict[str, int] = {}
    graded = 0
    for number, table, day, bets in db.execute(
        "SELECT id, table_name, substr(played_at, 1, 10), (net - house - choices) * 1.0 / bet "
        "FROM rounds WHERE net IS NOT NULL ORDER BY id"
    ):
        report(number / last)
        last_rounds[table] = number
        spans.extend(played[day], number)
        if bets is not None:
            graded, sums = number, luck[day]
            sums[0] += bets
            sums[1] += bets * bets
    luck[ALL_TIME] = [sum(sums[part] for sums in luck.values()) for part in (0, 1)]
    for period, _, *figures, _ in db.execute("SELECT * FROM tallies"):
        old = dict(zip(tables.names("tallies")[2:], figures, strict=False))
        tally = Tally(**old, card_luck=luck[period][0], card_luck_squared=luck[period][1])
        its_rounds = [[1, tally.rounds]] if period == ALL_TIME and tally.rounds else played[period]
        yield TallyRow(period, codec.to_json(its_rounds), codec.tally_text(tally))
    if player := _player(db):
        yield player._replace(graded=graded, last_rounds=codec.to_json(last_rounds))
    yield from map(RulesRow._make, db.execute("SELECT * FROM rules"))
    yield from map(MistakeRow._make, db.execute("SELECT * FROM mistakes"))
    yield from _cells(db)


def _add_functions(db: Connection) -> None:
    rules = stored_rules(db)

    @lru_cache(maxsize=16)
    def unless_seeded(rules_id: int, seed: str, cards: bytes) -> bytes | None:
        with suppress(ValueError, LookupError):
            shoe = codec.read_shoe(rules[rules_id], seed, 0, None, 0)
            return None if codec.card_bytes(shoe) == cards else cards
        return cards

    db.create_function("unless_seeded", 3, unless_seeded)
    db.create_function("seal", -1, lambda *row: ROUNDS.seal(row, OLD_GAME, OLD_STAMP))


def _last_round(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM main.rounds").fetchone()[0])


def _player(db: Connection) -> PlayerRow | None:
    """Version 1.0 had no company, so its players go on alone until they ask for some."""
    if not (old := db.execute("SELECT * FROM player WHERE id = 1").fetchone()):
        return None
    _, bankroll, table_name, custom_rules, settings = old
    newest = "SELECT id, bankroll, net IS NULL FROM rounds ORDER BY id DESC LIMIT 1"
    last, before, in_progress = db.execute(newest).fetchone() or (0, None, False)
    opening, finished = (before, last - 1) if in_progress else (None, last)
    settings = json.dumps({"companions": 0} | (codec.json_object(settings) or {}))
    limits = _MINIMUM, _MAXIMUM
    return PlayerRow(
        1, bankroll, opening, finished, 0, "{}", table_name, custom_rules, *limits, settings
    )


def _cells(db: Connection) -> Iterator[CellRow]:
    """Format 1 did not say where a cell was learned: it counts at each table that was played.

    Drills were played at the player's table, which may have had no round.
    """
    played = set(stored_rules(db).values())
    for name, custom in db.execute("SELECT table_name, custom_rules FROM player"):
        played |= set(filter(None, [TABLES.get(name) or codec.read_rules(custom)]))
    for kind, number, up, code, streak in db.execute("SELECT * FROM cells"):
        with suppress(ValueError, LookupError):
            for choices in sorted({choices_at(rules, Row(kind, number), up) for rules in played}):
                yield CellRow(kind, number, up, code, choices, streak)
