"""What the player needs of a bet or of a match's last hand, in the coach's words."""

from typing import NamedTuple, Self

from game.core import UNIT, Action, Rules, View, dollars
from game.core.money import DOLLAR, share
from game.odds.chart import Chart
from game.tour.bets import Past
from game.tour.chances import chances_by_result
from game.tour.match import Betting
from game.tour.rivals import CLOSING_HANDS, EXPERT
from game.tour.standings import Standings

_SURE = 1 - 1e-9
_RESULTS = {
    -UNIT: "Even a loss",
    -UNIT // 2: "A surrender",
    0: "A push",
    UNIT: "A win",
    2 * UNIT: "A win of two bets",
}


class Cover(NamedTuple):
    """The bets that leave the player ahead of the greatest threat, if both hands end alike."""

    high: int | None
    """The least that does so if both win."""
    low: int | None
    """The most that does so if both lose."""

    @classmethod
    def of(cls, standings: Standings) -> Self:
        """Only in the closing hands. On the last, they hold for any bet that is still to come."""
        own, threat = standings.own, standings.threat
        if standings.hands_left > (CLOSING_HANDS if threat.bet else 1):
            return cls(None, None)
        least, most = standings.limits.minimum, standings.most(own)
        lead = own.chips - threat.chips
        high = max(least, ((standings.likely_bet(threat) - lead) // DOLLAR + 1) * DOLLAR)
        low = min(most, (lead + (threat.bet or least) - 1) // DOLLAR * DOLLAR)
        return cls(high if high <= most else None, low if low >= least else None)

    def words(self, rival: str = "") -> str:
        """Empty if there is no such bet. The `rival` is for when nobody has just been named."""
        ways = [f"win, bet {dollars(self.high)} or more"] if self.high else []
        if self.low:
            ways.append(f"lose, {'' if ways else 'bet '}{dollars(self.low)} or less")
        ahead = f"ahead of {rival}" if rival else "ahead"
        return f"To be {ahead} if you both {'; if you both '.join(ways)}." if ways else ""


def _may_raise(rules: Rules) -> bool:
    return rules.double != "none" or rules.max_hands > 1


def bet_needs(standings: Standings, rules: Rules) -> str:
    """For the player's last bet, measured against the threat."""
    own, threat, doubles = standings.own, standings.threat, _may_raise(rules)
    if own.chips - standings.limits.minimum > standings.reach:
        even = ", even by winning a double" if doubles else ""
        return f"Nobody can catch you{even}. Bet the minimum."
    name, lead = threat.name.capitalize(), own.chips - threat.chips
    gap = f"You {'lead' if lead > 0 else 'trail'} {name} by {dollars(abs(lead))}"
    later = standings.entrants.index(threat) > standings.place
    bets, theirs = "will bet" if later else "bets", standings.likely_bet(threat)
    words = (
        f"{gap if lead else f'You are tied with {name}'}. "
        f"{name} {bets if threat.bet else 'may bet up to'} {dollars(theirs)}."
    )
    if (richest := max(standings.others, key=lambda other: other.chips)).chips > threat.chips:
        words = f"{name} could pass {richest.name.capitalize()} with a win. {words}"
    if cover := Cover.of(standings).words():
        return f"{words} {cover}"
    # Doubles and splits can win all of one's chips over again, and a blackjack up to two bets.
    best_win = max(own.chips if doubles else 0, standings.most(own) * (2 if rules.naturals else 1))
    if lead + best_win + theirs * (2 if doubles else 1) < 0:
        return f"{words} No win makes that up, but clean play still counts."
    double = ", or a double" if doubles else ""
    return f"{words} You need a better hand than {name}'s{double}: bet big."


def bet_advice(standings: Standings) -> tuple[int, str]:
    """A good bet before the last hand, and why."""
    bet = standings.legal(EXPERT.bet(standings, Past()))
    threat = standings.threat
    name, gap = threat.name.capitalize(), threat.chips - standings.own.chips
    theirs = standings.likely_bet(threat)
    if standings.hands_left > CLOSING_HANDS:
        why = "The house wins in the long run, so keep your chips for the closing hands."
    elif gap < 0:
        why = f"Hands mostly win or lose together, and this bet guards your lead over {name}."
    elif bet > gap + theirs:
        why = f"Try to pass {name} with one win, and keep chips for another try."
    elif theirs > gap + bet:
        why = f"{name} has bet more than the gap, so a loss all round puts you ahead."
    else:
        why = f"It may take more than one win to pass {name}, so keep chips for more tries."
    return bet, f"Bet {dollars(bet)}. {why}"


def bet_lesson(betting: Betting, made: int, best: int) -> str:
    """Why one last bet was better than the one that was made."""

    def first(bet: int, result: int) -> bool:
        others = betting.after(bet).others
        most = max(other.chips + result * (other.bet or 0) for other in others)
        return betting.standings.own.chips + result * bet > most

    for result, words in ((1, "wins"), (-1, "loses")):
        if first(best, result) and not first(made, result):
            return (
                f"Hands at one table mostly end alike. If everybody {words}, a bet of "
                f"{dollars(best)} finishes first, and {dollars(made)} does not."
            )
    return f"A {'bigger' if best > made else 'smaller'} bet had more ways to finish first."


def play_needs(view: View, standings: Standings, chart: Chart) -> str:
    """For a decision: the least result that keeps a chance, and the least that is sure to do."""
    allowed = {-UNIT // 2: Action.SURRENDER in view.legal, 2 * UNIT: _may_raise(view.rules)}
    nets = [net for net in _RESULTS if allowed.get(net, True)]
    chances = chances_by_result(view, standings, chart, nets)
    hope = next((net for net in nets if chances[net][1] > 0), None)
    own, later = standings.own, standings.entrants[standings.place + 1 :]
    # The chances have later hands follow the chart, but a desperate rival doubles on anything.
    doubled = [each.chips + 2 * (each.bet or 0) for each in later if view.rules.double != "none"]
    safe = (net for net in nets if own.chips + share(own.bet or 0, net) > max(doubled, default=-1))
    sure = next((net for net in safe if chances[net][0] >= _SURE), None)
    if hope is None:
        best = _RESULTS[nets[-1]].lower()
        return f"Even {best} {'is unlikely to' if later else 'would not'} be enough."
    if hope == sure:
        least = "" if hope == nets[0] or later else ", and nothing less will do"
        return f"{_RESULTS[hope]} takes the match{least}."
    words = f"{_RESULTS[hope]} may be enough, but that depends on the other hands."
    return words if sure is None else f"{words} {_RESULTS[sure]} makes it sure."
