"""Making one sound save of the rows that were gathered, and saying what is missing from it."""

import json
from collections import Counter
from sqlite3 import Connection
from typing import NamedTuple

from game.core import dollars
from game.core.money import BUY_IN
from game.saves import codec, database, spans, totals
from game.saves.format_1.convert import OLD_STAMP
from game.saves.mending.recount import recount
from game.saves.mending.salvage import NO_SETTINGS, Finds, newest_stamp
from game.saves.progress import Progress, reporter
from game.saves.rows import Rows
from game.saves.schema import (
    ALL_TIME,
    CELLS,
    CONTENTS,
    DOCUMENTS,
    MISTAKES,
    PLAYER,
    ROUNDS,
    STAMP,
    STORES,
    TALLIES,
    ContentsRow,
    PlayerRow,
    RoundRow,
    Sealed,
)

_SPANS_NAMED = 3


class _Witness(NamedTuple):
    """A row that says what the player had after so many rounds."""

    rounds: int
    wealth: int
    stamp: int


def mend(db: Connection, finds: Finds, progress: Progress) -> str:
    """Change the gathered rows until they agree. The result says what could not be had back."""
    newest = newest_stamp(db)
    stamp = database.next_stamp(newest)
    game = stamp if finds.game is None else finds.game
    contents, whole = _contents(db, newest)
    found = next(iter(database.select(db, PLAYER)), None)
    player = PLAYER.opened(found) if found else codec.new_player()
    rounds, wealth = _standing(db, found, newest)

    db.execute("DELETE FROM rounds WHERE net IS NULL AND id != ?", (rounds + 1,))
    in_progress = database.find(db, ROUNDS, rounds + 1)
    lost_hand = player.rounds == rounds and player.opening is not None and not in_progress
    numbers = db.execute("SELECT id FROM rounds ORDER BY id")
    lost = spans.gaps((number for (number,) in numbers), 1, rounds)
    newly_lost = spans.without(lost, json.loads(contents.lost))

    mended = _player(db, player, rounds, wealth, in_progress)
    database.insert(db, mended, game, stamp)
    ungraded = "SELECT 1 FROM rounds WHERE house IS NULL AND id <= ?"
    totals_whole = whole >= {PLAYER.name, TALLIES.name, MISTAKES.name}
    if not totals_whole or db.execute(ungraded, (mended.graded,)).fetchone():
        report = reporter(progress, "Adding up your hands")
        recount(db, mended, wealth, lambda row: database.insert(db, row, game, stamp), report)
    uncounted = totals.tally(Rows(db), ALL_TIME).rounds < rounds
    database.seal_contents(db, ContentsRow(lost=codec.to_json(lost)), game, stamp)
    if finds.game is None:
        return "Nothing in it could be read and there was no good backup, so this is a new game."

    (shoeless,) = db.execute("SELECT count(*) FROM rounds WHERE seed = ''").fetchone()
    sealed = newest > OLD_STAMP or CONTENTS.name in whole
    settings_lost = not found or player.settings == NO_SETTINGS
    # The list of contents alone shows that play is missing, but not how much.
    knows_its_end = finds.knows_its_end and not (
        CONTENTS.name in whole and whole.isdisjoint([PLAYER.name, TALLIES.name, ROUNDS.name])
    )
    losses = [
        (not knows_its_end, _later_play(db)),
        (newly_lost, _lost_rounds(newly_lost, uncounted)),
        (lost_hand, "The hand in progress is lost, and its bet is back in your bankroll."),
        (
            in_progress and not lost and knows_its_end and sealed and ROUNDS.name not in whole,
            "The hand in progress may have gone back a move.",
        ),
        (shoeless and not sealed, f"{_hands(shoeless)} can't be shown again card by card."),
        (settings_lost, "Your settings are back to the defaults."),
        (
            CELLS.name not in whole and not finds.old_cells_whole,
            "Some marks on the strategy chart may be missing.",
        ),
        (
            sealed and DOCUMENTS.name not in whole,
            "Some of your progress away from the table may be missing.",
        ),
    ]
    missing = " ".join(words for happened, words in losses if happened) or "Nothing is missing."
    return f"{missing} You have {dollars(wealth)} after {_hands(rounds)}."


