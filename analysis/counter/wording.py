"""Phrases that both the report and the plot of a counter's results use."""

from analysis.counter.results import AtCount, CounterResults
from analysis.simulator.results import Z95
from analysis.wording import net_name, rounded_dollars


def verdict(results: CounterResults, unit: float, pace: float) -> str:
    """The answer in a sentence. `unit` is in dollars, and `pace` in rounds an hour."""
    hourly = rounded_dollars(abs(results.dollars_per_hour(unit, pace)))
    if not results.mean_bet:
        return "The count never called for a bet."
    if results.wins is None:
        return "Too close to call: more rounds may tell whether this wins or loses."
    if results.wins:
        return f"This beats the game, by {hourly} an hour."
    if not results.rules.has_cut_card:
        return f"This game can't be beaten by counting: this loses {hourly} an hour."
    if all(row.player_edge + Z95 * row.std_error < 0 for row in results.common_counts()):
        return f"The game can't be beaten with this system, which loses {hourly} an hour."
    return f"The game can't be beaten with these bets, which lose {hourly} an hour."


def counter(results: CounterResults) -> str:
    plays, others = len(results.indices), results.others
    return (
        f"System: {results.system}. Index plays: {plays or 'none'}. "
        f"Other players: {others or 'none'}."
    )


def count_names(rows: list[AtCount], below: str, above: str) -> list[str]:
    """The counts of `common_counts`. The first and the last are put in these two patterns."""
    names = [net_name(row.count) for row in rows]
    if len(names) > 1:
        names[0], names[-1] = below.format(names[0]), above.format(names[-1])
    return names
