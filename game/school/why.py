"""The reason for each rule of thumb, as a sentence with this table's figures."""

from collections.abc import Iterable
from functools import lru_cache

from game import odds
from game.coach.clause import Clause, up_cards
from game.coach.situation import INSURANCE
from game.coach.thumb import RuleOfThumb
from game.core import ACE, TEN, VALUES, Action, DealerResult, Rank, Rules
from game.core.outcomes import INSURANCE_PAYS
from game.core.rules import DEALER_STOP
from game.english import listed
from game.odds.chart import PAIR_ONLY_TOTALS

_BUSTS = "the dealer busts {busts} of the time here"


def why(rules: Rules, rule: RuleOfThumb) -> str:
    """The reason for a rule. Clauses with the same reason are explained together."""
    if rule.id == INSURANCE.id:
        tens = rules.counts[TEN - 1] / (sum(rules.counts) - 1)
        return (
            f"It pays {INSURANCE_PAYS}, so it needs to win 1 time in 3, "
            f"but under an ace the dealer has a blackjack only {tens:.0%} of the time."
        )
    if not rule.clauses:
        totals = sorted({row.total.points for row, _ in rule.cells})
        made = listed([str(total) for total in totals], "or")
        return f"Together they make {made}, so a split would turn one hand into two worse ones."
    groups: dict[str, Clause] = {}
    for clause in rule.clauses:
        reason = _reason(clause)
        so_far = groups.get(reason, clause._replace(rows=(), ups=()))
        ups = tuple(up for up in odds.UPCARDS if up in so_far.ups + clause.ups)
        groups[reason] = Clause(clause.action, so_far.rows + clause.rows, ups)
    words = "; ".join(reason.format(**_figures(rules, each)) for reason, each in groups.items())
    return f"{words[0].upper()}{words[1:]}."


def _reason(clause: Clause) -> str:
    """The reason for a clause, as a template for `_figures`."""
    row, highest = clause.rows[0], clause.rows[-1].total.points
    match clause.action, "soft" if row.total.soft else "hard":
        case Action.SPLIT, _ if clause.always:
            return "together they make a poor {totals}, and apart each card is a better start"
        case Action.SPLIT, _:
            return f"{_BUSTS}, and two fresh hands win more, or lose less, than the pair's total"
        case Action.SURRENDER, _:
            return "played out, these hands lose more than half the bet on average"
        case Action.DOUBLE, "soft":
            return f"one card can't bust you, and {_BUSTS}, so you win more often than you lose"
        case Action.DOUBLE, "hard":
            return "4 cards in 13 count 10, so with one card you win more often than you lose"
        case _ if row.kind == "pair" and row not in PAIR_ONLY_TOTALS.values():
            return "it is a close call, tipped by the two cards that you have taken from the shoe"
        case Action.HIT, "soft" if highest <= DEALER_STOP:
            return "no card can bust a soft hand, and 17 or less wins only if the dealer busts"
        case Action.HIT, "soft":
            return "against {ups}, standing loses {beaten}, and no card can bust you"
        case Action.STAND, "soft" if clause.always:
            return "most cards would make {lowest} worse"
        case Action.STAND, "soft":
            return "against {ups}, {lowest} loses just {beaten} of the time"
        case Action.STAND, "hard" if clause.always:
            return "at least {busting} cards in 13 bust a hard {lowest} or more"
        case Action.STAND, "hard":
            return f"{_BUSTS}, so don't bust first"
        case _ if highest < 12:
            return "no card can bust {highest} or less"
        case _ if highest == 12:
            return "only 4 cards in 13 bust a 12"
    return "standing wins only if the dealer busts, which with {ups} is just {busts} of the time"


def _figures(rules: Rules, clause: Clause) -> dict[str, object]:
    action, rows, ups = clause
    lowest = rows[0].total
    if action is Action.STAND and lowest.soft:  # Against an ace it is a near-tie, and no example.
        ups = tuple(up for up in ups if up != ACE) or ups
    ends = [_dealer_odds(rules, up) for up in ups]
    to_beat = lowest.points - DEALER_STOP
    higher = [end for end in DealerResult if end > to_beat and end is not DealerResult.BUST]
    return {
        "lowest": lowest.points,
        "highest": rows[-1].total.points,
        "totals": listed([str(row.total.points) for row in rows], "or"),
        "ups": up_cards(ups),
        "busting": sum(lowest.plus(rank.points).bust for rank in Rank),
        "busts": _span(chances[DealerResult.BUST] for chances in ends),
        "beaten": _span(sum(chances.get(end, 0) for end in higher) for chances in ends),
    }


@lru_cache(maxsize=len(VALUES))
def _dealer_odds(rules: Rules, up: int) -> dict[DealerResult, float]:
    return odds.dealer_odds(rules, up)


def _span(chances: Iterable[float]) -> str:
    percents = sorted({round(100 * chance) for chance in chances})
    return f"{percents[0]}%" if len(percents) == 1 else f"{percents[0]}% to {percents[-1]}%"
