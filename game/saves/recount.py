"""After damage: making the player and the totals agree with the rounds that are left."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import mode

from game.coach import Tally, grade_round
from game.core.money import BUY_IN
from game.saves import codec, database, history, spans, totals
from game.saves.progress import ProgressCallback, reporter
from game.saves.rows import Rows
from game.saves.schema import ALL_TIME, MISTAKES, ROUNDS, MistakeRow, PlayerRow, RoundRow, TallyRow


def reconcile(save: Rows, whole: set[str], progress: ProgressCallback) -> spans.Spans:
    """Correct a temporary save, given its tables that lack no row. Returns the lost rounds."""
    db, player = save.db, _player(save)
    db.execute("DELETE FROM rounds WHERE net IS NULL AND id != ?", (player.rounds + 1,))
    if player != save.player or not whole >= {"player", "tallies", "mistakes", "rounds"}:
        save.put(player)
        _recount(save, _finished(save, progress))
    for (table, _), row in save.unsaved.items():  # Any row that a game wrote outranks these.
        db.execute(table.replace, table.pack(row, 0, 0))
    numbers = db.execute("SELECT id FROM rounds WHERE id <= ? ORDER BY id", (player.rounds,))
    return spans.gaps((number for (number,) in numbers), player.rounds)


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


def _finished(save: Rows, progress: ProgressCallback) -> Iterator[RoundRow]:
    report, last = reporter(progress, "Adding up your hands"), save.player.rounds
    for stored in save.db.execute("SELECT * FROM rounds WHERE net IS NOT NULL ORDER BY id"):
        report(stored[0] / last)
        yield ROUNDS.unpack(stored)


def _recount(save: Rows, rounds: Iterable[RoundRow]) -> None:
    """After damage, add up all the finished rounds again, and grade any whose grade was lost.

    A stored total stays if it counts more than they do, since some of them may be lost.
    """
    player, bought, expected, running = save.player, 0, 0.0, (0, 0)
    tallies: defaultdict[str, Tally] = defaultdict(Tally, {ALL_TIME: Tally()})
    played: defaultdict[str, spans.Spans] = defaultdict(list)
    kinds: dict[tuple[object, ...], MistakeRow] = {}
    for row in rounds:
        if row.mistakes is None and row.id <= player.graded:
            row = _regraded(save, row, expected)
        expected, running = row.running_expected or expected, (row.id, row.running_net or 0)
        # What the bankroll holds beyond the buy-in and the results was bought.
        rebuys = row.bankroll + (row.net or 0) - BUY_IN - running[1] - bought
        bought += rebuys
        own = totals.result_tally(row)._replace(rebuys=rebuys).plus(totals.grade_tally(row))
        for period in totals.periods(row.played_at):
            tallies[period] = tallies[period].plus(own)
            spans.extend(played[period], row.id)
        for kind in totals.count_mistakes(row, lambda new: kinds.get(new[: MISTAKES.keys])):
            kinds[kind[: MISTAKES.keys]] = kind
    for key, kind in kinds.items():
        if kind.times > (save.get(MISTAKES, *key) or kind._replace(times=0)).times:
            save.put(kind)
    for period, total in tallies.items():
        if totals.tally(save, period).dealt > total.dealt:
            total, played[period] = totals.tally(save, period), totals.rounds_of(save, period)
        if period == ALL_TIME:  # The money must add up: what was not won was bought.
            net = running[1] if running[0] == player.rounds > total.dealt else total.net
            rebuys = player.wealth - BUY_IN - net
            if rebuys < 0 or player.rounds > max(total.dealt, running[0]):
                rebuys = total.rebuys
            total = total._replace(rebuys=rebuys, net=player.wealth - BUY_IN - rebuys)
            played[period] = [[1, player.rounds]] if player.rounds else []
        save.put(TallyRow(period, codec.to_json(played[period]), codec.tally_text(total)))


def _regraded(save: Rows, row: RoundRow, expected: float) -> RoundRow:
    """The row, graded again. A round of format 1 keeps its grade, and gains its mistakes."""
    if not (record := history.record_of(save, row)):
        return row
    new = totals.with_grade(row, grade_round(record))
    if row.house is not None:
        return row._replace(mistakes=new.mistakes)
    save.put(new := new._replace(running_expected=expected + (new.house or 0) + (new.choices or 0)))
    return new