def _contents(db: Connection, newest: int) -> tuple[ContentsRow, set[str]]:
    """The list of contents, and the tables that are just as it says, if nothing is newer."""
    if not (found := database.select(db, CONTENTS)):
        return ContentsRow(), set()
    contents = CONTENTS.opened(found[0])
    sums = json.loads(contents.sums)
    whole = {
        store.name for store in STORES if sums.get(store.name) == database.sum_of_seals(db, store)
    }
    return contents, whole | {CONTENTS.name} if found[0][STAMP] == newest else set()


def _standing(db: Connection, stored_player: Sealed | None, newest: int) -> tuple[int, int]:
    """How many rounds were finished, and what the player had after them.

    The all-time total, the player and the last round each say. The latest are believed, and of
    those, which can differ only where there are no seals, the majority.
    """
    witnesses = []
    for stored in database.select(db, TALLIES, TALLIES.where_key, ALL_TIME):
        tally = codec.read_tally(TALLIES.opened(stored).tally)
        witnesses.append(_Witness(tally.rounds, BUY_IN + tally.rebuys + tally.net, stored[STAMP]))
    for stored in database.select(db, ROUNDS, "ORDER BY id DESC LIMIT 1"):
        row = ROUNDS.opened(stored)
        wealth = row.bankroll + (row.net or 0)
        witnesses.append(_Witness(row.id - (row.net is None), wealth, stored[STAMP]))
    player = PLAYER.opened(stored_player) if stored_player else codec.new_player()
    rounds = max([player.rounds, *(each.rounds for each in witnesses)])
    witnesses = [each for each in witnesses if each.rounds == rounds]
    # In format 1 the bankroll is as late as any row, though the rounds before it may be lost.
    if stored_player and (player.rounds == rounds or stored_player[STAMP] == newest == OLD_STAMP):
        own = _Witness(rounds, player.wealth, stored_player[STAMP])
        witnesses.insert(len(witnesses) > 1, own)  # Of those that tie, the first is believed.
    latest = max((each.stamp for each in witnesses), default=0)
    votes = Counter(each.wealth for each in witnesses if each.stamp == latest)
    return rounds, max(0, votes.most_common(1)[0][0]) if votes else BUY_IN


def _player(
    db: Connection, player: PlayerRow, rounds: int, wealth: int, in_progress: RoundRow | None
) -> PlayerRow:
    """The bankroll during a round follows from replaying it, which the game does as it starts."""
    (graded,) = db.execute("SELECT max(id) FROM rounds WHERE house IS NOT NULL").fetchone()
    last = "SELECT table_name, max(id) FROM rounds WHERE net IS NOT NULL GROUP BY table_name"
    last_rounds = json.loads(player.last_rounds)
    for name, number in db.execute(last):
        last_rounds[name] = max(number, last_rounds.get(name, 0))
    unchanged = (player.rounds, player.opening) == (rounds, wealth)
    bankroll = wealth
    if in_progress:
        bankroll = player.bankroll if unchanged else wealth - in_progress.bet
    return player._replace(
        bankroll=bankroll,
        opening=wealth if in_progress else None,
        rounds=rounds,
        graded=max(player.graded, graded or 0),
        last_rounds=codec.to_json(last_rounds),
        table_name=in_progress.table_name if in_progress else player.table_name,
        settings=codec.to_json(json.loads(player.settings)),
    )


def _hands(count: int) -> str:
    return "1 hand" if count == 1 else f"{count:,} hands"


def _lost_rounds(lost: spans.Spans, uncounted: bool) -> str:
    named = [f"{a:,}" if a == b else f"{a:,} to {b:,}" for a, b in lost[:_SPANS_NAMED]]
    which = ", ".join(named) + (" and others" if len(lost) > _SPANS_NAMED else "")
    effect = (
        "Your statistics lack some of that play" if uncounted else "Your totals are not affected"
    )
    return f"The record of {_hands(spans.size(lost))} is lost ({which}). {effect}."


def _later_play(db: Connection) -> str:
    last = db.execute("SELECT max(played_at) FROM rounds").fetchone()[0]
    if last is None:
        return "Any hands that you had played are missing."
    return f"Any play after {last[:10]} at {last[11:16]} is missing."
