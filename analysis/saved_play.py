"""The player's own rounds, read from the game's save without changing it."""

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from analysis import files
from game.core.money import DOLLAR
from game.saves import SaveError, codec, default_folder, history, reader, spans, totals
from game.saves.errors import DamageError, DiskError
from game.saves.folder import SAVE, files_in_use
from game.saves.progress import ProgressCallback, no_progress
from game.saves.rows import Rows
from game.saves.schema import ALL_TIME
from game.saves.totals import Ledger

COLUMNS = (
    "round", "time", "table", "shoe_seed", "position", "bet", "player", "dealer", "actions",
    "net", "house", "choices", "luck", "bets", "spots", "side_bets", "side_staked", "side_net",
    "side_house",
)  # fmt: skip
_STORED = (
    "id", "played_at", "table_name", "seed", "position", "bet", "player_cards", "dealer_cards",
    "actions", "net", "house", "choices", "bets", "wagers", "side_staked", "side_net",
    "side_house",
)  # fmt: skip
_MISTAKES = 10
_GRAPH_POINTS = 1000


class SavedPlay(NamedTuple):
    """The ledger of a save, with any warning."""

    ledger: Ledger
    warning: str
    """What damage has taken from the ledger or the export, if anything."""


def saved_play(
    folder: Path | None,
    period: str = ALL_TIME,
    export_to: Path | None = None,
    progress: ProgressCallback = no_progress,
) -> SavedPlay:
    """A period's ledger as the game shows it. With `export_to`, its rounds go to CSV too."""
    where = Path(os.path.expanduser(folder or default_folder()))  # noqa: PTH111
    if where.is_file():
        raise ValueError(f"{where} is a file: give --data-dir the folder that holds the save")
    if not files_in_use(where):
        raise ValueError(f"there is no save in {where}: play first, or give --data-dir")

    def work(save: Rows) -> tuple[Ledger, int]:
        ledger = totals.ledger(save, period, _MISTAKES, _GRAPH_POINTS)
        if export_to:
            with files.replacing(export_to) as draft:
                _export(save, where, period, draft)
        return ledger, spans.size(json.loads(save.contents.lost)) if export_to else 0

    try:
        (ledger, lost), warning = reader.read(where, work, progress)
    except (DamageError, DiskError) as error:
        raise ValueError(f"cannot read {where / SAVE}: {error}") from None
    except SaveError as error:
        raise ValueError(str(error)) from None
    gone = f"Damage to the save took the record of {lost:,} of your hands, which no export has."
    return SavedPlay(ledger, warning or (gone if lost else ""))


def _export(save: Rows, where: Path, period: str, path: Path) -> None:
    """One line for each finished round, with money in dollars."""
    secret = history.live_seeds(save)
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(",".join(COLUMNS) + "\r\n")
        for rows in reader.round_values(save, where, _STORED, totals.rounds_of(save, period)):
            file.write("".join([_line(row, secret) for row in rows]))


def _line(row: tuple[Any, ...], secret: set[str]) -> str:
    """One CSV line. No value is user text or needs quoting, so the slower `csv` is not used."""
    number, when, table, seed, position, bet, own, dealers, actions, net, house, choices = row[:12]
    bets, wagers, side_staked, side_net, side_house = row[12:]
    more = "1,,0,0.00,0.0000"
    if wagers:
        spots = codec.read_wagers(bet, wagers)
        names = " ".join(side.pay_table.name for spot in spots for side in spot.side)
        more = (
            f"{len(spots)},{names},{side_staked // DOLLAR},{side_net / DOLLAR:.2f},"
            f"{side_house / DOLLAR:z.4f}"
        )
    shares = ",,,"
    if house is not None and choices is not None:
        shares = (
            f"{house / DOLLAR:z.4f},{choices / DOLLAR:z.4f},"
            f"{(net - house - choices) / DOLLAR:z.4f},{(bets or 0) / DOLLAR:z.4f}"
        )
    return (
        f"{number},{when.replace('T', ' ')},{table},{'' if seed in secret else seed},{position},"
        f"{bet // DOLLAR},{own},{dealers},{actions},{net / DOLLAR:.2f},{shares},{more}\r\n"
    )
