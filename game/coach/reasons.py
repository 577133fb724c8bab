"""One plain sentence for a piece of advice, built from the hand's real odds."""

from game.coach.situation import natural_chance, next_card_chance
from game.core import ACE, Action, DealerResult, View, dollars, payoff
from game.core.outcomes import insurance_payoff
from game.core.rules import DEALER_STOP

CLOSE = 0.01
"""Plays whose values differ by less than this many initial bets are a near-tie."""

TIE = 1e-9
"""A smaller difference than this is only rounding."""

DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}
_STRONG_TOTAL = 18


def percent(chance: float) -> str:
    """A chance in whole percent, where 0% and 100% mean never and always."""
    if TIE < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - TIE else f"{chance:.0%}"


def amount(bets: float, bet: int) -> str:
    """A difference in value as money."""
    return dollars(bets * bet, exact=True) if round(bets * bet) else "under a cent"


def reason(
    view: View,
    action: Action,
    values: dict[Action, float],
    dealer: dict[DealerResult, float],
) -> str:
    name = str(action).capitalize()
    rival = max(
        (play for play in values if play is not action), key=values.__getitem__, default=None
    )
    if rival is None:
        return f"{name}: it is the only play that you can afford."
    lead = values[action] - values[rival]
    if lead < -TIE:
        return (
            f"{name} by the chart, though {'it is close: ' * (lead > -CLOSE)}with the cards left "
            f"{DOING[rival]} is worth {amount(-lead, view.bet)} more."
        )
    why = _why(view, action, rival, values, dealer)
    return f"{name}{', though it is close' * (lead < CLOSE)}: {why}."


def _why(
    view: View,
    action: Action,
    rival: Action,
    values: dict[Action, float],
    dealer: dict[DealerResult, float],
) -> str:
    def money(play: Action) -> str:
        return dollars(values[play] * view.bet, signed=True, exact=True)

    total = view.hand.total
    up = f"a dealer {'ace' if view.up == ACE else view.up}"
    busts = dealer[DealerResult.BUST]
    risk = next_card_chance(view, lambda after: after.bust)
    payoffs = {result: payoff(view.rules, view.hand, result) for result in dealer}
    compared = f"averages {money(action)}, against {money(rival)} for {DOING[rival]}"
    match action:
        case Action.HIT if risk:
            return f"{up} makes 17 to 21 in {percent(1 - busts)} of hands"
        case Action.HIT:
            wins = sum(dealer[result] for result in dealer if payoffs[result] > 0)
            return f"no card can bust you, and standing wins {percent(wins)} of hands"
        case Action.STAND if total.points < DEALER_STOP:
            return (
                f"{up} busts in {percent(busts)} of hands, and a hit busts you in {percent(risk)}"
            )
        case Action.STAND:
            holds = sum(dealer[result] for result in dealer if payoffs[result] >= 0)
            return f"{total.points} beats or ties {up} in {percent(holds)} of hands"
        case Action.DOUBLE if total.soft:
            return f"{up} busts in {percent(busts)} of hands, and doubling {compared}"
        case Action.DOUBLE:
            strong = next_card_chance(
                view, lambda after: after.points >= _STRONG_TOTAL and not after.bust
            )
            makes = f"one card makes {_STRONG_TOTAL} to 21 in {percent(strong)} of hands"
            return f"{makes}, and doubling {compared}"
        case Action.SPLIT:
            return f"playing the two cards apart {compared}"
        case Action.SURRENDER:
            half = dollars(-values[action] * view.bet)
            return f"giving up {half} beats {DOING[rival]}, which averages {money(rival)}"
        case Action.INSURE | Action.DECLINE:
            natural = natural_chance(view)
            even = -insurance_payoff(False) / (insurance_payoff(True) - insurance_payoff(False))
            return (
                f"the dealer has blackjack in {natural:.1%} of hands, "
                f"and insurance needs over {even:.1%} to pay"
            )
