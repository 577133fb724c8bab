"""Checking a mended save's totals against its rounds, and rebuilding those that fall short."""

import json
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from sqlite3 import Connection
from typing import NamedTuple

from game.coach import Tally, grade_round
from game.core.money import BUY_IN
from game.saves import checks, codec, database, history, spans, totals
from game.saves.rows import Rows
from game.saves.schema import (
    ALL_TIME,
    MISTAKES,
    ROUNDS,
    TALLIES,
    MistakeRow,
    PlayerRow,
    RoundRow,
    TallyRow,
)

Put = Callable[[NamedTuple], object]


def recount(
    db: Connection, player: PlayerRow, wealth: int, put: Put, report: Callable[[float], None]
) -> None:
    """A stored total stays if it counts rounds that are lost."""
    stored = {row[0]: TALLIES.opened(row) for row in database.select(db, TALLIES)}
    counted, played, last = _count(db, player, put, report)
    listed = dict(db.execute("SELECT period, sum(times) FROM mistakes GROUP BY period"))
    tallies, doubtful = {}, set()
    for period in stored.keys() | counted.keys():
        kept = codec.read_tally(stored[period].tally) if period in stored else Tally()
        tally = counted[period]
        if kept.rounds > tally.rounds:
            tally, played[period] = kept, json.loads(stored[period].spans)
        elif _agree(kept, tally):
            tally = tally._replace(mistakes=kept.mistakes, rebuys=kept.rebuys)
        else:
            doubtful.add(period)
        if listed.get(period, 0) != tally.mistakes:
            doubtful.add(period)
        tallies[period] = tally
    for period, times in _recount_mistakes(db, player, doubtful, put, report).items():
        if tallies[period].rounds == counted[period].rounds:
            tallies[period] = tallies[period]._replace(mistakes=times)

    total = tallies[ALL_TIME]
    # The money must add up: what was not won was bought, if the net result can be trusted.
    if last and last.id == player.rounds > total.rounds:
        total = total._replace(net=last.running_net or 0)
    rebuys = wealth - BUY_IN - total.net
    if rebuys < 0 or rebuys % BUY_IN or player.rounds > max(total.rounds, last.id if last else 0):
        rebuys = total.rebuys
    tallies[ALL_TIME] = total._replace(rebuys=rebuys, net=wealth - BUY_IN - rebuys)
    played[ALL_TIME] = [[1, player.rounds]] if player.rounds else []
    for period, tally in tallies.items():
        put(TallyRow(period, codec.to_json(played[period]), codec.tally_text(tally)))


def _agree(kept: Tally, counted: Tally) -> bool:
    names = ("rounds", "wins", "losses", "staked", "net", "decisions", "house", "choices")
    return all(
        math.isclose(getattr(kept, name), getattr(counted, name), rel_tol=1e-9, abs_tol=1e-3)
        for name in names
    )


def _finished(
    db: Connection, player: PlayerRow, report: Callable[[float], None]
) -> Iterator[RoundRow]:
    for first, last in checks.slices(1, player.rounds):
        report(first / player.rounds)
        rows = db.execute("SELECT * FROM rounds WHERE id BETWEEN ? AND ?", (first, last))
        yield from map(ROUNDS.opened, rows.fetchall())


def _regraded(db: Connection, row: RoundRow) -> RoundRow:
    record = history.record_of(Rows(db), row)
    return totals.with_grade(row, grade_round(record)) if record else row


def _count(
    db: Connection, player: PlayerRow, put: Put, report: Callable[[float], None]
) -> tuple[defaultdict[str, Tally], defaultdict[str, spans.Spans], RoundRow | None]:
    """Each period's totals and rounds, and the last round. A grade that was lost is made again."""
    counted: defaultdict[str, Tally] = defaultdict(Tally)
    played: defaultdict[str, spans.Spans] = defaultdict(list)
    row, bought, expected = None, 0, 0.0
    for row in _finished(db, player, report):
        net = row.net or 0
        if row.house is None and row.id <= player.graded:
            row = _regraded(db, row)
            row = row._replace(running_expected=expected + (row.house or 0) + (row.choices or 0))
            put(row)
        expected = row.running_expected or expected
        # What the bankroll holds beyond the buy-in and the results was bought.
        rebuys = row.bankroll + net - BUY_IN - (row.running_net or 0) - bought
        bought += rebuys
        result = Tally.of_result(row.bet, net)._replace(rebuys=rebuys)
        day = totals.periods(row.played_at)[1]
        counted[day] = totals.added(counted[day], result, totals.grade_tally(row))
        spans.extend(played[day], row.id)
    counted[ALL_TIME] = totals.added(Tally(), *counted.values())
    return counted, played, row


def _recount_mistakes(
    db: Connection, player: PlayerRow, periods: set[str], put: Put, report: Callable[[float], None]
) -> dict[str, int]:
    """List the mistakes of some periods again, and say how many the rounds show for each."""
    kinds: dict[tuple[object, ...], MistakeRow] = {}
    times = dict.fromkeys(periods, 0)
    for row in _finished(db, player, report) if periods else ():
        wanted = periods.intersection(totals.periods(row.played_at))
        if wanted and row.mistakes is None and row.house is not None:
            row = _regraded(db, row)
        for kind in totals.count_mistakes(row, lambda new: kinds.get(new[: MISTAKES.keys])):
            if kind.period in wanted:
                kinds[kind[: MISTAKES.keys]] = kind
                times[kind.period] += 1
    for key, mistake in kinds.items():
        kept = database.find(db, MISTAKES, *key)
        if not kept or kept.times < mistake.times:
            put(mistake)
    return times
