"""The reason for each rule of thumb, as a sentence with this table's figures."""

from collections.abc import Callable, Iterable

from game import odds
from game.coach.clause import Clause, listed, up_cards
from game.coach.situation import INSURANCE
from game.coach.thumb import RuleOfThumb
from game.core import ACE, DECK, TEN, Action, DealerResult, Rules
from game.core.outcomes import INSURANCE_PAYS
from game.core.rules import DEALER_STOP
from game.odds.chart import PAIR_ONLY_TOTALS, Row

_RANKS = DECK[:13]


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
    groups: dict[Callable[[Rules, Clause], str], Clause] = {}
    for clause in rule.clauses:
        reason = _reason_for(clause)
        so_far = groups.get(reason, clause._replace(rows=(), ups=()))
        ups = tuple(up for up in odds.UPCARDS if up in so_far.ups + clause.ups)
        groups[reason] = Clause(clause.action, so_far.rows + clause.rows, ups)
    words = "; ".join(reason(rules, clause) for reason, clause in groups.items())
    return f"{words[0].upper()}{words[1:]}."


def _reason_for(clause: Clause) -> Callable[[Rules, Clause], str]:
    action, row = clause.action, clause.rows[0]
    if action is Action.SPLIT:
        return _always_split if clause.always else _split
    if action is Action.SURRENDER:
        return _surrender
    if action is Action.DOUBLE:
        return _double_soft if row.total.soft else _double_hard
    if row.kind == "pair" and row not in PAIR_ONLY_TOTALS.values():
        return _unlike_its_total
    if row.total.soft and action is Action.HIT:
        return _hit_low_soft if clause.rows[-1].total.points <= DEALER_STOP else _hit_high_soft
    if row.total.soft:
        return _stand_on_high_soft if clause.always else _stand_on_soft
    if action is Action.STAND:
        return _stand_on_high_hard if clause.always else _stand_on_stiff
    most = _busting_ranks(clause.rows[-1])
    return _hit_low_hard if not most else _hit_12 if clause.rows[-1].number == 12 else _hit_stiff


def _hit_low_hard(rules: Rules, clause: Clause) -> str:
    return f"no card can bust {clause.rows[-1].total.points} or less"


def _stand_on_high_hard(rules: Rules, clause: Clause) -> str:
    row = clause.rows[0]
    return f"at least {_busting_ranks(row)} cards in 13 bust a hard {row.number} or more"


def _stand_on_stiff(rules: Rules, clause: Clause) -> str:
    return f"the dealer busts {_busts(rules, clause)} of the time here, so don't bust first"


def _hit_stiff(rules: Rules, clause: Clause) -> str:
    busts = f"with {up_cards(clause.ups)} is just {_busts(rules, clause)} of the time"
    return f"standing wins only if the dealer busts, which {busts}"


def _hit_12(rules: Rules, clause: Clause) -> str:
    return f"only {_busting_ranks(clause.rows[-1])} cards in 13 bust a 12"


def _hit_low_soft(rules: Rules, clause: Clause) -> str:
    return f"no card can bust a soft hand, and {DEALER_STOP} or less wins only if the dealer busts"


def _stand_on_high_soft(rules: Rules, clause: Clause) -> str:
    return f"most cards would make {clause.rows[0].number} worse"


def _stand_on_soft(rules: Rules, clause: Clause) -> str:
    """An ace is left out: standing against it is a near-tie with no such reason."""
    clause = clause._replace(ups=tuple(up for up in clause.ups if up != ACE) or clause.ups)
    points = clause.rows[0].number
    return (
        f"against {up_cards(clause.ups)}, {points} loses just {_beaten(rules, clause)} of the time"
    )


def _hit_high_soft(rules: Rules, clause: Clause) -> str:
    loses = f"standing loses {_beaten(rules, clause)}"
    return f"against {up_cards(clause.ups)}, {loses}, and no card can bust you"


def _double_hard(rules: Rules, clause: Clause) -> str:
    tens = "4 cards in 13 count 10"
    return f"{tens}, so with one card these hands win more often than they lose: bet more on them"


def _double_soft(rules: Rules, clause: Clause) -> str:
    busts = f"the dealer busts {_busts(rules, clause)} of the time here"
    return f"one card can't bust you, and {busts}, so you win more often than you lose"


def _surrender(rules: Rules, clause: Clause) -> str:
    return "played out, these hands lose more than half the bet on average, so half is cheaper"


def _always_split(rules: Rules, clause: Clause) -> str:
    made = listed([str(row.total.points) for row in clause.rows], "or")
    return f"together they make a poor {made}, and apart each card is a better start"


def _split(rules: Rules, clause: Clause) -> str:
    busts = f"the dealer busts {_busts(rules, clause)} of the time here"
    return f"{busts}, and two fresh hands win more, or lose less, than the pair's total"


def _unlike_its_total(rules: Rules, clause: Clause) -> str:
    return "it is a close call, which is tipped by the two cards that you have taken from the shoe"


def _busting_ranks(row: Row) -> int:
    return sum(row.total.plus(card.value).bust for card in _RANKS)


def _busts(rules: Rules, clause: Clause) -> str:
    return _span(odds.dealer_odds(rules, up)[DealerResult.BUST] for up in clause.ups)


def _beaten(rules: Rules, clause: Clause) -> str:
    """How often the dealer ends with more than the clause's first total."""
    to_beat = clause.rows[0].number - DEALER_STOP
    higher = [r for r in DealerResult if r > to_beat and r is not DealerResult.BUST]
    ends = (odds.dealer_odds(rules, up) for up in clause.ups)
    return _span(sum(chances.get(result, 0) for result in higher) for chances in ends)


def _span(chances: Iterable[float]) -> str:
    percents = sorted({round(100 * chance) for chance in chances})
    return f"{percents[0]}%" if len(percents) == 1 else f"{percents[0]}% to {percents[-1]}%"
