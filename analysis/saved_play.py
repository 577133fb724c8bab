"""The player's own rounds, read from the game's save without changing it."""

import csv
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from analysis import files
from game.core.money import DOLLAR
from game.saves import SaveError, checks, default_folder, history, spans, totals
from game.saves.errors import FAULTS, disk_trouble
from game.saves.folder import SAVE
from game.saves.progress import Progress, unwatched
from game.saves.reader import read
from game.saves.rows import Rows
from game.saves.schema import ALL_TIME, CONTENTS, RoundRow
from game.saves.totals import Ledger

COLUMNS = (
    "round", "time", "table", "shoe_seed", "position", "bet", "player", "dealer", "actions",
    "net", "house", "choices", "luck", "bets",
)  # fmt: skip
_MISTAKES = 10
_GRAPH_POINTS = 1000


class Play(NamedTuple):
    ledger: Ledger
    warning: str
    """What damage has taken from the ledger or the export, if anything."""


def saved_play(
    folder: Path | None,
    period: str = ALL_TIME,
    export_to: Path | None = None,
    progress: Progress = unwatched,
) -> Play:
    """A period's ledger as the game shows it. Its rounds can be exported as CSV on the way."""
    where = Path(os.path.expanduser(folder or default_folder()))  # noqa: PTH111
    if not (where / SAVE).is_file():
        raise ValueError(f"there is no save in {where}: play first, or give --data-dir")

    def work(save: Rows) -> tuple[Ledger, int]:
        ledger = totals.ledger(save, period, _MISTAKES, _GRAPH_POINTS)
        contents = save.get(CONTENTS, 1)
        if export_to:
            with files.replacing(export_to) as draft:
                _export(save, period, draft)
        return ledger, spans.size(json.loads(contents.lost)) if contents and export_to else 0

    try:
        (ledger, lost), missing = read(where, work, progress)
    except SaveError as error:
        raise ValueError(str(error)) from None
    except FAULTS as error:
        raise ValueError(f"cannot read {where / SAVE}: {disk_trouble(error)}") from None
    if missing:
        return Play(
            ledger, f"The save is damaged; this is what the game will mend it to. {missing}"
        )
    gone = f"Damage to the save took the record of {lost:,} of your hands, which no export has."
    return Play(ledger, gone if lost else "")


def _export(save: Rows, period: str, path: Path) -> None:
    """One line for each finished round, with money in dollars."""
    secret = history.live_seeds(save)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        writer.writerows(_cells(row, secret) for row in _rounds(save, period))


def _rounds(save: Rows, period: str) -> Iterator[RoundRow]:
    played = totals.rounds_of(save, period)
    save.db.rollback()  # Finished rounds stay as they are, so the game need not be held up.
    for start, end in played:
        for first, last in checks.slices(end - start + 1):
            yield from save.rounds(start + first - 1, start + last - 1)


def _cells(row: RoundRow, secret: set[str]) -> tuple[object, ...]:
    net, house, choices, parts = row.net or 0, row.house, row.choices, ["", "", "", ""]
    if house is not None and choices is not None:
        bets, luck = row.bets or 0, net - house - choices
        parts = [f"{cents / DOLLAR:z.4f}" for cents in (house, choices, luck, bets)]
    return (
        row.id,
        row.played_at.replace("T", " "),
        row.table_name,
        "" if row.seed in secret else row.seed,
        row.position,
        row.bet // DOLLAR,
        row.player_cards,
        row.dealer_cards,
        row.actions,
        f"{net / DOLLAR:.2f}",
        *parts,
    )
