"""Phrases that both the report and the plot of a counter's results use."""

import math
from collections.abc import Sequence

from analysis.counter.player import CardCounter
from analysis.counter.results import AtCount, CounterResults
from analysis.counter.stakes import LOWEST_MINIMUM, Stakes, unit_for
from analysis.wording import chance_name, measured, net_name
from game.core.money import DOLLAR, dollars

_NEARLY_ALWAYS = 0.995


def verdict(results: CounterResults, stakes: Stakes) -> str:
    """The answer in a sentence."""
    hourly = hourly_name(results, stakes)
    if not results.played:
        return "The count never called for a bet."
    if not results.wins and _stuck(results):
        return "The count hardly ever changes this ramp's bet, so it tests no counting."
    if results.wins is None:
        return "Too close to call: these bets about break even, or need more rounds to tell."
    if results.wins:
        too_risky = stakes.risk_of_ruin(results) > stakes.risk
        return (
            f"This wins {hourly} an hour, {'but ' * too_risky}with a risk of "
            f"{risk_name(results, stakes)} of losing all {money(stakes.bankroll)}."
        )
    loses = f"{hourly} an hour with a unit of {money(stakes.unit)}."
    if not results.rules.has_cut_card:
        return f"This game can't be beaten by counting: this loses {loses}"
    if all(row.player_edge + (row.edge_margin or 1) < 0 for row in results.common_counts):
        return f"The game can't be beaten with this system, which loses {loses}"
    return f"The game can't be beaten with these bets, which lose {loses}"


def ramp_cautions(results: CounterResults) -> list[str]:
    """Warnings if the ramp does not fit the count."""
    said = []
    if steps := results.unreached:
        named = f"step{'s' * (len(steps) > 1)} at {', '.join(str(step.count) for step in steps)}"
        said.append(f"The count never, or hardly ever, reaches the ramp's {named}.")
    first, *later = results.ramp.steps
    if later and later[-1].bet <= first.bet and not results.wins:
        said.append(
            "This ramp does not rise with the count. If you gave it in dollars, put it in single "
            "quotes: between double ones, a shell drops the $2 of $25."
        )
    if (steps or _stuck(results)) and not results.system.balanced:
        start = results.counter.start(results.rules)
        said.append(f"The count starts at {start} here. If yours starts elsewhere, give --start.")
    return said


def cautions(results: CounterResults, stakes: Stakes) -> list[str]:
    """All the warnings to print after the verdict."""
    said, least = ramp_cautions(results), results.ramp.smallest
    if not (borne := unit_for(results, stakes.bankroll, stakes.risk)):
        return said
    risk, safe = share_name(stakes.risk), stakes._replace(unit=borne)
    if stakes.risk_of_ruin(results) > stakes.risk:
        hourly = hourly_name(results, safe)
        said.append(
            f"For a risk of {risk} the unit is {money(borne)}, which wins {hourly} an hour."
        )
    if min(borne, stakes.unit) * least < LOWEST_MINIMUM:
        lowest = stakes._replace(unit=LOWEST_MINIMUM / least)
        needed = lowest.bankroll_needed(results) or 0, results.margin(lowest.bankroll_needed)
        said.append(
            f"Few tables take bets under ${LOWEST_MINIMUM}. With that minimum the risk is "
            f"{risk_name(results, lowest)}, and a risk of {risk} takes {measured(*needed, '$')[0]}."
        )
    return said


def about(amount: float, margin: float | None = None) -> str:
    """Dollars in about two digits, or in fewer if no more are known."""
    step = max(margin or 0, amount / 10) or 1
    return money(round(amount, -math.floor(math.log10(step))))


def hourly_name(results: CounterResults, stakes: Stakes) -> str:
    return about(abs(stakes.hourly(results)), results.margin(stakes.hourly))


def risk_name(results: CounterResults, stakes: Stakes) -> str:
    risk = stakes.risk_of_ruin(results)
    if not 0.001 <= risk <= 0.999:
        return chance_name(max(risk, 1e-9))
    return measured(risk, max(results.margin(stakes.risk_of_ruin) or 0, 0.001), "%")[0]


def share_name(share: float) -> str:
    return f"{100 * share:g}%"


def money(amount: float) -> str:
    """An amount that is given or chosen, and so has no margin."""
    return dollars(amount * DOLLAR) if amount >= 0.1 else f"${amount:.4f}".rstrip("0").rstrip(".")


def counter_facts(counter: CardCounter) -> str:
    plays, others = len(counter.indices), counter.others
    return (
        f"System: {counter.system}. Index plays: {plays or 'none'}. "
        f"{'Spots: 2. ' * (counter.spots > 1)}Other players: {others or 'none'}."
    )


def count_names(rows: Sequence[AtCount], below: str, above: str) -> list[str]:
    """The counts of `common_counts`. The first and the last are put in these two patterns."""
    names = [net_name(row.count) for row in rows]
    if len(names) > 1:
        names[0], names[-1] = below.format(names[0]), above.format(names[-1])
    return names


def _stuck(results: CounterResults) -> bool:
    """Whether a ramp of several steps makes one bet nearly always, though the count moves."""
    shares = [results.share_from(step.count) for step in results.ramp.steps[1:]]
    one_sided = all(max(share, 1 - share) > _NEARLY_ALWAYS for share in shares)
    return bool(shares and results.resamples) and one_sided and len(results.by_count) > 1
