"""What the player needs of a match's last hand, in words."""

from game.core import UNIT, Action, View, dollars
from game.core.money import DOLLAR
from game.odds.chart import Chart
from game.tour.chances import chances_by_result
from game.tour.standings import Standings

_SURE = 1 - 1e-9
_RESULTS = {
    -UNIT: "Even a loss",
    -UNIT // 2: "A surrender",
    0: "A push",
    UNIT: "A win",
    2 * UNIT: "A win of two bets",
}


def bet_needs(standings: Standings) -> str:
    """For the player's last bet, measured against the greatest threat."""
    own, threat = standings.own, standings.threat
    least, most = standings.limits.minimum, standings.most(own)
    name, lead, theirs = (
        threat.name.capitalize(),
        own.chips - threat.chips,
        standings.likely_bet(threat),
    )
    passing = max(least, ((theirs - lead) // DOLLAR + 1) * DOLLAR)
    keeping = min(most, (-(-(lead + theirs) // DOLLAR) - 1) * DOLLAR)
    where = "are level with" if not lead else "lead" if lead > 0 else "trail"
    words = f"You {where} {name}{f' by {dollars(abs(lead))}' if lead else ''}. "
    words += (
        f"{name} bets {dollars(theirs)}. " if threat.bet else f"Say {name} bets {dollars(theirs)}. "
    )
    if passing <= most:
        words += f"To be ahead if you both win, bet {dollars(passing)} or more"
    else:
        words += "No bet is ahead if you both win"
    if keeping >= least:
        return f"{words}; if you both lose, {dollars(keeping)} or less."
    return f"{words}. None is ahead if you both lose."


def play_needs(view: View, standings: Standings, chart: Chart) -> str:
    """For a decision: the least result that keeps a chance, and the least that is sure to do."""
    nets = [net for net in _RESULTS if net != -UNIT // 2 or Action.SURRENDER in view.legal]
    chances = chances_by_result(view, standings, chart, nets)
    hope = next((net for net in nets if chances[net][1] > 0), None)
    sure = next((net for net in nets if chances[net][0] >= _SURE), None)
    if hope is None:
        return "Even a win of two bets would not be enough."
    if hope == sure:
        least = "" if hope == nets[0] else ", and nothing less will do"
        return f"{_RESULTS[hope]} wins the match{least}."
    words = f"{_RESULTS[hope]} may be enough, as the others' hands fall."
    return words if sure is None else f"{words} {_RESULTS[sure]} makes it sure."
