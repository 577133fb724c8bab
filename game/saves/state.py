"""Where the game stands: the money, the settings, each table's shoe and the round in progress."""

from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from game.coach import Tally
from game.core import Record, Rules, Shoe, Table
from game.core.money import BUY_IN
from game.saves import codec, history, totals
from game.saves.errors import DamageError, decoding
from game.saves.schema import PROGRESS, TABLE_NAMES
from game.saves.settings import Settings


class State(NamedTuple):
    bankroll: int
    table_name: str
    custom_rules: Rules
    settings: Settings
    last_round: history.SavedRound | None
    """The round in progress, or else the last one played."""


def create_player(db: Connection) -> None:
    db.execute(
        "INSERT INTO player VALUES (1, ?, ?, ?, ?)",
        (BUY_IN, TABLE_NAMES[0], codec.rules_text(Rules()), codec.settings_text(Settings())),
    )


def load(db: Connection) -> State:
    """Read the state, and check that its money adds up and that its last round replays."""
    with decoding():
        bankroll, name, custom, settings = db.execute(
            "SELECT bankroll, table_name, custom_rules, settings FROM player"
        ).fetchone()
        last = history.last_round(db)
        tally = totals.tally(db, totals.ALL_TIME)
        expected = BUY_IN + tally.rebuys + tally.net
        if last and last.net is None:
            expected += last.record.replay().bankroll - last.record.bankroll
    if bankroll != expected or name not in TABLE_NAMES:
        raise DamageError("the bankroll does not match the rounds played")
    return State(bankroll, name, codec.read_rules(custom), codec.read_settings(settings), last)


def check(db: Connection) -> None:
    """Read all that the game cannot do without, however long it has been played."""
    load(db)
    history.ungraded(db)
    totals.tally(db, totals.today())
    for row in db.execute(f"SELECT {codec.SHOE_COLUMNS} FROM tables {codec.SHOE_JOIN}").fetchall():
        codec.read_shoe(*row)


def load_shoe(db: Connection, table_name: str, rules: Rules) -> Shoe | None:
    """The shoe left at a table, if it was dealt under these rules."""
    row = db.execute(
        f"SELECT {codec.SHOE_COLUMNS} FROM tables {codec.SHOE_JOIN} WHERE name = ?", (table_name,)
    ).fetchone()
    shoe_rules, shoe = codec.read_shoe(*row) if row else (None, None)
    return shoe if shoe_rules == rules else None


def store_round(db: Connection, table_name: str, table: Table) -> None:
    """Store the table's round as far as it has gone, with the money and the totals."""
    record = Record.of(table)
    open_round = db.execute(
        "SELECT id FROM rounds WHERE id = (SELECT max(id) FROM rounds) AND net IS NULL"
    ).fetchone()
    round_id = open_round[0] if open_round else _begin_round(db, table_name, record)
    db.execute(
        "UPDATE rounds SET actions = ? WHERE id = ?", (codec.actions_text(record.actions), round_id)
    )
    db.execute("UPDATE player SET bankroll = ?, table_name = ?", (table.bankroll, table_name))
    if table.round and not table.in_round:
        net = table.bankroll - table.opening_bankroll
        result, now = Tally.of_result(table.bet, net), _now()
        cards = codec.hands_text(table.spot.hands), codec.hands_text((table.round.dealer,))
        db.execute(
            "UPDATE rounds SET played_at = ?, net = ?, player_cards = ?, dealer_cards = ? "
            "WHERE id = ?",
            (now, result.net, *cards, round_id),
        )
        _store_shoe(db, table_name, table.rules, table.shoe)
        totals.add(db, now, result, round_id)


def store_rebuy(db: Connection, cents: int) -> None:
    db.execute("UPDATE player SET bankroll = bankroll + ?", (cents,))
    totals.add(db, _now(), Tally(rebuys=cents))


def store_seat(db: Connection, table_name: str, custom_rules: Rules) -> None:
    db.execute(
        "UPDATE player SET table_name = ?, custom_rules = ?",
        (table_name, codec.rules_text(custom_rules)),
    )


def store_settings(db: Connection, settings: Settings) -> None:
    db.execute("UPDATE player SET settings = ?", (codec.settings_text(settings),))


def start_over(db: Connection) -> None:
    """Forget all play. The settings and the custom table stay."""
    for table in PROGRESS:
        db.execute(f"DELETE FROM {table}")
    db.execute("UPDATE player SET bankroll = ?", (BUY_IN,))


def _now() -> str:
    return datetime.now().isoformat(timespec="seconds")


def _begin_round(db: Connection, table_name: str, record: Record) -> int | None:
    shoe_id = _store_shoe(db, table_name, record.rules, record.shoe)
    cursor = db.execute(
        "INSERT INTO rounds (played_at, table_name, shoe_id, position, bankroll, bet, actions) "
        "VALUES (?, ?, ?, ?, ?, ?, '')",
        (_now(), table_name, shoe_id, record.shoe.position, record.bankroll, record.bet),
    )
    return cursor.lastrowid


def _store_shoe(db: Connection, table_name: str, rules: Rules, shoe: Shoe) -> int:
    """Make `shoe` the table's shoe, storing its cards unless they are there already."""
    text = codec.rules_text(rules)
    facts = (text, str(shoe.seed), shoe.cut, codec.shoe_bytes(shoe))
    found = db.execute(
        f"SELECT shoe_id FROM tables {codec.SHOE_JOIN} "
        "WHERE name = ? AND rules.rules = ? AND seed = ? AND cut = ? AND cards = ?",
        (table_name, *facts),
    ).fetchone()
    if not found:
        db.execute("INSERT OR IGNORE INTO rules (rules) VALUES (?)", (text,))
        inserted = db.execute(
            "INSERT INTO shoes (rules_id, seed, cut, cards) "
            "VALUES ((SELECT id FROM rules WHERE rules = ?), ?, ?, ?)",
            facts,
        )
        found = (inserted.lastrowid,)
    db.execute("REPLACE INTO tables VALUES (?, ?, ?)", (table_name, found[0], shoe.position))
    return int(found[0])
