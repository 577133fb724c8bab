"""The game's current state: the money, the seat, the settings and the round in progress."""

import json
from typing import Any

from game.coach import Tally
from game.core import Limits, PayTable, Record, Rules, Table
from game.saves import codec, history, totals
from game.saves.rows import Rows
from game.saves.schema import ALL_TIME, DOCUMENTS, ROUNDS, RULES, DocumentRow, PlayerRow, RulesRow


def open_round(save: Rows) -> Record | None:
    """The round in progress, or None if there is none that this version can replay."""
    player = save.player
    row = save.get(ROUNDS, player.rounds + 1) if player.opening is not None else None
    return history.record_of(save, row) if row else None


def call_off_round(save: Rows) -> None:
    """Give back all that the round in progress has staked."""
    save.put(save.player._replace(bankroll=save.player.wealth, opening=None))


def store_round(save: Rows, table_name: str, table: Table, record: Record) -> None:
    """Store the table's round as far as it has gone, with the money and the totals."""
    player = save.player._replace(bankroll=table.bankroll, table_name=table_name)
    row = codec.round_row(player.rounds + 1, table_name, _rules_id(save, table.rules), record)
    if table.in_round:
        save.put(row, player._replace(opening=record.bankroll))
        return
    row = codec.with_result(row, table)
    totals.add(save, row.played_at, totals.result_tally(row), row.id)
    running = totals.tally(save, ALL_TIME).net
    last_rounds = codec.to_json(json.loads(player.last_rounds) | {table_name: row.id})
    save.put(
        row._replace(running_net=running),
        player._replace(opening=None, rounds=row.id, last_rounds=last_rounds),
    )


def store_rebuy(save: Rows, cents: int) -> None:
    save.put(save.player._replace(bankroll=save.player.bankroll + cents))
    totals.add(save, codec.now(), Tally(rebuys=cents))


def store_seat(
    save: Rows,
    table_name: str,
    custom_rules: Rules,
    custom_limits: Limits,
    custom_side_bets: tuple[PayTable, ...],
) -> None:
    save.put(
        save.player._replace(
            table_name=table_name,
            custom_rules=codec.rules_text(custom_rules),
            custom_minimum=custom_limits.minimum,
            custom_maximum=custom_limits.maximum,
            custom_side_bets=codec.to_json(custom_side_bets),
        )
    )


def store_settings(save: Rows, changes: dict[str, Any]) -> None:
    """Store some settings, keeping the rest, even those that this version does not know."""
    settings = json.loads(save.player.settings) | changes
    save.put(save.player._replace(settings=codec.to_json(settings)))


def document(save: Rows, key: str) -> Any:
    row = save.get(DOCUMENTS, key)
    return json.loads(row.value) if row else None


def store_document(save: Rows, key: str, value: object) -> None:
    save.put(DocumentRow(key, codec.to_json(value)))


def started_over(player: PlayerRow) -> PlayerRow:
    """The same player with no play: the seat, the custom table and the settings stay."""
    kept = PlayerRow._fields.index("table_name")
    return PlayerRow._make(codec.new_player()[:kept] + player[kept:])


def _rules_id(save: Rows, rules: Rules) -> int:
    number = 1
    while stored := save.get(RULES, number):
        if codec.read_rules(stored.rules) == rules:
            return number
        number += 1
    save.put(RulesRow(number, codec.rules_text(rules)))
    return number
