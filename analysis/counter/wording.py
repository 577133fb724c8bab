"""Sentences about a counter's results, for both the report and the plot."""

from collections.abc import Iterator, Sequence

from analysis.counter.results import LOWEST_MINIMUM, AtCount, CounterResults, Stakes
from analysis.wording import (
    format_chance,
    format_dollars,
    format_net,
    format_percent,
    format_roughly,
    format_with_margin,
)

_NEARLY_ALWAYS = 0.995


def verdict(results: CounterResults, stakes: Stakes) -> str:
    """The answer in a sentence."""
    hourly = format_hourly(results, stakes)
    if not results.played:
        return "The count never called for a bet."
    if not results.wins and _bet_hardly_changes(results):
        return "The count hardly ever changes this ramp's bet, so it tests no counting."
    if results.wins is None:
        return "Too close to call: these bets about break even, or need more rounds to tell."
    if results.wins:
        too_risky = stakes.risk_of_ruin(results) > stakes.risk
        return (
            f"This wins {hourly} an hour, {'but ' * too_risky}with a risk of "
            f"{format_risk(results, stakes)} of losing all {format_dollars(stakes.bankroll)}."
        )
    loses = f"{hourly} an hour with a unit of {format_dollars(stakes.unit)}."
    if not results.rules.has_cut_card:
        return f"This game can't be beaten by counting: this loses {loses}"
    if all(row.player_edge + (row.edge_margin or 1) < 0 for row in results.common_counts):
        return f"The game can't be beaten with this system, which loses {loses}"
    return f"The game can't be beaten with these bets, which lose {loses}"


def ramp_warnings(results: CounterResults) -> Iterator[str]:
    """Warnings if the ramp does not fit the count."""
    if steps := results.unreached:
        named = f"step{'s' * (len(steps) > 1)} at {', '.join(str(step.count) for step in steps)}"
        yield f"The count never, or hardly ever, reaches the ramp's {named}."
    first, *later = results.ramp.steps
    if later and later[-1].bet <= first.bet and not results.wins:
        yield (
            "This ramp does not rise with the count. If you gave it in dollars, put it in single "
            "quotes: between double ones, a shell drops the $2 of $25."
        )
    if (steps or _bet_hardly_changes(results)) and not results.system.balanced:
        start = results.counter.start(results.rules)
        yield f"The count starts at {start} here. If yours starts elsewhere, give --start."


def warnings(results: CounterResults, stakes: Stakes) -> Iterator[str]:
    """All the warnings to print after the verdict."""
    yield from ramp_warnings(results)
    if not (safe_unit := results.safe_unit(stakes.bankroll, stakes.risk)):
        return
    risk, smallest = format_percent(stakes.risk), results.ramp.smallest
    if stakes.risk_of_ruin(results) > stakes.risk:
        unit = format_dollars(safe_unit)
        hourly = format_hourly(results, stakes._replace(unit=safe_unit))
        yield f"For a risk of {risk} the unit is {unit}, which wins {hourly} an hour."
    if min(safe_unit, stakes.unit) * smallest < LOWEST_MINIMUM:
        lowest = stakes._replace(unit=LOWEST_MINIMUM / smallest)
        needed, _ = results.format(lowest.bankroll_needed, "$")
        yield (
            f"Few tables take bets under ${LOWEST_MINIMUM}. With that minimum the risk is "
            f"{format_risk(results, lowest)}, and a risk of {risk} takes {needed}."
        )


def format_hourly(results: CounterResults, stakes: Stakes) -> str:
    return format_roughly(abs(stakes.hourly(results)), results.margin(stakes.hourly))


def format_risk(results: CounterResults, stakes: Stakes) -> str:
    risk = stakes.risk_of_ruin(results)
    if not 0.001 <= risk <= 0.999:
        return format_chance(max(risk, 1e-9))
    return format_with_margin(risk, max(results.margin(stakes.risk_of_ruin) or 0, 0.001), "%")[0]


def format_units(bet: float) -> str:
    return f"{bet:.3g}" if bet < 100 else f"{bet:.0f}"


def count_labels(rows: Sequence[AtCount], below: str, above: str) -> list[str]:
    """A label for each of `common_counts`. `below` and `above` are formats for the two ends."""
    names = [format_net(row.count) for row in rows]
    if len(names) > 1:
        names[0], names[-1] = below.format(names[0]), above.format(names[-1])
    return names


def _bet_hardly_changes(results: CounterResults) -> bool:
    """Whether a ramp of several steps makes one bet nearly always, though the count moves."""
    shares = [results.share_from(step.count) for step in results.ramp.steps[1:]]
    one_sided = all(max(share, 1 - share) > _NEARLY_ALWAYS for share in shares)
    return bool(shares and results.resamples) and one_sided and len(results.by_count) > 1
